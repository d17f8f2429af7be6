// The HTML report, in a real Chromium: $CHROMIUM, or the one on the PATH.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { after, before, test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { chromium } = require('playwright-core')
const { MARKUP, SAMPLES, component, diff } = require('../report/samples')
const { project } = require('../support/command')

const executablePath = process.env.CHROMIUM ?? process.env.PATH.split(path.delimiter)
  .flatMap(dir => ['chromium', 'chromium-browser', 'google-chrome'].map(name => path.join(dir, name)))
  .find(file => fs.existsSync(file))

let browser
before(async () => {
  assert.ok(executablePath, 'install Chromium, or name it in $CHROMIUM')
  browser = await chromium.launch({ executablePath })
})
after(() => browser?.close())

/** Opens the report of a project. The test fails if the page throws, complains or asks for anything. */
async function openReport(t, files, { args = ['.'], colorScheme = 'light', edit = html => html } = {}) {
  const dir = project(t, files)
  const url = pathToFileURL(path.join(dir, 'report.html'))
  fs.writeFileSync(url, edit(diff(dir, '--format', 'html', ...args).stdout))
  const page = await browser.newPage({ offline: true, colorScheme })
  page.setDefaultTimeout(10000)
  const trouble = []
  page.on('pageerror', error => trouble.push(error.message))
  page.on('console', message => trouble.push(message.text()))
  page.on('request', request => request.isNavigationRequest() || trouble.push(request.url()))
  t.after(async () => {
    await page.close()
    assert.deepEqual(trouble, [])
  })
  await page.goto(url.href)
  return page
}

const texts = (page, selector) => page.locator(selector).allTextContents()
const listed = page => texts(page, '.file > span')
const NESTED = { ...SAMPLES, 'lib/deep/two.vue': component(`${MARKUP.change}\n${MARKUP.change}`) }

test('shows the totals, and a file beside both outputs', async t => {
  const page = await openReport(t, SAMPLES)
  assert.deepEqual(await texts(page, '.tile b'), ['1', '1', '1', '1'])
  assert.deepEqual(await texts(page, '#scope'), ['5 files compared · 1 without findings'])
  assert.deepEqual(await listed(page), ['change.vue', 'error.vue'])
  assert.deepEqual(await texts(page, '[data-number="3"] mark'), [':open.sync="open"'])
  assert.deepEqual((await texts(page, '[data-number="3"] + .finding dt')).slice(0, 3), ['Vue 2', 'Vue 3', 'Mend'])
  assert.match(await page.textContent('#vue2'), /^with\(this\) \{/)
  assert.deepEqual(await texts(page, '#vue3 .flag'), ['8 /* PROPS: the listed props can change */'])
  await page.click('.file >> text=error.vue')
  assert.equal(await page.textContent('#vue3'), 'This side gives no code.')
})

test('filters by severity, rule, path and bar, and keeps the view in the address', async t => {
  const page = await openReport(t, NESTED)
  await page.check('[value=depends]')
  await page.uncheck('[value=error]')
  assert.deepEqual(await listed(page), ['two.vue', 'change.vue', 'depends.vue'])
  await page.click('#by-rule .bar')
  assert.deepEqual(await listed(page), ['two.vue', 'change.vue'])
  assert.deepEqual(await texts(page, '#by-folder .bar'), ['lib/2', 'src/1'])
  await page.click('#by-folder .bar >> text=src/')
  await page.reload()
  assert.deepEqual(await listed(page), ['change.vue'])
  await page.fill('#path', 'nowhere')
  assert.ok(await page.isVisible('text=No finding passes these filters.'))
  await page.click('#reset')
  assert.deepEqual(await listed(page), ['two.vue', 'change.vue', 'error.vue'])
})

test('charts automatic against manual work', async t => {
  const edit = html => html.replace(/(class="summary">.*?"findings":\[).*?\]/, (_, head) =>
    `${head}{"rule":"r","severity":"change","fixable":true},${Array(3).fill('{"rule":"r","severity":"change"}')}]`)
  const page = await openReport(t, SAMPLES, { args: ['src/change.vue'], edit })
  assert.equal(await page.getAttribute('#by-rule .bar', 'aria-label'), 'r: 1 automatic, 3 manual')
  const width = async kind => (await page.locator(`#by-rule .${kind}`).boundingBox()).width
  assert.equal(Math.round(await width('manual') / await width('automatic')), 3)
})

test('works by keyboard', async t => {
  const page = await openReport(t, NESTED)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
    return page.textContent('#file-title')
  }
  assert.equal(await press('j', 'j', 'k'), 'src/change.vue')
  assert.equal(await press('k', 'n', 'n'), 'lib/deep/two.vue')
  assert.equal(await page.locator('[data-number="4"] + .finding:focus').count(), 1)
  assert.equal(await press('n'), 'src/change.vue')
  assert.equal(await press('p'), 'lib/deep/two.vue')
  assert.equal(await press('/', 's', 'r', 'c', 'Enter', 'End'), 'src/error.vue')
  assert.equal(await press('ArrowUp'), 'src/change.vue')
  await page.focus('#theme')
  assert.equal(await press('Tab', 'Tab', 'Space'), 'src/error.vue')
})

test('follows the system theme, and can be switched', async t => {
  const page = await openReport(t, SAMPLES, { colorScheme: 'dark' })
  const redOfBackground = () => page.$eval('body', body =>
    Number(body.ownerDocument.defaultView.getComputedStyle(body).backgroundColor.match(/\d+/)))
  assert.ok(await redOfBackground() < 50)
  await page.click('#theme')
  assert.ok(await redOfBackground() > 200)
})

test('template text stays text, and scripts stay out', async t => {
  const markup = `<x-y :a.sync="b['</script><img src=x>']" title="<!--<script>">&lt;<img src="y"></x-y>`
  const name = '<img src=z>"\'.vue'
  const page = await openReport(t, { [name]: component(markup, 'const secret = 1') })
  assert.equal(await page.textContent('[data-number="3"]'), `    ${markup}`)
  assert.deepEqual(await listed(page), [name])
  assert.equal(await page.locator('img').count(), 0)
  assert.doesNotMatch(await page.content(), /secret/)
})

test('draws only the rows in view of 5,000 files', async t => {
  const names = Array.from({ length: 5000 }, (_, i) => `${i % 50}/${i}.vue`)
  const page = await openReport(t, Object.fromEntries(names.map(name => [name, component(MARKUP.change)])))
  assert.match(await page.textContent('#work'), /^5,000 findings in 5,000 files/)
  await page.press('#files', 'End')
  assert.equal(await page.textContent('#file-title'), names.sort().at(-1))
  assert.ok(await page.isVisible('.file[aria-selected=true]'))
  assert.ok(await page.locator('main *').count() < 500)
})

test('says so when nothing differs, a file has no twin, or the page is cut short', async t => {
  const clean = component(MARKUP.clean)
  const page = await openReport(t, { 'old/a.vue': clean, 'old/b.vue': clean, 'new/a.vue': clean }, { args: ['--before', 'old', 'new'] })
  assert.ok(await page.isVisible('text=No differences were found.'))
  assert.deepEqual(await texts(page, '#unpaired p'), ['Only in the old tree: old/b.vue'])
  const cut = await openReport(t, SAMPLES, { edit: html => html.slice(0, html.lastIndexOf('"vue3":')) })
  assert.match(await cut.textContent('#scope'), /incomplete/)
})
