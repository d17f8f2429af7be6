// Compares a batch program with the official compilers on generated requests.
const { explain } = require('./divergences')
const { findDifference } = require('./expectation')
const { formatCase } = require('./fixture-file')
const { generateRequest } = require('./generator/requests')
const { official } = require('./official')
const { shrink } = require('./shrink')
const { ask } = require('./subject')

/**
 * @typedef {import('./official').Request} Request
 * @typedef {import('./expectation').Difference} Difference
 * @typedef {{ request: Request, difference: Difference, count: number }} Kind its shortest example
 * @typedef {object} Tally
 * @property {number} rejected how many templates the official compiler had errors for
 * @property {number} unexplained
 * @property {Map<string, number>} explained by reason
 * @property {Map<string, Kind>} kinds
 */

const CHUNK = 1000
const MAX_KINDS = 500

/** @type {(counts: Map<string, number>, key: string) => unknown} */
const increment = (counts, key) => counts.set(key, (counts.get(key) ?? 0) + 1)

/**
 * @param {Request} request
 * @param {import('./official').Answer} actual
 * @returns {{ rejected: boolean, difference?: Difference, reason?: string }}
 */
function judge(request, actual) {
  const expected = official(request)
  const rejected = expected.errors.length > 0
  const difference = findDifference(request, expected, actual)
  if (!difference) return { rejected, reason: expected.threw ? 'the official compiler throws' : undefined }
  const reason = explain({ request, expected, actual, field: difference.field })
  return reason ? { rejected, reason } : { rejected, difference }
}

/** @param {Difference} difference */
function firstMismatch({ want, got }) {
  let at = 0
  while (at < want.length && want[at] === got[at]) at++
  return at
}

/**
 * A name that mismatches with one cause tend to share: the error codes that one side lacks, or the
 * first two tokens that differ.
 * @param {Difference} difference
 */
function kindOf(difference) {
  const { field, want, got } = difference
  if (field === 'crash') return `crash ${got}`
  if (field === 'mappings' || field === 'names') return field
  if (field === 'errors' || field === 'tips') {
    const [wanted, given] = [want, got].map(places => places.split('\n').filter(Boolean))
    /** @type {(places: string[], others: string[]) => string} */
    const only = (places, others) => places.find(place => !others.includes(place))?.split(' ')[0] ?? 'none'
    return `${field} ${only(wanted, given)} / ${only(given, wanted)}`
  }
  let start = firstMismatch(difference)
  while (start > 0 && /\w/.test(want[start - 1])) start--
  const [wanted, given] = [want, got].map(text => /^(\w+|[^]?)/.exec(text.slice(start))?.[0].replace(/\d+/g, '0'))
  return `${field} ${JSON.stringify(wanted)} / ${JSON.stringify(given)}`
}

/**
 * Runs `count` cases of one mode, a chunk at a time. Case `i` depends only on the mode and `seed + i`.
 * @param {{ command: string, mode: string, seed: number, count: number }} run
 * @returns {Tally}
 */
function compare({ command, mode, seed, count }) {
  /** @type {Tally} */
  const tally = { rejected: 0, unexplained: 0, explained: new Map(), kinds: new Map() }
  for (let done = 0; done < count; done += CHUNK) {
    const length = Math.min(CHUNK, count - done)
    const requests = Array.from({ length }, (_, i) => generateRequest(mode, seed + done + i))
    ask(command, requests).forEach((actual, i) => {
      const request = requests[i]
      const { rejected, difference, reason } = judge(request, actual)
      tally.rejected += Number(rejected)
      if (reason) increment(tally.explained, reason)
      if (!difference) return
      tally.unexplained++
      const name = kindOf(difference)
      const kind = tally.kinds.get(name) ?? { request, difference, count: 0 }
      if (request.template.length < kind.request.template.length) Object.assign(kind, { request, difference })
      kind.count++
      if (tally.kinds.size < MAX_KINDS) tally.kinds.set(name, kind)
    })
  }
  return tally
}

/** @type {(command: string, kind: Kind) => Kind} */
function shrinkKind(command, { request, difference, count }) {
  const smallest = shrink(request, candidates => {
    const answers = ask(command, candidates)
    return candidates.find((candidate, i) => {
      const found = judge(candidate, answers[i]).difference
      if (found?.field !== difference.field) return false
      difference = found
      return true
    })
  })
  return { request: smallest, difference, count }
}

/**
 * A mismatch as a case for a fixture file, under comments that show the difference.
 * @param {Kind} kind
 */
function formatKind({ request: { template, ...run }, difference, count }) {
  const at = firstMismatch(difference)
  /** @param {string} text */
  const excerpt = text => JSON.stringify(text.slice(Math.max(0, at - 60), at + 100))
  const comments = [
    `# ${count} like this: ${difference.field} differs`,
    `# want ${excerpt(difference.want)}`,
    `# got  ${excerpt(difference.got)}`,
  ]
  return formatCase({ name: 'NAME', comments, template, runs: [run] })
}

module.exports = { compare, formatKind, shrinkKind }
