/* Tells Vue 2's constructor from other values. */
#include "tools/migrate/project/index.h"

static bool is_imported_vue(Origin origin) {
    bool is_core = STR_IS(origin.package, "vue") || STR_STARTS(origin.package, "vue/dist/");
    bool is_passed_on =
        STR_IS(origin.package, "vue-property-decorator") || STR_IS(origin.package, "nuxt-property-decorator");
    return is_core ? STR_IS(origin.export, "default") : is_passed_on && STR_IS(origin.export, "Vue");
}

/* The name that a function is declared, stored or assigned under. */
static Str function_name(const JsNode *function) {
    if (function->kind == JS_METHOD) return js_key_text(function);
    const JsNode *holder = js_with_casts(function)->parent, *name = js_child(function, JS_ROLE_NAME);
    if (js_is(holder, JS_PROPERTY)) return js_key_text(holder);
    if (js_is(holder, JS_DECLARATOR) || js_is(holder, JS_ASSIGNMENT)) name = holder->first;
    return js_is(name, JS_MEMBER) ? js_key_text(name) : js_is(name, JS_IDENTIFIER) ? name->text : STR_NONE;
}

/* Whether it is used in a way that only the constructor is. */
static bool is_used_as_vue(const JsName *parameter) {
    static const Str STATICS[] = {STR_INIT("component"), STR_INIT("directive"), STR_INIT("mixin"),
                                  STR_INIT("observable"), STR_INIT("util")};
    for (uint32_t i = 0; i < parameter->references.len; i++) {
        const JsNode *reference = js_with_casts(parameter->references.items[i]), *member = reference->parent;
        if (reference->role != JS_ROLE_OBJECT) continue;
        Str key = js_key_text(member);
        if (STR_IN(key, STATICS) && (member->role == JS_ROLE_CALLEE || member->role == JS_ROLE_OBJECT)) return true;
        if (STR_IS(key, "prototype") && member->role == JS_ROLE_OBJECT && STR_STARTS(js_key_text(member->parent), "$"))
            return true;
    }
    return false;
}

static Fact is_vue_parameter(const JsName *parameter) {
    const JsNode *declaration = parameter->declaration,
                 *target = declaration->parent->kind == JS_DEFAULTED ? declaration->parent : declaration;
    const JsNode *function = target->parent;
    if (!js_is_function(function)) return FACT_UNKNOWN;
    bool installs = js_child(function, JS_ROLE_PARAMETER) == target && STR_IS(function_name(function), "install");
    bool is_named = STR_IS(declaration->text, "Vue") || STR_IS(declaration->text, "_Vue");
    return installs || is_named || is_used_as_vue(parameter) ? FACT_YES : FACT_UNKNOWN;
}

/* A plugin may keep the constructor that it is handed: `let Vue` and later `Vue = _Vue`. */
static Fact is_vue_variable(const JsName *variable) {
    for (uint32_t i = 0; variable->is_reassigned && i < variable->references.len; i++) {
        const JsNode *reference = variable->references.items[i];
        bool is_assigned = reference->role == JS_ROLE_LEFT && reference->parent->kind == JS_ASSIGNMENT;
        const JsName *value = is_assigned ? js_name_of(js_unwrap(reference->next)) : NULL;
        if (value && value->kind == JS_NAME_PARAMETER && is_vue_parameter(value) == FACT_YES) return FACT_YES;
    }
    return FACT_UNKNOWN;
}

Fact project_is_vue(Arena *arena, const Document *document, const JsNode *node) {
    Origin origin = project_origin(arena, document, node);
    if (origin.package.len) return fact_of(is_imported_vue(origin));
    if (!origin.node) return origin.document ? FACT_NO : FACT_UNKNOWN;
    if (origin.node->kind == JS_MEMBER) {
        const JsNode *object = js_unwrap(origin.node->first);
        bool is_global =
            JS_IS_NAMED(object, "window") || JS_IS_NAMED(object, "globalThis") || JS_IS_NAMED(object, "global");
        return is_global ? fact_of(STR_IS(js_key_text(origin.node), "Vue")) : FACT_UNKNOWN;
    }
    if (origin.node->kind != JS_IDENTIFIER) {
        bool is_literal = origin.node->kind <= JS_NULL || origin.node->kind == JS_OBJECT ||
                          origin.node->kind == JS_ARRAY || origin.node->kind == JS_CLASS || js_is_function(origin.node);
        return is_literal ? FACT_NO : FACT_UNKNOWN;
    }
    const JsName *name = js_name_of(origin.node);
    if (!name) return fact_of(STR_IS(origin.node->text, "Vue"));
    return name->kind == JS_NAME_PARAMETER ? is_vue_parameter(name) : is_vue_variable(name);
}
