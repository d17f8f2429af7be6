/* Templates that one version does not compile. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Compiling"

const Rule RULE_UNREADABLE_TEMPLATE = {
    .info = {.name = "unreadable-template",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "The template cannot be read",
             .explanation =
                 "The file is not UTF-8, its blocks are broken, it passes a size or depth limit, or its template is in "
                 "another language or file and nothing was given to load it. Nothing in it is compared.",
             .before = "<template lang=\"pug\">p Hello</template>",
             .after = "<template><p>Hello</p></template>"},
    .vue2 = "not compared",
    .vue3 = "{0}",
    .help = "mend the file, then compare again",
    .refusal = "the template cannot be read",
};

const Rule RULE_VUE2_ERROR = {
    .info =
        {.name = "vue2-error",
         .topic = TOPIC,
         .severity = DUOVUE_SEVERITY_ERROR,
         .summary = "Vue 2 does not compile the template",
         .explanation =
             "Vue 2's development build reports an error here. Its production build skips these checks and renders "
             "what it can, and that is what the rest of the template is compared with. When two trees are "
             "compared, a complaint about the old one is graded `depends` unless its code does not parse.\n\nA file "
             "that has already been migrated gets this finding too. Compare it with its old version instead.",
         .before = "<div><p id=\"{{ id }}\">Hello</p></div>",
         .after = "<div><p :id=\"id\">Hello</p></div>"},
    .vue2 = "fails to compile: {0}",
    .vue3 = "may read this differently",
    .help = "mend the template; if it is already written for Vue 3, compare it with its old version",
};

const Rule RULE_VUE3_ERROR = {
    .info = {.name = "vue3-error",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Vue 3 does not compile the template",
             .explanation = "Vue 3 refuses things that Vue 2 passed over in silence: a directive without a value, a "
                            "branch after `v-else`, content next to `v-html`, loose children beside a `#default` slot.",
             .before = "<div><p v-text=\"label\">Loading</p></div>",
             .after = "<div><p v-text=\"label\"></p></div>"},
    .vue2 = "renders what it can",
    .vue3 = "fails to compile: {0}",
    .help = "do as the message says",
    .rewrite = rewrite_vue3_error,
};

const Rule RULE_MALFORMED_MARKUP = {
    .info = {.name = "malformed-markup",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Markup that only Vue 2 tolerates",
             .explanation = "Vue 2 closes an open `<p>` or `<li>` by itself, drops stray end tags and takes an "
                            "unclosed `{{` for text. Vue 3 wants every tag closed and every attribute written once.",
             .before = "<ul><li>One<li>Two</li></ul>",
             .after = "<ul><li>One</li><li>Two</li></ul>"},
    .vue2 = "repairs the markup",
    .vue3 = "fails to compile: {0}",
    .help = "write the markup out as Vue 2 read it",
    .rewrite = rewrite_malformed_markup,
};

const Rule RULE_TEMPLATE_KEY = {
    .info = {.name = "template-key",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "The key of a `<template v-for>` is on its child",
             .explanation = "Vue 2 cannot key a `<template>`, so the key went on the tags inside it. Vue 3 wants it on "
                            "the `<template>`.",
             .before = "<dl><template v-for=\"row in rows\"><dt :key=\"row.id\">{{ row.name }}</dt></template></dl>",
             .after = "<dl><template v-for=\"row in rows\" :key=\"row.id\"><dt>{{ row.name }}</dt></template></dl>"},
    .vue2 = "keys the rows by this tag",
    .vue3 = "fails to compile: {0}",
    .help = "move the key to the <template>",
    .rewrite = rewrite_row_key,
    .flags = VUE3_ONLY,
};

const Rule RULE_DUPLICATE_BRANCH_KEY = {
    .info = {.name = "duplicate-branch-key",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Two branches of a `v-if` have one key",
             .explanation = "Under Vue 2 a shared key made the branches share an element. Vue 3 needs the keys to "
                            "differ, and makes its own when there are none.",
             .before = "<div><p v-if=\"done\" key=\"state\">Done</p><p v-else key=\"state\">Busy</p></div>",
             .after = "<div><p v-if=\"done\">Done</p><p v-else>Busy</p></div>"},
    .vue2 = "patches one branch into the other",
    .vue3 = "fails to compile: {0}",
    .help = "remove the keys, or merge the branches into one tag",
    .rewrite = rewrite_branch_key,
};

const Rule RULE_INVALID_V_MODEL = {
    .info = {.name = "invalid-v-model",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "A `v-model` that Vue 3 refuses",
             .explanation =
                 "Vue 3 only takes a name or a member access, and not a `v-for` or `v-slot` variable itself. On a form "
                 "control it also refuses an argument, and a `:value` beside the `v-model`.",
             .before = "<div><input v-model:value=\"name\"></div>",
             .after = "<div><input v-model=\"name\"></div>"},
    .vue2 = "binds it as far as it can",
    .vue3 = "fails to compile: {0}",
    .help = "bind a property of an object, or use :value and @input",
    .rewrite = rewrite_invalid_model,
};

const Rule RULE_INVALID_EXPRESSION = {
    .info = {.name = "invalid-expression",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Code that Vue 3 cannot parse",
             .explanation = "Vue 3 parses every expression as JavaScript. A filter named like a keyword is none, and a "
                            "handler is taken for statements only if it has a semicolon.",
             .before = "<div><button @click=\"if (ready) go()\">Go</button></div>",
             .after = "<div><button @click=\"if (ready) go();\">Go</button></div>"},
    .vue2 = "pastes the code into the render function",
    .vue3 = "fails to compile: {0}",
    .help = "end a statement with `;`, or move the code to a method",
    .rewrite = rewrite_statement_handler,
};

const Rule RULE_FUNCTIONAL_TEMPLATE = {
    .info = {.name = "functional-template",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`<template functional>` is gone",
             .explanation = "Vue 3 has no functional templates, and its ordinary components are as fast. The names "
                            "`props`, `data`, `listeners`, `slots` and `parent` no longer come from a context.",
             .before = "<template functional><p>{{ props.label }}</p></template>",
             .after = "<template><p>{{ $props.label }}</p></template>"},
    .vue2 = "renders the template from a context object",
    .vue3 = "refuses the `functional` attribute",
    .help = "remove `functional`, and write `$props` for `props` and `$attrs` for `data.attrs` and `listeners`",
    .refusal = IN_SCRIPT,
};

const Rule RULE_SYNC_OBJECT = {
    .info = {.name = "sync-object",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`v-bind.sync` on a whole object stops the compiler",
             .explanation = "Vue 2 passes each key of the object and writes each one back. The official Vue 3 compiler "
                            "throws a `TypeError`, with no place in the template.",
             .before = "<div><page-range v-bind.sync=\"range\"></page-range></div>",
             .after = "<div><page-range v-model:from=\"range.from\" v-model:to=\"range.to\"></page-range></div>"},
    .vue2 = "writes back every key of the object",
    .vue3 = "crashes while compiling",
    .help = "write one v-model:KEY for each key",
    .refusal = "the keys of the object are not known",
};

const Rule RULE_V_ONCE_IN_TEMPLATE = {
    .info = {.name = "v-once-in-template",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`v-once` on the only child of a `<template v-if>` stops the compiler",
             .explanation = "The official Vue 3 compiler throws a `TypeError`, with no place in the template. It does "
                            "the same under a `<template v-for>` that has a key.",
             .before = "<div><template v-if=\"open\"><p v-once>{{ title }}</p></template></div>",
             .after = "<div><p v-if=\"open\"><span v-once>{{ title }}</span></p></div>"},
    .vue2 = "renders the child once",
    .vue3 = "crashes while compiling",
    .help = "move v-once to an element further in, or remove it",
};

const RuleFamily FAMILY_COMPILING = {
    .rules = RULES(&RULE_UNREADABLE_TEMPLATE, &RULE_VUE2_ERROR, &RULE_VUE3_ERROR, &RULE_MALFORMED_MARKUP,
                   &RULE_TEMPLATE_KEY, &RULE_DUPLICATE_BRANCH_KEY, &RULE_INVALID_V_MODEL, &RULE_SYNC_OBJECT,
                   &RULE_V_ONCE_IN_TEMPLATE, &RULE_INVALID_EXPRESSION, &RULE_FUNCTIONAL_TEMPLATE)};
