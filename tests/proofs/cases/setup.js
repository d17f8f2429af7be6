const assert = require('node:assert/strict')
const { component } = require('../../support/proofs')

/** The plugin as far as these proofs need it: Vue 2.7's functions, and a context with the plugin's own members. */
function compositionPlugin(vue, Vue) {
  if (vue === 3) return new Proxy({}, { get: () => assert.fail('the plugin needs Vue 2') })
  Vue.mixin({
    beforeCreate() {
      const { setup } = this.$options, added = { root: this.$root, parent: this.$parent, refs: this.$refs }
      if (setup) this.$options.setup = (props, context) => setup(props, Object.assign(context, added))
    },
  })
  return { __esModule: true, ...Vue, isRaw: () => false }
}

const packages = { '@vue/composition-api': compositionPlugin }
const kid = (template, script) => ({ 'Kid.vue': component(template, script) })
const parent = {
  'App.vue': component('<div><kid :n="1" /></div>', `import Kid from './Kid.vue'\nexport default { components: { Kid }, data: () => ({ user: 'Ann' }) }`),
}
const click = [{ fire: 'click', on: 'p' }]
const counter = from => kid('<p @click="add">{{ list.length }} {{ seen }}</p>', `import { ref, watch } from '${from}'
export default {
  setup() {
    const list = ref([]), seen = ref(0)
    watch(list, () => seen.value++, { deep: true })
    return { list, seen, add: () => list.value.push(1) }
  },
}`)
const inString = template => ({
  'App.vue': component('<div><kid /></div>', `import Kid from './kid'\nexport default { components: { Kid } }`),
  'kid.js': `export default {\n  data: () => ({ rows: [1, 2], no: false }),\n  template: ${template},\n}\n`,
})

module.exports = {
  'functions that Vue 3 has too': {
    rule: 'composition-import',
    packages,
    steps: click,
    files: { ...parent, ...counter('@vue/composition-api') },
    written: { 'Kid.vue': /import \{ ref, watch \} from 'vue'/ },
    same: counter('vue'),
  },
  'a function that only the plugin has': {
    rule: 'composition-import',
    packages,
    files: { ...parent, ...kid('<p>{{ a }}</p>', `import { isRaw } from '@vue/composition-api'\nexport default { setup: () => ({ a: isRaw({}) }) }`) },
    left: /does not have/,
  },
  'the listeners': {
    rule: 'composition-import',
    files: { ...parent, ...kid('<p />', `import { useListeners } from 'vue'\nexport default { setup() { log(Object.keys(useListeners())) } }`) },
    left: /no safe rewrite/,
  },
  'taken apart in the parameters': {
    rule: 'setup-context',
    packages,
    steps: click,
    files: {
      ...parent,
      ...kid('<p @click="greet" />', `import { defineComponent } from '@vue/composition-api'
export default defineComponent({
  setup(props, { root, parent: above }) {
    return { greet: () => log(root.user, above.user) }
  },
})`),
    },
    written: { 'Kid.vue': /setup\(props\) \{\n( {4}const \w+ = getCurrentInstance\(\)\.proxy\.\$(root|parent)\n){2}/ },
    same: kid('<p @click="greet" />', 'const setup = (tree, { root }) => root\nexport default { methods: { greet: () => log(setup(1, { root: 2 })) } }'),
  },
  'read from the parameter later': {
    rule: 'setup-context',
    packages,
    steps: click,
    files: {
      ...parent,
      ...kid('<p @click="greet" />', `export default {
  setup(props, context) {
    log(context.root.user)
    return { greet: () => log(context.root.user) }
  },
}`),
    },
  },
  'the refs': {
    rule: 'setup-context',
    packages,
    steps: click,
    files: { ...parent, ...kid('<p ref="own" @click="name" />', 'export default { setup: (props, { refs }) => ({ name: () => log(refs.own.localName) }) }') },
    left: /of its own/,
    // Both versions collect the refs of a loop in an array.
    same: kid('<p @click="name"><b v-for="n in 2" :key="n" ref="own">{{ n }}</b></p>',
      'export default { methods: { name() { log(this.$refs.own.map(each => each.textContent)) } } }'),
  },
  'in setup()': {
    rule: 'prop-write',
    steps: click,
    files: { ...parent, ...kid('<p @click="add">{{ n }}</p>', `export default { props: ['n'], setup: props => ({ add: () => props.n++ }) }`) },
    left: /decision/,
    same: kid('<p @click="add">{{ n }}</p>', `export default { props: ['n'], setup: () => ({ add: props => { props.n = 2 } }) }`),
  },
  'in a component': {
    rule: 'data-object',
    files: { ...parent, ...kid('<p />', 'export default { data: { a: 1 } }') },
    left: /never used/,
    same: kid('<p />', 'const data = () => ({ a: 1 })\nexport default { data }'),
  },
  'a loop with a condition': {
    rule: 'string-template',
    compiles: true,
    files: inString('`<ul>\n    <li v-for="row in rows" v-if="row > 1" :key="row">{{ row }}</li>\n  </ul>`'),
    left: /never rewritten/,
    same: inString('`<ul><li v-for="row in rows" :key="row">{{ row }}</li></ul>`'),
  },
  'joined from pieces': {
    rule: 'string-template',
    compiles: true,
    files: inString(`'<div>' + "<template><b>a</b></template>" + '</div>'`),
    left: /never rewritten/,
  },
  'put together at run time': {
    rule: 'string-template',
    severity: 'depends',
    compiles: true,
    files: inString('`<p ${\':title\'}="no" />`'),
    left: /never rewritten/,
  },
}
