/* Computed properties that Vue 3 evaluates at other times. */
#include "tools/migrate/project/values.h"
#include "tools/migrate/review/review.h"
#include "tools/migrate/rules/script/reactivity/mutations.h"

static const Rule RULE_COMPUTED_CACHE = {
    .info = {.name = "computed-cache",
             .topic = TOPIC_REACTIVITY,
             .severity = CHANGE,
             .summary = "`cache: false` is ignored",
             .explanation = "Vue 2 runs the getter of such a computed property each time that it is read. Vue 3 keeps "
                            "the value until something reactive changes.",
             .language = "js",
             .before = "export default { computed: { now: { cache: false, get: () => Date.now() } } }",
             .after = "export default { methods: { now: () => Date.now() } }"},
    .vue2 = "computes `{0}` each time that it is read",
    .vue3 = "keeps its value",
    .help = "make it a method",
    .refusal = "each place that reads it would have to call it",
};

static const Rule RULE_COMPUTED_REVERSAL = {
    .info = {.name = "computed-reversal",
             .topic = TOPIC_REACTIVITY,
             .severity = CHANGE,
             .summary = "A computed property reverses its own source",
             .explanation = "`reverse` changes the array that it is called on. Vue 2 overlooks that a computed "
                            "property has changed what it depends on. Vue 3 computes it again, so the order flips back "
                            "and forth until it stops with \"Maximum recursive updates exceeded\".",
             .language = "js",
             .before = "export default { props: ['posts'], computed: { newest() { return this.posts.reverse() } } }",
             .after =
                 "export default { props: ['posts'], computed: { newest() { return this.posts.slice().reverse() } } }"},
    .vue2 = "reverses `{0}` once",
    .vue3 = "reverses it over and over",
    .help = "reverse a copy, made with `slice()`",
    .refusal = "other code may rely on the array itself being reversed",
};

static const Rule RULE_COMPUTED_TRIGGER = {
    .info = {.name = "computed-trigger",
             .topic = TOPIC_REACTIVITY,
             .severity = DEPENDS,
             .summary = "A computed property is refreshed by hand, but gives the same object",
             .explanation = "Reading a counter only to depend on it is a way to tell Vue that something which is not "
                            "reactive has changed. Vue 2 then updates all that uses the computed property. Vue 3 "
                            "updates nothing if the result is the same object as before.",
             .language = "js",
             .before = "export default { computed: { cart() { this.version; return window.cart } } }",
             .after = "export default { computed: { cart() { this.version; return { ...window.cart } } } }"},
    .vue2 = "updates what uses `{0}` whenever `{1}` changes",
    .vue3 = "does so only if the result is another object",
    .help = "return a copy, or make the object reactive",
    .refusal = ON_VALUES,
};

/* Whether it is a property of the instance's state, at any depth, or such an array sorted in place. */
static bool is_state(const Review *review, const Component *component, const JsNode *node) {
    node = script_follow(node);
    if (STR_IS(script_called(node), "sort")) node = script_follow(access_object(js_unwrap(node->first)));
    for (; js_is(node, JS_MEMBER); node = js_unwrap(node->first)) {
        Str name = own_member_name(review->document, node);
        if (name.ptr)
            return STR_IS(name, "$store") || component_member(component, MEMBER_DATA, name, NULL) ||
                   component_member(component, MEMBER_PROP, name, NULL);
    }
    return false;
}

static void review_reversals(Review *review) {
    JsNodeVec calls = program_accesses(&review->document->program, STR("reverse"));
    for (uint32_t i = 0; i < calls.len; i++) {
        const JsNode *array = access_object(calls.items[i]), *function = script_function_around(calls.items[i]);
        if (!array || !function || !access_call(calls.items[i])) continue;
        const Component *component = component_around((Site){review->document, array});
        const Member *computed = component_member(
            component, MEMBER_COMPUTED, js_key_text(function->kind == JS_METHOD ? function : function->parent), NULL);
        if (computed && computed->value == function && is_state(review, component, array))
            REVIEW_FIND(review, RULE_COMPUTED_REVERSAL, CHANGE, calls.items[i],
                        str_span(review->document->text, array->span));
    }
}

static void review_trigger(Review *review, const Member *computed) {
    const JsNode *body = js_is_function(computed->value) ? js_child(computed->value, JS_ROLE_BODY) : NULL;
    JS_EACH(statement, js_is(body, JS_BLOCK) ? body : NULL, JS_ROLE_ITEM) {
        const JsNode *read = statement->kind == JS_EXPRESSION_STATEMENT ? statement->first : NULL;
        Str trigger = own_member_name(review->document, read && read->op == JS_OP_VOID ? read->first : read);
        const JsNode *result = trigger.ptr ? script_returned(computed->value) : NULL;
        if (!js_is(result, JS_MEMBER) && !js_is(result, JS_IDENTIFIER)) continue;
        const JsName *name = js_name_of(result);
        bool is_made_here = name && script_function_around(name->declaration) == computed->value;
        if (!is_made_here && project_values(review->arena, review->document, result).possible & VALUE_OBJECT)
            REVIEW_FIND(review, RULE_COMPUTED_TRIGGER, DEPENDS, read, computed->name, trigger);
        return;
    }
}

static void review(Review *review) {
    EACH_OWN_COMPONENT(component, review->document) {
        const Map *all = &component->definition->members[MEMBER_COMPUTED];
        for (uint32_t i = 0; i < all->len; i++) {
            const Member *computed = all->items[i].value;
            const JsNode *cache = script_entry(computed->value, STR("cache"));
            if (js_is(script_entry_value(cache), JS_FALSE))
                REVIEW_FIND(review, RULE_COMPUTED_CACHE, CHANGE, cache, computed->name);
            review_trigger(review, computed);
        }
    }
    review_reversals(review);
}

const RuleFamily FAMILY_SCRIPT_COMPUTED = {RULES(&RULE_COMPUTED_CACHE, &RULE_COMPUTED_REVERSAL, &RULE_COMPUTED_TRIGGER),
                                           review};
