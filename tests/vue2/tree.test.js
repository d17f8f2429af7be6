const assert = require('node:assert/strict')
const { test } = require('node:test')
const official = require('vue-template-compiler')
const { generateRequest } = require('../../tools/dev/oracle/generator/requests')
const { project, run } = require('../support/command')

const COUNT = Number(process.env.TREE_CASES ?? 300)
// The official generator's notes to itself, and the link that JSON cannot hold.
const NOT_DUMPED = /^(parent|processed|\w+Processed)$/

// Drops what JSON cannot hold and what is false, empty or absent, so that only meaning is compared.
function essence(value, owner) {
  if (Array.isArray(value)) return value.map(item => essence(item, owner))
  if (typeof value !== 'object') return value
  const fields = Object.entries(value)
    .filter(([key, field]) => (field === 0 || (field && field.length !== 0)) && field !== owner && typeof field !== 'function' && !NOT_DUMPED.test(key))
    .filter(([key]) => key !== 'ssrOptimizability' || value.type === 1)
    // In a file, an attribute starts at its name; the official tree has it start in the gap before.
    .filter(([key]) => key !== 'start' || value.type)
  return Object.fromEntries(fields.map(([key, field]) => [key, essence(field, value.type ? value : owner)]))
}

// duovue also places what the official tree leaves without a place.
function dropExtraPlaces(actual, expected) {
  if (typeof actual !== 'object' || typeof expected !== 'object') return
  for (const key of Object.keys(actual)) {
    if (key in expected) dropExtraPlaces(actual[key], expected[key])
    else if (key === 'start' || key === 'end') delete actual[key]
  }
}

function officialTree(compile, template) {
  try {
    const { ast, errors, render, staticRenderFns } = compile(template, { outputSourceRange: true, comments: true })
    // Throws for code that does not load, which the command refuses too.
    for (const body of [render, ...staticRenderFns]) new Function(body)
    return errors.length ? undefined : ast
  } catch {
    return undefined
  }
}

for (const [method, flags] of [['compile', []], ['ssrCompile', ['--ssr']]]) {
  test(`--emit ast gives the tree of the official ${method}`, t => {
    t.mock.method(console, 'error', () => {})
    const cases = Array.from({ length: COUNT }, (_, seed) => generateRequest('vue2', seed).template.replace(/^\uFEFF/, ''))
      .map(template => ({ template, ast: officialTree(official[method], template) }))
      .filter(({ ast }) => ast)
    const files = Object.fromEntries(cases.map(({ template }, i) => [`${String(i).padStart(6, '0')}.html`, template]))
    const { stdout } = run(['compile', '--vue', '2', '--emit', 'ast', '--comments', ...flags, ...Object.keys(files)],
      { cwd: project(t, files) })
    const trees = stdout.split('\n').filter(line => line.startsWith('{')).map(line => JSON.parse(line).ast)
    assert.ok(cases.length > COUNT / 4)
    assert.equal(trees.length, cases.length)
    cases.forEach(({ template, ast }, i) => {
      const [actual, expected] = [essence(trees[i]), essence(ast)]
      dropExtraPlaces(actual, expected)
      assert.deepEqual({ template, tree: actual }, { template, tree: expected })
    })
  })
}
