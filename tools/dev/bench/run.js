#!/usr/bin/env node
// Prints the tables of docs/performance.md.
process.env.NODE_ENV = 'production'
process.env.DUOVUE_ENGINE = 'native'
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { parseArgs } = require('node:util')
const { FEATURES, PROJECT_FEATURES, suitsAll } = require('./features')
const { TINY, copyLibraries, fetchPackages, hugeFrom, templatesIn, writeComponents } = require('./inputs')
const { INTERFACES, command, inProcess, wholeProcess } = require('./timing')
const { writeProject } = require('../../../tests/limits/projects')

const USAGE = `Usage: make bench ARGS='[--only packages,tiny,projects,huge,scale] [FOLDER...]'
Times the templates of the .vue files in the folders or, without any, those of eight npm packages.
Each folder is also timed as a whole project.`

const { values, positionals } = parseArgs({ allowPositionals: true, options: {
  build: { type: 'string', default: 'build' },
  // The large inputs come last: they grow this process, which then takes longer to start a command.
  only: { type: 'string', default: 'packages,tiny,projects,huge,scale' },
  help: { type: 'boolean' },
} })
if (values.help) {
  console.log(USAGE)
  process.exit()
}

const build = path.resolve(String(values.build))
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'duovue-bench-'))
process.on('exit', () => fs.rmSync(scratch, { recursive: true }))
const folders = positionals.length ? positionals : fetchPackages('build/bench/packages')
const real = templatesIn(folders).filter(suitsAll)

/** @type {(name: string, templates: string[], runs: number, count?: number) => import('./timing').Input} */
const inputOf = (name, templates, runs, count) =>
  ({ build, templates, runs, folder: writeComponents(path.join(scratch, name), templates, count) })

/** @param {number} number */
const rounded = number => number < 100 ? number.toPrecision(number < 10 ? 2 : 3) : number.toFixed(0)
/** @type {(peer: number, time?: number) => string} */
const beside = (peer, time) => time ? `${rounded(time)} (${rounded(peer / time)}x)` : ''
/** @param {unknown[]} cells */
const printRow = cells => console.log(`| ${cells.join(' | ')} |`)

/** @type {(title: string, columns: string[]) => void} */
function printHead(title, columns) {
  console.log(`\n${title}\n`)
  printRow(columns)
  console.log(`|${'---|'.repeat(columns.length)}`)
}

/** @type {(title: string, input: import('./timing').Input, interfaces?: string[], peerRuns?: number) => void} */
function printFeatures(title, input, interfaces = Object.keys(INTERFACES), peerRuns = input.runs) {
  const megabytes = Buffer.byteLength(input.templates.join('')) / 1e6
  printHead(`${title}, ${megabytes.toFixed(2)} MB; milliseconds, and times faster than the peer`,
    ['Feature', 'Peer', ...interfaces])
  const peerTimes = new Map()
  for (const feature of FEATURES) {
    const times = interfaces.map(name => INTERFACES[name](feature, input))
    if (!times.some(Boolean)) continue
    if (!peerTimes.has(feature.peer)) peerTimes.set(feature.peer, inProcess(feature.peer, { ...input, runs: peerRuns }))
    const peer = peerTimes.get(feature.peer)
    printRow([feature.name, rounded(peer), ...times.map(time => beside(peer, time))])
  }
}

function printColdStart() {
  const input = inputOf('one', [TINY], 20)
  const script = `require('vue-template-compiler').compile(${JSON.stringify(TINY)})`
  const peer = wholeProcess(input.runs, process.execPath, ['-e', script])
  const ours = command(FEATURES[0], input)
  console.log(`\nOne file, as a whole process: ${rounded(ours)} ms, and ${rounded(peer)} ms for Node with the official `
    + `Vue 2 compiler (${rounded(peer / ours)}x)`)
}

/** @type {(feature: import('./timing').Feature, folder: string) => string} */
function peakMegabytes(feature, folder) {
  const { stderr } = spawnSync('time', ['-f', '%M', path.join(build, 'duovue'), ...feature.command, folder],
    { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8', maxBuffer: 2 ** 30 })
  return rounded(Number(stderr.trimEnd().split('\n').pop()) / 1024)
}

function printScale() {
  const [some, many] = [10_000, 100_000].map(count => inputOf(String(count), real, 3, count))
  printHead('The command on many files', ['Feature', '10,000 files, ms', '100,000 files, ms', 'Two threads', 'Peak MB'])
  for (const feature of FEATURES.filter(({ name }) => ['Vue 2', 'Vue 3', 'diff'].includes(name))) {
    const time = command(feature, many)
    printRow([feature.name, rounded(command(feature, some)), rounded(time),
      `${rounded(time / command(feature, many, 2))}x`, peakMegabytes(feature, many.folder)])
  }
}

/** @type {(name: string, folder: string, runs: number, interfaces: string[]) => void} */
function printProject(name, folder, runs, interfaces) {
  const oxlint = ['build/bench/node_modules/oxlint/bin/oxlint', '--threads', '1', '--vue-plugin', '--silent', folder]
  const peer = wholeProcess(runs, process.execPath, oxlint)
  const input = { build, folder, isProject: true, templates: [folder], runs }
  for (const feature of PROJECT_FEATURES) {
    const times = interfaces.map(each => INTERFACES[each](feature, input))
    const cells = times.map(time => beside(peer, time))
    printRow([name, feature.name, rounded(peer), ...cells, peakMegabytes(feature, folder)])
  }
}

function printProjects() {
  const interfaces = ['C API', 'Node', 'WebAssembly', 'Command']
  printHead('Whole projects; milliseconds, and times faster than oxlint',
    ['Project', 'Feature', 'oxlint', ...interfaces, 'Peak MB'])
  const projects = positionals.length
    ? folders.map(folder => [path.basename(folder), folder])
    : copyLibraries(folders, scratch)
  for (const [name, folder] of projects) printProject(name, path.resolve(folder), 5, interfaces)
  for (const count of positionals.length ? [] : [1000, 10_000]) {
    const folder = writeProject(path.join(scratch, `application-${count}`), 'an application', count)
    printProject(`${count.toLocaleString('en')} generated components`, folder, 3, interfaces)
  }
}

/** @type {Record<string, () => void>} */
const PARTS = {
  packages: () => printFeatures(`${real.length} real templates`, inputOf('real', real, 7)),
  tiny() {
    printFeatures('A one-element template, 10,000 times', inputOf('tiny', Array(10_000).fill(TINY), 5, 0), ['C API', 'Node'])
    printColdStart()
  },
  huge() {
    const nestable = real.filter(template => suitsAll(`<div>${template}</div>`))
    printFeatures('One huge template', inputOf('huge', [hugeFrom(nestable)], 3), undefined, 1)
  },
  scale: printScale,
  projects: printProjects,
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.versions.node}`)
for (const part of String(values.only).split(',')) PARTS[part]()
