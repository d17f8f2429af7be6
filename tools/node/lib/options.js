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
 * For each kind of options, the last that had only plain values. A build repeats them, and comparing costs far less
 * than writing.
 * @type {Map<Set<string>, { names: string[], values: unknown[], json: string }>}
 */
const lastOfKind = new Map()

/**
 * @param {Record<string, any> | undefined} options
 * @param {Set<string>} handled
 */
function toJson(options, handled) {
  let count = 0
  let isRepeated = true
  let last = lastOfKind.get(handled)
  for (const name in options) {
    if (handled.has(name)) continue
    const value = options[name]
    if (typeof value === 'object' || typeof value === 'function') return JSON.stringify(without(options, handled), keepAll)
    isRepeated = isRepeated && last?.names[count] === name && last.values[count] === value
    count++
  }
  if (!count) return '{}'
  if (!last || !isRepeated || count !== last.names.length) {
    const plain = without(options, handled)
    last = { names: Object.keys(plain), values: Object.values(plain), json: JSON.stringify(plain) }
    lastOfKind.set(handled, last)
  }
  return last.json
}

/**
 * The same for compileTemplate, whose `compilerOptions` are those of compile.
 * @param {Record<string, any>} options
 * @param {Set<string>} handled holds `compilerOptions`
 * @param {Record<string, any> | undefined} compilerOptions
 * @param {Set<string>} handledByCompiler
 */
function templateOptionsToJson(options, handled, compilerOptions, handledByCompiler) {
  const members = toJson(options, handled).slice(1, -1)
  return `{${members}${members && ','}"compilerOptions":${toJson(compilerOptions, handledByCompiler)}}`
}

module.exports = { templateOptionsToJson, toJson, unsupported }
