// Other versions of Node, and other platforms as far as Linux can stand in for them.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, project } = require('../support/command')
const { Host, recipe } = require('../support/host')
const { USER_FILES, checkInstalled } = require('../support/installed')
const { deleteNativeFiles } = require('../support/tarball')

const tool = name => path.join(process.env.TOOLS_CACHE, name)
const ALL_PASS = /^[1-9]\d+ passed, 0 failed$/m
const CONFORMANCE = `node_modules/duovue/tools/node/lib/command.js conformance ${ROOT}/fixtures`

function installed(t) {
  const host = new Host(t, {}, USER_FILES)
  host.run(recipe('Installing'))
  return host
}

for (const version of [14, 16]) {
  test(`Node ${version} runs both builds`, t => {
    const host = installed(t)
    const node = [tool(`nodejs-${version}/bin/node`)]
    checkInstalled(host.dir, { node, env: { DUOVUE_ENGINE: 'native' } })
    deleteNativeFiles(host.at('node_modules/duovue'))
    checkInstalled(host.dir, { node })
    assert.match(host.run(`${node} ${CONFORMANCE}`), ALL_PASS)
  })
}

test('Node for Windows runs the tarball, under Wine', t => {
  const host = installed(t)
  const env = { WINEPREFIX: project(t), WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree=;mshtml=', LC_ALL: 'C.UTF-8' }
  const node = ['wine', tool('win-64/nodejs-20/node.exe')]
  const inWine = line => host.run(`${node.join(' ')} ${line} < /dev/null > wine.log 2>&1; cat wine.log`, env)
  host.run('wine winecfg -v win10 > /dev/null 2>&1', env)
  checkInstalled(host.dir, { node, env, folder: `Z:${host.at('src').replaceAll('/', '\\')}\\` })
  assert.match(inWine(CONFORMANCE), ALL_PASS)
  fs.writeFileSync(host.at('a&b.vue'), '<template lang="x">-</template>')
  assert.match(inWine(String.raw`node_modules/duovue/tools/node/lib/command.js compile --vue 2 --preprocess 'x=echo ^<p title=$1/^>' '.\a&b.vue'`),
    /"title":"\.\/a&b\.vue"/)
  host.run('wineserver --wait', env)
})

test('a static arm64 build on musl passes the fixtures, under qemu', () => {
  const command = path.join(ROOT, 'build/cross-aarch64-linux-musl/duovue')
  assert.match(execFileSync('qemu-aarch64-static', [command, 'conformance', 'fixtures'], { cwd: ROOT, encoding: 'utf8' }), ALL_PASS)
})
