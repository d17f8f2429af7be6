const assert = require('node:assert/strict')
const { test } = require('node:test')
const { project, run } = require('../support/command')
const { MARKUP, SAMPLES, assertRefused, component, diff, diffJson, findingsOf, severitiesOf } = require('./samples')

const CONTROLS = /(?!\n)\p{Cc}/u

test('JSON lists every file in order, and every severity', t => {
  const files = diffJson(project(t, SAMPLES), 'src')
  assert.deepEqual(files.map(file => [file.path, ...file.findings.map(finding => finding.severity)]), [
    ['src/change.vue', 'change'],
    ['src/clean.vue'],
    ['src/cosmetic.vue', 'cosmetic'],
    ['src/depends.vue', 'depends'],
    ['src/error.vue', 'error'],
  ])
  const [{ line, column, endLine, endColumn, vue2, vue3, help, component }] = files[0].findings
  assert.deepEqual([line, column, endLine, endColumn, component], [3, 15, 3, 32, 'x-dialog'])
  assert.ok(vue2 && vue3 && help)
})

test('the text report gives grave findings in full, and sums up the rest', t => {
  const dir = project(t, SAMPLES)
  const [change] = findingsOf(dir, 'src/change.vue')
  const { stdout } = diff(dir, 'src')
  assert.match(stdout, /^src\/change\.vue:3:15: change: .*\n.*:open\.sync="open".*\n.*\^/m)
  assert.ok(stdout.includes(`  Vue 2  ${change.vue2}\n  Vue 3  ${change.vue3}\n  Mend   ${change.help}\n`))
  assert.match(stdout, /^src\/error\.vue:3:\d+: error: /m)
  assert.doesNotMatch(stdout, /depends\.vue|cosmetic\.vue/)
  assert.match(stdout, /^depends: 1 in 1 file.*\n +1 {2}\S.+ \[[a-z-]+\]\n +on <x-input> 1$/m)
  assert.match(stdout, /\n5 files compared: 1 error, 1 change, 1 depends, 1 cosmetic\.\n$/)

  const fuller = diff(dir, '--show', 'depends', 'src').stdout
  assert.match(fuller, /^src\/depends\.vue:3:\d+: depends: /m)
  assert.doesNotMatch(fuller, /cosmetic\.vue/)
  assert.equal(diff(dir, 'src/clean.vue').stdout, '1 file compared: no differences.\n')
})

test('--fail-on sets the exit status, and what fails is listed', t => {
  const dir = project(t, SAMPLES)
  const statuses = (...args) => Object.keys(MARKUP).map(name => diff(dir, ...args, `src/${name}.vue`).status).join('')
  assert.equal(statuses(), '00011')
  assert.equal(statuses('--fail-on', 'cosmetic'), '01111')
  assert.equal(statuses('--fail-on', 'error'), '00001')
  assert.equal(statuses('--fail-on', 'never'), '00000')
  assert.match(diff(dir, '--fail-on', 'depends', 'src').stdout, /^src\/depends\.vue:/m)
})

test('rules and components can be switched off', t => {
  const dir = project(t, SAMPLES)
  const [{ rule }] = findingsOf(dir, 'src/change.vue')
  assert.deepEqual(severitiesOf(dir, '--disable-rule', rule, 'src'), ['cosmetic', 'depends', 'error'])
  assert.deepEqual(severitiesOf(dir, '--only-rule', rule, 'src'), ['change'])
  assert.deepEqual(severitiesOf(dir, '--ignore-component', 'x-in*', 'src'), ['change', 'cosmetic', 'error'])
  assertRefused(diff(dir, '--disable-rule', 'no-such', 'src'), /no rule 'no-such'/)
})

test('a suppressed finding is counted, and does not fail', t => {
  const dir = project(t, { 'a.vue': component(`<!-- duovue-disable-next-line -->\n${MARKUP.change}`) })
  const { status, stdout } = diff(dir, 'a.vue')
  assert.equal(status, 0)
  assert.match(stdout, /^Suppressed by comments: 1$/m)
  assert.deepEqual(findingsOf(dir, 'a.vue'), [])
})

test('each side takes its own options', t => {
  const dir = project(t, { ...SAMPLES, 'a.vue': component('<p>[[ a ]]</p>') })
  assert.deepEqual(severitiesOf(dir, '--vue2-whitespace', 'condense', 'src/cosmetic.vue'), [])
  assert.deepEqual(severitiesOf(dir, '--delimiters', '[[ ]]', 'a.vue'), [])
  assert.deepEqual(severitiesOf(dir, '--vue3-delimiters', '[[ ]]', 'a.vue'), ['change'])
})

test('a child that a script registers settles a finding', t => {
  const dir = project(t, {
    'src/Form.vue': component(MARKUP.depends),
    'src/parts/Field.vue': component('<input :value="value">', 'export default { props: [\'value\'] }'),
    'src/main.js': 'import Vue from \'vue\'\nimport Field from \'./parts/Field.vue\'\nVue.component(\'x-input\', Field)\n',
  })
  const verdict = (...args) => diffJson(dir, ...args)[0].findings.map(found => [found.severity, found.decidedBy])
  assert.deepEqual(verdict('src'), [['change', 'src/parts/Field.vue']])
  assert.deepEqual(verdict('src/Form.vue'), [['depends', undefined]])
  assert.deepEqual(verdict('--project', `${dir}/src`, './src/Form.vue'), [['change', 'src/parts/Field.vue']])
  assert.match(diff(dir, 'src').stdout, /^ {2}Child {2}src\/parts\/Field\.vue$/m)
})

test('--before pairs files by relative path, and lists the rest', t => {
  const dir = project(t, {
    'old/a/right.vue': component(MARKUP.change),
    'new/a/right.vue': component('<x-dialog v-model:open="open" />'),
    'old/missed.vue': component(MARKUP.change),
    'new/missed.vue': component(MARKUP.change),
    'old/gone.vue': component(MARKUP.error),
    'new/added.vue': component(`<b>${MARKUP.error}</b>`),
  })
  assert.deepEqual(diffJson(dir, '--before', 'old', 'new').map(file => [file.path, file.only, file.findings.length]), [
    ['new/a/right.vue', undefined, 0],
    ['new/added.vue', 'after', 1],
    ['old/gone.vue', 'before', 0],
    ['new/missed.vue', undefined, 1],
  ])
  assert.match(diff(dir, '--before', 'old', 'new').stdout, /^old\/gone\.vue: note: only in the old tree/m)
  assert.equal(diff(dir, '--before', 'old/missed.vue', 'new/a/right.vue').status, 0)
  const unrelated = project(t, { 'other.vue': '<template><hr></template>' })
  assertRefused(diff(dir, '--before', unrelated, 'new'), /no file under '.*' has the same relative path/)
  assertRefused(diff(dir, '--before', 'old', 'new/missed.vue'), /two folders or two files/)
  assertRefused(diff(dir, '--before', 'old', 'new', 'old'), /one PATH/)
})

test('a finding in another file names that file', t => {
  const dir = project(t, {
    'a.vue': '<template src="./a.html"></template>',
    'a.html': `\n${MARKUP.change}`,
    'old.vue': component('<p :a="1 +"></p>'),
    'new.vue': component('<p :a="1"></p>'),
  })
  assert.deepEqual(findingsOf(dir, 'a.vue').map(found => [found.file, found.line]), [['a.html', 2]])
  assert.match(diff(dir, '--before', 'old.vue', 'new.vue').stdout, /^old\.vue:3:\d+: error: .*\n.*:a="1 \+"/m)
})

test('standard input, a BOM and CRLF give the findings of the plain file', t => {
  const text = SAMPLES['src/change.vue']
  const dir = project(t, { 'plain.vue': text, 'windows.VUE': '\uFEFF' + text.replaceAll('\n', '\r\n') })
  const plain = findingsOf(dir, 'plain.vue')
  assert.deepEqual(findingsOf(dir, 'windows.VUE'), plain)
  assert.deepEqual(JSON.parse(run(['diff', '--format', 'json', '-'], { input: text }).stdout).files[0].findings, plain)
})

test('a bad file or path does not stop the others', t => {
  const dir = project(t, { ...SAMPLES, 'latin1.vue': Buffer.from(component('<p>\xE9</p>'), 'latin1') })
  const { status, stdout, stderr } = diff(dir, 'latin1.vue', 'missing', 'src/change.vue')
  assert.equal(status, 2)
  assert.match(stderr, /missing: No such file/)
  assert.match(stdout, /^latin1\.vue:3:8: error: [^]*UTF-8[^]*^src\/change\.vue:3:15: change/m)
  assertRefused(diff(project(t), '.'), /\.vue/)
  assertRefused(diff(dir), /name a file or a folder/)
})

test('control characters reach no format', t => {
  const dir = project(t, { 'a\x1B[2J\n.vue': component('<x-y title="\x1B[2J\x9B" :a.sync="b[\'\x07\']" />') })
  for (const format of ['text', 'json', 'sarif', 'github', 'html']) {
    const { status, stdout } = diff(dir, '--format', format, ...format === 'text' ? ['--code'] : [], '.')
    assert.equal(status, 1)
    assert.doesNotMatch(stdout, CONTROLS, format)
  }
})

test('the number of jobs changes nothing', t => {
  const markups = Object.values(MARKUP)
  const dir = project(t, Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`${i}.vue`, component(markups[i % 5])])))
  for (const format of ['text', 'json', 'sarif']) {
    assert.deepEqual(diff(dir, '--format', format, '--jobs', '7', '.'), diff(dir, '--format', format, '--jobs', '1', '.'))
  }
})

test('explain lists the rules, and gives each a before and an after', () => {
  const names = run(['explain']).stdout.match(/(?<=^ {2})[a-z\d-]+/gm)
  assert.ok(names.length > 10)
  const { status, stdout } = run(['explain', ...names])
  assert.equal(status, 0)
  assert.equal(stdout.match(/^Before, for Vue 2:\n {4}\S/gm).length, names.length)
  assert.equal(stdout.match(/^After, for Vue 3:\n {4}\S/gm).length, names.length)
  assertRefused(run(['explain', 'key-listen']), /no rule 'key-listen'.*native-key-listener/)
})
