/* Splits a sheet into statements. One loop serves blocks in braces and indented ones, since Stylus mixes them. */
#include "core/css/scanner.h"

/* A statement up to its block or its end. */
typedef struct {
    Span span;
    size_t colon; /* the first outside brackets, or 0 */
} Head;

typedef struct {
    CssNode *node;
    const CssSelector *selectors; /* what `&` stands for inside it */
    size_t column;                /* of its head, when indentation closes it */
    unsigned depth;
    bool is_indented;
    bool has_no_rules; /* as in @keyframes, whose `from` is no selector */
} Level;

static bool uses_indentation(const CssScanner *scanner) { return scanner->syntax >= CSS_SASS; }

static bool pass_comment(CssScanner *scanner) {
    size_t end = css_skip_comment(scanner, scanner->at);
    if (end == scanner->at) return false;
    CssSheet *sheet = scanner->sheet;
    if (!sheet->comments.len || VEC_LAST(&sheet->comments).start < scanner->at)
        VEC_PUSH(scanner->arena, &sheet->comments, span_of(scanner->at, end));
    scanner->at = end;
    return true;
}

static char pass_blanks(CssScanner *scanner) {
    do scanner->at = html_skip_space(scanner->text, scanner->at);
    while (css_byte(scanner, scanner->at) == '/' && pass_comment(scanner));
    return css_byte(scanner, scanner->at);
}

/* SIZE_MAX for what does not start its line. */
static size_t column_of(const CssScanner *scanner, size_t at) {
    size_t line = at;
    for (; line > scanner->sheet->span.start && css_byte(scanner, line - 1) != '\n'; line--)
        if (!is_html_space(css_byte(scanner, line - 1))) return SIZE_MAX;
    return at - line;
}

/* Stylus lists selectors on lines of their own, and a declaration needs no colon. */
static bool is_stylus_selector(Str line) {
    size_t at = 0;
    while (at < line.len && css_is_name_byte(line.ptr[at])) at++;
    if (at == line.len) return true;
    if (!at) return str_has_byte(STR(".#&>~[:*/"), line.ptr[0]) || STR_STARTS(line, "+ ");
    Str rest = str_from(line, at), word = str_from(line, html_skip_space(line, at));
    if (STR_STARTS(rest, ":")) return STR_STARTS(rest, "::") || STR_IS(rest, ":hover") || STR_IS(rest, ":focus");
    if (STR_STARTS(word, ".")) return word.len > 1 && !ascii_is_digit(word.ptr[1]);
    return STR_STARTS(word, ">") || STR_STARTS(word, "/deep/") || STR_STARTS(rest, "[") || STR_STARTS(rest, "#");
}

static bool line_goes_on(CssScanner *scanner, const Head *head, size_t line) {
    if (css_byte(scanner, head->span.end - 1) == ',') return true;
    if (scanner->syntax != CSS_STYLUS || !is_stylus_selector(str_slice(scanner->text, line, head->span.end)))
        return false;
    size_t at = scanner->at;
    pass_blanks(scanner);
    bool is_level = scanner->at < scanner->text.len && column_of(scanner, scanner->at) == column_of(scanner, line);
    scanner->at = at;
    return is_level;
}

/* What may end a statement, or start something inside which nothing does. */
static inline BlockTest block_is_punctuation(Block block) {
    return block_between(block, '"', '#') | block_between(block, '\'', ')') | (block == '/') |
           block_between(block, ':', ';') | (block == '@') | block_between(block | 0x20, '{', '}') | (block == '\n');
}

/* Passes words and the spaces between them. */
static void pass_words(CssScanner *scanner, Head *head) {
    size_t start = scanner->at, end = scanner->at = str_scan(scanner->text, start, block_is_punctuation);
    while (end > start && is_html_space(scanner->text.ptr[end - 1])) end--;
    if (end > start) head->span.end = (uint32_t)end;
}

static Head read_head(CssScanner *scanner) {
    Head head = {.span = span_of(scanner->at, scanner->at)};
    size_t depth = 0, line = scanner->at;
    while (pass_words(scanner, &head), scanner->at < scanner->text.len) {
        size_t at = scanner->at;
        char c = scanner->text.ptr[at];
        if (c == '/' && pass_comment(scanner)) continue;
        if (c == '\n' && !depth && uses_indentation(scanner)) {
            if (!line_goes_on(scanner, &head, line)) break;
            pass_blanks(scanner);
            line = scanner->at;
            continue;
        }
        size_t end = css_skip_opaque(scanner, at);
        if (end == at) {
            /* Only Less passes blocks as arguments. Elsewhere a brace ends a bracket that was left open. */
            if ((c == '{' || c == '}') && (!depth || scanner->syntax != CSS_LESS)) break;
            if (c == ';' && !depth) break;
            if (c == ':' && !depth && !head.colon) head.colon = at;
            if (c == '(' || c == '[') depth++;
            if ((c == ')' || c == ']') && depth) depth--;
            end++;
        }
        scanner->at = end;
        if (!is_html_space(c)) head.span.end = (uint32_t)end;
    }
    return head;
}

static void name_node(const CssScanner *scanner, CssNode *node, CssKind kind, Str name, size_t value_start) {
    node->kind = kind;
    node->name = name;
    node->value.start = (uint32_t)html_skip_space(str_slice(scanner->text, 0, node->value.end), value_start);
}

/* `.name(` or `.name (` in Less, and `name(` in Stylus. */
static bool is_call(const CssScanner *scanner, char first, size_t word_end) {
    if (scanner->syntax == CSS_STYLUS) return css_is_name_byte(first) && css_byte(scanner, word_end) == '(';
    return scanner->syntax == CSS_LESS && (first == '.' || first == '#') &&
           css_byte(scanner, html_skip_space(scanner->text, word_end)) == '(';
}

static bool is_stylus_control(Str word) {
    static const Str WORDS[] = {STR_INIT("if"), STR_INIT("else"), STR_INIT("unless"), STR_INIT("for")};
    return STR_IN(word, WORDS);
}

/* With a block, `font: 12px {` and `--x: {` are declarations, but `a:hover {` is not. */
static bool is_declaration(const CssScanner *scanner, const CssNode *node, const Head *head, size_t word_end) {
    if (!node->has_block) return head->colon;
    return head->colon == word_end &&
           (word_end + 1 == head->span.end || is_html_space(css_byte(scanner, word_end + 1)));
}

static void classify(const CssScanner *scanner, CssNode *node, const Head *head) {
    size_t start = head->span.start, word_end = css_skip_name(scanner, start + 1);
    char first = css_byte(scanner, start);
    if (word_end > head->span.end) word_end = head->span.end;
    Str word = str_slice(scanner->text, start, word_end);
    bool is_stylus = scanner->syntax == CSS_STYLUS;
    if (first == '@' && word.len > 1 && head->colon != word_end) {
        name_node(scanner, node, CSS_AT_RULE, str_from(word, 1), word_end);
    } else if (uses_indentation(scanner) && (first == '=' || (first == '+' && word.len > 1))) {
        name_node(scanner, node, CSS_AT_RULE, first == '=' ? STR("mixin") : STR("include"), start + 1);
    } else if (is_call(scanner, first, word_end) || (scanner->syntax == CSS_LESS && first == '.' && !node->has_block)) {
        name_node(scanner, node, CSS_AT_RULE, node->has_block ? STR("mixin") : STR("include"), start);
    } else if (is_stylus && is_stylus_control(word)) {
        name_node(scanner, node, CSS_AT_RULE, word, word_end);
    } else if (is_declaration(scanner, node, head, word_end) && (!is_stylus || head->colon == word_end)) {
        Str name = str_trim_html(str_slice(scanner->text, start, head->colon));
        name_node(scanner, node, CSS_DECLARATION, name, head->colon + 1);
    } else if (!node->has_block) {
        name_node(scanner, node, CSS_DECLARATION, word, word_end);
    }
}

/* Whether the statement opens a block, and if so moves into it. */
static bool open_block(CssScanner *scanner, Level *block, size_t start) {
    char next = pass_blanks(scanner);
    if (next == '{' && css_skip_interpolation(scanner, scanner->at) == scanner->at) {
        scanner->at++;
        return true;
    }
    if (next == ';') block->node->span.end = (uint32_t)++scanner->at;
    if (!uses_indentation(scanner) || next == ';' || next == '}' || scanner->at == scanner->text.len) return false;
    block->is_indented = true;
    block->column = column_of(scanner, start);
    return column_of(scanner, scanner->at) > block->column;
}

static void set_context(CssScanner *scanner, Level *block, const Level *outer) {
    static const CssPart CALLER = {.name = STR_INIT("*"), .kind = CSS_UNKNOWN, .is_dynamic = true};
    static const CssSelector IN_MIXIN = {.last = &CALLER};
    CssNode *node = block->node;
    block->selectors = outer->selectors;
    block->has_no_rules = outer->has_no_rules || STR_ENDS(node->name, "keyframes");
    if (node->kind == CSS_RULE && !outer->has_no_rules)
        block->selectors = node->selectors = css_read_selectors(scanner, node->value, outer->selectors);
    if (node->kind != CSS_AT_RULE) return;
    if (STR_IS(node->name, "mixin")) block->selectors = &IN_MIXIN;
    if (!STR_IS(node->name, "at-root")) return;
    if (css_byte(scanner, node->value.start) == '(') return;
    /* Its selector has only the parents that it asks for with `&`. */
    bool has_ampersand = str_has_byte(str_span(scanner->text, node->value), '&');
    block->selectors = node->selectors =
        css_read_selectors(scanner, node->value, has_ampersand ? outer->selectors : NULL);
    if (node->selectors) node->kind = CSS_RULE;
}

static const CssNode *read_block(CssScanner *scanner, const Level *block) {
    const CssNode *first = NULL, **link = &first;
    if (block->depth > CSS_MAX_DEPTH) scanner->sheet->is_partial = true;
    while (!scanner->sheet->is_partial) {
        char c = pass_blanks(scanner);
        if (scanner->at == scanner->text.len) break;
        if (block->is_indented && (c == '}' || column_of(scanner, scanner->at) <= block->column)) break;
        if (c == ';' || c == '}') {
            scanner->at++;
            if (c == ';' || !block->node) continue;
            block->node->span.end = (uint32_t)scanner->at;
            break;
        }
        Head head = read_head(scanner);
        CssNode *node = ARENA_ARRAY(scanner->arena, CssNode, 1);
        *node = (CssNode){.parent = block->node, .span = head.span, .value = head.span};
        Level inner = {.node = node, .depth = block->depth + 1};
        node->has_block = open_block(scanner, &inner, head.span.start);
        if (head.span.end > head.span.start) classify(scanner, node, &head);
        if (node->has_block) {
            set_context(scanner, &inner, block);
            node->first = read_block(scanner, &inner);
        }
        if (block->node) block->node->span.end = node->span.end;
        *link = node;
        link = &node->next;
    }
    return first;
}

static CssSyntax syntax_of(Str lang) {
    if (str_equal_ascii_nocase(lang, STR("scss"))) return CSS_SCSS;
    if (str_equal_ascii_nocase(lang, STR("less"))) return CSS_LESS;
    if (str_equal_ascii_nocase(lang, STR("sass"))) return CSS_SASS;
    bool is_stylus = str_equal_ascii_nocase(lang, STR("stylus")) || str_equal_ascii_nocase(lang, STR("styl"));
    return is_stylus ? CSS_STYLUS : CSS_PLAIN;
}

CssSheet css_scan(Arena *arena, Str text, Span span, Str lang) {
    enum { SPARE_PARTS = 4096 };
    CssSheet sheet = {.text = text, .span = span, .syntax = syntax_of(lang)};
    CssScanner scanner = {.arena = arena,
                          .sheet = &sheet,
                          .text = str_slice(text, 0, span.end),
                          .syntax = sheet.syntax,
                          .at = span.start,
                          .budget = SPARE_PARTS + ((size_t)(span.end - span.start) * CSS_PARTS_PER_BYTE)};
    sheet.first = read_block(&scanner, &(Level){0});
    return sheet;
}
