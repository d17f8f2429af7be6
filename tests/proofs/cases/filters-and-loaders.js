const { component } = require('../../support/proofs')

const MAP = { 'Map.vue': component('<p>map</p>'), 'Wait.vue': component('<i>wait</i>') }
const later = [{ wait: 5 }]

module.exports = {
  'its own and those of a mixin become methods': {
    rule: 'filter',
    files: {
      'App.vue': component('<p :title="word | shout">{{ price | money(2) | unit }}</p>', `import loud from './loud'
export default {
  mixins: [loud],
  filters: {
    // Rounded.
    money: (n, digits) => n.toFixed(digits),
    unit(text) {
      return text + ' kr'
    },
  },
  data: () => ({ price: 3, word: 'a' }),
  methods: {
    other() {},
  },
}`),
      'loud.js': `export default { filters: { shout: text => text + '!' } }\n`,
    },
    written: { 'App.vue': /"shout\(word\)">\{\{ unit\(money\(price, 2\)\) \}\}[^]*other\(\) \{\},\n {4}\/\/ Rounded\.\n/, 'loud.js': /methods/ },
  },
  'those that a script takes from the options stay there': {
    rule: 'filter',
    files: {
      'App.vue': component('<p>{{ 1 | unit }} {{ label }}<price /></p>', `import Price from './Price.vue'
export default {
  components: { Price },
  filters: { unit: Price.filters.money },
  computed: { label() { const { filters } = this.$options; return filters.unit(2) } },
}`),
      'Price.vue': component('<b>{{ 3 | money }}</b>', `export default { filters: { money: n => n + ' kr' } }`),
    },
  },
  'one shares its name with data': {
    rule: 'filter',
    files: { 'App.vue': component('<p>{{ label | label }}</p>', `export default { data: () => ({ label: 'a' }), filters: { label: text => text + ':' } }`) },
    written: { 'App.vue': /\$options\.filters\.label\(label\)/ },
  },
  'a loader in each of its forms': {
    rule: 'async-component',
    steps: later,
    files: {
      ...MAP,
      'App.vue': component('<div><plain-map /><named-map /><called-map /><full-map /><component :is="chosen" /></div>', `import Wait from './Wait.vue'
const NamedMap = () => import('./Map.vue')
export default {
  components: {
    PlainMap: () => import('./Map.vue'),
    NamedMap,
    CalledMap: resolve => { Promise.resolve(Wait).then(resolve) },
    FullMap: () => ({ component: import('./Map.vue'), loading: Wait, delay: 0 }),
  },
  computed: { chosen() { return () => import('./Map.vue') } },
}`),
    },
    same: { 'App.vue': component('<div><plain-map /></div>', `import { defineAsyncComponent } from 'vue'
export const routes = [{ path: '/', component: () => import('./Wait.vue') }]
export default { components: { PlainMap: defineAsyncComponent(() => import('./Map.vue')) } }`) },
  },
  'a loader in <script setup>, beside one that is only called': {
    rule: 'async-component',
    steps: later,
    files: {
      ...MAP,
      'App.vue': `<template><div><BigMap /></div></template>
<script setup>
const BigMap = () => import('./Map.vue')
const preload = () => import('./Map.vue')
preload().then(() => log('loaded'))
</script>`,
    },
    written: { 'App.vue': /BigMap = defineAsyncComponent[^]*preload = \(\) => import/ },
    same: { 'App.vue': `<template><div><BigMap /></div></template>
<script setup>
import { defineAsyncComponent } from 'vue'
const Load = () => import('./Map.vue')
const BigMap = defineAsyncComponent(Load)
</script>` },
  },
  'a loader that is a tag, and is called too': {
    rule: 'async-component',
    steps: later,
    files: {
      ...MAP,
      'App.vue': `<template><div><BigMap /></div></template>
<script setup>
const BigMap = () => import('./Map.vue')
BigMap()
</script>`,
    },
    left: /also called/,
  },
  'a loader that a render function shows': {
    rule: 'async-component',
    steps: later,
    files: {
      ...MAP,
      'App.vue': component('', `const BigMap = () => import('./Map.vue')\nexport default { render: h => h('div', [h(BigMap)]) }`),
    },
    written: { 'App.vue': /BigMap = defineAsyncComponent/ },
  },
  'a loader in a mixin': {
    rule: 'async-component',
    steps: later,
    files: {
      ...MAP,
      'App.vue': component('<div><big-map /></div>', `import parts from './parts'\nexport default { mixins: [parts] }`),
      'parts.js': `import Vue from 'vue'\n\nexport default { components: { BigMap: () => import('./Map.vue') } }\n`,
    },
    written: { 'parts.js': /^import \{ defineAsyncComponent \} from 'vue'\s+export .* defineAsyncComponent\(\(\) => import/ },
  },
}
