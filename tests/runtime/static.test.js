// Static markup is hoisted, cached or stringified, and must render the same each way.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { openApp } = require('./page')

const SCOPE = 'data-v-1a2b3c4d'
const LINKS = [...'abcdef'].map(name => `<a id="${name}">${name} &amp; co</a>`).join('')

const app = style => ({
  'App.vue': `
    <template><div><nav>${LINKS}</nav><p v-for="n in count" :key="n" @click="count++"><b><i>row</i></b></p></div></template>
    <script>export default { data: () => ({ count: 1 }) }</script>
    ${style}`,
})

const SCOPED_BUILDS = {
  'Vue 2 with --scope-id': { vue: 2, commonjs: true, flags: ['--scope-id', SCOPE] },
  'Vue 3 with --scope-id': { vue: 3, flags: ['--scope-id', SCOPE], options: { __scopeId: SCOPE } },
  'Vue 3 with an id given only at run time': { vue: 3, options: { __scopeId: SCOPE } },
  'Vue 3 with --hoist module': { vue: 3, flags: ['--hoist', 'module', '--scope-id', SCOPE], options: { __scopeId: SCOPE } },
  'Vue 3 with --hoist module and an id given only at run time': { vue: 3, flags: ['--hoist', 'module'], options: { __scopeId: SCOPE } },
}

for (const [name, build] of Object.entries(SCOPED_BUILDS)) {
  test(`every element has the attribute of scoped styles: ${name}`, async t => {
    const page = await openApp(t, { ...build, source: app('<style scoped>a { color: red }</style>') })
    assert.deepEqual(page.all(`:not([${SCOPE}])`).map(element => element.outerHTML), [])
    assert.equal(page.all(`[${SCOPE}]`).length, 11)
  })
}

for (const flags of [[], ['--hoist', 'module'], ['--hoist', 'module', '--production'], ['--no-hoist-static']]) {
  test(`static trees render, also when a loop repeats them ${flags.join(' ')}`, async t => {
    const page = await openApp(t, { vue: 3, flags, source: app('') })
    await page.perform({ fire: 'click', on: 'p' })
    assert.equal(page.html(), `<div><nav>${LINKS}</nav>${'<p><b><i>row</i></b></p>'.repeat(2)}</div>`)
    assert.deepEqual([page.errors, page.warnings], [[], []])
  })
}
