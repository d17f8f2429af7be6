/* A vnode's data object. Each field is written with a comma after it, and the last comma becomes the
 * closing bracket. */
#include "backend-vue2/generate/generator.h"

static const Problem INLINE_TEMPLATE_ROOTS = {
    "inline-template-roots", DUOVUE_NO_CODE, "an inline template has one root element; wrap the content of <{}> in one",
    false};

/* ---- Props ---- */

static void put_prop_value(Buf *out, const Vue2Prop *prop) {
    size_t start = out->len;
    vue2_put_value(out, prop->value);
    if (!prop->value.needs_no_escape) vue2_escape_line_separators(out, start);
    buf_put_char(out, ',');
}

/* Returns whether it left out any, whose names are dynamic. */
static bool put_named_props(Buf *out, const Vue2PropVec *props) {
    bool left_out = false;
    buf_put_char(out, '{');
    for (const Vue2Prop *prop = props->items; prop < props->items + props->len; prop++) {
        left_out |= prop->dynamic;
        if (prop->dynamic) continue;
        VUE2_PUT(out, STR("\""), prop->name, STR("\":"));
        put_prop_value(out, prop);
    }
    vue2_close_list(out, '}');
    return left_out;
}

void vue2_put_props(Buf *out, const Vue2PropVec *props) {
    size_t start = out->len;
    if (!put_named_props(out, props)) return;

    Str named = vue2_cut_output(out, start);
    VUE2_PUT(out, STR("_d("), named, STR(",["));
    for (const Vue2Prop *prop = props->items; prop < props->items + props->len; prop++) {
        if (!prop->dynamic) continue;
        VUE2_PUT(out, prop->name, STR(","));
        put_prop_value(out, prop);
    }
    vue2_close_list(out, ']');
    buf_put_char(out, ')');
}

void vue2_put_style(Buf *out, Str style) {
    Map declarations = vue2_parse_style(out->arena, style);
    buf_put_char(out, '{');
    for (uint32_t i = 0; i < declarations.len; i++) {
        buf_put_json(out, declarations.items[i].key);
        buf_put_char(out, ':');
        buf_put_json(out, *(const Str *)declarations.items[i].value);
        buf_put_char(out, ',');
    }
    vue2_close_list(out, '}');
}

/* ---- Directives ---- */

static void put_directive(Buf *out, const Vue2Directive *directive) {
    Str value = directive->source->value;
    VUE2_PUT(out, STR("{name:\""), directive->name, STR("\",rawName:\""), directive->source->name, STR("\""));
    if (value.len) {
        VUE2_PUT(out, STR(",value:("), value, STR("),expression:"));
        buf_put_json(out, value);
    }
    if (directive->argument.len) {
        Str quote = directive->dynamic_argument ? STR("") : STR("\"");
        VUE2_PUT(out, STR(",arg:"), quote, directive->argument, quote);
    }
    if (directive->modifiers.len) {
        BUF_PUT(out, ",modifiers:");
        vue2_put_modifiers(out, &directive->modifiers, 0);
    }
    BUF_PUT(out, "},");
}

static void put_directives(Buf *out, const Vue2Element *element) {
    bool any = false;
    for (uint32_t i = 0; i < element->directives.len; i++) {
        if (!element->directives.items[i].at_runtime) continue;
        if (!any) BUF_PUT(out, "directives:[");
        any = true;
        put_directive(out, &element->directives.items[i]);
    }
    if (!any) return;
    vue2_close_list(out, ']');
    buf_put_char(out, ',');
}

static void put_component_model(Buf *out, const Vue2Directive *model) {
    VUE2_PUT(out, STR("model:{value:("), model->source->value, STR("),callback:"));
    vue2_put_model_callback(out, model);
    BUF_PUT(out, ",expression:");
    buf_put_json(out, model->source->value);
    BUF_PUT(out, "},");
}

/* ---- The object ---- */

static void emit_inline_template(Vue2Generator *generator, const Vue2Element *element) {
    Buf *out = &generator->out;
    Vue2Element *root = element->children.len ? vue2_element(element->children.items[0]) : NULL;
    if (!root || element->children.len > 1)
        REPORT(generator->compilation, &INLINE_TEMPLATE_ROOTS, vue2_start_place(&element->node), element->tag);
    if (!root) return;

    Vue2Unit outer = generator->unit;
    generator->unit = (Vue2Unit){0};
    BUF_PUT(out, "inlineTemplate:{render:function(){");
    vue2_emit_render(generator, root);
    BUF_PUT(out, "},staticRenderFns:[");
    for (uint32_t i = 0; i < generator->unit.static_renders.len; i++)
        VUE2_PUT(out, STR("function(){"), generator->unit.static_renders.items[i], STR("},"));
    vue2_close_list(out, ']');
    BUF_PUT(out, "},");
    generator->unit = outer;
}

static inline void put_value_field(Buf *out, Str label, const Vue2Value *value) {
    if (!value) return;
    buf_put(out, label);
    vue2_put_value(out, *value);
    buf_put_char(out, ',');
}

static inline void put_props_field(Buf *out, Str label, const Vue2PropVec *props) {
    if (!props->len) return;
    buf_put(out, label);
    vue2_put_props(out, props);
    buf_put_char(out, ',');
}

static inline void put_events_field(Buf *out, Str label, const Map *events) {
    if (!events->len) return;
    buf_put(out, label);
    vue2_put_events(out, events);
    buf_put_char(out, ',');
}

/* The fields that hold no other element. */
static void put_own_fields(Buf *out, const Vue2Element *element) {
    put_directives(out, element);
    put_value_field(out, STR("key:"), element->key);
    put_value_field(out, STR("ref:"), element->ref);
    if (element->ref_in_for) BUF_PUT(out, "refInFor:true,");
    if (element->pre) BUF_PUT(out, "pre:true,");
    if (element->component) VUE2_PUT(out, STR("tag:\""), element->tag, STR("\","));
    put_value_field(out, STR("staticClass:"), element->static_class);
    put_value_field(out, STR("class:"), element->class_binding);
    if (element->static_style) {
        BUF_PUT(out, "staticStyle:");
        vue2_put_style(out, element->static_style->text);
        buf_put_char(out, ',');
    }
    if (element->style_binding) VUE2_PUT(out, STR("style:("), element->style_binding->text, STR("),"));
    put_props_field(out, STR("attrs:"), &element->attrs);
    put_props_field(out, STR("domProps:"), &element->dom_props);
    put_events_field(out, STR("on:"), &element->events);
    put_events_field(out, STR("nativeOn:"), &element->native_events);
    if (vue2_has_slot_target(element) && !vue2_has_slot_scope(element))
        put_value_field(out, STR("slot:"), &element->slots->target);
}

/* The other arguments of the calls that merge more into the object, innermost first. */
static void close_merges(Buf *out, const Vue2Element *element) {
    if (element->dynamic_attrs.len) {
        VUE2_PUT(out, STR(",\""), element->tag, STR("\","));
        vue2_put_props(out, &element->dynamic_attrs);
        buf_put_char(out, ')');
    }
    if (element->bound_object) {
        uint32_t modifiers = element->bound_object->modifiers.flags;
        VUE2_PUT(out, STR(",'"), element->tag, STR("',"), element->bound_object->source->value,
                 modifiers & VUE2_MODIFIER_PROP ? STR(",true") : STR(",false"),
                 modifiers & VUE2_MODIFIER_SYNC ? STR(",true)") : STR(")"));
    }
    if (element->listener_object) VUE2_PUT(out, STR(","), element->listener_object->source->value, STR(")"));
}

void vue2_emit_data(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    if (element->directives.len) vue2_expand_directives(generator->compilation, element);
    if (element->listener_object) BUF_PUT(out, "_g(");
    if (element->bound_object) BUF_PUT(out, "_b(");
    if (element->dynamic_attrs.len) BUF_PUT(out, "_b(");
    buf_put_char(out, '{');
    put_own_fields(out, element);
    if (vue2_has_scoped_slots(element)) vue2_emit_scoped_slots(generator, element);
    if (element->model) put_component_model(out, element->model);
    if (element->inline_template) emit_inline_template(generator, element);
    vue2_close_list(out, '}');
    close_merges(out, element);
}
