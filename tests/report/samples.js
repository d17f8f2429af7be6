// One small component for each severity, and shorthands for running `duovue diff` on them.
const assert = require('node:assert/strict')
const { run } = require('../support/command')

const component = (markup, script = '') =>
  `<template>\n  <div>\n    ${markup}\n  </div>\n</template>\n${script && `<script>\n${script}\n</script>\n`}`

const MARKUP = {
  clean: '<p class="a">{{ text }}</p>',
  cosmetic: '<b>a</b>\n    <i>.</i>',
  depends: '<x-input v-model="text" />',
  change: '<x-dialog :open.sync="open" />',
  error: '<template v-for="x in list"><p :key="x">{{ x }}</p></template>',
}

const SAMPLES = Object.fromEntries(Object.entries(MARKUP).map(([name, markup]) => [`src/${name}.vue`, component(markup)]))

/** Components that pass `false` to a child whose root then shows it. */
function usesOfChild(name, files, usesEach) {
  const script = `import ${name} from '../parts/${name}.vue'\nexport default { components: { ${name} } }`
  const parent = component(`<${name} :label="false" />`.repeat(usesEach), script)
  return {
    [`parts/${name}.vue`]: component('', 'export default {}'),
    ...Object.fromEntries(Array.from({ length: files }, (_, i) => [`pages/${name}${i}.vue`, parent])),
  }
}

const diff = (cwd, ...args) => run(['diff', ...args], { cwd, env: { COLUMNS: '' } })

/** The files of `--format json`. */
function diffJson(cwd, ...args) {
  const { stdout, stderr } = diff(cwd, '--format', 'json', ...args)
  assert.equal(stderr, '')
  return JSON.parse(stdout).files
}

const findingsOf = (cwd, ...args) => diffJson(cwd, ...args).flatMap(file => file.findings)
const severitiesOf = (cwd, ...args) => findingsOf(cwd, ...args).map(finding => finding.severity)

function assertRefused({ status, stdout, stderr }, message) {
  assert.match(stderr, message)
  assert.deepEqual({ status, stdout }, { status: 2, stdout: '' })
}

module.exports = { MARKUP, SAMPLES, assertRefused, component, diff, diffJson, findingsOf, severitiesOf, usesOfChild }
