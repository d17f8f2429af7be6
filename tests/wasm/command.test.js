// `npx duovue` must do the same with either build. `make test-platforms` runs the command's own tests as WebAssembly.
const assert = require('node:assert/strict')
const { spawn, spawnSync } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, project } = require('../support/command')

const COMMAND = path.join(ROOT, 'tools/node/lib/command.js')
const ENGINES = ['native', 'wasm']
const envFor = engine => ({ ...process.env, DUOVUE_ENGINE: engine, PATH: `${path.dirname(process.execPath)}:${process.env.PATH}` })

const FILES = {
  '.git/HEAD': '',
  'package.json': '{"dependencies":{"vue":"^2.7.0"}}',
  'src/été/Crlf.vue': '\uFEFF<template>\r\n  <x-a :b.sync="c"><p slot="d">字 {{ e | f }}</p></x-a>\r\n</template>\r\n',
  'src/Loaded.vue': '<template src="./loaded.html"/>',
  'src/loaded.html': '<p @keyup.13="a"/>',
  'odd/Pug.vue': '<template lang="pug">p</template>',
  'odd/Broken.vue': '<template><p :a="b c"></template>',
  'odd/Deep.vue': `<template>${'<x-a v-if="a">'.repeat(511)}{{ ${'['.repeat(250)}${']'.repeat(250)} }}${'</x-a>'.repeat(511)}</template>`,
}

const SCRIPT = `
  duovue() { "$COMMAND" "$@"; echo "status $?"; }
  ln -s ../src odd/link; chmod 640 src/été/Crlf.vue
  duovue diff --code src
  duovue diff --format json --jobs 4 .
  duovue diff --format html src > report.html
  duovue diff --update-baseline --baseline baseline.json src
  duovue compile --vue 3 --source-map --out dist/deep src
  duovue compile --vue 2 --preprocess 'pug=echo "<p>$1</p>"; echo note >&2' odd/Pug.vue odd/Broken.vue missing.vue
  duovue check --vue 2 --preprocess 'pug=exit 3' odd/Pug.vue
  duovue compile --vue 3 <(echo '<p/>') - <<< '<b/>'
  duovue batch <<< '{"target":"vue2","template":"<p>{{ a }}</p>"}'
  duovue diff --fix src
  mkdir killed; cd killed; mkdir .git; echo '<template><p/></template>' > a.vue; echo '<template><b/></template>' > .a.vue.duovue-new
  printf 'a.vue\\0' > .duovue-committed
  duovue diff --fix .`

function filesIn(dir) {
  const files = fs.readdirSync(dir, { recursive: true }).filter(name => fs.lstatSync(path.join(dir, name)).isFile())
  return files.sort().map(name => [name, fs.statSync(path.join(dir, name)).mode, fs.readFileSync(path.join(dir, name), 'utf8')])
}

test('both builds print the same, end the same and leave the same files', t => {
  const [native, wasm] = ENGINES.map(engine => {
    const dir = path.join(project(t, Object.fromEntries(Object.entries(FILES).map(([name, text]) => [`app/${name}`, text]))), 'app')
    fs.cpSync(path.join(ROOT, 'fixtures/demo'), path.join(dir, 'src/demo'), { recursive: true })
    const { stdout, stderr } = spawnSync('bash', ['-c', SCRIPT],
      { cwd: dir, env: { ...envFor(engine), COMMAND }, encoding: 'utf8', maxBuffer: 2 ** 28 })
    return { stdout, stderr: stderr.replaceAll(dir, ''), files: filesIn(dir) }
  })
  assert.deepEqual(wasm, native)
  assert.doesNotMatch(native.stderr, /--help/)
  assert.match(native.stderr, /exited with status 3/)
  assert.match(native.stdout, /_v\("odd\/Pug\.vue"\)/)
  assert.match(native.files.find(([name]) => name.endsWith('Crlf.vue'))[2], /v-model:b="c"/)
  assert.match(native.files.find(([name]) => name === 'killed/a.vue')[2], /<b\/>/)
})

for (const engine of ENGINES) {
  test(`${engine}: a signal ends the command, and leaves no temporary file`, async t => {
    const template = `<template><div>${'<p :a="b">c</p>'.repeat(2000)}</div></template>`
    const dir = project(t, Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`src/${i}.vue`, template])))
    fs.mkdirSync(path.join(dir, 'dist'))
    const watcher = fs.watch(path.join(dir, 'dist'), () => child.kill('SIGINT'))
    const child = spawn(COMMAND, ['compile', '--vue', '3', '--jobs', '1', '--out', 'dist', 'src'], { cwd: dir, env: envFor(engine) })
    const [, signal] = await once(child, 'exit')
    watcher.close()
    assert.equal(signal, 'SIGINT')
    assert.deepEqual(fs.readdirSync(path.join(dir, 'dist')).filter(name => !name.endsWith('.vue.js')), [])
  })
}

test('a mistaken DUOVUE_ENGINE is an error', () => {
  const { status, stderr } = spawnSync(COMMAND, ['--version'], { env: envFor('fast'), encoding: 'utf8' })
  assert.deepEqual([status, stderr], [2, 'duovue: DUOVUE_ENGINE is "fast", but must be "native" or "wasm".\n'])
})
