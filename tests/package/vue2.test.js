const assert = require('node:assert/strict')
const { test } = require('node:test')
const officialSfc = require('compiler-sfc-2')
const ours = require('duovue/vue2')
const official = require('vue-template-compiler')
const { Random } = require('../../tools/dev/oracle/generator/random')

const TEMPLATE = `
  <ul class="list" data-test="all">
    <li v-for="item in items" :key="item.id" :data-test="item.id" @click.stop="pick(item)">{{ item.name | caps }} 字</li>
    <li><img src="./a.png" srcset="./a.png 1x, ./b.png 2x" alt="&lt;a&gt;"><b>still</b></li>
    <row-end #default="{ n }">{{ n }}</row-end>
  </ul>`

const code = ({ render, staticRenderFns }) => ({ render, staticRenderFns })

test('the package root is duovue/vue2, from CommonJS and from ES modules', async () => {
  assert.equal(require('duovue'), ours)
  assert.equal((await import('duovue/vue2')).compile, ours.compile)
  assert.deepEqual(Object.keys(official).filter(name => !ours[name]), [])
})

for (const method of ['compile', 'ssrCompile']) {
  test(`${method} equals the official one`, () => {
    for (const options of [undefined, { whitespace: 'condense', scopeId: 'data-v-1', comments: undefined }]) {
      assert.deepEqual(code(ours[method](TEMPLATE, options)), code(official[method](TEMPLATE, options)))
    }
  })
}

test('errors are strings, or have UTF-16 ranges on request', () => {
  const template = '<p>😀<b :a="b c"></b></p>'
  assert.equal(typeof ours.compile(template).errors[0], 'string')
  const [{ start, end }] = official.compile(template, { outputSourceRange: true }).errors
  const [error] = ours.compile(template, { outputSourceRange: true }).errors
  assert.deepEqual([error.start, error.end], [start, end])
  assert.equal(ours.generateCodeFrame(template, start, end), official.generateCodeFrame(template, start, end))
})

test('a code frame spans lines as the official one does', () => {
  const text = 'one\ntwo\nthree\nfour\nfive\nsix\nseven\neight'
  for (const [start, end] of [[15, 17], [10, 21], [0, 2]]) {
    assert.equal(ours.generateCodeFrame(text, start, end), official.generateCodeFrame(text, start, end))
  }
})

test('a template past a limit gives an error, and code that loads', () => {
  const { errors, render } = ours.compile('<a>'.repeat(1000))
  assert.match(errors.at(-1), /limit/)
  assert.equal(typeof new Function(render), 'function')
  assert.match(ours.compile(`<a>${'é'.repeat(33 << 20)}</a>`).errors[0], /limit/)
})

test('compileToFunctions gives functions, and warns of errors', () => {
  const { render } = ours.compileToFunctions('<p>{{ a }}</p>')
  assert.deepEqual(render.call({ a: 1, _c: (...args) => args, _v: String, _s: String }), ['p', ['1']])
  const warnings = []
  ours.ssrCompileToFunctions('<p>{{ a b }}</p>', { warn: message => warnings.push(message) })
  assert.match(warnings.join(), /\^{9}/)
})

test('the tree is an ordinary object, linked as the official one is', () => {
  const { ast } = ours.compile(TEMPLATE)
  assert.equal(structuredClone(ast).tag, 'ul')
  assert.equal(ast.children[0].parent, ast)
  assert.equal(ast.children[2].staticRoot, true)
  const result = ours.compile('<p v-if="a"/><b v-else/>')
  assert.equal(result.ast.ifConditions[0].block, result.ast)
  assert.equal({ ...result }.ast.ifConditions[1].block.tag, 'b')
  assert.equal(ours.compile(' ').ast, undefined)
  assert.equal(ours.compileTemplate({ source: '' }).ast, undefined)
})

test('the tree has the modules\' changes, and reading it does not run them again', () => {
  let visits = 0
  const result = ours.compile(TEMPLATE, { modules: [{ preTransformNode: element => void (element.attrsMap.id = `n${visits++}`) }] })
  assert.deepEqual([result.ast.attrsMap.id, result.ast.children[2].attrsMap.id, visits], ['n0', 'n2', 6])
})

test('a module reads the directives that the official one would', () => {
  const template = `<p v-ripple v-if="a" :b="c" v-on:d="e"><input v-model.trim.lazy="f" v-on="g" v-once>
    <x-a v-slot:default v-touch:[h.i].j="k" v-tip:top="l"/><b v-for="m in n" id="o"/></p>`
  const directivesIn = compiler => {
    const found = {}
    compiler.compile(template, { modules: [{ postTransformNode(node) {
      found[node.tag] = 'directives' in node && node.directives.map(directive => ({ ...directive }))
    } }] })
    return found
  }
  assert.deepEqual(directivesIn(ours), directivesIn(official))
  const modules = [{ postTransformNode: node => void node.directives?.pop() }]
  assert.throws(() => ours.compile(template, { modules }), /`directives`/)
})

test('it takes what hosts pass, and keeps what they look for', () => {
  assert.equal(ours.compile('<p><!--a--></p>', { comments: 'true' }).render, official.compile('<p><!--a--></p>', { comments: 'true' }).render)
  const warnings = []
  ours.compileToFunctions('<template slot-scope="a"><p/></template>', { warn: message => warnings.push(message) })
  assert.match(warnings.join(), /Cannot use <template> as component root element/)
  assert.equal(require('duovue/build'), ours)
})

test('modules read, change, add and drop attributes', () => {
  const modules = [{
    preTransformNode(element) {
      for (const name of ['data-test', ':data-test']) {
        delete element.attrsMap[name]
        element.attrsList = element.attrsList.filter(attribute => attribute.name !== name)
      }
      if (element.attrsMap.class) element.attrsMap.class += ' wide'
      if (element.tag === 'b') element.attrsList.push({ name: 'title', value: 'bold' })
    },
    postTransformNode(element) {
      for (const attr of element.attrs ?? []) if (attr.name === 'alt') attr.value = `translate(${attr.value})`
    },
  }]
  assert.deepEqual(code(ours.compile(TEMPLATE, { modules })), code(official.compile(TEMPLATE, { modules })))
})

test('it serves as the compiler of compileTemplate, and replaces it', () => {
  for (const more of [{}, { optimizeSSR: true }, { isProduction: true, transformAssetUrlsOptions: { base: '/x' } }]) {
    const options = { source: TEMPLATE, filename: 'A.vue', transformAssetUrls: true, prettify: false, ...more }
    const expected = officialSfc.compileTemplate(options).code
    assert.equal(officialSfc.compileTemplate({ ...options, compiler: ours }).code, expected)
    assert.equal(ours.compileTemplate(options).code, expected)
  }
})

test('compileTemplate preprocesses', () => {
  const preprocessCustomRequire = () => ({ render: (source, _, done) => done(null, `<${source}/>`) })
  assert.match(ours.compileTemplate({ source: 'hr', preprocessLang: 'x', preprocessCustomRequire }).code, /_c\('hr'\)/)
  assert.throws(() => ours.compileTemplate({ source: '', preprocessLang: 'fs' }), /preprocessLang: "fs"/)
})

test('what cannot be honoured is an error that names it', () => {
  const using = module => () => ours.compile(TEMPLATE, { modules: [module] })
  assert.throws(using({ genData: () => '' }), /`genData`/)
  assert.throws(using({ transformNode: element => element.children }), /`children`/)
  assert.throws(using({ transformNode: element => void (element.tag = 'x') }), /`tag`/)
  assert.throws(using({ transformNode: element => void (element.mine = 1) }), /`mine`/)
  assert.throws(() => ours.compile('<p/>', { directives: { t() {} } }), /`directives`/)
  assert.throws(() => ours.compile('<p/>', { isReservedTag: () => true }), /`isReservedTag`/)
  assert.throws(() => ours.compileTemplate({ source: '<p/>', prettify: true }), /`prettify`/)
  assert.throws(() => ours.compile(null), /must be a string/)
})

test('a module may throw, or compile another template', () => {
  const failure = new Error('mine')
  assert.throws(() => ours.compile('<p/>', { modules: [{ preTransformNode: () => assert.fail(failure) }] }), failure)
  const nested = { preTransformNode: element => void (element.attrsMap.a = ours.compile('<i/>', { comments: true }).render) }
  assert.equal(ours.compile('<p a b="c"/>', { modules: [nested] }).render,
    'with(this){return _c(\'p\',{attrs:{"a":"with(this){return _c(\'i\')}","b":"c"}})}')
})

test('parseComponent equals the official one', () => {
  const file = `<!-- 😀 -->\r\n<template lang="html">\r\n  <p><template v-if="a">é</template></p>\r\n</template>
<script src="./a.js"></script>
<script setup lang="ts">\n  const a = '<template>'\n</script>
<style scoped module="m" lang="scss">\n\ta { b: c }\n</style>
<docs id="a&amp;b" plain>\n  # Title\n</docs>`
  for (const options of [undefined, { pad: 'line' }, { pad: 'space' }, { deindent: false }, { deindent: true, pad: true }]) {
    assert.deepEqual(ours.parseComponent(file, options), official.parseComponent(file, options))
  }
  assert.match(ours.parseComponent('<style>a {}').errors[0], /never ends/)
})

test('parseComponent strips any mix of indentation as the official one does', () => {
  const random = new Random(1)
  const pieces = [' ', ' ', '    ', '          ', '\t', '\n', '\n', '\n  ', '\r\n', '\r', '\u00A0', 'a', 'é', 'b'.repeat(60)]
  for (let round = 0; round < 3000; round++) {
    const file = `<template>${random.some(0, 14, () => random.pick(pieces)).join('')}</template>`
    assert.equal(ours.parseComponent(file).template.content, official.parseComponent(file).template.content, file)
  }
})
