/* Adds and removes the entries of one bracketed list, and keeps its commas and its layout right. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_LIST_EDIT_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_LIST_EDIT_H

#include "tools/migrate/edit/draft.h"
#include "tools/migrate/edit/manner.h"

typedef struct {
    const char *format;
    const Str *arguments;
    const JsNode *before; /* the entry that it goes in front of; NULL for the end */
} NewEntry;

typedef struct {
    const JsNode *list; /* an object, an array, a pattern, or an import with braces */
    VEC(NewEntry) added;
    JsNodeVec removed;
} ListEdit;

void list_edit_write(Arena *arena, const ListEdit *edit, const Manner *manner, const Document *document,
                     EditVec *edits);

/* The offset of the first byte from `at` on that is no whitespace and in no comment. */
uint32_t skip_trivia(Str text, uint32_t at);
/* The offset of an import's opening brace, or 0 if it has none. */
uint32_t import_brace(Str text, const JsNode *import);

#endif
