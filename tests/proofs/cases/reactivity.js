const { vuex } = require('../../support/companions')
const { component } = require('../../support/proofs')

const click = [{ fire: 'click', on: 'button' }, { fire: 'click', on: 'button' }]
const app = (template, script) => ({ 'App.vue': component(template, script) })
const tags = (action, watch) => app(`<button @click="${action}" />`, `export default {
  data: () => ({ tags: ['a'], form: { rows: [] } }),
${watch}
}`)
const total = { 'Total.vue': component('<b />', `export default { props: { books: Array }, watch: { books: 'count' }, methods: { count() { log('counts') } } }`) }
const shelf = action => app('<div><total :books="shown" /><button @click="add(books)" /></div>', `import Total from './Total.vue'
export default {
  components: { Total },
  data: () => ({ books: [] }),
  computed: { shown() { return this.books } },
  methods: { add(list) { ${action} } },
}`)
const store = mutation => `import Vuex from 'vuex'
export default new Vuex.Store({ state: { todos: [] }, mutations: { add(state) { ${mutation} } } })
`

/** So that one store runs under both versions. */
function installedVuex(vue, Vue) {
  const exported = vuex(vue, Vue)
  if (vue === 2) Vue.use(exported)
  return exported
}

module.exports = {
  'the component pushes': {
    rule: 'array-watcher',
    steps: click,
    files: tags(`tags.push('b'); form.rows.push(1)`, `  watch: {
    async tags(list) {
      log(\`a
b\`, list.length)
    },
    'form.rows': { handler() { log('rows') }, immediate: true },
  },`),
    written: { 'App.vue': /\n {4}tags: \{\n {6}async handler\(list\) \{\n {8}log\(`a\nb`, list.length\)\n {6}\},\n {6}deep: 1,\n {4}\},\n.*immediate: true, deep: 1 \}/ },
    same: tags(`tags = [...tags, 'b']`, `  watch: { tags() { log('tags') }, form: { deep: true, handler() {} } },`),
  },
  'it is made by $watch, and $set changes it': {
    rule: 'array-watcher',
    steps: click,
    files: tags(`$set(tags, 0, tags[0] + 'b')`, `  created() { this.$watch('tags', () => log('path')); this.$watch(() => this.tags, () => log('getter')) },`),
    same: tags('refill', `  watch: { tags() { log('tags') } },\n  methods: { refill() { this.tags = []; [1].forEach(n => this.tags.push(n)) } },`),
  },
  'a parent pushes': {
    rule: 'array-watcher',
    steps: click,
    files: { ...shelf('list.push(1)'), ...total },
    same: shelf('this.books = list.concat(1)'),
  },
  'a store pushes': {
    rule: 'array-watcher',
    steps: click,
    packages: { vuex: installedVuex },
    files: {
      ...app('<button @click="add" />', `import store from './store'
export default { computed: { todos: () => store.state.todos }, watch: { todos() { log('todos') } }, methods: { add: () => store.commit('add') } }`),
      'store.js': store('state.todos.push(1)'),
    },
    same: { 'store.js': store('state.todos = [1]') },
  },
  'an index is assigned too': {
    rule: 'array-watcher',
    steps: click,
    files: tags(`tags.length > 1 ? tags[0] = 'c' : tags.push('b')`, `  watch: { tags() { log('tags') } },`),
    left: /index/,
  },
  'the getter is not cached': {
    rule: 'computed-cache',
    steps: click,
    files: app('<button @click="show" />', 'let n = 0\nexport default { computed: { next: { cache: false, get: () => n++ } }, methods: { show() { log(this.next) } } }'),
    left: /call/,
    same: app('<button @click="show" />', 'export default { computed: { options: () => ({ cache: false }) }, methods: { show() { log(this.options.cache) } } }'),
  },
  'a prop is reversed in place': {
    rule: 'computed-reversal',
    steps: click,
    files: app('<button @click="show" />', 'export default { data: () => ({ posts: [1, 2], n: 0 }), computed: { newest() { return this.posts.reverse() } }, methods: { show() { this.n++; log(this.newest.join()) } } }'),
    left: /rely/,
    same: app('<button @click="show" />', 'export default { data: () => ({ posts: [1, 2] }), computed: { newest() { return this.posts.slice().reverse() } }, methods: { show() { log(this.newest.join()) } } }'),
  },
  'a counter stands for a plain object': {
    rule: 'computed-trigger',
    severity: 'depends',
    steps: click,
    files: app('<button @click="add">{{ cart.size }}</button>', `const cart = { size: 0 }
export default { data: () => ({ version: 0 }), computed: { cart() { this.version; return cart } }, methods: { add() { cart.size++; this.version++ } } }`),
    left: /values/,
    same: app('<button @click="add">{{ size }}</button>', `const cart = { size: 0 }
export default { data: () => ({ version: 0 }), computed: { size() { this.version; return cart.size } }, methods: { add() { cart.size++; this.version++ } } }`),
  },
  'a constant, an item of one, and a pushed object': {
    rule: 'proxy-comparison',
    steps: click,
    files: app('<button @click="flash">{{ isPlain }} {{ place }} {{ notes.length }}</button>', `const PLAIN = { size: 1 }, TABS = [{ id: 1 }, { id: 2 }]
export default {
  data: () => ({ style: PLAIN, tab: TABS[1], notes: [] }),
  computed: { isPlain() { return this.style === PLAIN }, place() { return TABS.indexOf(this.tab) } },
  methods: { flash() { const note = {}; this.notes.push(note); this.notes = this.notes.filter(each => each !== note) } },
}`),
    same: app('<button>{{ isPlain }} {{ place }}</button>', `const PLAIN = Object.freeze({ size: 1 }), TABS = ['a', 'b']
export default {
  data: () => ({ style: PLAIN, tab: TABS[1] }),
  computed: { isPlain() { return this.style === PLAIN }, place() { return TABS.indexOf(this.tab) } },
}`),
  },
  'a form is copied': {
    rule: 'proxy-clone',
    steps: click,
    files: app('<button @click="copy" />', `export default { data: () => ({ form: { name: 'a' } }), methods: { copy() { log(structuredClone(this.form).name) } } }`),
    left: /further/,
    same: app('<button @click="copy" />', `export default { data: () => ({ form: { name: 'a' } }), methods: { copy() { log(structuredClone(this.form.name)) } } }`),
  },
  'a simple store': {
    rule: 'original-changed',
    steps: click,
    files: {
      ...app('<button @click="add">{{ state.count }}</button>', `import store from './store'\nexport default { data: () => ({ state: store.state }), methods: { add: () => store.add() } }`),
      'store.js': 'export default { state: { count: 0 }, add() { this.state.count++ } }\n',
    },
    left: /proxies/,
    same: { 'store.js': `import { reactive } from 'vue'\nexport default { state: reactive({ count: 0 }), add() { this.state.count++ } }\n` },
  },
  'the class is a package\'s': {
    rule: 'class-in-data',
    severity: 'depends',
    steps: click,
    packages: { timers: () => ({ Timer: class { #laps = 0; lap() { return ++this.#laps } } }) },
    files: app('<button @click="lap" />', `import { Timer } from 'timers'
export default { data: () => ({ timer: null }), created() { this.timer = new Timer() }, methods: { lap() { log(this.timer.lap()) } } }`),
    left: /markRaw/,
    same: app('<button @click="lap" />', `import { Timer } from 'timers'
export default { data: () => ({ since: new Date(0) }), created() { this.timer = new Timer() }, methods: { lap() { log(this.timer.lap()) } } }`),
  },
  'the class has private fields': {
    rule: 'class-in-data',
    files: app('<p>{{ box.open() }}</p>', 'class Box { #secret = 1; open() { return this.#secret } }\nexport default { data: () => ({ box: new Box() }) }'),
    left: /markRaw/,
    same: app('<p>{{ box.open() }}</p>', 'class Box { secret = 1; open() { return this.secret } }\nexport default { data: () => ({ box: new Box() }) }'),
  },
  'in an immediate watcher and in created': {
    rule: 'early-force-update',
    steps: [{ set: { plan: 'b' } }],
    files: app('<p>{{ seen }}</p>', `export default {
  data: () => ({ plan: 'a' }),
  watch: { plan: { immediate: true, handler(plan) { this.seen = plan; this.$forceUpdate() } } },
  created() {
    this.$forceUpdate()
  },
}`),
    same: app('<p>{{ plan }}</p>', `export default {
  data: () => ({ plan: 'a' }),
  watch: { plan() { this.$forceUpdate() } },
  async created() { await null; this.$forceUpdate() },
}`),
  },
}
