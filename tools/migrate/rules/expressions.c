/* Differences in what code in a template means. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Expressions"

const Rule RULE_EXPRESSION_DIFFERS = {
    .info =
        {.name = "expression-differs",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A value is computed differently",
         .explanation =
             "The two sides have different code in the same place, or a name in it refers to something else. Quotes, "
             "parentheses, spacing, the names of loop and slot variables, and destructuring make no difference.",
         .before = "<div><data-list><p slot-scope=\"row\">{{ row.name }}</p></data-list></div>",
         .after = "<div><data-list #default=\"{ name }\"><p>{{ name }}</p></data-list></div>"},
    .vue2 = "uses `{0}`",
    .vue3 = "uses `{1}`{2}",
    .help = "make the new code do what the old did",
    .flags = CATCH_ALL,
};

const Rule RULE_FILTER = {
    .info = {.name = "filter",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Filters are gone",
             .explanation = "To Vue 3, `|` is the bitwise operator, so the expression compiles and gives a number. A "
                            "call of any function whose name is that of the filter counts as the same.",
             .before = "<p>{{ price | currency(2) }}</p>",
             .after = "<p>{{ $filters.currency(price, 2) }}</p>"},
    .vue2 = "passes the value through the filter `{0}`",
    .vue3 = "takes `|` for bitwise or",
    .help = "call a method or a global property instead",
    .rewrite = rewrite_filters,
};

const Rule RULE_REMOVED_MEMBER = {
    .info = {.name = "removed-member",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An instance member that Vue 3 does not have",
             .explanation = "`$set`, `$delete`, `$scopedSlots`, `$children`, `$on`, `$off`, `$once`, `$destroy`, "
                            "`$createElement`, `$vnode`, `$isServer`, `$options.propsData` and private names such as "
                            "`_uid` are undefined.\n\nAssign for `$set`, `delete` for `$delete`, and use `$slots` for "
                            "`$scopedSlots`, `$.uid` for `_uid` and template refs for `$children`.",
             .before = "<div><button @click=\"$set(seen, id, true)\">Mark</button></div>",
             .after = "<div><button @click=\"seen[id] = true\">Mark</button></div>"},
    .vue2 = "has `{0}`",
    .vue3 = "does not have `{0}`, so it is undefined",
    .help = "assign for $set, delete for $delete, use $slots for $scopedSlots, and refs for $children",
    .rewrite = rewrite_removed_members,
    .flags = VUE3_ONLY,
};

const Rule RULE_DOLLAR_LISTENERS = {
    .info =
        {.name = "dollar-listeners",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`$listeners` is part of `$attrs`",
         .explanation =
             "Vue 3 has no `$listeners`. A parent's listeners arrive in `$attrs`, under names such as `onClick`. On "
             "the root element, or next to `v-bind=\"$attrs\"`, they get there anyway and only a warning is left.",
         .before = "<label><input v-on=\"$listeners\"></label>",
         .after = "<label><input v-bind=\"$attrs\"></label>"},
    .vue2 = "has the parent's listeners in `$listeners`",
    .vue3 = "has no `$listeners`",
    .help = "use `$attrs`, with `inheritAttrs: false` unless this is the root element",
    .rewrite = rewrite_listeners_object,
    .flags = VUE3_ONLY,
};

const Rule RULE_ATTRS_CONTENTS = {
    .info = {.name = "attrs-contents",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$attrs` now holds class, style and listeners",
             .explanation = "Under Vue 2 a parent's `class` and `style` stay on the root element, and its listeners "
                            "are apart. Under Vue 3 they all go where `$attrs` is bound. A listener runs twice if the "
                            "component also emits its event without declaring it.",
             .before = "<label><input v-bind=\"$attrs\"></label>",
             .after = "<label :class=\"$attrs.class\"><input :placeholder=\"$attrs.placeholder\"></label>"},
    .vue2 = "keeps class, style and listeners out of `$attrs`",
    .vue3 = "has them in `$attrs`",
    .help = "declare the events in `emits`, and check where class and style should land",
    .refusal = "it depends on what the parents pass",
};

const Rule RULE_SLOTS_ARE_FUNCTIONS = {
    .info = {.name = "slots-are-functions",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The members of `$slots` are functions",
             .explanation = "Under Vue 2 `$slots.default` is an array of nodes. Under Vue 3 it is a function that "
                            "gives one, whose `length` is 0. Only testing whether it is there works as before.",
             .before = "<p>{{ $slots.default.length }} items</p>",
             .after = "<p>{{ $slots.default().length }} items</p>"},
    .vue2 = "has an array of nodes in each member of `$slots`",
    .vue3 = "has a function there",
    .help = "call it, as in `$slots.default()`",
    .rewrite = rewrite_slot_nodes,
    .flags = VUE3_ONLY,
};

const Rule RULE_THIS_IN_FUNCTION = {
    .info = {.name = "this-in-function",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`this` is the instance everywhere",
             .explanation = "Vue 2 wraps handlers, loops and slots in plain functions, where `this` is not the "
                            "component. Vue 3 uses arrow functions, so code that failed or did nothing starts to work.",
             .before = "<ul><li v-for=\"n in 3\" :key=\"n\">{{ this.unit }}</li></ul>",
             .after = "<ul><li v-for=\"n in 3\" :key=\"n\">{{ unit }}</li></ul>"},
    .vue2 = "has no instance as `this` in a handler, a loop or a slot",
    .vue3 = "has the instance as `this`",
    .help = "remove `this.`, and check that the code is meant to run",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_HANDLER_ARGUMENTS = {
    .info =
        {.name = "handler-arguments",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`arguments` is no longer the handler's",
         .explanation =
             "Vue 3 makes an arrow function of an inline handler, so `arguments` does not hold what the event passed.",
         .before = "<div><date-range @pick=\"save(arguments[0], arguments[1])\"></date-range></div>",
         .after = "<div><date-range @pick=\"(from, to) => save(from, to)\"></date-range></div>"},
    .vue2 = "has the event's values in `arguments`",
    .vue3 = "does not",
    .help = "write the handler as an arrow function with parameters",
    .rewrite = rewrite_handler_arguments,
};

const Rule RULE_NAME_RESOLUTION = {
    .info = {.name = "name-resolution",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A name is looked up differently",
             .explanation = "`console`, `Error` and `Symbol` are globals to Vue 3, and members of the instance to Vue "
                            "2. Data whose name starts with `_` is out of reach under Vue 2, and Vue 2 has private "
                            "members of that form that Vue 3 lacks.",
             .before = "<p>{{ Error }}</p>",
             .after = "<p>{{ $data.Error }}</p>"},
    .vue2 = "looks for `{0}` on the instance, but not in `data` if it starts with `_`",
    .vue3 = "takes `console`, `Error` and `Symbol` for the globals, and finds names with `_` in `data`",
    .help = "if `{0}` is your own data, rename it",
    .refusal = IN_SCRIPT,
};

const Rule RULE_RESERVED_VARIABLE = {
    .info = {.name = "reserved-variable",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A template variable hides the instance",
             .explanation = "Vue 3's render function reaches the instance through `_ctx`. A loop or slot variable of "
                            "that name takes its place.",
             .before = "<ul><li v-for=\"_ctx in 3\" :key=\"_ctx\">{{ unit }}</li></ul>",
             .after = "<ul><li v-for=\"n in 3\" :key=\"n\">{{ unit }}</li></ul>"},
    .vue2 = "treats `{0}` as any other variable",
    .vue3 = "looks up every instance member in it",
    .help = "rename the variable",
    .rewrite = rewrite_reserved_variable,
};

const Rule RULE_UNOBSERVED_WRITE = {
    .info = {.name = "unobserved-write",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A write that Vue 2 did not notice now updates the view",
             .explanation = "Vue 2 misses an assignment to an array index or to `length`, a new property and a "
                            "`delete`. Vue 3 sees them, so the view and the watchers update at once.",
             .before = "<div><button @click=\"scores[0] = 0\">{{ scores[0] }}</button></div>",
             .after = "<div><button @click=\"scores.splice(0, 1, 0)\">{{ scores[0] }}</button></div>"},
    .vue2 = "does not notice a write to an array index or a new property, or a delete",
    .vue3 = "notices it and updates the view",
    .help = "nothing, unless something relied on the stale view",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_FILTER_TABLE = {
    .info = {.name = "filter-table",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`$options.filters` has no global filters",
             .explanation = "`Vue.filter` is gone, and with it what it put in each component's `$options.filters`. A "
                            "component's own `filters` option is still there to read.",
             .before = "<p :title=\"`${$options.filters.currency(price)}`\">Price</p>",
             .after = "<p :title=\"`${$filters.currency(price)}`\">Price</p>"},
    .vue2 = "has the global filters in `$options.filters`",
    .vue3 = "has only the component's own there",
    .help = "call a method or a global property instead",
};

const RuleFamily FAMILY_EXPRESSIONS = {
    .rules = RULES(&RULE_EXPRESSION_DIFFERS, &RULE_FILTER, &RULE_FILTER_TABLE, &RULE_REMOVED_MEMBER,
                   &RULE_DOLLAR_LISTENERS, &RULE_ATTRS_CONTENTS, &RULE_SLOTS_ARE_FUNCTIONS, &RULE_THIS_IN_FUNCTION,
                   &RULE_HANDLER_ARGUMENTS, &RULE_NAME_RESOLUTION, &RULE_RESERVED_VARIABLE, &RULE_UNOBSERVED_WRITE)};
