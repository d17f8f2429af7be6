// The package as users get it.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { ROOT } = require('./command')

const TARBALL = `duovue-${require('../../package.json').version}.tgz`

/** A user's environment has none of the test run's settings. */
const USER_ENV = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(?:DUOVUE|MAKE|NODE_TEST)/.test(name)))

let packed

/** The path of a tarball of what has been built. */
function tarball() {
  if (!packed) {
    const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'duovue-'))
    process.on('exit', () => fs.rmSync(dir, { recursive: true }))
    execFileSync('npm', ['pack', '--ignore-scripts', '--pack-destination', dir], { cwd: ROOT, env: USER_ENV, stdio: 'pipe' })
    packed = path.join(dir, TARBALL)
  }
  return packed
}

/** Leaves an installed copy as it is on any other platform. */
function deleteNativeFiles(installed) {
  for (const name of ['duovue', 'duovue.node']) fs.rmSync(path.join(installed, 'build/node', name))
}

module.exports = { TARBALL, USER_ENV, deleteNativeFiles, tarball }
