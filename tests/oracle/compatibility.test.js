// Each divergence in docs/compatibility.md still is one, and goes the way that the page says.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { findDifference } = require('../../tools/dev/oracle/expectation')
const { official } = require('../../tools/dev/oracle/official')
const { batch } = require('../support/command')

const vue2 = { target: 'vue2' }
const vue2Ssr = { target: 'vue2-ssr' }
const vue2Module = { target: 'vue2-module', options: { filename: 'A.vue' } }
const vue3 = { target: 'vue3', options: { mode: 'module', hoistStatic: true } }
const vue3Ssr = { target: 'vue3-ssr', options: { mode: 'module' } }
const vue3Module = { target: 'vue3-module', options: { id: 'a', filename: 'A.vue' } }

const withOptions = (run, options) => ({ ...run, options: { ...run.options, ...options } })
const staticRun = element => `<div>${element.repeat(5)}</div>`

/** Checks that the code holds `wanted`, or that it names the first error. Returns the official answer. */
function answer(request, wanted) {
  const [actual] = batch([request])
  const given = actual.errors[0]?.name ?? actual.render ?? actual.code
  assert.ok(given.includes(wanted), given)
  return { actual, expected: official(request) }
}

const CRASHES = [
  [vue2, '<a @constructor="go"/>', 'on:{"constructor":go}'],
  [vue2, '<p hasOwnProperty="a"/>', 'attrs:{"hasOwnProperty":"a"}'],
  [vue2, '<p v-valueOf/>', 'name:"valueOf"'],
  [vue2Ssr, String.raw`<div><p :title="'it\'s'"/></div>`, String.raw`_ssrAttr("title",'it\'s')`],
  [vue2Ssr, `<div><p :title="'a&quot;b'"/></div>`, `_ssrAttr("title",'a"b')`],
  [vue2Module, '<div><p v-if="a"/><p v-else :b="c d"/></div>', 'invalid-expression'],
  ...['constructor', 'toString', 'valueOf'].map(name => [vue3, `<p v-${name}/>`, `_resolveDirective("${name}")`]),
  [vue3, '<x-a v-bind.sync="a"/>', '_guardReactiveProps(_ctx.a)'],
  [vue3, '<x-a v-slot="a"><template #b>c</template></x-a>', 'mixed-slots'],
  [vue3, '<div><template v-if="a"><p v-once/></template></div>', '_setBlockTracking(-1, true)'],
  [vue3, staticRun('<p :title="1n+1"/>'), '{ title: 1n+1 }'],
  [vue3, '<p v-if="a"/><template v-else v-if="b"><p/></template>', '(_ctx.b)'],
  [vue3Ssr, '<div><input v-model></div>', 'model-without-value'],
  [vue3Module, '<img srcset="data:x">', 'srcset: "data:x"'],
]

for (const [run, template, wanted] of CRASHES) {
  test(`${run.target} does not throw on ${template}`, () => {
    assert.ok(answer({ ...run, template }, wanted).expected.threw)
  })
}

const PASSING_TYPESCRIPT = [
  'type A = 1; type A = 2', 'class A { static public a }', 'class A { public private a }', 'class A { private #a }',
  'class A { readonly a() {} }', 'class A { override a() {} }', 'class A { a?!: T }', 'class A { abstract a(): void }',
  'abstract class A { abstract a() {} }', 'declare function f() {}', 'declare const a = b + 1',
  'class A { a(private b) {} }', 'function f({ a }?) {}', 'class A { constructor<T>() {} }', 'function f<in T>() {}',
  'let a: [a?: 1, b: 2]', 'let a: { get a(b): 1 }',
]

const DIFFERENCES = [
  [{ ...vue2, production: true }, '<p :a="b c"/>', 'invalid-expression'],
  [{ ...vue2Module, production: true }, '<p @a="if (b) c()"/>', 'invalid-expression'],
  [vue2, '<p :a="class { a = 010 }"/>', 'invalid-expression'],
  [vue2, '<p :a="class { static a = await }"/>', 'with(this)'],
  [vue3, '<p><texta', 'unclosed-tag'],
  ...['2n*2n', 'this', '!/a/', '2[\'th\']'].map(code => [vue3, staticRun(`<p :title="${code}"/>`), `{ title: ${code} }`]),
  [vue3Ssr, '<template v-slot><input v-model></template>', 'model-without-value'],
  [vue3, staticRun(String.raw`<p :title="'\ud800'"/>`), String.raw`{ title: '\ud800' }`],
  [vue2Ssr, String.raw`<div><p :title="'\ud800'"/></div>`, '_ssrAttr("title"'],
  [vue2, '<p @a.constructor="b"/>', 'return null;return b.apply'],
  [vue2, '<p v-a.__proto__="b"/>', 'modifiers:{"__proto__":true}'],
  [vue2, '<p constructor="a"/>', 'attrs:{"constructor":"a"}'],
  [vue2Module, '<p>a __render__ b</p>', '"a __render__ b"'],
  [
    withOptions(vue2Module, { transformAssetUrls: { '*': ['src'] }, transformAssetUrlsOptions: { base: '/b', includeAbsolute: true } }),
    '<img src="./a.png">', '"src":"/b/a.png"',
  ],
  [vue3, staticRun('<p id="a">__VUE_EXP_START__a__VUE_EXP_END__</p>'), '__VUE_EXP_START__a__VUE_EXP_END__'],
  [withOptions(vue3, { isCustomElement: ['*'] }), '<a"b></a"b>', String.raw`"a\"b"`],
  [vue3Module, `<img src="./it's.png">`, String.raw`'./it\'s.png'`],
  [withOptions(vue3, { delimiters: ['【', '】'] }), '<p>【a】</p>', '_toDisplayString(_ctx.a)'],
  [vue2, '<p @a.12345678901234567890="b"/>', '!==12345678901234567890'],
  [withOptions(vue3, { sourceMap: true }), '</1><p/>', 'function render'],
  [vue2, '<i>'.repeat(513) + '</i>'.repeat(513), 'element-depth-limit'],
  [vue2, String.raw`<p :a="/\p{Nope}/u"/>`, 'with(this)'],
  [vue2, '<p :a="/[a&&&b]/v"/>', 'with(this)'],
  ...PASSING_TYPESCRIPT.map(code => [withOptions(vue3, { isTS: true }), `<p @a="() => { ${code} }"/>`, 'function render']),
]

for (const [run, template, wanted] of DIFFERENCES) {
  test(`${run.target} differs on ${template.slice(0, 60)}`, () => {
    const request = { ...run, template }
    const { expected, actual } = answer(request, wanted)
    assert.ok(findDifference(request, expected, actual))
  })
}
