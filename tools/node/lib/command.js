#!/usr/bin/env node
// `npx duovue`: the native command where the native addon loads, and otherwise WebAssembly.
const { spawn } = require('child_process')
const { NATIVE_COMMAND, nativeAddon } = require('./engine')

const args = process.argv.slice(2)

const runWasm = () => require('./wasm/command').runCommand(args)

function runNative() {
  /** @type {(number | 'ignore')[]} */
  const stdio = [0, 1, 2]
  // The shell's `<(command)` names a descriptor of ours.
  for (const descriptor of args.map(arg => Number(arg.match(/\/dev\/fd\/(\d{1,3})$/)?.[1])).filter(Boolean)) {
    while (stdio.length <= descriptor) stdio.push('ignore')
    stdio[descriptor] = descriptor
  }
  const child = spawn(NATIVE_COMMAND, args, { stdio })
  // A package manager may have dropped the file's permission to run.
  if (!child.pid) return child.on('error', runWasm)
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) process.on(signal, () => child.kill(signal))
  child.on('exit', (status, signal) => {
    process.exitCode = status ?? 2
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal)
  })
}

try {
  if (nativeAddon()) runNative()
  else runWasm()
} catch (/** @type {any} */ error) {
  console.error(`duovue: ${error.message}`)
  process.exitCode = 2
}
