const assert = require('node:assert/strict')
const { once } = require('node:events')
const { test } = require('node:test')
const { Worker } = require('node:worker_threads')
const vue2 = require('duovue/vue2')
const vue3 = require('duovue/vue3')

async function inWorker(work, workerData) {
  const script = `const { parentPort, workerData } = require('node:worker_threads')
    const load = require('node:module').createRequire(${JSON.stringify(__filename)})
    parentPort.postMessage((${work})(load, workerData))`
  const [message] = await once(new Worker(script, { eval: true, workerData }), 'message')
  return message
}

const nest = (count, open, inner, close) => open.repeat(count) + inner + close.repeat(count)

test('workers compile at the same time, each with its own state', async () => {
  const work = (load, id) => Array.from({ length: 2000 }, (_, i) =>
    load('duovue/vue3').compile(`<p :a="w${id}">${i}</p>`, { mode: 'module' }).code).join()
  const ids = [1, 2, 3, 4]
  assert.deepEqual(await Promise.all(ids.map(id => inWorker(work, id))), ids.map(id => work(require, id)))
})

test('the deepest templates fit a worker\'s stack, and deeper ones are refused', async () => {
  const work = (load, source) => [
    load('duovue/vue2').compileTemplate({ source }).errors,
    load('duovue/vue2').ssrCompile(source).errors,
    load('duovue/vue3').compileTemplate({ source, id: 'a', filename: 'A.vue' }).errors.map(String),
    load('duovue/migrate').diff(source, { bare: true }).findings
      .filter(({ severity }) => severity === 'error').map(finding => finding.vue2 + finding.vue3),
  ].map(errors => errors.join())
  const deep = (elements, levels) => `<div>${nest(elements - 2, '<x-a v-if="a" #default="b">',
    `<p :a="${nest(levels, '[', 'b', ']')}"/>`, '</x-a>')}</div>`
  assert.deepEqual(await inWorker(work, deep(512, 250)), ['', '', '', ''])
  for (const source of [deep(513, 1), deep(2, 5000)]) {
    for (const errors of await inWorker(work, source)) assert.match(errors, /limit/)
  }
})

test('100,000 calls leave memory flat', () => {
  const run = count => {
    for (let i = 0; i < count / 2; i++) {
      vue2.compile(`<ul><li v-for="a in b${i}">{{ a | c }}</li><li><b>d</b></li></ul>`, { scopeId: `data-v-${i}` })
      vue3.compile(`<p :a="b${i}" @c="d++"/>`, { mode: 'module', sourceMap: true, filename: `${i}.vue` })
    }
    // The JavaScript heap grows and shrinks as it likes.
    const { rss, heapTotal } = process.memoryUsage()
    return rss - heapTotal
  }
  const warm = run(30000)
  const growth = run(100000) - warm
  assert.ok(growth < 8 << 20, `native memory grew by ${growth} bytes`)
})
