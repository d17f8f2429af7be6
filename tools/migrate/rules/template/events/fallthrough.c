/* Vue 3 also puts a component's listeners on its root element. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/built_ins/checks.h"
#include "tools/migrate/rules/template/events/checks.h"

const Rule RULE_LISTENER_FALLTHROUGH = {
    .info = {.name = "listener-fallthrough",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A listener on a component also hears the DOM event",
             .explanation = "Under Vue 2 it hears only what the child emits. Under Vue 3 it is also put on the root "
                            "element, unless the child lists the event in `emits`. So it runs twice for a re-emitted "
                            "`click`, and gets an `Event` where it expected a value.",
             .before = "<div><icon-button @click=\"save\"></icon-button></div>",
             .after = "<div><icon-button @press=\"save\"></icon-button></div>"},
    .vue2 = "runs only when the child emits `{0}`",
    .vue3 = "also runs for the DOM event on the child's root element, unless the child declares it",
    .help = "add `{0}` to the child's `emits`",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

/* Whether a DOM event of that name can fire on the child's root element. */
static Fact fires_on_root(const Component *child, Str event) {
    uint32_t traits = platform_event(event);
    if (!child || !child_has_trait(child, FILE_HAS_TEMPLATE)) return FACT_UNKNOWN;
    if (traits & (EVENT_BUBBLES | EVENT_ON_ANY)) return FACT_YES;
    if (traits & EVENT_FROM_CONTROL && child_has_trait(child, FILE_HAS_CONTROL)) return FACT_YES;
    return traits & EVENT_ON_CONTROL && platform_tag(child_root(child)) & TAG_CONTROL ? FACT_YES : FACT_UNKNOWN;
}

void check_fallthrough(Pair *pair, Str event, Span span) {
    if (!platform_event(event)) return;
    const Component *child = pair_child(pair);
    Fact unused = fact_not(child_inherits_attrs(child));
    /* It goes where `$attrs` is bound, which is no news if `$listeners` was bound there too. */
    if (unused == FACT_YES && child_has_trait(child, FILE_USES_ATTRS) && !passed_listeners_on(pair))
        unused = FACT_UNKNOWN;
    Fact kept = fact_or(child_declares_event(pair->diff->arena, child, event), unused);
    Fact differs = kept == FACT_NO ? fires_on_root(child, event) : fact_not(kept);
    /* A child that passes its listeners on may have attached this one to the root itself. */
    if (differs == FACT_YES && passed_listeners_on(pair)) differs = FACT_UNKNOWN;
    if (is_router_link(pair) && platform_event(event) & (EVENT_BUBBLES | EVENT_ON_ANY)) differs = FACT_YES;
    SETTLE(pair, differs, RULE_LISTENER_FALLTHROUGH, span, event);
}

const RuleFamily FAMILY_TEMPLATE_FALLTHROUGH = {.rules = RULES(&RULE_LISTENER_FALLTHROUGH)};
