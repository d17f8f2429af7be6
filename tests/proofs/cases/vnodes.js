const { component } = require('../../support/proofs')

const app = (template, data = '{}') => ({
  'App.vue': component(`<div>${template}</div>`, `import Part from './Part.vue'
const Item = { name: 'Item', props: ['itemSize'], render: () => null }
export default { components: { Part, Item }, data: () => (${data}), methods: { log } }`),
})
const part = (code, template) => ({ 'Part.vue': component(template, `import { h } from 'vue'\nexport default {\n${code}\n}`) })
const LISTED = '<part><b v-for="n in count" :key="n">{{ n }}</b>\n<i v-if="count > 1" /></part>'
const counting = [{ set: { count: 0 } }, { set: { count: 3 } }]

module.exports = {
  'as the children of an element': {
    rule: 'slot-as-array',
    steps: counting,
    files: { ...app(`${LISTED}<part />`, '{ count: 2 }'), ...part(`  render() { return h('p', [this.$slots.default]) }`) },
    written: { 'Part.vue': /h\('p', \[this\.\$slots\.default\?\.\(\)\]\)/ },
    same: { ...app('<part>a</part><part />'), ...part('  computed: { has() { return !!this.$slots.default } }', '<p :class="{ has }"><slot /></p>') },
  },
  'with a fallback for a slot that shows nothing': {
    rule: 'slot-as-array',
    steps: counting,
    files: { ...app(LISTED, '{ count: 2 }'), ...part(`  render() {\n    const { $slots } = this\n    return h('p', [$slots.default || 'none', this.$slots.default ? this.$slots.default : 'none'])\n  }`) },
  },
  'as the root, which takes the attributes': {
    rule: 'slot-as-array',
    files: { ...app('<part class="a"><b /></part>'), ...part('  mounted() { log(this.$el.tagName) },\n  render() { return this.$slots.default }') },
  },
  'branches whose nodes are alike': {
    rule: 'slot-as-array',
    steps: [{ set: { on: false } }],
    files: {
      ...app('<part><template v-if="on"><b id="a">{{ on }}</b><i /></template><template v-else><b id="b">{{ on }}</b><i /></template></part>', '{ on: true }'),
      ...part(`  render() { return h('p', (this.$slots.default || []).slice().reverse()) }`),
    },
  },
  'behind a test, which a slot that shows nothing fails': {
    rule: 'slot-as-array',
    steps: counting,
    files: {
      ...app(LISTED, '{ count: 2 }'),
      ...part(`  render() {
    if (!this.$slots.default) return h('hr')
    return h('p', [this.$slots.default[0].key, this.$slots.default.filter(node => node.tag).length])
  }`),
    },
  },
  'a template asks whether there are nodes, and for a text': {
    rule: 'slots-are-functions',
    steps: counting,
    files: {
      ...app('<part><template #head>{{ count }}</template><b v-for="n in count" :key="n" /></part>', '{ count: 2 }'),
      'Part.vue': component('<p :title="$slots.head[0].text"><u v-if="$slots.default !== undefined && $slots.default.length"><slot /></u></p>'),
    },
  },
  'a template counts the nodes': {
    rule: 'slots-are-functions',
    files: { ...app('<part><b />\n<i /></part>'), 'Part.vue': component('<p>{{ $slots.default.length }}</p>') },
    left: /whitespace/,
  },
  'the nodes are counted, with the space between them': {
    rule: 'slot-as-array',
    files: { ...app('<part><b />\n<i /></part>'), ...part(`  render() { return h('p', [this.$slots.default.length]) }`) },
    left: /whitespace/,
  },
  'the element of a node is read': {
    rule: 'slot-as-array',
    files: { ...app('<part><b /></part>'), ...part('  mounted() { log(this.$slots.default[0].elm.tagName) }', '<p><slot /></p>') },
    left: /new vnodes/,
  },
  'the elements and components among the nodes': {
    rule: 'vnode-field',
    steps: counting,
    files: {
      ...app('<part>first <b v-for="n in count" :key="n" />\n<item item-size="2" id="a" /><i v-if="count > 2" /></part>', '{ count: 2 }'),
      ...part(`  render() {
    const nodes = this.$slots.default
    const item = nodes.find(node => node.componentOptions && node.componentOptions.Ctor.options.name === 'Item')
    return h('p', [nodes.filter(node => node.tag).length, JSON.stringify(item.componentOptions.propsData), nodes[0].text.trim()])
  }`),
    },
    same: part(`  render() { return h('p', [{ tag: 'a', text: 'b' }].map(node => node.tag + node.text)) }`),
  },
  'the nodes in an element of the slot': {
    rule: 'vnode-field',
    steps: counting,
    files: {
      ...app('<part><p><b v-for="n in count" :key="n" />\n<i /></p></part><part><p>text</p></part>', '{ count: 2 }'),
      ...part(`  render() { return h('p', [this.$slots.default[0].children.filter(node => node.tag).length]) }`),
    },
  },
  'which props were given': {
    rule: 'private-member',
    files: {
      ...app('<part is-open id="a" /><part />'),
      ...part('  props: { isOpen: Boolean },\n  created() { log(Object.keys(this.$options.propsData)) }', '<p />'),
    },
  },
  'a component has the name of the element that it renders': {
    rule: 'element-name-taken',
    steps: [{ fire: 'click', on: 'button' }, { set: { to: '#a' } }],
    files: {
      ...app('<part class="a" :to="to">{{ to }}</part>', `{ to: '' }`),
      ...part(`  props: ['to'],\n  components: { Button: { render: () => h('hr') } },
  computed: { tag() { return this.to ? 'a' : 'button' } },\n  methods: { log }`,
      `<component :is="tag" :class="{ to }" @click="log('click')"><b v-if="to" /><slot /></component>`),
    },
    same: part(`  name: 'BaseButton',\n  props: ['to']`, `<component :is="to ? 'a' : 'button'"><slot /></component>`),
  },
  'the data of a node is changed': {
    rule: 'vnode-field',
    files: { ...app('<part />'), ...part(`  render() {\n    const node = h('p', { class: 'a' })\n    node.data.class = 'b'\n    return node\n  }`) },
    left: /nothing that is known/,
  },
  'a scoped slot, or else a plain one': {
    rule: 'scoped-slots',
    steps: [{ set: { on: false } }],
    files: {
      ...app('<part><template #row="{ n }"><b v-if="on">{{ n }}</b></template></part><part />', '{ on: true }'),
      ...part(`  render() { return h('p', [this.$scopedSlots.row ? this.$scopedSlots.row({ n: 1 }) || 'empty' : this.$slots.row]) }`),
    },
    same: part(`  render() {\n    const table = { $scopedSlots: { row: 1 } }\n    return h('p', [table.$scopedSlots.row])\n  }`),
  },
  'a component that only renders its scoped slot': {
    rule: 'scoped-slots',
    files: {
      ...app('<part v-slot="{ n }" title="t"><b>{{ n }}</b></part>'),
      ...part('  render() { return this.$scopedSlots.default({ n: 1 }) }'),
    },
  },
  'content is assigned': {
    rule: 'slot-write',
    files: { ...app('<part />'), ...part(`  created() { this.$slots.default = ['late'] }`, '<p><slot /></p>') },
    left: /where the component is made/,
    same: part(`  created() { const page = { $slots: {} }; page.$slots.default = ['late'] }`, '<p><slot /></p>'),
  },
  'its key, its owner and its props': {
    rule: 'own-vnode',
    files: {
      ...app('<keep-alive><part key="k" size="2" /></keep-alive>', `{ owner: 'app' }`),
      ...part(`  props: ['size'],\n  mounted() { log(this.$vnode && this.$vnode.key, this.$vnode.context.owner, this.$vnode.componentOptions.propsData) }`, '<p />'),
    },
    same: part('  mounted() { const mock = { $vnode: 1 }; log(mock.$vnode) }', '<p />'),
  },
}
