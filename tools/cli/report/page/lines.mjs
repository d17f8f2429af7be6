// Lines of source and of compiled code, coloured and marked.
import { element } from './dom.mjs'

/** @typedef {{ start: number, end: number, kind: string }} Stretch */

export const LINE_END = /\r\n?|\n/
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
export const CODE_TOKENS = new RegExp([
  /(?<flag>-?\d+ \/\* [A-Z_, ]+ \*\/)/,
  /(?<comment>\/\*.*?\*\/|(?<![:\\])\/\/.*)/,
  /(?<string>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')/,
  /(?<keyword>\b(?:const|var|let|function|return|with|this|import|export|from|if|else|null|true|false)\b)/,
  /(?<name>\b_\w+(?=\())/,
].map(pattern => pattern.source).join('|'), 'g')
export const MARKUP_TOKENS = /(?<comment><!--.*?-->)|(?<string>(?<==)"[^"]*")|(?<name>(?<=<\/?)[a-zA-Z][\w.:-]*)/g

/** @param {string} flag such as `3 /* TEXT, CLASS *\/` */
function spelledOut(flag) {
  const meanings = (flag.match(/[A-Z_]+/g) ?? []).map(name => PATCH_FLAGS[name]).filter(Boolean)
  return meanings.length ? flag.replace(/ \*\/$/, `: ${meanings.join('; ')} */`) : flag
}

/**
 * @param {string} text
 * @param {RegExp} tokens
 * @returns {Stretch[]}
 */
function coloursOf(text, tokens) {
  return Array.from(text.length > LONGEST_COLOURED_LINE ? [] : text.matchAll(tokens), ({ 0: token, index, groups }) => {
    const [kind] = Object.entries(groups ?? {}).find(([, value]) => value) ?? ['']
    return { start: index, end: index + token.length, kind }
  })
}

/**
 * @param {string} text
 * @param {Stretch[]} colours
 * @param {number} from
 * @param {number} to
 */
function coloured(text, colours, from, to) {
  const nodes = []
  for (const { start, end, kind } of colours) {
    if (end <= from || start >= to) continue
    const token = text.slice(Math.max(start, from), Math.min(end, to))
    nodes.push(text.slice(from, start), element('span', { class: kind }, kind === 'flag' ? spelledOut(token) : token))
    from = end
  }
  return [...nodes, text.slice(from, to)]
}

/**
 * A line that wraps under its own indentation.
 * @param {string} text
 * @param {RegExp} tokens
 * @param {Stretch[]} marks in order; where two overlap, the first shows
 */
export function lineOf(text, tokens, marks = []) {
  const indent = Math.min(text.search(/\S|$/), marks[0]?.start ?? Infinity)
  const line = element('div', { class: 'line', style: `--indent:${Math.min(indent, 22)}ch` })
  const colours = coloursOf(text, tokens)
  if (indent) line.append(element('span', { class: 'indent' }, text.slice(0, indent)))
  let done = indent
  for (const { start, end, kind } of marks) {
    if (end <= done) continue
    line.append(...coloured(text, colours, done, start),
      element('mark', { class: kind }, text.slice(Math.max(start, done), end) || ' '))
    done = end
  }
  line.append(...coloured(text, colours, done, text.length))
  return line
}
