// Recognises the mismatches that are deliberate (docs/compatibility.md). Each test is narrow: where it
// can, it demands that the answer equal what the official compiler gives once the cause is taken away.
const { expectationOf, findDifference } = require('./expectation')
const { official } = require('./official')

/**
 * @typedef {import('./official').Answer} Answer
 * @typedef {import('./official').Request} Request
 * @typedef {{ request: Request, expected: Answer, actual: Answer, field: string }} Mismatch
 */

/** @type {(request: Request, answer: Answer) => string} */
const errorsOf = (request, answer) => expectationOf(request, answer).errors.join()

/** @param {Answer} answer */
const codeOf = answer => [answer.preamble, answer.code, answer.render, answer.staticRenderFns].join('')

/** @type {Record<string, (mismatch: Mismatch) => boolean>} */
const DIVERGENCES = {
  'the production builds leave out diagnostics that duovue always gives'({ request, expected, actual, field }) {
    if (!request.production || (field !== 'errors' && field !== 'tips')) return false
    const { errors, tips } = official({ ...request, production: false })
    return !findDifference(request, { ...expected, errors, tips }, actual)
  },

  'Vue 3.4, the reference for --hoist module, differs from 3.5 even without hoisting'({ request, expected }) {
    if (request.options?.hoist !== 'module') return false
    const [older, newer] = ['module', undefined].map(hoist =>
      official({ ...request, options: { ...request.options, hoist, hoistStatic: false } }))
    return Boolean(findDifference(request, older, newer)) || errorsOf(request, expected) !== errorsOf(request, newer)
  },

  'Vue 2 prints a native function for a modifier named like a member of Object.prototype'({ request, expected }) {
    return codeOf(expected).includes('[native code]') && !request.template.includes('[native code]')
  },
}

/**
 * The reason for a mismatch, if it is deliberate.
 * @param {Mismatch} mismatch
 */
function explain(mismatch) {
  if (mismatch.actual.threw) return undefined
  return Object.keys(DIVERGENCES).find(reason => DIVERGENCES[reason](mismatch))
}

module.exports = { explain }
