#include "tools/migrate/model/expression.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"
#include "core/js/parser.h"
#include "core/js/scope.h"

const JsNode *expr_parse(Arena *arena, Str text) {
    return js_unwrap(js_parse(arena, text, JS_FORM_PARENTHESIZED, JS_TYPESCRIPT).root);
}

bool expr_is_path(Str text) {
    if (!text.len || ascii_is_digit(text.ptr[0]) || text.ptr[0] == '.') return false;
    for (size_t i = 0; i < text.len; i++)
        if (!ascii_is_word(text.ptr[i]) && text.ptr[i] != '$' && text.ptr[i] != '.') return false;
    return true;
}

static bool is_quote(char c) { return c == '\'' || c == '"' || c == '`'; }

Expr expr_folded(Arena *arena, Expr expr) {
    if (expr.is_literal) return expr;
    Str text = str_trim_html(expr.text);
    if (text.len < 2 || !is_quote(text.ptr[0]) || !is_quote(text.ptr[text.len - 1])) return expr;
    const JsNode *root = expr_parse(arena, text);
    if (!root) return expr;
    Buf value = buf_new(arena, text.len);
    for (const JsNode *node = root; node;) {
        if (node->kind == JS_BINARY && node->op == JS_OP_ADD) {
            node = node->first;
            continue;
        }
        Str piece = js_string_value(arena, node);
        if (!piece.ptr) return expr;
        buf_put(&value, piece);
        node = js_skip(node, root);
    }
    return expr_literal(buf_str(&value));
}

bool expr_is_constant(Arena *arena, Expr expr) {
    static const Str WORDS[] = {STR_INIT("true"), STR_INIT("false"), STR_INIT("null"), STR_INIT("undefined")};
    if (expr.is_literal) return true;
    if (expr_is_path(expr.text)) return STR_IN(expr.text, WORDS);
    const JsNode *root = expr_parse(arena, expr.text);
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        bool is_key = node->role == JS_ROLE_KEY && !(node->parent->flags & JS_COMPUTED);
        if (node->kind == JS_THIS || (node->kind == JS_IDENTIFIER && !is_key && !STR_IS(node->text, "undefined")))
            return false;
    }
    return root;
}

bool expr_only_reads(Arena *arena, Expr expr) {
    const JsNode *root = expr_parse(arena, expr.text);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind > JS_THIS && node->kind != JS_MEMBER) return false;
    return root;
}

static const JsNode *parse_any_code(Arena *arena, Str code) {
    const JsNode *root = expr_parse(arena, code);
    return root ? root : js_parse(arena, code, JS_FORM_FUNCTION_BODY, JS_TYPESCRIPT).root;
}

bool expr_reads_name(Arena *arena, Str code, Str name) {
    if (!str_has_byte(code, name.ptr[0]) || code.len < name.len) return false;
    const JsNode *root = parse_any_code(arena, code);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (js_is_named(node, name)) return true;
    return false;
}

bool expr_has_node(Arena *arena, Str code, bool (*is_wanted)(const JsNode *node, Str subject), Str subject) {
    const JsNode *root = parse_any_code(arena, code);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (is_wanted(node, subject)) return true;
    return false;
}

bool expr_reads_arguments(Arena *arena, Str handler) {
    return expr_reads_name(arena, handler, STR("$event")) || expr_reads_name(arena, handler, STR("arguments"));
}

/* ---- Scopes ---- */

static Str path_with_index(Arena *arena, Str path, const char *mark, uint32_t index) {
    Buf text = buf_new(arena, path.len + 16);
    buf_put(&text, path);
    buf_put(&text, str_of(mark));
    buf_put_int(&text, index);
    return buf_finish(&text);
}

static void index_pattern(Arena *arena, Scope *scope, const JsNode *pattern, Str path);

static void index_items(Arena *arena, Scope *scope, const JsNode *parent, JsRole role, Str path) {
    uint32_t index = 0;
    JS_EACH(item, parent, role) {
        if (item->kind == JS_PROPERTY) {
            Str key = js_key_name(arena, item);
            index_pattern(arena, scope, js_child(item, JS_ROLE_VALUE), STR_CAT(arena, path, STR("."), key));
        } else if (item->kind == JS_REST) {
            index_pattern(arena, scope, item->first, index ? path_with_index(arena, path, "...", index) : path);
        } else {
            index_pattern(arena, scope, item, path_with_index(arena, path, ".", index));
        }
        index++;
    }
}

/* Patterns nest no deeper than the parser allows. */
static void index_pattern(Arena *arena, Scope *scope, const JsNode *pattern, Str path) {
    enum { LONGEST_PATH = 256 };
    if (path.len > LONGEST_PATH) path = str_from(path, path.len - LONGEST_PATH);
    if (js_is(pattern, JS_IDENTIFIER)) {
        Str *stored = ARENA_ARRAY(arena, Str, 1);
        *stored = path;
        map_set(arena, &scope->paths, pattern->text, stored);
    } else if (js_is(pattern, JS_DEFAULTED)) {
        Str fallback = js_child(pattern, JS_ROLE_RIGHT)->text;
        index_pattern(arena, scope, pattern->first, STR_CAT(arena, path, STR("="), fallback));
    } else if (js_is(pattern, JS_OBJECT_PATTERN) || js_is(pattern, JS_ARRAY_PATTERN)) {
        index_items(arena, scope, pattern, JS_ROLE_ITEM, path);
    }
}

void scope_index_function(Arena *arena, Scope *scope, const JsNode *function) {
    index_items(arena, scope, function, JS_ROLE_PARAMETER, STR(""));
}

typedef struct {
    const Scope *scope;
    bool found;
} ScopeSearch;

static void note_parameter(void *user, const JsIdentifier *identifier) {
    ScopeSearch *search = user;
    if ((identifier->flags & (JS_ID_REFERENCE | JS_ID_LOCAL)) != JS_ID_REFERENCE) return;
    search->found |= scope_path(search->scope, identifier->node->text) != NULL;
}

bool expr_uses_scope(Arena *arena, Expr expr, const Scope *scope) {
    const JsNode *root = expr.is_literal || !expr.text.ptr ? NULL : expr_parse(arena, expr.text);
    ScopeSearch search = {scope, false};
    if (root) js_walk_identifiers(arena, root, DUOVUE_DIALECT_VUE3, note_parameter, &search);
    return search.found;
}

Str as_alternative(Arena *arena, Str test) {
    const JsNode *root = expr_is_path(test) ? NULL : expr_parse(arena, test);
    bool is_tight = !root || root->kind == JS_CALL || root->kind == JS_MEMBER || root->kind == JS_UNARY;
    return is_tight ? test : STR_CAT(arena, STR("("), test, STR(")"));
}
