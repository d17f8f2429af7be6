// Settings for vue-loader. Neither version lets compileTemplate be replaced, so these use its `compiler` hook.
const { checkVue3Runtime, installedVersion } = require('./installed-vue')
const { compiler } = require('./vue2-loader')

/** @typedef {typeof import('../types/webpack')} Api */

const TEMPLATE_LOADER = /[\\/]vue-loader(?:-v15)?[\\/]lib[\\/]loaders[\\/]templateLoader\.js$/
const PITCHER = /[\\/]lib[\\/]loaders[\\/]pitcher\.js$/

/** thread-loader passes options as JSON, so a compiler only reaches its workers as a loader of its own. */
class Vue2Plugin {
  /** @param {any} webpack */
  apply(webpack) {
    webpack.hooks.normalModuleFactory.tap('duovue', (/** @type {any} */ factory) => {
      factory.hooks.afterResolve.tap('duovue', (/** @type {any} */ data) => {
        // webpack 5 has them one level further in than webpack 4.
        const { loaders = [] } = data.createData ?? data
        // The pitcher only spells the loaders out as another request, which then comes here too.
        if (loaders.some((/** @type {any} */ { loader }) => PITCHER.test(loader))) return
        for (const [index, { loader, options }] of loaders.entries()) {
          if (!TEMPLATE_LOADER.test(loader)) continue
          loaders[index] = { ...loaders[index], loader: require.resolve('./vue2-loader'), options: { loader, options } }
        }
      })
    })
  }
}

/** @type {Api['vue2LoaderOptions']} */
const vue2LoaderOptions = (options = {}) => ({ ...options, compiler })

/** @type {Api['vue3LoaderOptions']} */
function vue3LoaderOptions(options = {}) {
  checkVue3Runtime(installedVersion('3.'))
  return {
    ...options,
    // By path, so that the options survive thread-loader.
    compiler: require.resolve(options.isServerBuild ? './vue3-ssr' : './vue3'),
    compilerOptions: { ...options.compilerOptions, transformAssetUrls: options.transformAssetUrls || true },
  }
}

module.exports = { Vue2Plugin, vue2LoaderOptions, vue3LoaderOptions }
