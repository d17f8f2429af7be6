// Ways to declare a watcher, and to hand an array on, that need packages which the mounted proofs do not load.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { component, findingsIn, readTree, tree } = require('../support/proofs')

const ARGS = ['--only-rule', 'array-watcher']
const decorated = (members, decorator) => `<script lang="ts">
import { Component, Prop, Vue, Watch } from 'vue-property-decorator'
@Component
export default class extends Vue {
  ${members}
  @Watch(${decorator}) save() {}
}
</script>
`
const composed = from => component('<button @click="tags.push(1)" />', `import { ref, watch } from '${from}'
export default { setup() { const tags = ref([]); watch(tags, save); return { tags } } }`)

const FILES = {
  'Class.vue': decorated('tags = []; add() { this.tags.push(1) }', "'tags'"),
  'Deep.vue': decorated('tags = []; add() { this.tags.push(1) }', "'tags', { deep: true }"),
  'Getter.vue': decorated('get todos() { return this.$store.state.plan.todos ?? [] }', "'todos', { immediate: true }"),
  'Mapped.vue': component('<p />', `export default { computed: mapState('plan', { all: 'todos', done: 'done' }), watch: { all: 'save', done: 'save' } }`),
  'Plugin.vue': composed('@vue/composition-api'),
  'Seven.vue': composed('vue'),
  'Unused.vue': decorated('@Prop(Array) tags!: string[]', "'tags'"),
  'plan.js': 'export const mutations = { add(state) { state.todos.push(1); state.done = [] } }\n',
}

test('decorators, stores and the composition plugin are followed', t => {
  assert.deepEqual(findingsIn(tree(t, FILES), ARGS).map(({ path, severity, decidedBy }) => [path, severity, decidedBy ?? '']), [
    ['Class.vue', 'change', ''],
    ['Getter.vue', 'change', 'plan.js'],
    ['Mapped.vue', 'change', 'plan.js'],
    ['Plugin.vue', 'change', ''],
    ['Unused.vue', 'depends', ''],
  ])
})

test('each gets its option in its own form', t => {
  const folder = tree(t, FILES)
  assert.deepEqual(findingsIn(folder, ['--fix', ...ARGS]), [])
  const fixed = readTree(folder)
  assert.match(fixed['Class.vue'], /@Watch\('tags', \{ deep: 1 \}\)/)
  assert.match(fixed['Getter.vue'], /@Watch\('todos', \{ immediate: true, deep: 1 \}\)/)
  assert.match(fixed['Mapped.vue'], /watch: \{ all: \{ handler: 'save', deep: 1 \}, done: 'save' \}/)
  assert.match(fixed['Plugin.vue'], /watch\(tags, save, \{ deep: 1 \}\)/)
})

test('a watcher that was ported to watch() is held to what the option did', t => {
  const setup = (template, script) => component(template, script).replace('<script>', '<script setup>')
  const old = {
    'Total.vue': component('<b />', 'export default { props: { books: Array }, watch: { books() { save() } } }'),
    'Shelf.vue': component('<total :books="books" />', `import Total from './Total.vue'
export default { components: { Total }, data: () => ({ books: [] }), mounted() { this.books.push(1) } }`),
  }
  const ported = (options, change) => ({
    'Total.vue': setup('<b />', `import { watch } from 'vue'
const props = defineProps({ books: Array })
watch(() => props.books, save${options})`),
    'Shelf.vue': setup('<total :books="books" />', `import { onMounted, ref } from 'vue'
import Total from './Total.vue'
const books = ref([])
onMounted(() => { ${change} })`),
  })
  const found = files => findingsIn(tree(t, files), ['--before', tree(t, old), ...ARGS]).map(({ path, severity }) => `${path} ${severity}`)
  assert.deepEqual(found(ported('', 'books.value.push(1)')), ['Total.vue change'])
  assert.deepEqual(found(ported(', { deep: 1 }', 'books.value.push(1)')), [])
  assert.deepEqual(found(ported('', 'books.value = [1]')), [])
})

test('a watcher of an object is still reported once $set has become an assignment', t => {
  const dir = tree(t, { 'App.vue': component('<p @click="mark" />', `export default {
  data: () => ({ seen: {} }),
  watch: { seen: 'save' },
  methods: { mark() { this.$set(this.seen, 'a', 1) } },
}`) })
  assert.deepEqual(findingsIn(dir, ['--fix']).map(each => each.rule), ['array-watcher'])
  assert.match(readTree(dir)['App.vue'], /this\.seen\.a = 1/)
})
