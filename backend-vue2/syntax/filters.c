/* `input | name | name(arguments)`. */
#include "backend-vue2/syntax.h"
#include "core/base/unicode.h"

/* A slash divides when it follows something that can end an operand. */
static bool starts_regex(Str text, size_t slash) {
    while (slash && text.ptr[slash - 1] == ' ') slash--;
    if (!slash) return true;
    char before = text.ptr[slash - 1];
    return !ascii_is_word(before) && !str_has_byte(STR(").+-$]"), before);
}

/* The offset of the quote that closes the one at `at`, or the text's length. */
static size_t closing_quote(Str text, size_t at) {
    char quote = text.ptr[at];
    do at++;
    while (at < text.len && (text.ptr[at] != quote || text.ptr[at - 1] == '\\'));
    return at;
}

static bool is_lone_bar(Str text, size_t at) {
    return !(at && text.ptr[at - 1] == '|') && !(at + 1 < text.len && text.ptr[at + 1] == '|');
}

static bool has_lone_bar(Str text) {
    size_t at = 0;
    while ((at = str_find_byte(text, '|', at)) != STR_NOT_FOUND && !is_lone_bar(text, at)) at += 2;
    return at != STR_NOT_FOUND;
}

/* The next lone bar outside quotes and brackets, or the text's length. */
static size_t next_pipe(Str text, size_t at) {
    int round = 0, square = 0, curly = 0;
    for (; at < text.len; at++) {
        switch (text.ptr[at]) {
        case '(': round++; break;
        case ')': round--; break;
        case '[': square++; break;
        case ']': square--; break;
        case '{': curly++; break;
        case '}': curly--; break;
        case '"':
        case '\'':
        case '`': at = closing_quote(text, at); break;
        case '/':
            if (starts_regex(text, at)) at = closing_quote(text, at);
            break;
        case '|':
            if (!round && !square && !curly && is_lone_bar(text, at)) return at;
            break;
        default: break;
        }
    }
    return text.len;
}

Vue2Pipeline vue2_split_filters(Arena *arena, Str expression) {
    size_t pipe = next_pipe(expression, 0);
    Vue2Pipeline pipeline = {.input = str_trim(str_slice(expression, 0, pipe))};
    while (pipe < expression.len) {
        size_t start = pipe + 1;
        pipe = next_pipe(expression, start);
        Str written = str_trim(str_slice(expression, start, pipe));
        Vue2Filter filter = {written, written, STR_NONE};
        size_t open = str_find_byte(written, '(', 0);
        if (open != STR_NOT_FOUND) {
            filter.name = str_slice(written, 0, open);
            filter.arguments = str_from(written, open + 1);
        }
        VEC_PUSH(arena, &pipeline.filters, filter);
    }
    return pipeline;
}

Str vue2_apply_filters(Arena *arena, Str expression) {
    if (!has_lone_bar(expression)) return str_trim(expression);
    Vue2Pipeline pipeline = vue2_split_filters(arena, expression);
    if (!pipeline.filters.len) return pipeline.input;

    Buf code = buf_new(arena, expression.len + 8 * (size_t)pipeline.filters.len);
    for (uint32_t i = pipeline.filters.len; i--;) {
        BUF_PUT(&code, "_f(\"");
        buf_put(&code, pipeline.filters.items[i].name);
        BUF_PUT(&code, "\")(");
    }
    buf_put(&code, pipeline.input);
    for (uint32_t i = 0; i < pipeline.filters.len; i++) {
        Str arguments = pipeline.filters.items[i].arguments;
        if (!arguments.ptr) arguments = STR(")");
        if (!STR_IS(arguments, ")")) buf_put_char(&code, ',');
        buf_put(&code, arguments);
    }
    return buf_finish(&code);
}
