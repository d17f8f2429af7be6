// In files, errors are placed exactly, and code that would not load is an error even where the official
// compiler does not look.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { batch, run } = require('../support/command')

function errorsOf(template, ...flags) {
  const { stderr, status } = run(['compile', '--vue', '2', ...flags, '-'], { input: template })
  const errors = [...stderr.matchAll(/:(\d+:\d+): error: .* \[([\w-]+)\]$/gm)].map(([, place, name]) => `${place} ${name}`)
  assert.equal(status, errors.length ? 1 : 0, stderr)
  return errors
}

test('an error about an attribute starts at its name, whatever the line ends', () => {
  for (const newline of ['\n', '\r\n'])
    assert.deepEqual(errorsOf(`<p${newline}    :a="b c"></p>`), ['2:5 invalid-expression'])
})

test('errors that officially have no place have one', () => {
  assert.deepEqual(errorsOf('<p :a=""></p>'), ['1:4 empty-v-bind'])
  assert.deepEqual(errorsOf('<input :type="t" v-model="a b">'), ['1:18 invalid-expression'])
  assert.deepEqual(errorsOf('<input type="file" v-model.lazy="a">'), ['1:20 v-model-on-file-input'])
})

const UNLOADABLE = [
  ['<div><p v-if="a"/><p v-else :b="c d"/></div>', '1:29 invalid-expression'],
  ['<x-a><template #b>{{ c d }}</template></x-a>', '1:19 invalid-expression'],
  ['<x-a><p slot-scope="{ b"/></x-a>', '1:9 invalid-slot-parameters'],
  ['<x-a><p slot-scope="b.c"/></x-a>', '1:9 invalid-slot-parameters'],
  ['<p :a="b;"></p>', '1:4 invalid-expression'],
  ['<p @a="b() // c"></p>', '1:4 invalid-expression'],
]

for (const [template, error] of UNLOADABLE) {
  test(`${template} is an error`, () => {
    assert.deepEqual(errorsOf(template), [error])
    assert.deepEqual(errorsOf(template, '--emit', 'module'), [error])
    const [{ errors, render }] = batch([{ target: 'vue2', template }])
    assert.deepEqual(errors, [], 'the batch protocol answers as the official compiler does')
    assert.throws(() => new Function(render), SyntaxError)
  })
}

test('what loads is no error, though the official check would refuse it if it looked', () => {
  assert.deepEqual(errorsOf('<x-a><template v-slot:b="{ c = 1 }"><p @d="if (c) e()" :f="c | default"/></template></x-a>'), [])
  assert.deepEqual(errorsOf('<x-a v-slot><template v-show="not emitted">b</template></x-a>'), [])
})

test('the module form leaves the names of its own variables alone in text', () => {
  const [{ code }] = batch([{ target: 'vue2-module', template: '<p>a __render__ b</p>' }])
  assert.match(code, /"a __render__ b"/)
})
