/* What the parts of the tree builder share. */
#ifndef DUOVUE_BACKEND_VUE2_PARSE_PARSE_H
#define DUOVUE_BACKEND_VUE2_PARSE_PARSE_H

#include "backend-vue2/element.h"
#include "core/html/attributes.h"
#include "core/html/elements.h"

enum { VUE2_RESERVED_TAG = ELEMENT_VUE2_HTML | ELEMENT_VUE2_SVG };

typedef struct {
    Vue2Element *element;
    Str folded_tag; /* in lower case, as end tags are matched; made when first needed */
} Vue2OpenElement;

typedef struct {
    Compilation *compilation;
    Arena *arena;
    Span range; /* the source, trimmed, as far as it can be read */
    Vue2Delimiters delimiters;
    VEC(Vue2OpenElement) open;
    Vue2Element *root;
    Vue2Element *parent; /* the innermost open element */
    HtmlAttributeVec tag_attributes;
    Map attribute_names;
    VEC(Vue2TextPart) parts;
    bool in_v_pre, in_pre_tag;
    bool root_fault_reported;
    bool locate_parts;
    bool exact_places; /* see Vue2Reading */
    bool transform_assets;
} Vue2Builder;

/* An entry of `attrs` for an attribute that is not bound. */
static inline Vue2Prop vue2_static_prop(const Vue2Attribute *attribute) {
    Vue2Prop prop = {attribute->name, vue2_static_value(attribute), false};
    prop.value.is_string = !attribute->is_code;
    return prop;
}

/* attributes.c */
void vue2_read_attributes(Vue2Builder *builder, Vue2Element *element, const duovue_tag *tag);
/* The element must have room for it. It overrides any of its id. */
void vue2_add_attribute(Vue2Element *element, const HtmlAttribute *read, uint32_t place_start);
/* Reports repeated attributes, and marks all but the last as shadowed. */
void vue2_find_duplicates(Vue2Builder *builder, Vue2Element *element);
void vue2_check_static_value(Vue2Builder *builder, const Vue2Attribute *attribute, bool placed);
void vue2_keep_attributes_verbatim(Vue2Builder *builder, Vue2Element *element);

/* structure.c */
void vue2_read_for(Vue2Builder *builder, Vue2Element *element);
/* What must be known before the children: v-for, the v-if family and v-once. */
void vue2_read_control_flow(Vue2Builder *builder, Vue2Element *element);
/* The rest, which needs the children. */
void vue2_read_element(Vue2Builder *builder, Vue2Element *element);

/* bindings.c */
/* Reads every attribute that was not taken. */
void vue2_read_bindings(Vue2Builder *builder, Vue2Element *element);
/* Removes the brackets of `[expression]`, and returns whether it had them. */
bool vue2_unwrap_dynamic(Str *argument);

/* slots.c */
void vue2_read_slots(Vue2Builder *builder, Vue2Element *element);
void vue2_add_scoped_slot(Vue2Builder *builder, Vue2Element *owner, Vue2Element *slot);
void vue2_drop_scoped_slot_children(Vue2Element *element);

/* dynamic_input.c */
/* For <input v-model> with a bound type, the first of three finished branches. Otherwise NULL. */
Vue2Element *vue2_split_dynamic_input(Vue2Builder *builder, Vue2Element *input);

/* text.c */
void vue2_add_text(Vue2Builder *builder, Span span, bool placed);
void vue2_add_comment(Vue2Builder *builder, Span whole, Span text);

static inline bool vue2_is_lone_space(const Vue2Node *node) {
    return node->type == VUE2_TEXT && STR_IS(vue2_text(node)->text, " ");
}

/* assets.c */
void vue2_transform_assets(Vue2Builder *builder, Vue2Element *element);

#endif
