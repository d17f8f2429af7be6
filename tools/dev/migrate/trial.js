// Holds the findings on generated templates against what the two runtimes really do.
const { setImmediate } = require('node:timers/promises')
const { isDeepStrictEqual } = require('node:util')
const { Random } = require('../oracle/generator/random')
const { generateTemplate } = require('../oracle/generator/templates')
const { canCause } = require('./effects')
const { componentFile, findingsIn } = require('./findings')
const { generateSmallTemplate } = require('./grammar')
const { SCENARIOS, WORLD } = require('./world')

// Named apart from `require`, so that the type checker does not follow it into the tests.
const HARNESS = '../../../tests/support/mount'
const { observe } = require(HARNESS)

/**
 * @typedef {import('./findings').Finding} Finding
 * @typedef {{ kind: import('./effects').Effect, vue2: unknown, vue3: unknown }} Difference
 */

const BATCH = 1000
const MOST_LOOPS = 6

/** A snapshot does not show what these report, so they explain no difference in one. */
const UNSEEN_RULES = ['empty-class', 'class-order', 'value-attribute', 'undeclared-emit', 'custom-directive']

const TAG = /<(\/?)([^\s>]+)(?:"(?:\\.|[^"\\])*"|[^">])*>/g
const BLOCKS = /^(?:div|p|li|ul|ol|h\d|hr|br|form|details|fieldset|section|table|tbody|tr|td|pre|option|center)$/
const BOXES = /^(?:button|select|textarea|video|audio|input|img|math:.*|svg:.*)$/

/**
 * Drops the text inside players, which only a browser without them would show.
 * @param {string} html
 */
function withoutFallback(html) {
  let depth = 0
  return html.replace(new RegExp(`${TAG.source}|[^<]+`, 'g'), (part, end, name) => {
    if (name === 'video' || name === 'audio') depth += end ? -1 : 1
    return name || !depth ? part : ''
  })
}

/**
 * The text of a snapshot, with the spaces that a browser would show.
 * @param {string} html
 */
const shownText = html => withoutFallback(html)
  .replace(TAG, (_, end, name) => BLOCKS.test(name) ? '\n' : !BOXES.test(name) ? '' : end ? '\n□' : '□\n')
  .replace(/ +/g, ' ').replace(/ ?\n[ \n]*/g, '\n').trim()

/** @param {string} html */
const withoutSpaces = html => html.replace(new RegExp(`${TAG.source}|\\s+`, 'g'), part => part.replace(/[^\S ]/g, '').trim())

/** @param {string} html */
const withoutAttributes = html => withoutSpaces(html).replace(TAG, '<$1$2>')

/** @type {(page: any) => { html: string, data: object }} */
const look = page => ({ html: page.html('collapse'), data: page.data() })

/**
 * The gravest difference that any scenario shows.
 * @param {string} template
 * @returns {Promise<Difference | undefined>}
 */
async function differenceOf(template) {
  /** @type {Difference | undefined} */
  let spacing
  for (const scenario of SCENARIOS) {
    const spec = { ...WORLD, ...scenario, template, look }
    const [vue2, vue3] = [await observe(2, spec), await observe(3, spec)]
    if (vue2.compileErrors.length || vue3.compileErrors.length) {
      return { kind: 'compiling', vue2: vue2.compileErrors, vue3: vue3.compileErrors }
    }
    // What is left on the page after both have thrown is no behaviour to keep.
    if (vue2.errors.length && vue3.errors.length) continue
    if (vue2.errors.length || vue3.errors.length) return { kind: 'throwing', vue2: vue2.errors[0], vue3: vue3.errors[0] }
    for (const [step, { html, data }] of vue2.html.entries()) {
      const other = vue3.html[step]
      if (!isDeepStrictEqual(data, other.data)) return { kind: 'handling', vue2: data, vue3: other.data }
      if (html === other.html) continue
      const sides = { vue2: `${step}: ${html}`, vue3: `${step}: ${other.html}` }
      if (withoutAttributes(html) !== withoutAttributes(other.html)) return { kind: 'content', ...sides }
      if (withoutSpaces(html) !== withoutSpaces(other.html)) return { kind: 'attributes', ...sides }
      // Where a style sets the layout, `shownText` cannot tell which spaces show.
      if (!html.includes('display: ') && shownText(html) !== shownText(other.html)) spacing ??= { kind: 'spacing', ...sides }
    }
    if (!isDeepStrictEqual(vue2.calls, vue3.calls)) return { kind: 'handling', vue2: vue2.calls, vue3: vue3.calls }
  }
  return spacing
}

/** @param {Finding} finding */
const isGrave = finding => finding.severity !== 'cosmetic' && !UNSEEN_RULES.includes(finding.rule)

/** @type {(difference: Difference, findings: Finding[]) => boolean} */
function isReported({ kind }, findings) {
  if (kind === 'compiling') return findings.some(finding => finding.severity === 'error')
  return findings.some(finding => canCause(finding.rule, kind) && (isGrave(finding) || kind === 'spacing'))
}

/**
 * One in five comes from the grammar that tests the compilers, which has more odd syntax.
 * @param {number} seed
 */
function templateOf(seed) {
  const random = new Random(seed)
  const template = seed % 5 ? '' : generateTemplate(random, { vue: 2, mountable: true })
  // It also makes towers of loops, which render more nodes than fit in memory.
  return template && template.split('v-for').length < MOST_LOOPS ? template : generateSmallTemplate(random)
}

/** @type {(command: string, templates: string[]) => Finding[][]} */
function findingsOf(command, templates) {
  const files = Object.fromEntries([
    ...Object.entries(WORLD.components).map(([name, child]) => [`src/${name}.vue`, componentFile(name, child)]),
    ...templates.map((template, i) => [`src/${i}.html`, template]),
  ])
  const found = findingsIn(command, files, ['--project', 'src', ...templates.map((_, i) => `src/${i}.html`)])
  return templates.map((_, i) => found.get(`src/${i}.html`) ?? [])
}

/**
 * Mounts `count` templates that can prove the findings wrong: those with nothing grave reported, where any
 * difference is a miss, and those whose grave findings are `change`s of one rule, which must then show.
 * A finding only explains a difference of a kind that its rule can cause.
 * @param {{ command: string, seed: number, count: number, spoil?: (findings: Finding[]) => Finding[] }} settings
 *   `spoil` plants a fault, to show that the trial finds it.
 */
async function runTrial({ command, seed, count, spoil = findings => findings }) {
  const result = {
    generated: 0,
    mounted: 0,
    accused: 0,
    differing: 0,
    /** @type {{ seed: number, template: string, difference: Difference }[]} */
    missed: [],
    /** @type {{ seed: number, template: string, rule: string }[]} */
    unshown: [],
  }
  while (result.mounted < count) {
    const first = seed + result.generated
    const templates = Array.from({ length: Math.min(BATCH, 3 * count) }, (_, i) => templateOf(first + i))
    for (const [i, findings] of findingsOf(command, templates).map(spoil).entries()) {
      if (result.mounted === count) break
      result.generated++
      const grave = findings.filter(isGrave)
      if (grave.some(({ rule, severity }) => severity !== 'change' || rule !== grave[0].rule)) continue
      const [template, difference] = [templates[i], await differenceOf(templates[i])]
      result.mounted++
      // Timers and weak references hold on to unmounted pages until the event loop turns.
      await setImmediate()
      result.accused += Number(grave.length > 0)
      result.differing += Number(Boolean(difference))
      if (difference && !isReported(difference, findings)) result.missed.push({ seed: first + i, template, difference })
      if (grave.length && (!difference || difference.kind === 'spacing')) result.unshown.push({ seed: first + i, template, rule: grave[0].rule })
    }
  }
  return result
}

module.exports = { runTrial }
