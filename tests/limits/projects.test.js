// Memory stays in proportion to a project. `make growth` measures the time of the same projects.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { project } = require('../support/command')
const { PROJECTS, component, writeProject } = require('./projects')
const { expand } = require('./shapes')
const { diffWithin, namesLimit } = require('./support')

// More than the limit on the mixins of a component.
const COUNT = 150

test('each project is judged whole, and rewritten, in little memory', t => {
  for (const name of Object.keys(PROJECTS)) {
    const dir = writeProject(project(t), name, COUNT)
    const { files } = JSON.parse(diffWithin(100, dir, '--format=json'))
    assert.ok(files.length, name)
    assert.deepEqual(files.flatMap(file => file.findings).filter(namesLimit), [], name)
    diffWithin(100, dir, '--fix', '--dry-run')
  }
})

test('the rounds of a rewrite do not keep each other', t => {
  const dir = writeProject(project(t), 'an application', 1000)
  assert.equal(diffWithin(125, dir, '--fix', '--dry-run').match(/^\+ {2}beforeUnmount\(\) \{$/gm).length, 1000)
})

test('a child whose mixins come through a barrel is read once, however many tags it has', t => {
  const dir = project(t, {
    ...Object.fromEntries(Array.from({ length: 60 }, (_, i) =>
      [`m${i}.js`, `export const m${i} = { methods: { f${i}() { this.$emit('e${i}') } } }`])),
    'index.js': expand('«export * from \'./m§\'\n»', 60),
    'Child.vue': component('<p/>', expand('import { «m§, » } from \'./index\'\nexport default { mixins: [«m§, »] }', 30)),
    'App.vue': component(expand('<div>«<child @click.native="a"/>»</div>', 1000),
      'import Child from \'./Child.vue\'\nexport default { components: { Child } }'),
  })
  const patch = diffWithin(64, dir, '--fix', '--dry-run')
  assert.equal(patch.match(/<child @click="a"\/>/g).length, 1000)
})
