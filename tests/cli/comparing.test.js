// What the other files check for `compile`, for the commands that report: files as people save them, odd paths,
// and output that cannot be written.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { sfc, workspace } = require('./support')

const BOM = '\uFEFF'
const MARKUP = '<div title="é\n字">\n  <p>{{ a |\n b }}</p>\n  <x-a\n    :c.sync="d" @e.native="f"/>\n</div>\n'
const LEGACY = sfc(`\n${MARKUP}`)
const FORMATS = ['text', 'json', 'sarif', 'github', 'html']
const REPORTS = [...FORMATS.map(format => `diff --format ${format}`), 'diff --code', 'check --vue 3 --format sarif',
  'check --vue 3 --format github']

const asWindowsSaves = text => BOM + text.replaceAll('\n', '\r\n')
const filesOf = ({ stdout }) => JSON.parse(stdout).files
const places = ({ findings }) =>
  findings.map(({ rule, line, column, endLine, endColumn }) => [rule, line, column, endLine, endColumn].join(' '))

test('with a BOM and CRLF, findings keep their rule, line and column', t => {
  for (const [name, text] of [['a.vue', LEGACY], ['a.html', MARKUP]]) {
    const { duovue } = workspace(t, { [`lf/${name}`]: text, [`crlf/${name}`]: asWindowsSaves(text) })
    const [unix, windows] = ['lf', 'crlf'].map(folder => places(filesOf(duovue(`diff --format json ${folder}/${name}`))[0]))
    assert.ok(unix.length >= 3, unix.join())
    assert.deepEqual(windows, unix)
  }
})

test('a file that only changed its line ends behaves as before', t => {
  const text = sfc('\n<div class="a\n b" :c="[\n d]" @e="f;\n g">\n  <p>h\n i {{\n j }}</p>\n</div>\n')
  const { duovue } = workspace(t, { 'old/a.vue': text, 'same/a.vue': text, 'new/a.vue': asWindowsSaves(text) })
  const [same, saved] = ['same', 'new'].map(folder => places(filesOf(duovue(`diff --format json --before old ${folder}`))[0]))
  assert.deepEqual(saved, same)
})

test('other encodings get the file, the place and the cause', t => {
  const { duovue } = workspace(t, {
    'latin.vue': Buffer.from(sfc('\n<p>café</p>'), 'latin1'),
    'wide.vue': Buffer.from(BOM + LEGACY, 'utf16le'),
    'unmarked.vue': Buffer.from(LEGACY, 'utf16le').swap16(),
  })
  const result = duovue('diff --format json .')
  assert.equal(result.status, 1)
  assert.deepEqual(filesOf(result).map(({ path, findings: [only, ...rest] }) =>
    [path, only.severity, only.line, only.column, JSON.stringify(only).match(/0xE9|UTF-16/)?.[0], rest.length]), [
    ['latin.vue', 'error', 2, 7, '0xE9', 0],
    ['unmarked.vue', 'error', 1, 1, 'UTF-16', 0],
    ['wide.vue', 'error', 1, 1, 'UTF-16', 0],
  ])
  for (const report of REPORTS) {
    const { stdout } = duovue(`${report} .`, { encoding: 'buffer' })
    assert.doesNotThrow(() => new TextDecoder('utf-8', { fatal: true }).decode(stdout), report)
  }
})

test('an empty component is an error, and one without a template has no findings', t => {
  const { duovue } = workspace(t, { 'empty.vue': '', 'logic.vue': '<script>export default { render() {} }</script>' })
  assert.deepEqual(filesOf(duovue('diff --format json .')).map(({ findings }) => findings.map(each => each.severity)),
    [['error'], []])
})

test('names in any case, with spaces or beyond ASCII, are found, and link loops end', t => {
  const { duovue, at } = workspace(t, { 'my app/A B.VUE': LEGACY, 'my app/é字/😀.Vue': LEGACY })
  fs.symlinkSync('..', at('my app/é字/up'))
  for (const before of [[], ['--before', 'my app']]) {
    const files = filesOf(duovue(['diff', '--format', 'json', ...before, 'my app']))
    assert.deepEqual(files.map(file => file.path), ['my app/A B.VUE', 'my app/é字/😀.Vue'])
    assert.ok(files.every(file => file.findings.length))
  }
})

test('a name that is not UTF-8 spoils no report', t => {
  const { duovue, at } = workspace(t, {})
  fs.writeFileSync(Buffer.from(at('café.vue'), 'latin1'), sfc('<p :a="b c"/>'))
  for (const report of [...REPORTS, 'compile --vue 3 --emit json']) {
    const { status, stdout } = duovue(`${report} .`, { encoding: 'buffer' })
    assert.equal(status, 1, report)
    assert.match(new TextDecoder('utf-8', { fatal: true }).decode(stdout), /caf.*\.vue/, report)
  }
})

test('a path that gives nothing to read never passes', t => {
  const { duovue, at } = workspace(t, { 'none/a.txt': '', 'good/a.vue': sfc('<p/>') })
  fs.symlinkSync('loop.vue', at('loop.vue'))
  for (const path of ['missing', 'none', 'none/a.txt', 'loop.vue']) {
    for (const args of [...REPORTS.map(report => `${report} good ${path}`), `diff --before ${path} good`,
      `diff --project ${path} good`, `conformance ${path}`]) {
      const { status, stderr } = duovue(args)
      assert.equal(status, 2, args)
      assert.ok(stderr.includes(path), `${args}: ${stderr}`)
    }
  }
})

test('a full disk or a closed pipe gives status 2', t => {
  const { shell } = workspace(t, { 'a.vue': sfc(`<div>${'<p :a="b c"/>\n'.repeat(3000)}</div>`) })
  for (const report of REPORTS) {
    const full = shell(`"$DUOVUE" ${report} a.vue > /dev/full`)
    assert.equal(full.status, 2, report)
    assert.match(full.stderr, /No space left/, report)
    assert.equal(shell(`{ "$DUOVUE" ${report} a.vue; echo $? >&2; } | head -c 1`).stderr, '2\n', report)
  }
})

test('control characters are shown as text, wherever a report quotes them', t => {
  const nasty = '\x1b[2J\x07\x9b\u202e\u2028\x7f'
  // eslint-disable-next-line no-control-regex
  const controls = /[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e]/
  const markup = `<div a${nasty}="b"><x-a @c${nasty}.native="d" :e${nasty}.sync="f" slot="${nasty}"/>
    {{ '${nasty}' | g }}<!-- duovue-disable-next-line ${nasty} --><x${nasty} v-h${nasty}/>\r</div>`
  const { duovue } = workspace(t, {
    [`new/${nasty}\n.vue`]: sfc(markup),
    [`old/${nasty}\n.vue`]: sfc(markup.replaceAll(nasty, 'i')),
    [`old/gone${nasty}.vue`]: sfc('<p/>'),
    'new/src.vue': `<template src="${nasty}.html"/>`,
    'new/lang.vue': `<template lang="${nasty}">a</template>`,
    'new/duovue.json': JSON.stringify({ version: 1, [nasty]: 1 }),
    [`${nasty}.fixture`]: `duovue fixtures 1\ncase ${nasty}a\ntemplate\n| <p>${nasty}</p>\ntarget vue2\nrender\n| ${nasty}\n`,
  })
  for (const args of [...REPORTS.map(report => `${report} new`), 'diff --show cosmetic --code --before old new',
    'diff --config new/duovue.json new', 'conformance .', 'conformance --list .', `explain ${nasty}`]) {
    const { stdout, stderr } = duovue(args)
    assert.ok(stdout + stderr, args)
    assert.equal((stdout + stderr).match(new RegExp(`.{0,40}${controls.source}`))?.[0], undefined, args)
  }
})
