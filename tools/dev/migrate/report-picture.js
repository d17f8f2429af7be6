// Takes a picture of a project's HTML report. Usage: report-picture.js COMMAND PROJECT PICTURE
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const os = require('node:os')
const path = require('node:path')
const { pathToFileURL } = require('node:url')
const { launchChromium } = require('./chromium')

async function main() {
  const [command, project, picture] = process.argv.slice(2)
  const html = execFileSync(path.resolve(command), ['diff', '--fail-on', 'never', '--format', 'html', '.'], { cwd: project, maxBuffer: Infinity })
  const browser = await launchChromium()
  const report = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'duovue-')), 'report.html')
  try {
    fs.writeFileSync(report, html)
    // The panes are as high as the window, so a low one keeps the picture short.
    const page = await browser.newPage({ offline: true, viewport: { width: 1360, height: 560 } })
    await page.goto(pathToFileURL(report).href)
    await page.waitForSelector('[aria-busy=true]', { state: 'detached' })
    await page.screenshot({ path: picture, fullPage: true })
  } finally {
    await browser.close()
    fs.rmSync(path.dirname(report), { recursive: true })
  }
}

main()
