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
    Locator locator;
    uint32_t skipped; /* bytes of whitespace before the locator's text */
} Dumper;

/* ---- Fields. Each value ends with a comma, which closing its object or array removes. ---- */

static void put_key(Dumper *dumper, const char *key) { VUE2_PUT(&dumper->out, STR("\""), str_of(key), STR("\":")); }

static void put_map_key(Dumper *dumper, Str key) {
    buf_put_json(&dumper->out, key);
    buf_put_char(&dumper->out, ':');
}

static void open_field(Dumper *dumper, const char *key, char bracket) {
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

static void string_field(Dumper *dumper, const char *key, Str text) {
    put_key(dumper, key);
    put_string(dumper, text);
}

static void value_field(Dumper *dumper, const char *key, Vue2Value value) {
    if (vue2_has(value)) string_field(dumper, key, vue2_value_code(dumper->out.arena, value));
}

static void number_field(Dumper *dumper, const char *key, uint32_t number) {
    put_key(dumper, key);
    buf_put_int(&dumper->out, number);
    buf_put_char(&dumper->out, ',');
}

static void boolean_field(Dumper *dumper, const char *key, bool value) {
    put_key(dumper, key);
    buf_put(&dumper->out, value ? STR("true,") : STR("false,"));
}

static void flag_field(Dumper *dumper, const char *key, bool set) {
    if (set) boolean_field(dumper, key, true);
}

static void span_fields(Dumper *dumper, Span span) {
    if (span.start == DUOVUE_NO_OFFSET) return;
    number_field(dumper, "start", locate(&dumper->locator, span.start - dumper->skipped).utf16_offset);
    number_field(dumper, "end", locate(&dumper->locator, span.end - dumper->skipped).utf16_offset);
}

static void modifiers_field(Dumper *dumper, const Vue2Modifiers *modifiers, uint32_t left_out) {
    if (!modifiers->len) return;
    put_key(dumper, "modifiers");
    vue2_put_modifiers(&dumper->out, modifiers, left_out);
    buf_put_char(&dumper->out, ',');
}

static Buf new_text(const Dumper *dumper) { return buf_new(dumper->out.arena, 64); }

/* ---- Attributes, and what they became ---- */

static void put_attribute(Dumper *dumper, const Vue2Attribute *attribute) {
    open_field(dumper, NULL, '{');
    string_field(dumper, "name", attribute->name);
    string_field(dumper, "value", attribute->value);
    span_fields(dumper, vue2_written_place(attribute));
    close_field(dumper, '}');
}

static void put_written_attributes(Dumper *dumper, const Vue2Element *element) {
    const Vue2Attribute *attributes = element->attributes;
    open_field(dumper, "attrsList", '[');
    for (uint32_t i = 0; i < element->attribute_count; i++)
        if (!attributes[i].taken) put_attribute(dumper, &attributes[i]);
    close_field(dumper, ']');

    open_field(dumper, "attrsMap", '{');
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        if (attributes[i].shadowed) continue;
        put_map_key(dumper, attributes[i].name);
        put_string(dumper, attributes[i].value);
    }
    close_field(dumper, '}');

    open_field(dumper, "rawAttrsMap", '{');
    for (uint32_t i = 0; i < element->attribute_count && !element->synthetic; i++) {
        if (attributes[i].shadowed) continue;
        put_map_key(dumper, attributes[i].name);
        put_attribute(dumper, &attributes[i]);
    }
    close_field(dumper, '}');
}

static void props_field(Dumper *dumper, const char *key, const Vue2PropVec *props) {
    if (!props->len) return;
    open_field(dumper, key, '[');
    for (uint32_t i = 0; i < props->len; i++) {
        const Vue2Prop *prop = &props->items[i];
        open_field(dumper, NULL, '{');
        string_field(dumper, "name", prop->name);
        string_field(dumper, "value", vue2_value_code(dumper->out.arena, prop->value));
        boolean_field(dumper, "dynamic", prop->dynamic);
        span_fields(dumper, vue2_written_place(prop->value.source));
        close_field(dumper, '}');
    }
    close_field(dumper, ']');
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
    value_field(dumper, "key", element->key);
    value_field(dumper, "ref", element->ref);
    if (vue2_has(element->ref)) boolean_field(dumper, "refInFor", element->ref_in_for);
    value_field(dumper, "component", element->component);
    flag_field(dumper, "inlineTemplate", element->inline_template);
    value_field(dumper, "staticClass", element->static_class);
    value_field(dumper, "classBinding", element->class_binding);
    if (vue2_has(element->static_style)) {
        Buf style = new_text(dumper);
        vue2_put_style(&style, element->static_style.text);
        string_field(dumper, "staticStyle", buf_str(&style));
    }
    value_field(dumper, "styleBinding", element->style_binding);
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
    flag_field(dumper, "else", element->alternative.source && !vue2_has(element->alternative));
    value_field(dumper, "elseif", element->alternative);
    value_field(dumper, "if", element->condition);
    if (!element->branches.len) return;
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
    if (!root) return STR("null");
    Str trimmed = str_trim_start(compilation->source);
    Dumper dumper = {buf_new(compilation->arena, 1024), locator_new(compilation->arena, trimmed),
                     (uint32_t)(compilation->source.len - trimmed.len)};
    put_node(&dumper, &root->node);
    dumper.out.len--;
    return buf_finish(&dumper.out);
}
