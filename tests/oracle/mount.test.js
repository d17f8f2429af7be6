// The harness must show real differences between the runtimes, and no others.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { observe, sampleSpec } = require('../support/mount')

async function both(template, more) {
  const spec = { ...sampleSpec(template), ...more }
  return [await observe(2, spec), await observe(3, spec)]
}

test('a template that behaves alike gives equal observations', async () => {
  const template = `<div @click="g('outer')"><input v-model="msg"><p v-if="no"/><button @click.prevent="f($event, msg)"
    class="b a" :style="styles" v-focus:x.y="count">{{ msg }}</button><my-comp #a="{ item }">{{ item }}</my-comp></div>`
  const steps = [{ fire: 'input', on: 'input', value: 'typed' }, { fire: 'click', on: 'button' }, { set: { no: true } }]
  const [vue2, vue3] = await both(template, { steps })
  assert.deepEqual(vue2, vue3)
  assert.match(vue2.html[1], /<input \.value="typed">.*class="a b".*>typed<.*<section>from a</)
  assert.match(vue2.html[3], /<p><\/p>/)
  assert.deepEqual(vue2.calls, [['f', '[event click]', 'typed'], ['g', 'outer'], ['prevented', 'click']])
})

test('differences in the DOM, in calls and in errors show', async () => {
  const attribute = await both('<p :title="no"/>')
  assert.deepEqual(attribute.map(({ html }) => html[0]), ['<p></p>', '<p title="false"></p>'])
  const listener = await both('<my-comp @click="f"/>', { steps: [{ fire: 'click' }] })
  assert.deepEqual(listener.map(({ calls }) => calls.length), [0, 1])
  const precedence = await both('<p><b v-for="row in items" v-if="row.ok"/></p>')
  assert.deepEqual(precedence.map(({ errors }) => errors.length), [0, 1])
  const roots = await both('<p/><p/>')
  assert.deepEqual(roots.map(({ compileErrors }) => compileErrors.length), [1, 0])
})

test('a transition moves on only with frames', async () => {
  const steps = [{ set: { no: true } }, { frames: 2 }]
  const [vue2, vue3] = await both('<div><transition><p v-if="no"/></transition></div>', { steps })
  assert.match(vue2.html[1], /"v-enter v-enter-active"/)
  assert.match(vue3.html[1], /"v-enter-active v-enter-from"/)
  assert.deepEqual([vue2.html[2], vue3.html[2]], ['<div><p></p></div>', '<div><p></p></div>'])
})
