// Reduces a failing request to one from which nothing more can be taken.

/**
 * @typedef {import('./official').Request} Request
 * @typedef {(requests: Request[]) => Request | undefined} FindFailing the first that still fails
 */

// Candidates are judged a few at a time, since each judgement starts a process.
const CANDIDATES_A_RUN = 24

// From coarse to fine: whole tags, attributes, words, characters.
const PIECES = [/<[^<>]*>|[^<]+|</g, /\s+[^\s=<>]+(?:="[^"]*")?|[^]/gu, /\w+|[^]/gu, /[^]/gu]

/**
 * Each element, as the ranges of its start and end tag.
 * @param {string} template
 */
function* elements(template) {
  const open = []
  for (const match of template.matchAll(/<(\/?)([a-z][^\s/>]*)(?:"[^"]*"|[^">])*>/gi)) {
    const tag = { name: match[2], start: match.index, end: match.index + match[0].length }
    const depth = open.map(({ name }) => name).lastIndexOf(tag.name)
    if (!match[1]) open.push(tag)
    else if (depth >= 0) yield [open.splice(depth)[0], tag]
  }
}

/** @param {Request} request */
function* withoutElements(request) {
  const { template } = request
  for (const [start, end] of [...elements(template)].reverse()) {
    const [before, after] = [template.slice(0, start.start), template.slice(end.end)]
    const content = template.slice(start.end, end.start)
    const smaller = [template.slice(start.start, end.end), before + after, before + content + after]
    for (const each of smaller) if (each !== template) yield { ...request, template: each }
  }
}

/** @type {(options: any) => Generator<import('./official').Options>} */
function* smallerOptions(options) {
  if (typeof options !== 'object' || !options || Array.isArray(options)) return
  for (const [key, value] of Object.entries(options)) {
    // compileTemplate needs these two.
    if (key === 'id' || key === 'filename') continue
    yield Object.fromEntries(Object.entries(options).filter(([other]) => other !== key))
    for (const smaller of smallerOptions(value)) yield { ...options, [key]: smaller }
  }
}

/** @param {Request} request */
function* withoutOptions(request) {
  if (request.production) yield { ...request, production: false }
  for (const options of smallerOptions(request.options)) yield { ...request, options }
}

/** @type {(request: Request, candidatesOf: (request: Request) => Iterable<Request>, find: FindFailing) => Request} */
function shrinkBy(request, candidatesOf, findFailing) {
  let candidates = [...candidatesOf(request)]
  while (candidates.length) {
    const smaller = findFailing(candidates.splice(0, CANDIDATES_A_RUN))
    if (smaller) candidates = [...candidatesOf(request = smaller)]
  }
  return request
}

/**
 * Sweeps over the template, cutting out runs of pieces.
 * @type {(request: Request, pattern: RegExp, width: number, find: FindFailing) => Request}
 */
function sweep(request, pattern, width, findFailing) {
  /** @type {string[]} */
  const pieces = request.template.match(pattern) ?? []
  const step = width > 4 ? width / 2 : 1
  for (let from = 0; from < pieces.length;) {
    const count = Math.min(CANDIDATES_A_RUN, Math.ceil((pieces.length - from) / step))
    const candidates = Array.from({ length: count }, (_, i) => {
      const cut = from + i * step
      return { ...request, template: pieces.slice(0, cut).join('') + pieces.slice(cut + width).join('') }
    })
    const smaller = findFailing(candidates)
    from += step * (smaller ? candidates.indexOf(smaller) : count)
    if (smaller) pieces.splice(from, width)
  }
  return { ...request, template: pieces.join('') }
}

/** @type {(request: Request, findFailing: FindFailing) => Request} */
function shrink(request, findFailing) {
  for (let before; before !== JSON.stringify(request);) {
    before = JSON.stringify(request)
    request = shrinkBy(request, withoutElements, findFailing)
    request = shrinkBy(request, withoutOptions, findFailing)
    for (const pattern of PIECES) {
      for (const width of pattern === PIECES[2] ? [16, 8, 4, 3, 2, 1] : [1]) {
        request = sweep(request, pattern, width, findFailing)
      }
    }
  }
  return request
}

module.exports = { shrink }
