// Ties the filters to the charts, the file list and the panes. The address holds the view, so it can be shared.
/* global addEventListener, document, history, location, matchMedia, Option */
import { drawChart, tally } from './chart.mjs'
import { SEVERITIES, commonFolder, passes, readDetail, readRun, readSummaries, readUnpaired, select } from './data.mjs'
import { byId, counted, element, formatNumber } from './dom.mjs'
import { FileBox } from './list.mjs'
import { drawCode, drawTemplate, scrollToRender } from './panes.mjs'

const run = readRun()
// Part of the data would give wrong totals.
const allFiles = run ? readSummaries() : []
const severityBoxes = [...document.querySelectorAll('input')].filter(input => input.type === 'checkbox')
const ruleMenu = /** @type {HTMLSelectElement} */ (byId('rule'))
const pathField = /** @type {HTMLInputElement} */ (byId('path'))
const fileBox = new FileBox(byId('files'), openFile)
let openPath = ''

/** @returns {import('./data.mjs').Filter} */
const currentFilter = () => ({
  severities: severityBoxes.filter(box => box.checked).map(box => box.value),
  rule: ruleMenu.value,
  path: pathField.value,
})

/** Errors and changes, unless there are none. */
function defaultSeverities() {
  const serious = SEVERITIES.slice(0, 2)
  return select(allFiles, { severities: serious, rule: '', path: '' }).length ? serious : SEVERITIES
}

/** @param {string} hash */
function restoreView(hash) {
  const view = new URLSearchParams(hash.slice(1))
  const severities = view.get('severity')?.split(' ') ?? defaultSeverities()
  for (const box of severityBoxes) box.checked = severities.includes(box.value)
  ruleMenu.value = view.get('rule') ?? ''
  pathField.value = view.get('path') ?? ''
  openPath = view.get('file') ?? ''
  refresh()
}

function saveView() {
  const { severities, rule, path } = currentFilter()
  history.replaceState(null, '', `#${new URLSearchParams({ severity: severities.join(' '), rule, path, file: openPath })}`)
}

/** @param {import('./data.mjs').Summary} file */
function openFile(file) {
  const detail = readDetail(file)
  const filter = currentFilter()
  const template = byId('template')
  openPath = byId('file-title').textContent = byId('file-title').title = file.path
  drawTemplate(template, detail, detail.findings.filter(finding => passes(finding, filter)), run?.rules ?? {})
  drawCode(byId('vue2'), detail.vue2)
  drawCode(byId('vue3'), detail.vue3)
  template.scrollTop = (template.querySelector('article')?.offsetTop ?? 0) - 160
  scrollToRender(byId('vue2'))
  scrollToRender(byId('vue3'))
  saveView()
}

/** @param {import('./data.mjs').Filter} filter */
function drawTotals(filter) {
  const findings = select(allFiles, { ...filter, severities: SEVERITIES }).flatMap(file => file.findings)
  for (const box of severityBoxes) {
    const figure = /** @type {Element} */ (box.nextElementSibling)
    figure.textContent = formatNumber(findings.filter(finding => finding.severity === box.value).length)
  }
}

/** @param {import('./data.mjs').Summary[]} files */
function drawWork(files) {
  const [{ automatic, manual } = { automatic: 0, manual: 0 }] = tally(files, () => '')
  byId('work').replaceChildren(`${counted(automatic + manual, 'finding')} in ${counted(files.length, 'file')} `,
    element('span', { class: 'key automatic' }, `${formatNumber(automatic)} automatic, with --fix`), ' ',
    element('span', { class: 'key manual' }, `${formatNumber(manual)} manual`))

  drawChart(byId('by-rule'), tally(files, (_, rule) => rule), rule => {
    ruleMenu.value = ruleMenu.value === rule ? '' : rule
    refresh()
  })

  // Folders one level below what all the files share, so that choosing one goes down into it.
  const root = commonFolder(files)
  const folders = tally(files, ({ path }) => path.slice(root.length, path.indexOf('/', root.length) + 1) || './')
  byId('by-folder-title').textContent = root ? `Work by folder, in ${root}` : 'Work by folder'
  drawChart(byId('by-folder'), folders, folder => {
    pathField.value = folder === './' ? root : root + folder
    refresh()
  })
}

function refresh() {
  const filter = currentFilter()
  const files = select(allFiles, filter)
  drawTotals(filter)
  drawWork(files)
  byId('charts').hidden = byId('browser').hidden = !files.length
  byId('nothing').hidden = files.length > 0 || !run
  byId('nothing').textContent = allFiles.length ? 'No finding passes these filters.' : 'No differences were found.'
  fileBox.show(files, openPath)
  if (!files.length) saveView()
}

/**
 * Moves on to the neighbouring file after a file's last finding.
 * @param {1 | -1} step
 */
function focusFinding(step) {
  const cards = () => [...byId('template').querySelectorAll('article')]
  const current = cards().findIndex(card => card === document.activeElement)
  let next = cards()[current < 0 && step > 0 ? 0 : current + step]
  if (!next && fileBox.files[fileBox.index + step]) {
    fileBox.choose(fileBox.index + step)
    next = cards()[step > 0 ? 0 : cards().length - 1]
  }
  next?.focus()
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  '/': () => pathField.focus(),
  'j': () => fileBox.choose(fileBox.index + 1),
  'k': () => fileBox.choose(fileBox.index - 1),
  'n': () => focusFinding(1),
  'p': () => focusFinding(-1),
}

/** @param {KeyboardEvent} event */
function handleShortcut(event) {
  if (event.target === pathField && event.key === 'Enter') byId('files').focus()
  const typing = event.target === pathField || event.target === ruleMenu
  if (typing || event.ctrlKey || event.metaKey || event.altKey || !SHORTCUTS[event.key]) return
  event.preventDefault()
  SHORTCUTS[event.key]()
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light'
  byId('theme').textContent = dark ? 'Light theme' : 'Dark theme'
}

function describeRun() {
  if (!run) return 'This report is incomplete: it was cut short while it was written.'
  return [
    `${counted(run.files, 'file')} compared`,
    `${formatNumber(run.files - allFiles.length)} without findings`,
    run.unread && `${formatNumber(run.unread)} could not be read`,
  ].filter(Boolean).join(' · ')
}

function listUnpaired() {
  const files = readUnpaired()
  const box = byId('unpaired')
  box.hidden = !files.length
  box.append(element('summary', {}, `${counted(files.length, 'file')} in one tree only, and so not compared`))
  for (const { path, tree } of files) box.append(element('p', {}, `Only in the ${tree} tree: `, element('code', {}, path)))
}

const prefersDark = matchMedia('(prefers-color-scheme: dark)')
setTheme(prefersDark.matches)
prefersDark.addEventListener('change', event => setTheme(event.matches))
byId('theme').addEventListener('click', () => setTheme(document.documentElement.dataset.theme !== 'dark'))

byId('scope').textContent = describeRun()
listUnpaired()
byId('version').textContent = `duovue ${run?.version ?? ''}`
const ruleNames = tally(allFiles, (_, rule) => rule).map(work => work.name).sort()
ruleMenu.append(new Option('All rules', ''), ...ruleNames.map(name => new Option(name)))

for (const control of [...severityBoxes, ruleMenu, pathField]) control.addEventListener('input', refresh)
byId('reset').addEventListener('click', () => restoreView(''))
addEventListener('hashchange', () => restoreView(location.hash))
addEventListener('keydown', handleShortcut)
restoreView(location.hash)
