// Runs `duovue diff` on templates and their child components, given as the mounting harness takes them.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

/** @typedef {{ rule: string, severity: string, line: number, column: number, decidedBy?: string }} Finding */

/**
 * A .vue file with the options that a script can show without running.
 * @param {string} name
 * @param {{ template?: string }} definition
 */
function componentFile(name, { template, ...options }) {
  const source = Object.entries({ name, ...options })
    .map(([key, value]) => `${key}: ${typeof value === 'function' ? value : JSON.stringify(value)}`)
  return `<template>${template}</template>\n<script>export default { ${source.join(', ')} }</script>\n`
}

/**
 * @param {string} command
 * @param {Record<string, string>} files contents by relative path
 * @param {string[]} args paths in them are relative too
 * @returns {Map<string, Finding[]>} by path
 */
function findingsIn(command, files, args) {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'duovue-diff-'))
  try {
    for (const [name, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true })
      fs.writeFileSync(path.join(dir, name), content)
    }
    const { error, status, signal, stdout, stderr } = spawnSync(path.resolve(command),
      ['diff', '--format', 'json', '--ignore-config', ...args], { cwd: dir, encoding: 'utf8', maxBuffer: 2 ** 30 })
    if (error) throw error
    if ((status !== 0 && status !== 1) || /Sanitizer|: runtime error: /.test(stderr)) {
      throw new Error(`duovue diff ended with ${signal ?? status}\n${stderr}`)
    }
    /** @type {{ path: string, findings: Finding[] }[]} */
    const reported = JSON.parse(stdout).files
    return new Map(reported.map(file => [file.path, file.findings]))
  } finally {
    fs.rmSync(dir, { recursive: true })
  }
}

module.exports = { componentFile, findingsIn }
