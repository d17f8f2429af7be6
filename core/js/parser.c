/* The parser's entry, its failures and its guesses. */
#include "core/js/grammar.h"

/* The levels that a form's wrapping takes up. */
enum { WRAPPING_LEVELS = 2 };

void js_fail_at(JsParser *p, uint32_t offset, const char *message) {
    p->result.error = message;
    p->result.error_offset = offset;
    longjmp(*p->place.on_failure, 1);
}

void js_fail(JsParser *p, const char *message) { js_fail_at(p, p->token.start, message); }

void js_fail_too_deep(JsParser *p) {
    p->result.too_deep = true;
    js_fail(p, "it nests deeper than the limit");
}

void js_fail_unexpected(JsParser *p) {
    if (js_at(p, T_END)) js_fail(p, "it ends too early");
    if (token_is_identifier(p->token) || p->token.type <= T_BIGINT) js_fail(p, "an operator or a separator is missing");
    js_fail(p, token_is_word(p->token) ? "a reserved word is out of place" : "a symbol is out of place");
}

void js_fail_expecting(JsParser *p, JsTokenType type) {
    static const char *const MISSING[T_WITH + 1] = {
        [T_OPEN_PAREN] = "a `(` is missing",   [T_CLOSE_PAREN] = "a `)` or a `,` is missing",
        [T_OPEN_BRACE] = "a `{` is missing",   [T_CLOSE_BRACE] = "a `}` or a `,` is missing",
        [T_OPEN_BRACKET] = "a `[` is missing", [T_CLOSE_BRACKET] = "a `]` or a `,` is missing",
        [T_COLON] = "a `:` is missing",        [T_SEMICOLON] = "a `;` is missing",
        [T_ARROW] = "a `=>` is missing",       [T_ASSIGN] = "a `=` is missing",
        [T_QUESTION] = "a `?` is missing",     [T_STRING] = "a string is missing",
        [T_NAME] = "a name is missing",        [T_FROM] = "`from` is missing",
        [T_WHILE] = "`while` is missing",
    };
    if (MISSING[type]) js_fail(p, MISSING[type]);
    js_fail_unexpected(p);
}

static JsNode *parse_or_null(JsParser *p, JsNode *(*parse)(JsParser *p)) {
    jmp_buf on_failure, *outer = p->place.on_failure;
    p->place.on_failure = &on_failure;
    JsNode *volatile node = NULL;
    if (!setjmp(on_failure)) node = parse(p);
    p->place.on_failure = outer;
    return node;
}

void js_rule_out(JsParser *p, uint32_t offset, JsGuess guess) {
    if (!p->failed_guesses) p->failed_guesses = arena_alloc_zeroed(p->arena, p->text.len + 1);
    p->failed_guesses[offset] |= guess;
}

JsNode *js_attempt(JsParser *p, JsGuess guess, JsNode *(*parse)(JsParser *p)) {
    if (js_is_ruled_out(p, guess)) return NULL;
    JsToken token = p->token;
    JsPlace place = p->place;
    uint32_t previous_end = p->previous_end, open_lists = p->open_type_lists.len;
    JsNode *node = parse_or_null(p, parse);
    if (node) return node;

    js_forget_comments(p, token.end);
    js_rule_out(p, token.start, guess);
    /* In a < b < c < d, the lists that were open have failed too. */
    while (p->open_type_lists.len > open_lists)
        js_rule_out(p, p->open_type_lists.items[--p->open_type_lists.len], GUESS_TYPE_ARGUMENTS);
    p->token = token;
    p->place = place;
    p->previous_end = previous_end;
    return NULL;
}

static JsNode *parse_program(JsParser *p) {
    JsNode *program = js_node_at(p, JS_PROGRAM, 0);
    js_open_scope(p, true);
    js_parse_body(p, program, T_END);
    program->span.end = (uint32_t)p->text.len;
    return program;
}

/* Nearly every text in parentheses is one expression, which is then read as the only item between them. Any other
 * gives NULL or fails, and needs the whole form. */
static JsNode *parse_only_item(JsParser *p) {
    p->token.type = T_OPEN_PAREN;
    js_descend(p);
    js_advance(p);
    JsNode *item = js_parse_expression_here(p);
    if (!js_at(p, T_CLOSE_PAREN) || p->token.end != p->text.len || p->place.pattern_only_count) return NULL;
    item->flags |= JS_PARENTHESIZED;
    return item;
}

/* What a form puts before the text is one token, which is made up rather than read. */
static JsNode *parse_form(JsParser *p, JsForm form) {
    if (form >= JS_FORM_FUNCTION_BODY) p->place.context |= IN_FUNCTION | IN_OWN_THIS;
    switch (form) {
    case JS_FORM_EXPRESSION: js_advance(p); return js_parse_expression(p);
    case JS_FORM_PARENTHESIZED:
    case JS_FORM_ARROW_PARAMETERS: p->token.type = T_OPEN_PAREN; return js_parse_expression(p);
    case JS_FORM_RETURNED: p->token.type = T_RETURN; return parse_program(p);
    case JS_FORM_FUNCTION_PARAMETERS:
        p->token.type = T_OPEN_PAREN;
        return js_parse_function_rest(p, js_node(p, JS_FUNCTION), 0);
    default: js_advance(p); return parse_program(p);
    }
}

typedef struct {
    char text[8 + BLOCK_BYTES]; /* the lexer stops at a NUL, and may read a block from there */
    uint8_t len;
} Closing;

static const Closing CLOSINGS[] = {[JS_FORM_PARENTHESIZED] = {")", 1},
                                   [JS_FORM_ARROW_PARAMETERS] = {")=>{}", 5},
                                   [JS_FORM_FUNCTION_PARAMETERS] = {"\n){}", 4}};

static void check_whole(JsParser *p, const JsNode *root) {
    if (!js_at(p, T_END)) js_fail_unexpected(p);
    if (!p->place.pattern_only_count) return;
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->flags & JS_PATTERN_ONLY)
            js_fail_at(p, node->span.start, "this object has `=` in place of `:`, or sets __proto__ twice");
}

/* Only the last nodes can reach into the closing. */
static void clamp_spans(JsNode *root, uint32_t length) {
    for (JsNode *node = root; node && node->span.end > length;) {
        node->span.end = length;
        if (node->span.start > length) node->span.start = length;
        for (node = node->first; node && node->span.end <= length;) node = node->next;
    }
}

static JsNode *parse_whole(JsParser *p) {
    JsNode *root = parse_form(p, p->form);
    check_whole(p, root);
    return root;
}

static inline JsParse parse_with(Arena *arena, Str wrapped, JsForm form, JsSyntax syntax, JsComments *comments,
                                 JsNode *(*parse)(JsParser *p)) {
    JsParser parser = {.text = wrapped, .arena = arena, .form = form, .syntax = syntax, .comments = comments};
    parser.max_depth = DUOVUE_MAX_EXPRESSION_DEPTH + WRAPPING_LEVELS;
    if (syntax & JS_GENERATED) parser.max_depth += DUOVUE_MAX_ELEMENT_DEPTH;
    if (syntax & JS_MODULE) parser.place.context = IN_STRICT | IN_ASYNC;
    JsNode *root = parse_or_null(&parser, parse);
    if (!root) return parser.result;
    clamp_spans(root, (uint32_t)wrapped.len - CLOSINGS[form].len);
    return (JsParse){.root = root};
}

/* `copy` has room for the text and a closing. */
static inline JsParse parse_text(Arena *arena, Str text, char *copy, JsForm form, JsSyntax syntax,
                                 JsComments *comments) {
    const Closing *closing = &CLOSINGS[form];
    if (text.len) memcpy(copy, text.ptr, text.len);
    memcpy(copy + text.len, closing->text, sizeof closing->text);
    Str wrapped = {copy, text.len + closing->len};

    JsParse parse = {0};
    if (form == JS_FORM_PARENTHESIZED) parse = parse_with(arena, wrapped, form, syntax, comments, parse_only_item);
    if (!parse.root) parse = parse_with(arena, wrapped, form, syntax, comments, parse_whole);
    if (parse.root) return parse;
    if (parse.too_deep) {
        parse.error = "it nests deeper than the limit";
    } else if (closing->len && parse.error_offset >= text.len) {
        parse.error = "it ends too early";
    }
    if (parse.error_offset > text.len) parse.error_offset = (uint32_t)text.len;
    return parse;
}

JsParse js_parse(Arena *arena, Str text, JsForm form, JsSyntax syntax) {
    return parse_text(arena, text, arena_alloc(arena, text.len + sizeof CLOSINGS->text), form, syntax, NULL);
}

static Span shifted(Span span, uint32_t offset) { return (Span){span.start + offset, span.end + offset}; }

JsParse js_parse_part(Arena *arena, Str file, Span part, JsForm form, JsSyntax syntax, JsComments *comments) {
    /* The tree ends up borrowing the file, so the lexer's copy need not take up the arena. */
    char room[32 << 10];
    Str text = str_span(file, part);
    size_t size = text.len + sizeof CLOSINGS->text;
    char *copy = size <= sizeof room ? room : arena_alloc(arena, size);
    JsComments found = {0};
    JsParse parse = parse_text(arena, text, copy, form, syntax, comments ? &found : NULL);
    parse.error_offset += part.start;
    for (uint32_t i = 0; i < found.len; i++) found.items[i] = shifted(found.items[i], part.start);
    for (uint32_t i = 0; comments && comments->len && i < found.len; i++) VEC_PUSH(arena, comments, found.items[i]);
    if (comments && !comments->len) *comments = found;
    for (JsNode *node = (JsNode *)parse.root; node; node = (JsNode *)js_next(node, parse.root)) {
        node->span = shifted(node->span, part.start);
        uintptr_t offset = (uintptr_t)node->text.ptr - (uintptr_t)copy;
        if (offset >= size) continue;
        /* Only a form's closing lies past the text. */
        node->text = offset + node->text.len <= text.len ? str_slice(text, offset, offset + node->text.len)
                                                         : str_copy(arena, node->text);
    }
    return parse;
}
