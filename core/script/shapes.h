/* Reads the common shapes of code. What follows a name needs a tree whose names are bound. */
#ifndef DUOVUE_CORE_SCRIPT_SHAPES_H
#define DUOVUE_CORE_SCRIPT_SHAPES_H

#include "core/js/names.h"

/* The last property or method with that name in an object literal, or NULL. `object` may be any node, or null. */
const JsNode *script_entry(const JsNode *object, Str name);
/* An entry's value without casts; a method is its own value. `entry` may be null. */
const JsNode *script_entry_value(const JsNode *entry);
/* The only value that a function returns, or NULL. */
const JsNode *script_returned(const JsNode *function);
/* Looks through casts and through names that are never reassigned, inside one file. */
const JsNode *script_follow(const JsNode *node);
/* The name under which an identifier's value was exported, if it is imported by name; otherwise its own. Of a member,
 * its key. STR_NONE for any other node. */
Str script_imported_name(const JsNode *node);
/* That name for the callee of a call or a `new`. */
Str script_called(const JsNode *node);
/* Operators, accesses and else-if make chains of any length. In a finished program the `note` of such a link is the
 * top of its chain, so that climbing out of it is one step. */
static inline bool script_is_link(const JsNode *node) {
    JsKind kind = node->kind;
    return kind == JS_MEMBER || kind == JS_IF || (kind >= JS_UNARY && kind <= JS_CONDITIONAL);
}
static inline const JsNode *script_chain_top(const JsNode *node) {
    const JsNode *top = script_is_link(node) ? node->note : NULL;
    return top ? top : node;
}

/* The innermost function around a node, or NULL. */
const JsNode *script_function_around(const JsNode *node);
/* The function, method or field that gives `this` its value at a node, or NULL at the top. */
const JsNode *script_this_owner(const JsNode *node);

static inline const JsNode *script_argument(const JsNode *call) { return js_child(call, JS_ROLE_ARGUMENT); }
static inline const JsNode *script_type_argument(const JsNode *node) {
    return js_child(js_child(node, JS_ROLE_TYPE_ARGUMENTS), JS_ROLE_ITEM);
}

#endif
