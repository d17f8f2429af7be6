const packages = require('../../support/companions')
const { component } = require('../../support/proofs')

const manifest = more => ({ 'package.json': JSON.stringify({ dependencies: { vue: '^2.7.16', ...more } }) })
const main = (name, from) =>
  `import Vue from 'vue'\nimport App from './App.vue'\nimport ${name} from './${from}'\n\nnew Vue({ ${name}, render: h => h(App) }).$mount('#app')\n`
const common = { packages, unwrapped: true }
const go = to => () => globalThis.router.push(to)
const settle = { wait: 5 }

function routed({ routes, options = '', app = '<div><router-view /></div>', script, after = '', page = component('<p>{{ $route.path }}</p>') }) {
  return {
    ...manifest({ 'vue-router': '^3.6.5' }),
    'main.js': main('router', 'router'),
    'App.vue': component(app, script),
    'Page.vue': page,
    'Other.vue': component('<p>other</p>'),
    'router.js': `import Vue from 'vue'
import Router from 'vue-router'
import Other from './Other.vue'
import Page from './Page.vue'

Vue.use(Router)

const router = new Router({
  mode: 'history',${options}
  routes: [{ path: '/', component: Other }, ${routes}],
})
globalThis.router = router
${after}
export default router
`,
  }
}

// Vue Router 4 renders the first page a moment later.
const routing = (rule, setting, steps, more) =>
  ({ ...common, rule, files: routed(setting), steps: [settle, ...steps], from: 1, ...more })

const translated = (template, language = '') => ({
  ...manifest({ 'vue-i18n': '^8.28.2' }),
  'main.js': main('i18n', 'i18n'),
  'App.vue': component(template, `import { speak } from './language'\nexport default { data: () => ({ n: 2 }), methods: { speak } }`),
  'language.js': `import i18n from './i18n'\n\nexport function speak() {\n  ${language}\n}\n`,
  'i18n.js': `import Vue from 'vue'
import VueI18n from 'vue-i18n'

Vue.use(VueI18n)

export default new VueI18n({ locale: 'en', messages: { en: { hi: 'Hi', eggs: 'no eggs | one egg | {n} eggs for {who}', terms: 'See {link}' } } })
`,
})

/** The store, the router or the translator is of a class of the project's own, under the library's name. */
const homemade = (file, code, shown) => ({
  'main.js': `import Vue from 'vue'\nimport App from './App.vue'\n\nnew Vue({ render: h => h(App) }).$mount('#app')\n`,
  'App.vue': component(`<p>{{ ${shown} }}</p>`, `import own from './${file}'\nexport default { computed: { own: () => own } }`),
  [`${file}.js`]: `class Own { constructor(options) { Object.assign(this, options) } }\n${code}\n`,
})
const TO_A = '{ path: \'/a\', name: \'a\', component: Page }'

/** For the first proof of each rule. */
const LOOK_ALIKES = {
  'router-creation': homemade('router', `const Router = Own\nglobalThis.router = { push() {} }\nexport default new Router({ mode: 'history', routes: [] })`, 'own.mode'),
  'router-wildcard': routed({ routes: '{ path: \'/:rest(.*)\', component: Page, meta: { roles: \'*\' } }' }),
  'router-scroll': routed({ options: '\n  scrollBehavior: () => false,', routes: '{ path: \'/a\', component: Page, meta: { x: 0, y: 7 } }' }),
  'router-member': routed({
    routes: TO_A,
    app: '<div><router-view /><b @click="ask" /></div>',
    script: `export default { methods: { ask() { log(this.$router.resolve('/a').href, 'a'.match('a').length) } } }`,
  }),
  'route-params': routed({ routes: '{ path: \'/a/:n\', name: \'a\', component: Page }', page: component('<p>{{ Number($route.params.n) === 4 }}</p>') }),
  'router-link-active': routed({
    routes: '{ path: \'/shop\', component: Page, children: [{ path: \'sale\', component: Other }] }',
    app: '<div><router-link to="/shop" active-class="on">Shop</router-link></div>',
  }),
  'router-start': routed({
    routes: TO_A,
    script: 'export default { computed: { count() { return this.$route.matched.length } } }',
    app: '<div>{{ count }}<router-view /></div>',
  }),
  'route-watcher': routed({
    routes: '{ path: \'/a/:id\', component: Page }',
    page: component('<p />', `export default { data: () => ({ route: { id: 1 } }), watch: { 'route.id'(id) { log(id) } } }`),
  }),
  'i18n-creation': homemade('i18n', `const VueI18n = Own\nexport default new VueI18n({ locale: 'en' })`, 'own.locale'),
  'i18n-global': translated('<p @click="speak">{{ $t(\'hi\') }}</p>', `const i18n = { locale: 'en' }\n  i18n.locale = 'de'\n  log(i18n.locale)`),
  'i18n-plural': translated('<p @click="speak">{{ $t(\'hi\') }}</p>', 'const video = { tc: () => 1 }\n  log(video.tc())'),
  'i18n-tag': {
    'App.vue': component('<p><i18n path="terms" /></p>', `import I18n from './Own.vue'\nexport default { components: { I18n } }`),
    'Own.vue': component('<b>{{ path }}</b>', `export default { props: ['path'] }`),
  },
  'store-creation': homemade('store', 'const Vuex = { Store: Own }\nexport default new Vuex.Store({ state: { n: 1 } })', 'own.state.n'),
}

const withBar = tag => ({
  ...routed({
    routes: TO_A,
    script: 'import Bar from \'./Bar.vue\'\nimport Pages from \'./Pages.vue\'\nexport default { components: { Bar, Pages } }',
    app: `<div>${tag}<pages /></div>`,
  }),
  'Pages.vue': component('<main><router-view /></main>'),
  'Bar.vue': component('<nav>{{ count }}</nav>', `export default {
  data: () => ({ count: 0 }),
  created() { this.read() },
  methods: { read() { this.count = this.$route.matched.length } },
}`),
})

const PROOFS = {
  'a router with a base': routing('router-creation', { options: '\n  base: \'/\',', routes: '{ path: \'/a\', component: Page }' }, [go('/a')],
    { written: { 'router.js': /^import \{ createRouter, createWebHistory \} from 'vue-router'\n[^]*\(\{\n {2}history: createWebHistory\('\/'\),\n {2}routes/ } }),
  'a page that is not found': routing('router-wildcard', { routes: '{ path: \'/a-*\', component: Other }, { path: \'*\', component: Page }' },
    [go('/x/y'), go('/a-b')]),
  'back to the top': routing('router-scroll', { options: '\n  scrollBehavior: () => ({ x: 0, y: 7 }),', routes: '{ path: \'/a\', component: Page }' },
    [({ window }) => (window.scrollTo = (to, y) => globalThis.log(to.top ?? y)), () => go('/a')().then(() => new Promise(setImmediate)),
      ({ window }) => (window.scrollTo = () => {})]),
  'members of the router': routing('router-member', {
    routes: '{ path: \'/a\', name: \'a\', component: Page }',
    app: '<div><router-view /><b @click="ask" /></div>',
    script: `export default { methods: { ask() {
  log(this.$router.resolve('/a').resolved.name, this.$router.currentRoute.path, this.$router.match('/a').name)
  this.$router.onReady(() => log('ready'))
} } }`,
  }, [{ fire: 'click', on: 'b' }]),
  'a number that was pushed': routing('route-params',
    { routes: '{ path: \'/a/:n\', name: \'a\', component: Page }', page: component('<p>{{ $route.params.n === 4 }}</p>') },
    [go({ name: 'a', params: { n: 4 } })], { left: /decision/, onceFixed: {} }),
  'a parameter that the path lacks': routing('route-params', {
    routes: '{ path: \'/a\', name: \'a\', component: Page }',
    app: '<div><router-view /><b @click="$router.push({ name: \'a\', params: { note: \'x\' } })" /></div>',
    page: component('<p>{{ $route.params.note }}</p>'),
  }, [{ fire: 'click', on: 'b' }, settle], { left: /decision/, onceFixed: {} }),
  'a sibling under the link\'s path': routing('router-link-active', {
    routes: '{ path: \'/shop\', component: Page }, { path: \'/shop/sale\', component: Page }',
    app: '<div><router-link to="/shop" active-class="on">Shop</router-link></div>',
  }, [go('/shop/sale')], { left: /decision/, onceFixed: {} }),
  'the first hook of the root': routing('router-start', {
    routes: '{ path: \'/a\', name: \'a\', component: Page }',
    script: 'export default { data() { return { count: this.$route.matched.length } } }',
    app: '<div>{{ count }}<router-view /></div>',
  }, [], { left: /decision/, onceFixed: {} }),
  'a method that the first hook of a bar beside the view calls': routing('router-start', { routes: TO_A }, [], {
    files: withBar('<bar />'),
    left: /decision/,
    onceFixed: {},
    sameOnceFixed: withBar('<bar v-if="$route.matched.length" />'),
  }),
  'a page that is being left': routing('route-watcher', {
    routes: '{ path: \'/a/:id\', component: Page }',
    page: component('<p />', 'export default { watch: { \'$route.params.id\'(id) { log(id) } } }'),
  }, [go('/a/1'), settle, go('/'), settle], {
    left: /decision/,
    // As Nuxt renders pages.
    onceFixed: {
      'App.vue': component('<div><router-view v-slot="{ Component }"><Suspense><component :is="Component" /></Suspense></router-view></div>'),
      'Other.vue': component('<p>other</p>', 'export default { async setup() {} }'),
    },
  }),

  'a translator': { ...common, rule: 'i18n-creation', files: translated('<p>{{ $t(\'hi\') }}</p>') },
  'an address in a message': {
    ...common,
    rule: 'i18n-messages',
    severity: 'depends',
    steps: [{ fire: 'click', on: 'p' }],
    files: translated('<p @click="speak(); n++">{{ n > 2 ? $t(\'mail\') : \'\' }}</p>',
      'i18n.mergeLocaleMessage(\'en\', { mail: \'Write to help@example.com\' })'),
    left: /messages/,
  },
  'a change of language': {
    ...common,
    rule: 'i18n-global',
    steps: [{ fire: 'click', on: 'p' }],
    files: translated('<p @click="speak">{{ $t(\'hi\') }}</p>', 'i18n.setLocaleMessage(\'de\', { hi: \'Hallo\' })\n  i18n.locale = \'de\'\n  log(i18n.t(\'hi\'))'),
  },
  'plural forms': {
    ...common,
    rule: 'i18n-plural',
    steps: [{ fire: 'click', on: 'p' }],
    files: translated('<p @click="speak">{{ $tc(\'eggs\') }} {{ $tc(\'eggs\', 0) }} {{ $tc(\'eggs\', n, { who: \'me\' }) }}</p>', 'log(i18n.tc(\'eggs\', 1))'),
  },
  'a message with markup': {
    ...common,
    rule: 'i18n-tag',
    files: translated('<p><i18n path="terms"><template #link><b>this</b></template></i18n></p>'),
    left: /decision/,
    onceFixed: {},
  },
  'a store': {
    ...common,
    rule: 'store-creation',
    severity: 'cosmetic',
    files: {
      ...manifest({ vuex: '^3.6.2' }),
      'main.js': main('store', 'store'),
      'App.vue': component('<p>{{ $store.state.n }}</p>'),
      'store.js': 'import Vue from \'vue\'\nimport Vuex from \'vuex\'\n\nVue.use(Vuex)\n\nexport default new Vuex.Store({ state: { n: 1 } })\n',
    },
    written: { 'store.js': 'import { createStore } from \'vuex\'\n\nexport default createStore({ state: { n: 1 } })\n' },
  },
}

for (const [rule, files] of Object.entries(LOOK_ALIKES)) {
  Object.values(PROOFS).find(proof => proof.rule === rule).sameOnceFixed = files
}

module.exports = PROOFS
