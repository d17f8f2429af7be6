// The file list. Only the rows in view exist, so its length costs nothing.
/* global ResizeObserver */
import { commonFolder, folderOf, worstSeverity } from './data.mjs'
import { element } from './dom.mjs'

/** @typedef {import('./data.mjs').ReportFile} ListedFile */

const ROW_HEIGHT = 48

export class FileBox {
  /** @type {ListedFile[]} */
  files = []
  index = 0
  root = ''

  /**
   * @param {HTMLElement} box
   * @param {(file: ListedFile) => void} open
   */
  constructor(box, open) {
    this.box = box
    this.rows = /** @type {HTMLElement} */ (box.firstElementChild)
    this.open = open
    box.addEventListener('scroll', () => this.draw())
    box.addEventListener('keydown', event => this.moveByKey(event))
    box.addEventListener('click', event => {
      this.choose(Math.floor((event.clientY - this.rows.getBoundingClientRect().top) / ROW_HEIGHT))
    })
    new ResizeObserver(() => this.draw()).observe(box)
  }

  /** @param {ListedFile[]} files */
  show(files) {
    this.files = files
    this.root = commonFolder(files)
    this.rows.style.height = `${files.length * ROW_HEIGHT}px`
  }

  /** @param {number} index of the file that is open, or -1 */
  mark(index) {
    this.index = index
    const top = index * ROW_HEIGHT
    this.box.scrollTop = Math.min(top, Math.max(this.box.scrollTop, top + ROW_HEIGHT - this.box.clientHeight))
    this.box.setAttribute('aria-activedescendant', `file-${index}`)
    this.draw()
  }

  /** @param {number} index */
  choose(index) {
    if (this.files.length) this.open(this.files[Math.max(0, Math.min(index, this.files.length - 1))])
  }

  /** @param {KeyboardEvent} event */
  moveByKey(event) {
    const page = Math.floor(this.box.clientHeight / ROW_HEIGHT)
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[event.key]
    if (!step) return
    event.preventDefault()
    this.choose(this.index + step)
  }

  draw() {
    const first = Math.floor(this.box.scrollTop / ROW_HEIGHT)
    const visible = this.files.slice(first, first + Math.ceil(this.box.clientHeight / ROW_HEIGHT) + 1)
    this.rows.replaceChildren(...visible.map((file, offset) => this.row(file, first + offset)))
  }

  /**
   * @param {ListedFile} file
   * @param {number} index
   */
  row({ path, briefs }, index) {
    const folder = folderOf(path)
    const attributes = {
      'id': `file-${index}`,
      'class': 'file',
      'title': path,
      'style': `top:${index * ROW_HEIGHT}px;height:${ROW_HEIGHT}px`,
      'role': 'option',
      'aria-selected': String(index === this.index),
      'aria-posinset': index + 1,
      'aria-setsize': this.files.length,
    }
    return element('div', attributes,
      element('span', {}, path.slice(folder.length)),
      element('b', { class: `badge ${worstSeverity(briefs)}` }, String(briefs.length)),
      element('small', {}, folder.slice(this.root.length) || folder))
  }
}
