/* global document */

/**
 * Makes an element. Strings become text nodes, which is how everything from a template reaches the page.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const node = document.createElement(tag)
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value))
  node.append(...children)
  return node
}

/**
 * @param {string} kind its class
 * @param {() => void} act
 * @param {...(Node | string)} children
 */
export function button(kind, act, ...children) {
  const node = element('button', { type: 'button', class: kind }, ...children)
  node.addEventListener('click', act)
  return node
}

/**
 * Replaces what the box holds, and keeps the keyboard's focus within it.
 * @param {HTMLElement} box
 * @param {(Node | string)[]} children
 */
export function refill(box, children) {
  const hadFocus = box.contains(document.activeElement)
  box.replaceChildren(...children)
  if (hadFocus) box.querySelector('button')?.focus({ preventScroll: true })
}

/**
 * Fills the box with the first items, and a button for the rest.
 * @template Item
 * @param {HTMLElement} box
 * @param {Item[]} items
 * @param {(item: Item) => Node} draw
 * @param {number} limit
 */
export function fillWithFirst(box, items, draw, limit) {
  const more = button('more', () => fillWithFirst(box, items, draw, Infinity), `Show all ${formatNumber(items.length)}`)
  refill(box, [...items.slice(0, limit).map(draw), items.length > limit ? more : ''])
}

/**
 * Prose, with `code` set apart.
 * @param {string} text
 */
export const prose = text =>
  text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element('code', {}, part) : part))

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id))

export const formatNumber = new Intl.NumberFormat('en').format

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`
