// Runs the proofs of each file in cases/. PROOFS=NAME picks one.
const fs = require('node:fs')
const path = require('node:path')
const { prove } = require('../support/proofs')

for (const file of fs.readdirSync(path.join(__dirname, 'cases'))) {
  if (!process.env.PROOFS || file === `${process.env.PROOFS}.js`) prove(require(`./cases/${file}`))
}
