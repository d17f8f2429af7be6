/* `$forceUpdate` before the first render. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/rules/script/reactivity/mutations.h"

/* When a piece of code runs. The earliest comes last. */
typedef enum { RUNS_LATER, MAY_RUN_EARLY, RUNS_EARLY } Timing;

typedef struct {
    const Document *document;
    const Component *component;
    unsigned steps;
} Search;

static bool is_creating(const Component *component, const JsNode *function) {
    const Member *created = definition_member(component->definition, MEMBER_HOOK, STR("created"));
    const Member *before = definition_member(component->definition, MEMBER_HOOK, STR("beforeCreate"));
    return (created && created->value == function) || (before && before->value == function);
}

static bool is_immediate(const Member *watcher, const JsNode *function, Str name) {
    bool is_decorator = watcher->node->role == JS_ROLE_DECORATOR;
    const JsNode *options = is_decorator ? js_unwrap(watcher->node->last) : watcher->value;
    const JsNode *handler = is_decorator ? watcher->value : script_entry_value(script_entry(options, STR("handler")));
    return js_is(script_entry_value(script_entry(options, STR("immediate"))), JS_TRUE) &&
           (handler == function || (name.ptr && str_equal(js_string_text(handler), name)));
}

static Str method_name(const Component *component, const JsNode *function) {
    const Member *method = definition_member(component->definition, MEMBER_METHOD,
                                             js_key_text(function->kind == JS_METHOD ? function : function->parent));
    return method && method->value == function ? method->name : STR_NONE;
}

static bool reads_element(const JsNode *test) {
    for (const JsNode *node = test; node; node = js_next(node, test))
        if (JS_IS_NAMED(node, "$el") || JS_IS_NAMED(node, "_isMounted") || JS_IS_NAMED(node, "$refs")) return true;
    return false;
}

/* When a node runs, given that its function is called early. */
static Timing timing_within(const JsNode *node, const JsNode *function) {
    enum { FARTHEST = 8192 };
    if (node->span.start - function->span.start > FARTHEST) return MAY_RUN_EARLY;
    Timing timing = RUNS_EARLY;
    for (const JsNode *before = function; before && before != node; before = js_next(before, function)) {
        if (before->kind == JS_AWAIT && script_function_around(before) == function) return RUNS_LATER;
        if (before->kind == JS_RETURN && script_function_around(before) == function) timing = MAY_RUN_EARLY;
    }
    for (; node->parent != function; node = node->parent) {
        JsKind kind = node->parent->kind;
        if (kind != JS_IF && kind != JS_CONDITIONAL && kind != JS_BINARY && kind != JS_CASE) continue;
        if (node != node->parent->first && reads_element(node->parent->first)) return RUNS_LATER;
        timing = MAY_RUN_EARLY;
    }
    return timing;
}

static Timing timing_of(Search *search, const JsNode *node) {
    enum { MOST_STEPS = 32 };
    const JsNode *function = script_function_around(node);
    const Definition *definition = search->component->definition;
    if (!function || function->note != definition || search->steps++ >= MOST_STEPS) return RUNS_LATER;
    Str name = method_name(search->component, function);
    Timing called = is_creating(search->component, function) ? RUNS_EARLY : RUNS_LATER;
    for (uint32_t i = 0; i < definition->members[MEMBER_WATCHER].len; i++)
        for (const Member *watcher = definition->members[MEMBER_WATCHER].items[i].value; watcher;
             watcher = watcher->next)
            if (is_immediate(watcher, function, name)) called = RUNS_EARLY;
    JsNodeVec callers = name.ptr ? program_accesses(&search->document->program, name) : (JsNodeVec){0};
    for (uint32_t i = 0; called != RUNS_EARLY && i < callers.len; i++) {
        if (!access_call(callers.items[i]) || !own_member_name(search->document, callers.items[i]).ptr) continue;
        Timing caller = timing_of(search, callers.items[i]);
        if (caller > called) called = caller;
    }
    Timing within = called == RUNS_LATER ? RUNS_LATER : timing_within(node, function);
    return within < called ? within : called;
}

static Refusal mend(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const Component *component = finding->detail;
    const JsNode *statement = access_call(finding->node)->parent, *function = script_function_around(statement);
    if (statement->kind != JS_EXPRESSION_STATEMENT || statement->parent->kind != JS_BLOCK) return NO_REWRITE;
    if (method_name(component, function).ptr && component->definition->style != DEFINITION_CLASS)
        return "the method may also be called while the component renders for the first time";
    if (is_creating(component, function)) {
        change_erase_lines(change, document, statement->span);
        return NULL;
    }
    Str instance = str_span(document->text, change_operand_span(document, finding->node->first));
    change_insert(change, document, statement->span.start,
                  STR_CAT(change_arena(change), STR("if ("), instance, STR(".$el) ")));
    return NULL;
}

static const Rule RULE_EARLY_UPDATE = {
    .info = {.name = "early-force-update",
             .topic = TOPIC_REACTIVITY,
             .severity = CHANGE,
             .summary = "`$forceUpdate` is called before the first render",
             .explanation = "In `created`, or in a watcher with `immediate`, there is nothing to update yet. Vue 2 "
                            "does nothing then, and Vue 3 throws a `TypeError`.",
             .language = "js",
             .before = "export default { watch: { plan: { immediate: true, handler() { this.$forceUpdate() } } } }",
             .after = "export default { watch: { plan: { immediate: true, handler() { if (this.$el) "
                      "this.$forceUpdate() } } } }"},
    .vue2 = "ignores `$forceUpdate` before the first render",
    .vue3 = "throws",
    .help = "call it only if `this.$el` is set",
    .mend = mend,
};

static void review(Review *review) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$forceUpdate"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (access->kind != JS_MEMBER || !access_call(access)) continue;
        Instance receiver = project_receiver(review->arena, document, access);
        if (!receiver.is_own || receiver.is_instance == FACT_NO || !receiver.component ||
            !receiver.component->definition)
            continue;
        Timing timing = timing_of(&(Search){document, receiver.component, 0}, access);
        if (timing != RUNS_LATER)
            review_add(review, &(Finding){&RULE_EARLY_UPDATE, timing == RUNS_EARLY ? CHANGE : DEPENDS, .node = access,
                                          .detail = receiver.component});
    }
}

const RuleFamily FAMILY_SCRIPT_FORCE_UPDATE = {RULES(&RULE_EARLY_UPDATE), review};
