// What --fix makes of a template depends on the project around it.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { project } = require('../support/command')
const { component, diff, read, report } = require('./support')

const manifest = vue => JSON.stringify({ dependencies: { vue } })
const withScript = (markup, script) => `${component(`<div>${markup}</div>`)}<script>\n${script}\n</script>\n`
const BOX = component('<p><slot name="top"/><slot/></p>')
const WITH_BOX = (options = '') => `import Box from './Box.vue'\nexport default { components: { Box }, ${options} }`

/** Each case is markup, a script, and then the new markup, part of the reason for leaving it, or null for silence. */
async function check(t, others, cases, flags = []) {
  const files = Object.fromEntries(cases.map(([markup, script], i) => [`${i}.vue`, withScript(markup, script)]))
  const dir = project(t, { ...others, ...files })
  const found = report(dir, '.')
  const left = report(dir, '--fix', ...flags, '.')
  const texts = cases.map((_, i) => read(dir, `${i}.vue`))
  diff(dir, '--fix', ...flags, '.')
  for (const [i, [markup, script, outcome]] of cases.entries()) {
    await t.test(markup, () => {
      assert.equal(texts[i], withScript(typeof outcome === 'string' ? outcome : markup, script))
      assert.equal(read(dir, `${i}.vue`), texts[i])
      if (outcome === null) assert.deepEqual(found.get(`${i}.vue`) ?? [], [])
      if (outcome instanceof RegExp) assert.match(left.get(`${i}.vue`).map(each => each.notFixed).join('\n'), outcome)
    })
  }
}

test('in a project on Vue 3, only what means nothing there is reported and rewritten', t =>
  check(t, { 'package.json': manifest('^3.5.0'), 'Box.vue': BOX }, [
    ['<menu-item is="button"/><a title="a&hellip;" id="a" v-bind="link" :data-on="!a"/>', '', null],
    ['{{ flags | mask }}<input @keyup.8="a">', '', null],
    ['<ion-item><b slot="start"/></ion-item><box><b slot="other"/></box>', WITH_BOX(), null],
    ['<b v-for="a in all" v-if="on"/><i v-else/>', '', null],
    ['<template><b/></template>', '', /already written for Vue 3/],
    ['<box><b slot="top"/></box>', WITH_BOX(), '<box><template #top><b/></template></box>'],
    ['<x-pager :page.sync="page" title="&hellip;"/>', '', '<x-pager v-model:page="page" title="&hellip;"/>'],
  ]))

test('`slot` stays where the parent can be an element', t =>
  check(t, { 'Box.vue': BOX, 'main.js': `import Vue from 'vue'\nVue.config.ignoredElements = ['photo-wipe']` }, [
    ['<photo-wipe><b slot="top"/></photo-wipe>', '', /web component/],
    ['<component :is="view"><b slot="top"/></component>', '', /may give an element/],
    [`<component :is="on ? 'box' : 'div'"><b slot="top"/></component>`, WITH_BOX(), /may give an element/],
    [
      `<component :is="on ? 'box' : 'x-card'"><b slot="top"/></component>`, WITH_BOX(),
      `<component :is="on ? 'box' : 'x-card'"><template #top><b/></template></component>`,
    ],
    [
      '<component :is="view"><b slot="top" slot-scope="a"/></component>', '',
      '<component :is="view"><template #top="a"><b/></template></component>',
    ],
    ['<x-card><b slot="top"/></x-card>', '// [slot=top]', '<x-card><template #top><b/></template></x-card>'],
  ]))

test('classes are put in order for a selector that minds', t => {
  const styled = markup => `${component(markup)}<style>[class^="icon-"] { top: 0 }</style>`
  const dir = project(t, { 'a.vue': styled('<b :class="size" class="icon-star"/>') })
  diff(dir, '--fix', '.')
  assert.equal(read(dir, 'a.vue'), styled('<b class="icon-star" :class="size"/>'))
})

test('without a manifest, a file goes with the version that the others are written for', t => {
  const plain = component('<a id="a" v-bind="link"/>')
  const fixedBeside = others => {
    const dir = project(t, { 'plain.vue': plain, ...Object.fromEntries(others.map((markup, i) => [`${i}.vue`, component(markup)])) })
    diff(dir, '--fix', '.')
    return read(dir, 'plain.vue')
  }
  assert.equal(fixedBeside(['<x-a v-model:b="c"/>', '<b/><i/>', '<p><template v-for="a in b" :key="a"/></p>']), plain)
  assert.equal(fixedBeside(Array(3).fill('<x-a :b.sync="c"/>')), component('<a v-bind="link" id="a"/>'))
})

test('what a value can be is read from the script, and not from its name', t =>
  check(t, {}, [
    ['<b :title="isOpen"/>', 'export default { computed: { isOpen: () => "yes" } }', null],
    ['<b :data-on="on"/>', 'export default { props: { on: Boolean } }', '<b :data-on="on || null"/>'],
    ['<b :data-on="on"/>', 'export default { props: { on: [Boolean, Number] } }', '<b :data-on="on === false ? null : on"/>'],
    ['<p v-if="on && src"><img :src="src"></p>', 'export default { props: { on: Boolean, src: [Boolean, String] } }', null],
    ['<p v-if="src"><img v-for="src in all" :src="src"></p>', '', /depends on the values/],
    ['<input type="checkbox" v-model="a" :false-value="no">', 'export default { props: { no: Boolean } }', /stay false|depends on the values/],
    ['<b :data-on="isOn"/>', 'export default { props: ["isOn"] }', /depends on the values/],
    ['<b v-for="on in all" :data-on="on"/>', 'export default { props: { on: Boolean, all: Array } }', /depends on the values/],
    [`<b :title="size > 1 && size && 'a'"/>`, 'export default { props: { size: Number } }', /keeps 0/],
    ['<b :aria-expanded="on"/>', 'export default { props: { on: Boolean } }', /should say/],
    [
      `<component :is="to ? 'a' : 'button'" :disabled="off"/>`, 'export default { props: { to: String, off: Boolean } }',
      `<component :is="to ? 'a' : 'button'" :disabled="off ? 'disabled' : null"/>`,
    ],
    [`<component :is="to ? 'input' : 'button'" :disabled="off"/>`, 'export default { props: { to: String, off: Boolean } }', null],
  ]))

test('parents decide what a child alone cannot', t => {
  const toast = component('<transition :css="false"><p>a</p></transition>')
  const children = { Toggled: toast, Fixed: toast, Asking: component('<p><b v-if="$slots.top"/></p>'), Plain: component('<p>a</p>') }
  const names = Object.keys(children)
  const dir = project(t, {
    ...Object.fromEntries(names.map(name => [`${name}.vue`, children[name]])),
    'App.vue': withScript('<toggled v-if="on"/><p><fixed/><asking/></p><plain v-if="on"/><plain v-else/>',
      `${names.map(name => `import ${name} from './${name}.vue'\n`).join('')}export default { components: { ${names} } }`),
  })
  const found = [...report(dir, '.')].flatMap(([name, findings]) => findings.map(each => `${name} ${each.severity} ${each.rule}`))
  assert.deepEqual(found, ['Toggled.vue change transition-as-root'])
})

test('an open finding on an object from a slot names that slot\'s component, and shows no placeholder', t => {
  const dir = project(t, { 'a.vue': component('<x-menu v-slot="{ attrs, on }"><b v-bind="attrs"/><x-button v-on="on"/></x-menu>') })
  const [values, listeners] = report(dir, '.').get('a.vue')
  assert.deepEqual([values.rule, values.component], ['false-attribute', 'x-menu'])
  assert.match(values.vue2, /a key of `attrs`/)
  assert.match(listeners.vue2, /the listeners in `on`/)
})
