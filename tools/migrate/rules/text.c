/* Differences in text, whitespace and comments. */
#include "tools/migrate/fix/rewriters.h"

#define TOPIC "Text and whitespace"

const Rule RULE_TEXT_DIFFERS = {
    .info = {.name = "text-differs",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The two render different text",
             .explanation =
                 "In one file the cause is how interpolations are found. Vue 2 looks for them after it has read the "
                 "tags and decoded the entities, and takes `{{}}` for text. Vue 3 finds them first.",
             .before = "<p>&#123;&#123; name }}</p>",
             .after = "<p>{{ name }}</p>"},
    .vue2 = "renders `{0}`",
    .vue3 = "renders `{1}`",
    .help = "write the interpolation plainly, or put text that looks like one under v-pre",
    .rewrite = rewrite_markup_as_read,
    .flags = EITHER_WAY | CATCH_ALL,
};

const Rule RULE_PREFORMATTED_TEXT = {
    .info = {.name = "preformatted-text",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Whitespace differs inside `<pre>` or `<textarea>`",
             .explanation = "Vue 2 takes the template's indentation off every line of a `.vue` file, also where "
                            "whitespace shows. Vue 3 keeps it. A line break right after the start tag is dropped by "
                            "both, but by Vue 2 only if it is LF and not CRLF.",
             .before = "<template>\n  <pre>one\n  two</pre>\n</template>",
             .after = "<template>\n  <pre>one\ntwo</pre>\n</template>"},
    .vue2 = "takes out the template's indentation, trims differently, and keeps a leading CRLF",
    .vue3 = "shows the whitespace as it is written",
    .help = "start the lines at the margin, or bind the text",
};

const Rule RULE_WHITESPACE_BETWEEN = {
    .info = {.name = "whitespace-between",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "A space between inline content comes or goes",
             .explanation =
                 "By default Vue 2 turns whitespace between tags into one space. Vue 3 removes it if it has a line "
                 "break, so inline elements on separate lines touch. Whitespace next to a block is not reported; a "
                 "component is taken to be inline unless its template is known.\n\nIf your Vue 2 build already has "
                 "`whitespace: 'condense'`, say so in the options and most of these go away.",
             .before = "<p>\n  <b>Name</b>\n  <i>required</i>\n</p>",
             .after = "<p>\n  <b>Name</b> <i>required</i>\n</p>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "put both on one line, add `{{ ' ' }}` or a margin, or build with `whitespace: 'preserve'`",
    .refusal = "whether it shows depends on the styles",
};

const Rule RULE_WHITESPACE_IN_TEXT = {
    .info = {.name = "whitespace-in-text",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "Runs of whitespace in a text are collapsed",
             .explanation = "Vue 3 makes one space of each run. That shows under `white-space: pre`, `pre-line` or "
                            "`pre-wrap`, and in `textContent`.",
             .before = "<p style=\"white-space: pre-line\">One\nTwo</p>",
             .after = "<p style=\"white-space: pre-line\">{{ 'One\\nTwo' }}</p>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "where the whitespace matters, bind the text as a string",
    .refusal = "whether it shows depends on the styles",
};

const Rule RULE_COMMENT = {
    .info = {.name = "comment",
             .topic = TOPIC,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "Comments are rendered in development",
             .explanation = "Vue 2 drops comments. The development build of Vue 3 renders them, which shows in "
                            "snapshots and in `firstChild`.",
             .before = "<div><!-- draft --><p>Hello</p></div>",
             .after = "<div><p>Hello</p></div>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "remove the comment, or build with `comments: false`",
    .refusal = "comments are never removed",
};

const RuleFamily FAMILY_TEXT = {.rules = RULES(&RULE_TEXT_DIFFERS, &RULE_PREFORMATTED_TEXT, &RULE_WHITESPACE_BETWEEN,
                                               &RULE_WHITESPACE_IN_TEXT, &RULE_COMMENT)};
