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
    const uint16_t *slots;  /* 0, or an index into `words` plus 1 */
    const uint16_t *filter; /* sixteen bits a slot, set for the hashes of the words */
    uint32_t mask;
} WordTable;

__attribute__((noinline, unused)) static uint32_t word_probe(const WordTable *table, Str word, uint32_t slot) {
    for (; table->slots[slot & table->mask]; slot++) {
        const Word *entry = &table->words[table->slots[slot & table->mask] - 1];
        if (str_equal((Str){entry->text, entry->len}, word)) return entry->value;
    }
    return 0;
}

/* False when the table surely lacks the word, in any ASCII case. */
__attribute__((always_inline)) static inline bool word_may_be_in(const WordTable *table, Str word) {
    return word.len && table->filter[word_hash(word) >> 4 & table->mask] >> word_hash(word) % 16 & 1;
}

/* The word's value, or 0. */
__attribute__((always_inline)) static inline uint32_t word_value(const WordTable *table, Str word) {
    return word_may_be_in(table, word) ? word_probe(table, word, word_hash(word)) : 0;
}

#endif
