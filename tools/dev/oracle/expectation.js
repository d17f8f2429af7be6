// The parts of an answer that must equal the official compiler's.

/**
 * @typedef {import('./official').Answer} Answer
 * @typedef {import('./official').Request} Request
 * @typedef {object} Expectation
 * @property {string[]} errors each as "CODE START"
 * @property {string[]} [tips]
 * @property {string} [render]
 * @property {string[]} [staticRenderFns]
 * @property {string} [code]
 * @property {string} [preamble]
 * @property {string} [mappings]
 * @property {string[]} [names]
 * @typedef {{ field: string, want: string, got: string }} Difference
 */

/** @param {import('./official').Problem[]} problems */
const places = (problems = []) => problems.map(({ code, start }) => `${code ?? '-'} ${start ?? '-'}`).sort()

/** @type {(request: Request, answer: Answer) => Expectation} */
function expectationOf({ target }, answer) {
  const errors = places(answer.errors)
  const tips = target.endsWith('-module') ? [] : places(answer.tips)
  if (target === 'vue2' || target === 'vue2-ssr') {
    return { errors, render: answer.render, staticRenderFns: answer.staticRenderFns, tips }
  }
  if (errors.length) return { errors, tips }
  const { code, preamble, map } = answer
  return { errors, code, preamble: preamble ?? '', mappings: map?.mappings, names: map?.names, tips }
}

/**
 * The first field in which an answer departs from the official one. Where the official compiler
 * throws, any code or error will do.
 * @type {(request: Request, expected: Answer, actual: Answer) => Difference | undefined}
 */
function findDifference(request, expected, actual) {
  if (actual.threw) return { field: 'crash', want: 'an answer', got: actual.errors[0].message ?? '' }
  if (expected.threw) {
    const answered = actual.errors?.length || actual.code || actual.render
    return answered ? undefined : { field: 'answer', want: 'code or an error', got: 'neither' }
  }
  /** @type {Record<string, string | string[] | undefined>[]} */
  const [wanted, given] = [expectationOf(request, expected), expectationOf(request, actual)]
  for (const field of Object.keys(wanted)) {
    const [want, got] = [wanted[field], given[field]].map(value => Array.isArray(value) ? value.join('\n') : value ?? '')
    if (want !== got) return { field, want, got }
  }
}

module.exports = { expectationOf, findDifference }
