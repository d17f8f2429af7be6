// Reads the data that the command wrote into the page. Only the index is unpacked at the start.
/* global document */

/**
 * @typedef {'automatic' | 'manual' | 'package'} WorkKind
 * @typedef {{ key: string, kind: WorkKind, rule: string, summary: string, subject: string }} Cause
 * @typedef {{
 *   cause: Cause, severity: string, baseline: boolean, line: number, column: number, index: number
 * }} Brief a finding as the index has it
 * @typedef {{ path: string, place: number, briefs: Brief[] }} ReportFile
 * @typedef {{ files: ReportFile[], causes: Cause[], unpaired: { path: string, tree: string }[] }} Index
 * @typedef {{
 *   rule: string, severity: string, file: string, line: number, column: number, endLine: number, endColumn: number,
 *   vue2: string, vue3: string, help: string, decidedBy?: string, notFixed?: string
 * }} Finding
 * @typedef {{
 *   path: string, templateStart?: number, templateEnd?: number, parts: { line: number, text: string }[]
 * }} Excerpt
 * @typedef {{ findings: Finding[], excerpts: Excerpt[] }} Detail
 * @typedef {{ code?: string, reason?: string }} Side
 * @typedef {{ vue2: Side, vue3: Side }} Codes
 * @typedef {{
 *   version: string, mode: string, subject: string, options: string, sentences: string[],
 *   filesPerPack: number, unread: number, suppressed: number, rewritten: number
 * }} Run
 */

export const SEVERITIES = ['error', 'change', 'depends', 'cosmetic']

/** @type {WeakMap<Element, Promise<any>>} */
const unpacked = new WeakMap()

/** @param {Element} script */
function unpack(script) {
  if (script.getAttribute('type') === 'application/json') return JSON.parse(script.textContent ?? '')
  if (!unpacked.has(script)) {
    const bytes = Uint8Array.from(atob(script.textContent ?? ''), character => character.charCodeAt(0))
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))
    unpacked.set(script, new Response(stream).json())
  }
  return unpacked.get(script)
}

/** @returns {Run | null} null when the page was cut short */
export function readRun() {
  const text = document.querySelector('script.run')?.textContent
  return text?.endsWith(']}') ? JSON.parse(text) : null
}

/** @returns {Promise<Index>} with the files in order of path */
export async function readIndex() {
  /** @type {Omit<Index, 'files'> & { files: { path: string, briefs: number[][] }[] }} */
  const { causes, files, unpaired } = await unpack(document.getElementsByClassName('index')[0])
  for (const cause of causes) cause.key = [cause.kind, cause.rule, cause.subject].join(' ').trim()
  const placed = files.map(({ path, briefs }, place) => ({
    path,
    place,
    briefs: briefs.map(([cause, severity, baseline, line, column], index) =>
      ({ cause: causes[cause], severity: SEVERITIES[3 - severity], baseline: baseline > 0, line, column, index })),
  }))
  return { causes, unpaired, files: placed.sort((a, b) => (a.path < b.path ? -1 : 1)) }
}

/**
 * @param {Run} run
 * @param {ReportFile} file
 * @returns {Promise<[Detail, Codes | undefined]>} the largest reports leave some code out
 */
export function readFile({ filesPerPack }, { place }) {
  /** @param {string} kind */
  async function read(kind) {
    const script = document.querySelectorAll(`script.${kind}`)[Math.floor(place / filesPerPack)]
    return script && (await unpack(script))[place % filesPerPack]
  }
  return Promise.all([read('details'), read('codes')])
}

/**
 * What a link calls a finding.
 * @param {ReportFile} file with all of its findings
 * @param {Brief} brief
 */
export function findingName({ briefs }, { cause, line, column, index }) {
  let twins = 0
  for (let at = index - 1; briefs[at]?.line === line && briefs[at].column === column; at--) {
    if (briefs[at].cause.rule === cause.rule) twins++
  }
  return `${cause.rule}.${line}.${column}${twins ? `.${twins + 1}` : ''}`
}

/** @param {Brief[]} briefs */
export const worstSeverity = briefs =>
  SEVERITIES.find(severity => briefs.some(brief => brief.severity === severity)) ?? ''

/**
 * With its closing slash.
 * @param {string} path
 */
export const folderOf = path => path.slice(0, path.lastIndexOf('/') + 1)

/** @param {ReportFile[]} files */
export function commonFolder(files) {
  let folder = folderOf(files[0]?.path ?? '')
  for (const { path } of files) {
    while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1))
  }
  return folder
}
