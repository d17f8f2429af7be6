/* Key modifiers. Each side's are turned into the set of keys that get through. */
#include "tools/migrate/compare/edits.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/events/checks.h"

static const Rule RULE_KEY_ALIAS = {
    .info = {.name = "key-alias",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`config.keyCodes` is gone",
             .explanation = "A modifier that is not the name of a key worked through `Vue.config.keyCodes`. Vue 3 only "
                            "compares it with `event.key` in kebab case.",
             .before = "<div><input @keyup.save-key=\"save\"></div>",
             .after = "<div><input @keyup.f2=\"save\"></div>"},
    .vue2 = "looks `{0}` up in `config.keyCodes`",
    .vue3 = "waits for a key named \"{0}\"",
    .help = "use the key's own name",
    .refusal = "it depends on `config.keyCodes`",
    .flags = EITHER_WAY,
};

static const Rule RULE_KEY_ON_OTHER_EVENT = {
    .info = {.name = "key-on-other-event",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A key modifier only filters `keyup`, `keydown` and `keypress`",
             .explanation =
                 "Vue 2 looks at the event that is passed, so it filters a key event that a child emits under another "
                 "name, and throws if something else is passed. Vue 3 goes by the name of the listener.",
             .before = "<div><search-box @typed.enter=\"search\"></search-box></div>",
             .after = "<div><search-box @typed=\"$event.key === 'Enter' && search($event)\"></search-box></div>"},
    .vue2 = "applies `.{1}` whenever `{0}` passes a key event",
    .vue3 = "decides by the name of the listener alone",
    .help = "test `$event.key` in the handler",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

static void add_key(Arena *arena, StrVec *keys, Str name) {
    if (STR_STARTS(name, "arrow-")) name = str_from(name, strlen("arrow-"));
    VEC_PUSH(arena, keys, STR_IS(name, "escape") ? STR("esc") : name);
}

StrVec keys_through(Arena *arena, const Listener *listener, bool reads_codes) {
    StrVec keys = {0};
    for (uint32_t i = 0; listener->checks_keys && i < listener->keys.len; i++) {
        Str modifier = listener->keys.items[i];
        int code = key_code_of(modifier);
        if (code && reads_codes) {
            Str name = key_named_by_code(arena, listener->event, code);
            add_key(arena, &keys, name.ptr ? name : STR_CAT(arena, STR("code "), modifier));
        } else if (!STR_IS(modifier, "native") && (!code || modifier.len == 1)) {
            add_key(arena, &keys, modifier);
            if (STR_IS(modifier, "delete")) add_key(arena, &keys, STR("backspace"));
        }
    }
    return keys;
}

static void explain_keys(Pair *pair, const Listener *older, const Listener *newer) {
    Diff *diff = pair->diff;
    if (explain_by_key_code(diff, older, newer)) return;
    if (newer->native && newer->keys.len == 1 && !older->keys.len) {
        FIND(diff, RULE_NATIVE_KEY_LISTENER, CHANGE, newer->span, newer->written);
    } else {
        bool is_lost = str_equal(older->handler.text, newer->handler.text) && older->keys.len &&
                       (newer->keys.len < older->keys.len || ascii_is_digit(older->keys.items[0].ptr[0]));
        FIND_LOSS(diff, is_lost ? LOST_SURELY : LOST_NOTHING, RULE_LISTENER_DIFFERS, newer->span, newer->written,
                  STR("lets other keys through to"), STR("applies these keys to"));
    }
}

void compare_key_filters(Pair *pair, const Listener *older, const Listener *newer) {
    Arena *arena = pair->diff->arena;
    /* Vue 2 looks at the type of whatever is passed, and Vue 3 at the name of the listener. */
    bool may_get_key_event = older->dynamic || (pair->is_component && !older->native && !older->checks_keys);
    if (older->keys.len && may_get_key_event)
        FIND_ON(pair, RULE_KEY_ON_OTHER_EVENT, DEPENDS, newer->span, newer->written, older->keys.items[0]);
    StrVec before = keys_through(arena, older, true), after = keys_through(arena, newer, false);
    bool same_filtering = (older->checks_keys && older->keys.len) == (newer->checks_keys && newer->keys.len);
    if (!same_filtering || !same_words(arena, &before, &after)) {
        explain_keys(pair, older, newer);
        return;
    }
    for (uint32_t i = 0; older->checks_keys && i < older->keys.len; i++)
        if (!key_code_of(older->keys.items[i]) && !platform_is_key(older->keys.items[i]))
            FIND(pair->diff, RULE_KEY_ALIAS, DEPENDS, newer->span, older->keys.items[i]);
}

const RuleFamily FAMILY_TEMPLATE_KEYS = {.rules = RULES(&RULE_KEY_ALIAS, &RULE_KEY_ON_OTHER_EVENT)};
