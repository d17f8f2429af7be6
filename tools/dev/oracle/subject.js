// Runs the batch program under test, and turns its crashes and hangs into answers.
const { spawnSync } = require('node:child_process')

const TIMEOUT_MS = 20_000

/**
 * @param {string} command
 * @param {import('./official').Request[]} requests
 * @returns {import('./official').Answer[]}
 */
function ask(command, requests) {
  if (!requests.length) return []
  const { error, signal, status, stdout, stderr } = spawnSync(command, ['batch'], {
    input: requests.map(request => JSON.stringify(request) + '\n').join(''),
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: TIMEOUT_MS,
  })
  if (stdout == null) throw error
  const lines = stdout.split('\n').slice(0, -1)
  if (lines.length === requests.length && !signal) return lines.map(line => JSON.parse(line))
  if (requests.length === 1) {
    const frame = /#\d+ \S+ in (.*)|runtime error: .*/.exec(stderr)?.[0].replace(/0x\w+/g, '')
    return [{ threw: true, errors: [{ message: `${error?.message ?? signal ?? status} ${frame ?? ''}`.trim() }] }]
  }
  // Answers may have been lost in a buffer, so the count does not point at the request at fault.
  const half = requests.length >> 1
  return [...ask(command, requests.slice(0, half)), ...ask(command, requests.slice(half))]
}

module.exports = { ask }
