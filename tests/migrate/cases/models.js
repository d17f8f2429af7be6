const { click, emitting, set, type } = require('../parts')

const tick = { fire: 'change', on: 'input', checked: true }
const SIDE_PANEL = { props: ['open', 'value'], template: `<u @click="$emit('update:open', !open)">{{ open }}{{ value }}</u>` }
const panel = { data: { open: true }, components: { SidePanel: SIDE_PANEL }, steps: [click('u')] }

module.exports = {
  'component-v-model': {
    spec: { data: { stars: 1 }, components: { StarRating: { props: ['value'], ...emitting('input', 'value + 1') } }, steps: [click('u')] },
    same: '<div><input v-model="stars"></div>',
  },
  'sync-modifier': { spec: panel, same: '<div><side-panel :open="open" @update:open="open = $event"></side-panel></div>' },
  'v-model-argument': { spec: panel, same: '<div><side-panel :open="open"></side-panel></div>' },
  'v-model-on-prop': {
    mends: true,
    props: { title: 'a' },
    spec: { data: { draft: 'a' }, steps: [type('b')], look: page => page.vm.title },
    same: '<div><input v-model="draft"></div>',
  },
  'v-model-number': { spec: { data: { age: '' }, steps: [type('42')] }, same: '<input type="number" v-model.number="age">' },
  'v-model-choice-number': { spec: { data: { size: 1 }, steps: [tick] }, same: '<input type="radio" value="2" v-model="size">' },
  'v-model-checkbox': {
    spec: { data: { unread: 3 }, steps: [set({ unread: 0 }), tick] },
    same: '<input type="radio" value="3" v-model="unread">',
  },
  'v-model-select': {
    mends: true,
    spec: { data: { city: 'Oslo', cities: ['Oslo', 'Bern'] }, steps: [set({ city: 'Rome', cities: ['Bern'] })], look: () => '' },
    same: '<select v-model="city"><option>Oslo</option><option>Bern</option></select>',
  },
  'v-model-lazy': {
    mends: true,
    spec: {
      data: { title: 'a' },
      steps: [type('typed'), {}],
      look(page) {
        page.container.querySelector('input').focus()
        page.vm.$forceUpdate()
        return page.html()
      },
    },
    same: '<input v-model.trim="title">',
  },
}
