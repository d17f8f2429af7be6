// Generates batch requests: a template and options for it, in each mode that a build can use.
const { Random } = require('./random')
const { generateTemplate } = require('./templates')

/**
 * @typedef {import('../official').Options} Options
 * @typedef {{ random: Random, template: string, shared: Options, isTS: true | undefined }} Draw
 */

const DELIMITERS = [['[[', ']]'], ['${', '}'], ['{%', '%}'], ['{{{', '}}}'], ['((', '))'], ['%', '%']]
const BINDING_KINDS = [
  'setup-ref', 'setup-const', 'setup-let', 'setup-maybe-ref', 'setup-reactive-const', 'literal-const', 'props',
  'props-aliased', 'data', 'options',
]
// Names that a template reaches only once they are camelized or capitalized.
const DERIVED_NAMES = ['MyComp', 'myComp', 'OtherComp', 'Foo', 'vFocus', 'vMyDir', 'VFocus', 'fooBar', 'RouterLink']
const ASSET_TAGS = [{ 'img': ['src'], 'my-comp': ['icon'] }, { '*': ['src'] }, { a: ['href'], img: [] }]
const BASES = ['/base', '/base/', 'https://cdn.test/a/', '//cdn.test', 'rel']
const SCOPE_ID = 'data-v-7ba5bd90'
const BOTH = [true, false]

/**
 * Gives each option one of its values, or leaves it out.
 * @type {(random: Random, probability: number, choices: Record<string, unknown[]>) => Options}
 */
const sometimes = (random, probability, choices) => Object.fromEntries(
  Object.entries(choices).filter(() => random.chance(probability)).map(([name, values]) => [name, random.pick(values)]))

/** @param {Draw} draw */
function bindings({ random, template }) {
  const names = new Set([...template.match(/[A-Za-z_$][\w$]*/g) ?? [], ...DERIVED_NAMES])
  const kinds = random.chance(0.3) ? random.some(1, 2, () => random.pick(BINDING_KINDS)) : BINDING_KINDS
  const entries = [...names].filter(name => !(name in Object.prototype) && random.chance(0.7))
    .map(name => [name, random.pick(kinds)])
  const aliases = entries.filter(([, kind]) => kind === 'props-aliased').map(([name]) => [name, random.pick(['real', 'real-name'])])
  return {
    ...Object.fromEntries(entries),
    ...aliases.length ? { __propsAliases: Object.fromEntries(aliases) } : {},
    ...sometimes(random, 0.3, { __isScriptSetup: BOTH }),
  }
}

/** @param {Draw} draw */
const vue2Options = ({ random, shared }) => ({
  ...shared,
  ...sometimes(random, 0.12, {
    preserveWhitespace: BOTH,
    shouldDecodeNewlines: BOTH,
    shouldDecodeNewlinesForHref: BOTH,
    optimize: BOTH,
    scopeId: [SCOPE_ID],
  }),
})

/** @type {(draw: Draw, name: string) => Options} */
const someBindings = (draw, name) => draw.random.chance(0.3) ? { [name]: bindings(draw) } : {}

/** @param {Draw} draw */
const vue3Options = ({ random, shared, isTS }) => ({
  ...shared,
  isTS,
  ...sometimes(random, 0.1, {
    isCustomElement: [['ion-*'], ['my-*', 'Foo']],
    filename: ['Sample.vue', 'src/my-comp.vue?vue&type=template'],
    runtimeModuleName: ['@vue/runtime-dom'],
    runtimeGlobalName: ['MyVue'],
    slotted: BOTH,
    hmr: BOTH,
  }),
})

/** @param {Draw} draw */
const bundlerOptions = draw => ({
  mode: 'module',
  hoistStatic: draw.random.chance(0.85),
  cacheHandlers: draw.random.chance(0.7),
  ...vue3Options(draw),
  ...sometimes(draw.random, 0.15, { scopeId: [SCOPE_ID], optimizeImports: BOTH }),
})

/** @type {Record<string, { target: import('../official').Target, options: (draw: Draw) => Options }>} */
const MODE_TABLE = {
  'vue2': { target: 'vue2', options: draw => ({ ...vue2Options(draw), ...someBindings(draw, 'bindings') }) },
  'vue2-ssr': { target: 'vue2-ssr', options: draw => ({ ...vue2Options(draw), ...someBindings(draw, 'bindings') }) },
  'vue2-module': {
    target: 'vue2-module',
    options: draw => ({
      filename: 'Sample.vue',
      isTS: draw.isTS,
      compilerOptions: vue2Options(draw),
      ...someBindings(draw, 'bindings'),
      ...sometimes(draw.random, 0.7, { transformAssetUrls: [true, true, true, ...ASSET_TAGS] }),
      ...sometimes(draw.random, 0.2, {
        isFunctional: [true],
        optimizeSSR: [true],
        transformAssetUrlsOptions: [sometimes(draw.random, 0.6, { base: BASES, includeAbsolute: BOTH })],
      }),
    }),
  },
  'vue3': { target: 'vue3', options: draw => ({ ...bundlerOptions(draw), ...someBindings(draw, 'bindingMetadata') }) },
  'vue3-function': {
    target: 'vue3',
    options: draw => ({
      ...vue3Options(draw),
      ...sometimes(draw.random, 0.5, { hoistStatic: [true], prefixIdentifiers: BOTH }),
      ...sometimes(draw.random, 0.03, { cacheHandlers: [true], scopeId: [SCOPE_ID] }),
    }),
  },
  'vue3-inline': {
    target: 'vue3',
    options: draw => ({ ...bundlerOptions(draw), inline: true, bindingMetadata: bindings(draw) }),
  },
  'vue3-map': {
    target: 'vue3',
    options: draw => ({
      ...MODE_TABLE[draw.random.pick(['vue3', 'vue3', 'vue3-function', 'vue3-inline'])].options(draw),
      sourceMap: true,
    }),
  },
  'vue3-hoist': {
    target: 'vue3',
    options: draw => ({ ...MODE_TABLE.vue3.options(draw), hoistStatic: true, hoist: 'module' }),
  },
  'vue3-ssr': {
    target: 'vue3-ssr',
    options: draw => ({
      ...vue3Options(draw),
      ...draw.random.chance(0.8) && { mode: 'module', ...sometimes(draw.random, 0.3, { scopeId: [SCOPE_ID] }) },
      ...draw.random.chance(0.3) && { bindingMetadata: bindings(draw), inline: draw.random.chance(0.5) },
      ...sometimes(draw.random, 0.12, {
        ssrCssVars: ['{ "--a": (msg) }'],
        ssrRuntimeModuleName: ['@vue/server-renderer'],
        sourceMap: [true],
      }),
    }),
  },
  'vue3-module': {
    target: 'vue3-module',
    options: draw => ({
      id: draw.random.pick([SCOPE_ID, '7ba5bd90']),
      filename: 'src/Sample.vue',
      ...sometimes(draw.random, 0.3, {
        scoped: [true],
        slotted: BOTH,
        transformAssetUrls: [
          false,
          draw.random.pick(ASSET_TAGS),
          ...draw.random.some(3, 3, () =>
            sometimes(draw.random, 0.6, { base: BASES, includeAbsolute: BOTH, tags: ASSET_TAGS })),
        ],
      }),
      ...draw.random.chance(0.25) && { ssr: true, ssrCssVars: draw.random.pick([[], [], ['msg', 'obj.a']]) },
      compilerOptions: {
        ...vue3Options(draw),
        ...draw.random.chance(0.4) && { bindingMetadata: bindings(draw), inline: draw.random.chance(0.4) },
        ...sometimes(draw.random, 0.15, { sourceMap: [true], hoistStatic: [false], cacheHandlers: [false] }),
      },
    }),
  },
}

/**
 * @param {string} mode
 * @param {number} seed
 * @returns {import('../official').Request}
 */
function generateRequest(mode, seed) {
  const { target, options } = MODE_TABLE[mode]
  const random = new Random(seed * 16 + Object.keys(MODE_TABLE).indexOf(mode))
  const vue = target.startsWith('vue2') ? 2 : 3
  // Vue 2 checks expressions as JavaScript whatever the options say, so TypeScript seldom compiles.
  const typescript = random.chance(vue === 2 ? 0.03 : 0.25)
  const shared = {
    ...sometimes(random, 0.3, { whitespace: ['preserve', 'condense'], comments: BOTH }),
    ...sometimes(random, 0.06, { delimiters: DELIMITERS }),
  }
  const template = generateTemplate(random, { vue, typescript, delimiters: shared.delimiters })
  const isTS = (typescript && random.chance(0.9)) || undefined
  return { target, template, options: options({ random, template, shared, isTS }), production: random.chance(0.2) }
}

module.exports = { MODES: Object.keys(MODE_TABLE), generateRequest }
