/* An element's attributes as written. */
#include "backend-vue2/parse/parse.h"
#include "core/base/unicode.h"
#include "core/base/words.h"

#include "backend-vue2/words/attributes.words.inc"

static const Problem DUPLICATE_ATTRIBUTE = {"duplicate-attribute", DUOVUE_NO_CODE, "{} is given twice; remove one",
                                            false};
static const Problem INVALID_ARGUMENT = {
    "invalid-dynamic-argument", DUOVUE_NO_CODE,
    "the name `{}` cannot hold spaces, quotes, <, >, / or =; move the expression to a computed property", false};
static const Problem INTERPOLATED_ATTRIBUTE = {"interpolation-in-attribute", DUOVUE_NO_CODE,
                                               "attributes are not interpolated; bind this one as :{}=\"expression\"",
                                               false};

static void make_known(Vue2Element *element, Vue2Attribute *attribute) {
    Vue2Attribute *earlier = vue2_attribute(element, attribute->id);
    if (earlier) {
        Vue2Attribute **link = &element->known;
        while (*link != earlier) link = &(*link)->next_known;
        *link = earlier->next_known;
        earlier->shadowed = attribute->repeated = true;
    }
    attribute->next_known = element->known;
    element->known = attribute;
    element->known_ids |= (uint64_t)1 << attribute->id;
}

void vue2_find_duplicates(Vue2Builder *builder, Vue2Element *element) {
    map_clear(&builder->attribute_names);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        Vue2Attribute *attribute = &element->attributes[i];
        MapEntry *entry = map_entry(builder->arena, &builder->attribute_names, attribute->name, NULL);
        Vue2Attribute *earlier = entry->value;
        entry->value = attribute;
        if (!earlier) continue;
        earlier->shadowed = true;
        if (earlier->value.len)
            REPORT(builder->compilation, &DUPLICATE_ATTRIBUTE, vue2_written_place(attribute), attribute->name);
    }
}

static Vue2Prefix prefix_of(Str name) {
    static const uint8_t SHORTHANDS[256] = {[':'] = VUE2_PREFIX_BIND, ['@'] = VUE2_PREFIX_ON, ['#'] = VUE2_PREFIX_SLOT};
    if (!STR_STARTS(name, "v-")) return SHORTHANDS[(unsigned char)name.ptr[0]];
    if (STR_STARTS(name, "v-bind:")) return VUE2_PREFIX_BIND;
    if (STR_STARTS(name, "v-on:")) return VUE2_PREFIX_ON;
    return STR_STARTS(name, "v-slot:") || STR_IS(name, "v-slot") ? VUE2_PREFIX_SLOT : VUE2_PREFIX_V;
}

static unsigned contents_of(const Vue2Attribute *attribute) {
    if (!attribute->prefix || !attribute->value.len) return vue2_characters_in(attribute->value);
    /* A slot's value is a list of parameters, which `a.b` is not. */
    if (attribute->prefix != VUE2_PREFIX_SLOT && vue2_is_simple_operand(attribute->value)) return 0;
    return vue2_characters_in(attribute->value) | VUE2_HOLDS_CODE_TO_PARSE;
}

void vue2_add_attribute(Vue2Element *element, const HtmlAttribute *read, uint32_t place_start) {
    Vue2Attribute *attribute = &element->attributes[element->attribute_count++];
    *attribute = (Vue2Attribute){.name = read->name,
                                 .value = read->value.ptr ? read->value : STR(""),
                                 .token = read->token,
                                 .place_start = place_start,
                                 .is_code = read->is_code};
    attribute->prefix = prefix_of(attribute->name);
    element->prefixes |= 1 << attribute->prefix;
    attribute->holds = (uint8_t)contents_of(attribute);
    element->has_code_to_parse |= attribute->holds & VUE2_HOLDS_CODE_TO_PARSE;
    attribute->id = (uint8_t)word_value(&ATTRIBUTE_IDS, attribute->name);
    if (attribute->id != VUE2_ATTR_OTHER) make_known(element, attribute);
}

/* Only a dynamic argument lets the tokenizer take such characters into a name. */
static void check_argument(Vue2Builder *builder, const Vue2Attribute *attribute) {
    Str name = attribute->name;
    size_t bracket = str_find_byte(name, '[', 0);
    for (size_t at = bracket; at < name.len; at++) {
        if (!js_space_at(name, at) && !str_has_byte(STR("\"'<>/="), name.ptr[at])) continue;
        Span place = {attribute->place_start, attribute->token.name.end};
        size_t start = place.start;
        for (size_t units = utf16_length(str_slice(name, 0, bracket)); units && start < place.end; units--)
            if (utf8_next(builder->compilation->source, &start) > 0xFFFF && units > 1) units--;
        place.start = (uint32_t)start;
        REPORT(builder->compilation, &INVALID_ARGUMENT, place, name);
        return;
    }
}

/* Vue starts an attribute one character after what comes before it, however wide the gap is. */
static void place_as_vue_does(const Vue2Builder *builder, Vue2Element *element, const duovue_tag *tag) {
    size_t passed = 0;
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        Vue2Attribute *attribute = &element->attributes[i];
        if (attribute->place_start == attribute->token.end) continue;
        while (tag->attributes[passed].end < attribute->token.end) passed++;
        size_t start = passed ? tag->attributes[passed - 1].end : tag->name.end;
        utf8_next(builder->compilation->source, &start);
        attribute->place_start = (uint32_t)start;
    }
}

void vue2_read_attributes(Vue2Builder *builder, Vue2Element *element, const duovue_tag *tag) {
    read_attributes(builder->compilation, DUOVUE_DIALECT_VUE2, tag, &builder->tag_attributes);
    uint32_t count = builder->tag_attributes.len;
    if (!count) return;
    element->attributes = ARENA_ARRAY(builder->arena, Vue2Attribute, count);
    uint64_t names = 0, clashes = 0;
    for (uint32_t i = 0; i < count; i++) {
        const HtmlAttribute *read = &builder->tag_attributes.items[i];
        clashes |= names & str_filter_bit(read->name);
        names |= str_filter_bit(read->name);
        vue2_add_attribute(element, read, read->token.name.start);
    }
    if (!builder->exact_places) place_as_vue_does(builder, element, tag);
    if (clashes) vue2_find_duplicates(builder, element);
    bool has_argument = str_has_byte(str_span(builder->compilation->source, tag->span), '[');
    for (uint32_t i = 0; has_argument && i < count; i++)
        if (element->attributes[i].prefix) check_argument(builder, &element->attributes[i]);
}

void vue2_check_static_value(Vue2Builder *builder, const Vue2Attribute *attribute, bool placed) {
    if (!builder->delimiters.custom && !(attribute->holds & VUE2_HOLDS_BRACE)) return;
    Span interpolation;
    if (vue2_find_interpolation(&builder->delimiters, attribute->value, 0, &interpolation))
        REPORT(builder->compilation, &INTERPOLATED_ATTRIBUTE, placed ? vue2_written_place(attribute) : SPAN_NONE,
               attribute->name);
}

void vue2_keep_attributes_verbatim(Vue2Builder *builder, Vue2Element *element) {
    element->verbatim = true;
    element->attrs.len = 0;
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        if (attribute->taken) continue;
        VEC_PUSH(builder->arena, &element->attrs, vue2_static_prop(attribute));
    }
    if (!element->attrs.len && !element->pre) element->plain = true;
}
