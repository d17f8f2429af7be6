/* The JavaScript in a template, for rewriters that look into it. */
#include "backend-vue2/syntax.h"
#include "core/html/entities.h"
#include "core/js/parser.h"
#include "core/js/scope.h"
#include "core/loop_syntax.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/builder.h"
#include "tools/migrate/model/expression.h"

static Code code_at(const Rewrite *rewrite, Str text, const Attribute *attribute) {
    return (Code){text, (uint32_t)(text.ptr - rewrite->markup->text.ptr), attribute};
}

static Code interpolated_code(const Rewrite *rewrite) {
    Vue2Delimiters delimiters = vue2_delimiters(&rewrite->round->options->diff.vue2.options);
    Str text = str_slice(rewrite->markup->text, 0, rewrite->node->span.end);
    Span found;
    if (!vue2_find_interpolation(&delimiters, text, rewrite->finding->start.offset, &found)) return (Code){0};
    return code_at(rewrite, str_slice(text, found.start + delimiters.open.len, found.end - delimiters.close.len), NULL);
}

Code rewrite_code(const Rewrite *rewrite) {
    if (rewrite->node->kind == NODE_TEXT) return interpolated_code(rewrite);
    const Attribute *attribute = rewrite->attribute;
    /* What picks a component or an outlet is reported on the tag. */
    if (!attribute)
        attribute = markup_attribute(rewrite->node, IS_TAG(rewrite->node, "slot") ? STR(":name") : STR(":is"));
    if (!attribute || !attribute->text.ptr) return (Code){0};
    LoopSyntax loop;
    if (STR_IS(attribute->key, "v-for") && split_loop(attribute->text, &loop))
        return code_at(rewrite, loop.source, attribute);
    return code_of_value(attribute);
}

static const JsNode *parse_text(Arena *arena, Str text) {
    const JsNode *root = js_parse(arena, text, JS_FORM_EXPRESSION, JS_TYPESCRIPT).root;
    return root ? root : js_parse(arena, text, JS_FORM_FUNCTION_BODY, JS_TYPESCRIPT).root;
}

const JsNode *code_parse(Arena *arena, Code code) {
    if (!code.text.ptr || !str_equal(decode_entities(arena, code.text, ENTITIES_VUE3_ATTRIBUTE), code.text))
        return NULL;
    return parse_text(arena, code.text);
}

typedef struct {
    Arena *arena;
    Map *names;
} Collector;

static void collect_name(void *user, const JsIdentifier *identifier) {
    Collector *collector = user;
    if ((identifier->flags & (JS_ID_REFERENCE | JS_ID_LOCAL)) == JS_ID_REFERENCE)
        map_add(collector->arena, collector->names, identifier->node->text);
}

bool code_add_names(Arena *arena, Str text, Map *names) {
    const JsNode *root = text.len ? parse_text(arena, decode_entities(arena, text, ENTITIES_VUE2_ATTRIBUTE)) : NULL;
    if (root) js_walk_identifiers(arena, root, DUOVUE_DIALECT_VUE3, collect_name, &(Collector){arena, names});
    return root || !text.len;
}

static bool add_parameters(Arena *arena, Str parameters, Map *names) {
    const JsNode *function = js_parse(arena, parameters, JS_FORM_ARROW_PARAMETERS, JS_TYPESCRIPT).root;
    JsNodeVec bound = {0};
    if (function) js_bound_names(arena, function, &bound);
    for (uint32_t i = 0; i < bound.len; i++) map_add(arena, names, bound.items[i]->text);
    return function;
}

bool code_uses_any(Arena *arena, Str text, const Map *names) {
    Map used = {0};
    if (!code_add_names(arena, text, &used)) return true;
    for (uint32_t i = 0; i < used.len; i++)
        if (map_find(names, used.items[i].key)) return true;
    return false;
}

bool loop_declares_any(Arena *arena, const Attribute *loop, Str code) {
    LoopSyntax syntax;
    Map names = {0};
    if (!split_loop(loop->text, &syntax) || !add_parameters(arena, syntax.aliases, &names)) return true;
    return code_uses_any(arena, code, &names);
}

/* The names that loops and slots declare around a node. A slot's own tag sees those of a `slot-scope` on it. */
static const Scope *scope_at(const Round *round, const Node *node) {
    NodeState *state = round_state(round, node);
    if (!node->parent || state->has_scope) return state->scope;
    const Scope *scope = scope_at(round, node->parent);
    LoopSyntax loop;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *attribute = &node->attributes[i];
        Str key = attribute->key;
        if (STR_IS(key, "v-for") && split_loop(attribute->text, &loop))
            scope = scope_of_loop(round->arena, scope, loop.value, loop.key, loop.index);
        else if (STR_STARTS(key, "#") || STR_IS(key, "v-slot") || STR_IS(key, "slot-scope") ||
                 (STR_IS(key, "scope") && IS_TAG(node, "template")))
            scope = scope_new(round->arena, scope, attribute->text);
    }
    state->has_scope = true;
    return state->scope = scope;
}

Values rewrite_values(const Rewrite *rewrite, const Node *node, Str code) {
    return expr_values_in(rewrite->arena, rewrite->round->template, expr_code(code, scope_at(rewrite->round, node)));
}
