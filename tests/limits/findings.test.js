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
