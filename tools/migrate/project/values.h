/* The kinds of value that an expression can have, by its form and by what the project declares and assigns. Declared
 * types are taken at their word. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_VALUES_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_VALUES_H

#include "tools/migrate/project/component.h"

enum {
    VALUE_TRUE = 1 << 0,
    VALUE_FALSE = 1 << 1,
    VALUE_NULL = 1 << 2,
    VALUE_UNDEFINED = 1 << 3,
    VALUE_ZERO = 1 << 4,
    VALUE_NUMBER = 1 << 5,
    VALUE_EMPTY_STRING = 1 << 6,
    VALUE_STRING = 1 << 7,
    VALUE_OTHER_OBJECT = 1 << 8,
    VALUE_ARRAY = 1 << 9,
    VALUE_FUNCTION = 1 << 10,
    VALUE_OBJECT = VALUE_OTHER_OBJECT | VALUE_ARRAY | VALUE_FUNCTION,
    VALUE_BOOLEAN = VALUE_TRUE | VALUE_FALSE,
    VALUE_NUMERIC = VALUE_ZERO | VALUE_NUMBER,
    VALUE_TEXT = VALUE_EMPTY_STRING | VALUE_STRING,
    VALUE_NULLISH = VALUE_NULL | VALUE_UNDEFINED,
    VALUE_FALSY = VALUE_FALSE | VALUE_NULLISH | VALUE_ZERO | VALUE_EMPTY_STRING,
    VALUE_ANY = (1 << 11) - 1
};

typedef struct {
    unsigned possible;
    unsigned evident; /* those that ordinary data gives, as a comparison gives false */
    unsigned direct;  /* those that come straight from data, of which nothing is known */
} Values;

/* Whether it is surely one of those kinds. */
static inline bool values_are(Values values, unsigned kinds) { return values.possible && !(values.possible & ~kinds); }

static inline bool same_code(Str text, const JsNode *a, const JsNode *b) {
    return str_equal(str_span(text, a->span), str_span(text, b->span));
}

/* The `a` of `a === false` or `a !== false`, or NULL. */
static inline const JsNode *compared_with_false(const JsNode *test, JsOperator op) {
    return test->kind == JS_BINARY && test->op == op && test->first->next->kind == JS_FALSE ? test->first : NULL;
}

/* For a node of the document's scripts or template. */
Values project_values(Arena *arena, const Document *document, const JsNode *node);
/* For a prop, data, a computed property or the like, followed by any properties: `path` is as `watch` writes it. */
Values component_values(Arena *arena, const Component *component, Str path);

/* Template code that was parsed apart from its document, as that of the render model is. */
typedef struct {
    const Document *template; /* whose component its free names belong to; may be null */
    Str text;                 /* that its spans count in */
    /* Whether a v-for or a slot around the code declares the name. */
    bool (*is_local)(const void *scope, Str name);
    const void *scope;
} LooseCode;

Values loose_code_values(Arena *arena, const LooseCode *code, const JsNode *node);

#endif
