// Every rule is held against the real runtimes: its example differs, its look-alike does not, and its mended
// example does what it says.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { DUOVUE } = require('../support/command')
const { RULES_PAGE, behaviour, findingsOn, isGrave, readExamples } = require('./support')

/**
 * @typedef {object} Case
 * @property {string} same a look-alike that behaves alike
 * @property {string} [wrong] for a rule that takes two trees to show: a wrong rewrite of the example
 * @property {object | Function} [spec] what the harness mounts with; a function gets the version and the source
 * @property {object} [props] the template's own props, with their values
 * @property {string} [parent] a template that renders the one under test as `<subject>`
 * @property {boolean} [alone] only the example itself needs that parent
 * @property {object} [alias] Vue 2's `config.keyCodes`
 * @property {boolean} [known] the command may read the children
 * @property {boolean} [strict] Vue 2's compile errors count
 * @property {boolean} [mends] the example's `after` does what was meant, and not what Vue 2 did
 * @property {boolean} [unrecognised] its `after` does what Vue 2 did, in a form that `--before` cannot tell
 */
/** @type {Record<string, Case>} */
const CASES = Object.assign({}, ...fs.readdirSync(path.join(__dirname, 'cases')).map(name => require(`./cases/${name}`)))
const EXAMPLES = readExamples()
const RULES = Object.keys(CASES)

function findingsBy(choose) {
  const found = findingsOn(RULES.map(rule => {
    const { props, known, spec } = CASES[rule]
    return { props, known: known ? spec.components : {}, ...choose(EXAMPLES.get(rule), CASES[rule]) }
  }))
  return Object.fromEntries(RULES.map((rule, i) => [rule, found[i]]))
}

const ON_BEFORE = findingsBy(({ before }) => ({ source: before }))
const ON_AFTER = findingsBy(({ after }) => ({ source: after }))
const ON_SAME = findingsBy((_, { same }) => ({ source: same }))
const ON_REWRITE = findingsBy(({ before, after }) => ({ old: before, source: after }))
const ON_WRONG = findingsBy(({ before }, { wrong = before }) => ({ old: before, source: wrong }))

const names = findings => findings.map(({ rule }) => rule)

test('docs/rules.md is current', () => {
  const { stdout } = spawnSync(path.join(path.dirname(DUOVUE), 'rules-page'), { encoding: 'utf8' })
  assert.equal(fs.readFileSync(RULES_PAGE, 'utf8'), stdout, 'run `make rules-page`')
})

test('no rule or topic is listed twice', () => {
  const headings = fs.readFileSync(RULES_PAGE, 'utf8').match(/^##+ .*/gm)
  assert.deepEqual(headings, [...new Set(headings)])
})

// Rules that take several files are held against whole projects, in tests/proofs.
// Rules that take real libraries, style compilers or two trees are proved by a test of their own.
const OWN_TESTS = {
  'tests/libraries': /^library-/,
  'tests/migrate/packages.test.js': /-package$/,
  'tests/migrate/styles.test.js': /^(deep-selector|deep-argument|unread-style)$/,
  'tests/proofs/interface-slips.test.js': /^(dropped-prop|prop-leaves-attrs|unheard-event)$/,
  'tests/engine/reading.test.js': /^(unreadable-script|key-became-name)$/,
  'tests/proofs/slips.test.js':
    /^(missing-(member|registration)|undeclared-name|ref-value|unfilled-ref|unexposed-member|lost-|early-directive-hook)/,
}

test('every rule has a case here, or a proof', () => {
  const folder = path.join(__dirname, '../proofs/cases')
  const proved = fs.readdirSync(folder)
    .flatMap(name => Object.values(require(path.join(folder, name))).map(({ rule }) => rule))
  const all = [...fs.readFileSync(RULES_PAGE, 'utf8').matchAll(/^### (.+)$/gm)].map(([, rule]) => rule)
  const hasOwnTest = rule => Object.values(OWN_TESTS).some(pattern => pattern.test(rule))
  assert.deepEqual(all.filter(rule => !RULES.includes(rule) && !proved.includes(rule) && !hasOwnTest(rule)), [])
})

for (const [rule, each] of Object.entries(CASES)) {
  const { before, after } = EXAMPLES.get(rule)
  const rest = each.alone ? { ...each, parent: undefined } : each

  test(`${rule}: the example differs, and is reported`, async () => {
    assert.notDeepEqual(await behaviour(3, each.wrong ?? before, each), await behaviour(2, before, each))
    const found = names((each.wrong ? ON_WRONG : ON_BEFORE)[rule])
    assert.ok(found.includes(rule), `found only: ${found}`)
  })

  test(`${rule}: the look-alike does not differ, and is not accused`, async () => {
    const vue2 = await behaviour(2, each.same, rest)
    assert.equal(vue2.throws, false)
    assert.deepEqual(await behaviour(3, each.same, rest), vue2)
    assert.deepEqual(names(ON_SAME[rule].filter(finding => isGrave(finding) || finding.rule === rule)), [])
  })

  test(`${rule}: the mended example ${each.mends ? 'works in both versions' : 'keeps the behaviour'}`, async () => {
    const vue3 = await behaviour(3, after, rest)
    assert.equal(vue3.throws, false)
    assert.deepEqual(vue3, await behaviour(2, each.mends ? after : before, rest))
    if (each.mends) assert.deepEqual(names(ON_AFTER[rule].filter(isGrave)), [])
    else if (each.unrecognised) assert.ok(ON_REWRITE[rule].some(finding => isGrave(finding) || finding.rule.endsWith('-differs')))
    else assert.equal(ON_REWRITE[rule].some(isGrave), false, `${names(ON_REWRITE[rule])}`)
  })
}
