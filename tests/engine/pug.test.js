// Findings in a Pug template stand in the Pug. The HTML here is what Pug 3 gives for it.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { run } = require('../support/command')
const { findingsIn, tree } = require('../support/proofs')

const PUG = `<template lang="pug">
  .page
    //- x-pager(:page.sync='old')
      x-pager(:page.sync='older')
    x-pager.top(title='(', :page.sync='page')
    x-list: x-pager(
      :size='size'
      :page.sync='page'
    )
    p Total: #[b {{ sum | money }}]
    .row(@keyup.13='send')
</template>
`
const HTML = '<div class="page"><x-pager class="top" title="(" :page.sync="page"></x-pager><x-list><x-pager :size="size" \
:page.sync="page"></x-pager></x-list><p>Total: <b>{{ sum | money }}</b></p><div class="row" @keyup.13="send"></div></div>'
const FLAGS = ['--preprocess', 'pug=cat page.txt']

test('each finding is on its line and column', t => {
  const found = findingsIn(tree(t, { 'Page.vue': PUG, 'page.txt': HTML }), FLAGS).filter(each => each.severity === 'change')
  assert.deepEqual(found.map(({ rule, file, line, column }) => [rule, file, line, column]), [
    ['sync-modifier', undefined, 5, 28],
    ['sync-modifier', undefined, 8, 7],
    ['filter', undefined, 10, 18],
    ['key-code', undefined, 11, 10],
  ])
})

test('a baseline knows them by their HTML', t => {
  const cwd = tree(t, { 'Page.vue': PUG, 'page.txt': HTML })
  run(['diff', ...FLAGS, '--baseline', 'known', '--update-baseline', '.'], { cwd })
  assert.match(fs.readFileSync(`${cwd}/known`, 'utf8'), /^Page\.vue\tsync-modifier\t:page\.sync="page"$/m)
  assert.equal(run(['diff', ...FLAGS, '--baseline', 'known', '.'], { cwd }).status, 0)
})

test('a listener stays while a template that may send its event cannot be read', t => {
  const dir = tree(t, {
    'App.vue': '<script>export default { created() { this.$root.$on(\'a\', () => {}) } }</script>',
    'Page.vue': '<template lang="pug">\nb(@click="$root.$emit(\'a\')")\n</template>',
  })
  assert.match(findingsIn(dir, ['--fix'])[0].notFixed, /Page\.vue cannot be read whole/)
})
