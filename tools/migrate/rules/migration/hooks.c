/* Hooks whose work was dropped, or moved to the wrong moment. */
#include "tools/migrate/project/directives.h"
#include "tools/migrate/rules/migration/slips.h"

static const Rule RULE_LOST_CLEANUP = {
    .info = {.name = "lost-cleanup",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A timer or a listener is no longer stopped",
             .explanation = "The old component stopped it when it was destroyed. The new one still starts it, and "
                            "nothing in the file stops it. It is reported by `--before`.",
             .language = "js",
             .before = "const timer = setInterval(tick, 1000)",
             .after = "const timer = setInterval(tick, 1000)\nonUnmounted(() => clearInterval(timer))"},
    .vue2 = "calls `{0}`",
    .vue3 = "never does, so this goes on after the component has gone",
    .help = "call `{0}` when the component is unmounted",
    .refusal = BY_HAND,
};

static const Rule RULE_EARLY_HOOK = {
    .info = {.name = "early-directive-hook",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A directive's `inserted` has become a hook that runs earlier",
             .explanation =
                 "`inserted` ran once the element was in the page, as `mounted` does. In `created` and "
                 "`beforeMount` it has no parent, no size and cannot take focus. It is reported by `--before`.",
             .language = "js",
             .before = "export const focus = { created: el => el.focus() }",
             .after = "export const focus = { mounted: el => el.focus() }"},
    .vue2 = "runs `inserted` once the element is in the page",
    .vue3 = "runs `{0}` before that",
    .help = "name it `mounted`",
    .refusal = BY_HAND,
};

/* The first use of a function of the browser, by its name alone or as a method; or NULL. */
static const JsNode *first_use(const Document *document, Str name) {
    JsNodeVec uses = program_globals(&document->program, name);
    if (!uses.len) uses = program_accesses(&document->program, name);
    return uses.len ? uses.items[0] : NULL;
}

static bool outlives_component(const JsNode *start) {
    const JsNode *target = start->kind == JS_MEMBER ? access_object(start) : NULL;
    return !target || JS_IS_NAMED(target, "window") || JS_IS_NAMED(target, "document");
}

static void review_cleanup(Review *review, const Component *old) {
    static const Str PAIRS[][2] = {{STR_INIT("setInterval"), STR_INIT("clearInterval")},
                                   {STR_INIT("addEventListener"), STR_INIT("removeEventListener")}};
    if (!component_member(old, MEMBER_HOOK, STR("beforeDestroy"), NULL) &&
        !component_member(old, MEMBER_HOOK, STR("destroyed"), NULL))
        return;
    for (size_t i = 0; i < COUNT_OF(PAIRS); i++) {
        const JsNode *start = first_use(review->document, PAIRS[i][0]);
        if (start && outlives_component(start) && first_use(review->before, PAIRS[i][1]) &&
            !first_use(review->document, PAIRS[i][1]))
            REVIEW_FIND(review, RULE_LOST_CLEANUP, CHANGE, start, PAIRS[i][1]);
    }
}

/* The entry of that name, if it takes an element. A component's hooks take nothing. */
static const JsNode *hook_in(const JsNode *object, Str name) {
    const JsNode *entry = script_entry(object, name);
    return js_child(script_follow(script_entry_value(entry)), JS_ROLE_PARAMETER) ? entry : NULL;
}

static void review_directive(Review *review) {
    CustomDirectiveVec olds = document_directives(review->before);
    const JsNode *root = review->document->program.plain.root, *early = NULL;
    if (olds.len != 1 || !olds.items[0]->hooks[HOOK_INSERTED] || olds.items[0]->hooks[HOOK_BIND]) return;
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        if (hook_in(node, STR("mounted")) || hook_in(node, STR("inserted"))) return;
        if (!early) early = hook_in(node, STR("created"));
        if (!early) early = hook_in(node, STR("beforeMount"));
    }
    if (early) REVIEW_FIND(review, RULE_EARLY_HOOK, CHANGE, early->first, js_key_text(early));
}

static void review(Review *review) {
    if (!review->before || !is_edited(review)) return;
    review_cleanup(review, readable_component(review->before));
    review_directive(review);
}

const RuleFamily FAMILY_MIGRATION_HOOKS = {RULES(&RULE_LOST_CLEANUP, &RULE_EARLY_HOOK), review};
