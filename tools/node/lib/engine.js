// Picks the native build where it loads, and otherwise WebAssembly. DUOVUE_ENGINE=native or wasm insists on one.
const fs = require('fs')
const path = require('path')

const BUILD = path.join(__dirname, '../../../build/node')

/** The native addon, or undefined where WebAssembly is to run. */
function nativeAddon() {
  const wanted = process.env.DUOVUE_ENGINE
  if (wanted === 'wasm') return undefined
  if (wanted && wanted !== 'native') throw new Error(`DUOVUE_ENGINE is "${wanted}", but must be "native" or "wasm".`)
  try {
    return require(path.join(BUILD, 'duovue.node'))
  } catch (/** @type {any} */ error) {
    if (wanted) throw error
    if (fs.existsSync(require('./wasm/instance').FILE)) return undefined
    throw new Error(`This copy of duovue was made without WebAssembly, and its native build does not load here: ${error.message}`)
  }
}

/** @type {() => Record<string, (...args: unknown[]) => any>} */
const loadAddon = () => nativeAddon() ?? require('./wasm/load').load().addon

module.exports = { NATIVE_COMMAND: path.join(BUILD, 'duovue'), loadAddon, nativeAddon }
