/* A baseline as it is stored. */
#include "tools/migrate/report/baseline.h"

#include <stdlib.h>

#include "core/base/unicode.h"
#include "core/base/visible.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"

#define HEADER_START "# duovue baseline "
#define HEADER HEADER_START "1"

/* Part of the format: changing it would make stored entries stop matching. */
enum { MAX_EXCERPT_BYTES = 100 };

/* ---- Keys ---- */

/* The start of the text with its whitespace collapsed. An element is cut after its start tag, so that
 * editing its content does not make its finding new. */
static Str excerpt_of(Arena *arena, Str text) {
    Buf excerpt = buf_new(arena, MAX_EXCERPT_BYTES + UTF8_MAX_BYTES);
    bool in_tag = STR_STARTS(text, "<");
    char quote = 0;
    for (size_t i = 0; i < text.len; i++) {
        char c = text.ptr[i];
        if (excerpt.len >= MAX_EXCERPT_BYTES && !utf8_is_continuation(c)) break;
        if (!is_html_space(c)) {
            buf_put_char(&excerpt, c);
        } else if (excerpt.len && excerpt.ptr[excerpt.len - 1] != ' ') {
            buf_put_char(&excerpt, ' ');
        }
        if (in_tag && !quote && c == '>') break;
        if (quote ? c == quote : c == '"' || c == '\'') quote = quote ? 0 : c;
    }
    return str_trim_html(buf_str(&excerpt));
}

Str baseline_key(Arena *arena, const char *rule, Str text, duovue_position start, duovue_position end) {
    bool is_placed = start.offset <= end.offset && end.offset <= text.len;
    Str excerpt = is_placed ? excerpt_of(arena, str_slice(text, start.offset, end.offset)) : STR_NONE;
    Buf key = buf_new(arena, excerpt.len + 32);
    buf_put(&key, str_of(rule));
    if (excerpt.len) buf_put_char(&key, '\t');
    put_visible(&key, excerpt);
    return buf_finish(&key);
}

Str baseline_key_of(Arena *arena, const duovue_finding *found) {
    if (!found->marked.ptr) return baseline_key(arena, found->rule->name, found->text, found->start, found->end);
    return baseline_key(arena, found->rule->name, found->marked, (duovue_position){0},
                        (duovue_position){.offset = (uint32_t)found->marked.len});
}

Str baseline_key_rule(Str key) {
    size_t tab = str_find_byte(key, '\t', 0);
    return tab == STR_NOT_FOUND ? key : str_slice(key, 0, tab);
}

/* ---- Reading ---- */

BaselineFile *baseline_file(Baseline *baseline, Arena *arena, Str path) {
    MapEntry *entry = map_entry(arena, &baseline->files, path, NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, BaselineFile);
    return entry->value;
}

static const char *check_header(Str line) {
    if (STR_IS(line, HEADER)) return NULL;
    if (str_has_byte(line, '\r')) return "the lines end in a lone CR; save the baseline with LF or CRLF";
    if (STR_STARTS(line, HEADER_START)) return "this baseline's version is unknown here; use a later duovue";
    return "this is no duovue baseline: its first line must be `" HEADER "`";
}

static const char *parse_entry(Baseline *baseline, Arena *arena, Str line) {
    size_t tab = str_find_byte(line, '\t', 0);
    if (tab == STR_NOT_FOUND || tab == 0) return "an entry is a path, a rule and an excerpt, with tabs between them";
    BaselineFile *file = baseline_file(baseline, arena, percent_decoded(arena, str_slice(line, 0, tab)));
    VEC_PUSH(arena, &file->keys, str_from(line, tab + 1));
    return NULL;
}

static bool is_conflict_marker(Str line) {
    return STR_STARTS(line, "<<<<<<<") || STR_IS(line, "=======") || STR_STARTS(line, ">>>>>>>");
}

static const char *parse_line(Baseline *baseline, Arena *arena, Str line, bool first) {
    if (utf8_find_invalid(line) != STR_NOT_FOUND || str_has_byte(line, '\0'))
        return "this line is not UTF-8 text; save the baseline as UTF-8";
    if (is_conflict_marker(line)) return "a merge conflict is left here; keep both sides and delete the markers";
    if (first) return check_header(line);
    return !line.len || line.ptr[0] == '#' ? NULL : parse_entry(baseline, arena, line);
}

BaselineFault baseline_parse(Baseline *baseline, Arena *arena, Str text) {
    if (text.len > DUOVUE_MAX_SOURCE_BYTES) return (BaselineFault){"the baseline passes the limit of 64 MiB", 1};
    text = file_without_bom(text);
    uint32_t number = 1;
    for (size_t at = 0; at < text.len; number++) {
        size_t end = str_find_byte(text, '\n', at);
        if (end == STR_NOT_FOUND) end = text.len;
        Str line = str_slice(text, at, end);
        while (line.len && is_html_space(line.ptr[line.len - 1])) line.len--;
        const char *message = parse_line(baseline, arena, line, number == 1);
        if (message) return (BaselineFault){message, number};
        at = end + 1;
    }
    return (BaselineFault){0};
}

/* ---- Writing ---- */

static bool is_plain_in_path(unsigned char byte) { return byte >= ' ' && !str_has_byte(STR("%#<>\x7F"), (char)byte); }
static bool is_plain_ascii_in_path(unsigned char byte) { return byte < 0x80 && is_plain_in_path(byte); }

Str baseline_text(const Baseline *baseline, Arena *arena) {
    StrVec lines = {0};
    for (size_t i = 0; i < baseline->files.len; i++) {
        Str path = baseline->files.items[i].key;
        const BaselineFile *file = baseline->files.items[i].value;
        Buf encoded = buf_new(arena, path.len);
        put_percent_encoded(&encoded, path,
                            utf8_find_invalid(path) == STR_NOT_FOUND ? is_plain_in_path : is_plain_ascii_in_path);
        for (size_t k = 0; k < file->keys.len; k++)
            VEC_PUSH(arena, &lines, STR_CAT(arena, buf_str(&encoded), STR("\t"), file->keys.items[k]));
    }
    str_sort(lines.items, lines.len);

    Buf text = buf_new(arena, 1024);
    BUF_PUT(&text, HEADER "\n");
    for (size_t i = 0; i < lines.len; i++) {
        buf_put(&text, lines.items[i]);
        buf_put_char(&text, '\n');
    }
    return buf_finish(&text);
}
