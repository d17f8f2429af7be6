// One file: its template with the findings marked, and the code of both sides.
import { SEVERITIES } from './data.mjs'
import { counted, element, moreButton } from './dom.mjs'

/**
 * @typedef {import('./data.mjs').Finding} ShownFinding
 * @typedef {{ start: number, end: number, kind: string }} Stretch
 */

const FIRST_LINES = 1500
const FIRST_FINDINGS = 300
const LONGEST_COLOURED_LINE = 2000

/** @type {Record<string, string>} */
const PATCH_FLAGS = {
  TEXT: 'text can change',
  CLASS: 'class can change',
  STYLE: 'style can change',
  PROPS: 'the listed props can change',
  FULL_PROPS: 'any prop can change',
  NEED_HYDRATION: 'listeners need hydration',
  STABLE_FRAGMENT: 'children keep their order',
  KEYED_FRAGMENT: 'children are matched by key',
  UNKEYED_FRAGMENT: 'children are matched by position',
  NEED_PATCH: 'has a ref, hook or directive',
  DYNAMIC_SLOTS: 'slots update with the parent',
  DEV_ROOT_FRAGMENT: 'a fragment only for its comments',
  CACHED: 'static, made once',
  HOISTED: 'static, made once',
  BAIL: 'compared in full',
  STABLE: 'slots never change',
  DYNAMIC: 'slots can change',
  FORWARDED: 'passes on its parent’s slots',
}

// Each named group is a class of the style sheet.
const CODE_TOKENS = new RegExp([
  /(?<flag>-?\d+ \/\* [A-Z_, ]+ \*\/)/,
  /(?<comment>\/\*.*?\*\/)/,
  /(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/,
  /(?<keyword>\b(?:const|var|let|function|return|with|this|import|export|from|if|else|null|true|false)\b)/,
  /(?<name>\b_\w+(?=\())/,
].map(pattern => pattern.source).join('|'), 'g')
const MARKUP_TOKENS = /(?<comment><!--.*?-->)|(?<string>(?<==)"[^"]*")|(?<name>(?<=<\/?)[a-zA-Z][\w.:-]*)/g

/** @param {string} flag such as `3 /* TEXT, CLASS *\/` */
function spelledOut(flag) {
  const meanings = (flag.match(/[A-Z_]+/g) ?? []).map(name => PATCH_FLAGS[name]).filter(Boolean)
  return meanings.length ? flag.replace(/ \*\/$/, `: ${meanings.join('; ')} */`) : flag
}

/**
 * @param {HTMLElement} parent
 * @param {string} text
 * @param {RegExp} tokens
 */
function appendColoured(parent, text, tokens) {
  let done = 0
  for (const match of text.length > LONGEST_COLOURED_LINE ? [] : text.matchAll(tokens)) {
    const [kind] = Object.entries(match.groups ?? {}).find(([, value]) => value) ?? ['']
    const token = element('span', { class: kind }, kind === 'flag' ? spelledOut(match[0]) : match[0])
    parent.append(text.slice(done, match.index), token)
    done = match.index + match[0].length
  }
  parent.append(text.slice(done))
}

/**
 * A line that wraps under its own indentation.
 * @param {string} text
 * @param {RegExp} tokens
 * @param {Stretch[]} marks in order; where two overlap, the first shows
 */
function lineOf(text, tokens, marks = []) {
  const line = element('div', { class: 'line', style: `--hang:${Math.min(text.search(/\S|$/) + 2, 24)}ch` })
  let done = 0
  for (const { start, end, kind } of marks) {
    if (end <= done) continue
    appendColoured(line, text.slice(done, start), tokens)
    line.append(element('mark', { class: kind }, text.slice(Math.max(start, done), end) || ' '))
    done = end
  }
  appendColoured(line, text.slice(done), tokens)
  return line
}

/**
 * Prose, with `code` set apart.
 * @param {string} text
 */
const prose = text => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element('code', {}, part) : part))

/**
 * @param {ShownFinding} finding
 * @param {string} summary its rule's
 */
function findingCard(finding, summary) {
  const facts = Object.entries({
    'Vue 2': finding.vue2,
    'Vue 3': finding.vue3,
    'Mend': finding.help,
    'Child': finding.decidedBy,
    'Not fixed': finding.notFixed,
    'Place': finding.file && `line ${finding.line} of ${finding.file}`,
  }).flatMap(([label, text]) => (text ? [element('dt', {}, label), element('dd', {}, ...prose(text))] : []))
  return element('article', { class: `finding ${finding.severity}`, tabindex: -1 },
    element('p', {},
      element('span', { class: 'badge' }, finding.severity),
      element('code', { title: summary }, finding.rule),
      finding.baseline ? element('span', { class: 'badge cosmetic' }, 'in the baseline') : '',
      finding.fixable ? element('span', { class: 'badge automatic' }, 'automatic') : ''),
    element('dl', {}, ...facts))
}

/**
 * The part of its first line that a finding covers.
 * @param {ShownFinding} finding
 * @param {string} text
 * @returns {Stretch}
 */
function stretchOf({ line, column, endLine, endColumn, severity }, text) {
  return { start: column - 1, end: Math.max(column, endLine > line ? text.length : endColumn - 1), kind: severity }
}

/**
 * @param {HTMLElement} pane
 * @param {import('./data.mjs').Detail} detail
 * @param {ShownFinding[]} findings
 * @param {Record<string, string>} rules
 */
export function drawTemplate(pane, detail, findings, rules, limit = FIRST_FINDINGS) {
  const lines = detail.template.split(/\r?\n/)
  /** @type {ShownFinding[][]} */
  const byLine = []
  pane.replaceChildren()
  for (const finding of findings.slice(0, limit)) {
    const index = finding.line - detail.firstLine
    if (finding.file !== detail.file || !(index in lines)) pane.append(findingCard(finding, rules[finding.rule]))
    else (byLine[index] ??= []).push(finding)
  }
  lines.forEach((text, index) => {
    const here = byLine[index] ?? []
    if (index >= FIRST_LINES && !here.length && !byLine[index + 1] && !byLine[index - 1]) return
    const marks = here.map(finding => stretchOf(finding, text))
    marks.sort((a, b) => a.start - b.start || SEVERITIES.indexOf(a.kind) - SEVERITIES.indexOf(b.kind))
    pane.appendChild(lineOf(text, MARKUP_TOKENS, marks)).dataset.number = String(detail.firstLine + index)
    for (const finding of here) pane.append(findingCard(finding, rules[finding.rule]))
  })
  if (lines.length > FIRST_LINES) {
    pane.append(element('p', { class: 'empty' }, `After ${counted(FIRST_LINES, 'line')}, only those at findings are shown.`))
  }
  if (findings.length > limit) {
    pane.append(moreButton(`Show all ${counted(findings.length, 'finding')}`, () => {
      drawTemplate(pane, detail, findings, rules, Infinity)
    }))
  }
}

/**
 * @param {HTMLElement} pane
 * @param {string | null} code
 */
export function drawCode(pane, code, limit = FIRST_LINES) {
  const lines = code?.split(/\r?\n/) ?? []
  pane.replaceChildren(code === null ? element('p', { class: 'empty' }, 'This side gives no code.') : '')
  for (const text of lines.slice(0, limit)) pane.append(lineOf(text, CODE_TOKENS))
  if (lines.length > limit) {
    pane.append(moreButton(`Show all ${counted(lines.length, 'line')}`, () => drawCode(pane, code, Infinity)))
  }
}

/**
 * Scrolls past the imports and hoisted constants.
 * @param {HTMLElement} pane
 */
export function scrollToRender(pane) {
  const lines = /** @type {HTMLElement[]} */ ([...pane.children])
  pane.scrollTop = (lines.find(line => line.textContent?.startsWith('export function'))?.offsetTop ?? 0) - 6
}
