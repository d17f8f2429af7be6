// What Vue 3 would emit if it left as vnodes the static runs whose constants duovue does not evaluate.
const { official } = require('./official')

/**
 * @typedef {import('./official').Request} Request
 * @typedef {{ nodes: Set<unknown>, constants: string[] }} Run
 * @typedef {(children: any[], context: any, parent: unknown) => void} Stringifier
 */

// What duovue may leave to run time when it meets it in a constant, whose strings have been cut out.
const NOT_EVALUATED = [
  /\dn\b/, // a BigInt
  /[\w)\]]\s*[(`]|=>/, // a call or a function
  /\b(this|Math|Date|Number|Symbol|BigInt|Intl|Error|Map|JSON)\b/,
  /(^|[^\w)\]\s])\s*\/.+\//, // a regular expression
  /\S\s*\[\s*\]/, // a key that could name a method
]
const MOST_DOUBTFUL_RUNS = 8

/**
 * Lets the stringifier work on copies, and watches which nodes it reads and what code it runs for each run. It asks
 * for a helper as it begins a run, and goes back to the list of children when it has done.
 * @type {(stringify: Stringifier, ...args: Parameters<Stringifier>) => Run[]}
 */
function findRuns(stringify, children, context, parent) {
  /** @type {Run[]} */
  const runs = []
  /** @type {Run | undefined} */
  let run
  /** @type {(target: any, onRead: () => unknown) => any} */
  const watched = (target, onRead) => new Proxy(target, { get: (_, key) => (onRead(), target[key]) })
  const copies = children.map(child =>
    watched({ ...child, codegenNode: { ...child.codegenNode } }, () => run?.nodes.add(child)))
  const helper = () => runs.push(run = { nodes: new Set(), constants: [] })
  const original = Function
  globalThis.Function = new Proxy(original, {
    construct(target, args) {
      run?.constants.push(args[0].replace(/^return |'(\\.|[^'])*'|"(\\.|[^"])*"/g, ''))
      return Reflect.construct(target, args)
    },
  })
  try {
    stringify(watched(copies, () => run = undefined), { ...context, helper, cached: [], hoists: [] }, parent)
  } finally {
    globalThis.Function = original
  }
  return runs
}

/** @param {Run} run */
const isDoubtful = run => run.constants.some(constant => NOT_EVALUATED.some(pattern => pattern.test(constant)))

/**
 * The official answer, with each doubtful run left as vnodes if its bit is set.
 * @type {(request: Request, bits: number) => { answer: import('./official').Answer, doubtful: number }}
 */
function officialWithout(request, bits) {
  let doubtful = 0
  /** @type {(stringify: Stringifier) => Stringifier} */
  const sparing = stringify => (children, context, parent) => {
    const spared = findRuns(stringify, children, context, parent)
      .filter(run => isDoubtful(run) && bits >> doubtful++ & 1)
    // A table cell is never stringified, so it stands in for each node that is spared.
    children.forEach((node, i) => {
      if (spared.some(run => run.nodes.has(node))) children[i] = { type: 1, tag: 'td', standsFor: node }
    })
    stringify(children, context, parent)
    children.forEach((node, i) => children[i] = node.standsFor ?? node)
  }
  /** @type {(node: unknown, context: any) => void} */
  const install = (node, context) => {
    if (node === context.root && context.transformHoist) context.transformHoist = sparing(context.transformHoist)
  }
  const added = { nodeTransforms: [install] }
  const { options } = request
  const change = request.target === 'vue3-module' ? { compilerOptions: { ...options?.compilerOptions, ...added } } : added
  return { answer: official({ ...request, options: { ...options, ...change } }), doubtful }
}

/**
 * An answer for each choice of one or more doubtful runs. There is none if no run is doubtful.
 * @param {Request} request
 */
function answersWithVnodeRuns(request) {
  if (!request.target.startsWith('vue3')) return []
  const doubtful = Math.min(officialWithout(request, 0).doubtful, MOST_DOUBTFUL_RUNS)
  return Array.from({ length: 2 ** doubtful - 1 }, (_, i) => officialWithout(request, i + 1).answer)
}

module.exports = { answersWithVnodeRuns }
