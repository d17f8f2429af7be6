// What a user does with an installed package, on any version of Node and any platform.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { USER_ENV } = require('./tarball')

const APP = '<template>\r\n  <p><template v-for="a in b"><i :key="a">é</i></template></p>\r\n</template>\r\n'

const USER_FILES = {
  'package.json': '{"private":true}',
  'src/é/App.vue': APP,
  'use.mjs': `import { compile } from 'duovue/vue3'
    import { diff, diffProject } from 'duovue/migrate'
    import legacy from 'duovue'
    import 'duovue/vite'
    import 'duovue/webpack'
    const modules = [{ preTransformNode: element => { element.attrsMap.a = 'b' } }]
    console.log(legacy.compile('<p/>', { modules }).render, compile('<p/>').code.includes('"p"'),
      diff('<x-a :b.sync="c"/>', { bare: true }).findings.length > 0, diffProject(process.argv[2]).files[0].path)`,
}

/**
 * Compiles, diffs and fixes in a project that has USER_FILES.
 * @param {string} dir
 * @param {{ node?: string[], folder?: string, env?: object }} [platform] Node's command line, and the sources' path
 */
function checkInstalled(dir, { node = [process.execPath], folder = 'src', env } = {}) {
  function output(expectedStatus, ...args) {
    // Wine cannot give Node the sockets that stand for pipes here.
    const log = fs.openSync(path.join(dir, 'output.log'), 'w')
    const { status } = spawnSync(node[0], [...node.slice(1), ...args], { cwd: dir, env: { ...USER_ENV, ...env }, stdio: ['ignore', log, log] })
    fs.closeSync(log)
    const text = fs.readFileSync(path.join(dir, 'output.log'), 'utf8')
    assert.equal(status, expectedStatus, text)
    return text
  }
  const app = path.join(dir, 'src/é/App.vue')
  fs.writeFileSync(app, APP)
  const command = path.join('node_modules/duovue', require('../../package.json').bin.duovue)
  assert.equal(output(0, 'use.mjs', folder), 'with(this){return _c(\'p\',{attrs:{"a":"b"}})} true true src/é/App.vue\n')
  output(0, command, 'compile', '--vue', '2', '--out', 'dist', folder)
  assert.match(fs.readFileSync(path.join(dir, 'dist/é/App.vue.js'), 'utf8'), /exports\.render = /)
  fs.rmSync(path.join(dir, 'dist'), { recursive: true })
  assert.match(output(1, command, 'diff', folder), /^src\/é\/App\.vue:2:\d+/m)
  output(0, command, 'diff', '--fix', folder)
  assert.equal(fs.readFileSync(app, 'utf8'), APP.replace('><i :key="a"', ' :key="a"><i'))
}

module.exports = { USER_FILES, checkInstalled }
