const babel = require('@babel/core')
const { component } = require('../../support/proofs')

const PLUGINS = { 2: '@vue/babel-plugin-transform-vue-jsx', 3: '@vue/babel-plugin-jsx' }
const transform = (code, vue, file) =>
  file.endsWith('.jsx') ? babel.transformSync(code, { plugins: [require(PLUGINS[vue])], configFile: false, babelrc: false }).code : code
const packages = { '@vue/babel-helper-vue-jsx-merge-props': () => require('@vue/babel-helper-vue-jsx-merge-props') }

const project = jsx => ({
  'App.vue': component('<div><part>text</part></div>', `import Part from './Part'\nexport default { components: { Part } }`),
  'Card.vue': component('<p :title="tone"><slot name="row" :n="3" /></p>',
    `export default { props: ['tone'], emits: ['tone-picked', 'click'], mounted() { this.$emit('tone-picked', 1); this.$emit('click', 2) } }`),
  'Part.jsx': `import Card from './Card.vue'\nexport default {\n  render(h) {\n    return ${jsx}\n  }\n}\n`,
})
const use = { transform, packages, steps: [{ fire: 'click', on: 'p, a' }] }

module.exports = {
  'listeners, properties and scoped slots': {
    ...use,
    rule: 'jsx-attribute',
    files: project(`<div>
      <a on-click={() => log('a')} domPropsInnerHTML="<i></i>" />
      <Card on-tone-picked={log} nativeOnClick={event => log(event.type)} scopedSlots={{ row: ({ n }) => <b>{n}</b> }} />
      {this.$slots.default}
    </div>`),
    written: { 'Part.jsx': /<a onClick=\{.*\} innerHTML=[^]*<Card onTonePicked=/ },
    same: project(`<div><a onClick={() => log('a')} title="t" {...{ class: 'a' }} /><Card tone="red" /></div>`),
  },
  'data objects and their groups': {
    ...use,
    rule: 'jsx-attribute',
    files: project(`<div><a attrs={{ id: 'a' }} on={{ click: () => log('a') }} /><Card {...{ props: { tone: 'red' }, on: { 'tone-picked': log } }} /></div>`),
  },
  'a child names its slot': { ...use, rule: 'jsx-attribute', files: project('<Card><b slot="row" /></Card>'), left: /another structure/ },
  'a transition and a group': {
    ...use,
    rule: 'jsx-built-in',
    files: project('<div><transition name="a"><hr /></transition ><transition-group><hr key="1" /></transition-group></div>'),
    same: project('<div><my-transition /></div>'),
  },
}
