const assert = require('node:assert/strict')
const { test } = require('node:test')
const { babelParse } = require('@vue/compiler-sfc')
const { compile } = require('vue-template-compiler')
const { project, run } = require('../support/command')
const { MARKUP, component, diffJson } = require('./samples')

const TEMPLATE = `<form :class="{ wide: /[,:{]/.test(kind), [\`a,\${kind ? '}' : 'b'}\`]: a / 2 }" @submit.prevent="save(); close()">
  <p v-if="first">{{ a ? "it's" : b?.c ?? 'x;y' }} 名前、とても長い名前、とても長い名前、とても長い名前、とても長い名前</p>
  <p v-else-if="second" @click="one();
    two()">two</p>
  <input v-else v-model="agreed" type="checkbox">
</form>`

const syntaxOf = code => JSON.stringify(babelParse(code, { sourceType: 'unambiguous', allowReturnOutsideFunction: true }).program,
  (key, value) => (['start', 'end', 'loc', 'extra'].includes(key) ? undefined : value))

const show = (dir, columns, ...args) => run(['diff', '--code', ...args], { cwd: dir, env: { COLUMNS: columns } }).stdout

test('laid-out code is the same program', t => {
  const dir = project(t, { 'a.html': TEMPLATE })
  const [{ vue2, vue3 }] = diffJson(dir, '--code', 'a.html')
  assert.ok(vue2.split('\n').length > 20)
  assert.equal(syntaxOf(vue2), syntaxOf(compile(TEMPLATE).render))
  const compiled = JSON.parse(run(['compile', '--vue', '3', '--emit', 'json', 'a.html'], { cwd: dir }).stdout)
  assert.equal(syntaxOf(vue3), syntaxOf(compiled.code))
})

test('a wide terminal gets two even columns that lose nothing', t => {
  const dir = project(t, { 'a.html': TEMPLATE })
  const rows = show(dir, '131', 'a.html').split('\n').filter(row => row.includes('│')).map(row => row.split('│'))
  const width = text => text.length + (text.match(/[^\0-\x7F]/g)?.length ?? 0)
  assert.deepEqual(rows[0].map(title => title.trim()), ['Vue 2', 'Vue 3'])
  assert.ok(rows.every(([left, right]) => width(left) === 65 && width(right) <= 65))
  const [{ vue2, vue3 }] = diffJson(dir, '--code', 'a.html')
  const joined = side => rows.slice(1).map(row => row[side]).join('')
  assert.deepEqual([joined(0), joined(1)].map(code => code.replace(/\s/g, '')), [vue2, vue3].map(code => code.replace(/\s/g, '')))
})

test('otherwise the two are stacked, with static trees and then the findings', t => {
  const dir = project(t, { 'a.vue': component(`<ul><li>static</li></ul>${MARKUP.change}`), 'b.vue': component(MARKUP.error) })
  assert.match(show(dir, '80', 'a.vue'),
    /^a\.vue\n\nVue 2\nwith\(this\) \{\n[^│]*staticRenderFns\[0\][^│]*\nVue 3\nimport [^│]*\na\.vue:3:\d+: change/)
  assert.match(show(dir, '', '--hoist', 'module', 'a.vue'), /HOISTED/)
  assert.match(show(dir, '', 'b.vue'), /\nVue 3\n\(no code\)\n\nb\.vue:3:\d+: error/)
})
