// SSR output under the real server renderers. No browser is loaded here, or Vue 2 would not use it.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { createRenderer } = require('vue-server-renderer')
const Vue2 = require('vue')
const Vue3 = require('vue3')
const { renderToString } = require('vue3/server-renderer')
const { loadApp } = require('./link')

const source = {
  'App.vue': `
    <template>
      <main><h1 :title="title" :class="{ big: true }">{{ title }}</h1><ul><li v-for="row in rows" :key="row">{{ row }}</li></ul><p v-if="!rows.length">none</p><info-card #default="{ unit }">5 {{ unit }}</info-card></main>
    </template>
    <script>
    import InfoCard from './InfoCard.vue'
    export default { components: { InfoCard }, data: () => ({ title: '<a> & "b"', rows: ['x', 'y'] }) }
    </script>`,
  'InfoCard.vue': '<template><aside><b>Weight</b><slot unit="kg" /></aside></template>',
}

const TITLE = '&lt;a&gt; &amp; &quot;b&quot;'
const EXPECTED = `<main><h1 title="${TITLE}" class="big">${TITLE}</h1><ul><li>x</li><li>y</li></ul><aside><b>Weight</b>5 kg</aside></main>`

const withoutMarkers = html => html.replace(/<!--.*?-->| data-server-rendered="true"/g, '')

for (const form of ['function', 'module']) {
  const build = { source, flags: ['--ssr', '--emit', form], commonjs: form === 'function' }

  test(`Vue 2's server renderer takes --emit ${form}`, async t => {
    const App = await loadApp(t, { ...build, vue: 2 })
    assert.match(String(App.render), /_ssrNode/)
    assert.equal(withoutMarkers(await createRenderer().renderToString(new Vue2(App))), EXPECTED)
  })

  test(`Vue 3's server renderer takes --emit ${form}`, async t => {
    const App = await loadApp(t, { ...build, vue: 3 })
    assert.equal(typeof App.ssrRender, 'function')
    assert.equal(withoutMarkers(await renderToString(Vue3.createSSRApp(App))), EXPECTED)
  })
}
