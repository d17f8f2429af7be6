// Writes tools/migrate/libraries/NAME.table from both generations of each library: generate.js [NAME...]
const fs = require('node:fs')
const path = require('node:path')
const { declaredMembers, kebab, modelMembers, publishedMembers } = require('./members')
const { document, installedFile, mounted, page, requireIn, sceneOf, showing, vue2With, vue3With } = require('./stage')

/** @import { Generation, Setup } from './stage' */

/** A component that reports what a user does to it may keep that, as a field keeps its focus. */
const SIGNS_OF_STATE = /^@(update:|change$|.*-change$)/
const TABLES = path.join(__dirname, '../../migrate/libraries')

/**
 * @param {Setup} setup
 * @param {Generation} generation
 * @returns {[string, any][]}
 */
function registered(setup, generation) {
  if (generation === 3) return Object.entries(vue3With(setup, {})._context.components).filter(([, { name }]) => name)
  const { components } = requireIn(2)('vue').options, earlier = { ...components }
  vue2With(setup)
  return Object.entries(components).filter(([name]) => !(name in earlier))
}

/**
 * Marks each slot that renders otherwise when its content is empty than when it is not passed, or may do so.
 * Vue 2 takes the two for the same.
 * @param {Setup} setup
 * @param {string} tag
 * @param {string[]} words
 */
async function testedSlots(setup, tag, words) {
  const scene = sceneOf(setup, tag)
  /** @param {string} slots */
  const render = slots => mounted(setup, 3, showing(setup, 3, { tag, scene, slots, content: '' }), async complaints => {
    if (scene.delay) await page.settle(scene.delay)
    if (complaints.some(text => text.startsWith('throws'))) return null
    const elements = [...document.body.querySelectorAll('*')].filter(each => each.textContent.trim() || each.className)
    return elements.map(each => `${each.tagName}.${each.getAttribute('class')}`).join().replace(/\d+/g, '') + document.body.textContent
  }).catch(() => null)
  const bare = await render(''), marks = []
  for (const word of words.filter(each => /^#[^*]+$/.test(each))) {
    const hollow = bare && await render(`<template ${word}><i v-if="false" /></template>`)
    if (!hollow || hollow !== bare) marks.push(`${hollow ? '!' : '?'}${word}`)
  }
  return marks
}

/**
 * Marks a tag whose content has one of Vue's own wrappers for its `$parent`. Vue 2 passed over those.
 * @param {Setup} setup
 * @param {string} tag
 */
function wrappedContent(setup, tag) {
  const scene = sceneOf(setup, tag)
  let parentName = ''
  const ParentProbe = {
    /** @this {any} */
    render() {
      parentName = this.$parent.$options.name
      return null
    },
  }
  const options = { ...showing(setup, 3, { tag, scene, content: '<parent-probe />' }), components: { ParentProbe } }
  return mounted(setup, 3, options, async () => {
    if (scene.delay) await page.settle(scene.delay)
    return ['BaseTransition', 'KeepAlive'].includes(parentName) ? ['!wraps'] : []
  }).catch(() => [])
}

/**
 * @param {any} vnode
 * @returns {any[]} the components in a rendered tree
 */
function instancesIn(vnode) {
  if (vnode?.component) return [vnode.component, ...instancesIn(vnode.component.subTree)]
  return Array.isArray(vnode?.children) ? vnode.children.flatMap(instancesIn) : []
}

/**
 * Follows an attribute that the component does not declare. Inner components that it passes through take their own
 * props and events on the way, and an element gets the rest.
 * @param {Setup} setup
 * @param {string} tag
 * @param {Set<string> | undefined} older what the older generation has, which is all that matters of the inner ones
 */
function handedOn(setup, tag, older) {
  const scene = sceneOf(setup, tag), props = { ...scene.props, lang: 'probe' }
  return mounted(setup, 3, showing(setup, 3, { tag, scene, props }), (_, root) => [
    ...[...document.querySelectorAll('[lang=probe]')].slice(-1).map(element => `>${element.localName}`),
    ...instancesIn(root.$.subTree).filter(({ vnode }) => vnode.props?.lang === 'probe')
      .flatMap(({ type }) => declaredMembers(type)).filter(word => /^[@a-z]/.test(word) && older?.has(word)),
  ]).catch(() => [])
}

/**
 * @param {Setup} setup
 * @param {Generation} generation
 * @param {Map<string, Set<string>>} [older]
 */
async function interfaces(setup, generation, older) {
  const file = setup.webTypes?.[generation - 2]
  const published = file ? publishedMembers(require(installedFile(generation, file))) : new Map()
  /** @type {Map<string, Set<string>>} */
  const tags = new Map()
  for (const [name, component] of registered(setup, generation)) {
    const tag = kebab(name)
    const words = [...new Set([...declaredMembers(component), ...published.get(tag) ?? []])].filter(word => !/[\s<]/.test(word))
    const more = generation === 2 ? modelMembers(component) : [
      ...await testedSlots(setup, tag, words),
      ...await handedOn(setup, tag, older?.get(tag)),
      ...await wrappedContent(setup, tag),
    ]
    if (generation === 3 && words.some(word => SIGNS_OF_STATE.test(word))) more.push('!stateful')
    tags.set(tag, new Set([...words, ...more]))
  }
  return tags
}

/**
 * The names of both generations in order, with `-` after those that only the older has, and `+` for the newer.
 * @param {Set<string> | Map<string, unknown>} older
 * @param {Set<string> | Map<string, unknown>} newer
 */
const merged = (older, newer) => [...new Set([...older.keys(), ...newer.keys()])].sort()
  .map(name => ({ name, word: name + (!newer.has(name) ? '-' : !older.has(name) ? '+' : '') }))

/** @param {Setup} setup */
async function table(setup) {
  const older = await interfaces(setup, 2), newer = await interfaces(setup, 3, older)
  return merged(older, newer).map(tag => {
    const members = merged(older.get(tag.name) ?? new Set(), newer.get(tag.name) ?? new Set())
    return [tag, ...members].map(({ word }) => word).join(' ') + '\n'
  }).join('')
}

async function main() {
  const all = fs.readdirSync(path.join(__dirname, 'setups')).map(file => path.basename(file, '.js'))
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : all)
    fs.writeFileSync(path.join(TABLES, `${name}.table`), await table(require(`./setups/${name}`)))
  // The libraries leave timers running.
  process.exit()
}

// A component that is mounted without its props or its parent may throw from a timer.
process.on('uncaughtException', error => console.warn(String(error)))
main().catch(error => {
  console.error(error)
  process.exit(1)
})
