/* The scripts of a component, as the readers in this folder take them. */
#ifndef DUOVUE_CORE_SCRIPT_SCRIPT_H
#define DUOVUE_CORE_SCRIPT_SCRIPT_H

#include "core/base/map.h"

typedef struct {
    Str text; /* STR_NONE when there is no such block */
    Str lang; /* the `lang` attribute or a file's extension: js, jsx, ts or tsx; empty for js */
} ScriptBlock;

typedef struct {
    ScriptBlock plain; /* <script> */
    ScriptBlock setup; /* <script setup> */
} Scripts;

/* Why a script could not be read. */
typedef struct {
    const char *message; /* NULL when all is well; a phrase like JsParse's */
    bool in_setup;
    uint32_t offset; /* in that block's text */
    bool too_deep;
} ScriptError;

/* A name that is present is certain. One that is absent is certainly absent only if the set is complete: a
 * spread, a computed name or a type from another file leaves it incomplete. */
typedef struct {
    Map names; /* as written; those of a type lead to the JsNode that gives them */
    bool complete;
} NameSet;

#endif
