// What duovue/vue3 and duovue/vue3-ssr share.
const { generateCodeFrame } = require('./code-frame')
const { lazyTree } = require('./lazy-tree')
const native = require('./native')
const { templateOptionsToJson, toJson, unsupported } = require('./options')
const { PREPROCESS_OPTIONS, preprocess } = require('./preprocess')
const { readTransforms } = require('./vue3-transforms')

/**
 * @typedef {typeof import('../types/vue3')} Api
 * @typedef {import('../types/vue3').CompilerOptions} CompilerOptions
 * @typedef {import('./native').Position} Position
 * @typedef {{ text: string, start: Position }} Origin the file that a template was cut from, and where
 */

const { Flags } = native
const HANDLED = new Set(['onError', 'onWarn', 'isCustomElement', 'nodeTransforms', 'transformAssetUrls'])
const HANDLED_BY_TEMPLATE = new Set([...PREPROCESS_OPTIONS, 'compilerOptions', 'isProd', 'ast', 'inMap'])
const FIRST_POSITION = { column: 1, line: 1, offset: 0 }

/** The helpers by name. It also answers for Vue's own symbols, which duovue cannot import. */
class Helpers extends Set {
  /** @param {string | symbol} helper */
  has(helper) {
    // Production builds leave those symbols nameless, and `unref` is the only one that compileScript asks about.
    return super.has(typeof helper === 'symbol' ? helper.description || 'unref' : helper)
  }
}

/**
 * @param {Position} position
 * @param {Position} by
 */
const shifted = ({ column, line, offset }, by) =>
  ({ column: line === 1 ? column + by.column - 1 : column, line: line + by.line - 1, offset: offset + by.offset })

/**
 * @param {import('./native').Diagnostic} diagnostic
 * @param {Origin} origin
 * @returns {import('../types/vue3').CompilerError}
 */
function toError({ name, message, code, start, end = start }, origin) {
  const [from, to] = [start, end].map(position => position && shifted(position, origin.start))
  const loc = from && to && { start: from, end: to, source: origin.text.slice(from.offset, to.offset) }
  return Object.assign(new SyntaxError(message), { code: code ?? name, loc })
}

/**
 * Compiles, and reports through the two callbacks.
 * @param {import('./native').Request} request
 * @param {Origin} origin
 * @param {Pick<CompilerOptions, 'filename' | 'onError' | 'onWarn'>} options
 * @returns {import('../types/vue3').CodegenResult}
 */
function run(request, origin, { filename = 'template.vue.html', onError, onWarn }) {
  const { code, preamble = '', helpers, mappings, names = [], errors, tips } = native.compile(request)
  for (const diagnostic of errors ?? []) {
    if (!onError) throw toError(diagnostic, origin)
    onError(toError(diagnostic, origin))
  }
  for (const tip of tips ?? []) {
    if (onWarn) onWarn(toError(tip, origin))
    else if (!(request.flags & Flags.PRODUCTION_BUILD)) console.warn(`[Vue warn] ${tip.message}`)
  }
  const build = () => {
    const { ast } = native.compile({ ...request, flags: request.flags | Flags.WANTS_AST })
    return { ...ast, helpers: new Helpers(ast?.helpers) }
  }
  /** @type {import('../types/vue3').SourceMap | undefined} */
  const map = mappings === undefined
    ? undefined
    : { version: 3, sources: [filename], names, mappings, sourcesContent: [origin.text] }
  return { ast: lazyTree(build, helpers && { helpers: new Helpers(helpers) }), code, preamble, map }
}

/** @param {CompilerOptions | undefined} options */
function customElementHook(options) {
  const hook = options?.isCustomElement ?? undefined
  if (hook !== undefined && typeof hook !== 'function') throw unsupported('an `isCustomElement` that is no function')
  return hook
}

/**
 * @param {boolean} ssr
 * @returns {Api['compile']}
 */
function compilerFor(ssr) {
  return (source, options = {}) => {
    const { filename, onError } = options
    const { transformAssetUrls, onWarn } = readTransforms(options)
    const request = { source, options: '', flags: native.buildFlag(), isCustomElement: customElementHook(options) }
    if (transformAssetUrls) {
      // Only the module target rewrites URLs. These undo its other defaults.
      const defaults = ssr ? {} : { prefixIdentifiers: options.mode === 'module', hoistStatic: false, cacheHandlers: false }
      const compilerOptions = { mode: 'function', sourceMap: false, ...defaults, ...options }
      const templateOptions = { ssr, filename, transformAssetUrls }
      request.options = templateOptionsToJson(templateOptions, HANDLED_BY_TEMPLATE, compilerOptions, HANDLED)
      request.flags |= Flags.VUE3_MODULE | (options.hmr ? 0 : Flags.IS_PROD)
    } else {
      request.options = toJson(options, HANDLED)
      request.flags |= ssr ? Flags.VUE3_SSR : Flags.VUE3
    }
    return run(request, { text: source, start: FIRST_POSITION }, { filename, onError, onWarn })
  }
}

/**
 * Hosts name the .vue file through the parsed template or its source map.
 * @param {string} source
 * @param {import('../types/vue3').TemplateOptions} options
 * @returns {Origin}
 */
function originOf(source, { ast, inMap }) {
  const text = inMap?.sourcesContent?.[0] ?? ast?.source ?? source
  const offset = text === source ? -1 : text.indexOf(source)
  if (offset < 0) return { text: source, start: FIRST_POSITION }
  const lines = text.slice(0, offset).split('\n')
  return { text, start: { column: lines[lines.length - 1].length + 1, line: lines.length, offset } }
}

/** @type {Api['compileTemplate']} */
function compileTemplate(options) {
  if (options.vapor) throw unsupported('`vapor`')
  const { compilerOptions, filename } = options
  const { onWarn } = readTransforms(compilerOptions)
  const source = preprocess(options)
  const origin = originOf(source, options)
  const request = {
    source,
    options: templateOptionsToJson(options, HANDLED_BY_TEMPLATE, compilerOptions, HANDLED),
    flags: Flags.VUE3_MODULE | native.buildFlag() | (options.isProd ? Flags.IS_PROD : 0),
    isCustomElement: customElementHook(compilerOptions),
    linesBefore: origin.start.line - 1,
    columnsBefore: origin.start.column - 1,
  }
  /** @type {import('../types/vue3').CompilerError[]} */
  const errors = []
  /** @type {string[]} */
  const tips = []
  const { ast, code, preamble, map } = run(request, origin, {
    filename,
    onError(error) {
      errors.push(error)
      compilerOptions?.onError?.(error)
    },
    onWarn(warning) {
      const { message, loc } = warning
      tips.push(loc ? `${message}\n${generateCodeFrame(origin.text, loc.start.offset, loc.end.offset)}` : message)
      onWarn?.(warning)
    },
  })
  return { ast, code, preamble, map, source, errors, tips }
}

module.exports = { compileTemplate, compilerFor }
