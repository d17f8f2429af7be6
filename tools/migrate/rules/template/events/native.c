/* The `.native` modifier, which Vue 3 has dropped. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/template/built_ins/checks.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal mend_native(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    Gift site = finding_site(finding);
    const Component *child = tag_component(site.document, site.tag);
    if (!child) return CHILD_IS_UNKNOWN;
    if (!site.attribute || STR_STARTS(site.attribute->key, "@[")) return "the name of the event is not known";
    Str event = str_from(site.attribute->key, 1);
    const Component *cause = native_difference(arena, child, (NativeListener){event, .reads_event = true}).cause;
    if (!cause) return CHILD_IS_UNKNOWN;
    if (emits_either_spelling(arena, cause, event) == FACT_YES) return mend_events(change, cause, event);
    return cause->passage->inherits == FACT_NO || cause->passage->bound.tags.len ? mend_forwarding(change, cause)
                                                                                 : IN_CHILD;
}

const Rule RULE_NATIVE_LISTENER = {
    .info = {.name = "native-listener",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`.native` is gone",
             .explanation =
                 "Vue 3 puts a listener on the child's root element only if the child does not declare the "
                 "event and inherits attributes. It also runs it when the child emits that name. With a "
                 "child that does neither, dropping the modifier is all it takes.\n\nWhere the child emits the event "
                 "too, `--fix` "
                 "declares it there. The listener then hears the `$emit`, if the child makes one for each DOM "
                 "event. Or else it gets `.passive`, which no declaration matches, if it cannot prevent the "
                 "event's default.",
             .before = "<div><user-card @click.native=\"open\"></user-card></div>",
             .after = "<div @click=\"open\"><user-card></user-card></div>"},
    .vue2 = "runs only for the DOM event `{0}` on the child's root element",
    .vue3 = "runs when the child emits `{0}`, and for the DOM event only if the child neither declares it nor has "
            "`inheritAttrs: false`",
    .help = "remove .native, and check that the child does not emit `{0}` too",
    .mend = mend_native,
};

const Rule RULE_NATIVE_KEY_LISTENER = {
    .info = {.name = "native-key-listener",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.native` on a key event is read as the name of a key",
             .explanation = "Vue 3 takes every modifier that it does not know for a key. With no real key beside it, "
                            "the listener waits for a key called \"native\".",
             .before = "<div><search-box @keyup.native=\"suggest\"></search-box></div>",
             .after = "<div><search-box @keyup=\"suggest\"></search-box></div>"},
    .vue2 = "runs for every `{0}`",
    .vue3 = "never runs: it waits for a key named \"native\"",
    .help = "remove .native",
    .rewrite = rewrite_native,
    .flags = VUE3_ONLY,
};

static const Rule RULE_NATIVE_ON_ELEMENT = {
    .info = {.name = "native-on-element",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `.native` listener on an element starts to run",
             .explanation = "Vue 2 only attaches `.native` listeners to components. Vue 3 ignores the modifier.",
             .before = "<div><button @click.native=\"remove\">Remove</button></div>",
             .after = "<div><button>Remove</button></div>"},
    .vue2 = "never runs it, as this is no component",
    .vue3 = "runs it for `{0}`",
    .help = "remove the listener, or only .native if it should run",
    .refusal = MAY_BE_MEANT,
};

void check_native(Pair *pair, const Listener *newer) {
    if (is_router_link(pair)) return;
    Str code = newer->handler.text;
    bool reads_event = newer->guards.len || newer->is_called || (newer->checks_keys && newer->keys.len) ||
                       expr_reads_arguments(pair->diff->arena, code);
    NativeListener listener = {newer->written, reads_event, newer->options & (LISTEN_PASSIVE | LISTEN_CAPTURE)};
    SETTLE_BY(pair, native_difference(pair->diff->arena, pair_child(pair), listener), RULE_NATIVE_LISTENER, newer->span,
              newer->written);
}

void check_native_on_element(Diff *diff, const Listener *newer) {
    /* Vue 3 does not run it either if it waits for a key named "native". */
    bool is_dead = newer->native && newer->checks_keys && !newer->dynamic && newer->keys.len == 1;
    if (!is_dead && !does_nothing(diff->arena, newer))
        FIND(diff, RULE_NATIVE_ON_ELEMENT, CHANGE, newer->span, newer->written);
}

Refusal rewrite_native(Rewrite *rewrite) {
    const Attribute *listener = rewrite_listener(rewrite);
    if (!listener) return NO_REWRITE;
    /* Without the modifier it would look like a listener of the child's own event. */
    const Component *child = rewrite->round->template ? tag_component(rewrite->round->template, rewrite->node) : NULL;
    Str event = str_from(listener->key, 1);
    if (child_emits(child, event) == FACT_YES && child_declares_event(rewrite->arena, child, event) == FACT_NO)
        return IN_CHILD;
    Attribute rest = *listener;
    for (Span found; !span_is_empty(found = markup_modifier(rewrite->markup, &rest, STR("native")));) {
        edit_erase(rewrite, found);
        rest.modifiers.start = found.end;
    }
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_NATIVE = {
    .rules = RULES(&RULE_NATIVE_LISTENER, &RULE_NATIVE_KEY_LISTENER, &RULE_NATIVE_ON_ELEMENT)};
