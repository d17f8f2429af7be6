// Linking takes memory in step with the project.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const path = require('node:path')
const { test } = require('node:test')
const { DUOVUE, project } = require('../support/command')

// The sanitizers reserve address space without bound.
const LIMIT = path.basename(path.dirname(DUOVUE)) === 'build' ? 'ulimit -d 100000;' : ''
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i))

function findingsWithin100Mb(t, files) {
  const { status, stdout, stderr } = spawnSync('sh', ['-c', `${LIMIT} exec "$@"`, 'sh', DUOVUE, 'diff', '--jobs=1', '--format=json', '.'],
    { cwd: project(t, files), encoding: 'utf8', maxBuffer: 2 ** 30 })
  assert.ok(status <= 1 && !stderr, stderr)
  return JSON.parse(stdout).files.find(file => file.path === 'App.vue').findings
}

const app = (tags, script) => `<template><div>${tags}</div></template><script>${script}</script>`
const kid = script => `<template><button @click="$emit('click')"/></template><script>${script}</script>`
const PARENT = `import Kid from './Kid.vue'\nexport default { components: { Kid } }`

test('many tags of a child with many mixins, through a wide barrel', t => {
  const names = times(30, i => `mixin${i + 30}`).join(', ')
  const findings = findingsWithin100Mb(t, {
    ...Object.fromEntries(times(60, i => [`mixins/m${i}.js`, `export const mixin${i} = { props: ['p${i}'] }`])),
    'mixins/index.js': times(60, i => `export * from './m${i}'`).join('\n'),
    'Kid.vue': kid(`import { ${names} } from './mixins'\nexport default { mixins: [${names}] }`),
    'App.vue': app('<kid @click.native="go"/>'.repeat(1000), PARENT),
  })
  assert.equal(findings.filter(({ severity, decidedBy }) => severity === 'change' && decidedBy === 'Kid.vue').length, 1000)
})

test('long chains of barrels and of mixins', t => {
  const findings = findingsWithin100Mb(t, {
    ...Object.fromEntries(times(1500, i => [`m${i}.js`,
      `import next from './m${(i + 1) % 1500}'\nexport * from './m${(i + 1) % 1500}'\nexport const a${i} = 1\nexport default { mixins: [next] }`])),
    'm1499.js': `export { default as Kid } from './Kid.vue'\nexport * from './m0'`,
    'Kid.vue': kid(`import first from './m0'\nexport default { mixins: [first] }`),
    'App.vue': app('<kid @click.native="go"/>', `import { Kid } from './m0'\nexport default { components: { Kid } }`),
  })
  assert.deepEqual(findings.map(({ decidedBy }) => decidedBy), ['Kid.vue'])
})

test('tables that double at each step, and loops inside loops', t => {
  const findings = findingsWithin100Mb(t, {
    'Kid.vue': kid(''),
    'App.vue': app('<kid @click.native="go"/>', PARENT),
    'main.js': `import Kid from './Kid.vue'\nconst t0 = { Kid }\n${times(40, i => `const t${i + 1} = { ...t${i}, ...t${i} }`).join('\n')}
      ${'Object.keys(t40).forEach(a => Object.keys(t40).forEach(b => Vue.component(a + b, t40[b])))\n'.repeat(50)}`,
  })
  assert.deepEqual(findings.map(({ decidedBy }) => decidedBy), ['Kid.vue'])
})
