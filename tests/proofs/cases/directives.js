const { component } = require('../../support/proofs')

const app = (template, more = '') => component(`<div>${template}</div>`, `import mark from './mark'
export default { directives: { mark }, data: () => ({ on: true, tone: 'red' }), methods: { close() { log('closed', this.tone) } }${more} }`)
const marked = app('<p v-if="on" v-mark="tone">{{ tone }}</p>')
const steps = [{ set: { tone: 'blue' } }, { fire: 'click', on: 'p' }, { set: { on: false } }]

module.exports = {
  'all five hooks, in their order': {
    rule: 'directive-hook',
    steps,
    files: {
      'App.vue': marked,
      'mark.js': `const unbind = el => log('unbind', el.isConnected)
export default {
  bind(el) { log('bind', el.isConnected) },
  'inserted': el => log('inserted', el.isConnected),
  update(el, { value, oldValue }) { log('update', el.textContent, value, oldValue) },
  componentUpdated: function (el) { log('updated', el.textContent) },
  unbind,
}\n`,
    },
    written: { 'mark.js': /beforeMount\(el\)[^]*'mounted':[^]*beforeUpdate\(el[^]*updated: function[^]*unmounted: unbind,/ },
    same: {
      'mark.js': `export default (el, { value }) => { el.title = value }
export const keys = { bind(key, action) { log(key, action) }, unbind(key) { log(key) } }\n`,
    },
  },
  'hooks that call each other': {
    rule: 'directive-hook',
    steps,
    files: {
      'App.vue': marked,
      'mark.js': `const mark = {
  bind(el, binding) { el.title = binding.value },
  update(el, binding) { mark.bind(el, binding) },
  unbind(el, binding) { binding.def.update(el, binding); log(el.title) },
}
export default mark\n`,
    },
  },
  'the instance, also in a function of another file': {
    rule: 'directive-argument',
    steps,
    files: {
      'App.vue': marked,
      'mark.js': `import { paint } from './paint'
export default {
  bind(el, { arg }, vnode) { el.id = vnode.context.tone + arg },
  inserted(el, binding, { context }) {
    el.lang = context.tone
  },
  update(el, binding, vnode) { paint(vnode, binding, el) },
  unbind(el, binding, vnode) { const { context: vm } = vnode; vm.close() },
}\n`,
      'paint.js': 'export function paint(node, given) { node.elm.title = node.context.tone + given.value }\n',
    },
    written: { 'mark.js': /beforeMount\(el, \{ arg, instance \}\) \{ el.id = instance.tone/ },
    same: { 'mark.js': 'export default (el, binding, vnode) => { el.id = (binding.instance || vnode.context).tone }\n' },
  },
  'an expression that names a method': {
    rule: 'directive-argument',
    steps,
    files: {
      'App.vue': app('<p v-mark="close" />'),
      'mark.js': `export default {
  bind(el, binding, vnode) {
    if (!binding.expression) return
    el.addEventListener('click', () => vnode.context[binding.expression]())
  },
}\n`,
    },
    written: { 'mark.js': /\(el, binding\) \{\n {4}if \(binding.value === undefined\) return\n.*=> binding.value\(\)\)/ },
  },
  'an expression that is written to': {
    rule: 'directive-hook',
    steps,
    files: {
      'App.vue': marked,
      'mark.js': `export default { bind(el, binding, vnode) { el.onclick = () => { vnode.context[binding.expression] = 'pink' } } }\n`,
    },
    left: /would fail/,
  },
}
