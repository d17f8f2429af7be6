const assert = require('node:assert/strict')
const { test } = require('node:test')
const { runTrial } = require('../../tools/dev/migrate/trial')
const { DUOVUE } = require('../support/command')

test('generated templates differ only where something is reported, and mostly do where a change is', async () => {
  const { missed, accused, unshown } = await runTrial({ command: DUOVUE, seed: 1, count: 300 })
  assert.deepEqual(missed, [])
  assert.ok(accused > 20 && unshown.length < accused / 4, JSON.stringify(unshown, null, 1))
})
