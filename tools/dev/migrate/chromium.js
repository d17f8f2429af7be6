// A real Chromium: $CHROMIUM, or the one on the PATH.
const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { chromium } = require('playwright-core')

const executablePath = process.env.CHROMIUM ?? (process.env.PATH ?? '').split(path.delimiter)
  .flatMap(dir => ['chromium', 'chromium-browser', 'google-chrome'].map(name => path.join(dir, name)))
  .find(file => fs.existsSync(file))

function launchChromium() {
  assert.ok(executablePath, 'install Chromium, or name it in $CHROMIUM')
  return chromium.launch({ executablePath })
}

module.exports = { launchChromium }
