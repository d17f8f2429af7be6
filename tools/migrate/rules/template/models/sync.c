/* `.sync`, which has become v-model with an argument. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/models/checks.h"

static Refusal rewrite_sync(Rewrite *rewrite);

static const Rule RULE_SYNC_MODIFIER = {
    .info = {.name = "sync-modifier",
             .topic = TOPIC_MODELS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`.sync` is now an argument of `v-model`",
             .explanation = "Vue 3 ignores the modifier, so the value still goes down and never comes back.",
             .before = "<div><side-panel :open.sync=\"open\"></side-panel></div>",
             .after = "<div><side-panel v-model:open=\"open\"></side-panel></div>"},
    .vue2 = "writes back when the child emits `update:{0}`",
    .vue3 = "only passes the value down",
    .help = "write v-model:{0}",
    .rewrite = rewrite_sync,
    .flags = VUE3_ONLY,
};

static const Rule RULE_SYNC_OBJECT = {
    .info = {.name = "sync-object",
             .topic = TOPIC_MODELS,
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

void report_sync(Pair *pair, const Listener *older, const Binding *synced, Str prop) {
    /* No child can make up for this, so it is reported on ignored components too. */
    diff_add(pair->diff, &(Finding){&RULE_SYNC_MODIFIER,
                                    never_emits(pair, older->written) ? DEPENDS : CHANGE,
                                    synced->span,
                                    {prop},
                                    .component = component_name(pair)});
}

void check_synced_object(Pair *pair, const Binding *older, const Binding *newer) {
    if (newer->two_way)
        FIND(pair->diff, RULE_SYNC_OBJECT, DUOVUE_SEVERITY_ERROR, newer->span, NO_SUBJECT);
    else if (older && older->two_way)
        FIND_ON(pair, RULE_SYNC_MODIFIER, CHANGE, newer->span, STR("KEY"));
}

static Refusal rewrite_sync(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return "the keys of the object are not known";
    if (!STR_IS(rewrite_text(rewrite, attribute->modifiers), ".sync"))
        return "v-model would pass the other modifiers to the child";
    Refusal refusal = unknown_interface(rewrite);
    if (refusal) return refusal;
    edit_replace(rewrite, (Span){attribute->span.start, attribute->argument.start}, STR("v-model:"));
    edit_erase(rewrite, attribute->modifiers);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_SYNC = {.rules = RULES(&RULE_SYNC_MODIFIER, &RULE_SYNC_OBJECT)};
