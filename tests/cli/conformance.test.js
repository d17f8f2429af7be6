const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { DUOVUE, NEEDS_EXECUTABLE } = require('../support/command')
const { workspace } = require('./support')

const RENDER = text => `with(this){return _c('p',[_v("${text}")])}`
const fixture = (...cases) => `duovue fixtures 1\n\n# A comment.\n${cases.join('\n')}`
const sample = (name, text, expected = text) => `case ${name}\ntemplate\n| <p>${text}</p>\n\ntarget vue2\nrender\n| ${RENDER(expected)}\n`
const UNCLOSED = 'case unclosed\ntemplate\n" "<p>\\u0000"\n|\n\ntarget vue3\nproduction\nerror 24 0\n'

test('a suite that holds gives its count, however it was saved', t => {
  const text = fixture(sample('one', 'a'), UNCLOSED)
  for (const saved of [text, text.trimEnd(), text.replace(/^(?!\|).*/gm, '$& '), '\uFEFF' + text.replaceAll('\n', '\r\n')]) {
    assert.deepEqual(workspace(t, { 'fixtures/a.fixture': saved }).duovue('conformance'), { status: 0, stdout: '2 passed, 0 failed\n', stderr: '' })
  }
})

test('a failure is shown with its place and a diff', t => {
  const long = 'x'.repeat(500)
  const { duovue } = workspace(t, {
    'a.fixture': fixture(sample('one', 'a', 'b'), sample('two', 'a'), sample('long', long + 'a' + long, long + 'b' + long), UNCLOSED.replace('24 0', '24 1')),
  })
  const { status, stdout } = duovue('conformance .')
  assert.equal(status, 1)
  assert.ok(stdout.startsWith(`FAIL a/one vue2 (./a.fixture:8)\n  render (- expected, + answered):\n  - ${RENDER('b')}\n  + ${RENDER('a')}\n\n`), stdout)
  assert.match(stdout, /^ {2}- \.\.\.x{50}bx+\.\.\.\n {2}\+ \.\.\.x{50}ax+\.\.\.$/m)
  assert.match(stdout, /^ {2}- code 24, start 1\n {2}\+ code 24, start 0$/m)
  assert.match(stdout, /\n1 passed, 3 failed\n$/)
})

test('every listed field is compared', t => {
  const { duovue } = workspace(t, {
    'a.fixture': fixture(sample('one', 'a') + 'static-render-fn\n| b\ntip - 0\n',
      'target vue3\noptions {"sourceMap":true}\ncode\n| a\npreamble\n| b\nmappings\n| c\nnames ["d"]\n',
      'target vue3\ndiverges for a reason\nthrows\n'),
  })
  const { stdout } = duovue('conformance a.fixture')
  assert.deepEqual(stdout.match(/\w+(?= \(- expected)/g), ['tips', 'staticRenderFns', 'code', 'preamble', 'mappings', 'names'])
  assert.match(stdout, /1 passed, 2 failed/)
})

test('--filter and --target choose, and choosing nothing is an error', t => {
  const { duovue } = workspace(t, { 'fixtures/a.fixture': fixture(sample('one', 'a'), UNCLOSED), 'fixtures/b.fixture': fixture(sample('one', 'a')) })
  assert.equal(duovue('conformance --list --filter one').stdout, 'a/one vue2\nb/one vue2\n')
  assert.equal(duovue('conformance --list --filter a/*d').stdout, 'a/unclosed vue3 production\n')
  assert.equal(duovue('conformance --filter a/ --target vue2').stdout, '1 passed, 0 failed\n')
  for (const args of ['--filter nothing', '--target vue4', '.', 'missing']) assert.equal(duovue(`conformance ${args}`).status, 2)
})

test('a broken fixture file is an error with its line', t => {
  const start = 'duovue fixtures 1\ncase a\ntemplate\n| a\n'
  const faults = [
    ['', 1], [start.replaceAll('\n', '\r'), 1], ['duovue fixtures 2\n', 1], ['duovue fixtures 1\ntarget vue2\n', 2], ['duovue fixtures 1\ncase a\ntemplate\n\ntarget vue2', 3],
    [start, 4], [start + '|a', 5], [start + '" 1', 5], [start + 'target vue4', 5], [start + 'template\n| b', 5], [start + '| \xe9', 5],
    ...['case a', 'bogus', 'bogus 1', 'options []', 'error 1', 'tip a b', 'names [1]'].map(line => [`${start}target vue2\n${line}`, 6]),
  ]
  const { duovue } = workspace(t, Object.fromEntries(faults.map(([text], i) => [`${100 + i}.fixture`, Buffer.from(text, 'latin1')])))
  const { status, stderr } = duovue('conformance .')
  assert.equal(status, 2)
  assert.deepEqual(stderr.match(/(?<=\.fixture:)\d+/g).map(Number), faults.map(([, line]) => line))
})

test('--compiler may answer as it reads, or only at the end', t => {
  const cases = Array.from({ length: 200 }, (_, i) => sample(i, 'a'.repeat(2000)))
  const { duovue } = workspace(t, { 'fixtures/a.fixture': fixture(...cases, UNCLOSED) })
  for (const command of [`'${DUOVUE}' batch`, `cat > all; '${DUOVUE}' batch < all`]) {
    const { status, stdout, stderr } = duovue(['conformance', '--compiler', `echo $NODE_ENV >&2; ${command}`])
    assert.deepEqual([status, stdout, stderr], [0, '201 passed, 0 failed\n', 'development\nproduction\n'])
  }
})

test('a compiler that breaks the protocol never passes', t => {
  const { duovue } = workspace(t, { 'fixtures/a.fixture': fixture(sample('one', 'a'), sample('two', 'a'), sample('three', 'a')) })
  for (const [command, status, message] of [
    ['no-such-program', 2, /exited with status 127/],
    ['true', 1, /3 got no answer\n0 passed, 3 failed/],
    [`head -n 1 | '${DUOVUE}' batch`, 1, /^FAIL a\/two.*\n.*no answer\n\n2 got no answer\n1 passed, 2 failed/],
    ['sed s/^/x/', 1, /no JSON object/],
    ['sed s/.*/{}/', 1, /0 passed, 3 failed/],
    [`'${DUOVUE}' batch; echo {}`, 1, /more answers/],
    [`'${DUOVUE}' batch; exit 3`, 1, /status 3/],
  ]) {
    const result = duovue(['conformance', '--compiler', command])
    assert.match(result.stdout + result.stderr, message)
    assert.equal(result.status, status, command)
  }
})

test('without ./fixtures, the installed copy is found', NEEDS_EXECUTABLE, t => {
  const { at, shell } = workspace(t, { 'usr/share/duovue/fixtures/a.fixture': fixture(sample('one', 'a')), 'usr/bin/keep': '' })
  fs.copyFileSync(DUOVUE, at('usr/bin/duovue'))
  assert.equal(shell('usr/bin/duovue conformance').stdout, '1 passed, 0 failed\n')
})
