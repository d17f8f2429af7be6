const { component } = require('../../support/proofs')

const app = (template, data = '{}') => ({
  'App.vue': component(`<div>${template}</div>`, `import Part from './Part'
export default { components: { Part }, data: () => (${data}), methods: { log } }`),
})
const part = (code, imports = '') => ({ 'Part.js': `${imports}export default {\n${code}\n}\n` })
const VUE_H = `import { h } from 'vue'\n`
const CARD = `import Card from './Card.vue'\n`
const card = {
  'Card.vue': component(
    '<p :title="tone"><b v-if="$slots.head"><slot name="head" /></b><slot name="row" :n="3" /><i v-if="$slots.default"><slot /></i></p>',
    `export default { props: ['tone'], emits: ['tone-picked', 'click'], mounted() { this.$emit('tone-picked', 1); this.$emit('click', 2) } }`),
}
const click = { fire: 'click' }

module.exports = {
  'the data of an element': {
    rule: 'render-argument',
    steps: [click, { set: { on: false } }],
    files: {
      ...app('<part :on="on" />', '{ on: true }'),
      ...part(`  props: { on: Boolean },
  render(createElement) {
    return createElement('div', {
      staticClass: 'a',
      class: { on: this.on },
      attrs: {
        id: 'x', // stays
        'data-b': 2
      },
      on: { click: () => log('click') }
    }, [
      createElement('input', { domProps: { value: 'v' }, attrs: { disabled: this.on } }),
      createElement('i', { directives: [{ name: 'show', value: this.on }], key: 1 }, 'text'),
      createElement()
    ])
  }`),
    },
    written: {
      'Part.js': `import { h, vShow, withDirectives, createCommentVNode } from 'vue'

export default {
  props: { on: Boolean },
  render() {
    return h('div', {
      class: ['a', { on: this.on }],
      id: 'x', // stays
      'data-b': 2,
      onClick: () => log('click')
    }, [
      h('input', { value: 'v', disabled: this.on }),
      withDirectives(h('i', { key: 1 }, 'text'), [[vShow, this.on]]),
      createCommentVNode()
    ])
  }
}
`,
    },
    same: part('  data: () => ({ size: { render(h) { return h * 2 } }.render(2) }),\n  render(h) { return null }'),
  },
  'a false attribute, a name and data that are only known at run time': {
    rule: 'render-argument',
    steps: [click, click, { set: { tag: 'card', on: true } }],
    files: {
      ...app('<part :tag="tag" :on="on" />', `{ tag: 'p', on: false }`),
      ...card,
      ...part(`  props: ['tag', 'on'],
  components: { Card, Button: Card },
  render(h) {
    const data = () => ({ attrs: { lang: this.on }, props: { tone: 'red', other: 1 }, on: { '~dblclick': log } })
    return h('div', { on: { '~click': () => log('once') } }, [h(this.tag, data(), 'x'), h('button', data()), h('u', { attrs: { title: this.on } })])
  }`, CARD),
    },
    written: { 'Part.js': /createElement\(this\.tag, data\(\), 'x'\)/ },
  },
  'the props, listeners and slots of a component': {
    rule: 'render-argument',
    steps: [{ set: { n: 2 } }],
    files: {
      ...app('<part :n="n" />', '{ n: 1 }'),
      ...card,
      ...part(`  props: ['n'],
  components: { Card },
  render(h) {
    return h('div', [
      h('card', { props: { tone: 'red' }, on: { 'tone-picked': log } }, [h('u', String(this.n))]),
      h(Card, {
        props: { tone: 'blue' },
        scopedSlots: {
          row: ({ n }) => h('s', [n + this.n])
        }
      }),
      h('transition', { props: { name: 'fade' } }, [h('hr')])
    ])
  }`, CARD),
    },
    written: { 'Part.js': /h\(resolveComponent\('card'\), \{ tone: 'red', onTonePicked: log \}, \(\) => \[[^]*\n {6}\}, \{\n {8}row: [^]*h\(Transition, / },
  },
  'named slots, empty slots, native listeners and children made in a loop': {
    rule: 'render-argument',
    steps: [{ fire: 'click', on: 'p' }],
    files: {
      ...app('<part />'),
      ...card,
      ...part(`  render(h) {
    const rows = []
    for (var i = 0; i < 2; i++) rows.push(h(Card, [h('u', [i])]))
    return h('div', [
      rows,
      h(Card, { nativeOn: { click: event => log('native', event.type) } }, [null]),
      h(Card, [h('template', { slot: 'head' }, ['head']), 'body']),
      h('transition-group', [h('hr', { key: 1 })])
    ])
  }`, CARD),
    },
  },
  'children that read a variable which changes later': {
    rule: 'render-argument',
    files: {
      ...app('<part />'),
      ...card,
      ...part(`  render(h) {
    let word = 'first'
    const one = h(Card, [h('u', [word])])
    word = 'second'
    return h('div', [one, word])
  }`, CARD),
    },
  },
  'it is handed to the methods of the component': {
    rule: 'render-argument',
    files: {
      ...app('<part />'),
      ...part(`  methods: {
    head(h, text) { return h('b', { attrs: { id: 'head' } }, [text, this.rule(h)]) },
    rule: make => make('hr'),
    foot() {
      const h = this.$createElement
      return h('i', { staticClass: 'foot' }, [this.$createElement('br')])
    }
  },
  render(h) { return h('p', [this.head(h, 'a'), this.foot()]) }`),
    },
    written: { 'Part.js': /head\(text\) \{ return h\('b', \{ id: 'head' \}, \[text, this\.rule\(\)\]\)[^]*rule: \(\) => h\('hr'\)/ },
  },
  'it is handed to a function of the parent': {
    rule: 'render-argument',
    files: {
      ...app('<part :cell="cell" />', `{ cell: (h, n) => h('b', { attrs: { id: n } }, n) }`),
      ...part(`  props: ['cell'],\n  render(h) { return this.cell(h, 4) }`),
    },
  },
  'a vnode with a ref is made outside of render': {
    rule: 'render-argument',
    files: {
      ...app('<part />'),
      ...part(`  created() { this.made = this.$createElement('b', { ref: 'b' }) },
  mounted() { log(this.$refs.b.tagName) },
  render() { return this.made }`),
    },
    written: { 'Part.js': /createElementFor\(this\)\('b', / },
  },
  'attributes and listeners go to an inner element': {
    rule: 'attrs-in-data',
    steps: [{ fire: 'click', on: 'input' }],
    files: {
      ...app(`<part class="a" title="t" @click="log('click')" />`),
      ...part(`  inheritAttrs: false,\n  render(h) {\n    return h('p', { class: 'p' }, [h('input', { attrs: this.$attrs, on: this.$listeners })])\n  }`),
    },
    same: { ...app('<part title="t" />'), ...part(`  render() { return h('p', [this.$attrs.title]) }`, VUE_H) },
  },
  'a render function passes only the listeners on': {
    rule: 'dollar-listeners',
    steps: [{ fire: 'click', on: 'p, input' }],
    files: {
      ...app(`<part class="a" title="t" @click="log('click')" />`),
      ...part(`  render(h) {\n    return h('p', { directives: [{ name: 'show', value: true }] }, [h('input', { on: { ...this.$listeners } })])\n  }`),
    },
  },
  'h from Vue 2.7': {
    rule: 'vnode-data',
    steps: [click],
    files: {
      ...app('<part />'),
      ...part(`  setup: () => () => h('a', { attrs: { href: '#a' }, on: { click: () => log('go') } }, 'go')`, VUE_H),
    },
    same: part(`  setup: () => () => h('a', { class: 'a', key: 1 }, 'go')`, VUE_H),
  },
  'a name that is given to h from Vue 2.7': {
    rule: 'component-by-name',
    files: { ...app('<part />'), ...card, ...part(`  components: { Card },\n  render: () => h('div', [h('card', ['a'])])`, VUE_H + CARD) },
    same: part(`  render: () => h('div', [h('my-element', ['a'])])`, VUE_H),
  },
}
