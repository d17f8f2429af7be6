const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const path = require('node:path')
const { DUOVUE, project } = require('../support/command')

const TARGETS = ['vue2', 'vue2-ssr', 'vue2-module', 'vue3', 'vue3-ssr', 'vue3-module']
// What docs/limits.md promises. Frames are several times larger under the sanitizers and without optimization.
const STACK_KIB = path.basename(path.dirname(DUOVUE)) === 'build' ? 1024 : 8192

// The sanitizers and WebAssembly reserve far more addresses than they use.
const CAN_LIMIT_MEMORY = STACK_KIB === 1024 && process.env.DUOVUE_ENGINE !== 'wasm'

function runWithin(limits, args, options) {
  const { status, signal, stdout, stderr } = spawnSync('sh', ['-c', `${limits}; exec "$@"`, 'sh', DUOVUE, ...args],
    { encoding: 'utf8', maxBuffer: 2 ** 30, ...options })
  assert.ok(status <= 1 && !signal, `ended with ${signal ?? status}\n${stderr}`)
  return { stdout, stderr }
}

function onSmallStack(args, options) {
  const { stdout, stderr } = runWithin(`ulimit -s ${STACK_KIB}`, args, options)
  assert.equal(stderr, '')
  return stdout
}

/** The output of `duovue diff` on a folder, with a small stack and only so much memory. */
function diffWithin(megabytes, cwd, ...flags) {
  const limits = `ulimit -s ${STACK_KIB}${CAN_LIMIT_MEMORY ? `; ulimit -v ${megabytes * 1024}` : ''}`
  return runWithin(limits, ['diff', '--jobs=1', ...flags, '.'], { cwd }).stdout
}

/** For each template, its answers by target. */
function compileAll(templates, targets = TARGETS) {
  const input = templates.flatMap(template => targets.map(target => JSON.stringify({
    target, template, options: target === 'vue3' ? { prefixIdentifiers: true, hoistStatic: true, sourceMap: true } : {},
  }) + '\n')).join('')
  const answers = onSmallStack(['batch'], { input }).trimEnd().split('\n').map(line => JSON.parse(line))
  return templates.map(() => Object.fromEntries(targets.map(target => [target, answers.shift()])))
}

/** For each text, the findings of `duovue diff`. */
function diffAll(t, texts, extension = '.html') {
  const names = texts.map((_, i) => String(i).padStart(4, '0') + extension)
  const cwd = project(t, Object.fromEntries(names.map((name, i) => [name, texts[i]])))
  return JSON.parse(onSmallStack(['diff', '--jobs=1', '--format=json', ...names], { cwd })).files.map(file => file.findings)
}

const namesLimit = ({ severity, vue2, vue3 }) => severity === 'error' && /\blimit\b/.test(vue2 + vue3)

module.exports = { TARGETS, compileAll, diffAll, diffWithin, namesLimit }
