// Migrations by hand, mounted: a slip behaves differently and is found by --before, and the right form passes.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { runApplication } = require('../support/application')
const { component, findingsIn, isGrave, named, tree } = require('../support/proofs')

const VUE = "import { computed, onMounted, onUnmounted, reactive, ref, toRefs, watch } from 'vue'"
const setup = (template, script) => `<template>\n  ${template}\n</template>\n<script setup>\n${VUE}\n${script}\n</script>\n`
const options = (template, body, imports = '') => component(template, `${imports}\nexport default { ${body} }`)

const CHILD = "import Child from './Child.vue'"
const parent = (template, body = '') => ({ 'App.vue': options(template, `components: { Child }, ${body}`, CHILD) })
const counting = parent('<div><child :n="n" /><button @click="n++" /></div>', 'data: () => ({ n: 1 })')
const click = [{ fire: 'click', on: 'button' }]
const BUMP = '<button @click="bump">{{ n }}</button>'
const bumping = options(BUMP, 'data: () => ({ n: 1 }), methods: { bump() { this.n++ } }')
const focusing = options('<input ref="field">', 'mounted() { log(this.$refs.field.tagName) }')
const watching = more => options('<b />', `props: ['n'], watch: { n: { handler(n) { log(n) }, ${more} } }`)
const PROPS = "const props = defineProps(['n'])"

/**
 * `new` makes the file from the code of `wrong` or `right`.
 * @type {Record<string, { rule: string, file?: string, with?: object, steps?: object[], old: string,
 *   new: (code: string) => string, wrong: string, right: string }>}
 */
const SLIPS = {
  'a method is gone': {
    rule: 'missing-member', old: bumping, new: name => setup(BUMP, `const n = ref(1), ${name} = () => n.value++`), wrong: 'add', right: 'bump',
  },
  'a mixin has lost a member': {
    rule: 'missing-member',
    file: 'mixin.js',
    with: { 'App.vue': options('<p />', 'mixins: [mixin], mounted() { log(this.size) }', "import mixin from './mixin'") },
    old: 'export default { data: () => ({ size: 1 }) }',
    new: name => `export default { computed: { ${name}: () => 1 } }`, wrong: 'length', right: 'size',
  },
  '`this` is left': {
    rule: 'undeclared-name', old: bumping, new: n => setup(BUMP, `const n = ref(1), bump = () => ${n}++`), wrong: 'this.n', right: 'n.value',
  },
  'a function of Vue is not imported': {
    rule: 'undeclared-name', old: bumping, wrong: '', right: "import { shallowRef } from 'vue'",
    new: line => setup(BUMP, `${line}\nconst n = shallowRef(1), bump = () => n.value++`),
  },
  'a constant is read too early': {
    rule: 'undeclared-name', old: bumping, new: code => setup(BUMP, `${code}, bump = () => n.value++`),
    wrong: 'const n = ref(start), start = 1', right: 'const start = 1, n = ref(start)',
  },
  'a component is not imported': {
    rule: 'missing-registration', with: { 'Child.vue': component('<b />') }, old: parent('<p><child /></p>')['App.vue'],
    new: line => setup('<p><child /></p>', line), wrong: '', right: CHILD,
  },
  'a ref is tested': {
    rule: 'ref-value', old: options('<p>{{ label }}</p>', "data: () => ({ on: false }), computed: { label() { return this.on ? 'a' : 'b' } }"),
    new: on => setup('<p>{{ label }}</p>', `const on = ref(false), label = computed(() => ${on} ? 'a' : 'b')`), wrong: 'on', right: 'on.value',
  },
  'a template unwraps a ref twice': {
    rule: 'ref-value', old: options('<p>{{ n }}</p>', 'data: () => ({ n: 1 })'),
    new: n => setup(`<p>{{ ${n} }}</p>`, 'const n = ref(1)'), wrong: 'n.value', right: 'n',
  },
  'a variable has another name than its tag': {
    rule: 'unfilled-ref', old: focusing, wrong: 'input', right: 'field',
    new: name => setup('<input ref="field">', `const ${name} = ref()\nonMounted(() => log(${name}.value?.tagName))`),
  },
  'a method is not exposed': {
    rule: 'unexposed-member', file: 'Child.vue', with: parent('<child ref="child" />', 'mounted() { this.$refs.child.open?.() }'),
    old: options('<b />', "methods: { open() { log('open') } }"),
    new: line => setup('<b />', `const open = () => log('open')\n${line}`), wrong: '', right: 'defineExpose({ open })',
  },
  'props are destructured': {
    rule: 'lost-reactivity', file: 'Child.vue', with: counting, old: options('<b>{{ n }}</b>', "props: ['n']"),
    new: from => setup('<b>{{ n }}</b>', `${PROPS}\nconst { n } = ${from}`), wrong: 'props', right: 'toRefs(props)',
  },
  'a composable gets the value of a prop': {
    rule: 'lost-reactivity', file: 'Child.vue', with: counting, wrong: 'n.value', right: 'n',
    old: options('<b>{{ twice }}</b>', "props: ['n'], computed: { twice() { return this.n * 2 } }"),
    new: n => setup('<b>{{ twice }}</b>', `${PROPS}, { n } = toRefs(props)
const useTwice = from => ({ twice: computed(() => ref(from).value * 2) }), { twice } = useTwice(${n})`),
  },
  'data has become a variable': {
    rule: 'lost-reactivity', old: bumping, new: code => setup(BUMP, code),
    wrong: 'let n = 1\nconst bump = () => n++', right: 'const n = ref(1), bump = () => n.value++',
  },
  'a store is changed behind its proxy': {
    rule: 'original-changed',
    file: 'store.js',
    with: { 'App.vue': setup('<button @click="set">{{ state.n }}</button>', "import store from './store'\nconst state = reactive(store.state), set = () => store.set('n', 2)") },
    old: 'export default { state: { n: 1 }, set(key, value) { this.state[key] = value } }',
    new: make => `${VUE}\nexport default { state: ${make}({ n: 1 }), set(key, value) { this.state[key] = value } }`, wrong: '', right: 'reactive',
  },
  'a value is watched': {
    rule: 'lost-watcher', file: 'Child.vue', with: counting, old: watching(''),
    new: source => setup('<b />', `${PROPS}\nwatch(${source}, n => log(n))`), wrong: 'props.n', right: '() => props.n',
  },
  'a watcher is no longer immediate': {
    rule: 'lost-watcher', file: 'Child.vue', with: counting, old: watching('immediate: true'),
    new: more => setup('<b />', `${PROPS}\nwatch(() => props.n, n => log(n)${more})`), wrong: '', right: ', { immediate: true }',
  },
  'a listener stays': {
    rule: 'lost-cleanup', file: 'Child.vue', wrong: '', right: "onUnmounted(() => document.removeEventListener('ping', hear))",
    with: parent('<div><child v-if="on" /></div>', 'data: () => ({ on: true })'),
    steps: [{ set: { on: false } }, ({ window }) => window.document.dispatchEvent(new window.Event('ping'))],
    old: options('<b />', `mounted() { document.addEventListener('ping', hear, { once: true }) },
destroyed() { document.removeEventListener('ping', hear) }`, "const hear = () => log('ping')"),
    new: line => setup('<b />', `const hear = () => log('ping')\ndocument.addEventListener('ping', hear, { once: true })\n${line}`),
  },
  '`inserted` has become `beforeMount`': {
    rule: 'early-directive-hook', file: 'seen.js', wrong: 'beforeMount', right: 'mounted',
    with: { 'App.vue': options('<p><b v-seen /></p>', 'directives: { seen }', "import seen from './seen'") },
    old: 'export default { inserted: el => log(el.isConnected) }', new: hook => `export default { ${hook}: el => log(el.isConnected) }`,
  },
  'a default is gone': {
    rule: 'lost-option', file: 'Child.vue', with: parent('<child />'), old: options('<b>{{ n }}</b>', 'props: { n: { default: 3 } }'),
    new: n => setup('<b>{{ n }}</b>', `defineProps({ n: ${n} })`), wrong: 'Number', right: '{ default: 3 }',
  },
  'attributes are inherited again': {
    rule: 'lost-option', file: 'Child.vue', with: parent('<child title="a" />'), old: options('<p><b v-bind="$attrs" /></p>', 'inheritAttrs: false'),
    new: line => setup('<p><b v-bind="$attrs" /></p>', line), wrong: '', right: 'defineOptions({ inheritAttrs: false })',
  },
  'an option is written twice': {
    rule: 'lost-option', old: bumping, wrong: ' }, methods: { ', right: ', ',
    new: glue => options(BUMP, `data: () => ({ n: 1 }), methods: { bump() { this.n++ }${glue}other() {} }`),
  },
  'a second root': {
    rule: 'lost-root', file: 'Child.vue', with: parent('<p><child class="a" /></p>'), old: component('<b />'),
    new: more => component(`<b />${more}`), wrong: '<i v-if="false" />', right: ' ',
  },
}

for (const [name, slip] of Object.entries(SLIPS)) {
  test(`${slip.rule}: ${name}`, async t => {
    const use = { steps: slip.steps ?? click }
    const [old, wrong, right] = [slip.old, slip.new(slip.wrong), slip.new(slip.right)]
      .map(text => ({ ...slip.with, [slip.file ?? 'App.vue']: text }))
    const wanted = await runApplication(2, old, use), before = ['--before', tree(t, old)]
    assert.deepEqual(wanted.errors, [])
    assert.notDeepEqual(await runApplication(3, wrong, use), wanted)
    assert.deepEqual(await runApplication(3, right, use), wanted)
    const found = findingsIn(tree(t, wrong), before).filter(isGrave)
    assert.ok(found.some(({ rule }) => rule === slip.rule), `found only: ${named(found)}`)
    assert.deepEqual(named(findingsIn(tree(t, right), before).filter(isGrave)), [])
  })
}
