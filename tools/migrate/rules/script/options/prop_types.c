/* Types of props that are no constructors, which only Vue 2 puts up with. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/options/topic.h"

/* `null` checks nothing and casts nothing, which is all that such a type ever did. */
static Refusal mend_type(Change *change, const Finding *finding) {
    const JsNode *type = finding->node;
    Span whole = type->span;
    bool casts = false, is_list = true;
    for (const JsNode *node = type; node; node = js_next(node, type)) {
        casts |= JS_IS_NAMED(node, "Boolean");
        is_list &= !(node->flags & JS_PARENTHESIZED) &&
                   (node->kind == JS_IDENTIFIER || (node->kind == JS_BINARY && node->op == JS_OP_BIT_OR));
    }
    if (casts || !is_list) {
        change_replace(change, finding->document, whole, STR("null"));
        return NULL;
    }
    change_wrap(change, finding->document, whole, STR("["), STR("]"));
    for (; type->kind == JS_BINARY; type = type->first)
        change_replace(change, finding->document, (Span){type->first->span.end, type->last->span.start}, STR(", "));
    return NULL;
}

static const Rule RULE_PROP_TYPE = {
    .info = {.name = "prop-type",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "The type of a prop is joined with `|`",
             .explanation = "In JavaScript, `Number | String` is the number 0. Vue 2 takes that for no type at all. "
                            "Vue 3 throws when it checks the prop, which it does in development.",
             .language = "js",
             .before = "export default { props: { limit: { type: Number | String } } }",
             .after = "export default { props: { limit: { type: [Number, String] } } }"},
    .vue2 = "does not check `{0}`",
    .vue3 = "throws when it checks `{0}`, in development",
    .help = "list the types in an array",
    .mend = mend_type,
};

static void review(Review *review) {
    EACH_OWN_COMPONENT(component, review->document) {
        const Map *props = &component->definition->members[MEMBER_PROP];
        for (uint32_t i = 0; i < props->len; i++) {
            const Member *prop = props->items[i].value;
            const JsNode *type = script_entry_value(script_entry(prop->value, STR("type")));
            if (js_is(type, JS_BINARY) && type->op == JS_OP_BIT_OR)
                REVIEW_FIND(review, RULE_PROP_TYPE, CHANGE, type, prop->name);
        }
    }
}

const RuleFamily FAMILY_SCRIPT_PROP_TYPES = {RULES(&RULE_PROP_TYPE), review};
