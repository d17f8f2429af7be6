// Stands in for @vue/compiler-ssr. It is a module of its own because hosts do not tell a compiler which they want.
const { compilerFor } = require('./vue3-compiler')

const compile = compilerFor(true)

module.exports = { compile }
