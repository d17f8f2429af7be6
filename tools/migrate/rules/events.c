/* Differences in which events reach a listener. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Events"

const Rule RULE_LISTENER_DIFFERS = {
    .info = {.name = "listener-differs",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A listener is on one side only, or has other modifiers",
             .explanation = "One side listens for an event that the other does not, or filters it differently. Between "
                            "two trees it was lost or changed in the edit.",
             .before = "<div><input @keyup.13.prevent=\"send\"></div>",
             .after = "<div><input @keyup.enter.prevent=\"send\"></div>"},
    .vue2 = "{1} `{0}`",
    .vue3 = "{2} `{0}`",
    .help = "give both sides the same listeners and modifiers",
    .flags = CATCH_ALL,
};

const Rule RULE_LISTENER_FALLTHROUGH = {
    .info = {.name = "listener-fallthrough",
             .topic = TOPIC,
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
};

const Rule RULE_NATIVE_LISTENER = {
    .info = {.name = "native-listener",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`.native` is gone",
             .explanation = "Vue 3 puts a listener on the child's root element only if the child does not declare the "
                            "event and inherits attributes. It also runs it when the child emits that name. With a "
                            "child that does neither, dropping the modifier is all it takes.",
             .before = "<div><user-card @click.native=\"open\"></user-card></div>",
             .after = "<div @click=\"open\"><user-card></user-card></div>"},
    .vue2 = "runs only for the DOM event `{0}` on the child's root element",
    .vue3 = "runs when the child emits `{0}`, and for the DOM event only if the child neither declares it nor has "
            "`inheritAttrs: false`",
    .help = "remove .native, and check that the child does not emit `{0}` too",
    .refusal = IN_CHILD,
};

const Rule RULE_NATIVE_KEY_LISTENER = {
    .info = {.name = "native-key-listener",
             .topic = TOPIC,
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

const Rule RULE_NATIVE_ON_ELEMENT = {
    .info = {.name = "native-on-element",
             .topic = TOPIC,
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

const Rule RULE_EVENT_NAME_CASE = {
    .info = {.name = "event-name-case",
             .topic = TOPIC,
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
};

const Rule RULE_EVENT_OPTION_SUFFIX = {
    .info = {.name = "event-option-suffix",
             .topic = TOPIC,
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
};

const Rule RULE_HOOK_EVENT = {
    .info = {.name = "hook-event",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`@hook:` events are now `@vue:`",
             .explanation = "The prefix has changed, and `beforeDestroy` and `destroyed` are now `beforeUnmount` and "
                            "`unmounted`. There is no event for `created`.",
             .before = "<div><sales-chart @hook:mounted=\"resize\"></sales-chart></div>",
             .after = "<div><sales-chart @vue:mounted=\"resize\"></sales-chart></div>"},
    .vue2 = "runs at that point of the child's life",
    .vue3 = "never runs, as nothing emits `{0}`",
    .help = "write @{1}",
    .rewrite = rewrite_hook,
    .flags = VUE3_ONLY,
};

const Rule RULE_KEY_CODE = {
    .info = {.name = "key-code",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Key codes are no longer modifiers",
             .explanation =
                 "Vue 3 compares a modifier with `event.key`, so a number never matches, or matches the digit.",
             .before = "<div><input @keyup.13=\"send\"></div>",
             .after = "<div><input @keyup.enter=\"send\"></div>"},
    .vue2 = "runs for the key with code {0}",
    .vue3 = "waits for a key named \"{0}\"",
    .help = "{1}",
    .rewrite = rewrite_key_codes,
};

const Rule RULE_KEY_ALIAS = {
    .info = {.name = "key-alias",
             .topic = TOPIC,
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
};

const Rule RULE_KEY_ON_OTHER_EVENT = {
    .info = {.name = "key-on-other-event",
             .topic = TOPIC,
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
};

const Rule RULE_RIGHT_CLICK = {
    .info = {.name = "right-click",
             .topic = TOPIC,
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

const Rule RULE_HANDLER_FORM = {
    .info =
        {.name = "handler-form",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A handler is called by one version and only evaluated by the other",
         .explanation =
             "Vue 2 calls a handler that is a plain path or starts like a function, and runs anything else as a "
             "statement. Vue 3 parses it, so it also calls `a?.b`, `a[b.c]`, `async () => {}` and names outside ASCII.",
         .before = "<div><button @click=\"actions?.save\">Save</button></div>",
         .after = "<div><button @click=\"actions?.save()\">Save</button></div>"},
    .vue2 = "{1} `{0}`",
    .vue3 = "{2} it",
    .help = "write the call out if it is meant, and remove the listener if not",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_UNDECLARED_EMIT = {
    .info = {.name = "undeclared-emit",
             .topic = TOPIC,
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
};

const Rule RULE_LISTENER_ORDER = {
    .info = {.name = "listener-order",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Listeners run in the order of the template",
             .explanation = "For one event, Vue 2 runs the tag's own listener before that of `v-on=\"object\"`. Vue 3 "
                            "runs first whichever is written first.",
             .before = "<button v-on=\"{ click: track }\" @click=\"save\">Save</button>",
             .after = "<button @click=\"save\" v-on=\"{ click: track }\">Save</button>"},
    .vue2 = "runs the tag's own `{0}` listener first",
    .vue3 = "runs the object's first",
    .help = "move v-on after the other listeners",
};

const Rule RULE_ONCE_WITH_FILTER = {
    .info = {.name = "once-with-filter",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.once` is used up by events that other modifiers reject",
             .explanation = "Vue 2 keeps the listener until the handler has run. Vue 3 removes it at the first event, "
                            "even if a key or `.self` keeps the handler from running.",
             .before = "<div><input @keyup.enter.once=\"send\"></div>",
             .after = "<div><input @keyup.enter=\"sent || (sent = true, send($event))\"></div>"},
    .vue2 = "waits for the first `{0}` that passes the modifiers",
    .vue3 = "stops listening after the first `{0}` of any kind",
    .help = "remove .once, and keep a flag instead",
};

const RuleFamily FAMILY_EVENTS = {
    .rules = RULES(&RULE_LISTENER_DIFFERS, &RULE_LISTENER_FALLTHROUGH, &RULE_UNDECLARED_EMIT, &RULE_LISTENER_ORDER,
                   &RULE_NATIVE_LISTENER, &RULE_NATIVE_KEY_LISTENER, &RULE_NATIVE_ON_ELEMENT, &RULE_EVENT_NAME_CASE,
                   &RULE_EVENT_OPTION_SUFFIX, &RULE_HOOK_EVENT, &RULE_KEY_CODE, &RULE_KEY_ALIAS,
                   &RULE_KEY_ON_OTHER_EVENT, &RULE_RIGHT_CLICK, &RULE_ONCE_WITH_FILTER, &RULE_HANDLER_FORM)};
