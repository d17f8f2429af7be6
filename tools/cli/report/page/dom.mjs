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
 * @param {string} label
 * @param {() => void} reveal
 */
export function moreButton(label, reveal) {
  const button = element('button', { type: 'button', class: 'more' }, label)
  button.addEventListener('click', reveal)
  return button
}

/** @param {string} id */
export const byId = id => /** @type {HTMLElement} */ (document.getElementById(id))

export const formatNumber = new Intl.NumberFormat('en').format

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`
