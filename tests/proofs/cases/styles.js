const { component } = require('../../support/proofs')

const styled = (template, css, script) => `${component(template, script)}\n<style scoped>\n${css}\n</style>\n`
const withList = template => component(template, `import List from './List.vue'\nexport default { components: { List } }`)
const toggled = (template, more = '') => component(template, `export default { data: () => ({ on: false${more} }) }`)
const showing = [{ set: { on: true } }]

const starred = selector => ({
  'App.vue': `${component('<div class="note"><b>a</b><kid /></div>', `import Kid from './Kid.vue'\nexport default { components: { Kid } }`)}
<style scoped>\n${selector} { margin: 0 }\n</style>\n`,
  'Kid.vue': component('<p><i>b</i></p>'),
})

module.exports = {
  'above a child with inner elements': {
    rule: 'universal-selector',
    styled: true,
    files: starred('.note *'),
    left: /specificity/,
    same: starred('.note > *, b *'),
  },
  'only slot content matches': {
    rule: 'slotted-style',
    styled: true,
    files: {
      'App.vue': withList('<list><li><a class="x">Home</a></li></list>'),
      'List.vue': styled('<ul class="links"><slot /></ul>', '.links > li { color: red }\nli a.x { top: 0 }\nul { left: 0 }'),
    },
    written: { 'List.vue': /\.links > :slotted\(li\) \{ color: red \}\nli :slotted\(a\.x\) \{ top: 0 \}\nul \{/ },
    same: { 'List.vue': styled('<ul class="links"><slot /></ul>', '.links > * { color: red }\n.links > a, .other li { top: 0 }') },
  },
  'the scoped sheet is a file of its own': {
    rule: 'slotted-style',
    styled: true,
    files: {
      'App.vue': withList('<list><li>Home</li></list>'),
      'List.vue': `${component('<ul class="links"><slot /></ul>')}\n<style scoped src="./list.css" />\n`,
      'list.css': '.links > li { color: red }\n',
    },
    left: /in the \.vue file/,
    same: { 'App.vue': withList('<list><list /></list>'), 'list.css': '.links { color: red }\n' },
  },
  'its own elements match too': {
    rule: 'slotted-style',
    styled: true,
    files: {
      'App.vue': withList('<list><template #end><li>Home</li></template></list>'),
      'List.vue': styled('<ul><li>Top</li><slot name="end" /></ul>', 'ul li { color: red }'),
    },
    written: { 'List.vue': /ul li, ul :slotted\(li\) \{/ },
    same: { 'List.vue': styled('<ul><li>Top</li><transition><slot name="end" /></transition></ul>', 'ul li { color: red }') },
  },
  'a sheet in another file': {
    rule: 'transition-selector',
    styled: true,
    steps: [...showing, { frames: 2 }, { set: { on: false } }],
    files: {
      'App.vue': toggled('<div><transition name="pop"><p v-if="on">x</p></transition></div>'),
      'site.css': '.pop-enter, .pop-leave-to { opacity: 0 }\ndiv > .pop-leave { top: 0 }\n.key-enter { left: 0 }\n',
    },
    written: { 'site.css': '.pop-enter-from, .pop-leave-to { opacity: 0 }\ndiv > .pop-leave-from { top: 0 }\n.key-enter { left: 0 }\n' },
    same: {
      'App.vue': toggled('<div><p v-if="on" class="pop-enter">x</p></div>'),
      'site.css': '.pop-enter { opacity: 0 }\n.pop-enter-active { top: 0 }\n',
    },
  },
  'a bound name': {
    rule: 'transition-selector',
    styled: true,
    steps: showing,
    files: {
      'App.vue': toggled('<div><transition :name="effect"><p v-if="on">x</p></transition></div>', `, effect: 'pop'`),
      'site.css': '.pop-enter { opacity: 0 }\n.pop-enter-active { top: 0 }\n',
    },
    written: { 'site.css': /^\.pop-enter-from \{/ },
  },
  'the old class is also set by hand': {
    rule: 'transition-selector',
    styled: true,
    steps: showing,
    files: { 'App.vue': styled('<div><b class="v-enter" /><transition><p v-if="on">x</p></transition></div>', '.v-enter { top: 0 }', 'export default { data: () => ({ on: false }) }') },
    written: { 'App.vue': /\.v-enter, \.v-enter-from \{/ },
  },
  'a number and its unit': {
    rule: 'whitespace-between',
    whitespace: 'collapse',
    files: { 'App.vue': component('<p>\n    <b>{{ 5 }}</b>\n    <i>kg</i>\n  </p>') },
    written: { 'App.vue': /<\/b>\{\{ ' ' \}\}\n {4}<i>/ },
    same: { 'App.vue': component('<p>\n    <b>{{ 5 }}</b> <i>kg</i>\n  </p>') },
  },
  'spaces between an interpolation and its tags': {
    rule: 'whitespace-between',
    whitespace: 'collapse',
    files: { 'App.vue': component('<p>about<b> {{ 5 }} </b>kg</p>') },
    written: { 'App.vue': /<b> \{\{ ' ' \}\}\{\{ 5 \}\}\{\{ ' ' \}\} <\/b>/ },
    same: { 'App.vue': component('<p>about<b> five </b>kg</p>') },
  },
}
