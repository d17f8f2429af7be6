// Expands a grammar whose rules are lists of strings with «holes».

/**
 * @typedef {'vue2' | 'vue3' | 'typescript' | 'odd' | 'wrong' | 'inert'} Trait
 *   `vue2` and `vue3`: syntax of that version. `odd`: legal but seldom written. `wrong`: an error.
 *   `inert`: compiles, but may throw or never settle when it is mounted.
 * @typedef {{ weight: number, needs: string[], parts: string[] }} Form the odd parts name rules
 * @typedef {Record<string, Form[]>} Grammar
 */

const FORM = /^(?:(\d+)× )?(?:\(\(([\w ]+)\)\) )?([^]*)$/

// Past this depth, or once the text is this long, each rule takes its first form, which must end.
const MAX_DEPTH = 14

/**
 * A form is written `3× ((vue2 odd)) text «rule» text`: an optional weight, the traits that it needs,
 * and the text. A hole `«rule*2-5»` repeats. A hole `«=rule»` remembers its text, and `«=»` repeats it.
 * @param {Record<string, string[]>} rules
 * @returns {Grammar}
 */
function defineGrammar(rules) {
  return Object.fromEntries(Object.entries(rules).map(([name, forms]) => [name, forms.map(form => {
    const [, weight = '1', needs, text] = /** @type {RegExpExecArray} */ (FORM.exec(form))
    return { weight: Number(weight), needs: needs?.split(' ') ?? [], parts: text.split(/«(.*?)»/) }
  })]))
}

/**
 * One form for each word.
 * @param {string} list words between spaces
 * @param {string} [prefix] a weight or traits for them all
 */
const words = (list, prefix = '') => list.trim().split(/[ \n]+/).map(word => prefix ? `${prefix} ${word}` : word)

class Expansion {
  /**
   * @param {Grammar} grammar
   * @param {import('./random').Random} random
   * @param {Partial<Record<string, number>>} traits how much each trait scales a form's weight
   * @param {number} size the length to aim below
   */
  constructor(grammar, random, traits, size) {
    this.grammar = grammar
    this.random = random
    this.traits = traits
    this.room = size
    /** @type {Map<string, number[]>} */
    this.weights = new Map()
  }

  /**
   * Each expansion favours a few forms of each rule, so that rare ones meet each other and repeat.
   * @param {string} rule
   */
  runningWeights(rule) {
    let sums = this.weights.get(rule)
    if (!sums) {
      let sum = 0
      sums = this.grammar[rule].map(({ weight, needs }) => {
        for (const trait of needs) weight *= this.traits[trait] ?? 0
        return sum += this.random.chance(0.15) ? weight * 8 : weight
      })
      this.weights.set(rule, sums)
    }
    return sums
  }

  /**
   * @param {string} rule
   * @param {number} depth
   */
  choose(rule, depth) {
    const forms = this.grammar[rule]
    if (!forms) throw new Error(`the grammar has no rule "${rule}"`)
    if (depth > MAX_DEPTH || this.room <= 0) return forms[0]
    const sums = this.runningWeights(rule)
    const point = this.random.fraction() * sums[sums.length - 1]
    return forms[Math.max(0, sums.findIndex(sum => point < sum))]
  }

  /**
   * @param {string} rule
   * @returns {string}
   */
  expand(rule, depth = 0) {
    let text = ''
    let remembered = ''
    this.choose(rule, depth).parts.forEach((part, index) => {
      if (index % 2 === 0) {
        text += part
        this.room -= part.length
      } else if (part === '=') {
        text += remembered
      } else if (part[0] === '=') {
        text += remembered = this.expand(part.slice(1), depth)
      } else if (part.includes('*')) {
        const [name, least, most] = part.split(/[*-]/)
        for (let n = this.random.between(+least, +most); n > 0 && (this.room > 0 || +least > 0); n--) {
          text += this.expand(name, depth + 1)
        }
      } else {
        text += this.expand(part, depth + 1)
      }
    })
    return text
  }
}

module.exports = { Expansion, defineGrammar, words }
