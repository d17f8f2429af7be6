/* The directives that a project or a library defines. */
#include "tools/migrate/project/directives.h"
#include "tools/migrate/rules/template/directives/checks.h"

const Rule RULE_DIRECTIVE_DIFFERS = {
    .info = {.name = "directive-differs",
             .topic = TOPIC_DIRECTIVES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A directive is on one side only, or has other modifiers",
             .explanation = "One side applies a directive that the other does not. Between two trees it was lost or "
                            "changed in the edit.",
             .before = "<div><input v-model.trim=\"name\"></div>",
             .after = "<div><input v-model.trim=\"name\"></div>"},
    .vue2 = "{1} v-{0}",
    .vue3 = "{2} v-{0}",
    .help = "give both sides the same directives",
    .flags = EITHER_WAY | CATCH_ALL,
};

static const Rule RULE_CUSTOM_DIRECTIVE = {
    .info = {.name = "custom-directive",
             .topic = TOPIC_DIRECTIVES,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "The hooks of a custom directive have new names",
             .explanation = "`bind` is now `beforeMount`, `inserted` is `mounted`, `componentUpdated` is `updated` and "
                            "`unbind` is `unmounted`. `update` is gone, and `vnode.context` is `binding.instance`. "
                            "Hooks with the old names are never called. A directive that the project defines settles "
                            "this, and `--fix` then mends it there; see `directive-hook`.",
             .before = "<div><input v-focus></div>",
             .after = "<div><input autofocus></div>"},
    .vue2 = "calls `bind`, `inserted`, `update` and `unbind` of v-{0}",
    .vue3 = "calls only hooks with the new names",
    .help = "rename the hooks where v-{0} is defined, or upgrade its library",
    .refusal = IN_SCRIPT,
    .flags = EITHER_WAY,
};

static const Rule RULE_RESERVED_DIRECTIVE = {
    .info = {.name = "reserved-directive",
             .topic = TOPIC_DIRECTIVES,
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
    .flags = EITHER_WAY,
};

void report_reserved_directive(Diff *diff, const Directive *newer) {
    FIND(diff, RULE_RESERVED_DIRECTIVE, CHANGE, newer->span, newer->name);
}

void check_custom_directive(Pair *pair, const Directive *newer) {
    Diff *diff = pair->diff;
    const Document *template = diff->newer.template;
    const CustomDirective *directive = template ? project_directive(diff->arena, template, newer->name) : NULL;
    Finding finding = {
        .rule = &RULE_CUSTOM_DIRECTIVE, .severity = DEPENDS, .span = newer->span, .subjects = {newer->name}};
    for (OldHook hook = 0; directive && hook < OLD_HOOKS; hook++) {
        if (!directive->hooks[hook]) continue;
        finding.severity = CHANGE;
        finding.decided_by = directive->origin.document->path;
    }
    if (!directive || !directive->is_whole || finding.severity == CHANGE) diff_add(diff, &finding);
}

const RuleFamily FAMILY_TEMPLATE_CUSTOM_DIRECTIVES = {
    .rules = RULES(&RULE_DIRECTIVE_DIFFERS, &RULE_CUSTOM_DIRECTIVE, &RULE_RESERVED_DIRECTIVE)};
