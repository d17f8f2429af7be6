const fs = require('node:fs')
const { document, installedFile, window } = require('../stage')

/** @param {string} selector */
const isShown = selector => {
  const element = /** @type {HTMLElement | null} */ (document.querySelector(selector))
  return !!element && !element.closest('[style*="display: none"]')
}
/** @param {import('../stage').Page} page */
async function hover(page) {
  await page.fire('b', 'mouseenter')
  await page.settle(60)
}
/** @param {import('../stage').Page} page */
async function open(page) {
  for (const type of ['focus', 'click']) await page.fire('input', type)
  await page.settle(30)
}
/** @param {import('../stage').Page} page */
async function pickDay(page) {
  await open(page)
  await page.fire('.el-date-table td.available')
}
/** @type {unknown[]} */
const heard = []
const TIP = '.el-popover, .el-tooltip__popper, .el-popper'
const DAY = new Date(2024, 1, 5, 10, 30)
const UNSET = { value: null, modelValue: null, defaultValue: new Date(2024, 1, 5) }
const OPTIONS = [{ value: 'a', label: 'Apple' }, { value: 'b', label: 'Berry' }]

/** @type {import('../stage').Setup} */
module.exports = {
  vue2: (load, Vue) => void Vue.use(load('element-ui'), { locale: load('element-ui/lib/locale/lang/en').default }),
  vue3: (load, app) => app.use(load('element-plus/dist/index.full.js')),
  webTypes: ['element-ui/web-types.json', 'element-plus/web-types.json'],
  packages: ['element-ui', 'element-plus'],
  styles: ['element-ui/lib/theme-chalk/index.css', 'element-plus/dist/index.css'],
  samples: {
    'value': 'probe',
    'label': 'probe',
    'custom-class': 'probe',
    'icon': 'el-icon-search',
    'prefix-icon': 'el-icon-search',
    'suffix-icon': 'el-icon-search', 'active-color': 'red', 'inactive-color': 'red',
  },
  defaults: ['size=default'],
  scenes: {
    'el-input el-autocomplete': { uses: { value: page => page.type('new') } },
    'el-select el-autocomplete': {
      props: {
        debounce: 0,
        fetchSuggestions: (/** @type {string} */ _, /** @type {Function} */ give) => give(OPTIONS),
      },
      samples: { 'popper-append-to-body': false },
      uses: { 'popper-append-to-body': open },
      measures: {
        'popper-append-to-body': () => !!document.querySelector('.el-select .el-popper, body > div:first-child .el-popper'),
      },
    },
    'el-calendar': { measures: { value: () => document.querySelector('.el-calendar__title')?.textContent?.trim() } },
    'el-row': {
      measures: {
        type() {
          const sheets = [installedFile(2, 'element-ui/lib/theme-chalk/row.css'), installedFile(3, 'element-plus/theme-chalk/el-row.css')]
          const row = /** @type {Element} */ (document.querySelector('.el-row'))
          document.body.appendChild(document.createElement('style')).append(fs.readFileSync(sheets['__vue__' in row ? 0 : 1], 'utf8'))
          return window.getComputedStyle(row).display
        },
      },
    },
    'el-input-number el-slider el-rate': { samples: { value: 3 } },
    'el-rate': { use: page => page.fire('.el-rate__item') },
    'el-switch el-checkbox': { samples: { value: true } },
    'el-switch': {
      props: { value: true, modelValue: true },
      given: { 'inactive-color': { value: false, modelValue: false } },
    },
    'el-color-picker': { samples: { value: '#102030' } },
    'el-checkbox el-checkbox-button el-radio el-radio-group el-checkbox-group': { use: page => page.fire('input') },
    'el-radio el-checkbox': { given: { size: { border: true } } },
    'el-radio': { props: { label: 'probe' } },
    'el-radio-group': { content: '<el-radio label="probe" border />' },
    'el-checkbox-group': {
      content: '<el-checkbox label="probe" border />',
      props: { value: [], modelValue: [] },
      samples: { value: ['probe'] },
      measures: { value: () => !!document.querySelector(':checked') },
    },
    'el-select': {
      content: '<el-option value="b" label="Berry" />',
      samples: { value: 'b' },
      use: async page => {
        await page.fire('.el-select input')
        await page.fire('.el-select-dropdown__item')
      },
    },
    'el-option el-option-group': { within: '<el-select>…</el-select>', props: { value: 'a', label: 'Apple' } },
    'el-cascader el-cascader-panel': {
      props: { options: OPTIONS }, samples: { value: ['b'] }, use: page => page.fire('.el-cascader-node'),
    },
    'el-date-picker el-time-picker el-calendar': { samples: { value: DAY } },
    'el-date-picker': {
      props: { value: DAY, modelValue: DAY },
      samples: { 'picker-options': { shortcuts: [{ text: 'probe' }] }, 'default-time': '12:34:56' },
      given: { 'default-time': { ...UNSET, type: 'datetime' }, 'value-format': UNSET },
      emitting: ['default-time', 'value-format'],
      uses: { 'picker-options': open },
      use: pickDay,
    },
    'el-time-select': {
      samples: { 'value': '10:00', 'picker-options': { start: '01:00', end: '02:00', step: '00:20' } },
      uses: { 'picker-options': open },
    },
    'el-transfer': {
      props: { data: [{ key: 1, label: 'One' }], leftDefaultChecked: [1] },
      samples: { value: [1] },
      use: page => page.fire('.el-transfer__buttons button'),
    },
    'el-collapse': {
      content: '<el-collapse-item name="probe" title="A" />', use: page => page.fire('.el-collapse-item__header'),
    },
    'el-collapse-item': { within: '<el-collapse>…</el-collapse>' },
    'el-tabs': {
      content: '<el-tab-pane name="a" label="A" /><el-tab-pane name="probe" label="B" />',
      props: { value: 'a', modelValue: 'a' },
      use: page => page.fire('.el-tabs__item'),
    },
    'el-tab-pane': { within: '<el-tabs>…</el-tabs>' },
    'el-dialog el-drawer': {
      props: { visible: true, modelValue: true },
      content: 'Hello',
      use: async page => {
        await page.settle(50)
        await page.fire('.el-dialog__headerbtn, .el-drawer__close-btn')
        await page.settle(80)
      },
    },
    'el-drawer': {
      samples: { 'wrapper-closable': false },
      measures: { 'wrapper-closable': () => heard.splice(0).length },
      given: { 'wrapper-closable': { beforeClose: () => heard.push(true) } },
      uses: {
        'wrapper-closable': async page => {
          for (const type of ['mousedown', 'mouseup', 'click']) await page.fire('.el-drawer__container, .el-overlay', type)
          await page.settle(80)
        },
      },
    },
    'el-popover el-popconfirm': { content: '<template #reference><b>Open</b></template>' },
    'el-popconfirm': { uses: { icon: page => page.fire('b') } },
    'el-tooltip': { content: '<b>Open</b>' },
    'el-popover el-tooltip': {
      props: { content: 'Hello', trigger: 'hover' },
      samples: { 'value': true, 'open-delay': 500, 'close-delay': 1, 'visible-arrow': false },
      use: hover,
      uses: {
        'trigger': hover,
        'open-delay': hover,
        'visible-arrow': hover,
        'close-delay': async page => {
          await hover(page)
          await page.fire('b', 'mouseleave')
          await page.settle(120)
        },
      },
      measures: { 'trigger': () => isShown(TIP), 'open-delay': () => isShown(TIP), 'close-delay': () => isShown(TIP) },
    },
    'el-dropdown': { content: 'Open', props: { splitButton: true } },
    'el-dropdown-menu': { within: '<el-dropdown><b>Open</b><template #dropdown>…</template></el-dropdown>' },
    'el-dropdown-item': {
      within: ['<el-dropdown><b>Open</b><el-dropdown-menu slot="dropdown">…</el-dropdown-menu></el-dropdown>',
        '<el-dropdown><b>Open</b><template #dropdown><el-dropdown-menu>…</el-dropdown-menu></template></el-dropdown>'],
    },
    'el-submenu el-sub-menu el-menu-item el-menu-item-group': { within: '<el-menu>…</el-menu>', props: { index: '1' } },
    'el-form': { content: '<el-form-item><el-input /></el-form-item>' },
    'el-form-item': { within: '<el-form>…</el-form>' },
    'el-table-column': { within: '<el-table :data="[{}]">…</el-table>', delay: 150 },
    'el-descriptions': { content: '<el-descriptions-item label="A">B</el-descriptions-item>' },
    'el-descriptions-item': { within: '<el-descriptions>…</el-descriptions>' },
    'el-step': { within: '<el-steps>…</el-steps>' },
    'el-timeline-item': { within: '<el-timeline>…</el-timeline>' },
    'el-carousel-item': { within: '<el-carousel>…</el-carousel>' },
    'el-pagination': { props: { total: 30, layout: 'slot, pager' } },
  },
}
