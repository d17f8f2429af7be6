/* The tree as JSON, with the fields of the official AST. As there, offsets count UTF-16 units from the
 * template's first character that is not whitespace.
 *
 * JSON has no cycles, so there is no `parent`, and the first of `ifConditions`, whose block is the element
 * itself, has no `block`. */
#include "backend-vue2/generate/generator.h"
#include "backend-vue2/passes.h"
#include "backend-vue2/ssr/ssr.h"
#include "core/base/position.h"
#include "core/base/unicode.h"

typedef struct {
    Buf out;
    uint32_t skipped;                       /* bytes of whitespace before the template */
    Locator locator;                        /* in the text after those */
    Buf values_by_name, attributes_by_name; /* of one element */
} Dumper;

/* ---- Fields. Each value ends with a comma, which closing its object or array removes. ---- */

/* Keys are literals. Inlined, each is written with its punctuation by a few stores. */
#define FIELD_WRITER __attribute__((always_inline)) static inline void

FIELD_WRITER put_key(Dumper *dumper, const char *key) { VUE2_PUT(&dumper->out, STR("\""), str_of(key), STR("\":")); }

static void put_map_key(Dumper *dumper, Str key) {
    buf_put_json(&dumper->out, key);
    buf_put_char(&dumper->out, ':');
}

FIELD_WRITER open_field(Dumper *dumper, const char *key, char bracket) {
    if (key) put_key(dumper, key);
    buf_put_char(&dumper->out, bracket);
}

static void close_field(Dumper *dumper, char bracket) {
    vue2_close_list(&dumper->out, bracket);
    buf_put_char(&dumper->out, ',');
}

static void put_string(Dumper *dumper, Str text) {
    buf_put_json(&dumper->out, text);
    buf_put_char(&dumper->out, ',');
}

static void put_attribute_value(Dumper *dumper, const Vue2Attribute *attribute) {
    vue2_put_value(&dumper->out, vue2_static_value(attribute));
    buf_put_char(&dumper->out, ',');
}

/* A string's code has quotes of its own. */
static void put_value(Dumper *dumper, Vue2Value value) {
    if (value.is_string && value.needs_no_escape) {
        VUE2_PUT(&dumper->out, STR("\"\\\""), value.text, STR("\\\"\","));
        return;
    }
    put_string(dumper, vue2_value_code(dumper->out.arena, value));
}

FIELD_WRITER string_field(Dumper *dumper, const char *key, Str text) {
    put_key(dumper, key);
    put_string(dumper, text);
}

FIELD_WRITER value_field(Dumper *dumper, const char *key, Vue2Value value) {
    if (!vue2_has(value)) return;
    put_key(dumper, key);
    put_value(dumper, value);
}

FIELD_WRITER optional_field(Dumper *dumper, const char *key, const Vue2Value *value) {
    if (value) value_field(dumper, key, *value);
}

FIELD_WRITER number_field(Dumper *dumper, const char *key, uint32_t number) {
    put_key(dumper, key);
    buf_put_int(&dumper->out, number);
    buf_put_char(&dumper->out, ',');
}

FIELD_WRITER boolean_field(Dumper *dumper, const char *key, bool value) {
    put_key(dumper, key);
    if (value)
        BUF_PUT(&dumper->out, "true,");
    else
        BUF_PUT(&dumper->out, "false,");
}

FIELD_WRITER flag_field(Dumper *dumper, const char *key, bool set) {
    if (set) boolean_field(dumper, key, true);
}

static uint32_t utf16_offset(Dumper *dumper, uint32_t offset) {
    return locate(&dumper->locator, offset - dumper->skipped).utf16_offset;
}

static void span_fields(Dumper *dumper, Span span) {
    if (span.start == DUOVUE_NO_OFFSET) return;
    number_field(dumper, "start", utf16_offset(dumper, span.start));
    number_field(dumper, "end", utf16_offset(dumper, span.end));
}

static void modifiers_field(Dumper *dumper, const Vue2Modifiers *modifiers, uint32_t left_out) {
    if (!modifiers->len) return;
    put_key(dumper, "modifiers");
    vue2_put_modifiers(&dumper->out, modifiers, left_out);
    buf_put_char(&dumper->out, ',');
}

static Buf new_text(const Dumper *dumper) { return buf_new(dumper->out.arena, 64); }

/* ---- Attributes, and what they became ---- */

/* Each attribute appears up to three times. It is written once, and its pieces are copied. */
typedef struct {
    Span name, value, object; /* in the output */
} WrittenAttribute;

static WrittenAttribute put_attribute(Dumper *dumper, const Vue2Attribute *attribute) {
    const Buf *out = &dumper->out;
    WrittenAttribute written = {.object.start = (uint32_t)out->len};
    BUF_PUT(&dumper->out, "{\"name\":");
    written.name.start = (uint32_t)out->len;
    put_string(dumper, attribute->name);
    written.name.end = (uint32_t)out->len - 1;
    put_key(dumper, "value");
    written.value.start = (uint32_t)out->len;
    put_attribute_value(dumper, attribute);
    written.value.end = (uint32_t)out->len - 1;
    span_fields(dumper, vue2_written_place(attribute));
    close_field(dumper, '}');
    written.object.end = (uint32_t)out->len;
    return written;
}

static void put_written_attributes(Dumper *dumper, const Vue2Element *element) {
    Buf *list = &dumper->out, *map = &dumper->values_by_name, *raw_map = &dumper->attributes_by_name;
    map->len = raw_map->len = 0;
    open_field(dumper, "attrsList", '[');
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const Vue2Attribute *attribute = &element->attributes[i];
        WrittenAttribute written = put_attribute(dumper, attribute);
        if (!attribute->shadowed) {
            Str name = str_span(buf_str(list), written.name);
            VUE2_PUT(map, name, STR(":"), str_span(buf_str(list), written.value), STR(","));
            if (!element->synthetic) VUE2_PUT(raw_map, name, STR(":"), str_span(buf_str(list), written.object));
        }
        if (attribute->taken) list->len = written.object.start;
    }
    close_field(dumper, ']');
    VUE2_PUT(list, STR("\"attrsMap\":{"), buf_str(map));
    close_field(dumper, '}');
    VUE2_PUT(list, STR("\"rawAttrsMap\":{"), buf_str(raw_map));
    close_field(dumper, '}');
}

static void put_props(Dumper *dumper, const Vue2PropVec *props) {
    open_field(dumper, NULL, '[');
    for (uint32_t i = 0; i < props->len; i++) {
        const Vue2Prop *prop = &props->items[i];
        open_field(dumper, NULL, '{');
        string_field(dumper, "name", prop->name);
        put_key(dumper, "value");
        put_value(dumper, prop->value);
        boolean_field(dumper, "dynamic", prop->dynamic);
        span_fields(dumper, vue2_written_place(prop->value.source));
        close_field(dumper, '}');
    }
    close_field(dumper, ']');
}

FIELD_WRITER props_field(Dumper *dumper, const char *key, const Vue2PropVec *props) {
    if (!props->len) return;
    put_key(dumper, key);
    put_props(dumper, props);
}

static void events_field(Dumper *dumper, const char *key, const Map *events) {
    if (!events->len) return;
    open_field(dumper, key, '{');
    for (uint32_t i = 0; i < events->len; i++) {
        const Vue2Event *event = events->items[i].value;
        put_map_key(dumper, events->items[i].key);
        if (event->first->next) open_field(dumper, NULL, '[');
        for (const Vue2Handler *handler = event->first; handler; handler = handler->next) {
            open_field(dumper, NULL, '{');
            string_field(dumper, "value", handler->code);
            boolean_field(dumper, "dynamic", handler->dynamic);
            span_fields(dumper, vue2_written_place(handler->source));
            modifiers_field(dumper, &handler->modifiers, handler->spent_modifiers);
            close_field(dumper, '}');
        }
        if (event->first->next) close_field(dumper, ']');
    }
    close_field(dumper, '}');
}

static void directives_field(Dumper *dumper, const Vue2Element *element) {
    if (!element->directives.len) return;
    open_field(dumper, "directives", '[');
    for (uint32_t i = 0; i < element->directives.len; i++) {
        const Vue2Directive *directive = &element->directives.items[i];
        open_field(dumper, NULL, '{');
        string_field(dumper, "name", directive->name);
        string_field(dumper, "rawName", directive->source->name);
        string_field(dumper, "value", directive->source->value);
        if (directive->argument.ptr)
            string_field(dumper, "arg", directive->argument);
        else
            BUF_PUT(&dumper->out, "\"arg\":null,");
        boolean_field(dumper, "isDynamicArg", directive->dynamic_argument);
        modifiers_field(dumper, &directive->modifiers, 0);
        span_fields(dumper, vue2_written_place(directive->source));
        close_field(dumper, '}');
    }
    close_field(dumper, ']');
}

static void model_field(Dumper *dumper, const Vue2Directive *model) {
    Buf callback = new_text(dumper);
    vue2_put_model_callback(&callback, model);
    open_field(dumper, "model", '{');
    string_field(dumper, "value", STR_CAT(dumper->out.arena, STR("("), model->source->value, STR(")")));
    value_field(dumper, "expression", vue2_string(model->source->value, NULL));
    string_field(dumper, "callback", buf_str(&callback));
    close_field(dumper, '}');
}

static void put_data_fields(Dumper *dumper, const Vue2Element *element) {
    optional_field(dumper, "key", element->key);
    optional_field(dumper, "ref", element->ref);
    if (element->ref) boolean_field(dumper, "refInFor", element->ref_in_for);
    optional_field(dumper, "component", element->component);
    flag_field(dumper, "inlineTemplate", element->inline_template);
    optional_field(dumper, "staticClass", element->static_class);
    optional_field(dumper, "classBinding", element->class_binding);
    if (element->static_style) {
        Buf style = new_text(dumper);
        vue2_put_style(&style, element->static_style->text);
        string_field(dumper, "staticStyle", buf_str(&style));
    }
    optional_field(dumper, "styleBinding", element->style_binding);
    flag_field(dumper, "hasBindings", element->has_bindings);
    props_field(dumper, "attrs", &element->attrs);
    props_field(dumper, "dynamicAttrs", &element->dynamic_attrs);
    props_field(dumper, "props", &element->dom_props);
    events_field(dumper, "events", &element->events);
    events_field(dumper, "nativeEvents", &element->native_events);
    directives_field(dumper, element);
    if (element->model) model_field(dumper, element->model);
}

/* ---- Nodes ---- */

static void put_node(Dumper *dumper, const Vue2Node *node);

static void put_control_flow(Dumper *dumper, const Vue2Element *element) {
    const Vue2For *loop = element->loop;
    if (loop) {
        string_field(dumper, "for", loop->list);
        string_field(dumper, "alias", loop->alias);
        if (loop->iterator1.ptr) string_field(dumper, "iterator1", loop->iterator1);
        if (loop->iterator2.ptr) string_field(dumper, "iterator2", loop->iterator2);
    }
    flag_field(dumper, "once", element->once);
    flag_field(dumper, "else", element->alternative && element->alternative->id == VUE2_ATTR_V_ELSE);
    value_field(dumper, "elseif", vue2_alternative_condition(element));
    if (!element->branches.len) return;
    value_field(dumper, "if", element->branches.items[0].condition);
    open_field(dumper, "ifConditions", '[');
    for (uint32_t i = 0; i < element->branches.len; i++) {
        open_field(dumper, NULL, '{');
        value_field(dumper, "exp", element->branches.items[i].condition);
        if (i) {
            put_key(dumper, "block");
            put_node(dumper, &element->branches.items[i].element->node);
        }
        close_field(dumper, '}');
    }
    close_field(dumper, ']');
}

static void put_slot_fields(Dumper *dumper, const Vue2Slots *slots) {
    value_field(dumper, "slotName", slots->name);
    value_field(dumper, "slotScope", slots->scope);
    value_field(dumper, "slotTarget", slots->target);
    if (vue2_has(slots->target)) boolean_field(dumper, "slotTargetDynamic", slots->dynamic_target);
    if (!slots->scoped.len) return;
    open_field(dumper, "scopedSlots", '{');
    for (uint32_t i = 0; i < slots->scoped.len; i++) {
        put_map_key(dumper, slots->scoped.items[i].key);
        put_node(dumper, slots->scoped.items[i].value);
    }
    close_field(dumper, '}');
}

static void put_element_fields(Dumper *dumper, const Vue2Element *element) {
    string_field(dumper, "tag", element->tag);
    if (element->namespace)
        string_field(dumper, "ns", element->namespace == VUE2_NAMESPACE_SVG ? STR("svg") : STR("math"));
    boolean_field(dumper, "plain", element->plain);
    flag_field(dumper, "pre", element->pre);
    flag_field(dumper, "forbidden", element->forbidden);
    if (element->root_marked) {
        boolean_field(dumper, "staticRoot", element->static_root);
        if (element->node.is_static || element->once) boolean_field(dumper, "staticInFor", element->static_in_for);
    }
    if (element->ssr_shape) number_field(dumper, "ssrOptimizability", element->ssr_shape - VUE2_SSR_VNODES);
    put_written_attributes(dumper, element);
    put_data_fields(dumper, element);
    put_control_flow(dumper, element);
    if (element->slots) put_slot_fields(dumper, element->slots);
    open_field(dumper, "children", '[');
    for (uint32_t i = 0; i < element->children.len; i++) put_node(dumper, element->children.items[i]);
    close_field(dumper, ']');
}

static void put_text_fields(Dumper *dumper, const Vue2Text *text) {
    string_field(dumper, "text", text->text);
    flag_field(dumper, "isComment", text->node.is_comment);
    if (!text->part_count) return;
    Buf expression = new_text(dumper);
    vue2_put_text_expression(&expression, text);
    string_field(dumper, "expression", buf_str(&expression));
    open_field(dumper, "tokens", '[');
    for (uint32_t i = 0; i < text->part_count; i++) {
        bool is_binding = text->parts[i].written.ptr;
        if (is_binding) BUF_PUT(&dumper->out, "{\"@binding\":");
        put_string(dumper, text->parts[i].text);
        if (is_binding) close_field(dumper, '}');
    }
    close_field(dumper, ']');
}

static void put_node(Dumper *dumper, const Vue2Node *node) {
    open_field(dumper, NULL, '{');
    number_field(dumper, "type", node->type);
    span_fields(dumper, node->span);
    if (node->marked) boolean_field(dumper, "static", node->is_static);
    if (node->type == VUE2_ELEMENT)
        put_element_fields(dumper, vue2_element(node));
    else
        put_text_fields(dumper, vue2_text(node));
    close_field(dumper, '}');
}

Str vue2_dump_tree(Compilation *compilation, const Vue2Element *root) {
    enum { USUAL_GROWTH = 10 };
    if (!root) return STR("null");
    Arena *arena = compilation->arena;
    Str trimmed = str_trim_start(compilation->source);
    Dumper dumper = {.skipped = (uint32_t)(compilation->source.len - trimmed.len),
                     .locator = locator_new(arena, trimmed),
                     .values_by_name = buf_new(arena, 1024),
                     .attributes_by_name = buf_new(arena, 1024)};
    size_t expected = compilation->source.len * USUAL_GROWTH;
    dumper.out = buf_new(arena, expected < DUOVUE_MAX_OUTPUT_BYTES ? expected : DUOVUE_MAX_OUTPUT_BYTES);
    put_node(&dumper, &root->node);
    dumper.out.len--;
    return buf_finish(&dumper.out);
}
