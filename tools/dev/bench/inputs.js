// The templates that the benchmark runs on.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { parseComponent } = require('../../node/lib/vue2')

/** Packages that ship their .vue sources, five written for Vue 2 and three for Vue 3. Tune on others. */
const PACKAGES = ['cube-ui@1.12.56', 'mand-mobile@2.7.0', 'vue-material@1.0.0', 'keen-ui@1.4.0', '@vue/cli-ui@5.0.9',
  '@slidev/client@52.20.1', '@oruga-ui/oruga-next@0.13.5', 'wave-ui@4.0.2']

const TINY = '<p :title="title" @click="count++">{{ count }}</p>'
const HUGE_BYTES = 10e6

/**
 * Downloads and unpacks the packages, once, and returns their folders.
 * @param {string} cache
 */
function fetchPackages(cache) {
  return PACKAGES.map(spec => {
    const dir = path.join(cache, spec.replace('/', '-'))
    if (fs.existsSync(path.join(dir, 'package'))) return dir
    fs.mkdirSync(dir, { recursive: true })
    const tarball = execFileSync('npm', ['pack', '--silent', spec], { cwd: dir, encoding: 'utf8' }).trim()
    execFileSync('tar', ['-xzf', tarball], { cwd: dir })
    return dir
  })
}

/**
 * The distinct HTML templates of the .vue files under these folders.
 * @param {string[]} folders
 */
function templatesIn(folders) {
  const files = folders.flatMap(folder => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map(name => path.join(folder, name))
    .filter(file => file.endsWith('.vue') && fs.statSync(file).isFile()))
  const blocks = files.sort().map(file => parseComponent(fs.readFileSync(file, 'utf8'), { deindent: false }).template)
  return [...new Set(blocks.flatMap(block => block && !block.lang && !block.src ? block.content : []))]
}

/**
 * One template of 10 MB, made of real ones.
 * @param {string[]} templates
 */
function hugeFrom(templates) {
  const parts = []
  for (let bytes = 0; bytes < HUGE_BYTES; bytes += Buffer.byteLength(parts[parts.length - 1])) {
    parts.push(`<div>${templates[parts.length % templates.length]}</div>`)
  }
  return `<div>${parts.join('')}</div>`
}

/**
 * Writes `count` .vue files, going round the templates, a thousand to a folder.
 * @param {string} dir
 * @param {string[]} templates
 */
function writeComponents(dir, templates, count = templates.length) {
  for (let i = 0; i < count; i++) {
    const folder = path.join(dir, String(Math.floor(i / 1000)))
    if (i % 1000 === 0) fs.mkdirSync(folder, { recursive: true })
    fs.writeFileSync(path.join(folder, `${i}.vue`), `<template>${templates[i % templates.length]}</template>\n`)
  }
  return dir
}

/** Where three of the packages for Vue 2 keep their sources. */
const SOURCES = { 'keen-ui': 'src', 'vue-material': 'src', 'cube-ui': 'src' }

/**
 * Copies those packages without what they have built, and gives each one's folder by name.
 * @type {(packages: string[], dir: string) => [string, string][]}
 */
const copyLibraries = (packages, dir) => Object.entries(SOURCES).map(([name, sources]) => {
  const from = packages[PACKAGES.findIndex(spec => spec.startsWith(`${name}@`))]
  for (const part of [sources, 'package.json']) {
    fs.cpSync(path.join(from, 'package', part), path.join(dir, name, part), { recursive: true })
  }
  return [name, path.join(dir, name)]
})

module.exports = { TINY, copyLibraries, fetchPackages, hugeFrom, templatesIn, writeComponents }
