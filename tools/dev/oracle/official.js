// The pinned official compilers, answering the requests of `duovue batch`.

/**
 * @typedef {'vue2' | 'vue2-ssr' | 'vue2-module' | 'vue3' | 'vue3-ssr' | 'vue3-module'} Target
 * @typedef {Record<string, any>} Options
 * @typedef {{ target: Target, template: string, options?: Options, production?: boolean }} Request
 * @typedef {{ message?: string, name?: string, code?: number, start?: number, end?: number }} Problem
 * @typedef {object} Answer
 * @property {Problem[]} errors
 * @property {Problem[]} [tips]
 * @property {string} [render]
 * @property {string[]} [staticRenderFns]
 * @property {string} [code]
 * @property {string} [preamble]
 * @property {{ mappings: string, names: string[] }} [map]
 * @property {boolean} [threw] the compiler threw or crashed instead of answering
 */

const VUE_MODULE = /node_modules[\\/](@vue|compiler-dom-3\.4)[\\/]/

/** @type {Map<string, any>} */
const packages = new Map()

/** Empties Node's module cache of Vue's packages, and returns what it held. */
function takeCachedModules() {
  const entries = Object.entries(require.cache).filter(([file]) => VUE_MODULE.test(file))
  for (const [file] of entries) delete require.cache[file]
  return Object.fromEntries(entries)
}

/** @param {string} name */
const packageKey = name => `${process.env.NODE_ENV} ${name}`

/**
 * Vue 3 picks its build from NODE_ENV as it loads, so each build is loaded apart from the module cache.
 * @param {string} name
 */
function load(name) {
  const key = packageKey(name)
  if (!packages.has(key)) {
    const cached = takeCachedModules()
    packages.set(key, require(name))
    takeCachedModules()
    Object.assign(require.cache, cached)
  }
  return packages.get(key)
}

/** @type {(problem: any) => Problem} */
const vue2Problem = problem =>
  typeof problem === 'string' ? { message: problem } : { message: problem.msg, start: problem.start, end: problem.end }

/** @type {(problem: any) => Problem} */
const vue3Problem = ({ message, code, loc }) => ({ message, code, start: loc?.start.offset, end: loc?.end.offset })

/**
 * JSON cannot carry a function, so a request gives `isCustomElement` as a list of globs.
 * @param {Options} options
 */
function withCustomElements({ isCustomElement: globs, ...options } = {}) {
  if (!globs) return options
  const source = globs.map((/** @type {string} */ glob) => glob.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*'))
  const pattern = new RegExp(`^(?:${source.join('|')})$`, 's')
  return { ...options, isCustomElement: (/** @type {string} */ tag) => pattern.test(tag) }
}

/** @type {(method: string, request: Request) => Answer} */
function compileVue2(method, { template, options }) {
  const result = load('vue-template-compiler')[method](template, { outputSourceRange: true, ...options })
  return {
    render: result.render,
    staticRenderFns: result.staticRenderFns,
    errors: result.errors.map(vue2Problem),
    tips: result.tips.map(vue2Problem),
  }
}

/** @type {(request: Request) => Answer} */
function compileVue2Module({ template, options = {}, production = false }) {
  const result = load('compiler-sfc-2').compileTemplate({
    ...options,
    compilerOptions: { outputSourceRange: true, ...options.compilerOptions },
    source: template,
    isProduction: production,
    prettify: false,
  })
  return { code: result.code, errors: result.errors.map(vue2Problem) }
}

/** @type {(name: string, request: Request) => Answer} */
function compileVue3(name, { template, options }) {
  /** @type {Problem[]} */
  const errors = []
  /** @type {Problem[]} */
  const tips = []
  const { code, preamble, map } = load(name).compile(template, {
    ...withCustomElements(options),
    onError: (/** @type {unknown} */ error) => errors.push(vue3Problem(error)),
    onWarn: (/** @type {unknown} */ tip) => tips.push(vue3Problem(tip)),
  })
  return { code, preamble, map, errors, tips }
}

/**
 * A template that ends inside a tag with v-pre leaves Vue 3.4's parser in v-pre for good.
 * @type {(request: Request) => Answer}
 */
function compileVue34(request) {
  const name = 'compiler-dom-3.4'
  const { parse, NodeTypes } = load(name)
  if (parse('{{a}}').children[0].type !== NodeTypes.INTERPOLATION) packages.delete(packageKey(name))
  return compileVue3(name, request)
}

/** @type {(request: Request) => Answer} */
function compileVue3Module({ template, options = {}, production = false }) {
  const { code, preamble, map, errors } = load('@vue/compiler-sfc').compileTemplate({
    ...options,
    compilerOptions: { sourceMap: false, ...withCustomElements(options.compilerOptions) },
    source: template,
    isProd: production,
  })
  return { code, preamble, map, errors: errors.map(vue3Problem) }
}

/** @type {Record<Target, (request: Request) => Answer>} */
const COMPILERS = {
  'vue2': request => compileVue2('compile', request),
  'vue2-ssr': request => compileVue2('ssrCompile', request),
  'vue2-module': compileVue2Module,
  'vue3': request => request.options?.hoist === 'module' ? compileVue34(request) : compileVue3('@vue/compiler-dom', request),
  'vue3-ssr': request => compileVue3('@vue/compiler-ssr', request),
  'vue3-module': compileVue3Module,
}

/**
 * What the official compiler answers, in the build that the request names.
 * @param {Request} request
 * @returns {Answer}
 */
function official(request) {
  const { env } = process
  const { warn, error } = console
  // Vue 2 reads NODE_ENV for every node, which costs far less on a plain object than on the real one.
  process.env = { NODE_ENV: request.production ? 'production' : 'development' }
  console.warn = console.error = () => {}
  try {
    return COMPILERS[request.target](request)
  } catch (thrown) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (thrown)
    if (code === 'MODULE_NOT_FOUND') throw thrown
    return { threw: true, errors: [{ message }] }
  } finally {
    process.env = env
    Object.assign(console, { warn, error })
  }
}

module.exports = { official }
