// Finds the code that a finding compiles to. Vue 2 has no source maps, and with --before its code comes from another
// text than the finding's. So the finding's words are looked for, and the words around it choose among the places.
import { LINE_END } from './lines.mjs'

/**
 * @typedef {{ key: string, line: number, start: number, end: number, isTag?: boolean }} Word
 * @typedef {{ words: Word[], isExact: boolean }} Match without `isExact`, it is only the code of the finding's tag
 */

const MOST_OWN_WORDS = 12
const MOST_CANDIDATES = 2000
const NEIGHBOURS = 60
const NEAR = 6

const WORD = /[\p{L}\p{N}_$]+(?:-[\p{L}\p{N}_]+)*/gu
const DECLARATION = /^import |^\s*const _\w+ = _resolve/

/** @type {Map<string, string>} what the compilers write for a word of the template */
const TEMPLATE_WORDS = new Map(Object.entries({
  'v-model': ['model', 'modelValue', '_vModelText', '_vModelCheckbox', '_vModelRadio', '_vModelSelect', '_vModelDynamic'],
  'v-for': ['_l', '_renderList'],
  'v-bind': ['_b', '_mergeProps', '_guardReactiveProps'],
  'v-on': ['_g', '_toHandlers'],
  'v-html': ['innerHTML'],
  'v-text': ['textContent'],
  'slot': ['_t', '_renderSlot'],
  'class': ['staticClass'],
  'style': ['staticStyle'],
}).flatMap(([word, written]) => written.map(name => [name, word])))

/**
 * The same for `v-btn`, `VBtn` and `_component_v_btn`, and for `click` and `onClick`.
 * @param {string} word
 */
const keyOf = word => (TEMPLATE_WORDS.get(word) ?? word)
  .replace(/^_component_|^on(?=[A-Z])/, '').replace(/^_directive_/, 'v').replace(/[-_]/g, '').toLowerCase()

/**
 * @param {string} text
 * @param {number} firstLine
 * @returns {Word[]} without those of end tags and declarations, which have no counterpart
 */
export function wordsOf(text, firstLine) {
  return text.split(LINE_END).flatMap((line, number) => (DECLARATION.test(line) ? [] : [...line.matchAll(WORD)])
    .filter(({ index }) => !line.endsWith('</', index))
    .map(({ 0: word, index }) =>
      ({ key: keyOf(word), line: firstLine + number, start: index, end: index + word.length, isTag: line[index - 1] === '<' })))
}

/**
 * @param {Word[]} words
 * @returns {Map<string, number[]>} where each key stands
 */
function placesOf(words) {
  const places = new Map()
  words.forEach(({ key }, place) => places.get(key)?.push(place) ?? places.set(key, [place]))
  return places
}

/**
 * @param {number[]} places in order
 * @param {number} wanted
 */
function nearest(places, wanted) {
  let [low, high] = [0, places.length - 1]
  while (high - low > 1) {
    const middle = (low + high) >> 1
    if (places[middle] < wanted) low = middle
    else high = middle
  }
  return wanted - places[low] <= places[high] - wanted ? places[low] : places[high]
}

export class Matcher {
  /**
   * @param {Word[]} templateWords
   * @param {Word[]} codeWords
   */
  constructor(templateWords, codeWords) {
    // With only the words that both have, distances in one are much like those in the other.
    const [inTemplate, inCode] = [templateWords, codeWords].map(words => new Set(words.map(word => word.key)))
    this.template = templateWords.filter(word => inCode.has(word.key))
    this.code = codeWords.filter(word => inTemplate.has(word.key))
    this.templatePlaces = placesOf(this.template)
    this.codePlaces = placesOf(this.code)
  }

  /** @param {number} at in the template */
  candidatesFor(at) {
    return this.codePlaces.get(this.template[at].key) ?? []
  }

  /**
   * How well the surroundings of a word agree with those of a place in the code. Near and rare words count most.
   * @param {number} at
   * @param {number} place
   */
  agreement(at, place) {
    let score = 0
    const end = Math.min(at + NEIGHBOURS + 1, this.template.length)
    for (let other = Math.max(0, at - NEIGHBOURS); other < end; other++) {
      const places = this.candidatesFor(other)
      const distance = Math.abs(other - at)
      const expected = place + other - at
      const miss = Math.abs(nearest(places, expected) - expected)
      score += 1 / Math.sqrt(places.length) / (1 + distance / 4) / (1 + (miss / (4 + distance / 2)) ** 2)
    }
    return score
  }

  /**
   * From 0 to 1, how closely the finding's own words follow each other there.
   * @param {number} at
   * @param {number} place
   * @param {number[]} own
   */
  cohesion(at, place, own) {
    const misses = own.map(other => nearest(this.candidatesFor(other), place + other - at) - (place + other - at))
    return misses.reduce((sum, miss) => sum + 1 / (1 + (miss / 2) ** 2), 0) / own.length
  }

  /**
   * @param {number} at in the template
   * @param {number[]} own the finding's words, with that one
   * @returns {number} the place in the code
   */
  bestPlace(at, own) {
    const places = this.candidatesFor(at)
    const twins = this.templatePlaces.get(this.template[at].key) ?? []
    // Among places that read alike, the third use of a word is likeliest to be its third in the code.
    const rank = ((twins.indexOf(at) + 0.5) / twins.length) * places.length - 0.5
    const first = Math.max(0, Math.floor(rank) - MOST_CANDIDATES / 2)
    const scored = places.slice(first, first + MOST_CANDIDATES)
      .map((place, index) => {
        const bonus = 1 + 0.2 / (1 + Math.abs(first + index - rank))
        return { place, score: this.agreement(at, place) * this.cohesion(at, place, own) ** 2 * bonus }
      })
    return scored.reduce((best, next) => (next.score > best.score ? next : best)).place
  }

  /**
   * @param {import('./data.mjs').Finding} finding
   * @returns {Match | null}
   */
  find({ line, column, endLine, endColumn }) {
    /** @type {(line: number, column: number) => number} */
    const wordsBefore = (line, column) =>
      this.template.filter(word => word.line < line || (word.line === line && word.end < column)).length
    const start = wordsBefore(line, column)
    const count = Math.min(wordsBefore(endLine, endColumn + 1) - start, MOST_OWN_WORDS)
    if (count <= 0) {
      const tag = this.template.slice(0, start).map(word => word.isTag).lastIndexOf(true)
      return tag < 0 ? null : { words: [this.code[this.bestPlace(tag, [tag])]], isExact: false }
    }
    const own = Array.from({ length: count }, (_, index) => start + index)
    /** @param {number} at */
    const uses = at => this.templatePlaces.get(this.template[at].key)?.length ?? 0
    const rarest = own.reduce((best, at) => (uses(at) < uses(best) ? at : best))
    const anchor = this.bestPlace(rarest, own)
    const places = own.map(at => nearest(this.candidatesFor(at), anchor + at - rarest))
    const near = places.filter(place => Math.abs(place - anchor) <= NEAR + count).sort((a, b) => a - b)
    return { words: [...new Set(near)].map(place => this.code[place]), isExact: true }
  }
}
