/* Vue 3 also puts a component's listeners on its root element. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/template/built_ins/checks.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal mend_fallthrough(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    Gift site = finding_site(finding);
    const Component *child = tag_component(site.document, site.tag);
    if (!child) return CHILD_IS_UNKNOWN;
    if (!site.attribute || !STR_STARTS(site.attribute->key, "@") || STR_STARTS(site.attribute->key, "@["))
        return "the names of the events are not known";
    Str event = str_from(site.attribute->key, 1);
    const Component *cause = stray_events(arena, child, child, event).cause;
    if (!cause) return IN_CHILD;
    if (forwards_any_listeners(cause)) return mend_forwarding(change, cause);
    /* Declaring it would keep it dead, but nothing tells such a listener from one that is written for Vue 3. */
    if (!may_be_sent(arena, cause, event)) return "the child is not seen to emit it, so " MAY_BE_MEANT;
    return mend_events(change, cause, event);
}

const Rule RULE_LISTENER_FALLTHROUGH = {
    .info = {.name = "listener-fallthrough",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A listener on a component also hears the DOM event",
             .explanation = "Under Vue 2 it hears only what the child emits. Under Vue 3 it is also put on the root "
                            "element, unless the child lists the event in `emits`. So it runs twice for a re-emitted "
                            "`click`, and gets an `Event` where it expected a value. If the root is a component, it "
                            "hears what that one emits, whatever the name.",
             .before = "<div><icon-button @click=\"save\"></icon-button></div>",
             .after = "<div><icon-button @press=\"save\"></icon-button></div>"},
    .vue2 = "runs only when the child emits `{0}`",
    .vue3 = "also runs for the DOM event on the child's root element, unless the child declares it",
    .help = "add `{0}` to the child's `emits`",
    .mend = mend_fallthrough,
    .flags = EITHER_WAY,
};

/* The loaders that make a component of a picture put the listeners on it in both versions. */
static bool is_picture(Pair *pair) {
    Arena *arena = pair->diff->arena;
    Str tag = str_capitalize(arena, str_camelize(arena, pair->newer->written));
    const Member *member = component_member(side_self(&pair->diff->newer), MEMBER_COMPONENT, tag, NULL);
    const JsName *name = member ? js_name_of(member->value) : NULL;
    if (!name || name->kind != JS_NAME_IMPORT) return false;
    Str specifier = js_string_text(js_child(name->declaration->parent->parent, JS_ROLE_SOURCE));
    size_t query = str_find_byte(specifier, '?', 0);
    return STR_ENDS(query == STR_NOT_FOUND ? specifier : str_slice(specifier, 0, query), ".svg");
}

void check_fallthrough(Pair *pair, Str event, Span span) {
    if (is_picture(pair)) return;
    Difference stray = stray_events(pair->diff->arena, pair_old_child(pair), pair_child(pair), event);
    if (is_router_link(pair) && platform_event(event) & (EVENT_BUBBLES | EVENT_ON_ANY)) stray.differs = FACT_YES;
    SETTLE_BY(pair, stray, RULE_LISTENER_FALLTHROUGH, span, event);
}

const RuleFamily FAMILY_TEMPLATE_FALLTHROUGH = {.rules = RULES(&RULE_LISTENER_FALLTHROUGH)};
