// The tools that judge duovue must themselves notice a wrong answer.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { findDifference } = require('../../tools/dev/oracle/expectation')
const { formatFixtures, parseFixtures } = require('../../tools/dev/oracle/fixture-file')
const { generateRequest } = require('../../tools/dev/oracle/generator/requests')
const { official } = require('../../tools/dev/oracle/official')
const { shrink } = require('../../tools/dev/oracle/shrink')
const { ROOT, project } = require('../support/command')

test('a fixture file carries any text, also when it is saved with a BOM and CRLF', () => {
  const templates = ['', '\n', 'a \r\n\0\tb\r', 'case x\n| y\n" "z"\n# w', '\ufeff\u2028\u00a0😀']
  const cases = templates.map((template, i) =>
    ({ name: `case-${i}`, comments: ['# why'], template, runs: [{ target: 'vue3', options: { isTS: true }, production: true }] }))
  const text = formatFixtures(cases, official)
  assert.doesNotMatch(text, /[ \t\r]$|[\0\u2028\ufeff]/m)
  assert.deepEqual(parseFixtures(text), cases)
  assert.deepEqual(parseFixtures('\ufeff' + text.replaceAll('\n', '\r\n')), cases)
})

test('the recorder fills in expectations, and its check notices an edited one', t => {
  const dir = project(t, { 'a.fixture': 'duovue fixtures 1\ncase a\ntemplate\n| <p/>\ntarget vue2\n' })
  const file = path.join(dir, 'a.fixture')
  const record = (...args) => spawnSync(process.execPath, [path.join(ROOT, 'tools/dev/oracle/record.js'), ...args, dir]).status
  assert.deepEqual([record(), record('--check')], [0, 0])
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(`_c('p')`, `_c('b')`))
  assert.equal(record('--check'), 1)
})

test('both builds of Vue 3 answer in one process', () => {
  const code = production => official({ target: 'vue3', template: '<p v-if="a"/>', production }).code
  assert.match(code(false), /"v-if"/)
  assert.doesNotMatch(code(true), /"v-if"/)
  assert.match(code(false), /"v-if"/)
})

test('code and the places of errors count, and wording does not', () => {
  const request = { target: 'vue2', template: '<p><b></p>' }
  const expected = official(request)
  const fieldOf = change => findDifference(request, expected, { ...expected, ...change })?.field
  assert.equal(fieldOf({ errors: [{ message: 'other words', start: 3 }] }), undefined)
  assert.equal(fieldOf({ errors: [{ start: 4 }] }), 'errors')
  assert.equal(fieldOf({ render: expected.render + ' ' }), 'render')
  assert.equal(fieldOf({ threw: true }), 'crash')
})

test('a seed always gives the same request', () => {
  assert.deepEqual(generateRequest('vue3', 7), generateRequest('vue3', 7))
  assert.notDeepEqual(generateRequest('vue3', 7), generateRequest('vue3', 8))
})

test('shrinking leaves only what the failure needs', () => {
  const template = '<div id="a"><p>text <b class="c" v-once title="t">{{ a }}</b></p><br></div>'
  const fails = request => request.options.comments && /<b[^>]* v-once[^>]*>/.test(request.template)
  const request = { target: 'vue2', template, options: { comments: true, optimize: false }, production: true }
  assert.deepEqual(shrink(request, candidates => candidates.find(fails)),
    { target: 'vue2', template: '<b v-once>', options: { comments: true }, production: false })
})
