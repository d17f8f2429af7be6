const { component } = require('../../support/proofs')

const page = template => ({
  'App.vue': component(`<div @click="say('outer', $event.defaultPrevented)">${template}</div>`, `import Push from './Push.vue'
export default { components: { Push }, methods: { say: (...args) => log(...args), guard(event) { event.preventDefault() } } }`),
})
const push = (template, script) => ({ 'Push.vue': component(template, script) })
const ECHO = push('<button @click="send"><b /></button>', `export default { methods: { send(event) { this.$emit('click', event); this.$emit('sent') } } }`)
const PARTLY = push(`<p><b @click="$emit('click', 1)" /><i /></p>`)
const steps = [{ fire: 'click', on: 'b' }, { fire: 'click', on: 'i' }]
const proof = (rule, files, more) => ({ rule, steps, files, ...more })

const MANY = Array.from({ length: 10 }, (_, i) => `Key${i}`)

module.exports = {
  'an emitted click is heard twice': proof('undeclared-emit', { ...page(`<push @click="say('in')" />`), ...ECHO }, {
    written: { 'Push.vue': /emits: \['click', 'sent'\]/ },
    same: page(`<push @sent="say('in')" />`),
  }),
  'a mixin emits it': proof('undeclared-emit', {
    ...page(`<push @click="say('in')" />`),
    ...push('<b @click="send" />', `import sending from './sending'\nexport default { mixins: [sending], emits: { other: null } }`),
    'sending.js': `export default { methods: { send() { this.$emit('click') } } }\n`,
  }),
  'the root is a component that emits the same name': proof('listener-fallthrough', {
    ...page('<push @save="say" />'),
    ...push(`<inner @save="$emit('save', 'outer')" />`, `import Inner from './Inner.vue'\nexport default { components: { Inner } }`),
    'Inner.vue': component(`<b @click="$emit('save', 'inner')" />`),
  }, { same: push(`<p><inner @save="$emit('save', 'outer')" /></p>`, `import Inner from './Inner.vue'\nexport default { components: { Inner } }`) }),
  'change bubbles from a field deep inside': proof('listener-fallthrough', {
    ...page('<push @change="say" />'),
    ...push(`<p @click="$emit('change', 1)"><inner /></p>`, `import Inner from './Inner.vue'\nexport default { components: { Inner } }`),
    'Inner.vue': component('<b><input></b>'),
  }, { steps: [...steps, { fire: 'change', on: 'input' }], same: { 'Inner.vue': component('<b />') } }),
  'a transition at the root takes it for a hook': proof('listener-fallthrough', {
    ...page(`<push @before-enter="say('in')" />`),
    ...push(`<transition appear :css="false" @before-enter="$emit('before-enter')"><b /></transition>`),
  }),
  'a listener that never ran is left to its author': proof('listener-fallthrough', { ...page(`<push @click="say('in')" />`), ...push('<b />') }, {
    left: /not seen to emit/,
    same: page(`<push @close="say('in')" @focus="say('in')" />`),
  }),
  'the child emits each DOM event': proof('native-listener', { ...page(`<push @click.native="guard" /><push @click.native="say('in')" />`), ...ECHO }, {
    written: { 'App.vue': /<push @click="guard" \/>/ },
    same: push('<b />'),
  }),
  'the child emits only some': proof('native-listener', { ...page(`<push @click.native.stop="say('root')" /><push @click="say" />`), ...PARTLY },
    { written: { 'App.vue': /@click\.stop\.passive=/ } }),
  'the child may return first': proof('native-listener', {
    ...page(`<push @click.native="say('root')" />`),
    ...push('<p @click="send"><b /><i /></p>', `export default { methods: { send(event) { if (event.target.localName === 'i') return; this.$emit('click', event) } } }`),
  }),
  'an imported method emits it': proof('native-listener', {
    ...page(`<push @click.native="say('root')" />`),
    ...push('<p @click="send"><b /><i /></p>', `import { send } from './sending'\nexport default { methods: { send } }`),
    'sending.js': `export function send(event) { this.$emit('click', event) }\n`,
  }, { severity: 'depends', left: /child/ }),
  'it is on a wrapper of the child': proof('native-listener', {
    ...page(`<push @click.native="say('root')" />`),
    ...push(`<inner @click="$emit('picked')" />`, `import Inner from './Inner.vue'\nexport default { components: { Inner } }`),
    'Inner.vue': PARTLY['Push.vue'],
  }),
  'a handler that takes the event cannot be passive': proof('native-listener', { ...page('<push @click.native="guard" /><push @click="say" />'), ...PARTLY },
    { left: /needs the DOM event/ }),
  'a mixin emits for many components': {
    rule: 'undeclared-emit',
    steps: [{ fire: 'click', on: 'b' }],
    files: {
      'App.vue': component('<div><component :is="key" v-for="key in Object.keys(keys)" :key="key" @click="log(key)" /></div>',
        `${MANY.map(name => `import ${name} from './${name}.vue'\n`).join('')}const keys = { ${MANY} }
export default { components: keys, computed: { keys: () => keys }, methods: { log } }`),
      ...Object.fromEntries(MANY.map(name =>
        [`${name}.vue`, component('<b @click="press" />', `import pressed from './pressed'\nexport default { mixins: [pressed] }`)])),
      'pressed.js': `export default { methods: { press() { this.$emit('click') } } }\n`,
    },
  },
}
