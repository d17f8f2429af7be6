/* Ordinary attributes, v-bind, v-on and the other directives. */
#include "backend-vue2/parse/parse.h"
#include "core/base/unicode.h"
#include "core/base/words.h"

#include "backend-vue2/words/directives.words.inc"

static const Problem EMPTY_BINDING = {"empty-v-bind", DUOVUE_NO_CODE, "{} has no expression; give it one, or remove it",
                                      false};
static const Problem PASSIVE_PREVENT = {"passive-with-prevent", DUOVUE_NO_CODE,
                                        "a passive listener cannot prevent the default; remove .passive or .prevent",
                                        false};
static const Problem MODEL_ON_ALIAS = {
    "v-model-on-loop-alias", DUOVUE_NO_CODE,
    "`{}` is a v-for variable, so writing to it leaves the list unchanged; bind a property of it, or list[index]",
    false};

/* The offset just past the last line break, or 0. */
static size_t last_line_start(Str text) {
    size_t start = 0;
    for (size_t at = 0; at < text.len; at++)
        if (vue2_line_break_at(text, at)) start = at + 1;
    return start;
}

bool vue2_unwrap_dynamic(Str *argument) {
    if (!STR_STARTS(*argument, "[") || !STR_ENDS(*argument, "]") || last_line_start(*argument)) return false;
    *argument = str_slice(*argument, 1, argument->len - 1);
    return true;
}

/* Whether the attribute sets only a control's first state, so that a binding has to set the property. */
static bool must_be_dom_prop(const Vue2Element *element, Str name) {
    bool takes_value = true, own_state = false;
    switch (element->tag_id) {
    case VUE2_TAG_INPUT: own_state = STR_IS(name, "checked"); break;
    case VUE2_TAG_OPTION: own_state = STR_IS(name, "selected"); break;
    case VUE2_TAG_VIDEO:
        own_state = STR_IS(name, "muted");
        takes_value = false;
        break;
    case VUE2_TAG_TEXTAREA:
    case VUE2_TAG_SELECT:
    case VUE2_TAG_PROGRESS: break;
    default: return false;
    }
    if (element->component) return false;
    return own_state ||
           (takes_value && STR_IS(name, "value") && !STR_IS(vue2_attribute_value(element, VUE2_ATTR_TYPE), "button"));
}

static void add_sync_handlers(Arena *arena, Vue2Element *element, const Vue2Prop *prop) {
    Buf code = buf_new(arena, prop->value.text.len + 32);
    vue2_put_assignment(&code, prop->value.text, STR("$event"));
    Vue2Handler handler = {
        .code = buf_finish(&code), .origin = VUE2_FROM_SYNC, .dynamic = prop->dynamic, .source = prop->value.source};
    if (prop->dynamic) {
        handler.event = STR_CAT(arena, STR("\"update:\"+("), prop->name, STR(")"));
        vue2_add_handler(arena, element, handler, false);
        return;
    }
    Str spellings[] = {str_camelize(arena, prop->name), str_hyphenate(arena, prop->name)};
    for (size_t i = 0; i < (str_equal(spellings[0], spellings[1]) ? 1 : 2); i++) {
        handler.event = STR_CAT(arena, STR("update:"), spellings[i]);
        vue2_add_handler(arena, element, handler, false);
    }
}

static void read_bind(Vue2Builder *builder, Vue2Element *element, const Vue2Attribute *attribute, Str name,
                      uint32_t modifiers) {
    Arena *arena = builder->arena;
    Vue2Prop prop = {name, vue2_bound_value(arena, attribute), false};
    prop.dynamic = vue2_unwrap_dynamic(&prop.name);
    if (!prop.value.text.len)
        REPORT(builder->compilation, &EMPTY_BINDING, builder->exact_places ? vue2_attribute_span(attribute) : SPAN_NONE,
               attribute->name);
    if (modifiers & VUE2_MODIFIER_PROP && !prop.dynamic) {
        prop.name = str_camelize(arena, prop.name);
        if (STR_IS(prop.name, "innerHtml")) prop.name = STR("innerHTML");
    }
    if (modifiers & VUE2_MODIFIER_CAMEL && !prop.dynamic) prop.name = str_camelize(arena, prop.name);
    if (modifiers & VUE2_MODIFIER_SYNC) add_sync_handlers(arena, element, &prop);

    Vue2PropVec *list = prop.dynamic ? &element->dynamic_attrs : &element->attrs;
    if (modifiers & VUE2_MODIFIER_PROP || must_be_dom_prop(element, prop.name)) list = &element->dom_props;
    vue2_add_prop(arena, element, list, prop);
}

static void read_listener(Vue2Builder *builder, Vue2Element *element, const Vue2Attribute *attribute, Str event,
                          Vue2Modifiers modifiers) {
    if (modifiers.flags & VUE2_MODIFIER_PASSIVE && modifiers.flags & VUE2_MODIFIER_PREVENT)
        report(builder->compilation, &PASSIVE_PREVENT, vue2_written_place(attribute));
    Vue2Handler handler = {
        .code = str_trim(attribute->value), .event = event, .modifiers = modifiers, .source = attribute};
    handler.dynamic = vue2_unwrap_dynamic(&handler.event);
    vue2_add_handler(builder->arena, element, handler, false);
}

static void check_model_target(Vue2Builder *builder, const Vue2Element *element, const Vue2Attribute *model) {
    Str target = model->value;
    for (const Vue2Element *looped = element; looped; looped = looped->parent)
        if (vue2_loops(looped) && str_equal(looped->loop->alias, target))
            REPORT(builder->compilation, &MODEL_ON_ALIAS, vue2_model_place(element, model), target);
}

static void read_other_directive(Vue2Builder *builder, Vue2Element *element, const Vue2Attribute *attribute, Str name,
                                 Vue2Modifiers modifiers) {
    Vue2Directive directive = {.name = name, .modifiers = modifiers, .source = attribute};
    size_t colon = str_find_byte(name, ':', last_line_start(name));
    if (colon != STR_NOT_FOUND) {
        directive.argument = str_from(name, colon + 1);
        if (directive.argument.len) directive.name.len = colon;
        directive.dynamic_argument = vue2_unwrap_dynamic(&directive.argument);
    }
    directive.kind = (Vue2DirectiveKind)word_value(&DIRECTIVE_KINDS, directive.name);
    if (directive.kind == VUE2_DIRECTIVE_MODEL) check_model_target(builder, element, attribute);
    VEC_START(builder->arena, &element->directives, 1);
    VEC_PUSH(builder->arena, &element->directives, directive);
}

static void read_directive(Vue2Builder *builder, Vue2Element *element, const Vue2Attribute *attribute) {
    element->has_bindings = true;
    Str name = attribute->name;
    bool shorthand = name.ptr[0] != 'v';
    Vue2Modifiers modifiers = vue2_parse_modifiers(builder->arena, &name);
    if (attribute->prefix == VUE2_PREFIX_BIND)
        read_bind(builder, element, attribute, str_from(name, shorthand ? 1 : STR("v-bind:").len), modifiers.flags);
    else if (attribute->prefix == VUE2_PREFIX_ON)
        read_listener(builder, element, attribute, str_from(name, shorthand ? 1 : STR("v-on:").len), modifiers);
    else
        read_other_directive(builder, element, attribute, str_from(name, shorthand ? 1 : STR("v-").len), modifiers);
}

static void read_static(Vue2Builder *builder, Vue2Element *element, const Vue2Attribute *attribute) {
    Str name = attribute->name;
    if (!attribute->is_code) vue2_check_static_value(builder, attribute, true);
    vue2_add_prop(builder->arena, element, &element->attrs, vue2_static_prop(attribute));
    /* Setting the attribute from a script does not mute a video. */
    if (element->tag_id == VUE2_TAG_VIDEO && must_be_dom_prop(element, name))
        vue2_add_prop(builder->arena, element, &element->dom_props,
                      (Vue2Prop){name, vue2_code(STR("true"), attribute), false});
}

void vue2_read_bindings(Vue2Builder *builder, Vue2Element *element) {
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        if (attribute->taken) continue;
        if (attribute->prefix <= VUE2_PREFIX_BIND)
            VEC_START(builder->arena, &element->attrs, element->attribute_count - i);
        if (attribute->prefix)
            read_directive(builder, element, attribute);
        else
            read_static(builder, element, attribute);
    }
    if (element->events.len > 1) map_order_like_object(builder->arena, &element->events);
    if (element->native_events.len > 1) map_order_like_object(builder->arena, &element->native_events);
}
