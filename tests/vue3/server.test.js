const assert = require('node:assert/strict')
const { test } = require('node:test')
const { batch } = require('../support/command')

const compile = template => batch([{ target: 'vue3-ssr', template, options: { mode: 'module' } }])[0]
const nest = (depth, tag, inner) => `<${tag}>`.repeat(depth) + inner + `</${tag}>`.repeat(depth)

test('components nested so deep that their code would explode are refused', () => {
  for (const template of [nest(500, 'Own', 'a'), nest(100, 'Own', '<p/>'.repeat(20_000))]) {
    const { code, errors } = compile(template)
    assert.ok(!code)
    assert.match(errors[0].message, /limit/)
  }
})

test('an element with endless v-models is refused', () => {
  const models = count => Array.from({ length: count }, (_, i) => `v-model.a${i}="b"`).join(' ')
  assert.deepEqual(compile(`<select ${models(8)}><option/></select>`).errors, [])
  assert.match(compile(`<select ${models(9)}><option/></select>`).errors[0].message, /limit/)
})

test('deep elements and long chains of branches compile', () => {
  assert.ok(compile(nest(500, 'b', 'a')).code.includes(nest(499, 'b', 'a')))
  const { code } = compile('<p v-if="a"/>' + '<p v-else-if="b"/>'.repeat(20_000))
  assert.equal(code.split('_ssrRenderAttrs(_attrs)').length - 1, 20_001)
})
