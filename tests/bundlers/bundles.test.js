const assert = require('node:assert/strict')
const { test } = require('node:test')
const { build, layOut } = require('./sample')

const SETUPS = [
  ['vue26', 'webpack', 'alias'],
  ['vue27', 'webpack', 'settings'],
  ['vue27', 'webpack', 'plugin'],
  ['vue27', 'vite', 'settings'],
  ['vue3', 'webpack', 'settings'],
  ['vue3', 'vite', 'settings'],
]

for (const [version, host, compiler] of SETUPS) {
  for (const mode of compiler === 'plugin' ? ['server'] : ['development', 'production', 'server']) {
    test(`${version}, ${host}, ${mode}: the bundle equals the official one`, () => {
      const dir = layOut(version, 'app')
      const expected = build(dir, host, mode, 'official')
      const actual = build(dir, host, mode, compiler)
      assert.ok(actual.nativeCalls >= 2)
      assert.match(Object.values(expected.files).join(), /No likes yet/)
      assert.deepEqual(actual.files, expected.files)
    })
  }
}
