// Recognises the mismatches that are deliberate (docs/compatibility.md). Each test is narrow: where it
// can, it demands that the answer equal what the official compiler gives once the cause is taken away.
const { expectationOf, findDifference } = require('./expectation')
const { official } = require('./official')
const { answersWithVnodeRuns } = require('./static-runs')

/**
 * @typedef {import('./official').Answer} Answer
 * @typedef {import('./official').Request} Request
 * @typedef {{ request: Request, expected: Answer, actual: Answer, field: string }} Mismatch
 */

// Vue 3.4 and 3.5 disagree on whether these are constant: Symbol, a bound ref, and an arrow that destructures.
const DISPUTED_CONSTANT = /\bSymbol\b|:ref\b|[}\]]\s*\)\s*=>/
const V_BIND_WITHOUT_VALUE = 34
const V_MODEL_WITHOUT_VALUE = 41
const INVALID_EXPRESSION = 46
const VUE2_ASSET_TAGS = { audio: ['src'], video: ['src', 'poster'], source: ['src'], img: ['src'] }

/** @param {Request} request */
const isVue2 = request => request.target.startsWith('vue2')

/** @type {(request: Request, change: import('./official').Options) => Answer} */
const officialWith = (request, change) => official({ ...request, options: { ...request.options, ...change } })

/**
 * Whether the errors are the official ones for the template with the cause edited out, in as many characters.
 * @type {(mismatch: Mismatch, template: string) => boolean}
 */
function hasErrorsOf({ request, actual, field }, template) {
  if (field !== 'errors' || template === request.template) return false
  const edited = official({ ...request, template, production: request.production && !isVue2(request) })
  return expectationOf(request, edited).errors.join() === expectationOf(request, actual).errors.join()
}

/**
 * Whether the errors differ only in those with these codes.
 * @type {(mismatch: Mismatch, codes: number[]) => boolean}
 */
function differsInCodes({ request, expected, actual, field }, codes) {
  const [want, got] = [expected, actual].map(answer =>
    expectationOf(request, { ...answer, errors: answer.errors.filter(({ code }) => !codes.includes(Number(code))) }))
  return field === 'errors' && want.errors.join() === got.errors.join()
}

/** @param {Answer} answer */
const linesOf = answer => `${answer.preamble ?? ''}${answer.code}`.split('\n')

/**
 * Whether the code differs only in backslashes before quotes and backslashes, on lines that may have them.
 * @type {(expected: Answer, actual: Answer, mayDiffer: (line: string) => boolean) => boolean}
 */
function differsByEscapes(expected, actual, mayDiffer) {
  const [want, got] = [expected, actual].map(linesOf)
  const changed = want.map((line, i) => [line, got[i]]).filter(([line, given]) => line !== given)
  return !expected.errors.length && !actual.errors.length && want.length === got.length && changed.length > 0
    && changed.every(([line, given]) => mayDiffer(line) && given.replace(/\\(['"\\])/g, '$1') === line)
}

/**
 * Whether going from `a` to `b` adds and removes the same tokens as going from `c` to `d`.
 * @type {(a: Answer, b: Answer, c: Answer, d: Answer) => boolean}
 */
function changesAlike(a, b, c, d) {
  /** @param {Answer[]} answers */
  const tokens = answers => answers.flatMap(linesOf).join('\n').match(/[\w$]+|\S/g)?.sort().join(' ')
  return tokens([a, d]) === tokens([b, c])
}

/**
 * The render function with each hoisted constant put back, and without the marks and blocks that hoisting changes.
 * @param {Answer} answer
 */
function unhoisted({ code = '' }) {
  const [preamble, render = ''] = code.split(/^(?=(?:export |return )?function render\()/m)
  const constants = preamble.replace(/\/\*#__PURE__\*\/ ?/g, '').split(/^const _hoisted_\d+ = /m)
    .map(constant => constant.trim().replace(/^_withScopeId\(\(\) => ([^]*)\)$/, '$1'))
  /** @type {(text: string) => string} */
  const inlined = text => text.replace(/_hoisted_(\d+)/g, (_, number) => inlined(constants[number]))
  return inlined(render).replace(/, -1(?: \/\* HOISTED \*\/)?\)/g, ')').replace(/\s/g, '').replace(/(,null)+\)/g, ')')
    .replace(/\(_openBlock\(\),_createElementBlock(?=\()|_createElementVNode/g, 'element').replace(/\)+/g, ')')
}

/** @type {Record<string, (mismatch: Mismatch) => boolean>} */
const DIVERGENCES = {
  'the production build of Vue 2 gives no diagnostics'({ request, expected, actual }) {
    if (!request.production || !isVue2(request)) return false
    const { errors, tips } = official({ ...request, production: false })
    return !findDifference(request, { ...expected, errors, tips }, actual)
  },

  'Vue 3.4, the reference for --hoist module, differs from 3.5 even without hoisting'({ request, expected, actual }) {
    if (request.options?.hoist !== 'module') return false
    const current = officialWith(request, { hoist: undefined })
    if (current.errors.length || actual.errors.length) return !findDifference(request, current, actual)
    const [older, newer] = ['module', undefined].map(hoist => officialWith(request, { hoist, hoistStatic: false }))
    if (!findDifference(request, older, newer)) return false
    // Where 3.4 cannot say what to hoist, the code must at least be that of 3.5 once the hoisting is undone.
    const has34Verdict = !older.errors.length && !DISPUTED_CONSTANT.test(request.template)
    if (!has34Verdict && unhoisted(actual) === unhoisted(newer)) return true
    // Hoisting must do to the code of 3.5 what it does to that of 3.4.
    return [expected, ...answersWithVnodeRuns(request)].some(hoisted => changesAlike(older, hoisted, newer, actual))
  },

  'Vue 3 has no error for a template that ends in the first letters of a raw element\'s name'(mismatch) {
    const { request } = mismatch
    const template = request.template.replace(/(?<=<)[st][a-z]*$/i, name => 'a'.repeat(name.length))
    return !isVue2(request) && hasErrorsOf(mismatch, template)
  },

  'the names of Unicode properties in regular expressions are not checked'(mismatch) {
    return hasErrorsOf(mismatch, mismatch.request.template.replace(/\\p\{\w+\}/g, text => 'a'.repeat(text.length)))
  },

  'V8 departs from the standard by letting octals pass in a class, outside its methods'(mismatch) {
    const template = mismatch.request.template.replace(/(?<=\bclass\s*(\w[^"{]*)?\{[^"]*)(\b0|\\)\d/g,
      octal => octal[0] === '0' ? '0_' : '\\x')
    return isVue2(mismatch.request) && hasErrorsOf(mismatch, template)
  },

  'V8 departs from the standard by refusing await as a name in a static field'(mismatch) {
    const template = mismatch.request.template.replace(/(?<=\bstatic \S+\s*=[^;"]*)\bawait\b/g, 'aaaaa')
    return isVue2(mismatch.request) && hasErrorsOf(mismatch, template)
  },

  'TypeScript is checked for its grammar only, so a type may be declared twice'(mismatch) {
    let count = 0
    return hasErrorsOf(mismatch, mismatch.request.template.replace(/(?<=\b(type|interface|enum) )[A-Z]\b/g,
      () => String.fromCharCode(0x41 + count++ % 26)))
  },

  'a static run stays vnodes when only running its code would give its markup'({ request, actual }) {
    return answersWithVnodeRuns(request).some(answer => !answer.threw && !findDifference(request, answer, actual))
  },

  'Vue 3 pastes the quotes and backslashes of an asset URL into a string unescaped'({ request, expected, actual }) {
    return request.target === 'vue3-module'
      && differsByEscapes(expected, actual, line => line.includes('_imports_') || line.includes(`" + '`))
  },

  'Vue 3 pastes the quotes and backslashes of a tag name into a string unescaped'({ request, expected, actual }) {
    const tags = request.template.match(/(?<=<)[a-z][^ \t\n\r\f/>]*["\\][^ \t\n\r\f/>]*/gi) ?? []
    return differsByEscapes(expected, actual, line => tags.some(tag => line.includes(`"${tag}"`)))
  },

  'Vue 3 misplaces a v-if on a <template v-else> in production, and throws in development'({ request }) {
    return Boolean(request.production) && /<template(?=[^<]*v-else)(?=[^<]*v-if)/.test(request.template)
      && Boolean(official({ ...request, production: false }).threw)
  },

  'a v-model or v-bind without a value is an error on the server, even where it is never rendered'(mismatch) {
    const { request, expected, actual } = mismatch
    return (request.target === 'vue3-ssr' || Boolean(request.options?.ssr))
      && actual.errors.length > expected.errors.length
      && differsInCodes(mismatch, [V_BIND_WITHOUT_VALUE, V_MODEL_WITHOUT_VALUE])
  },

  'the verdict differs on a typed parameter without an arrow, or with one deep in conditionals'(mismatch) {
    const { request } = mismatch
    return !isVue2(request) && /[="'(]\w+:\w+=(?!>)|\?.*=>.*\?\(\w+:.*\):.*=>/.test(request.template.replace(/\s/g, ''))
      && differsInCodes(mismatch, [INVALID_EXPRESSION])
  },

  'Vue 3 maps a malformed end tag at the very start or end to a column outside the template'({ request, field }) {
    return field === 'mappings' && /^.?<\/[^a-z]|<\/[^a-z][^>]*>.?$/is.test(request.template)
  },

  'Vue 2 rewrites an asset URL twice when both "*" and its tag list the attribute'({ request, actual }) {
    const listed = request.options?.transformAssetUrls
    if (request.target !== 'vue2-module' || !listed?.['*']) return false
    const once = Object.entries(VUE2_ASSET_TAGS)
      .map(([tag, names]) => [tag, names.filter(name => !listed['*'].includes(name))])
    const transformAssetUrls = { ...Object.fromEntries(once), ...listed }
    return !findDifference(request, officialWith(request, { transformAssetUrls }), actual)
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
