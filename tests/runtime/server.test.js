// SSR output under the real server renderers. No browser is loaded here, or Vue 2 would not use it.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { createRenderer } = require('vue-server-renderer')
const sfc = require('@vue/compiler-sfc')
const Vue2 = require('vue')
const Vue3 = require('vue3')
const { renderToString } = require('vue3/server-renderer')
const { project, run } = require('../support/command')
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

const scoped = {
  'App.vue': `
    <template><main><p><b>a</b></p><info-card><i>b</i></info-card></main></template>
    <script>
    import InfoCard from './InfoCard.vue'
    export default { components: { InfoCard } }
    </script>
    <style scoped>b { top: 0 }</style>`,
  'InfoCard.vue': `
    <template><aside><transition-group tag="ul"><li key="a">c</li></transition-group><slot /></aside></template>
    <style scoped>:slotted(i) { top: 0 }</style>`,
}

/** Each start tag with its scope attributes, in any order and each once. */
const scopesIn = html => html.match(/<\w[^>]*>/g).map(tag => [...new Set(tag.match(/^<\w+|data-v-[\w-]+/g))].sort().join(' '))

for (const [vue, options, render] of [
  [2, { _scopeId: 'data-v-1' }, App => createRenderer().renderToString(new Vue2(App))],
  [3, { __scopeId: 'data-v-1' }, App => renderToString(Vue3.createSSRApp(App))],
]) {
  test(`Vue ${vue}'s server code gives elements the scope attributes that vnodes get`, async t => {
    const scopes = async (...flags) =>
      scopesIn(await render(await loadApp(t, { vue, source: scoped, flags, options, commonjs: flags.includes('function') })))
    const expected = await scopes('--emit', 'module')
    assert.ok(expected.includes('<b data-v-1'))
    for (const form of ['function', 'module']) {
      assert.deepEqual(await scopes('--ssr', '--emit', form), expected)
      assert.deepEqual(await scopes('--ssr', '--emit', form, '--scope-id', 'data-v-1'), expected)
    }
  })
}

test('Vue 3\'s server code renders the v-bind() of styles as the official code does', t => {
  const file = String.raw`<template><p>a</p></template>
    <style scoped>
    /* v-bind(no) */ a { color: v-bind(tint); top: v-bind ( 'size.top + ")"' ); left: v-bind(tint) } // v-bind(none)
    b { background: url(//a/b.png) v-bind("pick(1)"); content: "/*\"" v-bind(a /* b */); mask: URL( '//c' ) v-bind(é) }
    </style>
    <style lang="scss">i { top: v-bind(far); .v-bind { left: v-bind( }</style>`
  const cwd = project(t, { 'a.vue': file })
  const { template, cssVars } = sfc.parse(file).descriptor
  assert.equal(cssVars.length, 6)
  for (const isProd of [false, true]) {
    const { code } = sfc.compileTemplate({
      source: template.content, filename: 'a.vue', id: 'data-v-1', scoped: true, ssr: true, ssrCssVars: cssVars, isProd,
    })
    const { stdout } = run(['compile', '--vue', '3', '--ssr', '--scope-id', 'data-v-1', ...isProd ? ['--production'] : [], 'a.vue'], { cwd })
    assert.equal(stdout, code + '\n')
  }
  assert.match(run(['compile', '--vue', '3', '--ssr', 'a.vue'], { cwd }).stderr, /^a\.vue:2:5: error: .*v-bind\(tint\).*--scope-id/)
  assert.equal(run(['check', '--vue', '3', '--ssr', 'a.vue'], { cwd }).status, 0)
})

test('a slot that Vue 3\'s server code would drop is an error', t => {
  const slot = '<template #default>a</template>'
  const dropping = [
    `<x-card><template v-if="a">${slot}</template></x-card>`, `<x-card><template v-for="a in b">${slot}</template></x-card>`,
    `<template v-if="a">${slot}</template>`, `<div>${slot}</div>`, slot,
    ...['Transition', 'TransitionGroup', 'KeepAlive', 'Teleport'].map(tag => `<${tag} to="a">${slot}</${tag}>`),
  ]
  const rendering = [`<x-card>${slot}</x-card>`, `<Suspense>${slot}</Suspense>`, `<x-a #b="c"><x-b>${slot}</x-b></x-a>`]
  const cwd = project(t, Object.fromEntries([...dropping, ...rendering].map((markup, i) => [`${i}.vue`, `<template>${markup}</template>`])))
  const { stderr } = run(['check', '--vue', '3', '--ssr', '.'], { cwd })
  assert.deepEqual(stderr.match(/^\d+(?=\.vue:1:\d+: error: .*-slot\]$)/gm), dropping.map((_, i) => String(i)))
})
