const assert = require('node:assert/strict')
const { test } = require('node:test')
const { fromWindows, fromWindowsArguments, toWindows } = require('../../tools/node/lib/wasm/paths')

test('a Windows path becomes an absolute POSIX one, and comes back', () => {
  for (const [windows, posix, back] of [
    ['C:\\a\\b c', '/C:/a/b c', 'C:/a/b c'],
    ['d:\\', '/d:/', 'd:/'],
    ['\\\\server\\share\\a', '//server/share/a', '//server/share/a'],
    ['..\\a', '../a', '../a'],
  ]) {
    assert.deepEqual([fromWindows(windows), toWindows(posix)], [posix, back])
  }
  assert.equal(toWindows('/C:'), 'C:/')
})

test('paths among the arguments are converted, and other text is not', () => {
  const converted = line => fromWindowsArguments(line.split(' '), 'C:\\app').join(' ')
  assert.equal(converted('diff .\\src\\ c:\\App\\lib C:/app D:\\old'), 'diff ./src/ lib . /D:/old')
  assert.equal(converted('--out=C:\\dist --exclude src\\old\\**'), '--out=../dist --exclude src/old/**')
  const text = '--preprocess pug=bin\\pug --vue2-delimiters=\\(_\\)'
  assert.equal(converted(`${text} a\\b`), `${text} a/b`)
})
