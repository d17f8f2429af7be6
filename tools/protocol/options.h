/* The official compilers' options, as JSON, to duovue_options. */
#ifndef DUOVUE_TOOLS_PROTOCOL_OPTIONS_H
#define DUOVUE_TOOLS_PROTOCOL_OPTIONS_H

#include <jansson.h>

#include "core/base/buf.h"

/* Set `options.target`, `options.production` and any defaults of your own, and leave the rest zeroed. */
typedef struct {
    duovue_options options;
    duovue_toggle source_ranges; /* Vue 2's `outputSourceRange` */
    bool allow_unknown;          /* pass over names that no official compiler reads, as they do */
    Str fault;                   /* names the option that cannot be honoured */
} ProtocolOptions;

/* Reads what `compile` takes or, for a module target, what `compileTemplate` takes. `json` may be null.
 * The result borrows from it and from the arena. Returns false after setting `fault`.
 *
 * Three options are ours: `hoist`, `runtimeVersion`, and `isCustomElement` as a list of globs, which takes over
 * `options.user`. */
bool protocol_read_options(Arena *arena, json_t *json, ProtocolOptions *read);

/* Such as "vue2-ssr". */
bool protocol_find_target(Str name, duovue_target *target);
/* Such as "2.6.12" or "2.7". False for anything but a Vue 2 from 2.6.0 on. */
bool protocol_find_runtime(Str version, uint8_t *runtime);
/* Such as "setup-ref"; DUOVUE_BINDING_NONE for any other word. */
duovue_binding_kind protocol_binding_kind(Str name);

/* STR_NONE for anything but a string. */
static inline Str protocol_string(const json_t *json) {
    return (Str){json_string_value(json), json_string_length(json)};
}

static inline bool protocol_is_vue2(duovue_target target) { return target <= DUOVUE_VUE2_MODULE; }

static inline bool protocol_is_module(duovue_target target) {
    return target == DUOVUE_VUE2_MODULE || target == DUOVUE_VUE3_MODULE;
}

#endif
