const { component } = require('../../support/proofs')

const click = (on = 'button') => ({ fire: 'click', on })
const app = (template, script) => ({ 'App.vue': component(template, script) })
const editing = (data, body, imports = '') => app('<div><button @click="edit" />{{ $data }}</div>',
  `${imports}export default {\n  data: () => (${data}),\n  methods: {\n    edit() {\n      ${body}\n    },\n  },\n}`)

const DISPATCH = `export default {
  methods: {
    dispatch(event, args) {
      let parent = this.$parent
      while (parent.$options.name !== 'Group') parent = parent.$parent
      parent.$emit.apply(parent, [event].concat(args))
    },
  },
}
`
const COMPILED = `Object.defineProperty(exports, '__esModule', { value: true })
function _interopRequireDefault(module) { return module.__esModule ? module : { default: module } }
`
const withParts = (template, names, more = '') =>
  component(template, `${names.map(name => `import ${name} from './${name}.vue'\n`).join('')}export default { components: { ${names} }, ${more} }`)

module.exports = {
  'on objects and arrays, as statements and as values': {
    rule: 'set-and-delete',
    steps: [click()],
    files: editing('{ marks: { a: 1, "b-c": 2 }, list: [1, 2, 3] }', `const key = 'b'
      this.$set(this.marks, key, 2)
      log(this.$set(this.list, 1, 9), Vue.set(this.marks, 'x-y', (1, 2)))
      this.$set(key ? this.marks : {}, 'd', 4)
      Vue.delete(this.marks, 'a')
      del(this.marks, 'b-c')
      this.$delete(this.list, this.list.indexOf(7))
      this.$delete(this.list, 0)`, 'import Vue, { del } from \'vue\'\n\n'),
    written: { 'App.vue': /<script>\nimport \{ removeKey \}[^]*this\.marks\[key\] = 2\n[^]*;\(key \? this\.marks : \{\}\)\.d = 4/ },
    same: editing('{ n: 1 }', 'const store = { $set(o, k, v) { o[k] = v + 1 } }\n      store.$set(this, "n", 2)'),
  },
  'a bus that is imported': {
    rule: 'event-bus',
    steps: [click(), click()],
    files: {
      'bus.js': 'import Vue from \'vue\'\n\nexport const bus = new Vue()\n',
      ...app('<button @click="send" />', `import { bus } from './bus'
const gone = () => log('gone')
export default {
  created() {
    bus.$on(['a', 'b'], (...args) => log('on', args)).$once('a', () => log('once'))
    bus.$on('a', () => { throw new Error('does not stop the others') }).$on('a', () => log('later'))
    bus.$once('b', gone)
    bus.$off('b', gone)
    bus.$off('a', undefined).$on('a', () => log('again')).$once('a', () => log('once'))
  },
  methods: { send() { bus.$emit('a', 1, 2).$emit('b') } },
}`),
    },
    written: { 'bus.js': 'import { createEventBus } from \'./vue-migration\'\n\nexport const bus = createEventBus()\n' },
    same: { 'bus.js': 'export const bus = { $on: () => bus, $once: () => bus, $off: () => bus, $emit: () => bus }\n' },
  },
  'a bus that is also watched': {
    rule: 'event-bus',
    steps: [],
    files: app('<p />', 'import Vue from \'vue\'\nconst bus = new Vue()\nexport default { created() { bus.$nextTick(() => log(1)) } }'),
    left: /more than its events/,
  },
  'a child tells an ancestor, whose own tag listens too': {
    rule: 'instance-events',
    steps: [click(), click('b'), { set: { shown: false } }, click('b')],
    files: {
      'App.vue': withParts('<div><group @pick="n => log(\'tag\', n)"><item v-if="shown" /></group></div>', ['Group', 'Item'],
        'data: () => ({ shown: true }), methods: { log: (...args) => log(...args) }'),
      'Group.vue': component('<p><b @click="$emit(\'pick\', 0)" /><slot /></p>', `export default {
  name: 'Group',
  created() {
    this.$on('pick', function (n) { log('heard', n, this.$options.name) })
    this.$once('pick', n => log('first', n))
    this.$root.$on('left', this.forget)
  },
  methods: { forget() { log('left'); this.$root.$off('left', this.forget) } },
}`),
      'Item.vue': component('<button @click="dispatch(\'pick\', [1])" />', `import dispatch from './dispatch'
export default { mixins: [dispatch], beforeDestroy() { this.$root.$emit('left').$emit('left'); this.$emit('other') } }`),
      'dispatch.js': DISPATCH,
    },
    written: { 'Item.vue': /this\.\$emit\('other'\)/, 'dispatch.js': /emitEvent\(parent, \.\.\.\[event\]\.concat\(args\)\)/ },
  },
  'a listener on the root for any name, and a sender that first tests for $emit': {
    rule: 'instance-events',
    steps: [click()],
    files: {
      'App.vue': withParts('<div><item /></div>', ['Item'],
        'created() { this.listen(\'pick\') }, methods: { listen(name) { this.$root.$on(name, log) } }'),
      'Item.vue': component('<button @click="pick" />',
        'export default { methods: { pick() { if (this.$root.$emit) this.$root.$emit(\'pick\', 1) } } }'),
    },
    written: { 'Item.vue': /if \(this\.\$root\.\$emit\) emitEvent\(/ },
  },
  'the sender is outside the files that may be rewritten': {
    rule: 'instance-events',
    args: ['--exclude', 'Item.vue'],
    steps: [click()],
    files: {
      'App.vue': withParts('<div><item /></div>', ['Item'], 'created() { this.$on(\'pick\', log) }'),
      'Item.vue': component('<button @click="$parent.$emit(\'pick\', 1)" />'),
    },
    left: /an `\$emit` in Item\.vue must change with it/,
  },
  'a listener for a hook': {
    rule: 'instance-events',
    steps: [{ set: { shown: false } }],
    files: {
      'App.vue': withParts('<div><clock v-if="shown" /></div>', ['Clock'], 'data: () => ({ shown: true })'),
      'Clock.vue': component('<time />', `export default {
  data: () => ({ id: 7 }),
  mounted() {
    this.$once('hook:beforeDestroy', () => log(this.id))
    this.$on('hook:destroyed', function () { log(this.id) })
  },
}`),
    },
    written: { 'Clock.vue': /onBeforeUnmount\(\(\) => log\(this\.id\), this\.\$\)/ },
  },
  'through slots, loops and wrappers, in a script and in a template': {
    rule: 'instance-children',
    steps: [click(), { set: { names: ['z', 'a', 'b'] } }, click()],
    files: {
      'App.vue': withParts('<tabs><div><tab v-for="name in names" :key="name" :name="name" /></div><transition><tab name="t" /></transition></tabs>',
        ['Tabs', 'Tab'], 'data: () => ({ names: [\'a\', \'b\'] })'),
      'Tabs.vue': component('<div><button @click="list(); log($children.length)" /><slot /></div>',
        'export default { methods: { log: n => log(n), list() { log(this.$children.map(tab => tab.name)) } } }'),
      'Tab.vue': component('<i />', 'export default { props: [\'name\'] }'),
    },
    same: { 'Tabs.vue': component('<div><slot /></div>', 'export default { mounted() { const $children = this.$el.children; log($children.length) } }') },
  },
  'inside a transition, by the tag and by a slot': {
    rule: 'parent-is-wrapper',
    steps: [click('b')],
    files: {
      'App.vue': withParts('<div><transition><tip /></transition><fader><tip /></fader></div>', ['Fader', 'Tip'], 'data: () => ({ word: \'app\' })'),
      'Fader.vue': component('<transition><p><slot /></p></transition>', 'export default { data: () => ({ word: \'fader\' }) }'),
      'Tip.vue': component('<b @click="tell">{{ $parent.word }}</b>',
        'export default { methods: { tell() { log(this.$parent.word, (this.$parent.$parent || {}).word) } } }'),
    },
    same: {
      'Tip.vue': component('<b />', `export default { mounted() {
  let owner = this.$parent
  while (!owner.word) owner = owner.$parent
  log(owner.word)
} }`),
    },
  },
  'in the slot of a dependency': {
    rule: 'parent-is-wrapper',
    severity: 'depends',
    steps: [click('b')],
    packages: {
      dialogs: (vue, Vue) => ({
        Dialog: {
          methods: { close: () => globalThis.log('closed') },
          render(h) {
            if (vue === 2) return h('transition', [h('div', this.$slots.default)])
            return Vue.h(Vue.Transition, () => Vue.h('div', this.$slots.default()))
          },
        },
      }),
    },
    files: {
      'App.vue': component('<div><x-dialog><tip /></x-dialog></div>', `import { Dialog } from 'dialogs'
import Tip from './Tip.vue'
export default { components: { XDialog: Dialog, Tip } }`),
      'Tip.vue': component('<b @click="$parent.close()" />'),
    },
  },
  'a union that is not TypeScript': {
    rule: 'prop-type',
    files: app('<p>{{ limit }} {{ typeof open }}</p>',
      'export default { props: { limit: { type: Number | String | Date, default: 5 }, open: { type: Boolean | String } } }'),
    written: { 'App.vue': /type: \[Number, String, Date\].*type: null/ },
    same: app('<p>{{ limit }}</p>', 'export default { props: { limit: { type: [Number, String], default: 1 | 4 } } }'),
  },
  'a slot that is handed on to a component that tests for it': {
    rule: 'slot-presence',
    steps: [{ set: { note: 'a' } }],
    files: {
      'App.vue': withParts('<div><photo><b v-if="note">{{ note }}</b></photo></div>', ['Photo'], 'data: () => ({ note: \'\' })'),
      'Photo.vue': withParts('<picture-frame><slot /></picture-frame>', ['PictureFrame']),
      'PictureFrame.vue': component('<div><p v-if="$slots.default"><slot /></p></div>'),
    },
  },
  'ids that are made of _uid': {
    rule: 'private-member',
    files: app('<p>{{ typeof id }}</p>', 'export default { data() { return { id: this._uid } } }'),
    same: app('<p>{{ typeof id }}</p>', 'const user = { _uid: 1 }\nexport default { data() { return { id: user._uid } } }'),
  },
  'a functional component stood between parent and child': {
    rule: 'parent-is-wrapper',
    steps: [click()],
    files: {
      'App.vue': withParts('<div><boxed><tip /></boxed><framed><tip /></framed><button @click="count" /></div>', ['Boxed', 'Framed', 'Tip'],
        'data: () => ({ word: \'app\' }), methods: { count() { log(this.$children.map(child => child.$options.name)) } }'),
      'Boxed.vue': component('', 'export default { functional: true, render: (h, context) => h(\'p\', context.children) }'),
      'Framed.vue': '<template functional>\n  <p><slot /></p>\n</template>\n',
      'Tip.vue': component('<b>{{ $parent.word }}</b>', 'export default { name: \'Tip\' }'),
    },
    same: {
      'App.vue': withParts('<div><boxed><tip /></boxed></div>', ['Boxed', 'Tip']),
      'Boxed.vue': component('<p><slot /></p>', 'export default { data: () => ({ word: \'box\' }) }'),
      'Framed.vue': component('<p />'),
    },
  },
  'the constructor of an instance': {
    rule: 'private-member',
    files: app('<p />', 'export default { created() { log(typeof this.$root.constructor) } }'),
    left: /nothing/,
    same: app('<p />', 'export default { data: () => ({ list: [] }), created() { log(this.list.constructor.name) } }'),
  },
  'a bus that Babel has compiled': {
    rule: 'event-bus',
    steps: [click()],
    files: {
      ...app('<button @click="ring" />', `import bus from './bus'
export default { created() { bus.$on('ring', log) }, methods: { ring: () => bus.$emit('ring', 1) } }`),
      'bus.js': `${COMPILED}var _vue = _interopRequireDefault(require('vue'))\nvar bus = new _vue.default()\nexports.default = bus\n`,
    },
    written: { 'bus.js': /\{ createEventBus \} = require/ },
    same: { 'bus.js': `${COMPILED}var _bus = _interopRequireDefault({ $on() {}, $emit() {} })\nexports.default = _bus.default\n` },
  },
  'named slots whose parts all have conditions': {
    rule: 'slot-presence',
    steps: [{ set: { note: 'a' } }, { set: { note: '', size: 2 } }, { set: { size: 3 } }, { set: { size: 0 } }],
    whitespace: 'ignore',
    files: {
      'App.vue': withParts('<div><field :note="note" :size="size" /><field><template #end>end</template></field></div>', ['Field'],
        'data: () => ({ note: \'\', size: 0 })'),
      'Field.vue': withParts(`<row>
    <template slot="start"><slot name="start" /></template>
    <template slot="note"><b v-if="note">{{ note }}</b></template>
    <template slot="end">
      <!-- The size -->
      <i v-if="size === 2" /><u v-else-if="size ? size > 2 : false" />
      <slot name="end" />
    </template>
  </row>`, ['Row'], 'props: [\'note\', \'size\']'),
      'Row.vue': component(`<div>${['start', 'note', 'end'].map(name => `<p v-if="$slots.${name}"><slot name="${name}" /></p>`).join('')}</div>`),
    },
    written: { 'Field.vue': /v-if="note" #note[^]*v-if="\(size === 2\) \|\| \(size \? size > 2 : false\) \|\| \$slots.end" #end/ },
  },
  'a slot directive with one condition': {
    rule: 'slot-presence',
    steps: [{ set: { note: 'a' } }],
    files: {
      'App.vue': withParts('<div><row><template #note><b v-if="note" /></template></row></div>', ['Row'], 'data: () => ({ note: \'\' })'),
      'Row.vue': component('<div><p v-if="$slots.note"><slot name="note" /></p></div>'),
    },
    same: { 'App.vue': withParts('<div><row><template #note><b /></template></row></div>', ['Row']) },
  },
}
