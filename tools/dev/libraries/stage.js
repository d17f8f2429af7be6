// Mounts templates in jsdom under the real component libraries, which tests/libraries installs.
const { createRequire } = require('node:module')
const path = require('node:path')
// @ts-expect-error: jsdom comes without types
const { JSDOM, VirtualConsole } = require('jsdom')

/**
 * @typedef {2 | 3} Generation the version of Vue
 *
 * @typedef {object} Scene what a tag needs around it and on it before it renders anything of interest
 * @property {string} [root] in place of the library's
 * @property {string | string[]} [within] markup with `…` for the tag; a pair gives each generation its own
 * @property {string | string[]} [content] of its default slot
 * @property {number} [delay] the milliseconds that it takes to render, if it waits for a timer
 * @property {Record<string, unknown>} [props] in the spellings of both generations
 * @property {Record<string, unknown>} [samples] values for the props that proofs try
 * @property {(page: Page) => unknown} [use] what a user does to make it emit
 * @property {Record<string, object>} [given] more props, for the proof of one member
 * @property {Record<string, (page: Page) => unknown>} [uses] what a user does in the proof of one member
 * @property {string[]} [emitting] props that show in the value which it emits, and not on the page
 * @property {Record<string, () => unknown>} [measures] what that proof reads, where the markup does not say it
 *
 * @typedef {object} Setup how one library is loaded and shown
 * @property {(load: NodeJS.Require, Vue: any) => (() => object) | void} vue2 installs it; may give root options
 * @property {(load: NodeJS.Require, app: any) => void} vue3
 * @property {string[]} [webTypes] the file of each generation
 * @property {string[]} [styles] likewise, its style sheet
 * @property {string[]} [packages] likewise, the name that scripts import
 * @property {string} [root] markup with `…` that every scene stands in
 * @property {Record<string, Scene>} scenes by tags, with spaces between; a tag takes all that name it
 * @property {Record<string, unknown>} [samples] for every tag
 * @property {string[]} [defaults] values that the newer generation has when none is given
 *
 * @typedef {object} Page
 * @property {(selector: string, type?: string, init?: object) => Promise<void>} fire on the last match
 * @property {(text: string) => Promise<void>} type
 * @property {(value: string) => Promise<void>} choose an option of the last select
 * @property {() => Promise<void>} upload
 * @property {(props: object) => Promise<void>} change
 * @property {() => Promise<void>} resend takes the last prop away, and passes it again
 * @property {(ms?: number) => Promise<void>} settle
 */

const { window } = new JSDOM('<!DOCTYPE html><body>', { pretendToBeVisual: true, virtualConsole: new VirtualConsole() })
class Observer {
  observe() {}
  unobserve() {}
  disconnect() {}
}
// jsdom lays nothing out, and so lacks these.
Object.assign(window, {
  ResizeObserver: Observer,
  IntersectionObserver: Observer,
  visualViewport: Object.assign(new window.EventTarget(), { width: 1024, height: 768, offsetLeft: 0, offsetTop: 0 }),
  matchMedia: () => Object.assign(new window.EventTarget(), { matches: false, addListener() {}, removeListener() {} }),
  CSS: { supports: () => false, escape: String },
})
for (const element of [window.document.documentElement, window.document.body])
  Object.defineProperties(element, { clientWidth: { value: 1000 }, clientHeight: { value: 1000 } })
// Every <b> is a box in the middle of the page, for menus and tips to be placed by.
window.Element.prototype.getBoundingClientRect = function () {
  if (this.localName === 'b') return new window.DOMRect(400, 400, 100, 100)
  const { left, top } = this.style, side = /^(html|body)$/.test(this.localName) ? 1000 : 0
  return new window.DOMRect(parseFloat(left) || 0, parseFloat(top) || 0, side, side)
}
window.Element.prototype.getClientRects = function () {
  return [this.getBoundingClientRect()]
}
window.Element.prototype.scrollIntoView = window.Element.prototype.scrollTo = () => {}
for (const name of Object.getOwnPropertyNames(window)) {
  const isWanted = !(name in globalThis) || /^(navigator|File|\w*Event)$/.test(name)
  if (isWanted && !/^_|Storage$/.test(name))
    Object.defineProperty(globalThis, name, { value: window[name], configurable: true, writable: true })
}
const { document } = window

const INSTALLS = path.join(__dirname, '../../../tests/libraries')

/** @param {Generation} generation */
const requireIn = generation => createRequire(path.join(INSTALLS, `vue${generation}/`))

/** @type {any} the root of what is mounted */
let shown

/** @type {Page} */
const page = {
  async settle(ms = 0) {
    await new Promise(resolve => setTimeout(resolve, ms))
    await new Promise(resolve => setImmediate(resolve))
  },
  async fire(selector, type = 'click', init = {}) {
    const target = [...document.querySelectorAll(selector)].at(-1)
    if (!target) throw new Error(`nothing matches ${selector} in ${document.body.innerHTML}`)
    const kind = /^key/.test(type) ? 'KeyboardEvent' : /click|^mouse/.test(type) ? 'MouseEvent' : 'Event'
    const event = new window[kind](type, { bubbles: true, cancelable: true, ...init })
    // Vue 3 drops an event that starts in the millisecond in which a listener was added.
    target.dispatchEvent(Object.assign(event, { _vts: Infinity }))
    await page.settle()
  },
  async type(text) {
    const field = document.querySelector('input:not([type=hidden]), textarea')
    field.focus()
    await page.settle()
    field.value = text
    await page.fire('input:focus, textarea:focus', 'input')
  },
  async choose(value) {
    [...document.querySelectorAll('select')].at(-1).value = value
    await page.fire('select', 'change')
  },
  async upload() {
    Object.defineProperty(document.querySelector('[type=file]'), 'files', { value: [new window.File([], 'new')] })
    await page.fire('[type=file]', 'change')
  },
  async resend() {
    const { props } = shown
    shown.props = Object.fromEntries(Object.entries(props).slice(0, -1))
    await page.settle()
    await page.change(props)
  },
  async change(props) {
    shown.props = { ...shown.props, ...props }
    await page.settle()
  },
}

/** @type {Map<Setup, (() => object) | void>} */
const installed = new Map()

/** @param {Setup} setup */
function vue2With(setup) {
  const Vue = requireIn(2)('vue')
  Object.assign(Vue.config, { productionTip: false, devtools: false })
  if (!installed.has(setup)) installed.set(setup, setup.vue2(requireIn(2), Vue))
  return Vue
}

/**
 * @param {Setup} setup
 * @param {object} options
 */
function vue3With(setup, options) {
  const app = requireIn(3)('vue').createApp(options)
  setup.vue3(requireIn(3), app)
  return app
}

/**
 * Mounts a component, lets `look` at the page, and takes it down.
 * @template T
 * @param {Setup} setup
 * @param {Generation} generation
 * @param {any} options
 * @param {(complaints: string[], root: any) => T} look is given Vue's warnings and errors, and the instance
 * @returns {Promise<Awaited<T>>}
 */
async function mounted(setup, generation, options, look) {
  /** @type {string[]} */
  const complaints = []
  const handlers = {
    warnHandler: (/** @type {string} */ text) => void complaints.push(text),
    errorHandler: (/** @type {unknown} */ error) => void complaints.push(`throws ${error}`),
  }
  const host = document.body.appendChild(document.createElement('div'))
  let unmount
  if (generation === 2) {
    const Vue = vue2With(setup)
    Object.assign(Vue.config, handlers)
    const compiled = options.template && require('vue-template-compiler').compileToFunctions(options.template)
    shown = new Vue({ ...options, ...compiled, ...installed.get(setup)?.() }).$mount(host)
    unmount = () => shown.$destroy()
  } else {
    const app = vue3With(setup, options)
    Object.assign(app.config, handlers)
    shown = app.mount(host)
    unmount = () => app.unmount()
  }
  try {
    await page.settle()
    return await look(complaints, shown)
  } finally {
    unmount()
    document.body.replaceChildren()
  }
}

/**
 * @param {Setup} setup
 * @param {string} tag
 * @returns {Scene}
 */
function sceneOf(setup, tag) {
  const parts = Object.entries(setup.scenes).filter(([tags]) => tags.split(' ').includes(tag)).map(([, part]) => part)
  /** @param {'props' | 'samples' | 'given' | 'uses' | 'measures'} field */
  const merged = field => Object.assign({}, ...parts.map(part => part[field]))
  return Object.assign({}, ...parts, {
    props: merged('props'),
    samples: { ...setup.samples, ...merged('samples') },
    given: merged('given'),
    uses: merged('uses'),
    measures: merged('measures'),
  })
}

/**
 * A component that shows one tag in its scene.
 * @param {Setup} setup
 * @param {Generation} generation
 * @param {{ tag: string, scene: Scene, props?: object, listeners?: object, slots?: string, content?: string }} use
 */
function showing(setup, generation, { tag, scene, props = scene.props, listeners = {}, slots = '', content }) {
  /** @param {string | string[] | undefined} markup */
  const own = markup => Array.isArray(markup) ? markup[generation - 2] : markup
  const element = `<${tag} v-bind="props" v-on="listeners">${slots}${content ?? own(scene.content) ?? ''}</${tag}>`
  const template = (scene.root ?? setup.root ?? '<div>…</div>').replace('…', () => (own(scene.within) ?? '…').replace('…', () => element))
  return { template, data: () => ({ props: { ...props }, listeners }) }
}

/**
 * @param {Generation} generation
 * @param {string} file in an installed package, which may not export it
 */
const installedFile = (generation, file) => path.join(INSTALLS, `vue${generation}/node_modules`, file)

module.exports = { document, installedFile, mounted, page, requireIn, sceneOf, showing, vue2With, vue3With, window }
