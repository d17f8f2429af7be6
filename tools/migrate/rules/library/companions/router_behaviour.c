/* What Vue Router 4 does differently with code that still runs. */
#include "tools/migrate/project/style/element.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/library/companions/companions.h"

/* ---- Parameters ---- */

static const Rule RULE_ROUTE_PARAMS = {
    .info = {.name = "route-params",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "A route's `params` are strings, and only those of its path",
             .explanation = "Vue Router 3 hands on whatever is pushed as `params`. Vue Router 4 turns each into a "
                            "string, and drops those that the route's path does not name.",
             .language = "js",
             .before = "const isFourth = route.params.room === 4",
             .after = "const isFourth = Number(route.params.room) === 4"},
    .vue2 = "keeps `{0}` as it was pushed, with Vue Router 3",
    .vue3 = "{1}",
    .help = "convert it where it is read, or pass it in `query` or a store",
    .flags = EITHER_WAY,
};

static bool path_names(Str path, Str name) {
    for (size_t at = 0; (at = str_find_byte(path, ':', at)) != STR_NOT_FOUND;) {
        size_t end = ++at;
        while (end < path.len && ascii_is_word(path.ptr[end])) end++;
        if (str_equal(str_slice(path, at, end), name)) return true;
    }
    return false;
}

static void check_location(Review *review, const JsNode *location) {
    const Document *document = review->document;
    Str name = project_string(review->arena, document, script_entry_value(script_entry(location, STR("name"))));
    const Route *route = name.ptr ? map_get(&document->project->routes->by_name, name) : NULL;
    const JsNode *params = script_entry_value(script_entry(location, STR("params")));
    for (const JsNode *entry = route && route->path.ptr && js_is(params, JS_OBJECT) ? params->first : NULL; entry;
         entry = entry->next) {
        Str key = js_key_text(entry);
        if (key.ptr && !path_names(route->path, key))
            REVIEW_FIND(review, RULE_ROUTE_PARAMS, CHANGE, entry, key,
                        STR("drops it, since the route's path does not name it"));
    }
}

static bool is_route(const JsNode *node) {
    const JsNode *value = script_follow(node);
    return node && (is_instance_property(node, STR("$route")) ||
                    (js_is(value, JS_CALL) && STR_IS(script_called(value), "useRoute")));
}

static void check_comparisons(Review *review) {
    JsNodeVec accesses = program_accesses(&review->document->program, STR("params"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *params = accesses.items[i], *param = params->parent, *test = param ? param->parent : NULL;
        if (params->role != JS_ROLE_OBJECT || !js_is(test, JS_BINARY) || !is_route(access_object(params))) continue;
        if (test->op != JS_OP_STRICT_EQUAL && test->op != JS_OP_STRICT_NOT_EQUAL) continue;
        Values other = project_values(review->arena, review->document, test->first == param ? test->last : test->first);
        if (values_are(other, VALUE_NUMERIC | VALUE_BOOLEAN))
            REVIEW_FIND(review, RULE_ROUTE_PARAMS, CHANGE, test, js_key_text(param),
                        STR("makes it a string, so the two are never equal"));
    }
}

/* ---- Links ---- */

static const Rule RULE_ROUTER_LINK_ACTIVE = {
    .info = {.name = "router-link-active",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "A link is active by its route, and no longer by the start of the path",
             .explanation = "With Vue Router 3 a link to `/shop` is active at `/shop/sale`. With Vue Router 4 it is "
                            "only if that route is among the `children` of the link's own.",
             .language = "js",
             .before = "const routes = [{ path: '/shop', component: Shop }, { path: '/shop/sale', component: Sale }]",
             .after = "const routes = [{ path: '/shop', children: [{ path: '', component: Shop }, { path: 'sale', "
                      "component: Sale }] }]"},
    .vue2 = "marks the link as active at `{0}`, with Vue Router 3",
    .vue3 = "does not, since that route is not nested in the link's",
    .help = "nest the routes, or bind the class by `$route.path`",
    .flags = EITHER_WAY,
};

static void check_link(Review *review, const Node *link) {
    const Document *document = review->document;
    const RouteIndex *index = document->project->routes;
    const Attribute *to = FIXED_OR_BOUND(link, "to");
    const JsNode *location = to && markup_is_bound(to) ? js_unwrap(document_code(document, to)) : NULL;
    check_location(review, location);
    if (!to || FIXED_OR_BOUND(link, "exact") || !(index->styles_active_links || FIXED_OR_BOUND(link, "active-class")))
        return;
    Str name = project_string(review->arena, document, script_entry_value(script_entry(location, STR("name"))));
    const Route *named = name.ptr ? map_get(&index->by_name, name) : NULL;
    Str path = named ? named->path : location ? project_string(review->arena, document, location) : to->text;
    const Route *stray = path.len ? map_get(&index->strays, path) : NULL;
    /* A link to the start page was active everywhere, which nobody meant. */
    if (stray)
        review_add(review, &(Finding){&RULE_ROUTER_LINK_ACTIVE, STR_IS(path, "/") ? DEPENDS : CHANGE, to->span,
                                      .subjects = {stray->path}, .decided_by = stray->document->path});
}

/* ---- Timing ---- */

static const Rule RULE_ROUTE_WATCHER = {
    .info = {.name = "route-watcher",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "A watcher of the route can also run while its page is being left",
             .explanation =
                 "Vue Router 3 removes a page before its watchers see the next route. With Vue Router 4 "
                 "a page can outlast the change, as it does in `<Suspense>` and so in Nuxt. Its watcher then runs "
                 "with another page's route, whose parameters are missing.",
             .language = "js",
             .before = "export default { watch: { '$route.params.id'(id) { this.load(id) } } }",
             .after = "export default { watch: { '$route.params.id'(id) { if (id) this.load(id) } } }"},
    .vue2 = "does not run it when the page is left, with Vue Router 3",
    .vue3 = "can run it then, with `{0}` undefined",
    .help = "return at once when the route is another page's",
    .flags = EITHER_WAY,
};

static bool has_test(const JsNode *function) {
    for (const JsNode *node = function; node; node = js_next(node, function))
        if (node->kind == JS_IF || node->kind == JS_CONDITIONAL || node->flags & JS_OPTIONAL ||
            (node->kind == JS_BINARY && node->op <= JS_OP_AND))
            return true;
    return false;
}

static void check_watchers(Review *review, const Component *component) {
    const Map *watchers = &component->definition->members[MEMBER_WATCHER];
    for (uint32_t i = 0; i < watchers->len; i++) {
        const Member *watcher = watchers->items[i].value;
        const JsNode *handler = js_is(watcher->value, JS_OBJECT)
                                    ? script_entry_value(script_entry(watcher->value, STR("handler")))
                                    : watcher->value;
        if (STR_STARTS(watcher->name, "$route.params.") && js_is_function(handler) && !has_test(handler))
            REVIEW_FIND(review, RULE_ROUTE_WATCHER, CHANGE, watcher->node->first, watcher->name);
    }
}

static const Rule RULE_ROUTER_START = {
    .info = {.name = "router-start",
             .topic = TOPIC_ROUTER,
             .severity = CHANGE,
             .summary = "`$route` is still empty when the application starts",
             .explanation = "Vue Router 3 knows the first route before the root is created. Vue Router 4 finds it "
                            "later, so the first hooks of the components around and beside `<router-view>` see `/`, "
                            "without a name, a query or parameters.",
             .language = "js",
             .before = "app.use(router).mount('#app')",
             .after = "app.use(router)\nrouter.isReady().then(() => app.mount('#app'))"},
    .vue2 = "has the first route in `{0}`, with Vue Router 3",
    .vue3 = "has an empty one there",
    .help = "mount the application once router.isReady() has resolved",
    .flags = EITHER_WAY,
};

static bool is_tag(Arena *arena, const Node *node, Str kebab) {
    return node->kind == NODE_ELEMENT && ascii_lower(node->tag.ptr[0]) == 'r' &&
           str_equal(str_hyphenate(arena, node->tag), kebab);
}

/* Whether <router-view> stands in its template, or in that of a child. */
static bool holds_view(Arena *arena, const Component *component, bool asks_children) {
    const Document *template = component ? component->template : NULL;
    for (uint32_t i = 0; template && template->markup && i < template->markup->nodes.len; i++) {
        const Node *node = template->markup->nodes.items[i];
        if (is_tag(arena, node, STR("router-view")) ||
            (asks_children && holds_view(arena, element_component(arena, (Element){template, node}), false)))
            return true;
    }
    return false;
}

static bool is_app_shell(Arena *arena, const Component *component) {
    if (!component || component->tag_uses.len) return false;
    for (uint32_t i = 0; i < component->code_uses.len; i++)
        if (component->code_uses.items[i].kind == USE_ROUTE || component->code_uses.items[i].kind == USE_DYNAMIC)
            return false;
    return holds_view(arena, component, component->code_uses.len);
}

/* No condition, loop or other component decides whether it is rendered. */
static bool is_always_rendered(const Node *tag) {
    for (const Node *node = tag; node->kind == NODE_ELEMENT; node = node->parent)
        if (markup_condition(node) || ATTRIBUTE(node, "v-for") || (node != tag && markup_is_component(node)))
            return false;
    return true;
}

static bool is_created_first(Arena *arena, const Component *component) {
    for (uint32_t i = 0; i < component->tag_uses.len; i++) {
        TagUse use = component->tag_uses.items[i];
        if (is_always_rendered(use.tag) && is_app_shell(arena, use.document->links->component)) return true;
    }
    return is_app_shell(arena, component);
}

/* The entry of an object whose function directly holds the node, or NULL. */
static const JsNode *entry_around(const JsNode *node) {
    const JsNode *function = script_function_around(node);
    return js_is(function, JS_FUNCTION) ? function->parent : function;
}

static Str first_hook_around(const Definition *definition, const JsNode *node) {
    static const Str HOOKS[] = {STR_INIT("beforeCreate"), STR_INIT("data"), STR_INIT("created"),
                                STR_INIT("beforeMount"), STR_INIT("mounted")};
    const JsNode *entry = entry_around(node);
    Str name = js_key_text(entry);
    return STR_IN(name, HOOKS) && definition_option(definition, name) == entry ? name : STR_NONE;
}

/* The first hook that runs the node, by itself or through one method. Otherwise STR_NONE. */
static Str first_hook_running(const Component *component, const JsNode *node) {
    const Definition *definition = component->definition;
    Str hook = first_hook_around(definition, node), name = js_key_text(entry_around(node));
    const Member *method = hook.ptr || !name.ptr ? NULL : definition_member(definition, MEMBER_METHOD, name);
    if (!method || method->value != script_function_around(node)) return hook;
    JsNodeVec uses = definition_accesses(&component->document->program, definition, name);
    for (uint32_t i = 0; i < uses.len && !hook.ptr; i++)
        if (access_call(uses.items[i])) hook = first_hook_around(definition, uses.items[i]);
    return hook;
}

/* A watcher of the route catches up once that is known. */
static bool watches_route(const Definition *definition) {
    const Map *watchers = &definition->members[MEMBER_WATCHER];
    for (uint32_t i = 0; i < watchers->len; i++)
        if (STR_STARTS(watchers->items[i].key, "$route") && !STR_STARTS(watchers->items[i].key, "$router")) return true;
    return false;
}

static void check_start(Review *review, const Component *component) {
    const Document *document = review->document;
    if (!component || !component->definition || component->document != document ||
        document->project->routes->waits_for_router || (document->links->package && document->links->package->is_nuxt))
        return;
    JsNodeVec accesses = program_accesses(&document->program, STR("$route"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        Str hook = first_hook_running(component, accesses.items[i]);
        if (!hook.ptr) continue;
        if (is_created_first(review->arena, component))
            REVIEW_FIND(review, RULE_ROUTER_START, watches_route(component->definition) ? DEPENDS : CHANGE,
                        accesses.items[i], hook);
        return;
    }
}

/* ---- The review ---- */

static void review(Review *review) {
    const Document *document = review->document;
    if (!has_router(document)) return;
    check_comparisons(review);
    JsNodeVec calls = document->project->routes->by_name.len ? navigations_in(review->arena, document) : (JsNodeVec){0};
    for (uint32_t i = 0; i < calls.len; i++) check_location(review, js_unwrap(script_argument(calls.items[i])));
    for (uint32_t i = 0; document->markup && i < document->markup->nodes.len; i++) {
        const Node *node = document->markup->nodes.items[i];
        if (is_tag(review->arena, node, STR("router-link"))) check_link(review, node);
    }
    check_start(review, document->links->component);
    for (uint32_t i = 0; i < document->links->components.len; i++) {
        const Component *component = document->links->components.items[i];
        if (component->definition && component->document == document) check_watchers(review, component);
    }
}

const RuleFamily FAMILY_LIBRARY_ROUTER_BEHAVIOUR = {
    RULES(&RULE_ROUTE_PARAMS, &RULE_ROUTER_LINK_ACTIVE, &RULE_ROUTE_WATCHER, &RULE_ROUTER_START), review};
