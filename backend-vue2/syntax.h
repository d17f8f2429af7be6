/* The small languages inside Vue 2's attributes and text. Vue reads them by rules of thumb, without
 * parsing JavaScript, and those rules decide the output. */
#ifndef DUOVUE_BACKEND_VUE2_SYNTAX_H
#define DUOVUE_BACKEND_VUE2_SYNTAX_H

#include "backend-vue2/tree.h"
#include "core/base/buf.h"

__attribute__((always_inline)) static inline void vue2_put_all(Buf *out, const Str *pieces, size_t count) {
    size_t total = 0;
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) total += pieces[i].len;
    char *room = buf_reserve(out, total);
    out->len += total;
#pragma GCC unroll 16
    for (size_t i = 0; i < count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): only an empty Str has a null `ptr`
        if (pieces[i].len) memcpy(room, pieces[i].ptr, pieces[i].len);
        room += pieces[i].len;
    }
}

/* Appends each Str. */
#define VUE2_PUT(out, ...) vue2_put_all((out), (const Str[]){__VA_ARGS__}, COUNT_OF(((const Str[]){__VA_ARGS__})))

/* The byte length of the character at `at` if it ends a line in JavaScript, or 0. */
static inline size_t vue2_line_break_at(Str text, size_t at) {
    char c = text.ptr[at];
    if (c == '\n' || c == '\r') return 1;
    if (c != '\xE2') return 0;
    return STR_STARTS(str_from(text, at), "\u2028") || STR_STARTS(str_from(text, at), "\u2029") ? 3 : 0;
}

/* ---- Characters ---- */

/* The VUE2_HOLDS_ flags that the text's characters give. */
unsigned vue2_characters_in(Str text);
/* The offset past the ASCII letters, digits, `_` and `$` from `at` on. */
static inline size_t vue2_skip_word(Str text, size_t at) { return str_scan(text, at, block_is_not_name); }

static inline size_t vue2_skip_name(Str text, size_t at) {
    return at < text.len && ascii_is_digit(text.ptr[at]) ? at : vue2_skip_word(text, at);
}

/* Whether it is like `a`, `!a.b` or `12`, as half of all expressions are. Those need no parser. */
bool vue2_is_simple_operand(Str code);
/* Whether it is one ASCII name that any code may declare. */
bool vue2_is_variable_name(Str code);

/* ---- Filters ---- */

typedef struct {
    Str written;   /* trimmed */
    Str name;      /* up to the first parenthesis */
    Str arguments; /* after it, with the closing one; a null `ptr` when there is none */
} Vue2Filter;

typedef struct {
    Str input; /* trimmed */
    VEC(Vue2Filter) filters;
} Vue2Pipeline;

/* Every piece is a slice of `expression`. */
Vue2Pipeline vue2_split_filters(Arena *arena, Str expression);
/* The trimmed expression, with its filters as calls. */
Str vue2_apply_filters(Arena *arena, Str expression);

/* ---- Interpolations ---- */

typedef struct {
    Str open, close;
    bool custom;
} Vue2Delimiters;

Vue2Delimiters vue2_delimiters(const duovue_options *options);
/* Finds the first interpolation from `from` on. The span counts in `text` and covers the delimiters. */
bool vue2_find_interpolation(const Vue2Delimiters *delimiters, Str text, size_t from, Span *found);

/* ---- Handlers ---- */

typedef enum {
    VUE2_HANDLER_PATH,     /* `a.b`: called with the event's arguments */
    VUE2_HANDLER_FUNCTION, /* a function expression: likewise */
    VUE2_HANDLER_CALL,     /* `a.b(c)`: run with `$event`, and its value returned */
    VUE2_HANDLER_STATEMENTS
} Vue2HandlerShape;

Vue2HandlerShape vue2_handler_shape(Str code);
/* `delete`, `typeof` or `void`, if the code seems to call a method of that name. Overwrites `scratch`. */
Str vue2_called_operator(Buf *scratch, Str code);

/* ---- Assignments, for v-model and .sync ---- */

/* With a key, the assignment is `$set(object, key, value)`; without, `object=value`. */
typedef struct {
    Str object;
    Str key;       /* a null `ptr` when there is none */
    bool computed; /* the key is an expression, not a name */
} Vue2Target;

Vue2Target vue2_assignment_target(Str expression);
void vue2_put_assignment(Buf *out, Str expression, Str value);

/* ---- v-for ---- */

/* False when there is no `in` or `of`. Every piece is a slice of `text`. */
bool vue2_parse_for(Str text, Vue2For *loop);

/* ---- Modifiers ---- */

/* Reads the modifiers of a directive's name, and removes them from it. */
Vue2Modifiers vue2_parse_modifiers(Arena *arena, Str *name);

/* ---- Static styles ---- */

/* Each value points to a Str. Keys are in the order of a JavaScript object's. */
Map vue2_parse_style(Arena *arena, Str text);

#endif
