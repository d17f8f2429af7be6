// The HTML report, as its readers use it.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { after, before, test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { launchChromium } = require('../../tools/dev/migrate/chromium')
const { MARKUP, SAMPLES, component, diff, usesOfChild } = require('../report/samples')
const { project } = require('../support/command')

let browser
before(async () => {
  browser = await launchChromium()
})
after(() => browser?.close())

const settled = page => page.waitForSelector('[aria-busy=true]', { state: 'detached' })

/** Opens the report of a project. The test fails if the page throws, complains or asks for anything. */
async function openReport(t, files, { args = ['.'], edit = html => html, ...options } = {}) {
  const dir = project(t, files)
  const url = pathToFileURL(path.join(dir, 'report.html'))
  fs.writeFileSync(url, edit(diff(dir, '--format', 'html', ...args).stdout))
  const page = await browser.newPage({ offline: true, ...options })
  page.setDefaultTimeout(20000)
  const trouble = []
  page.on('pageerror', error => trouble.push(error.message))
  page.on('console', message => trouble.push(message.text()))
  page.on('request', request => request.isNavigationRequest() || trouble.push(request.url()))
  t.after(async () => {
    await page.close()
    assert.deepEqual(trouble, [])
  })
  await page.goto(url.href)
  await settled(page)
  return page
}

async function texts(page, selector) {
  await settled(page)
  return page.locator(selector).allTextContents()
}

const text = async (page, selector) => (await texts(page, selector)).join('\n')
const listed = page => texts(page, '.file > span')
const currentPlace = async page => `${await text(page, '#file-title')} ${await text(page, '[aria-current=true] a')}`

/** Whether the element lies within its pane, and nothing covers it. */
const isInView = (page, selector) => page.locator(selector).first().evaluate(node => {
  const { left, top, height } = node.getClientRects()[0]
  return node.contains(node.ownerDocument.elementFromPoint(left + 4, top + height / 2))
})

const NESTED = { ...SAMPLES, 'lib/deep/two.vue': component(`${MARKUP.change}\n${MARKUP.change}`) }
const PLANNED = { ...NESTED, ...usesOfChild('MoneyInput', 2, 1), ...usesOfChild('ComponentWithAVeryLongNameThatCannotFitOnAPhone', 1, 1) }

test('shows the totals, and a file beside both outputs', async t => {
  const page = await openReport(t, SAMPLES)
  assert.deepEqual(await texts(page, '.tile b'), ['1', '1', '1', '1'])
  assert.equal(await text(page, '#work'), '2 of 4 findings, in 2 files (only error and change)')
  assert.deepEqual(await listed(page), ['change.vue', 'error.vue'])
  assert.deepEqual(await texts(page, '[data-number="3"] mark'), [':open.sync="open"'])
  assert.deepEqual((await texts(page, '[data-number="3"] + .finding dt')).slice(0, 3), ['Vue 2', 'Vue 3', 'Mend'])
  assert.match(await text(page, '#vue2'), /^with\(this\) \{/)
  assert.deepEqual(await texts(page, '#vue3 .flag'), ['8 /* PROPS: the listed props can change */'])
  await page.click('.file >> text=error.vue')
  assert.match(await text(page, '#vue3'), /^There is no code\. It does not compile, for line 3: .*key/)
})

test('the heading and the title say what was compared, and how', async t => {
  const clean = component(MARKUP.clean)
  const trees = { 'old/a.vue': clean, 'old/b.vue': clean, 'new/a.vue': clean }
  const checked = await openReport(t, trees, { args: ['--before', 'old', 'new'] })
  assert.equal(await checked.title(), 'Migration check: old as Vue 2 against new as Vue 3 · duovue')
  assert.equal(await text(checked, '#nothing'), 'No differences were found.')
  assert.deepEqual(await texts(checked, '#unpaired p'), ['Only in the old tree: old/b.vue'])
  const fixed = await openReport(t, SAMPLES, { args: ['--fix', '--only-rule', 'sync-modifier', 'src'] })
  assert.equal(await text(fixed, 'h1'), 'What is left: src under Vue 2 and Vue 3 --fix --only-rule sync-modifier')
  assert.match(await fixed.title(), /src .* --fix --only-rule sync-modifier/)
  assert.match(await text(fixed, '#scope'), /5 templates\. Rewritten by --fix: 1 file\./)
})

test('leads with causes, and ranks rules by their manual work', async t => {
  const page = await openReport(t, PLANNED)
  assert.match(await text(page, '#plan-manual .cause'), /^2MoneyInput\.vue: .*one cause, 2 uses in 2 files\n1`?false/)
  assert.deepEqual(await texts(page, '#plan section:visible h2'), ['--fix mends 4', 'Needs a person 3'])
  assert.deepEqual(await texts(page, '#by-rule small'), ['3 manual', '3 automatic', '1 automatic'])
  await page.click('.cause >> text=MoneyInput.vue')
  assert.deepEqual(await listed(page), ['MoneyInput0.vue', 'MoneyInput1.vue'])
  await page.click('.chip')
  assert.equal((await listed(page)).length, 6)
})

test('a folder is exact, can be searched within, and has a way up', async t => {
  const names = ['pages/search.vue', 'pages/user/edit.vue', 'pages/user/view.vue', 'parts/pages/search.vue']
  const page = await openReport(t, Object.fromEntries(names.map(name => [name, component(MARKUP.change)])))
  await page.click('#by-folder .bar >> text=pages/')
  assert.deepEqual(await listed(page), ['search.vue', 'edit.vue', 'view.vue'])
  await page.fill('#search', 'search.vue')
  assert.deepEqual([await listed(page), await text(page, '#file-title')], [['search.vue'], 'pages/search.vue'])
  await page.fill('#search', 'nowhere')
  assert.equal(await text(page, '#nothing:visible'), 'No finding passes these filters.')
  await page.fill('#search', '')
  await page.click('#by-folder .bar >> text=user/')
  assert.deepEqual(await listed(page), ['edit.vue', 'view.vue'])
  await page.click('#folders >> text=pages/')
  assert.equal((await listed(page)).length, 3)
  await page.click('#folders >> text=All folders')
  assert.equal((await listed(page)).length, 4)
})

test('both outputs move to the current finding, among many that read alike', async t => {
  const rows = Array.from({ length: 150 }, (_, i) => `<p :id="row${i}">\n${i % 50 === 20 ? MARKUP.change : '<x-dialog :open="open" />'}</p>`)
  const page = await openReport(t, { 'a.vue': component(rows.join('')) })
  for (const row of [70, 120]) {
    await page.keyboard.press('n')
    assert.equal(await currentPlace(page), `a.vue line ${row + 4}`)
    for (const pane of ['#source', '#vue2', '#vue3']) assert.ok(await isInView(page, `${pane} mark.current`), pane)
    for (const pane of ['#vue2', '#vue3']) {
      const lastRowBefore = await page.locator(`${pane} .matched`).first().evaluate(line => {
        while (!/row\d+/.test(line.textContent)) line = line.previousSibling
        return line.textContent.match(/row\d+/)[0]
      })
      assert.equal(lastRowBefore, `row${row}`, pane)
    }
  }
})

test('the current mark stays in view on a line with many cards', async t => {
  const page = await openReport(t, { 'a.vue': component(`<x-y ${[...'abcdefghijkl'].map(name => `:${name}.sync="${name}"`).join(' ')} />`) })
  for (let i = 0; i < 11; i++) await page.keyboard.press('n')
  assert.deepEqual(await texts(page, '#source mark.current'), [':l.sync="l"'])
  assert.ok(await isInView(page, '#source mark.current'))
  assert.ok(await isInView(page, '[aria-current=true] .badge'))
})

test('a link names a finding, Back stays in the report, and a stale link says so', async t => {
  const page = await openReport(t, NESTED)
  await page.click('.finding >> text=line 4')
  const link = page.url()
  await page.click('.file >> text=error.vue')
  await page.selectOption('#rule', 'sync-modifier')
  await page.goBack()
  assert.equal(await currentPlace(page), 'src/error.vue line 3')
  await page.goBack()
  await page.reload()
  assert.equal(await currentPlace(page), 'lib/deep/two.vue line 4')
  assert.ok(await isInView(page, '#source mark.current'))

  await page.goto(link.replace('modifier.4', 'modifier.9'))
  assert.match(await text(page, '#stale:visible'), /names a finding of sync-modifier on line 9 of lib\/deep\/two\.vue, which is not in/)
  assert.deepEqual(await texts(page, '[aria-current=true]'), [])
  await page.goto(link.replace('two.vue', 'gone.vue'))
  assert.match(await text(page, '#stale:visible'), /the file lib\/deep\/gone\.vue/)
  assert.equal(await text(page, '#file-title'), 'No file is open')
  await page.goto(link.replace(/#.*/, '#file=src/cosmetic.vue'))
  assert.deepEqual([await text(page, '#file-title'), await texts(page, '#stale:visible')], ['src/cosmetic.vue', []])
})

test('the baseline is no open work, and no rule in the menu leads to nothing', async t => {
  const known = '# duovue baseline 1\nsrc/change.vue\tsync-modifier\t:open.sync="open"\n'
  const page = await openReport(t, { ...SAMPLES, known }, { args: ['--baseline', 'known', 'src'] })
  assert.deepEqual(await texts(page, '.tile b'), ['1', '0', '1', '1'])
  assert.equal(await text(page, '#work'), '1 of 4 findings, in 1 file (only error and change, without the baseline)')
  assert.deepEqual(await texts(page, '#rule option'), ['All rules', 'template-key (1)'])
  await page.selectOption('#status', { label: 'In the baseline (1)' })
  assert.deepEqual(await listed(page), ['change.vue'])
  assert.match(await text(page, '.finding'), /in the baseline/)
})

test('a migration check tells what --fix would still mend', async t => {
  const page = await openReport(t, { 'old/a.vue': component(MARKUP.change), 'new/a.vue': component(MARKUP.change) }, { args: ['--before', 'old', 'new'] })
  assert.deepEqual(await texts(page, '#by-rule small'), ['1 automatic'])
})

test('at 390 px no label is cut or covered', async t => {
  const page = await openReport(t, PLANNED, { viewport: { width: 390, height: 800 } })
  const spoilt = await page.$$eval('html, h1, .tile, .cause, .bar > *, #filters > *, #browser header > *, .finding p', nodes => nodes
    .filter(node => node.scrollWidth > node.clientWidth + 1 || node.getBoundingClientRect().right > 390)
    .map(node => node.outerHTML.slice(0, 80)))
  assert.deepEqual(spoilt, [])
  for (const tile of await page.locator('.tile').all()) {
    const [label, box] = await Promise.all(['span', 'input'].map(part => tile.locator(part).boundingBox()))
    assert.ok(label.x + label.width < box.x || label.y > box.y + box.height)
  }
})

/** Runs in the page: the contrast of each element's text with all that is painted behind it. */
function contrasts(nodes) {
  const canvas = nodes[0].ownerDocument.createElement('canvas').getContext('2d', { willReadFrequently: true })
  const styleOf = node => node.ownerDocument.defaultView.getComputedStyle(node)
  const backgrounds = node => (node ? [...backgrounds(node.parentElement), styleOf(node).backgroundColor] : [])
  function luminance(colours) {
    for (canvas.fillStyle of colours) canvas.fillRect(0, 0, 1, 1)
    const [r, g, b] = Array.from(canvas.getImageData(0, 0, 1, 1).data, value => ((value / 255 + 0.055) / 1.055) ** 2.4)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
  }
  return nodes.map(node => {
    const ratio = luminance([styleOf(node).color]) / luminance(backgrounds(node))
    return [node.className, Math.max(ratio, 1 / ratio)]
  })
}

test('text has a contrast of 4.5 in both themes, and the theme follows the system until it is switched', async t => {
  const page = await openReport(t, { 'a.vue': component(Object.values(MARKUP).slice(0, 4).join('\n')), ...SAMPLES }, { colorScheme: 'dark' })
  for (const severity of ['depends', 'cosmetic']) await page.check(`[value=${severity}]`)
  for (const offer of ['Light theme', 'Dark theme']) {
    assert.equal(await text(page, '#theme'), offer)
    const ratios = await page.$$eval('.badge, mark, small, .line span, .tile b, a', contrasts)
    assert.deepEqual(ratios.filter(([, ratio]) => ratio < 4.5), [])
    await page.click('#theme')
  }
})

test('works by keyboard', async t => {
  const page = await openReport(t, NESTED)
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
    return currentPlace(page)
  }
  assert.equal(await press('j', 'j', 'k'), 'src/change.vue line 3')
  assert.equal(await press('k', 'n'), 'lib/deep/two.vue line 4')
  assert.equal(await press('n'), 'src/change.vue line 3')
  assert.equal(await press('p'), 'lib/deep/two.vue line 4')
  assert.equal(await press('/', 's', 'r', 'c', 'Enter', 'End'), 'src/error.vue line 3')
  assert.equal(await press('ArrowUp'), 'src/change.vue line 3')
})

test('template text stays text, and scripts without findings stay out', async t => {
  const markup = `<x-y :a.sync="b['</script><img src=x>']" title="<!--<script>">&lt;<img src="y"></x-y>`
  const name = '<img src=z>"\'.vue'
  const page = await openReport(t, { [name]: component(markup, 'const secret = 1').replaceAll('\n', '\r') })
  assert.equal(await text(page, '[data-number="3"]'), `    ${markup}`)
  assert.deepEqual(await listed(page), [name])
  assert.equal(await page.locator('img').count(), 0)
  assert.doesNotMatch(await page.content(), /secret/)
})

test('a finding in a script shows with the lines around it, and without outputs', async t => {
  const script = `const secret = 1${'\n'.repeat(9)}export default {\n  beforeDestroy() {},\n}`
  const page = await openReport(t, { 'a.vue': component(MARKUP.change, script) })
  assert.ok(await page.isVisible('#vue3'))
  await page.keyboard.press('n')
  assert.equal(await currentPlace(page), 'a.vue line 17')
  assert.deepEqual(await texts(page, '[data-number="17"] mark.current'), ['beforeDestroy'])
  assert.deepEqual(await texts(page, '.gap'), ['9 lines not shown'])
  assert.ok(await page.isHidden('#vue3'))
  assert.doesNotMatch(await page.content(), /secret/)
})

test('a report of 5,000 files is small, and draws only the rows in view', async t => {
  const names = Array.from({ length: 5000 }, (_, i) => `${i % 50}/${i}.vue`)
  const page = await openReport(t, Object.fromEntries(names.map(name => [name, component(MARKUP.change)])))
  assert.ok(fs.statSync(new URL(page.url())).size < 1e6)
  assert.equal(await text(page, '#work'), '5,000 findings, in 5,000 files')
  await page.press('#files', 'End')
  assert.equal(await text(page, '#file-title'), names.sort().at(-1))
  assert.ok(await page.isVisible('.file[aria-selected=true]'))
  assert.ok(await page.locator('main *').count() < 500)
})

test('says so when the code was left out, or the page is cut short', async t => {
  const lean = await openReport(t, SAMPLES, { edit: html => html.replace(/^<script [^>]*class="codes">.*/m, '') })
  assert.match(await text(lean, '#vue2'), /leaves out the code/)
  const cut = await openReport(t, SAMPLES, { edit: html => html.slice(0, html.lastIndexOf('"sentences":')) })
  assert.match(await text(cut, '#scope'), /incomplete/)
})
