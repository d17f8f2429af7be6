// New code looks like the code around it.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { findingsIn, readTree, tree } = require('../support/proofs')

function fixed(t, files) {
  const dir = tree(t, files)
  findingsIn(dir, ['--fix'])
  return readTree(dir)
}

const TEMPLATE = '<template>\n\t<p :title="$children.length" />\n</template>\n'
const NEW_TEMPLATE = TEMPLATE.replace('$children', 'childrenOf(this)')

test('tabs, double quotes, semicolons, CRLF and a byte order mark are kept, in the helpers too', t => {
  const saved = text => `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const files = fixed(t, { 'A.vue': saved(`${TEMPLATE}<script>
import b from "./b";

export default {
\tname: "a", // its name
\tprops: ["c"],
\t// the last
\trender: b
};
</script>
`) })
  assert.equal(files['A.vue'], saved(`${NEW_TEMPLATE}<script>
import b from "./b";
import { childrenOf } from "./vue-migration";

export default {
\tname: "a", // its name
\tprops: ["c"],
\tmethods: {
\t\tchildrenOf
\t},
\t// the last
\trender: b
};
</script>
`))
  assert.match(files['vue-migration.js'], /\r\n\tif \(!node \|\| typeof node !== "object"\) return \[\];\r\n/)
})

test('an entry joins a list as its neighbours stand', t => {
  const script = methods => `<script>\nexport default {\n    methods: ${methods},\n}\n</script>\n`
  for (const [before, after] of [
    ['{ a() {} }', '{ a() {}, childrenOf }'],
    ['{}', '{\n        childrenOf,\n    }'],
    ['{\n        a() {} // why\n    }', '{\n        a() {}, // why\n        childrenOf\n    }'],
    ['{\n        a() {},\n\n        b() {},\n    }', '{\n        a() {},\n\n        b() {},\n\n        childrenOf,\n    }'],
  ]) {
    assert.equal(fixed(t, { 'A.vue': TEMPLATE + script(before) })['A.vue'],
      NEW_TEMPLATE + script(after).replace('export', 'import { childrenOf } from \'./vue-migration\'\n\nexport'))
  }
})

test('a component without a script gets one', t => {
  assert.equal(fixed(t, { 'src/parts/A.vue': `${TEMPLATE}\n<style></style>\n`, 'src/App.vue': '<template><p /></template>' })['src/parts/A.vue'],
    `${NEW_TEMPLATE}
<script>
import { childrenOf } from '../vue-migration'

export default {
  methods: {
    childrenOf,
  },
}
</script>

<style></style>
`)
})

test('an import from Vue goes when its last use does, and a name that is taken is not reused', t => {
  const use = 'export const put = (a, b) => Vue.set(a, b, 1)\n', done = 'export const put = (a, b) => a[b] = 1\n'
  const files = fixed(t, {
    'a.js': `// Puts.\nimport Vue from 'vue'\n\n${use}`,
    'b.js': `import Vue, { ref } from 'vue'\n\n${use}ref()\n`,
    'c.js': 'import { ref, set, watch } from \'vue\'\n\nset(ref(), \'a\', watch)\n',
    'd.js': 'import Vue from \'vue\'\n\nconst removeKey = (a, b) => Vue.delete(a, b)\nexport default removeKey\n',
  })
  assert.equal(files['a.js'], `// Puts.\n\n${done}`)
  assert.equal(files['b.js'], `import { ref } from 'vue'\n\n${done}ref()\n`)
  assert.equal(files['c.js'], 'import { ref, watch } from \'vue\'\n\nref().a = watch\n')
  assert.match(files['d.js'], /^import \{ removeKey as vueRemoveKey \} from '\.\/vue-migration'\n\n.*=> vueRemoveKey\(a, b\)/)
})

test('a later run adds to the helpers what is newly needed, and keeps the edits of the user', t => {
  const first = fixed(t, { 'A.vue': TEMPLATE })
  const edited = `${first['vue-migration.js']}\nexport const mine = 1\n`
  const second = fixed(t, { ...first, 'vue-migration.js': edited, 'B.vue': TEMPLATE, 'bus.js': 'import Vue from \'vue\'\nexport default new Vue()\n' })
  assert.ok(second['vue-migration.js'].startsWith(edited))
  assert.deepEqual(second['vue-migration.js'].match(/(?<=export function )\w+/g), ['childrenOf', 'createEventBus'])
})

test('an argument that had a line of its own keeps one', t => {
  const call = (name, ...rest) => `export default {\n  computed: {\n    eggs() {\n      return this.${name}(\n${
    ['\'eggs\'', ...rest].map(each => `        ${each},\n`).join('')}      )\n    },\n  },\n}\n`
  const files = fixed(t, {
    'package.json': '{ "dependencies": { "vue": "^2.7.16", "vue-i18n": "^8.28.2" } }',
    'eggs.js': call('$tc', 'this.n', '{ who: 1 }'),
  })
  assert.equal(files['eggs.js'], call('$t', '{ who: 1 }', 'this.n'))
})

test('a finding keeps the reason for which it is left when the lines around it move', t => {
  const dir = tree(t, { 'A.vue': `<template>
  <panel>
    <p slot="top">
      <b>{{ $vnode.tag }}</b>
    </p>
  </panel>
</template>
` })
  const reasons = args => findingsIn(dir, args).filter(each => each.rule === 'removed-member').map(each => each.notFixed)
  const first = reasons(['--fix'])
  assert.equal(first.length, 1)
  assert.deepEqual(first, reasons(['--fix']))
})
