#include "core/script/shapes.h"

/* Names can be defined in a circle. */
enum { MAX_HOPS = 32 };

const JsNode *script_entry(const JsNode *object, Str name) {
    const JsNode *found = NULL;
    if (!js_is(object, JS_OBJECT)) return NULL;
    JS_EACH_CHILD(entry, object) {
        Str key = js_key_text(entry);
        if (key.ptr && str_equal(key, name)) found = entry;
    }
    return found;
}

const JsNode *script_entry_value(const JsNode *entry) {
    return js_is(entry, JS_METHOD) ? entry : js_unwrap(js_child(entry, JS_ROLE_VALUE));
}

const JsNode *script_returned(const JsNode *function) {
    const JsNode *body = js_is_function(function) ? js_child(function, JS_ROLE_BODY) : NULL, *found = NULL;
    if (!js_is(body, JS_BLOCK)) return js_unwrap(body);
    /* Only statements can hold a `return` of this function. */
    for (const JsNode *node = body; node; node = node->kind < JS_PROGRAM ? js_skip(node, body) : js_next(node, body)) {
        if (node->kind != JS_RETURN) continue;
        if (found) return NULL;
        found = node;
    }
    return found ? js_unwrap(found->first) : NULL;
}

static const JsNode *only_value(const JsName *name) {
    if (!name || name->is_reassigned || name->declaration->role != JS_ROLE_NAME) return NULL;
    const JsNode *declaration = name->declaration->parent;
    if (declaration->kind == JS_DECLARATOR) return js_unwrap(name->declaration->next);
    return declaration->kind == JS_FUNCTION || declaration->kind == JS_CLASS ? declaration : NULL;
}

const JsNode *script_follow(const JsNode *node) {
    node = js_unwrap(node);
    for (unsigned hops = 0; hops < MAX_HOPS; hops++) {
        const JsNode *value = only_value(js_name_of(node));
        if (!value) break;
        node = value;
    }
    return node;
}

Str script_imported_name(const JsNode *node) {
    node = js_unwrap(node);
    if (js_is(node, JS_MEMBER)) return js_key_text(node);
    if (!js_is(node, JS_IDENTIFIER)) return STR_NONE;
    const JsName *name = js_name_of(node);
    const JsNode *imported =
        name && name->kind == JS_NAME_IMPORT ? js_child(name->declaration->parent, JS_ROLE_LEFT) : NULL;
    return imported ? imported->text : node->text;
}

Str script_called(const JsNode *node) {
    return js_is(node, JS_CALL) || js_is(node, JS_NEW) ? script_imported_name(node->first) : STR_NONE;
}

const JsNode *script_function_around(const JsNode *node) {
    do node = script_chain_top(node)->parent;
    while (node && !js_is_function(node));
    return node;
}

const JsNode *script_this_owner(const JsNode *node) {
    for (; (node = script_chain_top(node))->parent; node = node->parent) {
        JsKind kind = node->parent->kind;
        bool is_outside = node->role == JS_ROLE_KEY || node->role == JS_ROLE_DECORATOR;
        if (!is_outside && (kind == JS_FUNCTION || kind == JS_METHOD || kind == JS_FIELD || kind == JS_STATIC_BLOCK))
            return node->parent;
    }
    return NULL;
}
