// Reads a library's moves, as one record for each line and tag.
const fs = require('node:fs')
const path = require('node:path')

/** @returns {{ tag: string, renamed: string, from?: string, verb: string, to?: string }[]} */
function readMoves(name) {
  const text = fs.readFileSync(path.join(__dirname, `../../tools/migrate/libraries/${name}.moves`), 'utf8')
  const moves = [], renamed = {}
  let tags = []
  for (const line of text.split('\n').filter(each => each && !/^(\/\/|from |to )/.test(each))) {
    const [from, verb, to] = line.trim().split(' ')
    if (line.startsWith(' ')) {
      moves.push(...tags.map(tag => ({ tag, renamed: renamed[tag] ?? tag, from, verb, to })))
    } else if (verb === '->' || verb === 'changes:') {
      if (verb === '->') renamed[from] = to
      moves.push({ tag: from, renamed: renamed[from] ?? from, verb })
    } else {
      tags = line.split(' ')
    }
  }
  return moves
}

module.exports = { readMoves }
