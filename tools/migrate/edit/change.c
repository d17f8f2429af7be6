/* The edits of a change that are plain text from the start. */
#include "core/base/buf.h"
#include "tools/migrate/edit/planned.h"

Arena *change_arena(const Change *change) { return change->plan->arena; }

const duovue_fix_options *change_options(const Change *change) { return change->plan->options; }

static Str cause_key(Arena *arena, const void *kind, const void *subject) {
    return STR_CAT(arena, address_key(&kind), address_key(&subject));
}

bool change_is_shared(Change *change, const void *kind, const void *subject) {
    Plan *plan = change->plan;
    Str key = cause_key(plan->arena, kind, subject);
    Change *first = map_get(&plan->causes, key);
    if (!first) map_set(plan->arena, &plan->causes, key, change);
    if (first && first != change) change->shared = first;
    return first;
}

void **change_memo(Change *change, const void *kind, const void *subject) {
    Plan *plan = change->plan;
    MapEntry *entry = map_entry(plan->arena, &plan->memos, cause_key(plan->arena, kind, subject), NULL);
    if (!entry->value) entry->value = ARENA_NEW(plan->arena, void *);
    return entry->value;
}

Refusal change_protection(Change *change, const Document *document) {
    return plan_file(change->plan, document)->protection;
}

Part *change_part(Change *change, const Document *document) {
    Part *part = map_get(&change->parts, address_key(&document));
    if (part) return part;
    Arena *arena = change_arena(change);
    part = ARENA_NEW(arena, Part);
    *part = (Part){change, .file = plan_file(change->plan, document)};
    map_set(arena, &change->parts, address_key(&part->file->document), part);
    return part;
}

static void add_edit(Change *change, const Document *document, RankedEdit edit) {
    Part *part = change_part(change, document);
    VEC_PUSH(change_arena(change), &part->edits, edit);
    change->size++;
}

void change_request(Change *change, const Document *document, const Request *request) {
    Arena *arena = change_arena(change);
    Request *kept = ARENA_NEW(arena, Request);
    *kept = *request;
    size_t size = request->entry.format ? format_argument_count(request->entry.format) * sizeof(Str) : 0;
    if (size) kept->entry.arguments = memcpy(arena_alloc(arena, size), request->entry.arguments, size);
    Part *part = change_part(change, document);
    VEC_PUSH(arena, &part->requests, kept);
    change->size++;
}

/* ---- Text ---- */

void change_replace(Change *change, const Document *document, Span span, Str text) {
    add_edit(change, document, (RankedEdit){{span, text, .source = span.start}, .role = EDIT_PLAIN});
}

void change_wrap(Change *change, const Document *document, Span span, Str before, Str after) {
    Span start = {span.start, span.start}, end = {span.end, span.end};
    add_edit(change, document, (RankedEdit){{start, before, .source = span.start}, EDIT_OPENS, .wrapped = span});
    add_edit(change, document, (RankedEdit){{end, after, .source = span.end}, EDIT_CLOSES, .wrapped = span});
}

void change_copy(Change *change, const Document *document, uint32_t at, Span source) {
    Edit edit = {{at, at}, str_span(document->text, source), source.start, .is_copy = true};
    add_edit(change, document, (RankedEdit){edit, .role = EDIT_PLAIN});
}

void change_hold(Change *change, const Document *document, Span span) {
    add_edit(change, document, (RankedEdit){{span, .keeps_text = true}, .role = EDIT_PLAIN});
}

void change_erase_lines(Change *change, const Document *document, Span span) {
    change_erase(change, document, span_of_own_lines(document->text, span));
}

void change_erase_attribute(Change *change, const Document *document, const Attribute *attribute) {
    Span span = attribute->span;
    while (is_html_space(document->text.ptr[span.start - 1])) span.start--;
    change_erase(change, document, span);
}

void change_add_attribute(Change *change, const Document *document, const Node *tag, Str text) {
    Str source = document->text, space = STR(" ");
    uint32_t at = tag->start_tag.start + 1 + (uint32_t)tag->tag.len;
    if (tag->attribute_count) {
        Span last = tag->attributes[tag->attribute_count - 1].span;
        at = last.end;
        if (starts_line(source, last.start)) space = change_format(change, document, last.start, "\n", NULL);
    }
    change_insert(change, document, at, STR_CAT(change_arena(change), space, text));
}

/* ---- New code ---- */

static Setting setting_of(Change *change, const Document *document, uint32_t at) {
    return setting_at(&plan_file(change->plan, document)->manner, document, at);
}

Str change_format(Change *change, const Document *document, uint32_t at, const char *format, const Str *arguments) {
    Setting setting = setting_of(change, document, at);
    return setting_format(change_arena(change), &setting, format, arguments);
}

Str change_string(Change *change, const Document *document, uint32_t at, Str value) {
    char quote = setting_of(change, document, at).quote;
    Buf out = buf_new(change_arena(change), value.len + 2);
    buf_put_char(&out, quote);
    for (size_t i = 0; i < value.len; i++) {
        unsigned char byte = (unsigned char)value.ptr[i];
        /* Any of these could end the string, the attribute, the interpolation or the script. */
        if (byte < ' ' || strchr("\"'\\<&}", byte))
            buf_printf(&out, "\\x%02x", byte);
        else
            buf_put_char(&out, (char)byte);
    }
    buf_put_char(&out, quote);
    return buf_finish(&out);
}

Span operand_span(Str text, const JsNode *node) {
    Span span = node->span;
    if (!(node->flags & JS_PARENTHESIZED)) return span;
    /* The brackets around a call's only argument, or a statement's test, are not the operand's. */
    bool is_enclosed =
        node->role == JS_ROLE_ARGUMENT || (node->role == JS_ROLE_TEST && node->parent->kind != JS_CONDITIONAL);
    for (Span inner = span;;) {
        uint32_t start = span.start, end = skip_trivia(text, span.end);
        while (start && is_html_space(text.ptr[start - 1])) start--;
        if (!start || text.ptr[start - 1] != '(' || end >= text.len || text.ptr[end] != ')')
            return is_enclosed && inner.start != node->span.start ? inner : span;
        inner = span;
        span = (Span){start - 1, end + 1};
    }
}

/* ---- Lists ---- */

void change_add_entry(Change *change, const Document *document, const JsNode *list, const char *format,
                      const Str *arguments) {
    change_hold(change, document, (Span){list->span.start + 1, list->span.start + 1});
    change_request(change, document, &(Request){REQUEST_ADD_ENTRY, list, .entry = {format, arguments, NULL}});
}

void change_remove_entry(Change *change, const Document *document, const JsNode *entry) {
    change_hold(change, document, entry->span);
    change_request(change, document, &(Request){REQUEST_REMOVE_ENTRY, .node = entry});
}
