#include "core/html/attributes.h"

#include "core/html/entities.h"

struct duovue_element {
    Arena *arena;
    duovue_dialect dialect;
    Str tag;
    uint32_t tag_name_end;
    HtmlAttributeVec *attributes;
    VEC(size_t) dropped;
    duovue_status status; /* of the hook's edits, which must not unwind through the hook */
};

typedef struct {
    duovue_element *element;
    size_t index;
    Str name, value;
    bool is_code;
} Edit;

static const Problem REFUSED_BY_HOOK = {"element-refused", DUOVUE_NO_CODE, "the element hook refused this element",
                                        false};

static EntityRules entity_rules(const duovue_options *options, duovue_dialect dialect, Str tag, Str name) {
    if (dialect == DUOVUE_DIALECT_VUE3) return ENTITIES_VUE3_ATTRIBUTE;
    bool is_link = STR_IS(tag, "a") && STR_IS(name, "href");
    bool newlines = is_link ? options->vue2.decode_newlines_for_href : options->vue2.decode_newlines;
    return newlines ? ENTITIES_VUE2_ATTRIBUTE_NEWLINES : ENTITIES_VUE2_ATTRIBUTE;
}

static void run_hook(Compilation *compilation, duovue_dialect dialect, const duovue_tag *tag,
                     HtmlAttributeVec *attributes) {
    duovue_element element = {.arena = compilation->arena,
                              .dialect = dialect,
                              .tag = str_span(compilation->source, tag->name),
                              .tag_name_end = tag->name.end,
                              .attributes = attributes};
    if (!compilation->options->element_hook(compilation->options->user, &element))
        abandon_with(compilation, DUOVUE_REFUSED, &REFUSED_BY_HOOK, tag->span);
    if (element.status != DUOVUE_OK) arena_abandon(compilation->arena, element.status);
    for (uint32_t i = 0; i < element.dropped.len; i++) attributes->items[element.dropped.items[i]].name = STR_NONE;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < attributes->len; i++)
        if (attributes->items[i].name.len) attributes->items[kept++] = attributes->items[i];
    attributes->len = kept;
}

static void decode_values(Compilation *compilation, duovue_dialect dialect, Str tag, HtmlAttributeVec *attributes) {
    for (uint32_t i = 0; i < attributes->len; i++) {
        HtmlAttribute *attribute = &attributes->items[i];
        attribute->value = decode_entities(compilation->arena, attribute->value,
                                           entity_rules(compilation->options, dialect, tag, attribute->name));
    }
}

void read_attributes(Compilation *compilation, duovue_dialect dialect, const duovue_tag *tag,
                     HtmlAttributeVec *attributes) {
    Str source = compilation->source;
    uint32_t count = (uint32_t)tag->attribute_count;
    if (count > attributes->cap) {
        attributes->cap = count < 16 ? 16 : count;
        attributes->items = ARENA_ARRAY(compilation->arena, HtmlAttribute, attributes->cap);
    }
    attributes->len = count;
    for (uint32_t i = 0; i < count; i++) {
        const duovue_attribute *token = &tag->attributes[i];
        Str value = {token->quote == DUOVUE_NO_VALUE ? NULL : source.ptr + token->value.start,
                     token->value.end - token->value.start};
        attributes->items[i] = (HtmlAttribute){str_span(source, token->name), value, *token, false};
    }
    if (count && str_has_byte(str_span(source, tag->span), '&'))
        decode_values(compilation, dialect, str_span(source, tag->name), attributes);
    if (compilation->options->element_hook && !tag->unfinished) run_hook(compilation, dialect, tag, attributes);
}

duovue_string duovue_element_tag(const duovue_element *element) { return element->tag; }

size_t duovue_element_attribute_count(const duovue_element *element) { return element->attributes->len; }

duovue_string duovue_element_attribute_name(const duovue_element *element, size_t index) {
    return index < element->attributes->len ? element->attributes->items[index].name : STR_NONE;
}

duovue_string duovue_element_attribute_value(const duovue_element *element, size_t index) {
    return index < element->attributes->len ? element->attributes->items[index].value : STR_NONE;
}

static void apply_set(void *data) {
    const Edit *edit = data;
    duovue_element *element = edit->element;
    if (edit->index == element->attributes->len) {
        Span here = span_of(element->tag_name_end, element->tag_name_end);
        VEC_PUSH(element->arena, element->attributes,
                 (HtmlAttribute){.token = {.name = here, .value = here, .end = here.end}});
    }
    HtmlAttribute *attribute = &element->attributes->items[edit->index];
    bool binds = edit->is_code && element->dialect == DUOVUE_DIALECT_VUE3;
    attribute->name = STR_CAT(element->arena, binds ? STR(":") : STR_NONE, edit->name);
    attribute->is_code = edit->is_code && !binds;
    attribute->value = edit->value.ptr ? str_copy(element->arena, edit->value) : STR_NONE;
}

static void apply_drop(void *data) {
    const Edit *edit = data;
    VEC_PUSH(edit->element->arena, &edit->element->dropped, edit->index);
}

static void apply(void (*change)(void *data), Edit edit) {
    if (edit.element->status == DUOVUE_OK) edit.element->status = arena_guard(edit.element->arena, change, &edit);
}

void duovue_element_set_attribute(duovue_element *element, size_t index, duovue_string name, duovue_string value) {
    if (index <= element->attributes->len) apply(apply_set, (Edit){element, index, name, value, false});
}

void duovue_element_set_attribute_code(duovue_element *element, size_t index, duovue_string code) {
    if (index < element->attributes->len)
        apply(apply_set, (Edit){element, index, element->attributes->items[index].name, code, true});
}

void duovue_element_drop_attribute(duovue_element *element, size_t index) {
    if (index < element->attributes->len) apply(apply_drop, (Edit){.element = element, .index = index});
}
