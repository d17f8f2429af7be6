// `--emit ast` against the trees that the official compilers return.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { run } = require('../support/command')

const COMPILERS = { client: require('@vue/compiler-dom'), server: require('@vue/compiler-ssr') }
const TEMPLATE = `<div id="a" hidden>
  <p v-if="a" key="k" :title="b.c + 1" @click="d()">字😀 {{ e }}</p><p v-else-if="f"/><template v-else>g<br></template>
  <Own v-for="(item, i) in list" v-model="h" v-own:arg.m><template #row="{ id }"><b>{{ id }}</b></template></Own>
  <!-- note --><i class="static">j</i><slot name="k" v-once/><input v-own v-model="l"><Teleport to="m">n</Teleport>
</div>`

function dump(template, ...flags) {
  const { status, stdout } = run(['compile', '--vue', '3', '--emit', 'ast', ...flags, '-'], { input: template })
  assert.equal(status, 0)
  return JSON.parse(stdout)
}

// Every field of ours must be in the official tree, with the same value.
function assertPartOf(ours, official, path) {
  if (typeof official === 'symbol') official = official.description
  if (official instanceof Set) official = [...official]
  if (ours === null || typeof ours !== 'object') {
    assert.equal(ours, ours === false ? Boolean(official) : official, path)
    return
  }
  if (Array.isArray(ours)) assert.equal(ours.length, official?.length, path)
  for (const key of Object.keys(ours)) {
    if (key === 'cached') assert.equal(ours.cached, official.cached.length)
    else if (key !== 'ref') assertPartOf(ours[key], official?.[key], `${path}.${key}`)
  }
}

test('the tree has the official nodes, flags and hoists', () => {
  const tree = dump(TEMPLATE)
  const { ast } = COMPILERS.client.compile(TEMPLATE, { mode: 'module', hoistStatic: true, cacheHandlers: true, hmr: true })
  assertPartOf(tree, ast, 'root')
  assert.equal(tree.children[0].children[0].branches.length, 3)
  assert.equal(tree.codegenNode.isBlock, true)
  assert.ok(tree.hoists.length)
})

test('server code has the official statements', () => {
  const { codegenNode, ssrHelpers } = dump(TEMPLATE, '--ssr')
  assertPartOf({ codegenNode, ssrHelpers }, COMPILERS.server.compile(TEMPLATE, { mode: 'module' }).ast, 'root')
})

test('shared nodes are written once, so the tree grows with the template', () => {
  const size = depth => JSON.stringify(dump('<p v-if="a" v-for="b in c">'.repeat(depth) + '</p>'.repeat(depth))).length
  assert.ok(size(100) < 11 * size(10))
})
