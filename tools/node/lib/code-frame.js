const CONTEXT_LINES = 2

/**
 * The lines around a range, with the range underlined, laid out as Vue lays them out.
 * @param {string} source
 * @param {number} [start]
 * @param {number} [end]
 */
function generateCodeFrame(source, start = 0, end = source.length) {
  let offset = 0
  const lines = source.split('\n').map((text, index) => {
    const line = { text: text.replace(/\r$/, ''), number: index + 1, start: offset }
    offset += text.length + 1
    return line
  })
  const lineAt = (/** @type {number} */ at) => Math.max(0, lines.filter(line => line.start <= at).length - 1)
  const [first, last] = [lineAt(start), lineAt(Math.max(start, end - 1))]
  return lines.slice(Math.max(0, first - CONTEXT_LINES), Math.max(last, first + CONTEXT_LINES) + 1).flatMap(line => {
    const shown = `${String(line.number).padEnd(3)}|  ${line.text}`
    if (line.number <= first || line.number > last + 1) return shown
    const from = Math.max(0, start - line.start)
    const width = Math.min(end - line.start, line.text.length) - from
    return [shown, `   |  ${' '.repeat(from)}${'^'.repeat(Math.max(0, width))}`]
  }).join('\n')
}

module.exports = { generateCodeFrame }
