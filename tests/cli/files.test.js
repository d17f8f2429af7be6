// Files as people save them, and templates that live elsewhere.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const dom = require('@vue/compiler-sfc')
const compiler2 = require('vue-template-compiler')
const { GOOD, jsonLines, sfc, workspace } = require('./support')

const BOM = '\uFEFF'
const MARKUP = '<div title="a\nb">\n  <pre>\nx\n y</pre>\n  {{ é }} 字\n</div>\n'
const crlf = text => text.replaceAll('\n', '\r\n')

for (const vue of [2, 3]) {
  test(`Vue ${vue}: a byte order mark changes nothing`, t => {
    for (const [name, text] of [['a.vue', sfc(MARKUP)], ['a.html', MARKUP], ['b.vue', sfc('<p :a="b c"/>')]]) {
      const [plain, marked] = [text, BOM + text].map(saved => workspace(t, { [name]: saved }).duovue(`compile --vue ${vue} ${name}`))
      assert.deepEqual(marked, plain)
      assert.equal(plain.status, name === 'b.vue' ? 1 : 0)
    }
  })

  test(`Vue ${vue}: with CRLF, messages keep their line, column and frame`, t => {
    const text = sfc('\n  <div>\n    <p :a="b c"/>\n  </div>\n')
    const [unix, windows] = [text, crlf(text)].map(saved => workspace(t, { 'a.vue': saved }).duovue(`check --vue ${vue} a.vue`))
    assert.match(unix.stderr, /^a\.vue:3:\d+: error: /)
    assert.deepEqual(windows, unix)
  })

  test(`Vue ${vue}: other encodings are refused with the place and the cause`, t => {
    const { duovue } = workspace(t, {
      'latin.vue': Buffer.from(sfc('\n<p>café</p>'), 'latin1'),
      'wide.vue': Buffer.from(BOM + GOOD, 'utf16le'),
    })
    const { status, stdout, stderr } = duovue(`compile --vue ${vue} .`)
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, /^latin\.vue:2:7: error: .*UTF-8.*\n.*caf\\xE9/m)
    assert.match(stderr, /^wide\.vue:1:1: error: .*UTF-16/m)
  })

  test(`Vue ${vue}: an empty file is an error, and a component without a template a note`, t => {
    const { duovue } = workspace(t, { 'empty.vue': '', 'logic.vue': '<script>export default { render() {} }</script>' })
    const empty = duovue(`compile --vue ${vue} empty.vue`)
    assert.deepEqual([empty.status, empty.stdout], [1, ''])
    assert.match(empty.stderr, /^empty\.vue:1:1: error: .*\[no-blocks\]/)
    const logic = duovue(`compile --vue ${vue} logic.vue`)
    assert.deepEqual([logic.status, logic.stdout], [0, ''])
    assert.match(logic.stderr, /^logic\.vue: note: .*\[no-template\]/)
    assert.deepEqual(duovue(`check --vue ${vue} logic.vue`), { status: 0, stdout: '', stderr: '' })
  })
}

test('with CRLF the code is the official compilers\' on that file', t => {
  const source = crlf(sfc('\n' + MARKUP.replace(/^/gm, '  ')))
  const { duovue } = workspace(t, { 'a.vue': source })
  const compiled = vue => JSON.parse(duovue(`compile --vue ${vue} --emit json a.vue`).stdout)
  assert.equal(compiled(2).render, compiler2.compile(compiler2.parseComponent(source).template.content).render)
  const { content } = dom.parse(source).descriptor.template
  assert.equal(compiled(3).code, dom.compileTemplate({ source: content, filename: 'a.vue', id: 'a' }).code)
})

test('a file is read whole, whatever its size', t => {
  const sizes = [65535, 65536, 65537, 300000]
  const text = size => sfc(`<p>${'a'.repeat(size - sfc('<p></p>').length)}</p>`)
  const { duovue } = workspace(t, Object.fromEntries(sizes.map((size, i) => [`${i}.vue`, text(size)])))
  const answers = jsonLines(duovue('compile --vue 2 --emit json .').stdout)
  const overhead = answers[0].render.length - sizes[0]
  assert.deepEqual(answers.map(answer => answer.render.length - overhead), sizes)
  assert.equal(JSON.parse(duovue('compile --vue 2 --emit json -', { input: text(300000) }).stdout).render, answers[3].render)
})

test('a file past the size limit is refused, even an endless one', t => {
  const { at, duovue, shell } = workspace(t, { 'big.vue': GOOD })
  fs.truncateSync(at('big.vue'), 2 ** 26 + 1)
  for (const { status, stderr } of [duovue('check --vue 3 big.vue'), shell('yes | "$DUOVUE" check --vue 3 -')]) {
    assert.equal(status, 1)
    assert.match(stderr, /limit/)
  }
})

test('<template src> is followed, and faults are placed in that file', t => {
  const { duovue } = workspace(t, {
    'src/a.vue': '<template src="../views/a.html"/>',
    'src/b.vue': '<template src="./b.html"></template>',
    'src/plain.vue': GOOD,
    'views/a.html': BOM + '<p>{{ a }}</p>',
    'src/b.html': '<div>\n<p :a="b c"/></div>',
  })
  for (const vue of [2, 3]) {
    assert.deepEqual(duovue(`compile --vue ${vue} src/a.vue`), duovue(`compile --vue ${vue} src/plain.vue`))
    assert.match(duovue(`check --vue ${vue} src/b.vue`).stderr, /^src\/b\.html:2:\d+: error: .*\n +2 \| <p :a="b c"/)
  }
})

test('<template src> reads only template files', t => {
  const { at, duovue } = workspace(t, { '.env': 'TOKEN=hush', 'folder.html/a': '' })
  fs.symlinkSync('.env', at('link.html'))
  for (const [src, reason] of [
    ['.env', /only template files/], ['link.html', /only template files/], ['folder.html', /only template files/],
    ['gone.html', /No such file/], ['@/views/a.html', /aliases/],
  ]) {
    const { status, stdout, stderr } = duovue('compile --vue 3 --stdin-filename a.vue -', { input: `<template src="${src}"/>` })
    assert.deepEqual([status, stdout], [1, ''])
    assert.match(stderr, /^a\.vue:1:1: error: /)
    assert.match(stderr, reason)
    assert.doesNotMatch(stderr, /hush/)
  }
})

test('--preprocess pipes a template through the command for its language', t => {
  const { duovue } = workspace(t, {
    'a; touch b.vue': '<template lang="tiny">\n  p {{ a }}\n</template>',
    'src.vue': '<template lang="tiny" src="src.tiny"/>',
    'src.tiny': 'p {{ a }}',
    'plain.vue': GOOD,
    'long.vue': `<template lang="tiny"><p>${'a'.repeat(500000)}</p></template>`,
  })
  const compile = (name, command) => duovue(['compile', '--vue', '2', '--preprocess', 'pug=false', '--preprocess', `tiny=${command}`, name])
  const tiny = 'sed -n \'s|^p \\(.*\\)|<p>\\1</p>|p\''
  for (const name of ['a; touch b.vue', 'src.vue']) assert.deepEqual(compile(name, tiny), duovue('compile --vue 2 plain.vue'))
  assert.match(compile('a; touch b.vue', 'echo "<p>$1</p>"').stdout, /_v\("a; touch b\.vue"\)/)
  assert.ok(compile('long.vue', 'cat').stdout.length > 500000)

  for (const [command, message] of [
    ['echo oops >&2; exit 3', /^oops\nlong\.vue:1:1: error: .*exited with status 3/],
    ['true', /wrote nothing/],
    ['kill -9 $$', /signal 9/],
    ['echo "<p>"', /^long\.vue \(as HTML\):1:1: error: .*\n +1 \| <p>/],
  ]) {
    const { status, stdout, stderr } = compile('long.vue', command)
    assert.match(stderr, message)
    assert.deepEqual([status, stdout], [1, ''])
  }
})

test('a language without a preprocessor is an error that says what to do', t => {
  const { status, stderr } = workspace(t, { 'a.vue': '<template lang="pug">p a</template>' }).duovue('check --vue 2 a.vue')
  assert.equal(status, 1)
  assert.match(stderr, /^a\.vue:1:1: error: .*lang="pug".*--preprocess pug=COMMAND/)
})
