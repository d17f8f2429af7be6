/* v-model. Where only one side has it, it is spelled out as the binding and the listener that it stands for. */
#include "tools/migrate/compare/expressions.h"
#include "tools/migrate/model/builder.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/models/checks.h"

bool model_has_modifier(const Directive *model, Str name) {
    return str_in(name, model->modifiers.items, model->modifiers.len);
}

void spell_out_model(Pair *pair, const Directive *model, bool is_old, Str prop, Str event) {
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

void compare_model_targets(Diff *diff, const Directive *older, const Directive *newer) {
    compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    if (str_equal(older->value.text, newer->value.text) || !same_meaning(diff, older->value, newer->value)) return;
    /* A computed property that reads the same may write elsewhere. */
    Listener before = listener_writing_back(diff->arena, STR(""), older->value, STR("$event"), NULL, older->span),
             after = listener_writing_back(diff->arena, STR(""), newer->value, STR("$event"), NULL, newer->span);
    compare_handlers(diff, &before, &after);
}

void compare_models_alike(Pair *pair, const Directive *older, const Directive *newer) {
    compare_model_targets(pair->diff, older, newer);
    compare_directive_modifiers(pair, older, newer);
}

static void spell_out_control(Pair *pair, const Directive *model, bool is_old) {
    const Tag *tag = is_old ? pair->older : pair->newer;
    const Binding *type = model_binding(tag, STR("type"));
    bool ticks =
        type && type->value.is_literal && STR_IS(type->value.text, "checkbox") && !model_binding(tag, STR("value"));
    bool commits = ticks || model_has_modifier(model, STR("lazy")) || STR_IS(tag->name.text, "select");
    spell_out_model(pair, model, is_old, ticks ? STR("checked") : STR("value"), commits ? STR("change") : STR("input"));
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
        compare_component_models(pair, older);
    else if (older && newer)
        compare_control_models(pair, older, newer);
    else if (pair->newer->traits & TAG_CONTROL && either->value.text.ptr &&
             !model_binding(pair->newer, STR("multiple")))
        spell_out_control(pair, either, older);
    else
        report_lone_directive(pair, either, older);
}
