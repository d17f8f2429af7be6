/* Turns what a library's tag is given into uses, and those back into the tag. */
#include "tools/migrate/model/builder.h"
#include "tools/migrate/rules/library/components/translation.h"
#include "tools/migrate/rules/template/models/checks.h"

static Use use_of(const Translation *translation, Str member, Expr value, Span span) {
    return (Use){member,
                 member.ptr ? library_fate(translation->arena, translation->tag, member, value, '\'') : (Fate){0},
                 .span = span};
}

static void list_props(Translation *translation, const Tag *tag, UseVec *uses) {
    for (uint32_t i = 0; i < tag->bindings.len; i++) {
        const Binding *binding = &tag->bindings.items[i];
        bool is_prop = !binding->dynamic && binding->channel != CHANNEL_PROPERTY && binding->channel < CHANNEL_TEXT;
        Str member = is_prop ? str_hyphenate(translation->arena, binding->name) : STR_NONE;
        VEC_PUSH(translation->arena, uses, use_of(translation, member, binding->value, binding->span));
    }
}

/* A handler that is only named is taken to read them, unless it is a method that is seen to have no parameter. */
static bool reads_arguments(const Translation *translation, const Listener *listener) {
    Diff *diff = translation->pair->diff;
    Str code = str_trim_html(listener->handler.text);
    if (!listener->is_called) return expr_reads_arguments(translation->arena, code);
    const Member *method = component_member(side_self(&diff->newer), MEMBER_METHOD, code, NULL);
    const JsNode *function = method ? method->value : expr_parse(translation->arena, code);
    return !js_is_function(function) || js_child(function, JS_ROLE_PARAMETER);
}

static void list_events(Translation *translation, const Tag *tag, UseVec *uses) {
    Arena *arena = translation->arena;
    for (uint32_t i = 0; i < tag->listeners.len; i++) {
        const Listener *listener = &tag->listeners.items[i];
        Str member = listener->dynamic || listener->native
                         ? STR_NONE
                         : STR_CAT(arena, STR("@"), str_hyphenate(arena, listener->written));
        Use use = use_of(translation, member, (Expr){0}, listener->span);
        use.writes_back = listener->writes_back;
        if (use.fate.by_arguments && !reads_arguments(translation, listener))
            use.fate = (Fate){FATE_KEPT, .member = member};
        VEC_PUSH(arena, uses, use);
    }
}

static void list_slots(Translation *translation, const Tag *tag, UseVec *uses) {
    for (uint32_t i = 0; i < tag->slots.len; i++) {
        const Slot *slot = &tag->slots.items[i];
        bool is_named = slot->name.is_literal && !STR_IS(slot->name.text, "default");
        Str member = is_named ? STR_CAT(translation->arena, STR("#"), slot->name.text) : STR_NONE;
        VEC_PUSH(translation->arena, uses, use_of(translation, member, (Expr){0}, slot->span));
    }
}

/* Vue 2 ignores the argument, so a template that has one is written for the successor. */
static void spell_out(Translation *translation, Tag *tag, const Directive *model) {
    Arena *arena = translation->arena;
    bool is_old = tag == translation->older;
    Str argument = str_hyphenate(arena, model->argument.text);
    Use prop = {STR("v-model"), library_model_fate(arena, translation->tag), model->span, .is_model = true};
    prop.fate.value = model->value;
    if (argument.ptr) prop = use_of(translation, argument, model->value, model->span);
    prop.is_two_way = true;
    Str update = STR_CAT(arena, STR("@update:"), prop.fate.member);
    VEC_PUSH(arena, &tag->bindings,
             (Binding){prop.fate.member, model->value, model->span, is_old ? CHANNEL_ATTRIBUTE : CHANNEL_EITHER,
                       .two_way = true});
    VEC_PUSH(
        arena, &tag->listeners,
        listener_writing_back(arena, str_from(update, 1), model->value, STR("$event"), &model->modifiers, model->span));
    VEC_PUSH(arena, is_old ? &translation->props.olds : &translation->props.news, prop);
    VEC_PUSH(arena, is_old ? &translation->events.olds : &translation->events.news,
             (Use){update, {FATE_KEPT, .member = update}, model->span, .is_model = true, .writes_back = true});
    if (!is_old) check_own_prop(translation->pair, model);
}

static void list_side(Translation *translation, Tag *tag, UseVec *props, UseVec *events, UseVec *slots) {
    Arena *arena = translation->arena;
    VEC_DETACH(arena, &tag->bindings);
    VEC_DETACH(arena, &tag->listeners);
    VEC_DETACH(arena, &tag->slots);
    list_props(translation, tag, props);
    list_events(translation, tag, events);
    list_slots(translation, tag, slots);
    DirectiveVec all = tag->directives;
    tag->directives = (DirectiveVec){0};
    for (uint32_t i = 0; i < all.len; i++) {
        const Directive *directive = &all.items[i];
        if (directive->kind == DIRECTIVE_MODEL && directive->value.text.ptr &&
            (!directive->argument.text.ptr || directive->argument.is_literal))
            spell_out(translation, tag, directive);
        else
            VEC_PUSH(arena, &tag->directives, *directive);
    }
}

static void link_write_backs(Translation *translation) {
    Map by_event = {0};
    UseVec events = translation->events.olds, props = translation->props.olds;
    for (uint32_t i = 0; i < events.len; i++)
        if (events.items[i].writes_back && !events.items[i].is_model && events.items[i].member.ptr)
            map_set(translation->arena, &by_event, str_from(events.items[i].member, strlen("@update:")),
                    &events.items[i]);
    for (uint32_t i = 0; by_event.len && i < props.len; i++)
        props.items[i].write_back = map_get(&by_event, props.items[i].member);
}

void list_uses(Translation *translation) {
    Uses *props = &translation->props, *events = &translation->events, *slots = &translation->slots;
    list_side(translation, translation->older, &props->olds, &events->olds, &slots->olds);
    list_side(translation, translation->newer, &props->news, &events->news, &slots->news);
    link_write_backs(translation);
}

/* ---- Back into the tag ---- */

/* For a prop that has become `class`. */
static void add_class(Arena *arena, Tag *tag, const Binding *binding) {
    const Binding **own = binding->value.is_literal ? &tag->static_class : &tag->bound_class;
    Binding *both = ARENA_NEW(arena, Binding);
    *both = *binding;
    if (*own && binding->value.is_literal)
        both->value.text = STR_CAT(arena, (*own)->value.text, STR(" "), binding->value.text);
    if (*own && !binding->value.is_literal)
        both->value.text = STR_CAT(arena, STR("["), (*own)->value.text, STR(", "), binding->value.text, STR("]"));
    *own = both;
}

static void apply_props(Translation *translation, Tag *tag, const UseVec *uses) {
    tag->bindings.len = 0;
    for (uint32_t i = 0; i < uses->len; i++) {
        const Use *use = &uses->items[i];
        Binding binding = tag->bindings.items[i];
        if (use->fate.kind == FATE_RENAMED) binding.value = use->fate.value;
        if (use->member.ptr) binding.name = use->fate.member;
        if (use->is_dropped && tag == translation->newer && !binding.value.is_literal)
            compare_expressions(translation->pair->diff, binding.value, binding.value, READ_AS_VALUE, binding.span);
        if (use->is_dropped) continue;
        if (use->fate.kind == FATE_RENAMED && STR_IS(binding.name, "class"))
            add_class(translation->arena, tag, &binding);
        else
            tag->bindings.items[tag->bindings.len++] = binding;
    }
}

static void apply_events(Translation *translation, Tag *tag, const UseVec *uses) {
    tag->listeners.len = 0;
    for (uint32_t i = 0; i < uses->len; i++) {
        const Use *use = &uses->items[i];
        Listener listener = tag->listeners.items[i];
        if (use->fate.kind == FATE_RENAMED || use->writes_back)
            listener.written = listener.event = str_from(use->fate.member, 1);
        if (use->is_dropped && tag == translation->newer)
            compare_handlers(translation->pair->diff, &listener, &listener);
        if (!use->is_dropped) tag->listeners.items[tag->listeners.len++] = listener;
    }
}

static void apply_slots(Tag *tag, const UseVec *uses) {
    tag->slots.len = 0;
    for (uint32_t i = 0; i < uses->len; i++) {
        Slot slot = tag->slots.items[i];
        if (uses->items[i].fate.kind == FATE_RENAMED) slot.name.text = str_from(uses->items[i].fate.member, 1);
        if (!uses->items[i].is_dropped) tag->slots.items[tag->slots.len++] = slot;
    }
}

void apply_uses(Translation *translation) {
    apply_props(translation, translation->older, &translation->props.olds);
    apply_props(translation, translation->newer, &translation->props.news);
    apply_events(translation, translation->older, &translation->events.olds);
    apply_events(translation, translation->newer, &translation->events.news);
    apply_slots(translation->older, &translation->slots.olds);
    apply_slots(translation->newer, &translation->slots.news);
}
