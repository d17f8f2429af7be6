// The lower half of the page: the list of files, and the open one beside both outputs.
/* global getSelection */
import { findingName, readFile } from './data.mjs'
import { byId } from './dom.mjs'
import { FileBox } from './list.mjs'
import { drawOutput } from './output.mjs'
import { drawSource, isInTemplate } from './source.mjs'
import { addressOf, namedBy } from './view.mjs'

export class Reader {
  /** @type {import('./data.mjs').ReportFile | undefined} with only the findings that pass the filters */
  file
  /** @type {import('./data.mjs').Brief | undefined} */
  current
  drawings = 0

  /**
   * @param {import('./data.mjs').Run} run
   * @param {import('./data.mjs').Index} index
   * @param {import('./view.mjs').Go} go
   */
  constructor(run, index, go) {
    this.run = run
    this.go = go
    this.index = index
    this.wholeFiles = new Map(index.files.map(file => [file.place, file]))
    this.list = new FileBox(byId('files'), file => this.choose(file, file.briefs[0]))
    byId('source').addEventListener('click', event => this.chooseClicked(event))
    byId('previous').addEventListener('click', () => this.step(-1))
    byId('next').addEventListener('click', () => this.step(1))
  }

  /**
   * @param {import('./data.mjs').ReportFile} file
   * @param {import('./data.mjs').Brief} brief
   */
  placeOf(file, brief) {
    return { file: file.path, finding: findingName(this.wholeFiles.get(file.place) ?? file, brief) }
  }

  /**
   * @param {import('./data.mjs').ReportFile} file
   * @param {import('./data.mjs').Brief} brief
   */
  choose(file, brief) {
    this.go(this.placeOf(file, brief))
  }

  /** @param {MouseEvent} event */
  chooseClicked({ target }) {
    const clicked = /** @type {HTMLElement} */ (target)
    const card = clicked.closest('article') ?? clicked.closest('.spot')?.querySelector('article')
    const brief = this.file?.briefs.find(({ index }) => String(index) === card?.dataset.index)
    if (this.file && brief && !clicked.closest('a') && getSelection()?.type !== 'Range') this.choose(this.file, brief)
  }

  /**
   * Moves on to the neighbouring file after a file's last finding.
   * @param {1 | -1} step
   */
  step(step) {
    const briefs = this.file?.briefs ?? []
    const next = briefs[briefs.findIndex(brief => brief === this.current) + step]
    const neighbour = this.list.files[this.list.index + step]
    if (this.file && next) this.choose(this.file, next)
    else if (neighbour) this.choose(neighbour, neighbour.briefs[step > 0 ? 0 : neighbour.briefs.length - 1])
  }

  /**
   * What the view names and the report lacks is not replaced by something else.
   * @param {import('./view.mjs').View} view
   */
  async draw(view) {
    const { files } = this.list
    const place = view.file ? files.findIndex(({ path }) => path === view.file) : 0
    const file = this.file = files[place]
    this.current = view.finding ? namedBy(this.index, view).brief : file?.briefs[0]
    const browser = byId('browser')
    browser.hidden = !files.length
    browser.ariaBusy = 'true'
    this.list.mark(place)
    const drawing = ++this.drawings
    const [detail, codes] = file ? await readFile(this.run, file) : []
    if (drawing !== this.drawings) return
    if (byId('file-title').textContent !== file?.path) byId('source').scrollTop = 0
    byId('file-title').textContent = file?.path ?? 'No file is open'
    byId('position').textContent = this.current ? `${file.briefs.indexOf(this.current) + 1} of ${file.briefs.length}` : ''
    this.drawPanes(view, detail ?? { findings: [], excerpts: [] }, codes)
    browser.ariaBusy = 'false'
  }

  /**
   * @param {import('./view.mjs').View} view
   * @param {import('./data.mjs').Detail} detail
   * @param {import('./data.mjs').Codes | undefined} codes
   */
  drawPanes(view, { findings, excerpts }, codes) {
    const { file, current } = this
    const finding = current && findings[current.index]
    const excerpt = excerpts.find(({ path }) => path === finding?.file)
    // Scripts and styles are not compiled.
    const isCompiled = finding && excerpt && isInTemplate(excerpt, finding.line)
    byId('outputs').hidden = !isCompiled
    const cards = file?.briefs.map(brief => ({
      brief,
      finding: findings[brief.index],
      address: addressOf({ ...view, ...this.placeOf(file, brief) }),
      isCurrent: brief === current,
    }))
    drawSource(byId('source'), file?.path ?? '', excerpts, cards ?? [])
    if (!isCompiled) return
    drawOutput('vue2', codes?.vue2, excerpt, finding)
    drawOutput('vue3', codes?.vue3, excerpt, finding)
  }
}
