// Hosts pass their own work to a compiler as `nodeTransforms`. These are the ones that duovue stands in for.
const { unsupported } = require('./options')

/**
 * compileTemplate's asset transforms are either these two functions or closures that call them.
 * @param {Function} transform
 */
function assetKind(transform) {
  if (transform.name === 'transformAssetUrl' || transform.name === 'transformSrcset') return 'default'
  return /^\(node, context\) => transform(?:AssetUrl|Srcset)\(node, context, options\)$/.test(String(transform)) && 'configured'
}

/**
 * @param {import('../types/vue3').CompilerOptions | undefined} options
 * @returns {Pick<import('../types/vue3').CompilerOptions, 'transformAssetUrls' | 'onWarn'>}
 */
function readTransforms(options = {}) {
  let { transformAssetUrls, onWarn } = options
  for (const transform of options.nodeTransforms ?? []) {
    const kind = assetKind(transform)
    if (kind === 'default') {
      transformAssetUrls = transformAssetUrls ?? true
    } else if (kind && transformAssetUrls === undefined) {
      throw unsupported('`transformAssetUrls` settings that reach it inside `nodeTransforms`',
        'Use duovue/vite or duovue/webpack, or repeat the settings as `compilerOptions.transformAssetUrls`.')
    } else if (transform.name === 'collectWarnings') {
      // Vite's plugin uses a transform only to replace `onWarn` when it meets the root.
      const context = { root: {}, onWarn }
      transform(context.root, context)
      onWarn = context.onWarn
    } else if (!kind) {
      throw unsupported(`the function \`${transform.name || String(transform).slice(0, 60)}\` in \`nodeTransforms\``)
    }
  }
  return { transformAssetUrls, onWarn }
}

module.exports = { readTransforms }
