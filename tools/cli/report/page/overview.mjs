// Everything above the files: what was compared, the filters, the totals, the plan and the charts.
/* global document, Option */
import { drawChart, tally, totalOf } from './chart.mjs'
import { SEVERITIES, commonFolder } from './data.mjs'
import { button, byId, counted, element, formatNumber, refill } from './dom.mjs'
import { causeTitle, drawPlan } from './plan.mjs'
import { select } from './view.mjs'

/** @param {import('./data.mjs').ReportFile[]} files */
const countFindings = files => files.reduce((sum, file) => sum + file.briefs.length, 0)

/**
 * @param {import('./data.mjs').Run} run
 * @param {import('./data.mjs').Index} index
 */
export function describeRun(run, { unpaired }) {
  const heading = `${run.mode}: ${run.subject}`
  document.title = [heading, run.options, 'duovue'].filter(Boolean).join(' · ')
  byId('heading').replaceChildren(heading, run.options && element('code', {}, ` ${run.options}`))
  byId('scope').textContent = [
    ...run.sentences,
    run.rewritten && `Rewritten by --fix: ${counted(run.rewritten, 'file')}.`,
    run.unread && `Could not be read: ${counted(run.unread, 'file')}.`,
    run.suppressed && `Suppressed by comments: ${counted(run.suppressed, 'finding')}.`,
  ].filter(Boolean).join(' ')
  byId('version').textContent = `duovue ${run.version}`

  const box = byId('unpaired')
  box.hidden = !unpaired.length
  box.append(element('summary', {}, `${counted(unpaired.length, 'file')} in one tree only, and so not compared with the other`))
  for (const { path, tree } of unpaired) box.append(element('p', {}, `Only in the ${tree} tree: `, element('code', {}, path)))
}

export class Overview {
  severityBoxes = [...byId('severities').getElementsByTagName('input')]
  ruleMenu = /** @type {HTMLSelectElement} */ (byId('rule'))
  statusMenu = /** @type {HTMLSelectElement} */ (byId('status'))
  searchField = /** @type {HTMLInputElement} */ (byId('search'))

  /**
   * @param {import('./data.mjs').Index} index
   * @param {import('./view.mjs').Go} go
   */
  constructor(index, go) {
    this.index = index
    this.go = go
    byId('status-filter').hidden = !index.files.some(file => file.briefs.some(brief => brief.baseline))
    byId('severities').addEventListener('change', () => {
      go({ severity: this.severityBoxes.filter(box => box.checked).map(box => box.value).join(' ') })
    })
    this.ruleMenu.addEventListener('change', () => go({ rule: this.ruleMenu.value, cause: '' }))
    this.statusMenu.addEventListener('change', () => go({ status: this.statusMenu.value }))
    this.searchField.addEventListener('input', () => go({ search: this.searchField.value }))
  }

  /**
   * @param {import('./view.mjs').View} view
   * @param {import('./data.mjs').ReportFile[]} files those that it selects
   */
  draw(view, files) {
    if (this.searchField.value !== view.search) this.searchField.value = view.search
    this.drawSeverities(view)
    this.drawMenus(view)
    this.drawHeadline(view, files)
    this.drawPlace(view)
    drawPlan(files, cause => this.go({ cause }))
    this.drawCharts(view, files)
    byId('plan').hidden = byId('charts').hidden = !files.length
    byId('nothing').hidden = files.length > 0
    byId('nothing').textContent = this.whyNothing(view)
  }

  /** @param {import('./view.mjs').View} view */
  whyNothing({ status }) {
    const { files } = this.index
    if (!files.length) return 'No differences were found.'
    const allAccepted = files.every(file => file.briefs.every(brief => brief.baseline))
    return allAccepted && status === 'new' ? 'Nothing is new: every finding is in the baseline.' : 'No finding passes these filters.'
  }

  /** @param {import('./view.mjs').View} view */
  drawSeverities(view) {
    const groups = tally(select(this.index.files, { ...view, severity: SEVERITIES.join(' ') }), brief => brief.severity)
    for (const box of this.severityBoxes) {
      const work = groups.find(({ key }) => key === box.value)
      const figure = /** @type {Element} */ (box.nextElementSibling)
      box.checked = view.severity.split(' ').includes(box.value)
      figure.textContent = formatNumber(work ? totalOf(work) : 0)
    }
  }

  /**
   * Each choice says how many findings it leads to.
   * @param {import('./view.mjs').View} view
   */
  drawMenus(view) {
    const rules = tally(select(this.index.files, { ...view, rule: '', cause: '' }), brief => brief.cause.rule)
    const lacksChosen = view.rule && !rules.some(({ key }) => key === view.rule)
    if (lacksChosen) rules.push({ key: view.rule, manual: 0, automatic: 0, files: 0 })
    rules.sort((a, b) => a.key.localeCompare(b.key))
    this.ruleMenu.replaceChildren(new Option('All rules', ''),
      ...rules.map(work => new Option(`${work.key} (${formatNumber(totalOf(work))})`, work.key)))
    this.ruleMenu.value = view.rule
    if (byId('status-filter').hidden) return
    const choices = Object.entries({ new: 'New', baseline: 'In the baseline', all: 'Both' }).map(([status, label]) =>
      new Option(`${label} (${formatNumber(countFindings(select(this.index.files, { ...view, status })))})`, status))
    this.statusMenu.replaceChildren(...choices)
    this.statusMenu.value = view.status
  }

  /**
   * @param {import('./view.mjs').View} view
   * @param {import('./data.mjs').ReportFile[]} files
   */
  drawHeadline(view, files) {
    const [shown, all] = [files, this.index.files].map(countFindings)
    const ticked = SEVERITIES.filter(severity => view.severity.split(' ').includes(severity))
    const limits = [
      ticked.length < SEVERITIES.length && `only ${ticked.join(' and ') || 'ticked severities'}`,
      !byId('status-filter').hidden && { new: 'without the baseline', baseline: 'only the baseline' }[view.status],
    ].filter(Boolean)
    const count = shown < all ? `${formatNumber(shown)} of ${counted(all, 'finding')}` : counted(all, 'finding')
    byId('work').textContent = `${count}, in ${counted(files.length, 'file')}${shown < all && limits.length ? ` (${limits.join(', ')})` : ''}`
  }

  /**
   * The way up from the chosen folder, and the chosen cause.
   * @param {import('./view.mjs').View} view
   */
  drawPlace(view) {
    const steps = [...view.folder.matchAll(/[^/]*\//g)].map(({ 0: name, index }) =>
      button('step', () => this.go({ folder: view.folder.slice(0, index + name.length) }), name))
    steps.at(-1)?.setAttribute('aria-current', 'location')
    refill(byId('folders'), steps.length ? [button('step', () => this.go({ folder: '' }), 'All folders'), ...steps] : [])

    const cause = this.index.causes.find(({ key }) => key === view.cause)
    const chip = cause && button('chip', () => this.go({ cause: '' }), 'Only ', ...causeTitle(cause), ' ✕')
    refill(byId('chosen-cause'), chip ? [chip] : [])
    byId('place').hidden = !steps.length && !chip
  }

  /**
   * @param {import('./view.mjs').View} view
   * @param {import('./data.mjs').ReportFile[]} files
   */
  drawCharts(view, files) {
    drawChart(byId('by-rule'), tally(files, brief => brief.cause.rule),
      rule => this.go({ rule: rule === view.rule ? '' : rule }))
    // Folders one level below what all the files share, so that choosing one goes down into it.
    const root = commonFolder(files)
    const folders = tally(files, (_, path) => path.slice(root.length, path.indexOf('/', root.length) + 1))
    byId('by-folder-title').textContent = root ? `Work by folder, in ${root}` : 'Work by folder'
    drawChart(byId('by-folder'), folders, folder => this.go({ folder: root + folder }))
  }
}
