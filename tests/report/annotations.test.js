const assert = require('node:assert/strict')
const { test } = require('node:test')
const Ajv = require('ajv')
const { project, run } = require('../support/command')
const { MARKUP, SAMPLES, component, diff } = require('./samples')

const ajv = new Ajv({ schemaId: 'auto', format: 'full' })
ajv.addMetaSchema(require('ajv/lib/refs/json-schema-draft-04.json'))
const validate = ajv.compile(require('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json'))

function sarifRun({ stdout }) {
  const log = JSON.parse(stdout)
  assert.ok(validate(log), ajv.errorsText(validate.errors))
  return log.runs[0]
}

const placeOf = result => result.locations[0].physicalLocation
const BROKEN = { 'broken.vue': component('<p v-else>a</p>') }

test('diff writes valid SARIF, with its rules', t => {
  const dir = project(t, SAMPLES)
  const { results, tool, invocations } = sarifRun(diff(dir, '--format', 'sarif', '--show', 'cosmetic', './src'))
  assert.deepEqual(results.map(result => result.level), ['error', 'error', 'warning', 'note'])
  assert.deepEqual(placeOf(results[1]), {
    artifactLocation: { uri: 'src/change.vue' },
    region: { startLine: 3, startColumn: 15, endLine: 3, endColumn: 32 },
  })
  assert.ok(results.every(result => tool.driver.rules.some(rule => rule.id === result.ruleId)))
  assert.equal(invocations[0].executionSuccessful, true)
  assert.deepEqual(sarifRun(diff(dir, '--format', 'sarif', 'src/clean.vue')).results, [])
  assert.equal(sarifRun(diff(dir, '--format', 'sarif', 'src', 'missing')).invocations[0].executionSuccessful, false)
})

test('SARIF escapes paths, and the braces in messages', t => {
  const dir = project(t, { 'a b/#é:[id].vue': component('<p @click="x?.y[f([a](b), {c})]"></p>') })
  const [result] = sarifRun(diff(dir, '--format', 'sarif', 'a b')).results
  assert.equal(placeOf(result).artifactLocation.uri, 'a%20b/%23%C3%A9%3A%5Bid%5D.vue')
  assert.ok(result.message.text.includes('\\[a\\](b), {{c}}'), result.message.text)
  assert.match(placeOf(sarifRun(diff(dir, '--format', 'sarif', dir)).results[0]).artifactLocation.uri, /^file:\/\/\//)
})

test('a GitHub annotation is one line, whatever the path holds', t => {
  const dir = project(t, { ...SAMPLES, 'odd/a,b:c%\n::error::.vue': component(MARKUP.change) })
  const lines = diff(dir, '--format', 'github', 'odd', 'src').stdout.trimEnd().split('\n')
  assert.equal(lines.length, 4)
  assert.match(lines[1], /^::error file=odd\/a%2Cb%3Ac%25\\\w+%3A%3Aerror%3A%3A\.vue,line=3,/)
  assert.match(lines[2], /^::error file=src\/change\.vue,line=3,endLine=3,col=15,endColumn=32,title=[a-z-]+::.+%0AVue 2: .+%0AVue 3: .+%0AMend: /)
})

test('check writes both formats', t => {
  const check = format => run(['check', '--vue', '3', '--format', format, '.'], { cwd: project(t, BROKEN) })
  const { results: [result], tool } = sarifRun(check('sarif'))
  assert.deepEqual(tool.driver.rules.map(rule => [rule.id, rule.shortDescription.text]), [['else-without-if', 'Else without if']])
  assert.ok(result.partialFingerprints.primaryLocationLineHash)
  assert.deepEqual([result.level, placeOf(result).artifactLocation.uri, placeOf(result).region.startLine], ['error', 'broken.vue', 3])
  const { status, stdout } = check('github')
  assert.equal(status, 1)
  assert.match(stdout, /^::error file=broken\.vue,line=3,.*v-else.*\n::notice title=duovue::1 file, 1 with errors\n$/)
})

test('a finding in preprocessed HTML is put on the real file', t => {
  const dir = project(t, { 'a.vue': `<template lang="same">${MARKUP.change}</template>` })
  assert.match(diff(dir, '--format', 'github', '--preprocess', 'same=cat', '.').stdout, /^::error file=a\.vue,title=/)
})

test('SARIF keeps the gravest 5,000 results, and says what it left out', t => {
  const dir = project(t, { 'a.vue': component(`${MARKUP.change}\n`.repeat(5003)), 'z.vue': component(MARKUP.error) })
  const output = diff(dir, '--format', 'sarif', '.')
  const { results, invocations: [{ toolExecutionNotifications: [note] }] } = JSON.parse(output.stdout).runs[0]
  assert.deepEqual([results.length, placeOf(results[0]).artifactLocation.uri], [5000, 'z.vue'])
  assert.match(note.message.text, /5000 of 5004 results.*left out: 4 errors$/)
  assert.equal(output.stderr, `duovue: ${note.message.text}\n`)
})

test('a fingerprint outlives moved lines, and tells copies apart', t => {
  const fingerprints = markup => sarifRun(diff(project(t, { 'a.vue': component(markup) }), '--format', 'sarif', '.'))
    .results.map(result => result.partialFingerprints.primaryLocationLineHash)
  const [first] = fingerprints(MARKUP.change)
  assert.deepEqual(fingerprints(`<hr>\n\n   ${MARKUP.change}${MARKUP.change}`), [first, first.replace(/:1$/, ':2')])
  assert.notEqual(fingerprints(MARKUP.change.replace('"open"', '"other"'))[0], first)
})

test('GitHub gets the gravest first, one use of each cause before the rest, and then the totals', t => {
  const dir = project(t, {
    'a.vue': component(`${MARKUP.depends}${MARKUP.change.repeat(12)}`),
    'b.vue': component('<x-card><b slot="top">a</b></x-card>'),
    'c.vue': component(MARKUP.error),
  })
  const lines = diff(dir, '--format', 'github', '--show', 'depends', '.').stdout.trimEnd().split('\n')
  assert.deepEqual(lines.slice(0, 4).map(line => line.match(/title=([\w-]+)/)[1]),
    ['template-key', 'sync-modifier', 'slot-attribute', 'sync-modifier'])
  assert.match(lines.at(-2), /^::warning /)
  assert.match(lines.at(-1), /^::notice title=duovue::3 files compared: 1 error, 13 change, \d+ depends\.$/)
})
