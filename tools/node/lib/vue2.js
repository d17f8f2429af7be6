// Stands in for vue-template-compiler 2.7, plus Vue 2.7's compileTemplate.
const { generateCodeFrame } = require('./code-frame')
const { lazyTree } = require('./lazy-tree')
const native = require('./native')
const { templateOptionsToJson, toJson } = require('./options')
const { PREPROCESS_OPTIONS, preprocess } = require('./preprocess')
const { parseComponent, vue2Messages } = require('./vue2-component')
const { elementHook } = require('./vue2-modules')

/** @typedef {typeof import('../types/vue2')} Api */

const { Flags } = native
const HANDLED = new Set(['modules', 'warn'])
const HANDLED_BY_TEMPLATE = new Set([...PREPROCESS_OPTIONS, 'compilerOptions', 'isProduction'])

// vue-loader prints errors and then bundles the code anyway, so it has to be valid.
const EMPTY_RENDER = 'with(this){return _e()}'
const EMPTY_MODULE = 'var render = function () {}\nvar staticRenderFns = []\n'

/**
 * JSON cannot hold the way back up.
 * @param {any} element
 * @param {any} parent
 * @param {any} self what callers hold, which for the root is its lazy stand-in
 */
function linkParents(element, parent, self = element) {
  if (element.type !== 1) return
  element.parent = parent
  for (const child of element.children ?? []) linkParents(child, self)
  for (const slot of Object.values(element.scopedSlots ?? {})) linkParents(slot, self)
  for (const branch of element.ifConditions?.slice(1) ?? []) linkParents(branch.block, parent)
}

/** @param {import('./native').Request} request */
function treeOf(request) {
  /** @type {import('../types/vue2').ASTNode} */
  const tree = lazyTree(() => {
    const { ast } = native.compile({ ...request, flags: request.flags | Flags.WANTS_AST })
    if (ast) linkParents(ast, undefined, tree)
    return ast
  })
  return tree
}

/**
 * @param {number} target
 * @returns {Api['compile']}
 */
function compilerFor(target) {
  return (source, options) => {
    const request = { source, options: toJson(options, HANDLED), flags: target, editElement: elementHook(options) }
    const answer = native.compile(request)
    return {
      ast: treeOf(request),
      render: answer.code || EMPTY_RENDER,
      staticRenderFns: answer.staticRenderFns ?? [],
      errors: vue2Messages(answer.errors, options?.outputSourceRange),
      tips: vue2Messages(answer.tips, options?.outputSourceRange),
    }
  }
}

/**
 * @param {Api['compile']} compile
 * @returns {Api['compileToFunctions']}
 */
function functionCompilerFor(compile) {
  return (source, options, vm) => {
    const { render, staticRenderFns, errors, tips } = compile(source, { ...options, outputSourceRange: true })
    const warn = options?.warn ?? (message => console.error(`[Vue warn]: ${message}`))
    for (const { msg, start, end } of errors) warn(`Template error: ${msg}\n\n${generateCodeFrame(source, start, end)}`, vm)
    for (const { msg } of tips) console.warn(`[Vue tip]: ${msg}`)
    const toFunction = (/** @type {string} */ code) => {
      try {
        return new Function(code)
      } catch (error) {
        // Faults that were reported above leave a function that renders nothing.
        if (errors.length) return () => {}
        throw error
      }
    }
    return { render: toFunction(render), staticRenderFns: staticRenderFns.map(toFunction) }
  }
}

/** @type {Api['compileTemplate']} */
function compileTemplate(options) {
  const { compilerOptions, isProduction = Boolean(native.buildFlag()) } = options
  const request = {
    source: preprocess(options),
    options: templateOptionsToJson(options, HANDLED_BY_TEMPLATE, HANDLED),
    flags: Flags.VUE2_MODULE | (isProduction ? Flags.PRODUCTION_BUILD : 0),
    editElement: elementHook(compilerOptions),
  }
  const answer = native.compile(request)
  return {
    ast: treeOf(request),
    code: answer.code || EMPTY_MODULE,
    source: request.source,
    tips: vue2Messages(answer.tips, compilerOptions?.outputSourceRange),
    errors: vue2Messages(answer.errors, compilerOptions?.outputSourceRange),
  }
}

const compile = compilerFor(Flags.VUE2)
const ssrCompile = compilerFor(Flags.VUE2_SSR)
const compileToFunctions = functionCompilerFor(compile)
const ssrCompileToFunctions = functionCompilerFor(ssrCompile)

module.exports = {
  compile,
  compileTemplate,
  compileToFunctions,
  generateCodeFrame,
  parseComponent,
  ssrCompile,
  ssrCompileToFunctions,
}
