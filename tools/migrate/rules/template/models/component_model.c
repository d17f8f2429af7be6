/* v-model on a component, whose prop and event Vue 3 has renamed. */
#include "tools/migrate/rules/template/models/checks.h"

static const Rule RULE_COMPONENT_V_MODEL = {
    .info = {.name = "component-v-model",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-model` on a component uses another prop and event",
             .explanation = "Vue 2 passes `value` and listens for `input`, or what the child's `model` option names. "
                            "Vue 3 passes `modelValue` and listens for `update:modelValue`. The tag can stay as it is "
                            "if the child moves, as the components of a library do when you upgrade it.",
             .before = "<div><star-rating v-model=\"stars\"></star-rating></div>",
             .after = "<div><star-rating :value=\"stars\" @input=\"stars = $event\"></star-rating></div>"},
    .vue2 = "passes `{0}` and listens for `{1}`",
    .vue3 = "passes `{2}` and listens for `update:{2}`",
    .help = "move the child to `{2}` and `update:{2}`, or write :{0} and @{1} here",
    .refusal = IN_CHILD,
};

static const Rule RULE_V_MODEL_ARGUMENT = {
    .info = {.name = "v-model-argument",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The argument of `v-model` now counts",
             .explanation =
                 "Vue 2 ignores it and binds `value`. A template that has one is usually written for Vue 3 already.",
             .before = "<div><side-panel v-model:open=\"open\"></side-panel></div>",
             .after = "<div><side-panel :value=\"open\" @input=\"open = $event\"></side-panel></div>"},
    .vue2 = "ignores the argument and binds `value`",
    .vue3 = "binds `{0}`",
    .help = "nothing, if the template is already written for Vue 3",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

static Str update_event(Arena *arena, Str prop) { return STR_CAT(arena, STR("update:"), prop); }

/* Vue 2 bound `old_prop`, and Vue 3 binds `prop`: the child has to have moved with it. */
static void check_child_moved(Pair *pair, Span span, Str prop, Str old_prop, Str old_event) {
    Arena *arena = pair->diff->arena;
    const Component *child = pair_child(pair);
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

void follow_renamed_model(Pair *pair) {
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

void compare_component_models(Pair *pair, const Directive *older) {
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
            if (older) compare_models_alike(pair, older, newer);
            if (!older) spell_out_model(pair, newer, false, old_prop, old_event);
            check_child_moved(pair, newer->span, prop, old_prop, old_event);
            older = NULL;
            spells_model = false;
        } else {
            spell_out_model(pair, newer, false, prop, update_event(diff->arena, prop));
        }
    }
    if (older && older->value.text.ptr) spell_out_model(pair, older, true, old_prop, old_event);
}

const RuleFamily FAMILY_TEMPLATE_COMPONENT_MODEL = {.rules = RULES(&RULE_COMPONENT_V_MODEL, &RULE_V_MODEL_ARGUMENT)};
