// Inputs that the fuzzers found, where no fixture or other test holds them.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { workspace } = require('../cli/support')

test('a second --fix changes nothing, also where unwrapping puts an element inside its like', t => {
  for (const template of ['<e><p><template><p>', '<u><li ><template><li >']) {
    const { duovue, read } = workspace(t, { 'a.html': template })
    const [once, twice] = [1, 2].map(() => duovue('diff --fix a.html').status < 2 && read('a.html'))
    assert.ok(once)
    assert.equal(twice, once)
  }
})

test('--fix leaves a template block that never ends', t => {
  const file = '<template><template><t>'
  const { duovue, read } = workspace(t, { 'a.vue': file })
  assert.equal(duovue('diff --fix a.vue').status, 1)
  assert.equal(read('a.vue'), file)
})

test('diff counts the compile errors that it does not list', t => {
  const { duovue } = workspace(t, { 'a.html': `<div>${'</b>'.repeat(6000)}</div>` })
  const { findings } = JSON.parse(duovue('diff --format json a.html').stdout).files[0]
  assert.equal(findings.length, 5001)
  assert.match(findings.at(-1).vue3, /999 more errors are not listed/)
})
