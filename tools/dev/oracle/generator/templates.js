// Generates templates: mostly valid, some with a mistake, some damaged as by a slip of the hand.
const { Expansion, defineGrammar } = require('./grammar')

const GRAMMAR = defineGrammar({ ...require('./expressions'), ...require('./attributes'), ...require('./markup') })

const STRAY = [...'<>/"\'=&;:@#.[](){} \n\\`-!', '</', '{{', '}}', '<!--', '\r\n', 'é', '😀']

const START_TAG = /<[a-z](?:"[^"]*"|'[^']*'|[^"'>])*>/gi
const ATTRIBUTE = /\s+([^\s=>/]+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+))?/g

/**
 * A repeated attribute is an error, and the code of a template with errors is mostly not compared.
 * @param {string} template
 */
const withoutRepeatedAttributes = template => template.replace(START_TAG, tag => {
  const seen = new Set()
  return tag.replace(ATTRIBUTE, (attribute, name) => seen.size < seen.add(name).size ? attribute : '')
})

/** @type {(random: import('./random').Random, template: string) => string} */
function damage(random, template) {
  const characters = [...template]
  const at = random.between(0, characters.length)
  random.pick([
    () => characters.splice(at, random.between(1, 3)),
    () => characters.splice(at, random.between(0, 1), random.pick(STRAY)),
    () => characters.splice(at, 0, ...characters.slice(at, at + random.between(1, 12))),
    () => characters.splice(at, 1, characters[at]?.toUpperCase() ?? ''),
    () => characters.splice(at),
  ])()
  return characters.join('')
}

/**
 * @param {import('./random').Random} random
 * @param {object} settings
 * @param {2 | 3} settings.vue the version whose syntax prevails
 * @param {boolean} [settings.typescript]
 * @param {boolean} [settings.mountable] make no deliberate mistake, and use only what sample-scope.js defines
 * @param {string[]} [settings.delimiters]
 */
function generateTemplate(random, { vue, typescript = false, mountable = false, delimiters = ['{{', '}}'] }) {
  const broken = !mountable && random.chance(0.2)
  const otherVersion = !mountable && random.chance(0.15) ? 0.5 : 0
  /** @type {Record<import('./grammar').Trait, number>} */
  const traits = {
    vue2: vue === 2 ? 1 : otherVersion,
    vue3: vue === 3 ? 1 : otherVersion,
    typescript: Number(typescript),
    odd: random.pick([0, 0.1, 0.4, 1]),
    wrong: broken ? random.pick([0, 0.5, 2]) : 0,
    inert: mountable ? 0 : random.pick([0.2, 1, 2]),
  }
  const template = new Expansion(GRAMMAR, random, traits, random.pick([100, 200, 400, 900])).expand('root')
    .replace(/[⟦⟧]/g, mark => delimiters[Number(mark === '⟧')])
  if (traits.wrong) return template
  return broken ? damage(random, withoutRepeatedAttributes(template)) : withoutRepeatedAttributes(template)
}

module.exports = { generateTemplate }
