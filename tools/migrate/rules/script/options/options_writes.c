/* Writing to `$options`, which each instance no longer has a copy of. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/review/review.h"
#include "tools/migrate/rules/script/options/topic.h"

static const Rule RULE_OPTIONS_WRITE = {
    .info = {.name = "options-write",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "An instance keeps a value in `$options`",
             .explanation = "Vue 2 gives each instance its own `$options`. Under Vue 3 all instances of a component "
                            "share one, so they overwrite each other's values, and a new instance finds those of the "
                            "last. It is a change where the project shows that there are several instances.",
             .language = "js",
             .before = "export default { mounted() { this.$options.timer = setInterval(this.tick) } }",
             .after = "export default { mounted() { this.timer = setInterval(this.tick) } }"},
    .vue2 = "sets `$options.{0}` for this instance",
    .vue3 = "sets it for all of them",
    .help = "keep it in a property of the instance",
    .refusal = "other code may read it from `$options`",
    .flags = EITHER_WAY,
};

static bool has_several_instances(const Component *component) {
    if (component->tag_uses.len > 1) return true;
    for (uint32_t i = 0; i < component->code_uses.len; i++)
        if (component->code_uses.items[i].kind == USE_PUBLISHED) return true;
    for (const Node *tag = component->tag_uses.len ? component->tag_uses.items[0].tag : NULL; tag; tag = tag->parent)
        if (ATTRIBUTE(tag, "v-for")) return true;
    return false;
}

/* Every instance then writes the same, before anything reads it. */
static bool is_same_for_all(Review *review, const JsNode *target) {
    const JsNode *assignment = target->parent;
    if (assignment->op != JS_OP_ASSIGN || js_is(script_follow(assignment->last), JS_NULL)) return false;
    const JsNode *value = js_unwrap(assignment->last);
    Origin origin = project_origin(review->arena, review->document, value);
    bool is_constant = (value->kind >= JS_STRING && value->kind <= JS_NUMBER) || origin.package.len ||
                       (origin.node && origin.node != value && !script_function_around(origin.node));
    JsNodeVec others = program_accesses(&review->document->program, js_key_text(target));
    for (uint32_t i = 0; is_constant && i < others.len; i++)
        is_constant = others.items[i] == target || !js_is_written(others.items[i]);
    return is_constant;
}

static void review(Review *review) {
    JsNodeVec accesses = program_accesses(&review->document->program, STR("$options"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *options = js_with_casts(accesses.items[i]), *target = options->parent;
        if (options->role != JS_ROLE_OBJECT || !js_key_text(target).ptr || !js_is_written(target)) continue;
        Instance receiver = project_receiver(review->arena, review->document, accesses.items[i]);
        if (receiver.is_instance != FACT_YES || is_same_for_all(review, target)) continue;
        bool is_shared = receiver.component && has_several_instances(receiver.component);
        for (uint32_t j = 0; !is_shared && receiver.component && j < receiver.component->heirs.len; j++)
            is_shared = has_several_instances(receiver.component->heirs.items[j]);
        REVIEW_FIND(review, RULE_OPTIONS_WRITE, is_shared ? CHANGE : DEPENDS, target, js_key_text(target));
    }
}

const RuleFamily FAMILY_SCRIPT_OPTIONS_WRITES = {RULES(&RULE_OPTIONS_WRITE), review};
