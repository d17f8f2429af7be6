#!/usr/bin/env node
// The official compilers as a batch program: one JSON request a line in, one answer a line out.
const readline = require('node:readline')
const { official } = require('./official')

/** @param {string} line */
function answer(line) {
  try {
    return official(JSON.parse(line))
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    return { errors: [{ message: error.message }] }
  }
}

readline.createInterface({ input: process.stdin, crlfDelay: Infinity }).on('line', line => {
  if (line.trim()) process.stdout.write(JSON.stringify(answer(line)) + '\n')
})
