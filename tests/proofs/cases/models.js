const { component } = require('../../support/proofs')

const page = (template, rest = '') => ({
  'App.vue': component(`<div>${template}<p>{{ typeof n }} {{ n }} {{ form }}</p></div>`, `import Knob from './Knob.vue'
export default {
  components: { Knob },
  data: () => ({ n: 1, form: { size: 5 } }),
  methods: { seen(...args) { log('seen', this.n, ...args) } },${rest}
}`),
})
const knob = (template, script) => ({ 'Knob.vue': component(template, script) })
const BUMPING = `<u @click="$emit('input', value + 1, 'more')">{{ value }}</u>`
const PLAIN = knob(BUMPING, `export default { props: ['value'] }`)
const STEPPING = knob(`<u @click="$emit('update:topLevel', topLevel + step)">{{ topLevel }}</u>`, `export default { props: ['topLevel', 'step'] }`)
const TYPING = `<label><input :value="value" @input="$emit('input', $event.target.value)"></label>`
const PUBLISHED = {
  'package.json': '{ "name": "knobs", "version": "1.0.0", "main": "index.js", "peerDependencies": { "vue": "^2.7.16" } }\n',
  'index.js': `export { default as Knob } from './Knob.vue'\n`,
}
const click = { fire: 'click', on: 'u' }
const steps = [click, click, { set: { n: 10 } }, click]
const typing = [' a ', ' 4px', '', '0'].map(value => ({ fire: 'input', on: 'input', value }))
const proof = (files, more) => ({ rule: 'component-v-model', steps, files, ...more })
const STAYS = { 'Knob.vue': /props: \['value'\]/ }

/** Stands in for vue-property-decorator, which no version has for both runtimes. */
function decorators() {
  const synced = (prop, event, options) => (prototype, key) => {
    const computed = {
      get() { return this[prop] },
      set(value) { this.$emit(event, value) },
    }
    prototype.options = { props: { [prop]: options }, computed: { [key]: computed } }
  }
  return {
    Component: given => (typeof given === 'function' ? given.prototype.options : made => ({ ...made.prototype.options, ...given })),
    VModel: options => synced('value', 'input', options),
    PropSync: (prop, options) => synced(prop, `update:${prop}`, options),
  }
}

module.exports = {
  'a child moves with every parent': proof({
    ...page('<knob v-model="n" /><knob :value="form.size" @input="form.size = $event" /><knob value="x" />'),
    ...knob('<u :class="{ value }" @click="bump">{{ value }}<i v-for="value in [7]">{{ value }}</i>{{ shown }}</u>', `export default {
  props: { value: [Number, String] },
  computed: { shown() { const { value } = this; return { value }.value } },
  watch: { value(now) { log(now) }, 'value.length'(now) { log('length', now) } },
  methods: { bump() { const self = this; self.$emit('input', this.value + 1) } },
}`),
  }, {
    written: { 'App.vue': /<knob v-model="n" \/><knob :model-value="form.size" @update:modelValue=/, 'Knob.vue': /emits: \['update:modelValue'\]/ },
    same: {
      ...page('<knob v-model="n" />'),
      ...knob(`<u @click="$emit('update:modelValue', modelValue + 1)">{{ modelValue }}</u>`,
        `export default { model: { prop: 'modelValue', event: 'update:modelValue' }, props: ['modelValue'] }`),
    },
  }),
  'its own listener runs before those beside it': proof({ ...page('<knob @input="seen" v-model="n" /><knob v-model.lazy="n" @input="seen" />'), ...PLAIN }),
  'the same, where the child stays': proof({ ...page('<knob @input="seen" v-model="n" /><knob v-model="form.size" v-on:input="seen" />'), ...PLAIN, ...PUBLISHED },
    { written: STAYS }),
  'modifiers cast the value, and not what other listeners get': proof({
    ...page(`<knob v-model.trim="n" @input="seen" /><knob v-model.number='form.size' /><knob v-model.number.trim="form.more" />`),
    ...knob(TYPING, `export default { props: ['value'] }`),
  }, { steps: typing }),
  'a published child stays, and hears no DOM event': proof({
    ...page('<knob v-model="n" />'), ...knob(TYPING, `export default { props: ['value'] }`), ...PUBLISHED,
  }, { steps: typing, written: { 'App.vue': /<knob :value="n" @input="n = \$event" \/>/, 'Knob.vue': /emits: \['input'\]/ } }),
  'a prop that is read through a ref stays': proof({
    ...page('<knob ref="knob" v-model="n" />', '\n  updated() { log(this.$refs.knob.value) },'), ...PLAIN,
  }, { written: STAYS }),
  'a prop that is read by a computed name stays': proof({
    ...page('<knob v-model="n" />'),
    ...knob(BUMPING, `export default { props: ['value'], updated() { for (const key of ['value']) log(this[key]) } }`),
  }, { written: STAYS }),
  'an event that a grandchild emits on it stays': proof({
    ...page('<knob v-model="n" />'),
    ...knob('<b>{{ value }}<part /></b>', `import Part from './Part.vue'\nexport default { components: { Part }, props: ['value'], methods: { reset() { this.$emit('input', 0) } } }`),
    'Part.vue': component(`<u @click="$parent.$emit('input', 42)" />`),
  }, { written: STAYS }),
  'a prop that is unpacked from the argument of a computed property moves': proof({
    ...page('<knob v-model="n" />'),
    ...knob(`<u @click="$emit('input', shown + first)">{{ shown }}</u>`,
      `export default { props: ['value'], data: ({ value: first }) => ({ first }), computed: { shown: ({ value }) => value } }`),
  }, { written: { 'Knob.vue': /\{ modelValue: first \}.*\{ modelValue: value \}/s } }),
  'a prop that an imported function reads stays': proof({
    ...page('<knob v-model="n" />'),
    ...knob(BUMPING, `import hooks from './hooks'\nexport default { props: ['value'], methods: { ...hooks }, updated() { this.tell() } }`),
    'hooks.js': 'export default { tell() { log(this.value) } }\n',
  }, { written: STAYS }),
  'a prop that a directive reads stays': proof({
    ...page('<knob v-model="n" />'),
    ...knob(BUMPING.replace('<u', '<u v-tell'),
      `export default { props: ['value'], directives: { tell: { inserted(el, binding, vnode) { log(vnode.context.value) } } } }`),
  }, { written: STAYS }),
  ...Object.fromEntries(Object.entries({
    'a mixin for all': 'Vue.mixin({ methods: { $tell() { log(this.value) } } })',
    'a function on the prototype': 'Vue.prototype.$tell = function () { log(this.value) }',
  }).map(([name, code]) => [`a prop that ${name} reads stays`, proof({
    ...page('<knob v-model="n" />'),
    ...knob(BUMPING, `export default { props: ['value'], updated() { this.$tell() } }`),
    'main.js': `import Vue from 'vue'\nimport App from './App.vue'\n\n${code}\nnew Vue({ render: h => h(App) }).$mount('#app')\n`,
  }, { steps: [click, click], unwrapped: true, written: STAYS })])),
  'a model that comes from a mixin stays': proof({
    ...page('<knob v-model="n" />'),
    ...knob('<u @click="send(value + 1)">{{ value }}</u>', `import field from './field'\nexport default { mixins: [field] }`),
    'field.js': `export default { props: ['value'], methods: { send(value) { this.$emit('input', value) } } }\n`,
  }),
  'setup() takes the prop and the event from its parameters': proof({
    ...page('<knob v-model="n" />'),
    ...knob('<u @click="bump">{{ shown }}</u>', `import { computed, defineComponent } from 'vue'
export default defineComponent({
  props: { value: Number },
  setup(props, context) {
    const shown = computed(() => props.value)
    return { shown, bump: () => context.emit('input', shown.value + 1) }
  },
})`),
  }, { written: { 'Knob.vue': /props\.modelValue[^]*shown\.value/ } }),
  'a class has it behind a decorator': proof({
    ...page('<knob v-model="n" />'),
    'Knob.vue': `<template><u @click="level++">{{ level }}</u></template>
<script lang="ts">
import { Component, VModel } from 'vue-property-decorator'

@Component
export default class Knob {
  @VModel({ type: Number }) level!: number
}
</script>
`,
  }, { packages: { 'vue-property-decorator': decorators }, written: { 'Knob.vue': /\{ Component, PropSync \}[^]*@PropSync\('modelValue', \{ type: Number \}\) level/ } }),
  'a wrapper passes it on': proof({
    ...page('<knob v-model="n" />'),
    ...knob('<p><inner v-bind="$attrs" v-on="$listeners" /></p>', `import Inner from './Inner.vue'\nexport default { components: { Inner }, inheritAttrs: false }`),
    'Inner.vue': component(TYPING, `export default { props: ['value'] }`),
  }, { steps: typing }),
  'a wrapper has a model of its own': proof({
    ...page('<knob v-model="n" />'),
    ...knob(`<inner :value="value" @input="$emit('input', $event * 2)" />`, `import Inner from './Inner.vue'\nexport default { components: { Inner }, props: ['value'] }`),
    'Inner.vue': component(BUMPING, `export default { props: ['value'] }`),
  }),
  'the option names the pair': proof({
    ...page('<knob v-model="n" @change="seen" />'),
    ...knob(`<u @click="$emit('change', level + 1)">{{ level }}</u>`, `export default {\n  model: { prop: 'level', event: 'change' },\n  props: ['level'],\n}`),
  }, { rule: 'model-option', written: { 'Knob.vue': /default \{\n {2}props: \['modelValue'\]/ }, same: page('<knob :level="n" @change="n = $event" />') }),
  'the option names an update event': proof({
    ...page('<knob v-model="n" /><knob :top-level.sync="form.size" />'),
    ...knob(`<u @click="$emit('update:topLevel', topLevel + 1)">{{ topLevel }}</u>`,
      `export default { model: { prop: 'topLevel', event: 'update:topLevel' }, props: ['topLevel'] }`),
  }, { rule: 'model-option', written: { 'App.vue': /v-model:top-level="n"/ } }),
  'by hand, the event is renamed on both sides': proof({ ...page('<knob v-model="n" /><knob :value="n" @input="seen" />'), ...PLAIN }, {
    after: {
      ...page('<knob v-model:value="n" /><knob :value="n" @update:value="seen" />'),
      ...knob(BUMPING.replace('input', 'update:value'), `export default { props: ['value'], emits: ['update:value'] }`),
    },
  }),
  'an object whose keys are known': proof({
    'App.vue': component('<div><knob v-bind.sync="range" />{{ range.topLevel }}</div>',
      `import Knob from './Knob.vue'\nexport default { components: { Knob }, data: () => ({ range: { topLevel: 1, step: 2 } }) }`),
    ...STEPPING,
  }, { rule: 'sync-object', steps: [click, click], written: { 'App.vue': /v-model:top-level="range.topLevel" v-model:step="range.step"/ } }),
  'an object that is replaced': proof({
    'App.vue': component('<div><knob v-bind.sync="range" /></div>', `import Knob from './Knob.vue'
export default { components: { Knob }, data: () => ({ range: { topLevel: 1 } }), created() { this.range = { topLevel: 1, step: 2 } } }`),
    ...STEPPING,
  }, { rule: 'sync-object', steps: [click], left: /keys/ }),
  'the event of .sync is in kebab case': proof({
    ...page('<knob :top-level.sync="n" @update:top-level="seen" />'),
    ...knob(`<u @click="$emit('update:top-level', topLevel + 1)">{{ topLevel }}</u>`, `export default { props: ['topLevel'] }`),
  }, { rule: 'sync-modifier' }),
  'the option names modelValue, with another event': proof({
    ...page('<knob v-model="n" @input="seen" />'),
    ...knob(`<u @click="$emit('input', modelValue + 1)">{{ modelValue }}{{ value }}</u>`,
      `export default { model: { prop: 'modelValue', event: 'input' }, props: ['value', 'modelValue'] }`),
  }, {
    after: {
      ...page('<knob :model-value="n" v-on:input="n = $event" @input="seen" />'),
      ...knob(`<u @click="$emit('input', modelValue + 1)">{{ modelValue }}{{ value }}</u>`,
        `export default { props: ['value', 'modelValue'], emits: ['input'] }`),
    },
  }),
}
