// Runs fuzzers one after another: run.js [--seconds N] TARGET...
// With --seconds, each searches, and keeps its corpus for the next time. Without, each gets the same inputs every
// time, which are made here: libFuzzer's own differ from run to run, even with one seed.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { parseArgs } = require('node:util')
const { writeDictionary, writeSeeds } = require('./seeds')

const BUILD = 'build/fuzz'
const SHORT_ROUND = 8000

/** @type {(target: string, seconds: string | undefined) => boolean} */
function fuzz(target, seconds) {
  const [program, seeds, corpus, findings] = ['fuzzers', 'seeds', 'corpus', 'findings']
    .map(kind => `${BUILD}/${kind}/${target}`)
  writeSeeds(target, seeds, seconds ? 0 : SHORT_ROUND)
  for (const folder of [corpus, findings]) fs.mkdirSync(folder, { recursive: true })
  const { status, stderr } = spawnSync(program, [
    `-dict=${BUILD}/words.dict`, `-artifact_prefix=${findings}/`, '-max_len=2048', '-timeout=60', '-close_fd_mask=3',
    // The compilers keep memory between inputs, which would set off a search for leaks each time. One runs at exit.
    '-detect_leaks=0', '-print_final_stats=1', '-verbosity=0',
    ...seconds ? [`-max_total_time=${seconds}`, corpus] : ['-runs=0'], seeds,
  ], { encoding: 'utf8', maxBuffer: 2 ** 30, env: { UBSAN_OPTIONS: 'print_stacktrace=1', ...process.env } })
  if (status !== 0) console.log(`${stderr}\nTo repeat it: ${program} ${findings}/NAME`)
  console.log(`${status === 0 ? 'ok  ' : 'FAIL'} fuzz ${target} (${stderr.match(/executed_units: (\d+)/)?.[1] ?? 0} inputs)`)
  return status === 0
}

const { values, positionals: targets } = parseArgs({ options: { seconds: { type: 'string' } }, allowPositionals: true })
writeDictionary(`${BUILD}/words.dict`)
const failed = targets.filter(target => !fuzz(target, values.seconds)).length
console.log(`${targets.length - failed} passed, ${failed} failed`)
process.exitCode = failed ? 1 : 0
