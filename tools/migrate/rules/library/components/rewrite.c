/* Respells a library's tags and their attributes as the moves say. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/library/components/translation.h"

const LibraryTag *library_tag_at(const Rewrite *rewrite, const Node *node) {
    if (!node || node->kind != NODE_ELEMENT || FIXED_OR_BOUND(node, "is")) return NULL;
    return library_tag_of(rewrite->arena, rewrite->round->template, str_hyphenate(rewrite->arena, node->tag));
}

/* A name in the case that `model` is written in. */
static Str in_case_of(Arena *arena, Str model, Str name) {
    if (str_equal(str_hyphenate(arena, model), model)) return name;
    return ascii_is_upper(model.ptr[0]) ? str_capitalize(arena, str_camelize(arena, name)) : str_camelize(arena, name);
}

Refusal rewrite_library_tag(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    const LibraryTag *tag = library_tag_at(rewrite, node);
    if (!tag || str_equal(tag->old_name, tag->new_name)) return "no other tag is known to do the same";
    Registered registered = project_registered(rewrite->arena, rewrite->round->template, MEMBER_COMPONENT, node->tag);
    if (registered.is_local == FACT_YES || registered.is_global) return "a script registers it under its old name";
    Str name = in_case_of(rewrite->arena, node->tag, tag->new_name);
    edit_replace(rewrite, span_of(node->start_tag.start + 1, node->start_tag.start + 1 + node->tag.len), name);
    size_t closing = node->end_tag.start + strlen("</");
    if (!span_is_empty(node->end_tag)) edit_replace(rewrite, span_of(closing, closing + node->tag.len), name);
    return NULL;
}

/* ---- Attributes ---- */

static bool is_two_way(const Rewrite *rewrite, const Attribute *attribute) {
    return STR_STARTS(attribute->key, "v-model") ||
           !span_is_empty(markup_modifier(rewrite->markup, attribute, STR("sync")));
}

/* Where the name of a prop, an event or a slot is written. */
static Span name_span(const Attribute *attribute) {
    if (!span_is_empty(attribute->argument)) return attribute->argument;
    return span_of(attribute->span.start, attribute->span.start + attribute->key.len);
}

static Fate fate_of(const Rewrite *rewrite, const LibraryTag *tag, const Attribute *attribute) {
    Arena *arena = rewrite->arena;
    Str key = attribute->key, name = str_hyphenate(arena, rewrite_text(rewrite, name_span(attribute)));
    if (STR_IS(key, "v-model")) return library_model_fate(arena, tag);
    if (STR_STARTS(key, "#")) return library_fate(arena, tag, key, (Expr){0}, 0);
    if (STR_STARTS(key, "@")) {
        if (!span_is_empty(markup_modifier(rewrite->markup, attribute, STR("native")))) return (Fate){0};
        return library_fate(arena, tag, STR_CAT(arena, STR("@"), name), (Expr){0}, 0);
    }
    bool is_code = markup_is_bound(attribute) || STR_STARTS(key, "v-");
    return library_fate(arena, tag, name, is_code ? expr_code(attribute->text, NULL) : expr_literal(attribute->text),
                        attribute->quote == DUOVUE_SINGLE_QUOTED ? '"' : '\'');
}

/* Another attribute of the tag that has, or is to get, this name. */
static const Attribute *rival_of(const Rewrite *rewrite, const LibraryTag *tag, Str member) {
    const Node *node = rewrite->node;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const Attribute *other = &node->attributes[i];
        if (other != rewrite->attribute && str_equal(fate_of(rewrite, tag, other).member, member)) return other;
    }
    return NULL;
}

static Refusal rewrite_event(Rewrite *rewrite, const LibraryTag *tag, Str event) {
    const Attribute *attribute = rewrite->attribute;
    const Attribute *model =
        STR_STARTS(event, "update:") ? rival_of(rewrite, tag, str_from(event, strlen("update:"))) : NULL;
    /* Vue 2 writes to the model before any listener runs, and Vue 3 goes by the order. */
    if (!model || model < attribute || !STR_STARTS(model->key, "v-model")) {
        edit_replace(rewrite, attribute->argument, event);
        return NULL;
    }
    Str text = rewrite->markup->text, gap = str_slice(text, attribute->span.end, attribute[1].span.start);
    edit_insert(rewrite, model->span.end, gap);
    edit_copy(rewrite, model->span.end, span_of(attribute->span.start, attribute->argument.start));
    edit_insert(rewrite, model->span.end, event);
    edit_copy(rewrite, model->span.end, span_of(attribute->argument.end, attribute->span.end));
    edit_erase(rewrite, span_of(attribute->span.start, attribute[1].span.start));
    return NULL;
}

static Refusal rewrite_two_way(Rewrite *rewrite, const LibraryTag *tag, Str prop) {
    const Attribute *attribute = rewrite->attribute;
    bool is_synced = markup_is_bound(attribute);
    if (is_synced && !STR_IS(rewrite_text(rewrite, attribute->modifiers), ".sync"))
        return "v-model would pass the other modifiers to the child";
    if (!(library_has(tag, STR_CAT(rewrite->arena, STR("@update:"), prop)) & IN_NEW)) return NO_REWRITE;
    Str name = STR_IS(prop, "model-value") ? STR("v-model") : STR_CAT(rewrite->arena, STR("v-model:"), prop);
    edit_replace(rewrite,
                 span_of(attribute->span.start, is_synced ? attribute->modifiers.end : name_span(attribute).end), name);
    return NULL;
}

static Refusal merge_class(Rewrite *rewrite, const Attribute *own) {
    const Attribute *attribute = rewrite->attribute;
    if (markup_is_bound(own) || own->quote == DUOVUE_UNQUOTED || own->quote != attribute->quote)
        return "the tag has a class already";
    edit_insert(rewrite, own->value.end, STR_CAT(rewrite->arena, STR(" "), attribute->text));
    EDIT_REMOVE(rewrite, rewrite->node, attribute);
    return NULL;
}

static Refusal rewrite_prop(Rewrite *rewrite, const Fate *fate) {
    const Attribute *attribute = rewrite->attribute;
    Arena *arena = rewrite->arena;
    Span name = name_span(attribute);
    Str written = in_case_of(arena, rewrite_text(rewrite, name), fate->member);
    if (fate->flag_value.ptr && fate->value.is_literal) {
        edit_replace(rewrite, attribute->span, STR_CAT(arena, written, STR("=\""), fate->value.text, STR("\"")));
        return NULL;
    }
    if (!str_equal(written, rewrite_text(rewrite, name))) edit_replace(rewrite, name, written);
    if (str_equal(fate->value.text, attribute->text)) return NULL;
    edit_open_quotes(rewrite, attribute);
    edit_replace(rewrite, attribute->value, fate->value.text);
    edit_close_quotes(rewrite, attribute);
    return NULL;
}

Refusal rewrite_library_member(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || STR_IS(attribute->key, "slot")) return "the slot has to be written with v-slot first";
    const Node *node = rewrite->node;
    const LibraryTag *tag = library_tag_at(rewrite, IS_TAG(node, "template") ? node->parent : node);
    Fate fate = tag ? fate_of(rewrite, tag, attribute) : (Fate){0};
    if (fate.kind != FATE_RENAMED) return NO_REWRITE;
    if (STR_STARTS(attribute->key, "#")) {
        edit_replace(rewrite, attribute->argument, str_from(fate.member, 1));
        return NULL;
    }
    if (STR_IS(fate.member, "class")) {
        const Attribute *own =
            markup_attribute(rewrite->node, markup_is_bound(attribute) ? STR(":class") : STR("class"));
        return own ? merge_class(rewrite, own) : rewrite_prop(rewrite, &fate);
    }
    if (rival_of(rewrite, tag, fate.member)) return "another attribute of the tag takes the same name";
    if (STR_STARTS(attribute->key, "@")) return rewrite_event(rewrite, tag, str_from(fate.member, 1));
    return is_two_way(rewrite, attribute) ? rewrite_two_way(rewrite, tag, fate.member) : rewrite_prop(rewrite, &fate);
}
