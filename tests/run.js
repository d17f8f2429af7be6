// Runs suites against one build, shows what failed, and ends with the totals: run.js BUILD SUITE...
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const [build, ...suites] = process.argv.slice(2)
const env = { ...process.env, DUOVUE: path.resolve(build, 'duovue'), CMOCKA_MESSAGE_OUTPUT: 'TAP' }
// The package must not pass by falling back on its other build.
env.DUOVUE_ENGINE = path.basename(build) === 'wasm' ? 'wasm' : 'native'

// These folders need more than the command: the addon, a browser, bundlers or other toolchains.
const SPECIAL_FOLDERS = ['package', 'install', 'browser', 'bundlers', 'libraries', 'threads', 'wasm', 'hosts', 'platforms']

const count = (text, pattern) => text.match(pattern)?.length ?? 0
const figure = (text, pattern) => Number(text.match(pattern)?.[1] ?? 0)

function execute(label, [program, ...args], tally) {
  const started = Date.now()
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: 'utf8', maxBuffer: 2 ** 30 })
  const output = error ? error.message : stdout + stderr
  const { passed, failed } = tally(output)
  // A crash, a leak or an empty suite fails without a failed test.
  const result = { passed, failed: failed || Number(status !== 0 || !passed) }
  if (result.failed) console.log(output.replace(/^\d+ passed, \d+ failed$/gm, ''))
  const seconds = ((Date.now() - started) / 1000).toFixed(1)
  console.log(`${result.failed ? 'FAIL' : 'ok  '} ${label} (${passed + failed} tests, ${seconds} s)`)
  return result
}

const filesIn = (dir, pattern) => fs.readdirSync(dir).filter(name => pattern.test(name)).sort()

function nodeTests(folders) {
  return folders.flatMap(folder => {
    const files = filesIn(path.join('tests', folder), /\.test\.js$/).map(name => path.join('tests', folder, name))
    if (!files.length) return []
    return execute(`tests/${folder}`, [process.execPath, '--test', '--test-reporter=tap', ...files], output => ({
      passed: figure(output, /^# pass (\d+)$/m),
      failed: figure(output, /^# fail (\d+)$/m) + figure(output, /^# cancelled (\d+)$/m),
    }))
  })
}

const SUITES = {
  unit: () => filesIn('tests/unit', /_test\.c$/).map(name =>
    execute(`tests/unit/${name}`, [path.join(build, 'tests', path.basename(name, '.c'))], output => ({
      passed: count(output, /^ok \d/gm),
      failed: count(output, /^not ok \d/gm),
    }))),
  conformance: () => [execute('fixtures', [env.DUOVUE, 'conformance', 'fixtures'], output => ({
    passed: figure(output, /^(\d+) passed/m),
    failed: figure(output, /passed, (\d+) failed/m),
  }))],
  command: () => nodeTests(filesIn('tests', /^[^.]+$/).filter(folder => !SPECIAL_FOLDERS.includes(folder))),
}

const results = suites.flatMap(suite => SUITES[suite]?.() ?? nodeTests([suite]))
const total = field => results.reduce((sum, result) => sum + result[field], 0)
console.log(`${total('passed')} passed, ${total('failed')} failed`)
process.exitCode = total('failed') ? 1 : 0
