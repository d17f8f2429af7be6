// New tags get lines of their own, and no whitespace that renders is added.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { SCOPE } = require('./scope')
const { behaviour, fixAll } = require('./support')

const lines = (...parts) => `\n${['<div>', ...parts.map(part => part && `  ${part}`), '</div>'].map(line => line && `  ${line}`).join('\n')}\n`

const CASES = {
  'wrappers inside wrappers add up': [
    ['<panel>', '  <p slot="top">', '    <b v-for="row in rows" v-if="row.shown">', '      a', '    </b>', '', '  </p>', '</panel>'],
    [
      '<panel>', '  <template #top>', '    <p>', '      <template v-for="row in rows">', '        <b v-if="row.shown">',
      '          a', '        </b>', '      </template>', '', '    </p>', '  </template>', '</panel>',
    ],
  ],
  'a tag that loses its only attribute closes on its line': [
    ['<panel>', '  <b', '    slot="top"', '  >a</b>', '</panel>'],
    ['<panel>', '  <template #top>', '    <b>a</b>', '  </template>', '</panel>'],
  ],
  'a wrapper within a line stays there': [
    ['<panel>a<b slot="top">b</b></panel>'],
    ['<panel>a<template #top><b>b</b></template></panel>'],
  ],
  'text at the edge of a wrapper gains no space': [
    ['<panel>', '  <b slot="top">a</b>', '  <template slot="top">b</template>', '</panel>'],
    ['<panel>', '  <template #top>', '    <b>a</b>b</template>', '</panel>'],
  ],
  'lines inside a string do not move': [
    ['<panel>', '  <b slot="top" :lang="`a', '    b`.length" :class="[', '    word,', '  ]">a</b>', '</panel>'],
    ['<panel>', '  <template #top>', '    <b :lang="`a', '    b`.length" :class="[', '      word,', '    ]">a</b>', '  </template>', '</panel>'],
  ],
}

test('layout', async t => {
  const results = fixAll(t, Object.values(CASES).map(([before]) => lines(...before)))
  for (const [i, [name, [before, after]]] of Object.entries(CASES).entries()) {
    await t.test(name, async () => {
      assert.equal(results[i].text, lines(...after))
      assert.equal(results[i].again, results[i].text)
      const mounted = (vue, parts) => behaviour(vue, { ...SCOPE, template: lines(...parts), whitespace: 'ignore' })
      assert.deepEqual(await mounted(3, after), await mounted(2, before))
      assert.deepEqual(results[i].compared.filter(({ rule }) => rule.startsWith('whitespace')), [])
    })
  }
})
