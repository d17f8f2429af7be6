const { component } = require('../../support/proofs')

const opener = (imports, code) => component('<button @click="open">Open</button>',
  `import Vue from 'vue'\n${imports}\nexport default {\n  methods: {\n    open() {\n      ${code}\n    },\n  },\n}`)
const TOAST = `import Toast from './Toast.vue'`
const open = { fire: 'click', on: 'button' }

module.exports = {
  'with props alone': {
    rule: 'manual-instance',
    steps: [open],
    files: {
      'App.vue': opener(TOAST, `document.body.appendChild(new (Vue.extend(Toast))({ propsData: { text: 'Saved' } }).$mount().$el)`),
      'Toast.vue': component('<p>{{ text }}</p>', `export default { props: ['text'] }`),
    },
    written: { 'App.vue': /createApp\(Toast, \{ text: 'Saved' \}\)\.mount\(document\.createElement\('div'\)\)\.\$el/ },
    same: { 'App.vue': component('<button @click="open">Open</button>', `class Toast { $mount() { log('own') } }\nexport default { methods: { open: () => new Toast().$mount() } }`) },
  },
  'with data, a later mount, a prototype and its own end': {
    rule: 'manual-instance',
    steps: [open, { fire: 'click', on: 'p' }, open],
    files: {
      'App.vue': component('<button @click="show">Open</button>', `import { show } from './toast'\nexport default { methods: { show } }`),
      'toast.js': `import Vue from 'vue'
import Main from './Toast.vue'

const Toast = Vue.extend(Main)
Toast.prototype.describe = function () { return this.text + this.id }

export function show() {
  const toast = new Toast({ data: { text: 'Saved' } })
  toast.id = 7
  toast.$mount()
  document.body.appendChild(toast.$el)
  log(toast.$el.textContent, toast.describe())
}
`,
      'Toast.vue': component('<p @click="close">{{ text }} {{ id }}</p>', `export default {
  data: () => ({ text: '', id: 0 }),
  beforeDestroy() { log('ends') },
  methods: {
    close() {
      this.$destroy()
      this.$el.parentNode.removeChild(this.$el)
    },
  },
}`),
    },
  },
  'it sees what the application has registered, and takes the place of its element': {
    rule: 'manual-instance',
    unwrapped: true,
    steps: [open],
    files: {
      'main.js': `import Vue from 'vue'\nimport App from './App.vue'\nimport Star from './Star.vue'

Vue.component('gold-star', Star)\nVue.prototype.$word = 'Hi'\nnew Vue({ render: h => h(App) }).$mount('#app')\n`,
      'App.vue': opener(TOAST, `new Vue(Toast).$mount(document.body.appendChild(document.createElement('hr')))`),
      'Toast.vue': component('<p>{{ $word }}<gold-star /></p>', 'export default { mounted() { log(this.$el.isConnected) } }'),
      'Star.vue': component('<i>*</i>'),
    },
  },
  'a store that is never mounted': {
    rule: 'manual-instance',
    steps: [open],
    files: {
      'App.vue': component('<button @click="add">{{ twice }}</button>',
        `import store from './store'\nexport default { computed: { twice: () => store.twice }, methods: { add: () => store.count++ } }`),
      'store.js': `import Vue from 'vue'\nexport default new Vue({ data: { count: 1 }, computed: { twice() { return this.count * 2 } } })\n`,
    },
  },
  'code sets its props': {
    rule: 'manual-instance',
    steps: [open],
    files: {
      'App.vue': opener(TOAST, `const toast = new Vue(Toast).$mount()\n      toast.text = 'Saved'\n      document.body.appendChild(toast.$el)`),
      'Toast.vue': component('<p>{{ text }}</p>', `export default { props: ['text'] }`),
    },
    left: /sets its props/,
  },
  'a child of a template destroys itself': {
    rule: 'mount-and-destroy',
    steps: [{ fire: 'click', on: 'p' }],
    files: {
      'App.vue': component('<div><toast /></div>', `${TOAST}\nexport default { components: { Toast } }`),
      'Toast.vue': component('<p @click="close">a</p>', 'export default { methods: { close() { this.$destroy() } } }'),
    },
    left: /not known to be one/,
    same: { 'Toast.vue': component('<p @click="close">a</p>', `const chart = { $destroy: () => log('gone') }\nexport default { methods: { close() { chart.$destroy() } } }`) },
  },
}
