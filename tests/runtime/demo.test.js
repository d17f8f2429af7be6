// The files emitted for the sample app, under the real runtimes.
const assert = require('node:assert/strict')
const path = require('node:path')
const { test } = require('node:test')
const { ROOT } = require('../support/command')
const { openApp } = require('./page')

const source = path.join(ROOT, 'fixtures/demo')

async function addExpense(page) {
  await page.perform({ fire: 'click', on: '.add' })
  await page.perform({ fire: 'input', on: '[name=title]', value: ' Taxi ' })
  await page.perform({ fire: 'change', on: '[type=number]', value: '12.5' })
  await page.perform({ fire: 'submit', on: 'form' })
}

for (const flags of [[], ['--production'], ['--emit', 'module']]) {
  test(`the app works under Vue 2.7 ${flags.join(' ')}`, async t => {
    const page = await openApp(t, { vue: 2, source, flags, commonjs: !flags.includes('module') })
    assert.deepEqual(page.texts('footer'), ['Amounts are in euros and include VAT.'])
    await addExpense(page)
    await page.perform({ fire: 'click', on: 'tbody tr:first-child a' })
    assert.deepEqual(page.texts('.title'), ['Hotel, two nights', 'Taxi'])
    assert.deepEqual(page.texts('.amount'), ['€210.00', '€12.50'])
    await page.perform({ fire: 'click', on: '.tabs :last-child' })
    assert.deepEqual(page.texts('.empty'), ['Nothing spent on Equipment yet.'])
    assert.deepEqual([page.errors, page.warnings], [[], []])
  })
}

for (const flags of [[], ['--production'], ['--emit', 'function'], ['--hoist', 'module']]) {
  test(`the app renders under Vue 3.5, with its silent changes ${flags.join(' ')}`, async t => {
    const page = await openApp(t, { vue: 3, source, flags, commonjs: flags.includes('function') })
    assert.deepEqual(page.texts('footer'), ['Amounts are in euros and include VAT.'])
    await addExpense(page)
    await page.perform({ fire: 'click', on: 'tbody tr:first-child a' })
    assert.deepEqual(page.texts('.title'), ['Hotel, two nights', 'Taxi'])
    // The filter is now a bitwise or, the amount no longer reaches the form, and .sync does nothing.
    assert.deepEqual(page.texts('.amount'), ['21000', '0'])
    await page.perform({ fire: 'click', on: '.tabs :last-child' })
    assert.deepEqual(page.texts('.active'), ['Travel'])
    assert.deepEqual(page.errors, [])
  })
}
