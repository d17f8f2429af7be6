// Length alone passes no limit. `make growth` measures the same shapes.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { BROKEN, FILES, LONG, PAIRED, expand } = require('./shapes')
const { compileAll, diffAll, namesLimit } = require('./support')

// More than either limit on depth.
const COUNT = 520

test('long templates compile in every target, to their last piece', () => {
  compileAll(LONG.map(shape => expand(shape, COUNT))).forEach((answers, i) => {
    for (const [target, { errors }] of Object.entries(answers)) assert.deepEqual(errors, [], `${target}: ${LONG[i]}`)
    const code = Object.values(answers).map(answer => answer.code ?? answer.render + answer.staticRenderFns).join()
    if (LONG[i].includes('§')) assert.ok(code.includes(COUNT - 1), LONG[i])
  })
})

test('long templates and files are compared', t => {
  for (const [shapes, extension] of [[[...LONG, ...PAIRED], '.html'], [FILES, '.vue']]) {
    diffAll(t, shapes.map(shape => expand(shape, COUNT)), extension)
      .forEach((findings, i) => assert.deepEqual(findings.filter(namesLimit), [], shapes[i]))
  }
})

test('broken templates get an error or code, never nothing', () => {
  compileAll(BROKEN.map(shape => expand(shape, COUNT))).forEach((answers, i) => {
    for (const { errors, code, render } of Object.values(answers)) assert.ok(errors.length || code || render, BROKEN[i])
  })
})

test('chains of operators, members and calls use no stack', t => {
  const chains = ['«a + »z', '«a ? b : »z', '«a = »z', '«a ** »z', '«!»z', 'z«.a»', 'z«(a)»', 'z«?.[a]»', '«1 + »1 + z']
  const templates = chains.map(chain => `<p :a="${expand(chain, 20000)}"/>`)
  compileAll(templates).forEach((answers, i) => {
    for (const { errors } of Object.values(answers)) assert.deepEqual(errors, [], chains[i])
    assert.ok(answers['vue2-module'].code.includes('_vm.z') && answers['vue3-module'].code.includes('_ctx.z'), chains[i])
  })
  assert.deepEqual(diffAll(t, templates).flat().filter(namesLimit), [])
})

test('a chain of branches uses no stack, and is compared to its end', t => {
  const template = expand('<div><p v-if="a"/>«<p v-else-if="a§"/>»\n<p v-else>{{ b | c }}</p></div>', 20000)
  assert.deepEqual(diffAll(t, [template])[0].filter(({ line }) => line === 2).map(({ rule }) => rule), ['filter'])
  assert.ok(compileAll([template], ['vue3-ssr'])[0]['vue3-ssr'].code.includes('else if (_ctx.a19999)'))
})

test('each of many errors on one line has its own column', t => {
  const template = expand('<div>«<p :a="😀 b"/>»</div>', 5000)
  const columns = places => places.map(({ column }) => column)
  const { vue3 } = compileAll([template], ['vue3'])[0]
  assert.deepEqual(columns(vue3.errors), Array.from({ length: 5000 }, (_, i) => 13 + 14 * i))
  assert.ok(new Set(columns(diffAll(t, [template])[0])).size >= 5000)
})
