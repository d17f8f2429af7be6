// Makes jsdom the global browser, and loads both real runtimes (development builds) into it.
const { JSDOM, VirtualConsole } = require('jsdom')

const { window } = new JSDOM('<!DOCTYPE html><body>', { url: 'http://localhost/', virtualConsole: new VirtualConsole() })

/** Animation frames wait here, so that a test decides when a transition moves on. */
const frames = []
window.requestAnimationFrame = callback => frames.push(callback)

const GLOBALS = [
  'window', 'document', 'navigator', 'requestAnimationFrame', 'getComputedStyle', 'Node', 'Document', 'ShadowRoot',
  'Element', 'HTMLElement', 'SVGElement', 'Event',
]
for (const name of GLOBALS) Object.defineProperty(globalThis, name, { value: window[name], configurable: true })
// jsdom has no class for MathML elements.
globalThis.MathMLElement = class {}

const Vue2 = require('vue/dist/vue.runtime.common.dev.js')
const Vue3 = require('vue3')

Object.assign(Vue2.config, { productionTip: false, devtools: false })

module.exports = { Vue2, Vue3, frames, window }
