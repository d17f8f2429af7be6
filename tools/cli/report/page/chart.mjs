// Bars of manual against automatic work.
import { button, element, fillWithFirst, formatNumber } from './dom.mjs'

/**
 * @template Key
 * @typedef {{ key: Key, manual: number, automatic: number, files: number }} Work
 */

const FIRST_BARS = 5

/** @param {Work<unknown>} work */
export const totalOf = work => work.manual + work.automatic

/**
 * Counts findings under the keys that `keyOf` gives them. The most manual work comes first.
 * @template Key
 * @param {import('./data.mjs').ReportFile[]} files
 * @param {(brief: import('./data.mjs').Brief, path: string) => Key} keyOf
 * @returns {Work<Key>[]}
 */
export function tally(files, keyOf) {
  /** @type {Map<Key, Work<Key> & { lastPath?: string }>} */
  const groups = new Map()
  for (const { path, briefs } of files) {
    for (const brief of briefs) {
      const key = keyOf(brief, path)
      let work = groups.get(key)
      if (!work) groups.set(key, work = { key, manual: 0, automatic: 0, files: 0 })
      work[brief.cause.kind === 'automatic' ? 'automatic' : 'manual']++
      if (work.lastPath !== path) work.files++
      work.lastPath = path
    }
  }
  return [...groups.values()].sort((a, b) => b.manual - a.manual || b.automatic - a.automatic)
}

/** @param {Work<unknown>} work */
const figuresOf = ({ manual, automatic }) =>
  [manual && `${formatNumber(manual)} manual`, automatic && `${formatNumber(automatic)} automatic`].filter(Boolean).join(', ')

/**
 * @param {HTMLElement} chart
 * @param {Work<string>[]} groups
 * @param {(key: string) => void} choose an empty key cannot be chosen
 */
export function drawChart(chart, groups, choose) {
  const longest = groups.reduce((most, work) => Math.max(most, totalOf(work)), 1)
  fillWithFirst(chart, groups, work => {
    const parts = /** @type {const} */ (['manual', 'automatic'])
      .filter(kind => work[kind])
      .map(kind => element('span', { class: kind, style: `width:${(100 * work[kind]) / longest}%` }))
    const cells = [
      element('code', {}, work.key || 'files in this folder'),
      element('span', { class: 'track' }, ...parts),
      element('small', {}, figuresOf(work)),
    ]
    return work.key ? button('bar', () => choose(work.key), ...cells) : element('div', { class: 'bar' }, ...cells)
  }, FIRST_BARS)
}
