// Hosts take `ast` out of every result and almost never look inside, so a getter would build it each time.

/** @typedef {{ build?: () => object, known?: Record<PropertyKey, unknown> } & ProxyHandler<object>} Handler */

const TRAPS = /** @type {const} */ (['has', 'set', 'ownKeys', 'getOwnPropertyDescriptor', 'defineProperty', 'deleteProperty'])

/**
 * @param {Handler} handler
 * @param {object} tree
 */
function filled(handler, tree) {
  const { build } = handler
  handler.build = undefined
  return build ? Object.assign(tree, build(), handler.known) : tree
}

/** @type {Handler} */
const traps = {
  get(tree, key) {
    return this.build && this.known && key in this.known ? this.known[key] : Reflect.get(filled(this, tree), key)
  },
}
for (const trap of TRAPS) {
  /** @type {(this: Handler, tree: object, ...rest: unknown[]) => any} */
  const forward = function (tree, ...rest) {
    return Reflect.apply(Reflect[trap], undefined, [filled(this, tree), ...rest])
  }
  traps[trap] = forward
}

/**
 * An object that is built when it is first looked into.
 * @param {() => object} build
 * @param {Record<string, unknown>} [known] members that can be read without building it
 * @returns {any}
 */
function lazyTree(build, known) {
  /** @type {Handler} */
  const handler = Object.create(traps)
  handler.build = build
  handler.known = known
  return new Proxy({}, handler)
}

module.exports = { lazyTree }
