// Reads and writes the format that fixtures/README.md defines.
const { expectationOf } = require('./expectation')

/**
 * @typedef {import('./official').Request} Request
 * @typedef {Omit<Request, 'template'> & { diverges?: string }} Run
 * @typedef {{ name: string, comments: string[], template: string, runs: Run[] }} Case
 */

const HEADER = 'duovue fixtures 1'
const RECORDED = ['throws', 'error', 'tip', 'render', 'static-render-fn', 'code', 'preamble', 'mappings', 'names']

// Spelled out rather than taken from Unicode properties, which differ between versions of Node.
const INVISIBLE = /[^ -~\xa1-\xac\xae-\u167f\u1681-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2fff\u3001-\ud7ff\ue000-\ufefe\uff00-\ufff8\u{10000}-\u{10ffff}]/gu

/** @param {unknown} value */
const visibleJson = value =>
  JSON.stringify(value).replace(INVISIBLE, unit => '\\u' + unit.charCodeAt(0).toString(16).padStart(4, '0'))

/** @type {(keyword: string, text: string | undefined) => string[]} */
function textField(keyword, text) {
  if (text === undefined) return []
  return [keyword, ...text.split('\n').map(line => {
    if (line.endsWith(' ') || line.search(INVISIBLE) >= 0) return `" ${visibleJson(line)}`
    return line ? `| ${line}` : '|'
  })]
}

/** @type {(request: Request, answer: import('./official').Answer) => string[]} */
function expectationLines(request, answer) {
  if (answer.threw) return ['throws']
  const expectation = expectationOf(request, answer)
  const { errors, tips = [], render, staticRenderFns = [], code, preamble, mappings, names } = expectation
  return [
    ...errors.map(place => `error ${place}`),
    ...tips.map(place => `tip ${place}`),
    ...textField('render', render),
    ...staticRenderFns.flatMap(body => textField('static-render-fn', body)),
    ...textField('code', code),
    ...textField('preamble', preamble || undefined),
    ...textField('mappings', mappings),
    ...names ? [`names ${visibleJson(names)}`] : [],
  ]
}

/**
 * @param {Case} fixture
 * @param {(request: Request) => import('./official').Answer} [compile] without it, no expectation is written
 */
function formatCase({ name, comments, template, runs }, compile) {
  const sections = runs.map(({ diverges, ...run }) => {
    const request = { ...run, template }
    const answer = compile?.(request)
    if (answer?.threw && !diverges) {
      throw new Error(`case ${name}: ${run.target} throws "${answer.errors[0].message}"; add a "diverges" line`)
    }
    return [
      `target ${run.target}`,
      ...Object.keys(run.options ?? {}).length ? [`options ${visibleJson(run.options)}`] : [],
      ...run.production ? ['production'] : [],
      ...diverges ? [`diverges ${diverges}`] : [],
      ...answer ? expectationLines(request, answer) : [],
    ]
  })
  const head = [...comments, `case ${name}`, ...textField('template', template)]
  return [head, ...sections].map(lines => lines.join('\n') + '\n').join('\n')
}

/** @type {(cases: Case[], compile: Parameters<typeof formatCase>[1]) => string} */
const formatFixtures = (cases, compile) => [HEADER + '\n', ...cases.map(each => formatCase(each, compile))].join('\n\n')

/** @param {string} line */
function decodeText(line) {
  if (line === '|' || line.startsWith('| ')) return line.slice(2)
  if (line.startsWith('" "')) return /** @type {string} */ (JSON.parse(line.slice(2)))
}

/**
 * Reads the cases of a file, without their recorded expectations. A comment goes with the next case.
 * @param {string} text
 * @returns {Case[]}
 */
function parseFixtures(text) {
  const [header, ...lines] = text.replace(/^\ufeff/, '').split(/\r?\n/)
  if (header !== HEADER) throw new Error(`the first line must be "${HEADER}"`)
  /** @type {Case[]} */
  const cases = []
  /** @type {string[]} */
  const comments = []
  /** @type {string[] | undefined} */
  let templateLines
  for (const [index, line] of lines.entries()) {
    const fixture = cases.at(-1)
    const run = fixture?.runs.at(-1)
    const characters = decodeText(line)
    if (line.startsWith('#')) {
      comments.push(line)
    } else if (characters !== undefined && fixture) {
      templateLines?.push(characters)
      if (templateLines) fixture.template = templateLines.join('\n')
    } else if (line) {
      const [keyword] = line.split(' ', 1)
      const value = line.slice(keyword.length + 1)
      templateLines = keyword === 'template' ? [] : undefined
      if (keyword === 'case') {
        if (cases.some(({ name }) => name === value)) throw new Error(`line ${index + 2}: a second case "${value}"`)
        cases.push({ name: value, comments: comments.splice(0), template: '', runs: [] })
      } else if (keyword === 'target' && fixture) fixture.runs.push({ target: /** @type {Run['target']} */ (value) })
      else if (keyword === 'options' && run) run.options = JSON.parse(value)
      else if (keyword === 'production' && run) run.production = true
      else if (keyword === 'diverges' && run) run.diverges = value
      else if (!templateLines && !RECORDED.includes(keyword)) throw new Error(`line ${index + 2}: unexpected "${keyword}"`)
    }
  }
  return cases
}

module.exports = { formatCase, formatFixtures, parseFixtures }
