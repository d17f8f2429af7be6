// Whole projects that can be made as large as one likes. Each is a list of files, written as the shapes of shapes.js
// are: a path with § stands for that many files, and ¶ is then the number of an earlier one.
const fs = require('node:fs')
const path = require('node:path')
const { expand } = require('./shapes')

const MANIFEST = '{ "dependencies": { "vue": "^2.7.16" } }\n'

/** @type {(template: string, script?: string, style?: string) => string} */
const component = (template, script = 'export default {}', style = '') =>
  `<template>\n  ${template}\n</template>\n\n<script>\n${script}\n</script>\n${style && `\n<style scoped>\n${style}\n</style>\n`}`

const FIELD = component('<label><slot name="label"/><input :value="value" v-on="$listeners" @input="send"></label>', `export default {
  props: { value: String },
  methods: { send(event) { this.$emit('input', event.target.value) } },
}`)

const PANEL = component(`<section class="panel-§" :class="{ busy }">
    <h2 @click="$emit('select', title)">{{ title | upper }}</h2>
    <text-field v-model="query" placeholder="Search">
      <span slot="label">Name</span>
    </text-field>
    <ul v-if="rows.length">
      <li v-for="row in shown" :key="row.id" @click="pick(row)">{{ row.name }}</li>
    </ul>
    <inner-panel v-else :title.sync="query" @select="pick" @click.native="busy = true"/>
  </section>`, `import bus from '@/bus'
import loading from '@/mixins/loading'
import InnerPanel from './Panel¶.vue'

export default {
  components: { InnerPanel },
  mixins: [loading],
  props: { title: { type: String, required: true } },
  data: () => ({ query: '', rows: [], picked: {} }),
  computed: {
    shown() {
      return this.rows.filter(row => row.name.includes(this.query))
    },
  },
  created() {
    bus.$on('refresh', this.load)
  },
  beforeDestroy() {
    bus.$off('refresh', this.load)
  },
  methods: {
    pick(row) {
      this.$set(this.picked, row.id, true)
    },
  },
}`, '.panel-§ { margin: 0 auto; padding: 8px; }\n.panel-§ >>> input { width: 100%; }')

const MAIN = `import Vue from 'vue'
import App from './App.vue'
import TextField from './TextField.vue'
Vue.component('TextField', TextField)
Vue.filter('upper', text => text.toUpperCase())
new Vue({ render: h => h(App) }).$mount('#app')
`
const BUS = 'import Vue from \'vue\'\nexport default new Vue()\n'

/** @type {Record<string, Record<string, string>>} */
const PROJECTS = {
  'an application': {
    'jsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'src/main.js': MAIN,
    'src/bus.js': BUS,
    'src/App.vue': component('<router-view/>'),
    'src/TextField.vue': FIELD,
    'src/mixins/loading.js': 'export default { data: () => ({ busy: false }), methods: { load() { this.busy = true } } }\n',
    'src/routes.js': 'export default [\n«  { path: \'/§\', component: () => import(\'./panels/Panel§.vue\') },\n»]\n',
    'src/panels/Panel§.vue': PANEL,
  },
  'global components': {
    'main.js': 'import Vue from \'vue\'\n«import C§ from \'./C§.vue\'\nVue.component(\'c-§\', C§)\nVue.prototype.$a§ = []\n»new Vue({ el: \'#app\' })',
    'C§.vue': component('<c-¶ v-model="a" :hidden="$a§" @click.native="b"/>', 'export default { props: [\'value\'] }'),
  },
  'global filters, directives and mixins': {
    'main.js': 'import Vue from \'vue\'\n«Vue.filter(\'f§\', a => a)\nVue.directive(\'d§\', { bind() {} })\n»'
      + 'Vue.mixin({ methods: { «m§() {}, » } })\nnew Vue({ el: \'#app\' })',
    'C§.vue': component('<p v-d§ :draggable="m§()">{{ a | f§ }}</p>'),
  },
  'heirs of one mixin': {
    'shared.js': 'export default { props: [\'value\'], data: () => ({ list: [] }), watch: { list() {} }, destroyed() {},\n'
      + '  methods: { add() { this.$emit(\'input\', this.$listeners) } } }',
    'C§.vue': component('<c v-model="a" @click="list.push(§)"/>',
      'import shared from \'./shared\'\nimport C from \'./C¶.vue\'\nexport default { mixins: [shared], components: { C } }'),
  },
  'a chain of heirs': {
    'C§.vue': component('<p :draggable="a§" @click="$emit(\'e§\')"/>',
      'import C from \'./C¶.vue\'\nexport default { extends: C, data: () => ({ a§: false }) }'),
  },
  'mixins of one component': {
    'm§.js': 'export const m§ = { props: [\'p§\'], destroyed() { this.$emit(\'e§\') } }',
    'index.js': '«export * from \'./m§\'\n»',
    'Child.vue': component('<p/>', 'import { «m§, » } from \'./index\'\nexport default { mixins: [«m§, »] }'),
    'App.vue': component('<div>«<child :p§="a" @e§="b" @click.native="c"/>»</div>',
      'import Child from \'./Child.vue\'\nexport default { components: { Child } }'),
  },
  'components behind a barrel': {
    'index.js': '«export { default as C§ } from \'./C§.vue\'\n»',
    'C§.vue': component('<C¶ @click.native="a"/>', 'import { C¶ } from \'./index\'\nexport default { components: { C¶ } }'),
  },
  'a chain of wrappers': {
    'C§.vue': component('<c v-bind="$attrs" class="a" :b="c" v-on="$listeners" @d="e"/>',
      'import C from \'./C¶.vue\'\nexport default { inheritAttrs: false, components: { C } }'),
  },
  'children of one parent': {
    'C§.vue': FIELD,
    'App.vue': component('<div>«\n    <C§ ref="r§" v-model="a§"/>»\n  </div>', '«import C§ from \'./C§.vue\'\n»'
    + 'export default { components: { «C§, » }, data: () => ({ «a§: \'\', » }), mounted() { «this.$refs.r§.$on(\'a\', b)\n» } }'),
  },
  'transitions and style sheets': {
    's§.css': '.t§-enter, .fade-enter { opacity: 0 }\n.a§ { display: flex }',
    'C§.vue': component('<div class="a§"><transition name="t§"><p v-if="a"/></transition>\n<transition name="fade"><p v-if="a"/></transition></div>'),
  },
  'provided values': {
    'C§.vue': component('<p :draggable="p¶" @click="$parent.$emit(\'a\'), $root.$emit(\'b§\')"/>',
      'export default { inject: [\'p¶\', \'all\'], provide() { return { p§: [], all: this } }, created() { this.all.$on(\'b§\', c) } }'),
  },
  'many packages': {
    'p§/package.json': MANIFEST,
    'p§/main.js': 'import Vue from \'vue\'\nimport C from \'./C.vue\'\nVue.component(\'c\', C)\nexport default new Vue()',
    'p§/C.vue': component('<c @click.native="a"/>', 'import bus from \'./main\'\nexport default { created() { bus.$on(\'a\', b) } }'),
  },
  'findings in one script': {
    'bus.js': BUS,
    'App.vue': component('<p/>', 'import bus from \'./bus\'\nexport default {\n  data: () => ({ «a§: [], » }),\n  watch: { «a§() {}, » },\n'
    + '  methods: {«\n    m§() { this.$set(this.a§, 0, this.$scopedSlots.a), this.a§.push(1), bus.$on(\'a§\', this.$listeners.a), this.$emit(\'e§\') },»\n  },\n}'),
  },
  'uses of one member': {
    'App.vue': component('<div>«<p :draggable="a" :hidden="b.c" @click="a = !a, d(§)">{{ list[§] | f }}</p>»</div>',
      'export default { data: () => ({ a: false, b: {}, list: [] }), filters: { f: a => a }, watch: { list() {} },\n'
      + '  methods: { d() {}, «m§() { this.list.push(this.a), this.$set(this.b, \'c\', this.a), this.$on(\'a\', this.d) }, » } }'),
  },
  'uses of one child': {
    'Field.vue': FIELD,
    'App.vue': component('<div>«\n    <field ref="a" v-model="b" :c.sync="d" class="e" @f="g" @click.native="h"><b slot="label"/></field>»\n  </div>',
      'import Field from \'./Field.vue\'\nexport default { components: { Field }, methods: { «m§() { this.$refs.a.$emit(\'f\'), this.$children[§].send() }, » } }'),
  },
  'calls in one render function': {
    'a.js': 'export default { props: [\'a\'], render(h) {\n  const all = []\n«  all.push(h(\'p\', { attrs: { b: this.a }, on: this.$listeners }, this.$slots.default))\n»'
      + '  return h(\'div\', all)\n} }',
  },
  'components in one script': {
    'main.js': 'import Vue from \'vue\'\n«Vue.component(\'c-§\', { destroyed() {}, render(h) { return h(\'c-¶\', { attrs: { a: 1 } }) } })\n»'
      + 'new Vue({ el: \'#app\' })',
  },
  'findings in one style': {
    'App.vue': component('<transition name="a"><p/></transition>', undefined, '«.a§ >>> b, .a-enter .b§ { top: 0 }\n»'),
  },
}

/**
 * Writes a project, and gives its folder. Ten files lead to the same earlier one, unless they are a chain.
 * @type {(dir: string, name: string, count: number) => string}
 */
function writeProject(dir, name, count) {
  /** @param {number} turn */
  const before = turn => String(name.includes('chain') ? Math.max(turn - 1, 0) : Math.floor(turn / 10))
  for (const [pattern, shape] of Object.entries({ 'package.json': MANIFEST, ...PROJECTS[name] })) {
    const isRepeated = pattern.includes('§')
    for (let turn = 0; turn < (isRepeated ? count : 1); turn++) {
      const file = path.join(dir, pattern.replaceAll('§', String(turn)))
      fs.mkdirSync(path.dirname(file), { recursive: true })
      const text = isRepeated ? shape.replaceAll('§', String(turn)) : expand(shape, count)
      fs.writeFileSync(file, text.replaceAll('¶', before(turn)))
    }
  }
  return dir
}

module.exports = { PROJECTS, component, writeProject }
