// Finds the version of Vue that will run the code.
const { createRequire } = require('module')
const path = require('path')

// A linked checkout has a Vue of its own, for its tests.
const IS_INSTALLED = __dirname.split(path.sep).includes('node_modules')

/** @type {Map<string, string | undefined>} */
const versions = new Map()

/** @param {string} folder */
function versionSeenFrom(folder) {
  if (!versions.has(folder)) {
    try {
      versions.set(folder, createRequire(path.join(folder, 'index.js'))('vue/package.json').version)
    } catch {
      versions.set(folder, undefined)
    }
  }
  return versions.get(folder)
}

/**
 * The first Vue of this major version that the file, this package or the working directory can load.
 * @param {'2.' | '3.'} major
 * @param {unknown} [filename]
 */
function installedVersion(major, filename) {
  const seenFrom = (/** @type {string | false} */ folder) => {
    const version = folder ? versionSeenFrom(folder) : undefined
    return version?.startsWith(major) ? version : undefined
  }
  return seenFrom(typeof filename === 'string' && path.isAbsolute(filename) && path.dirname(filename))
    ?? seenFrom(IS_INSTALLED && __dirname) ?? seenFrom(process.cwd())
}

/**
 * Adds `runtimeVersion` for Vue 2.6, whose earlier releases need other code for slots.
 * @template {{ runtimeVersion?: string } | undefined} Options
 * @param {Options} options
 * @param {unknown} filename
 * @returns {Options}
 */
function withVue2Runtime(options, filename) {
  if (options?.runtimeVersion !== undefined) return options
  const runtimeVersion = installedVersion('2.', filename)
  if (!runtimeVersion || runtimeVersion.startsWith('2.7.')) return options
  if (runtimeVersion.startsWith('2.6.')) return { ...options, runtimeVersion }
  throw new Error(`duovue cannot compile for Vue ${runtimeVersion}, which is installed. Its code needs 2.6.0 or later.`)
}

/** @param {string | undefined} version */
function checkVue3Runtime(version) {
  if (version && /^3\.[0-4]\./.test(version)) {
    throw new TypeError(`duovue cannot compile for Vue ${version}. Its Vue 3 code needs the runtime of 3.5 or later.`)
  }
}

module.exports = { checkVue3Runtime, installedVersion, withVue2Runtime }
