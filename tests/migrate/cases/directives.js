const { COUNTER, click, set, type } = require('../parts')

const mark = element => element.setAttribute('data-marked', '')

module.exports = {
  'directive-differs': {
    spec: { data: { name: '' }, steps: [type(' Ann ')], look: () => '' },
    wrong: '<div><input v-model="name"></div>',
    same: '<div><input v-model.trim="name" v-cloak></div>',
  },
  'custom-directive': {
    mends: true,
    spec: { directives: { focus: { inserted: mark } } },
    same: '<div><input data-v-focus></div>',
  },
  'reserved-directive': {
    unrecognised: true,
    spec: { data: { draft: 1, saved: 1 }, directives: { memo: mark, remember: mark }, steps: [set({ saved: 2 })] },
    same: '<div><p v-remember="[draft]">{{ saved }}</p></div>',
  },
  'v-html-value': { spec: { data: { first: 'a', second: 'b' } }, same: `<p v-html="[first, second].join('')"></p>` },
  'content-on-component': {
    mends: true,
    spec: { data: { label: 'New' }, components: { CountBadge: COUNTER }, steps: [click('b')] },
    same: '<div><b v-text="label"></b></div>',
  },
  'v-show-display': {
    mends: true,
    spec: { data: { open: false, layout: 'flex' }, steps: [set({ layout: 'grid' })] },
    same: '<p v-show="open" :style="{ content: layout }">Menu</p>',
  },
}
