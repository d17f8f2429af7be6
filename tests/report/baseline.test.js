const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { project } = require('../support/command')
const { MARKUP, SAMPLES, assertRefused, component, diff, findingsOf } = require('./samples')

/** A project whose findings are all in its baseline. */
function accepted(t, files = SAMPLES) {
  const dir = project(t, files)
  const read = () => fs.readFileSync(path.join(dir, 'known'), 'utf8')
  const gate = (...args) => diff(dir, '--baseline', 'known', ...args)
  const update = (...args) => assert.equal(gate('--update-baseline', ...args).status, 0)
  update('.')
  return {
    dir,
    read,
    gate,
    update,
    write: (name, text) => fs.writeFileSync(path.join(dir, name), text),
    paths: () => read().match(/^.*(?=\t.*\t)/gm) ?? [],
  }
}

test('a baseline lists what would fail, and then nothing does', t => {
  const { dir, read, gate } = accepted(t)
  assert.match(read(), /^# duovue baseline 1\nsrc\/change\.vue\t[a-z-]+\t:open\.sync="open"\nsrc\/error\.vue\t.*\n$/)
  const { status, stdout } = gate('src')
  assert.equal(status, 0)
  assert.match(stdout, /^In the baseline: 2$/m)
  assert.doesNotMatch(stdout, /change\.vue/)
  assert.equal(gate('--format', 'github', 'src').stdout, '')
  assert.deepEqual(findingsOf(dir, '--baseline', 'known', 'src').map(found => found.baseline), [true, undefined, undefined, true])
})

test('it survives moved lines, CRLF and another working directory', t => {
  const { dir, read, write, gate } = accepted(t, { 'src/a b%é.vue': component('<x-y :a.sync="b\n.c" />') })
  write('src/a b%é.vue', component('<hr>\n<x-y\n  id="y" :a.sync="b\n      .c" />').replaceAll('\n', '\r\n'))
  write('known', '\uFEFF' + read().replaceAll('\n', '\r\n'))
  assert.equal(gate('src').status, 0)
  assert.equal(diff(path.join(dir, 'src'), '--baseline', '../known', '.').status, 0)
  assert.equal(diff(project(t), '--baseline', path.join(dir, 'known'), path.join(dir, 'src')).status, 0)
})

test('only a new finding fails, and a copy is new', t => {
  const { write, gate } = accepted(t)
  write('src/change.vue', component(`${MARKUP.change}\n${MARKUP.change}`))
  write('src/clean.vue', component(MARKUP.change))
  const { status, stdout } = gate('src')
  assert.equal(status, 1)
  assert.deepEqual(stdout.match(/^src\/\S+?:\d+/gm), ['src/change.vue:4', 'src/clean.vue:3'])
})

test('updating drops what was mended or deleted', t => {
  const { dir, write, gate, update, paths } = accepted(t)
  write('src/change.vue', component(MARKUP.clean))
  fs.rmSync(path.join(dir, 'src/error.vue'))
  assert.match(gate('src').stdout, /^Mended since the baseline.*: 1$/m)
  update('src')
  assert.deepEqual(paths(), [])
})

test('updating from part of the project, or part of the rules, loses nothing', t => {
  const { dir, read, update } = accepted(t, { ...SAMPLES, 'src-old/a.vue': component(MARKUP.change) })
  update('--show', 'depends', '.')
  const whole = read()
  assert.match(whole, /depends\.vue/)
  fs.rmSync(path.join(dir, 'src-old'), { recursive: true })
  const [{ rule }] = findingsOf(dir, 'src/change.vue')
  for (const args of [['src'], ['src/clean.vue'], ['--exclude', 'error.vue', 'src'], ['--only-rule', rule, 'src']]) {
    update(...args)
    assert.equal(read(), whole, args.join(' '))
  }
})

test('a file that cannot be compared keeps its entries', t => {
  const { write, read, update } = accepted(t)
  write('src/change.vue', Buffer.from([0xFF]))
  update('src')
  assert.match(read(), /:open\.sync="open"/)
})

test('an unusable baseline is refused, and never overwritten', t => {
  const { dir, read, write, gate } = accepted(t)
  assertRefused(diff(dir, '--baseline', 'missing', 'src'), /missing: there is no such baseline/)
  assertRefused(diff(dir, '--update-baseline', 'src'), /needs --baseline/)
  write('known', read() + '<<<<<<< HEAD\n')
  assertRefused(gate('src'), /known:4: a merge conflict/)
  write('known', 'my notes\n')
  assertRefused(gate('--update-baseline', 'src'), /known:1: this is no duovue baseline/)
  assert.equal(read(), 'my notes\n')
})

test('it holds the findings of scripts, and of a file that only the new tree has', t => {
  const script = 'import Vue from \'vue\'\nexport default Vue.extend({ beforeDestroy() {} })\n'
  const { write, gate, paths } = accepted(t, { 'old/a.vue': component(MARKUP.clean), 'new/a.vue': component(MARKUP.clean), 'new/b.vue': component(MARKUP.error), 'c.js': script })
  assert.deepEqual([...new Set(paths())], ['c.js', 'new/b.vue'])
  assert.equal(gate('--before', 'old', 'new').status, 0)
  write('c.js', 'export default 1\n')
  assert.match(gate('.').stdout, /^Mended since the baseline/m)
})
