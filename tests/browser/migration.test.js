// The sample app, migrated with one command, built with Vite, and used in Chromium under each version of Vue.
const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { launchChromium } = require('../../tools/dev/migrate/chromium')
const { ROOT, project, run } = require('../support/command')

const SAMPLE = path.join(ROOT, 'fixtures/demo')
const HOSTS = path.join(ROOT, 'tests/bundlers')

function copyOfSample(t) {
  const dir = project(t)
  fs.cpSync(SAMPLE, dir, { recursive: true })
  return dir
}

function build(dir, install) {
  fs.symlinkSync(path.join(HOSTS, install, 'node_modules'), path.join(dir, 'node_modules'))
  execFileSync(process.execPath, [path.join(HOSTS, 'node_modules/vite/bin/vite.js'), 'build'], { cwd: dir, stdio: 'pipe' })
}

/** What a user sees after each step of adding an expense. */
async function use(browser, dir) {
  const page = await browser.newPage()
  const seen = [], errors = []
  page.setDefaultTimeout(20000)
  page.on('pageerror', error => errors.push(error.message))
  page.on('console', message => message.type() === 'error' && errors.push(message.text()))
  await page.route('**/*', route => {
    const { pathname } = new URL(route.request().url())
    return route.fulfill({ path: path.join(dir, 'dist', pathname === '/' ? 'index.html' : pathname) })
  })
  const look = async () => seen.push([await page.title(), await page.innerText('body')])

  await page.goto('http://localhost/')
  await look()
  await page.click('.add')
  await page.press('[name=title]', 'Escape')
  await look()
  await page.click('.add')
  await page.fill('[name=title]', 'Taxi')
  await page.fill('[type=number]', '12.5')
  await page.evaluate(`addEventListener('transitionrun', event => (window.faded = event.propertyName))`)
  await page.click('[type=submit]')
  await page.waitForFunction('window.faded === "opacity"')
  await look()
  await page.keyboard.press('Enter')
  await page.waitForSelector('.notice', { state: 'detached' })
  await page.click('.tabs :last-child')
  await look()
  assert.deepEqual(errors, [])
  return seen
}

test('the migrated app does under Vue 3 what it did under Vue 2', async t => {
  const [old, migrated] = [copyOfSample(t), copyOfSample(t)]
  const { stdout } = run(['diff', '--fix', '.'], { cwd: migrated })
  assert.match(stdout, /@vitejs\/plugin-vue2/, 'it names the package to change')

  // The step that it leaves to the user.
  for (const name of ['package.json', 'vite.config.js']) {
    const file = path.join(migrated, name)
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('plugin-vue2', 'plugin-vue').replace('^2.7.16', '^3.5.0').replace('^2.3.3', '^6.0.0'))
  }
  assert.equal(run(['diff', '--before', old, '.'], { cwd: migrated }).status, 0)

  build(old, 'vue27')
  build(migrated, 'vue3')
  const browser = await launchChromium()
  t.after(() => browser.close())
  const before = await use(browser, old)
  assert.equal(before[2][0], '(1) Team expenses')
  assert.match(before[2][1], /Taxi\s+€12\.50[^]*Saved Taxi\./)
  assert.match(before[3][1], /Nothing spent on Equipment yet\./)
  assert.deepEqual(await use(browser, migrated), before)
})
