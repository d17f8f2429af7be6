// HTML's character references, from the WHATWG's lists as the character-entities packages publish them.
const { cString, wordTable, wrapItems } = require('./words')

async function entityTables() {
  const { characterEntities } = await import('character-entities')
  const { characterEntitiesLegacy } = await import('character-entities-legacy')
  const { characterReferenceInvalid } = await import('character-reference-invalid')
  const texts = [...new Set(Object.values(characterEntities))]
  /** @param {string} name */
  const textNumber = name => String(texts.indexOf(characterEntities[name]) + 1)
  /** @type {Map<string, string>} */
  const names = new Map()
  for (const name of Object.keys(characterEntities)) names.set(`${name};`, textNumber(name))
  for (const name of characterEntitiesLegacy) names.set(name, textNumber(name))
  const remapped = Array.from({ length: 32 }, (_, i) => characterReferenceInvalid[0x80 + i]?.codePointAt(0) ?? 0x80 + i)
  return '/* Data: the HTML standard (WHATWG, CC BY 4.0), through character-entities (Titus Wormer, MIT). */\n'
    + `enum { LONGEST_LEGACY_ENTITY = ${Math.max(...characterEntitiesLegacy.map(name => name.length))} };\n`
    + `static const uint16_t WINDOWS_1252[] = {\n${wrapItems(remapped)}\n};\n`
    + `static const char ENTITY_TEXTS[][${Math.max(...texts.map(text => Buffer.byteLength(text))) + 1}] = {\n`
    + `${wrapItems(texts.map(cString))}\n};\n${wordTable('ENTITY_NAMES', names)}`
}

module.exports = { entityTables }
