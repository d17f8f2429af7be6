/* `$children`, for which Vue 3 has only the tree of nodes that a component rendered. */
#include "tools/migrate/rules/script/instance/members.h"

static const Helper CHILDREN_OF = {
    .name = CHILDREN_HELPER,
    .code = "function instancesIn(node) {\n"
            "\tif (Array.isArray(node)) return node.flatMap(instancesIn);\n"
            "\tif (!node || typeof node !== 'object') return [];\n"
            "\tconst { component, suspense, children } = node;\n"
            "\tif (!component) return instancesIn(suspense ? suspense.activeBranch : children);\n"
            "\treturn !component.proxy || isWrapper(component.type) ? instancesIn(component.subTree) : [component];\n"
            "}\n"
            "\n"
            "// What vm.$children was: the components that vm renders, oldest first.\n"
            "export function " CHILDREN_HELPER "(vm) {\n"
            "\tif (!vm.$ || !vm.$.proxy) return vm.$children;\n"
            "\treturn instancesIn(vm.$.subTree)\n"
            "\t\t.sort((a, b) => a.uid - b.uid)\n"
            "\t\t.map(({ proxy }) => proxy);\n"
            "}",
    .needs = (const Helper *const[]){&IS_WRAPPER, NULL},
};

static Refusal mend_access(Change *change, const Document *document, const JsNode *access) {
    if (access->kind == JS_PROPERTY) return "it is taken out by a pattern";
    if (access->flags & JS_CHAINED) return "the object may be absent";
    Str name = STR_NONE;
    Refusal refusal = reach_helper(change, document, access, &CHILDREN_OF, &name);
    if (!refusal) pass_receiver(change, document, access, name, access->span.end, STR(")"));
    return refusal;
}

static Refusal mend_children(Change *change, const Finding *finding) {
    return mend_access(change, finding->document, finding->node);
}

Refusal mend_children_in_template(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$children"));
    if (!accesses.len || change_is_shared(change, &CHILDREN_OF, document)) return accesses.len ? NULL : NO_REWRITE;
    for (uint32_t i = 0; i < accesses.len; i++) {
        Refusal refusal = program_in_template(&document->program, accesses.items[i])
                              ? mend_access(change, document, accesses.items[i])
                              : NULL;
        if (refusal) return refusal;
    }
    return NULL;
}

static const Rule RULE_CHILDREN = {
    .info = {.name = "instance-children",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "`$children` is gone",
             .explanation = "It is undefined under Vue 3. Template refs, or children that register themselves through "
                            "`provide` and `inject`, are the lasting answer. Until then, `--fix` calls a helper that "
                            "finds the same components in what was rendered. Unlike `$children`, it leaves out "
                            "components that `<keep-alive>` has put away, and those made by hand with `parent`.",
             .language = "js",
             .before = "this.$children.forEach(tab => tab.close())",
             .after = "this.$refs.tabs.forEach(tab => tab.close())"},
    .vue2 = "lists the child components",
    .vue3 = "has no `$children`, so it is undefined",
    .help = "use template refs, or let the children register through provide and inject",
    .mend = mend_children,
    .flags = VUE3_ONLY,
};

static void review(Review *review) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$children"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (program_in_template(&document->program, access) || js_is_written(access)) continue;
        /* The helper gives any other object's own property, so a wrong guess costs nothing. */
        Fact is_instance = project_receiver(review->arena, document, access).is_instance;
        bool is_likely = deals_with_vue(document) || program_accesses(&document->program, STR("$options")).len ||
                         program_accesses(&document->program, STR("$parent")).len;
        if (is_instance != FACT_NO)
            REVIEW_FIND(review, RULE_CHILDREN, is_instance == FACT_YES || is_likely ? CHANGE : DEPENDS, access,
                        NO_SUBJECT);
    }
}

const RuleFamily FAMILY_SCRIPT_CHILDREN = {RULES(&RULE_CHILDREN), review};
