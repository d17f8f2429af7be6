const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { diff, diffProject, fix, fixProject } = require('duovue/migrate')
const { project } = require('../support/command')

const BEFORE = '<template>\n  <x-pager :page.sync="page" />\n</template>'
const changes = (...args) => diff(...args).findings.filter(({ severity }) => severity === 'change')

test('diff finds a change, with its place and its texts', () => {
  const [finding, ...others] = changes(BEFORE)
  assert.deepEqual(others, [])
  assert.deepEqual([finding.start.line, finding.start.column, finding.side], [2, 12, 'vue3'])
  assert.ok(finding.rule && finding.vue2 && finding.vue3 && finding.help)
  assert.deepEqual(changes(BEFORE, { disableRules: [finding.rule] }), [])
})

test('diff judges a migration', () => {
  assert.deepEqual(changes(BEFORE, { after: BEFORE.replace(':page.sync', 'v-model:page') }), [])
  assert.notDeepEqual(changes(BEFORE, { after: BEFORE.replace(' :page.sync="page"', '') }), [])
})

test('diff takes a bare template, and each side\'s options', () => {
  const template = '<p><b>a</b>\n<i>b</i></p>'
  assert.equal(diff(template, { bare: true }).findings.length, 1)
  assert.deepEqual(diff(template, { bare: true, vue2: { whitespace: 'condense' } }).findings, [])
})

test('mistaken options are errors', () => {
  assert.throws(() => diff(BEFORE, { disableRules: ['nothing'] }), /no rule `nothing`/)
  assert.throws(() => diff(BEFORE, { ignore: [] }), /`ignore`/)
})

test('fix gives the new text, what it mended and what is left', () => {
  const source = '\uFEFF<template>\r\n  <x-pager :page.sync="page">é {{ n | plural }}</x-pager>\r\n</template>'
  const { text, fixed, findings } = fix(source)
  assert.equal(text, source.replace(':page.sync', 'v-model:page'))
  assert.deepEqual(fixed.map(({ rule }) => rule), ['sync-modifier'])
  const left = findings.find(({ rule }) => rule === 'filter')
  assert.equal(text.split('\n')[1].slice(left.start.column - 1, left.end.column - 1), '{{ n | plural }}')
  assert.match(left.notFixed, /--filters-via/)
  assert.equal(fix(text).text, text)
})

test('fix takes its options', () => {
  const source = '<x-pager :page.sync="page">{{ n | plural }}</x-pager>'
  const { text } = fix(source, { bare: true, both: true, filtersVia: '$f' })
  assert.equal(text, '<x-pager :page.sync="page">{{ $f.plural(n) }}</x-pager>')
  assert.equal(fix(source, { bare: true, disableRules: ['sync-modifier'] }).text, source)
  assert.throws(() => fix(source, { filtersVia: '"' }), /filtersVia/)
  assert.throws(() => fix(source, { after: source }), /`after`/)
})

const SIZER = 'export default { props: [\'a\'], beforeDestroy() {} }\n'
const sizer = t => project(t, { 'App.vue': '<template><p /></template>\n', 'sizer.js': SIZER })
const rulesIn = ({ files }) =>
  files.flatMap(file => file.findings.map(({ rule, line }) => [path.basename(file.path), rule, line]))

test('diffProject judges scripts too, alone or against an old tree', t => {
  const [old, current] = [sizer(t), sizer(t)]
  assert.deepEqual(rulesIn(diffProject(current)), [['sizer.js', 'renamed-hook', 1]])
  assert.deepEqual(rulesIn(diffProject(current, { exclude: ['*.js'] })), [])
  fs.writeFileSync(path.join(current, 'sizer.js'), SIZER.replace('Destroy', 'Unmount'))
  assert.deepEqual(rulesIn(diffProject(current, { before: old })), [])
  assert.throws(() => diffProject(path.join(current, 'missing')), /missing: No such file/)
  assert.throws(() => diffProject([]), TypeError)
})

test('fixProject writes the files, unless it is a dry run', t => {
  const dir = sizer(t), read = () => fs.readFileSync(path.join(dir, 'sizer.js'), 'utf8')
  const { rewritten } = fixProject(dir, { dryRun: true })
  assert.deepEqual(rewritten.map(({ text }) => text), [SIZER.replace('Destroy', 'Unmount')])
  assert.equal(read(), SIZER)
  assert.deepEqual(rulesIn(fixProject([dir], { vue3: { isCustomElement: () => false } })), [])
  assert.equal(read(), rewritten[0].text)
})
