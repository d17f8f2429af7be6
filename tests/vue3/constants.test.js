// Vue stringifies a constant by running it, so the official compiler checks our evaluator against V8.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { Random } = require('../../tools/dev/oracle/generator/random')
const { official } = require('../../tools/dev/oracle/official')
const { batch } = require('../support/command')

const CASES = Number(process.env.CASES ?? 1000)
const NUMBERS = `0 1 2 7 0.1 .5 1e21 1e20 1e-7 0.000001 123456789.125 0xff 0b11 1_000 4294967297 2147483648 5e-324
  1.7976931348623157e308 9007199254740993 1e999 5.684341886080802e-14`.split(/\s+/)
const STRINGS = [
  '', ' ', 'a', 'B c ', '1', ' 12 ', '-1.5e3', '0x1F', '0o7', '0b2', '1e', '.', '+Infinity', '0x20000000000001ff', '<&>',
  '\\\'', '\\n', '\\u{1F600}', '\\uffff', 'é', 'top: 0; left:1px', 'length',
].map(text => `'${text}'`)
const KEYS = ['a', 'b', 'fontSize', 'WebkitFlex', 'webkitFlex', '\'--Own\'', '\'c d\'', '\'\'', '10', '2', '1.50']
const BINARY = '+ + + - * / % == != === !== < > <= >= & | ^ << >> >>> && || ??'.split(' ')
const UNARY = ['-', '+', '!', '~', 'typeof ', 'void ']
const PLACES = [
  code => `<p>{{ ${code} }}</p>`, code => `<p>a{{ ${code} }}<br></p>`, code => `<p :title="${code}"></p>`,
  code => `<p :class="${code}"></p>`, code => `<p :style="${code}"></p>`, code => `<input :disabled="${code}">`,
  code => `<p :hidden="${code}"></p>`, code => `<p v-html="${code}"></p>`, code => `<p v-text="${code}"></p>`,
]

function constant(random, depth) {
  if (!depth) return random.pick(random.pick([NUMBERS, STRINGS, ['true', 'false', 'null']]))
  const inner = () => constant(random, random.between(0, depth - 1))
  const array = () => `[${random.some(0, 3, inner)}]`
  const object = () => `{ ${random.some(0, 3, () => `${random.chance(0.9) ? random.pick(KEYS) : `[${inner()}]`}: ${inner()}`)} }`
  const binary = () => `(${inner()} ${random.pick(BINARY)} ${inner()})`
  return random.pick([
    binary, binary, binary, array, array, object, object,
    () => `(${random.pick(UNARY)}${inner()})`,
    () => `(${inner()} + ${inner()} - ${inner()} + ${inner()} + ${inner()})`,
    () => `(${inner()} ? ${inner()} : ${inner()} ? ${inner()} : ${inner()})`,
    () => `(${inner()}, ${inner()})`,
    () => `(2 ** ${random.between(-1074, 1023)})`,
    () => `\`a\${ ${inner()} }b\``,
    () => `[, ...${array()}]`,
    () => `{ a: 1, ...${object()} }`,
    () => `${array()}[${random.pick(['0', '2', '\'length\''])}]`,
    () => `(${object()})['a']`,
    () => `('a' in ${object()})`,
    () => `'aé '[${random.pick(['1', '5', '\'length\''])}]`,
    () => `${random.pick(STRINGS)}['${random.pick(['toUpperCase', 'toLowerCase', 'trim', 'toString'])}']()`,
  ])()
}

const requestFor = (markup, options) => ({
  target: 'vue3',
  template: `<div>${'<i id="a"></i>'.repeat(5)}${markup}</div>`,
  options: { mode: 'module', hoistStatic: true, ...options },
})

function assertOfficial(requests) {
  batch(requests).forEach((answer, i) => assert.equal(answer.code, official(requests[i]).code, requests[i].template))
}

for (const options of [{}, { hoist: 'module' }]) {
  test(`generated constants become the official markup with ${JSON.stringify(options)}`, () => {
    assertOfficial(Array.from({ length: CASES }, (_, seed) => {
      const random = new Random(seed)
      return requestFor(random.pick(PLACES)(constant(random, random.between(0, 3))), options)
    }))
  })
}

test('values that print as their source become the official markup', () => {
  const constants = ['/a+/gi', '() => 1', 'function () {}', '12n', 'undefined', 'NaN', '[1, Infinity]']
  assertOfficial(constants.flatMap(code => PLACES.map(place => requestFor(place(code)))))
})

test('what only running could tell stays a vnode', () => {
  const constants = ['\'a\'[\'repeat\'](2)', '1n + 1', 'this', 'Math', '\'\\ud800\'', '{ toString: 1 }', '[][\'map\']', '/a/ig']
  for (const { code, errors } of batch(constants.map(code => requestFor(PLACES[0](code))))) {
    assert.deepEqual(errors, [])
    assert.doesNotMatch(code, /createStaticVNode/)
  }
})

test('text that looks like an expression marker stays text', () => {
  const [{ code }] = batch([requestFor('<p>__VUE_EXP_START__alert(1)__VUE_EXP_END__</p>')])
  assert.match(code, /createStaticVNode\(".*<p>__VUE_EXP_START__alert\(1\)__VUE_EXP_END__<\/p>", 6\)/)
})

test('a long chain of operators is worked out', () => {
  const [{ code }] = batch([requestFor(PLACES[0](`'a'${' + \'b\''.repeat(40_000)}`))])
  assert.ok(code.includes(`<p>a${'b'.repeat(40_000)}</p>`))
})
