// A user's project, with a host installed from the registry and duovue added by the lines of docs/npm.md.
const assert = require('node:assert/strict')
const { spawnSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { ROOT, project } = require('./command')
const { TARBALL, USER_ENV, tarball } = require('./tarball')

const SECTIONS = fs.readFileSync(path.join(ROOT, 'docs/npm.md'), 'utf8').split(/^#+ /m)

/** A code block under a heading of docs/npm.md. */
function recipe(heading, index = 0) {
  const section = SECTIONS.find(text => text.startsWith(`${heading}\n`))
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)][index][1]
}

// Loaded into every process, so that a build which quietly used the official compiler cannot pass.
const SPY = `
const Module = require('module')
const { load } = Module.prototype
Module.prototype.load = function (file) {
  load.call(this, file)
  if (!file.endsWith('/tools/node/lib/native.js')) return
  const { compile } = this.exports
  this.exports.compile = request => {
    require('fs').appendFileSync(__dirname + '/compiled.log', request.source)
    return compile(request)
  }
}`

// The hosts' own install scripts, update checks and telemetry all reach for the network.
const OFFLINE = { npm_config_ignore_scripts: 'true', npm_config_audit: 'false', npm_config_fund: 'false',
  npm_config_update_notifier: 'false', NUXT_TELEMETRY_DISABLED: '1', CI: 'true' }

class Host {
  /**
   * @param {import('node:test').TestContext} t
   * @param {Record<string, string>} devDependencies
   * @param {Record<string, string>} files
   */
  constructor(t, devDependencies, files) {
    this.dir = project(t, { 'package.json': JSON.stringify({ name: 'app', private: true, devDependencies }), 'spy.cjs': SPY, ...files })
    this.env = { ...USER_ENV, ...OFFLINE, PATH: `${this.at('node_modules/.bin')}:${USER_ENV.PATH}` }
    fs.copyFileSync(tarball(), this.at(TARBALL))
  }

  at(name) {
    return path.join(this.dir, name)
  }

  read(name) {
    return fs.readFileSync(this.at(name), 'utf8')
  }

  /** Adds a recipe's members to package.json. */
  addToManifest(json) {
    const manifest = JSON.parse(this.read('package.json'))
    for (const [key, members] of Object.entries(JSON.parse(json))) manifest[key] = { ...manifest[key], ...members }
    fs.writeFileSync(this.at('package.json'), JSON.stringify(manifest))
  }

  /** Runs a shell line that must succeed, and gives all that it printed. */
  run(line, env = {}) {
    const { status, stdout, stderr } = spawnSync(line, { cwd: this.dir, shell: true, env: { ...this.env, ...env }, encoding: 'utf8' })
    assert.equal(status, 0, `${line}\n${stdout}${stderr}`)
    return stdout + stderr
  }

  /** The same, for a line in which duovue must compile a template that matches. */
  runCompiling(line, template) {
    fs.writeFileSync(this.at('compiled.log'), '')
    const output = this.run(line, { NODE_OPTIONS: `--require ${this.at('spy.cjs')}` })
    assert.match(this.read('compiled.log'), template)
    return output
  }
}

const sample = name => fs.readFileSync(path.join(ROOT, 'tests/bundlers/app', name), 'utf8')

/** The sample app's main component and what it needs, in a folder. */
const gallery = folder => Object.fromEntries(['Gallery.vue', 'PhotoCard.vue', 'leaf.svg'].map(name => [`${folder}/${name}`, sample(name)]))

const GALLERY_TEST = `
const { mount } = require('@vue/test-utils')
const Gallery = require('./Gallery.vue').default
const PhotoCard = require('./PhotoCard.vue').default

test('likes add up', async () => {
  expect(require('vue-template-compiler/package.json').name).toBe('duovue')
  const gallery = mount(Gallery)
  await gallery.find('button').trigger('click')
  await gallery.find('input').setValue(' Moss ')
  expect(gallery.findAll('figcaption').length).toBe(1)
  expect(gallery.find('p').text()).toBe('1 likes')
})

test('slots show what they are given, or else their own content', () => {
  console.error = jest.fn()
  const propsData = { title: 'Fern' }
  expect(mount(PhotoCard, { propsData }).text()).toMatch(/No details$/)
  const scopedSlots = { footer: '<template slot-scope="card"><i>{{ card.length }}</i></template>' }
  expect(mount(PhotoCard, { propsData, scopedSlots }).find('i').text()).toBe('4')
  expect(console.error).not.toHaveBeenCalled()
})`

/** The files of a project that tests the sample app with Jest and this transformer. */
const jestFiles = transformer => ({
  ...gallery('src'),
  'src/gallery.spec.js': GALLERY_TEST,
  '.babelrc': '{"plugins":["@babel/plugin-transform-modules-commonjs"]}',
  'jest.config.js': `module.exports = ${JSON.stringify({ testEnvironment: 'jsdom', cache: false, watchman: false, transform: { '\\.vue$': transformer } })}`,
})

const JEST_29 = { '@babel/core': '7.29.21', '@babel/plugin-transform-modules-commonjs': '^7', '@vue/test-utils': '1.3.6',
  '@vue/vue2-jest': '29.2.6', 'babel-jest': '29.7.0', 'jest': '29.7.0', 'jest-environment-jsdom': '29.7.0', 'vue': '2.7.16' }

/** @param {Host} host */
function assertJestPasses(host, line = 'jest') {
  assert.match(host.runCompiling(line, /No likes yet/), /Tests: +2 passed/)
}

module.exports = { Host, JEST_29, assertJestPasses, gallery, jestFiles, recipe }
