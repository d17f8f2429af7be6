// Joins the WebAssembly to its host, as the addon or as the command.
const { fileCalls } = require('./files')
const { Instance } = require('./instance')
const { nodeApi } = require('./node-api')
const { streamCalls } = require('./streams')

/**
 * What only the command has.
 * @typedef {object} Process
 * @property {import('./streams').Terminal} terminal
 * @property {(wasm: Instance) => import('./instance').Imports} calls
 */

const COMMAND_CALLS = ['exit', 'duovue_run', 'duovue_hold_signals', 'duovue_release_signals']

/** @type {Process} */
const NO_PROCESS = {
  terminal: { columns: {}, write() {} },
  calls: () => Object.fromEntries(COMMAND_CALLS.map(name => [name, () => {
    throw new Error(`Only the command may call ${name}.`)
  }])),
}

/** @param {Process} [host] */
function load({ terminal, calls } = NO_PROCESS) {
  let register = () => /** @type {any} */ (undefined)
  const wasm = new Instance(instance => {
    const [files, streams, api] = [fileCalls(instance), streamCalls(instance, terminal), nodeApi(instance)]
    register = api.register
    return {
      env: { ...files.env, ...streams.env, ...calls(instance) },
      wasi_snapshot_preview1: { ...files.wasi, ...streams.wasi },
      napi: api.imports,
    }
  })
  return { wasm, addon: register() }
}

module.exports = { load }
