/* Nodes that only one side has, or that have nothing in common. */
#include "tools/migrate/compare/edits.h"
#include "tools/migrate/rules/template/compiling/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"
#include "tools/migrate/rules/template/text/checks.h"

const Rule RULE_STRUCTURE_DIFFERS = {
    .info = {.name = "structure-differs",
             .topic = TOPIC_STRUCTURE,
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

static const Rule RULE_MULTIPLE_ROOTS = {
    .info = {.name = "multiple-roots",
             .topic = TOPIC_STRUCTURE,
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
    .flags = EITHER_WAY,
};

static Str describe(Arena *arena, const ModelNode *node) {
    if (!node) return STR("nothing");
    switch (node->kind) {
    case MODEL_TAG: return STR_CAT(arena, STR("<"), node->tag->written, STR(">"));
    case MODEL_TEXT: return STR_CAT(arena, STR("the text `"), node->parts.items[0].value.text, STR("`"));
    case MODEL_CHOICE: return STR("a v-if");
    case MODEL_LOOP: return STR("a v-for");
    default: return STR("content for a slot");
    }
}

static Span heading_of(const ModelNode *node) {
    if (node->kind == MODEL_CHOICE) return node->branches.items[0].condition->span;
    if (node->kind == MODEL_LOOP) return node->loop->span;
    return node->kind == MODEL_TAG ? node->tag->span : node->span;
}

/* Whether the old template had something beside its root too. Otherwise an edit has put it there. */
static bool was_beside_root(const Diff *diff) {
    return diff->same_file || markup_second_root(side_markup(&diff->older));
}

static Loss loss_of(const ModelNode *older, const ModelNode *newer) {
    if (!newer) return (Loss){.kind = LOST_NODE};
    /* A tag that has lost its v-if or its v-for. */
    const ModelList *inside = older && older->kind == MODEL_LOOP ? older->rows : NULL;
    if (older && older->kind == MODEL_CHOICE && older->branches.len == 1) inside = older->branches.items[0].body;
    const Tag *tag = inside ? model_sole_tag(inside) : NULL;
    bool is_bare = tag && newer->kind == MODEL_TAG && str_equal(tag->name.text, newer->tag->name.text) &&
                   !model_directive(newer->tag, DIRECTIVE_SHOW);
    return is_bare ? (Loss){LOST_ATTRIBUTE, .older = heading_of(older)} : (Loss){.kind = LOST_NOTHING};
}

void report_mismatch(Diff *diff, const Frame *frame, const ModelNode *older, const ModelNode *newer) {
    Span span = newer ? heading_of(newer) : diff_place_of_old(diff, heading_of(older), frame->span);
    if (!older && is_wide_space(newer))
        report_wide_space(diff, span);
    else if (!older && !frame->outer && frame->older->nodes.len && was_beside_root(diff))
        FIND(diff, RULE_MULTIPLE_ROOTS, CHANGE, span, describe(diff->arena, newer));
    else
        diff_add_loss(diff, loss_of(older, newer),
                      &(Finding){&RULE_STRUCTURE_DIFFERS, CHANGE, span,
                                 .subjects = {describe(diff->arena, older), describe(diff->arena, newer)}});
}

void check_forwarded_outlet(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    const Binding *target = newer->kind == TAG_OUTLET ? model_binding(older, STR("slot")) : NULL;
    if (target && model_binding(newer, STR("slot")))
        FIND(pair->diff, RULE_STRUCTURE_DIFFERS, DEPENDS, newer->span,
             STR("a <template> with that `slot`, around the content"), STR("the content alone"));
}

const RuleFamily FAMILY_TEMPLATE_MISMATCHES = {.rules = RULES(&RULE_STRUCTURE_DIFFERS, &RULE_MULTIPLE_ROOTS)};
