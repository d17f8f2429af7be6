// One side's compiled code, moved to what the current finding compiles to.
import { button, byId, counted, element } from './dom.mjs'
import { CODE_TOKENS, LINE_END, lineOf } from './lines.mjs'
import { Matcher, wordsOf } from './match.mjs'

const MOST_CODE_LINES = 1000
const LEFT_OUT = 'To keep this report small, it leaves out the code of this file. A report on its folder has it.'

/**
 * @param {HTMLElement} pane
 * @param {string[]} lines
 * @param {import('./match.mjs').Match | null} match
 * @param {string} severity
 */
function drawLines(pane, lines, match, severity, limit = MOST_CODE_LINES) {
  const words = match?.words ?? []
  const target = words[0]?.line ?? Math.max(0, lines.findIndex(line => line.startsWith('export function')))
  const first = lines.length > limit ? Math.max(0, target - limit / 2) : 0
  const more = () => button('more', () => drawLines(pane, lines, match, severity, Infinity), `Show all ${counted(lines.length, 'line')}`)
  const kind = `${severity} ${match?.isExact ? 'current' : ''}`
  const drawn = lines.slice(first, first + limit).map((text, index) => {
    const marks = words.filter(word => word.line === first + index).map(({ start, end }) => ({ start, end, kind }))
    const line = lineOf(text, CODE_TOKENS, marks)
    if (marks.length) line.classList.add('matched', severity)
    return line
  })
  pane.replaceChildren(first ? more() : '')
  for (const line of drawn) pane.append(line)
  if (first + limit < lines.length) pane.append(more())
  const shown = drawn[target - first]
  pane.scrollTop = (shown.querySelector('mark') ?? shown).getBoundingClientRect().top - pane.getBoundingClientRect().top
    + pane.scrollTop - (match ? pane.clientHeight / 3 : 6)
}

/**
 * @param {'vue2' | 'vue3'} name
 * @param {import('./data.mjs').Side | undefined} side
 * @param {import('./data.mjs').Excerpt} excerpt the one that holds the finding
 * @param {import('./data.mjs').Finding | undefined} finding
 */
export function drawOutput(name, side, excerpt, finding) {
  const [pane, note] = [byId(name), byId(`${name}-note`)]
  note.textContent = ''
  if (side?.code === undefined) {
    pane.replaceChildren(element('p', { class: 'empty' }, side ? `There is no code. ${side.reason}` : LEFT_OUT))
    return
  }
  const { templateStart = 0, templateEnd = 0 } = excerpt
  const templateWords = excerpt.parts.flatMap(part => wordsOf(part.text, part.line))
    .filter(word => word.line >= templateStart && word.line <= templateEnd)
  const match = finding ? new Matcher(templateWords, wordsOf(side.code, 0)).find(finding) : null
  if (finding && !match?.isExact) note.textContent = `no word of the marked text is here${match ? ', so the nearest tag is marked' : ''}`
  drawLines(pane, side.code.split(LINE_END), match, finding?.severity ?? '')
}
