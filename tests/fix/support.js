// Runs `duovue diff --fix` on many templates at once, and mounts them before and after.
const fs = require('node:fs')
const path = require('node:path')
const { project, run } = require('../support/command')
const { observe } = require('../support/mount')

const OPEN = '<template>'
const CLOSE = '</template>\n'

const component = template => OPEN + template + CLOSE
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8')
const diff = (cwd, ...args) => run(['diff', '--ignore-config', ...args], { cwd })

function report(cwd, ...args) {
  const { files } = JSON.parse(diff(cwd, '--format', 'json', ...args).stdout)
  return new Map(files.map(file => [path.basename(file.path), file.findings]))
}

/**
 * For each template: the new one, the findings that are left, those that `--before` gives without and with the
 * rewrites, and what a second run makes of it.
 */
function fixAll(t, templates, flags = []) {
  const name = index => `${index}.vue`
  const files = templates.flatMap((template, i) => ['old/', 'new/'].map(tree => [tree + name(i), component(template)]))
  const dir = project(t, Object.fromEntries(files))
  const current = () => templates.map((_, i) => read(dir, 'new', name(i)).slice(OPEN.length, -CLOSE.length))
  const unfixed = report(dir, '--before', 'old', 'new')
  const left = report(dir, '--fix', ...flags, 'new')
  const texts = current()
  const compared = report(dir, '--before', 'old', 'new')
  diff(dir, '--fix', ...flags, 'new')
  return current().map((again, i) => {
    const of = findings => findings.get(name(i))
    return { text: texts[i], again, left: of(left), unfixed: of(unfixed), compared: of(compared) }
  })
}

/** What a user sees. Vue 2 also leaves `slot` on the element, and only Vue 3 fails on what it does not compile. */
async function behaviour(vue, spec) {
  const { html, data, calls, errors, compileErrors } = await observe(vue, { whitespace: 'collapse', ...spec })
  const shown = html.map(markup => markup.replace(/ slot="[^"]*"/g, ''))
  return { html: shown, data, calls, fails: errors.length + compileErrors.length > 0 }
}

module.exports = { behaviour, component, diff, fixAll, read, report }
