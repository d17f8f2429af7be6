const { component } = require('../../support/proofs')

const IMPORTS = `import Vue from 'vue'\nimport App from './App.vue'\n`
const MOUNT = `new Vue({ render: h => h(App) }).$mount('#app')\n`

const main = (code, app, more = {}) => ({ 'main.js': IMPORTS + code, 'App.vue': app, ...more })

/** A library whose object is an option of the root under Vue 2, and a plugin under Vue 3. */
const packages = {
  vuex: () => ({
    __esModule: true,
    default: { install: Vue => Vue.mixin({ beforeCreate() { this.$store = this.$root.$options.store } }) },
    makeStore: state => ({ state, install(app) { app.config.globalProperties.$store = this } }),
  }),
}

module.exports = {
  'one component is all that it shows': {
    rule: 'root-instance',
    unwrapped: true,
    files: main(`\nVue.config.productionTip = false\n\n${MOUNT}`, component('<p>Hi</p>')),
    written: { 'main.js': `import { createApp } from 'vue'\nimport App from './App.vue'\n\ncreateApp(App).mount('#app')\n` },
  },
  'with `el`, data, props and a store': {
    rule: 'root-instance',
    unwrapped: true,
    packages,
    files: main(`import store from './store'

const app = new Vue({
  el: '#app',
  store,
  props: ['user'],
  propsData: { user: 'Ann' },
  data: { count: 1 },
  mounted() {
    log(this.user)
  },
  render: h => h(App),
})
`, component('<p>{{ $store.state.word }} {{ $root.count }}</p>'), {
      'store.js': `import Vue from 'vue'\nimport Vuex, { makeStore } from 'vuex'\n\nVue.use(Vuex)\n\nexport default makeStore({ word: 'Hi' })\n`,
    }),
    written: {
      'main.js': /^createApp\(\{$/m,
      'store.js': `import { makeStore } from 'vuex'\n\nexport default makeStore({ word: 'Hi' })\n`,
    },
  },
  'with data that is kept elsewhere': {
    rule: 'root-instance',
    unwrapped: true,
    files: main(`\nconst data = { a: 1 }\nnew Vue({ data, render: h => h(App) }).$mount('#app')\n`, component('<p>{{ $root.a }}</p>')),
    same: { 'main.js': `class Vue { $mount(place) { log(place) } }\nnew Vue({ el: '#app' }).$mount('#app')\n` },
  },
  'the instance is mounted at once, and used afterwards': {
    rule: 'root-instance',
    unwrapped: true,
    files: main(`const root = new Vue({ data: { a: 1 }, render: h => h(App) })\nroot.$mount('#app')\nroot.a++\n`, component('<p>{{ $root.a }}</p>')),
    written: { 'main.js': /\}\)\.mount\('#app'\)\nroot\.a\+\+/ },
  },
  'a hook reads the variable while it is mounted': {
    rule: 'root-instance',
    files: main(`const root = new Vue({ data: { a: 1 }, mounted: count, render: h => h(App) })\nroot.$mount('#app')\nfunction count() { root.a++ }\n`,
      component('<p>{{ $root.a }}</p>')),
    left: /before it is mounted/,
  },
  'the instance is used before it is mounted': {
    rule: 'root-instance',
    files: main(`const root = new Vue({ data: { a: 1 }, render: h => h(App) })\nroot.a++\nroot.$mount('#app')\n`, component('<p>{{ $root.a }}</p>')),
    left: /before it is mounted/,
  },
  'the root repeats the id of the container': {
    rule: 'mount-container',
    files: main(MOUNT, component('<div id="app">Hi</div>')),
    left: /change to the page/,
    same: { 'main.js': `const editor = { $mount: place => log(place) }\neditor.$mount('#app')\n` },
  },
  'in the entry file, with a root that starts later': {
    rule: 'global-registration',
    unwrapped: true,
    files: main(`import Star from './Star.vue'

// What every template may use.
Vue.component('gold-star', Star)
Vue.filter('upper', text => text.toUpperCase())
Vue.filter('in-quotes', text => \`"\${text}"\`)
Vue.directive('mark', el => { el.title = 'marked' })
Vue.mixin({ computed: { year: () => 2020 } })
Vue.prototype.$greet = name => \`Hi \${name}\`

function start() {
  new Vue({
    data: () => ({ name: 'Ann' }),
    render: h => h(App),
  }).$mount('#app')
}

Promise.resolve().then(start)
`, component('<p v-mark>{{ $greet($root.name) | upper | in-quotes }} {{ year }} {{ short }}<gold-star /></p>',
      `export default { computed: { short() { return this.$options.filters.upper('a') } } }`), { 'Star.vue': component('<i>*</i>') }),
    written: { 'main.js': /\nconst app = createApp\(\{\n {2}data: [^]*\n\}\)\n\n\/\/ What every[^]*\n {2}app\.mount\('#app'\)\n/ },
  },
  'a filter that a package registers': {
    rule: 'filter-table',
    unwrapped: true,
    packages: { shouting: () => ({ __esModule: true, default: { install: Vue => Vue.filter('shout', text => `${text}!`) } }) },
    files: main(`import shouting from 'shouting'\n\nVue.use(shouting)\n${MOUNT}`,
      component('<p :title="$options.filters.shout(word)" />', `export default { data: () => ({ word: 'a' }) }`)),
    left: /not in the global property/,
    sameOnceFixed: main(MOUNT, component('<p :title="$options.filters.shout(word)" />',
      `export default { data: () => ({ word: 'a' }), filters: { shout: text => text + '?' } }`)),
  },
  'filters whose results are bound to attributes': {
    rule: 'global-registration',
    unwrapped: true,
    files: main(`Vue.filter('sized', url => \`\${url}?small\`)\n${MOUNT}`, component('<img :src="url | sized" :alt="label | label">',
      `export default { data: () => ({ url: 'a', label: 'b' }), filters: { label: text => text + '.' } }`)),
    written: { 'App.vue': /"\$filters\.sized\(url\)" :alt="\$options\.filters\.label\(label\)"/ },
  },
  'in modules that are imported for their effects': {
    rule: 'global-registration',
    unwrapped: true,
    files: main(`import './setup'\nimport { unit } from './filters'\n\nlog(unit)\n${MOUNT}`, component('<p>{{ 2 | weight }} {{ $motto }}<gold-star /></p>'), {
      'setup/index.js': `import Vue from 'vue'\nimport './parts'\n\nVue.prototype.$motto = \`one\n  two\`.length\n`,
      'setup/parts.js': `import Vue from 'vue'\nimport GoldStar from '../Star.vue'\n\nconst parts = { GoldStar }\nObject.keys(parts).forEach(name => {\n  Vue.component(name, parts[name])\n})\n`,
      'filters.js': `import Vue from 'vue'\n\nexport const unit = 'kg'\nconst all = { weight: n => n + unit }\nObject.keys(all).forEach(name => Vue.filter(name, all[name]))\n`,
      'Star.vue': component('<i>*</i>'),
    }),
    written: {
      'main.js': /installParts\(app\)\ninstallSetup\(app\)\ninstallFilters\(app\)\n/,
      'setup/parts.js': /\nexport function installParts\(app\) \{\n {2}Object\.keys\(parts\)\.forEach\(name => \{\n {4}app\.component\(name, parts\[name\]\)\n {2}\}\)\n\}\n$/,
    },
  },
  'in a plugin, and read by a module that is judged before it': {
    rule: 'global-registration',
    unwrapped: true,
    files: main(`import words from './words'\n\nVue.use(words)\n${MOUNT}`,
      component('<p>{{ text }}</p>', `import { text } from './banner'\nexport default { computed: { text } }`), {
        'banner.js': `import Vue from 'vue'\n\nexport const text = () => Vue.prototype.$word\n`,
        'words.js': `export default {\n  install(Vue) {\n    Vue.prototype.$word = 'Hi'\n  },\n}\n`,
      }),
  },
  'in a plugin, and read by a module': {
    rule: 'global-registration',
    unwrapped: true,
    files: main(`import greeting from './greeting'\n\nVue.use(greeting, { word: 'Hi' })\n${MOUNT}`,
      component('<p>{{ $greet("Ann") }} {{ texts }}</p>', `import { texts } from './texts'\nexport default { computed: { texts } }`), {
        'greeting.js': 'export default {\n  install(Vue, { word }) {\n    const greet = name => `${word} ${name}`\n    Vue.prototype.$greet = greet\n    Vue.$greet = greet\n  },\n}\n',
        'texts.js': `import Vue from 'vue'\n\nexport const texts = () => Vue.prototype.$greet('Bo') + Vue.$greet('Cy')\n`,
      }),
    written: { 'greeting.js': /install\(app, \{ word \}\) \{\n.*\n {4}app\.config\.globalProperties\.\$greet = greet\n {4}app\.\$greet/ },
  },
  'in a plugin that keeps the constructor': {
    rule: 'global-registration',
    files: main(`import kept from './kept'\n\nVue.use(kept)\n${MOUNT}`, component('<p>{{ $word }}</p>'), {
      'kept.js': `let Kept\nconst finish = () => { Kept.prototype.$word = 'Hi' }\nexport default { install(given) { Kept = given; finish() } }\n`,
    }),
    left: /another name/,
  },
  'in a plugin that is also called by hand': {
    rule: 'global-registration',
    files: {
      'App.vue': component('<p>{{ $word }}</p>', `import words from './words'\nexport default { beforeCreate() { words.install(this.$root.constructor) } }`),
      'words.js': `export default { install(Vue) { Vue.prototype.$word = 'Hi' } }\n`,
    },
    left: /by hand/,
  },
  'for two applications in one page': {
    rule: 'global-registration',
    unwrapped: true,
    files: main(`
Vue.prototype.$word = 'Hi'
${MOUNT}document.body.insertAdjacentHTML('beforeend', '<div id="app"></div>')
new Vue({ el: 'body > :last-child', render: h => h(App) })
`, component('<p />', `export default { created() { log(this.$word) }, mounted() { this.$el.closest('#app')?.replaceWith(this.$el) } }`)),
    written: { 'main.js': /withApp\(\(app\) => \{ app\.config\.globalProperties\.\$word = 'Hi' \}\)/ },
  },
  'in a component that is loaded later': {
    rule: 'global-registration',
    unwrapped: true,
    steps: [{ wait: 5 }],
    files: main(MOUNT, component('<div><page /></div>', `export default { components: { Page: () => import('./Page.vue') } }`), {
      'Page.vue': component('<p>{{ $word }}<gold-star /></p>', `import Vue from 'vue'\nimport Star from './Star.vue'

Vue.component('gold-star', Star)\nVue.prototype.$word = 'Hi'\n\nexport default {}`),
      'Star.vue': component('<i>*</i>'),
    }),
    written: { 'Page.vue': /withApp\(\(app\) => app\.component\('gold-star', Star\)\)/ },
  },
  'in a function that its module calls as it loads': {
    rule: 'global-registration',
    files: main(MOUNT, component('<p>{{ word }}</p>', `import Vue from 'vue'
import './words'

const read = () => Vue.prototype.$word
const word = read()

export default { data: () => ({ word }) }`), { 'words.js': `import Vue from 'vue'\n\nVue.prototype.$word = 'Hi'\n` }),
    left: /out of this code's reach/,
  },
  'in a function that no application reaches': {
    rule: 'global-registration',
    files: {
      'App.vue': component('<p>{{ $late }}</p>', `import { register } from './late'\nexport default { beforeCreate: register }`),
      'late.js': `import Vue from 'vue'\nexport function register() { Vue.prototype.$late = 1 }\n`,
    },
    left: /no entry file or plugin/,
    same: { 'late.js': 'class Vue {}\nexport function register() { Vue.prototype.$late = 1 }\n' },
  },
  'the list of custom elements': {
    rule: 'removed-setting',
    files: { 'App.vue': component('<p />', `import Vue from 'vue'\nVue.config.ignoredElements = ['x-y']\nexport default {}`) },
    left: /build settings/,
    same: { 'App.vue': component('<p />', `const Vue = { config: {} }\nVue.config.ignoredElements = ['x-y']\nexport default {}`) },
  },
  'nextTick and observable': {
    rule: 'named-export',
    steps: [{ fire: 'click', on: 'p' }],
    files: {
      'App.vue': component('<p @click="add">{{ count }}</p>', `import Vue from 'vue'
const state = Vue.observable({ count: 0 })
export default {
  computed: { count: () => state.count },
  methods: {
    add() {
      state.count++
      Vue.nextTick(function () { log(this.$el.textContent, typeof Vue.version) }, this)
    },
  },
}`),
    },
    written: { 'App.vue': /import \{ nextTick, reactive, version \} from 'vue'|import \{ reactive, nextTick, version \} from 'vue'/ },
    same: { 'App.vue': component('<p>{{ count }}</p>', 'const Vue = { observable: a => a }\nexport default { data: () => Vue.observable({ count: 0 }) }') },
  },
  'an object that is changed without its proxy': {
    rule: 'named-export',
    files: { 'App.vue': component('<p />', `import Vue from 'vue'\nconst state = { a: 1 }\nVue.observable(state)\nexport default { data: () => state }`) },
    left: /without its proxy/,
  },
  'at the top of a module': {
    rule: 'is-server',
    files: {
      'App.vue': component('<p>{{ a }} {{ b }} {{ c }}</p>', `import Vue from 'vue'
const a = Vue.prototype.$isServer, b = !Vue.prototype.$isServer && 'browser'
export default { data() { return { a, b, c: '' + this.$isServer } } }`),
    },
    written: { 'App.vue': /<script>\nconst a = typeof window === 'undefined', b = typeof window !== 'undefined' && 'browser'/ },
    same: { 'App.vue': component('<p>{{ a }}</p>', 'const host = { $isServer: 1 }\nexport default { data: () => ({ a: host.$isServer }) }') },
  },
  'its utilities': {
    rule: 'default-export',
    files: { 'App.vue': component('<p>{{ a }}</p>', `import Vue from 'vue'\nexport default { data: () => Vue.util.extend({}, { a: 1 }) }`) },
    left: /no safe rewrite/,
    same: { 'App.vue': component('<p>{{ a }}</p>', `import * as Vue from 'vue'\nexport default { setup: () => ({ a: Vue.ref(1) }) }`) },
  },
  'a chain of extensions': {
    rule: 'vue-extend',
    files: {
      'App.vue': component('<p>{{ word }} {{ own }}</p>', `import Base from './base'\nexport default Base.extend().extend({ data: () => ({ own: 2 }) })`),
      'base.js': `import Vue from 'vue'\nexport default Vue.extend({ computed: { word: () => 'Hi' } })\n`,
    },
    written: { 'App.vue': /defineComponent\(\{ extends: Base, data/ },
  },
  'a definition and its heir': {
    rule: 'vue-extend',
    files: {
      'App.vue': component('<p>{{ word }} {{ own }}</p>', `import Base from './base'\nexport default Base.extend({\n  data: () => ({ own: 2 }),\n})`),
      'base.js': `import Vue from 'vue'\nexport default Vue.extend({ computed: { word: () => 'Hi' } })\n`,
    },
    written: { 'App.vue': /defineComponent\(\{\n {2}extends: Base,\n {2}data/ },
    same: {
      'App.vue': component('<p>{{ own }}</p>', `import tools from './base'\nexport default { data: () => tools.extend({ own: 2 }) }`),
      'base.js': 'export default { extend: object => object }\n',
    },
  },
}
