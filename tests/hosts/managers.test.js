// Old Jest, other package managers, and git URLs, each with the lines of docs/npm.md.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, project } = require('../support/command')
const { Host, JEST_29, assertJestPasses, jestFiles, recipe } = require('../support/host')
const { USER_FILES, checkInstalled } = require('../support/installed')
const { TARBALL, deleteNativeFiles } = require('../support/tarball')

test('Jest 24 on Node 14, with Vue 2.6.10', t => {
  const host = new Host(t, { '@babel/core': '^7', '@babel/plugin-transform-modules-commonjs': '^7', '@vue/test-utils': '1.3.6',
    'babel-core': '7.0.0-bridge.0', 'jest': '24.9.0', 'vue': '2.6.10', 'vue-jest': '3.0.7' }, jestFiles('vue-jest'))
  host.addToManifest(recipe('Jest'))
  host.run('npm install')
  const jest = `${path.join(process.env.TOOLS_CACHE, 'nodejs-14/bin/node')} node_modules/jest/bin/jest.js`
  assertJestPasses(host, jest)
  deleteNativeFiles(host.at('node_modules/vue-template-compiler'))
  assertJestPasses(host, jest)
})

/** Puts a package manager on the host's path, with npm's registry and a cache of its own. */
function useManager(t, host, spec) {
  const dir = project(t)
  host.run(`npm install --prefix ${dir} ${spec}`)
  const registry = host.run('npm config get registry').trim()
  Object.assign(host.env, { PATH: `${dir}/node_modules/.bin:${host.env.PATH}`, CI: '' })
  fs.writeFileSync(host.at('.yarnrc'), `registry "${registry}"\ncache-folder "${dir}/cache"\ndisable-self-update-check true\n`)
  fs.writeFileSync(host.at('.yarnrc.yml'), `npmRegistryServer: "${registry}"\nglobalFolder: "${dir}/cache"\nenableTelemetry: false\n`)
  // An empty lock file marks the project's root.
  fs.writeFileSync(host.at('yarn.lock'), '')
}

for (const [heading, spec, name, add] of [
  ['pnpm', 'pnpm@10.34.11', 'pnpm', `pnpm add -D ./${TARBALL}`],
  ['Yarn', 'yarn@1.22.22', 'yarn', `yarn add -D duovue@file:${TARBALL}`],
  ['Yarn', '@yarnpkg/cli-dist@4.19.0', 'yarn', `yarn add -D duovue@file:${TARBALL}`],
]) {
  test(spec, t => {
    const host = new Host(t, JEST_29, jestFiles('@vue/vue2-jest'))
    useManager(t, host, spec)
    host.addToManifest(recipe(heading))
    host.run(`${name} install`)
    assertJestPasses(host, `${name} jest`)
    host.run(add)
    assert.match(host.run(`${name} duovue compile --vue 2 src/PhotoCard.vue`), /exports\.render/)
  })
}

/** A repository of its own holds the files as they are now, committed or not. */
function gitUrl(t) {
  const repository = project(t)
  const isSource = file => !['.git', 'build', 'node_modules'].includes(path.basename(path.relative(ROOT, file)))
  fs.cpSync(ROOT, repository, { recursive: true, filter: isSource })
  const git = (...args) => execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args],
    { cwd: repository, stdio: 'pipe' })
  git('init')
  git('add', '.')
  git('commit', '--no-gpg-sign', '--message', 'Sources')
  return `git+file://${repository}#${String(git('rev-parse', 'HEAD')).trim()}`
}

for (const name of ['npm', 'pnpm']) {
  test(`${name} builds a git URL from source, without Emscripten`, t => {
    const host = new Host(t, {}, USER_FILES)
    const url = gitUrl(t)
    if (name === 'pnpm') {
      useManager(t, host, 'pnpm@10.34.11')
      host.addToManifest(recipe('pnpm', 1).replace('git+URL#COMMIT', url))
    }
    host.run(`${name} add -D ${url}`, { npm_config_ignore_scripts: 'false', TOOLS_CACHE: project(t), CFLAGS: '-O0' })
    assert.ok(!fs.existsSync(host.at('node_modules/duovue/build/node/duovue.wasm')))
    checkInstalled(host.dir)
  })
}
