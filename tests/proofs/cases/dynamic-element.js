const { component } = require('../../support/proofs')

const link = name => component('<component :is="tag" class="link" @click="count++"><slot /> {{ count }}</component>',
  `export default { name: '${name}', props: ['href'], data: () => ({ count: 0 }), computed: { tag() { return this.href ? 'a' : 'button' } } }`)
const APP = component('<div><my-link :href="href">{{ href }}</my-link></div>',
  `import MyLink from './Link.vue'\nexport default { components: { MyLink }, data: () => ({ href: '' }) }`)

module.exports = {
  'a component that is named as the element which it renders': {
    rule: 'dynamic-element',
    steps: [{ fire: 'click', on: '.link' }, { set: { href: '/' } }, { set: { href: '' } }, { fire: 'click', on: '.link' }],
    files: { 'App.vue': APP, 'Link.vue': link('Button') },
    written: { 'Link.vue': /:is="asElement\(tag, 'button'\)"/ },
    same: { 'Link.vue': link('MyButton') },
  },
}
