/* Checks the pattern of a regular expression, as V8 does when it parses a literal. Without the u or v flag the
 * grammar is the web's lenient one. The names in \p{...} are not looked up. */
#include "core/base/map.h"
#include "core/base/unicode.h"
#include "core/js/lexer.h"

enum { ANY_OF_A_CLASS = -1 };

typedef struct {
    Arena *arena;
    Str text;
    size_t at;
    bool unicode, sets; /* u or v, and v */
    bool has_names;
    size_t group_count;
    Map names;
    StrVec wanted_names;
    VEC(bool) open_groups; /* whether each may be repeated */
    const char *fault;
} Regex;

static const char BAD_ESCAPE[] = "this regular expression has a malformed escape";

static int peek(const Regex *regex) {
    return regex->at < regex->text.len ? (unsigned char)regex->text.ptr[regex->at] : -1;
}

static Str rest_of(const Regex *regex) { return (Str){regex->text.ptr + regex->at, regex->text.len - regex->at}; }

static bool eat(Regex *regex, char c) {
    if (peek(regex) != c) return false;
    regex->at++;
    return true;
}

static void refuse(Regex *regex, const char *fault) {
    if (!regex->fault) regex->fault = fault;
}

/* A back reference may come before its group. */
static void count_groups(Regex *regex) {
    bool in_class = false;
    for (size_t at = 0; at < regex->text.len; at++) {
        char c = regex->text.ptr[at];
        if (c == '\\') at++;
        if (c == '[' || c == ']') in_class = c == '[';
        if (c != '(' || in_class) continue;
        Str rest = str_from(regex->text, at + 1);
        bool named = STR_STARTS(rest, "?<") && !STR_STARTS(rest, "?<=") && !STR_STARTS(rest, "?<!");
        regex->has_names |= named;
        regex->group_count += named || !STR_STARTS(rest, "?");
    }
}

/* Returns -1 if there are no digits. */
static int64_t read_decimal(Regex *regex) {
    int64_t value = -1;
    for (; ascii_is_digit(peek(regex)); regex->at++) {
        value = (value < 0 ? 0 : value * 10) + peek(regex) - '0';
        if (value > INT32_MAX) value = INT32_MAX;
    }
    return value;
}

/* Past the `<`. */
static Str read_group_name(Regex *regex) {
    size_t start = regex->at;
    while (peek(regex) >= 0 && peek(regex) != '>') regex->at++;
    Str name = js_decode(regex->arena, str_slice(regex->text, start, regex->at));
    bool valid = eat(regex, '>') && name.len;
    for (size_t at = 0; valid && at < name.len;) {
        bool first = at == 0;
        valid = js_is_name_character(utf8_next(name, &at), first);
    }
    if (!valid) refuse(regex, "this regular expression has a malformed group name");
    return name;
}

static int32_t read_property(Regex *regex) {
    size_t start = regex->at + 1;
    bool opened = eat(regex, '{');
    while (ascii_is_word(peek(regex)) || peek(regex) == '=') regex->at++;
    if (!opened || regex->at == start || !eat(regex, '}')) refuse(regex, BAD_ESCAPE);
    return ANY_OF_A_CLASS;
}

/* Past the `u`. Returns -1 if no code follows. */
static int32_t read_code(Regex *regex) {
    if (peek(regex) == '{' && !regex->unicode) return -1;
    int32_t high = js_read_unicode_escape(regex->text, &regex->at);
    size_t next = regex->at + 2;
    if (!regex->unicode || high < 0xD800 || high > 0xDBFF || !STR_STARTS(rest_of(regex), "\\u")) return high;
    int32_t low = js_read_unicode_escape(regex->text, &next);
    if (low < 0xDC00 || low > 0xDFFF) return high;
    regex->at = next;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static int32_t read_digits(Regex *regex, int radix, int min, int max) {
    int32_t value = 0;
    size_t start = regex->at;
    for (; regex->at < start + (size_t)max && (unsigned)ascii_hex_value(peek(regex)) < (unsigned)radix; regex->at++)
        value = value * radix + ascii_hex_value(peek(regex));
    if (regex->at >= start + (size_t)min) return value;
    regex->at = start;
    return -1;
}

/* Past the backslash. Returns the character that the escape stands for. */
static int32_t read_escape(Regex *regex, bool in_class) {
    static const char LETTERS[] = "bfnrtv", CONTROLS[] = "\b\f\n\r\t\v";
    if (peek(regex) < 0) return refuse(regex, BAD_ESCAPE), 0;
    int32_t c = (int32_t)utf8_next(regex->text, &regex->at), value = -1;
    bool ascii = c > 0 && c < 0x80;
    if (ascii && strchr("dDsSwW", c)) return ANY_OF_A_CLASS;
    if (ascii && strchr(LETTERS, c)) return CONTROLS[strchr(LETTERS, c) - LETTERS];
    if ((c == 'p' || c == 'P') && regex->unicode) return read_property(regex);
    if (c == 'u') value = read_code(regex);
    if (c == 'x') value = read_digits(regex, 16, 2, 2);
    if (c == '0' && !ascii_is_digit(peek(regex))) value = 0;
    if (c == 'c' && (ascii_is_letter(peek(regex)) || (in_class && !regex->unicode && ascii_is_word(peek(regex)))))
        value = regex->text.ptr[regex->at++] % 32;
    if (value >= 0) return value;
    if (regex->unicode) {
        const char *escapable = !in_class ? "" : regex->sets ? "-&!#%,:;<=>@`~" : "-";
        if (!ascii || (!strchr("^$\\.*+?()[]{}|/", c) && !strchr(escapable, c))) refuse(regex, BAD_ESCAPE);
        return c;
    }
    if (c == 'k' && regex->has_names) refuse(regex, BAD_ESCAPE);
    if (c != 'c' && (c < '0' || c > '7')) return c;
    regex->at--;
    return c == 'c' ? '\\' : read_digits(regex, 8, 1, c <= '3' ? 3 : 2);
}

/* Returns whether the escape may be repeated. */
static bool read_atom_escape(Regex *regex) {
    if (eat(regex, 'b') || eat(regex, 'B')) return false;
    if ((regex->unicode || regex->has_names) && eat(regex, 'k')) {
        if (!eat(regex, '<')) refuse(regex, BAD_ESCAPE);
        VEC_PUSH(regex->arena, &regex->wanted_names, read_group_name(regex));
    } else if (peek(regex) >= '1' && peek(regex) <= '9') {
        if ((size_t)read_decimal(regex) > regex->group_count && regex->unicode) refuse(regex, BAD_ESCAPE);
    } else {
        read_escape(regex, false);
    }
    return true;
}

static int32_t read_class_atom(Regex *regex) {
    return eat(regex, '\\') ? read_escape(regex, true) : (int32_t)utf8_next(regex->text, &regex->at);
}

static void read_range(Regex *regex) {
    int32_t from = read_class_atom(regex);
    if (peek(regex) != '-' || regex->at + 1 == regex->text.len) return;
    char after = regex->text.ptr[regex->at + 1];
    if (after == ']' || (regex->sets && after == '-')) return;
    regex->at++;
    int32_t to = read_class_atom(regex);
    /* Without the u flag, a range joins the halves of surrogate pairs. */
    if (!regex->unicode && from > 0xFFFF) from = 0xDC00 + (from & 0x3FF);
    if (!regex->unicode && to > 0xFFFF) to = 0xD800 + ((to - 0x10000) >> 10);
    bool has_class = from == ANY_OF_A_CLASS || to == ANY_OF_A_CLASS;
    if (has_class ? regex->unicode : from > to)
        refuse(regex, "this regular expression has a range that is out of order");
}

/* Past the `[`. The v flag adds nested classes, operators between them, and \q{...}. */
static void read_class(Regex *regex) {
    eat(regex, '^');
    for (size_t depth = 1; depth && !regex->fault;) {
        Str rest = rest_of(regex);
        if (!rest.len) {
            refuse(regex, "this regular expression lacks a `]`");
        } else if (eat(regex, ']')) {
            depth--;
        } else if (regex->sets && eat(regex, '[')) {
            depth++;
        } else if (regex->sets && (STR_STARTS(rest, "--") || STR_STARTS(rest, "\\q"))) {
            regex->at += 2;
        } else {
            read_range(regex);
        }
    }
}

/* Past the `(`. */
static void open_group(Regex *regex) {
    bool repeatable = true;
    if (eat(regex, '?') && !eat(regex, ':')) {
        bool behind = eat(regex, '<');
        if (eat(regex, '=') || eat(regex, '!'))
            repeatable = !behind && !regex->unicode;
        else if (!behind)
            refuse(regex, "this regular expression has an unknown kind of group");
        else if (!map_add(regex->arena, &regex->names, read_group_name(regex)))
            refuse(regex, "this regular expression repeats a group name");
    }
    VEC_PUSH(regex->arena, &regex->open_groups, repeatable);
}

static bool eat_quantifier(Regex *regex) {
    if (eat(regex, '*') || eat(regex, '+') || eat(regex, '?')) return true;
    size_t start = regex->at;
    int64_t min = eat(regex, '{') ? read_decimal(regex) : -1;
    int64_t max = min >= 0 && eat(regex, ',') ? read_decimal(regex) : min;
    if (min < 0 || !eat(regex, '}')) {
        regex->at = start;
        return false;
    }
    if (max >= 0 && max < min) refuse(regex, "this regular expression has a count that is out of order");
    return true;
}

/* Returns whether what it read may be repeated. */
static bool read_term(Regex *regex) {
    uint32_t c = utf8_next(regex->text, &regex->at);
    switch (c) {
    case '(': open_group(regex); return false;
    case ')':
        if (regex->open_groups.len) return regex->open_groups.items[--regex->open_groups.len];
        refuse(regex, "this regular expression has a `)` too many");
        return false;
    case '[': read_class(regex); return true;
    case '\\': return read_atom_escape(regex);
    case '{':
    case '}':
    case ']':
        if (regex->unicode) refuse(regex, "this regular expression has a bracket that needs a backslash");
        return true;
    default: return c != '|' && c != '^' && c != '$';
    }
}

const char *js_check_regex(Arena *arena, Str pattern, Str flags) {
    Regex regex = {.arena = arena, .text = pattern, .sets = str_has_byte(flags, 'v')};
    regex.unicode = regex.sets || str_has_byte(flags, 'u');
    count_groups(&regex);
    for (bool repeatable = false; regex.at < pattern.len && !regex.fault;) {
        if (eat_quantifier(&regex)) {
            if (!repeatable) refuse(&regex, "this regular expression repeats nothing");
            eat(&regex, '?');
            repeatable = false;
        } else {
            repeatable = read_term(&regex);
        }
    }
    if (regex.open_groups.len) refuse(&regex, "this regular expression lacks a `)`");
    for (uint32_t i = 0; i < regex.wanted_names.len; i++)
        if (!map_find(&regex.names, regex.wanted_names.items[i]))
            refuse(&regex, "this regular expression refers to a group that it lacks");
    return regex.fault;
}
