/* Refs that are read without `.value` in a script, or with it in a template. */
#include "tools/migrate/rules/migration/slips.h"

static const Rule RULE_REF_VALUE = {
    .info = {.name = "ref-value",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A ref is used where its value is meant",
             .explanation = "A member that has become a ref is read through `.value` in a script. The ref itself is "
                            "always truthy, and has none of its value's properties. A template unwraps it, so there "
                            "`.value` is one step too many. It is reported by `--before`.",
             .language = "js",
             .before = "const open = ref(false)\nconst label = computed(() => open ? 'Close' : 'Open')",
             .after = "const open = ref(false)\nconst label = computed(() => open.value ? 'Close' : 'Open')"},
    .vue2 = "read the value of `{0}`",
    .vue3 = "{1}",
    .help = "{2}",
    .refusal = BY_HAND,
};

static bool is_logical(const JsNode *node) {
    return node->kind == JS_BINARY && (node->op == JS_OP_AND || node->op == JS_OP_OR);
}

/* Whether only the truth of an expression counts. */
static bool is_tested(const JsNode *node) {
    while (node->role == JS_ROLE_RIGHT && is_logical(node->parent)) node = js_with_casts(node->parent);
    const JsNode *parent = node->parent;
    if (!parent) return false;
    return node->role == JS_ROLE_TEST || is_logical(parent) || (parent->kind == JS_UNARY && parent->op == JS_OP_NOT) ||
           (node->role == JS_ROLE_ARGUMENT && JS_IS_NAMED(parent->first, "Boolean"));
}

/* `a && a.value?.b` and `!a || a.value?.b` have a needless test, and do what they did. */
static bool guards_own_value(const JsNode *use) {
    const JsNode *test = use->parent->kind == JS_UNARY ? use->parent : use;
    bool guards = test->role == JS_ROLE_LEFT && test->parent->op == (test == use ? JS_OP_AND : JS_OP_OR);
    const JsNode *right = guards ? test->next : NULL;
    while (right && right->first && right->kind != JS_IDENTIFIER) right = right->first;
    const JsNode *value = right && js_name_of(right) == js_name_of(js_unwrap(use)) ? value_read(right) : NULL;
    return value && (!property_read(value) || property_read(value)->flags & JS_OPTIONAL);
}

static bool is_operand(const JsNode *use) {
    const JsNode *parent = use->parent;
    if (parent->kind == JS_UNARY) return parent->op == JS_OP_ADD || parent->op == JS_OP_SUBTRACT;
    if (parent->kind != JS_BINARY || parent->op <= JS_OP_AND || parent->op == JS_OP_INSTANCEOF) return false;
    if (parent->op < JS_OP_EQUAL || parent->op > JS_OP_STRICT_NOT_EQUAL) return true;
    const JsNode *other = js_unwrap(use == parent->first ? use->next : parent->first);
    return (other->kind >= JS_STRING && other->kind <= JS_NULL) || other->kind == JS_MEMBER;
}

/* Whether the use only makes sense for a ref's value. */
static bool needs_value(const JsNode *identifier) {
    static const Str OF_REFS[] = {STR_INIT("value"), STR_INIT("effect"), STR_INIT("_value")};
    static const Str READERS[] = {STR_INIT("String"), STR_INIT("Number"), STR_INIT("parseInt"), STR_INIT("parseFloat"),
                                  STR_INIT("Object"), STR_INIT("JSON"),   STR_INIT("Math"),     STR_INIT("Array")};
    const JsNode *use = js_with_casts(identifier), *parent = use->parent;
    if (property_read(use)) return !STR_IN(js_key_text(parent), OF_REFS);
    if (use->role == JS_ROLE_ARGUMENT) {
        const JsNode *callee = parent->first->kind == JS_MEMBER ? parent->first->first : parent->first;
        if (callee->kind == JS_IDENTIFIER && !js_name_of(callee) && STR_IN(callee->text, READERS))
            return use == script_argument(parent) && !STR_IS(js_key_text(parent->first), "defineProperty");
    }
    bool is_read_through = use->role == JS_ROLE_CALLEE || parent->kind == JS_SPREAD || parent->kind == JS_UPDATE ||
                           (parent->kind == JS_TEMPLATE && parent->parent->kind != JS_TAGGED_TEMPLATE) ||
                           (parent->kind == JS_MEMBER && parent->flags & JS_COMPUTED) ||
                           (parent->kind == JS_FOR_OF && use->role == JS_ROLE_RIGHT) ||
                           (parent->kind == JS_ASSIGNMENT && use->role == JS_ROLE_LEFT);
    return is_read_through || is_operand(use) || (is_tested(use) && !guards_own_value(use));
}

/* Whether it is handed to Lodash, or to a function of the project that reads its properties and never unwraps it. */
static bool is_taken_for_value(Arena *arena, const Document *document, const JsNode *identifier) {
    const JsNode *use = js_with_casts(identifier);
    if (use->role != JS_ROLE_ARGUMENT) return false;
    Origin callee = project_origin(arena, document, use->parent->first);
    if (STR_STARTS(callee.package, "lodash")) return true;
    const JsNode *function = callee.node;
    const JsNode *parameter = js_is_function(function) ? js_child(function, JS_ROLE_PARAMETER) : NULL;
    for (const JsNode *each = script_argument(use->parent); parameter && each != use; each = each->next)
        parameter = js_find_role(parameter->next, JS_ROLE_PARAMETER);
    const JsName *name = js_name_of(parameter);
    bool reads = false;
    for (uint32_t i = 0; name && !name->is_reassigned && i < name->references.len; i++) {
        const JsNode *reference = name->references.items[i];
        Str called = reference->role == JS_ROLE_ARGUMENT ? script_called(reference->parent) : STR_NONE;
        if (value_read(reference) || STR_IS(called, "isRef") || STR_IS(called, "unref")) return false;
        reads |= property_read(reference) && needs_value(reference);
    }
    return reads;
}

static void check_script_uses(Review *review, const JsName *name) {
    const Document *document = review->document;
    for (uint32_t i = 0; i < name->references.len; i++) {
        const JsNode *use = name->references.items[i];
        if (value_read(use) || program_in_template(&document->program, use) || use->parent->kind >= JS_TYPE_DECLARATION)
            continue;
        if (needs_value(use) || is_taken_for_value(review->arena, document, use))
            REVIEW_FIND(review, RULE_REF_VALUE, CHANGE, use, use->text, STR("uses the ref itself"),
                        STR_CAT(review->arena, STR("write `"), use->text, STR(".value`")));
    }
}

static void check_template_uses(Review *review, const JsNode *declaration) {
    const JsNode *initial = js_unwrap(script_argument(declared_value(declaration)));
    bool is_plain = initial && ((initial->kind >= JS_STRING && initial->kind <= JS_FALSE) || initial->kind == JS_ARRAY);
    JsNodeVec uses = is_plain ? program_accesses(&review->document->program, declaration->text) : (JsNodeVec){0};
    for (uint32_t i = 0; i < uses.len; i++)
        if (uses.items[i]->kind == JS_IDENTIFIER && value_read(uses.items[i]) && !js_is(initial, JS_STRING))
            REVIEW_FIND(review, RULE_REF_VALUE, CHANGE, uses.items[i], declaration->text,
                        STR("has unwrapped it already, so `.value` is undefined"), STR("leave `.value` out"));
}

static void find_in(Review *review, const JsNode *root) {
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        const JsName *name = js_name_of(node);
        if (!name || name->declaration != node || (name->kind != JS_NAME_VARIABLE && name->kind != JS_NAME_IMPORT) ||
            holds_ref(review->arena, review->document, node) != FACT_YES)
            continue;
        check_script_uses(review, name);
        if (name->scope == review->document->program.setup.root) check_template_uses(review, node);
    }
}

static void find(Review *review) {
    if (!is_edited(review) || review->document->program.is_json) return;
    find_in(review, review->document->program.plain.root);
    find_in(review, review->document->program.setup.root);
}

static void review(Review *review) { review_slips(review, find); }

const RuleFamily FAMILY_MIGRATION_UNWRAPPING = {RULES(&RULE_REF_VALUE), review};
