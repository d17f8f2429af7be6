const assert = require('node:assert/strict')
const { test } = require('node:test')
const { Random } = require('../../tools/dev/oracle/generator/random')
const { official } = require('../../tools/dev/oracle/official')
const { batch } = require('../support/command')

const CASES = Number(process.env.CASES ?? 1000)
const STARTS = ['./', './', '../', '~', '~/', '~//h/', '@/', '#', '/', '', '//h/', 'https://h/', 'HTTP://H:80', 'data:a,', 'blob:']
const PIECES = ['a', 'b.png', '/', '/', '../', './', '#', '#x', '?', '?v=1', '%20', '%C3%A9', '%E9', ' ', 'é', '{', '@']
const BASES = ['/', '/base', '/a/b/', 'rel/', './', '../up', '//cdn.test', 'https://me@CDN.test:8080/a b?v#h', '~/a', '?v']
const TAGS = [['img', 'src'], ['video', 'poster'], ['use', 'href'], ['image', 'xlink:href'], ['Own', 'src']]

function element(random) {
  const url = () => random.pick(STARTS) + random.some(0, 3, () => random.pick(PIECES)).join('')
  const candidate = () => url() + random.pick(['', ' 2x', '  100w'])
  if (random.chance(0.3)) return `<img srcset="${random.some(1, 3, candidate).join(random.pick([',', ',\n ']))}" src="${url()}">`
  const [tag, attribute] = random.pick(TAGS)
  return `<${tag} ${attribute}="${url()}"/>`
}

const requestFor = (template, options) =>
  ({ target: 'vue3-module', template, options: { id: 'a', filename: 'Sample.vue', ...options } })

test('generated URLs give the official imports', () => {
  const requests = Array.from({ length: CASES }, (_, seed) => {
    const random = new Random(seed)
    const elements = random.some(1, 4, () => element(random)).join('')
    return requestFor(`<div>${elements}${elements}</div>`, {
      transformAssetUrls: { base: random.chance(0.5) ? random.pick(BASES) : null, includeAbsolute: random.chance(0.4) },
      ...random.chance(0.2) && { ssr: true, ssrCssVars: [] },
      compilerOptions: { hoistStatic: random.chance(0.8), sourceMap: true },
    })
  })
  batch(requests).forEach((answer, i) => {
    const expected = official(requests[i])
    if (expected.threw) return
    assert.equal(answer.code, expected.code, JSON.stringify(requests[i]))
    assert.equal(answer.map.mappings, expected.map.mappings, JSON.stringify(requests[i]))
  })
})

test('quotes in a URL stay inside their string', () => {
  const [{ code }] = batch([requestFor(`<img src="./it's.png" srcset='./a.png 1&apos;x, b"c'>`)])
  assert.ok(code.includes(String.raw`import _imports_0 from './it\'s.png'`), code)
  assert.ok(code.includes(String.raw`_imports_1 + ' 1\'x, ' + "b\"c"`), code)
})
