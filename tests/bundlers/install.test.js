// Installs the tarball outside the checkout, as a user would. tests/hosts has the slower hosts.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const { test } = require('node:test')
const { ROOT, project } = require('../support/command')
const { Host, JEST_29, assertJestPasses, jestFiles, recipe } = require('../support/host')
const { USER_FILES, checkInstalled } = require('../support/installed')
const { USER_ENV, deleteNativeFiles } = require('../support/tarball')

const TYPED = `import { compile } from 'duovue/vue2'
  import { compileTemplate } from 'duovue/vue3'
  export const start: number | undefined = compile('', { outputSourceRange: true }).errors[0].start
  // @ts-expect-error: the id is missing
  compileTemplate({ source: '', filename: '' })`

test('the tarball needs no compiler and no other package, with or without its native files', t => {
  const host = new Host(t, {}, { ...USER_FILES, 'typed.mts': TYPED })
  host.run(recipe('Installing'))
  assert.deepEqual(fs.readdirSync(host.at('node_modules')).filter(name => !name.startsWith('.')), ['duovue'])
  host.run(`node ${require.resolve('typescript/bin/tsc')} --noEmit --strict --module node16 typed.mts`)
  checkInstalled(host.dir, { env: { DUOVUE_ENGINE: 'native' } })
  for (const binary of ['duovue', 'duovue.node']) {
    const headers = host.run(`objdump -p node_modules/duovue/build/node/${binary}`)
    const needed = [...headers.matchAll(/NEEDED\s+(\S+)/g)].map(match => match[1])
    assert.deepEqual(needed.filter(name => !/^(?:libc|libm|ld-linux.*)\.so/.test(name)), [])
    const newest = Math.max(...[...headers.matchAll(/GLIBC_2\.(\d+)/g)].map(match => Number(match[1])))
    assert.ok(newest <= 34, `${binary} needs glibc 2.${newest}`)
  }

  deleteNativeFiles(host.at('node_modules/duovue'))
  checkInstalled(host.dir)
  fs.writeFileSync(host.at('node_modules/duovue/build/node/duovue.node'), 'for another platform')
  assert.match(host.run('npx --no-install duovue --version'), /^duovue \d/)
})

test('Jest 29 takes it in the place of the official compiler', t => {
  const host = new Host(t, { ...JEST_29, 'vue-template-compiler': '2.7.16' }, jestFiles('@vue/vue2-jest'))
  host.run('npm install')
  host.addToManifest(recipe('Jest'))
  host.run('npm install')
  assertJestPasses(host)
})

test('a build from source names the packages that it lacks', t => {
  const { status, stderr } = spawnSync('tools/node/prepare.sh',
    { cwd: ROOT, env: { ...USER_ENV, PKG_CONFIG_LIBDIR: project(t) }, encoding: 'utf8' })
  assert.equal(status, 1)
  assert.match(stderr, /apt-get install libpcre2-dev libutf8proc-dev libjansson-dev zlib1g-dev\n/)
})
