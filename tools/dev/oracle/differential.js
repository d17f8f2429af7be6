#!/usr/bin/env node
const { parseArgs } = require('node:util')
const { compare, formatKind, shrinkKind } = require('./compare')
const { MODES, generateRequest } = require('./generator/requests')

const USAGE = `Compares duovue with the official compilers on generated templates.

usage: differential.js [--mode NAME,...] [--seed N] [--count N] [--show N] [--command PATH] [--print]

  --mode     ${MODES.join(', ')} (default: all)
  --seed     the number of the first case (default 1); each later case takes the next number
  --count    cases in each mode (default 1000)
  --show     how many kinds of mismatch to shrink and print as fixtures, in each mode (default 5)
  --command  the program whose "batch" is tested (default: $DUOVUE, or build/duovue)
  --print    only print the requests`

const { values } = parseArgs({
  options: {
    mode: { type: 'string', default: MODES.join() },
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '1000' },
    show: { type: 'string', default: '5' },
    command: { type: 'string', default: process.env.DUOVUE || 'build/duovue' },
    print: { type: 'boolean' },
    help: { type: 'boolean' },
  },
})
const command = String(values.command)
const modes = String(values.mode).split(',')
const [seed, count, show] = [values.seed, values.count, values.show].map(Number)

/** @param {string} mode */
function printRequests(mode) {
  for (let i = 0; i < count; i++) console.log(JSON.stringify(generateRequest(mode, seed + i)))
}

/** @param {string} mode */
function report(mode) {
  const { rejected, unexplained, explained, kinds } = compare({ command, mode, seed, count })
  console.log(`${mode}: ${unexplained} unexplained mismatches of ${kinds.size} kinds in ${count} cases (${rejected} with errors)`)
  for (const [reason, times] of explained) console.log(`  ${times} deliberate: ${reason}`)
  const shown = new Set()
  for (const kind of [...kinds.values()].sort((a, b) => b.count - a.count).slice(0, show)) {
    const smallest = shrinkKind(command, kind)
    if (!shown.has(smallest.request.template)) console.log('\n' + formatKind(smallest))
    shown.add(smallest.request.template)
  }
  if (unexplained) process.exitCode = 1
}

if (values.help) {
  console.log(USAGE)
} else if (modes.every(mode => MODES.includes(mode)) && [seed, count, show].every(Number.isInteger)) {
  modes.forEach(values.print ? printRequests : report)
} else {
  console.error(USAGE)
  process.exitCode = 2
}
