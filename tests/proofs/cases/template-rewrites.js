const { component } = require('../../support/proofs')

const row = (id, kind) => ({ id, kind })
const ROWS = [row(1, 'file'), row(1, 'folder'), row(2, 'file'), row(2, 'folder'), row(3, 'file')]

const card = slots => ({
  'App.vue': component(`<card>\n${slots.join('\n')}\n</card>`, `import Card from './Card.vue'\nexport default { components: { Card } }`),
  'Card.vue': component('<p><slot name="top" /><slot name="side" :n="1" /><slot name="end" /><slot>empty</slot></p>'),
})
const TOP = '<template slot="top">a</template>', SIDE = '<b slot="side" slot-scope="{ n }">{{ n }}</b>', END = '<i slot="end">c</i>'
const titled = template => ({ 'App.vue': component(template, `export default { data: () => ({ title: 'a b' }) }`) })

module.exports = {
  'doubled spaces hide a fallback': { rule: 'slot-attribute', files: card([TOP, SIDE, END]), left: /hide the default slot's fallback/ },
  'single spaces do not': { rule: 'slot-attribute', files: card([TOP, END, SIDE]) },
  'hidden rows have the keys of shown ones': {
    rule: 'v-if-with-v-for',
    steps: [{ set: { rows: [ROWS[4], ROWS[1], ROWS[3], ROWS[0], row(4, 'file')] } }, { set: { rows: [...ROWS].reverse() } }],
    files: {
      'App.vue': component(`<ul><li v-for="row in rows" v-if="row.kind === 'file'" :key="row.id">{{ row.id }}</li></ul>`,
        `export default { data: () => ({ rows: ${JSON.stringify(ROWS)} }) }`),
    },
    written: { 'App.vue': /:key="row.kind === 'file' \? row.id : undefined"/ },
  },
  'strings in interpolations, in a build that condenses': {
    rule: 'condensed-string',
    condenses: true,
    args: ['--vue2-whitespace', 'condense'],
    files: titled('<p>{{ title.split(\'  \').length }} {{ /a\tb/.test(title) }} {{ `${title}\n    !`.length }}</p>'),
    written: { 'App.vue': /split\(' '\).*\/a b\/.*`\$\{title\} !`/ },
    same: titled('<pre :title="title.split(\'  \').length">{{ title.split(\'  \').length }}{{ title.split(\' \')\n  .length }}</pre>'),
  },
}
