// Stands in for vue-template-compiler 2.7, plus Vue 2.7's compileTemplate.
const { generateCodeFrame } = require('./code-frame')
const { withVue2Runtime } = require('./installed-vue')
const native = require('./native')
const { templateOptionsToJson, toJson } = require('./options')
const { PREPROCESS_OPTIONS, preprocess } = require('./preprocess')
const { parseComponent, vue2Messages } = require('./vue2-component')
const { elementHook } = require('./vue2-modules')
const { withTree } = require('./vue2-tree')

/** @typedef {typeof import('../types/vue2')} Api */

const { Flags } = native
const HANDLED = new Set(['modules', 'warn'])
const HANDLED_BY_TEMPLATE = new Set([...PREPROCESS_OPTIONS, 'compilerOptions', 'isProduction'])

// vue-loader prints errors and then bundles the code anyway, so it has to be valid.
const EMPTY_RENDER = 'with(this){return _e()}'
const EMPTY_MODULE = 'var render = function () {}\nvar staticRenderFns = []\n'

/**
 * @param {import('../types/vue2').CompilerOptions | undefined} options
 * @param {string | undefined} filename
 */
function completed(options, filename) {
  // vue-loader takes `<template comments>` from a query string.
  const typed = typeof options?.comments === 'string' ? { ...options, comments: Boolean(options.comments) } : options
  return withVue2Runtime(typed, filename)
}

/**
 * @param {number} target
 * @returns {Api['compile']}
 */
function compilerFor(target) {
  return (source, options) => {
    const hook = elementHook(options)
    const json = toJson(completed(options, options?.filename), HANDLED)
    const request = { source, options: json, flags: target, editElement: hook?.edit }
    const answer = native.compile(request)
    return withTree({
      render: answer.code || EMPTY_RENDER,
      staticRenderFns: answer.staticRenderFns ?? [],
      errors: vue2Messages(answer.errors, options?.outputSourceRange),
      tips: vue2Messages(answer.tips, options?.outputSourceRange),
    }, request, hook)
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
    for (const { msg, start, end } of errors) {
      warn(`Error compiling template:\n\n${msg}\n\n${generateCodeFrame(source, start, end)}`, vm)
    }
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
  const hook = elementHook(compilerOptions)
  const request = {
    source: preprocess(options),
    options: templateOptionsToJson(options, HANDLED_BY_TEMPLATE, completed(compilerOptions, options.filename), HANDLED),
    flags: Flags.VUE2_MODULE | (isProduction ? Flags.PRODUCTION_BUILD : 0),
    editElement: hook?.edit,
  }
  const answer = native.compile(request)
  return withTree({
    code: answer.code || EMPTY_MODULE,
    source: request.source,
    tips: vue2Messages(answer.tips, compilerOptions?.outputSourceRange),
    errors: vue2Messages(answer.errors, compilerOptions?.outputSourceRange),
  }, request, hook)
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
