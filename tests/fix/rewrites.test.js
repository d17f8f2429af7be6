// Each rewrite gives the expected text, and that behaves under the real runtimes as the old one did under Vue 2.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { LEFT, REWRITTEN } = require('./cases')
const { SCOPE } = require('./scope')
const { behaviour, fixAll } = require('./support')

const FILTERS = ['--filters-via', '$filters']
const inRoot = markup => `<div>${markup}</div>`
const mounted = (vue, markup) => behaviour(vue, { ...SCOPE, template: inRoot(markup) })
const TEMPLATES = REWRITTEN.map(([before]) => inRoot(before))

test('--fix', async t => {
  const results = fixAll(t, TEMPLATES, FILTERS)
  for (const [i, [before, after, { unmountable } = {}]] of REWRITTEN.entries()) {
    await t.test(before, async () => {
      assert.equal(results[i].text, inRoot(after), results[i].left.map(left => left.notFixed).join('\n'))
      assert.equal(results[i].again, results[i].text)
      if (unmountable) return
      const expected = await mounted(2, before)
      assert.equal(expected.fails, false)
      assert.deepEqual(await mounted(3, after), expected)
    })
  }
})

test('--fix=both', async t => {
  const results = fixAll(t, TEMPLATES, ['--fix=both', ...FILTERS])
  for (const [i, [before, forVue3, { both, unmountable } = {}]] of REWRITTEN.entries()) {
    await t.test(before, async () => {
      const after = both === true ? forVue3 : both ?? before
      assert.equal(results[i].text, inRoot(after), results[i].left.map(left => left.notFixed).join('\n'))
      assert.equal(results[i].again, results[i].text)
      if (both && !unmountable) assert.deepEqual(await mounted(2, after), await mounted(2, before))
    })
  }
})

test('what is not sure is left, with the reason', async t => {
  const results = fixAll(t, LEFT.map(([markup]) => inRoot(markup)), FILTERS)
  for (const [i, [markup, rule, reason]] of LEFT.entries()) {
    await t.test(markup, () => {
      assert.equal(results[i].text, inRoot(markup))
      assert.match(results[i].left.find(finding => finding.rule === rule).notFixed, reason)
    })
  }
})

test('a repair of the whole template may start from a finding on an attribute', t => {
  const [{ text, again }] = fixAll(t, ['<div><r v-slot=""></><w></div>'])
  assert.equal(again, text)
})

test('all the rewrites in one file, among those that fail, come out as they do alone', t => {
  const mixable = REWRITTEN.filter(([before]) => !/\{\{ two|<\/i>b|<p>|<dd>a<dd>|<u>a</.test(before))
  const refused = '<stepper :step-count.sync="size + 1"/>'
  const joined = side => inRoot(mixable.map(pair => `<nav>${pair[side]}</nav><hr>${refused}`).join('<hr>'))
  const [{ text, again }] = fixAll(t, [joined(0)], FILTERS)
  assert.deepEqual(text.split('<hr>'), joined(1).split('<hr>'))
  assert.equal(again, text)
})
