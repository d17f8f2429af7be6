// Runs each shape of tests/limits in each mode at two sizes, and lists what crashes or grows faster than its input
// plus its output: growth.js COMMAND [PATTERN]. With a regular expression, only the shapes or modes that match.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { PROJECTS, writeProject } = require('../../../tests/limits/projects')
const { BROKEN, DEEP, FILES, LONG, PAIRED, expand } = require('../../../tests/limits/shapes')

const MODES = [
  'compile --vue 2', 'compile --vue 2 --emit module --asset-urls --whitespace condense --comments',
  'compile --vue 2 --ssr', 'compile --vue 2 --emit ast', 'compile --vue 3 --source-map',
  'compile --vue 3 --production --hoist module --scope-id a', 'compile --vue 3 --ssr', 'compile --vue 3 --emit ast',
  'compile --vue 3 --emit function --no-prefix-identifiers', 'check --vue 3 --format sarif',
  'diff --code --show cosmetic', 'diff --format json --before OLD', 'diff --format sarif', 'diff --format html',
  'diff --format github --baseline accepted --update-baseline', 'diff --fix --dry-run --filters-via this',
]
const PROJECT_MODES = ['diff', 'diff --format json --before NAME', 'diff --fix --dry-run']
// 2 GiB of memory, 1 MiB of stack and 5 s of processor time. It prints the time taken.
const MEASURE = 'ulimit -v 2097152 -s 1024 -t 5; TIMEFORMAT="%3U %3S"; time "$@" > output 2>&1'
const NOISE_SECONDS = 0.12
const TOLERATED_FACTOR = 3.5

const [command, only = ''] = process.argv.slice(2)
const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'duovue-growth-'))
const output = path.join(dir, 'output')
process.on('exit', () => fs.rmSync(dir, { recursive: true }))

/** @typedef {{ name: string, bytes: number }} Sample */

/** @type {(shape: string, count: number) => Sample} */
function writeSample(shape, count) {
  const name = count + (FILES.includes(shape) ? '.vue' : '.html')
  const text = expand(shape, count)
  fs.writeFileSync(path.join(dir, name), text)
  // The older version differs throughout, so that little of it aligns.
  fs.writeFileSync(path.join(dir, `old-${name}`), text.replace(/(?<=[a-z])\d*[05]\b/g, '$&1').replaceAll('<b/>', ''))
  return { name, bytes: text.length }
}

/** @type {typeof writeSample} */
function writeProjectSample(shape, count) {
  const name = `project-${count}`
  fs.rmSync(path.join(dir, name), { recursive: true, force: true })
  const folder = writeProject(path.join(dir, name), shape, count)
  const files = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(file => fs.statSync(path.join(folder, file)))
  return { name, bytes: files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) }
}

/** @type {(mode: string, sample: Sample) => { status: number | null, seconds: number, bytes: number }} */
function measure(mode, { name, bytes }) {
  fs.rmSync(path.join(dir, 'accepted'), { force: true })
  const args = [path.resolve(command), ...mode.replace('OLD', `old-${name}`).replace('NAME', name).split(' '), name]
  const { status, stderr } = spawnSync('bash', ['-c', MEASURE, 'bash', ...args], { cwd: dir, encoding: 'utf8' })
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number)
  return { status, seconds: user + system, bytes: bytes + fs.statSync(output).size }
}

/** @type {(mode: string, samples: Sample[]) => string | undefined} */
function faultOf(mode, [smaller, larger]) {
  const large = measure(mode, larger)
  if (large.status !== 0 && large.status !== 1) return `ended with ${large.status} after ${large.seconds.toFixed(1)} s`
  // Work that ends at the output limit has no output to show for it.
  if (large.seconds < NOISE_SECONDS || fs.readFileSync(output).includes('limit of 256 MiB')) return undefined
  const small = measure(mode, smaller)
  if (large.seconds / large.bytes < TOLERATED_FACTOR * small.seconds / small.bytes) return undefined
  return [small, large].map(({ seconds, bytes }) => `${seconds.toFixed(3)} s for ${bytes} bytes`).join(', then ')
}

let tried = 0, faults = 0

/** @type {(shape: string, allModes: string[], counts: number[], write: typeof writeSample) => void} */
function tryShape(shape, allModes, counts, write) {
  const modes = allModes.filter(mode => [shape, mode].some(text => text.match(only)))
  const samples = modes.length ? counts.map(count => write(shape, count)) : []
  for (const mode of modes) {
    const fault = faultOf(mode, samples)
    tried++
    faults += Number(Boolean(fault))
    if (fault) console.log(`${JSON.stringify(shape.slice(0, 160))} x${counts[1]}: ${mode}: ${fault}`)
  }
}

for (const shape of [...LONG, ...PAIRED, ...BROKEN, ...FILES, ...DEEP])
  tryShape(shape, MODES, [2000, 20000], writeSample)
for (const shape of DEEP) tryShape(shape, MODES, [12, 120], writeSample)
for (const name of Object.keys(PROJECTS)) tryShape(name, PROJECT_MODES, [300, 3000], writeProjectSample)
console.log(`${tried - faults} passed, ${faults} failed`)
process.exitCode = faults ? 1 : 0
