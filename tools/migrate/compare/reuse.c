/* Vue 2 patches a node that goes into one that comes, when their tags and keys agree. Vue 3 gives each
 * branch a key of its own. */
#include "tools/migrate/compare/compare.h"

/* Equal for tags that Vue 2 takes for the same node. */
static Str identity_of(Arena *arena, const Tag *tag, bool animates) {
    /* An element with no data object never stands for one that has it. */
    bool is_bare = tag->kind == TAG_ELEMENT && !animates && !tag->has_attributes;
    const Binding *type = tag->traits & TAG_CONTROL ? model_binding(tag, STR("type")) : NULL;
    bool toggles = type && (STR_IS(type->value.text, "checkbox") || STR_IS(type->value.text, "radio"));
    return STR_CAT(arena, tag->name.text, is_bare ? STR("/") : STR(" "), toggles ? type->value.text : STR_NONE,
                   STR(" "), tag->key ? tag->key->value.text : STR_NONE);
}

static bool is_uncontrolled(const Tag *tag) {
    return tag->traits & TAG_CONTROL && !model_directive(tag, DIRECTIVE_MODEL) && !tag->spreads.len &&
           !model_binding(tag, STR("value")) && !model_binding(tag, STR("checked"));
}

typedef struct {
    const Branch *branch;
    bool uncontrolled;
} Sighting;

/* `earlier` holds a Sighting for each identity in the branches that exclude this one. */
void check_branch_reuse(Diff *diff, const Frame *frame, Map *earlier, const Branch *older, Span span) {
    bool animates = frame->parent && is_named(frame->parent, TAG_BUILT_IN, STR("transition"));
    Pair pair = {.diff = diff};
    bool is_certain = false;
    for (uint32_t i = 0; (animates || older->body->has_state) && i < older->body->nodes.len; i++) {
        const ModelNode *node = older->body->nodes.items[i];
        const Tag *tag = node->kind == MODEL_TAG ? node->tag : NULL;
        if (!tag || tag->kind == TAG_OUTLET || (!animates && !model_has_state(tag))) continue;
        MapEntry *entry = map_entry(diff->arena, earlier, identity_of(diff->arena, tag, animates), NULL);
        const Sighting *other = entry->value;
        if (!other) {
            Sighting *sighting = entry->value = ARENA_NEW(diff->arena, Sighting);
            *sighting = (Sighting){older, is_uncontrolled(tag)};
        } else if (other->branch != older && !is_certain) {
            is_certain = animates || (other->uncontrolled && is_uncontrolled(tag));
            if (is_certain || !pair.newer) pair.older = pair.newer = tag;
        }
    }
    if (!pair.newer) return;
    pair.is_component = pair.newer->kind == TAG_COMPONENT;
    pair.ignored = is_ignored_component(diff, pair.newer);
    FIND_ON(&pair, RULE_BRANCH_REUSE, is_certain ? CHANGE : DEPENDS, span, pair.newer->written);
}

/* What a test switches on: the `a` of `a`, `!a`, `a === 1` and `a != 1`. Otherwise STR_NONE. */
static Str subject_of(Str test) {
    enum { LONGEST = 200 };
    if (test.len > LONGEST) return STR_NONE;
    test = str_trim_html(test);
    if (STR_STARTS(test, "!")) test = str_from(test, 1);
    size_t end = 0;
    while (end < test.len && test.ptr[end] != '=' && test.ptr[end] != '!') end++;
    Str subject = str_trim_html(str_slice(test, 0, end));
    return expr_is_path(subject) && !str_has_byte(test, '&') && !str_has_byte(test, '|') ? subject : STR_NONE;
}

/* Neighbouring v-ifs that switch on one value are branches in all but name. */
void check_sibling_reuse(Diff *diff, Frame *frame, const Branch *older, Span span) {
    Str subject = older->body->has_state ? subject_of(older->condition->test.text) : STR_NONE;
    if (!subject.ptr) return;
    Switching *last = frame->switching;
    if (!last || !str_equal(last->subject, subject)) {
        last = frame->switching = ARENA_NEW(diff->arena, Switching);
        last->subject = subject;
    }
    if (map_add(diff->arena, &last->tests, older->condition->test.text))
        check_branch_reuse(diff, frame, &last->earlier, older, span);
}

/* A key with a prefix of its own was made not to clash. */
void check_shared_keys(Diff *diff, Frame *frame, const ModelList *old_rows, Span span) {
    const Tag *row = model_sole_tag(old_rows);
    if (!row || !row->key || !frame->keyed_rows || !expr_is_path(str_trim_html(row->key->value.text))) return;
    if (*frame->keyed_rows || frame->is_flattened) FIND(diff, RULE_SHARED_KEYS, DEPENDS, span, NO_SUBJECT);
    *frame->keyed_rows = true;
}

void check_changing_type(Pair *pair) {
    const Tag *tag = pair->newer;
    const Binding *type =
        STR_IS(tag->name.text, "input") && is_uncontrolled(tag) ? model_binding(tag, STR("type")) : NULL;
    if (!type || expr_is_constant(pair->diff->arena, type->value)) return;
    if (!tag->key || !str_equal(tag->key->value.text, type->value.text))
        FIND(pair->diff, RULE_CHANGING_TYPE, DEPENDS, type->span, NO_SUBJECT);
}
