const assert = require('node:assert/strict')
const { test } = require('node:test')
const { diff } = require('duovue/migrate')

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
  assert.notDeepEqual(changes(BEFORE, { after: BEFORE.replace(':page.sync', 'v-model:size') }), [])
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
