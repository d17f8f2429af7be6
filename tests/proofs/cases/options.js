const { component } = require('../../support/proofs')

const click = [{ fire: 'click', on: 'p' }, { fire: 'click', on: 'p' }]
const parent = (tags, options = '') => ({
  'App.vue': component(`<div>${tags}</div>`, `import Part from './Part.vue'\nexport default { components: { Part }${options} }`),
})
const part = (template, script) => ({ 'Part.vue': component(template, script) })
const base = { 'base.js': `export default { data: () => ({ form: { lang: 'en', size: { width: 1, height: 2 } } }) }\n` }
const form = data => ({ 'App.vue': component('<p>{{ form }}</p>', `import base from './base'\nexport default { mixins: [base], data: () => ({ form: ${data} }) }`) })

module.exports = {
  'it reads an earlier prop and an injection': {
    rule: 'prop-default-this',
    files: {
      ...parent('<part :low="2" />', `, provide: { unit: 'kg' }`),
      ...part('<p>{{ high }}</p>', `export default {
  inject: ['unit'],
  props: { low: Number, step: { default: 5 }, high: { default() { return this.low + this.step + this.unit } } },
}`),
    },
    written: { 'Part.vue': /default\(props\) \{ return props.low \+ props.step \+ inject\('unit'\) \}/ },
    same: part('<p>{{ show() }}</p>', 'export default { props: { low: Number, show: { type: Function, default() { return this === 1 } } } }'),
  },
  'it reads a global property and the id': {
    rule: 'prop-default-this',
    unwrapped: true,
    files: {
      'main.js': `import Vue from 'vue'\nimport App from './App.vue'\nVue.prototype.$theme = { size: 'small' }\nnew Vue({ render: h => h(App) }).$mount('#app')\n`,
      ...parent('<part />'),
      ...part('<p>{{ size }} {{ id >= 0 }}</p>', `export default {
  props: {
    size: {
      default() {
        return this.$theme ? this.$theme.size : 'large'
      },
    },
    id: { default() { return this._uid } },
  },
}`),
    },
    written: { 'Part.vue': /\n {8}const \{ \$theme \} = getCurrentInstance\(\).appContext.config.globalProperties\n {8}return \$theme \? / },
  },
  'it reads an option': {
    rule: 'prop-default-this',
    files: { ...parent('<part />'), ...part('<p>{{ name }}</p>', `export default { name: 'part', props: { name: { default() { return this.$options.name } } } }`) },
    left: /neither/,
  },
  'it starts with a dollar': {
    rule: 'prop-name',
    files: { ...parent('<part :$unit="1" />'), ...part('<p>{{ $unit }}</p>', `export default { props: ['$unit'] }`) },
    left: /name/,
    same: { ...parent('<part :_unit="1" />'), ...part('<p>{{ unit }}</p>', `export default { props: ['_unit'], computed: { unit() { return this._unit } } }`) },
  },
  'in a method': {
    rule: 'prop-write',
    steps: click,
    files: { ...parent('<part :count="1" />'), ...part('<p @click="add">{{ count }}</p>', `export default { props: ['count'], methods: { add() { this.count++ } } }`) },
    left: /owns/,
    same: part('<p @click="add">{{ own.count }}</p>', `export default { props: ['count'], data: () => ({ own: { count: 1 } }), methods: { add() { this.own.count++ } } }`),
  },
  'in the template': {
    rule: 'prop-write',
    steps: click,
    files: { ...parent('<part :count="1" />'), ...part('<p @click="count = 2">{{ count }}</p>', `export default { props: ['count'] }`) },
    left: /owns/,
  },
  'at two depths': {
    rule: 'merged-data',
    files: { ...base, ...form(`{ name: '', size: { width: 3 } }`) },
    written: { 'App.vue': /\{ name: '', size: \{ width: 3, height: 2 \}, lang: 'en' \}/ },
    same: form(`{ lang: 'de', size: null }`),
  },
  'a dollar loses what is assigned': {
    rule: 'data-name',
    steps: click,
    files: { 'App.vue': component('<p @click="keep" />', 'export default { data: () => ({ $kept: null }), methods: { keep() { this.$kept = 1; log(this.$kept) } } }') },
    left: /name/,
    same: { 'App.vue': component('<p @click="keep" />', 'export default { data: () => ({ _kept: null }), methods: { keep() { this._kept = 1; log(this._kept) } } }') },
  },
  'an underscore gets its first value': {
    rule: 'data-name',
    files: { 'App.vue': component('<p />', 'export default { data: () => ({ _limit: 3 }), created() { log(this._limit) } }') },
    left: /name/,
    same: { 'App.vue': component('<p />', 'export default { data: () => ({ _limit: 3 }), created() { log(this.$data._limit) } }') },
  },
  'two instances count': {
    rule: 'options-write',
    files: { ...parent('<part /><part />'), ...part('<p>{{ $options.seen }}</p>', 'export default { created() { this.$options.seen = (this.$options.seen || 0) + 1 } }') },
    left: /read/,
    same: part('<p>{{ $options.units[0] }}</p>', `const UNITS = ['kg']\nexport default { created() { this.$options.units = UNITS } }`),
  },
}
