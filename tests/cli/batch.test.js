const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const readline = require('node:readline')
const { test } = require('node:test')
const dom = require('@vue/compiler-dom')
const sfc3 = require('@vue/compiler-sfc')
const sfc2 = require('compiler-sfc-2')
const compiler2 = require('vue-template-compiler')
const { DUOVUE, batch, run } = require('../support/command')
const { jsonLines } = require('./support')

const REQUEST = '{"target":"vue2","template":"<div>{{ msg }}</div>","options":{},"production":false}'
const ANSWER = '{"render":"with(this){return _c(\'div\',[_v(_s(msg))])}","staticRenderFns":[],"errors":[],"tips":[]}'

const answers = input => jsonLines(run(['batch'], { input }).stdout)

test('each answer comes before more input is waited for', async () => {
  const child = spawn(DUOVUE, ['batch'])
  const lines = readline.createInterface({ input: child.stdout })
  for (const piece of [REQUEST + '\n' + REQUEST.slice(0, 30), REQUEST.slice(30) + '\n']) {
    child.stdin.write(piece)
    assert.deepEqual(await once(lines, 'line'), [ANSWER])
  }
  child.stdin.end()
  assert.deepEqual(await once(child, 'exit'), [0, null])
})

test('a byte order mark, CRLF, blank lines and a missing last line feed are fine', () => {
  assert.deepEqual(run(['batch'], { input: `\uFEFF${REQUEST}\r\n\r\n\n${REQUEST}` }), { status: 0, stdout: `${ANSWER}\n${ANSWER}\n`, stderr: '' })
})

test('a malformed line gets an error answer, and the stream goes on', () => {
  const request = members => `{"target":"vue3","template":"<p/>",${members}}`
  const faults = [
    ['nonsense', /not valid JSON/],
    ['{"target":"vue2","template":"<p>', /not valid JSON/],
    ['{"target":"vue2","template":"a\\', /not valid JSON/],
    ['{"target":"vue2","template":"\t"}', /not valid JSON/],
    ['{"target":"vue2","template":"\\ud800"}', /not valid JSON/],
    ['{"target":"vue2","template":"\\u12"}', /not valid JSON/],
    ['{"target":"vue2","template":"\xff"}', /UTF-8/],
    ['\xe5\xad', /not valid JSON/],
    ['['.repeat(100000), /not valid JSON/],
    [request('"template":"<b/>"'), /duplicate/],
    ['[]', /JSON object/],
    ['{"target":"vue4","template":""}', /`target`/],
    ['{"target":"vue2","template":1}', /`template`/],
    [request('"production":"yes"'), /`production`/],
    [request('"mode":"module"'), /no member `mode`/],
    [request('"options":[]'), /`options`/],
    [request('"options":{"hoistStatik":true}'), /`hoistStatik` is unknown/],
    [request('"options":{"nodeTransforms":[{}]}'), /`nodeTransforms` is not supported/],
    [request('"options":{"expressionPlugins":["jsx"]}'), /`expressionPlugins`/],
    ...['"mode":"esm"', '"hoist":1', '"whitespace":true', '"comments":1', '"isTS":0', '"scopeId":1', '"delimiters":["["]',
      '"bindingMetadata":{"a":"ref"}', '"isCustomElement":[1]'].map(option => [request(`"options":{${option}}`), /must be/]),
    ...['"transformAssetUrls":1', '"transformAssetUrls":{"bas":"/"}', '"transformAssetUrls":{"a":[1]}', '"compilerOptions":1']
      .map(option => [`{"target":"vue3-module","template":"","options":{${option}}}`, /must be/]),
    ['{"target":"vue3-module","template":"","options":{"comments":true}}', /outside `compilerOptions`/],
  ]
  const given = answers(Buffer.from(faults.map(([line]) => `${line}\n${REQUEST}\n`).join(''), 'latin1'))
  faults.forEach(([line, message], i) => {
    assert.deepEqual(Object.keys(given[2 * i]), ['errors', 'tips'], line)
    assert.match(given[2 * i].errors[0].message, message)
    assert.equal(JSON.stringify(given[2 * i + 1]), ANSWER)
  })
})

test('a damaged request is valid for us exactly when JSON.parse takes it', () => {
  const whole = '{"target":"vue2","template":"<p a=\\"b\\">c\\n\\u00e9 and a longer run of text</p>","options":{"comments":true}}'
  let state = 1
  const below = n => (state = state * 48271 % 2147483647) % n
  const lines = Array.from({ length: 2000 }, () => {
    const at = below(whole.length)
    return whole.slice(0, at) + '"\\{}[]:,u \t'[below(11)] + whole.slice(at + below(4))
  })
  const given = answers(lines.join('\n'))
  assert.equal(given.length, lines.length)
  lines.forEach((line, i) => {
    if (/not valid JSON/.test(given[i].errors[0]?.message)) return assert.throws(() => JSON.parse(line), line)
    const { template, options } = JSON.parse(line)
    if (given[i].render) assert.equal(given[i].render, compiler2.compile(template, options ?? {}).render, line)
  })
})

test('a template reads the same however its JSON is spelled', () => {
  const template = `<p>"template":"\\/\b\f\t\0é字😀${'long enough '.repeat(20000)}</p>`
  const plain = JSON.stringify(template)
  const escaped = plain.replace(/[^ -~]/g, unit => '\\u' + unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')).replace('</', '<\\/')
  const given = answers([
    `{"target":"vue2","template":${plain}}`,
    `{ "id": {"template": "x"}, "template" :\t${escaped} , "target": "vue2" }`,
    `{"id":"template","target":"vue2","\\u0074emplate":${plain}}`,
  ].join('\n'))
  assert.deepEqual(given.map(answer => answer.render), given.map(() => compiler2.compile(template).render))
})

test('errors have UTF-16 offsets, and Vue 3\'s codes', () => {
  const template = '<div>😀<p v-else/></div>'
  const [vue2, rangeless, vue3] = batch([
    { target: 'vue2', template }, { target: 'vue2', template, options: { outputSourceRange: false } }, { target: 'vue3', template },
  ]).map(answer => answer.errors[0])
  const official2 = compiler2.compile(template, { outputSourceRange: true }).errors[0]
  assert.deepEqual([vue2.code, vue2.start, vue2.end], [undefined, official2.start, official2.end])
  assert.equal(rangeless.start, undefined)
  assert.throws(() => dom.compile(template), { code: vue3.code })
  assert.deepEqual([vue3.start, vue3.end], [7, 18])
})

const TEMPLATE = '<div :a="b"><img src="./c.png"><img src="/d.png"><x-y e="./f.png"/><ion-a-b/><slot/></div>'

test('isCustomElement takes globs, and a map names its source', () => {
  const options = { mode: 'module', sourceMap: true, filename: 'A.vue' }
  const [{ code, map }] = batch([{ target: 'vue3', template: TEMPLATE, options: { ...options, isCustomElement: ['x', 'i*-*b'] } }])
  const official = dom.compile(TEMPLATE, { ...options, isCustomElement: tag => tag === 'ion-a-b' })
  assert.equal(code, official.code)
  for (const key of ['version', 'sources', 'names', 'mappings', 'sourcesContent']) assert.deepEqual(map[key], official.map[key])
})

test('vue3-module reads compileTemplate\'s options', () => {
  const ssrCssVars = ['color', 'a["b c"] + 字😀', ...'abcdefghijklmnop']
  for (const options of [
    { id: '1a', scoped: true, ssr: true, ssrCssVars },
    { id: 'data-v-1a', scoped: true, slotted: false },
    { id: 'data-v-1a', scoped: true, ssr: true, ssrCssVars: [], compilerOptions: { scopeId: 'mine', nodeTransforms: [] } },
    { filename: 'XY.vue', compilerOptions: { filename: 'Other.vue', hoistStatic: false, expressionPlugins: ['typescript'] } },
    { transformAssetUrls: false },
    { transformAssetUrls: { 'x-y': ['e'] } },
    { transformAssetUrls: { base: '/b', includeAbsolute: true, tags: { '*': ['e', 'src'] } } },
    { transformAssetUrls: { base: null, tags: {} } },
    { compilerOptions: { inline: true, bindingMetadata: { b: 'props-aliased', __propsAliases: { b: 'g' }, __isScriptSetup: false } } },
  ]) {
    const all = { id: 'a', filename: 'A.vue', ...options }
    const [{ code, preamble }] = batch([{ target: 'vue3-module', template: TEMPLATE, options: all }])
    const official = sfc3.compileTemplate({ ...all, source: TEMPLATE })
    assert.deepEqual([code, preamble], [official.code, official.preamble], JSON.stringify(options))
  }

  const options = { id: '1a', filename: 'A.vue', ssr: true, ssrCssVars }
  const names = code => code.match(/":--[^]*?\}/)[0]
  assert.equal(names(batch([{ target: 'vue3-module', template: '<p/>', options, production: true }])[0].code),
    names(sfc3.compileTemplate({ ...options, source: '<p/>', isProd: true }).code))
})

test('vue2-module reads compileTemplate\'s options', () => {
  for (const options of [
    { transformAssetUrls: { 'x-y': 'e', 'img': [] } },
    { transformAssetUrls: true, transformAssetUrlsOptions: { includeAbsolute: true } },
    { bindings: { b: 'setup-ref', XY: 'setup-const' }, isFunctional: true },
    { bindings: { b: 'setup-ref', __isScriptSetup: false }, compilerOptions: { bindings: { XY: 'setup-const' } } },
    { optimizeSSR: true, compilerOptions: { scopeId: 'data-v-1' } },
  ]) {
    const [{ code }] = batch([{ target: 'vue2-module', template: TEMPLATE, options }])
    assert.equal(code, sfc2.compileTemplate({ ...options, source: TEMPLATE, filename: 'A.vue', prettify: false }).code, JSON.stringify(options))
  }
})
