// The limits of docs/limits.md: up to each, a result; past it, a located error that says "limit".
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { DEEP, expand } = require('./shapes')
const { TARGETS, compileAll, diffAll, namesLimit } = require('./support')

function assertRefused({ errors, code, render }, name, label) {
  const error = errors.at(-1)
  assert.deepEqual([error?.name, code ?? render], [name, undefined], label)
  assert.match(error.message, /\blimit\b/, label)
  assert.ok(error.line >= 1 && error.column >= 1, label)
  return error
}

function checkBoundary(t, within, past, name, line) {
  const [accepted, refused] = compileAll([within, past])
  for (const target of TARGETS) {
    assert.deepEqual(accepted[target].errors, [], target)
    assert.equal(assertRefused(refused[target], name, target).line, line, target)
  }
  assert.deepEqual(diffAll(t, [within, past]).map(findings => findings.filter(namesLimit).map(each => each.line)),
    [[], [line]])
}

test('512 elements may be nested', t => {
  const nest = count => expand('«<div :a="b">\n»c«</div>»', count)
  checkBoundary(t, nest(512), nest(513), 'element-depth-limit', 513)
})

test('an expression may have 256 levels', t => {
  const nest = count => expand('<div>\n<p :a="«[»b«]»"/></div>', count)
  checkBoundary(t, nest(256), nest(270), 'expression-depth-limit', 2)
})

test('a template may have 64 MiB', t => {
  const ofSize = bytes => '<p>a</p>'.padEnd(bytes)
  const [within, past] = diffAll(t, [ofSize(64 << 20), ofSize((64 << 20) + 1)])
  assert.deepEqual([within, past.map(namesLimit)], [[], [true]])
})

test('every kind of nesting is refused when it is too deep', t => {
  const templates = DEEP.map(shape => expand(shape, 2000))
  compileAll(templates).forEach((answers, i) => {
    for (const target of TARGETS) {
      const name = answers[target].errors.at(-1)?.name
      // Vue 2 takes no TypeScript.
      if (target.startsWith('vue2') && name === 'invalid-expression') continue
      assert.match(name ?? 'none', /-depth-limit$/, `${target}: ${DEEP[i]}`)
      assertRefused(answers[target], name, DEEP[i])
    }
  })
  diffAll(t, templates).forEach((findings, i) => assert.ok(findings.some(namesLimit), DEEP[i]))
})

test('the deepest elements around the deepest expression fit the stack', t => {
  const wrappers = ['«<b v-if="a" v-for="a in b">»_«</b>»', '«<x-a v-slot="{ a }">»_«</x-a>»', '«<slot>»_«</slot>»']
  const expressions = ['«[»z«]»', '«f(»z«)»', '«`${»z«}`»']
  const templates = wrappers.map((wrapper, i) =>
    `<div>${expand(wrapper, 510).replace('_', () => `<p :a="${expand(expressions[i], 250)}"/>`)}</div>`)
  compileAll(templates).forEach((answers, i) => {
    for (const target of TARGETS) {
      // On the server, each level repeats what is inside it.
      if (target === 'vue3-ssr' && wrappers[i].includes('x-a')) assertRefused(answers[target], 'output-limit')
      else assert.deepEqual(answers[target].errors, [], `${target}: ${wrappers[i]}`)
    }
  })
  assert.deepEqual(diffAll(t, templates).flat().filter(namesLimit), [])
})

test('code that would pass 256 MiB is refused', () => {
  // Vue 3 indents each branch one step further.
  const [{ vue3 }] = compileAll([expand('<div><p v-if="a"/>«<p v-else-if="a"/>»</div>', 12000)], ['vue3'])
  assertRefused(vue3, 'output-limit')
})
