/* The value of a v-for, which both versions of Vue split alike: by its look, not as JavaScript. */
#ifndef DUOVUE_CORE_LOOP_SYNTAX_H
#define DUOVUE_CORE_LOOP_SYNTAX_H

#include "core/base/str.h"

/* Every part is a slice of the value. */
typedef struct {
    Str head;       /* all before ` in ` or ` of ` */
    Str source;     /* all after it, which may be nothing; its end is not trimmed */
    Str aliases;    /* the head without its parentheses, trimmed */
    Str value;      /* the first alias, trimmed */
    Str key, index; /* not trimmed; STR_NONE when there is no comma before them */
} LoopSyntax;

/* Returns false when there is no `in` or `of` with space around it. */
bool split_loop(Str text, LoopSyntax *loop);

#endif
