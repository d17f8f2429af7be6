// The one place that calls the addon.
const addon = require('./engine').loadAddon()

/** The targets of duovue.h, and the flags of addon/compile.c. */
const Flags = {
  VUE2: 0,
  VUE2_SSR: 1,
  VUE2_MODULE: 2,
  VUE3: 3,
  VUE3_SSR: 4,
  VUE3_MODULE: 5,
  PRODUCTION_BUILD: 8,
  IS_PROD: 16,
  WANTS_AST: 32,
}

/**
 * @typedef {import('../types/vue3').Position} Position
 * @typedef {{ name: string, message: string, code?: number, start?: Position, end?: Position }} Diagnostic
 *
 * @typedef {object} Request
 * @property {string} source
 * @property {string} options as JSON
 * @property {number} flags
 * @property {(tag: string) => unknown} [isCustomElement]
 * @property {(tag: string, attributes: (string | undefined)[]) => unknown[] | undefined} [editElement]
 * @property {number} [linesBefore]
 * @property {number} [columnsBefore]
 *
 * @typedef {object} Answer
 * @property {string} code
 * @property {string[]} [staticRenderFns]
 * @property {Diagnostic[]} [errors]
 * @property {Diagnostic[]} [tips]
 * @property {string} [preamble]
 * @property {string[]} [helpers]
 * @property {string} [mappings]
 * @property {string[]} [names]
 * @property {any} [ast]
 */

// A hook may call the package again while its own session is busy, so each depth has one.
/** @type {unknown[]} */
const sessions = []
let depth = 0

/**
 * @param {string} name of a function in addon/addon.c
 * @param {unknown[]} args
 */
function call(name, ...args) {
  const session = sessions[depth] ?? (sessions[depth] = addon.open())
  depth++
  try {
    return addon[name](session, ...args)
  } finally {
    depth--
  }
}

/**
 * @param {Request} request
 * @returns {Answer}
 */
function compile({ source, options, flags, isCustomElement, editElement, linesBefore, columnsBefore }) {
  const result = call('compile', source, options, flags, isCustomElement, editElement, linesBefore, columnsBefore)
  if (typeof result === 'string') return { code: result }
  const [code, details, mappings, names] = result
  const answer = details ? JSON.parse(details) : {}
  answer.code = code
  answer.mappings = mappings
  answer.names = names ? names.split(',') : []
  return answer
}

/** As with the official compilers, the environment picks the build. */
const buildFlag = () => process.env.NODE_ENV === 'production' ? Flags.PRODUCTION_BUILD : 0

module.exports = { Flags, buildFlag, call, compile }
