const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { aliasCompiler, build, layOut } = require('./sample')

const SETUPS = [
  ['vue26', 'webpack', 'alias'],
  ['vue27', 'webpack', 'settings'],
  ['vue27', 'vite', 'settings'],
  ['vue3', 'webpack', 'settings'],
  ['vue3', 'vite', 'settings'],
]

for (const [version, host, compiler] of SETUPS) {
  for (const mode of ['development', 'production', 'server']) {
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

const COMPONENT_TEST = `
const { mount } = require('@vue/test-utils')
const Gallery = require('./Gallery.vue').default

test('likes add up', async () => {
  expect(require('vue-template-compiler/package.json').name).toBe('duovue')
  const gallery = mount(Gallery)
  await gallery.find('button').trigger('click')
  await gallery.find('input').setValue(' Moss ')
  expect(gallery.findAll('figcaption').length).toBe(1)
  expect(gallery.find('p').text()).toBe('1 likes')
})`

test('a component test passes under @vue/vue2-jest', () => {
  const dir = layOut('vue27', 'jest')
  aliasCompiler(path.join(__dirname, 'vue27'))
  fs.writeFileSync(path.join(dir, 'gallery.spec.js'), COMPONENT_TEST)
  fs.writeFileSync(path.join(dir, 'babel.config.json'), '{"plugins":["@babel/plugin-transform-modules-commonjs"]}')
  const config = { testEnvironment: 'jsdom', transform: { '\\.vue$': '@vue/vue2-jest' } }
  const jest = path.join(__dirname, 'vue27/node_modules/jest/bin/jest.js')
  const { status, stderr } = spawnSync(process.execPath, [jest, '--no-cache', '--no-watchman', '--config', JSON.stringify(config)],
    { cwd: dir, encoding: 'utf8' })
  assert.equal(status, 0, stderr)
  assert.match(stderr, /Tests: +1 passed/)
})
