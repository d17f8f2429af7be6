/* Edits a call of Vue 2's `h` into one of Vue 3's. can_flatten has shown that it fits. */
#include "core/base/buf.h"
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/rules/script/render/render.h"

/* Moves the lines of a group that start in `span` from the depth of one offset to that of another. */
static void outdent(Change *change, const Document *document, const JsNode *group, Span span, uint32_t from,
                    uint32_t to) {
    Str text = document->text;
    size_t deep = indentation_at(text, from).len, shallow = indentation_at(text, to).len;
    for (const JsNode *node = group; node; node = js_next(node, group))
        if (node->kind == JS_TEMPLATE_TEXT && str_has_byte(node->text, '\n')) return;
    for (uint32_t at = span.start + 1; deep > shallow && at < span.end; at++)
        if (text.ptr[at - 1] == '\n' && skip_blanks(text, at) - at >= deep - shallow)
            change_erase(change, document, span_of(at, at + deep - shallow));
}

/* Puts a group's entries in its place. */
static void lift_group(Change *change, const Document *document, const JsNode *entry) {
    const JsNode *data = entry->parent, *group = entry->last;
    if (!group->first) {
        change_remove_entry(change, document, entry);
        return;
    }
    Span inside = {group->first->span.start, group->last->span.end}, outside = entry->span;
    if (data->first == data->last && !starts_line(document->text, entry->span.start)) {
        inside = group->span;
        outside = data->span;
    } else if (starts_line(document->text, inside.start)) {
        outdent(change, document, group, inside, inside.start, entry->span.start);
    }
    change_erase(change, document, (Span){outside.start, inside.start});
    change_erase(change, document, (Span){inside.end, outside.end});
}

static void rename_listeners(Change *change, const Document *document, const JsNode *group, bool is_on_element) {
    Arena *arena = change_arena(change);
    JS_EACH_CHILD(entry, group)
    replace_key(change, document, entry, listener_key(arena, js_key_name(arena, entry), is_on_element));
}

static void move_slots(Change *change, const Document *document, const JsNode *entry) {
    const JsNode *data = entry->parent, *slots = entry->last, *previous = NULL;
    for (const JsNode *other = data->first; other != entry; other = other->next) previous = other;
    bool is_on_own_line = starts_line(document->text, entry->span.start);
    Str joint = !previous        ? STR("null, ")
                : is_on_own_line ? change_format(change, document, data->span.start, ",\n}, ", NULL)
                                 : STR(" }, ");
    change_replace(change, document, (Span){previous ? previous->span.end : data->span.start, slots->span.start},
                   joint);
    change_erase(change, document, (Span){slots->span.end, data->span.end});
    if (is_on_own_line) outdent(change, document, slots, slots->span, entry->span.start, data->span.start);
}

static void move_directives(Change *change, const Document *document, const JsNode *call, const JsNode *entry) {
    Arena *arena = change_arena(change);
    const JsNode *list = script_entry_value(entry);
    Buf code = buf_new(arena, 64);
    JS_EACH_CHILD(item, list) {
        const JsNode *name = script_entry_value(script_entry(item, STR("name"))),
                     *value = script_entry(item, STR("value"));
        buf_put(&code, item == list->first ? STR(", [[") : STR("], ["));
        buf_put(&code, STR_IS(name->text, "show")
                           ? IMPORT_FROM_VUE(change, document, "vShow")
                           : STR_CAT(arena, IMPORT_FROM_VUE(change, document, "resolveDirective"), STR("("),
                                     str_span(document->text, name->span), STR(")")));
        if (value)
            buf_put(&code,
                    STR_CAT(arena, STR(", "), str_span(document->text, change_operand_span(document, value->last))));
    }
    BUF_PUT(&code, "]])");
    change_remove_entry(change, document, entry);
    change_wrap(change, document, call->span,
                STR_CAT(arena, IMPORT_FROM_VUE(change, document, "withDirectives"), STR("(")), buf_finish(&code));
}

static void merge_classes(Change *change, const Document *document, const JsNode *entry) {
    const JsNode *other = script_entry(entry->parent, STR("class"));
    if (!other) {
        replace_key(change, document, entry, STR("class"));
        return;
    }
    Str fixed = str_span(document->text, entry->last->span);
    change_remove_entry(change, document, entry);
    change_wrap(change, document, change_operand_span(document, other->last),
                STR_CAT(change_arena(change), STR("["), fixed, STR(", ")), STR("]"));
}

static void flatten_entry(Change *change, const Document *document, const VnodeCall *call, const JsNode *entry) {
    Str key = js_key_text(entry);
    bool is_native = STR_IS(key, "nativeOn"), listens = is_native || STR_IS(key, "on");
    if (listens) rename_listeners(change, document, entry->last, is_native || call->kind == TAG_IS_ELEMENT);
    if (listens || STR_IS(key, "attrs") || STR_IS(key, "props") || STR_IS(key, "domProps"))
        lift_group(change, document, entry);
    if (STR_IS(key, "scopedSlots")) move_slots(change, document, entry);
    if (STR_IS(key, "directives")) move_directives(change, document, call->node, entry);
    if (STR_IS(key, "staticClass")) merge_classes(change, document, entry);
    if (STR_IS(key, "refInFor")) replace_key(change, document, entry, STR("ref_for"));
}

void flatten_call(Change *change, const Document *document, const VnodeCall *call) {
    Arena *arena = change_arena(change);
    if (call->kind == TAG_IS_BUILT_IN) {
        Str name = built_in_named(arena, call->name);
        change_replace(change, document, call->tag->span, change_import(change, document, STR("vue"), name, name));
    }
    if (call->kind == TAG_IS_NAME)
        change_wrap(change, document, call->tag->span,
                    STR_CAT(arena, IMPORT_FROM_VUE(change, document, "resolveComponent"), STR("(")), STR(")"));
    if (call->data) JS_EACH_CHILD(entry, call->data) flatten_entry(change, document, call, entry);
    if (call->children && call->kind != TAG_IS_ELEMENT) {
        /* As a wrapper of more than the children, it comes before what other changes put around them. */
        Span children = {change_operand_span(document, call->children).start, call->node->span.end};
        change_wrap(change, document, children, STR("() => "), STR(""));
    }
}
