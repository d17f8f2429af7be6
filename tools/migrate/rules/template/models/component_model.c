/* v-model on a component, whose prop and event Vue 3 has renamed. */
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/template/models/checks.h"

static Refusal mend_v_model(Change *change, const Finding *finding) {
    Gift site = finding_site(finding);
    if (!site.attribute || !STR_IS(site.attribute->key, "v-model")) return IN_CHILD;
    return mend_one_model(change, site);
}

static const Rule RULE_COMPONENT_V_MODEL = {
    .info = {.name = "component-v-model",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-model` on a component uses another prop and event",
             .explanation =
                 "Vue 2 passes `value` and listens for `input`, or what the child's `model` option names. "
                 "Vue 3 passes `modelValue` and listens for `update:modelValue`. The tag can stay as it is "
                 "if the child moves, as the components of a library do when you upgrade it.\n\n`--fix` moves "
                 "a child of your own, together with every parent, when it can follow each use of the prop "
                 "and the event. Otherwise it leaves the child's interface as it is, and spells out each "
                 "`v-model`.",
             .before = "<div><star-rating v-model=\"stars\"></star-rating></div>",
             .after = "<div><star-rating :value=\"stars\" @input=\"stars = $event\"></star-rating></div>"},
    .vue2 = "passes `{0}` and listens for `{1}`",
    .vue3 = "passes `{2}` and listens for `update:{2}`",
    .help = "move the child to `{2}` and `update:{2}`, or write :{0} and @{1} here",
    .mend = mend_v_model,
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

/* Whether a v-model that worked on the old child fails on the new one, where it binds `prop`. */
static Fact model_is_lost(Arena *arena, const Component *old, const Component *child, Str prop, bool binds_old_prop) {
    Str old_prop, old_event, event = update_event(arena, str_camelize(arena, prop));
    child_model(old, &old_prop, &old_event);
    if (!child) return FACT_UNKNOWN;
    Fact sends = fact_or(child_declares_event(arena, child, event) == FACT_YES ? FACT_YES : FACT_NO,
                         component_sounds(arena, child, event, DUOVUE_DIALECT_VUE3));
    Fact loses_event = fact_and(component_sounds(arena, old, old_event, DUOVUE_DIALECT_VUE2), fact_not(sends));
    /* One that still has Vue 2's event or prop, and is not seen to have the new one, has not moved. */
    if (sends != FACT_YES && child_emits(child, old_event) == FACT_YES) loses_event = FACT_YES;
    if (binds_old_prop || str_equal(str_camelize(arena, prop), old_prop)) return loses_event;
    Fact takes = component_takes(arena, child, prop, DUOVUE_DIALECT_VUE3);
    if (takes == FACT_YES) return loses_event == FACT_YES ? FACT_YES : FACT_NO;
    if (child_has_prop(arena, child, old_prop) == FACT_YES) return FACT_YES;
    bool took = component_takes(arena, old, old_prop, DUOVUE_DIALECT_VUE2) == FACT_YES;
    return fact_or(loses_event, took && takes == FACT_NO ? FACT_YES : FACT_UNKNOWN);
}

static void check_child_moved(Pair *pair, Span span, Str prop, Str old_prop, Str old_event) {
    Fact is_lost = model_is_lost(pair->diff->arena, pair_old_child(pair), pair_child(pair), prop,
                                 model_binding(pair->newer, old_prop));
    SETTLE(pair, is_lost, RULE_COMPONENT_V_MODEL, span, old_prop, old_event, prop);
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
        /* A `model` option may have named this prop under Vue 2 already. */
        bool is_spelled_out = STR_IS(old_prop, "modelValue") && listens_for(arena, &pair->new_listeners, old_event);
        if (!is_spelled_out) check_child_moved(pair, bound->span, STR("modelValue"), old_prop, old_event);
    } else if (!model_directive(pair->newer, DIRECTIVE_MODEL)) {
        return;
    }
    if (listens_for(arena, &pair->old_listeners, event) || listens_for(arena, &pair->new_listeners, old_event)) return;
    VEC_DETACH(arena, &pair->new_listeners);
    for (uint32_t i = 0; i < pair->new_listeners.len; i++) {
        Listener *listener = &pair->new_listeners.items[i];
        if (!str_equal(str_camelize(arena, listener->written), event)) continue;
        listener->written = listener->event = old_event;
        listener->is_renamed = true;
    }
}

static bool is_operator(const JsNode *node, Str text) {
    return node->kind == JS_UNARY && str_equal(js_operator_text(node->op), text);
}

/* `.trim` and `.number`, where the new tag spells them out as --fix does. */
static void respell_cast(Pair *pair, const Directive *model) {
    Arena *arena = pair->diff->arena;
    bool trims = model_has_modifier(model, STR("trim")), is_number = model_has_modifier(model, STR("number"));
    Expr *handler = &VEC_LAST(&pair->old_listeners).handler;
    Str spelled =
        STR_CAT(arena, str_trim_html(model->value.text), STR(" = "), model_payload(arena, trims, is_number, '\''));
    for (uint32_t i = 0; (trims || is_number) && i < pair->new_listeners.len; i++) {
        Expr newer = pair->new_listeners.items[i].handler;
        if (trims ? expr_has_node(arena, newer.text, is_operator, STR("typeof"))
                  : expr_reads_name(arena, newer.text, STR("parseFloat")))
            handler->text = spelled;
    }
}

/* On a component it does nothing in either version. */
static const Directive *without_lazy(Arena *arena, const Directive *model) {
    if (!model_has_modifier(model, STR("lazy"))) return model;
    Directive *rest = ARENA_NEW(arena, Directive);
    *rest = *model;
    rest->modifiers = (StrVec){0};
    for (uint32_t i = 0; i < model->modifiers.len; i++)
        if (!STR_IS(model->modifiers.items[i], "lazy")) VEC_PUSH(arena, &rest->modifiers, model->modifiers.items[i]);
    return rest;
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
            if (older) compare_models_alike(pair, without_lazy(diff->arena, older), without_lazy(diff->arena, newer));
            if (!older) spell_out_model(pair, newer, false, old_prop, old_event);
            check_child_moved(pair, newer->span, prop, old_prop, old_event);
            older = NULL;
            spells_model = false;
        } else {
            spell_out_model(pair, newer, false, prop, update_event(diff->arena, prop));
        }
    }
    if (!older || !older->value.text.ptr) return;
    spell_out_model(pair, older, true, old_prop, old_event);
    respell_cast(pair, older);
}

/* ---- The `model` option ---- */

static Refusal mend_model_option(Change *change, const Finding *finding) { return mend_model(change, finding->detail); }

static const Rule RULE_MODEL_OPTION = {
    .info = {.name = "model-option",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The `model` option is gone",
             .explanation =
                 "Vue 3 ignores it, so a `v-model` on the component always passes `modelValue` and listens for "
                 "`update:modelValue`. It is reported when a parent has a `v-model`, or when not all parents "
                 "are known.",
             .language = "js",
             .before = "export default { model: { prop: 'checked', event: 'change' }, props: ['checked'] }",
             .after = "export default { props: ['modelValue'], emits: ['update:modelValue'] }"},
    .vue2 = "binds a parent's `v-model` to `{0}` and `{1}`",
    .vue3 = "binds it to `modelValue` and `update:modelValue`",
    .help = "rename the prop and the event, and delete the option",
    .mend = mend_model_option,
};

static void review_models(Review *review) {
    const ComponentVec *components = &review->document->links->components;
    for (uint32_t i = 0; i < components->len; i++) {
        const Component *component = components->items[i];
        const DefinitionModel *model = component->definition ? &component->definition->model : NULL;
        if (!model || !model->node || component->is_vue != FACT_YES || !model->prop.ptr || !model->event.ptr) continue;
        Fact is_used = parents_may_give(review->arena, component, GIFT_MODEL, STR_NONE);
        Fact is_lost = model_is_lost(review->arena, component, component, STR("modelValue"), false);
        Fact differs = fact_and(is_used, is_lost);
        if (differs != FACT_NO)
            review_add(review,
                       &(Finding){&RULE_MODEL_OPTION, differs == FACT_YES ? CHANGE : DEPENDS,
                                  .subjects = {model->prop, model->event}, .node = model->node, .detail = component});
    }
}

const RuleFamily FAMILY_TEMPLATE_COMPONENT_MODEL = {
    RULES(&RULE_COMPONENT_V_MODEL, &RULE_MODEL_OPTION, &RULE_V_MODEL_ARGUMENT), review_models};
