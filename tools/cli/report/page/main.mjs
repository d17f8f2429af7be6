// Ties the address to the overview and the reader.
/* global addEventListener, document, history, location, matchMedia */
import { readIndex, readRun } from './data.mjs'
import { byId } from './dom.mjs'
import { Overview, describeRun } from './overview.mjs'
import { Reader } from './reader.mjs'
import { addressOf, firstView, missingFrom, namedBy, parseView, select, widened } from './view.mjs'

/** @param {import('./view.mjs').View} view */
const filtersOf = view => addressOf({ ...view, file: '', finding: '' })

class Page {
  drawnFilters = ''
  isTyping = false

  /**
   * @param {import('./data.mjs').Run} run
   * @param {import('./data.mjs').Index} index
   */
  constructor(run, index) {
    this.index = index
    this.view = this.first = firstView(index)
    this.overview = new Overview(index, change => this.filter(change))
    this.reader = new Reader(run, index, change => this.go({ ...this.view, ...change }))
    byId('reset').addEventListener('click', () => this.go(this.first))
    addEventListener('popstate', () => this.followAddress())
    addEventListener('keydown', event => this.handleShortcut(event))
  }

  async followAddress() {
    this.isTyping = false
    await this.draw(widened(this.index, parseView(location.hash, this.first)))
    if (this.view.file && byId('stale').hidden) this.revealSource()
  }

  /**
   * The open finding stays open if it passes the new filters.
   * @param {Partial<import('./view.mjs').View>} change
   */
  filter(change) {
    const view = { ...this.view, ...change }
    const { file, brief } = namedBy(this.index, view)
    const stays = file && brief && select([{ ...file, briefs: [brief] }], view).length
    this.go(stays ? view : { ...view, file: '', finding: '' }, 'search' in change)
    if (change.cause) byId('filters').scrollIntoView()
  }

  /** @param {import('./view.mjs').View} view */
  go(view, isTyping = false) {
    if (addressOf(view) === location.hash) return
    // A search is one step to go back over, however many keys it took.
    history[isTyping && this.isTyping ? 'replaceState' : 'pushState'](null, '', addressOf(view))
    this.isTyping = isTyping
    this.draw(view)
  }

  /** @param {import('./view.mjs').View} view */
  async draw(view) {
    this.view = view
    const missing = missingFrom(this.index, view)
    byId('stale').hidden = !missing
    byId('stale').textContent = missing && `This link names ${missing}, which is not in this report. It may have been mended or moved.`
    if (this.drawnFilters !== filtersOf(view)) {
      const files = select(this.index.files, view)
      this.drawnFilters = filtersOf(view)
      this.overview.draw(view, files)
      this.reader.list.show(files)
    }
    await this.reader.draw(view)
  }

  revealSource() {
    byId('source-pane').scrollIntoView({ block: 'nearest' })
  }

  /** @param {KeyboardEvent} event */
  handleShortcut(event) {
    const { reader, overview: { searchField } } = this
    if (event.target === searchField && event.key === 'Enter') byId('files').focus()
    const isInField = event.target === searchField || /** @type {Element} */ (event.target).tagName === 'SELECT'
    const action = {
      '/': () => searchField.focus(),
      'j': () => reader.list.choose(reader.list.index + 1),
      'k': () => reader.list.choose(reader.list.index - 1),
      'n': () => reader.step(1),
      'p': () => reader.step(-1),
    }[event.key]
    if (!action || isInField || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    action()
    if (event.key !== '/') this.revealSource()
  }
}

/** @param {boolean} dark */
function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? 'dark' : 'light'
  byId('theme').textContent = dark ? 'Light theme' : 'Dark theme'
}

async function start() {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)')
  setTheme(prefersDark.matches)
  prefersDark.addEventListener('change', event => setTheme(event.matches))
  byId('theme').addEventListener('click', () => setTheme(document.documentElement.dataset.theme !== 'dark'))

  const run = readRun()
  // Part of the data would give wrong totals.
  if (run) {
    const index = await readIndex()
    describeRun(run, index)
    byId('report').hidden = false
    await new Page(run, index).followAddress()
  } else {
    byId('scope').textContent = 'This report is incomplete: it was cut short while it was written.'
  }
  document.body.ariaBusy = 'false'
}

start()
