// Diagnostics, code frames, and what reaches a terminal.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const { test } = require('node:test')
const { BAD, GOOD, sfc, workspace } = require('./support')

// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e]/
const NASTY = '\x1b]0;x\x07\x9b\u202e\u2028'
const hasTerminal = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0

function frameOf(t, markup) {
  const { stderr } = workspace(t, { 'a.vue': sfc(markup) }).duovue('check --vue 3 a.vue')
  const [headline, ...frame] = stderr.trimEnd().split('\n')
  return [headline.replace(/: error: .*/, ''), ...frame]
}

test('a message has the place in the file, a name and a frame', t => {
  const { duovue } = workspace(t, { 'a.vue': '<script></script>\n' + sfc('\n  <div>\n    <p v-else>a</p>\n  </div>\n') })
  for (const vue of [2, 3]) {
    const { status, stdout, stderr } = duovue(`check --vue ${vue} a.vue`)
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, /^a\.vue:4:\d: error: .+ \[[a-z-]+\]\n {4}4 \| {5}<p v-else>a<\/p>\n {6}\| +\^+\n$/)
  }
})

test('the marks stand under their text, whatever its width', t => {
  assert.deepEqual(frameOf(t, '\n\t字😀e\u0301<p v-else>字</p>\n'), [
    'a.vue:2:7',
    '    2 |  字😀e\u0301<p v-else>字</p>',
    '      |       ^^^^^^^^^^^^^^^^',
  ])
})

test('a long line is cut around the fault, between characters', t => {
  const [, line, marks] = frameOf(t, `${'字'.repeat(500)}a<p v-else/>a${'字'.repeat(500)}`)
  assert.match(line, /^ {4}1 \| \.\.\.字{19}a<p v-else\/>a字+\.\.\.$/)
  assert.equal(marks, `      | ${' '.repeat(3 + 19 * 2 + 1)}${'^'.repeat(11)}`)
})

test('many errors on one line are each reported, briefly', t => {
  const { stderr } = workspace(t, { 'a.html': `<div>${'<p :a="b c"/>'.repeat(5000)}</div>` }).duovue('check --vue 3 a.html')
  assert.equal(stderr.match(/: error: /g).length, 5000)
  assert.ok(stderr.length < 5000 * 300)
})

test('a warning does not fail the run', t => {
  const { status, stderr } = workspace(t, { 'a.vue': sfc('<div><my-row v-for="a in b"/></div>') }).duovue('check --vue 2 a.vue')
  assert.equal(status, 0)
  assert.match(stderr, /^a\.vue:1:\d+: warning: /)
})

test('control characters in templates, names and arguments are shown as text', t => {
  const { duovue } = workspace(t, { [`${NASTY}\r\n.vue`]: sfc(`<p v-for="${NASTY}"/>\0`) })
  for (const args of ['check --vue 2 .', 'check --vue 3 .', `check --vue 3 ${NASTY}`, `check --${NASTY}`, NASTY]) {
    const { stderr } = duovue(args)
    assert.doesNotMatch(stderr, CONTROLS)
    assert.ok(stderr.includes('\\x1B]0;x\\x07\\x9B\\u202E\\u2028'), stderr)
  }
  for (const format of ['github', 'sarif']) assert.doesNotMatch(duovue(`check --vue 3 --format ${format} .`).stdout, CONTROLS)
})

test('a file\'s name cannot leave its comment', t => {
  const { stdout } = workspace(t, { 'a\nthrow 1\u2028throw 2\r.vue': GOOD, 'b.vue': GOOD }).duovue('compile --vue 2 .')
  const exports = {}
  new Function('exports', stdout)(exports)
  assert.equal(typeof exports.render, 'function')
})

test('a terminal gets colour, a summary and safe code', { skip: !hasTerminal }, t => {
  const { shell } = workspace(t, { 'a.vue': BAD, 'b.vue': sfc(`<p :a="'\x1b[2J\x9b'"/>`), 'c': '{"\x9b":1,"target":"vue2","template":""}' })
  const onTerminal = (env, args) => shell(`NO_COLOR= TERM=xterm ${env} script -qec '"$DUOVUE" ${args}' /dev/null`).stdout
  const coloured = onTerminal('', 'check --vue 3 .')
  assert.ok(coloured.includes('\x1b[31merror'))
  assert.match(coloured, /2 files, 1 with errors/)
  for (const env of ['NO_COLOR=1', 'TERM=dumb']) assert.ok(!onTerminal(env, 'check --vue 3 .').includes('\x1b'))
  assert.ok(onTerminal('', 'compile --vue 2 b.vue').includes('\\x1B[2J\\x9B'))
  assert.ok(onTerminal('', 'batch < c').includes('`\\x9B`'))
})

test('LF, CRLF and a CR alone give the same places and frames', t => {
  const padded = Array.from({ length: 40 }, (_, i) => `${' '.repeat(i)}<p :a="b c">é</p>`)
  const text = ['<template>', '<div>', '', ...padded, '</div>', '</template>', ''].join('\n')
  const { duovue } = workspace(t, {})
  for (const vue of [2, 3]) {
    const [lf, ...others] = ['\n', '\r\n', '\r'].map(end => duovue(`check --vue ${vue} -`, { input: text.replaceAll('\n', end) }).stderr)
    assert.match(lf, /<stdin>:43:\d+: error/)
    assert.deepEqual(others, [lf, lf])
  }
})
