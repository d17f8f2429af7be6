// Builds a small project with the official compilers, runs it under Vue 2.7 or Vue 3.5, and reports what a user could
// observe. One project runs at a time.
const fs = require('node:fs')
const path = require('node:path').posix
const vm = require('node:vm')
const { Vue3, frames, window } = require('./browser')
const sfc2 = require('compiler-sfc-2')
const sfc3 = require('@vue/compiler-sfc')
const ts = require('typescript')
const { describe, snapshot } = require('./snapshot')

/**
 * @typedef {{ fire: string, on?: string, value?: string } | { set: object } | { frames: number } | { wait: number }
 *   | ((page: { root: object, body: HTMLElement, window: Window }) => unknown)} Step
 *   `fire` dispatches an event on each element that the selector `on` matches; its other fields go to the event.
 *   `set` assigns the root's data. `frames` runs animation frames, and `wait` lets milliseconds pass.
 *
 * @typedef {object} Use
 * @property {string} [entry] a component to mount, or a script that mounts on `#app`; `main.js` or else `App.vue`
 * @property {Step[]} [steps] every file can also call the global `log(...)`
 * @property {Record<string, (vue: 2 | 3, Vue: object) => object>} [packages] the modules behind bare imports
 * @property {number} [from] how many of the first pages do not count
 * @property {boolean} [compiles] Vue 2 comes with its compiler, for templates in strings
 * @property {boolean} [condenses] Vue 2 is built with `whitespace: 'condense'`
 * @property {boolean} [styled] each page also tells which elements each declaration of the plain CSS applies to
 * @property {boolean} [unwrapped] leaves out the `#app` container, which Vue 2 replaces and Vue 3 keeps
 * @property {'exact' | 'collapse' | 'ignore'} [whitespace]
 * @property {(code: string, vue: 2 | 3, file: string) => string} [transform] runs on each script first, as for JSX
 */

const vue2Script = build =>
  new vm.Script(`(module, exports, global) => {${fs.readFileSync(require.resolve(`vue/dist/${build}.common.dev.js`), 'utf8')}\n}`)
const VUE2_RUNTIME = vue2Script('vue.runtime')
const EXTENSIONS = ['', '.js', '.ts', '.jsx', '.tsx', '.vue', '/index.js', '/index.ts', '/index.vue']

/** Vue 2 keeps plugins and registrations on its constructor, so each run gets its own. */
function freshVue2(compiles) {
  const module = { exports: {} }
  const script = compiles ? vue2Script('vue') : VUE2_RUNTIME
  script.runInThisContext()(module, module.exports, globalThis)
  Object.assign(module.exports.config, { productionTip: false, devtools: false })
  return module.exports
}

const scopeOf = filename => `data-v-${filename.replace(/\W/g, '')}`.toLowerCase()
const isScoped = descriptor => descriptor.styles.some(style => style.scoped)

/** The project's plain CSS, as the official compiler of that version gives it. */
function compiledStyles(vue, files) {
  const { compileStyle } = vue === 2 ? sfc2 : sfc3
  const blocks = Object.entries(files).filter(([filename]) => filename.endsWith('.vue')).flatMap(([filename, source]) =>
    sfc3.parse(source).descriptor.styles.map(block => ({ ...block, filename, src: block.src?.replace('./', '') })))
  return Object.entries(files).flatMap(([filename, source]) => {
    if (filename.endsWith('.css') && !blocks.some(({ src }) => src === filename)) return [source]
    return blocks.filter(block => block.filename === filename).map(({ content, src, scoped = false }) =>
      compileStyle({ source: src ? files[src] : content, filename, id: scopeOf(filename), scoped }).code)
  }).join('\n')
}

/** The declarations that apply to each element. A browser drops a rule whose selector it cannot read. */
function appliedStyles(body, css) {
  const rules = [...css.matchAll(/([^{}]+)\{([^{}]*)\}/g)].filter(([, selector]) => !/:slotted|deep|>>>/.test(selector))
  return [...body.querySelectorAll('*')].map(element => [
    element.localName,
    ...rules.filter(([, selector]) => element.matches(selector)).map(([, , declarations]) => declarations.trim()),
  ])
}

function vue2Module(source, filename, condenses) {
  const descriptor = sfc2.parse({ source, filename, sourceMap: false })
  const { template, script, scriptSetup } = descriptor
  const compiled = scriptSetup ? sfc2.compileScript(descriptor, { id: filename }) : script
  const options = compiled ? sfc2.rewriteDefault(compiled.content, 'sfc_', ['typescript', 'jsx', 'decorators-legacy']) : 'const sfc_ = {}'
  if (!template) return `${options}\nexport default sfc_`
  const isFunctional = Boolean(template.attrs.functional)
  const { code, errors } = sfc2.compileTemplate({
    source: template.content, filename, isFunctional, prettify: false, bindings: compiled?.bindings,
    compilerOptions: condenses ? { whitespace: 'condense' } : {},
  })
  if (errors.length) throw new Error(`${filename}: ${errors[0].msg ?? errors[0]}`)
  return `${options}
    ;{ ${code.replaceAll(/^var (render|staticRenderFns)/gm, 'const $1')}
      Object.assign(sfc_.options ?? sfc_, { render, staticRenderFns, _compiled: true }, ${isFunctional} && { functional: true }) }
    ${isScoped(descriptor) ? `sfc_._scopeId = '${scopeOf(filename)}'` : ''}
    export default sfc_`
}

function vue3Module(source, filename) {
  const { descriptor, errors } = sfc3.parse(source, { filename, sourceMap: false })
  if (errors.length) throw errors[0]
  const { template, script, scriptSetup } = descriptor
  // A production build compiles the template into setup(). A file asks for that with <script setup inlined>.
  const inlineTemplate = Boolean(scriptSetup?.attrs.inlined)
  const compiled = (script || scriptSetup) && sfc3.compileScript(descriptor, { id: filename, genDefaultAs: 'sfc_', inlineTemplate })
  const options = compiled ? compiled.content : 'const sfc_ = {}'
  if (!template || inlineTemplate) return `${options}\nexport default sfc_`
  const result = sfc3.compileTemplate({
    source: template.content, filename, id: scopeOf(filename), transformAssetUrls: false,
    scoped: isScoped(descriptor), slotted: descriptor.slotted,
    compilerOptions: { comments: false, bindingMetadata: compiled?.bindings },
  })
  if (result.errors.length) throw new Error(`${filename}: ${result.errors[0].message}`)
  const scope = isScoped(descriptor) ? `sfc_.__scopeId = '${scopeOf(filename)}'` : ''
  return `${options}\n${scope}\n${result.code.replace('export function render', 'sfc_.render = function')}\nexport default sfc_`
}

const transpiled = new Map()

function commonJs(vue, file, source, { transform = code => code, condenses = false }) {
  const key = `${vue} ${condenses} ${file} ${source}`
  if (!transpiled.has(key)) {
    const code = transform(file.endsWith('.vue') ? (vue === 2 ? vue2Module : vue3Module)(source, file, condenses) : source, vue, file)
    const compilerOptions = { module: 'commonjs', target: 'es2020', esModuleInterop: true, experimentalDecorators: true }
    const { outputText, diagnostics } = ts.transpileModule(code, { compilerOptions, reportDiagnostics: true })
    if (diagnostics.length) throw new Error(`${file}: ${diagnostics[0].messageText}`)
    transpiled.set(key, outputText)
  }
  return transpiled.get(key)
}

function loader(vue, files, modules, use) {
  const loaded = new Map()
  function load(file) {
    if (!loaded.has(file)) {
      const module = { exports: {} }
      loaded.set(file, module)
      const code = /\.(s?css|less)$/.test(file) ? '' : commonJs(vue, file, files[file], use)
      new Function('module', 'exports', 'require', code)(module, module.exports, specifier => resolve(file, specifier))
    }
    return loaded.get(file).exports
  }
  function resolve(importer, specifier) {
    if (specifier in modules) return modules[specifier]
    const stem = specifier.startsWith('@/') ? `src/${specifier.slice(2)}` : path.join(path.dirname(importer), specifier)
    const file = EXTENSIONS.map(extension => stem + extension).find(name => name in files)
    if (!file) throw new Error(`${importer} cannot import ${specifier}`)
    return load(file)
  }
  return load
}

function fire(body, { fire: type, on = '*', value, ...init }) {
  const kind = /^key/.test(type) ? 'KeyboardEvent' : /click|^mouse|^contextmenu/.test(type) ? 'MouseEvent' : 'Event'
  for (const element of on === 'window' ? [window] : body.querySelectorAll(on)) {
    if (value !== undefined) element.value = value
    // Vue 3 drops a bubbling event that starts in the millisecond in which a listener was added.
    const event = new window[kind](type, { bubbles: true, cancelable: true, ...init })
    element.dispatchEvent(Object.assign(event, { _vts: Infinity }))
  }
}

/** Has every app that is created report its errors, and keeps it to be unmounted. */
function watchedVue3(onError, apps) {
  function createApp(...args) {
    const app = Vue3.createApp(...args)
    Object.assign(app.config, { errorHandler: onError, warnHandler() {} })
    apps.push(app)
    return app
  }
  return { __esModule: true, ...Vue3, createApp }
}

function withoutContainer(body) {
  const copy = body.cloneNode(true), container = copy.querySelector('#app')
  container?.replaceWith(...container.childNodes)
  return copy
}

function mountComponent(vue, Vue, component, host) {
  if (vue === 3) return Vue.createApp(component).mount(host)
  const Root = typeof component === 'function' ? component : Vue.extend(component)
  return new Root().$mount(host.appendChild(window.document.createElement('div')))
}

/**
 * Gives the page and what was logged, at the start and after each step. `errors` has whatever was thrown.
 * @param {2 | 3} vue
 * @param {Record<string, string>} files
 * @param {Use} use
 */
async function runApplication(vue, files, use = {}) {
  const { entry, steps = [], packages = {}, whitespace = 'ignore', styled, unwrapped, from = 0 } = use
  const { body } = window.document
  const pages = [], errors = [], apps = []
  let logged = [], root
  const onError = error => errors.push(String(error?.message ?? error))
  const Vue = vue === 2 ? freshVue2(use.compiles) : watchedVue3(onError, apps)
  if (vue === 2) Object.assign(Vue.config, { errorHandler: onError, warnHandler() {} })
  const made = Object.entries(packages).map(([name, make]) => [name, make(vue, Vue)])
  const modules = { vue: Vue, ...Object.fromEntries(made) }
  const start = entry ?? ['main.js', 'src/main.js', 'App.vue', 'src/App.vue'].find(name => name in files)
  body.innerHTML = '<div id="app"></div>'
  globalThis.log = (...args) => void logged.push(describe(args))
  window.onerror = message => Boolean(onError(message))
  const { warn } = console
  console.warn = () => {}

  async function step(act) {
    try {
      await act()
      await new Promise(setImmediate)
      await Vue.nextTick()
    } catch (error) {
      onError(error)
    }
    const shown = unwrapped ? withoutContainer(body) : body
    const html = snapshot(shown, whitespace).replaceAll(/ data-v-[\w-]+=""/g, '')
    pages.push({ html: styled ? appliedStyles(body, compiledStyles(vue, files)) : html, logged })
    logged = []
  }
  await step(() => {
    const exported = loader(vue, files, modules, use)(start)
    if (start.endsWith('.vue')) root = mountComponent(vue, Vue, exported.default, body.firstChild)
  })
  for (const each of errors.length ? [] : steps) {
    await step(() => {
      if (typeof each === 'function') return each({ root, body, window })
      if (each.set) Object.assign(root, structuredClone(each.set))
      for (let i = 0; i < (each.frames ?? 0); i++) for (const callback of frames.splice(0)) callback()
      if (each.fire) fire(body, each)
      return each.wait && new Promise(resolve => setTimeout(resolve, each.wait))
    })
  }
  const observed = { pages: pages.slice(from), errors: [...errors] }
  await step(() => (vue === 2 ? root?.$destroy() : apps.forEach(app => app._instance && app.unmount())))
  console.warn = warn
  frames.length = 0
  body.replaceChildren()
  return observed
}

module.exports = { runApplication }
