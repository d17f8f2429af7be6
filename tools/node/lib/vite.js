// Settings for @vitejs/plugin-vue and @vitejs/plugin-vue2. Scripts and styles stay with the project's own Vue.
const { createRequire } = require('node:module')
const path = require('node:path')
const { unsupported } = require('./options')
const vue2 = require('./vue2')
const vue3 = require('./vue3')
const vue3Ssr = require('./vue3-ssr')

/**
 * compileScript inlines templates through its own compileTemplate, which only takes a `compiler`.
 * @param {any} sfc
 */
function vue3Compiler(sfc) {
  const [major, minor] = sfc.version.split('.').map(Number)
  if (major === 3 && minor < 5) throw unsupported(`Vue ${sfc.version}`, 'Its Vue 3 code needs the runtime of 3.5 or later.')
  return {
    ...sfc,
    compileTemplate: vue3.compileTemplate,
    /**
     * @param {unknown} descriptor
     * @param {{ vapor?: boolean, templateOptions?: import('../types/vue3').TemplateOptions }} options
     */
    compileScript(descriptor, options) {
      if (options.vapor) throw unsupported('`vapor`')
      const { ssr, transformAssetUrls, compilerOptions } = options.templateOptions ?? {}
      const templateOptions = {
        ...options.templateOptions,
        compiler: ssr ? vue3Ssr : vue3,
        compilerOptions: { ...compilerOptions, transformAssetUrls },
      }
      return sfc.compileScript(descriptor, { ...options, templateOptions })
    },
  }
}

/** @type {typeof import('../types/vite').withDuovue} */
function withDuovue(options = /** @type {any} */ ({})) {
  const sfc = options.compiler ?? createRequire(path.resolve('vite.config.js'))('vue/compiler-sfc')
  const isVue2 = 'parseComponent' in sfc
  return { ...options, compiler: isVue2 ? { ...sfc, compileTemplate: vue2.compileTemplate } : vue3Compiler(sfc) }
}

module.exports = { withDuovue }
