// Dependencies that have no table: their versions, and what they publish.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { project, run } = require('../support/command')

const manifest = dependencies => JSON.stringify({ dependencies: { vue: '^2.7.0', ...dependencies } }, null, 2)
const installed = (name, vue, more) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ version: '1.0.0', peerDependencies: { vue }, ...more }),
})
const component = (template, script = 'export default {}') => `<template><div>\n${template}\n</div></template>\n<script>\n${script}\n</script>\n`
const PLUGIN = { 'main.js': 'import Vue from \'vue\'\nimport Kit from \'kit\'\nVue.use(Kit)\n' }

function findingsIn(cwd, ...args) {
  const { files } = JSON.parse(run(['diff', '--format', 'json', ...args], { cwd }).stdout)
  return files.filter(file => file.path !== 'main.js').flatMap(file => file.findings.map(each => ({ ...each, path: file.path })))
    .filter(({ severity }) => severity !== 'cosmetic')
}
const placed = findings => findings.map(({ path, line, severity, rule }) => `${path}:${line} ${severity} ${rule}`).sort()
const app = folder => fs.readFileSync(path.join(folder, 'App.vue'), 'utf8')

test('a dependency is reported when the range that it asks for ends below Vue 3', t => {
  const only = ['^2.5.0', '~2.6.1', '2.x', '2', '>= 2.5 < 3', '>=2.0.0 <3.0.0-0', '<=2.7', '1.0.0 - 2.7.0', '^1 || ^2']
  const others = ['^3.2.0', '>=2.5', '>2', '*', 'latest', '', '^2.6 || ^3', '2 - 3', '<3.6', '<4', '>=2 <=3']
  const ranges = [...only, ...others]
  const files = Object.assign({ 'App.vue': component('a') }, ...ranges.map((range, i) => installed(`p${i}`, range)))
  const text = manifest(Object.fromEntries(ranges.map((_, i) => [`p${i}`, '^1.0.0'])))
  const folder = project(t, { 'package.json': text, ...files })
  assert.deepEqual(findingsIn(folder, '--fix', '.').map(({ component, line }) => [component, line]), only.map((_, i) => [`p${i}`, i + 4]))
  assert.equal(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'), text)
})

test('the list names a successor, and an install of another major version does not count', t => {
  const dependencies = { 'element-ui': '^2.15.0', 'vuex': '^4.0.0', 'upgraded': '^2.0.0', 'damaged': '^1.0.0' }
  const folder = project(t, {
    'package.json': manifest(dependencies), 'App.vue': component('a'), ...installed('upgraded', '^2.5.0'),
    'node_modules/damaged/package.json': '{ "peerDependencies": ',
  })
  assert.deepEqual(findingsIn(folder, '.').map(({ component, help }) => [component, help]), [['element-ui', 'replace it with element-plus']])
})

test('an unknown package is reported once, and .sync stays on its tags', t => {
  const template = '<kit-box v-model="a" :wide="b" @click="c" />\n<kit-pane :open.sync="a" />\n<picker v-model="a" />'
  const source = component(template, 'import Picker from \'@a/picker/lib\'\nexport default { components: { Picker } }')
  const folder = project(t, { 'package.json': manifest({ 'kit': '^1.0.0', '@a/picker': '^1.0.0' }), ...PLUGIN, 'App.vue': source })
  const rest = ['App.vue:3 change sync-modifier', 'package.json:4 depends unknown-package', 'package.json:5 depends unknown-package']
  assert.deepEqual(placed(findingsIn(folder, '--fix', '.')), rest)
  assert.equal(app(folder), source)
  assert.deepEqual(placed(findingsIn(folder, '--ignore-component', 'kit-*', '.')), [rest[0], rest[2]])
})

test('.sync stays on a tag that any dependency may register', t => {
  const source = component('<some-pane :open.sync="a" />')
  const folder = project(t, { 'package.json': manifest({ kit: '^1.0.0' }), 'App.vue': source })
  assert.match(findingsIn(folder, '--fix', '.')[0].notFixed, /is not known/)
  assert.equal(app(folder), source)
})

const USES = [
  '<kit-pane v-model="a" :wide="b" @close="c" />',
  '<kit-pane :wide.sync="a" />',
  '<kit-pane :visible.sync="a" />',
  '<kit-pane :value="a" />',
  '<kit-pane flat />',
].join('\n')
const JUDGED = ['App.vue:4 change library-changed', 'App.vue:5 change library-changed', 'App.vue:6 depends library-changed']
const named = (...names) => names.map(name => ({ name }))
const PUBLISHED = {
  'web-types.json': JSON.stringify({
    contributions: {
      html: { 'vue-components': [{ name: 'KitPane', props: named('modelValue', 'wide'), js: { events: named('close', 'update:wide') } }] },
    },
  }),
  'src/KitPane.vue': '<template><p /></template><script setup>defineProps([\'modelValue\', \'wide\']); defineEmits([\'close\'])</script>',
}

for (const [file, text] of Object.entries(PUBLISHED)) {
  test(`tags are judged by the ${file} of an installed release for Vue 3`, t => {
    const files = vue => ({
      'package.json': manifest({ kit: '^1.0.0' }), ...PLUGIN, ...installed('kit', vue), [`node_modules/kit/${file}`]: text, 'App.vue': component(USES),
    })
    const folder = project(t, files('^3.0.0'))
    assert.deepEqual(placed(findingsIn(folder, '--fix', '.')), JUDGED)
    assert.equal(app(folder), component(USES.replace(':wide.sync', 'v-model:wide')))

    const old = project(t, files('^2.0.0'))
    assert.deepEqual(findingsIn(old, '--fix', '.').map(({ rule }) => rule).sort(),
      ['sync-modifier', 'sync-modifier', 'unknown-package', 'vue2-only-package'])
  })
}

test('a link in node_modules does not lead out of the checkout', t => {
  const outside = project(t, installed('kit', '^2.0.0'))
  const folder = project(t, { 'package.json': manifest({ kit: '^1.0.0' }), 'App.vue': component('a'), 'node_modules/.keep': '' })
  fs.symlinkSync(path.join(outside, 'node_modules/kit'), path.join(folder, 'node_modules/kit'))
  assert.deepEqual(findingsIn(folder, '.'), [])
})
