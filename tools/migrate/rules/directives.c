/* Differences in directives that run with an element. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Directives"

const Rule RULE_DIRECTIVE_DIFFERS = {
    .info = {.name = "directive-differs",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A directive is on one side only, or has other modifiers",
             .explanation = "One side applies a directive that the other does not. Between two trees it was lost or "
                            "changed in the edit.",
             .before = "<div><input v-model.trim=\"name\"></div>",
             .after = "<div><input v-model.trim=\"name\"></div>"},
    .vue2 = "{1} v-{0}",
    .vue3 = "{2} v-{0}",
    .help = "give both sides the same directives",
    .flags = CATCH_ALL,
};

const Rule RULE_CUSTOM_DIRECTIVE = {
    .info = {.name = "custom-directive",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "The hooks of a custom directive have new names",
             .explanation = "`bind` is now `beforeMount`, `inserted` is `mounted`, `componentUpdated` is `updated` and "
                            "`unbind` is `unmounted`. `update` is gone, and `vnode.context` is `binding.instance`. "
                            "Hooks with the old names are never called.",
             .before = "<div><input v-focus></div>",
             .after = "<div><input autofocus></div>"},
    .vue2 = "calls `bind`, `inserted`, `update` and `unbind` of v-{0}",
    .vue3 = "calls only hooks with the new names",
    .help = "rename the hooks where v-{0} is defined, or upgrade its library",
    .refusal = IN_SCRIPT,
};

const Rule RULE_RESERVED_DIRECTIVE = {
    .info = {.name = "reserved-directive",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-memo` is built in",
             .explanation =
                 "A directive of your own with that name is no longer called, and the element stops updating.",
             .before = "<div><p v-memo=\"[draft]\">{{ saved }}</p></div>",
             .after = "<div><p v-remember=\"[draft]\">{{ saved }}</p></div>"},
    .vue2 = "calls your directive v-{0}",
    .vue3 = "uses its own, which skips updates",
    .help = "rename your directive",
    .refusal = IN_SCRIPT,
};

const Rule RULE_V_SHOW_DISPLAY = {
    .info = {.name = "v-show-display",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-show` wins over `display` in the style",
             .explanation = "Vue 2 writes the style again on each render, so a `display` in `style` or `:style` "
                            "reveals an element that `v-show` has hidden. Under Vue 3 it stays hidden.",
             .before = "<p v-show=\"open\" :style=\"{ display: layout }\">Menu</p>",
             .after = "<p :style=\"{ display: open ? layout : 'none' }\">Menu</p>"},
    .vue2 = "shows the hidden element when it writes `display` again",
    .vue3 = "keeps it hidden",
    .help = "set `display` in one place",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_V_HTML_VALUE = {
    .info = {.name = "v-html-value",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-html` no longer prints an object as JSON",
             .explanation = "Vue 2 turns an array or a plain object into JSON, as an interpolation does. Vue 3 leaves "
                            "it to the browser. Strings and numbers are not affected.",
             .before = "<p v-html=\"[first, second]\"></p>",
             .after = "<p v-html=\"JSON.stringify([first, second], null, 2)\"></p>"},
    .vue2 = "writes an array or an object as JSON",
    .vue3 = "joins an array with commas, and writes [object Object] for an object",
    .help = "bind a string",
};

const Rule RULE_CONTENT_ON_COMPONENT = {
    .info = {.name = "content-on-component",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`v-text` and `v-html` on a component are attributes",
             .explanation = "Vue 2 sets the content of the child's root element itself. Vue 3 passes it as any other "
                            "attribute, so it follows `$attrs`, and the child's own next render can overwrite it.",
             .before = "<div><count-badge v-text=\"label\"></count-badge></div>",
             .after = "<div><count-badge>{{ label }}</count-badge></div>"},
    .vue2 = "sets `{0}` on the child's root element",
    .vue3 = "passes `{0}` in the child's `$attrs`",
    .help = "pass the content in a slot",
};

const RuleFamily FAMILY_DIRECTIVES = {.rules = RULES(&RULE_DIRECTIVE_DIFFERS, &RULE_CUSTOM_DIRECTIVE,
                                                     &RULE_RESERVED_DIRECTIVE, &RULE_V_HTML_VALUE,
                                                     &RULE_CONTENT_ON_COMPONENT, &RULE_V_SHOW_DISPLAY)};
