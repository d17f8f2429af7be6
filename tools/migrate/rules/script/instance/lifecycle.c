/* Life cycle hooks that Vue 3 renamed, and names that only became hooks with it. */
#include "tools/migrate/edit/change.h"

#define TOPIC "Life cycle"

typedef struct {
    Str old, new;
} Renaming;

static const Renaming RENAMED[] = {{STR_INIT("beforeDestroy"), STR_INIT("beforeUnmount")},
                                   {STR_INIT("destroyed"), STR_INIT("unmounted")}};

static const Member *hook_of(const Component *component, Str name) {
    return component && component->definition ? definition_member(component->definition, MEMBER_HOOK, name) : NULL;
}

/* Other objects have a `destroyed` too. One that is not seen to be used as a component must look much like one. */
static bool is_likely_vue(const Component *component) {
    static const Str TELLING[] = {STR_INIT("beforeDestroy"), STR_INIT("data"),     STR_INIT("props"),
                                  STR_INIT("methods"),       STR_INIT("computed"), STR_INIT("mounted")};
    for (size_t i = 0; component->is_vue == FACT_UNKNOWN && i < COUNT_OF(TELLING); i++)
        if (definition_option(component->definition, TELLING[i])) return true;
    return component->is_vue == FACT_YES;
}

/* ---- Renamed ---- */

static Refusal mend_renamed(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const Component *component = finding->detail;
    const JsNode *key = finding->node;
    Str old = finding->subjects[0], new = finding->subjects[1];
    if (component_has(component, MEMBER_METHOD, new) == FACT_YES && component->definition->style == DEFINITION_CLASS)
        return "the class has a method of the new name";
    if (program_accesses(&document->program, old).len) return "the hook is also called by its name";
    if (key->parent->flags & JS_SHORTHAND)
        change_insert(change, document, key->span.start, STR_CAT(change_arena(change), new, STR(": ")));
    else
        change_replace(change, document, key->span,
                       key->kind == JS_STRING ? change_string(change, document, key->span.start, new) : new);
    return NULL;
}

static const Rule RULE_RENAMED_HOOK = {
    .info = {.name = "renamed-hook",
             .topic = TOPIC,
             .severity = CHANGE,
             .summary = "`beforeDestroy` and `destroyed` have new names",
             .explanation = "Vue 3 calls `beforeUnmount` and `unmounted`, and takes the old names for options of your "
                            "own. So the timers and listeners that these hooks released stay alive.",
             .language = "js",
             .before = "export default { beforeDestroy() { clearInterval(this.timer) } }",
             .after = "export default { beforeUnmount() { clearInterval(this.timer) } }"},
    .vue2 = "calls `{0}`",
    .vue3 = "never calls it",
    .help = "rename it to `{1}`",
    .mend = mend_renamed,
    .flags = VUE3_ONLY,
};

/* ---- Awakened ---- */

static const Rule RULE_AWAKENED_HOOK = {
    .info = {.name = "awakened-hook",
             .topic = TOPIC,
             .severity = CHANGE,
             .summary = "A hook of Vue 3 that Vue 2 never called",
             .explanation = "Vue 2 knows neither `beforeUnmount` nor `unmounted`, so code under those names has never "
                            "run. Vue 3 runs it. It is usually what its author meant, but it is untested.",
             .language = "js",
             .before = "export default { unmounted() { this.socket.close() } }",
             .after = "export default {}"},
    .vue2 = "never calls `{0}`",
    .vue3 = "calls it when the component is removed",
    .help = "check that it does what it should, or delete it",
    .refusal = MAY_BE_MEANT,
};

static bool was_dead_code(const Review *review, const Renaming *renaming) {
    if (!review->old_project) return review->document->generation == GENERATION_VUE2;
    bool had_new = false;
    for (uint32_t i = 0; review->before && i < review->before->links->components.len; i++) {
        const Component *old = review->before->links->components.items[i];
        if (hook_of(old, renaming->old)) return false;
        had_new |= hook_of(old, renaming->new) != NULL;
    }
    return had_new;
}

/* ---- The review ---- */

static void report_hook(Review *review, const Rule *rule, const Component *component, const Member *hook, Str other) {
    review_add(review, &(Finding){rule, CHANGE, .subjects = {hook->name, other},
                                  .node = js_child(hook->node, JS_ROLE_KEY), .detail = component});
}

static void review(Review *review) {
    const ComponentVec *components = &review->document->links->components;
    for (uint32_t i = 0; i < components->len; i++) {
        const Component *component = components->items[i];
        if (component->document != review->document || !is_likely_vue(component)) continue;
        for (const Renaming *renaming = RENAMED; renaming < RENAMED + COUNT_OF(RENAMED); renaming++) {
            const Member *old = hook_of(component, renaming->old), *new = hook_of(component, renaming->new);
            /* With both names, it is written for both versions. */
            if (old && !new) report_hook(review, &RULE_RENAMED_HOOK, component, old, renaming->new);
            if (new && !old && was_dead_code(review, renaming))
                report_hook(review, &RULE_AWAKENED_HOOK, component, new, NO_SUBJECT);
        }
    }
}

const RuleFamily FAMILY_SCRIPT_LIFECYCLE = {RULES(&RULE_RENAMED_HOOK, &RULE_AWAKENED_HOOK), review};
