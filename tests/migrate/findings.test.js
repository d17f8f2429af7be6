// Severities and silences that no rule's own case shows.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { findingsOn } = require('./support')
const { findingsIn, tree } = require('../support/proofs')

/** A template, and all that is to be reported on it. */
const CASES = [
  ['<div><slot v-bind="{ row }" name="a"/></div>'],
  [`<p v-html="'&nbsp;'"/>`],
  ['<input @keyup.native="send">'],
  ['<textarea v-model="text">\n  </textarea>'],
  ['<p v-pre style="top: 0"><my-tag class="a"/></p>'],
  ['<p @click="_close"/>'],
  ['<input :readOnly="!open">'],
  ['<my-box><b slot="default">a</b></my-box>', 'depends slot-attribute'],
  ['<div><keepAlive><my-page/></keepAlive></div>', 'change built-in-by-name'],
  [`<component :is="open ? 'transition' : 'div'"><p/></component>`, 'change built-in-by-name'],
  ['<transition-group tag="ul" :css="false"><li>{{ a }}</li></transition-group>', 'change wrapper-content'],
  ['<p><template v-if="a"><b/><input id="a"></template><template v-else><input id="b"></template></p>', 'change branch-reuse'],
  ['<p><my-tab v-if="tab === 1"/><my-tab v-if="tab === 2"/><my-tab v-if="other"/></p>', 'depends branch-reuse'],
  ['<p><template v-if="a" v-once>b</template></p>', 'change v-once-reach'],
  ['<p><b v-for="a in b"><i v-once>{{ a }}</i></b></p>', 'error vue2-error', 'change v-once-in-v-for'],
  ['<router-link to="/" @click="track"/>', 'change listener-fallthrough'],
  ['<p v-if="column.$scopedSlots.head"/>', 'change removed-member'],
  ['<p :title="$options.propsData.title"/>', 'change removed-member', 'depends false-attribute'],
  ['<p><transition :css="false" v-show="open"><b/></transition></p>', 'change wrapper-attribute'],
  ['<my-range v-model:from="a" v-model:to="b"/>', 'change v-model-argument', 'change v-model-argument'],
  ['<p :key="id"><b v-once>{{ a }}</b></p>', 'depends v-once-reach'],
  ['<p><slot v-once/></p>', 'depends v-once-reach'],
  ['<video :readOnly="!open"/>', 'change false-attribute'],
  ['<p style="display: none" v-show="open"/>', 'depends v-show-display'],
  ['<p><keep-alive @saved="a"><my-page/></keep-alive></p>', 'depends wrapper-attribute'],
  ['<input type="radio" value="2px" v-model.number="size">', 'change v-model-choice-number'],
  ['<p @click="bus.$off(name)"/>', 'depends removed-member'],
  ['<tr is="order-row" @click="open"/>', 'change is-attribute', 'depends listener-fallthrough'],
  ['<my-box><template v-if="$scopedSlots.a" #a><slot name="a"/></template></my-box>', 'change removed-member'],
]

const FOUND = findingsOn(CASES.map(([source]) => ({ source })))

for (const [i, [source, ...expected]] of CASES.entries()) {
  test(source, () => {
    assert.deepEqual(FOUND[i].map(({ rule, severity }) => `${severity} ${rule}`).sort(), expected.sort())
  })
}

test('slots that are filled under many branches are still compared', () => {
  const nested = content => `<my-box>${'<template v-if="a">'.repeat(20)}${content}${'</template>'.repeat(20)}</my-box>`
  const [found] = findingsOn([{ source: nested('<b slot="head">{{ a | loud }}</b>') }])
  assert.deepEqual(found.filter(({ severity }) => severity === 'change').map(({ rule }) => rule), ['slot-attribute', 'filter'])
})

test('a declaration file never runs, so its use of `Vue` is no finding', t => {
  const code = `import Vue from 'vue'\nexport class Card extends Vue.util.Base {}\n`
  const declared = `import Vue from 'vue'\nexport declare class Card extends Vue {}\n`
  const found = findingsIn(tree(t, { 'App.vue': '<template><p /></template>', 'card.ts': code, 'index.d.ts': declared }))
  assert.deepEqual(found.map(({ path }) => path), ['card.ts'])
})

test('a condensed string is cosmetic if it is only shown, and nothing if an edit brought it', t => {
  const files = code => ({ 'a.vue': `<template><p>{{ ${code} }}</p></template>\n` })
  const found = (code, ...args) => findingsIn(tree(t, files(code)), ['--vue2-whitespace', 'condense', ...args])
    .map(({ severity, rule }) => `${severity} ${rule}`)
  assert.deepEqual(found('a ? `${b}\n  c` : d + \'  e\''), ['cosmetic condensed-string'])
  assert.deepEqual(found('a === \'  \' ? b : c'), ['change condensed-string'])
  assert.deepEqual(found('a.join(\'  \')', '--before', tree(t, files('a'))), ['depends expression-differs'])
})
