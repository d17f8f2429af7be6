// Which files a command line leads to.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { test } = require('node:test')
const { DUOVUE, NEEDS_EXECUTABLE } = require('../support/command')
const { GOOD, headings, jsonLines, sfc, workspace } = require('./support')

const tree = (...names) => Object.fromEntries(names.map(name => [name, GOOD]))

test('a folder gives its .vue files in path order, without node_modules or dot-folders', t => {
  const { duovue } = workspace(t, tree('z.vue', 'a/b.vue', 'a.vue', 'UP.VUE', 'my dir/größe 字.vue', 'x.vue/in.vue',
    'node_modules/n.vue', '.git/g.vue', 'a/node_modules/m.vue', 'page.html', 'a.vue.bak', '._a.vue'))
  const { status, stdout } = duovue('compile --vue 2 .')
  assert.equal(status, 0)
  assert.deepEqual(headings(stdout), ['UP.VUE', 'a.vue', 'a/b.vue', 'my dir/größe 字.vue', 'x.vue/in.vue', 'z.vue'])
})

test('a folder that is named is searched wherever it is, and no file comes twice', t => {
  const { duovue } = workspace(t, tree('node_modules/p/a.vue', '.hidden/b.vue', 'src/c.vue'))
  const { stdout } = duovue('compile --vue 2 src/ node_modules/p .hidden src/c.vue src')
  assert.deepEqual(headings(stdout), ['.hidden/b.vue', 'node_modules/p/a.vue', 'src/c.vue'])
})

test('--exclude takes names at any depth, and paths with * and **', t => {
  const all = ['src/a.stories.vue', 'src/a.vue', 'src/old/b.vue', 'src/ui/old/c.vue']
  const { duovue } = workspace(t, tree(...all))
  for (const [glob, dropped] of [
    ['*.stories.vue', [0]], ['old', [2, 3]], ['old/', [2, 3]], ['src/old', [2]], ['./src/old/**', [2]], ['old/*', [2]],
    ['**/old/**', [2, 3]], ['src/**/c.vue', [3]], ['src/*.vue', [0, 1]], ['[bc].vue', [2, 3]], ['a', []],
  ]) {
    const found = jsonLines(duovue(`compile --vue 2 --emit json --exclude ${glob} src`).stdout).map(file => file.path)
    assert.deepEqual(found, all.filter((_, i) => !dropped.includes(i)), glob)
  }
})

test('a path that matches nothing is an error, and the others are still compiled', t => {
  const { duovue } = workspace(t, { ...tree('a.vue'), 'docs/read.md': '', 'main.js': '' })
  for (const [path, message] of [
    ['missing.vue', /missing\.vue: No such file/], ['docs', /docs: no \.vue files/], ['main.js', /main\.js: neither/],
  ]) {
    const { status, stdout, stderr } = duovue(`compile --vue 2 ${path} a.vue`)
    assert.equal(status, 2)
    assert.match(stderr, message)
    assert.match(stdout, /with\(this\)/)
  }
  const excluded = duovue('check --vue 2 --exclude *.vue .')
  assert.equal(excluded.status, 2)
  assert.match(excluded.stderr, /no files are left after --exclude/)
})

test('links are followed, and loops end', t => {
  const { at, duovue } = workspace(t, tree('src/real/a.vue', 'shared/b.vue'))
  fs.symlinkSync('..', at('src/real/up'))
  fs.symlinkSync('real', at('src/alias'))
  fs.symlinkSync('../shared', at('src/shared'))
  fs.symlinkSync('circle', at('src/circle'))
  const { status, stdout } = duovue('compile --vue 2 src')
  assert.deepEqual([status, headings(stdout)], [0, ['src/real/a.vue', 'src/shared/b.vue']])
})

test('a .vue name that leads to no file is reported, and never waited for', t => {
  const { at, duovue, shell } = workspace(t, tree('a.vue'))
  fs.symlinkSync('loop.vue', at('loop.vue'))
  fs.symlinkSync('nowhere', at('gone.vue'))
  shell('mkfifo pipe.vue')
  const { status, stdout, stderr } = duovue('compile --vue 2 .')
  assert.equal(status, 2)
  for (const message of [/loop\.vue: .*symbolic link/i, /gone\.vue: No such file/, /pipe\.vue: not a regular/]) assert.match(stderr, message)
  assert.match(stdout, /with\(this\)/)
})

test('an unreadable file or folder is reported, and stops nothing else', NEEDS_EXECUTABLE, t => {
  const { at, dir } = workspace(t, tree('src/a.vue', 'src/b.vue', 'src/shut/c.vue'))
  // Root reads anything, so then a copy of the command runs as nobody.
  fs.copyFileSync(DUOVUE, at('duovue'))
  fs.chmodSync(dir, 0o755)
  for (const name of ['src/a.vue', 'src/shut']) fs.chmodSync(at(name), 0)
  const { status, stdout, stderr } = spawnSync(at('duovue'), ['compile', '--vue', '2', 'src'],
    { cwd: dir, encoding: 'utf8', ...process.getuid() === 0 && { uid: 65534, gid: 65534 } })
  fs.chmodSync(at('src/shut'), 0o755)
  assert.equal(status, 2)
  assert.match(stderr, /src\/a\.vue: Permission denied/)
  assert.match(stderr, /src\/shut: Permission denied/)
  assert.deepEqual(headings(stdout), ['src/b.vue'])
})

test('standard input is a component or a bare template, as its text or its name says', t => {
  const { duovue, shell } = workspace(t, { 'a.vue': GOOD })
  const { stdout } = duovue('compile --vue 3 a.vue')
  for (const input of ['<p>{{ a }}</p>', GOOD, `<!-- c -->\n<script>export default {}</script>\n${GOOD}`]) {
    assert.equal(duovue('compile --vue 3 -', { input }).stdout, stdout)
  }
  assert.equal(shell('cat a.vue | "$DUOVUE" compile --vue 3 /dev/stdin').stdout, stdout)
  assert.match(duovue('compile --vue 3 -', { input: '<template v-if="a">b</template>' }).stdout, /_ctx\.a/)
  assert.match(duovue('compile --vue 3 --stdin-filename a.html -', { input: GOOD }).stdout, /"template"/)
  assert.match(duovue('check --vue 3 -', { input: sfc('<p>') }).stderr, /^<stdin>:1:11: error/)
  assert.match(duovue('check --vue 3 --stdin-filename x/y.vue -', { input: sfc('<p>') }).stderr, /^x\/y\.vue:1:11:/)
})
