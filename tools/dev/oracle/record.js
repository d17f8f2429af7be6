#!/usr/bin/env node
// Records the official compilers' answers into the fixture files.
//   record.js [--check] [DIR]     --check changes nothing, and fails if a file is out of date
const fs = require('node:fs')
const path = require('node:path')
const { parseArgs } = require('node:util')
const { formatFixtures, parseFixtures } = require('./fixture-file')
const { official } = require('./official')

const { values, positionals } = parseArgs({ allowPositionals: true, options: { check: { type: 'boolean' } } })
const [dir = path.join(__dirname, '../../../fixtures')] = positionals

/**
 * @param {string} file
 * @returns {number} how many cases it holds
 */
function record(file) {
  const text = fs.readFileSync(file, 'utf8')
  const cases = parseFixtures(text)
  const recorded = formatFixtures(cases, official)
  if (recorded !== text.replace(/^\ufeff|\r(?=\n)/g, '')) {
    if (values.check) throw new Error('differs from a fresh recording; run `make fixtures`')
    fs.writeFileSync(file, recorded)
  }
  return cases.length
}

let count = 0
for (const name of fs.readdirSync(dir).filter(name => name.endsWith('.fixture'))) {
  const file = path.join(dir, name)
  try {
    count += record(file)
  } catch (error) {
    console.error(`${file}: ${/** @type {Error} */ (error).message}`)
    process.exitCode = 1
  }
}
console.log(`${count} cases match the official compilers`)
