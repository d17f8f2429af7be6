// Sums up gcov's counts by folder, and lists the missed lines under each PATH: report.js BUILD [PATH...]
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const GOAL = 95
const HELD_TO_GOAL = ['core/', 'backend-vue2/', 'backend-vue3/']
const ALSO_SHOWN = ['tools/library/', 'tools/migrate/', 'tools/protocol/', 'tools/cli/']

/** @typedef {Map<string, Map<number, boolean>>} Coverage whether each line ran, by file */

/** @param {string} build */
function measure(build) {
  const notes = execFileSync('find', [path.join(build, 'obj'), '-name', '*.gcno'], { encoding: 'utf8' })
    .trim().split('\n')
    .filter(note => fs.existsSync(path.relative(path.join(build, 'obj'), note).replace(/gcno$/, 'c')))
  const reports = execFileSync('gcov', ['--json-format', '--stdout', ...notes],
    { encoding: 'utf8', maxBuffer: 2 ** 30, stdio: ['ignore', 'pipe', 'ignore'] })
  /** @type {Coverage} */
  const coverage = new Map()
  // A header's lines come once for each file that includes it.
  for (const { file, lines } of reports.split('\n').filter(Boolean).flatMap(report => JSON.parse(report).files)) {
    const ran = coverage.get(path.normalize(file)) ?? new Map()
    coverage.set(path.normalize(file), ran)
    for (const line of lines) ran.set(line.line_number, ran.get(line.line_number) || line.count > 0)
  }
  return coverage
}

/** @type {(coverage: Coverage, prefixes: string[]) => [string, Map<number, boolean>][]} */
const under = (coverage, prefixes) => [...coverage]
  .filter(([file]) => prefixes.some(prefix => file.startsWith(prefix))).sort(([a], [b]) => a.localeCompare(b))

/** @type {(coverage: Coverage, prefixes: string[]) => void} */
function listMissed(coverage, prefixes) {
  for (const [file, ran] of under(coverage, prefixes)) {
    const text = fs.readFileSync(file, 'utf8').split('\n')
    const missed = [...ran.keys()].filter(line => !ran.get(line)).sort((a, b) => a - b)
    for (const line of missed) console.log(`${file}:${line}: ${text[line - 1].trim()}`)
  }
}

/** @type {(coverage: Coverage, label: string, prefixes: string[]) => number} */
function showShare(coverage, label, prefixes) {
  const lines = under(coverage, prefixes).flatMap(([, ran]) => [...ran.values()])
  const covered = lines.filter(Boolean).length
  const percent = 100 * covered / lines.length
  console.log(`${label.padEnd(28)} ${percent.toFixed(1).padStart(5)}%  ${covered} of ${lines.length} lines`)
  return percent
}

const [build, ...listed] = process.argv.slice(2)
const coverage = measure(build)
listMissed(coverage, listed)
for (const top of [...HELD_TO_GOAL, ...ALSO_SHOWN]) {
  showShare(coverage, top, [top])
  const folders = under(coverage, [top]).flatMap(([file]) => file.slice(top.length).match(/^[^/]+\//) ?? [])
  for (const folder of new Set(folders)) showShare(coverage, `  ${folder}`, [top + folder])
}
if (!(showShare(coverage, 'core and both backends', HELD_TO_GOAL) >= GOAL)) {
  console.log(`That is short of the goal of ${GOAL}%.`)
  process.exitCode = 1
}
