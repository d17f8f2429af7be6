// Each host builds the sample app with the lines of docs/npm.md, and the result is run.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { JSDOM } = require('jsdom')
const { Host, gallery, recipe } = require('../support/host')

const PAGE = `<template><main><Gallery/><PhotoCard title="Alone"/></main></template>
<script>
import Gallery from '../parts/Gallery.vue'
import PhotoCard from '../parts/PhotoCard.vue'
export default { components: { Gallery, PhotoCard } }
</script>`
const SHOWN = /4 letters.*No likes yet.*Alone.*No details/s

const CLI_FILES = {
  ...gallery('parts'),
  'src/App.vue': PAGE,
  'src/main.js': `import Vue from 'vue'
    import App from './App.vue'
    new Vue({ render: h => h(App) }).$mount('#app')`,
  'babel.config.js': 'module.exports = { presets: [\'@vue/cli-plugin-babel/preset\'] }',
}

// webpack 4 hashes with MD4, which later versions of Node lack.
const useNode14 = host => host.env.PATH = `${path.join(process.env.TOOLS_CACHE, 'nodejs-14/bin')}:${host.env.PATH}`

function pageOf(host) {
  const { window } = new JSDOM('<div id="app"></div>', { runScripts: 'outside-only' })
  for (const name of fs.readdirSync(host.at('dist/js')).filter(name => name.endsWith('.js'))) window.eval(host.read(`dist/js/${name}`))
  return window.document.body
}

test('Vue CLI 5 on Vue 2.7, with thread-loader', t => {
  // By default there are no threads on a machine with one core.
  const config = `${recipe('Vue CLI')}module.exports.parallel = 2`
  const host = new Host(t, { '@vue/cli-plugin-babel': '5.0.9', '@vue/cli-service': '5.0.9', 'core-js': '^3', 'vue': '2.7.16' },
    { ...CLI_FILES, 'vue.config.js': config })
  host.run(recipe('Installing'))
  host.runCompiling('vue-cli-service build', /No likes yet/)
  assert.match(pageOf(host).textContent, SHOWN)

  fs.writeFileSync(host.at('vue.config.js'), `module.exports = { parallel: 2, chainWebpack: config => {
    config.module.rule('vue').use('vue-loader').tap(require('duovue/webpack').vue2LoaderOptions) } }`)
  host.run('vue-cli-service build')
  assert.match(pageOf(host).textContent, SHOWN)
})

test('Vue CLI 4 on Vue 2.6.12 and Node 14, with vuetify-loader and vue-docgen-api', t => {
  const host = new Host(t, { '@vue/cli-plugin-babel': '4.5.19', '@vue/cli-service': '4.5.19', 'core-js': '^3', 'vue': '2.6.12',
    'vue-docgen-api': '4.20.0', 'vuetify': '2.4.11', 'vuetify-loader': '1.7.3', 'webpack': '^4', 'null-loader': '^3' }, {
    ...CLI_FILES,
    'src/App.vue': PAGE.replace('<main>', '<main><v-spacer v-ripple/>'),
    'vue.config.js': `${recipe('Vue CLI')}
      module.exports.configureWebpack.plugins.push(new (require('vuetify-loader').VuetifyLoaderPlugin)())
      module.exports.chainWebpack = config => config.module.rule('sass').clear().test(/\\.sass$/).oneOfs.clear().end().use('none').loader('null-loader')
      module.exports.transpileDependencies = ['vuetify']`,
    'docs.js': `require('vue-docgen-api').parse('parts/Gallery.vue').then(() => require('vue-docgen-api').parse('parts/PhotoCard.vue'))
      .then(({ slots }) => console.log(slots[0].name))`,
  })
  host.addToManifest(recipe('Jest'))
  host.run(recipe('Installing'))
  useNode14(host)
  host.runCompiling('vue-cli-service build', /No likes yet/)
  const page = pageOf(host)
  assert.match(page.textContent, SHOWN)
  assert.ok(page.querySelector('div.spacer')._ripple)
  assert.match(host.runCompiling('node docs.js', /No likes yet/), /^footer$/m)
})

test('Nuxt 2', t => {
  const host = new Host(t, { nuxt: '2.18.1', webpack: '^4' }, { ...gallery('parts'), 'pages/index.vue': PAGE, 'nuxt.config.js': recipe('Nuxt 2') })
  host.run(recipe('Installing'))
  host.runCompiling('nuxt generate --fail-on-error', /No likes yet/)
  assert.match(host.read('dist/index.html'), SHOWN)
})

test('Nuxt 3', t => {
  const host = new Host(t, { nuxt: '3.21.11' }, { ...gallery('parts'), 'pages/index.vue': PAGE, 'nuxt.config.ts': recipe('Nuxt 3') })
  host.run(recipe('Installing'))
  host.runCompiling('nuxt generate', /No likes yet/)
  assert.match(host.read('.output/public/index.html'), SHOWN)
})
