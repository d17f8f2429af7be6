const assert = require('node:assert/strict')
const { test } = require('node:test')
const { compare, formatKind, shrinkKind } = require('../../tools/dev/oracle/compare')
const { MODES } = require('../../tools/dev/oracle/generator/requests')
const { DUOVUE } = require('../support/command')

for (const mode of MODES) {
  test(`generated ${mode} templates compile as they do officially`, () => {
    const { kinds, rejected } = compare({ command: DUOVUE, mode, seed: 1, count: 80 })
    const mismatches = [...kinds.values()].slice(0, 3).map(kind => formatKind(shrinkKind(DUOVUE, kind)))
    assert.equal(kinds.size, 0, mismatches.join('\n'))
    assert.ok(rejected > 0 && rejected < 40, `${rejected} of the templates have errors`)
  })
}
