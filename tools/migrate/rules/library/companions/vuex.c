/* Vuex, which goes from version 3 to 4 with Vue. */
#include "tools/migrate/rules/library/companions/companions.h"

static Refusal mend_creation(Change *change, const Finding *finding) {
    if (finding->node->kind != JS_NEW || js_child(finding->node, JS_ROLE_TYPE_ARGUMENTS)) return NO_REWRITE;
    replace_constructor(change, finding->document, finding->node, STR("vuex"), STR("createStore"));
    return NULL;
}

static const Rule RULE_STORE_CREATION = {
    .info = {.name = "store-creation",
             .topic = TOPIC_I18N,
             .severity = COSMETIC,
             .summary = "A store is made with `createStore()`",
             .explanation = "Vuex 4 still has the class, so the old form works. Its guide gives only the function.",
             .language = "js",
             .before = "export default new Vuex.Store({ state, mutations })",
             .after = "export default createStore({ state, mutations })"},
    .vue2 = "makes a store, with Vuex 3",
    .vue3 = "makes it too, in a form that Vuex 4 no longer documents",
    .help = "call createStore()",
    .mend = mend_creation,
    .flags = VUE3_ONLY | EITHER_WAY,
};

static void review(Review *review) {
    static const Str CLASSES[] = {STR_INIT("default.Store"), STR_INIT("Store")};
    for (size_t i = 0; i < COUNT_OF(CLASSES); i++) {
        JsNodeVec calls = calls_of_export(review->arena, review->document, STR("vuex"), CLASSES[i]);
        for (uint32_t j = 0; j < calls.len; j++)
            REVIEW_FIND(review, RULE_STORE_CREATION, COSMETIC, calls.items[j], NO_SUBJECT);
    }
}

const RuleFamily FAMILY_LIBRARY_VUEX = {RULES(&RULE_STORE_CREATION), review};
