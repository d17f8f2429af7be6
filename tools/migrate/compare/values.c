/* What an expression can give where it stands. */
#include "tools/migrate/compare/diff.h"

/* Whether the test only passes when the path is truthy. */
static bool requires_path(Arena *arena, Str test, Str path) {
    enum { LONGEST = 400 };
    const JsNode *root = test.len >= path.len && test.len <= LONGEST ? expr_parse(arena, test) : NULL;
    for (const JsNode *node = root; node;) {
        if (str_equal(str_span(test, node->span), path)) return true;
        node = node->kind == JS_BINARY && node->op == JS_OP_AND ? js_next(node, root) : js_skip(node, root);
    }
    return false;
}

static bool is_known_truthy(const Diff *diff, Expr expr) {
    enum { FARTHEST = 8 };
    Str path = str_trim_html(expr.text);
    if (expr.is_literal || !expr_is_path(path)) return false;
    const Scope *scope = expr.scope;
    for (uint32_t back = 1; back <= diff->truths.len && back <= FARTHEST; back++) {
        Expr test = diff->truths.items[diff->truths.len - back];
        if (!test.text.ptr) continue;
        for (; scope && scope != test.scope; scope = scope->parent)
            if (expr_uses_scope(diff->arena, expr, scope)) return false;
        if (requires_path(diff->arena, test.text, path)) return true;
    }
    return false;
}

Values diff_values(const Diff *diff, Expr expr) {
    Values values = expr_values_in(diff->arena, diff->newer.template, expr);
    if (!(values.possible & VALUE_FALSY) || !is_known_truthy(diff, expr)) return values;
    return (Values){values.possible & ~VALUE_FALSY, values.evident & ~VALUE_FALSY, values.direct & ~VALUE_FALSY};
}
