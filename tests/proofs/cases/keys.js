const { component } = require('../../support/proofs')

const row = (id, kind) => ({ id, kind })
const ROWS = [row(1, 'file'), row(1, 'folder'), row(2, 'file'), row(2, 'folder'), row(3, 'file')]

module.exports = {
  'hidden rows have the keys of shown ones': {
    rule: 'v-if-with-v-for',
    steps: [{ set: { rows: [ROWS[4], ROWS[1], ROWS[3], ROWS[0], row(4, 'file')] } }, { set: { rows: [...ROWS].reverse() } }],
    files: {
      'App.vue': component(`<ul><li v-for="row in rows" v-if="row.kind === 'file'" :key="row.id">{{ row.id }}</li></ul>`,
        `export default { data: () => ({ rows: ${JSON.stringify(ROWS)} }) }`),
    },
    written: { 'App.vue': /:key="row.kind === 'file' \? row.id : undefined"/ },
  },
}
