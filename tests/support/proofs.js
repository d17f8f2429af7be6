// Holds rules and rewrites of whole projects against the real runtimes.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { runApplication } = require('./application')
const { project, run } = require('./command')

/**
 * @typedef {Record<string, string>} Files contents by path; a Vue 2.7 package.json is added unless there is one
 *
 * @typedef {object} Claims
 * @property {string} rule the rule that must report `files`
 * @property {Files} files a Vue 2 project that behaves differently under Vue 3
 * @property {string} [severity] that of the finding; `change` or `error` by default
 * @property {Files} [same] a look-alike, given as the files that differ: it behaves alike, and is not accused
 * @property {Files} [sameOnceFixed] a look-alike that needs other rules' rewrites to run under Vue 3 at all
 * @property {RegExp} [left] --fix must decline, for this reason. Otherwise it must mend the project.
 * @property {Files} [onceFixed] it must still differ once all else is mended, and these files are put in
 * @property {Record<string, string | RegExp>} [written] what some files must then be, or match
 * @property {Files} [after] the files that a migration by hand changes: it behaves as before, and passes --before
 * @property {string[]} [args] more flags for the command
 *
 * @typedef {Claims & import('./application').Use} Proof
 */

const MANIFEST = { 'package.json': '{ "private": true, "dependencies": { "vue": "^2.7.16" } }\n' }

const isGrave = ({ severity }) => severity === 'change' || severity === 'error'
const named = findings => findings.map(({ path: file, line, severity, rule }) => `${file}:${line} ${severity} ${rule}`)

/** The findings of one run in a folder, but for those on its manifest. */
function findingsIn(cwd, args = []) {
  const { stdout, stderr } = run(['diff', '--format', 'json', ...args, '.'], { cwd })
  assert.equal(stderr, '')
  return JSON.parse(stdout).files.filter(file => file.path !== 'package.json')
    .flatMap(file => file.findings.map(finding => ({ ...finding, path: file.path })))
}

/** @returns {Files} */
function readTree(folder) {
  const names = fs.readdirSync(folder, { recursive: true })
    .filter(name => fs.statSync(path.join(folder, name)).isFile())
  return Object.fromEntries(names.sort().map(name => [name, fs.readFileSync(path.join(folder, name), 'utf8')]))
}

const tree = (t, ...layers) => project(t, Object.assign({}, MANIFEST, ...layers))

async function underVue2(files, proof) {
  const observed = await runApplication(2, files, proof)
  assert.deepEqual(observed.errors, [], 'it must work under Vue 2')
  return observed
}

async function assertMended(t, proof, wanted) {
  const { files, args = [] } = proof, folder = tree(t, files)
  const rest = findingsIn(folder, ['--fix', ...args]), fixed = readTree(folder)
  const shown = Object.keys(fixed).filter(name => fixed[name] !== files[name]).map(name => `--- ${name}\n${fixed[name]}`)
  try {
    assert.deepEqual(await runApplication(3, fixed, proof), wanted)
    assert.deepEqual(named(rest.filter(isGrave)), [])
    assert.deepEqual(named(findingsIn(folder, ['--before', tree(t, files), ...args]).filter(isGrave)), [])
  } catch (error) {
    throw Object.assign(error, { message: `${error.message}\n${shown.join('\n')}${rest.map(each => each.notFixed).join('\n')}` })
  }
  for (const [name, text] of Object.entries(proof.written ?? {})) assert[text instanceof RegExp ? 'match' : 'equal'](fixed[name], text)
  findingsIn(folder, ['--fix', ...args])
  assert.deepEqual(readTree(folder), fixed, 'a second run must change nothing')
}

async function assertLeft(t, proof, wanted) {
  const { files, rule, left, args = [] } = proof, folder = tree(t, files)
  const rest = findingsIn(folder, ['--fix', ...args]).filter(finding => finding.rule === rule)
  if (proof.onceFixed) {
    const { pages, errors } = await runApplication(3, { ...readTree(folder), ...proof.onceFixed }, proof)
    assert.deepEqual(errors, [])
    assert.notDeepEqual(pages, wanted.pages)
  }
  assert.ok(rest.some(finding => left.test(finding.notFixed)), `it is left because: ${rest.map(each => each.notFixed)}`)
}

/** @param {Record<string, Proof>} proofs by a sentence that says what each shows */
function prove(proofs) {
  for (const [name, proof] of Object.entries(proofs)) {
    const { rule, files, severity, same, after, args = [] } = proof

    test(`${rule}: ${name}`, async t => {
      const wanted = await underVue2(files, proof)
      assert.notDeepEqual(await runApplication(3, files, proof), wanted, 'it must differ under Vue 3')
      const found = findingsIn(tree(t, files), args)
      const isWanted = finding => finding.rule === rule && (severity ? finding.severity === severity : isGrave(finding))
      assert.ok(found.some(isWanted), `found only: ${named(found)}`)
      if (proof.left) await assertLeft(t, proof, wanted)
      else await assertMended(t, proof, wanted)

      const folder = tree(t, files)
      findingsIn(folder, ['--fix=both', ...args])
      assert.deepEqual(await runApplication(2, readTree(folder), proof), wanted, '--fix=both must keep it working')
    })

    if (same) {
      test(`${rule}: ${name}: the look-alike does not differ, and is not accused`, async t => {
        const alike = { ...files, ...same }, wanted = await underVue2(alike, proof)
        assert.deepEqual(await runApplication(3, alike, proof), wanted)
        const folder = tree(t, alike)
        assert.deepEqual(named(findingsIn(folder, args).filter(each => isGrave(each) || each.rule === rule)), [])
        findingsIn(folder, ['--fix', ...args])
        assert.deepEqual(await runApplication(3, readTree(folder), proof), wanted, '--fix must keep it working')
      })
    }

    if (proof.sameOnceFixed) {
      test(`${rule}: ${name}: the look-alike is not accused, and does not differ once the rest is mended`, async t => {
        const alike = { ...files, ...proof.sameOnceFixed }, folder = tree(t, alike)
        assert.deepEqual(named(findingsIn(folder, args).filter(each => each.rule === rule)), [])
        findingsIn(folder, ['--fix', ...args])
        assert.deepEqual(await runApplication(3, readTree(folder), proof), await underVue2(alike, proof))
      })
    }

    if (after) {
      test(`${rule}: ${name}: the migration by hand keeps the behaviour, and passes`, async t => {
        assert.deepEqual(await runApplication(3, { ...files, ...after }, proof), await underVue2(files, proof))
        assert.deepEqual(named(findingsIn(tree(t, files, after), ['--before', tree(t, files), ...args]).filter(isGrave)), [])
      })
    }
  }
}

/** A .vue file. */
const component = (template, script) =>
  [template && `<template>\n  ${template}\n</template>\n`, script && `<script>\n${script}\n</script>\n`].filter(Boolean).join('\n')

module.exports = { component, findingsIn, isGrave, named, prove, readTree, tree }
