// Where the code goes, and what happens when it cannot.
const assert = require('node:assert/strict')
const { spawn } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const { test } = require('node:test')
const { DUOVUE } = require('../support/command')
const { BAD, GOOD, headings, jsonLines, sfc, workspace } = require('./support')

const TYPED = GOOD + '<script lang="ts">export default {}</script>'
const LARGE = sfc(`<p>${'a'.repeat(200000)}</p>`)

test('--out mirrors the tree, with the code that standard output would get', t => {
  const { duovue, list, read } = workspace(t, { 'src/a.vue': GOOD, 'src/x y/é.vue': GOOD, 'src/t.vue': TYPED, 'more/a.html': '<p/>' })
  assert.deepEqual(duovue('compile --vue 3 --out deep/dist src more/a.html'), { status: 0, stdout: '', stderr: '' })
  assert.deepEqual(list('deep/dist'), ['a.html.js', 'a.vue.js', 't.vue.ts', 'x y/é.vue.js'])
  assert.equal(read('deep/dist/a.vue.js'), duovue('compile --vue 3 src/a.vue').stdout)
  for (const flags of ['--emit json', '--emit ast', '--extension .cjs', '--emit function']) duovue(`compile --vue 2 ${flags} --out all src/t.vue`)
  assert.deepEqual(list('all'), ['t.vue.ast.json', 't.vue.cjs', 't.vue.js', 't.vue.json'])
})

test('--out may be the source folder: the user\'s files stay', t => {
  const { duovue, list, read } = workspace(t, { 'a.vue': GOOD, 'a.js': 'mine', 'b.vue': BAD, 'b.js': 'mine' })
  duovue('compile --vue 2 --out . .')
  assert.deepEqual(list('.'), ['a.js', 'a.vue', 'a.vue.js', 'b.js', 'b.vue'])
  assert.equal(read('a.js'), 'mine')
})

test('a file that duovue did not write is neither replaced nor removed', t => {
  const written = [
    '',
    'export default { name: "mine" }\n',
    'import { h } from "vue"\n\nexport function render(_ctx, _cache) {\n  return h("p")\n}\n',
    '\nexport function render(_ctx, _cache) {\n  return null\n}\n\nexport default {\n  render,\n}\n',
    'exports.render = function () { return this.$createElement("p") }\nexports.staticRenderFns = []\n',
    '{"path":"/about"}\n',
    '{"version":3,"file":"a.vue.js","sources":["a.vue.ts"],"names":[],"mappings":""}',
  ]
  const mine = Object.fromEntries(written.flatMap((text, i) =>
    ['blocked.vue.js', 'map.vue.js.map', 'beside.vue.ts', 'bad.vue.js', 'bad.vue.ts', 'none.vue.js'].map(name => [`${i}/${name}`, text])))
  const sources = Object.fromEntries(written.flatMap((_, i) =>
    Object.entries({ blocked: GOOD, map: GOOD, beside: GOOD, bad: BAD, none: '<script>a</script>' }).map(([name, text]) => [`${i}/${name}.vue`, text])))
  const { duovue, list, read } = workspace(t, { ...mine, ...sources })
  const { status, stderr } = duovue('compile --vue 3 --source-map --out . .')
  assert.equal(status, 2)
  assert.equal(stderr.match(/(blocked\.vue\.js|map\.vue\.js\.map) is not duovue's output/g).length, 2 * written.length)
  for (const [name, text] of Object.entries(mine)) assert.equal(read(name), text)
  assert.deepEqual(list('0').filter(name => !(`0/${name}` in { ...mine, ...sources })), ['beside.vue.js', 'beside.vue.js.map'])
})

test('every form of output is replaced by the next, also after Git gave it CRLF', t => {
  const { at, duovue, list, read } = workspace(t, {
    'src/plain.vue': GOOD,
    'src/empty.vue': sfc(''),
    'src/typed.vue': TYPED,
    'src/static.vue': sfc('<div :a="`\n}\n`"><p><img src="./a.png"></p></div>'),
  })
  const forms = [
    ...['', '--ssr', '--functional --scope-id a'].flatMap(flags => [`2 ${flags}`, `2 --emit module --asset-urls ${flags}`]),
    ...['', '--ssr', '--source-map', '--optimize-imports --hoist module --scope-id a'].map(flags => `3 ${flags}`),
    ...['', '--ssr', '--source-map', '--no-prefix-identifiers'].map(flags => `3 --emit function ${flags}`),
    '2 --emit json', '3 --emit json --source-map', '2 --emit ast', '3 --emit ast', '2',
  ]
  for (const form of forms) {
    for (const again of [false, true]) {
      assert.deepEqual(duovue(`compile --vue ${form.trim()} --extension .x --out dist src`), { status: 0, stdout: '', stderr: '' }, form)
      if (!again) for (const name of list('dist')) fs.writeFileSync(at(`dist/${name}`), read(`dist/${name}`).replace(/\r?\n/g, '\r\n'))
    }
  }
})

test('a signal leaves no temporary file', async t => {
  const { at, dir, list } = workspace(t, Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`src/${i}.vue`, LARGE])))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'].flatMap(name => [name, name])) {
    fs.rmSync(at('dist'), { recursive: true, force: true })
    fs.mkdirSync(at('dist'))
    const watcher = fs.watch(at('dist'), () => child.kill(signal))
    const child = spawn(DUOVUE, ['compile', '--vue', '2', '--jobs', '8', '--out', 'dist', 'src'], { cwd: dir })
    const [status, ended] = await once(child, 'exit')
    watcher.close()
    assert.ok(ended === signal || status === 0)
    assert.deepEqual(list('dist').filter(name => !name.endsWith('.vue.js')), [])
  }
})

test('a template with errors gives no code, and the others are compiled', t => {
  const { duovue } = workspace(t, { 'a.vue': GOOD, 'b.vue': BAD, 'c.vue': GOOD })
  for (const vue of [2, 3]) {
    const { status, stdout, stderr } = duovue(`compile --vue ${vue} --production .`)
    assert.deepEqual([status, headings(stdout)], [1, ['a.vue', 'c.vue']])
    assert.match(stderr, /^b\.vue:1:\d+: error: /)
    const answers = jsonLines(duovue(`compile --vue ${vue} --emit json .`).stdout)
    assert.deepEqual(answers.map(answer => [answer.path, Boolean(answer.render ?? answer.code), answer.errors.length]),
      [['a.vue', true, 0], ['b.vue', false, 1], ['c.vue', true, 0]])
  }
})

test('the output of an earlier run goes when its source no longer gives it', t => {
  const { at, duovue, list } = workspace(t, { 'src/bad.vue': GOOD, 'src/none.vue': GOOD, 'src/typed.vue': GOOD, 'src/same.vue': GOOD })
  duovue('compile --vue 3 --source-map --out dist src')
  const untouched = fs.statSync(at('dist/same.vue.js')).ino
  fs.writeFileSync(at('src/bad.vue'), BAD)
  fs.writeFileSync(at('src/none.vue'), '<script>export default {}</script>')
  fs.writeFileSync(at('src/typed.vue'), TYPED)
  assert.equal(duovue('compile --vue 3 --source-map --out dist src').status, 1)
  assert.deepEqual(list('dist'), ['same.vue.js', 'same.vue.js.map', 'typed.vue.ts', 'typed.vue.ts.map'])
  assert.equal(fs.statSync(at('dist/same.vue.js')).ino, untouched)
})

test('two inputs that would share an output are both refused', t => {
  const { duovue, list } = workspace(t, { 'a/x.vue': GOOD, 'b/x.vue': GOOD, 'b/y.vue': GOOD })
  const { status, stderr } = duovue('compile --vue 2 --out dist a b')
  assert.equal(status, 2)
  assert.match(stderr, /a\/x\.vue and b\/x\.vue would both be written to dist\/x\.vue\.js/)
  assert.deepEqual(list('dist'), ['y.vue.js'])
})

test('a link in the output folder is neither replaced nor written through', t => {
  const { at, duovue, read } = workspace(t, { 'a.vue': GOOD, 'dist/keep': 'mine' })
  fs.symlinkSync('keep', at('dist/a.vue.js'))
  assert.equal(duovue('compile --vue 2 --out dist a.vue').status, 2)
  assert.deepEqual([read('dist/keep'), fs.readlinkSync(at('dist/a.vue.js'))], ['mine', 'keep'])
})

test('an output that cannot be written gives status 2 and leaves no part of it', t => {
  const { duovue, list, shell } = workspace(t, { 'src/big.vue': LARGE, 'src/small.vue': GOOD, 'old/big.vue': GOOD, 'file': '' })
  duovue('compile --vue 2 --out dist old')
  const { status, stderr } = shell('ulimit -f 128; "$DUOVUE" compile --vue 2 --out dist src')
  assert.equal(status, 2)
  assert.match(stderr, /cannot write dist\/big\.vue\.js: File too large/)
  assert.deepEqual(list('dist'), ['small.vue.js'])

  const blocked = duovue('compile --vue 2 --out file src')
  assert.equal(blocked.status, 2)
  assert.match(blocked.stderr, /cannot make the folder file: Not a directory/)
})

test('a full disk under standard output gives status 2', t => {
  const { shell } = workspace(t, { 'a.vue': GOOD, 'b.vue': LARGE })
  for (const command of ['compile --vue 2 a.vue', 'compile --vue 3 .', 'compile --help', '--version', 'batch']) {
    const { status, stderr } = shell(`echo '{}' | "$DUOVUE" ${command} > /dev/full`)
    assert.equal(status, 2)
    assert.match(stderr, /cannot write to standard output: No space left/)
  }
})

test('a closed pipe ends the command quietly', t => {
  const { shell } = workspace(t, { 'a.vue': LARGE, 'b.vue': LARGE, 'c.vue': LARGE })
  assert.equal(shell('{ "$DUOVUE" compile --vue 2 .; echo $? >&2; } | head -c 1').stderr, '2\n')
  assert.equal(shell('yes "{}" 2>/dev/null | { "$DUOVUE" batch; echo $? >&2; } | head -c 1').stderr, '2\n')
})

test('after 2>&1, messages and code stay whole and in path order', t => {
  const { shell } = workspace(t, { 'a.vue': LARGE, 'b.vue': BAD, 'c.vue': LARGE })
  assert.deepEqual(shell('"$DUOVUE" compile --vue 2 . 2>&1').stdout.match(/^(\/\/ )?\w\.vue/gm), ['// a.vue', 'b.vue', '// c.vue'])
})
