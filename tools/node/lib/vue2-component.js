const native = require('./native')

/**
 * @typedef {import('../types/vue2').SFCBlock} SFCBlock
 * @typedef {import('../types/vue2').ParseComponentOptions} ParseComponentOptions
 * @typedef {import('./native').Position} Position
 * @typedef {{ type: string, start: Position, end: Position, attributes: { name: string, value?: string }[] }} RawBlock
 */

/**
 * Blank text in place of what precedes a block, so that its lines keep their numbers.
 * @param {string} source
 * @param {RawBlock} raw
 * @param {SFCBlock} block
 * @param {ParseComponentOptions['pad']} pad
 */
function padding(source, raw, block, pad) {
  if (!pad || block.type === 'template') return ''
  if (pad === 'space') return source.slice(0, block.start).replace(/./g, ' ')
  return (block.type === 'script' && !block.lang ? '//\n' : '\n').repeat(raw.start.line - 1)
}

/**
 * @param {string} source
 * @param {RawBlock} raw
 * @param {ParseComponentOptions} options
 */
function readBlock(source, raw, { pad, deindent }) {
  /** @type {SFCBlock['attrs']} */
  const attrs = Object.fromEntries(raw.attributes.map(({ name, value }) => [name, value || true]))
  /** @type {SFCBlock} */
  const block = { type: raw.type, content: '', start: raw.start.offset, end: raw.end.offset, attrs }
  if (typeof attrs.src === 'string') block.src = attrs.src
  if (/^(?:script|style|template)$/i.test(block.type)) {
    if (attrs.lang) block.lang = attrs.lang === true ? '' : attrs.lang
    if (attrs.scoped) block.scoped = true
    if (attrs.module) block.module = attrs.module
    if (attrs.setup && block.type === 'script') block.setup = attrs.setup
  }
  const text = source.slice(block.start, block.end)
  const isJavaScript = block.type === 'script' && /^(?:[jt]sx?)?$/.test(block.lang ?? '')
  block.content = padding(source, raw, block, pad) + (deindent ?? !isJavaScript ? native.call('deindent', text) : text)
  return block
}

/** @type {typeof import('../types/vue2').parseComponent} */
function parseComponent(source, options = {}) {
  /** @type {{ blocks: RawBlock[], errors?: import('./native').Diagnostic[] }} */
  const split = JSON.parse(native.call('split', source))
  const blocks = split.blocks.map(raw => readBlock(source, raw, options))
  const last = (/** @type {(block: SFCBlock) => unknown} */ test) => blocks.filter(test).pop() ?? null
  return {
    source,
    filename: 'anonymous.vue',
    template: last(block => block.type === 'template'),
    script: last(block => block.type === 'script' && !block.setup),
    scriptSetup: last(block => block.setup),
    styles: blocks.filter(block => block.type === 'style'),
    customBlocks: blocks.filter(block => !['template', 'script', 'style'].includes(block.type)),
    cssVars: [],
    errors: vue2Messages(split.errors, options.outputSourceRange),
    shouldForceReload: null,
  }
}

/** @param {import('./native').Diagnostic} diagnostic */
function vue2Wording({ name, message }) {
  // @vue/test-utils compiles slots with such a root on purpose, and drops the warning by these words.
  const isTemplateRoot = name === 'fragment-root' && message.startsWith('<template>')
  return isTemplateRoot ? `Cannot use <template> as component root element: ${message}` : message
}

/**
 * Diagnostics as Vue 2 gives them: strings, or objects with their range.
 * @param {import('./native').Diagnostic[] | undefined} diagnostics
 * @param {boolean | undefined} withRanges
 * @returns {any[]}
 */
function vue2Messages(diagnostics, withRanges) {
  return diagnostics?.map(diagnostic => {
    const { start, end } = diagnostic
    const msg = vue2Wording(diagnostic)
    return withRanges ? { msg, ...start && { start: start.offset }, ...end && { end: end.offset } } : msg
  }) ?? []
}

module.exports = { parseComponent, vue2Messages }
