// Loads the WebAssembly build, and gives it memory and `longjmp`. The names of imports are Emscripten's.
const { Buffer } = require('buffer')
const fs = require('fs')
const path = require('path')

const PAGE_BYTES = 1 << 16
const MOST_BYTES = 2 ** 31 - PAGE_BYTES
const FOLDER = path.join(__dirname, '../../../../build/node')
const LONG_JUMP = Symbol('longjmp')

// A module whose one function gives a vector.
const SIMD_PROBE = Buffer.from('0061736d010000000105016000017b030201000a080106004100fd0f0b', 'hex')
const FILE = path.join(FOLDER, WebAssembly.validate(SIMD_PROBE) ? 'duovue.wasm' : 'duovue-scalar.wasm')

/** @typedef {Record<string, (...args: number[]) => unknown>} Imports */

class Instance {
  /** @param {(instance: Instance) => Record<string, Imports>} importsFor by module */
  constructor(importsFor) {
    const module = new WebAssembly.Module(fs.readFileSync(FILE))
    const imports = importsFor(this)
    imports.env = { ...imports.env, ...this.runtimeImports() }
    for (const { name } of WebAssembly.Module.imports(module)) {
      if (name.startsWith('invoke_')) imports.env[name] = (index, ...args) => this.invoke(index, args)
    }
    /** @type {Record<string, any>} */
    this.exports = new WebAssembly.Instance(module, imports).exports
    /** @type {Function[]} */
    this.functions = []
    /** Both views are replaced whenever the memory grows. */
    this.bytes = Buffer.from(this.exports.memory.buffer)
    this.view = new DataView(this.exports.memory.buffer)
    this.exports.__wasm_call_ctors()
  }

  /** @returns {Imports} */
  runtimeImports() {
    const fail = (/** @type {string} */ reason) => {
      throw new Error(`duovue's WebAssembly stopped: ${reason}`)
    }
    return {
      emscripten_get_heap_max: () => MOST_BYTES,
      emscripten_resize_heap: wanted => this.grow(wanted >>> 0),
      _emscripten_throw_longjmp() {
        throw LONG_JUMP
      },
      emscripten_err: message => console.error(this.text(message)),
      __assert_fail: condition => fail(this.text(condition)),
      _abort_js: () => fail('abort'),
    }
  }

  /** @param {number} wanted */
  grow(wanted) {
    const size = this.bytes.length
    // Growing is slow, so it takes half as much again where it can.
    for (const target of [Math.min(Math.max(wanted, size * 1.5), MOST_BYTES), wanted]) {
      if (wanted > MOST_BYTES) break
      try {
        this.exports.memory.grow(Math.ceil((target - size) / PAGE_BYTES))
      } catch {
        continue
      }
      this.bytes = Buffer.from(this.exports.memory.buffer)
      this.view = new DataView(this.exports.memory.buffer)
      return true
    }
    return false
  }

  /** @param {number} pointer */
  functionAt(pointer) {
    return this.functions[pointer] ?? (this.functions[pointer] = this.exports.__indirect_function_table.get(pointer))
  }

  /**
   * A function that has called `setjmp` makes its calls through here.
   * @param {number} pointer
   * @param {number[]} args
   */
  invoke(pointer, args) {
    const stack = this.exports.emscripten_stack_get_current()
    try {
      return this.functionAt(pointer)(...args)
    } catch (thrown) {
      this.exports._emscripten_stack_restore(stack)
      if (thrown !== LONG_JUMP) throw thrown
      this.exports.setThrew(1, 0)
    }
  }

  /**
   * The bytes of a C string, in place.
   * @param {number} pointer
   */
  bytesAt(pointer) {
    return this.bytes.subarray(pointer, this.bytes.indexOf(0, pointer))
  }

  /** @param {number} pointer */
  text(pointer) {
    return this.bytesAt(pointer).toString()
  }

  /**
   * A copy from `malloc`, followed by a NUL.
   * @param {string | Buffer} text
   */
  allocate(text) {
    const bytes = Buffer.from(text)
    const pointer = this.exports.malloc(bytes.length + 1)
    if (!pointer) throw new RangeError('Out of memory.')
    this.bytes[pointer + bytes.copy(this.bytes, pointer)] = 0
    return pointer
  }

  /** @param {number} pointer */
  read32(pointer) {
    return this.view.getUint32(pointer, true)
  }

  /**
   * Does nothing for a null pointer.
   * @param {number} pointer
   * @param {number} value
   */
  write32(pointer, value) {
    if (pointer) this.view.setUint32(pointer, value, true)
  }
}

module.exports = { FILE, Instance }
