// `duovue diff`, on one template in a string or on a whole project on the disk.
const native = require('./native')
const { toJson, unsupported } = require('./options')
const { userPath } = require('./wasm/paths')

/** @typedef {typeof import('../types/migrate')} Api */
/** @typedef {import('../types/migrate').DiffOptions & import('../types/migrate').FixOptions} Options */

const SHARED_OPTIONS = ['vue2', 'vue3', 'ignoreComponents', 'disableRules']
const FIX_OPTIONS = ['both', 'filtersVia']
const PROJECT_OPTIONS = ['before', 'exclude']
const PATH = /^[a-z_$][\w$]*(\.[a-z_$][\w$]*)*$/i
const HANDLED = new Set(['isCustomElement'])

/**
 * @param {string} caller
 * @param {Options} options
 * @param {string[]} ownOptions
 */
function checkOptions(caller, options, ownOptions) {
  const unknown = Object.keys(options).find(key => !SHARED_OPTIONS.includes(key) && !ownOptions.includes(key))
  if (unknown) throw unsupported(`the option \`${unknown}\` of \`${caller}\``)
  const { filtersVia } = options
  if (filtersVia !== undefined && !(typeof filtersVia === 'string' && PATH.test(filtersVia))) {
    throw new TypeError('`filtersVia` must be a name such as \'$filters\', or \'this\' for methods.')
  }
}

/**
 * @param {'diff' | 'fix' | 'project'} name
 * @param {string} source
 * @param {Options} settings
 */
function run(name, source, settings) {
  if (typeof source !== 'string') throw new TypeError('The source must be a string.')
  const { after, vue2, vue3 } = settings
  const sides = [toJson(vue2, HANDLED), toJson(vue3, HANDLED)]
  return JSON.parse(native.call(name, source, after, settings, ...sides, vue3?.isCustomElement))
}

/** @type {Api['diff']} */
function diff(source, options = {}) {
  checkOptions('diff', options, ['bare', 'after'])
  return run('diff', source, options)
}

/** @type {Api['fix']} */
function fix(source, options = {}) {
  checkOptions('fix', options, ['bare', ...FIX_OPTIONS])
  return { text: source, ...run('fix', source, options) }
}

/**
 * @param {string | string[]} given
 * @param {import('../types/migrate').ProjectFixOptions & { fix?: boolean }} options
 */
function runOnProject(given, options) {
  const paths = typeof given === 'string' ? [given] : given
  if (!Array.isArray(paths) || !paths.length || paths.some(path => typeof path !== 'string' || !path)) {
    throw new TypeError('Name a file or a folder, or a list of them.')
  }
  if (options.before !== undefined && paths.length > 1) throw new TypeError('`before` is compared with one path.')
  const settings = { ...options, paths: paths.map(userPath), before: options.before && userPath(options.before) }
  const { faults, rewritten, report } = run('project', '', settings)
  if (faults.length) throw new Error(faults.join('\n'))
  return { files: report.files, rewritten }
}

/** @type {Api['diffProject']} */
function diffProject(paths, options = {}) {
  checkOptions('diffProject', options, PROJECT_OPTIONS)
  return { files: runOnProject(paths, options).files }
}

/** @type {Api['fixProject']} */
function fixProject(paths, options = {}) {
  checkOptions('fixProject', options, [...PROJECT_OPTIONS, ...FIX_OPTIONS, 'dryRun'])
  return runOnProject(paths, { ...options, fix: true })
}

module.exports = { diff, diffProject, fix, fixProject }
