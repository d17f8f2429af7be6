// Finds and runs the command under test: $DUOVUE, or else the release build.
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')

const ROOT = path.resolve(__dirname, '../..')
const DUOVUE = path.resolve(process.env.DUOVUE || path.join(ROOT, 'build/duovue'))
/** The options of a test that copies the command, which as WebAssembly is no single file. */
const NEEDS_EXECUTABLE = { skip: process.env.DUOVUE_ENGINE === 'wasm' }

/**
 * Runs the command to its end. A crash or a sanitizer's report throws, so that no test can take one
 * for an ordinary failure.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options] `env` adds to the environment
 * @returns {{ status: number, stdout: string, stderr: string }}
 */
function run(args, options = {}) {
  const { error, signal, status, stdout, stderr } = spawnSync(DUOVUE, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    ...options,
    env: { ...process.env, ...options.env },
  })
  // A command that refuses its arguments never reads its input.
  if (error && error.code !== 'EPIPE') throw error
  if (signal || /ERROR: \w+Sanitizer|: runtime error: /.test(stderr)) {
    throw new Error(`duovue ${args.join(' ')} crashed (${signal ?? status})\n${stderr}`)
  }
  return { status, stdout, stderr }
}

/**
 * Answers requests with `duovue batch`.
 * @param {object[]} requests
 */
function batch(requests) {
  const { stdout } = run(['batch'], { input: requests.map(request => JSON.stringify(request) + '\n').join('') })
  return stdout.split('\n').filter(Boolean).map(line => JSON.parse(line))
}

/**
 * Makes a folder that is removed when the test ends.
 * @param {import('node:test').TestContext} t
 * @param {Record<string, string | Buffer>} [files] contents by relative path
 */
function project(t, files = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'duovue-')))
  t.after(() => fs.rmSync(dir, { recursive: true, force: true }))
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true })
    fs.writeFileSync(path.join(dir, name), content)
  }
  return dir
}

module.exports = { DUOVUE, NEEDS_EXECUTABLE, ROOT, batch, project, run }
