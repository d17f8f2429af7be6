// A deliberate divergence excuses only itself: with a fault planted in it, the same answer must not pass.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { explain } = require('../../tools/dev/oracle/divergences')
const { findDifference } = require('../../tools/dev/oracle/expectation')
const { generateRequest } = require('../../tools/dev/oracle/generator/requests')
const { official } = require('../../tools/dev/oracle/official')
const { ask } = require('../../tools/dev/oracle/subject')
const { DUOVUE } = require('../support/command')

const FAULTS = [
  () => 'GARBAGE',
  code => code.replace('return ', 'return !'),
  code => code.replace(/(?<=return [^]*)"\w+"/, '"wrong"'),
  code => code.replace(/\n.*(?=\n.*$)/, ''),
]

function reasonFor(request, actual) {
  const expected = official(request)
  const difference = findDifference(request, expected, actual)
  return difference && (explain({ request, expected, actual, field: difference.field }) ?? 'unexplained')
}

/** Plants each fault in each answer with code that the reason excuses, and returns how many those were. */
function countExcused(requests, reason) {
  const excused = ask(DUOVUE, requests).map((actual, i) => [requests[i], actual])
    .filter(([request, actual]) => !actual.errors.length && reason.test(reasonFor(request, actual)))
  for (const [request, actual] of excused) {
    for (const code of FAULTS.map(plant => plant(actual.code)).filter(code => code !== actual.code)) {
      assert.equal(reasonFor(request, { ...actual, code }), 'unexplained', `${request.template}\n${code}`)
    }
  }
  return excused.length
}

test('where 3.4 and 3.5 differ, hoisted code is still judged', () => {
  const requests = Array.from({ length: 250 }, (_, i) => generateRequest('vue3-hoist', i + 1))
  const count = countExcused(requests, /^Vue 3\.4/)
  assert.ok(count >= 15 && count <= 40, `${count} of 250 are excused`)
})

test('a static run that stays vnodes is still judged', () => {
  const run = title => `<section><p :title="${title}"/>${'<i id="a"/>'.repeat(5)}</section><b>{{ a }}</b>`
  const templates = [run('2n*2n'), `<div>${run('!/a/')}${run('1+1')}</div>`, `<div>${run('1')}${run('2[\'th\']')}</div>`]
  const requests = templates.flatMap(template => [
    { target: 'vue3', template, options: { mode: 'module', hoistStatic: true } },
    { target: 'vue3', template, options: { mode: 'module', hoistStatic: true, hoist: 'module' } },
    { target: 'vue3-module', template, options: { id: 'a', filename: 'a.vue' } },
  ])
  assert.equal(countExcused(requests, /^a static run/), requests.length)
})
