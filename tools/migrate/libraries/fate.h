/* What becomes of one prop, event or slot of a library's tag. The checks and the rewrites both go by it. */
#ifndef DUOVUE_TOOLS_MIGRATE_LIBRARIES_FATE_H
#define DUOVUE_TOOLS_MIGRATE_LIBRARIES_FATE_H

#include "tools/migrate/libraries/library.h"
#include "tools/migrate/model/model.h"

typedef enum {
    FATE_KEPT,
    FATE_NEEDLESS,
    FATE_RENAMED,  /* to `member`, with `value` */
    FATE_CHANGED,  /* or gone */
    FATE_DOUBTFUL, /* some values have changed, and this one is not known */
} FateKind;

typedef struct {
    FateKind kind;
    Str member;
    Expr value;
    Str advice;
    Str flag_value;    /* the value that a flag has become, or STR_NONE */
    bool is_ambiguous; /* the successor has this spelling too, for something else */
    bool by_arguments; /* only a handler that reads its arguments is affected */
} Fate;

/* `value` is that of a prop. Strings in new code are put in `quote`. */
Fate library_fate(Arena *arena, const LibraryTag *tag, Str member, Expr value, char quote);
/* The prop that v-model has to bind in the successor is the fate's member. */
Fate library_model_fate(Arena *arena, const LibraryTag *tag);

#endif
