const { click, emitting, set, type } = require('../parts')

const rows = [{ id: 1, name: 'a' }, { id: 2, name: 'b' }]

module.exports = {
  'unreadable-template': { mends: true, same: '<template lang="html"><p>Hello</p></template>' },
  'vue2-error': { strict: true, mends: true, spec: { data: { id: 7 } }, same: '<div><p id="{ id }">{{ id }}</p></div>' },
  'vue3-error': { spec: { data: { label: 'Done' } }, same: '<div><p v-text="label"> </p></div>' },
  'malformed-markup': { same: '<ul><li>One<br>Two</li></ul>' },
  'template-key': {
    spec: { data: { rows }, steps: [set({ rows: [...rows].reverse() })] },
    same: '<dl><template v-for="row in rows"><dt><b :key="row.id">{{ row.name }}</b></dt></template></dl>',
  },
  'duplicate-branch-key': {
    spec: { data: { done: false }, steps: [set({ done: true })] },
    same: '<div><p v-if="done" key="done">Done</p><p v-else key="busy">Busy</p></div>',
  },
  'invalid-v-model': {
    spec: { data: { name: 'a', form: { value: 'b' } }, steps: [type('c')] },
    same: '<div><input v-model="form.value"></div>',
  },
  'sync-object': {
    unrecognised: true,
    spec: {
      data: { range: { from: 1, to: 5 } },
      components: { PageRange: { props: ['from', 'to'], ...emitting('update:to', 'from + to') } },
      steps: [click('u')],
    },
    same: '<div><page-range v-bind="range"></page-range></div>',
  },
  'v-once-in-template': {
    mends: true,
    spec: { data: { open: true, title: 'a' }, steps: [set({ title: 'b' }), set({ open: false })] },
    same: '<div><template v-if="open"><p v-once>{{ title }}</p><hr></template></div>',
  },
  'invalid-expression': {
    spec: { data: { ready: true }, methods: ['go'], steps: [click('button')] },
    same: '<div><button @click="ready && go()">Go</button></div>',
  },
  'functional-template': { mends: true, props: { label: 'a' }, same: '<template><p functional>{{ label }}</p></template>' },
}
