// Migrates a small Element UI application with --fix, and uses it under both generations of the library.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { parse } = require('@vue/compiler-sfc')
const { compileToFunctions } = require('vue-template-compiler')
const { transpileModule } = require('typescript')
const { document, mounted, page } = require('../../tools/dev/libraries/stage')
const element = require('../../tools/dev/libraries/setups/element')
const { project, run } = require('../support/command')

const APP = path.join(__dirname, 'app')

function load(generation, file) {
  const { script, template } = parse(fs.readFileSync(file, 'utf8')).descriptor, exports = {}
  const { outputText } = transpileModule(script.content, { compilerOptions: { module: 'commonjs', target: 'es2020' } })
  new Function('exports', 'require', outputText)(exports, name => ({ default: load(generation, path.join(file, '..', name)) }))
  const rendering = generation === 2 ? compileToFunctions(template.content) : { template: template.content }
  return { ...exports.default, ...rendering }
}

const texts = selector => [...document.querySelectorAll(selector)]
  .filter(each => !each.closest('[style*="display: none"]')).map(each => (each.value ?? each.textContent).trim())

const STEPS = [
  () => page.fire('.btn-next'),
  () => page.fire('.btn-prev'),
  () => page.type('Iv'),
  () => page.fire('.search input', 'keyup', { key: 'Enter', keyCode: 13 }),
  () => page.fire('.lend'),
  () => page.fire('.el-select input').then(() => page.fire('.el-select-dropdown__item')),
  () => page.fire('.el-date-editor input', 'focus').then(() => page.fire('.el-date-editor input')),
  () => page.fire('.el-date-table td.available'),
  () => page.fire('.save'),
  () => page.fire('.el-menu-item'),
]

/** What a user sees after each step, up to the first that cannot be taken. */
function use(generation, folder) {
  return mounted(element, generation, load(generation, path.join(folder, 'App.vue')), async () => {
    const seen = []
    for (const step of [() => {}, ...STEPS]) {
      if (await Promise.resolve().then(step).then(() => false, () => true)) break
      await page.settle(90)
      seen.push({
        menu: texts('.el-submenu__title, .el-sub-menu__title'),
        rows: texts('.el-table__body td'),
        search: texts('.search input'),
        form: texts('.loan-dialog .chosen, .loan-dialog .el-date-editor input'),
      })
    }
    return seen
  })
}

test('an application does under Element Plus, after --fix, what it did under Element UI', async t => {
  const folder = project(t)
  fs.cpSync(APP, folder, { recursive: true })
  const rest = args => JSON.parse(run(['diff', '--format', 'json', ...args, '.'], { cwd: folder }).stdout).files
    .flatMap(file => file.findings).filter(({ severity }) => severity !== 'cosmetic').map(({ rule }) => rule)
  assert.deepEqual(rest(['--fix']), ['vue2-only-package'])

  const wanted = await use(2, APP)
  assert.equal(wanted.length, STEPS.length + 1)
  assert.deepEqual(wanted[8].form, ['29.02.2024', 'Lending Walden'])
  assert.deepEqual(wanted[9].rows, ['Walden', '2024-02-29', 'Emma', '2024-02-01'])
  assert.deepEqual(await use(3, folder), wanted)
  assert.notDeepEqual(await use(3, APP), wanted)

  const manifest = { dependencies: { 'element-plus': '^2.14.9', 'vue': '^3.5.49' } }
  fs.writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest))
  assert.deepEqual(rest(['--before', APP]), [])
  assert.deepEqual(rest([]), [])
})
