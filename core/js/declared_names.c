/* Refuses a name that is declared twice. */
#include "core/js/grammar.h"
#include "core/js/scope.h"

void js_open_scope(JsParser *p, bool holds_vars) {
    if (js_has(p, JS_TOLERANT)) return;
    JsScope *scope = ARENA_NEW(p->arena, JsScope);
    scope->parent = p->place.scope;
    scope->holds_vars = holds_vars;
    p->place.scope = scope;
}

void js_close_scope(JsParser *p) {
    if (p->place.scope) p->place.scope = p->place.scope->parent;
}

/* Returns how the scope had declared the name before. */
static size_t note(JsParser *p, JsScope *scope, const JsNode *name, JsDeclared how) {
    MapEntry *entry = map_entry(p->arena, &scope->names, name->text, NULL);
    size_t before = entry->number;
    entry->number |= how;
    return before;
}

static bool clashes(JsParser *p, const JsNode *name, JsDeclared how) {
    JsScope *scope = p->place.scope;
    bool top_of_module = !scope->parent && js_has(p, JS_MODULE);
    if (how & DECLARED_FUNCTION && scope->holds_vars && !top_of_module) how = DECLARED_VAR;
    /* Sloppy code may repeat a plain function in a block. */
    if (how == DECLARED_FUNCTION) return note(p, scope, name, how) & ~(size_t)DECLARED_FUNCTION;
    if (how != DECLARED_VAR) return note(p, scope, name, how);
    for (;; scope = scope->parent) {
        if (note(p, scope, name, how) & (DECLARED_LEXICAL | DECLARED_FUNCTION)) return true;
        if (scope->holds_vars) return false;
    }
}

void js_declare(JsParser *p, const JsNode *pattern, JsDeclared how) {
    if (!p->place.scope) return;
    p->names.len = 0;
    js_bound_names(p->arena, pattern, &p->names);
    for (uint32_t i = 0; i < p->names.len; i++) {
        const JsNode *name = p->names.items[i];
        if (clashes(p, name, how)) js_fail_at(p, name->span.start, "this name is declared twice");
    }
}

const JsNode *js_declare_parameters(JsParser *p, const JsNode *function) {
    if (!p->place.scope) return NULL;
    const JsNode *repeated = NULL;
    p->names.len = 0;
    js_bound_names(p->arena, function, &p->names);
    for (uint32_t i = 0; i < p->names.len; i++)
        if (note(p, p->place.scope, p->names.items[i], DECLARED_VAR) && !repeated) repeated = p->names.items[i];
    return repeated;
}
