// How --before grades a template that was edited by hand, and how it pairs files.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { run } = require('../support/command')
const { findingsIn, tree } = require('../support/proofs')

const file = ([template, script]) => `<template><div>${template}</div></template>\n${
  !script ? '' : script.startsWith('{') ? `<script>export default ${script}</script>` : `<script setup>${script}</script>`}\n`
const I18N = "import { useI18n } from 'vue-i18n'\n"
const VUE = "import { computed, ref, toRefs } from 'vue'\n"
const CARD = "import OldCard from './Card.vue'; export default { components: { OldCard } }"

// The old template and script, the new ones, and the findings.
const CASES = [
  [['{{ $t("a") }}{{ $i18n.locale }}'], ['{{ say("a") }}{{ locale }}', `${I18N}const { t: say, locale } = useI18n()`]],
  [['{{ $tc("a", n, { n }) }}{{ $tc("b", 2) }}'], ['{{ $t("a", { n }, n) }}{{ $t("b", 2) }}']],
  [['{{ this.$tc("a") }}'], ['{{ this.$t("a") }}']],
  [['{{ $tc("a", n, { n }) }}'], ['{{ $t("a", n, { n }) }}'], 'depends expression-differs'],
  [['<b @click="$emit(\'go\', $route.path)" />'],
    ['<b @click="emit(\'go\', route.path)" />', "const emit = defineEmits(['go']), route = useRoute()"]],
  [['{{ a }}{{ b }}', "{ props: ['a', 'b'] }"], ['{{ props.a }}{{ c }}', `${VUE}const props = defineProps(['a', 'b']), { b: c } = toRefs(props)`]],
  [['<b v-if="n > 9" />', '{ data: () => ({ n: 1 }) }'], ['<b v-if="full" />', `${VUE}const n = ref(1), full = computed(() => n.value > 9)`]],
  [['<b v-if="n > 9" />', '{ data: () => ({ n: 1 }) }'], ['<b v-if="full" />', `${VUE}const n = ref(1), full = computed(() => n.value > 8)`],
    'depends expression-differs'],
  [['<b v-for="a in 2" :key="a">{{ a + 1 }}</b>', "{ props: ['a'] }"],
    ['<b v-for="a in 2" :key="a">{{ next }}</b>', "{ props: ['a'], computed: { next() { return this.a + 1 } } }"], 'depends expression-differs'],
  [['<b v-for="a in 2" :key="a" @click="n = a; log(n)">{{ a * n }}</b>', '{ data: () => ({ n: 1 }), methods: { log() {} } }'],
    ['<b v-for="a in 2" :key="a" @click="pick(a)">{{ times(a) }}</b>',
      '{ data: () => ({ n: 1 }), methods: { log() {}, pick(b) { this.n = b; this.log(this.n) }, times(b) { return b * this.n } } }']],
  [['<input v-model="form.a">', "{ props: ['form'] }"],
    ['<input v-model="a">', "{ props: ['form'], computed: { a: { get() { return this.form.a }, set(to) { this.form.a = to } } } }"]],
  [['<input v-model="form.a">', "{ props: ['form'] }"],
    ['<input v-model="a">', "{ props: ['form'], computed: { a: { get() { return this.form.a }, set(to) { this.form.b = to } } } }"],
    'depends expression-differs'],
  [['<b :aria-pressed="String(a > 1)" /><video loop="loop" />'], ['<b :aria-pressed="a > 1" /><video loop />']],
  [['<b :title="String(a || null)" />'], ['<b :title="a || null" />'], 'depends expression-differs'],
  [['<b style="top: 2px" />'], ['<b style="top: 1px" />'], 'depends static-style'],
  [['<b style="/* a */ top: 0" />'], ['<b style="/* a */ top: 0" />a'], 'change static-style', 'depends structure-differs'],
  [['<b>a</b>'], ['<b>b</b>'], 'depends text-differs'],
  [['<b @click="a" />'], ['<b />'], 'change listener-differs'],
  [['<b @click="a" />', '{ methods: { a() {} } }'], ['<b />', '{}'], 'depends listener-differs'],
  [['<p @click="a"><b /></p>'], ['<p><b @click="a" /></p>'], 'depends listener-differs', 'depends listener-differs'],
  [['<a @click.prevent="a" />'], ['<a @click="a" />'], 'change listener-differs'],
  [['<b v-for="a in 2" :key="a" />'], ['<b v-for="a in 2" />'], 'change attribute-differs'],
  [['<b :title="`${a}`" />'], ['<b />'], 'change attribute-differs'],
  [['<b v-if="a" />'], ['<b />'], 'change structure-differs'],
  [['<b @click="$set(o, k, 1)" />'], ['<b @click="o.k = 1" />'], 'change expression-differs'],
  [['<b />'], ['<b /><p>{{ a }}<input @keyup.13="a"></p>'], 'depends structure-differs', 'change key-code'],
  [['<b :ref="a ? \'row\' : null" />', `${VUE}const a = true, row = ref()`], [], 'change dynamic-ref'],
]

test('edits are proved equal, listed, or fail for what they lose', async t => {
  const side = index => Object.fromEntries(CASES.map((each, i) => [`${i}.vue`, file(each[index].length ? each[index] : each[0])]))
  const found = findingsIn(tree(t, side(1)), ['--before', tree(t, side(0))])
  await Promise.all(CASES.map(([old, new_, ...wanted], i) => t.test(`${old[0]} to ${new_[0]}`, () =>
    assert.deepEqual(found.filter(each => each.path === `${i}.vue`).map(each => `${each.severity} ${each.rule}`), wanted))))
})

test('moved and renamed files are paired, and are the same components', t => {
  const lines = word => [1, 2, 3].map(n => `<p>This is ${word}, in line ${n}</p>`).join('\n')
  const card = file([`\n${lines('the card')}\n`]), clock = word => `export const ${word} = () => 'it is about noon now'\n`
  const old = {
    'App.vue': `<template><old-card /></template><script>${CARD}</script>`,
    'Card.vue': card, 'user-list.js': clock('a'), 'a/same.js': clock('b'), 'a/Bar.vue': file(['<b />']), 'Gone.vue': file([lines('gone')]),
  }
  const moved = {
    'App.vue': "<template><NewCard /></template><script setup>import NewCard from './ui/Tile.vue'</script>",
    'ui/Tile.vue': `${card}<style></style>`, 'UserList.ts': clock('c'), 'b/copy.js': clock('b'), 'b/Bar.vue': `${file(['<b />'])}\n`,
    'Added.vue': file([lines('added')]),
  }
  const { files } = JSON.parse(run(['diff', '--format', 'json', '--before', tree(t, old), '.'], { cwd: tree(t, moved) }).stdout)
  assert.deepEqual(files.filter(each => each.only).map(each => each.only).sort(), ['after', 'before'])
  assert.deepEqual(files.flatMap(each => each.findings), [])
})

test('a root that no longer passes its event on has lost nothing', t => {
  const button = (listener, script = '') => `<template><button ${listener} /></template>${script}`
  const old = button('@click="$emit(\'click\', $event)"')
  const moved = { 'A.vue': button(''), 'B.vue': button('', "<script>export default { emits: ['click'] }</script>") }
  const found = findingsIn(tree(t, moved), ['--before', tree(t, { 'A.vue': old, 'B.vue': old })])
  assert.deepEqual(found.map(each => `${each.path} ${each.rule}`), ['B.vue listener-differs'])
})
