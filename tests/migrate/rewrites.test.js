// `--before`: a right rewrite leaves no change, and a wrong one does. The runtimes say which is which.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { COUNTER, click, press, set, type } = require('./parts')
const { behaviour, findingsOn, isGrave } = require('./support')

const rows = [{ id: 1, name: 'a', on: true }, { id: 2, name: 'b', on: false }]
const spec = {
  data: { rows, on: true, text: 'a', other: 'b', marks: {} },
  methods: ['act'],
  filters: { loud: text => `${text}!` },
  components: {
    FrameBox: { template: '<section><header><slot name="top" :n="1" :m="2">none</slot></header><slot :n="3"/></section>' },
    NameField: { props: ['name'], template: `<u @click="$emit('update:name', 'new')">{{ name }}</u>` },
    // It has moved to Vue 3's names along with its parent.
    MovedField: {
      vue2: { props: ['value'], template: `<u @click="$emit('input', 'new')">{{ value }}</u>` },
      vue3: { props: ['modelValue'], template: `<u @click="$emit('update:modelValue', 'new')">{{ modelValue }}</u>` },
    },
    TallyMark: COUNTER,
  },
  steps: [click('u, b, button'), type('typed'), press('Enter', 13), press('a', 65), press('a', 65), set({ on: false }), set({ rows: [...rows].reverse() })],
}

/** The Vue 2 template, a right rewrite, and wrong ones. */
const REWRITES = [
  ['<name-field :name.sync="text"/>', '<name-field v-model:name="text"/>',
    '<name-field :name="text"/>', '<name-field v-model:name="other"/>', '<name-field v-model="text"/>'],
  ['<name-field :name.sync="text"/>', '<NameField :name="text" @update:name="value => text = value"/>',
    '<name-field :name="text" @update:name="other = $event"/>'],
  ['<moved-field v-model="text" @input="act"/>', '<moved-field v-model="text" @update:model-value="act"/>', '<moved-field v-model="text"/>'],
  ['<moved-field :value="text" @input="act"/>', '<moved-field :model-value="text" @update:model-value="act"/>',
    '<moved-field :model-value="other" @update:model-value="act"/>'],
  ['<frame-box><p slot="top" slot-scope="s">{{ s.n }}</p></frame-box>', '<frame-box><template #top="{ n }"><p>{{ n }}</p></template></frame-box>',
    '<frame-box><template #top="{ m: n }"><p>{{ n }}</p></template></frame-box>', '<frame-box><template #top="{ n }">{{ n }}</template></frame-box>'],
  ['<frame-box><i slot="top">1</i>2<i v-if="on" slot="top">3</i></frame-box>',
    '<frame-box><template #top><i>1</i><i v-if="on">3</i></template>2</frame-box>',
    '<frame-box><template v-if="on" #top><i>1</i><i>3</i></template>2</frame-box>'],
  ['<frame-box><template #default>1</template>2</frame-box>', '<frame-box>1</frame-box>', '<frame-box>12</frame-box>'],
  ['<p :title="text | loud">{{ other | loud }}</p>', '<p :title="$filters.loud(text)">{{ $filters.loud(other) }}</p>',
    '<p :title="text">{{ $filters.loud(other) }}</p>', '<p :title="$filters.loud(text)">{{ $filters.loud(text) }}</p>'],
  ['<template v-for="row in rows"><tally-mark :key="row.id" :id="row.name"/></template>',
    '<template v-for="each in rows" :key="each.id"><tally-mark :id="each.name"/></template>',
    '<template v-for="row in rows" :key="row.id"><tally-mark :id="row.id"/></template>'],
  ['<i v-for="row in rows" v-if="row.on">{{ row.name }}</i>', '<template v-for="row in rows"><i v-if="row.on">{{ row.name }}</i></template>',
    '<i v-for="row in rows">{{ row.name }}</i>'],
  ['<input @keyup.13="act">', '<input @keyup.enter="act">', '<input @keyup="act">', '<input @keyup.a="act">'],
  ['<input @keyup.65="act(1)">', '<input @keyup="$event.keyCode === 65 && act(1)">', '<input @keyup="$event.keyCode === 13 && act(1)">'],
  ['<a :tabindex="on ? 0 : false" :aria-hidden="!on"/>', '<a :tabindex="on ? 0 : null" :aria-hidden="!on || undefined"/>',
    '<a :tabindex="on ? 0 : false" :aria-hidden="!on || null"/>', '<a :tabindex="on ? 0 : null" :aria-hidden="on || null"/>'],
  ['<button @click="$set(marks, text, 1)">{{ marks }}</button>', '<button @click="marks[text] = 1">{{ marks }}</button>',
    '<button @click="marks.text = 1">{{ marks }}</button>'],
  ['<template><i>1</i></template>', '<template v-if="true"><i>1</i></template>', '<template v-if="on"><i>1</i></template>'],
  ['<p is="tally-mark"/>', '<p is="vue:tally-mark"/>', '<p/>'],
  ['<keep-alive><tally-mark v-if="on"/><frame-box v-if="text"/></keep-alive>',
    '<keep-alive><tally-mark v-if="on"/><frame-box v-else-if="text"/></keep-alive>', '<tally-mark v-if="on"/><frame-box v-if="text"/>'],
  ['<input v-model="text">', '<input :value="text" @input="text = $event.target.value">', '<input :value="text" @change="text = $event.target.value">'],
].flatMap(([old, ...rewrites]) => rewrites.map((source, i) => ({ old: `<div>${old}</div>`, source: `<div>${source}</div>`, right: !i })))

const FOUND = findingsOn(REWRITES)
// An edit that cannot be proved equal only `depends`.
const isDoubted = finding => isGrave(finding) || finding.rule.endsWith('-differs')

for (const [i, { old, source, right }] of REWRITES.entries()) {
  test(`${right ? 'right' : 'wrong'}: ${source}`, async () => {
    const [vue2, vue3] = [await behaviour(2, old, { spec }), await behaviour(3, source, { spec })]
    assert[right ? 'deepEqual' : 'notDeepEqual'](vue3, vue2)
    assert.equal(FOUND[i].some(isDoubted), !right, JSON.stringify(FOUND[i], null, 1))
  })
}

test('what may be wrong, depending on the data, is graded so', () => {
  const found = findingsOn([
    { old: '<p @click="$delete(rows, i)"/>', source: '<p @click="delete rows[i]"/>' },
    { old: '<p :tabindex="order"/>', source: '<p :tabindex="order || null"/>' },
    { old: '<p @click.left="a" @click="b"/>', source: '<p @click="b" @click.left="a"/>' },
  ])
  assert.deepEqual(found.map(each => each.map(({ rule, severity }) => `${severity} ${rule}`)),
    [['depends expression-differs'], ['depends expression-differs'], ['depends listener-differs']])
})

test('a node that was added among many is the only finding', () => {
  const items = Array.from({ length: 50 }, (_, i) => `<li>item ${i}</li>`)
  const list = parts => `<ul>${parts.join('')}</ul>`
  const [found] = findingsOn([{ old: list(items), source: list([...items.slice(0, 20), '<li>new</li>', ...items.slice(20)]) }])
  assert.deepEqual(found.map(({ rule }) => rule), ['structure-differs'])
})
