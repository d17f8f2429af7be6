/* What the built-in directives turn into. */
#include "backend-vue2/element.h"
#include "core/base/unicode.h"

static const Problem MODEL_ON_FILE_INPUT = {"v-model-on-file-input", DUOVUE_NO_CODE,
                                            "v-model cannot set a file input; listen to its change event instead",
                                            false};
static const Problem MODEL_WITH_VALUE = {"v-model-with-value", DUOVUE_NO_CODE,
                                         "v-model already binds the value of this control; remove {}", false};

/* One v-model on a native control. */
typedef struct {
    Arena *arena;
    Vue2Element *element;
    const Vue2Attribute *source;
    Str model;
    uint32_t modifiers;
} Control;

static Str binding_or(const Control *control, unsigned id, Str fallback) {
    Vue2Value value = vue2_take_binding(control->arena, control->element, id, true);
    return vue2_has(value) ? vue2_value_code(control->arena, value) : fallback;
}

static Str numeric_if_asked(Arena *arena, uint32_t modifiers, Str code) {
    return modifiers & VUE2_MODIFIER_NUMBER ? STR_CAT(arena, STR("_n("), code, STR(")")) : code;
}

static void bind_prop(const Control *control, Str name, Str code) {
    Vue2Element *element = control->element;
    vue2_add_prop(control->arena, element, &element->dom_props,
                  (Vue2Prop){name, vue2_code(code, control->source), false});
}

static void listen(const Control *control, Str event, Str code, bool before_others) {
    Vue2Handler handler = {
        .code = str_trim(code), .event = event, .origin = VUE2_FROM_MODEL, .source = control->source};
    vue2_add_handler(control->arena, control->element, handler, before_others);
}

static Buf new_code(const Control *control) { return buf_new(control->arena, 512); }

static void expand_checkbox(const Control *control) {
    Arena *arena = control->arena;
    Str model = control->model;
    Str value = binding_or(control, VUE2_ATTR_VALUE, STR("null"));
    Str on = binding_or(control, VUE2_ATTR_TRUE_VALUE, STR("true"));
    Str off = binding_or(control, VUE2_ATTR_FALSE_VALUE, STR("false"));
    Str is_on = STR_IS(on, "true") ? STR_CAT(arena, STR("("), model, STR(")"))
                                   : STR_CAT(arena, STR("_q("), model, STR(","), on, STR(")"));
    bind_prop(control, STR("checked"),
              STR_CAT(arena, STR("Array.isArray("), model, STR(")?_i("), model, STR(","), value, STR(")>-1:"), is_on));

    Str item = numeric_if_asked(control->arena, control->modifiers, value);
    Buf code = new_code(control);
    VUE2_PUT(&code, STR("var $$a="), model, STR(",$$el=$event.target,$$c=$$el.checked?("), on, STR("):("), off,
             STR(");if(Array.isArray($$a)){var $$v="), item, STR(",$$i=_i($$a,$$v);if($$el.checked){$$i<0&&("));
    vue2_put_assignment(&code, model, STR("$$a.concat([$$v])"));
    BUF_PUT(&code, ")}else{$$i>-1&&(");
    vue2_put_assignment(&code, model, STR("$$a.slice(0,$$i).concat($$a.slice($$i+1))"));
    BUF_PUT(&code, ")}}else{");
    vue2_put_assignment(&code, model, STR("$$c"));
    buf_put_char(&code, '}');
    listen(control, STR("change"), buf_finish(&code), true);
}

static void expand_radio(const Control *control) {
    Str value = numeric_if_asked(control->arena, control->modifiers, binding_or(control, VUE2_ATTR_VALUE, STR("null")));
    bind_prop(control, STR("checked"), STR_CAT(control->arena, STR("_q("), control->model, STR(","), value, STR(")")));
    Buf code = new_code(control);
    vue2_put_assignment(&code, control->model, value);
    listen(control, STR("change"), buf_finish(&code), true);
}

static void expand_select(const Control *control) {
    Str value = numeric_if_asked(control->arena, control->modifiers, STR("val"));
    Buf code = new_code(control);
    VUE2_PUT(&code,
             STR("var $$selectedVal = Array.prototype.filter.call($event.target.options,function(o){return o.selected})"
                 ".map(function(o){var val = \"_value\" in o ? o._value : o.value;return "),
             value, STR("}); "));
    vue2_put_assignment(&code, control->model, STR("$event.target.multiple ? $$selectedVal : $$selectedVal[0]"));
    listen(control, STR("change"), buf_finish(&code), true);
}

static void expand_text_control(const Control *control, bool is_range) {
    bool lazy = control->modifiers & VUE2_MODIFIER_LAZY, trim = control->modifiers & VUE2_MODIFIER_TRIM;
    Str value = numeric_if_asked(control->arena, control->modifiers,
                                 trim ? STR("$event.target.value.trim()") : STR("$event.target.value"));
    bind_prop(control, STR("value"), STR_CAT(control->arena, STR("("), control->model, STR(")")));

    Buf code = new_code(control);
    if (!lazy && !is_range) BUF_PUT(&code, "if($event.target.composing)return;");
    vue2_put_assignment(&code, control->model, value);
    /* The runtime picks the event that `__r` stands for. */
    listen(control, lazy ? STR("change") : is_range ? STR("__r") : STR("input"), buf_finish(&code), true);
    if (control->modifiers & (VUE2_MODIFIER_TRIM | VUE2_MODIFIER_NUMBER))
        listen(control, STR("blur"), STR("$forceUpdate()"), false);
}

static void check_value_binding(Compilation *compilation, const Vue2Element *element) {
    if (!vue2_bound_attribute(element, VUE2_ATTR_VALUE) || vue2_bound_attribute(element, VUE2_ATTR_TYPE)) return;
    unsigned id = VUE2_ATTR_VALUE + VUE2_V_BIND;
    if (!vue2_attribute_value(element, id).len) id = VUE2_ATTR_VALUE + VUE2_COLON;
    REPORT(compilation, &MODEL_WITH_VALUE, vue2_attribute_place(element, id), vue2_attribute(element, id)->name);
}

bool vue2_expand_model(Compilation *compilation, Vue2Element *element, const Vue2Directive *model) {
    Control control = {compilation->arena, element, model->source, model->source->value, model->modifiers.flags};
    Str type = vue2_attribute_value(element, VUE2_ATTR_TYPE);
    bool is_input = element->tag_id == VUE2_TAG_INPUT, is_select = element->tag_id == VUE2_TAG_SELECT;
    if (is_input && STR_IS(type, "file"))
        report(compilation, &MODEL_ON_FILE_INPUT, vue2_model_place(element, model->source));

    if (element->component || !(is_input || is_select || element->tag_id == VUE2_TAG_TEXTAREA)) {
        element->model = model;
        return false;
    }
    if (is_select) {
        expand_select(&control);
    } else if (is_input && STR_IS(type, "checkbox")) {
        expand_checkbox(&control);
    } else if (is_input && STR_IS(type, "radio")) {
        expand_radio(&control);
    } else {
        check_value_binding(compilation, element);
        expand_text_control(&control, STR_IS(type, "range"));
    }
    return true;
}

void vue2_put_model_callback(Buf *out, const Vue2Directive *model) {
    uint32_t modifiers = model->modifiers.flags;
    Str value = modifiers & VUE2_MODIFIER_TRIM ? STR("(typeof $$v === 'string'? $$v.trim(): $$v)") : STR("$$v");
    value = numeric_if_asked(out->arena, modifiers, value);
    BUF_PUT(out, "function ($$v) {");
    vue2_put_assignment(out, model->source->value, value);
    buf_put_char(out, '}');
}

static void bind_content(Arena *arena, Vue2Element *element, Str name, const Vue2Attribute *source) {
    if (!source->value.len) return;
    Str code = STR_CAT(arena, STR("_s("), source->value, STR(")"));
    vue2_add_prop(arena, element, &element->dom_props, (Vue2Prop){name, vue2_code(code, source), false});
}

void vue2_expand_directives(Compilation *compilation, Vue2Element *element) {
    for (uint32_t i = 0; i < element->directives.len; i++) {
        Vue2Directive *directive = &element->directives.items[i];
        const Vue2Attribute *source = directive->source;
        switch (directive->kind) {
        case VUE2_DIRECTIVE_CUSTOM:
        case VUE2_DIRECTIVE_SHOW: directive->at_runtime = true; break;
        case VUE2_DIRECTIVE_MODEL: directive->at_runtime = vue2_expand_model(compilation, element, directive); break;
        case VUE2_DIRECTIVE_TEXT: bind_content(compilation->arena, element, STR("textContent"), source); break;
        case VUE2_DIRECTIVE_HTML: bind_content(compilation->arena, element, STR("innerHTML"), source); break;
        case VUE2_DIRECTIVE_BIND: element->bound_object = directive; break;
        case VUE2_DIRECTIVE_ON: element->listener_object = directive; break;
        case VUE2_DIRECTIVE_CLOAK: break;
        }
    }
}
