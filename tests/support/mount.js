// Mounts a template, compiled by the official compilers, under Vue 2.7 or Vue 3.5, and reports what
// a user could observe. One template is mounted at a time.
const { SAMPLE_SCOPE } = require('../../tools/dev/oracle/generator/sample-scope')
const { official } = require('../../tools/dev/oracle/official')
const browser = require('./browser')
const { createRouter } = require('../migrate/router')
const { describe, snapshot } = require('./snapshot')

/**
 * @typedef {object} Definition component options with a `template`
 * @property {string} template
 * @property {object} [vue2] options for that version alone, `template` included
 * @property {object} [vue3]
 *
 * @typedef {object} Scope what a root Definition may add. Every template can call `$log(...)`.
 * @property {object} [data] copied for each mount
 * @property {string[] | Record<string, Function>} [methods] each call is logged; a bare name returns its first argument
 * @property {Record<string, string[]>} [methodGroups] data objects whose members are logging functions
 * @property {string[] | Record<string, Function>} [filters] under Vue 3 they are `$filters`
 * @property {string[]} [directives] each writes its binding into a `data-NAME` attribute
 * @property {Record<string, Definition>} [components] visible to each other too
 * @property {object} [compilerOptions] Vue 3's default to those of a bundler
 * @property {boolean} [production] compile as a production build does, where Vue 2 reports no errors
 * @property {Record<string, Definition>} [routes] pages by path, for Vue Router 3 or 4; it starts at `/`
 *
 * @typedef {{ fire: string, on?: string } | { set: object } | { frames: number } | { visit: string }} Step
 *   `fire` dispatches an event on each element that the selector `on` matches (default: all); its other
 *   fields are `value` or `checked` to enter first, or else go to the event (`key`, `keyCode`, `ctrlKey`).
 *   `set` assigns data, and `visit` goes to a route. `frames` runs animation frames; two finish a transition.
 */

const { Vue3, frames, window } = browser
let { Vue2 } = browser

/** An error while Vue 2 patches the DOM leaves its scheduler waiting for ever, so the next mount needs a new copy. */
function reloadVue2() {
  const file = require.resolve('vue/dist/vue.runtime.common.dev.js')
  delete require.cache[file]
  Vue2 = require(file)
  Object.assign(Vue2.config, { productionTip: false, devtools: false })
}

const VUE3_OPTIONS = { prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true }
const TYPED_IN = 'input:not([type=radio], [type=checkbox]), textarea, select'
const MAX_CACHED = 200
const compiled = new Map()

function compile(vue, template, compilerOptions, production) {
  const options = vue === 2 ? compilerOptions : { ...VUE3_OPTIONS, ...compilerOptions }
  const request = { target: `vue${vue}`, template, options, production }
  const key = JSON.stringify(request)
  if (compiled.size > MAX_CACHED) compiled.clear()
  if (!compiled.has(key)) compiled.set(key, official(request))
  return compiled.get(key)
}

/** Each mount gets functions of its own, since hoisted vnodes remember their elements. */
function renderOptions(vue, { code, render, staticRenderFns }) {
  if (vue === 3) return { render: new Function('Vue', code.includes('with (_ctx)') ? code : `'use strict'\n${code}`)(Vue3) }
  return { render: new Function(render), staticRenderFns: staticRenderFns.map(body => new Function(body)) }
}

const mapValues = (object, make) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, make(value, key)]))
const byName = (given, make) => Array.isArray(given) ? Object.fromEntries(given.map(name => [name, make(name)])) : given
const forVersion = (vue, { vue2, vue3, ...shared }) => ({ ...shared, ...vue === 2 ? vue2 : vue3 })

function markingDirective(name) {
  return (element, { value, arg, modifiers }) =>
    element.setAttribute(`data-${name}`, JSON.stringify(describe({ value, arg, modifiers })))
}

function createEvent(type, init) {
  const kind = /^key/.test(type) ? 'KeyboardEvent' : /click|^mouse|^contextmenu/.test(type) ? 'MouseEvent' : 'Event'
  const event = new window[kind](type, { bubbles: true, cancelable: true, ...init })
  // Vue 3 drops a bubbling event that starts in the millisecond in which a listener was added.
  event._vts = Infinity
  return event
}

class Mounted {
  /**
   * Each is `[name, ...arguments]`. Apart from `$log`, only calls made during an event count, since how
   * often a runtime renders is its own business.
   */
  calls = []
  compileErrors = []
  errors = []
  warnings = []
  container = window.document.body.appendChild(window.document.createElement('main'))

  /**
   * @param {2 | 3} vue
   * @param {Definition & Scope} spec
   */
  constructor(vue, spec) {
    this.vue = vue
    window.onerror = message => Boolean(this.errors.push(message))
    this.#guarded(() => {
      const root = this.#define(forVersion(vue, spec))
      if (!this.compileErrors.length) this.vm = vue === 2 ? this.#mountVue2(root) : this.#mountVue3(root)
    })
  }

  #guarded(action) {
    try {
      action()
    } catch (error) {
      this.errors.push(String(error))
    }
  }

  #logging(name, body = first => first) {
    const log = args => (this.dispatching || name === '$log') && this.calls.push([name, ...describe(args)])
    return function (...args) {
      log(args)
      return body.apply(this, args)
    }
  }

  #define({ data = {}, methods = [], methodGroups = {}, filters = [], directives = [], components = {}, ...rest }) {
    const { compilerOptions, production, routes, ...root } = rest
    this.filters = byName(filters, name => (...args) => `${name}(${args})`)
    const shared = { components: {}, directives: { ...byName(directives, markingDirective) } }
    if (this.vue === 2) shared.filters = this.filters
    const withRender = ({ template, ...options }) => {
      if (template === undefined) return options
      const answer = compile(this.vue, template, compilerOptions, production)
      this.compileErrors.push(...answer.errors.map(error => error.message))
      return { ...shared, ...options, ...!answer.errors.length && renderOptions(this.vue, answer) }
    }
    Object.assign(shared.components, mapValues(components, child => withRender(forVersion(this.vue, child))))
    if (routes) this.router = createRouter(this.vue, this.vue === 2 ? Vue2 : Vue3, mapValues(routes, withRender))
    const groups = mapValues(methodGroups, (names, group) => byName(names, name => this.#logging(`${group}.${name}`)))
    return withRender({
      ...root,
      data: () => ({ ...structuredClone(data), ...groups }),
      methods: mapValues(byName(methods, () => undefined), (body, name) => this.#logging(name, body)),
    })
  }

  #configure(config, globalProperties) {
    config.errorHandler = (error, _, during) => {
      this.errors.push(String(error))
      this.stuck ||= during === 'nextTick'
    }
    config.warnHandler = message => void this.warnings.push(message)
    Object.assign(globalProperties, { $log: this.#logging('$log'), $filters: this.filters })
  }

  #mountVue2(root) {
    this.#configure(Vue2.config, Vue2.prototype)
    const vm = new Vue2({ ...root, router: this.router })
    this.destroy = () => vm.$destroy()
    return vm.$mount(this.container.appendChild(window.document.createElement('div')))
  }

  #mountVue3(root) {
    const app = Vue3.createApp(root)
    this.#configure(app.config, app.config.globalProperties)
    if (this.router) app.use(this.router)
    this.destroy = () => app.unmount()
    return app.mount(this.container)
  }

  /** Waits for the runtime to update the DOM. */
  async settle() {
    await (this.vue === 2 ? Vue2 : Vue3).nextTick().catch(error => this.errors.push(String(error)))
  }

  /** @param {Step} step */
  async perform({ set, visit, frames: frameCount = 0, fire, on = '*', value, checked, ...init }) {
    if (set && this.vm) Object.assign(this.vm, structuredClone(set))
    if (visit) await this.router.push(visit)
    for (let i = 0; i < frameCount; i++) for (const callback of frames.splice(0)) this.#guarded(callback)
    // By position, since an event can replace an element in one version and patch it in the other.
    const count = fire ? this.container.querySelectorAll(on).length : 0
    for (let i = 0, element; i < count && (element = this.container.querySelectorAll(on)[i]); i++) {
      if (value !== undefined && element.matches(TYPED_IN)) element.value = value
      if (checked !== undefined && element.localName === 'input') element.checked = checked
      this.dispatching = true
      if (!element.dispatchEvent(createEvent(fire, init))) this.calls.push(['prevented', fire])
      this.dispatching = false
      await this.settle()
    }
    await this.settle()
  }

  /** @param {'exact' | 'collapse' | 'ignore'} [whitespace] */
  html(whitespace) {
    return snapshot(this.container, whitespace)
  }

  data() {
    return describe({ ...this.vm?.$data })
  }

  unmount() {
    this.#guarded(() => this.destroy?.())
    if (this.stuck) reloadVue2()
    frames.length = 0
    window.document.body.replaceChildren()
  }
}

/**
 * Mounts a template for the caller to drive and unmount. Nothing is mounted if it has compile errors.
 * @param {2 | 3} vue
 * @param {Definition & Scope} spec
 */
async function mount(vue, spec) {
  const mounted = new Mounted(vue, spec)
  if (mounted.vm) await mounted.router?.isReady?.()
  await mounted.settle()
  return mounted
}

/**
 * Mounts a template, performs the steps and unmounts it. `html` has the DOM at the start and after each
 * step, or what the spec's `look` returns for the mounted template. All but the wording of errors and
 * warnings is comparable between the versions.
 * @param {2 | 3} vue
 * @param {Definition & Scope & { steps?: Step[], whitespace?: 'exact' | 'collapse' | 'ignore' }} spec
 */
async function observe(vue, { steps = [], whitespace, look = page => page.html(whitespace), ...spec }) {
  const mounted = await mount(vue, spec)
  const html = [look(mounted)]
  for (const step of steps) {
    await mounted.perform(step)
    html.push(look(mounted))
  }
  const { calls, compileErrors, errors, warnings } = mounted
  const observed = { html, data: mounted.data(), calls: [...calls], compileErrors, errors: [...errors], warnings }
  mounted.unmount()
  return observed
}

const SAMPLE_CHILD = {
  template: `<section>${['default', 'a', 'b', 'c', 'title', 'foo-bar', 'fooBar']
    .map(name => `<slot name="${name}" item="from ${name}" :i="1"/>`).join('')}</section>`,
}

/**
 * The spec for a generated `mountable` template. Its child components declare no props and show every slot.
 * @param {string} template
 */
const sampleSpec = template =>
  ({ ...SAMPLE_SCOPE, components: byName(SAMPLE_SCOPE.components, () => SAMPLE_CHILD), template })

module.exports = { mount, observe, sampleSpec }
