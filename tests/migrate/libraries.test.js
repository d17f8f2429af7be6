// Tags of the libraries that have tables. tests/libraries proves the moves themselves, under the real libraries.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { project, run } = require('../support/command')

const OLD = { 'vue': '^2.7.0', 'element-ui': '^2.15.0', 'vuetify': '^2.7.0', 'buefy': '^0.9.29' }
const NEW = { 'vue': '^3.5.0', 'element-plus': '^2.9.0', 'vuetify': '^3.7.0', 'buefy': '^3.0.0' }
const SCRIPT = '<script>\nexport default { inject: ["Search", "b"], methods: { plain() {}, reading(value) {} } }\n</script>\n'
const menu = (parameters, content) => `<v-menu><template #activator="${parameters}">${content}</template></v-menu>`

/** A template, and what --fix makes of it. */
const REWRITTEN = [
  ['<el-dialog :visible.sync="a" />', '<el-dialog v-model="a" />'],
  ['<ElDialog :visible="a" @update:visible="b" />', '<ElDialog :model-value="a" @update:model-value="b" />'],
  ['<el-dialog custom-class="b" class="a" />', '<el-dialog class="a b" />'],
  ['<el-dialog :customClass="a" />', '<el-dialog :class="a" />'],
  ['<el-popover v-model="a" :openDelay="9" />', '<el-popover v-model:visible="a" :showAfter="9" trigger="click" />'],
  ['<v-slider v-model="a" />', '<v-slider v-model="a" step="1" />'],
  ['<v-alert border="left" />', '<v-alert border="start" />'],
  ['<el-pagination :current-page.sync="a" />', '<el-pagination v-model:current-page="a" />'],
  ['<ElSubmenu index="a"></ElSubmenu>', '<ElSubMenu index="a"></ElSubMenu>'],
  ['<el-dialog :visible.sync="a[b]" />', '<el-dialog v-model="a[b]" />'],
  ['<el-button size=mini />', '<el-button size="small" />'],
  [`<el-button :size="a === 'mini' ? 'mini' : 'medium'" />`, `<el-button :size="a === 'mini' ? 'small' : 'default'" />`],
  ['<el-date-picker format="[day] d.M.yy HH:mm" />', '<el-date-picker format="[day] D.M.YY HH:mm" />'],
  ['<el-date-picker value-format="timestamp" />', '<el-date-picker value-format="x" />'],
  ['<el-select @input="plain" v-model="a" />', '<el-select v-model="a" @update:model-value="plain" />'],
  ['<el-input @keyup.enter.native="plain" />', '<el-input @keyup.enter="plain" />'],
  ['<el-calendar><template #dateCell="a">b</template></el-calendar>', '<el-calendar><template #date-cell="a">b</template></el-calendar>'],
  ['<b-modal :active.sync="a" />', '<b-modal v-model="a" />'],
  ['<b-input :value="a" @input="reading" />', '<b-input :model-value="a" @update:model-value="reading" />'],
  ['<v-btn text small :dark="true" />', '<v-btn variant="text" size="small" theme="dark" />'],
  ['<v-list :dense="a ? b : c" />', `<v-list :density="(a ? b : c) ? 'compact' : undefined" />`],
  [`<v-list :dense='a' />`, `<v-list :density='a ? "compact" : undefined' />`],
  ['<v-simple-table dense />', '<v-table density="compact" />'],
  ['<v-checkbox :input-value="a" @change="reading" />', '<v-checkbox :model-value="a" @update:model-value="reading" />'],
  ['<v-select append-icon="a" @click:append="plain" />', '<v-select append-inner-icon="a" @click:append-inner="plain" />'],
  [menu('{ on, attrs }', '<v-btn v-bind="attrs" icon v-on="on" />'), menu('{ props }', '<v-btn icon v-bind="props" />')],
  [menu('{ on: tip }', '<b v-on="tip">a</b>'), menu('{ props: tip }', '<b v-bind="tip">a</b>')],
]

/** A template that --fix must leave, and its findings. */
const LEFT = [
  ['<el-input v-model.trim="a" :disabled="b" maxlength="9" @input="reading" @blur="plain" />'],
  ['<el-row type="flex"><i class="el-icon--right" /></el-row>'],
  ['<el-card><p v-if="a">b</p></el-card>'],
  ['<v-btn v-if="a" type="submit" :class="b" :small="false" @click="plain" /><v-btn v-else @click.capture="plain" />'],
  ['<v-text-field v-model="a" filled @keydown.enter="reading" @change="plain" />'],
  ['<v-text-field append-icon="a" append-inner-icon="b" />'],
  ['<v-list-item-title v-text="a" />'],
  ['<b-modal v-model="a" /><b-button :disabled="!a" @click="plain" />'],
  ['<v-text-field @change="reading" />', 'change library-changed'],
  ['<v-text-field @change="a = $event" />', 'change library-changed'],
  ['<v-data-table v-model="a" />', 'change library-changed'],
  ['<v-data-table :sort-desc.sync="a" />', 'change library-changed'],
  ['<v-select><template #item="{ item }">{{ item.name }}</template></v-select>', 'change library-slot-props'],
  ['<v-card title="a" />', 'change library-changed'],
  ['<v-btn text outlined />', 'change library-renamed', 'change library-renamed'],
  ['<v-list-item-content>a</v-list-item-content>', 'change library-tag'],
  ['<el-button icon="el-icon-search" />', 'change library-changed'],
  ['<el-button :icon="`el-icon-${a}`" />', 'change library-changed'],
  ['<el-button :size="a" />', 'depends library-changed'],
  ['<el-card @click="plain" />', 'change listener-fallthrough'],
  ['<el-input @input.native="reading" />', 'change native-listener'],
  ['<i class="big el-icon-search" />', 'change library-class'],
  [`<p :class="{ 'error--text': a }">b</p>`, 'change library-class'],
  [menu('{ on }', '<b v-on="on" @click="on.click">a</b>'), 'change library-slot-props'],
  [menu('{ on }', '<b ref="a" v-on="on">a</b>'), 'change library-slot-props'],
  [menu('{ on }', '<b v-on="on">{{ props }}</b>'), 'change library-slot-props'],
]

/** A template, what was made of it by hand, and the findings of --before. */
const MIGRATED = [
  ['<el-dialog :visible.sync="a" />', '<el-dialog :model-value="a" @update:model-value="a = $event" />'],
  ['<el-input :value="a" @input="a = $event" />', '<el-input v-model="a" />'],
  ['<el-button icon="el-icon-search" />', '<el-button :icon="Search" />'],
  ['<el-date-picker :picker-options="a" />', '<el-date-picker :shortcuts="a.shortcuts" />'],
  ['<el-row type="flex" />', '<el-row />'],
  ['<v-btn :outlined="a" />', `<v-btn :variant="a ? 'outlined' : 'flat'" />`],
  ['<v-btn text outlined />', '<v-btn variant="outlined" />'],
  ['<v-btn icon />', '<v-btn icon variant="text" />'],
  ['<v-select append-outer-icon="a" />', '<v-select append-icon="a" />'],
  ['<v-select><template #append-outer>a</template></v-select>', '<v-select><template #append>a</template></v-select>'],
  ['<v-data-table v-model="a" />', '<v-data-table v-model="a" return-object />'],
  ['<v-layout wrap><v-flex xs6>a</v-flex></v-layout>', '<v-row><v-col cols="6">a</v-col></v-row>'],
  ['<p class="wide error--text">a</p>', '<p class="wide text-error">a</p>'],
  ['<el-dialog :visible.sync="a" />', '<el-dialog v-model:visible="a" />', 'change library-renamed'],
  ['<el-dialog :visible.sync="a" />', '<el-dialog :model-value="a" />', 'change sync-modifier'],
  ['<el-dialog :visible.sync="a" />', '<el-dialog v-model="b" />', 'depends expression-differs'],
  ['<el-date-picker :picker-options="a" />', '<el-date-picker />', 'depends library-changed'],
  ['<el-date-picker value-format="yyyy-MM-dd" />', '<el-date-picker value-format="YYYY-MM-dd" />', 'change library-renamed'],
  ['<v-btn outlined />', '<v-btn variant="tonal" />', 'depends expression-differs'],
  ['<v-btn outlined />', '<v-btn />', 'change attribute-differs'],
  ['<v-data-table :headers="a" />', '<v-data-table :headers="a" />', 'depends library-changed'],
  ['<p class="wide error--text">a</p>', '<p class="text-error">a</p>', 'depends expression-differs'],
  [menu('{ on }', '<b v-on="on">a</b>'), menu('{ props }', '<b v-on="props">a</b>'), 'depends expression-differs'],
]

const fileOf = template => `<template>\n  <div>${template}</div>\n</template>\n${SCRIPT}`

function tree(t, dependencies, templates, more) {
  const files = templates.map((template, i) => [`${i}.vue`, fileOf(template)])
  return project(t, { 'package.json': JSON.stringify({ dependencies }), ...Object.fromEntries(files), ...more })
}

/** Gives the findings of a template by its index. */
function diff(cwd, ...args) {
  const { files } = JSON.parse(run(['diff', '--format', 'json', ...args, '.'], { cwd }).stdout)
  return i => [...new Set(files.find(file => file.path === `${i}.vue`).findings
    .filter(({ severity }) => severity !== 'cosmetic').map(({ severity, rule, column }) => `${severity} ${rule}@${column}`))]
    .map(finding => finding.split('@')[0])
}

const column = (cases, index) => cases.map(each => each[index])
const read = (folder, i) => fs.readFileSync(path.join(folder, `${i}.vue`), 'utf8')
const each = (t, cases, check) => Promise.all(cases.map((one, i) => t.test(one.join('  '), () => check(one, i))))

test('--fix makes the renames, and --before accepts them', t => {
  const folder = tree(t, OLD, column(REWRITTEN, 0)), rest = diff(folder, '--fix')
  const moved = tree(t, NEW, column(REWRITTEN, 1))
  const judged = diff(moved, '--before', tree(t, OLD, column(REWRITTEN, 0))), alone = diff(moved)
  return each(t, REWRITTEN, ([, after], i) => {
    assert.equal(read(folder, i), fileOf(after))
    assert.deepEqual([rest(i), judged(i), alone(i)], [[], [], []])
  })
})

test('a wrapper that passes on `$attrs` moves to modelValue together with the tag inside it', t => {
  const folder = tree(t, OLD, [], {
    'App.vue': '<template><field v-model="a" /></template>\n<script>import Field from "./Field.vue"\nexport default { components: { Field } }</script>',
    'Field.vue': `<template><v-text-field v-bind="$attrs" :value="value" @input="$emit('input', $event)" /></template>
<script>export default { props: ['value'] }</script>`,
  })
  diff(folder, '--fix')
  assert.match(read(folder, 'Field'), /:model-value="modelValue" @update:model-value="\$emit\('update:modelValue'/)
})

test('a second --fix changes nothing inside a tag that the first one renamed', t => {
  const moves = path.join(__dirname, '../../tools/migrate/libraries')
  const tags = fs.readdirSync(moves).filter(name => name.endsWith('.moves'))
    .flatMap(name => fs.readFileSync(path.join(moves, name), 'utf8').match(/^\S+(?= -> )/gm) ?? [])
  assert.ok(tags.includes('v-subheader'))
  const folder = tree(t, OLD, tags.map(tag => `<${tag}><b>one</b><i> {{ a }}</i></${tag}>`))
  diff(folder, '--fix')
  assert.equal(run(['diff', '--fix', '--dry-run', '.'], { cwd: folder }).stdout, '')
})

test('what works alike is silent, and what has no rename is left', t => {
  const folder = tree(t, OLD, column(LEFT, 0)), rest = diff(folder, '--fix')
  return each(t, LEFT, ([template, ...findings], i) => {
    assert.deepEqual(rest(i), findings)
    assert.equal(read(folder, i), fileOf(template))
  })
})

test('--before tells a right migration from a wrong one', t => {
  const found = diff(tree(t, NEW, column(MIGRATED, 1)), '--before', tree(t, OLD, column(MIGRATED, 0)))
  return each(t, MIGRATED, ([, , ...findings], i) => assert.deepEqual(found(i), findings))
})

test('a project on the successor is told only of what cannot be meant', t => {
  const found = diff(tree(t, NEW, ['<v-btn outlined />', '<v-btn text="Go" /><v-card title="a" /><v-layout class="title" />']))
  assert.deepEqual([found(0), found(1)], [['change library-renamed'], []])
})

test('a tag of the project, of another package or of no dependency is not the library\'s', t => {
  const template = '<v-btn outlined />'
  const registering = from => ({ 'main.js': `import Vue from 'vue'\nimport Button from '${from}'\nVue.component('VBtn', Button)\n` })
  const own = { ...registering('./Own.vue'), 'Own.vue': '<template><b /></template><script>export default { props: ["outlined"] }</script>' }
  assert.deepEqual(diff(tree(t, OLD, [template], own))(0), [])
  assert.deepEqual(diff(tree(t, OLD, [template], registering('other')))(0), [])
  assert.deepEqual(diff(tree(t, { vue: OLD.vue }, [template]))(0), [])
  assert.deepEqual(diff(tree(t, OLD, [template], registering('vuetify/lib/components/VBtn')))(0), ['change library-renamed'])
})

test('an ignored component is not rewritten, and --fix=both makes no rename', t => {
  const templates = ['<el-dialog :visible.sync="a" />', '<el-button size="mini" />']
  for (const args of [['--fix', '--ignore-component', 'el-*'], ['--fix=both']]) {
    const folder = tree(t, OLD, templates), rest = diff(folder, ...args)
    assert.deepEqual(templates.map((_, i) => read(folder, i)), templates.map(fileOf))
    assert.equal(rest(0).length, 1)
  }
})

test('`$parent` is a wrapper for certain only in a slot that the table marks', t => {
  const severityIn = (template, others = '') => {
    const folder = tree(t, OLD, [], {
      'App.vue': `<template>${template}</template>\n<script>\nimport Tip from './0.vue'\nexport default { components: { Tip, ${others} } }\n</script>\n`,
      '0.vue': '<template><b @click="$parent.close()" /></template>\n',
    })
    return diff(folder)(0)
  }
  assert.deepEqual(severityIn('<b-modal><tip /></b-modal>'), ['change parent-is-wrapper'])
  assert.deepEqual(severityIn('<b-field><tip /></b-field>'), ['depends parent-is-wrapper'])
  assert.deepEqual(severityIn('<b-collapse><template #trigger><tip /></template></b-collapse>'), ['depends parent-is-wrapper'])
  assert.deepEqual(severityIn('<b-modal><tip /></b-modal>', `BModal: require('other-modal')`), ['depends parent-is-wrapper'])
})

test('calls of what a library no longer exports are reported, before and after the manifest has changed', t => {
  const callsIn = (dependencies, script) => {
    const folder = tree(t, dependencies, [], { 'a.js': script.join('\n') })
    const { files } = JSON.parse(run(['diff', '--format', 'json', '--only-rule', 'library-call', '.'], { cwd: folder }).stdout)
    return files.flatMap(file => file.findings.map(({ line }) => script[line - 1]))
  }
  const imports = [`import { ToastProgrammatic as Toast } from 'buefy'`, `import { Message, MessageBox } from 'element-ui'`]
  const gone = ['Toast.open(1)', 'Message(1)', 'Message.error(1)', 'MessageBox.confirm(1)']
  const kept = ['new Toast(app).open(1)', 'function own(Message) { Message(1) }']
  assert.deepEqual(callsIn(OLD, [...imports, ...gone, ...kept]), gone)
  assert.deepEqual(callsIn(NEW, [...imports, ...gone, ...kept]), gone)
  assert.deepEqual(callsIn(NEW, [`import { ElMessage as Message } from 'element-plus'`, 'Message.error(1)']), [])
  assert.deepEqual(callsIn({ vue: '^2.7.0' }, [...imports, ...gone]), [])
})
