const assert = require('node:assert/strict')
const { test } = require('node:test')
const { version } = require('../../package.json')
const { run } = require('../support/command')
const { GOOD, workspace } = require('./support')

test('--version gives the package\'s version', () => {
  assert.deepEqual(run(['--version']), { status: 0, stdout: `duovue ${version}\n`, stderr: '' })
})

test('every command that --help lists has help with examples', () => {
  const commands = [...run(['--help']).stdout.matchAll(/^ {2}([a-z]+) {3}/gm)].map(match => match[1])
  assert.deepEqual(commands, ['compile', 'check', 'diff', 'explain', 'conformance', 'batch'])
  for (const command of commands) {
    const { status, stdout } = run([command, '--help'])
    assert.equal(status, 0)
    assert.match(stdout, new RegExp(`^Usage: duovue ${command}[^]*\nExamples:\n[^]*duovue ${command}`))
    assert.equal(run(['help', command]).stdout, stdout)
  }
})

test('wrong usage gives status 2 and names the fault', t => {
  const { duovue } = workspace(t, { 'a.vue': GOOD })
  for (const [args, message] of [
    [[], /^Usage: duovue/],
    ['compil', /no command `compil`/],
    ['compile a.vue', /--vue 2 or --vue 3/],
    ['compile --vue 4 a.vue', /--vue takes 2 or 3/],
    ['compile --vue 2', /name the files/],
    ['compile a.vue --vue', /--vue needs a value/],
    ['compile --vue 2 --bogus a.vue', /--bogus is not an option of compile/],
    ['compile --vue 2 -x a.vue', /-x is not an option/],
    ['compile --vue 2 --production=no a.vue', /--production takes no value/],
    ['compile --vue 2 --emit js a.vue', /function, module, json or ast/],
    ['compile --vue 2 --jobs 0 a.vue', /--jobs takes a whole number/],
    ['compile --vue 2 --out= a.vue', /--out needs a value/],
    ['compile --vue 2 --delimiters [[ a.vue', /two strings/],
    ['compile --vue 2 --source-map a.vue', /--source-map is only for --vue 3/],
    ['compile --vue 3 --no-optimize a.vue', /--optimize is only for --vue 2/],
    ['compile --vue 2 --asset-urls a.vue', /need --emit module/],
    ['compile --vue 3 --inline a.vue', /needs --emit json/],
    ['compile --vue 3 --no-prefix-identifiers a.vue', /needs --emit function/],
    ['compile --vue 3 --emit module --mode function a.vue', /--mode is only for/],
    ['compile --vue 3 --binding a=ref a.vue', /--binding takes NAME=KIND/],
    ['compile --vue 3 --asset-attribute img a.vue', /TAG:NAME/],
    ['compile --vue 3 --preprocess pug a.vue', /LANG=COMMAND/],
    ['compile --vue 3 --extension .mjs a.vue', /--extension needs --out/],
    ['compile --vue 3 --out dist --extension /../a a.vue', /an ending such as/],
    ['compile --vue 3 --out dist -', /needs --stdin-filename/],
    ['check --vue 3 --out dist a.vue', /--out is not an option of check/],
    ['batch a.vue', /takes no paths/],
  ]) {
    const { status, stdout, stderr } = duovue(args)
    assert.match(stderr, message)
    assert.deepEqual([status, stdout], [2, ''], String(args))
  }
})

test('options may follow paths, the last one wins, and `--` ends them', t => {
  const { duovue } = workspace(t, { '-a.vue': GOOD, 'b.vue': GOOD })
  assert.match(duovue('compile --vue 3 b.vue --vue=2').stdout, /with\(this\)/)
  assert.match(duovue('compile --vue 2 -- -a.vue').stdout, /with\(this\)/)
})
