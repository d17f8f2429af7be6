// Stands in for `compile` of @vue/compiler-dom, and for Vue 3's compileTemplate.
const { generateCodeFrame } = require('./code-frame')
const { compileTemplate, compilerFor } = require('./vue3-compiler')

const compile = compilerFor(false)

module.exports = { compile, compileTemplate, generateCodeFrame }
