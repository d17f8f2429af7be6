/* `$attrs`, which holds more under Vue 3. */
#include "tools/migrate/rules/template/expressions/checks.h"

static const Rule RULE_ATTRS_CONTENTS = {
    .info = {.name = "attrs-contents",
             .topic = TOPIC_EXPRESSIONS,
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
    .flags = EITHER_WAY,
};

void check_attrs_contents(Diff *diff, const Meanings *meanings, Span span) {
    if (both_use(meanings, USES_ALL_ATTRS)) FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, span, NO_SUBJECT);
}

void report_added_attrs(Diff *diff, const Binding *newer) {
    FIND(diff, RULE_ATTRS_CONTENTS, DEPENDS, newer->span, NO_SUBJECT);
}

const RuleFamily FAMILY_TEMPLATE_DOLLAR_ATTRS = {.rules = RULES(&RULE_ATTRS_CONTENTS)};
