const { component } = require('../../support/proofs')

const page = template => ({
  'App.vue': component(`<div>${template}</div>`, `import Field from './Field.vue'
export default { components: { Field }, data: () => ({ on: true }), methods: { say: (...args) => log(...args) } }`),
})
const field = (template, options) => ({ 'Field.vue': component(template, options && `export default { ${options} }`) })
const wrapping = (template, options = '') => ({
  'Field.vue': component(template, `import Inner from './Inner.vue'\nexport default { components: { Inner }, ${options} }`),
})
const GIVING = page(`<field class="wide" :class="{ on }" style="color: red" name="q" @click="say('in')" @key-picked="say" />`)
const APART = 'inheritAttrs: false'
const steps = [{ fire: 'click', on: 'input' }, { fire: 'click', on: 'label' }, { set: { on: false } }]
const proof = (rule, files, more) => ({ rule, steps, files, ...more })

module.exports = {
  'class and style stay on the root': proof('class-fallthrough', {
    ...GIVING,
    ...field(`<label class="own" :class="{ big: $attrs.name }" :style="[{ color: 'blue', top: 0 }]"><input class="in" v-bind="$attrs" v-on="$listeners"></label>`, APART),
  }, {
    written: { 'Field.vue': /<input class="in" v-bind="\{ \.\.\.\$attrs, class: null, style: null \}">/ },
    same: { ...page('<field class="wide" name="q" />'), ...field('<input v-bind="$attrs">', APART) },
  }),
  'each branch inside a transition is a root': proof('class-fallthrough', {
    ...page('<field class="wide" :open="on" />'),
    ...field('<transition :css="false"><label v-if="open" /><p v-else /></transition>', `${APART}, props: ['open']`),
  }),
  'the root of the root drops it': proof('class-fallthrough', {
    ...page('<field class="wide" />'), ...wrapping('<inner />'), 'Inner.vue': component('<label />', `export default { ${APART} }`),
  }),
  'an inner tag gets the class too': proof('attrs-contents', { ...page('<field class="wide" name="q" />'), ...field('<label><input v-bind="$attrs"></label>') },
    { same: page('<field name="q" />') }),
  'the script spreads them': proof('class-fallthrough', {
    ...page('<field class="wide" name="q" />'),
    ...field('<label><input v-bind="all"></label>', `${APART}, computed: { all() { return { type: 'text', ...this.$attrs } } }`),
  }),
  'a .native listener stays on the root': proof('class-fallthrough', {
    ...page(`<field class="wide" name="q" @click.native="say('root')" @input="say" />`),
    ...field(`<label><input v-bind="$attrs" @input="$emit('input', 1)"></label>`, APART),
  }, { steps: [...steps, { fire: 'input', on: 'input' }] }),
  'listeners go inside, and attributes to the root': proof('dollar-listeners', { ...GIVING, ...field('<label id="a"><input v-on="$listeners"></label>') }, {
    written: { 'Field.vue': /v-on="listenersIn\(\$attrs\)"/ },
    same: { ...page('<field name="q" />'), ...field('<label>{{ bus.listeners }}</label>', 'data: () => ({ bus: { listeners: 1 } })') },
  }),
  'both go inside, and attributes to the root too': proof('attrs-contents', { ...GIVING, ...field('<label><input v-bind="$attrs" v-on="$listeners"></label>') }),
  'the script adds one of its own': proof('dollar-listeners', {
    ...page('<field @click="say(1)" @input="say" />'),
    ...field('<label><input v-bind="$attrs" v-on="all"></label>', `${APART}, computed: { all() { return { ...this.$listeners, input: () => this.$emit('input', 'own') } } }`),
  }, { steps: [...steps, { fire: 'input', on: 'input' }] }),
  'a component inside emits a name in kebab case': proof('dollar-listeners', {
    ...page('<field @key-picked="say" />'),
    ...wrapping('<label><inner v-on="$listeners" /></label>'),
    'Inner.vue': component(`<input @click="$emit('key-picked', 1)">`),
  }),
  'it emits what it also passes on': proof('class-fallthrough', {
    ...GIVING, ...field(`<label @click="$emit('click')"><input v-bind="$attrs" v-on="$listeners"></label>`, APART),
  }),
  'its own listener runs first': proof('class-fallthrough', {
    ...GIVING, ...field('<label><input v-bind="$attrs" @click="first" v-on="$listeners"></label>', `${APART}, methods: { first: () => log('first') }`),
  }, { written: { 'Field.vue': /<input @click="first" v-bind=/ } }),
  'it asks whether one was given': proof('dollar-listeners', {
    ...page(`<field @click="say('in')" @key-picked="say" /><field />`),
    ...field(`<label :class="{ link: $listeners.click, picks }" @click="$emit('click')">{{ !!$listeners['key-picked'] }}</label>`,
      `computed: { picks() { return !!this.$listeners['key-picked'] && !!this.$listeners.click } }`),
  }),
  'it asks for a name that is worked out': proof('dollar-listeners', {
    ...page('<field @key-picked="say" /><field />'),
    ...field(`<label>{{ has('key-picked') }} {{ !!(true && $listeners && $listeners.other) }}</label>`, 'methods: { has(name) { return !!this.$listeners[name] } }'),
  }),
  'setup() takes them from its context': proof('dollar-listeners', {
    ...page('<field @save="say" />'), ...field('<label>{{ saves }}</label>', 'setup: (props, { listeners }) => ({ saves: !!listeners?.save })'),
  }, { left: /other names/, same: field('<label>{{ saves }}</label>', `props: ['listeners'], setup: ({ listeners }) => ({ saves: !!listeners })`) }),
  'a declared event is not passed on': proof('dollar-listeners', { ...page('<field @click="say(1)" />'), ...field('<label v-on="$listeners" />', `emits: ['click']`) },
    { left: /declared event/ }),
  'the root passes it on': proof('attribute-to-prop', {
    ...page('<field placeholder="Name" />'),
    ...wrapping('<inner />'),
    'Inner.vue': component('<label><input v-bind="$attrs"></label>', `export default { ${APART} }`),
  }, { left: /still finds/ }),
  'it overrides what the child binds': proof('attribute-to-prop', {
    ...page(`<field title="Billing" /><field :title="'a' + on" />`),
    ...wrapping('<inner title="Invoice" />'),
    'Inner.vue': component('<h2>{{ title }}</h2>', `export default { props: ['title'] }`),
  }, { same: wrapping('<p><inner title="Invoice" /></p>') }),
  'a mixin passes on the listeners of two components': {
    rule: 'dollar-listeners',
    steps: [{ fire: 'click', on: 'input' }, { fire: 'change', on: 'input' }, { fire: 'click', on: 'label' }],
    files: {
      'App.vue': component(`<div>
    <tick class="a" title="t" @click="log('click')" @change="log('change', $event)" />
    <toggle class="b" title="t" @click="log('click')" @change="log('change', $event)" />
  </div>`, `import Tick from './Tick.vue'\nimport Toggle from './Toggle.vue'\nexport default { components: { Tick, Toggle }, methods: { log } }`),
      'Tick.vue': component('<label><input v-bind="$attrs" v-on="listeners"></label>',
        `import field from './field'\nexport default { mixins: [field], inheritAttrs: false }`),
      'Toggle.vue': component('<label><input v-on="listeners"></label>', `import field from './field'\nexport default { mixins: [field] }`),
      'field.js': `export default {
  computed: {
    listeners() {
      return { ...this.$listeners, change: () => this.$emit('change', 'own') }
    },
  },
}
`,
    },
    written: { 'field.js': /\.\.\.listenersIn\(this\.\$attrs\),/ },
    same: { 'App.vue': component('<p />'), 'Tick.vue': component('<p />'), 'Toggle.vue': component('<p />'), 'field.js': 'export default { listeners: {} }\n' },
  },
}
