const { component } = require('../../support/proofs')

const app = (template, options) => ({ 'App.vue': component(template, `export default { ${options} }`) })

module.exports = {
  'its model is a number': {
    rule: 'v-model-checkbox',
    files: app('<input type="checkbox" v-model="unread">', 'data: () => ({ unread: 3 })'),
    left: /values/,
    same: app('<input type="checkbox" v-model="unread">', 'data: () => ({ unread: true })'),
  },
  'its model comes through the last of many parents': {
    rule: 'v-model-checkbox',
    files: {
      'App.vue': component(`<div>${'<tick :value="a" />'.repeat(8)}<tick v-model="unread" /></div>`, `import Tick from './Tick.vue'
export default {
  components: { Tick },
  data: () => ({ unread: 3, on: false }),
  computed: { a() { return ${'this.on && '.repeat(20)}this.on } },
}`),
      'Tick.vue': component('<input type="checkbox" v-model="own">', 'export default { props: [\'value\'], data() { return { own: this.value } } }'),
    },
    left: /values/,
  },
  'a checkbox is given false to store': {
    rule: 'false-attribute',
    files: app('<input type="checkbox" v-model="on" :false-value="no">', 'props: { no: Boolean }, data: () => ({ on: true })'),
    left: /stay false/,
    same: app('<input type="checkbox" v-model="on" :false-value="no">', 'data: () => ({ on: true, no: \'off\' })'),
  },
  'an element is given all props': {
    rule: 'false-attribute',
    files: app('<input v-bind="$props">', 'props: { disabled: Boolean, clearable: Boolean }'),
    left: /no safe rewrite/,
    same: app('<input v-bind="{ disabled }">', 'props: { disabled: Boolean, clearable: Boolean }'),
  },
}
