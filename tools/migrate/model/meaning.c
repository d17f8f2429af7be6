/* Prints an expression in a canonical form. A member access follows its object, and everything else is
 * an operator with its operands in parentheses. A name becomes `vm.NAME`, `global.NAME` or a path into
 * the arguments of a numbered scope, so `s.id` under `slot-scope="s"` equals `id` under `#default="{ id }"`. */
#include "core/base/buf.h"
#include "core/js/parser.h"
#include "core/js/scope.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/helper_names.h"

typedef struct {
    const Reader *reader;
    Arena *arena;
    Buf out;
    Meaning meaning;
    const Scope *scope;
    Scope handler; /* the parameters of a handler that is a function */
    Map locals;    /* names that the expression itself declares */
    Reading reading;
    const JsNode *root;
    bool is_vue2;
} Printer;

/* Marks a member that a helper supplies. No member access has the flag of its own. */
enum { SUPPLIED = JS_STATIC };

/* ---- A first look ---- */

static bool is_name_byte(char c) {
    static const bool NAME_BYTES[256] = {
        ['$'] = true, ['0' ... '9'] = true, ['A' ... 'Z'] = true, ['_'] = true, ['a' ... 'z'] = true};
    return NAME_BYTES[(unsigned char)c];
}

static bool is_special_word(Str word, bool is_member, bool is_handler) {
    switch (word.ptr[0]) {
    case '$': return platform_name(word) || STR_IS(word, "$slots") || STR_IS(word, "$attrs");
    case '_': return !is_member || platform_name(word);
    case 'a': return STR_IS(word, "arguments");
    case 'd': return is_handler && STR_IS(word, "delete");
    case 'f': return is_member && STR_IS(word, "filters");
    case 'l': return is_handler && is_member && STR_IS(word, "length");
    case 'p': return is_member && platform_name(word);
    case 't': return STR_IS(word, "this");
    case 'u': return !is_handler && STR_IS(word, "undefined");
    case 'E':
    case 'S':
    case 'c': return !is_member && platform_name(word) & NAME_VUE3_GLOBAL;
    default: return false;
    }
}

bool expr_may_be_special(Str code, bool is_handler) {
    for (size_t at = 0; at < code.len; at++) {
        if (!is_name_byte(code.ptr[at])) continue;
        size_t start = at++;
        while (at < code.len && is_name_byte(code.ptr[at])) at++;
        bool is_member = start > 1 && code.ptr[start - 1] == '.' && code.ptr[start - 2] != '.';
        if (is_special_word(str_slice(code, start, at), is_member, is_handler)) return true;
    }
    return is_handler && str_has_byte(code, '[') &&
           (str_has_byte(code, '=') || str_has_byte(code, '+') || str_has_byte(code, '-'));
}

/* ---- Names ---- */

static bool put_local(Printer *printer, Str name) {
    const Str *path = scope_path(&printer->handler, name);
    if (path) {
        BUF_PUT(&printer->out, "arguments");
        buf_put(&printer->out, *path);
        return true;
    }
    if (map_find(&printer->locals, name)) {
        buf_put(&printer->out, name);
        return true;
    }
    for (const Scope *scope = printer->scope; scope; scope = scope->parent) {
        path = scope_path(scope, name);
        if (!path) continue;
        buf_put_char(&printer->out, '#');
        buf_put_int(&printer->out, (int64_t)memo_number(printer->reader->scope_ids, scope));
        buf_put(&printer->out, *path);
        return true;
    }
    return false;
}

static bool is_object_of(const JsNode *node) { return node->role == JS_ROLE_OBJECT && node->parent->kind == JS_MEMBER; }

/* The name after `node` when it is the object of a member access, or STR_NONE. */
static Str member_after(Printer *printer, const JsNode *node) {
    return is_object_of(node) ? js_key_name(printer->arena, node->parent) : STR_NONE;
}

/* Whether a member of $slots is used as an array, rather than tested or called. */
static bool reads_slot_nodes(const Printer *printer, const JsNode *member) {
    if (member == printer->root) return printer->reading == READ_AS_LIST;
    if (!is_object_of(member))
        return member->role == JS_ROLE_ARGUMENT && !JS_IS_NAMED(member->parent->first, "Boolean");
    Str key = js_key_name(printer->arena, member->parent);
    return !STR_IS(key, "call") && !STR_IS(key, "apply");
}

static void note_removed(Printer *printer, Str name, unsigned use) {
    printer->meaning.uses |= use;
    if (use != USES_LISTENERS) printer->meaning.removed = name;
}

/* Then it is a method, which both versions find whatever its name. */
static bool is_called(const Printer *printer, const JsNode *node) {
    return node->role == JS_ROLE_CALLEE || (node == printer->root && printer->reading == READ_AS_FUNCTION);
}

/* The instance member that stands for a name of a functional template's context, or the name itself. */
static Str instance_name_for(Str name) {
    if (STR_IS(name, "props")) return STR("$props");
    if (STR_IS(name, "parent")) return STR("$parent");
    if (STR_IS(name, "listeners")) return STR("$listeners");
    return STR_IS(name, "scopedSlots") ? STR("$slots") : name;
}

/* Prints a member of the instance. `node` stands for it: a name, or `this.name`. Returns the node that the
 * printed text stands for, which may take in a member access after it. */
static const JsNode *put_instance_member(Printer *printer, Str name, const JsNode *node) {
    Buf *out = &printer->out;
    Str next = member_after(printer, node);
    if (printer->reader->functional && printer->is_vue2) {
        if (STR_IS(name, "data") && STR_IS(next, "attrs"))
            return put_instance_member(printer, STR("$attrs"), node->parent);
        name = instance_name_for(name);
    }
    if ((STR_IS(name, "$data") || STR_IS(name, "$props")) && next.ptr) {
        name = next;
        node = node->parent;
    } else if (STR_IS(name, "$") && STR_IS(next, "uid")) {
        name = STR("_uid");
        node = node->parent;
    } else if (STR_IS(name, "$attrs") && next.ptr && next.len > 2 && STR_STARTS(next, "on") &&
               ascii_is_upper(next.ptr[2])) {
        BUF_PUT(out, "vm.$listeners.");
        buf_put_char(out, ascii_lower(next.ptr[2]));
        buf_put(out, str_from(next, 3));
        return node->parent;
    } else if (STR_IS(name, "$attrs")) {
        if (!is_object_of(node) || STR_IS(next, "class") || STR_IS(next, "style"))
            printer->meaning.uses |= USES_ALL_ATTRS;
    } else if (STR_IS(name, "$options")) {
        if (STR_IS(next, "filters")) printer->meaning.uses |= USES_FILTER_TABLE;
        if (platform_name(next) & NAME_REMOVED_OPTION) {
            note_removed(printer, STR_CAT(printer->arena, name, STR("."), next), USES_REMOVED);
            if (!printer->is_vue2) BUF_PUT(out, "missing.");
        }
    } else if (STR_IS(name, "$slots")) {
        if (!is_object_of(node) || !(node->parent->flags & SUPPLIED))
            printer->meaning.uses |=
                is_object_of(node) && reads_slot_nodes(printer, node->parent) ? USES_SLOT_NODES : USES_SLOT_TEST;
    } else if (platform_name(name) & NAME_REMOVED && !(node->flags & SUPPLIED)) {
        note_removed(printer, name, STR_IS(name, "$listeners") ? USES_LISTENERS : USES_REMOVED);
        if (!printer->is_vue2) BUF_PUT(out, "missing.");
        if (STR_IS(name, "$scopedSlots")) name = STR("$slots");
    } else if (name.len > 1 && name.ptr[0] == '_' && !is_called(printer, node)) {
        printer->meaning.uses |= USES_SHIFTED_NAME;
        printer->meaning.shifted = name;
    }
    BUF_PUT(out, "vm.");
    buf_put(out, name);
    return node;
}

static bool in_handler(const Printer *printer) { return printer->reading >= READ_AS_STATEMENTS; }

static const JsNode *put_reference(Printer *printer, const JsNode *node) {
    Str name = node->text;
    if (put_local(printer, name)) return node;
    if (printer->reading == READ_AS_STATEMENTS && STR_IS(name, "$event")) {
        BUF_PUT(&printer->out, "arguments.0");
        return node;
    }
    if (STR_IS(name, "arguments")) {
        printer->meaning.uses |= USES_ARGUMENTS;
        buf_put(&printer->out, printer->is_vue2 && in_handler(printer) ? name : STR("missing.arguments"));
        return node;
    }
    uint32_t traits = platform_name(name);
    if (traits & NAME_VUE3_GLOBAL) {
        printer->meaning.uses |= USES_SHIFTED_NAME;
        printer->meaning.shifted = name;
    }
    if (!(traits & (printer->is_vue2 ? NAME_GLOBAL : NAME_GLOBAL | NAME_VUE3_GLOBAL)))
        return put_instance_member(printer, name, node);
    BUF_PUT(&printer->out, "global.");
    buf_put(&printer->out, name);
    return node;
}

static const JsNode *put_this(Printer *printer, const JsNode *node) {
    if (!is_object_of(node) || !(node->parent->flags & SUPPLIED)) printer->meaning.uses |= USES_THIS;
    if (printer->is_vue2 && (printer->scope || printer->reading == READ_AS_STATEMENTS)) {
        printer->meaning.uses |= USES_LOST_THIS;
        BUF_PUT(&printer->out, "missing.this");
        return node;
    }
    Str next = member_after(printer, node);
    if (next.ptr) return put_instance_member(printer, next, node->parent);
    BUF_PUT(&printer->out, "vm");
    return node;
}

/* ---- Calls that stand for something else ---- */

static const JsNode *argument_at(const JsNode *call, int index) {
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) {
        if (!index--) return argument;
    }
    return NULL;
}

/* Turns Vue 2's `$set(a, b, c)` into `a[b] = c`, and `$delete(a, b)` into `delete a[b]`. The tree is our own. */
static void rewrite_reactive_call(Printer *printer, JsNode *call) {
    JsNode *member = call->first;
    bool sets = JS_IS_NAMED(member, "$set");
    if (!sets && !JS_IS_NAMED(member, "$delete")) return;
    JsNode *object = (JsNode *)argument_at(call, 0), *key = (JsNode *)argument_at(call, 1);
    JsNode *value = (JsNode *)argument_at(call, 2);
    if (!key || sets != (value != NULL)) return;
    printer->meaning.uses |= USES_REMOVED;
    if (!sets && (key->kind != JS_STRING || !key->text.len || ascii_is_digit(key->text.ptr[0])))
        printer->meaning.uses |= USES_SPLICING;
    *member = (JsNode){.kind = JS_MEMBER, .flags = JS_COMPUTED, .parent = call, .first = object, .next = value};
    object->parent = key->parent = member;
    object->role = JS_ROLE_OBJECT;
    key->role = JS_ROLE_KEY;
    key->next = NULL;
    if (value) value->role = JS_ROLE_RIGHT;
    call->kind = sets ? JS_ASSIGNMENT : JS_UNARY;
    call->op = sets ? JS_OP_ASSIGN : JS_OP_DELETE;
}

/* The member of its first argument that a helper stands for, or STR_NONE. */
static Str member_for_helper(const JsNode *name) {
    if (JS_IS_NAMED(name, EMIT_HELPER)) return STR("$emit");
    if (JS_IS_NAMED(name, CHILDREN_HELPER)) return STR("$children");
    if (JS_IS_NAMED(name, PARENT_HELPER)) return STR("$parent");
    if (JS_IS_NAMED(name, TAG_HELPER)) return STR("tag");
    if (JS_IS_NAMED(name, TEXT_HELPER)) return STR("text");
    if (JS_IS_NAMED(name, CHILD_NODES_HELPER)) return STR("children");
    return JS_IS_NAMED(name, OPTIONS_HELPER) ? STR("componentOptions") : STR_NONE;
}

/* Turns `slotNodes($slots.a?.())` into `$slots.a`. */
static void rewrite_slot_nodes(JsNode *call) {
    const JsNode *given = call->first->next;
    if (!JS_IS_NAMED(call->first, SLOT_NODES_HELPER) || !js_is(given, JS_CALL) || given->first->kind != JS_MEMBER)
        return;
    const JsNode *slot = given->first;
    call->kind = JS_MEMBER;
    call->flags = (slot->flags & JS_COMPUTED) | SUPPLIED;
    call->first = slot->first;
    call->last = slot->last;
    call->first->parent = call->last->parent = call;
}

/* Turns `emitEvent(a, b)` into `a.$emit(b)`, `childrenOf(a)` into `a.$children`, and so on. */
static void rewrite_helper_call(Printer *printer, JsNode *call) {
    JsNode *name = call->first, *object = name->next;
    bool emits = JS_IS_NAMED(name, EMIT_HELPER);
    Str key = member_for_helper(name);
    if (object && JS_IS_NAMED(name, ELEMENT_HELPER)) {
        call->kind = JS_NON_NULL;
        call->first = object;
    }
    if (!object || !key.ptr) return;
    JsNode *member = call;
    if (emits) {
        member = call->first = ARENA_NEW(printer->arena, JsNode);
        *member = (JsNode){.role = JS_ROLE_CALLEE, .parent = call, .next = object->next};
    }
    member->kind = JS_MEMBER;
    member->flags |= SUPPLIED;
    member->first = object;
    member->last = object->next = name;
    object->role = JS_ROLE_OBJECT;
    object->parent = member;
    *name = (JsNode){.kind = JS_IDENTIFIER, .role = JS_ROLE_KEY, .parent = member, .text = key};
}

static bool is_filter_table(Printer *printer, const JsNode *node) {
    return node->kind == JS_MEMBER && JS_IS_NAMED(node->first, "$options") &&
           STR_IS(js_key_name(printer->arena, node), "filters");
}

/* A filter is `_f("name")` to Vue 2. Whatever else ends in its name is taken for the same function. */
static bool put_filter(Printer *printer, const JsNode *callee) {
    Map *filters = printer->reader->filters;
    Str name = callee->kind == JS_IDENTIFIER ? callee->text : STR_NONE;
    if (callee->kind == JS_MEMBER) name = js_key_name(printer->arena, callee);
    if (printer->is_vue2 && callee->kind == JS_CALL && JS_IS_NAMED(callee->first, "_f")) {
        name = printer->meaning.filter = str_trim_html(js_string_value(printer->arena, argument_at(callee, 0)));
        printer->meaning.uses |= USES_FILTER;
        map_add(printer->arena, filters, str_camelize(printer->arena, name));
    }
    if (callee->kind == JS_MEMBER && name.ptr && is_filter_table(printer, callee->first)) {
        printer->meaning.uses |= USES_FILTER_TABLE;
        if (printer->is_vue2) map_add(printer->arena, filters, name);
    }
    if (!filters->len || !name.ptr) return false;
    name = str_camelize(printer->arena, name);
    if (!map_find(filters, name)) return false;
    BUF_PUT(&printer->out, "filter.");
    buf_put(&printer->out, name);
    return true;
}

/* ---- The walk ---- */

static bool is_sum(const JsNode *node) { return node->kind == JS_BINARY && node->op == JS_OP_ADD; }

/* Nodes that print nothing of their own. `a + b + c` is one sum, like a template literal. */
static bool is_transparent(const JsNode *node) {
    if (node->kind == JS_PROGRAM || node->kind == JS_EXPRESSION_STATEMENT || node->kind == JS_DIRECTIVE) return true;
    if (node->kind == JS_MEMBER || node->kind == JS_EMPTY || js_is_cast(node)) return true;
    return is_sum(node) && node->role == JS_ROLE_LEFT && is_sum(node->parent);
}

static void put_string(Printer *printer, Str value) { buf_put_json(&printer->out, value); }

/* Vue 2 does not notice these. A $set that was rewritten has no role. */
static bool is_unobserved_write(Printer *printer, const JsNode *member) {
    const JsNode *parent = member->parent;
    if (member == printer->root || member->role == JS_ROLE_ROOT) return false;
    if (parent->kind == JS_UNARY) return parent->op == JS_OP_DELETE;
    if (parent->kind != JS_UPDATE && (parent->kind != JS_ASSIGNMENT || member->role != JS_ROLE_LEFT)) return false;
    if (member->flags & JS_COMPUTED) return !js_is(js_child(member, JS_ROLE_KEY), JS_STRING);
    return STR_IS(js_key_name(printer->arena, member), "length");
}

/* Prints a key that is known, and returns whether it was. */
static bool put_key(Printer *printer, const JsNode *key) {
    const JsNode *parent = key->parent;
    bool is_member = parent->kind == JS_MEMBER;
    if (is_member && parent->flags & JS_OPTIONAL) buf_put_char(&printer->out, '?');
    Str name = js_key_name(printer->arena, parent);
    buf_put_char(&printer->out, name.ptr ? '.' : '[');
    if (!name.ptr) return false;
    buf_put(&printer->out, name);
    if (is_member && STR_STARTS(name, "$") && platform_name(name) & NAME_REMOVED && !(parent->flags & SUPPLIED))
        note_removed(printer, name, USES_REMOVED_OF_OTHER);
    return true;
}

/* Vue 2 takes the template's indentation off every line, also inside a template literal. */
static Str without_indentation(Arena *arena, Str text) {
    if (!str_has_byte(text, '\n')) return text;
    Buf kept = buf_new(arena, text.len);
    for (size_t i = 0; i < text.len; i++)
        if (!kept.len || kept.ptr[kept.len - 1] != '\n' || (text.ptr[i] != ' ' && text.ptr[i] != '\t'))
            buf_put_char(&kept, text.ptr[i]);
    return buf_finish(&kept);
}

static bool put_template_text(Printer *printer, const JsNode *node) {
    /* An empty first piece still makes the sum a string, unless the next piece does. */
    const JsNode *later = node == node->parent->first && node->next ? node->next->next : NULL;
    if (!node->text.len && (!later || later->text.len)) return false;
    put_string(printer, without_indentation(printer->arena, js_string_value(printer->arena, node)));
    return true;
}

static void put_opening(Printer *printer, const JsNode *node) {
    Buf *out = &printer->out;
    if (node->kind == JS_BINARY && node->op == JS_OP_BIT_OR) printer->meaning.uses |= USES_PIPE;
    bool is_template = node->kind == JS_TEMPLATE;
    buf_put_int(out, is_template ? JS_BINARY : node->kind);
    buf_put_char(out, ':');
    buf_put_int(out, is_template ? JS_OP_ADD : node->op);
    if (node->flags & (JS_PREFIX | JS_ASYNC | JS_OPTIONAL) && node->kind != JS_UNARY) buf_put_char(out, '!');
    if (node->kind >= JS_PRIVATE_NAME && node->kind <= JS_REGEX) buf_put(out, node->text);
    buf_put_char(out, '(');
}

/* Prints the start of a node and returns NULL, or prints it whole and returns the node that is then done. */
static const JsNode *enter(Printer *printer, const JsNode *node) {
    if (node->role >= JS_ROLE_TYPE) return node;
    if (node != printer->root && node->role == JS_ROLE_KEY && put_key(printer, node)) return node;
    if (node->role == JS_ROLE_CALLEE && put_filter(printer, node)) return node;
    if (node->kind == JS_CALL && printer->is_vue2) rewrite_reactive_call(printer, (JsNode *)node);
    if (node->kind == JS_CALL && !printer->is_vue2) rewrite_slot_nodes((JsNode *)node);
    if (node->kind == JS_CALL && !printer->is_vue2) rewrite_helper_call(printer, (JsNode *)node);
    if (node->kind == JS_MEMBER && is_unobserved_write(printer, node)) printer->meaning.uses |= USES_INDEXED_WRITE;
    if (node->kind == JS_IDENTIFIER) return put_reference(printer, node);
    if (node->kind == JS_THIS) return put_this(printer, node);
    if (node->kind == JS_TEMPLATE_TEXT) {
        if (put_template_text(printer, node)) buf_put_char(&printer->out, ',');
        return node;
    }
    Str value = js_string_value(printer->arena, node);
    if (value.ptr) {
        put_string(printer, value);
        return node;
    }
    if (!is_transparent(node)) put_opening(printer, node);
    return NULL;
}

static bool is_slot_member(const JsNode *node) {
    if (!js_is(node, JS_MEMBER)) return false;
    const JsNode *object = node->first;
    if (object && object->kind == JS_MEMBER && js_is(object->first, JS_THIS)) object = js_child(object, JS_ROLE_KEY);
    return object && JS_IS_NAMED(object, "$slots");
}

/* A call of a slot without arguments prints as a suffix, which is what Vue 2's array of nodes gets too. */
static bool is_slot_call(const Printer *printer, const JsNode *node) {
    return !printer->is_vue2 && node->kind == JS_CALL && !node->first->next && is_slot_member(node->first);
}

static void leave(Printer *printer, const JsNode *node, bool opened) {
    Buf *out = &printer->out;
    if (is_slot_call(printer, node) ||
        ((printer->is_vue2 || node->flags & SUPPLIED) && is_slot_member(node) && reads_slot_nodes(printer, node)))
        BUF_PUT(out, "()");
    else if (opened && !is_transparent(node))
        buf_put_char(out, ')');
    if (node == printer->root || node->role >= JS_ROLE_TYPE || node->kind == JS_TEMPLATE_TEXT) return;
    if (node->role == JS_ROLE_KEY) {
        if (!js_key_name(printer->arena, node->parent).ptr) buf_put_char(out, ']');
        if (node->parent->kind != JS_MEMBER) buf_put_char(out, ':');
    } else if (!is_transparent(node->parent) && !is_slot_call(printer, node->parent)) {
        buf_put_char(out, ',');
    } else if (is_sum(node->parent) ? node->next != NULL : node->parent->kind == JS_PROGRAM && node->kind != JS_EMPTY) {
        buf_put_char(out, is_sum(node->parent) ? ',' : ';');
    }
}

static void put_tree(Printer *printer, const JsNode *root) {
    printer->root = root;
    for (const JsNode *node = root;;) {
        const JsNode *done = is_slot_call(printer, node) ? NULL : enter(printer, node);
        if (!done && node->first) {
            node = node->first;
            continue;
        }
        if (done) node = done;
        leave(printer, node, !done);
        while (node != root && !node->next) leave(printer, node = node->parent, true);
        if (node == root) return;
        node = node->next;
    }
}

static void note_local(void *user, const JsIdentifier *identifier) {
    Printer *printer = user;
    if (identifier->flags & JS_ID_LOCAL) map_add(printer->arena, &printer->locals, identifier->node->text);
}

static void put_statements(Printer *printer, const JsNode *body) {
    if (body->kind != JS_BLOCK && body->kind != JS_PROGRAM) {
        put_tree(printer, body);
        buf_put_char(&printer->out, ';');
        return;
    }
    JS_EACH_CHILD(statement, body) {
        if (statement->kind == JS_EMPTY) continue;
        bool returns_last = statement->kind == JS_RETURN && statement->first && !statement->next;
        put_tree(printer, returns_last ? statement->first : statement);
        buf_put_char(&printer->out, ';');
    }
}

/* A handler prints as the statements that an event runs. */
static void put_handler(Printer *printer, const JsNode *root) {
    if (printer->reading == READ_AS_STATEMENTS) {
        put_statements(printer, root);
    } else if (js_is_function(root) && js_child(root, JS_ROLE_BODY)) {
        scope_index_function(printer->arena, &printer->handler, root);
        put_statements(printer, js_child(root, JS_ROLE_BODY));
    } else {
        BUF_PUT(&printer->out, "call ");
        put_tree(printer, root);
    }
}

Meaning expr_meaning(const Reader *reader, Expr expr, Reading reading) {
    Printer printer = {.reader = reader, .arena = reader->arena, .scope = expr.scope, .reading = reading};
    printer.is_vue2 = reader->dialect == DUOVUE_DIALECT_VUE2;
    const JsNode *root = NULL;
    if (!expr.is_literal) {
        if (reading == READ_AS_STATEMENTS)
            root = js_parse(reader->arena, expr.text, JS_FORM_FUNCTION_BODY, JS_TYPESCRIPT).root;
        if (!root) root = expr_parse(reader->arena, expr.text);
        if (!root) return printer.meaning;
        js_walk_identifiers(reader->arena, root, DUOVUE_DIALECT_VUE3, note_local, &printer);
    }
    printer.out = buf_new(reader->arena, 2 * expr.text.len + 32);
    if (!root)
        put_string(&printer, expr.text);
    else if (in_handler(&printer))
        put_handler(&printer, root);
    else
        put_tree(&printer, root);
    printer.meaning.canonical = buf_finish(&printer.out);
    return printer.meaning;
}
