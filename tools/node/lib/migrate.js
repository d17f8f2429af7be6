// `duovue diff`, on strings.
const native = require('./native')
const { toJson, unsupported } = require('./options')

/** @typedef {typeof import('../types/migrate')} Api */

const SHARED_OPTIONS = ['bare', 'vue2', 'vue3', 'ignoreComponents', 'disableRules']
const PATH = /^[a-z_$][\w$]*(\.[a-z_$][\w$]*)*$/i
const HANDLED = new Set(['isCustomElement'])

/**
 * @param {'diff' | 'fix'} name
 * @param {string} source
 * @param {import('../types/migrate').DiffOptions & import('../types/migrate').FixOptions} options
 * @param {string[]} ownOptions
 */
function run(name, source, options, ownOptions) {
  const unknown = Object.keys(options).find(key => !SHARED_OPTIONS.includes(key) && !ownOptions.includes(key))
  if (unknown) throw unsupported(`the option \`${unknown}\` of \`${name}\``)
  const { after, vue2, vue3 } = options
  const sides = [toJson(vue2, HANDLED), toJson(vue3, HANDLED)]
  return JSON.parse(native.call(name, source, after, options, ...sides, vue3?.isCustomElement))
}

/** @type {Api['diff']} */
const diff = (source, options = {}) => run('diff', source, options, ['after'])

/** @type {Api['fix']} */
function fix(source, options = {}) {
  const { filtersVia } = options
  if (filtersVia !== undefined && !(typeof filtersVia === 'string' && PATH.test(filtersVia))) {
    throw new TypeError('`filtersVia` must be a name such as \'$filters\', or \'this\' for methods.')
  }
  return { text: source, ...run('fix', source, options, ['both', 'filtersVia']) }
}

module.exports = { diff, fix }
