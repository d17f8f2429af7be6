/* Splits a .vue file into its root elements. */
#ifndef DUOVUE_CORE_SFC_BLOCKS_H
#define DUOVUE_CORE_SFC_BLOCKS_H

#include "core/compilation.h"

typedef VEC(duovue_block) BlockVec;

/* Reports only what spoils the split. Faults inside a template are left to the backend that compiles it. */
BlockVec split_blocks(Compilation *compilation, duovue_dialect dialect);

const duovue_block_attribute *block_attribute(const duovue_block *block, Str name);

/* STR_NONE when the attribute is missing or empty. */
static inline Str block_attribute_value(const duovue_block *block, Str name) {
    const duovue_block_attribute *attribute = block_attribute(block, name);
    return attribute && attribute->value.len ? attribute->value : STR_NONE;
}

/* The block's `lang`, or STR_NONE when that is missing or names HTML. */
Str template_language(const duovue_block *block);

#endif
