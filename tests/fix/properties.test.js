// Seeded templates. SEED and COUNT in the environment choose others, and more.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { isDeepStrictEqual } = require('node:util')
const { Random } = require('../../tools/dev/oracle/generator/random')
const { generateTemplate } = require('../../tools/dev/oracle/generator/templates')
const { sampleSpec } = require('../support/mount')
const { generateFixable } = require('./generate')
const { SCOPE } = require('./scope')
const { behaviour, fixAll } = require('./support')

const SEED = Number(process.env.SEED ?? 1)
const COUNT = Number(process.env.COUNT ?? 60)
const FILTERS = ['--filters-via', '$filters']

const generate = (count, make) => Array.from({ length: count }, (_, i) => make(new Random(SEED * 1e6 + i)))
const generateMountable = random => generateTemplate(random, { vue: 2, mountable: true })
const isGrave = ({ severity }) => severity === 'error' || severity === 'change'
const counts = findings => findings.reduce((all, { rule }) => ({ ...all, [rule]: (all[rule] ?? 0) + 1 }), {})

/** Fixes the templates, and returns those that changed. `check` gives what is wrong with one, if anything. */
async function checkRewritten(t, templates, flags, check) {
  const rewritten = fixAll(t, templates, flags).map((result, i) => ({ ...result, old: templates[i] }))
    .filter(({ old, text }) => old !== text)
  assert.ok(rewritten.length > templates.length / 20, `only ${rewritten.length} templates were rewritten`)
  const faults = []
  for (const result of rewritten) {
    const fault = result.again === result.text ? await check(result) : `a second run gives\n${result.again}`
    if (fault) faults.push(`${result.old}\nbecomes\n${result.text}\nbut ${fault}`)
  }
  faults.sort((a, b) => a.length - b.length)
  assert.ok(!faults.length, `${faults.length} of ${rewritten.length}:\n${faults.slice(0, 5).join('\n\n')}`)
}

/** An error hides other findings, and a space may give way to a second run's having nothing to do. */
function newFinding({ unfixed, compared }) {
  if (unfixed.some(({ rule, severity }) => severity === 'error' || /^(structure|text)-differs/.test(rule))) return
  const before = counts(unfixed)
  const [rule] = Object.entries(counts(compared.filter(({ severity }) => severity !== 'cosmetic'))).find(([name, count]) => count > (before[name] ?? 0)) ?? []
  return rule && `has a new ${rule}`
}

const difference = (expected, actual) =>
  !isDeepStrictEqual(expected, actual) && `shows\n${JSON.stringify(actual)}\nin place of\n${JSON.stringify(expected)}`

for (const flags of [FILTERS, ['--fix=both', ...FILTERS]]) {
  test(`any template, broken ones too, gets no new finding, and is left by a second run: ${flags[0]}`, t =>
    checkRewritten(t, [
      ...generate(10 * COUNT, random => generateTemplate(random, { vue: 2 })),
      ...generate(2 * COUNT, generateFixable),
    ], flags, newFinding))
}

test('a rewrite never spoils what was the same under both versions', t =>
  checkRewritten(t, generate(3 * COUNT, generateMountable), FILTERS,
    async ({ old, text }) => {
      // The data of a boolean attribute is taken to be a boolean, and the sample's may be '' or 0.
      if (/ \? '[a-z]+' : null| \|\| null/.test(text)) return
      // Vue 2 passes over a filter that nobody defined.
      if (/\$filters\.(?!upper|wrap)/.test(text)) return
      const observe = (vue, template) => behaviour(vue, { ...sampleSpec(template), whitespace: 'ignore' })
      const expected = await observe(2, old)
      if (expected.fails || difference(expected, await observe(3, old))) return
      return difference(expected, await observe(3, text))
    }))

test('with nothing grave left, Vue 3 shows what Vue 2 did', t =>
  checkRewritten(t, generate(COUNT, generateFixable), FILTERS, async ({ old, text, compared }) => {
    if (compared.some(finding => isGrave(finding) || finding.rule === 'slot-presence')) return
    const observe = (vue, template) => behaviour(vue, { ...SCOPE, template, whitespace: 'ignore' })
    const expected = await observe(2, old)
    return !expected.fails && difference(expected, await observe(3, text))
  }))

test('after --fix=both, Vue 2 shows what it did before', t =>
  checkRewritten(t, generate(COUNT, generateFixable), ['--fix=both', ...FILTERS], async ({ old, text }) => {
    const observe = template => behaviour(2, { ...SCOPE, template, whitespace: 'ignore' })
    const expected = await observe(old)
    return !expected.fails && difference(expected, await observe(text))
  }))
