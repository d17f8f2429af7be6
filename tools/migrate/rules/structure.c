/* Differences in which nodes are rendered. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Structure"

const Rule RULE_STRUCTURE_DIFFERS = {
    .info = {.name = "structure-differs",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The two render different nodes",
             .explanation =
                 "An element, a text, a branch or a loop is on one side only, or in another place. In one file the "
                 "usual cause is markup that Vue 2 repairs: it ends a `<p>` before a block, and makes an element of a "
                 "stray `</p>`. Between two trees it is an edit that changed more than the syntax.",
             .before = "<div><p>Total<div>42</div></p></div>",
             .after = "<div><p>Total</p><div>42</div><p></p></div>"},
    .vue2 = "renders {0} here",
    .vue3 = "renders {1} here",
    .help = "write the template so that it has the nodes that you mean",
    .rewrite = rewrite_markup_as_read,
    .flags = EITHER_WAY | CATCH_ALL,
};

const Rule RULE_MULTIPLE_ROOTS = {
    .info = {.name = "multiple-roots",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Content beside the root element now renders",
             .explanation = "Vue 2 renders the first root element and drops the rest. Vue 3 renders them all, and then "
                            "no longer passes attributes to a root.",
             .before = "<p>Shown</p><p>Forgotten</p>",
             .after = "<p>Shown</p>"},
    .vue2 = "renders only the first root element",
    .vue3 = "also renders {0}",
    .help = "remove what was never shown, or wrap it all in one element",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_BARE_TEMPLATE = {
    .info = {.name = "bare-template",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `<template>` without a directive hides its content",
             .explanation =
                 "Vue 2 renders the children of any `<template>`. Vue 3 does so only with `v-if`, `v-for` or `v-slot`; "
                 "otherwise it makes a real `<template>` element, whose content browsers do not show.",
             .before = "<div><template><p>Hello</p></template></div>",
             .after = "<div><p>Hello</p></div>"},
    .vue2 = "renders the children in its place",
    .vue3 = "renders a <template> element, whose content does not show",
    .help = "remove the <template> tags and keep what is between them",
    .rewrite = rewrite_bare_template,
};

const Rule RULE_V_IF_WITH_V_FOR = {
    .info = {.name = "v-if-with-v-for",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-if` now runs before `v-for`",
             .explanation =
                 "On one tag, Vue 2 loops first and tests each row. Vue 3 tests first, when the row's variables do not "
                 "exist yet. A condition that does not use the row, and has no `v-else`, gives the same either way.",
             .before = "<ul><li v-for=\"task in tasks\" v-if=\"task.open\" :key=\"task.id\">{{ task.name }}</li></ul>",
             .after = "<ul><template v-for=\"task in tasks\" :key=\"task.id\"><li v-if=\"task.open\">{{ task.name "
                      "}}</li></template></ul>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "move v-for and the key to a <template> around the tag",
    .rewrite = rewrite_if_with_for,
};

const Rule RULE_BRANCH_REUSE = {
    .info = {.name = "branch-reuse",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Branches of a `v-if` no longer share their element",
             .explanation = "When two branches, or two neighbouring `v-if`s on one value, have the same tag and no "
                            "keys, Vue 2 keeps the element or the component "
                            "instance and patches it. Vue 3 makes a new one, so typed text, focus and component state "
                            "are lost, `created` runs again, and a `<transition>` around them plays.",
             .before =
                 "<form><input v-if=\"byMail\" placeholder=\"Address\"><input v-else placeholder=\"Phone\"></form>",
             .after = "<form><input v-if=\"byMail\" key=\"mail\" placeholder=\"Address\"><input v-else key=\"phone\" "
                      "placeholder=\"Phone\"></form>"},
    .vue2 = "keeps the same <{0}>, with its state, when the branch changes",
    .vue3 = "replaces it with a new one",
    .help = "to keep the state, use one tag and bind what differs; otherwise give each branch its own key",
    .refusal = MAY_BE_MEANT,
};

const Rule RULE_ROW_KEY = {
    .info =
        {.name = "row-key",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A key inside a `<template v-for>` no longer keys the row",
         .explanation =
             "Vue 3 compiles a key on a `v-if` child of a `<template v-for>`, but matches the rows by "
             "position. When the list is reordered, components and form controls are made anew, and lose their state.",
         .before =
             "<div><template v-for=\"user in users\"><input v-if=\"user.active\" :key=\"user.id\"></template></div>",
         .after =
             "<div><template v-for=\"user in users\" :key=\"user.id\"><input v-if=\"user.active\"></template></div>"},
    .vue2 = "moves each row with its key, `{0}`",
    .vue3 = "matches the rows by position",
    .help = "move the key to the <template>",
    .rewrite = rewrite_row_key,
    .flags = VUE3_ONLY | EITHER_WAY,
};

const Rule RULE_V_FOR_RANGE = {
    .info = {.name = "v-for-range",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A range that is negative or not whole",
             .explanation = "Looping over a fraction or a negative number makes Vue 2 throw, so the component does not "
                            "update. Vue 3 renders no rows.",
             .before = "<p><i v-for=\"n in 2.5\" :key=\"n\">*</i></p>",
             .after = "<p><i v-for=\"n in Math.floor(2.5)\" :key=\"n\">*</i></p>"},
    .vue2 = "throws if `{0}` is negative or not whole",
    .vue3 = "renders no rows then",
    .help = "round the number, and keep it from going below zero",
    .refusal = ON_VALUES,
};

const Rule RULE_V_ONCE_IN_V_FOR = {
    .info = {.name = "v-once-in-v-for",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-once` inside a loop repeats the first row",
             .explanation =
                 "Vue 2 keeps a copy for each key. Vue 3 keeps one for the whole loop, so every row shows the first.",
             .before = "<ul><li v-for=\"row in rows\" :key=\"row.id\"><b v-once>{{ row.name }}</b></li></ul>",
             .after = "<ul><li v-for=\"row in rows\" :key=\"row.id\"><b>{{ row.name }}</b></li></ul>"},
    .vue2 = "renders it once for each row",
    .vue3 = "renders it once, and shows that in every row",
    .help = "remove v-once, or put `v-memo=\"[]\"` on the tag that has the v-for",
};

const Rule RULE_IS_ATTRIBUTE = {
    .info = {.name = "is-attribute",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`is` only works on `<component>`",
             .explanation =
                 "On any other tag Vue 3 leaves `is` to the browser, as the mark of a customized built-in element.",
             .before = "<table><tr is=\"order-row\"></tr></table>",
             .after = "<table><tr is=\"vue:order-row\"></tr></table>"},
    .vue2 = "renders the component that `{0}` names",
    .vue3 = "renders the tag as it is written, with an `is` attribute",
    .help = "use <component>, or write `vue:` before a fixed name",
    .rewrite = rewrite_is,
    .flags = EITHER_WAY,
};

const Rule RULE_RESERVED_TAG = {
    .info = {.name = "reserved-tag",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A tag is built in to one version only",
             .explanation = "Vue 3 has `<teleport>` and `<suspense>` of its own, and knows newer HTML elements such as "
                            "`<search>`, so components of those names are not used. Vue 2 takes SVG names such as "
                            "`<Switch>` and `<Text>` for elements in any letter case, and Vue 3 does not.",
             .before = "<div><suspense><p>Hello</p></suspense></div>",
             .after = "<div><component is=\"suspense\"><p>Hello</p></component></div>"},
    .vue2 = "{1}",
    .vue3 = "{2}",
    .help = "give the component a name other than `{0}`",
    .refusal = IN_SCRIPT,
};

const Rule RULE_INLINE_TEMPLATE = {
    .info = {.name = "inline-template",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`inline-template` is gone",
             .explanation = "Vue 2 compiles the tag's content as the template of the child. Vue 3 passes it as a slot, "
                            "where names refer to the parent.",
             .before = "<div><cart-total inline-template><p>{{ total }}</p></cart-total></div>",
             .after = "<div><cart-total v-slot=\"{ total }\"><p>{{ total }}</p></cart-total></div>"},
    .vue2 = "uses the content as the template of <{0}>",
    .vue3 = "passes the content as a slot",
    .help = "move the content into the component, or have it pass its state to a slot",
    .refusal = IN_SCRIPT,
};

const Rule RULE_V_ONCE_REACH = {
    .info = {.name = "v-once-reach",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-once` freezes `v-if`, and no longer freezes slots",
             .explanation = "On a tag with `v-if`, Vue 2 freezes the tag and Vue 3 the whole chain. What is passed to "
                            "a component's slots is frozen by Vue 2, and kept up to date by Vue 3. Under Vue 3 a bound "
                            "field can get its first value back, and a branch that returns is rendered afresh.",
             .before = "<div><p v-if=\"open\" v-once>{{ title }}</p></div>",
             .after = "<div><p v-if=\"open\"><span v-once>{{ title }}</span></p></div>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "move v-once to an element inside the branch or the slot",
};

const Rule RULE_IMPLIED_TBODY = {
    .info =
        {.name = "implied-tbody",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_DEPENDS,
         .summary = "A fixed table may gain a `<tbody>`",
         .explanation =
             "Vue 3 turns a large part that has no bindings into a string of HTML, and the browser's parser puts rows "
             "that stand right in a `<table>` into a `<tbody>`. Selectors such as `table > tr` then stop matching.",
         .before = "<div><table><tr><td id=\"a\"></td><td id=\"b\"></td><td id=\"c\"></td><td id=\"d\"></td><td "
                   "id=\"e\"></td></tr></table></div>",
         .after = "<div><table><tbody><tr><td id=\"a\"></td><td id=\"b\"></td><td id=\"c\"></td><td id=\"d\"></td><td "
                  "id=\"e\"></td></tr></tbody></table></div>"},
    .vue2 = "puts the rows right in the <table>",
    .vue3 = "wraps them in a <tbody>, if the fixed part is large enough",
    .help = "write the <tbody>",
};

const Rule RULE_REPARSED_MARKUP = {
    .info = {.name = "reparsed-markup",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Nesting that HTML forbids may be rearranged",
             .explanation = "Vue 2 builds any tree. Vue 3 turns a large part that has no bindings into a string of "
                            "HTML, and the browser's parser then moves or drops a block inside a `<p>`, a link inside "
                            "a link, or a cell outside a table.",
             .before = "<div><a href=\"/a\"><a href=\"/b\"></a><i id=\"a\"></i><i id=\"b\"></i><i id=\"c\"></i><i "
                       "id=\"d\"></i></a></div>",
             .after = "<div><a href=\"/b\"></a><a href=\"/a\"><i id=\"a\"></i><i id=\"b\"></i><i id=\"c\"></i><i "
                      "id=\"d\"></i></a></div>"},
    .vue2 = "puts <{0}> inside <{1}>",
    .vue3 = "lets the browser move or drop it, if the fixed part is large enough",
    .help = "nest the elements as HTML allows",
};

const Rule RULE_SHARED_KEYS = {
    .info = {.name = "shared-keys",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Two lists under one parent no longer share their keys",
             .explanation = "Vue 2 puts all the children of an element in one list, so equal keys in two loops clash: "
                            "rows are mixed up or lose their state. Vue 3 keeps each loop apart.",
             .before =
                 "<p><tag-counter v-for=\"tag in tags\" :key=\"tag\"/><i v-for=\"tag in tags\" :key=\"tag\"/></p>",
             .after = "<p><tag-counter v-for=\"tag in tags\" :key=\"tag\"/><i v-for=\"tag in tags\" "
                      ":key=\"`label-${tag}`\"/></p>"},
    .vue2 = "mixes these rows up with others of the same key",
    .vue3 = "keeps each list apart",
    .help = "nothing: Vue 3 does what was meant",
};

const Rule RULE_CHANGING_TYPE = {
    .info = {.name = "changing-type",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "An `<input>` is kept when its `type` changes",
             .explanation = "Vue 2 makes a new element unless both types are kinds of text. Vue 3 keeps the element, "
                            "and what is in it.",
             .before = "<p><input :type=\"kind\"></p>",
             .after = "<p><input :key=\"kind\" :type=\"kind\"></p>"},
    .vue2 = "makes a new, empty input for a type that is not text",
    .vue3 = "keeps the input and its value",
    .help = "add a key that changes with the type",
};

const Rule RULE_ASYNC_COMPONENT = {
    .info = {.name = "async-component",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A function that imports a component is no longer awaited",
             .explanation = "Vue 3 takes a function for a functional component, and renders the promise that it "
                            "returns as text. This is reported where the file's own script registers the tag so.",
             .before = "<template><div><sales-chart></sales-chart></div></template>\n<script>export default { "
                       "components: { SalesChart: () => import('./Chart.vue') } }</script>",
             .after = "<template><div><sales-chart></sales-chart></div></template>\n<script>\nimport { "
                      "defineAsyncComponent } from 'vue'\nexport default { components: { SalesChart: "
                      "defineAsyncComponent(() => import('./Chart.vue')) } }\n</script>"},
    .vue2 = "loads <{0}> and renders it",
    .vue3 = "renders the text [object Promise]",
    .help = "wrap the function in defineAsyncComponent",
};

const RuleFamily FAMILY_STRUCTURE = {
    .rules = RULES(&RULE_STRUCTURE_DIFFERS, &RULE_MULTIPLE_ROOTS, &RULE_BARE_TEMPLATE, &RULE_V_IF_WITH_V_FOR,
                   &RULE_BRANCH_REUSE, &RULE_CHANGING_TYPE, &RULE_ROW_KEY, &RULE_SHARED_KEYS, &RULE_V_FOR_RANGE,
                   &RULE_V_ONCE_IN_V_FOR, &RULE_V_ONCE_REACH, &RULE_IS_ATTRIBUTE, &RULE_RESERVED_TAG,
                   &RULE_ASYNC_COMPONENT, &RULE_INLINE_TEMPLATE, &RULE_IMPLIED_TBODY, &RULE_REPARSED_MARKUP)};
