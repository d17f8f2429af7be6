/* <template functional>, which Vue 3 refuses. */
#include "tools/migrate/rules/template/compiling/checks.h"

static const Rule RULE_FUNCTIONAL_TEMPLATE = {
    .info = {.name = "functional-template",
             .topic = TOPIC_COMPILING,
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

void report_functional_template(Diff *diff) {
    Span span = diff->newer.source.loaded ? (Span){0} : diff->newer.source.start_tag;
    diff_add_in_file(diff,
                     &(Finding){&RULE_FUNCTIONAL_TEMPLATE, DUOVUE_SEVERITY_ERROR, span, .side = DUOVUE_DIALECT_VUE3});
}

const RuleFamily FAMILY_TEMPLATE_FUNCTIONAL = {.rules = RULES(&RULE_FUNCTIONAL_TEMPLATE)};
