const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { project } = require('../support/command')
const { MARKUP, SAMPLES, component, diff, usesOfChild } = require('./samples')

const SMALL_CAUSES = Array.from({ length: 20 }, (_, i) => usesOfChild(`SmallPart${i}`, 2, 1))
const LARGE = Object.assign({}, SAMPLES, usesOfChild('MoneyInput', 40, 3), usesOfChild('DateInput', 9, 1), ...SMALL_CAUSES)
const listed = stdout => stdout.match(/^\S+(?=:\d+:\d+: )/gm) ?? []

test('a large run is a short plan, with the cause that settles the most first', t => {
  const { status, stdout } = diff(project(t, LARGE), '.')
  assert.equal(status, 1)
  assert.deepEqual(listed(stdout), [])
  assert.ok(stdout.split('\n').length < 50, stdout)
  assert.match(stdout, /^--fix mends: 2 in 2 files \(--list fixable\)$/m)
  assert.match(stdout, /^Needs a person: 169 in 89 files \(--list manual\)\n +120 {2}parts\/MoneyInput\.vue: .*\n +one cause, 120 uses in 40 files: .*\n +9 {2}parts\/DateInput/m)
  assert.match(stdout, /^ +28 {2}from 14 more causes$/m)
  assert.match(stdout, /^--list all /m)
})

test('--list gives any part in full, and --show everything', t => {
  const dir = project(t, LARGE)
  const list = (...parts) => listed(diff(dir, ...parts.flatMap(part => ['--list', part]), '.').stdout)
  assert.equal(list('all').length, 171)
  assert.equal(listed(diff(dir, '--show', 'change', '.').stdout).length, 171)
  assert.equal(list('manual').length, 169)
  assert.deepEqual(list('fixable'), ['src/change.vue', 'src/error.vue'])
  assert.deepEqual(list('./src'), list('sync-modifier', 'error.vue'))
  assert.equal(list('DateInput.vue').length, 9)
  assert.deepEqual(list('Input.vue'), [])
  assert.deepEqual(list('whitespace-between'), ['src/cosmetic.vue'])
  assert.match(diff(dir, '--list', 'nowhere', '.').stdout, /^No finding is in the part/)
  assert.equal(diff(dir, '--list', 'causes', '.').stdout.match(/one cause/g).length, 22)
})

test('a plain scan of a rewritten project points to --before', t => {
  const files = {
    'package.json': JSON.stringify({ dependencies: { vue: '^2.7.0' } }),
    'App.vue': component('<p>a</p>'),
    'main.js': "import Vue from 'vue'\nimport App from './App.vue'\nnew Vue({ render: h => h(App) }).$mount('#app')\n",
  }
  const [old, dir] = [project(t, files), project(t, files)], advice = /already written for Vue 3/
  assert.doesNotMatch(diff(dir, '--fix', '.').stdout, advice)
  assert.match(diff(dir, '.').stdout, advice)
  assert.doesNotMatch(diff(dir, '--before', old, '.').stdout, advice)
})

test('one file is always listed in full', t => {
  assert.equal(listed(diff(project(t, { 'a.vue': component(MARKUP.change.repeat(30)) }), 'a.vue').stdout).length, 30)
})

test('a patch for files outside the working directory applies in the folder that it names', t => {
  const dir = project(t, { 'apps/web/a.vue': component(MARKUP.change), 'apps/shared/b.vue': component(MARKUP.change) })
  const patchFor = () => diff(path.join(dir, 'apps/web'), '--fix', '--dry-run', '.', '../shared')
  assert.match(patchFor().stdout, /apply this patch in \.\.\/\n[^]*^--- a\/shared\/b\.vue$/m)
  execFileSync('git', ['init', '-q'], { cwd: dir })
  const { stdout, stderr } = patchFor()
  assert.match(stderr, /apply this patch in \.\.\/\.\.\/\n/)
  execFileSync('git', ['apply'], { cwd: dir, input: stdout })
  for (const file of ['apps/web/a.vue', 'apps/shared/b.vue']) assert.match(fs.readFileSync(path.join(dir, file), 'utf8'), /v-model:open/)
})

test('the report says what was detected, and lists findings in scripts', t => {
  const dir = project(t, {
    'package.json': JSON.stringify({ dependencies: { 'vue': '^2.7.0', '@vue/cli-service': '^5.0.0' } }),
    'a.vue': component(MARKUP.clean, 'export default { beforeDestroy() {} }'),
  })
  const { stdout } = diff(dir, '.')
  assert.match(stdout, /^Detected in package\.json: Vue 2, built with Vue CLI.*; Vue 2 condenses whitespace\.$/m)
  assert.match(stdout, /^a\.vue:7:18: change: .*\n.*beforeDestroy/m)
  const [{ manifest, vue, vue2Whitespace }] = JSON.parse(diff(dir, '--format', 'json', '.').stdout).packages
  assert.deepEqual([manifest, vue, vue2Whitespace], ['package.json', 2, 'condense'])
})
