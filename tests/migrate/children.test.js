// What the project's scripts say about a child settles the findings that depend on it.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { findingsIn } = require('../../tools/dev/migrate/findings')
const { DUOVUE } = require('../support/command')
const { click, set } = require('./parts')
const { behaviour, findingsOn } = require('./support')

const BUTTON = `<button @click="$emit('click')">a</button>`
const FIELD = `<u @click="$emit('input', 'new')">{{ value }}</u>`
const FOOTER = '<div><footer v-if="$slots.default"><slot/></footer></div>'

/** The rule, the parent's tag, a child that differs under it, and one that does not. */
const SETTLED = [
  ['listener-fallthrough', '<my-kid @click="act"/>', { template: BUTTON }, { template: BUTTON, emits: ['click'] }],
  ['listener-fallthrough', '<my-kid @click="act"/>', { template: '<button/>' }, { template: '<button/>', inheritAttrs: false }],
  ['native-listener', '<my-kid @click.native="act"/>', { template: BUTTON }, { template: '<button/>' }],
  ['component-v-model', '<my-kid v-model="text"/>', { template: FIELD, props: ['value'] }, {
    model: { prop: 'modelValue', event: 'update:modelValue' },
    props: ['modelValue'],
    template: `<u @click="$emit('update:modelValue', 'new')">{{ modelValue }}</u>`,
  }],
  ['event-name-case', '<my-kid @row-picked="act"/>', { template: `<u @click="$emit('rowPicked')"/>` }, { template: `<u @click="$emit('row-picked')"/>` }],
  ['slot-presence', '<my-kid><p v-if="on">a</p></my-kid>', { template: FOOTER }, { template: '<div><slot/></div>' }],
  ['false-attribute', '<my-kid :busy="!on"/>', { template: '<p/>' }, { template: '<p/>', props: ['busy'] }],
  ['listener-prop', '<my-kid :onSave="act"/>', { template: `<u @click="$emit('save')"/>`, props: ['onSave'] }, { template: '<u/>', props: ['onSave'] }],
]

const subject = (tag, MyKid) => ({ source: `<div>${tag}</div>`, known: MyKid && { MyKid } })
const findingsWith = choose => findingsOn(SETTLED.map(([, tag, ...children]) => subject(tag, choose(children))))
const UNKNOWN = findingsWith(() => undefined)
const DIFFERING = findingsWith(([differing]) => differing)
const ALIKE = findingsWith(([, alike]) => alike)

for (const [i, [rule, tag, ...children]] of SETTLED.entries()) {
  test(`${rule} is settled by the child of ${tag}`, async () => {
    const both = async MyKid => {
      const spec = { data: { text: 'a', on: true }, methods: ['act'], components: { MyKid }, steps: [click('u, button'), set({ on: false })] }
      return [await behaviour(2, `<div>${tag}</div>`, { spec }), await behaviour(3, `<div>${tag}</div>`, { spec })]
    }
    assert.notDeepEqual(...await both(children[0]))
    assert.deepEqual(...await both(children[1]))
    assert.deepEqual(UNKNOWN[i].map(({ severity }) => severity), ['depends'])
    assert.deepEqual(DIFFERING[i].map(found => [found.rule, found.severity, found.decidedBy]), [[rule, 'change', `new/${i}/MyKid.vue`]])
    assert.deepEqual(ALIKE[i], [])
  })
}

const file = (template, script) => `<template>${template}</template>\n<script>${script}</script>\n`
const PARENT = '<div><ok-button @click="save"/></div>'
const importing = specifier => file(PARENT, `import OkButton from '${specifier}'\nexport default { components: { OkButton } }`)
const CHILD = { 'src/ui/Ok.vue': file(BUTTON, 'export default {}') }

const ROUTES = {
  'a relative import without its ending': { 'src/App.vue': importing('./ui/Ok') },
  'an alias of src': { 'src/App.vue': importing('@/ui/Ok.vue') },
  'an index that passes it on': {
    'src/App.vue': file(PARENT, `import { OkButton } from './ui'\nexport default { components: { OkButton } }`),
    'src/ui/index.js': `export { default as OkButton } from './Ok.vue'`,
  },
  'a global registration': { 'src/App.vue': file(PARENT, ''), 'src/main.js': `import Ok from './ui/Ok'\nVue.component('OkButton', Ok)` },
  'a mixin that registers it': {
    'src/App.vue': file(PARENT, `import shared from './shared'\nexport default { mixins: [shared] }`),
    'src/shared.js': `import OkButton from './ui/Ok'\nexport default { components: { OkButton } }`,
  },
  'script setup': { 'src/App.vue': `<template>${PARENT}</template>\n<script setup>import OkButton from './ui/Ok.vue'</script>` },
  'its own name': { 'src/App.vue': file(PARENT, ''), 'src/ui/Ok.vue': file(BUTTON, `export default { name: 'OkButton' }`) },
}

const verdict = files => findingsIn(DUOVUE, files, ['src']).get('src/App.vue').map(found => [found.severity, found.decidedBy])

for (const [route, files] of Object.entries(ROUTES)) {
  test(`a child is found through ${route}`, () => {
    assert.deepEqual(verdict({ ...CHILD, ...files }), [['change', 'src/ui/Ok.vue']])
  })
}

test('a child that cannot be told for sure settles nothing', () => {
  const named = file(BUTTON, `export default { name: 'OkButton' }`)
  for (const files of [
    { 'src/App.vue': importing('some-library'), 'src/Ok.vue': named },
    { 'src/App.vue': file(PARENT, ''), 'src/A.vue': named, 'src/B.vue': named },
    { 'src/App.vue': importing('./Ok'), 'src/Ok.vue': file(BUTTON, `import base from 'some-library'\nexport default { mixins: [base] }`) },
    { 'src/App.vue': importing('./a'), 'src/a.js': `export { default } from './b'`, 'src/b.js': `export { default } from './a'` },
  ]) {
    assert.deepEqual(verdict(files).map(([severity]) => severity), ['depends'])
  }
})

test('a child that moved with its parent ends the v-model finding, and one that stayed does not', () => {
  const parent = file('<div><my-kid v-model="text"/></div>', `import MyKid from './Kid'\nexport default { components: { MyKid } }`)
  const stayed = file(FIELD, `export default { props: ['value'] }`)
  const moved = file(`<u @click="$emit('update:modelValue', 'new')">{{ modelValue }}</u>`, `export default { props: ['modelValue'] }`)
  const rules = child => findingsIn(DUOVUE, { 'old/App.vue': parent, 'old/Kid.vue': stayed, 'new/App.vue': parent, 'new/Kid.vue': child },
    ['--before', 'old', 'new']).get('new/App.vue').map(found => [found.rule, found.severity])
  assert.deepEqual(rules(moved), [])
  assert.deepEqual(rules(stayed), [['component-v-model', 'change']])
})
