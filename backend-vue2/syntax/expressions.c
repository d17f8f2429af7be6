/* The shapes of handlers, assignment targets and loops. */
#include "backend-vue2/syntax.h"
#include "core/base/unicode.h"
#include "core/loop_syntax.h"

static char char_at(Str text, size_t at) { return at < text.len ? text.ptr[at] : '\0'; }

/* Skips a quoted string, an index or a name. */
static size_t skip_subscript(Str text, size_t at) {
    char first = char_at(text, at);
    if (first == '\'' || first == '"') {
        size_t quote = str_find_byte(text, first, at + 1);
        return quote == STR_NOT_FOUND ? at : quote + 1;
    }
    if (!ascii_is_digit(first)) return vue2_skip_word(text, at);
    while (ascii_is_digit(char_at(text, at))) at++;
    return at;
}

static bool is_path(Str text) {
    size_t at = vue2_skip_name(text, 0);
    if (!at) return false;
    while (at < text.len) {
        char opener = text.ptr[at++];
        if (opener != '.' && opener != '[') return false;
        size_t end = opener == '.' ? vue2_skip_name(text, at) : skip_subscript(text, at);
        if (end == at || (opener == '[' && char_at(text, end++) != ']')) return false;
        at = end;
    }
    return true;
}

static bool is_function(Str text) {
    size_t head = vue2_skip_word(text, 0);
    if (char_at(text, 0) == '(') {
        size_t close = str_find_byte(text, ')', 0);
        head = close == STR_NOT_FOUND ? 0 : close + 1;
    }
    if (!head) return false;
    size_t next = js_skip_space(text, head);
    if (STR_STARTS(str_from(text, next), "=>")) return true;
    return STR_IS(str_slice(text, 0, head), "function") &&
           char_at(text, js_skip_space(text, vue2_skip_word(text, next))) == '(';
}

/* A path, then arguments with no closing parenthesis among them, then any semicolons. */
static bool is_call(Str text) {
    while (STR_ENDS(text, ";")) text.len--;
    if (!STR_ENDS(text, ")")) return false;
    size_t open = STR_NOT_FOUND;
    for (size_t at = text.len - 1; at-- && text.ptr[at] != ')';)
        if (text.ptr[at] == '(') open = at;
    return open != STR_NOT_FOUND && is_path(str_slice(text, 0, open));
}

Vue2HandlerShape vue2_handler_shape(Str code) {
    if (is_path(code)) return VUE2_HANDLER_PATH;
    if (is_function(code)) return VUE2_HANDLER_FUNCTION;
    return is_call(code) ? VUE2_HANDLER_CALL : VUE2_HANDLER_STATEMENTS;
}

/* The last outermost subscript. Vue's scan starts at the second character, and knows no escapes. */
static Vue2Target subscript_target(Str path) {
    size_t open = 0, close = 0, depth = 0;
    for (size_t at = 1; at < path.len; at++) {
        char c = path.ptr[at];
        if (c == '"' || c == '\'') {
            at = str_find_byte(path, c, at + 1);
            if (at == STR_NOT_FOUND) break;
        } else if (c == '[') {
            if (!depth++) open = at;
        } else if (c == ']' && depth) {
            if (!--depth) close = at;
        }
    }
    return (Vue2Target){str_slice(path, 0, open), str_slice(path, open + 1, close > open ? close : open + 1), true};
}

Vue2Target vue2_assignment_target(Str expression) {
    Str path = str_trim(expression);
    if (STR_ENDS(path, "]") && str_has_byte(path, '[')) return subscript_target(path);
    size_t dot = str_find_last_byte(path, '.');
    if (dot == STR_NOT_FOUND) return (Vue2Target){expression, STR_NONE, false};
    return (Vue2Target){str_slice(path, 0, dot), str_from(path, dot + 1), false};
}

void vue2_put_assignment(Buf *out, Str expression, Str value) {
    Vue2Target target = vue2_assignment_target(expression);
    Str quote = target.computed ? STR("") : STR("\"");
    if (target.key.ptr)
        VUE2_PUT(out, STR("$set("), target.object, STR(", "), quote, target.key, quote, STR(", "), value, STR(")"));
    else
        VUE2_PUT(out, target.object, STR("="), value);
}

bool vue2_parse_for(Str text, Vue2For *loop) {
    LoopSyntax syntax;
    if (!split_loop(text, &syntax)) return false;
    /* Vue 2 keeps the spaces inside the parentheses of a lone alias. */
    Str aliases = str_trim(syntax.head);
    aliases = str_from(aliases, STR_STARTS(aliases, "("));
    aliases.len -= STR_ENDS(aliases, ")");
    *loop = (Vue2For){.list = str_trim_end(syntax.source), .alias = syntax.key.ptr ? syntax.value : aliases};
    if (syntax.key.ptr) loop->iterator1 = str_trim(syntax.key);
    if (syntax.index.ptr && !STR_ENDS(aliases, ",")) loop->iterator2 = str_trim(syntax.index);
    return true;
}
