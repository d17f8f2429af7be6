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
    if (bindings->items == (is_old ? pair->old : pair->new)->bindings.items) VEC_DETACH(arena, bindings);
    if (listeners->items == (is_old ? pair->old : pair->new)->listeners.items) VEC_DETACH(arena, listeners);
    bool dynamic = !is_old && model->argument.text.ptr && !model->argument.is_literal;
    Channel channel = !is_old ? CHANNEL_EITHER : pair->is_component ? CHANNEL_ATTRIBUTE : CHANNEL_PROPERTY;
    VEC_PUSH(arena, bindings, (Binding){prop, model->value, model->span, channel, dynamic, .two_way = true});
    Str value = pair->is_component ? STR("$event") : STR("$event.target.value");
    VEC_PUSH(arena, listeners,
             listener_writing_back(arena, event, model->value, value, &model->modifiers, model->span));
}

static void compare_alike(Pair *pair, const Directive *old, const Directive *new) {
    compare_expressions(pair->diff, old->value, new->value, READ_AS_VALUE, new->span);
    compare_directive_modifiers(pair, old, new);
}

/* ---- Components ---- */

static Str update_event(Arena *arena, Str prop) { return STR_CAT(arena, STR("update:"), prop); }

/* Vue 2 bound `old_prop`, and Vue 3 binds `prop`: the child has to have moved with it. */
static void check_child_moved(Pair *pair, const Directive *new, Str prop, Str old_prop, Str old_event) {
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
    if (differs == FACT_YES && child_has_prop(arena, child, old_prop) != FACT_YES &&
        child_has_trait(child, FILE_USES_LISTENERS))
        differs = FACT_UNKNOWN;
    SETTLE(pair, differs, RULE_COMPONENT_V_MODEL, new->span, old_prop, old_event, prop);
}

static void compare_on_component(Pair *pair, const Directive *old) {
    Diff *diff = pair->diff;
    Str old_prop, old_event;
    child_model(side_child(diff, &diff->old, pair->old), &old_prop, &old_event);
    bool spells_model = !old && model_binding(pair->old, old_prop) && !model_binding(pair->old, old_prop)->two_way;
    for (uint32_t i = 0; i < pair->new->directives.len; i++) {
        const Directive *new = &pair->new->directives.items[i];
        if (new->kind != DIRECTIVE_MODEL || !new->value.text.ptr) continue;
        Str prop = new->argument.text.ptr ? new->argument.text : STR("modelValue");
        bool succeeds = !new->argument.text.ptr || str_equal(prop, old_prop);
        if (old && old->argument.text.ptr && str_equal(old->argument.text, new->argument.text)) {
            FIND_ON(pair, RULE_V_MODEL_ARGUMENT, CHANGE, new->span, prop);
            old = NULL;
        } else if (succeeds && (old || spells_model)) {
            if (old) compare_alike(pair, old, new);
            if (!old) spell_out(pair, new, false, old_prop, old_event);
            check_child_moved(pair, new, prop, old_prop, old_event);
            old = NULL;
            spells_model = false;
        } else {
            spell_out(pair, new, false, prop, update_event(diff->arena, prop));
        }
    }
    if (old && old->value.text.ptr) spell_out(pair, old, true, old_prop, old_event);
}

/* ---- Form controls ---- */

/* Vue 3 ignores .number here, so `value="1"` has to become `:value="1"`. */
static void check_choice_number(Pair *pair, const Directive *new) {
    const Binding *value = model_binding(pair->new, STR("value"));
    if (!value) return;
    Values values = expr_values(pair->diff->arena, value->value);
    bool is_numeral = value->value.is_literal && value->value.text.len &&
                      ascii_is_digit(value->value.text.ptr[value->value.text.len - 1]) &&
                      !ascii_is_letter(value->value.text.ptr[0]);
    if (value->value.is_literal ? is_numeral : values.possible & VALUE_STRING)
        FIND(pair->diff, RULE_V_MODEL_CHOICE_NUMBER, is_numeral ? CHANGE : DEPENDS, new->span, NO_SUBJECT);
    const Binding *before = model_binding(pair->old, STR("value"));
    if (!before || !before->value.is_literal || !(values.possible & (VALUE_NUMBER | VALUE_ZERO)) || values.direct)
        return;
    VEC_DETACH(pair->diff->arena, &pair->old_bindings);
    Binding *cast = &pair->old_bindings.items[before - pair->old->bindings.items];
    cast->value.is_literal = false;
    cast->channel = CHANNEL_PROPERTY;
}

static void compare_on_control(Pair *pair, const Directive *old, const Directive *new) {
    Diff *diff = pair->diff;
    const Binding *type = model_binding(pair->new, STR("type"));
    bool is_input = is_named(pair->new, TAG_ELEMENT, STR("input"));
    bool unknown = is_input && (type ? !type->value.is_literal : pair->new->spreads.len > 0);
    Str kind = is_input && type && !unknown ? type->value.text : STR_NONE;
    compare_expressions(diff, old->value, new->value, READ_AS_VALUE, new->span);
    if (STR_IS(kind, "checkbox") || STR_IS(kind, "radio")) {
        if (has_modifier(old, STR("number"))) check_choice_number(pair, new);
        if (STR_IS(kind, "checkbox") || !model_binding(pair->new, STR("value")))
            FIND(diff, RULE_V_MODEL_CHECKBOX, DEPENDS, new->span, NO_SUBJECT);
        return;
    }
    if ((unknown || STR_IS(kind, "number")) && !has_modifier(old, STR("number")))
        FIND(diff, RULE_V_MODEL_NUMBER, unknown ? DEPENDS : CHANGE, new->span, NO_SUBJECT);
    else if (unknown)
        FIND(diff, RULE_V_MODEL_CHECKBOX, DEPENDS, new->span, NO_SUBJECT);
    /* Vue 3 casts the value of a number input with or without the modifier. */
    if (!STR_IS(kind, "number") || has_modifier(old, STR("number")) == has_modifier(new, STR("number")))
        compare_directive_modifiers(pair, old, new);
    if (has_modifier(new, STR("lazy")) && !STR_IS(pair->new->written, "select"))
        FIND(diff, RULE_V_MODEL_LAZY, DEPENDS, new->span, NO_SUBJECT);
}

void compare_v_models(Pair *pair) {
    const Directive *old = model_directive(pair->old, DIRECTIVE_MODEL),
                    *new = model_directive(pair->new, DIRECTIVE_MODEL);
    if (!old && !new) return;
    const Directive *either = old ? old : new;
    if (pair->is_component)
        compare_on_component(pair, old);
    else if (old && new)
        compare_on_control(pair, old, new);
    else if (pair->new->traits & TAG_CONTROL && either->value.text.ptr)
        spell_out(pair, either, old, STR("value"), has_modifier(either, STR("lazy")) ? STR("change") : STR("input"));
    else
        report_lone_directive(pair, either, old);
}
