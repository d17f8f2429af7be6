// Each flag against the official option that it stands for.
const assert = require('node:assert/strict')
const { createRequire, SourceMap } = require('node:module')
const path = require('node:path')
const { test } = require('node:test')
const dom = require('@vue/compiler-dom')
const sfc3 = require('@vue/compiler-sfc')
const sfc2 = require('compiler-sfc-2')
const Vue2 = require('vue')
const { createRenderer } = require('vue-server-renderer')
const compiler2 = require('vue-template-compiler')
const { createSSRApp } = require('vue3')
const { renderToString } = require('vue3/server-renderer')
const { run } = require('../support/command')
const { GOOD, jsonLines, sfc, workspace } = require('./support')

const TEMPLATE = `<div :a="b" @click="c"> <!-- d --> <p title="&#10;"><a href="&#10;">e  f</a></p> [[ g ]] {{ h }}
  <img src="./i.png"> <img src="/j.png"> <x-y k="./l.png"/> <slot/></div>`

const compile = (flags, input = TEMPLATE) => run(['compile', ...flags.split(' '), '--stdin-filename', 'A.html', '-'], { input })
const compiled = (flags, input) => JSON.parse(compile(`--emit json ${flags}`, input).stdout)

test('Vue 2\'s flags', () => {
  const plain = compiled('--vue 2')
  for (const [flags, options, method = 'compile'] of [
    ['--whitespace condense', { whitespace: 'condense' }],
    ['--comments', { comments: true }],
    ['--delimiters [[,]]', { delimiters: ['[[', ']]'] }],
    ['--no-preserve-whitespace', { preserveWhitespace: false }],
    ['--decode-newlines', { shouldDecodeNewlines: true }],
    ['--decode-newlines-for-href', { shouldDecodeNewlinesForHref: true }],
    ['--no-optimize', { optimize: false }],
    ['--binding XY=setup-const', { bindings: { XY: 'setup-const' } }],
    ['--ssr --scope-id data-v-1', { scopeId: 'data-v-1' }, 'ssrCompile'],
  ]) {
    const ours = compiled(`--vue 2 ${flags}`)
    const { render, staticRenderFns } = compiler2[method](TEMPLATE, options)
    assert.deepEqual([ours.render, ours.staticRenderFns], [render, staticRenderFns], flags)
    assert.notDeepEqual(ours, plain, flags)
  }
})

test('Vue 2\'s module flags', () => {
  for (const [flags, options] of [
    ['--asset-urls', { transformAssetUrls: true }],
    ['--asset-attribute x-y:k', { transformAssetUrls: { 'x-y': 'k' } }],
    ['--asset-base /b --asset-absolute', { transformAssetUrls: true, transformAssetUrlsOptions: { base: '/b', includeAbsolute: true } }],
    ['--functional', { isFunctional: true }],
    ['--ssr --production', { optimizeSSR: true, isProduction: true }],
  ]) {
    const { code } = sfc2.compileTemplate({ source: TEMPLATE, filename: 'A.html', prettify: false, ...options })
    assert.equal(compiled(`--vue 2 --mode module ${flags}`).code, code, flags)
  }
})

test('Vue 3\'s flags', () => {
  const plain = compiled('--vue 3')
  for (const [flags, compilerOptions, options] of [
    ['--whitespace preserve', { whitespace: 'preserve' }],
    ['--no-comments', { comments: false }],
    ['--custom-element a* --custom-element x-*', { isCustomElement: tag => tag === 'a' || tag === 'x-y' }],
    ['--no-hoist-static', { hoistStatic: false }],
    ['--no-cache-handlers', { cacheHandlers: false }],
    ['--ts', { isTS: true }],
    ['--optimize-imports --runtime-module my-vue', { optimizeImports: true, runtimeModuleName: 'my-vue' }],
    ['--scope-id data-v-1 --no-slotted', { scopeId: 'data-v-1', slotted: false }],
    ['--inline --binding b=setup-ref --binding h=props-aliased:h-h', { inline: true, bindingMetadata: { b: 'setup-ref', h: 'props-aliased', __propsAliases: { h: 'h-h' } } }],
    ['--ssr --ssr-runtime-module my-ssr --ssr-css-vars {a:b}', { ssrRuntimeModuleName: 'my-ssr', ssrCssVars: '{a:b}' }, { ssr: true, ssrCssVars: [] }],
    ['--no-asset-urls', {}, { transformAssetUrls: false }],
    ['--asset-attribute x-y:k', {}, { transformAssetUrls: { 'x-y': ['k'] } }],
    ['--asset-absolute', {}, { transformAssetUrls: { includeAbsolute: true } }],
    ['--asset-base /b', {}, { transformAssetUrls: { base: '/b' } }],
  ]) {
    const { code } = sfc3.compileTemplate({ source: TEMPLATE, filename: 'A.html', id: 'a', compilerOptions, ...options })
    assert.equal(compiled(`--vue 3 ${flags}`).code, code, flags)
    assert.notEqual(code, plain.code, flags)
  }
  assert.equal(compiled('--vue 3 --mode function --no-prefix-identifiers --no-hoist-static --runtime-global V').code,
    dom.compile(TEMPLATE, { runtimeGlobalName: 'V' }).code)
})

test('--hoist module hoists as Vue 3.4 does', () => {
  const template = '<div><div>123</div></div>'
  const { code } = require('compiler-dom-3.4').compile(template, { mode: 'module', hoistStatic: true })
  assert.equal(compile('--vue 3 --hoist module --no-hmr', template).stdout, code + '\n')
})

test('--strip-attribute drops plain and bound attributes', () => {
  const marked = '<p data-test="a" id="b" :data-test-id="c" v-bind:data-testid.prop="d" data-tes="e" @data-test="f"/>'
  for (const vue of [2, 3]) {
    assert.deepEqual(compile(`--vue ${vue} --strip-attribute data-test*`, marked), compile(`--vue ${vue}`, '<p id="b" data-tes="e" @data-test="f"/>'))
  }
})

test('--emit ast gives one tree, or a line for each file', t => {
  const { duovue } = workspace(t, { 'a.vue': GOOD, 'b.vue': GOOD })
  for (const vue of [2, 3]) {
    const ast = JSON.parse(duovue(`compile --vue ${vue} --emit ast a.vue`).stdout)
    assert.equal(ast.type, vue === 2 ? 1 : 0)
    assert.deepEqual(jsonLines(duovue(`compile --vue ${vue} --emit ast .`).stdout), [{ path: 'a.vue', ast }, { path: 'b.vue', ast }])
  }
})

function loadCommonJs(code) {
  const exports = {}
  new Function('exports', 'require', code)(exports, name => createRequire(__filename)(name === 'vue' ? 'vue3' : name))
  return exports
}

test('a functional template with a scope renders under Vue 2', async () => {
  const input = '<template functional><div><p><b>a</b></p>{{ props.b }}<slot/></div></template>'
  const child = loadCommonJs(run(['compile', '--vue', '2', '--scope-id', 'data-v-1', '-'], { input }).stdout)
  const html = await createRenderer().renderToString(new Vue2({ render: h => h(child, { props: { b: 'c' } }, 'd') }))
  assert.equal(html.replace(' data-server-rendered="true"', ''), '<div data-v-1><p data-v-1><b data-v-1>a</b></p>cd</div>')
})

test('Vue 3\'s function form renders, with and without prefixes', async () => {
  for (const flags of ['--prefix-identifiers', '--no-prefix-identifiers']) {
    const options = loadCommonJs(compile(`--vue 3 --emit function ${flags}`, '<p><b>a</b>{{ c }}</p>').stdout)
    assert.equal(await renderToString(createSSRApp({ ...options, data: () => ({ c: 'd' }) })), '<p><b>a</b>d</p>')
  }
})

test('a source map leads into the .vue file', t => {
  const source = '<script>\nexport default {}\n</script>\n' + sfc('<p :id="first">\n  {{ second }}\n</p>')
  const { duovue, read } = workspace(t, { 'src/ui/a b.vue': source })
  function assertLeadsHome(code, map) {
    assert.deepEqual(map.sourcesContent, [source])
    for (const name of ['first', 'second']) {
      const lines = code.split('\n')
      const line = lines.findIndex(text => text.includes(`_ctx.${name}`))
      const { originalLine, originalColumn } = new SourceMap(map).findEntry(line, lines[line].indexOf(`_ctx.${name}`))
      assert.ok(source.split('\n')[originalLine].startsWith(name, originalColumn), name)
    }
  }
  for (const form of ['module', 'function']) {
    duovue(`compile --vue 3 --emit ${form} --source-map --out dist src`)
    const [code, map] = [read('dist/ui/a b.vue.js'), JSON.parse(read('dist/ui/a b.vue.js.map'))]
    assert.ok(code.endsWith('\n//# sourceMappingURL=a%20b.vue.js.map\n'))
    assert.equal(path.join('dist/ui', map.sources[0]), 'src/ui/a b.vue')
    assertLeadsHome(code, map)

    const { stdout } = duovue(`compile --vue 3 --emit ${form} --source-map src`)
    assertLeadsHome(stdout, JSON.parse(Buffer.from(stdout.match(/;base64,(.*)\n$/)[1], 'base64')))
  }
})

test('duovue.json fills in what the command line leaves open', t => {
  const settings = { 'version': 1, 'paths': ['src'], 'vue2-whitespace': 'condense', 'custom-element': ['x-*'], 'compile': { vue: 2 } }
  const { duovue } = workspace(t, { 'duovue.json': JSON.stringify(settings), 'src/a.vue': sfc('<x-y>a   b</x-y>') })
  assert.match(duovue('compile').stdout, /_v\("a b"\)/)
  assert.match(duovue('compile --whitespace preserve').stdout, /_v\("a {3}b"\)/)
  assert.match(duovue('compile --vue 3').stdout, /_createElementBlock\("x-y"/)
})
