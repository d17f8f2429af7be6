/* Two passes: the first spaces the code out and marks where it could break, the second picks the breaks. */
#include "tools/cli/report/layout.h"

#include "core/base/unicode.h"

enum {
    INDENT_STEP = 2,
    MAX_INDENT = 120,  /* keeps the output in proportion to the input */
    MIN_LINE_ROOM = 36 /* deep lines pass the width rather than hold one word each */
};

typedef enum { MARK_OPEN, MARK_CLOSE, MARK_SEPARATOR, MARK_BRANCH, MARK_NEWLINE } MarkKind;

typedef struct {
    MarkKind kind;
    uint32_t at;    /* the marked character */
    uint32_t end;   /* where an opener's group, or a branch's conditional, ends; 0 if it never does */
    bool multiline; /* an opener's group holds a line break */
} Mark;

typedef struct {
    uint32_t opener;    /* its mark */
    uint32_t questions; /* each still waits for its colon */
    uint32_t newlines;  /* the count when it opened */
} OpenGroup;

typedef struct {
    Str code;
    Buf text;
    VEC(Mark) marks;
    VEC(OpenGroup) groups;
    uint32_t newlines;
    size_t no_regex_before; /* a search for a closing slash failed here, so none is repeated */
} Scanner;

/* ---- Marking ---- */

static size_t skip_string(Str code, size_t at) {
    char quote = code.ptr[at];
    size_t holes = 0; /* open ${ of a template literal, which may hold further backticks */
    for (at++; at < code.len; at++) {
        char c = code.ptr[at];
        if (c == '\\') {
            at++;
        } else if (c == quote && !holes) {
            return at + 1;
        } else if (quote == '`' && c == '{' && (holes || code.ptr[at - 1] == '$')) {
            holes++;
        } else if (c == '}' && holes) {
            holes--;
        }
    }
    return code.len;
}

static bool expects_operand(Str before) {
    before = str_trim_end(before);
    return !before.len || str_has_byte(STR("([{,;:?=!&|<>*%~^"), before.ptr[before.len - 1]) ||
           STR_ENDS(before, "return");
}

/* The end of the comment or regular expression at `at`, or of the slash if it divides. */
static size_t skip_slash(Scanner *scanner, size_t at) {
    Str code = scanner->code, rest = str_from(code, at);
    if (STR_STARTS(rest, "//") || STR_STARTS(rest, "/*")) {
        bool block = rest.ptr[1] == '*';
        size_t end = str_find(code, block ? STR("*/") : STR("\n"), at + 2);
        return end == STR_NOT_FOUND ? code.len : end + (block ? 2 : 0);
    }
    if (at < scanner->no_regex_before || !expects_operand(str_slice(code, 0, at))) return at + 1;
    bool in_class = false;
    size_t end = at + 1;
    for (; end < code.len && code.ptr[end] != '\n'; end++) {
        char c = code.ptr[end];
        if (c == '/' && !in_class) return end + 1;
        if (c == '\\') end++;
        if (c == '[' || c == ']') in_class = c == '[';
    }
    scanner->no_regex_before = end;
    return at + 1;
}

static void put_space(Buf *text) {
    if (text->len && !is_html_space(text->ptr[text->len - 1])) buf_put_char(text, ' ');
}

static void put_marked(Scanner *scanner, MarkKind kind, char c) {
    VEC_PUSH(scanner->text.arena, &scanner->marks, (Mark){.kind = kind, .at = (uint32_t)scanner->text.len});
    buf_put_char(&scanner->text, c);
}

static void open_group(Scanner *scanner, char bracket) {
    if (bracket == '{' && STR_ENDS(buf_str(&scanner->text), ")")) put_space(&scanner->text);
    VEC_PUSH(scanner->text.arena, &scanner->groups,
             (OpenGroup){.opener = scanner->marks.len, .newlines = scanner->newlines});
    put_marked(scanner, MARK_OPEN, bracket);
}

static void close_group(Scanner *scanner, char bracket) {
    if (scanner->groups.len == 1) {
        buf_put_char(&scanner->text, bracket);
        return;
    }
    OpenGroup group = scanner->groups.items[--scanner->groups.len];
    put_marked(scanner, MARK_CLOSE, bracket);
    scanner->marks.items[group.opener].end = (uint32_t)scanner->text.len;
    scanner->marks.items[group.opener].multiline = scanner->newlines != group.newlines;
}

/* Writes a comma, semicolon, question mark or colon, with the spaces that go with it. */
static void put_punctuator(Scanner *scanner, char c, char next) {
    OpenGroup *group = &VEC_LAST(&scanner->groups);
    if (c == '?' || (c == ':' && group->questions)) {
        group->questions += c == '?' ? 1 : -1;
        put_space(&scanner->text);
        put_marked(scanner, MARK_BRANCH, c);
    } else if (c == ':') {
        buf_put_char(&scanner->text, c);
    } else {
        group->questions = 0;
        put_marked(scanner, MARK_SEPARATOR, c);
    }
    if (next && !is_html_space(next)) buf_put_char(&scanner->text, ' ');
}

/* Takes the token at `at`, and returns where the next one starts. */
static size_t scan_token(Scanner *scanner, size_t at) {
    Str code = scanner->code;
    char c = code.ptr[at], next = at + 1 < code.len ? code.ptr[at + 1] : '\0';
    size_t end = at + 1;
    switch (c) {
    case '(':
    case '[':
    case '{': open_group(scanner, c); return end;
    case ')':
    case ']':
    case '}': close_group(scanner, c); return end;
    case '\n':
        scanner->newlines++;
        put_marked(scanner, MARK_NEWLINE, c);
        return end;
    case '?':
        if (next == '?' || (next == '.' && !(at + 2 < code.len && ascii_is_digit(code.ptr[at + 2])))) {
            end++;
            break;
        }
        /* fall through */
    case ',':
    case ';':
    case ':': put_punctuator(scanner, c, next); return end;
    case '"':
    case '\'':
    case '`': end = skip_string(code, at); break;
    case '/': end = skip_slash(scanner, at); break;
    default:
        while (end < code.len && (ascii_is_word(code.ptr[end]) || code.ptr[end] == ' ')) end++;
    }
    buf_put(&scanner->text, str_slice(code, at, end));
    return end;
}

/* A conditional runs to the next separator or closer of its own group. */
static void measure_branches(Scanner *scanner) {
    VEC(uint32_t) ends = {0};
    VEC_PUSH(scanner->text.arena, &ends, (uint32_t)scanner->text.len);
    for (size_t i = scanner->marks.len; i-- > 0;) {
        Mark *mark = &scanner->marks.items[i];
        if (mark->kind == MARK_CLOSE) VEC_PUSH(scanner->text.arena, &ends, mark->at);
        if (mark->kind == MARK_OPEN && ends.len > 1) ends.len--;
        if (mark->kind == MARK_SEPARATOR) VEC_LAST(&ends) = mark->at;
        if (mark->kind == MARK_BRANCH) mark->end = VEC_LAST(&ends);
    }
}

/* ---- Breaking ---- */

typedef struct {
    size_t outer_indent, indent; /* of the closer's line, and of each item's */
    bool broken, branches_broken;
} Level;

typedef struct {
    Buf *out;
    Str text;
    size_t copied; /* the text before this is written */
    size_t width, line_start, line_indent;
    LayoutStyle style;
    VEC(Level) levels;
} Printer;

static void copy_up_to(Printer *printer, size_t end) {
    if (end <= printer->copied) return;
    buf_put(printer->out, str_slice(printer->text, printer->copied, end));
    printer->copied = end;
}

static bool fits(const Printer *printer, size_t end) {
    size_t limit = printer->line_indent + MIN_LINE_ROOM;
    if (limit < printer->width) limit = printer->width;
    return printer->out->len - printer->line_start + (end - printer->copied) < limit;
}

/* Replaces the whitespace at the cursor by a line break. */
static void break_line(Printer *printer, size_t indent) {
    Buf *out = printer->out;
    while (out->len > printer->line_start && is_html_space(out->ptr[out->len - 1])) out->len--;
    if (out->len > printer->line_start) buf_put_char(out, '\n');
    printer->line_start = out->len;
    printer->line_indent = indent < MAX_INDENT ? indent : MAX_INDENT;
    buf_put_repeated(out, ' ', printer->line_indent);
    while (printer->copied < printer->text.len && is_html_space(printer->text.ptr[printer->copied])) printer->copied++;
}

static void keep_line_break(Printer *printer, size_t at) {
    copy_up_to(printer, at + 1);
    size_t indent = 0;
    while (at + 1 + indent < printer->text.len && printer->text.ptr[at + 1 + indent] == ' ') indent++;
    printer->line_start = printer->out->len;
    printer->line_indent = VEC_LAST(&printer->levels).indent = indent;
}

static void print_opener(Printer *printer, const Mark *mark) {
    enum { TOO_SHORT_TO_BREAK = 16 };
    bool breakable = printer->text.ptr[mark->at] != '(' && mark->end > mark->at + TOO_SHORT_TO_BREAK;
    bool broken = breakable && (mark->multiline ? printer->style == LAYOUT_DENSE : !fits(printer, mark->end));
    Level level = {printer->line_indent, printer->line_indent + (broken ? INDENT_STEP : 0), broken, false};
    VEC_PUSH(printer->out->arena, &printer->levels, level);
    copy_up_to(printer, mark->at + 1);
    if (broken) break_line(printer, level.indent);
}

static void print_mark(Printer *printer, const Mark *mark) {
    Level *level = &VEC_LAST(&printer->levels);
    copy_up_to(printer, mark->at);
    switch (mark->kind) {
    case MARK_OPEN: print_opener(printer, mark); break;
    case MARK_CLOSE:
        if (level->broken) break_line(printer, level->outer_indent);
        printer->levels.len--;
        break;
    case MARK_SEPARATOR:
        copy_up_to(printer, mark->at + 1);
        level->branches_broken = false;
        if (level->broken) break_line(printer, level->indent);
        break;
    case MARK_BRANCH:
        if (printer->style == LAYOUT_INDENTED) break;
        if (printer->text.ptr[mark->at] == '?' && !fits(printer, mark->end)) level->branches_broken = true;
        if (!level->branches_broken) break;
        break_line(printer, level->indent + INDENT_STEP);
        printer->line_indent += INDENT_STEP; /* what opens here lines up after the `? ` */
        break;
    case MARK_NEWLINE:
        if (mark->at < printer->copied) break;
        if (printer->style == LAYOUT_INDENTED) {
            keep_line_break(printer, mark->at);
        } else {
            break_line(printer, level->indent + (level->broken ? 0 : INDENT_STEP));
        }
    }
}

void layout_code(Buf *out, Str code, LayoutStyle style, size_t width) {
    Arena *arena = out->arena;
    Scanner scanner = {.code = code, .text = buf_new(arena, code.len + code.len / 4)};
    VEC_PUSH(arena, &scanner.groups, (OpenGroup){0});
    for (size_t at = 0; at < code.len;) at = scan_token(&scanner, at);
    measure_branches(&scanner);

    Printer printer = {out, buf_str(&scanner.text), .width = width, .line_start = out->len, .style = style};
    VEC_PUSH(arena, &printer.levels, (Level){0});
    for (size_t i = 0; i < scanner.marks.len; i++) print_mark(&printer, &scanner.marks.items[i]);
    copy_up_to(&printer, printer.text.len);
}
