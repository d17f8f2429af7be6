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

const UNJUDGED = Symbol('a template that the property says nothing about')

/** Fixes the templates. For each that changed, `check` gives what is wrong with it, if anything, or UNJUDGED. */
async function checkRewritten(t, templates, flags, leastShare, check) {
  const rewritten = fixAll(t, templates, flags).map((result, i) => ({ ...result, old: templates[i] }))
    .filter(({ old, text }) => old !== text)
  const faults = []
  let judged = 0
  for (const result of rewritten) {
    const fault = result.again === result.text ? await check(result) : `a second run gives\n${result.again}`
    judged += Number(fault !== UNJUDGED)
    if (fault && fault !== UNJUDGED) faults.push(`${result.old}\nbecomes\n${result.text}\nbut ${fault}`)
  }
  faults.sort((a, b) => a.length - b.length)
  assert.ok(!faults.length, `${faults.length} of ${rewritten.length}:\n${faults.slice(0, 5).join('\n\n')}`)
  t.diagnostic(`judged ${judged} of ${templates.length}`)
  assert.ok(judged >= leastShare * templates.length, `only ${judged} of ${templates.length} were judged`)
}

/** An error hides other findings, and a space may give way to a second run's having nothing to do. */
function newFinding({ unfixed, compared }) {
  if (unfixed.some(({ rule, severity }) => severity === 'error' || /^(structure|text)-differs/.test(rule))) return UNJUDGED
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
    ], flags, 0.1, newFinding))
}

async function spoiling({ old, text }) {
  // A template that has gained a script cannot be mounted alone; tests/proofs has those rewrites.
  if (text.includes('<script>')) return UNJUDGED
  // Vue 2 passes over a filter that nobody defined.
  if (/\$filters\.(?!upper|wrap)/.test(text)) return UNJUDGED
  const observe = (vue, template) => behaviour(vue, { ...sampleSpec(template), whitespace: 'ignore' })
  const expected = await observe(2, old)
  if (expected.fails || difference(expected, await observe(3, old))) return UNJUDGED
  return difference(expected, await observe(3, text))
}

test('a rewrite never spoils what was the same under both versions', t =>
  checkRewritten(t, generate(8 * COUNT, generateMountable), FILTERS, 0.02, spoiling))

test('a guard that also drops 0 counts as spoiling', async () => {
  assert.match(await spoiling({ old: '<a :tabindex="0">a</a>', text: '<a :tabindex="0 || null">a</a>' }), /in place of/)
})

test('with nothing grave left, Vue 3 shows what Vue 2 did', t =>
  checkRewritten(t, generate(COUNT, generateFixable), FILTERS, 0.3, async ({ old, text, compared }) => {
    if (compared.some(finding => isGrave(finding) || finding.rule === 'slot-presence')) return UNJUDGED
    const observe = (vue, template) => behaviour(vue, { ...SCOPE, template, whitespace: 'ignore' })
    const expected = await observe(2, old)
    return expected.fails ? UNJUDGED : difference(expected, await observe(3, text))
  }))

test('after --fix=both, Vue 2 shows what it did before', t =>
  checkRewritten(t, generate(COUNT, generateFixable), ['--fix=both', ...FILTERS], 0.3, async ({ old, text }) => {
    const observe = template => behaviour(2, { ...SCOPE, template, whitespace: 'ignore' })
    const expected = await observe(old)
    return expected.fails ? UNJUDGED : difference(expected, await observe(text))
  }))
