// Each feature, as every interface and its peer are asked for it. All are production builds.

/**
 * @typedef {(template: string) => unknown} Work
 * @typedef {object} Feature
 * @property {string} name
 * @property {string[]} command its arguments
 * @property {string} [target] for the C API and, unless it is `diff` or `fix`, for batch
 * @property {Record<string, unknown>} [options]
 * @property {Work} [node]
 * @property {Work} peer
 */

/** @type {(name: string) => any} */
const load = name => require(name)

const BUNDLER = { mode: 'module', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true }
const SFC = { id: 'data-v-1a2b3c4d', filename: 'Sample.vue' }

/** @type {(from: any, method: string, options?: object) => Work} */
const calling = (from, method, options) => template => from[method](template, options)
/** @type {(from: any, options: object) => Work} */
const compilingTemplate = (from, options) => source => from.compileTemplate({ ...options, source })

const official2 = load('vue-template-compiler')
const official3 = load('@vue/compiler-dom')
const [ours2, ours3, migrate] = ['vue2', 'vue3', 'migrate'].map(name => load(`../../node/lib/${name}`))

/** @type {Work} */
const bothOfficial = template => [official2.compile(template), official3.compile(template, BUNDLER)]

/** @type {(vue: string, ...flags: string[]) => string[]} */
const compile = (vue, ...flags) => ['compile', '--vue', vue, '--production', ...flags]

/** @type {(name: string, flags: string[], options: object, peer?: any) => Feature} */
const vue3Client = (name, flags, options, peer = official3) => ({
  name,
  command: compile('3', ...flags),
  target: 'vue3',
  options: { ...options },
  node: calling(ours3, 'compile', options),
  peer: calling(peer, 'compile', options),
})

/** @type {Feature[]} */
const FEATURES = [
  { name: 'Vue 2', command: compile('2'), target: 'vue2',
    node: calling(ours2, 'compile'), peer: calling(official2, 'compile') },
  { name: 'Vue 2 SSR', command: compile('2', '--ssr'), target: 'vue2-ssr',
    node: calling(ours2, 'ssrCompile'), peer: calling(official2, 'ssrCompile') },
  { name: 'Vue 2 module', command: compile('2', '--emit', 'module'), target: 'vue2-module',
    node: compilingTemplate(ours2, SFC), peer: compilingTemplate(load('compiler-sfc-2'), { ...SFC, prettify: false }) },
  vue3Client('Vue 3', [], BUNDLER),
  vue3Client('Vue 3, beside vize', [], BUNDLER, load('../../../build/bench/node_modules/@vizejs/native')),
  vue3Client('Vue 3 source map', ['--source-map'], { ...BUNDLER, sourceMap: true }),
  { name: 'Vue 3 SSR', command: compile('3', '--ssr'), target: 'vue3-ssr', options: { mode: 'module' },
    node: calling(load('../../node/lib/vue3-ssr'), 'compile', { mode: 'module' }),
    peer: calling(load('@vue/compiler-ssr'), 'compile', { mode: 'module' }) },
  { name: 'Vue 3 module', command: compile('3', '--source-map'), target: 'vue3-module',
    options: { ...SFC, compilerOptions: { sourceMap: true } },
    node: compilingTemplate(ours3, { ...SFC, isProd: true }),
    peer: compilingTemplate(load('@vue/compiler-sfc'), { ...SFC, isProd: true }) },
  { name: 'diff', command: ['diff', '--format', 'json'], target: 'diff',
    node: calling(migrate, 'diff', { bare: true }), peer: bothOfficial },
  { name: 'diff --fix', command: ['diff', '--fix', '--dry-run'], target: 'fix',
    node: calling(migrate, 'fix', { bare: true }), peer: bothOfficial },
  ...['text', 'github', 'sarif', 'html'].map(format =>
    ({ name: `diff, ${format}`, command: ['diff', '--format', format], peer: bothOfficial })),
]

/**
 * What is done to a whole project. Here the work is given a folder.
 * @type {Omit<Feature, 'peer'>[]}
 */
const PROJECT_FEATURES = [
  { name: 'project diff', command: ['diff', '--format', 'json'], target: 'diff',
    node: calling(migrate, 'diffProject') },
  { name: 'project diff, text', command: ['diff'] },
  { name: 'project --fix', command: ['diff', '--fix', '--dry-run'], target: 'fix',
    node: calling(migrate, 'fixProject', { dryRun: true }) },
]

/**
 * Whether every compiler takes the template without an error, so that all do the whole work.
 * @param {string} template
 */
function suitsAll(template) {
  try {
    for (const { peer } of FEATURES.filter(feature => feature.target)) peer(template)
    return !ours2.compile(template).errors.length
  } catch {
    return false
  }
}

module.exports = { FEATURES, PROJECT_FEATURES, suitsAll }
