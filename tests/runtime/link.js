// Does a bundler's part: joins each component's script, compiled officially, to the file that duovue
// emitted for its template, and lets Node load the result.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { ROOT, project, run } = require('../support/command')

function compileScript(vue, filename) {
  const source = fs.readFileSync(filename, 'utf8')
  const compiler = require(vue === 2 ? 'compiler-sfc-2' : '@vue/compiler-sfc')
  const descriptor = vue === 2 ? compiler.parse({ source, filename }) : compiler.parse(source, { filename }).descriptor
  if (!descriptor.script && !descriptor.scriptSetup) return { code: 'const component = {}' }
  const { content, lang } = compiler.compileScript(descriptor, { id: 'sample' })
  return { code: compiler.rewriteDefault(content, 'component', ['typescript']), typescript: lang === 'ts' }
}

function withoutTypes(code) {
  const ts = require('typescript')
  return ts.transpileModule(code, { compilerOptions: { target: 'es2022', module: 'esnext' } }).outputText
}

const vueFilesIn = dir => fs.readdirSync(dir, { withFileTypes: true }).flatMap(entry => {
  const file = path.join(dir, entry.name)
  return entry.isDirectory() ? vueFilesIn(file) : file.endsWith('.vue') ? [file] : []
})

/**
 * Compiles a project from the command line, and returns the options of its App.vue.
 * @param {import('node:test').TestContext} t
 * @param {object} build
 * @param {2 | 3} build.vue
 * @param {string | Record<string, string>} build.source a folder, or contents by relative path
 * @param {string[]} [build.flags]
 * @param {boolean} [build.commonjs] whether the flags make duovue emit CommonJS
 * @param {object} [build.options] added to every component
 */
async function loadApp(t, { vue, source, flags = [], commonjs = false, options = {} }) {
  const dir = project(t, typeof source === 'string' ? {} : source)
  if (typeof source === 'string') fs.cpSync(source, dir, { recursive: true })
  const extension = commonjs ? '.cjs' : '.mjs'
  const { status, stderr } = run(['compile', '--vue', String(vue), ...flags, '--extension', extension, '--out', 'out', '.'], { cwd: dir })
  assert.equal(status, 0, stderr)

  for (const file of vueFilesIn(dir)) {
    const emitted = path.join(dir, 'out', path.relative(dir, file) + extension)
    const { code, typescript } = compileScript(vue, file)
    if (typescript) fs.writeFileSync(emitted, withoutTypes(fs.readFileSync(emitted, 'utf8')))
    fs.writeFileSync(file + '.mjs', [
      (typescript ? withoutTypes(code) : code).replace(/(?<=from ['"][^'"]*\.vue)(?=['"])/g, '.mjs'),
      `import * as template from '${pathToFileURL(emitted)}'`,
      `export default Object.assign(component, template, ${JSON.stringify(options)})`,
    ].join('\n'))
  }
  fs.mkdirSync(path.join(dir, 'node_modules'))
  fs.symlinkSync(path.join(ROOT, 'node_modules', vue === 2 ? 'vue' : 'vue3'), path.join(dir, 'node_modules/vue'))
  return (await import(pathToFileURL(path.join(dir, 'App.vue.mjs')))).default
}

module.exports = { loadApp }
