/* Literals and operators. */
#include "tools/migrate/project/inference/inference.h"

static Known infer_conditional(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    const JsNode *test = node->first, *then = test->next, *otherwise = then->next;
    Known first = infer(inference, document, then, path), second = infer(inference, document, otherwise, path);
    if (without_unwrap(path)) return known_either(first, second);
    Str text = document ? document->text : inference->loose->text;
    const JsNode *is_false = compared_with_false(test, JS_OP_STRICT_EQUAL);
    const JsNode *not_false = compared_with_false(test, JS_OP_STRICT_NOT_EQUAL);
    if (same_code(text, test, then)) first = known_only(first, ~VALUE_FALSY);
    if (not_false && same_code(text, not_false, then)) first = known_only(first, ~VALUE_FALSE);
    if (is_false && same_code(text, is_false, otherwise)) second = known_only(second, ~VALUE_FALSE);
    return known_either(first, second);
}

static Known infer_logical(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    bool is_inside = without_unwrap(path);
    if (is_inside && node->op == JS_OP_AND) return infer(inference, document, node->last, path);
    unsigned cycles = inference->cycles;
    Known left = infer(inference, document, node->first, path);
    unsigned passed_over = node->op == JS_OP_NULLISH ? VALUE_NULLISH : VALUE_FALSY;
    bool is_whole = !is_inside && cycles == inference->cycles;
    if (node->op != JS_OP_AND && is_whole && !(left.values.possible & passed_over)) return left;
    Known right = infer(inference, document, node->last, path);
    if (node->op != JS_OP_AND) return known_either(is_inside ? left : known_only(left, ~passed_over), right);
    /* What guards a constant is a flag; what guards other data is as often an object that may be missing. */
    if (right.values.possible == VALUE_STRING) left.values.evident |= left.values.direct & VALUE_FALSE;
    return known_either(known_only(left, VALUE_FALSY), right);
}

static Known infer_sum(Inference *inference, const Document *document, const JsNode *node) {
    Values right = infer(inference, document, node->last, NULL).values;
    if (right.possible == VALUE_STRING) return known_exactly(VALUE_STRING);
    Values left = infer(inference, document, node->first, NULL).values;
    if (left.possible == VALUE_STRING) return known_exactly(VALUE_STRING);
    Known sum = known_exactly(VALUE_NUMERIC | VALUE_TEXT);
    sum.values.evident = 0;
    if (values_are(left, VALUE_TEXT) || values_are(right, VALUE_TEXT)) return known_only(sum, VALUE_TEXT);
    return (left.possible | right.possible) & (VALUE_TEXT | VALUE_OBJECT) ? sum : known_only(sum, VALUE_NUMERIC);
}

static bool is_filter(const Document *document, const JsNode *node) {
    if (!document || node->op != JS_OP_BIT_OR || node->parent || node->flags & JS_PARENTHESIZED) return false;
    return document->generation != GENERATION_VUE3;
}

/* Compound assignments have the same operators. */
static Known infer_binary(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    if (node->op <= JS_OP_AND) return infer_logical(inference, document, node, path);
    if (node->op <= JS_OP_INSTANCEOF && node->op >= JS_OP_EQUAL) return known_inside(VALUE_BOOLEAN, path);
    if (is_filter(document, node))
        return infer_filter(inference, document,
                            script_imported_name(node->last->kind == JS_CALL ? node->last->first : node->last), path);
    if (node->op != JS_OP_ADD) return known_inside(VALUE_NUMERIC, path);
    return without_unwrap(path) ? known_foreign(path) : infer_sum(inference, document, node);
}

static unsigned kinds_of_unary(const JsNode *node) {
    if (node->op == JS_OP_NOT || node->op == JS_OP_DELETE) return VALUE_BOOLEAN;
    if (node->op == JS_OP_VOID) return VALUE_UNDEFINED;
    if (node->op == JS_OP_TYPEOF) return VALUE_STRING;
    return node->first->kind == JS_NUMBER ? VALUE_NUMBER : VALUE_NUMERIC;
}

static Known infer_items(Inference *inference, const Document *document, const JsNode *array, const Step *path) {
    Known known = known_nothing();
    JS_EACH_CHILD(item, array) {
        if (!inference_step(inference)) return known_either(known, known_unknown(path));
        bool spreads = item->kind == JS_SPREAD;
        known =
            known_either(known, infer(inference, document, spreads ? item->first : item, spreads ? path : path->next));
    }
    return known;
}

static Known infer_entry(Inference *inference, const Document *document, const JsNode *entry, const Step *path) {
    if (entry->op == JS_OP_SET) return known_nothing();
    if (entry->op == JS_OP_GET) return infer_result(inference, document, entry, path);
    return infer(inference, document, entry->kind == JS_METHOD ? entry : entry->last, path);
}

static Known infer_property(Inference *inference, const Document *document, const JsNode *object, const Step *path) {
    Known known = known_nothing();
    bool is_found = false;
    size_t passed = 0;
    JS_EACH_CHILD(entry, object) {
        enum { ENTRIES_PER_STEP = 16 };
        if (++passed % ENTRIES_PER_STEP == 0 && !inference_step(inference))
            return known_either(known, known_unknown(path));
        Str key = js_key_text(entry);
        bool is_sure = path->kind == STEP_KEY && key.ptr;
        if (is_sure && !str_equal(key, path->key)) continue;
        Known value = entry->kind == JS_SPREAD ? infer(inference, document, entry->first, path)
                                               : infer_entry(inference, document, entry, path->next);
        known = is_sure && !entry->op ? value : known_either(known, value);
        is_found = true;
    }
    if (!is_found) return known_unknown(path);
    if (path->kind == STEP_ITEM) return known_either(known, known_perhaps(known_inside(VALUE_UNDEFINED, path->next)));
    return document ? known_either(known, infer_written_by_key(inference, document, path)) : known;
}

static Known infer_member(Inference *inference, const Document *document, const JsNode *member, const Step *path) {
    Str key = js_key_text(member);
    if (STR_IS(key, "length") && !without_unwrap(path)) return known_exactly(VALUE_NUMERIC);
    bool is_item = !key.ptr || member->last->kind == JS_NUMBER;
    const Step *step = is_item ? STEP(STEP_ITEM, path) : KEY(key, path);
    Known known = infer(inference, document, member->first, step);
    /* What has only ever been null or empty here is filled somewhere else. */
    if (!known.values.possible && !inference->visits) return known_unknown(step);
    if (member->flags & JS_OPTIONAL) known = known_either(known, known_perhaps(known_inside(VALUE_UNDEFINED, path)));
    return known;
}

static Known infer_literal(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    switch (node->kind) {
    case JS_TRUE: return known_inside(VALUE_TRUE, path);
    case JS_FALSE: return known_inside(VALUE_FALSE, path);
    case JS_NULL: return known_inside(VALUE_NULL, path);
    case JS_HOLE: return known_inside(VALUE_UNDEFINED, path);
    case JS_NUMBER: return known_inside(js_number_value(inference->arena, node) == 0 ? VALUE_ZERO : VALUE_NUMBER, path);
    case JS_STRING: return known_inside(node->text.len ? VALUE_STRING : VALUE_EMPTY_STRING, path);
    case JS_TEMPLATE: {
        Known known = known_inside(node->first->text.len || node->last->text.len ? VALUE_STRING : VALUE_TEXT, path);
        if (node->first->next && !path) known.values.evident = VALUE_STRING;
        return known;
    }
    case JS_ARRAY:
        return step_is(path, STEP_ITEM) ? infer_items(inference, document, node, path)
                                        : known_inside(VALUE_ARRAY, path);
    case JS_OBJECT:
        return path && path->kind != STEP_CALL ? infer_property(inference, document, node, path)
                                               : known_inside(VALUE_OTHER_OBJECT, path);
    case JS_FUNCTION:
    case JS_ARROW:
    case JS_METHOD:
        return step_is(path, STEP_CALL) ? infer_result(inference, document, node, path->next)
                                        : known_inside(VALUE_FUNCTION, path);
    case JS_CLASS: return known_inside(VALUE_FUNCTION, path);
    case JS_ENUM: return path ? infer_type(inference, document, node, path->next) : known_exactly(VALUE_OTHER_OBJECT);
    case JS_JSX:
    case JS_REGEX: return known_inside(VALUE_OTHER_OBJECT, path);
    case JS_UNARY: return known_inside(kinds_of_unary(node), path);
    case JS_UPDATE: return known_inside(VALUE_NUMERIC, path);
    case JS_NEW: return infer_new(inference, document, node, path);
    case JS_THIS: return infer_this(inference, document, node, path);
    default: return known_unknown(STEP(STEP_CALL, path));
    }
}

static Known infer_form(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    switch (node->kind) {
    case JS_IDENTIFIER: return infer_name(inference, document, node, path);
    case JS_MEMBER: return infer_member(inference, document, node, path);
    case JS_CALL: return infer_call(inference, document, node, path);
    case JS_BINARY: return infer_binary(inference, document, node, path);
    case JS_CONDITIONAL: return infer_conditional(inference, document, node, path);
    case JS_SEQUENCE: return infer(inference, document, node->last, path);
    case JS_ASSIGNMENT:
        if (node->op != JS_OP_ASSIGN) return infer_binary(inference, document, node, path);
        return infer(inference, document, node->last, path);
    case JS_AS:
    case JS_TYPE_ASSERTION: {
        Known typed = infer_type(inference, document, node->last, path);
        bool says_less = !known_tells(typed) ||
                         (typed.values.possible & VALUE_OTHER_OBJECT && typed.instance.is_instance == FACT_UNKNOWN);
        if (!says_less) return typed;
        Known inner = infer(inference, document, node->first, path);
        if (known_tells(typed)) inner.values = typed.values;
        return inner;
    }
    case JS_SATISFIES:
    case JS_NON_NULL:
    case JS_INSTANTIATION: return infer(inference, document, node->first, path);
    default: return infer_literal(inference, document, node, without_unwrap(path));
    }
}

Known infer(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    if (!node || !inference_step(inference)) return known_unknown(STEP(STEP_CALL, path));
    inference->depth++;
    Known known = infer_form(inference, document, node, path);
    inference->depth--;
    return known;
}
