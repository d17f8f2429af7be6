const assert = require('node:assert/strict')
const { test } = require('node:test')
const { runTrial } = require('../../tools/dev/migrate/trial')
const { DUOVUE } = require('../support/command')

test('generated templates differ only where a rule that can cause it is reported, and mostly do where a change is', async () => {
  const { missed, accused, differing, unshown } = await runTrial({ command: DUOVUE, seed: 1, count: 300 })
  assert.deepEqual(missed, [])
  assert.ok(differing > 30, `only ${differing} differ`)
  assert.ok(accused > 20 && unshown.length < accused / 4, JSON.stringify(unshown, null, 1))
})

test('a finding of the wrong rule excuses no difference', async () => {
  const spoil = findings => findings.map(finding => finding.severity === 'change' ? { ...finding, rule: 'key-code' } : finding)
  const { missed } = await runTrial({ command: DUOVUE, seed: 1, count: 60, spoil })
  assert.ok(missed.length >= 3 && missed.every(({ difference }) => difference.kind !== 'handling'), `${missed.length} missed`)
})
