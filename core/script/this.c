/* Tells which expressions are the instance of a definition. */
#include "core/script/definition.h"

enum { MAX_HOPS = 64 };

/* The expression that is `this` in a function expression, where the call around it shows that. Otherwise NULL. */
static const JsNode *given_this(const JsNode *function) {
    static const Str CALLING_BACK[] = {STR_INIT("$nextTick"), STR_INIT("$watch"), STR_INIT("$on"), STR_INIT("$once")};
    static const Str BINDING[] = {STR_INIT("bind"), STR_INIT("call"), STR_INIT("apply")};
    static const Str ITERATING[] = {STR_INIT("forEach"), STR_INIT("map"),  STR_INIT("filter"),    STR_INIT("some"),
                                    STR_INIT("every"),   STR_INIT("find"), STR_INIT("findIndex"), STR_INIT("nextTick")};
    function = js_with_casts(function);
    const JsNode *parent = function->parent;
    if (function->role == JS_ROLE_OBJECT && STR_IN(js_key_text(parent), BINDING))
        return script_argument(access_call(parent));
    if (function->role != JS_ROLE_ARGUMENT || parent->first->kind != JS_MEMBER) return NULL;
    Str method = js_key_text(parent->first);
    if (STR_IN(method, CALLING_BACK)) return parent->first->first;
    return STR_IN(method, ITERATING) ? function->next : NULL;
}

static Str key_above(const JsNode *value) {
    return js_key_text(value->kind == JS_METHOD ? value : js_with_casts(value)->parent);
}

/* Vue passes the instance to `data` and to computed getters, and the router to the callback of next(). */
static const Definition *of_parameter(const JsNode *parameter) {
    const JsNode *function = parameter->parent;
    if (!js_is_function(function) || js_child(function, JS_ROLE_PARAMETER) != parameter || function->op) return NULL;
    if (function->role == JS_ROLE_ARGUMENT) {
        const JsName *next = js_name_of(function->parent->first);
        if (!next || next->kind != JS_NAME_PARAMETER || !STR_IS(key_above(next->scope), "beforeRouteEnter"))
            return NULL;
        const JsNode *entry = next->scope->kind == JS_METHOD ? next->scope : js_with_casts(next->scope)->parent;
        return definition_at(entry->parent);
    }
    const Definition *definition = function->note;
    if (!definition) return NULL;
    Str key = key_above(function);
    const Member *computed = definition_member(definition, MEMBER_COMPUTED, key);
    bool is_data = script_entry_value(definition_option(definition, STR("data"))) == function;
    return is_data || (computed && computed->value == function) ? definition : NULL;
}

const Definition *definition_of_instance(const Program *program, const JsNode *node) {
    for (unsigned hops = 0; node && hops < MAX_HOPS; hops++) {
        node = script_follow(node);
        const JsName *name = js_name_of(node);
        if (name)
            return name->kind == JS_NAME_PARAMETER && !name->is_reassigned ? of_parameter(name->declaration) : NULL;
        if (node->kind != JS_THIS) return NULL;
        const JsNode *owner = script_this_owner(node);
        if (!owner) return program_in_template(program, node) ? program->default_definition : NULL;
        if (owner->flags & JS_STATIC) return NULL;
        if (owner->kind == JS_FIELD) return owner->parent->note;
        node = given_this(owner);
        if (!node) return owner->note;
    }
    return NULL;
}
