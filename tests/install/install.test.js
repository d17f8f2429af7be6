const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT, project } = require('../support/command')

const output = (program, args, options) => execFileSync(program, args, { encoding: 'utf8', ...options })
const make = (...args) => output('make', ['-s', ...args], { cwd: ROOT, env: { ...process.env, MAKEFLAGS: '' } })

for (const linking of ['shared', 'static']) {
  test(`a program outside the checkout builds through pkg-config, ${linking}`, t => {
    const dir = project(t, { 'program.c': fs.readFileSync(path.join(__dirname, 'program.c')) })
    make('install', `PREFIX=${dir}/prefix`)
    const env = { ...process.env, PKG_CONFIG_PATH: `${dir}/prefix/lib/pkgconfig`, LD_LIBRARY_PATH: `${dir}/prefix/lib` }
    const extra = linking === 'static' ? ['--static'] : []
    const flags = output('pkg-config', ['--cflags', '--libs', ...extra, 'duovue'], { env }).trim().split(/\s+/)
    output('cc', ['-std=c11', '-Wall', '-Wextra', '-Wpedantic', '-Werror', 'program.c', ...flags, ...extra], { cwd: dir })
    assert.equal(output('./a.out', ['<p><b>{{ a }}</b></p>'], { cwd: dir, env }),
      'with(this){return _c(\'p\',[_c(\'b\',[_v(_s(a))])])}\n<p><b>')
  })
}

test('the libraries export exactly what duovue.h declares', () => {
  const header = fs.readFileSync(path.join(ROOT, 'include/duovue.h'), 'utf8')
  const declared = [...header.matchAll(/^DUOVUE_API [^(]*\b(duovue_\w+)\(/gm)].map(match => match[1]).sort()
  for (const args of [['-D', 'libduovue.so'], ['-g', 'libduovue.a']]) {
    const symbols = output('nm', ['--defined-only', ...args], { cwd: path.join(ROOT, 'build') })
    assert.deepEqual([...symbols.matchAll(/^\w+ \w (\S+)$/gm)].map(match => match[1]).sort(), declared)
  }
})

test('DESTDIR stages an install whose command finds its fixtures, and uninstall clears it', t => {
  const dir = project(t)
  make('install', `DESTDIR=${dir}`, 'PREFIX=/opt/duovue')
  assert.match(fs.readFileSync(`${dir}/opt/duovue/lib/pkgconfig/duovue.pc`, 'utf8'), /^prefix=\/opt\/duovue$/m)
  assert.match(output(`${dir}/opt/duovue/bin/duovue`, ['conformance'], { cwd: dir }), /^[1-9]\d+ passed, 0 failed/m)
  make('uninstall', `DESTDIR=${dir}`, 'PREFIX=/opt/duovue')
  assert.equal(output('find', [dir, '!', '-type', 'd']), '')
})
