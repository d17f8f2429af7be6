#!/usr/bin/env node
const { parseArgs } = require('node:util')
const { runTrial } = require('./trial')

const USAGE = `Mounts generated templates under Vue 2 and Vue 3, and holds "duovue diff" against what they do.

usage: runtimes.js [--seed N] [--count N] [--show N] [--command PATH]

  --seed     the number of the first template (default 1); each later one takes the next number
  --count    how many to mount (default 1000)
  --show     how many of the shortest failures of each kind to print (default 10)
  --command  the program to test (default: $DUOVUE, or build/duovue)`

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '1000' },
    show: { type: 'string', default: '10' },
    command: { type: 'string', default: process.env.DUOVUE || 'build/duovue' },
    help: { type: 'boolean' },
  },
})
const [seed, count, show] = [values.seed, values.count, values.show].map(Number)

/** @type {<T extends { template: string }>(cases: T[]) => T[]} */
const shortest = cases => [...cases].sort((a, b) => a.template.length - b.template.length).slice(0, show)

async function main() {
  const command = String(values.command)
  const { generated, mounted, accused, missed, unshown } = await runTrial({ command, seed, count })
  for (const each of shortest(missed)) {
    const { kind, vue2, vue3 } = each.difference
    console.log(`unreported ${kind}, seed ${each.seed}: ${JSON.stringify(each.template)}`)
    console.log(`  Vue 2  ${JSON.stringify(vue2)}\n  Vue 3  ${JSON.stringify(vue3)}`)
  }
  for (const each of shortest(unshown)) console.log(`${each.rule} not shown, seed ${each.seed}: ${JSON.stringify(each.template)}`)
  console.log(`${mounted} templates mounted, of ${generated} generated: ${missed.length} differences unreported`)
  console.log(`${accused - unshown.length} of the ${accused} with a change were seen to differ`)
  if (missed.length) process.exitCode = 1
}

if (values.help) {
  console.log(USAGE)
} else if ([seed, count, show].every(Number.isInteger)) {
  main()
} else {
  console.error(USAGE)
  process.exitCode = 2
}
