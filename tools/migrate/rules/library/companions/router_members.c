/* Members of the router that Vue Router 4 lacks, or has in another form. */
#include "tools/migrate/rules/library/companions/companions.h"

typedef struct {
    Str name, help;
    Refusal (*mend)(Change *change, const Document *document, const JsNode *access);
} RouterMember;

static Refusal unwrap_current_route(Change *change, const Document *document, const JsNode *access) {
    change_wrap(change, document, access->span, STR_NONE, STR(".value"));
    return NULL;
}

static Refusal wait_until_ready(Change *change, const Document *document, const JsNode *access) {
    if (!access_call(access)) return NO_REWRITE;
    change_replace(change, document, access->last->span, STR("isReady().then"));
    return NULL;
}

static Refusal resolve_match(Change *change, const Document *document, const JsNode *access) {
    const JsNode *location = script_argument(access_call(access));
    if (!location || location->next) return NO_REWRITE;
    change_replace(change, document, access->last->span, STR("resolve"));
    return NULL;
}

static Refusal drop_member(Change *change, const Document *document, const JsNode *access) {
    change_erase(change, document, (Span){change_operand_span(document, access->first).end, access->span.end});
    return NULL;
}

static const RouterMember OF_ROUTER[] = {
    {STR_INIT("currentRoute"), STR_INIT("read `currentRoute.value`"), unwrap_current_route},
    {STR_INIT("onReady"), STR_INIT("use `isReady().then()`"), wait_until_ready},
    {STR_INIT("match"), STR_INIT("use `resolve()`"), resolve_match},
    {STR_INIT("addRoutes"), STR_INIT("call `addRoute()` for each route"), NULL},
    {STR_INIT("getMatchedComponents"), STR_INIT("read the `components` of `currentRoute.value.matched`"), NULL},
    {STR_INIT("history"), STR_INIT("use `currentRoute.value`, or `options.history`"), NULL},
    {STR_INIT("matcher"), STR_INIT("use `addRoute()` and `removeRoute()`"), NULL},
    {STR_INIT("app"), STR_INIT("import what you need of the application"), NULL},
};

static const RouterMember OF_RESOLVED[] = {
    {STR_INIT("resolved"), STR_INIT("use what `resolve()` gives, which is the route itself"), drop_member},
    {STR_INIT("route"), STR_INIT("use what `resolve()` gives, which is the route itself"), drop_member},
    {STR_INIT("location"), STR_INIT("use what `resolve()` gives, which is the route itself"), NULL},
};

static Refusal mend_member(Change *change, const Finding *finding) {
    const RouterMember *member = finding->detail;
    const JsNode *access = finding->node;
    if (!member->mend || access->kind != JS_MEMBER || access->flags & JS_COMPUTED || js_is_written(access) ||
        program_in_template(&finding->document->program, access))
        return NO_REWRITE;
    return member->mend(change, finding->document, access);
}

static const Rule RULE_ROUTER_MEMBER = {
    .info = {.name = "router-member",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "A member of the router is gone, or has another form",
             .explanation = "With Vue Router 4, `resolve()` gives the route itself, `currentRoute` is a ref, and "
                            "`push()` and `replace()` take no callbacks. `onReady`, `match`, `addRoutes`, "
                            "`getMatchedComponents`, `history`, `matcher` and `app` are gone.",
             .language = "js",
             .before = "const known = router.resolve(to).resolved.matched.length > 0",
             .after = "const known = router.resolve(to).matched.length > 0"},
    .vue2 = "has `{0}`, with Vue Router 3",
    .vue3 = "lacks it, or has something else under that name",
    .help = "{1}",
    .mend = mend_member,
    .flags = VUE3_ONLY,
};

bool is_router(Arena *arena, const Document *document, const JsNode *node) {
    if (!node || is_instance_property(node, STR("$router"))) return node;
    Origin origin = project_origin(arena, document, node);
    return is_made_by(arena, origin, STR("vue-router"), STR("default")) ||
           is_made_by(arena, origin, STR("vue-router"), STR("createRouter")) ||
           (js_is(origin.node, JS_CALL) && STR_IS(script_called(origin.node), "useRouter"));
}

/* The value that an access is taken from, also by a pattern. */
static const JsNode *source_of(const JsNode *access) {
    const JsNode *holder = access->kind == JS_PROPERTY ? access->parent->parent : NULL;
    return js_is(holder, JS_DECLARATOR) ? js_child(holder, JS_ROLE_VALUE) : access_object(access);
}

static bool is_resolved(Arena *arena, const Document *document, const JsNode *node) {
    node = script_follow(node);
    return js_is(node, JS_CALL) && STR_IS(js_key_text(node->first), "resolve") &&
           is_router(arena, document, access_object(node->first));
}

/* Code that is written for Vue Router 4 reads the ref's value, or hands the ref on. */
static bool treats_as_ref(const Review *review, const JsNode *access) {
    const JsNode *use = js_with_casts(access);
    if (use->role == JS_ROLE_OBJECT) return STR_IS(js_key_text(use->parent), "value");
    return review->old_project || review->document->generation == GENERATION_VUE3;
}

static void check_members(Review *review, const RouterMember *members, size_t count,
                          bool (*is_owner)(Arena *arena, const Document *document, const JsNode *node)) {
    const Document *document = review->document;
    for (const RouterMember *member = members; member < members + count; member++) {
        JsNodeVec accesses = program_accesses(&document->program, member->name);
        for (uint32_t i = 0; i < accesses.len; i++) {
            const JsNode *access = accesses.items[i];
            if (!is_owner(review->arena, document, source_of(access)) || js_is_written(access)) continue;
            if (member->mend != unwrap_current_route || !treats_as_ref(review, access))
                review_add(review, &(Finding){&RULE_ROUTER_MEMBER, CHANGE, .subjects = {member->name, member->help},
                                              .node = access, .detail = member});
        }
    }
}

JsNodeVec navigations_in(Arena *arena, const Document *document) {
    static const Str METHODS[] = {STR_INIT("push"), STR_INIT("replace")};
    JsNodeVec calls = {0};
    for (size_t i = 0; i < COUNT_OF(METHODS); i++) {
        JsNodeVec accesses = program_accesses(&document->program, METHODS[i]);
        for (uint32_t j = 0; j < accesses.len; j++)
            if (script_argument(access_call(accesses.items[j])) &&
                is_router(arena, document, access_object(accesses.items[j])))
                VEC_PUSH(arena, &calls, access_call(accesses.items[j]));
    }
    return calls;
}

static void review(Review *review) {
    static const RouterMember CALLBACK = {STR_INIT("a callback"), STR_INIT("wait for the promise that the call gives"),
                                          NULL};
    if (!has_router(review->document)) return;
    check_members(review, OF_ROUTER, COUNT_OF(OF_ROUTER), is_router);
    check_members(review, OF_RESOLVED, COUNT_OF(OF_RESOLVED), is_resolved);
    JsNodeVec calls = navigations_in(review->arena, review->document);
    for (uint32_t i = 0; i < calls.len; i++) {
        const JsNode *callback = script_argument(calls.items[i])->next;
        /* An empty one only kept Vue Router 3 from rejecting. */
        const JsNode *body = js_is_function(callback) ? js_child(callback, JS_ROLE_BODY) : NULL;
        if (callback && !(js_is(body, JS_BLOCK) && !body->first))
            review_add(review, &(Finding){&RULE_ROUTER_MEMBER, CHANGE, .subjects = {CALLBACK.name, CALLBACK.help},
                                          .node = callback, .detail = &CALLBACK});
    }
}

const RuleFamily FAMILY_LIBRARY_ROUTER_MEMBERS = {RULES(&RULE_ROUTER_MEMBER), review};
