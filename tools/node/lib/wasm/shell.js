// Runs a command of the user's, for tools/wasm/process.c.
const { spawnSync } = require('child_process')
const { constants } = require('os')
const { IS_WINDOWS, toWindows } = require('./paths')

const MOST_OUTPUT_BYTES = 256 << 20
const TEXT_BYTES = 8

/**
 * @param {string} command
 * @param {string | undefined} argument
 * @param {Uint8Array} input
 */
function spawnShell(command, argument, input) {
  const options = { input, maxBuffer: MOST_OUTPUT_BYTES }
  if (!IS_WINDOWS) return spawnSync('/bin/sh', ['-c', command, 'sh', ...argument === undefined ? [] : [argument]], options)
  // cmd.exe has no $1. In a quoted variable, a file's name stays text.
  const env = { ...process.env, DUOVUE_FILE: toWindows(argument ?? '') }
  return spawnSync(command.replace(/"\$1"|\$1/g, '"%DUOVUE_FILE%"'), { ...options, env, shell: true })
}

/** @param {ReturnType<typeof spawnShell>} result */
function failureOf({ error, signal, status }) {
  const { code } = /** @type {NodeJS.ErrnoException} */ (error ?? {})
  if (code === 'ENOBUFS') return 'wrote more than the limit'
  if (signal) return `was ended by signal ${constants.signals[signal]}`
  // A command need not read its input, so an error alone is no failure.
  if (status === null) return `could not be run: ${code}`
  return status ? `exited with status ${status}` : undefined
}

/**
 * @param {import('./instance').Instance} wasm
 * @returns {import('./instance').Imports}
 */
const shellCalls = wasm => ({
  duovue_run(command, argument, input, length, texts) {
    const bytes = wasm.bytes.subarray(input, input + length)
    const result = spawnShell(wasm.text(command), argument ? wasm.text(argument) : undefined, bytes)
    for (const [index, text] of [result.stdout ?? '', result.stderr ?? '', failureOf(result)].entries()) {
      if (text === undefined) continue
      wasm.write32(texts + index * TEXT_BYTES, wasm.allocate(text))
      wasm.write32(texts + index * TEXT_BYTES + 4, text.length)
    }
  },
})

module.exports = { shellCalls }
