// The real Vue Router, vue-i18n and Vuex for each version of Vue, as `packages` of a proof.
const fs = require('node:fs')
const path = require('node:path')
const { ROOT } = require('./command')

const BUILDS = {
  'vue-router': { name: 'VueRouter', 2: 'vue-router-3/dist/vue-router.js', 3: 'vue-router-4/dist/vue-router.global.js' },
  'vue-i18n': { name: 'VueI18n', 2: 'vue-i18n-8/dist/vue-i18n.js', 3: 'vue-i18n-11/dist/vue-i18n.global.prod.js' },
  'vuex': { name: 'Vuex', 2: 'vuex-3/dist/vuex.js', 3: 'vuex-4/dist/vuex.global.prod.js' },
}

/** Each remembers the Vue that it was installed into, and would require Vue 2, so a browser build is run afresh. */
const load = build => (vue, Vue) => {
  const source = fs.readFileSync(path.join(ROOT, 'node_modules', build[vue]), 'utf8')
  const { window } = globalThis
  window.history.replaceState(null, '', '/')
  if (vue === 2) {
    const module = { exports: {} }
    new Function('module', 'exports', source)(module, module.exports)
    return module.exports
  }
  const exported = new Function('Vue', 'history', 'location', `${source}\nreturn ${build.name}`)(Vue, window.history, window.location)
  return build.name === 'Vuex' ? exported : { __esModule: true, ...exported }
}

module.exports = Object.fromEntries(Object.entries(BUILDS).map(([name, build]) => [name, load(build)]))
