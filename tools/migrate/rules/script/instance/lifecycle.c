/* Life cycle hooks that Vue 3 renamed, and names that only became hooks with it. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/instance.h"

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
static Fact is_component(const Component *component) {
    static const Str HINTS[] = {STR_INIT("data"), STR_INIT("props"), STR_INIT("methods"), STR_INIT("computed"),
                                STR_INIT("mounted")};
    if (component->is_vue != FACT_UNKNOWN) return component->is_vue;
    if (hook_of(component, STR("beforeDestroy"))) return FACT_YES;
    for (size_t i = 0; i < COUNT_OF(HINTS); i++)
        if (definition_option(component->definition, HINTS[i]))
            return component->definition->has_vue_shape ? FACT_YES : FACT_UNKNOWN;
    return FACT_NO;
}

/* Whether an access is as that of `this.$options.mounted`. */
static bool is_read_from_options(Arena *arena, const Document *document, const JsNode *access) {
    const JsNode *options = access->kind == JS_MEMBER && !js_is_written(access) ? js_unwrap(access->first) : NULL;
    return js_is(options, JS_MEMBER) && STR_IS(js_key_text(options), "$options") &&
           !(access->flags & (JS_COMPUTED | JS_CHAINED)) && !program_in_template(&document->program, access) &&
           project_receiver(arena, document, options).is_instance == FACT_YES;
}

/* ---- Renamed ---- */

static Refusal mend_renamed(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const Component *component = finding->detail;
    const JsNode *key = finding->node;
    Str old = finding->subjects[0], new = finding->subjects[1];
    if (finding->severity < CHANGE) return "the object is not known to be a component or a mixin";
    if (component_has(component, MEMBER_METHOD, new) == FACT_YES && component->definition->style == DEFINITION_CLASS)
        return "the class has a method of the new name";
    JsNodeVec accesses = program_accesses(&document->program, old);
    for (uint32_t i = 0; i < accesses.len; i++) {
        /* An instance does not have its hooks, so `this.destroyed` is a flag of its own. */
        bool is_flag = component->definition->style != DEFINITION_CLASS &&
                       project_receiver(change_arena(change), document, accesses.items[i]).is_instance == FACT_YES;
        if (!is_flag && !is_read_from_options(change_arena(change), document, accesses.items[i]))
            return "the hook is also called by its name";
    }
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

/* ---- Read from `$options` ---- */

static bool is_used_as_list(const JsNode *access) {
    static const Str OF_FUNCTIONS[] = {STR_INIT("call"), STR_INIT("apply"), STR_INIT("bind")};
    access = js_with_casts(access);
    if (access->parent->kind == JS_FOR_OF) return access->role == JS_ROLE_RIGHT;
    return access->role == JS_ROLE_OBJECT && !STR_IN(js_key_text(access->parent), OF_FUNCTIONS);
}

/* Whether the list is only read, so that a copy will do. */
static bool is_only_read(const JsNode *access) {
    static const Str READING[] = {STR_INIT("forEach"), STR_INIT("map"), STR_INIT("length")};
    const JsNode *use = js_with_casts(access)->parent;
    if (use->kind == JS_FOR_OF) return true;
    return !js_is_written(use) && !(use->flags & JS_OPTIONAL) &&
           (use->flags & JS_COMPUTED || STR_IN(js_key_text(use), READING));
}

static Refusal mend_hook_list(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const JsNode *access = finding->node;
    if (is_used_as_list(access)) {
        if (!is_only_read(access)) return "Vue 3 has taken the hooks from the options by then";
        /* A statement that started with a bracket could continue the line before it. */
        change_wrap(change, document, access->span, STR("Array.of("), STR(").flat()"));
    }
    if (!str_equal(finding->subjects[0], finding->subjects[1]))
        change_replace(change, document, access->last->span, finding->subjects[1]);
    return NULL;
}

static const Rule RULE_HOOK_LIST = {
    .info = {.name = "hook-list",
             .topic = TOPIC,
             .severity = CHANGE,
             .summary = "A hook in `$options` is no longer always an array",
             .explanation = "Vue 2 makes an array of each hook in `$options`. Vue 3 does so only when a mixin has the "
                            "hook too, and otherwise leaves the function there.",
             .language = "js",
             .before = "this.$options.mounted[0].call(this)",
             .after = "Array.of(this.$options.mounted).flat()[0].call(this)"},
    .vue2 = "has an array in `$options.{0}`",
    .vue3 = "has a function or an array in `$options.{1}`",
    .help = "move the hook's code into a method, and call that",
    .mend = mend_hook_list,
    .flags = VUE3_ONLY,
};

static void review_reads(Review *review, Str old, Str new) {
    JsNodeVec accesses = program_accesses(&review->document->program, old);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (is_read_from_options(review->arena, review->document, access) &&
            (is_used_as_list(access) || !str_equal(old, new)))
            REVIEW_FIND(review, RULE_HOOK_LIST, CHANGE, access, old, new);
    }
}

static void review_hook_lists(Review *review) {
    static const Str KEPT[] = {STR_INIT("beforeCreate"), STR_INIT("created"),      STR_INIT("beforeMount"),
                               STR_INIT("mounted"),      STR_INIT("beforeUpdate"), STR_INIT("updated"),
                               STR_INIT("activated"),    STR_INIT("deactivated")};
    if (!program_accesses(&review->document->program, STR("$options")).len) return;
    for (size_t i = 0; i < COUNT_OF(KEPT); i++) review_reads(review, KEPT[i], KEPT[i]);
    for (size_t i = 0; i < COUNT_OF(RENAMED); i++) review_reads(review, RENAMED[i].old, RENAMED[i].new);
}

/* ---- The review ---- */

static void report_hook(Review *review, const Rule *rule, const Component *component, const Member *hook, Str other) {
    review_add(review,
               &(Finding){rule, is_component(component) == FACT_YES ? CHANGE : DEPENDS, .subjects = {hook->name, other},
                          .node = js_child(hook->node, JS_ROLE_KEY), .detail = component});
}

static void review(Review *review) {
    review_hook_lists(review);
    const ComponentVec *components = &review->document->links->components;
    for (uint32_t i = 0; i < components->len; i++) {
        const Component *component = components->items[i];
        if (component->document != review->document || is_component(component) == FACT_NO) continue;
        for (const Renaming *renaming = RENAMED; renaming < RENAMED + COUNT_OF(RENAMED); renaming++) {
            const Member *old = hook_of(component, renaming->old), *new = hook_of(component, renaming->new);
            /* With both names, it is written for both versions. */
            if (old && !new) report_hook(review, &RULE_RENAMED_HOOK, component, old, renaming->new);
            if (new && !old && was_dead_code(review, renaming))
                report_hook(review, &RULE_AWAKENED_HOOK, component, new, NO_SUBJECT);
        }
    }
}

const RuleFamily FAMILY_SCRIPT_LIFECYCLE = {RULES(&RULE_RENAMED_HOOK, &RULE_AWAKENED_HOOK, &RULE_HOOK_LIST), review};
