// The `ast` of a Vue 2 result. Few callers read it, so it is built when one does, by compiling again.
const native = require('./native')

/**
 * JSON cannot hold the way back up, nor an element that is its own first branch.
 * @param {any} element
 * @param {any} parent
 */
function link(element, parent) {
  if (element.type !== 1) return
  element.parent = parent
  for (const child of element.children) link(child, element)
  for (const slot of Object.values(element.scopedSlots ?? {})) link(slot, element)
  for (const branch of element.ifConditions ?? []) {
    if (branch.block) link(branch.block, parent)
    else branch.block = element
  }
}

/**
 * @param {import('./native').Request} request
 * @param {import('./vue2-modules').ElementHook | undefined} hook
 */
function buildTree(request, hook) {
  const flags = request.flags | native.Flags.WANTS_AST
  const { ast } = native.compile({ ...request, flags, editElement: hook?.replay() })
  if (ast) link(ast, undefined)
  return ast ?? undefined
}

const PENDING = Symbol('pending tree')

// One pair of accessors for all results keeps them the same shape, and so quick to make.
/** @type {PropertyDescriptor & ThisType<any>} */
const AST = {
  enumerable: true,
  configurable: true,
  get() {
    return this[PENDING]()
  },
  set(value) {
    Object.defineProperty(this, 'ast', { value, writable: true })
  },
}

/**
 * @template {object} Result
 * @param {Result} result
 * @param {import('./native').Request} request
 * @param {import('./vue2-modules').ElementHook | undefined} hook
 * @returns {Result & { ast: import('../types/vue2').ASTNode | undefined }}
 */
function withTree(result, request, hook) {
  /** @type {unknown} */
  let tree
  Object.defineProperty(result, PENDING, { value: () => tree ?? (tree = buildTree(request, hook)) })
  return /** @type {any} */ (Object.defineProperty(result, 'ast', AST))
}

module.exports = { withTree }
