// Lists a component's interface, in the words of a table: `prop`, `@event` and `#slot`.
const { babelParse, walk } = require('@vue/compiler-sfc')

/** @param {string} name */
const kebab = name => name.replace(/\B([A-Z])/g, '-$1').toLowerCase()

/**
 * A component's options with those of its mixins and bases.
 * @param {any} component
 * @returns {any[]}
 */
function partsOf(component) {
  const options = component.options ?? component
  return [options, ...[options.extends ?? [], options.mixins ?? []].flat().flatMap(partsOf)]
}

/** @param {any} declared */
const namesIn = declared => Array.isArray(declared) ? declared : Object.keys(declared ?? {})

/**
 * @param {any} options
 * @returns {Function[]}
 */
function functionsIn(options) {
  const { methods, computed, watch } = options
  const members = [options, methods, computed, watch].flatMap(group => Object.values(group ?? {})).flat()
  return members.flatMap(member => [member, member?.get, member?.set, member?.handler])
    .filter(member => typeof member === 'function' && !member.options)
}

/** @param {Function} code */
function parsed(code) {
  const source = String(code).replace('[native code]', '')
  try {
    return babelParse(`(${source})`)
  } catch {
    // It is a method.
    return babelParse(`({${source}})`)
  }
}

/** @param {any} node the last name of `a` or `a.b` */
const nameOf = node => node?.type === 'Identifier' ? node.name : node?.computed ? node.property.value : node?.property?.name

/**
 * What a function emits and which slots it renders. `forwards` stands for listeners that it hands on unseen.
 * @param {Function} code
 */
function usesIn(code) {
  /** @type {string[]} */
  const words = []
  walk(parsed(code), {
    enter(/** @type {any} */ node) {
      if (node.type.endsWith('MemberExpression')) {
        if (['$slots', '$scopedSlots', 'slots'].includes(nameOf(node.object)) && nameOf(node)) words.push(`#${nameOf(node)}`)
        if (['$listeners', 'listeners$'].includes(nameOf(node))) words.push('!forwards')
      }
      if (node.type !== 'CallExpression') return
      // Bundlers call an import as `(0, vue.renderSlot)()`.
      const called = nameOf(node.callee.expressions?.at(-1) ?? node.callee), [first, second] = node.arguments
      const isOwn = node.callee.object?.type !== 'MemberExpression'
      if (called === '$emit' && isOwn) words.push(first.type === 'StringLiteral' ? `@${kebab(first.value)}` : '!forwards')
      const slot = called === '_t' ? first : called === 'renderSlot' ? second : null
      if (slot?.type === 'StringLiteral') words.push(`#${slot.value}`)
    },
  })
  return words
}

/**
 * @param {any} component as it is registered
 * @returns {string[]}
 */
function declaredMembers(component) {
  return partsOf(component).flatMap(options => [
    ...namesIn(options.props).map(kebab),
    // Vue 3 passes a listener as such a prop.
    ...namesIn(options.setup && options.props).filter(name => /^on[A-Z]/.test(name)).map(name => `@${kebab(name.slice(2))}`),
    ...namesIn(options.emits).map(name => `@${kebab(name)}`),
    ...functionsIn(options).flatMap(usesIn),
    ...options.functional ? ['!forwards'] : [],
  ])
}

/**
 * What Vue 2's `v-model` binds and listens for, where that is not `value` and `input`.
 * @param {any} component
 */
function modelMembers(component) {
  const { prop = 'value', event = 'input' } = partsOf(component).find(options => options.model)?.model ?? {}
  return [...prop === 'value' ? [] : [`=${kebab(prop)}`], ...event === 'input' ? [] : [`<${kebab(event)}`]]
}

/**
 * The members in a `web-types.json`, which has those that a component's own code does not show.
 * @param {any} published
 * @returns {Map<string, string[]>} by tag
 */
function publishedMembers(published) {
  const { html } = published.contributions
  /** @param {{ name: string }[]} members */
  const names = (members = []) => members.map(({ name }) => name)
  return new Map((html.tags ?? html['vue-components']).map((/** @type {any} */ tag) => [kebab(tag.name), [
    ...names(tag.props ?? tag.attributes).map(kebab),
    ...names(tag.events ?? tag.js?.events).map(name => `@${kebab(name)}`),
    ...names(tag.slots).map(name => `#${name.replace(/<\w+>|\$\{\w+\}/, '*').replace(/[[\]`]/g, '')}`),
  ]]))
}

module.exports = { declaredMembers, kebab, modelMembers, publishedMembers }
