// Runs the command as WebAssembly. It goes in a worker, which gives it a stack as deep as a native one, and leaves the
// main thread free to take signals and to write to a terminal, where Windows needs Node's own streams.
const { isatty } = require('tty')
const { Worker, isMainThread, parentPort, workerData } = require('worker_threads')
const { IS_WINDOWS, fromWindowsArguments } = require('./paths')

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])
const STACK_MEGABYTES = 8
/** What the threads share: how many holds there are, and whether a signal has come. */
const [HOLDS, SIGNALLED] = [0, 1]

/** @typedef {{ args: string[], columns: Record<number, number>, state: Int32Array }} Work */

/** @param {number} descriptor */
const streamOf = descriptor => descriptor === 1 ? process.stdout : process.stderr

/** On a project of a few thousand files, V8's optimizing costs more than the whole run, and the exit waits for it. */
function optimizeOnlyLongRuns() {
  // Earlier versions lack the setting.
  if (Number.parseInt(process.versions.node) >= 18) require('v8').setFlagsFromString('--wasm-tiering-budget=2000000000')
}

/** @param {string[]} args */
function runCommand(args) {
  optimizeOnlyLongRuns()
  const terminals = [1, 2].filter(isatty)
  const columns = Object.fromEntries(terminals.map(descriptor => [descriptor, streamOf(descriptor).columns ?? 0]))
  const state = new Int32Array(new SharedArrayBuffer(8))
  const worker = new Worker(__filename, {
    workerData: { args: IS_WINDOWS ? fromWindowsArguments(args, process.cwd()) : args, columns, state },
    resourceLimits: { stackSizeMb: STACK_MEGABYTES },
    // Otherwise Node opens its streams on our pipes, and makes them stop waiting.
    stdout: true,
    stderr: true,
    trackUnmanagedFds: false,
  })

  /** @type {NodeJS.Signals | undefined} */
  let received
  function endIfFree() {
    if (!received || Atomics.load(state, HOLDS)) return
    process.removeAllListeners(received)
    process.kill(process.pid, received)
  }
  for (const signal of SIGNALS) {
    process.on(signal, () => {
      received = signal
      Atomics.store(state, SIGNALLED, 1)
      endIfFree()
    })
  }
  worker.on('message', ({ descriptor, bytes }) => bytes ? streamOf(descriptor).write(bytes) : endIfFree())
  worker.on('error', error => {
    console.error(`duovue: ${error.stack}`)
    process.exit(2)
  })
  worker.on('exit', status => process.exitCode = status)
}

/** @param {Work} work */
function work({ args, columns, state }) {
  const post = (/** @type {object} */ message) => parentPort?.postMessage(message)
  function release() {
    if (Atomics.sub(state, HOLDS, 1) > 1 || !Atomics.load(state, SIGNALLED)) return
    // The main thread now ends the process.
    post({})
    Atomics.wait(state, SIGNALLED, 1)
  }
  function exit(/** @type {number} */ status) {
    wasm.exports.fflush(0)
    process.exit(status)
  }
  const { wasm } = require('./load').load({
    terminal: { columns, write: (descriptor, bytes) => post({ descriptor, bytes }) },
    calls: instance => ({
      ...require('./shell').shellCalls(instance),
      exit,
      duovue_hold_signals() {
        if (!Atomics.add(state, HOLDS, 1) && Atomics.load(state, SIGNALLED)) release()
      },
      duovue_release_signals: release,
    }),
  })
  const words = ['duovue', ...args].map(word => wasm.allocate(word))
  const list = wasm.exports.malloc(4 * (words.length + 1))
  for (const [index, word] of [...words, 0].entries()) wasm.write32(list + 4 * index, word)
  exit(wasm.exports.__main_argc_argv(words.length, list))
}

if (!isMainThread && require.main === module) work(workerData)

module.exports = { runCommand }
