/* v-once, which each version applies to a different part of the template. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/structure/checks.h"

static const Rule RULE_V_ONCE_IN_V_FOR = {
    .info = {.name = "v-once-in-v-for",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-once` inside a loop repeats the first row",
             .explanation =
                 "Vue 2 keeps a copy for each key. Vue 3 keeps one for the whole loop, so every row shows the first.",
             .before = "<ul><li v-for=\"row in rows\" :key=\"row.id\"><b v-once>{{ row.name }}</b></li></ul>",
             .after = "<ul><li v-for=\"row in rows\" :key=\"row.id\"><b>{{ row.name }}</b></li></ul>"},
    .vue2 = "renders it once for each row",
    .vue3 = "renders it once, and shows that in every row",
    .help = "remove v-once, or put `v-memo=\"[]\"` on the tag that has the v-for",
    .flags = EITHER_WAY,
};

const Rule RULE_V_ONCE_REACH = {
    .info = {.name = "v-once-reach",
             .topic = TOPIC_STRUCTURE,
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
    .flags = EITHER_WAY,
};

const Rule RULE_V_ONCE_IN_TEMPLATE = {
    .info = {.name = "v-once-in-template",
             .topic = TOPIC_STRUCTURE,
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

/* What goes on changing under Vue 3 alone. */
enum { LIVE_SLOT = 1, LIVE_CONTROL = 2 };

static unsigned live_parts_of_list(const ModelList *list);

static unsigned live_parts(const Tag *tag) {
    bool is_bound =
        tag->traits & TAG_CONTROL && (model_directive(tag, DIRECTIVE_MODEL) || model_binding(tag, STR("value")));
    unsigned parts = is_bound ? LIVE_CONTROL : 0;
    if (is_named(tag, TAG_BUILT_IN, STR("keep-alive"))) return live_parts_of_list(model_content(tag));
    /* Vue 3 makes a function of each slot, which the child runs when it likes. Vue 2 does so only for scoped ones. */
    for (uint32_t i = 0; i < tag->slots.len; i++)
        if (!tag->slots.items[i].scopes.len && tag->slots.items[i].body->has_data) return LIVE_SLOT;
    return parts ? parts : live_parts_of_list(tag->children);
}

static unsigned live_parts_of_list(const ModelList *list) {
    unsigned parts = 0;
    for (uint32_t i = 0; !parts && list->has_state && i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        /* One further in makes its own finding. */
        if (node->kind == MODEL_TAG && !model_directive(node->tag, DIRECTIVE_ONCE)) parts = live_parts(node->tag);
        if (node->kind == MODEL_LOOP) parts = live_parts_of_list(node->rows);
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            parts |= live_parts_of_list(node->branches.items[j].body);
    }
    return parts;
}

void report_frozen_choice(Diff *diff, Span span) {
    FIND(diff, RULE_V_ONCE_REACH, CHANGE, span, STR("tests v-if again on each render"),
         STR("keeps the first branch that it took"));
}

void check_once(Pair *pair, const Directive *once) {
    Diff *diff = pair->diff;
    const Frame *frame = pair->frame;
    /* Vue 3 keeps one copy of the tag, however many rows there are. */
    if (frame->loop_depth > (frame->loop_start == pair->span.start)) {
        FIND(diff, RULE_V_ONCE_IN_V_FOR, model_has_data(pair->newer) ? CHANGE : DEPENDS, once->span, NO_SUBJECT);
        return;
    }
    unsigned parts = live_parts(pair->older);
    if (frame->choice_start == pair->span.start && frame->in_choice)
        report_frozen_choice(diff, once->span);
    else if (parts & LIVE_SLOT)
        FIND(diff, RULE_V_ONCE_REACH, CHANGE, once->span, STR("freezes what is passed to a component's slots"),
             STR("keeps it up to date"));
    else if (parts)
        FIND(diff, RULE_V_ONCE_REACH, DEPENDS, once->span, STR("leaves what is typed in a bound field"),
             STR("puts the first value back"));
    else if (pair->older->kind == TAG_OUTLET && !model_content(pair->older)->nodes.len)
        FIND(diff, RULE_V_ONCE_REACH, DEPENDS, once->span, STR("throws when the slot is not filled"),
             STR("renders nothing then"));
    else if (frame->in_choice && (model_has_data(pair->newer) || frame->loop_depth))
        FIND(diff, RULE_V_ONCE_REACH, DEPENDS, once->span, STR("keeps the first rendering when the branch comes back"),
             STR("renders it afresh then"));
}

const RuleFamily FAMILY_TEMPLATE_ONCE = {
    .rules = RULES(&RULE_V_ONCE_IN_V_FOR, &RULE_V_ONCE_REACH, &RULE_V_ONCE_IN_TEMPLATE)};
