// The system calls that read and write, and those for the terminal, the clock and the environment.
const { Buffer } = require('buffer')
const fs = require('fs')
const { returningErrno } = require('./files')

const ENOTTY = 59
const GET_WINDOW_SIZE = 0x5413
const FileType = { TERMINAL: 2, OTHER: 4 }
const VECTOR_BYTES = 8

/**
 * @typedef {object} Terminal
 * @property {Record<number, number>} columns for each standard descriptor that is a terminal
 * @property {(descriptor: number, bytes: Uint8Array) => void} write
 */

/**
 * Another program may have left a shared pipe in the mode that does not wait.
 * @param {() => number} move
 */
function patiently(move) {
  for (;;) {
    try {
      return move()
    } catch (/** @type {any} */ error) {
      // This is how a pipe ends on Windows.
      if (error.code === 'EOF') return 0
      if (error.code !== 'EAGAIN') throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}

/**
 * @param {import('./instance').Instance} wasm
 * @param {Terminal} terminal
 */
function streamCalls(wasm, terminal) {
  /**
   * The first block of a list that is not empty. Callers are ready for less to move than they ask for.
   * @type {(list: number, count: number) => Buffer}
   */
  function firstBlock(list, count) {
    let at = list
    while (at < list + (count - 1) * VECTOR_BYTES && !wasm.read32(at + 4)) at += VECTOR_BYTES
    return wasm.bytes.subarray(wasm.read32(at), wasm.read32(at) + wasm.read32(at + 4))
  }

  const variables = () => Object.entries(process.env).map(([name, value]) => Buffer.from(`${name}=${value}\0`))

  const wasi = returningErrno(1, {
    fd_read(descriptor, list, count, out) {
      const block = firstBlock(list, count)
      wasm.write32(out, patiently(() => fs.readSync(descriptor, block, 0, block.length, null)))
    },
    fd_pread(descriptor, list, count, low, high, out) {
      const block = firstBlock(list, count)
      wasm.write32(out, fs.readSync(descriptor, block, 0, block.length, (low >>> 0) + high * 2 ** 32))
    },
    fd_write(descriptor, list, count, out) {
      const block = firstBlock(list, count)
      const isTerminal = descriptor in terminal.columns
      if (isTerminal) terminal.write(descriptor, new Uint8Array(block))
      wasm.write32(out, isTerminal ? block.length : patiently(() => fs.writeSync(descriptor, block)))
    },
    fd_fdstat_get(descriptor, out) {
      wasm.bytes[out] = descriptor in terminal.columns ? FileType.TERMINAL : FileType.OTHER
    },
    environ_sizes_get(count, size) {
      wasm.write32(count, variables().length)
      wasm.write32(size, Buffer.concat(variables()).length)
    },
    environ_get(list, out) {
      let at = out
      for (const [index, variable] of variables().entries()) {
        wasm.write32(list + 4 * index, at)
        at += variable.copy(wasm.bytes, at)
      }
    },
    // The precision comes in two halves.
    clock_time_get: (_clock, _low, _high, out) => wasm.view.setBigUint64(out, process.hrtime.bigint(), true),
  })

  /** @type {import('./instance').Imports} */
  const env = {
    emscripten_date_now: () => Date.now(),
    __syscall_ioctl(descriptor, request, rest) {
      if (request !== GET_WINDOW_SIZE || !(descriptor in terminal.columns)) return -ENOTTY
      wasm.view.setUint16(wasm.read32(rest) + 2, terminal.columns[descriptor], true)
      return 0
    },
  }

  return { env, wasi }
}

module.exports = { streamCalls }
