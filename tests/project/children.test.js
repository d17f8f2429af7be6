// Each way in which a tag can lead to its component. Every case is a package of its own, and one run judges them all.
const assert = require('node:assert/strict')
const { test } = require('node:test')
const { findingsIn } = require('../../tools/dev/migrate/findings')
const { DUOVUE } = require('../support/command')

const BUTTON = `<template><button @click="$emit('click')">a</button></template>\n`
const named = name => `${BUTTON}<script>export default { name: '${name}' }</script>\n`
const page = (script = '', tag = 'ok-button') => `<template><div><${tag} @click="save"/></div></template>\n<script>${script}</script>\n`
const importing = specifier => page(`import OkButton from '${specifier}'\nexport default { components: { OkButton } }`)
const manifest = fields => JSON.stringify({ dependencies: { vue: '^2.7.0' }, ...fields })
const global = code => ({ 'src/App.vue': page(), 'src/main.js': `import Vue from 'vue'\n${code}` })

const OK = 'lib/parts/OkButton.vue'
const IMPORT = `import OkButton from '../${OK}'\n`
/** What a wrong guess would find. */
const DECOYS = { 'src/parts/OkButton.vue': BUTTON, 'src/OkButton.vue': BUTTON }
const aliased = settings => ({ ...DECOYS, ...settings, 'src/App.vue': importing('@/OkButton') })

const FOUND = {
  'paths in a tsconfig.json that another extends': aliased({
    'tsconfig.json': '{ "extends": "./config/tsconfig.base", // shared\n }',
    'config/tsconfig.base.json': '{ "compilerOptions": { "baseUrl": "..", "paths": { "@/*": ["missing/*", "lib/parts/*",] } } }',
  }),
  'a base URL': { 'jsconfig.json': '{ "compilerOptions": { "baseUrl": "lib" } }', 'src/App.vue': importing('parts/OkButton.vue') },
  'the imports of package.json': { 'package.json': manifest({ imports: { '#ui/*': './lib/parts/*' } }), 'src/App.vue': importing('#ui/OkButton.vue') },
  'an alias of Vite': aliased({
    'vite.config.ts': `export default defineConfig(() => ({ resolve: { alias: { '@': fileURLToPath(new URL('./lib/parts', import.meta.url)) } } }))`,
  }),
  'a list of aliases': aliased({ 'vite.config.js': `export default { resolve: { alias: [{ find: /^@\\//, replacement: '/lib/parts/' }] } }` }),
  'an alias of webpack in another folder': aliased({
    'build/webpack.base.js': `const lib = path.join(__dirname, '..', 'lib')\nmodule.exports = { resolve: { alias: { '@': path.join(lib, 'parts') } } }`,
  }),
  'a chained alias of Vue CLI': aliased({
    'vue.config.js': `module.exports = { chainWebpack(config) { config.resolve.alias.set('x', resolve('x')).set('@', resolve('lib/parts')) } }`,
  }),
  'the source folder of Nuxt': aliased({ 'nuxt.config.js': `export default { srcDir: 'lib/parts/' }` }),
  'a workspace': {
    'lib/package.json': '{ "name": "@made/ui", "main": "dist/ui.js" }',
    'lib/src/index.js': `export * from './all'`,
    'lib/src/all.js': `export * from './index'\nexport * from './buttons'`,
    'lib/src/buttons.js': `export { default as OkButton } from '../parts/OkButton'`,
    'src/App.vue': page(`import { OkButton } from '@made/ui'\nexport default { components: { OkButton } }`),
  },
  'require': { 'src/App.vue': page(`module.exports = { components: { OkButton: require('../${OK}').default } }`) },
  'a computed name': { [OK]: named('ok-button'), 'src/Other.vue': named('ok-button'), 'src/App.vue': page(`${IMPORT}export default { components: { [OkButton.name]: OkButton } }`) },
  'a spread module': {
    'src/all.js': `export { default as OkButton } from '../${OK}'`,
    'src/App.vue': page(`import * as all from './all'\nexport default { components: { ...all } }`),
  },
  'a property of another component': {
    'src/group.js': `${IMPORT}import Group from './Group.vue'\nGroup.Item = OkButton\nexport default Group`,
    'src/Group.vue': BUTTON,
    'src/App.vue': page(`import Group from './group'\nexport default { components: { OkButton: Group.Item } }`),
  },
  'a mixin that a function makes': {
    'src/make.js': `${IMPORT}export default size => ({ components: { OkButton }, data: () => ({ size }) })`,
    'src/App.vue': page(`import make from './make'\nexport default { mixins: [make(2)] }`),
  },
  'a script that stands elsewhere': {
    'src/app.js': `${IMPORT}export default { components: { OkButton } }`,
    'src/App.vue': page().replace('<script>', '<script src="./app.js">'),
  },
  'a composable': {
    'src/use.js': `${IMPORT}export const useParts = () => { return { OkButton } }`,
    'src/App.vue': page(`import { useParts } from './use'\nconst { OkButton } = useParts()`).replace('<script>', '<script setup>'),
  },
  'a loop over keys': global(`${IMPORT}const some = { OkButton }, all = { ...some }\nObject.keys(all).forEach(name => Vue.component(name, all[name]))`),
  'a loop over entries, with a prefix': global(`${IMPORT}for (const [name, part] of Object.entries({ Button: OkButton })) Vue.component(\`Ok\${name}\`, part)`),
  'a list in a plugin': {
    [OK]: named('OkButton'),
    'src/Other.vue': named('OkButton'),
    ...global(`${IMPORT}const add = (to, part) => to.component(part.name, part)\nexport const install = to => [OkButton].forEach(part => add(to, part))`),
  },
  'a counted loop': {
    [OK]: named('OkButton'),
    'src/Other.vue': named('OkButton'),
    ...global(`${IMPORT}const all = [OkButton]\nfor (let i = 0; i < all.length; i++) Vue.component(all[i].name, all[i])`),
  },
  'require.context': global(`const found = require.context('../lib', true, /Ok\\w+\\.vue$/)
    found.keys().forEach(file => { const options = found(file); Vue.component(upperFirst(file.split('/').pop()), options.default || options) })`),
  'import.meta.glob': global(`const found = import.meta.glob('../lib/**/*.vue', { eager: true })
    for (const file in found) Vue.component(file.replace(/.*\\/|\\.vue/g, ''), found[file].default)`),
  'a mixin for all': global(`${IMPORT}Vue.mixin({ components: { OkButton } })`),
  'the folders of Nuxt': { 'nuxt.config.js': `export default { components: [{ path: '~/lib', prefix: 'my' }] }`, 'src/App.vue': page('', 'LazyMyPartsOkButton') },
  'unplugin-vue-components': {
    'vite.config.js': `import Parts from 'unplugin-vue-components/vite'\nexport default { plugins: [Parts({ dirs: ['lib'] })] }`,
    'src/App.vue': page(),
  },
  'a registration that a test repeats with a stand-in': {
    ...global(`${IMPORT}Vue.component('ok-button', OkButton)`),
    'src/App.spec.js': `import Stub from './Stub.vue'\nVue.component('ok-button', Stub)`,
    'tests/setup.js': `import Stub from '../src/Stub.vue'\nVue.component('ok-button', Stub)`,
    'src/Stub.vue': BUTTON,
  },
}

const UNKNOWN = {
  'two registrations disagree': { ...DECOYS, ...global(`${IMPORT}import Other from './OkButton'\nVue.component('ok-button', OkButton)\nVue.component('OkButton', Other)`) },
  'only another package registers it': { 'src/App.vue': page() },
  'the folder is not searched deeply': global(`const found = require.context('../lib', false)\nfound.keys().forEach(file => Vue.component(file, found(file)))`),
  'Nuxt 2 is not asked to import': { 'nuxt.config.js': 'export default {}', 'components/OkButton.vue': BUTTON, 'src/App.vue': page() },
  'names go in circles': {
    'src/a.js': `export * from './b'\nconst x = y, y = x\nexport default x`,
    'src/b.js': `export * from './a'`,
    'src/App.vue': page(`import a, { OkButton } from './a'\nconst all = { ...all, OkButton }\nexport default { mixins: [a], components: all }`),
  },
}

const DEPENDENCY = { 'package.json': manifest({ devDependencies: { lib: '1' } }), 'src/App.vue': importing(OK) }

const cases = [...Object.values(FOUND), ...Object.values(UNKNOWN), DEPENDENCY]
const files = Object.fromEntries(cases.flatMap((each, i) =>
  Object.entries({ 'package.json': manifest(), [OK]: BUTTON, ...each }).map(([name, text]) => [`p${i}/${name}`, text])))
const found = findingsIn(DUOVUE, files, ['.'])

function verdict(each) {
  const folder = `p${cases.indexOf(each)}/`
  return found.get(`${folder}src/App.vue`).filter(({ rule }) => rule === 'listener-fallthrough')
    .map(({ severity, decidedBy }) => [severity, decidedBy?.replace(folder, '')])
}

for (const [way, each] of Object.entries(FOUND)) {
  test(`a child is found through ${way}`, () => assert.deepEqual(verdict(each), [['change', OK]]))
}

for (const [reason, each] of Object.entries(UNKNOWN)) {
  test(`a child is not known when ${reason}`, () => assert.deepEqual(verdict(each), [['depends', undefined]]))
}

test('a folder is not taken for the dependency of its name', () => {
  const findings = found.get(`p${cases.indexOf(DEPENDENCY)}/src/App.vue`)
  assert.deepEqual(findings.filter(({ decidedBy }) => decidedBy?.endsWith(OK)), [])
})
