const { component } = require('../../support/proofs')

const app = (template, file = './Part') => ({
  'App.vue': component(`<div>${template}</div>`, `import Part from '${file}'
export default { components: { Part }, provide: { unit: 'kg' }, data: () => ({ on: true }), methods: { log } }`),
})
const part = code => ({ 'Part.js': `export default {\n  functional: true,\n${code}\n}\n` })
const GIVEN = `class="a" :class="{ on }" style="top: 0px" title="t" tone="red" @click="log('click')"`
const steps = [{ fire: 'click' }, { set: { on: false } }]

module.exports = {
  'it reads props and injections, and drops what else it is given': {
    rule: 'functional-option',
    steps,
    files: {
      ...app(`<part ${GIVEN}>{{ on }}</part>`),
      ...part(`  props: ['tone'],\n  inject: ['unit'],\n  render: (h, ctx) => h('b', { attrs: { id: 'b' } }, [ctx.props.tone, ctx.injections.unit, ctx.children])`),
    },
    written: { 'Part.js': /inheritAttrs: false,[^]*render\(\) \{\n {4}return h\('b', \{ id: 'b' \}, \[this\.tone, this\.unit, this\.\$slots\.default\?\.\(\)\]\)\n {2}\}/ },
    same: { ...app('<part />'), 'Part.js': `const style = { functional: true, name: 'pure' }\nexport default { render: () => log(style.name) }\n` },
  },
  'it passes its data on': {
    rule: 'functional-option',
    steps,
    files: {
      ...app(`<part ${GIVEN}><i v-if="on" /><template #label>label</template></part>`),
      ...part(`  render(h, { props, data, slots, listeners }) {
    log(props.tone, Object.keys(listeners))
    return [h('label', slots().label), h('button', data, slots().default || 'empty')]
  }`),
    },
  },
  'it wraps its children in a transition': {
    rule: 'functional-option',
    steps: [{ set: { on: false } }],
    files: {
      ...app('<part><p v-if="on">a</p></part>'),
      ...part(`  render(h, { children }) {
    const data = { props: { css: false }, on: { 'before-leave': element => log(element.tagName) } }
    return h('transition', data, children)
  }`),
    },
  },
  'it reads props': {
    rule: 'functional-template',
    steps,
    files: {
      ...app(`<part ${GIVEN} default="d">{{ on }}</part>`, './Part.vue'),
      'Part.vue': '<template functional>\n  <b :id="props.tone">{{ props.default }}<slot /></b>\n</template>\n',
    },
    written: { 'Part.vue': /^<template>\n {2}<b :id="tone">\{\{ \$props\.default \}\}[^]*inheritAttrs: false,[^]*props: \['tone', 'default'\]/ },
  },
  'it passes on some of what it is given': {
    rule: 'functional-template',
    steps,
    files: {
      ...app(`<part ${GIVEN}><i v-if="on" /></part>`, './Part.vue'),
      'Part.vue': `<template functional>
  <p :class="[data.staticClass, data.class, props.tone]">
    <button v-bind="data.attrs" v-on="listeners" />
    <u v-if="slots().default"><slot /></u>
    <s v-for="tone in 2" :key="tone">{{ props.tone }}{{ injections.unit }}</s>
  </p>
</template>
<script>
export default { props: ['tone'], inject: ['unit'] }
</script>
`,
    },
  },
  'it reads its parent': {
    rule: 'functional-option',
    files: { ...app('<part />'), ...part(`  render: (h, { parent }) => h('b', [String(parent.on)])`) },
    left: /owner of the template/,
  },
  'it gives its data to a transition': {
    rule: 'functional-option',
    steps,
    files: {
      ...app(`<part class="a" title="t" :css="false" @leave="(el, done) => { log('leaves'); done() }"><b v-if="on" /></part>`),
      ...part(`  render: (h, context) => h('transition', context.data, context.children)`),
    },
  },
  'it is the root of a component that is given a class': {
    rule: 'class-fallthrough',
    files: {
      ...app('<part class="wide" />', './Part.vue'),
      'Part.vue': component('<rule />', `import Rule from './Rule.vue'\nexport default { components: { Rule } }`),
      'Rule.vue': '<template functional>\n  <hr>\n</template>\n',
    },
    left: /functional/,
    onceFixed: {},
    same: { 'Rule.vue': component('<hr>') },
  },
  'a root that gives back its content keeps the class from it': {
    rule: 'class-fallthrough',
    files: {
      ...app('<part class="wide" />', './Part.vue'),
      'Part.vue': component('<bare><hr></bare>', `import Bare from './Bare'\nexport default { components: { Bare } }`),
      'Bare.js': 'export default { inheritAttrs: false, render() { return this.$scopedSlots.default() } }\n',
    },
    left: /./,
    same: { 'Part.vue': component('<hr>'), 'Bare.js': 'export default {}\n' },
  },
}
