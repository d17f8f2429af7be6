const { emitting, click, markup, set, type } = require('../parts')

const link = { href: '/docs', target: '_self' }
const tint = { data: { tint: 'red' } }

module.exports = {
  'attribute-differs': {
    spec: { data: { name: 'Ann' }, components: { UserCard: { props: ['name'], template: '<b>{{ name }}</b>' } } },
    wrong: '<div><user-card v-model:title="name"></user-card></div>',
    same: '<div><user-card v-bind:name="name"></user-card></div>',
  },
  'attribute-entity': { same: '<p title="Price &lt; 3 &amp; up">12</p>' },
  'duplicate-binding': { spec: { data: { hint: 'More' } }, same: '<p lang="en" :title="hint">?</p>' },
  'v-bind-order': { spec: { data: { link } }, same: '<a target="_blank" v-bind="{ href: link.href }">Docs</a>' },
  'v-bind-merge': { spec: { data: { tone: 'warm' } }, same: `<p :class="[tone]" v-bind="{ id: 'wide' }">Hello</p>` },
  'v-bind-array': { spec: { data: { link, tracking: { rel: 'me' } } }, same: '<a v-bind="[link, tracking][0]">Docs</a>' },
  'false-attribute': {
    spec: { data: { valid: true }, steps: [set({ valid: false })] },
    same: '<button :disabled="!valid">Next</button>',
  },
  'false-fallthrough': {
    spec: { data: { online: false }, components: { StatusDot: { template: '<i></i>' } }, steps: [set({ online: true })] },
    same: `<div><status-dot :active="online ? 'yes' : 'no'"></status-dot></div>`,
  },
  'boolean-attribute': { mends: true, spec: { data: { errors: [] } }, same: '<button :disabled="!!errors.length">Save</button>' },
  'enumerated-attribute': { same: '<li draggable="false">Card</li>' },
  'attribute-as-property': {
    mends: true,
    spec: { data: { partly: true } },
    same: '<input type="checkbox" :data-indeterminate="partly">',
  },
  'value-attribute': { mends: true, spec: { data: { query: 'a' }, look: markup }, same: '<form><input value="query"></form>' },
  'null-value': { unrecognised: true, same: '<select required><option :value="0">Choose</option></select>' },
  'constant-value': {
    mends: true,
    spec: { data: { count: 0, draft: '' }, steps: [type('typed'), set({ count: 1 })] },
    same: '<p>{{ count }}<input :value="draft"></p>',
  },
  'select-value': {
    mends: true,
    spec: { data: { city: 'Oslo', cities: ['Oslo'] }, steps: [set({ city: 'Bern', cities: ['Rome', 'Bern'] })] },
    same: '<select :value="city"><option>Oslo</option><option>Bern</option></select>',
  },
  'null-property': { mends: true, spec: { data: { hint: null } }, same: '<p :title.prop="String(hint)">Hello</p>' },
  'prop-modifier': { spec: { data: { label: 'a' } }, same: '<p :title.prop="label"></p>' },
  'listener-prop': {
    unrecognised: true,
    spec: { methods: ['store'], components: { EditForm: { inheritAttrs: false, ...emitting('save') } }, steps: [click('u')] },
    same: '<div><edit-form :online="store"></edit-form></div>',
  },
  'empty-class': { mends: true, spec: { data: { tone: null }, look: markup }, same: '<p class="a" :class="tone">Hello</p>' },
  'class-order': { spec: { data: { icon: 'star' }, look: markup }, same: '<i class="large" v-bind:class="icon"></i>' },
  'class-fallthrough': {
    known: true,
    mends: true,
    spec: { components: { TextField: { inheritAttrs: false, template: '<label><input v-bind="$attrs"></label>' } } },
    same: '<div><text-field id="wide"></text-field></div>',
  },
  'style-order': { spec: tint, same: '<p :style="{ color: tint }" style="top: 0">Hello</p>' },
  'style-list': { unrecognised: true, spec: tint, same: `<p :style="[{ color: tint }, { margin: '0' }]">Hello</p>` },
  'static-style': { mends: true, same: '<p style="color: red;\n  top: 0">Hello</p>' },
}
