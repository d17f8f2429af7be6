// The number of threads changes nothing but the time.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { BAD, headings, sfc, workspace } = require('../cli/support')

const names = Array.from({ length: 600 }, (_, i) => `src/${i % 7}/${String(i).padStart(3, '0')}.vue`)

// The first file is slow, so that the others have to wait for it.
function content(i) {
  if (i % 10 === 9) return BAD
  if (i % 100 === 5) return `<template lang="same"><p>{{ a${i} }}</p></template>`
  return sfc(`<div>${`<x-a data-test="b" :c="d${i}"/>`.repeat(i ? i % 5 : 5000)}</div>`)
}

const files = Object.fromEntries(names.map((name, i) => [name, content(i)]))
const FLAGS = '--preprocess same=cat --strip-attribute data-test'

for (const vue of [2, 3]) {
  test(`Vue ${vue}: code and messages come in path order`, t => {
    const { duovue } = workspace(t, files)
    const [one, ...many] = [1, 2, 16].map(jobs => duovue(`compile --vue ${vue} ${FLAGS} --jobs ${jobs} src`))
    assert.deepEqual(headings(one.stdout), names.filter(name => files[name] !== BAD).sort())
    for (const result of many) assert.deepEqual(result, one)
  })
}

test('threads that make the same folders write every file', t => {
  const { duovue, list, read } = workspace(t, files)
  for (const jobs of [1, 8]) assert.equal(duovue(`compile --vue 3 ${FLAGS} --jobs ${jobs} --out out${jobs} src`).status, 1)
  assert.equal(list('out1').length, 540)
  assert.deepEqual(list('out8').map(name => read(`out8/${name}`)), list('out1').map(name => read(`out1/${name}`)))
})

test('threads stop when the output cannot be written', t => {
  assert.equal(workspace(t, files).shell('"$DUOVUE" compile --vue 3 --jobs 8 src > /dev/full').status, 2)
})

test('threads share one project, and each report is that of one thread', t => {
  const parent = i => sfc(`<div><x-a v-model="a" @click="b"/><x-global @input="c"/>{{ d | e${i} }}</div>`,
    `<script>import XA from '../Child${i % 9}.vue'; export default { components: { XA } }</script>`)
  const child = i => sfc('<input @click="$emit(\'click\')">', `<script>export default { props: ['${i % 2 ? 'value' : 'f'}'] }</script>`)
  const { duovue } = workspace(t, Object.fromEntries([
    ...names.slice(0, 200).map((name, i) => [name, parent(i)]),
    ...Array.from({ length: 9 }, (_, i) => [`src/Child${i}.vue`, child(i)]),
    ['src/main.js', 'import Child from \'./Child1.vue\'; Vue.component(\'x-global\', Child)'],
  ]))
  // A page of this size holds its findings packed.
  const signs = { '--format json': 'e199', '--format html': 'class="details"', '--list all --before src': 'e199' }
  for (const [report, sign] of Object.entries(signs)) {
    const [one, many] = [1, 8].map(jobs => duovue(`diff ${report} --jobs ${jobs} src`))
    assert.ok(one.status === 1 && one.stdout.includes(sign), report)
    assert.deepEqual(many, one)
  }
})
