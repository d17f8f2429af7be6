/* The events that a component emits: whether they are declared, and how they are spelled. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/events/checks.h"

static const Rule RULE_UNDECLARED_EMIT = {
    .info = {.name = "undeclared-emit",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "An emitted DOM event is heard twice",
             .explanation =
                 "This is `listener-fallthrough` seen from the child. Unless `emits` lists the event, Vue 3 also puts "
                 "a parent's listener on the root element, where it hears the DOM event that caused the `$emit`.",
             .before = "<div><button @click=\"$emit('click')\">Save</button></div>",
             .after = "<div><button @click.stop=\"$emit('click')\">Save</button></div>"},
    .vue2 = "runs a parent's `{0}` listener once",
    .vue3 = "runs it for the `$emit`, and again for the DOM event",
    .help = "add `{0}` to `emits`",
    .refusal = IN_SCRIPT,
    .flags = EITHER_WAY,
};

static const Rule RULE_EVENT_NAME_CASE = {
    .info = {.name = "event-name-case",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`my-event` and `myEvent` are one event",
             .explanation = "Vue 2 matches the emitted name exactly. Vue 3 converts both to camel case, so a listener "
                            "that never ran may start to, and two that were apart both run.",
             .before = "<div><file-list @item-removed=\"reload\"></file-list></div>",
             .after = "<div><file-list @removed=\"reload\"></file-list></div>"},
    .vue2 = "runs only when the child emits `{0}`",
    .vue3 = "also runs when it emits `{1}`",
    .help = "use one spelling in the parent and the child",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

Fact emits_either_spelling(Pair *pair, Str event) {
    Arena *arena = pair->diff->arena;
    return fact_or(child_emits(pair_child(pair), str_camelize(arena, event)),
                   child_emits(pair_child(pair), str_hyphenate(arena, event)));
}

void check_spelling(Pair *pair, const Listener *older, const Listener *newer) {
    Arena *arena = pair->diff->arena;
    if (older->writes_back || pair->newer->kind == TAG_BUILT_IN) return;
    Str other = str_camelize(arena, older->written);
    if (str_equal(other, older->written)) other = str_hyphenate(arena, older->written);
    if (str_equal(other, older->written)) return;
    const Component *child = pair_child(pair);
    /* A child that is seen to emit the name as it is written will not also emit it respelled. */
    Fact emits_other = child_emits(child, other);
    if (emits_other == FACT_UNKNOWN && child_emits(child, older->written) == FACT_YES) emits_other = FACT_NO;
    SETTLE(pair, emits_other, RULE_EVENT_NAME_CASE, newer->span, older->written, other);
}

bool never_emits(Pair *pair, Str event) {
    return !passed_listeners_on(pair) && emits_either_spelling(pair, event) == FACT_NO;
}

/* The other end of check_fallthrough: this component emits a DOM event's name while that event bubbles. */
void check_emitted_event(Pair *pair, const Listener *newer) {
    Diff *diff = pair->diff;
    Str code = newer->handler.text;
    size_t call = find_rare(code, STR("$emit("), 0);
    if (call == STR_NOT_FOUND || newer->dynamic || pair->is_component) return;
    Str rest = str_trim_html(str_from(code, call + strlen("$emit("))), event = newer->event;
    bool repeats =
        rest.len > event.len + 1 && str_starts_with(str_from(rest, 1), event) && rest.ptr[event.len + 1] == rest.ptr[0];
    bool reaches_root = pair->frame->is_root ? platform_event(event) != 0
                                             : platform_event(event) & (EVENT_BUBBLES | EVENT_FROM_CONTROL) &&
                                                   !str_in(STR("stop"), newer->guards.items, newer->guards.len);
    if (!repeats || !reaches_root) return;
    const Component *self = side_self(&diff->newer);
    if (child_declares_event(diff->arena, self, event) != FACT_YES && child_inherits_attrs(self) != FACT_NO)
        FIND(diff, RULE_UNDECLARED_EMIT, DEPENDS, newer->span, event);
}

const RuleFamily FAMILY_TEMPLATE_EMITS = {.rules = RULES(&RULE_UNDECLARED_EMIT, &RULE_EVENT_NAME_CASE)};
