const { click, emitting, press } = require('../parts')

const SEARCH_BOX = { template: `<label><input @keyup="$emit('typed', $event)"></label>` }
const keys = { methods: ['send', 'save', 'suggest', 'search'], components: { SearchBox: SEARCH_BOX }, steps: [press('Enter', 13), press('F2', 113)] }
const fileList = event => ({ methods: ['reload'], components: { FileList: emitting(event) }, steps: [click('u')] })

module.exports = {
  'listener-differs': {
    spec: keys,
    wrong: '<div><input @keyup.enter="send"></div>',
    same: '<div><input v-on:keyup.prevent.enter="send"></div>',
  },
  'listener-fallthrough': {
    mends: true,
    spec: { methods: ['save'], components: { IconButton: emitting('press') }, steps: [click('u')] },
    same: '<div><icon-button @clicked="save"></icon-button></div>',
  },
  'undeclared-emit': {
    mends: true,
    spec: { methods: ['heard'], steps: [click('button')] },
    parent: '<subject @click="heard" @save="heard"/>',
    same: `<div><button @click.stop="$emit('save')">Save</button></div>`,
  },
  'listener-order': {
    spec: { methods: ['track', 'save'], steps: [click('button')] },
    same: '<button v-on="{ keyup: track }" @click="save">Save</button>',
  },
  'native-listener': {
    known: true,
    unrecognised: true,
    spec: {
      methods: ['open'],
      components: { UserCard: { emits: ['click'], template: '<u></u>' }, QuietCard: { template: '<u></u>' } },
      steps: [click('u')],
    },
    same: '<div><quiet-card @click.native="open"></quiet-card></div>',
  },
  'native-key-listener': { spec: keys, same: '<div><search-box @keyup.enter.native="suggest"></search-box></div>' },
  'native-on-element': {
    spec: { methods: ['remove'], components: { MyButton: { template: '<button/>' } }, steps: [click('button')] },
    same: '<div><my-button @click.native="remove"></my-button></div>',
  },
  'event-name-case': { mends: true, spec: fileList('itemRemoved'), same: '<div><file-list @item:removed="reload"></file-list></div>' },
  'event-option-suffix': { mends: true, spec: fileList('refresh'), same: '<div><file-list @refresh.once="reload"></file-list></div>' },
  'hook-event': {
    spec: { methods: { resize() { this.resized = true } }, data: { resized: false }, components: { SalesChart: { template: '<p/>' } } },
    same: '<div><sales-chart @hooked="resize"></sales-chart></div>',
  },
  'key-code': { spec: keys, same: '<div><input @keyup.f2="send"></div>' },
  'key-alias': { unrecognised: true, alias: { 'save-key': 113 }, spec: keys, same: '<div><input @keyup.page-down="save"></div>' },
  'key-on-other-event': { spec: keys, same: '<div><input @keyup.enter="search"></div>' },
  'right-click': {
    spec: { methods: ['showMenu'], steps: [{ fire: 'contextmenu', button: 0 }, { fire: 'contextmenu', button: 2 }] },
    same: '<p @click.left="showMenu">File</p>',
  },
  'once-with-filter': {
    mends: true,
    spec: { ...keys, data: { sent: false }, steps: [press('a', 65), press('Enter', 13), press('Enter', 13)] },
    same: '<div><input @keyup.prevent.once="send"></div>',
  },
  'handler-form': {
    mends: true,
    spec: { methodGroups: { actions: ['save'] }, steps: [click('button')] },
    same: `<div><button @click="actions['save']">Save</button></div>`,
  },
}
