/* Listeners whose modifiers or order have another effect. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal rewrite_right_click(Rewrite *rewrite);

const Rule RULE_LISTENER_DIFFERS = {
    .info = {.name = "listener-differs",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A listener is on one side only, or has other modifiers",
             .explanation = "One side listens for an event that the other does not, or filters it differently. Between "
                            "two trees it was lost or changed in the edit.",
             .before = "<div><input @keyup.13.prevent=\"send\"></div>",
             .after = "<div><input @keyup.enter.prevent=\"send\"></div>"},
    .vue2 = "{1} `{0}`",
    .vue3 = "{2} `{0}`",
    .help = "give both sides the same listeners and modifiers",
    .flags = EITHER_WAY | CATCH_ALL,
};

static const Rule RULE_LISTENER_ORDER = {
    .info = {.name = "listener-order",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Listeners run in the order of the template",
             .explanation = "For one event, Vue 2 runs the tag's own listener before that of `v-on=\"object\"`. Vue 3 "
                            "runs first whichever is written first.",
             .before = "<button v-on=\"{ click: track }\" @click=\"save\">Save</button>",
             .after = "<button @click=\"save\" v-on=\"{ click: track }\">Save</button>"},
    .vue2 = "runs the tag's own `{0}` listener first",
    .vue3 = "runs the object's first",
    .help = "move v-on after the other listeners",
    .flags = EITHER_WAY,
};

static const Rule RULE_EVENT_OPTION_SUFFIX = {
    .info = {.name = "event-option-suffix",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A listener's options are part of its name",
             .explanation = "Vue 3 writes `.once`, `.capture` and `.passive` at the end of the name, and reads them "
                            "back from there. A DOM event whose own name ends in one of them is cut short, and a "
                            "component's event is not heard with `.capture` or `.passive`.",
             .before = "<div><file-list @refresh.capture=\"reload\"></file-list></div>",
             .after = "<div><file-list @refresh=\"reload\"></file-list></div>"},
    .vue2 = "listens for `{0}`",
    .vue3 = "{1}",
    .help = "remove the modifier, or rename the event",
    .flags = EITHER_WAY,
};

static const Rule RULE_RIGHT_CLICK = {
    .info = {.name = "right-click",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`@click.right` checks the button",
             .explanation = "Both listen for `contextmenu`. Vue 3 also wants the right button, so it ignores the menu "
                            "key, a long press and a Control-click.",
             .before = "<p @click.right=\"showMenu\">File</p>",
             .after = "<p @contextmenu=\"showMenu\">File</p>"},
    .vue2 = "runs for every `contextmenu` event",
    .vue3 = "runs only when the right button caused it",
    .help = "write @contextmenu",
    .rewrite = rewrite_right_click,
    .flags = EITHER_WAY,
};

static const Rule RULE_ONCE_WITH_FILTER = {
    .info = {.name = "once-with-filter",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.once` is used up by events that other modifiers reject",
             .explanation = "Vue 2 keeps the listener until the handler has run. Vue 3 removes it at the first event, "
                            "even if a key or `.self` keeps the handler from running.",
             .before = "<div><input @keyup.enter.once=\"send\"></div>",
             .after = "<div><input @keyup.enter=\"sent || (sent = true, send($event))\"></div>"},
    .vue2 = "waits for the first `{0}` that passes the modifiers",
    .vue3 = "stops listening after the first `{0}` of any kind",
    .help = "remove .once, and keep a flag instead",
    .flags = EITHER_WAY,
};

void check_listener_object(Pair *pair, const Binding *spread) {
    Map events = {0};
    bool known = literal_keys(pair->diff->arena, spread->value, &events);
    static const Wording OF_OBJECT = {
        "runs the listeners in `{0}` only when the child emits their events",
        "also runs them for the DOM events on the child's root element, unless the child declares those",
        "add the events to the child's `emits`"};
    if (!known && pair->is_component)
        pair_settle(
            pair, FACT_UNKNOWN,
            &(Finding){&RULE_LISTENER_FALLTHROUGH, .span = spread->span, {spread->value.text}, .wording = &OF_OBJECT});
    for (uint32_t i = 0; i < pair->newer->listeners.len; i++) {
        const Listener *own = &pair->newer->listeners.items[i];
        if (own->span.start < spread->span.start || (known && !own->dynamic && !map_find(&events, own->event)))
            continue;
        FIND_ON(pair, RULE_LISTENER_ORDER, DEPENDS, spread->span, own->written);
        break;
    }
    for (uint32_t i = 0; i < events.len; i++) {
        Str event = events.items[i].key;
        if (STR_STARTS(event, "~") || STR_STARTS(event, "!") || STR_STARTS(event, "&"))
            FIND(pair->diff, RULE_EVENT_OPTION_SUFFIX, pair->is_component ? DEPENDS : CHANGE, spread->span,
                 str_from(event, 1), STR("takes the option's mark for part of the name"));
        else if (pair->is_component)
            check_fallthrough(pair, event, spread->span);
    }
}

void report_option_on_component(Pair *pair, const Listener *newer) {
    FIND_ON(pair, RULE_EVENT_OPTION_SUFFIX,
            platform_event(newer->written) || never_emits(pair, newer->written) ? DEPENDS : CHANGE, newer->span,
            newer->written, STR("never hears the component's own event"));
}

/* Whether a modifier can keep the handler from running. */
static bool can_decline(const Listener *listener) {
    for (uint32_t i = 0; i < listener->guards.len; i++) {
        Str guard = listener->guards.items[i];
        bool always_passes = STR_IS(guard, "left") && STR_IS(listener->event, "click");
        if (!STR_IS(guard, "stop") && !STR_IS(guard, "prevent") && !always_passes) return true;
    }
    for (uint32_t i = 0; listener->checks_keys && i < listener->keys.len; i++)
        if (!STR_IS(listener->keys.items[i], "native")) return true;
    return false;
}

Listener check_right_click(Diff *diff, const Listener *older, const Listener *newer) {
    Listener plain = *newer;
    bool is_right_click = STR_IS(older->written, "click") && STR_IS(older->event, "contextmenu");
    if (is_right_click && str_in(STR("right"), newer->guards.items, newer->guards.len)) {
        FIND(diff, RULE_RIGHT_CLICK, DEPENDS, newer->span, NO_SUBJECT);
        plain.guards = (StrVec){0};
        for (uint32_t i = 0; i < newer->guards.len; i++)
            if (!STR_IS(newer->guards.items[i], "right")) VEC_PUSH(diff->arena, &plain.guards, newer->guards.items[i]);
    }
    return plain;
}

void check_once_filter(Diff *diff, const Listener *older, const Listener *newer) {
    if (older->options & newer->options & LISTEN_ONCE && can_decline(older) && can_decline(newer))
        FIND(diff, RULE_ONCE_WITH_FILTER, CHANGE, newer->span, newer->written);
}

void report_option_suffix(Diff *diff, const Listener *older, const Listener *newer) {
    FIND(diff, RULE_EVENT_OPTION_SUFFIX, CHANGE, newer->span, older->written,
         STR_CAT(diff->arena, STR("listens for `"), newer->event, STR("`")));
}

const Attribute *rewrite_listener(const Rewrite *rewrite) {
    return rewrite->attribute && STR_STARTS(rewrite->attribute->key, "@") ? rewrite->attribute : NULL;
}

static Refusal rewrite_right_click(Rewrite *rewrite) {
    const Attribute *listener = rewrite_listener(rewrite);
    if (!listener || !STR_IS(listener->key, "@click")) return NO_REWRITE;
    edit_replace(rewrite, listener->argument, STR("contextmenu"));
    edit_erase(rewrite, markup_modifier(rewrite->markup, listener, STR("right")));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_LISTENERS = {.rules = RULES(&RULE_LISTENER_DIFFERS, &RULE_LISTENER_ORDER,
                                                             &RULE_EVENT_OPTION_SUFFIX, &RULE_RIGHT_CLICK,
                                                             &RULE_ONCE_WITH_FILTER)};
