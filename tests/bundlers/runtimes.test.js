// Code for each kind of Vue 2.6 runtime is mounted there, beside the code of that release's own compiler.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
require('../support/browser')
const ours = require('../..')
const { project, run } = require('../support/command')

const CARD = `<section>
  <slot>Nothing <b>here</b></slot>
  <slot name="row" :n="2" v-bind="{ m: 3 }">No rows</slot>
  <slot name="foot"><i v-for="n in 2"><slot name="cell" :n="n">cell {{ n }}</slot></i></slot>
</section>`
const PAGE = `<main>
  <x-card/>
  <x-card>Given<template #row="{ n, m }">{{ n * m }}</template></x-card>
  <x-card><template #[place]>moved</template><template v-if="on" #cell="{ n }">on {{ n }}</template></x-card>
  <x-card v-for="word in words"><template #row>{{ word }}</template></x-card>
  <x-card v-if="on"><template #row>first</template></x-card>
  <x-card v-else><template #row>second</template></x-card>
</main>`

/** The page's text before and after its data changes. */
async function shown(version, compile) {
  const Vue = require(`vue-${version}/dist/vue.runtime.common.prod.js`)
  const component = template => {
    const { render, staticRenderFns } = compile(template)
    return { render: new Function(render), staticRenderFns: staticRenderFns.map(code => new Function(code)) }
  }
  const data = { place: 'row', on: true, words: ['one'] }
  const page = new Vue({ ...component(PAGE), data, components: { XCard: component(CARD) } }).$mount()
  const before = page.$el.textContent
  Object.assign(page, { place: 'foot', on: false, words: ['two'] })
  await page.$nextTick()
  return [before, page.$el.textContent].map(text => text.replace(/\s+/g, ' '))
}

function projectOn(t, version) {
  const dir = project(t, { 'node_modules/vue/package.json': JSON.stringify({ version }) })
  fs.mkdirSync(path.join(dir, 'src'))
  return dir
}

function byCommand(dir, template, ...flags) {
  fs.writeFileSync(path.join(dir, 'src/a.html'), template)
  return run(['compile', '--vue', '2', '--emit', 'json', ...flags, path.join(dir, 'src/a.html')])
}

for (const version of ['2.6.0', '2.6.6', '2.6.7', '2.6.12', '2.6.13']) {
  test(`slots work where Vue ${version} is installed`, async t => {
    const dir = projectOn(t, version)
    const compile = template => ours.compile(template, { filename: path.join(dir, 'src/A.vue') })
    const [before, after] = await shown(version, compile)
    const official = await shown(version, require(`compiler-${version}/build`).compile)
    assert.equal(before, official[0])
    assert.match(before, /^Nothing here No rows cell 1cell 2 Given 6 /)
    // The first releases' own code misses some of these updates.
    assert.match(after, /No rows moved Nothing here two /)
    for (const template of [CARD, PAGE]) {
      assert.equal(JSON.parse(byCommand(dir, template).stdout).render, compile(template).render)
    }
  })
}

test('the code for 2.6.12 equals that release\'s, for the client and the server', () => {
  for (const method of ['compile', 'ssrCompile']) {
    for (const template of [CARD, PAGE]) {
      const expected = require('compiler-2.6.12/build')[method](template).render
      assert.equal(ours[method](template, { runtimeVersion: '2.6.12' }).render, expected)
    }
  }
})

test('an older Vue is refused by name, unless another runtime is asked for', t => {
  const dir = projectOn(t, '2.5.22')
  const filename = path.join(dir, 'src/A.vue')
  assert.throws(() => ours.compile(CARD, { filename }), /Vue 2\.5\.22/)
  assert.throws(() => ours.compileTemplate({ source: CARD, filename }), /Vue 2\.5\.22/)
  assert.throws(() => ours.compile(CARD, { runtimeVersion: '2.5.22' }), /`runtimeVersion` must be/)
  assert.match(ours.compile(CARD, { filename, runtimeVersion: '2.7' }).render, /_t\("default",function/)

  const { status, stderr } = byCommand(dir, CARD)
  assert.equal(status, 2)
  assert.match(stderr, /is Vue 2\.5\.22/)
  assert.match(byCommand(dir, CARD, '--runtime-version', '2.6.10').stdout, /_t\(\\"default\\",\[/)
  assert.equal(byCommand(dir, CARD, '--runtime-version', '2.6').status, 2)
})
