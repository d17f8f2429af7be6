/* Making a router, and what its options say. */
#include "tools/migrate/rules/library/companions/companions.h"

#define ROUTER STR("vue-router")

/* ---- new Router() ---- */

static Str history_call(Change *change, const Document *document, Str name, Str base) {
    return STR_CAT(change_arena(change), change_import(change, document, ROUTER, name, name), STR("("), base, STR(")"));
}

static Str history_code(Change *change, const Document *document, const JsNode *mode, Str base) {
    Str name = mode ? project_string(change_arena(change), document, mode) : STR("hash");
    /* A mode that is a setting of the project stays one. */
    if (mode && mode->kind != JS_STRING && !STR_IS(name, "abstract")) name = STR_NONE;
    if (STR_IS(name, "history")) return history_call(change, document, STR("createWebHistory"), base);
    if (STR_IS(name, "abstract")) return history_call(change, document, STR("createMemoryHistory"), base);
    Str hash = history_call(change, document, STR("createWebHashHistory"), base);
    if (name.ptr) return hash;
    bool is_operand = mode->kind == JS_IDENTIFIER || mode->kind == JS_MEMBER || mode->kind == JS_CALL;
    return CHANGE_CODE(change, document, mode->span.start,
                       is_operand ? "%0 === 'history' ? %1 : %2" : "(%0) === 'history' ? %1 : %2",
                       code_of(document, mode), history_call(change, document, STR("createWebHistory"), base), hash);
}

static Refusal mend_creation(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const JsNode *creation = finding->node, *options = js_unwrap(script_argument(creation));
    if (!js_is(options, JS_OBJECT)) return "its options are not written in place";
    JS_EACH_CHILD(entry, options)
    if (entry->kind == JS_SPREAD) return "a spread may hold its `mode` or `base`";
    const JsNode *mode = script_entry(options, STR("mode")), *base = script_entry(options, STR("base"));
    const JsNode *fallback = script_entry(options, STR("fallback")), *replaced = mode ? mode : base;
    replace_constructor(change, document, creation, ROUTER, STR("createRouter"));
    Str history = history_code(change, document, script_entry_value(mode),
                               base ? code_of(document, script_entry_value(base)) : STR(""));
    if (replaced)
        change_replace(change, document, replaced->span, STR_CAT(change_arena(change), STR("history: "), history));
    else
        change_add_entry(change, document, options, "history: %0", &history);
    if (mode && base) change_remove_entry(change, document, base);
    if (fallback) change_remove_entry(change, document, fallback);
    if (!script_entry(options, STR("routes"))) change_add_entry(change, document, options, "routes: []", NULL);
    return NULL;
}

static const Rule RULE_ROUTER_CREATION = {
    .info = {.name = "router-creation",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "A router is made with `createRouter()` and a history",
             .explanation = "Vue Router 4 has no class and no default export. A history object takes the place of "
                            "`mode` and `base`.",
             .language = "js",
             .before = "new Router({ mode: 'history', base: '/shop/', routes })",
             .after = "createRouter({ history: createWebHistory('/shop/'), routes })"},
    .vue2 = "makes a router, with Vue Router 3",
    .vue3 = "throws, since Vue Router 4 has no such class",
    .help = "call createRouter() with a history",
    .mend = mend_creation,
    .flags = VUE3_ONLY,
};

/* ---- Paths ---- */

static Refusal mend_wildcard(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    const Route *route = finding->detail;
    Str path = finding->subjects[0], start = str_slice(path, 0, path.len - 1);
    if (finding->node->kind != JS_STRING || str_has_byte(start, '*')) return NO_REWRITE;
    if (document->project->routes->reads_path_match) return "`pathMatch` is read, and would hold another value";
    bool is_segment = !start.len || STR_ENDS(start, "/");
    if (!start.len && !route->parent) start = STR("/");
    Str pattern = STR_CAT(change_arena(change), start, is_segment ? STR(":pathMatch(.*)*") : STR(":pathMatch(.*)"));
    change_replace(change, document, finding->node->span,
                   change_string(change, document, finding->node->span.start, pattern));
    return NULL;
}

static const Rule RULE_ROUTER_WILDCARD = {
    .info = {.name = "router-wildcard",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "`*` in a route's path no longer matches everything",
             .explanation = "Vue Router 4 refuses the path `*`, and takes any other `*` for itself. A parameter with "
                            "a pattern does the same job.",
             .language = "js",
             .before = "const routes = [{ path: '*', component: NotFound }]",
             .after = "const routes = [{ path: '/:pathMatch(.*)*', component: NotFound }]"},
    .vue2 = "matches any path there, with Vue Router 3",
    .vue3 = "refuses `{0}`, or never matches it",
    .help = "write /:pathMatch(.*)*",
    .mend = mend_wildcard,
    .flags = VUE3_ONLY,
};

/* After a parameter or its pattern, a star repeats that in both versions. */
static bool has_wildcard(Str path) {
    if (!STR_ENDS(path, "*") || STR_ENDS(path, ")*")) return false;
    size_t slash = str_find_last_byte(path, '/');
    return !str_has_byte(str_from(path, slash == STR_NOT_FOUND ? 0 : slash), ':');
}

/* ---- Scrolling ---- */

static Refusal mend_position(Change *change, const Finding *finding) {
    const JsNode *key = finding->node;
    Str name = finding->subjects[1];
    if (key->parent->flags & JS_SHORTHAND)
        change_insert(change, finding->document, key->span.start, STR_CAT(change_arena(change), name, STR(": ")));
    else
        change_replace(change, finding->document, key->span, name);
    return NULL;
}

static const Rule RULE_ROUTER_SCROLL = {
    .info = {.name = "router-scroll",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "`scrollBehavior` gives `left`, `top` and `el`",
             .explanation = "Vue Router 4 ignores `x`, `y` and `selector`, so the page stays where it was.",
             .language = "js",
             .before = "const scrollBehavior = () => ({ x: 0, y: 0 })",
             .after = "const scrollBehavior = () => ({ left: 0, top: 0 })"},
    .vue2 = "scrolls by `{0}`, with Vue Router 3",
    .vue3 = "ignores it",
    .help = "rename it to `{1}`",
    .mend = mend_position,
    .flags = VUE3_ONLY,
};

static bool is_given_back(const JsNode *object) {
    while (js_is(object->parent, JS_CONDITIONAL) || js_is(object->parent, JS_BINARY) || js_is_cast(object->parent))
        object = object->parent;
    return js_is(object->parent, JS_RETURN) || object->role == JS_ROLE_BODY ||
           (object->role == JS_ROLE_ARGUMENT && JS_IS_NAMED(object->parent->first, "resolve"));
}

static void check_scrolling(Review *review, const JsNode *function) {
    static const Str NAMES[][2] = {
        {STR_INIT("x"), STR_INIT("left")}, {STR_INIT("y"), STR_INIT("top")}, {STR_INIT("selector"), STR_INIT("el")}};
    for (const JsNode *node = function; node; node = js_next(node, function)) {
        for (size_t i = 0; node->kind == JS_OBJECT && i < COUNT_OF(NAMES) && is_given_back(node); i++) {
            const JsNode *entry = script_entry(node, NAMES[i][0]);
            if (entry) REVIEW_FIND(review, RULE_ROUTER_SCROLL, CHANGE, entry->first, NAMES[i][0], NAMES[i][1]);
        }
    }
}

/* ---- The review ---- */

static void review(Review *review) {
    Arena *arena = review->arena;
    const Document *document = review->document;
    const RouteIndex *index = document->project->routes;
    JsNodeVec creations = calls_of_export(arena, document, ROUTER, STR("default"));
    for (uint32_t i = 0; i < creations.len; i++)
        REVIEW_FIND(review, RULE_ROUTER_CREATION, CHANGE, creations.items[i], NO_SUBJECT);
    for (const Site *router = index->routers.items; router < index->routers.items + index->routers.len; router++) {
        Origin options = project_origin(arena, router->document, script_argument(router->node));
        Origin scrolling = options.node ? project_member(arena, options, STR("scrollBehavior")) : options;
        if (scrolling.document == document && js_is_function(scrolling.node)) check_scrolling(review, scrolling.node);
    }
    const RouteVec *routes = map_get(&index->by_document, document->path);
    for (uint32_t i = 0; routes && document->host == document && i < routes->len; i++) {
        const JsNode *value = script_entry_value(script_entry(routes->items[i]->object, STR("path")));
        Str path = project_string(arena, document, value);
        if (has_wildcard(path))
            review_add(review, &(Finding){&RULE_ROUTER_WILDCARD, CHANGE, .subjects = {path}, .node = value,
                                          .detail = routes->items[i]});
    }
}

const RuleFamily FAMILY_LIBRARY_ROUTER_CREATION = {
    RULES(&RULE_ROUTER_CREATION, &RULE_ROUTER_WILDCARD, &RULE_ROUTER_SCROLL), review};
