const { PAGE_LAYOUT, ROW_GIVER, set } = require('../parts')

const layout = { components: { PageLayout: PAGE_LAYOUT } }

module.exports = {
  'slot-differs': {
    spec: layout,
    wrong: '<div><page-layout><template #heading><h1>Orders</h1></template></page-layout></div>',
    same: '<div><page-layout><template v-slot:title><h1>Orders</h1></template></page-layout></div>',
  },
  'slot-attribute': { spec: layout, same: '<div><page-layout><h1 data-slot="title">Orders</h1></page-layout></div>' },
  'slot-scope': {
    spec: { components: { DataTable: ROW_GIVER } },
    same: '<div><data-table><th scope="row">Name</th></data-table></div>',
  },
  'slot-presence': {
    spec: {
      data: { note: '' },
      components: { InfoCard: { template: '<div><footer v-if="$slots.default"><slot/></footer></div>' } },
      steps: [set({ note: 'a' })],
    },
    same: '<div><info-card><p v-if="note">{{ note }}</p><p v-else>None</p></info-card></div>',
  },
  'slot-test': {
    mends: true,
    parent: '<subject><template #footer><p v-if="1 > 2">Note</p></template></subject>',
    same: '<div><slot name="footer">None</slot></div>',
  },
  'slot-props': {
    spec: { data: { item: 1 } },
    parent: '<subject v-slot="given"><p v-bind="given"/></subject>',
    same: `<div><slot v-bind="{ item }" :title="'row'"></slot></div>`,
  },
}
