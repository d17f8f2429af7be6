// What the reader has chosen to see. The address holds all of it, so that it can be shared and gone back to.
import { SEVERITIES, findingName } from './data.mjs'

/**
 * @typedef {{
 *   severity: string, status: string, rule: string, cause: string, folder: string, search: string,
 *   file: string, finding: string
 * }} View `severity` lists several, and `status` is "new", "baseline" or "all"
 * @typedef {(change: Partial<View>) => void} Go
 */

/**
 * The files that have findings to show, each with just those.
 * @param {import('./data.mjs').ReportFile[]} files
 * @param {View} view
 */
export function select(files, { severity, status, rule, cause, folder, search }) {
  const severities = new Set(severity.split(' '))
  const part = search.trim().toLowerCase()
  /** @param {import('./data.mjs').Brief} brief */
  const passes = brief =>
    severities.has(brief.severity) && (status === 'all' || brief.baseline === (status === 'baseline'))
    && (!rule || brief.cause.rule === rule) && (!cause || brief.cause.key === cause)
  return files
    .filter(({ path }) => path.startsWith(folder) && path.toLowerCase().includes(part))
    .map(file => ({ ...file, briefs: file.briefs.filter(passes) }))
    .filter(file => file.briefs.length)
}

/**
 * New errors and changes, unless there are none.
 * @param {import('./data.mjs').Index} index
 * @returns {View}
 */
export function firstView({ files }) {
  const view = { severity: 'error change', status: 'new', rule: '', cause: '', folder: '', search: '', file: '', finding: '' }
  return select(files, view).length ? view : { ...view, severity: SEVERITIES.join(' ') }
}

/**
 * @param {string} hash
 * @param {View} first
 * @returns {View}
 */
export function parseView(hash, first) {
  const given = [...new URLSearchParams(hash.slice(1))].filter(([name]) => Object.hasOwn(first, name))
  return { ...first, ...Object.fromEntries(given) }
}

/** @param {View} view */
export const addressOf = view =>
  `#${new URLSearchParams(Object.entries(view).filter(([name, value]) => value || name === 'severity'))}`

/**
 * The file and the finding that the view names, where the report has them.
 * @param {import('./data.mjs').Index} index
 * @param {View} view
 */
export function namedBy({ files }, view) {
  const file = files.find(({ path }) => path === view.file)
  return { file, brief: file?.briefs.find(brief => findingName(file, brief) === view.finding) }
}

/**
 * Drops the filters that would hide what a link names.
 * @param {import('./data.mjs').Index} index
 * @param {View} view
 * @returns {View}
 */
export function widened(index, view) {
  const { file, brief } = namedBy(index, view)
  if (!file || select([brief ? { ...file, briefs: [brief] } : file], view).length) return view
  return { ...view, severity: SEVERITIES.join(' '), status: 'all', rule: '', cause: '', folder: '', search: '' }
}

/**
 * What a link from another report names and this one lacks, or nothing.
 * @param {import('./data.mjs').Index} index
 * @param {View} view
 */
export function missingFrom(index, view) {
  const { file, brief } = namedBy(index, view)
  const [rule, line] = view.finding.split('.')
  if (view.file && !file) return `the file ${view.file}`
  if (view.finding && !brief) return `a finding of ${rule} on line ${line} of ${view.file}`
  if (view.rule && !index.causes.some(cause => cause.rule === view.rule)) return `the rule ${view.rule}`
  if (view.cause && !index.causes.some(cause => cause.key === view.cause)) return `the cause “${view.cause}”`
  if (view.folder && !index.files.some(({ path }) => path.startsWith(view.folder))) return `the folder ${view.folder}`
  return ''
}
