// Lays the sample app out beside one version of Vue, and builds it.
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')

const ROOT = path.join(__dirname, '../..')

const COMPONENTS = {
  vue26: ['Gallery', 'PriceTag'],
  vue27: ['Gallery', 'PriceTag', 'StepCounter'],
  vue3: ['Gallery', 'StepCounter'],
}

/**
 * Returns the app's folder. With `copies`, each component is there that many times.
 * @param {keyof COMPONENTS} version
 * @param {string} name
 */
function layOut(version, name, copies = 1) {
  const dir = path.join(__dirname, version, 'build', name)
  fs.rmSync(dir, { recursive: true, force: true })
  fs.cpSync(path.join(__dirname, 'app'), dir, { recursive: true })
  const lines = COMPONENTS[version].flatMap(component => Array.from({ length: copies }, (_, i) => {
    const copy = component + (i || '')
    if (i) fs.copyFileSync(path.join(dir, `${component}.vue`), path.join(dir, `${copy}.vue`))
    return `export { default as ${copy} } from './${copy}.vue'\n`
  }))
  fs.writeFileSync(path.join(dir, 'main.js'), lines.join(''))
  fs.writeFileSync(path.join(dir, 'package.json'), '{}')
  return dir
}

/** Does what installing the package as vue-template-compiler does. */
function aliasCompiler(dir) {
  const link = path.join(dir, 'node_modules/vue-template-compiler')
  fs.mkdirSync(path.dirname(link), { recursive: true })
  fs.rmSync(link, { force: true })
  fs.symlinkSync(ROOT, link)
}

/**
 * @param {string} dir
 * @param {'webpack' | 'vite'} host
 * @param {'development' | 'production' | 'server'} mode
 * @param {'official' | 'settings' | 'plugin' | 'alias'} compiler
 */
function build(dir, host, mode, compiler) {
  if (compiler === 'alias') aliasCompiler(dir)
  const args = [path.join(__dirname, 'build.js'), host, mode, compiler]
  return JSON.parse(execFileSync(process.execPath, args, { cwd: dir, encoding: 'utf8', maxBuffer: 2 ** 28 }))
}

module.exports = { build, layOut }
