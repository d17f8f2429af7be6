// What generated templates refer to, and what is done to them once they are mounted.
const { SAMPLE_SCOPE } = require('../oracle/generator/sample-scope')

const SLOT_NAMES = ['default', 'a', 'b', 'c', 'title', 'foo-bar', 'fooBar']
const EVERY_SLOT = `<section>${SLOT_NAMES.map(name => `<slot name="${name}" item="${name}" :i="1"/>`).join('')}</section>`

/** Each behaves alike in both versions while it is given nothing. */
const CHILDREN = {
  PlainBox: { template: '<div><slot :n="1">fallback</slot><slot name="head" :n="2"/></div>' },
  GuardBox: { template: '<span><b v-if="$slots.head"><slot name="head"/></b><i v-if="$slots.default"><slot/></i></span>' },
  TextField: {
    props: ['value', 'title'],
    template: `<span>{{ value }}<input @input="$emit('input', $event.target.value)"><u
      @click="$emit('update:title', 'new')">{{ title }}</u></span>`,
  },
  PushButton: { emits: ['click'], template: `<button @click="$emit('click', $event)"><slot/></button>` },
  TallyMark: { data: () => ({ n: 0 }), template: `<em @click="n++; $emit('my-event', n)">{{ n }}</em>` },
  BareField: { inheritAttrs: false, template: '<label><input v-bind="$attrs"></label>' },
  MyComp: { template: EVERY_SLOT },
  OtherComp: { template: EVERY_SLOT },
}

const FIRST = {
  ...SAMPLE_SCOPE.data,
  isOpen: true,
  text: 'one',
  maybe: null,
  row: '',
  attrs: { id: 'from-object', title: 'object' },
  event: 'click',
  slotName: 'head',
  view: 'tally-mark',
}
const SECOND = {
  ok: false,
  no: true,
  isOpen: false,
  text: '12',
  count: 0,
  maybe: 'here',
  list: [],
  items: [],
  user: { name: '', address: { city: '' } },
  attrs: { title: false, class: 'c' },
  styles: { top: '2px' },
  view: 'plain-box',
  kind: 'number',
}
const THIRD = {
  ok: true,
  no: true,
  text: '',
  count: 3,
  maybe: false,
  list: ['c', 'a', 'one', 'b'],
  items: [...FIRST.items].reverse(),
  user: FIRST.user,
  attrs: {},
  view: 'tally-mark',
  kind: 'text',
}

const USE = [
  { fire: 'input', on: 'input, textarea', value: '42' },
  { fire: 'click' },
  { fire: 'change', on: ':not(option, optgroup, option *, optgroup *)', checked: true },
  { fire: 'keyup', key: 'Enter', keyCode: 13 },
]
const RARE_USE = [
  { fire: 'keyup', key: 'a', keyCode: 65, ctrlKey: true },
  { fire: 'keydown', key: 'Escape', keyCode: 27 },
  { fire: 'keyup', key: 'Enter', keyCode: 13 },
  { fire: 'click', shiftKey: true },
  { fire: 'click', ctrlKey: true },
  { fire: 'contextmenu', button: 2 },
  { fire: 'mouseup', button: 1 },
  { fire: 'input', value: 'a b' },
]

/** Each starts with other data, and goes through the rest. */
const SCENARIOS = [
  { data: FIRST, steps: [...USE, { set: THIRD }, { set: SECOND }, { frames: 2 }, { set: FIRST }] },
  { data: { ...FIRST, ...SECOND }, steps: [{ set: FIRST }, { frames: 2 }, ...RARE_USE, { set: THIRD }] },
]

const WORLD = {
  methods: [...SAMPLE_SCOPE.methods, 'act'],
  methodGroups: SAMPLE_SCOPE.methodGroups,
  filters: SAMPLE_SCOPE.filters,
  directives: [...SAMPLE_SCOPE.directives, 'mark'],
  components: CHILDREN,
}

module.exports = { SCENARIOS, WORLD }
