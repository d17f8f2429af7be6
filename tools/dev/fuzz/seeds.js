// The inputs that each fuzzer starts from: the fixtures, the sample app, and what the tests and rules quote.
const fs = require('node:fs')
const path = require('node:path')
const { formatFixtures, parseFixtures } = require('../oracle/fixture-file')
const { Random } = require('../oracle/generator/random')
const { MODES, generateRequest } = require('../oracle/generator/requests')

const CHOICE_BYTES = 12
const GENERATED_PER_MODE = 60
const C_STRING = /"(?:[^"\\\n]|\\.)*"/g

/** @typedef {{ text: string, first: number, bits: number }} Seed `first` fixes the target's first `bits` choices */

/** @type {(folder: string, pattern: RegExp) => string[]} */
const readAll = (folder, pattern) => fs.readdirSync(folder, { withFileTypes: true })
  .sort((a, b) => a.name < b.name ? -1 : 1).flatMap(entry => {
    const file = path.join(folder, entry.name)
    if (entry.isDirectory()) return readAll(file, pattern)
    return pattern.test(entry.name) ? [fs.readFileSync(file, 'utf8')] : []
  })

/** @type {(folder: string, pattern: RegExp) => string[]} */
const stringsInC = (folder, pattern) => readAll(folder, pattern)
  .flatMap(code => code.replace(/"\n\s*"/g, '').match(C_STRING) ?? [])
  .map(literal => literal.slice(1, -1).replace(/\\(.)/g, (_, letter) => letter === 'n' ? '\n' : letter))

/** @type {(texts: string[], first?: number, bits?: number) => Seed[]} */
const seeds = (texts, first = 0, bits = 1) => texts.map(text => ({ text, first, bits }))

const cases = readAll('fixtures', /\.fixture$/).flatMap(text => parseFixtures(text))
const requests = MODES.flatMap(mode => Array.from({ length: GENERATED_PER_MODE }, (_, i) => generateRequest(mode, i)))
const examples = stringsInC('tools/migrate/rules', /\.c$/).filter(text => text.startsWith('<'))
const templates = [...[...cases, ...requests].map(({ template }) => template), ...examples]
const code = stringsInC('tests/unit', /^(js_|script_)/)
const scripts = code.filter(text => /export|import|define|const /.test(text))
const apps = [...readAll('fixtures/demo', /\.vue$/), ...readAll('tests/bundlers/app', /\.vue$/)]
const components = [...apps, ...scripts.map((script, i) =>
  `<template>\n  ${examples[i % examples.length]}\n</template>\n<script${i % 2 ? ' setup' : ''} lang="ts">\n${script}\n</script>`)]
const markup = [...seeds(templates), ...seeds(components, 1)]

const PARENT = `<template><x-a v-model="a" :b.sync="c" @click="d" @input.native="e" class="f">{{ g | h }}</x-a></template>
<script>import XA from './XA.vue'; import { XB } from '.'; export default { components: { XA, XB } }</script>`
const projects = fs.readdirSync('tests/proofs/cases').sort()
  .flatMap(name => Object.values(require(path.resolve('tests/proofs/cases', name))))
  .map(({ files }) => Object.entries(files).map(([name, text]) => `${name}\n${text}`).join('\f'))
const SETTINGS = {
  'version': 1, 'paths': ['src'], 'exclude': ['src/a'], 'vue2-whitespace': 'condense', 'delimiters': ['[[', ']]'],
  'jobs': 2, 'check': { vue: 2 }, 'compile': { 'vue': 3, 'ssr': true, 'hoist': 'module', 'scope-id': 'a' },
  'diff': { 'baseline': 'b', 'only-rule': ['filter'], 'format': 'json', 'preprocess': 'pug=pug' },
}
const RECORDED = readAll('fixtures', /\.fixture$/).flatMap(text => text.split(/^(?=case )/m).slice(1, 4))

/** @type {Record<string, Seed[]>} */
const SEEDS = {
  markup,
  vue2: markup,
  vue3: markup,
  migrate: [
    ...markup,
    ...seeds(examples.slice(1).map((after, i) => `${examples[i]}\f${after}`)),
    ...seeds(components.map((child, i) => `${PARENT}\f\f${child}\f${scripts[i % scripts.length]}`), 1),
  ],
  project: seeds(projects),
  script: [
    ...seeds([...code, ...templates.flatMap(text => text.match(/(?<==")[^"]{12,}(?=")/) ?? [])]),
    ...seeds(scripts.flatMap(script => [script, `export default {}\f${script}`]), 1),
  ],
  style: seeds(stringsInC('tests/unit', /^css_/), 0, 0),
  readers: [
    ...seeds(requests.filter((_, i) => i % 4 === 0).map(request => JSON.stringify(request)), 0, 2),
    ...seeds(RECORDED.map(text => formatFixtures([], undefined) + text), 1, 2),
    ...seeds(['# duovue baseline 1\r\nsrc/A%23.vue\tfilter\ta | b\n# c\n\fsrc/é.vue\f<p a="b">\n</p>'], 2, 2),
    ...seeds([SETTINGS, { ...SETTINGS, diff: {} }].map(each => JSON.stringify(each, null, 1)), 3, 2),
  ],
}

/**
 * Replaces a part of the text with nothing, or with a part of it or of another.
 * @type {(random: Random, text: string, other: string) => string}
 */
function damage(random, text, other) {
  const donor = random.pick(['', text, other])
  const at = random.between(0, text.length), from = random.between(0, donor.length)
  return text.slice(0, at) + donor.slice(from, from + random.between(1, 24)) + text.slice(at + random.between(0, 6))
}

/**
 * Each seed is written with the default options and with random ones. Damaged ones follow, up to `count` inputs.
 * @type {(target: string, folder: string, count: number) => void}
 */
function writeSeeds(target, folder, count) {
  const random = new Random(1), all = SEEDS[target]
  fs.rmSync(folder, { recursive: true, force: true })
  fs.mkdirSync(folder, { recursive: true })
  for (let number = 0; number < Math.max(count, 2 * all.length); number++) {
    const { text, first, bits } = all[number % all.length]
    const round = Math.floor(number / all.length)
    const choices = Buffer.from(Array.from({ length: CHOICE_BYTES }, () => random.between(0, round ? 255 : 0)))
    choices[0] = choices[0] >> bits << bits | first
    const input = round < 2 ? text : damage(random, text, random.pick(all).text)
    fs.writeFileSync(path.join(folder, String(number)), Buffer.concat([choices, Buffer.from(input)]))
  }
}

/**
 * The words that the word tables and the compilers' comparisons look for, as a libFuzzer dictionary.
 * @param {string} file
 */
function writeDictionary(file) {
  const folders = ['core', 'backend-vue2', 'backend-vue3', 'tools/migrate', 'tools/protocol']
  const compared = folders.flatMap(folder => readAll(folder, /\.c$/))
    .flatMap(text => text.match(/(?<=(?:STR_(?:IS|STARTS|ENDS)|IS_NAMED)\([^"\n]*"|STR_INIT\(")[ !#-[\]-~]{2,24}(?=")/g) ?? [])
  const listed = folders.flatMap(folder => readAll(folder, /^(keywords|directives|modifiers|tags|names)\.words$/))
    .flatMap(text => text.match(/(?<=^|\s)[a-z][\w-]+(?=\s)/g) ?? [])
  const marks = ['{{', '}}', '<!--', '-->', '<![CDATA[', ']]>', '</', '/>', '=>', '?.', '...', '${', '&amp;', '&#x', 'é', '😀']
  const escaped = [...new Set([...compared, ...listed, ...marks])]
    .map(word => Buffer.from(word).toString('hex').replace(/../g, '\\x$&'))
  fs.writeFileSync(file, escaped.map(word => `"${word}"\n`).join(''))
}

module.exports = { writeDictionary, writeSeeds }
