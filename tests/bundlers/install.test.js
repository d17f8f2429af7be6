// Installs the package outside the checkout, as a user would.
const assert = require('node:assert/strict')
const { execFileSync, spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, project } = require('../support/command')

const env = { ...process.env, MAKEFLAGS: '' }
const output = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' })

const USER_FILES = {
  'package.json': '{"private":true}',
  'src/App.vue': '<template><x-a :b.sync="c">{{ d }}</x-a></template>',
  'use.mjs': `import { compile } from 'duovue/vue3'
    import { diff } from 'duovue/migrate'
    import legacy from 'duovue'
    console.log(legacy.compile('<p/>').render, compile('<p/>').code.includes('"p"'),
      diff('<x-a :b.sync="c"/>', { bare: true }).findings.length > 0)`,
  'typed.mts': `import { compile } from 'duovue/vue2'
    import { compileTemplate } from 'duovue/vue3'
    export const start: number | undefined = compile('', { outputSourceRange: true }).errors[0].start
    // @ts-expect-error: the id is missing
    compileTemplate({ source: '', filename: '' })`,
}

function checkInstalled(t, spec) {
  const dir = project(t, USER_FILES)
  output(dir, 'npm', 'install', '--no-audit', '--no-fund', spec)
  assert.equal(output(dir, process.execPath, 'use.mjs'), 'with(this){return _c(\'p\')} true true\n')
  assert.match(output(dir, 'npx', '--no-install', 'duovue', 'compile', '--vue', '3', 'src'), /export function render/)
  assert.match(output(dir, 'npx', '--no-install', 'duovue', 'diff', '--fail-on', 'error', 'src'), /App\.vue:1:16/)
  output(dir, process.execPath, require.resolve('typescript/bin/tsc'), '--noEmit', '--strict', '--module', 'node16', 'typed.mts')
  return path.join(dir, 'node_modules/duovue')
}

test('the tarball needs no compiler, no other package and only Debian 12\'s glibc', t => {
  const packed = project(t)
  const tarball = output(ROOT, 'npm', 'pack', '--silent', '--pack-destination', packed).trim()
  const installed = checkInstalled(t, path.join(packed, tarball))
  assert.deepEqual(fs.readdirSync(path.dirname(installed)).filter(name => !name.startsWith('.')), ['duovue'])
  for (const binary of ['build/node/duovue', 'build/node/duovue.node']) {
    const headers = output(installed, 'objdump', '-p', binary)
    const needed = [...headers.matchAll(/NEEDED\s+(\S+)/g)].map(match => match[1])
    assert.deepEqual(needed.filter(name => !/^(?:libc|libm|ld-linux.*)\.so/.test(name)), [])
    const newest = Math.max(...[...headers.matchAll(/GLIBC_2\.(\d+)/g)].map(match => Number(match[1])))
    assert.ok(newest <= 36, `${binary} needs glibc 2.${newest}`)
  }
})

test('a git URL builds from source', t => {
  // A repository of its own holds the files as they are now, committed or not.
  const repository = project(t)
  const isSource = file => !['.git', 'build', 'node_modules'].includes(path.basename(path.relative(ROOT, file)))
  fs.cpSync(ROOT, repository, { recursive: true, filter: isSource })
  const git = (...args) => output(repository, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args)
  git('init')
  git('add', '.')
  git('commit', '--no-gpg-sign', '--message', 'Sources')
  checkInstalled(t, `git+file://${repository}`)
})

test('a build from source names the packages that it lacks', t => {
  const { status, stderr } = spawnSync('tools/node/prepare.sh',
    { cwd: ROOT, env: { ...env, PKG_CONFIG_LIBDIR: project(t) }, encoding: 'utf8' })
  assert.equal(status, 1)
  assert.match(stderr, /apt-get install libpcre2-dev libutf8proc-dev libjansson-dev zlib1g-dev\n/)
})
