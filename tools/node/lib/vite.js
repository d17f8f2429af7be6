// Settings for @vitejs/plugin-vue and @vitejs/plugin-vue2. Scripts and styles stay with the project's own Vue.
const { createRequire } = require('module')
const path = require('path')
const { checkVue3Runtime, installedVersion } = require('./installed-vue')
const { unsupported } = require('./options')
const vue2 = require('./vue2')
const vue3 = require('./vue3')
const vue3Ssr = require('./vue3-ssr')

/**
 * compileScript inlines templates through its own compileTemplate, which only takes a `compiler`.
 * @param {any} sfc
 */
function vue3Compiler(sfc) {
  // Before 3.3, compiler-sfc does not tell its version.
  checkVue3Runtime(sfc.version ?? installedVersion('3.') ?? '3.2.x')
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
  const members = isVue2 ? { ...sfc, compileTemplate: vue2.compileTemplate } : vue3Compiler(sfc)
  // Nuxt makes deep copies of its settings, which breaks the classes among these. It leaves a function alone.
  return { ...options, compiler: Object.assign(() => {}, members) }
}

module.exports = { withDuovue }
