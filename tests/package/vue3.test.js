const assert = require('node:assert/strict')
const { test } = require('node:test')
const officialDom = require('@vue/compiler-dom')
const officialSfc = require('@vue/compiler-sfc')
const officialSsr = require('@vue/compiler-ssr')
const ours = require('duovue/vue3')
const oursSsr = require('duovue/vue3-ssr')
const { withDuovue } = require('duovue/vite')

const TEMPLATE = `
  <x-frame :title="title" @close="count++"><img src="./a.png"><img srcset="/b.png 2x">字 {{ count }}</x-frame>
  <x-frame><Row v-for="row in rows" :key="row.id" v-model="row.value" /></x-frame>
`
const FILE = `<script setup>
import { useRows } from './rows'
const { rows, title } = useRows()
let count = 0
</script>
<template>${TEMPLATE}</template>
<style scoped>a { color: v-bind(title) }</style>`

const output = ({ code, preamble, map }) => ({ code, preamble, map: map && { ...map } })

test('compile and its SSR twin equal the official ones', () => {
  const isCustomElement = tag => tag.startsWith('x-')
  for (const options of [undefined, { mode: 'module', hoistStatic: true, sourceMap: true, isCustomElement },
    { mode: 'module', inline: true, bindingMetadata: { count: 'setup-ref' }, expressionPlugins: ['typescript'] }]) {
    assert.deepEqual(output(ours.compile(TEMPLATE, options)), output(officialDom.compile(TEMPLATE, options)))
    assert.deepEqual(output(oursSsr.compile(TEMPLATE, options)), output(officialSsr.compile(TEMPLATE, options)))
  }
})

test('errors are thrown, or go to onError, with the official code and place', () => {
  const template = '<p>\n😀<b v-else></b><i v-model="a"/></p>'
  const errorsOf = compiler => {
    const errors = []
    compiler.compile(template, { onError: ({ code, loc }) => errors.push({ code, loc }) })
    return errors
  }
  assert.deepEqual(errorsOf(ours), errorsOf(officialDom))
  assert.throws(() => ours.compile(template), { name: 'SyntaxError', code: 30 })
  assert.throws(() => ours.compile('<a>'.repeat(600)), { code: 'element-depth-limit' })
})

test('warnings go to onWarn, and become tips', () => {
  const warnings = []
  const source = '<p><div/></p>'
  ours.compile(source, { onWarn: warning => warnings.push(warning.loc.source) })
  assert.deepEqual(warnings, ['<div/>'])
  assert.match(ours.compileTemplate({ source, filename: 'A.vue', id: 'a' }).tips[0], /\n {3}\| {5}\^{6}$/)
})

test('isCustomElement is asked once a name, and may throw', () => {
  const asked = []
  ours.compile(TEMPLATE, { isCustomElement: tag => void asked.push(tag) })
  assert.deepEqual(asked, ['x-frame', 'img', 'Row'])
  assert.throws(() => ours.compile(TEMPLATE, { isCustomElement: () => assert.fail('mine') }), /mine/)
})

test('compileTemplate maps into the .vue file as the official one does', () => {
  for (const more of [{}, { ssr: true, isProd: true }, { transformAssetUrls: { includeAbsolute: true, base: '/x' } }]) {
    const { template } = officialSfc.parse(FILE, { filename: 'A.vue' }).descriptor
    const options = { source: template.content, ast: template.ast, inMap: template.map, filename: 'A.vue', id: 'a',
      scoped: true, ssrCssVars: [], ...more }
    assert.deepEqual(output(ours.compileTemplate(options)), output(officialSfc.compileTemplate(options)))
  }
})

test('CSS variables are named for `isProd`, whatever the build', () => {
  for (const isProd of [false, true]) {
    const options = { source: '<p/>', filename: 'A.vue', id: 'a', ssr: true, ssrCssVars: ['b.c'], isProd }
    assert.equal(ours.compileTemplate(options).code, officialSfc.compileTemplate(options).code)
  }
})

test('compileTemplate places errors in the .vue file', () => {
  const file = '<script></script>\n<template><p v-else/></template>'
  const [{ loc }] = ours.compileTemplate({ source: '<p v-else/>', ast: { source: file }, filename: 'A.vue', id: 'a' }).errors
  assert.deepEqual(loc.start, { line: 2, column: 11, offset: 28 })
})

test('it serves as the compiler of compileTemplate and of an inlined compileScript', () => {
  const options = { source: TEMPLATE, filename: 'Row.vue', id: 'a' }
  const expected = officialSfc.compileTemplate(options).code
  assert.equal(officialSfc.compileTemplate({ ...options, compiler: ours }).code, expected)
  const inline = (sfc, templateOptions) => {
    const { descriptor } = officialSfc.parse(FILE, { filename: `${Math.random()}/A.vue` })
    return sfc.compileScript(descriptor, { id: 'a', inlineTemplate: true, templateOptions }).content
  }
  assert.equal(inline(officialSfc, { compiler: ours }), inline(officialSfc))
  const configured = { transformAssetUrls: { includeAbsolute: true } }
  assert.equal(inline(withDuovue({ compiler: officialSfc }).compiler, configured), inline(officialSfc, configured))
})

test('the tree is there when it is read', () => {
  const { ast } = ours.compile('<p :a="b"/>')
  assert.deepEqual([ast.type, ast.children[0].tag], [0, 'p'])
  assert.ok(ast.helpers.has(officialDom.OPEN_BLOCK) && !ast.helpers.has(officialDom.UNREF))
})

test('what cannot be honoured is an error that names it', () => {
  const refuses = (options, name) => assert.throws(() => ours.compile('<p/>', options), name)
  refuses({ nodeTransforms: [function stripIds() {}] }, /`stripIds` in `nodeTransforms`/)
  refuses({ directiveTransforms: { t() {} } }, /`directiveTransforms`/)
  refuses({ compatConfig: { MODE: 2 } }, /`compatConfig`/)
  refuses({ expressionPlugins: ['jsx'] }, /`expressionPlugins`/)
  refuses({ getNamespace: () => 0 }, /`getNamespace`/)
  const options = { source: '<p/>', filename: 'A.vue', id: 'a' }
  assert.throws(() => ours.compileTemplate({ ...options, vapor: true }), /`vapor`/)
  assert.throws(() => officialSfc.compileTemplate({ ...options, compiler: ours, transformAssetUrls: { base: '/' } }),
    /`transformAssetUrls`/)
  assert.throws(() => withDuovue({ compiler: { version: '3.4.0' } }), /Vue 3\.4\.0/)
  assert.throws(() => withDuovue({ compiler: {} }), /Vue 3\.2/)
})
