const { Vue3 } = require('../../support/browser')
const { COUNTER, click, set, type } = require('../parts')

const rows = [{ id: 1, name: 'a', open: true, active: true }, { id: 2, name: 'b', open: false, active: true }]
const own = { template: '<aside><slot/></aside>' }

module.exports = {
  'structure-differs': { same: '<div><p>Total<span>42</span></p></div>' },
  'multiple-roots': { same: '<p v-if="1 > 2">Shown</p><p v-else>Forgotten</p>' },
  'bare-template': { same: '<div><template v-if="true"><p>Hello</p></template></div>' },
  'v-if-with-v-for': {
    spec: { data: { tasks: rows, ready: true }, steps: [set({ ready: false })] },
    same: '<ul><li v-for="task in tasks" v-if="ready" :key="task.id">{{ task.name }}</li></ul>',
  },
  'branch-reuse': {
    mends: true,
    spec: { data: { byMail: true }, steps: [type('ann@'), set({ byMail: false })] },
    same: '<form><input v-if="byMail" placeholder="Address"><input v-else></form>',
  },
  'row-key': {
    spec: {
      data: { users: rows },
      steps: [{ ...type('first'), on: 'input:first-child' }, set({ users: [...rows].reverse() })],
    },
    same: `<div><template v-for="(user, i) in users"><input v-if="user.active" :key="'row' + i"></template></div>`,
  },
  'v-for-range': { mends: true, same: '<p><i v-for="n in 2.0" :key="n">*</i></p>' },
  'v-once-in-v-for': {
    mends: true,
    spec: { data: { rows } },
    same: '<ul><li v-for="row in rows" v-once :key="row.id"><b>{{ row.name }}</b></li></ul>',
  },
  'v-once-reach': {
    mends: true,
    spec: { data: { open: true, title: 'a' }, steps: [set({ title: 'b' }), set({ open: false })] },
    same: '<div><p v-once><b v-if="open">{{ title }}</b></p></div>',
  },
  'is-attribute': {
    spec: { components: { OrderRow: { template: '<tr><td>1</td></tr>' } } },
    same: '<table><component is="order-row"></component></table>',
  },
  'reserved-tag': { spec: { components: { suspense: own, suspension: own } }, same: '<div><suspension><p>Hello</p></suspension></div>' },
  'async-component': {
    spec: (vue, source) => {
      const load = async () => ({ render: h => (vue === 2 ? h : Vue3.h)('canvas') })
      const wraps = vue === 3 && source.includes('defineAsyncComponent')
      const components = { SalesChart: wraps ? Vue3.defineAsyncComponent(load) : load }
      return { mixins: [{ components }], steps: [{}, {}, {}], look: page => page.container.textContent }
    },
    same: `<template><div/></template>\n<script>export default { methods: { load: () => import('./Chart.vue') } }</script>`,
  },
  'inline-template': {
    spec: { components: { CartTotal: { data: () => ({ total: 3 }), vue3: { template: '<slot :total="total"/>' } } } },
    same: '<div><p title="inline-template">{{ 3 }}</p></div>',
  },
  'reparsed-markup': { mends: true, spec: { data: { to: '/b' } }, same: '<div><a href="/a"><a :href="to"></a></a></div>' },
  'shared-keys': {
    mends: true,
    spec: {
      data: { tags: ['a', 'b', 'c'] },
      components: { TagCounter: COUNTER },
      steps: [click('b'), set({ tags: ['c', 'a', 'd', 'b'] })],
    },
    same: `<p><tag-counter v-for="tag in tags" :key="tag"/><i v-for="tag in tags" :key="'label' + tag"/></p>`,
  },
  'changing-type': {
    mends: true,
    spec: { data: { kind: 'text' }, steps: [type('2030-01-02'), set({ kind: 'date' })] },
    same: '<p><input type="date" :title="kind"></p>',
  },
  'implied-tbody': {
    mends: true,
    spec: { data: { day: 'Mon' } },
    same: '<div><table><tr><td>{{ day }}</td></tr></table></div>',
  },
}
