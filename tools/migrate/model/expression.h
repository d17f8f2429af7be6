/* What expressions mean: the names that they refer to, and the values that they can have. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_EXPRESSION_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_EXPRESSION_H

#include "core/js/ast.h"
#include "tools/migrate/model/model.h"
#include "tools/migrate/project/values.h"

/* The tree of a value, without casts around it, or NULL if it does not parse. */
const JsNode *expr_parse(Arena *arena, Str text);
/* Whether the text is a name, or names joined by dots. */
bool expr_is_path(Str text);
/* A test as an operand of `||`: in parentheses, unless it is a path, a call or a negation. */
Str as_alternative(Arena *arena, Str test);
/* The code as a literal if it is a constant string, so that `:is="'a'"` equals `is="a"`. */
Expr expr_folded(Arena *arena, Expr expr);
/* Whether it has no name in it, so that Vue 3 computes it once. */
bool expr_is_constant(Arena *arena, Expr expr);
/* Whether it is a name or a member access, with nothing in it that acts. */
bool expr_only_reads(Arena *arena, Expr expr);
/* Whether that name stands in the code, alone or as a member. */
bool expr_reads_name(Arena *arena, Str code, Str name);
/* Whether any node of the code passes a test, which also gets `subject`. */
bool expr_has_node(Arena *arena, Str code, bool (*is_wanted)(const JsNode *node, Str subject), Str subject);
/* Whether the statements of a handler read `$event` or `arguments`. */
bool expr_reads_arguments(Arena *arena, Str handler);
/* Whether it reads one of that scope's own parameters. */
bool expr_uses_scope(Arena *arena, Expr expr, const Scope *scope);

/* Fills the scope's `paths` from the parameters of a function's tree. */
void scope_index_function(Arena *arena, Scope *scope, const JsNode *function);
/* Where one of the scope's own parameters is found in its arguments, such as ".0.id", or NULL. */
static inline const Str *scope_path(const Scope *scope, Str name) { return map_get(&scope->paths, name); }

/* ---- Meaning ---- */

/* What an expression uses that the versions treat differently. */
enum {
    USES_FILTER = 1 << 0,
    USES_PIPE = 1 << 1, /* the | operator */
    USES_REMOVED = 1 << 2,
    USES_REMOVED_OF_OTHER = 1 << 3, /* the same, on another object */
    USES_LISTENERS = 1 << 4,
    USES_SLOT_NODES = 1 << 5, /* takes a member of $slots for an array */
    USES_LOST_THIS = 1 << 6,
    USES_ARGUMENTS = 1 << 7,
    USES_SHIFTED_NAME = 1 << 8, /* a name that one version finds and the other may not */
    USES_ALL_ATTRS = 1 << 9,
    USES_INDEXED_WRITE = 1 << 10,
    USES_THIS = 1 << 11,
    USES_FILTER_TABLE = 1 << 12,
    USES_SPLICING = 1 << 13, /* $delete with what may be an index */
    USES_SLOT_TEST = 1 << 14
};

typedef enum {
    READ_AS_VALUE,
    READ_AS_LIST,       /* what v-for loops over */
    READ_AS_STATEMENTS, /* a handler that is run */
    READ_AS_FUNCTION    /* a handler that is called */
} Reading;

typedef struct {
    Arena *arena;
    duovue_dialect dialect;
    bool functional;
    const Map *scope_ids; /* a memo with one number for the scopes that are paired */
    Map *filters;         /* the Vue 2 side adds its filters, and calls of those names then count as the same */
} Reader;

typedef struct {
    /* The same for spellings that do the same, with each name replaced by what it refers to. Null if the
     * code does not parse. */
    Str canonical;
    unsigned uses;
    Str removed, shifted, filter; /* a name behind each of those uses */
} Meaning;

Meaning expr_meaning(const Reader *reader, Expr expr, Reading reading);
/* False if the code surely has none of the uses above. It reads the text alone, which is far quicker. */
bool expr_may_be_special(Str code, bool is_handler);

/* ---- Values ---- */

/* `template` is the document with the markup. Without it, only the expression's form tells. */
Values expr_values_in(Arena *arena, const Document *template, Expr expr);
static inline Values expr_values(Arena *arena, Expr expr) { return expr_values_in(arena, NULL, expr); }
/* The expression with null for each undefined that it can end in, and for each false too if that `is_absent`. */
Expr expr_with_nulls(Arena *arena, Expr expr, bool is_absent);
/* The expression without a guard that only keeps false out of an attribute, such as `|| null`. */
Expr expr_without_attribute_guard(Arena *arena, Expr expr, bool is_boolean);

#endif
