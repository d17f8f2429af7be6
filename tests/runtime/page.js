const { mount } = require('../support/mount')
const { loadApp } = require('./link')

/** Builds a project as `loadApp` does, and mounts it until the test ends. */
async function openApp(t, build) {
  const App = await loadApp(t, build)
  const render = build.vue === 2 ? h => h(App) : () => require('vue3').h(App)
  const page = await mount(build.vue, { render })
  t.after(() => page.unmount())
  const all = selector => [...page.container.querySelectorAll(selector)]
  return Object.assign(page, { all, texts: selector => all(selector).map(element => element.textContent.trim()) })
}

module.exports = { openApp }
