// Writes a word list as the C hash table that core/base/words.h reads.

/**
 * The same hash as word_hash in C.
 * @param {Buffer} bytes
 */
function wordHash(bytes) {
  const packed = bytes[0] | bytes[bytes.length >> 1] << 8 | bytes[bytes.length - 1] << 16 | bytes.length << 24
  return Math.imul(packed | 0x202020, 0x9E3779B1) >>> 16
}

/**
 * A C string literal. Octal escapes, unlike hexadecimal ones, cannot run into the next character.
 * @param {string} text
 */
function cString(text) {
  const escaped = [...Buffer.from(text)].map(byte => byte < 0x20 || byte > 0x7E || '"\\?'.includes(String.fromCharCode(byte))
    ? `\\${byte.toString(8).padStart(3, '0')}`
    : String.fromCharCode(byte))
  return `"${escaped.join('')}"`
}

/**
 * Array items as indented lines.
 * @param {(string | number)[]} items
 */
function wrapItems(items) {
  const lines = ['   ']
  for (const item of items) {
    if (lines[lines.length - 1].length + String(item).length > 118) lines.push('   ')
    lines[lines.length - 1] += ` ${item},`
  }
  return lines.join('\n')
}

/**
 * @param {string} name the table's name in C
 * @param {Map<string, string>} values each word's value, as a C expression
 */
function wordTable(name, values) {
  const words = [...values.keys()]
  // At most a third full. The filter is sparser still, so that few misses probe at all.
  const slots = new Array(2 ** Math.ceil(Math.log2(words.length * 3))).fill(0)
  const filter = new Array(slots.length).fill(0)
  words.forEach((word, index) => {
    let slot = wordHash(Buffer.from(word))
    filter[(slot >> 4) % filter.length] |= 1 << slot % 16
    while (slots[slot % slots.length]) slot++
    slots[slot % slots.length] = index + 1
  })
  const entries = words.map(word => `{${cString(word)}, ${Buffer.byteLength(word)}, ${values.get(word)}}`)
  return `static const Word ${name}_WORDS[] = {\n${wrapItems(entries)}\n};\n`
    + `static const uint16_t ${name}_SLOTS[] = {\n${wrapItems(slots)}\n};\n`
    + `static const uint16_t ${name}_FILTER[] = {\n${wrapItems(filter)}\n};\n`
    + `static const WordTable ${name} = {${name}_WORDS, ${name}_SLOTS, ${name}_FILTER, ${slots.length - 1}};\n`
}

/**
 * The C code for a .words file, whose format core/base/words.h describes.
 * @param {string} source
 */
function compileWords(source) {
  /** @type {Map<string, Map<string, string>>} */
  const tables = new Map()
  /** @type {Map<string, string>} */
  let values = new Map()
  let list = '1'
  for (const line of source.split('\n').map(text => text.trim())) {
    if (!line || line.startsWith('#')) continue
    if (/^= \w+$/.test(line)) {
      tables.set(line.slice(2), values = new Map())
      continue
    }
    const [, header, words] = /** @type {RegExpMatchArray} */ (line.match(/^(?:\[([^\]]+)\])?(.*)$/))
    list = header ?? list
    for (const word of words.split(/\s+/).filter(Boolean))
      values.set(word, values.has(word) ? `${values.get(word)} | ${list}` : list)
  }
  return [...tables].map(([name, table]) => wordTable(name, table)).join('\n')
}

module.exports = { compileWords, cString, wordTable, wrapItems }
