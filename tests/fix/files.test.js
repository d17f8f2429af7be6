// What --fix does to files: the bytes that it keeps, the patch, and what happens when writing goes wrong.
const assert = require('node:assert/strict')
const { spawn, spawnSync } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { DUOVUE, project, run } = require('../support/command')
const { component, diff, read, report } = require('./support')

const OLD = component('<x-pager :page.sync="page"/>')
const NEW = component('<x-pager v-model:page="page"/>')

const LAID_OUT = `<script>
const sample = '<b slot="top" :page.sync="page">'
</script>

<template>
\t<x-card title="é😀">
\t\t<b
\t\t\tslot="top"
\t\t\t:style="tone"
\t\t\tstyle="top: 0"
\t\t>a</b>
\t\t<p>b</p>
\t\t<h2 slot="top">c</h2>
\t\t<template>
\t\t\t<p>d</p>
\t\t</template>
\t</x-card>
</template>`

const LAID_OUT_NEW = `<script>
const sample = '<b slot="top" :page.sync="page">'
</script>

<template>
\t<x-card title="é😀">
\t\t<template #top>
\t\t\t<b
\t\t\t\tstyle="top: 0"
\t\t\t\t:style="tone"
\t\t\t>a</b>
\t\t\t<h2>c</h2>
\t\t</template>
\t\t<p>b</p>
\t\t<p>d</p>
\t</x-card>
</template>`

const SAVED_AS = {
  'plain.vue': text => text,
  'crlf.vue': text => text.replaceAll('\n', '\r\n') + '\r\n',
  'bom.vue': text => `\uFEFF${text}\n`,
  'a b/UPPER "é".VUE': text => text,
}
const savedForms = text => Object.fromEntries(Object.entries(SAVED_AS).map(([name, save]) => [name, save(text)]))
const contents = (dir, names) => Object.fromEntries(Object.keys(names).map(name => [name, read(dir, name)]))

test('every other byte stays, as do the line ends, a BOM and the mode', t => {
  const dir = project(t, { ...savedForms(LAID_OUT), 'clean.vue': component('<p>a</p>') })
  fs.chmodSync(path.join(dir, 'plain.vue'), 0o751)
  const { ino } = fs.statSync(path.join(dir, 'clean.vue'))
  const { status, stdout } = diff(dir, '--fix', '.')
  assert.deepEqual(contents(dir, SAVED_AS), savedForms(LAID_OUT_NEW))
  assert.equal(fs.statSync(path.join(dir, 'plain.vue')).mode & 0o777, 0o751)
  assert.equal(fs.statSync(path.join(dir, 'clean.vue')).ino, ino)
  assert.match(stdout, /^fixed: 16 in 4 files$[^]*^5 files compared, 4 rewritten; left: /m)
  assert.equal(status, 0)
})

test('--dry-run writes nothing, and git applies its patch', t => {
  const far = text => `${text}\n${'<!-- far -->\n'.repeat(7)}`.repeat(3).replaceAll(/<\/?template>\n?/g, '')
  const extra = text => ({ 'far.html': `<div>\n${far(text)}</div>`, 'one-line.vue': text.trim() })
  const files = { ...savedForms(LAID_OUT), ...extra(OLD) }
  const dir = project(t, files)
  const { stdout, stderr } = diff(dir, '--fix', '--dry-run', dir, 'far.html')
  assert.deepEqual(contents(dir, files), files)
  assert.match(stderr, /6 to rewrite/)
  assert.doesNotMatch(stdout, /^-(.*)\n(?:-.*\n)*\+\1$/m)
  const applied = spawnSync('git', ['apply', '--whitespace=nowarn'], { cwd: dir, input: stdout, encoding: 'utf8' })
  assert.equal(applied.status, 0, applied.stderr)
  assert.deepEqual(contents(dir, files), { ...savedForms(LAID_OUT_NEW), ...extra(NEW) })
})

test('a scan marks what --fix mends, and --fix reports the rest in its new place', t => {
  const dir = project(t, { 'a.vue': component('<x-card><b slot="top">{{ a | b }}</b></x-card>') })
  const brief = ({ rule, column, fixable, notFixed }) => [rule, column, fixable ?? notFixed]
  const reason = 'the filter is not in the global property `$filters`; provide it, and name its place with --filters-via'
  assert.deepEqual(report(dir, '--fix', '--dry-run', '.').get('a.vue').map(brief),
    [['slot-attribute', 22, true], ['filter', 33, reason]])
  assert.match(diff(dir, '.').stdout, /--fix +mends this[^]*Fixable with --fix: 1/)
  assert.match(diff(dir, '--format', 'html', '.').stdout, /"kind":"automatic","rule":"slot-attribute"/)
  assert.deepEqual(report(dir, '--fix', '.').get('a.vue').map(brief), [['filter', 37, reason]])
})

test('a finding that only a scan has is never counted as mended', t => {
  const dir = project(t, { 'a.vue': component('<x-pager :page.sync="page" v-if="$slots.a"/>') })
  const [{ rule, column, endColumn }] = report(dir, '--fix', '.').get('a.vue')
  assert.deepEqual([rule, read(dir, 'a.vue').slice(column - 1, endColumn - 1)], ['slot-test', 'v-if="$slots.a"'])
})

test('what is suppressed or switched off is not rewritten', t => {
  const files = {
    'comment.vue': component('<p><!-- duovue-disable-next-line -->\n<x-pager :page.sync="page"/></p>'),
    'rule.vue': component('<input @keyup.13="send">'),
  }
  const dir = project(t, files)
  diff(dir, '--fix', '--disable-rule', 'key-code', '.')
  assert.deepEqual(contents(dir, files), files)
})

test('what depends on a child or a script is rewritten once that is read', t => {
  const script = options => `<script>import Kid from './Kid.vue'\nexport default { components: { Kid }, ${options} }</script>`
  const dir = project(t, {
    'Kid.vue': `${component('<p><b v-if="$slots.default"><slot/></b></p>')}<script>export default {}</script>`,
    'App.vue': component('<kid @click.native="go"><i v-if="on">{{ a | mine }}{{ a | ours }}</i></kid>') + script('filters: { mine }'),
  })
  diff(dir, '--fix', '--filters-via', '$f', '.')
  assert.equal(read(dir, 'App.vue').split('\n')[0],
    component('<kid @click="go"><template v-if="on" #default><i>{{ mine(a) }}{{ $f.ours(a) }}</i></template></kid>').trim())
  diff(dir, '--fix', '--filters-via', 'this', '.')
  assert.match(read(dir, 'App.vue'), /\{\{ mine\(a\) \}\}/)
})

test('the file\'s own script and styles are heeded', t => {
  const script = options => `<script>export default { ${options} }</script>`
  const link = component('<a :disabled="off" v-on="$listeners">a</a>')
  const files = {
    'open.vue': link + script('props: [\'off\'], emits: [\'click\']'),
    'migrated.vue': component('<a id="a" v-bind="link"/>') + script('emits: [\'update:modelValue\']'),
    'styled.vue': `${component('<x-card><b slot="top">a</b></x-card>')}<style>[slot=top] { top: 0 }</style>`,
  }
  const dir = project(t, { ...files, 'typed.vue': link + script('props: { off: Boolean }') })
  diff(dir, '--fix', '.')
  assert.deepEqual(contents(dir, files), files)
  assert.match(read(dir, 'typed.vue'), /<a :disabled="off \? 'disabled' : null">/)
})

test('<template src> is rewritten in its own file, once, and a preprocessed template never', t => {
  const files = {
    'a.vue': '<template src="./shared.html"></template>',
    'b.vue': '<template src="./shared.html"></template>',
    'c.vue': '<template lang="same"><x-pager :page.sync="page"/></template>',
  }
  const dir = project(t, { ...files, 'shared.html': '\uFEFF<x-pager :page.sync="page"/>\r\n' })
  assert.equal(diff(dir, '--fix', '--dry-run', '.').stdout.match(/^\+\+\+ .*/gm).join(), '+++ b/shared.html')
  const left = report(dir, '--fix', '--preprocess', 'same=cat', '.')
  assert.equal(read(dir, 'shared.html'), '\uFEFF<x-pager v-model:page="page"/>\r\n')
  assert.deepEqual(contents(dir, files), files)
  assert.match(left.get('c.vue')[0].notFixed, /preprocessed/)
})

test('a link stays a link, and neither it nor src leads outside the folders that were named', t => {
  const dir = project(t, {
    'src/real/a.txt': OLD,
    'src/far.vue': '<template src="../other/b.html"></template>',
    'other/a.vue': OLD,
    'other/b.html': '<x-pager :page.sync="page"/>',
  })
  fs.symlinkSync('real/a.txt', path.join(dir, 'src/near.vue'))
  fs.symlinkSync('../other/a.vue', path.join(dir, 'src/out.vue'))
  const left = report(dir, '--fix', 'src')
  assert.ok(fs.lstatSync(path.join(dir, 'src/near.vue')).isSymbolicLink())
  assert.deepEqual([read(dir, 'src/real/a.txt'), read(dir, 'other/a.vue')], [NEW, OLD])
  for (const name of ['out.vue', 'far.vue']) assert.match(left.get(name)[0].notFixed, /outside/)
  diff(dir, '--fix', 'src/out.vue')
  assert.equal(read(dir, 'other/a.vue'), NEW)
})

test('a file that has changed since it was read is left', t => {
  // The preprocessor of the last file edits the first, which has been read by then.
  const dir = project(t, { 'b.vue': OLD, 'c.vue': '<template lang="edit"><p/></template>' })
  const { status, stderr } = diff(dir, '--fix', '--jobs', '1', '--preprocess', 'edit=echo >> b.vue; cat', '.')
  assert.match(stderr, /b\.vue: it has changed since it was read/)
  assert.equal(status, 2)
  assert.equal(read(dir, 'b.vue').trim(), OLD.trim())
  assert.deepEqual(fs.readdirSync(dir), ['b.vue', 'c.vue'])
})

test('when a write fails part of the way, as on a full disk, no file is changed', t => {
  const long = `${OLD}<style>${' '.repeat(20000)}</style>`
  const dir = project(t, { 'long.vue': long, 'short.vue': OLD })
  const { status, stderr } = spawnSync('sh', ['-c', 'trap "" XFSZ; ulimit -f 8; exec "$0" diff --fix .', DUOVUE],
    { cwd: dir, encoding: 'utf8' })
  assert.match(stderr, /cannot rewrite \S*long\.vue/)
  assert.equal(status, 2)
  assert.deepEqual(fs.readdirSync(dir).map(name => read(dir, name)), [long, OLD])
})

test('a kill in mid-run leaves each file whole, and the next run finishes the work', async t => {
  const padding = `<style>${' '.repeat(50000)}</style>`
  const names = Array.from({ length: 300 }, (_, i) => `${1000 + i}.vue`)
  const dir = project(t, Object.fromEntries(names.map(name => [name, OLD + padding])))
  const child = spawn(DUOVUE, ['diff', '--fix', '.'], { cwd: dir, stdio: 'ignore' })
  const deadline = Date.now() + 60000
  while (read(dir, names[10]) === OLD + padding && Date.now() < deadline) continue
  child.kill('SIGKILL')
  await once(child, 'exit')
  const starts = names.map(name => read(dir, name).replace(padding, '!'))
  assert.ok(starts.includes(`${NEW}!`))
  assert.deepEqual(starts.filter(start => start !== `${OLD}!` && start !== `${NEW}!`), [])
  assert.equal(diff(dir, '--fix', '.').stderr, '')
  assert.deepEqual(fs.readdirSync(dir), names)
  assert.deepEqual(names.filter(name => read(dir, name) !== NEW + padding), [])
})

const PARENT = component('<x-pager :page.sync="page"/>')
const cutShort = (t, journal) =>
  project(t, { 'a.vue': NEW, 'b.vue': PARENT, '.b.vue.duovue-new': '<template><p>new</p></template>\n', [journal]: 'a.vue\0b.vue\0' })

test('a run that was killed between two files is finished by the next, and a scan refuses until then', t => {
  const dir = cutShort(t, '.duovue-committed')
  const scan = diff(dir, '.')
  assert.match(scan.stderr, /was cut short; run --fix/)
  assert.equal(scan.status, 2)
  diff(dir, '--fix', '.')
  assert.deepEqual(fs.readdirSync(dir).map(name => read(dir, name)), [NEW, '<template><p>new</p></template>\n'])
})

test('a run that was killed before it changed a file is started afresh', t => {
  const dir = cutShort(t, '.duovue-preparing')
  diff(dir, '--fix', '.')
  assert.deepEqual(fs.readdirSync(dir), ['a.vue', 'b.vue'])
  assert.match(read(dir, 'b.vue'), /v-model:page/)
})

test('a file that was edited after the kill is not overwritten', t => {
  const dir = cutShort(t, '.duovue-committed'), later = new Date(Date.now() + 5000)
  fs.utimesSync(`${dir}/b.vue`, later, later)
  assert.match(diff(dir, '--fix', '.').stderr, /b\.vue was edited after/)
  assert.equal(read(dir, 'b.vue'), PARENT)
})

test('a reader that closes the report early does not stop the rewrite', t => {
  const names = Array.from({ length: 400 }, (_, i) => `${1000 + i}.vue`)
  const dir = project(t, Object.fromEntries(names.map(name => [name, OLD])))
  spawnSync('sh', ['-c', '"$0" diff --fix --format json . | head -c 1', DUOVUE], { cwd: dir })
  assert.deepEqual(names.filter(name => read(dir, name) !== NEW), [])
})

test('thousands of findings in one file are mended, whichever of them fail', t => {
  const row = i => `<x-card :a.sync="a${i}" :b.sync="${i % 7 ? 'b' : 'b + 1'}"><b slot="top">a</b></x-card>\n`
  const dir = project(t, { 'a.vue': component(`<div>${Array.from({ length: 2100 }, (_, i) => row(i)).join('')}</div>`) })
  assert.match(diff(dir, '--format', 'html', '.').stdout, /only --fix tries the rewrites/)
  diff(dir, '--fix', '.')
  const text = read(dir, 'a.vue')
  assert.deepEqual([/\.sync/g, /v-model:/g, /#top/g].map(pattern => text.match(pattern).length), [300, 3900, 2100])
})

test('wrong usage is refused before anything is written', t => {
  const dir = project(t, { 'a.vue': OLD })
  const refusals = [
    [['--dry-run'], /needs --fix/],
    [['--fix', '--filters-via', ''], /not empty/],
    [['--fix', '--filters-via', 'a"b'], /takes a name/],
  ]
  for (const [flags, message] of refusals) {
    const { status, stderr } = diff(dir, ...flags, '.')
    assert.match(stderr, message)
    assert.equal(status, 2)
  }
  assert.equal(read(dir, 'a.vue'), OLD)
  assert.match(run(['diff', '--fix', '-'], { input: OLD }).stderr, /add --dry-run/)
  assert.match(run(['diff', '--fix', '--dry-run', '--stdin-filename', 'a.vue', '-'], { input: OLD }).stdout, /^--- a\/a\.vue\n/)
})
