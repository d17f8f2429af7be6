/* v-once, which each version applies to a different part of the template. */
#include "tools/migrate/compare/compare.h"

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
