/* Values that a parent gives, and that no longer arrive where they did: as a prop, in `$attrs`, or on the root. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/libraries/library.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/project/parents.h"
#include "tools/migrate/review/review.h"
#include "tools/migrate/rules/interface/checks.h"
#include "tools/migrate/rules/template/attributes/checks.h"

/* ---- An attribute that becomes a prop of the root ---- */

static Refusal rewrite_as_attribute(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !span_is_empty(attribute->modifiers) || STR_STARTS(attribute->key, "v-")) return NO_REWRITE;
    if (markup_is_bound(attribute)) {
        edit_insert(rewrite, attribute->modifiers.end, STR(".attr"));
        return NULL;
    }
    Str text = attribute->text;
    for (size_t i = 0; i < text.len; i++)
        if (strchr("\"'\\&\r\n", text.ptr[i])) return NO_REWRITE;
    edit_replace(rewrite, attribute->span,
                 STR_CAT(rewrite->arena, STR(":"), attribute->key, STR(".attr=\"'"), text, STR("'\"")));
    return NULL;
}

static const Rule RULE_ATTRIBUTE_TO_PROP = {
    .info = {.name = "attribute-to-prop",
             .topic = TOPIC_ATTRIBUTES,
             .severity = CHANGE,
             .summary = "An undeclared attribute becomes a prop of the child's root component",
             .explanation =
                 "Vue 2 sets what a component does not declare on its root element. Under Vue 3, if the root is "
                 "a component, that one gets it first: as a prop, over whatever the child binds there. `.attr` "
                 "keeps it an attribute. Often it was never needed, and can be deleted.",
             .before = "<div><invoice-panel title=\"Billing\"></invoice-panel></div>",
             .after = "<div><invoice-panel :title.attr=\"'Billing'\"></invoice-panel></div>"},
    .vue2 = "sets `{0}` as an attribute of the root element",
    .vue3 = "gives it to <{1}>, the child's root, to take as a prop or to pass on",
    .help = "delete it, add `.attr`, or declare it as a prop of the child",
    .rewrite = rewrite_as_attribute,
    .refusal = "the root's props are not known",
    .flags = VUE3_ONLY | EITHER_WAY | IF_CERTAIN,
};

static bool reads_from_attrs(const Passage *passage, Str name) {
    for (uint32_t i = 0; i < passage->handovers.len; i++)
        if (str_equal(js_key_text(access_key_read(passage->handovers.items[i].access)), name)) return true;
    return false;
}

/* Whether the root got `$attrs` under Vue 2, so that nothing is new. */
static bool had_attrs(const Passage *old, const Node *root) {
    for (uint32_t i = 0; i < old->bound.tags.len; i++)
        if (str_equal(old->bound.tags.items[i]->tag, root->tag)) return true;
    return old->bound.is_open;
}

typedef struct {
    Arena *arena;
    Str name;
    bool may_be_prop;  /* it has no `.attr` */
    const Node *taker; /* the last root that was asked */
} Attempt;

/* Whether a component gives what it does not declare to a tag other than its root, or keeps it from that. */
static bool diverts_attributes(const Passage *passage) {
    const Reach *reach = &passage->reach[CARGO_ATTRIBUTES];
    bool diverts = passage->inherits == FACT_NO && !reach->tags.len;
    for (uint32_t i = 0; i < reach->tags.len; i++) diverts |= !passage_has_root(passage, reach->tags.items[i]);
    return diverts && !reach->is_open && passage->has_plain_roots && !passage->template->is_functional;
}

static Fact root_takes(const Attempt *attempt, const Document *template, const Node *root) {
    Arena *arena = attempt->arena;
    const Component *inner = tag_component(template, root);
    const LibraryTag *known = inner ? NULL : successor_of_tag(arena, template, root);
    if (inner && diverts_attributes(inner->passage)) return FACT_YES;
    if (!attempt->may_be_prop) return FACT_NO;
    if (known) return fact_of(library_has(known, str_hyphenate(arena, attempt->name)) & IN_NEW);
    Fact takes = child_has_prop(arena, inner, attempt->name);
    /* Of a component that is not known, the child's own binding is the evidence. */
    return takes == FACT_UNKNOWN && (!tag_binding(arena, root, attempt->name) || IS_TAG(root, "component")) ? FACT_NO
                                                                                                            : takes;
}

static Fact is_taken_by_root(Attempt *attempt, const Component *old, const Component *child, int depth) {
    enum { MOST_ROOTS_DEEP = 4 };
    static const Str OF_TRANSITION[] = {STR_INIT("name"),     STR_INIT("type"),   STR_INIT("mode"),
                                        STR_INIT("duration"), STR_INIT("appear"), STR_INIT("css")};
    const Passage *passage = child->passage;
    if (depth == MOST_ROOTS_DEEP || reads_from_attrs(passage, attempt->name) || child->document->is_functional)
        return FACT_NO;
    if (attempt->may_be_prop && passage->in_transition && passage->inherits == FACT_YES && passage->roots.len &&
        STR_IN(attempt->name, OF_TRANSITION)) {
        attempt->taker = passage->roots.items[0]->parent;
        return FACT_YES;
    }
    for (uint32_t i = 0; i < passage->roots.len; i++) {
        const Node *root = attempt->taker = passage->roots.items[i];
        if (!markup_is_component(root) || !reach_has(&passage->reach[CARGO_ATTRIBUTES], root) ||
            had_attrs(old->passage, root))
            continue;
        const Component *inner = tag_component(passage->template, root);
        Fact takes = root_takes(attempt, passage->template, root);
        if (takes == FACT_NO && inner) takes = is_taken_by_root(attempt, version_beside(old, inner), inner, depth + 1);
        if (takes != FACT_NO) return takes;
    }
    return FACT_NO;
}

/* ---- A prop that the child has dropped ---- */

static const Rule RULE_DROPPED_PROP = {
    .info = {.name = "dropped-prop",
             .topic = TOPIC_ATTRIBUTES,
             .severity = CHANGE,
             .summary = "A parent passes a prop that its child no longer takes",
             .explanation = "This is found with `--before`. The child has renamed the prop, and this parent was left "
                            "behind. The value ends up as an attribute of the root element.",
             .before = "<div><star-rating :value=\"stars\"></star-rating></div>",
             .after = "<div><star-rating :model-value=\"stars\"></star-rating></div>"},
    .vue2 = "passes `{0}` as a prop",
    .vue3 = "has a child that no longer takes `{0}`",
    .help = "pass the prop that the child takes now",
    .refusal = BY_DESIGN,
    .flags = EITHER_WAY,
};

static bool has_new_prop(Arena *arena, const Component *old, const Component *new) {
    const Map *props = new->definition ? &new->definition->members[MEMBER_PROP] : &(Map){0};
    for (uint32_t i = 0; i < props->len; i++)
        if (has_lost_prop(arena, new, old, props->items[i].key)) return true;
    return false;
}

void check_given_values(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const Component *old = pair_old_child(pair), *child = pair_child(pair);
    if (!old || !child) return;
    for (uint32_t i = 0; i < pair->newer->bindings.len; i++) {
        const Binding *binding = &pair->newer->bindings.items[i];
        if (binding->dynamic || (binding->channel != CHANNEL_EITHER && binding->channel != CHANNEL_ATTRIBUTE) ||
            child_has_prop(arena, child, binding->name) != FACT_NO)
            continue;
        Attempt attempt = {arena, binding->name, .may_be_prop = binding->channel == CHANNEL_EITHER};
        if (child_has_prop(arena, old, binding->name) == FACT_NO) {
            Fact differs = is_taken_by_root(&attempt, old, child, 0);
            if (differs != FACT_NO && model_binding(pair->older, binding->name))
                SETTLE(pair, differs, RULE_ATTRIBUTE_TO_PROP, binding->span, binding->name, attempt.taker->tag);
        } else if (has_lost_prop(arena, old, child, binding->name) && has_new_prop(arena, old, child) &&
                   component_accesses(arena, old, str_camelize(arena, binding->name)).len &&
                   component_takes(arena, child, binding->name, DUOVUE_DIALECT_VUE3) == FACT_NO) {
            SETTLE(pair, FACT_YES, RULE_DROPPED_PROP, binding->span, binding->name);
        }
    }
    if (old != child) follow_renames(pair);
}

/* ---- A prop that is newly declared ---- */

static const Rule RULE_PROP_LEAVES_ATTRS = {
    .info = {.name = "prop-leaves-attrs",
             .topic = TOPIC_ATTRIBUTES,
             .severity = CHANGE,
             .summary = "A newly declared prop is no longer in `$attrs`",
             .explanation =
                 "This is found with `--before`. `$attrs` holds only what is not declared. So the tag on which "
                 "it is bound no longer gets this value, unless the template now binds it there.",
             .language = "js",
             .before = "export default { inheritAttrs: false, props: ['value'] }",
             .after = "export default { inheritAttrs: false }"},
    .vue2 = "passes `{0}` to <{1}> with `$attrs`",
    .vue3 = "has it as a prop, which that tag does not get",
    .help = "bind `{0}` on that tag",
    .refusal = BY_DESIGN,
};

static bool binds_by_itself(Arena *arena, const Node *tag, Str prop) {
    const Attribute *object = ATTRIBUTE(tag, "v-bind");
    bool is_model = STR_IS(prop, "value") || STR_IS(prop, "modelValue");
    return tag_binding(arena, tag, prop) ||
           (is_model && (ATTRIBUTE(tag, "v-model") || tag_binding(arena, tag, STR("value")) ||
                         tag_binding(arena, tag, STR("checked")))) ||
           (object && !STR_IS(str_trim_html(object->text), "$attrs"));
}

static void review_new_props(Review *review) {
    Arena *arena = review->arena;
    const Component *new = review->document->links->component,
                    *old = review->before ? review->before->links->component : NULL;
    if (!old || !new || new->document != review->document || !new->definition || !old->passage->bound.tags.len) return;
    const Map *props = &new->definition->members[MEMBER_PROP];
    for (uint32_t i = 0; i < props->len; i++) {
        const Member *prop = props->items[i].value;
        if (child_has_prop(arena, old, prop->name) != FACT_NO || STR_ENDS(prop->name, "Modifiers")) continue;
        Fact was_given = parents_may_give(arena, old, GIFT_BINDING, prop->name);
        bool is_used =
            component_accesses(arena, new, prop->name).len || program_accesses(&new->document->program, prop->name).len;
        for (uint32_t j = 0; j < new->passage->bound.tags.len; j++) {
            const Node *tag = new->passage->bound.tags.items[j];
            if (binds_by_itself(arena, tag, prop->name) ||
                (was_given != FACT_YES && (is_used || STR_IS(prop->name, "modelValue"))))
                continue;
            REVIEW_FIND(review, RULE_PROP_LEAVES_ATTRS, CHANGE, prop->node, prop->name, tag->tag);
            break;
        }
    }
}

const RuleFamily FAMILY_INTERFACE_VALUES = {RULES(&RULE_ATTRIBUTE_TO_PROP, &RULE_DROPPED_PROP, &RULE_PROP_LEAVES_ATTRS),
                                            review_new_props};
