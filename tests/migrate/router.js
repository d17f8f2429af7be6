// The Vue Router that goes with each version of Vue.
const fs = require('node:fs')

/** Version 4 would require `vue`, which here is Vue 2, so its browser build is given Vue 3 by hand. */
function loadRouter4(Vue3) {
  const source = fs.readFileSync(require.resolve('vue-router-4/dist/vue-router.global.prod.js'), 'utf8')
  return new Function('Vue', 'history', `${source}\nreturn VueRouter`)(Vue3, {})
}

/**
 * A router that keeps its history in memory, and starts at `/`.
 * @param {2 | 3} vue
 * @param {object} Vue that version's runtime
 * @param {Record<string, object>} pages components by path
 */
function createRouter(vue, Vue, pages) {
  const routes = Object.entries(pages).map(([path, component]) => ({ path, component }))
  if (vue === 3) {
    const { createMemoryHistory, createRouter } = loadRouter4(Vue)
    return createRouter({ history: createMemoryHistory(), routes })
  }
  const Router = require('vue-router-3')
  Vue.use(Router)
  const router = new Router({ mode: 'abstract', routes })
  router.push('/')
  return router
}

module.exports = { createRouter }
