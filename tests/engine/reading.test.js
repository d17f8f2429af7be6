// Which files of a project are read, which are judged, and which may be rewritten.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { run } = require('../support/command')
const { component, findingsIn, isGrave, named, readTree, tree } = require('../support/proofs')

const OLD_HOOK = 'export default { props: [], beforeDestroy() {} }\n'
const NEW_HOOK = OLD_HOOK.replace('Destroy', 'Unmount')
const APP = { 'src/App.vue': component('<p />') }
const VUE3 = { 'package.json': '{ "dependencies": { "vue": "^3.5.0" } }' }

function pathsWithFindings(cwd, ...args) {
  const { files } = JSON.parse(run(['diff', '--format', 'json', ...args], { cwd }).stdout)
  return files.filter(file => file.findings.length).map(file => file.path)
}

test('what is built, copied in or ignored by Git is not judged, unless it is named', t => {
  const names = ['dist/a.js', 'public/a.js', 'src/a.min.js', 'src/dist/a.js', 'tmp/a.js', 'tmp/kept.js', 'src/a.js']
  const dir = tree(t, APP, Object.fromEntries(names.map(name => [name, OLD_HOOK])), { '.gitignore': '# scratch\r\ntmp/*\r\n!tmp/kept.js\r\n' })
  assert.deepEqual(pathsWithFindings(dir, '.'), ['src/a.js', 'src/dist/a.js', 'tmp/kept.js'])
  assert.deepEqual(pathsWithFindings(dir, 'public', 'tmp/a.js'), ['public/a.js', 'tmp/a.js'])
})

test('a minified file is passed over in any folder, and one that only has long lines is not', t => {
  const fade = '.fade-enter{opacity:0}.fade-enter-active{color:red}'
  const dir = tree(t, {
    'src/App.vue': component('<transition name="fade"><p /></transition>'),
    'docs/app.js': `function n(e){}${'n("div",{on:{click:n}});'.repeat(40)}${OLD_HOOK}`,
    'docs/app.css': fade + '.a{top:0}'.repeat(80),
    'src/calls.js': `function note(e){}${'note("a");'.repeat(200)}${OLD_HOOK}`,
    'src/logo.css': `${fade}\n.logo { background: url(data:${'x'.repeat(9000)}) }\n`,
  })
  assert.deepEqual(pathsWithFindings(dir, '.'), ['src/App.vue', 'src/calls.js', 'src/logo.css'])
  assert.deepEqual(pathsWithFindings(dir, 'docs/app.js', 'docs/app.css'), ['docs/app.css', 'docs/app.js'])
})

test('an object that only shares some keys with a component is not rewritten', t => {
  const files = {
    'texts.js': "export default { data: 'Daten', created: 'Neu', destroyed: 'Weg', template: 'Vorlage' }\n",
    'actions.js': 'export default { data(state, rows) {}, mounted(state) {}, destroyed(state) {} }\n',
    'hook.js': 'export const focus = { mounted() { this.el.focus() }, destroyed() { this.el.blur() } }\n',
    'ship.js': 'export const ship = { filters: {}, destroyed() { return true } }\n',
    'route.js': "export default { path: '/', components: { side: () => import('./src/App.vue') }, props: { side: true } }\n",
  }
  const dir = tree(t, APP, files)
  assert.deepEqual(named(findingsIn(dir, ['--fix'])), ['actions.js:1 depends renamed-hook', 'hook.js:1 depends renamed-hook'])
  for (const [name, text] of Object.entries(files)) assert.equal(readTree(dir)[name], text)
})

test("Babel's `export A from` is followed", t => {
  const dir = tree(t, {
    'Form.vue': component('<field v-model="name" />', "import { Field } from './parts'\nexport default { components: { Field } }"),
    'Field.vue': component('<input :value="value">', "export default { props: ['value'] }"),
    'parts.js': "export Field from './Field.vue'\n",
  })
  assert.deepEqual(findingsIn(dir).filter(isGrave).map(each => [each.path, each.decidedBy]), [['Form.vue', 'Field.vue']])
})

test('a file keeps the findings of its template beside those of a template in a string', t => {
  const script = "export default { components: { Row: { props: ['a'], template: '<b>{{ a | up }}</b>' } } }"
  const dir = tree(t, { 'a.vue': component('<p @keyup.13="go" />', script) })
  assert.deepEqual(findingsIn(dir).filter(isGrave).map(each => each.rule), ['key-code', 'string-template'])
})

test('a large script is judged, and one that cannot be parsed is a located error', t => {
  const dir = tree(t, APP, { 'src/big.js': `// ${'x'.repeat(400000)}\n${OLD_HOOK}`, 'src/bad.ts': 'const a = 1\nconst = 2\n' })
  assert.deepEqual(named(findingsIn(dir)), ['src/bad.ts:2 error unreadable-script', 'src/big.js:2 change renamed-hook'])
})

test('one file is judged with the rest of its package', t => {
  const dir = tree(t, {
    'src/Form.vue': component('<x-field v-model="name" />'),
    'src/Field.vue': component('<input :value="value">', 'export default { props: [\'value\'] }'),
    'src/main.js': 'import Vue from \'vue\'\nimport Field from \'./Field.vue\'\nVue.component(\'x-field\', Field)\n',
  })
  const { files } = JSON.parse(run(['diff', '--format', 'json', 'Form.vue'], { cwd: `${dir}/src` }).stdout)
  assert.deepEqual(files.map(file => [file.path, file.findings.map(each => each.decidedBy)]), [['Form.vue', ['Field.vue']]])
})

test('--fix writes only the files that are named', t => {
  const dir = tree(t, APP, { 'src/a.js': OLD_HOOK, 'lib/b.js': OLD_HOOK })
  run(['diff', '--fix', 'src'], { cwd: dir })
  const files = readTree(dir)
  assert.deepEqual([files['src/a.js'], files['lib/b.js']], [NEW_HOOK, OLD_HOOK])
})

test('comments switch findings off in scripts and styles, each within its block', t => {
  const file = `<template>
  <!-- duovue-disable -->
  <p />
</template>
<script>
export default {
  // duovue-disable-next-line renamed-hook -- it is called by hand
  beforeDestroy() {},
  destroyed() {},
  /* duovue-disable set-and-delete */
  mounted() { this.$set(this.a, 'b', 1) },
  /* duovue-enable */
  updated() { this.$set(this.a, 'b', 1) },
}
</script>
`
  const dir = tree(t, { 'a.vue': file })
  assert.deepEqual(named(findingsIn(dir)), ['a.vue:9 change renamed-hook', 'a.vue:13 change set-and-delete'])
  findingsIn(dir, ['--fix'])
  assert.equal(readTree(dir)['a.vue'], file.replace('  destroyed', '  unmounted').replace(/(updated\(\) \{) .*\)/, '$1 this.a.b = 1'))
})

test('once the dependency is raised, --before tells --fix which files are still written for Vue 2', t => {
  const link = component('<div><tr is="x-row" /><p title="a" v-bind="b" /></div>')
  const files = { 'same.vue': link, 'edited.vue': link }, edited = { 'edited.vue': link.replace('"a"', '"c"') }
  const [old, dir] = [tree(t, files), tree(t, files, edited, VUE3)]
  findingsIn(dir, ['--fix'])
  assert.equal(readTree(dir)['same.vue'], link)
  const rest = findingsIn(dir, ['--fix', '--before', old]), fixed = readTree(dir)
  assert.match(fixed['same.vue'], /is="vue:x-row".*v-bind="b" title="a"/)
  assert.equal(fixed['edited.vue'], edited['edited.vue'])
  assert.deepEqual([...new Set(rest.filter(isGrave).map(finding => finding.path))], ['edited.vue'])
})

test('--before leaves a package that was on Vue 3 all along', t => {
  const link = component('<div><tr is="x-row" /></div>')
  const files = { 'old/a.vue': link, 'new/a.vue': link, 'new/package.json': VUE3['package.json'] }
  const dir = tree(t, files, VUE3)
  assert.deepEqual(named(findingsIn(dir, ['--fix', '--before', tree(t, files)]).filter(isGrave)), [])
  assert.match(readTree(dir)['old/a.vue'], /is="vue:x-row"/)
  assert.equal(readTree(dir)['new/a.vue'], link)
})

test('the page of a rewritten <router-view> is none of the components beside it', t => {
  const dir = tree(t, {
    'App.vue': component('<div><tags /><keep-alive><router-view /></keep-alive></div>', "import Tags from './Tags.vue'\nexport default { components: { Tags } }"),
    'Tags.vue': component('<p />', 'export default { props: { all: Array }, watch: { all() {} } }'),
  })
  findingsIn(dir, ['--fix'])
  assert.match(readTree(dir)['App.vue'], /:is="Component"/)
  assert.deepEqual(named(findingsIn(dir).filter(finding => finding.path === 'Tags.vue')), [])
})

test('the result does not depend on the number of threads', t => {
  const files = Object.fromEntries(Array.from({ length: 60 }, (_, i) => [`C${i}.vue`,
    component('<p @click="$emit(\'a\')" />', `export default { created() { this.$on('a', () => this.$children[${i}]) } }`)]))
  const dir = tree(t, files), patch = jobs => run(['diff', '--fix', '--dry-run', '--jobs', jobs, '.'], { cwd: dir }).stdout
  assert.match(patch('1'), /childrenOf\(this\)\[59\]/)
  assert.equal(patch('4'), patch('1'))
})

test('a template literal over several lines is no edit, though Vue 2 takes its indentation off', t => {
  const files = { 'a.vue': component('<div>\n    <p v-for="n in all" :title="`${$slots.a}\n      ${n}`" />\n  </div>') }
  assert.deepEqual(named(findingsIn(tree(t, files), ['--before', tree(t, files)]).filter(each => /differs/.test(each.rule))), [])
})

test('--before finds the key of a $set that has become a name', t => {
  const marks = code => ({ 'a.vue': component('<p />', `export default { methods: { mark(pupil) { ${code} } } }`) })
  const old = tree(t, marks('this.$set(this.marks, pupil, 5)'))
  assert.deepEqual(named(findingsIn(tree(t, marks('this.marks.pupil = 5')), ['--before', old])), ['a.vue:6 change key-became-name'])
  assert.deepEqual(findingsIn(tree(t, marks('this.marks[pupil] = 5')), ['--before', old]), [])
})

test('a manifest that holds no object is an error', t => {
  const dir = tree(t, APP, { 'package.json': '```json\n{ "private": true }\n```\n' })
  assert.deepEqual(pathsWithFindings(dir, '.'), ['package.json'])
})

test('an import in another letter case still names its file', t => {
  const parent = specifier => component('<p><price-field v-model="a" /><price-field :value="a" /></p>',
    `import PriceField from '${specifier}'\nexport default { components: { PriceField }, data: () => ({ a: 1 }) }`)
  const fixed = specifier => {
    const dir = tree(t, {
      'src/App.vue': parent(specifier),
      'src/form/Price.vue': component('<b @click="$emit(\'input\', 2)">{{ value }}</b>', 'export default { props: [\'value\'] }'),
    })
    findingsIn(dir, ['--fix'])
    return readTree(dir)['src/App.vue'].replace(specifier, '')
  }
  const exact = fixed('./form/Price.vue')
  assert.match(exact, /:model-?value="a"/i)
  for (const specifier of ['./form/price.vue', './Form/price', '@/form/price.vue']) assert.equal(fixed(specifier), exact)
})

test('a project on Vue 3 is not asked about its own :deep()', t => {
  const dir = tree(t, VUE3, { 'src/App.vue': `${component('<p />')}<style scoped>\np :deep(a, b) { color: red }\n</style>\n` })
  assert.deepEqual(named(findingsIn(dir)), [])
})
