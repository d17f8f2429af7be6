/* Small questions about code, and small edits, that the rules on render functions share. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/render/render.h"

enum { MOST_CALLERS_FOLLOWED = 64 };

const JsNode *render_function_of(const Component *component) {
    const Member *hook =
        component->definition ? definition_member(component->definition, MEMBER_HOOK, STR("render")) : NULL;
    const JsNode *function = hook && hook->value ? script_follow(hook->value) : NULL;
    return js_is_function(function) && js_child(function, JS_ROLE_BODY) ? function : NULL;
}

bool is_functional(const Component *component) {
    return component->definition &&
           js_is(script_entry_value(definition_option(component->definition, STR("functional"))), JS_TRUE);
}

const JsNode *call_of(const JsNode *callee) {
    callee = js_with_casts(callee);
    return callee->role == JS_ROLE_CALLEE && callee->parent->kind == JS_CALL ? callee->parent : NULL;
}

const JsNode *member_of(const JsNode *object) {
    object = js_with_casts(object);
    return object->role == JS_ROLE_OBJECT && object->parent->kind == JS_MEMBER ? object->parent : NULL;
}

uint32_t index_in_role(const JsNode *node) {
    uint32_t index = 0;
    for (const JsNode *each = node->parent->first; each != node; each = each->next) index += each->role == node->role;
    return index;
}

const JsNode *child_at(const JsNode *node, JsRole role, uint32_t index) {
    JS_EACH(child, node, role)
    if (!index--) return child;
    return NULL;
}

const JsName *variable_holding(const JsNode *value) {
    if (value->kind == JS_PROPERTY) return js_name_of(js_child(value, JS_ROLE_VALUE));
    value = js_with_casts(value);
    return js_is(value->parent, JS_DECLARATOR) && value->role == JS_ROLE_VALUE ? js_name_of(value->parent->first)
                                                                               : NULL;
}

/* ---- Functions and their callers ---- */

const JsNode *function_called(const Document *document, const JsNode *call) {
    const JsNode *function = script_follow(call->first);
    if (function->kind == JS_MEMBER) {
        const Definition *definition = definition_of_instance(&document->program, function->first);
        const Member *method = definition ? definition_member(definition, MEMBER_METHOD, js_key_text(function)) : NULL;
        function = method ? method->value : NULL;
    }
    return js_is_function(function) ? function : NULL;
}

static bool find_references(Arena *arena, const JsName *name, JsNodeVec *mentions) {
    for (uint32_t i = 0; i < name->references.len; i++) VEC_PUSH(arena, mentions, name->references.items[i]);
    const JsNode *statement = name->declaration->parent;
    if (statement->kind == JS_DECLARATOR) statement = statement->parent;
    return !name->is_reassigned && statement->parent->kind != JS_EXPORT && statement->parent->kind != JS_EXPORT_DEFAULT;
}

bool find_mentions(Arena *arena, const Document *document, const JsNode *function, JsNodeVec *mentions) {
    const JsName *name =
        function->flags & JS_DECLARATION ? js_name_of(js_child(function, JS_ROLE_NAME)) : variable_holding(function);
    if (name) return find_references(arena, name, mentions);
    const Definition *definition = function->note;
    Str key = js_key_text(function->kind == JS_METHOD ? function : function->parent);
    if (!definition || !key.ptr) return false;
    const Member *member = definition_member(definition, MEMBER_METHOD, key);
    if (!member) member = definition_member(definition, MEMBER_COMPUTED, key);
    const Component *component = project_component_of(document, definition);
    if (!member || member->value != function || !component) return false;
    SiteVec sites = component_accesses(arena, component, key);
    bool is_all = true;
    for (uint32_t i = 0; i < sites.len; i++) {
        if (sites.items[i].document == document && sites.items[i].node->kind != JS_PROPERTY)
            VEC_PUSH(arena, mentions, sites.items[i].node);
        else
            is_all = false;
    }
    return is_all;
}

static bool is_rendering(Arena *arena, const Document *document, const JsNode *node, int *fuel) {
    if (program_in_template(&document->program, node)) return false;
    const JsNode *outermost = NULL;
    for (const JsNode *function = script_function_around(node); function; function = script_function_around(function)) {
        outermost = function;
        if (function->note) break;
    }
    const Definition *definition = outermost ? outermost->note : NULL;
    const Member *render = definition ? definition_member(definition, MEMBER_HOOK, STR("render")) : NULL;
    if (render && render->value == outermost) return true;
    JsNodeVec mentions = {0};
    if (!outermost || !find_mentions(arena, document, outermost, &mentions) || !mentions.len) return false;
    for (uint32_t i = 0; i < mentions.len; i++)
        if (--*fuel < 0 || !call_of(mentions.items[i]) || !is_rendering(arena, document, mentions.items[i], fuel))
            return false;
    return true;
}

bool runs_while_rendering(Arena *arena, const Document *document, const JsNode *node) {
    return is_rendering(arena, document, node, &(int){MOST_CALLERS_FOLLOWED});
}

/* ---- Edits ---- */

void replace_expression(Change *change, const Document *document, const JsNode *node, Str code) {
    if (js_is_named(node, code)) return;
    if (js_is(node->parent, JS_PROPERTY) && node->parent->flags & JS_SHORTHAND)
        change_insert(change, document, node->span.end, STR_CAT(change_arena(change), STR(": "), code));
    else
        change_replace(change, document, node->span, code);
}

static bool needs_no_quotes(Str name) {
    for (size_t i = 0; i < name.len; i++)
        if (!ascii_is_word(name.ptr[i]) && name.ptr[i] != '$') return false;
    return name.len && !ascii_is_digit(name.ptr[0]);
}

void replace_key(Change *change, const Document *document, const JsNode *entry, Str name) {
    Span key = js_child(entry, JS_ROLE_KEY)->span;
    Str code = needs_no_quotes(name) ? name : change_string(change, document, key.start, name);
    if (entry->flags & JS_SHORTHAND)
        change_insert(change, document, key.start, STR_CAT(change_arena(change), code, STR(": ")));
    else
        change_replace(change, document, key, code);
}

/* ---- Names ---- */

Str listener_key(Arena *arena, Str event, bool is_on_element) {
    if (!event.len || !ascii_is_letter(event.ptr[0])) return STR_NONE;
    for (size_t i = 0; is_on_element && i < event.len; i++)
        if (ascii_is_upper(event.ptr[i])) return STR_CAT(arena, STR("on:"), event);
    return STR_CAT(arena, STR("on"), str_capitalize(arena, str_camelize(arena, event)));
}

Str built_in_named(Arena *arena, Str tag) {
    static const Str NAMES[] = {STR_INIT("Transition"), STR_INIT("TransitionGroup"), STR_INIT("KeepAlive")};
    Str name = str_capitalize(arena, str_camelize(arena, tag));
    return STR_IN(name, NAMES) ? name : STR_NONE;
}
