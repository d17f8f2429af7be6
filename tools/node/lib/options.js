// Hands the official options to the addon as JSON, which refuses those that it cannot honour.

/**
 * @param {string} name
 * @param {string} [advice]
 */
const unsupported = (name, advice = '') => new TypeError(`duovue cannot honour ${name}.${advice && ' ' + advice}`)

/**
 * Keeps what JSON would lose unnoticed. A function becomes `true`, which the addon refuses by its name.
 * @param {string} _key
 * @param {any} value
 */
function keepAll(_key, value) {
  if (typeof value === 'function') return true
  // compileScript makes this mark on its bindings non-enumerable.
  return value?.__isScriptSetup === undefined ? value : { ...value, __isScriptSetup: value.__isScriptSetup }
}

/**
 * The options without those that JavaScript has dealt with.
 * @param {Record<string, any> | undefined} options
 * @param {Set<string>} handled
 */
function without(options, handled) {
  /** @type {Record<string, unknown>} */
  const rest = {}
  for (const name in options) if (!handled.has(name)) rest[name] = options[name]
  return rest
}

/**
 * @param {Record<string, any> | undefined} options
 * @param {Set<string>} handled
 */
function toJson(options, handled) {
  if (!options) return '{}'
  // Copying, and a replacer, each cost more than the rest of a call, and most options need neither.
  let needsCopy = false
  for (const name in options) {
    const type = typeof options[name]
    if (handled.has(name)) needsCopy = true
    else if (type === 'object' || type === 'function') return JSON.stringify(without(options, handled), keepAll)
  }
  return JSON.stringify(needsCopy ? without(options, handled) : options)
}

/**
 * The same for compileTemplate, whose `compilerOptions` are those of compile.
 * @param {Record<string, any>} options
 * @param {Set<string>} handled holds `compilerOptions`
 * @param {Set<string>} handledByCompiler
 */
function templateOptionsToJson(options, handled, handledByCompiler) {
  const members = toJson(options, handled).slice(1, -1)
  return `{${members}${members && ','}"compilerOptions":${toJson(options.compilerOptions, handledByCompiler)}}`
}

module.exports = { templateOptionsToJson, toJson, unsupported }
