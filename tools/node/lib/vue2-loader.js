// Runs vue-loader 15's template loader with duovue as its compiler.
const vue2 = require('./vue2')

/**
 * Vue's compileTemplate reads `ast` from each result, only to hand it to a loader that does not.
 * @param {typeof vue2.compile} compile
 * @returns {(source: string, options?: import('../types/vue2').CompilerOptions) => object}
 */
const withoutTree = compile => (source, options) => {
  const { render, staticRenderFns, errors, tips } = compile(source, options)
  return { render, staticRenderFns, errors, tips }
}

const compiler = {
  ...vue2,
  compile: withoutTree(vue2.compile),
  ssrCompile: withoutTree(vue2.ssrCompile),
  // As JSON it would be an object without methods. A worker that gets none uses the installed compiler.
  toJSON: () => undefined,
}

/**
 * @this {{ query: { loader: string, options?: object } }}
 * @param {string} source
 */
function templateLoader(source) {
  const { loader, options } = this.query
  return require(loader).call(Object.create(this, { query: { value: { ...options, compiler } } }), source)
}

module.exports = Object.assign(templateLoader, { compiler })
