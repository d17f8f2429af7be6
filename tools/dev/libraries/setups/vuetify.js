const { document } = require('../stage')

const FIELDS = 'v-text-field v-textarea v-select v-autocomplete v-combobox'
const OVERLAYS = 'v-dialog v-bottom-sheet v-menu v-tooltip v-snackbar'
/** @param {string} selector */
const click = selector => (/** @type {import('../stage').Page} */ page) => page.fire(selector)
/** @param {import('../stage').Page} page */
const wait = page => page.settle(70)
/** @param {string} selector */
const styleOf = selector => /** @type {HTMLElement} */ (document.querySelector(selector)).style
/** Where a menu or a tip stands, seen from the box that opens it. */
function place() {
  const { left, top } = styleOf('.v-menu__content, .v-tooltip__content, .v-overlay__content')
  return [left, top].map(parseFloat).map(at => at < 300 ? 'far' : at < 400 ? 'before' : at < 500 ? 'within' : 'after')
}
const SIDES = ['top', 'bottom', 'left', 'right', 'offset-y']
const OPEN = { value: true, modelValue: true }

/** @type {import('../stage').Setup} */
module.exports = {
  vue2(load, Vue) {
    const Vuetify = load('vuetify')
    Vue.use(Vuetify)
    return () => ({ vuetify: new Vuetify({ theme: { disable: true } }) })
  },
  vue3: (load, app) => app.use(load('vuetify/dist/vuetify.js').createVuetify({ theme: { themes: {} } })),
  webTypes: ['vuetify/dist/json/web-types.json', 'vuetify/dist/json/web-types.json'],
  styles: ['vuetify/dist/vuetify.css', 'vuetify/dist/vuetify.css'],
  root: '<v-app>…</v-app>',
  samples: {
    'value': 'probe', 'type': 'submit', 'target': 'probe', 'id': 'probe', 'title': 'probe', 'color': 'probe',
    'background-color': 'probe', 'append-icon': 'mdi-probe', 'append-outer-icon': 'mdi-probe', 'on-icon': 'mdi-probe',
    'off-icon': 'mdi-probe', 'search-input': 'probe',
  },
  scenes: {
    'v-app': { root: '…' },
    'v-icon': { content: 'mdi-home' },
    'v-btn v-card v-chip v-list-item v-tab v-alert': { content: 'Hello', given: { target: { href: '#' } } },
    'v-tab': { within: '<v-tabs>…</v-tabs>' },
    [FIELDS]: {
      given: {
        '@click:append': { appendIcon: 'mdi-probe' },
        '@click:append-inner': { appendIcon: undefined, appendInnerIcon: 'mdi-probe' },
      },
      uses: { '@click:append': click('.mdi-probe') },
    },
    [`${FIELDS} v-file-input`]: {
      measures: { filled: () => !!document.querySelector('.v-text-field--filled, .v-field--variant-filled') },
    },
    'v-text-field v-textarea': {
      use: async page => {
        await page.type('new')
        await page.fire('input:focus, textarea:focus', 'change')
        await page.fire('input:focus, textarea:focus', 'blur')
      },
      given: { 'validate-on-blur': { rules: [() => 'probe'] } },
      uses: { 'validate-on-blur': page => page.change({ value: 'new', modelValue: 'new' }) },
    },
    'v-select v-autocomplete v-combobox': {
      props: { items: ['a', 'probe'] },
      samples: { 'item-text': 'name' },
      given: {
        '#selection:item': { value: 'a', modelValue: 'a' },
        '#item:item': { eager: true, menu: true },
        'item-text': { items: [{ value: 1, name: 'probe' }], value: 1, modelValue: 1, returnObject: false },
        'deletable-chips': { chips: true, multiple: true, value: ['a'], modelValue: ['a'] },
      },
      use: async page => {
        await page.fire('.v-input__slot, .v-field', 'mousedown')
        await page.fire('.v-input__slot, .v-field')
        await page.settle(40)
        await page.fire('.v-list-item')
      },
      uses: { '@update:search-input': page => page.type('new'), 'search-input': page => page.resend() },
      measures: { 'search-input': () => document.querySelector('input')?.value },
    },
    'v-file-input': { use: page => page.upload() },
    'v-slider v-rating v-progress-linear v-progress-circular v-pagination': { samples: { value: 3 } },
    'v-slider': {
      props: { step: 1 },
      given: { step: { max: 10 } },
      use: async page => {
        for (const type of ['keydown', 'keyup']) await page.fire('[role=slider]', type, { key: 'ArrowRight', keyCode: 39 })
      },
    },
    'v-slider v-range-slider': {
      given: { ticks: { step: 20 } },
      uses: {
        async step(page) {
          await page.fire('[role=slider]', 'focus')
          await page.fire('[role=slider]', 'keydown', { key: 'ArrowRight', keyCode: 39 })
        },
      },
      emitting: ['step'],
    },
    'v-range-slider': { samples: { value: [3, 4] }, given: { step: { max: 10, value: [1, 2], modelValue: [1, 2] } } },
    'v-rating': { use: click('button') },
    'v-pagination': {
      props: { length: 4, totalVisible: 4, value: 1, modelValue: 1 },
      use: click('li:last-child button'),
    },
    'v-color-picker': {
      samples: { value: '#102030' },
      measures: {
        value: () => [...document.querySelectorAll('input[type=number]')].slice(0, 3).map((/** @type {any} */ each) => each.value),
      },
    },
    'v-checkbox v-switch v-radio-group': { use: click('input') },
    'v-checkbox': { given: { 'on-icon': { inputValue: true, modelValue: true } } },
    'v-simple-checkbox v-checkbox-btn': { samples: { value: true }, use: click('.v-simple-checkbox, input') },
    'v-radio-group': { content: '<v-radio value="probe" />' },
    'v-radio': {
      within: '<v-radio-group value="a" model-value="a">…</v-radio-group>',
      given: { 'on-icon': { value: 'a' } },
    },
    [OVERLAYS]: {
      content: 'Hello',
      props: OPEN,
      samples: { value: true },
      uses: { value: wait },
      use: async page => {
        await wait(page)
        const outside = document.querySelector('.v-overlay__scrim') ? '.v-overlay__scrim' : '.v-application > :first-child'
        for (const type of ['mousedown', 'click']) await page.fire(outside, type)
        await page.settle(20)
      },
    },
    'v-menu v-tooltip': { within: '<div><b>Open</b>…</div>', props: { activator: 'b' },
      given: {
        ...Object.fromEntries(SIDES.map(side => [side, { value: false, modelValue: false }])),
        '#activator:attrs': { activator: undefined },
        '#activator:on': { activator: undefined },
      },
      uses: Object.fromEntries(SIDES.map(side => [side, page => page.change(OPEN).then(() => wait(page))])),
      measures: Object.fromEntries(SIDES.map(side => [side, place])) },
    'v-overlay': { content: 'Hello', samples: { value: false } },
    'v-snackbar': { given: { '@input': { timeout: 20 } }, use: page => page.settle(60) },
    'v-alert v-badge v-navigation-drawer': { samples: { value: false } },
    'v-alert': { given: { '@input': { dismissible: true, closable: true } }, use: click('button') },
    'v-navigation-drawer': {
      props: { ...OPEN, mobileBreakpoint: 0 },
      given: { '@input': { temporary: true }, 'value': { value: true } },
      use: async page => {
        await page.settle(50)
        await page.fire('.v-overlay, .v-navigation-drawer__scrim')
        await page.settle(20)
      },
    },
    'v-tabs': {
      content: '<v-tab>A</v-tab><v-tab>B</v-tab>',
      props: { value: 0, modelValue: 0 },
      use: click('.v-tab'),
      uses: { value: wait },
      measures: { value: () => document.querySelector('[aria-selected=true]')?.textContent },
    },
    'v-tabs-items v-tabs-window v-window': {
      content: '<v-window-item>A</v-window-item><v-window-item>B</v-window-item>',
    },
    'v-tab-item v-tabs-window-item v-window-item': { within: '<v-window :value="0" :model-value="0">…</v-window>' },
    'v-btn-toggle': { content: '<v-btn>A</v-btn><v-btn>B</v-btn>', use: click('button') },
    'v-chip-group': { content: '<v-chip>A</v-chip><v-chip>B</v-chip>', use: click('.v-chip') },
    'v-expansion-panels': {
      content: ['<v-expansion-panel v-for="n in 2" :key="n"><v-expansion-panel-header /></v-expansion-panel>',
        '<v-expansion-panel v-for="n in 2" :key="n"><v-expansion-panel-title /></v-expansion-panel>'],
      use: click('button'),
    },
    'v-tabs v-tabs-items v-window v-btn-toggle v-chip-group v-expansion-panels': { samples: { value: 1 } },
    'v-expansion-panel': { within: '<v-expansion-panels>…</v-expansion-panels>' },
    'v-expansion-panel-header v-expansion-panel-content v-expansion-panel-title v-expansion-panel-text': {
      within: '<v-expansion-panels :value="0" :model-value="0"><v-expansion-panel>…</v-expansion-panel></v-expansion-panels>',
    },
    'v-slide-item v-slide-group-item': { within: '<v-slide-group>…</v-slide-group>' },
    'v-item': { within: '<v-item-group>…</v-item-group>' },
    'v-carousel-item': { within: '<v-carousel>…</v-carousel>' },
    'v-timeline-item': { within: '<v-timeline>…</v-timeline>' },
    'v-list-group': { within: '<v-list>…</v-list>', content: 'Hello', samples: { value: true } },
    'v-img': {
      // With a `src`, it would poll for the picture's size without end.
      props: { lazySrc: 'a.png', eager: true },
      measures: { contain: () => !!document.querySelector('.v-image__image--contain, .v-img__img--contain') },
    },
    'v-layout': {
      measures: {
        'v-layout': () => document.querySelector('.v-application .layout, .v-application .v-layout')?.getAttribute('style'),
      },
    },
    'v-app-bar v-navigation-drawer': {
      within: '<div>…<v-main /></div>',
      uses: { app: wait },
      measures: { app: () => /[1-9]\d*px/.test(styleOf('.v-main').cssText) },
    },
    'v-data-table': {
      props: {
        headers: [{ text: 'Name', title: 'Name', value: 'name', key: 'name' }],
        items: [{ id: 1, name: 'b' }, { id: 2, name: 'a' }],
        showSelect: true,
        mobileBreakpoint: 0,
      },
      samples: {
        'item-key': 'name',
        'sort-by': 'name',
        'group-by': 'name',
        'headers': [{ text: 'probe', value: 'name' }],
      },
      given: { 'item-key': { value: [{ id: 9, name: 'a' }], modelValue: ['a'] } },
      use: click('td .v-simple-checkbox, td input'),
      uses: { '@click:row': click('tbody tr') },
    },
    'v-date-picker': {
      props: { value: '2024-02-05', modelValue: '2024-02-05' },
      use: click('.v-date-picker-table button, .v-date-picker-month__day button'),
    },
  },
}
