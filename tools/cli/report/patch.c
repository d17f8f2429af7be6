/* The edits say where the texts differ, so no search for common lines is needed. */
#include "tools/cli/report/patch.h"

#include "tools/cli/terminal.h"

enum { CONTEXT_LINES = 3 };

/* Whole lines of the old text, and those that take their place. */
typedef struct {
    size_t old_start, old_end, new_start, new_end;
} Change;

typedef VEC(Change) ChangeVec;

static bool starts_line(Str text, size_t at) { return !at || text.ptr[at - 1] == '\n'; }

static size_t next_line(Str text, size_t at) {
    size_t end = str_find_byte(text, '\n', at);
    return end == STR_NOT_FOUND ? text.len : end + 1;
}

static size_t line_start(Str text, size_t at) {
    while (!starts_line(text, at)) at--;
    return at;
}

static size_t count_lines(Str text, size_t start, size_t end) {
    size_t count = 0;
    for (; start < end; count++) start = next_line(text, start);
    return count;
}

/* An edit that starts or ends at a line break takes in a line that it does not change. */
static void drop_equal_lines(const Patch *patch, Change *change) {
    Str old = patch->old_text, new = patch->new_text;
    while (change->old_start < change->old_end && change->new_start < change->new_end) {
        Str line = str_slice(old, change->old_start, next_line(old, change->old_start));
        if (!str_equal(line, str_slice(new, change->new_start, next_line(new, change->new_start)))) break;
        change->old_start += line.len;
        change->new_start += line.len;
    }
    while (change->old_start < change->old_end && change->new_start < change->new_end) {
        Str line = str_slice(old, line_start(old, change->old_end - 1), change->old_end);
        if (!str_equal(line, str_slice(new, line_start(new, change->new_end - 1), change->new_end))) break;
        change->old_end -= line.len;
        change->new_end -= line.len;
    }
}

static ChangeVec changed_lines(Arena *arena, const Patch *patch) {
    Str old = patch->old_text;
    ChangeVec changes = {0};
    size_t growth = 0; /* modulo SIZE_MAX + 1 */
    for (size_t i = 0; i < patch->edit_count; i++) {
        const duovue_edit *edit = &patch->edits[i];
        Change *last = changes.len ? &VEC_LAST(&changes) : NULL;
        size_t start = last && edit->span.start <= last->old_end ? last->old_start : line_start(old, edit->span.start);
        if (!last || start > last->old_end)
            VEC_PUSH(arena, &changes, (Change){start, start, .new_start = start + growth});
        last = &VEC_LAST(&changes);
        growth += edit->text.len - (edit->span.end - edit->span.start);
        size_t end = edit->span.end;
        bool ends_lines = starts_line(old, end) && starts_line(patch->new_text, end + growth);
        if (end >= last->old_end) last->old_end = ends_lines ? end : next_line(old, end);
        last->new_end = last->old_end + growth;
    }
    for (uint32_t i = 0; i < changes.len; i++) drop_equal_lines(patch, &changes.items[i]);
    return changes;
}

static void put_line(Buf *out, const Patch *patch, TextStyle style, Str sign, Str line) {
    put_style(out, patch->color && style != STYLE_PLAIN, style);
    buf_put(out, sign);
    if (patch->for_terminal)
        put_visible_lines(out, line);
    else
        buf_put(out, line);
    put_style(out, patch->color && style != STYLE_PLAIN, STYLE_PLAIN);
    if (!STR_ENDS(line, "\n")) BUF_PUT(out, "\n\\ No newline at end of file\n");
}

static void put_lines(Buf *out, const Patch *patch, TextStyle style, Str sign, Str text) {
    for (size_t at = 0, end; at < text.len; at = end) {
        end = next_line(text, at);
        put_line(out, patch, style, sign, str_slice(text, at, end));
    }
}

static bool is_escaped_in_name(unsigned char byte) { return byte < ' ' || byte >= 0x7F || byte == '"' || byte == '\\'; }

static void put_name(Buf *out, Str sign, Str folder, Str path) {
    bool is_plain = true;
    for (size_t i = 0; i < path.len; i++) is_plain &= !is_escaped_in_name((unsigned char)path.ptr[i]);
    buf_put(out, sign);
    if (!is_plain) buf_put_char(out, '"');
    buf_put(out, folder);
    for (size_t i = 0; i < path.len; i++) {
        unsigned char byte = (unsigned char)path.ptr[i];
        if (is_escaped_in_name(byte))
            buf_printf(out, "\\%03o", byte);
        else
            buf_put_char(out, (char)byte);
    }
    /* Without the tab, a space would end the name. */
    buf_put(out, !is_plain ? STR("\"\n") : str_has_byte(path, ' ') ? STR("\t\n") : STR("\n"));
}

/* Where the last hunk ended, and how many lines of each text lie before that. */
typedef struct {
    size_t old_at, old_lines, new_lines;
} Progress;

static void put_hunk(Buf *out, const Patch *patch, const Change *first, const Change *last, Progress *progress) {
    Str old = patch->old_text, new = patch->new_text;
    size_t start = first->old_start, end = last->old_end;
    for (int i = 0; i < CONTEXT_LINES; i++) {
        if (start) start = line_start(old, start - 1);
        end = next_line(old, end);
    }
    size_t skipped = count_lines(old, progress->old_at, start), old_count = count_lines(old, start, end);
    size_t new_count =
        count_lines(new, first->new_start - (first->old_start - start), last->new_end + (end - last->old_end));
    put_style(out, patch->color, STYLE_CYAN);
    buf_printf(out, "@@ -%zu,%zu +%zu,%zu @@", progress->old_lines + skipped + 1, old_count,
               progress->new_lines + skipped + (new_count > 0), new_count);
    put_style(out, patch->color, STYLE_PLAIN);
    buf_put_char(out, '\n');
    *progress = (Progress){end, progress->old_lines + skipped + old_count, progress->new_lines + skipped + new_count};
    for (const Change *change = first; change <= last; start = change++->old_end) {
        put_lines(out, patch, STYLE_PLAIN, STR(" "), str_slice(old, start, change->old_start));
        put_lines(out, patch, STYLE_RED, STR("-"), str_slice(old, change->old_start, change->old_end));
        put_lines(out, patch, STYLE_GREEN, STR("+"), str_slice(new, change->new_start, change->new_end));
    }
    put_lines(out, patch, STYLE_PLAIN, STR(" "), str_slice(old, start, end));
}

static void put_new_file(Buf *out, const Patch *patch) {
    BUF_PUT(out, "--- /dev/null\n");
    put_name(out, STR("+++ "), STR("b/"), patch->path);
    buf_printf(out, "@@ -0,0 +1,%zu @@\n", count_lines(patch->new_text, 0, patch->new_text.len));
    put_lines(out, patch, STYLE_GREEN, STR("+"), patch->new_text);
}

void patch_put(Buf *out, Arena *scratch, const Patch *patch) {
    if (!patch->old_text.ptr) {
        put_new_file(out, patch);
        return;
    }
    put_name(out, STR("--- "), STR("a/"), patch->path);
    put_name(out, STR("+++ "), STR("b/"), patch->path);
    ChangeVec changes = changed_lines(scratch, patch);
    Progress progress = {0};
    for (uint32_t first = 0, last = 0; first < changes.len; first = ++last) {
        while (last + 1 < changes.len && count_lines(patch->old_text, changes.items[last].old_end,
                                                     changes.items[last + 1].old_start) <= 2 * CONTEXT_LINES)
            last++;
        put_hunk(out, patch, &changes.items[first], &changes.items[last], &progress);
    }
}
