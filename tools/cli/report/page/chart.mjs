// Bars of automatic against manual work.
/* global document */
import { element, formatNumber, moreButton } from './dom.mjs'

/**
 * @typedef {import('./data.mjs').Summary} ChartedFile
 * @typedef {{ name: string, automatic: number, manual: number }} Work
 */

const FIRST_BARS = 6

/** @param {Work} work */
const totalOf = work => work.automatic + work.manual

/**
 * Counts findings under the names that `nameOf` gives them, largest first.
 * @param {ChartedFile[]} files
 * @param {(file: ChartedFile, rule: string) => string} nameOf
 */
export function tally(files, nameOf) {
  /** @type {Map<string, Work>} */
  const groups = new Map()
  for (const file of files) {
    for (const { rule, fixable } of file.findings) {
      const name = nameOf(file, rule)
      const work = groups.get(name) ?? { name, automatic: 0, manual: 0 }
      work[fixable ? 'automatic' : 'manual']++
      groups.set(name, work)
    }
  }
  return [...groups.values()].sort((a, b) => totalOf(b) - totalOf(a))
}

/**
 * @param {Work} work
 * @param {number} longest
 */
function bar(work, longest) {
  const parts = /** @type {const} */ (['automatic', 'manual'])
    .filter(kind => work[kind])
    .map(kind => element('span', { class: kind, style: `width:${(100 * work[kind]) / longest}%` }))
  const label = `${work.name}: ${work.automatic} automatic, ${work.manual} manual`
  return element('button', { 'type': 'button', 'class': 'bar', 'title': label, 'aria-label': label },
    element('code', {}, work.name),
    element('span', { class: 'track' }, ...parts),
    element('b', {}, formatNumber(totalOf(work))))
}

/**
 * @param {HTMLElement} chart
 * @param {Work[]} groups
 * @param {(name: string) => void} choose
 */
export function drawChart(chart, groups, choose, limit = FIRST_BARS) {
  const hadFocus = chart.contains(document.activeElement)
  chart.replaceChildren()
  for (const work of groups.slice(0, limit)) {
    chart.appendChild(bar(work, totalOf(groups[0]))).addEventListener('click', () => choose(work.name))
  }
  if (groups.length > limit) {
    chart.append(moreButton(`Show all ${groups.length}`, () => drawChart(chart, groups, choose, Infinity)))
  }
  if (hadFocus) chart.querySelector('button')?.focus()
}
