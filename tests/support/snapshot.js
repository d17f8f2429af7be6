// Writes DOM and values as text that is equal whenever a user could see no difference.

const PREFIXES = { 'http://www.w3.org/2000/svg': 'svg:', 'http://www.w3.org/1998/Math/MathML': 'math:' }

// The state of a control stands in for the attribute of that name, which only gives its default.
const STATE = {
  input: ['value', 'checked', 'indeterminate'],
  textarea: ['value'],
  select: ['value'],
  option: ['value', 'selected'],
  audio: ['muted'],
  video: ['muted'],
}

const WHITESPACE = {
  exact: text => text,
  collapse: text => text.replace(/[ \t\n\r\f]+/g, ' '),
  // What `collapse` becomes inside <pre>.
  visible: text => text.replaceAll('\r', '').replace(/[ \t]/g, '·').replaceAll('\n', '¶'),
  ignore: text => text.replace(/[ \t\n\r\f]+/g, ''),
}

/** A copy in which events, elements, components and functions are replaced by labels. */
function describe(value, depth = 0) {
  if (typeof value === 'function') return '[function]'
  if (typeof value !== 'object' || !value) return value
  if (value instanceof globalThis.Event) return `[event ${value.type}]`
  if (value instanceof globalThis.Node) return `[${value.nodeName.toLowerCase()}]`
  if ('$options' in value) return '[component]'
  if (depth > 4) return '[deep]'
  if (Array.isArray(value)) return Array.from(value, item => describe(item, depth + 1))
  return Object.fromEntries(Object.keys(value).sort().map(key => [key, describe(value[key], depth + 1)]))
}

// A flag means the same whether it is written empty, as its own name or as "true".
const FLAGS = `autoplay checked contenteditable controls default disabled hidden loop multiple muted open required
  selected spellcheck`.split(/\s+/)
// These are flags on any element, whatever their value.
const GLOBAL_FLAGS = ['autofocus', 'inert', 'novalidate', 'readonly']

function isRaisedFlag(element, name) {
  if (GLOBAL_FLAGS.includes(name)) return true
  return FLAGS.includes(name) && (element[name] === true || ['', name, 'true'].includes(element.getAttribute(name)))
}

function attributeValue(element, name) {
  if (isRaisedFlag(element, name)) return ''
  // Any unknown type means "submit", and jsdom's setter, unlike a browser's, writes that.
  if (name === 'type' && element.localName === 'button') return element.type
  if (name === 'class') return [...element.classList].sort().join(' ') || null
  if (name !== 'style' || !element.style) return element.getAttribute(name).replace(/\r\n?/g, '\n')
  const { style } = element
  return Array.from(style, key => `${key}: ${style.getPropertyValue(key)}${style.getPropertyPriority(key) && '!'}`)
    .sort().join('; ') || null
}

function startTag(element, tag) {
  const state = STATE[tag] ?? []
  const attributes = element.getAttributeNames().sort()
    .filter(name => !state.includes(name) && !Object.hasOwn(element, name))
    .map(name => [name, attributeValue(element, name)]).filter(([, value]) => value !== null)
  // Own keys are properties that a binding made up; both runtimes mark theirs with an underscore.
  const properties = [...state.filter(name => element[name] !== false), ...Object.keys(element).sort()]
    .filter(name => !/^(_|\d+$|composing$|transition$)/.test(name)).map(name => ['.' + name, describe(element[name])])
  return `<${tag}${[...attributes, ...properties].map(([name, value]) => ` ${name}=${JSON.stringify(value)}`).join('')}>`
}

/**
 * The children of a node as markup: attributes and classes sorted, adjacent text merged, comments
 * dropped, and the state of controls and other properties written as `.name=value`.
 * @param {Node} parent
 * @param {'exact' | 'collapse' | 'ignore'} [whitespace]
 */
function snapshot(parent, whitespace = 'exact') {
  let markup = ''
  let text = ''
  const takeText = () => {
    markup += WHITESPACE[whitespace](text).replaceAll('&', '&amp;').replaceAll('<', '&lt;')
    text = ''
  }
  for (let node = parent.firstChild; node; node = node.nextSibling) {
    if (node.nodeType === node.TEXT_NODE) text += node.data
    if (node.nodeType !== node.ELEMENT_NODE) continue
    takeText()
    const tag = (PREFIXES[node.namespaceURI] ?? '') + node.localName
    const inside = tag === 'pre' && whitespace === 'collapse' ? 'visible' : whitespace
    markup += `${startTag(node, tag)}${tag === 'textarea' ? '' : snapshot(node, inside)}</${tag}>`
  }
  takeText()
  return markup
}

module.exports = { describe, snapshot }
