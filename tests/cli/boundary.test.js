// What a checkout holds cannot lead the command to the other files of the machine.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const { test } = require('node:test')
const { GOOD, headings, sfc, workspace } = require('./support')

const SECRET = sfc('<p :a="hush hush"></p>')
const OLD = sfc('<x-pager :page.sync="page"/>')

/** A checkout in `app`, beside a folder that is none of its business. */
function checkout(t, { git = true, files = {}, links = {} }) {
  const space = workspace(t, {
    ...(git && { 'app/.git/config': SECRET }),
    'app/.env': SECRET,
    'app/src/a.vue': GOOD,
    'app-private/key': SECRET,
    'app-private/ui/b.vue': SECRET,
    'app-private/page.html': '<p :a="hush hush"></p>',
    'app-private/uploads/photo.js': '',
    'app-private/old/c.vue': OLD,
    'app-private/empty': '',
    ...files,
  })
  for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, space.at(`app/${link}`))
  return { ...space, inApp: args => space.duovue(args, { cwd: space.at('app') }) }
}

function assertKeptOut({ status, stdout, stderr }, message) {
  assert.match(stderr, message)
  assert.doesNotMatch(stdout + stderr, /hush/)
  assert.notEqual(status, 0)
}

test('a link to a file outside the project, or to a hidden file, is refused', t => {
  for (const git of [true, false]) {
    const { at, inApp } = checkout(t, { git, links: { 'src/Leak.vue': '../../app-private/key', 'src/Env.vue': '../.env' } })
    for (const command of ['check --vue 2', 'compile --vue 3', 'diff']) {
      for (const paths of ['src', '.', 'src/Leak.vue src/Env.vue', `${at('app/src/Leak.vue')} ${at('app/src/Env.vue')}`]) {
        assertKeptOut(inApp(`${command} ${paths}`), /(?=.*Leak\.vue: a link leads outside)(?=.*Env\.vue: a link leads to a hidden)/s)
      }
    }
    assert.match(inApp('check --vue 2 --follow-links src').stderr, /hush/)
  }
})

test('a linked folder outside is an error only if it holds components', t => {
  const { inApp } = checkout(t, { links: { 'src/ui': '../../app-private/ui', 'src/uploads': '../../app-private/uploads' } })
  for (const paths of ['src', 'src/ui', 'src/ui/', 'src/ui/b.vue']) assertKeptOut(inApp(`diff ${paths}`), /^duovue: src\/ui\S*: a link leads outside[^\n]*\n$/)
  assert.equal(inApp('diff --exclude ui src').status, 0)
})

test('links within the repository are followed, from any working directory', t => {
  const { at, duovue } = checkout(t, {
    files: { 'app/shared/b.vue': GOOD, 'app/.store/c.vue': GOOD },
    links: { 'src/shared': '../shared', 'src/c.vue': '../.store/c.vue' },
  })
  fs.symlinkSync('app', at('mine'))
  assert.deepEqual(headings(duovue('compile --vue 2 .', { cwd: at('app/src') }).stdout), ['a.vue', 'c.vue', 'shared/b.vue'])
  assert.equal(headings(duovue('compile --vue 2 mine/src').stdout).length, 3)
})

test('<template src> stays within the repository', t => {
  const { inApp } = checkout(t, { files: { 'app/src/far.vue': '<template src="../../app-private/page.html"/>' } })
  assertKeptOut(inApp('check --vue 2 src'), /far\.vue:1:1: error: .*outside the repository/)
  assert.match(inApp('check --vue 2 --follow-links src').stderr, /hush/)
})

test('the settings and the baseline are no links to other files', t => {
  const { inApp, read } = checkout(t, { links: { 'duovue.json': '../app-private/key', 'known': '../app-private/empty' } })
  assertKeptOut(inApp('diff src'), /duovue\.json: a link leads outside/)
  assertKeptOut(inApp('diff --ignore-config --baseline known --update-baseline src'), /known: a link leads outside/)
  assert.equal(read('app-private/empty'), '')
})

test('the settings send no write outside the project', t => {
  for (const git of [true, false]) {
    const { at, inApp, read } = checkout(t, { git, links: { far: '../app-private' } })
    const settle = settings => fs.writeFileSync(at('app/duovue.json'), JSON.stringify({ version: 1, ...settings }))
    for (const folder of ['../app-private', at('app-private'), 'far', 'src/../../app-private']) {
      settle({ paths: [`${folder}/old`], diff: { baseline: `${folder}/known` } })
      assertKeptOut(inApp('diff --fix'), /duovue\.json:1:\d+: error: "paths" leads outside/)
      assertKeptOut(inApp('diff --update-baseline src'), /duovue\.json:1:\d+: error: "baseline" leads outside/)
    }
    assert.equal(read('app-private/old/c.vue'), OLD)
    assert.ok(!fs.existsSync(at('app-private/known')))
    assert.equal(inApp('diff --baseline ../app-private/known --update-baseline src').status, 0)
    assert.match(inApp('diff').stdout, /c\.vue/)

    settle({ paths: [`/dev/..${at('app-private/key')}`] })
    assertKeptOut(inApp('check --vue 2'), /neither a \.vue file/)
    settle({ 'follow-links': true })
    assertKeptOut(inApp('check --vue 2 src'), /only be given on the command line/)
  }
})
