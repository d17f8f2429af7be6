/* Follows the nodes of a slot, and single vnodes, through the names and functions of one file. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/render/render.h"

enum { MOST_STEPS = 300 };

typedef enum {
    AS_NODES,
    AS_ELEMENTS, /* what is left when the texts have been sifted out */
    AS_NESTED,   /* a list that holds the nodes among other things */
    AS_VNODE
} Form;

typedef struct {
    Arena *arena;
    const Document *document;
    Flow flow;
    int fuel;
    uint32_t siftings; /* how often a vnode was asked whether it is an element or a component */
} Walk;

static void follow(Walk *walk, const JsNode *node, Form form);

static void note(Walk *walk, unsigned uses, Form form) {
    if (form == AS_VNODE) return;
    if (form == AS_ELEMENTS) uses &= ~(unsigned)FLOW_COUNTED;
    if (form == AS_NESTED) uses &= FLOW_RENDERED | FLOW_ROOT | FLOW_LOST;
    walk->flow.uses |= uses;
}

/* ---- Single vnodes ---- */

static void read_field(Walk *walk, const JsNode *access) {
    static const Str OLD[] = {STR_INIT("tag"),
                              STR_INIT("text"),
                              STR_INIT("data"),
                              STR_INIT("elm"),
                              STR_INIT("context"),
                              STR_INIT("isComment"),
                              STR_INIT("child"),
                              STR_INIT("componentOptions"),
                              STR_INIT("componentInstance")};
    Str name = js_key_text(access);
    if (STR_IN(name, OLD)) VEC_PUSH(walk->arena, &walk->flow.fields, access);
    if (STR_IS(name, "children")) {
        VEC_PUSH(walk->arena, &walk->flow.children, access);
        if (access->kind == JS_MEMBER) follow(walk, access, AS_NODES);
    }
    walk->siftings += STR_IS(name, "tag") || STR_STARTS(name, "component");
}

static void follow_binding(Walk *walk, const JsNode *target, Form form) {
    const JsName *name = js_name_of(target);
    if (name) {
        for (uint32_t i = 0; i < name->references.len && walk->fuel > 0; i++)
            if (!js_is_written(name->references.items[i])) follow(walk, name->references.items[i], form);
    } else if (js_is(target, JS_OBJECT_PATTERN) && form == AS_VNODE) {
        JS_EACH(entry, target, JS_ROLE_ITEM) read_field(walk, entry);
    } else if (js_is(target, JS_ARRAY_PATTERN) && form < AS_NESTED) {
        note(walk, FLOW_LISTED | (child_at(target, JS_ROLE_ITEM, 1) ? FLOW_COUNTED : 0), form);
        JS_EACH(item, target, JS_ROLE_ITEM) follow_binding(walk, item, AS_VNODE);
    } else if (target) {
        note(walk, FLOW_LOST, form);
    }
}

/* ---- Lists ---- */

/* Code that looks at each node sees the whitespace too, unless it picks the elements out. */
static void note_visit(Walk *walk, uint32_t earlier_siftings, Form form) {
    note(walk, FLOW_LISTED | (walk->siftings == earlier_siftings ? FLOW_COUNTED : 0), form);
}

static bool is_zero(const JsNode *node) { return js_is(node, JS_NUMBER) && STR_IS(node->text, "0"); }

static bool only_asks_if_empty(const Walk *walk, const JsNode *length) {
    const JsNode *node = length;
    for (; node->parent; node = node->parent) {
        const JsNode *parent = node->parent;
        if (node->role == JS_ROLE_TEST || parent->op == JS_OP_NOT) return true;
        if (parent->kind != JS_BINARY) return false;
        if (parent->op > JS_OP_AND) return is_zero(parent->last) || js_is(parent->parent, JS_FOR);
        if (parent->op == JS_OP_AND && node->role == JS_ROLE_LEFT) return true;
    }
    const Attribute *attribute = attribute_of_code(walk->document, node, NULL);
    return attribute && (STR_ENDS(attribute->key, "-if") || STR_IS(attribute->key, "v-show"));
}

static void follow_method(Walk *walk, const JsNode *call, Str name, Form form) {
    static const Str VISITING[] = {STR_INIT("filter"), STR_INIT("map"),  STR_INIT("forEach"), STR_INIT("some"),
                                   STR_INIT("every"),  STR_INIT("find"), STR_INIT("flatMap"), STR_INIT("reduce")};
    const JsNode *argument = script_argument(call);
    if (STR_IN(name, VISITING) && argument) {
        const JsNode *callback = script_follow(argument);
        uint32_t siftings = walk->siftings;
        if (js_is_function(callback))
            follow_binding(walk, child_at(callback, JS_ROLE_PARAMETER, STR_IS(name, "reduce")), AS_VNODE);
        note_visit(walk, siftings, form);
        if (STR_IS(name, "filter")) follow(walk, call, AS_ELEMENTS);
        if (STR_IS(name, "find")) follow(walk, call, AS_VNODE);
    } else if (STR_IS(name, "concat") || STR_IS(name, "reverse") || STR_IS(name, "slice")) {
        note(walk, FLOW_LISTED | (STR_IS(name, "slice") && argument ? FLOW_COUNTED : 0), form);
        follow(walk, call, form);
    } else {
        note(walk, FLOW_LISTED | (STR_IS(name, "push") || STR_IS(name, "unshift") ? 0 : FLOW_COUNTED), form);
    }
}

static void follow_member(Walk *walk, const JsNode *member, Form form) {
    Str name = js_key_text(member);
    const JsNode *key = js_child(member, JS_ROLE_KEY);
    if (form == AS_VNODE) {
        read_field(walk, member);
    } else if (form == AS_NESTED) {
        return;
    } else if (STR_IS(name, "call") || STR_IS(name, "apply") || STR_IS(name, "bind")) {
        note(walk, FLOW_CALLED, form);
    } else if (STR_IS(name, "length")) {
        note(walk, FLOW_LISTED | (only_asks_if_empty(walk, member) ? 0 : FLOW_COUNTED), form);
    } else if (member->flags & JS_COMPUTED) {
        note(walk, FLOW_LISTED | (key->kind == JS_IDENTIFIER || is_zero(key) ? 0 : FLOW_COUNTED), form);
        follow(walk, member, AS_VNODE);
        /* A loop reads the node more than once, and one of the reads may be the one that sifts. */
        if (key->kind == JS_IDENTIFIER) note_visit(walk, 0, form);
    } else if (call_of(member)) {
        follow_method(walk, call_of(member), name, form);
    }
}

/* ---- Functions ---- */

static bool makes_vnode(const JsNode *call) {
    Str name = script_called(call);
    const JsName *bound = js_name_of(js_unwrap(call->first));
    if (STR_IS(name, "h") || STR_IS(name, "createElement") || STR_IS(name, "$createElement")) return true;
    if (str_equal(script_called(call->first), str_of(HELPER_CREATE_ELEMENT_FOR.name))) return true;
    return bound && bound->kind == JS_NAME_PARAMETER && bound->scope->note && !index_in_role(bound->declaration);
}

/* Vue 3's own `h` takes a function for the children. */
static bool takes_slot_function(const JsNode *call) {
    const JsName *name = js_name_of(js_unwrap(call->first));
    return name && name->kind == JS_NAME_IMPORT && STR_IS(script_called(call), "h");
}

static void follow_argument(Walk *walk, const JsNode *argument, Form form) {
    const JsNode *call = argument->parent,
                 *function = call->kind == JS_CALL ? function_called(walk->document, call) : NULL;
    Str name = script_called(call);
    if (function) {
        follow_binding(walk, child_at(function, JS_ROLE_PARAMETER, index_in_role(argument)), form);
    } else if (makes_vnode(call) && index_in_role(argument)) {
        note(walk,
             form == AS_NODES && !(walk->flow.uses & FLOW_LISTED) && takes_slot_function(call) ? FLOW_CALLED
                                                                                               : FLOW_RENDERED,
             form);
    } else if (STR_IS(name, "Boolean") || STR_IS(name, "isArray")) {
        note(walk, STR_IS(name, "Boolean") ? FLOW_TESTED : FLOW_TESTED | FLOW_LISTED, form);
    } else if (form != AS_VNODE && call->first->kind == JS_MEMBER &&
               (STR_IS(name, "push") || STR_IS(name, "unshift"))) {
        follow_binding(walk, call->first->first, AS_NESTED);
    } else if (form != AS_VNODE && STR_IS(name, "concat")) {
        follow(walk, call, AS_NESTED);
    } else if (is_helper(walk->arena, walk->document, call->first, &HELPER_SLOT_NODES)) {
        follow(walk, call, form);
    } else if (is_helper(walk->arena, walk->document, call->first, &HELPER_CHILD_NODES_OF)) {
        follow(walk, call, AS_NODES);
    } else {
        walk->siftings += is_helper(walk->arena, walk->document, call->first, &HELPER_TAG_OF) ||
                          is_helper(walk->arena, walk->document, call->first, &HELPER_COMPONENT_OPTIONS_OF);
        note(walk, FLOW_LOST, form);
    }
}

static bool is_slot_function(const JsNode *function, const JsNode *entry) {
    if (function->role == JS_ROLE_ARGUMENT && function->parent) return makes_vnode(function->parent);
    return entry && js_is(entry->parent, JS_OBJECT) && STR_IS(js_key_text(entry->parent->parent), "scopedSlots");
}

static void follow_result(Walk *walk, const JsNode *function, Form form) {
    const Definition *definition = function ? function->note : NULL;
    const Member *render = definition ? definition_member(definition, MEMBER_HOOK, STR("render")) : NULL;
    const JsNode *entry = !function || function->kind == JS_METHOD ? function : function->parent;
    JsNodeVec mentions = {0};
    if (render && render->value == function) {
        note(walk, FLOW_ROOT, form);
    } else if (function && is_slot_function(function, entry)) {
        note(walk, FLOW_RENDERED, form);
    } else if (!function || !find_mentions(walk->arena, walk->document, function, &mentions)) {
        note(walk, FLOW_LOST, form);
    }
    bool is_getter = mentions.len && definition && definition_member(definition, MEMBER_COMPUTED, js_key_text(entry));
    for (uint32_t i = 0; i < mentions.len && walk->fuel > 0; i++) {
        const JsNode *result = is_getter ? mentions.items[i] : call_of(mentions.items[i]);
        if (result)
            follow(walk, result, form);
        else
            note(walk, FLOW_LOST, form);
    }
}

/* ---- Any expression ---- */

static void follow_operand(Walk *walk, const JsNode *node, Form form) {
    const JsNode *parent = node->parent;
    bool is_left = node->role == JS_ROLE_LEFT;
    if (is_left || parent->op > JS_OP_AND) note(walk, FLOW_TESTED, form);
    if (is_left && parent->op < JS_OP_AND && parent->last->kind == JS_ARRAY) note(walk, FLOW_LISTED, form);
    if (parent->op < JS_OP_AND || (parent->op == JS_OP_AND && !is_left)) follow(walk, parent, form);
}

static void follow_loop(Walk *walk, const JsNode *loop, Form form) {
    uint32_t siftings = walk->siftings;
    if (form >= AS_NESTED) return;
    follow_binding(walk, loop->first->kind == JS_VARIABLES ? loop->first->first->first : loop->first, AS_VNODE);
    note_visit(walk, siftings, form);
}

static bool is_compared_with_function(const JsNode *type_of) {
    return js_is(type_of->parent, JS_BINARY) && STR_IS(js_string_text(type_of->parent->last), "function");
}

static unsigned use_in_template(const Walk *walk, const JsNode *node) {
    const Attribute *attribute = node->parent ? NULL : attribute_of_code(walk->document, node, NULL);
    if (attribute && STR_IS(attribute->key, "v-for")) return FLOW_LISTED | FLOW_COUNTED;
    return attribute && markup_is_bound(attribute) ? FLOW_LOST : FLOW_TESTED;
}

static void follow(Walk *walk, const JsNode *node, Form form) {
    node = js_with_casts(node);
    const JsNode *parent = node->parent;
    if (--walk->fuel <= 0) {
        walk->flow.uses |= FLOW_LOST;
        return;
    }
    if (!parent || (parent->kind == JS_PROPERTY && program_in_template(&walk->document->program, node))) {
        note(walk, use_in_template(walk, node), form);
        return;
    }
    switch (node->role) {
    case JS_ROLE_TEST: note(walk, FLOW_TESTED, form); return;
    case JS_ROLE_CALLEE: note(walk, FLOW_CALLED, form); return;
    case JS_ROLE_ARGUMENT: follow_argument(walk, node, form); return;
    default: break;
    }
    switch (parent->kind) {
    case JS_EXPRESSION_STATEMENT: break;
    case JS_UNARY:
        note(walk, parent->op == JS_OP_TYPEOF && is_compared_with_function(parent) ? FLOW_CALLED : FLOW_TESTED, form);
        break;
    case JS_BINARY: follow_operand(walk, node, form); break;
    case JS_CONDITIONAL: follow(walk, parent, form); break;
    case JS_MEMBER:
        if (node->role == JS_ROLE_OBJECT) follow_member(walk, parent, form);
        break;
    case JS_DECLARATOR:
    case JS_ASSIGNMENT: follow_binding(walk, parent->first, form); break;
    case JS_FOR_OF: follow_loop(walk, parent, form); break;
    case JS_RETURN:
    case JS_ARROW: follow_result(walk, script_function_around(node), form); break;
    case JS_ARRAY:
        if (form != AS_VNODE) follow(walk, parent, AS_NESTED);
        break;
    case JS_SPREAD:
        note(walk, FLOW_LISTED, form);
        if (parent->parent->kind == JS_ARRAY) follow(walk, parent->parent, form);
        break;
    case JS_JSX_CONTAINER: note(walk, parent->role == JS_ROLE_ITEM ? FLOW_RENDERED : FLOW_LOST, form); break;
    default: note(walk, FLOW_LOST, form);
    }
}

static Flow flow_of(Arena *arena, const Document *document, const JsNode *node, Form form) {
    Walk walk = {arena, document, .fuel = MOST_STEPS};
    if (node->kind == JS_PROPERTY)
        follow_binding(&walk, node->last->kind == JS_DEFAULTED ? node->last->first : node->last, form);
    else
        follow(&walk, node, form);
    return walk.flow;
}

Flow flow_of_nodes(Arena *arena, const Document *document, const JsNode *list) {
    return flow_of(arena, document, list, AS_NODES);
}

Flow flow_of_vnode(Arena *arena, const Document *document, const JsNode *vnode) {
    return flow_of(arena, document, vnode, AS_VNODE);
}

bool reads_mounted_nodes(const Flow *flow) {
    for (uint32_t i = 0; i < flow->fields.len; i++) {
        Str name = js_key_text(flow->fields.items[i]);
        if (STR_IS(name, "elm") || STR_IS(name, "componentInstance") || STR_IS(name, "child")) return true;
    }
    return false;
}

/* ---- Tables of slots ---- */

static bool add_read(Arena *arena, const JsNode *table, JsNodeVec *reads) {
    const JsNode *outer = js_with_casts(table), *parent = outer->parent;
    if (member_of(table)) {
        VEC_PUSH(arena, reads, parent);
    } else if (js_is(parent, JS_DECLARATOR) && parent->first->kind == JS_OBJECT_PATTERN) {
        JS_EACH(entry, parent->first, JS_ROLE_ITEM)
        if (entry->kind == JS_PROPERTY) VEC_PUSH(arena, reads, entry);
    } else {
        return js_is(parent, JS_BINARY) && parent->op == JS_OP_AND && outer->role == JS_ROLE_LEFT;
    }
    return true;
}

bool find_slot_reads(Arena *arena, const JsNode *table, JsNodeVec *reads) {
    const JsName *name = variable_holding(table);
    if (!name) return add_read(arena, table, reads);
    bool is_all = true;
    for (uint32_t i = 0; i < name->references.len; i++) is_all &= add_read(arena, name->references.items[i], reads);
    return is_all;
}
