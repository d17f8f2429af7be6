/* What is left of the default export of `vue`: functions that are now imported by name, and things that are gone. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/application/global_api.h"

static Refusal mend_named_export(Change *change, const Finding *finding);
static Refusal mend_is_server(Change *change, const Finding *finding);
static Refusal mend_static(Change *change, const Finding *finding);

static const Rule RULE_NAMED_EXPORT = {
    .info = {.name = "named-export",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`Vue.nextTick` and its kin are imported by name",
             .explanation = "This holds for `nextTick`, `version` and the rest of what Vue 2.7 also exports by name. "
                            "`Vue.observable` has become `reactive`, which returns a proxy and leaves its argument as "
                            "it was. `compile` is only in the full build, and returns the render function itself.",
             .before = "import Vue from 'vue'\n\nexport const state = Vue.observable({ count: 0 })",
             .after = "import { reactive } from 'vue'\n\nexport const state = reactive({ count: 0 })",
             .language = "js"},
    .vue2 = "has `Vue.{0}`",
    .vue3 = "throws, since `vue` has no default export",
    .help = "import `{1}` from 'vue'",
    .mend = mend_named_export,
};

static const Rule RULE_IS_SERVER = {
    .info = {.name = "is-server",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`$isServer` is gone",
             .explanation = "On `Vue.prototype` the test throws. On an instance it is undefined, which is right in a "
                            "browser and wrong on a server.",
             .before = "import Vue from 'vue'\n\nexport const width = Vue.prototype.$isServer ? 0 : window.innerWidth",
             .after = "export const width = typeof window === 'undefined' ? 0 : window.innerWidth",
             .language = "js"},
    .vue2 = "tells whether it runs on a server",
    .vue3 = "{0}",
    .help = "test `typeof window`",
    .mend = mend_is_server,
};

static const Rule RULE_DEFAULT_EXPORT = {
    .info = {.name = "default-export",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`vue` has no default export",
             .explanation =
                 "A bundler refuses the import, or gives `undefined`. This rule names each use that no other "
                 "explains: `Vue.util`, `Vue.options`, what a plugin has put on the constructor, a class "
                 "that extends it, and code that it is handed to.",
             .before = "import Vue from 'vue'\n\nexport const warn = Vue.util.warn",
             .after = "export { warn } from 'vue'",
             .language = "js"},
    .vue2 = "has `{0}`",
    .vue3 = "has no `{0}`",
    .help = "import what it needs by name, or hand it the application",
    .mend = mend_static,
    .flags = VUE3_ONLY,
};

static const struct {
    Str old, new;
} EXPORTS[] = {{STR_INIT("nextTick"), STR_INIT("nextTick")},
               {STR_INIT("observable"), STR_INIT("reactive")},
               {STR_INIT("version"), STR_INIT("version")},
               {STR_INIT("compile"), STR_INIT("compile")}};

static Str successor_of(Str name) {
    for (size_t i = 0; i < COUNT_OF(EXPORTS); i++)
        if (str_equal(EXPORTS[i].old, name)) return EXPORTS[i].new;
    return STR_NONE;
}

/* ---- Finding ---- */

static void review_exports(Review *review) {
    for (size_t i = 0; i < COUNT_OF(EXPORTS); i++) {
        JsNodeVec members = vue_members(review->arena, review->document, EXPORTS[i].old);
        for (uint32_t j = 0; j < members.len; j++) {
            VueSource source = vue_source(review->arena, review->document, members.items[j]->first);
            /* An application has a version too, and the global has all that is exported. */
            bool stays = source == VUE_GLOBAL ? str_equal(EXPORTS[i].old, EXPORTS[i].new)
                                              : source == VUE_PARAMETER && STR_IS(EXPORTS[i].old, "version");
            if (!stays)
                REVIEW_FIND(review, RULE_NAMED_EXPORT, CHANGE, members.items[j], EXPORTS[i].old, EXPORTS[i].new);
        }
    }
}

static void review_is_server(Review *review) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$isServer"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i], *object = access_object(access);
        if (!object || program_in_template(&document->program, access)) continue;
        if (js_is(object, JS_MEMBER) && STR_IS(js_key_text(object), "prototype") &&
            vue_source(review->arena, document, object->first))
            REVIEW_FIND(review, RULE_IS_SERVER, CHANGE, access, STR("throws, since there is no `Vue.prototype`"));
        else if (object->kind == JS_THIS || project_receiver(review->arena, document, access).is_instance == FACT_YES)
            REVIEW_FIND(review, RULE_IS_SERVER, DEPENDS, access, STR("gives undefined, on a server too"));
    }
}

static bool has_own_rule(const JsNode *reference) {
    static const Str MEMBERS[] = {STR_INIT("prototype"), STR_INIT("filter"),    STR_INIT("config"), STR_INIT("use"),
                                  STR_INIT("component"), STR_INIT("directive"), STR_INIT("mixin"),  STR_INIT("extend"),
                                  STR_INIT("set"),       STR_INIT("delete")};
    const JsNode *member = member_taken(reference);
    if (member) return STR_IN(js_key_text(member), MEMBERS) || successor_of(js_key_text(member)).ptr;
    reference = js_with_casts(reference);
    return reference->role == JS_ROLE_CALLEE && reference->parent->kind == JS_NEW;
}

static void review_default_import(Review *review) {
    const JsName *name = imported_vue(review->document);
    /* TypeScript drops an import that nothing uses. A browser refuses it. */
    if (name && !name->references.len && !review->document->program.is_typescript)
        REVIEW_FIND(review, RULE_DEFAULT_EXPORT, CHANGE, name->declaration->parent, STR("Vue"));
    /* Declarations never run, so only the type checker can mind. */
    if (STR_ENDS(review->document->path, ".d.ts")) return;
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *reference = name->references.items[i], *member = member_taken(reference);
        if (reference->parent->kind >= JS_ENUM || has_own_rule(reference)) continue;
        Str key = member ? js_key_text(member) : STR_NONE;
        REVIEW_FIND(review, RULE_DEFAULT_EXPORT, CHANGE, member ? member : reference,
                    key.len ? STR_CAT(review->arena, STR("Vue."), key) : STR("Vue"));
    }
}

static void review_named_exports(Review *review) {
    review_exports(review);
    review_is_server(review);
    review_default_import(review);
    JsNodeVec utilities = vue_members(review->arena, review->document, STR("util"));
    for (uint32_t i = 0; i < utilities.len; i++)
        if (vue_source(review->arena, review->document, utilities.items[i]->first) != VUE_IMPORTED)
            REVIEW_FIND(review, RULE_DEFAULT_EXPORT, CHANGE, utilities.items[i], STR("Vue.util"));
}

/* ---- Mending ---- */

/* Whether code could go on using the object itself, which Vue 3 does not watch. */
static bool is_held_elsewhere(const JsNode *call) {
    const JsNode *object = js_unwrap(script_argument(call));
    const JsName *name = js_name_of(object);
    if (name && name->kind == JS_NAME_VARIABLE && name->references.len == 1 &&
        top_statement(name->declaration)->kind != JS_EXPORT)
        object = script_follow(object);
    return !js_is(object, JS_OBJECT) && !js_is(object, JS_ARRAY);
}

static Refusal mend_named_export(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const JsNode *member = finding->node, *call = access_call(member), *first = script_argument(call);
    Str name = successor_of(js_key_text(member));
    if (vue_source(change_arena(change), document, member->first) == VUE_GLOBAL) return NOT_IMPORTED;
    if (js_is_written(member) || STR_IS(name, "compile")) return NO_REWRITE;
    if (STR_IS(name, "reactive") && is_held_elsewhere(call)) return "the object may be used without its proxy";
    if (STR_IS(name, "reactive") && first->kind == JS_ARRAY && change_options(change)->both)
        return "Vue 2.7 warns of an array there";
    change_replace(change, document, member->span, change_import(change, document, STR("vue"), name, name));
    if (!STR_IS(name, "nextTick") || !first || !first->next) return NULL;
    /* The second argument was the callback's `this`. */
    Span callback = change_operand_span(document, first);
    if (first->kind != JS_IDENTIFIER && first->kind != JS_MEMBER)
        change_wrap(change, document, callback, STR("("), STR(")"));
    Span context = change_operand_span(document, first->next);
    change_replace(change, document, (Span){callback.end, context.start}, STR(".bind("));
    change_insert(change, document, context.end, STR(")"));
    return NULL;
}

static Refusal mend_is_server(Change *change, const Finding *finding) {
    const JsNode *node = finding->node;
    if (node->kind != JS_MEMBER || js_is_written(node)) return NO_REWRITE;
    bool is_negated = node->parent->kind == JS_UNARY && node->parent->op == JS_OP_NOT;
    if (is_negated) node = node->parent;
    const JsNode *parent = node->parent;
    bool binds_tighter = parent->kind == JS_UNARY || node->role == JS_ROLE_OBJECT || js_is_cast(parent) ||
                         (parent->kind == JS_BINARY && parent->op > JS_OP_AND);
    const char *format = binds_tighter && !(node->flags & JS_PARENTHESIZED) ? "(typeof window %0 'undefined')"
                                                                            : "typeof window %0 'undefined'";
    change_replace(
        change, finding->document, node->span,
        CHANGE_CODE(change, finding->document, node->span.start, format, is_negated ? STR("!==") : STR("===")));
    return NULL;
}

/* Whether a plugin of the project sets `Vue.$name` and `Vue.prototype.$name` to the same variable. */
static bool is_also_global_property(Arena *arena, const Document *document, Str name) {
    DocumentVec beside = *document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++) {
        JsNodeVec accesses = program_accesses(&beside.items[i]->program, name);
        const JsName *values[2] = {0};
        for (uint32_t j = 0; j < accesses.len; j++) {
            const JsNode *access = accesses.items[j], *object = access_object(access);
            if (!object || access->role != JS_ROLE_LEFT || access->parent->kind != JS_ASSIGNMENT) continue;
            Str owner = object->kind == JS_MEMBER ? js_key_text(object) : STR_NONE;
            const JsName *receiver = js_name_of(object);
            if (STR_IS(owner, "prototype") || STR_IS(owner, "globalProperties"))
                values[0] = js_name_of(js_unwrap(access->next));
            if ((receiver && receiver->kind == JS_NAME_PARAMETER) || vue_source(arena, beside.items[i], object))
                values[1] = js_name_of(js_unwrap(access->next));
        }
        if (values[0] && values[0] == values[1]) return true;
    }
    return false;
}

bool reads_plugin_static(Arena *arena, Map *known, const Document *document, const JsNode *member) {
    Str name = member->kind == JS_MEMBER ? js_key_text(member) : STR_NONE;
    if (!STR_STARTS(name, "$") || js_is_written(member) || !script_function_around(member)) return false;
    bool is_new = false;
    MapEntry *answer = map_entry(arena, known, name, &is_new);
    if (is_new) answer->number = is_also_global_property(arena, document, name);
    return answer->number;
}

static Refusal mend_static(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    if (finding->node->kind == JS_SPECIFIER) {
        change_remove_entry(change, document, finding->node);
        return NULL;
    }
    void **known = change_memo(change, finding->rule, document->links->neighbours);
    if (!*known) *known = ARENA_NEW(arena, Map);
    if (!reads_plugin_static(arena, *known, document, finding->node) || document->links->is_test) return NO_REWRITE;
    if (!is_application_shared(change, document)) return NOT_SHARED;
    change_replace(change, document, change_operand_span(document, finding->node->first),
                   STR_CAT(arena, change_use_helper(change, document, &HELPER_GLOBAL_PROPERTIES), STR("()")));
    return NULL;
}

const RuleFamily FAMILY_SCRIPT_NAMED_EXPORTS = {RULES(&RULE_NAMED_EXPORT, &RULE_IS_SERVER, &RULE_DEFAULT_EXPORT),
                                                review_named_exports};
