/* Attributes that one version takes for on or off. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/attributes/checks.h"

static Refusal rewrite_enumerated(Rewrite *rewrite);

const Rule RULE_BOOLEAN_ATTRIBUTE = {
    .info = {.name = "boolean-attribute",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A boolean attribute reads other values differently",
             .explanation = "Vue 2 turns it on for anything but `false`, `null` and `undefined`, so also for `0`, and "
                            "overwrites the value with the name. Vue 3 tests for truth, takes the empty string for "
                            "true, and leaves the value alone where the element has no such boolean.",
             .before = "<button :disabled=\"errors.length\">Save</button>",
             .after = "<button :disabled=\"errors.length > 0\">Save</button>"},
    .vue2 = "only tells `{0}` on from off, and not by truth: see what it makes of {1}",
    .vue3 = "tests the value for truth, or writes it as it is",
    .help = "bind true or false",
    .refusal = ON_VALUES,
    .flags = EITHER_WAY,
};

static const Rule RULE_ENUMERATED_ATTRIBUTE = {
    .info = {.name = "enumerated-attribute",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`draggable`, `contenteditable` and `spellcheck` are not coerced",
             .explanation = "Vue 2 writes \"false\" for `null` and `false`, and \"true\" for anything else. Vue 3 "
                            "removes the attribute for `null` and writes other values as they are.",
             .before = "<li draggable>Card</li>",
             .after = "<li draggable=\"true\">Card</li>"},
    .vue2 = "turns {1} into {0}=\"true\" or {0}=\"false\"",
    .vue3 = "writes the value as it is, and removes the attribute for null",
    .help = "give it true or false",
    .rewrite = rewrite_enumerated,
    .refusal = ON_VALUES,
    .flags = EITHER_WAY | IF_CERTAIN,
};

bool is_boolean_attribute(Str name) {
    return platform_attribute(name) & (ATTRIBUTE_VUE2_BOOLEAN | ATTRIBUTE_VUE3_BOOLEAN | ATTRIBUTE_ENUMERATED);
}

Verdict judge_enumerated(const Diff *diff, Str name, Expr value) {
    static const Str KEPT[] = {STR_INIT("true"), STR_INIT("false"), STR_INIT("plaintext-only")};
    if (value.is_literal) {
        bool means_true = !value.text.len && !STR_IS(name, "draggable");
        return (Verdict){STR_IN(value.text, KEPT) || means_true ? NULL : &RULE_ENUMERATED_ATTRIBUTE, CHANGE,
                         value.text.len ? value.text : STR("an empty value")};
    }
    Values values = diff_values(diff, value);
    values.evident &= ~(VALUE_TEXT | VALUE_UNDEFINED);
    return verdict_for(&RULE_ENUMERATED_ATTRIBUTE, values, VALUE_ANY & ~VALUE_BOOLEAN,
                       STR("null, or anything but true and false"));
}

Verdict judge_boolean(const Diff *diff, const Binding *older, Expr value) {
    if (value.is_literal)
        return (Verdict){STR_IS(value.text, "until-found") ? &RULE_BOOLEAN_ATTRIBUTE : NULL, CHANGE, value.text};
    Values values = diff_values(diff, value);
    /* Where a text may stand in for a boolean, it is seldom the empty one. */
    if (values.evident & VALUE_BOOLEAN) values.evident &= ~VALUE_EMPTY_STRING;
    if (older->channel == CHANNEL_PROPERTY)
        return verdict_for(&RULE_BOOLEAN_ATTRIBUTE, values, VALUE_EMPTY_STRING, STR("''"));
    return verdict_for(&RULE_BOOLEAN_ATTRIBUTE, values, VALUE_ZERO, STR("0"));
}

static Refusal rewrite_enumerated(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || markup_is_bound(attribute)) return "it depends on the values at run time";
    if (attribute->text.len) return "Vue 2 took this value for true, which may not be what was meant";
    edit_replace(rewrite, (Span){attribute->modifiers.end, attribute->span.end}, STR("=\"true\""));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_BOOLEANS = {.rules = RULES(&RULE_BOOLEAN_ATTRIBUTE, &RULE_ENUMERATED_ATTRIBUTE)};
