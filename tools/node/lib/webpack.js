// Options for vue-loader. Neither version lets compileTemplate be replaced, so these use its `compiler` hook.
const vue2 = require('./vue2')

/** @typedef {typeof import('../types/webpack')} Api */

/** @type {Api['vue2LoaderOptions']} */
const vue2LoaderOptions = (options = {}) => ({ ...options, compiler: vue2 })

/** @type {Api['vue3LoaderOptions']} */
function vue3LoaderOptions(options = {}) {
  return {
    ...options,
    // By path, so that the options survive thread-loader, which passes them as JSON.
    compiler: require.resolve(options.isServerBuild ? './vue3-ssr' : './vue3'),
    compilerOptions: { ...options.compilerOptions, transformAssetUrls: options.transformAssetUrls || true },
  }
}

module.exports = { vue2LoaderOptions, vue3LoaderOptions }
