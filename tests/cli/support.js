const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { DUOVUE, project, run } = require('../support/command')

const sfc = (template, rest = '') => `<template>${template}</template>\n${rest}`
const GOOD = sfc('<p>{{ a }}</p>')
const BAD = sfc('<p :a="b c"></p>')

/** Makes a project, and returns ways to run the command in it and to read what is there. */
function workspace(t, files) {
  const dir = project(t, files)
  const list = folder => fs.readdirSync(path.join(dir, folder), { withFileTypes: true }).flatMap(entry =>
    entry.isDirectory() ? list(path.join(folder, entry.name)).map(name => `${entry.name}/${name}`) : [entry.name])
  return {
    dir,
    at: name => path.join(dir, name),
    read: name => fs.readFileSync(path.join(dir, name), 'utf8'),
    list: folder => list(folder).sort(),
    /** @param {string | string[]} args a string is split at its spaces */
    duovue: (args, options) => run(typeof args === 'string' ? args.split(' ') : args, { cwd: dir, ...options }),
    /** Runs a shell script in which `$DUOVUE` is the command. */
    shell: script => spawnSync('sh', ['-c', script], { cwd: dir, encoding: 'utf8', env: { ...process.env, DUOVUE } }),
  }
}

/** The paths that head each file's code on standard output. */
const headings = stdout => [...stdout.matchAll(/^\/\/ (.*)$/gm)].map(match => match[1])

const jsonLines = text => text.split('\n').filter(Boolean).map(line => JSON.parse(line))

module.exports = { BAD, GOOD, headings, jsonLines, sfc, workspace }
