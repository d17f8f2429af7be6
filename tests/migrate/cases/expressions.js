const { click, emitting } = require('../parts')

const currency = (value, digits = 0) => `€${value.toFixed(digits)}`

module.exports = {
  'expression-differs': {
    spec: { components: { DataList: { template: `<ul><slot v-bind="{ name: 'Ann' }"/></ul>` } } },
    wrong: '<div><data-list #default="row"><p>{{ row }}</p></data-list></div>',
    same: '<div><data-list v-slot="{ name: who }"><p>{{ (who) }}</p></data-list></div>',
  },
  'filter': { spec: { data: { price: 3 }, filters: { currency } }, same: '<p>{{ (price | 4) || 2 }}</p>' },
  'filter-table': {
    spec: { data: { price: 3, view: { filters: 'none' } }, filters: { currency } },
    same: '<p :title="`${view.filters}`">Price</p>',
  },
  'removed-member': {
    spec: { data: { seen: {}, id: 'a' }, steps: [click('button')] },
    same: `<div><button @click="$nextTick(() => id = '$set')">Mark</button></div>`,
  },
  'dollar-listeners': {
    spec: { methods: ['heard'], steps: [{ fire: 'focus', on: 'input', bubbles: false }] },
    parent: '<subject @focus="heard"/>',
    same: '<label><input v-on="{ focus: () => $log(1) }"></label>',
  },
  'attrs-contents': {
    unrecognised: true,
    spec: { inheritAttrs: false },
    parent: '<subject class="wide" placeholder="Name"/>',
    same: '<label :class="{ wide: true }"><input :placeholder="$attrs.placeholder"></label>',
  },
  'slots-are-functions': { parent: '<subject><b/><i/></subject>', same: `<p>{{ $slots.default ? 'some' : 'no' }} items</p>` },
  'this-in-function': { mends: true, spec: { data: { unit: 'kg' } }, same: '<ul><li>{{ this.unit }}</li></ul>' },
  'handler-arguments': {
    spec: { methods: ['save'], components: { DateRange: emitting('pick', '1, 2') }, steps: [click('u')] },
    same: '<div><date-range @pick="save($event)"></date-range></div>',
  },
  'name-resolution': { spec: { data: { Error: 'none', error: 'none' } }, same: '<p>{{ error }}</p>' },
  'reserved-variable': { spec: { data: { unit: 'kg' } }, same: '<ul><li v-for="ctx in 3" :key="ctx">{{ unit }}</li></ul>' },
  'unobserved-write': {
    mends: true,
    spec: { data: { scores: [5], best: { score: 5 } }, steps: [click('button')] },
    same: `<div><button @click="best['score'] = scores[0] + 1">{{ best.score }}</button></div>`,
  },
}
