// The part of Node-API that the addon uses, so that the same C code runs as WebAssembly. A `napi_value` is an index
// into a list, which each call from JavaScript cuts back when it ends.
const { Buffer } = require('buffer')

const Status = { OK: 0, INVALID_ARG: 1, OBJECT_EXPECTED: 2, STRING_EXPECTED: 3, NUMBER_EXPECTED: 6, BOOLEAN_EXPECTED: 7,
  ARRAY_EXPECTED: 8, PENDING_EXCEPTION: 10 }
const TYPES = ['undefined', 'null', 'boolean', 'number', 'string', 'symbol', 'object', 'function', 'external', 'bigint']
const DESCRIPTOR = { NAME: 0, METHOD: 8, BYTES: 32 }
const AUTO_LENGTH = -1
const ENV = 1

/** Sessions last as long as the instance, so none is finalized. */
class External {
  /** @param {number} pointer */
  constructor(pointer) {
    this.pointer = pointer
  }
}

/** @param {import('./instance').Instance} wasm */
function nodeApi(wasm) {
  /** @type {any[]} */
  const values = [undefined]
  /** @type {{ error: unknown } | undefined} */
  let pending
  /** @type {unknown[]} */
  let callArguments = []

  /** @type {(out: number, value: unknown) => number} */
  function give(out, value) {
    wasm.write32(out, values.push(value) - 1)
    return Status.OK
  }

  /** @type {(out: number, number: number) => number} */
  function giveNumber(out, number) {
    wasm.write32(out, number)
    return Status.OK
  }

  /** @type {(out: number, flag: boolean) => number} */
  function giveFlag(out, flag) {
    wasm.bytes[out] = Number(flag)
    return Status.OK
  }

  /** @param {unknown} error */
  function raise(error) {
    pending = pending ?? { error }
    return Status.PENDING_EXCEPTION
  }

  /**
   * Runs code of the caller's, such as a getter.
   * @type {(out: number, work: () => unknown) => number}
   */
  function attempt(out, work) {
    if (pending) return Status.PENDING_EXCEPTION
    try {
      return give(out, work())
    } catch (error) {
      return raise(error)
    }
  }

  /** @type {(object: number, key: string | number, out: number) => number} */
  const getMember = (object, key, out) =>
    values[object] == null ? Status.OBJECT_EXPECTED : attempt(out, () => values[object][key])

  /** @type {(object: number, key: string | number, value: number) => number} */
  function setMember(object, key, value) {
    values[object][key] = values[value]
    return Status.OK
  }

  /** @type {(Kind: ErrorConstructor) => (env: number, code: number, message: number) => number} */
  const thrower = Kind => (_, _code, message) => raise(new Kind(wasm.text(message))) && Status.OK

  /** @param {number} pointer */
  const method = pointer => (/** @type {unknown[]} */ ...args) => {
    const scope = values.length
    const outerArguments = callArguments
    callArguments = args
    try {
      const answer = values[wasm.invoke(pointer, [ENV, ENV])]
      if (pending) throw pending.error
      return answer
    } finally {
      pending = undefined
      callArguments = outerArguments
      values.length = scope
    }
  }

  /** @type {import('./instance').Imports} */
  const imports = {
    napi_define_properties(_, object, count, descriptors) {
      for (let at = descriptors; at < descriptors + count * DESCRIPTOR.BYTES; at += DESCRIPTOR.BYTES) {
        values[object][wasm.text(wasm.read32(at + DESCRIPTOR.NAME))] = method(wasm.read32(at + DESCRIPTOR.METHOD))
      }
      return Status.OK
    },
    napi_get_cb_info(_, _info, count, list) {
      const room = wasm.read32(count)
      for (let i = 0; i < room; i++) give(list + 4 * i, callArguments[i])
      return giveNumber(count, callArguments.length)
    },
    napi_call_function: (_, self, callee, count, list, out) => attempt(out, () => {
      const args = []
      for (let i = 0; i < count; i++) args.push(values[wasm.read32(list + 4 * i)])
      return values[callee].apply(values[self], args)
    }),
    napi_open_handle_scope: (_, out) => giveNumber(out, values.length),
    napi_close_handle_scope(_, scope) {
      values.length = scope
      return Status.OK
    },
    napi_throw_error: thrower(Error),
    napi_throw_type_error: thrower(TypeError),
    napi_throw_range_error: thrower(RangeError),

    napi_get_undefined: (_, out) => give(out, undefined),
    napi_get_boolean: (_, flag, out) => give(out, Boolean(flag)),
    napi_create_uint32: (_, number, out) => give(out, number >>> 0),
    napi_create_object: (_, out) => give(out, {}),
    napi_create_array_with_length: (_, length, out) => give(out, new Array(length)),
    napi_create_external: (_, pointer, _finalize, _hint, out) => give(out, new External(pointer)),
    napi_create_string_utf8: (_, text, length, out) =>
      give(out, length === AUTO_LENGTH ? wasm.text(text) : wasm.bytes.toString('utf8', text, text + length)),
    napi_create_string_latin1: (_, text, length, out) => give(out, wasm.bytes.toString('latin1', text, text + length)),
    napi_coerce_to_bool: (_, value, out) => give(out, Boolean(values[value])),

    napi_typeof: (_, value, out) => giveNumber(out, TYPES.indexOf(values[value] === null ? 'null' : typeof values[value])),
    napi_get_value_bool: (_, value, out) =>
      typeof values[value] === 'boolean' ? giveFlag(out, values[value]) : Status.BOOLEAN_EXPECTED,
    napi_get_value_uint32: (_, value, out) =>
      typeof values[value] === 'number' ? giveNumber(out, values[value]) : Status.NUMBER_EXPECTED,
    napi_get_value_external: (_, value, out) =>
      values[value] instanceof External ? giveNumber(out, values[value].pointer) : Status.INVALID_ARG,
    // Only the length is ever asked for.
    napi_get_value_string_utf16: (_, value, _buffer, _room, out) =>
      typeof values[value] === 'string' ? giveNumber(out, values[value].length) : Status.STRING_EXPECTED,
    napi_get_value_string_utf8(_, value, buffer, room, out) {
      if (typeof values[value] !== 'string') return Status.STRING_EXPECTED
      if (!buffer) return giveNumber(out, Buffer.byteLength(values[value]))
      const length = wasm.bytes.write(values[value], buffer, room - 1)
      wasm.bytes[buffer + length] = 0
      return giveNumber(out, length)
    },
    napi_get_array_length: (_, value, out) =>
      Array.isArray(values[value]) ? giveNumber(out, values[value].length) : Status.ARRAY_EXPECTED,
    napi_get_element: (_, object, index, out) => getMember(object, index, out),
    napi_set_element: (_, object, index, value) => setMember(object, index, value),
    napi_get_named_property: (_, object, name, out) => getMember(object, wasm.text(name), out),
    napi_set_named_property: (_, object, name, value) => setMember(object, wasm.text(name), value),
  }

  return { imports, register: () => values[wasm.exports.napi_register_wasm_v1(ENV, values.push({}) - 1)] }
}

module.exports = { nodeApi }
