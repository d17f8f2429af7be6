#include "tools/migrate/edit/list_edit.h"

#include "tools/migrate/edit/change.h"

/* An entry as it is written. */
typedef struct {
    const JsNode *node;
    Span span;
    uint32_t comma; /* its offset, or 0 */
    bool is_removed;
} Entry;

typedef struct {
    Arena *arena;
    const ListEdit *edit;
    Str text;
    VEC(Entry) entries;
    uint32_t inside; /* just past the opening bracket */
    Setting setting; /* of an entry */
    Str separator;
    bool has_trailing_comma;
    size_t unwritten; /* how many entries of the result are still to come */
    EditVec *edits;
} Listing;

static uint32_t skip_comment(Str text, uint32_t at) {
    Str rest = str_from(text, at);
    if (STR_STARTS(rest, "/*")) {
        size_t end = str_find(text, STR("*/"), at + 2);
        return (uint32_t)(end == STR_NOT_FOUND ? text.len : end + 2);
    }
    if (STR_STARTS(rest, "//"))
        while (!is_line_end_at(text, at)) at++;
    return at;
}

uint32_t skip_trivia(Str text, uint32_t at) {
    for (uint32_t earlier = UINT32_MAX; earlier != at;) {
        earlier = at;
        at = skip_comment(text, (uint32_t)html_skip_space(text, at));
    }
    return at;
}

static bool is_at(Str text, uint32_t at, char byte) { return at < text.len && text.ptr[at] == byte; }

static bool is_named_specifier(const JsNode *node) {
    return node->kind == JS_SPECIFIER && node->op != JS_OP_DEFAULT && node->op != JS_OP_NAMESPACE;
}

uint32_t import_brace(Str text, const JsNode *import) {
    uint32_t at = import->span.start + (uint32_t)strlen("import");
    if (js_is(import->first, JS_SPECIFIER) && import->first->op == JS_OP_DEFAULT)
        at = skip_trivia(text, import->first->span.end) + 1;
    at = skip_trivia(text, at);
    return is_at(text, at, '{') ? at : 0;
}

static void replace(const Listing *listing, Span span, Str text) {
    VEC_PUSH(listing->arena, listing->edits, (Edit){span, text, .source = span.start});
}

static bool has_line_break(Str text, uint32_t start, uint32_t end) {
    return str_has_byte(str_slice(text, start, end), '\n');
}

/* ---- Reading the list ---- */

static void read_entries(Listing *listing, const Document *document) {
    const JsNode *list = listing->edit->list;
    Map removed = {0};
    for (uint32_t i = 0; i < listing->edit->removed.len; i++)
        map_add(listing->arena, &removed, (Str){(const char *)&listing->edit->removed.items[i], sizeof(JsNode *)});
    JS_EACH(item, list, JS_ROLE_ITEM) {
        if (list->kind == JS_IMPORT && !is_named_specifier(item)) continue;
        Span span = change_operand_span(document, item);
        uint32_t next = skip_trivia(listing->text, span.end);
        Entry entry = {item, span, is_at(listing->text, next, ',') ? next : 0,
                       map_find(&removed, (Str){(const char *)&item, sizeof item})};
        VEC_PUSH(listing->arena, &listing->entries, entry);
        listing->unwritten += !entry.is_removed;
    }
}

static bool is_spaced_out(const Listing *listing) {
    if (listing->entries.len < 2) return false;
    const Entry *last = &VEC_LAST(&listing->entries);
    Str gap = str_slice(listing->text, last[-1].span.end, last->span.start);
    return str_find(gap, STR("\n\n"), 0) != STR_NOT_FOUND || str_find(gap, STR("\n\r\n"), 0) != STR_NOT_FOUND;
}

static void choose_layout(Listing *listing, const Manner *manner, const Document *document) {
    Arena *arena = listing->arena;
    const Entry *first = listing->entries.len ? listing->entries.items : NULL;
    bool has_lines = first ? has_line_break(listing->text, listing->inside, first->span.start)
                           : listing->edit->list->kind == JS_OBJECT;
    listing->setting = setting_at(manner, document, first ? first->span.start : listing->inside);
    if (!first && has_lines) listing->setting.indentation = STR_CAT(arena, listing->setting.indentation, manner->level);
    listing->has_trailing_comma =
        first ? VEC_LAST(&listing->entries).comma != 0 : has_lines && manner->trailing_commas == FACT_YES;
    listing->separator = setting_format(arena, &listing->setting, !has_lines ? " " : "\n", NULL);
}

/* ---- Writing ---- */

static bool take_comma(Listing *listing) { return --listing->unwritten || listing->has_trailing_comma; }

/* A comment that ends the line stays with what stands before it. */
static uint32_t past_line_comment(Str text, uint32_t at) {
    uint32_t next = skip_blanks(text, at), end = skip_comment(text, next);
    return end != next && is_line_end_at(text, end) ? end : at;
}

/* Returns whether it added any. */
static bool add_entries(Listing *listing, const JsNode *before, uint32_t at, bool is_first) {
    Arena *arena = listing->arena;
    bool is_inline = STR_IS(listing->separator, " "), any = false;
    bool hugs = is_first && is_inline && listing->edit->list->kind == JS_ARRAY;
    Str blank = !is_inline && is_spaced_out(listing) ? listing->setting.manner.line_end : STR("");
    if (!is_inline) at = past_line_comment(listing->text, at);
    for (uint32_t i = 0; i < listing->edit->added.len; i++) {
        const NewEntry *entry = &listing->edit->added.items[i];
        if (entry->before != before) continue;
        Str code = setting_format(arena, &listing->setting, entry->format, entry->arguments);
        bool has_comma = take_comma(listing);
        Str text =
            STR_CAT(arena, is_first ? STR("") : blank, hugs ? STR("") : listing->separator, code,
                    has_comma ? STR(",") : STR(""), is_first && has_comma && listing->unwritten ? blank : STR(""),
                    hugs && has_comma ? STR(" ") : STR(""));
        replace(listing, (Span){at, at}, text);
        any = true;
    }
    return any;
}

static uint32_t end_of(const Entry *entry) { return entry->comma ? entry->comma + 1 : entry->span.end; }

/* An entry goes with the whitespace before it. The first takes what follows it, so that the next moves up. */
static void remove_entry(const Listing *listing, const Entry *entry, bool is_first) {
    Str text = listing->text;
    Span span = {entry->span.start, end_of(entry)};
    uint32_t start = span.start;
    while (start > listing->inside && is_html_space(text.ptr[start - 1])) start--;
    bool ends_line = is_line_end_at(text, skip_blanks(text, span.end));
    if (is_first && listing->unwritten)
        span.end = (uint32_t)html_skip_space(text, span.end);
    else if (ends_line || !has_line_break(text, start, span.start))
        span.start = start;
    else
        span.end = skip_blanks(text, span.end);
    replace(listing, span, STR_NONE);
}

static void keep_entry(Listing *listing, const Entry *entry) {
    bool wants_comma = take_comma(listing);
    if (wants_comma && !entry->comma) replace(listing, (Span){entry->span.end, entry->span.end}, STR(","));
    if (!wants_comma && entry->comma) replace(listing, (Span){entry->comma, entry->comma + 1}, STR_NONE);
}

static void fill_empty_list(Listing *listing, const Document *document) {
    bool is_inline = STR_IS(listing->separator, " ");
    uint32_t close = skip_trivia(listing->text, listing->inside);
    add_entries(listing, NULL, listing->inside, true);
    if (has_line_break(listing->text, listing->inside, close) || listing->edit->list->kind == JS_ARRAY) return;
    Setting outer = setting_at(&listing->setting.manner, document, listing->inside);
    replace(listing, (Span){listing->inside, skip_blanks(listing->text, listing->inside)},
            setting_format(listing->arena, &outer, is_inline ? " " : "\n", NULL));
}

void list_edit_write(Arena *arena, const ListEdit *edit, const Manner *manner, const Document *document,
                     EditVec *edits) {
    Str text = document->text;
    uint32_t bracket = edit->list->kind == JS_IMPORT ? import_brace(text, edit->list) : edit->list->span.start;
    Listing listing = {arena, edit, text, .inside = bracket + 1, .unwritten = edit->added.len, .edits = edits};
    read_entries(&listing, document);
    choose_layout(&listing, manner, document);
    if (!listing.entries.len) {
        fill_empty_list(&listing, document);
        return;
    }
    uint32_t anchor = listing.inside;
    bool is_first = true;
    for (const Entry *entry = listing.entries.items; entry <= &VEC_LAST(&listing.entries); entry++) {
        is_first &= !add_entries(&listing, entry->node, anchor, is_first);
        if (entry->is_removed) {
            remove_entry(&listing, entry, is_first && !edit->added.len);
            continue;
        }
        keep_entry(&listing, entry);
        anchor = end_of(entry);
        is_first = false;
    }
    add_entries(&listing, NULL, anchor, is_first);
}
