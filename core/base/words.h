/* Fixed word lists as hash tables.
 *
 * `make tables` turns each NAME.words file into NAME.words.inc, which defines one WordTable. In the
 * file, `= C_NAME` names the table, `[EXPRESSION]` opens a list, and `#` starts a comment line. A word's
 * value is the OR of the expressions of the lists that hold it. */
#ifndef DUOVUE_CORE_BASE_WORDS_H
#define DUOVUE_CORE_BASE_WORDS_H

#include "core/base/str.h"

typedef struct {
    const char *text;
    uint32_t len, value;
} Word;

typedef struct {
    const Word *words;
    const uint16_t *slots; /* 0, or an index into `words` plus 1 */
    uint32_t mask;
} WordTable;

/* tools/dev/tables/words.js places words with the same hash. */
static inline uint32_t word_hash(Str word) {
    const unsigned char *bytes = (const unsigned char *)word.ptr;
    uint32_t packed = bytes[0] | bytes[word.len / 2] << 8 | bytes[word.len - 1] << 16 | (uint32_t)word.len << 24;
    return packed * 0x9E3779B1U >> 16;
}

/* The word's value, or 0. */
static inline uint32_t word_value(const WordTable *table, Str word) {
    if (!word.len) return 0;
    for (uint32_t slot = word_hash(word); table->slots[slot & table->mask]; slot++) {
        const Word *entry = &table->words[table->slots[slot & table->mask] - 1];
        if (str_equal((Str){entry->text, entry->len}, word)) return entry->value;
    }
    return 0;
}

#endif
