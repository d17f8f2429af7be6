// The causes behind the findings, with the one that settles the most first.
import { tally, totalOf } from './chart.mjs'
import { folderOf } from './data.mjs'
import { button, byId, counted, element, fillWithFirst, formatNumber, prose } from './dom.mjs'

const FIRST_CAUSES = 4

/** @param {import('./data.mjs').Cause} cause */
export function causeTitle({ kind, subject, summary }) {
  const name = kind === 'package' ? subject : subject.slice(folderOf(subject).length)
  return [subject ? element('strong', { title: subject }, `${name}: `) : '', ...prose(summary)]
}

/**
 * @param {import('./chart.mjs').Work<import('./data.mjs').Cause>} work
 * @param {(key: string) => void} choose
 */
function causeRow(work, choose) {
  const cause = work.key
  const files = `in ${counted(work.files, 'file')}`
  const reach = cause.subject && cause.kind !== 'package' ? `one cause, ${counted(totalOf(work), 'use')} ${files}` : files
  return button('cause', () => choose(cause.key),
    element('b', {}, formatNumber(totalOf(work))),
    element('span', {}, ...causeTitle(cause)),
    element('small', {}, `${cause.rule} · ${reach}`))
}

/**
 * @param {import('./data.mjs').ReportFile[]} files
 * @param {(key: string) => void} choose
 */
export function drawPlan(files, choose) {
  const causes = tally(files, brief => brief.cause)
  for (const kind of ['automatic', 'manual', 'package']) {
    const own = causes.filter(work => work.key.kind === kind)
    const section = byId(`plan-${kind}`)
    section.hidden = !own.length
    section.getElementsByTagName('b')[0].textContent = formatNumber(own.reduce((sum, work) => sum + totalOf(work), 0))
    fillWithFirst(section.getElementsByTagName('div')[0], own, work => causeRow(work, choose), FIRST_CAUSES)
  }
}
