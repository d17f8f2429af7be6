// Migrations by hand that rename a child's props and events, or replace `$set`. Each slip is mounted, to show
// that it is one.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { runApplication } = require('../support/application')
const { component, findingsIn, isGrave, tree } = require('../support/proofs')

const page = tag => component(`<div>${tag}{{ n }}</div>`, `import Kid from './Kid.vue'
export default { components: { Kid }, data: () => ({ n: 1 }), methods: { rate(n) { this.n = n } } }`)
const kid = (prop, event, more = '') =>
  component(`<b @click="$emit('${event}', ${prop} + 1)">{{ ${prop} }}</b>`, `export default { props: ['${prop}'], ${more} }`)
const field = (event, more = '') =>
  component(`<label><input @input="$emit('${event}', $event.target.value)"></label>`, `export default { ${more} }`)
const note = (props, binding = '') => component(`<textarea v-bind="$attrs"${binding} />`, `export default { inheritAttrs: false, props: ${props} }`)
const marks = write => ({
  'App.vue': component('<b @click="mark(\'ann\')">{{ marks.ann }}</b>', `export default { data: () => ({ marks: {} }), methods: { mark(pupil) { ${write} } } }`),
})
const steps = [{ fire: 'click', on: 'b' }, { fire: 'input', on: 'input', value: 'a' }]
const RATING = { 'App.vue': page('<kid :value="n" @input="rate" />'), 'Kid.vue': kid('value', 'input') }

/** The rule, the old project, a slip, and the right migration. */
const SLIPS = {
  'the key is written after a dot': ['key-became-name', marks('this.$set(this.marks, pupil, 5)'),
    marks('this.marks.pupil = 5'), marks('this.marks[pupil] = 5')],
  'the child renames its event': ['unheard-event', RATING,
    { 'Kid.vue': kid('value', 'rated', `emits: ['rated']`) }, { 'App.vue': page('<kid :value="n" @rated="rate" />') }],
  'the old event now comes from the DOM': ['unheard-event', { 'App.vue': page('<kid @input="rate" />'), 'Kid.vue': field('input') },
    { 'Kid.vue': field('typed', `emits: ['typed']`) }, { 'App.vue': page('<kid @typed="rate" />') }],
  'the child stops passing its listeners on': ['unheard-event',
    { 'App.vue': page('<kid @click="n++" />'), 'Kid.vue': component('<b v-on="$listeners" />') },
    { 'Kid.vue': component('<b />', `export default { emits: ['click'] }`) }, { 'Kid.vue': component('<b />') }],
  'the child renames its prop': ['dropped-prop', RATING,
    { 'Kid.vue': kid('stars', 'input', `emits: ['input']`) }, { 'App.vue': page('<kid :stars="n" @input="rate" />') }],
  'the child declares a prop that it passed on': ['prop-leaves-attrs', { 'App.vue': page('<kid rows="4" />'), 'Kid.vue': note('[]') },
    { 'Kid.vue': note(`['rows']`) }, { 'Kid.vue': note(`['rows']`, ' :rows="rows"') }],
}

for (const [name, [rule, old, slip, mend]] of Object.entries(SLIPS)) {
  test(`${rule}: ${name}`, async t => {
    const wanted = await runApplication(2, old, { steps })
    const accusing = (...layers) => findingsIn(tree(t, old, ...layers), ['--before', tree(t, old)]).filter(isGrave).map(each => each.rule)
    assert.notDeepEqual(await runApplication(3, { ...old, ...slip }, { steps }), wanted)
    assert.deepEqual(accusing(slip), [rule])
    assert.deepEqual(await runApplication(3, { ...old, ...slip, ...mend }, { steps }), wanted)
    assert.deepEqual(accusing(slip, mend), [])
  })
}
