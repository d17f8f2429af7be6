/* Vue 2 patches a node that goes into one that comes, when their tags and keys agree. Vue 3 gives each branch a key of
 * its own. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Refusal rewrite_branch_key(Rewrite *rewrite);

static const Rule RULE_BRANCH_REUSE = {
    .info = {.name = "branch-reuse",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Branches of a `v-if` no longer share their element",
             .explanation = "When two branches, or two neighbouring `v-if`s on one value, have the same tag and no "
                            "keys, Vue 2 keeps the element or the component "
                            "instance and patches it. Vue 3 makes a new one, so typed text, focus and component state "
                            "are lost, `created` runs again, and a `<transition>` around them plays.",
             .before =
                 "<form><input v-if=\"byMail\" placeholder=\"Address\"><input v-else placeholder=\"Phone\"></form>",
             .after = "<form><input v-if=\"byMail\" key=\"mail\" placeholder=\"Address\"><input v-else key=\"phone\" "
                      "placeholder=\"Phone\"></form>"},
    .vue2 = "keeps the same <{0}>, with its state, when the branch changes",
    .vue3 = "replaces it with a new one",
    .help = "to keep the state, use one tag and bind what differs; otherwise give each branch its own key",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

const Rule RULE_DUPLICATE_BRANCH_KEY = {
    .info = {.name = "duplicate-branch-key",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Two branches of a `v-if` have one key",
             .explanation = "Under Vue 2 a shared key made the branches share an element. Vue 3 needs the keys to "
                            "differ, and makes its own when there are none.",
             .before = "<div><p v-if=\"done\" key=\"state\">Done</p><p v-else key=\"state\">Busy</p></div>",
             .after = "<div><p v-if=\"done\">Done</p><p v-else>Busy</p></div>"},
    .vue2 = "patches one branch into the other",
    .vue3 = "fails to compile: {0}",
    .help = "remove the keys, or merge the branches into one tag",
    .rewrite = rewrite_branch_key,
};

static const Rule RULE_CHANGING_TYPE = {
    .info = {.name = "changing-type",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "An `<input>` is kept when its `type` changes",
             .explanation = "Vue 2 makes a new element unless both types are kinds of text. Vue 3 keeps the element, "
                            "and what is in it.",
             .before = "<p><input :type=\"kind\"></p>",
             .after = "<p><input :key=\"kind\" :type=\"kind\"></p>"},
    .vue2 = "makes a new, empty input for a type that is not text",
    .vue3 = "keeps the input and its value",
    .help = "add a key that changes with the type",
    .flags = EITHER_WAY,
};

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

Fact component_holds_state(const Component *component) {
    static const MemberKind LASTING[] = {MEMBER_DATA, MEMBER_SETUP, MEMBER_HOOK, MEMBER_WATCHER};
    if (child_has_trait(component, FILE_HAS_CONTROL)) return FACT_YES;
    if (!component || !component->is_whole || !component->template) return FACT_UNKNOWN;
    for (uint32_t i = 0; i < component->parts.len; i++) {
        const Definition *part = component->parts.items[i]->definition;
        if (part && part->members[MEMBER_DATA].len) return FACT_YES;
        for (size_t j = 0; part && j < COUNT_OF(LASTING); j++)
            if (part->members[LASTING[j]].len || part->incomplete & 1U << LASTING[j]) return FACT_UNKNOWN;
    }
    const NodeVec *nodes = &component->template->markup->nodes;
    for (uint32_t i = 0; i < nodes->len; i++)
        if (markup_is_component(nodes->items[i]) || platform_tag(nodes->items[i]->tag) & TAG_CONTROL)
            return FACT_UNKNOWN;
    return FACT_NO;
}

static bool may_keep_state(Diff *diff, const Tag *tag) {
    const Component *child = tag->kind == TAG_COMPONENT ? side_child(diff, &diff->older, tag) : NULL;
    if (!child) return may_hold_state(diff, tag);
    for (uint32_t i = 0; i < tag->slots.len; i++)
        if (tag->slots.items[i].body->has_state) return true;
    MapEntry *known = memo_entry(diff->arena, &diff->stateful, child);
    if (!known->number) known->number = component_holds_state(child) == FACT_NO ? FACT_NO : FACT_YES;
    return known->number == FACT_YES;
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
        if (!tag || tag->kind == TAG_OUTLET || (!animates && !may_keep_state(diff, tag))) continue;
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
static Str subject_of(Arena *arena, Str test) {
    enum { LONGEST = 200 };
    const JsNode *node = test.len <= LONGEST ? expr_parse(arena, test) : NULL;
    bool compares = js_is(node, JS_BINARY) && node->op >= JS_OP_EQUAL && node->op <= JS_OP_STRICT_NOT_EQUAL;
    if (compares || (js_is(node, JS_UNARY) && node->op == JS_OP_NOT)) node = node->first;
    return node && expr_is_path(str_span(test, node->span)) ? str_span(test, node->span) : STR_NONE;
}

/* Neighbouring v-ifs that switch on one value are branches in all but name. */
void check_sibling_reuse(Diff *diff, Frame *frame, const Branch *older, Span span) {
    Str subject = older->body->has_state ? subject_of(diff->arena, older->condition->test.text) : STR_NONE;
    if (!subject.ptr) return;
    Switching *last = frame->switching;
    if (!last || !str_equal(last->subject, subject)) {
        last = frame->switching = ARENA_NEW(diff->arena, Switching);
        last->subject = subject;
    }
    if (map_add(diff->arena, &last->tests, older->condition->test.text))
        check_branch_reuse(diff, frame, &last->earlier, older, span);
}

void check_changing_type(Pair *pair) {
    const Tag *tag = pair->newer;
    const Binding *type =
        STR_IS(tag->name.text, "input") && is_uncontrolled(tag) ? model_binding(tag, STR("type")) : NULL;
    if (!type || expr_is_constant(pair->diff->arena, type->value)) return;
    if (!tag->key || !str_equal(tag->key->value.text, type->value.text))
        FIND(pair->diff, RULE_CHANGING_TYPE, DEPENDS, type->span, NO_SUBJECT);
}

void check_outlet_reuse(Pair *pair) {
    static const Wording OF_OUTLET = {"keeps the fallback content, with its state, when `{0}` names another slot",
                                      "makes it anew", "to keep the state, put that content outside the <slot>"};
    const Tag *newer = pair->newer;
    /* Vue 3 keys a slot's content by its name. */
    if (newer->kind == TAG_OUTLET && !newer->name.is_literal && newer->children->has_state)
        diff_add(pair->diff,
                 &(Finding){&RULE_BRANCH_REUSE, DEPENDS, newer->span, {newer->name.text}, .wording = &OF_OUTLET});
}

static Refusal rewrite_branch_key(Rewrite *rewrite) {
    if (!rewrite->attribute) return NO_REWRITE;
    const Node *parent = rewrite->node->parent;
    if (IS_TAG(parent, "template") && ATTRIBUTE(parent, "v-for") && markup_is_bound(rewrite->attribute))
        return rewrite->round->options->both ? KEYS_DIFFER_BY_VERSION : rewrite_row_key(rewrite);
    if (round_finds(rewrite->round, &RULE_BRANCH_REUSE, rewrite->node->start_tag))
        return "the branches share their key to keep one element's state, which Vue 3 cannot do";
    EDIT_REMOVE(rewrite, rewrite->node, rewrite->attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_REUSE = {
    .rules = RULES(&RULE_BRANCH_REUSE, &RULE_DUPLICATE_BRANCH_KEY, &RULE_CHANGING_TYPE)};
