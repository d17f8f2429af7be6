const { document } = require('../stage')

const DAY = new Date(2024, 1, 5, 10, 30)
/** @param {string} selector */
const click = selector => (/** @type {import('../stage').Page} */ page) => page.fire(selector)

/** @type {import('../stage').Setup} */
module.exports = {
  vue2: (load, Vue) => void Vue.use(load('buefy').default),
  vue3: (load, app) => app.use(load('buefy').default),
  packages: ['buefy', 'buefy'],
  samples: { value: 'probe' },
  scenes: {
    'b-input b-autocomplete': { use: page => page.type('7') },
    'b-numberinput b-rate b-slider b-pagination': { samples: { value: 3, current: 2 } },
    'b-numberinput': { use: click('button') },
    'b-rate': { use: click('.rate-item') },
    'b-slider': { use: page => page.fire('.b-slider-thumb', 'keydown', { key: 'ArrowRight', keyCode: 39 }) },
    'b-slider-tick': { within: '<b-slider>…</b-slider>', props: { value: 3 } },
    'b-select': {
      content: '<option value="a">A</option><option value="probe">B</option>', use: page => page.choose('probe'),
    },
    'b-taginput': {
      samples: { value: ['probe'] },
      use: async page => {
        await page.type('new')
        await page.fire('input', 'keydown', { key: 'Enter', keyCode: 13 })
      },
    },
    'b-checkbox b-checkbox-button b-switch': { samples: { value: true } },
    'b-radio b-radio-button': { props: { nativeValue: 'probe' } },
    'b-checkbox b-checkbox-button b-switch b-radio b-radio-button': { use: click('input') },
    'b-datepicker b-datetimepicker b-timepicker b-clockpicker': {
      props: { value: DAY, modelValue: DAY },
      samples: { value: DAY },
    },
    'b-datepicker b-datetimepicker': { use: click('a.datepicker-cell.is-selectable') },
    'b-timepicker': { use: page => page.choose('45') },
    'b-upload': { use: page => page.upload() },
    'b-dropdown': { content: '<b-dropdown-item value="probe">A</b-dropdown-item>', use: click('.dropdown-item') },
    'b-dropdown-item': { within: '<b-dropdown>…</b-dropdown>' },
    'b-tabs': {
      content: '<b-tab-item label="A" value="a" /><b-tab-item label="B" value="probe">Hello</b-tab-item>',
      use: click('li a'),
    },
    'b-tab-item': { within: '<b-tabs>…</b-tabs>' },
    'b-steps': {
      content: '<b-step-item label="A" value="a" /><b-step-item label="B" value="probe" />',
      use: click('.pagination-next'),
    },
    'b-step-item': { within: '<b-steps>…</b-steps>' },
    'b-carousel': {
      content: '<b-carousel-item /><b-carousel-item />',
      props: { autoplay: false },
      samples: { value: 1 },
      use: click('.indicator-item'),
      uses: { value: page => page.change({}) },
      measures: {
        value: () => [...document.querySelectorAll('.indicator-item')].findIndex(each => each.matches('.is-active')),
      },
    },
    'b-carousel-item': { within: '<b-carousel>…</b-carousel>' },
    'b-tabs b-steps': { measures: { value: () => document.querySelector('li.is-active')?.textContent.trim() } },
    'b-modal b-loading b-sidebar': { props: { active: true, open: true, modelValue: true } },
    'b-modal': {
      content: 'Hello',
      use: click('.modal-close'),
      uses: { 'on-cancel': click('.modal-close') },
      samples: { 'on-cancel': () => document.body.append('probe') },
    },
    'b-loading': { props: { canCancel: true }, use: click('.loading-background') },
    'b-sidebar': { use: page => page.fire('body', 'keyup', { key: 'Escape', keyCode: 27 }) },
    'b-message b-notification': {
      content: 'Hello',
      props: { title: 'A' },
      samples: { active: false },
      use: click('.delete'),
    },
    'b-navbar': { use: click('.navbar-burger') },
    'b-menu-item': { within: '<b-menu><b-menu-list>…</b-menu-list></b-menu>', use: click('li a') },
    'b-collapse': {
      content: '<template #trigger><b>Open</b></template>Hello',
      samples: { open: false },
      use: click('b'),
    },
    'b-pagination': { props: { total: 90 }, use: click('.pagination-next') },
    'b-table-column': { within: '<b-table :data="[{}]">…</b-table>' },
    'b-breadcrumb-item': { within: '<b-breadcrumb>…</b-breadcrumb>' },
    'b-progress-bar': { within: '<b-progress><template #bar>…</template></b-progress>' },
  },
}
