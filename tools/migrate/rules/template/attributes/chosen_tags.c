#include "tools/migrate/rules/template/attributes/chosen_tags.h"

#include "core/html/elements.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/project/graph.h"

enum { MOST_STEPS = 200, MOST_ELEMENTS = 8 };

typedef struct {
    Arena *arena;
    const Component *self;
    const Scope *scope;
    ChosenTags found;
    uint32_t steps;
} Search;

static void add_unknown(Search *search) {
    search->found.is_whole = false;
    search->found.may_be_component = true;
}

static void add_name(Search *search, Str name) {
    bool is_element = element_traits(name) & ELEMENT_VUE3_NATIVE;
    if (is_element && search->found.elements.len < MOST_ELEMENTS) map_add(search->arena, &search->found.elements, name);
    search->found.may_be_component |= !is_element;
    search->found.is_whole &= is_element && map_find(&search->found.elements, name);
}

static void add_prop(Search *search, const Member *prop) {
    search->found.is_whole = false;
    search->found.may_be_component |=
        (component_values(search->arena, search->self, prop->name).possible & VALUE_OBJECT) != 0;
    if (js_is(prop->default_value, JS_STRING)) add_name(search, prop->default_value->text);
    Str kebab = str_hyphenate(search->arena, prop->name);
    for (uint32_t i = 0; i < search->self->tag_uses.len && search->steps++ < MOST_STEPS; i++) {
        const Node *tag = search->self->tag_uses.items[i].tag;
        const Attribute *given =
            markup_attribute(tag, kebab) ? markup_attribute(tag, kebab) : markup_attribute(tag, prop->name);
        if (given) add_name(search, given->text);
    }
}

static const Member *member_named_by(const Search *search, const JsNode *node, bool in_template, MemberKind kind) {
    if (node->kind == JS_MEMBER && node->first->kind == JS_THIS)
        return component_member(search->self, kind, js_key_name(search->arena, node), NULL);
    if (!in_template || node->kind != JS_IDENTIFIER) return NULL;
    for (const Scope *scope = search->scope; scope; scope = scope->parent)
        if (scope_path(scope, node->text)) return NULL;
    return component_member(search->self, kind, node->text, NULL);
}

static void add_outcomes(Search *search, const JsNode *node, bool in_template);

static void add_returned(Search *search, const JsNode *function) {
    if (!js_is(function, JS_FUNCTION) && !js_is(function, JS_METHOD)) {
        add_unknown(search);
        return;
    }
    for (const JsNode *node = function->first; node;) {
        if (node->kind == JS_RETURN) add_outcomes(search, node->first, false);
        node = js_is_function(node) ? js_skip(node, function) : js_next(node, function);
    }
}

static void add_outcomes(Search *search, const JsNode *node, bool in_template) {
    if (!node || search->steps++ >= MOST_STEPS) {
        add_unknown(search);
        return;
    }
    node = js_unwrap(node);
    const Member *prop = search->self ? member_named_by(search, node, in_template, MEMBER_PROP) : NULL;
    const Member *computed = member_named_by(search, node, in_template, MEMBER_COMPUTED);
    if (js_is(node, JS_STRING)) {
        add_name(search, node->text);
    } else if (js_is(node, JS_CONDITIONAL) || (js_is(node, JS_BINARY) && node->op < JS_OP_AND)) {
        for (const JsNode *part = node->first; part; part = part->next)
            if (part->role != JS_ROLE_TEST) add_outcomes(search, part, in_template);
    } else if (prop) {
        add_prop(search, prop);
    } else if (computed) {
        add_returned(search, computed->value);
    } else {
        add_unknown(search);
    }
}

ChosenTags chosen_tags(Arena *arena, const Document *template, Expr is) {
    Search search = {arena, template ? template->links->component : NULL, is.scope, .found.is_whole = true};
    add_outcomes(&search, expr_parse(arena, is.text), true);
    return search.found;
}
