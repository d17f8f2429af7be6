// A file's template, and the lines around its other findings, with a card under each marked line.
import { SEVERITIES } from './data.mjs'
import { counted, element, prose } from './dom.mjs'
import { CODE_TOKENS, LINE_END, MARKUP_TOKENS, lineOf } from './lines.mjs'

/**
 * @typedef {{
 *   brief: import('./data.mjs').Brief, finding: import('./data.mjs').Finding, address: string, isCurrent: boolean
 * }} Card
 */

const FIRST_SOURCE_LINES = 1500
const MOST_CARDS = 300

/**
 * @param {import('./data.mjs').Excerpt} excerpt
 * @param {number} line
 */
export const isInTemplate = ({ templateStart = 0, templateEnd = 0 }, line) =>
  line >= templateStart && line <= templateEnd

/** @param {Card} card */
function findingCard({ brief, finding, address, isCurrent }) {
  const facts = Object.entries({
    'Vue 2': finding.vue2,
    'Vue 3': finding.vue3,
    'Mend': finding.help,
    'Cause': finding.decidedBy,
    'Not fixed': finding.notFixed,
  }).flatMap(([label, text]) => (text ? [element('dt', {}, label), element('dd', {}, ...prose(text))] : []))
  const attributes = { 'class': `finding ${finding.severity}`, 'aria-current': String(isCurrent), 'data-index': brief.index }
  return element('article', attributes,
    element('p', {},
      element('span', { class: 'badge' }, finding.severity),
      element('code', {}, finding.rule),
      brief.baseline ? element('span', { class: 'badge cosmetic' }, 'in the baseline') : '',
      brief.cause.kind === 'automatic' ? element('span', { class: 'badge automatic' }, '--fix mends this') : '',
      element('a', { href: address, title: 'A link to this finding' }, `line ${finding.line}`)),
    element('dl', {}, ...facts))
}

/**
 * What the findings cover of their first line. Nothing hides the current one.
 * @param {Card[]} cards
 * @param {string} text
 */
function marksOf(cards, text) {
  const marks = cards.map(({ finding: { line, column, endLine, endColumn, severity }, isCurrent }) => {
    const end = Math.max(column, endLine > line ? text.length : endColumn - 1)
    return { start: column - 1, end, kind: severity, isCurrent }
  })
  const current = marks.find(mark => mark.isCurrent)
  return marks
    .filter(mark => !current || mark === current || mark.end <= current.start || mark.start >= current.end)
    .sort((a, b) => a.start - b.start || SEVERITIES.indexOf(a.kind) - SEVERITIES.indexOf(b.kind))
    .map(mark => (mark.isCurrent ? { ...mark, kind: `${mark.kind} current` } : mark))
}

/**
 * @param {HTMLElement} pane
 * @param {import('./data.mjs').Excerpt} excerpt
 * @param {Card[]} cards those that count in it
 */
function appendExcerpt(pane, excerpt, cards) {
  /** @type {Map<number, Card[]>} */
  const byLine = new Map()
  for (const card of cards) byLine.set(card.finding.line, [...byLine.get(card.finding.line) ?? [], card])
  const lines = excerpt.parts.flatMap(part =>
    part.text.split(LINE_END).map((text, index) => ({ text, number: part.line + index })))
  const numbers = new Set(lines.map(line => line.number))
  pane.append(...cards.filter(card => !numbers.has(card.finding.line)).map(findingCard))
  let last = 0
  for (const [index, { text, number }] of lines.entries()) {
    const inTemplate = isInTemplate(excerpt, number)
    const isNearCard = [-2, -1, 0, 1, 2].some(step => byLine.has(number + step))
    if (!isNearCard && (!inTemplate || index >= FIRST_SOURCE_LINES)) continue
    if (last && number > last + 1) pane.append(element('p', { class: 'gap' }, `${counted(number - last - 1, 'line')} not shown`))
    last = number
    const here = byLine.get(number) ?? []
    const line = lineOf(text, inTemplate ? MARKUP_TOKENS : CODE_TOKENS, marksOf(here, text))
    line.dataset.number = String(number)
    pane.append(here.length ? element('div', { class: 'spot' }, line, ...here.map(findingCard)) : line)
  }
}

/**
 * Scrolls the pane, and only the pane, so that the current card shows with its line.
 * @param {HTMLElement} pane
 */
function revealCurrent(pane) {
  const card = /** @type {HTMLElement | null} */ (pane.querySelector('article[aria-current=true]'))
  if (!card) return
  const top = (card.closest('.spot') ?? card).getBoundingClientRect().top - pane.getBoundingClientRect().top
  const bottom = card.getBoundingClientRect().bottom - pane.getBoundingClientRect().top
  if (top >= 0 && bottom <= pane.clientHeight) return
  pane.scrollTop += Math.max(top - pane.clientHeight / 3, bottom - pane.clientHeight + 8)
}

/**
 * @param {HTMLElement} pane
 * @param {string} path
 * @param {import('./data.mjs').Excerpt[]} excerpts
 * @param {Card[]} cards
 */
export function drawSource(pane, path, excerpts, cards) {
  const first = Math.max(0, cards.findIndex(card => card.isCurrent) - MOST_CARDS / 2)
  const drawn = cards.length > MOST_CARDS ? cards.slice(first, first + MOST_CARDS) : cards
  const { scrollTop } = pane
  pane.replaceChildren()
  for (const excerpt of excerpts) {
    const own = drawn.filter(card => card.finding.file === excerpt.path)
    if (own.length && (excerpt.path !== path || pane.firstChild)) pane.append(element('p', { class: 'gap' }, `In ${excerpt.path}`))
    if (own.length) appendExcerpt(pane, excerpt, own)
  }
  if (drawn.length < cards.length) {
    pane.append(element('p', { class: 'gap' }, `Of ${counted(cards.length, 'finding')}, only those near the current one are shown.`))
  }
  pane.scrollTop = scrollTop
  revealCurrent(pane)
}
