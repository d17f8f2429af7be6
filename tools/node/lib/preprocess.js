const { createRequire } = require('module')
const path = require('path')
const { unsupported } = require('./options')

// A file's `lang` must not be able to load just any package.
const LANGUAGES = ['pug', 'jade']

/**
 * The HTML of compileTemplate's source.
 * @param {import('../types/common').PreprocessOptions & { source: string, filename?: string }} options
 * @returns {string}
 */
function preprocess({ source, filename = '', preprocessLang: lang, preprocessOptions, preprocessCustomRequire }) {
  if (!lang || lang === 'html') return source
  const settings = { filename, ...preprocessOptions }
  if (preprocessCustomRequire) {
    let html = ''
    preprocessCustomRequire(lang).render(source, settings, (error, result) => {
      if (error) throw error
      html = result
    })
    return html
  }
  if (!LANGUAGES.includes(lang)) throw unsupported(`\`preprocessLang: "${lang}"\``, 'Give `preprocessCustomRequire` too.')
  return createRequire(path.resolve(filename || 'template.vue'))(lang).render(source, settings)
}

const PREPROCESS_OPTIONS = ['source', 'preprocessLang', 'preprocessOptions', 'preprocessCustomRequire']

module.exports = { PREPROCESS_OPTIONS, preprocess }
