// Style sheets, with nesting, and what they say about the spaces between words.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const compilers = [require('compiler-sfc-2'), require('@vue/compiler-sfc')]
const { component, findingsIn, named, readTree, tree } = require('../support/proofs')

const scoped = (css, lang) => `<style scoped lang="${lang}">\n${css}\n</style>\n`
const numbered = (list, make) => Object.fromEntries(list.map((each, i) => [`C${i}.vue`, make(each)]))

function fixed(t, files, flag = '--fix') {
  const folder = tree(t, files)
  findingsIn(folder, [flag])
  return readTree(folder)
}

/** Each is a language, a sheet, and what --fix makes of it if it changes it. */
const DEEP = [
  ['css', '.a >>> .b, .a:hover /deep/ .c > p {}', '.a :deep(.b), .a:hover :deep(.c > p) {}'],
  ['css', '::v-deep .b::after {}', ':deep(.b::after) {}'],
  ['css', '.a::v-deep > .b {}', '.a :deep(> .b) {}'],
  ['css', '.a ::v-deep.b {}'],
  ['css', '.a ::v-deep .b ::v-deep .c {}'],
  ['scss', '.a { &::v-deep .b { &:hover { top: 0 } } }', '.a { & :deep(.b) { &:hover { top: 0 } } }'],
  ['scss', '.a {\n  ::v-deep {\n    .b,\n    p {\n      top: 0;\n    }\n  }\n}', '.a {\n  :deep(.b),\n  :deep(p) {\n    top: 0;\n  }\n}'],
  ['less', '.a /deep/ { .b { top: 0 } }', '.a { :deep(.b) { top: 0 } }'],
  ['sass', '::v-deep\n  .b\n    top: 0\n.c\n  top: 0', ':deep(.b)\n  top: 0\n.c\n  top: 0'],
  ['stylus', '.a >>> .b\n  top 0', '.a :deep(.b)\n  top 0'],
  ['scss', '::v-deep .b { &-c { top: 0 } }'],
  ['scss', '::v-deep .b { @include part(c) { top: 0 } }'],
  ['scss', '.a { ::v-deep { &.b { top: 0 } } }'],
  ['scss', '.a { ::v-deep &.b { top: 0 } }'],
]

test('deep selectors are rewritten where they compile to the same', t => {
  const after = fixed(t, numbered(DEEP, ([lang, css]) => scoped(css, lang)))
  t.mock.method(console, 'warn', () => {})
  const compiled = (compiler, source) => compiler.compileStyle({ source, id: 'data-v-a', scoped: true }).code.replace(/\s+/g, ' ')
  DEEP.forEach(([lang, css, wanted = css], i) => {
    assert.equal(after[`C${i}.vue`], scoped(wanted, lang))
    if (lang === 'css') for (const compiler of compilers) assert.equal(compiled(compiler, wanted), compiled(compilers[0], css))
  })
})

test('a deep selector that still works is no change, and one that an edit broke is', t => {
  const old = { 'A.vue': scoped('.a ::v-deep.b {}\n::v-deep .c, ::v-deep .d {}\n::v-deep .e {}', 'css') }
  const edited = { 'A.vue': scoped('.a :deep().b {}\n:deep(.c, .d) {}\n:deep() .e {}', 'css') }
  const selectors = source => compilers[1].compileStyle({ source, id: 'data-v-a', scoped: true }).code.replace(/\s+/g, ' ')
  assert.equal(selectors('.a :deep().b {} :deep(.c, .d) {}'), '.a[data-v-a] .b {} [data-v-a] .c {}')
  assert.deepEqual(findingsIn(tree(t, old)).map(({ severity }) => severity), Array(4).fill('cosmetic'))
  assert.deepEqual(named(findingsIn(tree(t, edited), ['--before', tree(t, old)])),
    ['A.vue:2 change deep-argument', 'A.vue:3 change deep-argument', 'A.vue:4 cosmetic deep-argument'])
})

test('transition classes are followed through nesting, mixins and render functions', t => {
  const files = {
    'App.vue': component('<div><transition :name="a ? \'pop\' : \'stem\'"><p v-if="a" /></transition></div>'),
    'slide.js': `export const slide = (h, child) => h('transition', { props: { name: 'slide' } }, [child])\n`,
    'a.scss': '// .pop-enter\n.pop {\n  &-enter,\n  &-leave-to { top: 0 }\n  &-appear { top: 0 }\n}\n',
    'b.styl': '.slide-enter\n.slide-leave-to\n  top 0\n',
    'c.less': '.fx(@n) { .@{n}-enter { top: 0 } .@{n}-enter-active { top: 1px } }\n',
    'd.scss': '.stem-enter { top: 0; &-active { top: 1px } }\n',
    'e.css': '.stem-enter { left: 0 }\n.ng-enter, .ng-enter-active { top: 0 }\n',
  }
  const after = fixed(t, files)
  assert.equal(after['a.scss'], files['a.scss'].replace('&-enter', '&-enter-from'))
  assert.equal(after['b.styl'], files['b.styl'].replace('-enter', '-enter-from'))
  assert.equal(after['c.less'], files['c.less'].replace('-enter {', '-enter, .@{n}-enter-from {'))
  assert.deepEqual([after['d.scss'], after['e.css']], [files['d.scss'], files['e.css']])
  assert.match(fixed(t, files, '--fix=both')['a.scss'], /\{\n {2}&-enter,\n {2}&-enter-from,\n {2}&-leave-to/)
})

/** Each is a parent's attributes, the two lines in it, and the severity of the space between them. */
const SPACES = [
  ['', '<b>5</b>', '<i>kg</i>', 'change'],
  ['', '<template v-if="a">5</template>', '<template v-if="b">kg</template>', 'change'],
  ['', '<amount>5</amount>', '<router-link to="/">kg</router-link>', 'change'],
  ['', '<b v-if="a">5</b>', '<i v-if="!a">none</i>', 'cosmetic'],
  ['', '<b>{{ `${a}&#32;` }}</b>', '<i>kg</i>', 'cosmetic'],
  ['', '<b>5 </b>', '<i>kg</i>', 'cosmetic'],
  ['', '<i class="icon" />', '<b>Save</b>', 'cosmetic'],
  ['', '<b>5</b>', '<i class="ml-md-2">kg</i>', 'cosmetic'],
  ['', '<b>5</b>', '<i class="ml-0">kg</i>', 'change'],
  ['', '<b style="margin: 0 4px">5</b>', '<i>kg</i>', 'cosmetic'],
  [':class="{ line: a }"', '<b>5</b>', '<i>kg</i>', 'cosmetic'],
  [':class="look"', '<b>5</b>', '<i>kg</i>', 'depends'],
  ['class="line"', '<b>5</b>', '<i>kg</i>'],
  ['class="d-flex"', '<b>5</b>', '<i>kg</i>'],
  ['class="card card--tall"', '<b>5</b>', '<i>kg</i>'],
  ['class="theirs"', '<b>5</b>', '<i>kg</i>', 'change'],
]

test('a lost space is a change only where it parted words', t => {
  const script = `import Amount from './Amount.vue'\nexport default { components: { Amount } }`
  const found = findingsIn(tree(t, numbered(SPACES, ([around, left, right]) => component(`<p ${around}>${left}\n${right}</p>`, script)), {
    'Amount.vue': component('<span><slot /></span>') + scoped('.theirs { display: flex }', 'css'),
    'site.scss': '@mixin row { display: flex }\n.line { @include row }\n.card { &--tall > i { display: block } }\n',
  })).filter(({ rule }) => rule === 'whitespace-between')
  assert.deepEqual(SPACES.map((each, i) => [...each.slice(0, 3), ...found.filter(({ path }) => path === `C${i}.vue`).map(({ severity }) => severity)]), SPACES)
})

test('a deep selector lays out its element in each spelling', t => {
  const selectors = ['::v-deep .a .b', '.a ::v-deep .b', '.a::v-deep .b', '.a >>> .b', ':deep(.a .b)', '.a :deep(.b)']
  const markup = component('<div class="a"><p class="b"><b>5</b>\n<i>kg</i></p></div>')
  const found = findingsIn(tree(t, numbered(selectors, selector => markup + scoped(`${selector} { display: flex }`, 'css'))))
  assert.deepEqual(named(found.filter(({ rule }) => rule === 'whitespace-between')), [])
})

/** Each is the content of a paragraph, and what --fix makes of it, with `_` for a space that is written out. */
const INNER_SPACES = [
  ['<b>\n{{ a }}\n</b>\n<i>\n{{ b }}\n</i>', '<b>\n{{ a }}\n</b>\n<i>\n_{{ b }}\n</i>'],
  ['<b>\n{{ a }}\n</b>\n<i>{{ b }}</i>', '<b>\n{{ a }}_\n</b>\n<i>{{ b }}</i>'],
  ['<b v-for="a in b"> {{ a }} </b>', '<b v-for="a in b"> _{{ a }} </b>'],
  ['<b v-if="a">{{ a }} </b><b v-else>{{ b }} </b>kg', '<b v-if="a">{{ a }}_ </b><b v-else>{{ b }}_ </b>kg'],
  ['5<u><b v-if="a">g</b><b v-else> {{ b }}</b></u>', '5<u><b v-if="a">g</b><b v-else> _{{ b }}</b></u>'],
  ['<b>{{ a }} </b><i v-if="b" />kg', '<b>{{ a }}_ </b><i v-if="b" />kg'],
  ['<b v-if="a">none</b><b v-else> {{ b }}</b>'],
  ['5 <b> {{ a }} </b>.'],
  ['5<b class="ml-2"> {{ a }}</b>'],
  ['5<b style="display: block"> {{ a }} </b>kg'],
  ['<i class="icon" /><b> {{ a }}</b>'],
  ['<b>{{ a }}_</b>\n<i> {{ b }}</i>'],
]

test('a space that is lost inside a tag is written out once where it parted words', t => {
  const paragraph = content => component(`<p>${content.replaceAll('_', '{{ \' \' }}')}</p>`)
  const manifest = { 'package.json': JSON.stringify({ dependencies: { vue: '2.7.16' }, devDependencies: { '@vue/cli-service': '5.0.8' } }) }
  const expected = { ...manifest, ...numbered(INNER_SPACES, ([before, after = before]) => paragraph(after)) }
  assert.deepEqual(fixed(t, { ...manifest, ...numbered(INNER_SPACES, ([before]) => paragraph(before)) }), expected)
  assert.deepEqual(findingsIn(tree(t, expected)).filter(({ rule, severity }) => rule === 'whitespace-between' && severity !== 'cosmetic'), [])
})

test('a sheet that is too intricate to read says where', t => {
  const found = findingsIn(tree(t, { 'a.scss': `b {}\n${'.a, .b {'.repeat(30)}${'}'.repeat(30)}\n` }))
  assert.deepEqual(named(found), ['a.scss:2 depends unread-style'])
})
