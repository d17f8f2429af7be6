const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { project, run } = require('../support/command')
const { MARKUP, SAMPLES, assertRefused, component, diff, diffJson, severitiesOf } = require('./samples')

const withSettings = (t, settings, files = SAMPLES) =>
  project(t, { ...files, 'duovue.json': JSON.stringify({ version: 1, ...settings }, null, 2) })

test('settings apply, and the command line wins', t => {
  const dir = withSettings(t, {
    'vue2-whitespace': 'condense',
    'paths': ['src'],
    'exclude': ['error.vue'],
    'diff': { 'fail-on': 'never', 'ignore-component': 'x-input' },
    'check': { vue: 3 },
  })
  assert.deepEqual(severitiesOf(dir), ['change'])
  assert.equal(diff(dir).status, 0)
  assert.equal(diff(dir, '--fail-on', 'change').status, 1)
  assert.deepEqual(severitiesOf(dir, '--vue2-whitespace', 'preserve', '--exclude', 'change.vue'), ['cosmetic'])
  assert.equal(severitiesOf(dir, '--ignore-config', 'src').length, 4)
  assert.equal(run(['check'], { cwd: dir }).status, 0)
})

test('a key for one side wins over the key for both', t => {
  const dir = withSettings(t, { 'vue2-delimiters': ['[[', ']]'], 'delimiters': ['${', '}'] }, { 'a.html': '<p>[[ a ]] ${ b }</p>' })
  const compiled = vue => run(['compile', '--vue', vue, 'a.html'], { cwd: dir }).stdout
  assert.match(compiled('2'), /_s\(a\)\+" \$\{ b \}"/)
  assert.match(compiled('3'), /"\[\[ a \]\] " \+ _toDisplayString\(_ctx\.b\)/)
})

test('paths count from the file, in whatever folder the command runs', t => {
  const files = { ...SAMPLES, 'src/vendor/a.vue': component(MARKUP.change), 'inner/.git/HEAD': '' }
  const dir = withSettings(t, { paths: 'src', exclude: 'src/vendor', diff: { baseline: 'known' } }, files)
  assert.equal(diff(path.join(dir, 'src'), '--update-baseline').status, 0)
  assert.deepEqual(fs.readFileSync(path.join(dir, 'known'), 'utf8').match(/^src\S+/gm), ['src/change.vue', 'src/error.vue'])
  assert.equal(diffJson(path.join(dir, 'src'), '.').length, 5)
  assert.equal(diffJson(project(t), '--config', path.join(dir, 'duovue.json')).length, 5)
  assertRefused(diff(path.join(dir, 'inner')), /name a file or a folder/)
})

test('a file as Windows saves it is read', t => {
  const dir = project(t, { ...SAMPLES, 'duovue.json': '\uFEFF{\r\n"version": 1,\r\n"paths": ["src"]\r\n}\r\n' })
  assert.equal(diffJson(dir).length, 5)
})

test('each fault has its place', t => {
  const faults = [
    ['{"version": 1,\n "exclude": ["colour"], "colour": 1}', /2:25: error: "colour" is no option/],
    ['{"version": 1, "check": {"failOn": 1},\n "diff": {"failOn": 1}}', /2:11: error: "failOn" is no option of this command/],
    ['{"version": 1, "fail-on": "error"}', /1:16: error: "fail-on" belongs to one command/],
    ['{"version": 1, "diff": {"fail-on": "all"}}', /1:25: error: "fail-on" takes cosmetic, depends/],
    ['{"version": 1, "comments": "yes"}', /1:16: error: "comments" takes true or false/],
    ['{"version": 1, "exclude": [1]}', /1:16: error: "exclude" takes a list of strings/],
    ['{"version": 1, "delimiters": "[["}', /1:16: error: "delimiters" takes a list of two/],
    ['{"version": 1, "diff": []}', /1:16: error: "diff" takes an object/],
    ['{"version": 2}', /1:2: error: .*later duovue/],
    ['[]', /1:1: error: .*"version": 1/],
    ['', /1:1: error: not valid JSON/],
    ['{"version": 1,\n}', /2:1: error: not valid JSON/],
    ['{"version": 1, "version": 1}', /duplicate/],
    [Buffer.from('\uFEFF{}', 'utf16le'), /1:1: error: this is not UTF-8/],
  ]
  for (const [text, message] of faults) assertRefused(diff(project(t, { 'duovue.json': text }), '.'), message)
})

test('the file runs no command and writes nothing without the user\'s say', t => {
  const files = { 'a.vue': '<template lang="x"><p></p></template>' }
  const dir = withSettings(t, { preprocess: ['x=touch ran; cat'] }, files)
  assertRefused(diff(dir, '.'), /"preprocess" runs commands; add --allow-commands/)
  assert.ok(!fs.existsSync(path.join(dir, 'ran')))
  assert.equal(diff(dir, '--allow-commands', '.').status, 0)
  assert.ok(fs.existsSync(path.join(dir, 'ran')))

  for (const key of ['allow-commands', 'update-baseline', 'fix']) {
    assertRefused(diff(withSettings(t, { diff: { [key]: true } }), '.'), /only be given on the command line/)
  }
  assertRefused(run(['compile', '--vue', '3', '.'], { cwd: withSettings(t, { compile: { out: 'x' } }) }), /command line/)
})
