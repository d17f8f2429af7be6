// What the fixtures cannot hold: very large input, and templates that the official compiler fails on.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { batch } = require('../support/command')

const BUNDLER = { mode: 'module', hoistStatic: true, cacheHandlers: true }
const compile = (template, options) => batch([{ target: 'vue3', template, options: { ...BUNDLER, ...options } }])[0]
const each = (count, piece) => Array.from({ length: count }, (_, i) => piece(i)).join('')
const places = ({ errors }) => errors.map(({ code, start }) => [code, start])

test('a long chain of branches numbers its keys to the end', () => {
  const { code } = compile(`<p v-if="a"/>${'<p v-else-if="a"/>'.repeat(1000)}<p v-else/>`)
  assert.match(code, /: \(_openBlock\(\), _createElementBlock\("p", _hoisted_1002\)\)\n}$/)
  assert.match(code, /const _hoisted_1002 = { key: 1001 }/)
})

test('the deepest elements can each have every wrapper', () => {
  const { code, errors } = compile(`${'<Own v-if="a" v-for="b in c" v-slot="d">'.repeat(500)}{{ b }}${'</Own>'.repeat(500)}`)
  assert.deepEqual(errors, [])
  assert.equal(code.match(/_renderList\(/g).length, 500)
  assert.equal(code.match(/\/\* DYNAMIC \*\//g).length, 500)
})

test('cache slots have no gaps where runs of siblings became markup', () => {
  const { code } = compile(`<div>${each(500, () => `${'<i id="a"></i>'.repeat(5)}{{ b }}`)}</div>`)
  const slots = [...code.matchAll(/_cache\[(\d+)] = _createStaticVNode/g)].map(match => Number(match[1]))
  assert.deepEqual(slots, Array.from({ length: 500 }, (_, i) => i))
})

test('assignments whose code doubles with each are refused', () => {
  const chain = count => compile(`<p @click="${'a = '.repeat(count)}1"/>`, { inline: true, bindingMetadata: { a: 'setup-let' } })
  assert.equal(chain(5).code.match(/_isRef/g).length, 31)
  assert.match(chain(40).errors[0].message, /limit/)
})

test('a key that every branch repeats is reported a bounded number of times for each', () => {
  const { errors } = compile(`<p v-if="a" key="k"/>${'<p v-else-if="a" key="k"/>'.repeat(100)}`)
  assert.equal(new Set(errors.map(error => error.start)).size, 100)
  assert.ok(errors.length <= 800)
})

test('a slot that no component takes is a located error', () => {
  assert.deepEqual(places(compile('<div><template #a>b</template></div>')), [[40, 15]])
  assert.deepEqual(places(compile('<KeepAlive><template #a>b</template></KeepAlive>')), [[40, 11]])
})

test('a shorthand binding that names no variable is a located error', () => {
  assert.deepEqual(places(compile('<p :1a/>')), [[34, 3]])
})

test('a v-once element in a template branch gets the key', () => {
  assert.match(compile('<template v-if="a"><p v-once/></template>').code, /_cache\[0] = _createElementVNode\("p", { key: 0 }\)/)
})

test('a v-if after v-else nests on a template as on an element', () => {
  const { code } = compile('<p v-if="a"/><template v-else v-if="b"><i/></template>')
  assert.match(code, /: \(_openBlock\(\), _createElementBlock\(_Fragment, { key: 1 }, \[\s+\(_ctx\.b\)/)
})

test('names from Object.prototype are ordinary directives', () => {
  assert.match(compile('<p v-constructor/>').code, /_resolveDirective\("constructor"\)/)
})
