/* Classes and their private names. */
#include "core/js/grammar.h"

struct JsPrivateNames {
    JsPrivateNames *outer;
    Map declared; /* to a set of the ACCESS flags */
    JsNodeVec used;
};

enum { ACCESS_GET = 1, ACCESS_SET = 2, ACCESS_STATIC = 4 };

static void use_private_name(JsParser *p, JsPrivateNames *names, const JsNode *name) {
    if (!names) js_fail_at(p, name->span.start, "no class declares this private name");
    VEC_PUSH(p->arena, &names->used, name);
}

JsNode *js_parse_private_reference(JsParser *p) {
    JsNode *name = js_parse_literal(p);
    use_private_name(p, p->place.private_names, name);
    return name;
}

/* Only a getter and a setter may share a private name. */
static void declare_private_name(JsParser *p, const JsNode *member, const JsNode *name) {
    size_t access = member->op == JS_OP_GET   ? ACCESS_GET
                    : member->op == JS_OP_SET ? ACCESS_SET
                                              : ACCESS_GET | ACCESS_SET;
    if (member->flags & JS_STATIC) access |= ACCESS_STATIC;
    MapEntry *entry = map_entry(p->arena, &p->place.private_names->declared, name->text, NULL);
    if (member->flags & JS_AMBIENT) return;
    if ((entry->number && (entry->number ^ access) != (ACCESS_GET | ACCESS_SET)) || STR_IS(name->text, "constructor"))
        js_fail_at(p, name->span.start, "this private name is taken");
    entry->number |= access;
}

static bool at_modifier(JsParser *p) {
    switch (p->token.type) {
    case T_STATIC: break;
    case T_ACCESSOR:
        if (!js_has(p, JS_TOLERANT)) return false;
        break;
    case T_ABSTRACT:
    case T_DECLARE:
    case T_OVERRIDE:
    case T_PRIVATE:
    case T_PROTECTED:
    case T_PUBLIC:
    case T_READONLY:
        if (!js_has(p, JS_TYPESCRIPT)) return false;
        break;
    default: return false;
    }
    JsToken next = js_peek(p);
    if (js_at(p, T_STATIC) && next.type == T_OPEN_BRACE) return true;
    return (js_starts_key(next) || next.op == JS_OP_MULTIPLY) && (js_at(p, T_STATIC) || !token_on_new_line(next));
}

static uint32_t enter_initializer(JsParser *p) {
    return js_change_context(p, ~(uint32_t)IN_AMBIENT, IN_STRICT | IN_OWN_THIS | IN_METHOD | IN_INITIALIZER);
}

static JsNode *parse_static_block(JsParser *p, JsNode *block) {
    block->kind = JS_STATIC_BLOCK;
    uint32_t outer = enter_initializer(p);
    p->place.context |= IN_STATIC_BLOCK;
    JsLabel *labels = p->place.labels;
    p->place.labels = NULL;
    js_open_scope(p, true);
    js_advance(p);
    while (!js_eat(p, T_CLOSE_BRACE)) js_add(block, JS_ROLE_ITEM, js_parse_statement(p));
    js_close_scope(p);
    p->place.labels = labels;
    p->place.context = outer;
    return js_finish(p, block);
}

static void parse_field_rest(JsParser *p, JsNode *field) {
    if (js_has(p, JS_TYPESCRIPT) && !js_on_new_line(p)) js_eat_op(p, JS_OP_NOT);
    js_parse_annotation(p, field);
    if (js_eat(p, T_ASSIGN)) {
        uint32_t outer = enter_initializer(p);
        js_add(field, JS_ROLE_VALUE, js_parse_assignment(p));
        p->place.context = outer;
    }
    js_end_statement(p);
}

typedef struct {
    bool derived, has_constructor;
} ClassState;

static void parse_keyed_member(JsParser *p, JsNode *member, ClassState *class) {
    bool prefixed = js_parse_method_prefix(p, member);
    js_parse_key(p, member);
    const JsNode *key = member->last;
    Str name = member->flags & JS_COMPUTED ? STR_NONE : js_key_name(p->arena, member);
    if (js_has(p, JS_TYPESCRIPT) && js_eat(p, T_QUESTION)) member->flags |= JS_OPTIONAL;
    bool is_method = prefixed || js_at(p, T_OPEN_PAREN) || js_at_op(p, JS_OP_LESS);
    bool is_static = member->flags & JS_STATIC;
    bool is_constructor = STR_IS(name, "constructor") && !(is_static && is_method);
    if ((is_constructor && (prefixed || !is_method)) || (is_static && STR_IS(name, "prototype")))
        js_fail_at(p, key->span.start, "a member of this kind cannot have this name");
    if (is_method) {
        member->kind = JS_METHOD;
        js_parse_function_rest(p, member, is_constructor && class->derived ? IN_METHOD | IN_CONSTRUCTOR : IN_METHOD);
    } else {
        parse_field_rest(p, member);
    }
    if (key->kind == JS_PRIVATE_NAME) declare_private_name(p, member, key);
    if (is_constructor && class->has_constructor && !js_has(p, JS_TYPESCRIPT))
        js_fail_at(p, key->span.start, "a class has only one constructor");
    class->has_constructor |= is_constructor;
}

static JsNode *parse_member(JsParser *p, ClassState *class) {
    JsNode *member = js_node(p, JS_FIELD);
    while (js_at(p, T_AT)) js_add(member, JS_ROLE_DECORATOR, js_parse_decorator(p));
    for (; at_modifier(p); js_advance(p)) {
        if (!js_at(p, T_STATIC)) continue;
        if (member->flags & JS_STATIC) break;
        member->flags |= JS_STATIC;
    }
    if (member->flags & JS_STATIC && js_at(p, T_OPEN_BRACE)) return parse_static_block(p, member);
    JsNode *index = js_has(p, JS_TYPESCRIPT) ? js_parse_index_signature(p) : NULL;
    if (index) {
        if (!js_eat(p, T_COMMA)) js_end_statement(p);
        return index;
    }
    parse_keyed_member(p, member, class);
    return js_finish(p, member);
}

static void parse_class_body(JsParser *p, JsNode *node) {
    JsPrivateNames *names = ARENA_NEW(p->arena, JsPrivateNames);
    names->outer = p->place.private_names;
    p->place.private_names = names;
    ClassState class = {.derived = js_child(node, JS_ROLE_EXTENDS)};
    js_expect(p, T_OPEN_BRACE);
    while (!js_eat(p, T_CLOSE_BRACE))
        if (!js_eat(p, T_SEMICOLON)) js_add(node, JS_ROLE_ITEM, parse_member(p, &class));
    p->place.private_names = names->outer;
    for (uint32_t i = 0; i < names->used.len; i++)
        if (!map_find(&names->declared, names->used.items[i]->text))
            use_private_name(p, names->outer, names->used.items[i]);
}

static void parse_heritage(JsParser *p, JsNode *node) {
    bool typed = js_has(p, JS_TYPESCRIPT);
    if (typed && js_at_op(p, JS_OP_LESS)) js_add(node, JS_ROLE_TYPE_PARAMETERS, js_parse_type_parameters(p));
    if (js_eat(p, T_EXTENDS)) {
        js_add(node, JS_ROLE_EXTENDS, js_parse_accesses(p));
        if (typed && js_at_op(p, JS_OP_LESS)) js_add(node, JS_ROLE_TYPE_ARGUMENTS, js_parse_type_arguments(p));
    }
    if (!typed || !js_eat(p, T_IMPLEMENTS)) return;
    do js_add(node, JS_ROLE_TYPE, js_parse_type_reference(p));
    while (js_eat(p, T_COMMA));
}

JsNode *js_parse_class(JsParser *p, unsigned flags, bool needs_name) {
    js_descend(p);
    JsNode *node = js_node(p, JS_CLASS);
    node->flags = flags;
    while (js_at(p, T_AT)) js_add(node, JS_ROLE_DECORATOR, js_parse_decorator(p));
    /* Decorators may stand before `export`. */
    JsNode *export = node->first && flags & JS_DECLARATION && js_at(p, T_EXPORT) ? js_open(p, JS_EXPORT) : NULL;
    if (export && js_eat(p, T_DEFAULT)) export->kind = JS_EXPORT_DEFAULT, needs_name = false;
    if (js_has(p, JS_TYPESCRIPT)) js_eat(p, T_ABSTRACT);
    js_expect(p, T_CLASS);
    uint32_t outer = js_change_context(p, 0, IN_STRICT);
    if (needs_name || (token_is_identifier(p->token) && !js_at(p, T_IMPLEMENTS))) {
        const JsNode *name = js_add(node, JS_ROLE_NAME, js_parse_identifier(p));
        js_check_bound_name(p, name);
        if (flags & JS_DECLARATION) js_declare(p, name, DECLARED_LEXICAL);
    }
    parse_heritage(p, node);
    parse_class_body(p, node);
    p->place.context = outer;
    js_ascend(p);
    js_finish(p, node);
    if (!export) return node;
    export->span = node->span;
    js_add(export, JS_ROLE_VALUE, node);
    return export;
}
