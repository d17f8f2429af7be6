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
  assert.deepEqual(results.map(result => result.level), ['error', 'note', 'warning', 'error'])
  assert.deepEqual(placeOf(results[0]), {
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
  assert.equal(lines.length, 3)
  assert.match(lines[0], /^::error file=odd\/a%2Cb%3Ac%25\\\w+%3A%3Aerror%3A%3A\.vue,line=3,/)
  assert.match(lines[1], /^::error file=src\/change\.vue,line=3,endLine=3,col=15,endColumn=32,title=[a-z-]+::.+%0AVue 2: .+%0AVue 3: .+%0AMend: /)
})

test('check writes both formats', t => {
  const check = format => run(['check', '--vue', '3', '--format', format, '.'], { cwd: project(t, BROKEN) })
  const [result] = sarifRun(check('sarif')).results
  assert.deepEqual([result.level, placeOf(result).artifactLocation.uri, placeOf(result).region.startLine], ['error', 'broken.vue', 3])
  const { status, stdout } = check('github')
  assert.equal(status, 1)
  assert.match(stdout, /^::error file=broken\.vue,line=3,.*v-else.*\n$/)
})

test('a finding in preprocessed HTML is put on the real file', t => {
  const dir = project(t, { 'a.vue': `<template lang="same">${MARKUP.change}</template>` })
  assert.match(diff(dir, '--format', 'github', '--preprocess', 'same=cat', '.').stdout, /^::error file=a\.vue,title=/)
})
