/* v-model. Where only one side has it, it is spelled out as the binding and the listener that it stands for. */
#include "tools/migrate/compare/compare.h"
#include "tools/migrate/model/builder.h"

static bool has_modifier(const Directive *model, Str name) {
    return str_in(name, model->modifiers.items, model->modifiers.len);
}

static void spell_out(Pair *pair, const Directive *model, bool is_old, Str prop, Str event) {
    Arena *arena = pair->diff->arena;
    BindingVec *bindings = is_old ? &pair->old_bindings : &pair->new_bindings;
    ListenerVec *listeners = is_old ? &pair->old_listeners : &pair->new_listeners;
    if (bindings->items == (is_old ? pair->older : pair->newer)->bindings.items) VEC_DETACH(arena, bindings);
    if (listeners->items == (is_old ? pair->older : pair->newer)->listeners.items) VEC_DETACH(arena, listeners);
    bool dynamic = !is_old && model->argument.text.ptr && !model->argument.is_literal;
    Channel channel = !is_old ? CHANNEL_EITHER : pair->is_component ? CHANNEL_ATTRIBUTE : CHANNEL_PROPERTY;
    VEC_PUSH(arena, bindings, (Binding){prop, model->value, model->span, channel, dynamic, .two_way = true});
    Str value = pair->is_component ? STR("$event") : STR_CAT(arena, STR("$event.target."), prop);
    VEC_PUSH(arena, listeners,
             listener_writing_back(arena, event, model->value, value, &model->modifiers, model->span));
}

static void compare_alike(Pair *pair, const Directive *older, const Directive *newer) {
    compare_expressions(pair->diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    compare_directive_modifiers(pair, older, newer);
}

/* ---- Components ---- */

static Str update_event(Arena *arena, Str prop) { return STR_CAT(arena, STR("update:"), prop); }

/* Vue 2 bound `old_prop`, and Vue 3 binds `prop`: the child has to have moved with it. */
static void check_child_moved(Pair *pair, Span span, Str prop, Str old_prop, Str old_event) {
    Arena *arena = pair->diff->arena;
    const Child *child = pair_child(pair);
    Str event = update_event(arena, str_camelize(arena, prop));
    Fact sends = fact_or(child_declares_event(arena, child, event), child_emits(child, event));
    Fact takes = child_has_prop(arena, child, prop);
    /* One that declares Vue 2's prop and is not seen to take the new one has not moved. */
    if (takes == FACT_UNKNOWN && !str_equal(prop, old_prop) && child_has_prop(arena, child, old_prop) == FACT_YES)
        takes = FACT_NO;
    Fact differs = fact_not(takes);
    if (takes == FACT_YES && str_equal(prop, old_prop)) differs = fact_not(sends);
    /* A wrapper may hand `$attrs` to a component that does take it. */
    if (differs == FACT_YES && child_has_prop(arena, child, old_prop) != FACT_YES && passed_listeners_on(pair))
        differs = FACT_UNKNOWN;
    SETTLE(pair, differs, RULE_COMPONENT_V_MODEL, span, old_prop, old_event, prop);
}

static bool listens_for(Arena *arena, const ListenerVec *listeners, Str event) {
    for (uint32_t i = 0; i < listeners->len; i++)
        if (!listeners->items[i].native && str_equal(str_camelize(arena, listeners->items[i].written), event))
            return true;
    return false;
}

/* `:model-value` and `@update:model-value` take over from Vue 2's pair, if the child has moved too. */
static void follow_renamed_model(Pair *pair) {
    Arena *arena = pair->diff->arena;
    Str old_prop, old_event, event = STR("update:modelValue");
    child_model(side_child(pair->diff, &pair->diff->older, pair->older), &old_prop, &old_event);
    bool had_model = model_directive(pair->older, DIRECTIVE_MODEL);
    const Binding *bound = find_binding(arena, &pair->new_bindings, STR("model-value"));
    if (bound && !find_binding(arena, &pair->old_bindings, STR("model-value")) &&
        !model_binding(pair->newer, old_prop) && (had_model || model_binding(pair->older, old_prop))) {
        size_t index = (size_t)(bound - pair->new_bindings.items);
        VEC_DETACH(arena, &pair->new_bindings);
        pair->new_bindings.items[index].name = old_prop;
        check_child_moved(pair, bound->span, STR("modelValue"), old_prop, old_event);
    } else if (!model_directive(pair->newer, DIRECTIVE_MODEL)) {
        return;
    }
    if (listens_for(arena, &pair->old_listeners, event) || listens_for(arena, &pair->new_listeners, old_event)) return;
    VEC_DETACH(arena, &pair->new_listeners);
    for (uint32_t i = 0; i < pair->new_listeners.len; i++) {
        Listener *listener = &pair->new_listeners.items[i];
        if (!str_equal(str_camelize(arena, listener->written), event)) continue;
        listener->written = listener->event = old_event;
        listener->writes_back = true;
    }
}

static void compare_on_component(Pair *pair, const Directive *older) {
    Diff *diff = pair->diff;
    Str old_prop, old_event;
    child_model(side_child(diff, &diff->older, pair->older), &old_prop, &old_event);
    Map ignored = {0}; /* the arguments that Vue 2 was given */
    for (uint32_t i = 0; i < pair->older->directives.len; i++) {
        const Directive *model = &pair->older->directives.items[i];
        if (model->kind != DIRECTIVE_MODEL) continue;
        if (model->argument.text.ptr)
            map_add(diff->arena, &ignored, model->argument.text);
        else
            older = model;
    }
    bool spells_model =
        !older && model_binding(pair->older, old_prop) && !model_binding(pair->older, old_prop)->two_way;
    for (uint32_t i = 0; i < pair->newer->directives.len; i++) {
        const Directive *newer = &pair->newer->directives.items[i];
        if (newer->kind != DIRECTIVE_MODEL || !newer->value.text.ptr) continue;
        Str prop = newer->argument.text.ptr ? newer->argument.text : STR("modelValue");
        bool succeeds = !newer->argument.text.ptr || str_equal(prop, old_prop);
        if (newer->argument.text.ptr && map_find(&ignored, prop)) {
            FIND_ON(pair, RULE_V_MODEL_ARGUMENT, CHANGE, newer->span, prop);
            if (older && older->argument.text.ptr) older = NULL;
        } else if (succeeds && (older || spells_model)) {
            if (older) compare_alike(pair, older, newer);
            if (!older) spell_out(pair, newer, false, old_prop, old_event);
            check_child_moved(pair, newer->span, prop, old_prop, old_event);
            older = NULL;
            spells_model = false;
        } else {
            spell_out(pair, newer, false, prop, update_event(diff->arena, prop));
        }
    }
    if (older && older->value.text.ptr) spell_out(pair, older, true, old_prop, old_event);
}

/* ---- Form controls ---- */

/* Vue 3 ignores .number here, so `value="1"` has to become `:value="1"`. */
static void check_choice_number(Pair *pair, const Directive *newer) {
    const Binding *value = model_binding(pair->newer, STR("value"));
    if (!value) return;
    Values values = expr_values(pair->diff->arena, value->value);
    /* Vue 2 reads as much of the text as is a number. */
    Str text = value->value.text;
    size_t sign = STR_STARTS(text, "-") || STR_STARTS(text, "+") || STR_STARTS(text, ".");
    bool is_numeral = value->value.is_literal && text.len > sign && ascii_is_digit(text.ptr[sign]);
    if (value->value.is_literal ? is_numeral : values.possible & VALUE_STRING)
        FIND(pair->diff, RULE_V_MODEL_CHOICE_NUMBER, is_numeral ? CHANGE : DEPENDS, newer->span, NO_SUBJECT);
    const Binding *before = model_binding(pair->older, STR("value"));
    if (!before || !before->value.is_literal || !(values.possible & (VALUE_NUMBER | VALUE_ZERO)) || values.direct)
        return;
    VEC_DETACH(pair->diff->arena, &pair->old_bindings);
    Binding *cast = find_binding(pair->diff->arena, &pair->old_bindings, STR("value"));
    cast->value.is_literal = false;
    cast->channel = CHANNEL_PROPERTY;
}

bool has_changing_options(const ModelList *options) {
    for (uint32_t i = 0; i < options->nodes.len; i++) {
        const ModelNode *node = options->nodes.items[i];
        if (node->kind == MODEL_TEXT) continue;
        if (node->kind != MODEL_TAG || node->tag->kind != TAG_ELEMENT) return true;
        const Binding *value = model_binding(node->tag, STR("value"));
        if (value ? !value->value.is_literal : node->tag->children->has_data) return true;
    }
    return false;
}

static void compare_on_control(Pair *pair, const Directive *older, const Directive *newer) {
    Diff *diff = pair->diff;
    const Binding *type = model_binding(pair->newer, STR("type"));
    bool is_input = is_named(pair->newer, TAG_ELEMENT, STR("input"));
    bool unknown = is_input && (type ? !type->value.is_literal : pair->newer->spreads.len > 0);
    Str kind = is_input && type && !unknown ? type->value.text : STR_NONE;
    compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    if (STR_IS(kind, "checkbox") || STR_IS(kind, "radio")) {
        if (has_modifier(older, STR("number"))) check_choice_number(pair, newer);
        if (STR_IS(kind, "checkbox") || !model_binding(pair->newer, STR("value")))
            FIND(diff, RULE_V_MODEL_CHECKBOX, DEPENDS, newer->span, NO_SUBJECT);
        return;
    }
    if (is_named(pair->newer, TAG_ELEMENT, STR("select")) && has_changing_options(pair->newer->children))
        FIND(diff, RULE_V_MODEL_SELECT, DEPENDS, newer->span, NO_SUBJECT);
    /* Vue 2 lets v-model win over a bound value. */
    const Binding *lost = model_binding(pair->older, STR("value"));
    if (lost && !unknown && lost->channel == CHANNEL_PROPERTY && !model_binding(pair->newer, STR("value"))) {
        VEC_DETACH(diff->arena, &pair->old_bindings);
        remove_binding(&pair->old_bindings, pair->old_bindings.items + (lost - pair->older->bindings.items));
    }
    if ((unknown || STR_IS(kind, "number")) && !has_modifier(older, STR("number")))
        FIND(diff, RULE_V_MODEL_NUMBER, unknown ? DEPENDS : CHANGE, newer->span, NO_SUBJECT);
    else if (unknown)
        FIND(diff, RULE_V_MODEL_CHECKBOX, DEPENDS, newer->span, NO_SUBJECT);
    /* Vue 3 casts the value of a number input with or without the modifier. */
    if (!STR_IS(kind, "number") || has_modifier(older, STR("number")) == has_modifier(newer, STR("number")))
        compare_directive_modifiers(pair, older, newer);
    if (has_modifier(newer, STR("lazy")) && !STR_IS(pair->newer->written, "select"))
        FIND(diff, RULE_V_MODEL_LAZY, DEPENDS, newer->span, NO_SUBJECT);
}

static void spell_out_control(Pair *pair, const Directive *model, bool is_old) {
    const Tag *tag = is_old ? pair->older : pair->newer;
    const Binding *type = model_binding(tag, STR("type"));
    bool ticks =
        type && type->value.is_literal && STR_IS(type->value.text, "checkbox") && !model_binding(tag, STR("value"));
    bool commits = ticks || has_modifier(model, STR("lazy")) || STR_IS(tag->name.text, "select");
    spell_out(pair, model, is_old, ticks ? STR("checked") : STR("value"), commits ? STR("change") : STR("input"));
}

/* Vue 2 lets a component overwrite its own prop, with a warning. */
static void check_own_prop(Pair *pair, const Directive *model) {
    Diff *diff = pair->diff;
    Str name = str_trim_html(model->value.text);
    if (!expr_is_path(name) || str_has_byte(name, '.')) return;
    for (Scope *scope = model->value.scope; scope; scope = scope->parent)
        if (scope_path(diff->arena, scope, name)) return;
    const Child *self = side_self(diff, &diff->newer);
    if (child_has_prop(diff->arena, self, name) != FACT_YES) return;
    /* defineModel declares a prop too, and a variable that may be written. */
    if (self->file->traits & FILE_DEFINES_MODEL) return;
    bool refused = self->file->traits & FILE_SHOWS_PROPS && map_find(&self->file->props.names, name);
    FIND(diff, RULE_V_MODEL_ON_PROP, refused ? DUOVUE_SEVERITY_ERROR : CHANGE, model->span, name,
         refused ? STR("fails to compile") : STR("ignores the write"));
}

void compare_v_models(Pair *pair) {
    for (uint32_t i = 0; i < pair->newer->directives.len; i++)
        if (pair->newer->directives.items[i].kind == DIRECTIVE_MODEL)
            check_own_prop(pair, &pair->newer->directives.items[i]);
    if (pair->is_component && !pair->diff->same_file) follow_renamed_model(pair);
    const Directive *older = model_directive(pair->older, DIRECTIVE_MODEL),
                    *newer = model_directive(pair->newer, DIRECTIVE_MODEL);
    if (!older && !newer) return;
    const Directive *either = older ? older : newer;
    if (pair->is_component)
        compare_on_component(pair, older);
    else if (older && newer)
        compare_on_control(pair, older, newer);
    else if (pair->newer->traits & TAG_CONTROL && either->value.text.ptr &&
             !model_binding(pair->newer, STR("multiple")))
        spell_out_control(pair, either, older);
    else
        report_lone_directive(pair, either, older);
}
