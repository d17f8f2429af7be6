// Times one feature through one interface. Each result is the best of several runs, in milliseconds.
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

/**
 * @typedef {Omit<import('./features').Feature, 'peer'>} Feature
 * @typedef {object} Input
 * @property {string[]} templates or, for a project, only its folder
 * @property {boolean} [isProject]
 * @property {string} folder holds them as .vue files
 * @property {number} runs
 * @property {string} build the folder with the programs
 */

/** @type {(runs: number, work: () => unknown) => number} */
function best(runs, work) {
  let least = Infinity
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    work()
    least = Math.min(least, performance.now() - start)
  }
  return least
}

/** @type {(runs: number, program: string, args: string[], stdinFile?: string) => number} */
const wholeProcess = (runs, program, args, stdinFile) => best(runs, () => {
  const stdin = stdinFile ? fs.openSync(stdinFile, 'r') : 'ignore'
  const { status } = spawnSync(program, args, { stdio: [stdin, 'ignore', 'ignore'] })
  if (stdin !== 'ignore') fs.closeSync(stdin)
  // `diff` and the linter give 1 for findings.
  const mayFind = args[0] === 'diff' || args[0].endsWith('oxlint')
  if (status !== 0 && !(status === 1 && mayFind)) throw new Error(`${program} ${args.join(' ')} failed`)
})

/** @type {(work: import('./features').Work, input: Input) => number} */
const inProcess = (work, { templates, runs }) => best(runs, () => templates.forEach(template => work(template)))

/** @type {(feature: Feature, input: Input, jobs?: number) => number} */
const command = (feature, { build, folder, runs }, jobs = 1) =>
  wholeProcess(runs, path.join(build, 'duovue'), [...feature.command, '--ignore-config', '--jobs', String(jobs), folder])

/** @type {Feature[] | undefined} */
let wasmFeatures

/** A second copy of the features, and of the package under them. */
function loadWasmFeatures() {
  const isOurs = (/** @type {string} */ file) => file.startsWith(path.join(__dirname, '../..'))
  for (const file of Object.keys(require.cache).filter(isOurs)) delete require.cache[file]
  process.env.DUOVUE_ENGINE = 'wasm'
  const { FEATURES, PROJECT_FEATURES } = require('./features')
  return [...FEATURES, ...PROJECT_FEATURES]
}

// V8 optimizes WebAssembly in the background, once it has run for a while.
const WARM_UP_MS = 1500

/** @type {(feature: Feature, input: Input) => number | undefined} */
function asWasm({ name }, input) {
  wasmFeatures ??= loadWasmFeatures()
  const work = wasmFeatures.find(feature => feature.name === name)?.node
  for (let spent = 0; work && spent < WARM_UP_MS;) spent += inProcess(work, { ...input, runs: 1 })
  return work && inProcess(work, input)
}

/** @type {Record<string, (feature: Feature, input: Input) => number | undefined>} */
const INTERFACES = {
  'C API'({ target, options }, { build, folder, isProject, templates, runs }) {
    if (!target) return undefined
    const input = JSON.stringify(isProject ? { target, project: folder } : { target, options, templates })
    return Number(execFileSync(path.join(build, 'bench-c-api'), [String(runs)], { input }))
  },
  Node: ({ node }, input) => node && inProcess(node, input),
  WebAssembly: asWasm,
  'Batch'({ target, options }, { build, folder, templates, runs }) {
    if (!target?.startsWith('vue')) return undefined
    const requests = `${folder}.jsonl`
    const lines = templates.map(template => `${JSON.stringify({ target, template, options, production: true })}\n`)
    fs.writeFileSync(requests, lines.join(''))
    return wholeProcess(runs, path.join(build, 'duovue'), ['batch'], requests)
  },
  Command: (feature, input) => command(feature, input),
}

module.exports = { INTERFACES, command, inProcess, wholeProcess }
