// Runs Vue 2 compiler `modules` through the element hook. They see a stand-in for each element that has
// its tag and attributes; whatever else they reach for is refused.
const { unsupported } = require('./options')

/**
 * @typedef {import('../types/vue2').ModuleOptions} ModuleOptions
 * @typedef {import('../types/vue2').ModuleElement} ModuleElement
 * @typedef {{ name: string, value: string }} Attribute
 * @typedef {NonNullable<import('./native').Request['editElement']>} EditElement
 * @typedef {{ edit: EditElement, replay: () => EditElement }} ElementHook `replay` repeats the edits that were made
 */

const HOOKS = ['preTransformNode', 'transformNode', 'postTransformNode']
const ADVICE = 'A module can only read and change attributes.'
const OWN_FIELDS = ['type', 'tag', 'attrsList', 'attrsMap', 'rawAttrsMap', 'attrs', 'directives']
const HIDDEN_FIELDS = ['parent', 'children', 'ifConditions', 'scopedSlots', 'events', 'nativeEvents',
  'props', 'staticClass', 'classBinding', 'staticStyle', 'styleBinding', 'if', 'for', 'key', 'ref', 'slotTarget']

// Vue reads these itself, so they are not among an element's `attrs`.
const NOT_IN_ATTRS = /^(?:v-|[@#.]|(?:class|style|key|ref|is)$)|[.[]/

// Those that Vue turns into structure, bindings or listeners are not among an element's `directives`.
const NOT_IN_DIRECTIVES = /^v-(?:(?:if|else|else-if|for|once|pre)$|slot(?::|$)|(?:bind|on):)/
const DIRECTIVE = /^v-([^:.]+)(?::(\[.*\]|[^.]*))?(.*)$/

const hiddenFields = Object.create(Object.prototype, Object.fromEntries(HIDDEN_FIELDS.map(field => {
  const refuse = () => {
    throw unsupported(`a module that uses an element's \`${field}\``, ADVICE)
  }
  return [field, { get: refuse, set: refuse }]
})))

/**
 * @param {ModuleElement} element
 * @param {ModuleOptions[]} modules
 * @param {'preTransformNode' | 'transformNode' | 'postTransformNode'} hook
 * @param {object} options
 */
function runHook(element, modules, hook, options) {
  const { tag, directives } = element
  const listed = JSON.stringify(directives)
  for (const module of modules) {
    const replacement = module[hook]?.(element, options)
    if (replacement && replacement !== element && hook !== 'postTransformNode') {
      throw unsupported('a module that replaces an element', ADVICE)
    }
  }
  let changed = Object.keys(element).find(key => !OWN_FIELDS.includes(key))
  if (element.tag !== tag) changed = 'tag'
  if (JSON.stringify(element.directives) !== listed) changed = 'directives'
  if (changed) throw unsupported(`a module that sets an element's \`${changed}\``, ADVICE)
}

/**
 * The attributes after the hooks that see them as written.
 * @param {ModuleElement} element
 * @param {Record<string, string>} written
 * @returns {Attribute[]}
 */
function writtenAttributes({ attrsList, attrsMap }, written) {
  const known = new Set([...attrsList.map(({ name }) => name), ...Object.keys(written)])
  const onlyInMap = Object.keys(attrsMap).filter(name => !known.has(name))
  return [...attrsList, ...onlyInMap.map(name => ({ name, value: attrsMap[name] }))].map(({ name, value }) =>
    ({ name, value: attrsMap[name] === written[name] ? value : attrsMap[name] ?? value }))
}

/** @param {Attribute[]} attributes */
function directivesAmong(attributes) {
  return attributes.flatMap(({ name: rawName, value }) => {
    const parts = NOT_IN_DIRECTIVES.test(rawName) ? null : rawName.match(DIRECTIVE)
    if (!parts) return []
    const [, name, arg = null, suffix] = parts
    const isDynamicArg = Boolean(arg?.startsWith('['))
    const modifiers = suffix ? Object.fromEntries(suffix.slice(1).split('.').map(key => [key, true])) : undefined
    return { name, rawName, value, arg: arg && isDynamicArg ? arg.slice(1, -1) : arg, isDynamicArg, modifiers }
  })
}

/**
 * Runs postTransformNode, which sees each value as code, and puts its changes back into the attributes.
 * @param {ModuleElement} element
 * @param {Attribute[]} attributes
 * @param {(element: ModuleElement) => void} run
 * @returns {(Attribute & { code?: string })[]}
 */
function withCodeChanges(element, attributes, run) {
  const seen = attributes.map(({ name, value }) => {
    const bound = name.match(/^(?::|v-bind:)(.*)/)?.[1]
    if (NOT_IN_ATTRS.test(bound ?? name)) return undefined
    const attr = { name: bound ?? name, value: bound ? value : JSON.stringify(value) }
    return { attr, was: { ...attr }, bound }
  })
  const attrs = seen.flatMap(entry => entry?.attr ?? [])
  element.attrs = attrs.length ? attrs : undefined
  const directives = directivesAmong(attributes)
  if (directives.length) element.directives = directives
  run(element)
  const added = new Set(element.attrs)
  const kept = attributes.flatMap((attribute, index) => {
    const entry = seen[index]
    if (!entry) return attribute
    const { attr, was, bound } = entry
    if (!added.delete(attr)) return []
    if (attr.name === was.name && attr.value === was.value) return attribute
    return bound ? { name: `:${attr.name}`, value: attr.value } : { name: attr.name, value: '', code: attr.value }
  })
  return [...kept, ...[...added].map(({ name, value }) => ({ name, value: '', code: value }))]
}

/**
 * The edits, as addon/hooks.h describes them, that turn one list into the other. An attribute that stays keeps
 * its index, and so its place in the template.
 * @param {Attribute[]} before
 * @param {(Attribute & { code?: string })[]} after
 */
function editsBetween(before, after) {
  const staying = new Set(after.map(({ name }) => name))
  const edits = []
  let next = 0
  for (const [index, old] of before.entries()) {
    const now = staying.has(old.name) ? after[next++] : undefined
    if (now?.name !== old.name || now.value !== old.value || now.code !== undefined) {
      edits.push(index, now?.name, now?.value, now?.code)
    }
  }
  after.slice(next).forEach(({ name, value, code }, i) => edits.push(before.length + i, name, value, code))
  return edits.length ? edits : undefined
}

/**
 * @param {{ modules?: ModuleOptions[] }} [options]
 * @returns {ElementHook | undefined}
 */
function elementHook(options = {}) {
  const modules = options?.modules
  if (!modules?.length) return undefined
  for (const module of modules) {
    const other = Object.entries(module).find(([key, value]) => value && !HOOKS.includes(key) && key !== 'staticKeys')
    if (other) throw unsupported(`a module's \`${other[0]}\``, ADVICE)
  }
  const changesWritten = modules.some(module => module.preTransformNode || module.transformNode)
  const changesCode = modules.some(module => module.postTransformNode)
  /** @type {ReturnType<EditElement>[]} */
  const made = []
  /** @type {EditElement} */
  const edit = (tag, flat) => {
    /** @type {Attribute[]} */
    const before = []
    /** @type {ModuleElement} */
    const element = Object.create(hiddenFields)
    Object.assign(element, { type: 1, tag, attrsList: [], attrsMap: {}, rawAttrsMap: {} })
    for (let i = 0; i < flat.length; i += 2) {
      const name = flat[i] ?? ''
      const value = flat[i + 1] ?? ''
      before.push({ name, value })
      element.attrsList.push(element.rawAttrsMap[name] = { name, value })
      element.attrsMap[name] = value
    }
    let after = before
    if (changesWritten) {
      const written = { ...element.attrsMap }
      runHook(element, modules, 'preTransformNode', options)
      runHook(element, modules, 'transformNode', options)
      after = writtenAttributes(element, written)
    }
    if (changesCode) after = withCodeChanges(element, after, () => runHook(element, modules, 'postTransformNode', options))
    const edits = editsBetween(before, after)
    made.push(edits)
    return edits
  }
  const replay = () => {
    let next = 0
    return () => made[next++]
  }
  return { edit, replay }
}

module.exports = { elementHook }
