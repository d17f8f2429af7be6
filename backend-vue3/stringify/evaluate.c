#include "backend-vue3/stringify/evaluate.h"

#include <math.h>

#include "backend-vue3/stringify/operators.h"
#include "core/base/unicode.h"
#include "core/js/parser.h"

enum { WORK_PER_SOURCE_BYTE = 64 };

typedef struct {
    Arena *arena;
    unsigned depth;
    /* Bytes of text that steps may still read. A chain that converts a long string again and again
     * runs out, which keeps the time linear. */
    size_t budget;
    bool failed;
} Evaluator;

static Value evaluate(Evaluator *evaluator, const JsNode *node);

static Value give_up(Evaluator *evaluator) {
    evaluator->failed = true;
    return value_of_kind(VALUE_UNDEFINED);
}

static Value checked(Evaluator *evaluator, Value value) {
    size_t cost = value.kind == VALUE_STRING ? value.string.len : 0;
    if (value.kind == VALUE_UNKNOWN || cost > evaluator->budget) return give_up(evaluator);
    evaluator->budget -= cost;
    return value;
}

static Str evaluate_to_string(Evaluator *evaluator, const JsNode *node) {
    return value_to_string(evaluator->arena, evaluate(evaluator, node));
}

static Value evaluate_string(Evaluator *evaluator, const JsNode *node) {
    Str text = js_string_value(evaluator->arena, node);
    bool has_lone_surrogate = (node->flags & JS_ESCAPED) && utf8_find_invalid(text) != STR_NOT_FOUND;
    return has_lone_surrogate ? give_up(evaluator) : value_string(text);
}

static Value evaluate_identifier(Evaluator *evaluator, Str name) {
    if (STR_IS(name, "undefined")) return value_of_kind(VALUE_UNDEFINED);
    if (STR_IS(name, "NaN")) return value_number(NAN);
    if (STR_IS(name, "Infinity")) return value_number(INFINITY);
    return give_up(evaluator);
}

static Value evaluate_template(Evaluator *evaluator, const JsNode *node) {
    Buf text = buf_new(evaluator->arena, node->span.end - node->span.start);
    JS_EACH_CHILD(part, node) buf_put(&text, evaluate_to_string(evaluator, part));
    return value_string(buf_str(&text));
}

static void add_item(Arena *arena, ValueVec *items, Value item, bool is_hole) {
    item.is_hole = is_hole;
    VEC_PUSH(arena, items, item);
}

static Value evaluate_array(Evaluator *evaluator, const JsNode *node) {
    Arena *arena = evaluator->arena;
    ValueVec *items = ARENA_NEW(arena, ValueVec);
    JS_EACH_CHILD(item, node) {
        if (item->kind != JS_SPREAD) {
            add_item(arena, items, evaluate(evaluator, item), item->kind == JS_HOLE);
            continue;
        }
        Value spread = evaluate(evaluator, item->first);
        if (spread.kind != VALUE_ARRAY) return give_up(evaluator);
        for (uint32_t i = 0; i < spread.items->len; i++) add_item(arena, items, spread.items->items[i], false);
    }
    return (Value){VALUE_ARRAY, .items = items};
}

static Str evaluate_key(Evaluator *evaluator, const JsNode *owner) {
    const JsNode *key = js_child(owner, JS_ROLE_KEY);
    return key->kind == JS_IDENTIFIER && !(owner->flags & JS_COMPUTED) ? key->text : evaluate_to_string(evaluator, key);
}

static void spread_items(Arena *arena, Map *members, const ValueVec *items) {
    for (uint32_t i = 0; i < items->len; i++)
        if (!items->items[i].is_hole)
            value_set_member(arena, members, value_to_string(arena, value_number(i)), items->items[i]);
}

static Value evaluate_object(Evaluator *evaluator, const JsNode *node) {
    Arena *arena = evaluator->arena;
    Map *members = ARENA_NEW(arena, Map);
    JS_EACH_CHILD(item, node) {
        if (item->kind == JS_PROPERTY) {
            Str key = evaluate_key(evaluator, item);
            if (value_is_special_key(key)) return give_up(evaluator);
            value_set_member(arena, members, key, evaluate(evaluator, js_child(item, JS_ROLE_VALUE)));
            continue;
        }
        if (item->kind != JS_SPREAD) return give_up(evaluator);
        Value spread = evaluate(evaluator, item->first);
        if (spread.kind == VALUE_STRING) return give_up(evaluator);
        if (spread.kind == VALUE_ARRAY) spread_items(arena, members, spread.items);
        for (uint32_t i = 0; spread.kind == VALUE_OBJECT && i < spread.members->len; i++)
            map_set(arena, members, spread.members->items[i].key, spread.members->items[i].value);
    }
    map_order_like_object(arena, members);
    return (Value){VALUE_OBJECT, .members = members};
}

static Value evaluate_binary(Evaluator *evaluator, const JsNode *node, Value left) {
    const JsNode *right = node->first->next;
    switch (node->op) {
    case JS_OP_AND: return value_is_truthy(left) ? evaluate(evaluator, right) : left;
    case JS_OP_OR: return value_is_truthy(left) ? left : evaluate(evaluator, right);
    case JS_OP_NULLISH: return value_is_nullish(left) ? evaluate(evaluator, right) : left;
    default:
        return checked(evaluator, value_apply_binary(evaluator->arena, node->op, left, evaluate(evaluator, right)));
    }
}

static bool is_chain_link(const JsNode *node) {
    return node->kind == JS_BINARY || node->kind == JS_MEMBER || node->kind == JS_CALL;
}

static bool is_addition(const JsNode *node) { return node->kind == JS_BINARY && node->op == JS_OP_ADD; }

/* Each of these takes the value of `*link`, applies one or more of the links above it, and moves `*link` up. */

static Value append_strings(Evaluator *evaluator, Str start, const JsNode **link, const JsNode *top) {
    Buf text = buf_new(evaluator->arena, 2 * start.len);
    buf_put(&text, start);
    for (; *link != top && is_addition((*link)->parent); *link = (*link)->parent)
        buf_put(&text, evaluate_to_string(evaluator, (*link)->next));
    return checked(evaluator, value_string(buf_str(&text)));
}

static Value access_member(Evaluator *evaluator, Value object, const JsNode **link, const JsNode *top) {
    const JsNode *member = *link = (*link)->parent;
    Str key = evaluate_key(evaluator, member);
    bool is_called_without_arguments = member != top && member->parent->kind == JS_CALL && !member->next;
    if (!is_called_without_arguments) return checked(evaluator, value_member(object, key));
    *link = member->parent;
    return checked(evaluator, value_call_method(evaluator->arena, object, key));
}

/* Operator, member and call chains grow on their left without bound, so they are climbed from the bottom. */
static Value evaluate_chain(Evaluator *evaluator, const JsNode *top) {
    const JsNode *link = top;
    while (is_chain_link(link)) link = link->first;
    Value value = evaluate(evaluator, link);
    while (link != top && !evaluator->failed) {
        const JsNode *parent = link->parent;
        if (parent->kind == JS_CALL) return give_up(evaluator);
        if (parent->kind == JS_MEMBER) {
            value = access_member(evaluator, value, &link, top);
        } else if (value.kind == VALUE_STRING && is_addition(parent)) {
            value = append_strings(evaluator, value.string, &link, top);
        } else {
            value = evaluate_binary(evaluator, parent, value);
            link = parent;
        }
    }
    return value;
}

static Value evaluate_node(Evaluator *evaluator, const JsNode *node) {
    while (node->kind == JS_CONDITIONAL)
        node = js_child(node, value_is_truthy(evaluate(evaluator, node->first)) ? JS_ROLE_THEN : JS_ROLE_ELSE);
    if (is_chain_link(node)) return evaluate_chain(evaluator, node);
    switch (node->kind) {
    case JS_STRING:
    case JS_TEMPLATE_TEXT: return evaluate_string(evaluator, node);
    case JS_NUMBER: return value_number(js_number_value(evaluator->arena, node));
    case JS_TRUE:
    case JS_FALSE: return value_boolean(node->kind == JS_TRUE);
    case JS_NULL: return value_of_kind(VALUE_NULL);
    case JS_HOLE: return value_of_kind(VALUE_UNDEFINED);
    case JS_IDENTIFIER: return evaluate_identifier(evaluator, node->text);
    case JS_TEMPLATE: return evaluate_template(evaluator, node);
    case JS_ARRAY: return evaluate_array(evaluator, node);
    case JS_OBJECT: return evaluate_object(evaluator, node);
    case JS_UNARY:
        return checked(evaluator, value_apply_unary(evaluator->arena, node->op, evaluate(evaluator, node->first)));
    case JS_SEQUENCE: {
        Value last = value_of_kind(VALUE_UNDEFINED);
        JS_EACH_CHILD(item, node) last = evaluate(evaluator, item);
        return last;
    }
    default: return give_up(evaluator);
    }
}

static Value evaluate(Evaluator *evaluator, const JsNode *node) {
    if (evaluator->failed || evaluator->depth > DUOVUE_MAX_EXPRESSION_DEPTH) return give_up(evaluator);
    evaluator->depth++;
    Value value = evaluate_node(evaluator, node);
    evaluator->depth--;
    return value;
}

/* What a value prints as, where that can be read off its source. */
static Str opaque_text(const JsNode *node, Str code) {
    Str text = str_span(code, node->span);
    switch (node->kind) {
    case JS_ARROW:
    case JS_FUNCTION: return text;
    case JS_REGEX:
        for (size_t at = str_find_last_byte(text, '/') + 1; at + 1 < text.len; at++)
            if (text.ptr[at] > text.ptr[at + 1]) return STR_NONE; /* flags print in order */
        return text;
    case JS_BIGINT: return text.ptr[0] == '0' || str_has_byte(text, '_') ? STR_NONE : str_slice(text, 0, text.len - 1);
    default: return STR_NONE;
    }
}

Value vue3_evaluate(Arena *arena, Str code) {
    const JsNode *root = js_parse(arena, code, JS_FORM_PARENTHESIZED, JS_V8).root;
    if (!root) return value_of_kind(VALUE_UNKNOWN);
    Str opaque = opaque_text(root, code);
    if (opaque.ptr) return (Value){VALUE_OPAQUE, .string = opaque};
    Evaluator evaluator = {.arena = arena, .budget = code.len * WORK_PER_SOURCE_BYTE};
    Value value = evaluate(&evaluator, root);
    return evaluator.failed ? value_of_kind(VALUE_UNKNOWN) : value;
}
