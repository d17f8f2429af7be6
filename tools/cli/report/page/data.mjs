// Reads the data that the command wrote into the page. Only the summaries are parsed at the start.
/* global document */

/**
 * @typedef {{ rule: string, severity: string, fixable?: boolean }} Brief
 * @typedef {Brief & {
 *   line: number, column: number, endLine: number, endColumn: number,
 *   vue2: string, vue3: string, help: string,
 *   decidedBy?: string, notFixed?: string, baseline?: boolean, file?: string
 * }} Finding
 * @typedef {{ path: string, findings: Brief[], node: Element }} Summary
 * @typedef {{
 *   template: string, firstLine: number, file?: string, findings: Finding[], vue2: string | null, vue3: string | null
 * }} Detail
 * @typedef {{ version: string, files: number, unread: number, rules: Record<string, string> }} Run
 * @typedef {{ severities: string[], rule: string, path: string }} Filter
 */

export const SEVERITIES = ['error', 'change', 'depends', 'cosmetic']

/** @param {Element | null} node */
const parseNode = node => JSON.parse(node?.textContent ?? 'null')

/** @returns {Run | null} null when the page was cut short */
export const readRun = () => parseNode(document.querySelector('script.run'))

/** @returns {Summary[]} */
export const readSummaries = () =>
  Array.from(document.querySelectorAll('script.summary'), node => ({ ...parseNode(node), node }))

/** @returns {{ path: string, tree: string }[]} the files that only one of two trees has */
export const readUnpaired = () => Array.from(document.querySelectorAll('script.unpaired'), parseNode)

/**
 * @param {Summary} file
 * @returns {Detail}
 */
export const readDetail = file => parseNode(file.node.nextElementSibling)

/**
 * @param {Brief} finding
 * @param {Filter} filter
 */
export const passes = (finding, filter) =>
  filter.severities.includes(finding.severity) && (!filter.rule || finding.rule === filter.rule)

/**
 * The files that have findings to show, each with just those.
 * @param {Summary[]} files
 * @param {Filter} filter
 */
export function select(files, filter) {
  const part = filter.path.toLowerCase()
  return files
    .filter(file => file.path.toLowerCase().includes(part))
    .map(file => ({ ...file, findings: file.findings.filter(finding => passes(finding, filter)) }))
    .filter(file => file.findings.length)
}

/** @param {Brief[]} findings */
export const worstSeverity = findings =>
  SEVERITIES.find(severity => findings.some(finding => finding.severity === severity)) ?? ''

/**
 * With its closing slash.
 * @param {string} path
 */
export const folderOf = path => path.slice(0, path.lastIndexOf('/') + 1)

/** @param {Summary[]} files */
export function commonFolder(files) {
  let folder = folderOf(files[0]?.path ?? '')
  for (const { path } of files) {
    while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1))
  }
  return folder
}
