/* The instance at the top of a page: `new Vue(options).$mount(el)` becomes `createApp(options).mount(el)`. */
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/application/global_api.h"

static Refusal mend_root(Change *change, const Finding *finding);

static const Rule RULE_ROOT_INSTANCE = {
    .info =
        {.name = "root-instance",
         .topic = TOPIC_APPLICATION,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`new Vue()` no longer starts an application",
         .explanation = "Vue 3 has no constructor. `createApp` takes the root component and its props, in place "
                        "of `propsData`, and `mount` takes the element, in place of `el`. What was an option, such "
                        "as `router` or `store`, is now a plugin for `use`.",
         .before =
             "import Vue from 'vue'\nimport App from './App.vue'\n\nnew Vue({ render: h => h(App) }).$mount('#app')",
         .after = "import { createApp } from 'vue'\nimport App from './App.vue'\n\ncreateApp(App).mount('#app')",
         .language = "js"},
    .vue2 = "starts the application",
    .vue3 = "throws, since `Vue` is no constructor",
    .help = "call createApp(...).mount(...)",
    .mend = mend_root,
    .flags = VUE3_ONLY,
};

static const Rule RULE_MOUNT_CONTAINER = {
    .info = {.name = "mount-container",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The element that an application is mounted on stays in the page",
             .explanation =
                 "Vue 2 put the root element in its place. Vue 3 renders inside it, so the page has one more "
                 "element. Where the root repeats its id, the styles of that id now apply twice. Otherwise "
                 "this matters only to selectors and layouts that need the root directly in its parent.",
             .before = "// App.vue has <div id=\"app\"> as its root.\nnew Vue(App).$mount('#app')",
             .after = "// The page now has <div id=\"mount\">.\ncreateApp(App).mount('#mount')",
             .language = "js"},
    .vue2 = "replaces `{0}` with the root element",
    .vue3 = "keeps `{0}`, and renders {1} inside it",
    .help = "give the container and the root ids of their own, and check the styles of both",
    .refusal = "it takes a change to the page",
    .flags = EITHER_WAY,
};

/* ---- Finding ---- */

static bool is_in_page(Arena *arena, const Document *document, const JsNode *target) {
    const JsNode *value = project_origin(arena, document, target).node;
    Str called = script_called(value);
    return js_is(value, JS_STRING) || js_is(value, JS_TEMPLATE) || STR_IS(called, "getElementById") ||
           STR_IS(called, "querySelector");
}

static const JsNode *mount_in_page(Arena *arena, const Document *document, Str method) {
    JsNodeVec accesses = program_accesses(&document->program, method);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *call = access_call(accesses.items[i]);
        if (is_in_page(arena, document, script_argument(call))) return call;
    }
    return NULL;
}

Root root_of(Arena *arena, const Document *document, const JsNode *creation) {
    const JsNode *options = js_unwrap(script_argument(creation));
    if (!options || definition_around(&document->program, creation->parent) ||
        !vue_source(arena, document, creation->first))
        return (Root){0};
    Root root = {options->kind == JS_OBJECT ? options : NULL, .mount = method_call(creation, STR("$mount"))};
    const JsNode *el = script_entry_value(script_entry(script_follow(options), STR("el")));
    const Definition *definition = definition_at(script_follow(options));
    bool shows = !definition || definition->mixins.len || definition_option(definition, STR("render")) ||
                 definition_option(definition, STR("template")) || definition_option(definition, STR("components"));
    if (!root.mount && !el && shows) root.mount = mount_in_page(arena, document, STR("$mount"));
    root.target = root.mount ? script_argument(root.mount) : el;
    return is_in_page(arena, document, root.target) ? root : (Root){0};
}

const JsNode *application_of(Arena *arena, const Document *document) {
    const JsNode *found = NULL;
    if (!mount_in_page(arena, document, STR("mount"))) return NULL;
    const JsNode *script = document->program.plain.root;
    for (const JsNode *node = script; node; node = js_next(node, script)) {
        if (node->kind != JS_CALL || !ORIGIN_IS(project_origin(arena, document, node->first), "vue", "createApp"))
            continue;
        if (found || definition_around(&document->program, node->parent)) return NULL;
        found = node;
    }
    return found;
}

/* The component of `render: h => h(App)`, or NULL. */
static const JsNode *only_rendered(const JsNode *options) {
    const JsNode *render = script_follow(script_entry_value(script_entry(options, STR("render"))));
    const JsNode *call = js_is_function(render) ? script_returned(render) : NULL, *shown = script_argument(call);
    if (!js_is(call, JS_CALL) || !js_is(shown, JS_IDENTIFIER) || shown->next) return NULL;
    const JsNode *body = js_child(render, JS_ROLE_BODY);
    const JsName *callee = js_name_of(call->first);
    bool is_h = callee && (callee->declaration->parent == render || STR_IS(script_called(call), "h"));
    return is_h && (body->kind != JS_BLOCK || !body->first->next) ? shown : NULL;
}

/* The component of `components: { App }, template: '<App/>'`, or NULL. */
static const JsNode *only_in_template(Arena *arena, const JsNode *options) {
    const JsNode *table = script_entry_value(script_entry(options, STR("components")));
    Str template = js_string_value(arena, script_entry_value(script_entry(options, STR("template"))));
    if (!js_is(table, JS_OBJECT) || !js_is(table->first, JS_PROPERTY) || table->first->next) return NULL;
    Str names[] = {js_key_text(table->first), str_hyphenate(arena, js_key_text(table->first))};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Str forms[] = {STR_CAT(arena, STR("<"), names[i], STR("/>")), STR_CAT(arena, STR("<"), names[i], STR(" />")),
                       STR_CAT(arena, STR("<"), names[i], STR("></"), names[i], STR(">"))};
        if (STR_IN(template, forms) && js_is(script_entry_value(table->first), JS_IDENTIFIER))
            return script_entry_value(table->first);
    }
    return NULL;
}

static const JsNode *only_shown(Arena *arena, const JsNode *options) {
    const JsNode *rendered = only_rendered(options);
    return rendered ? rendered : only_in_template(arena, options);
}

static void check_container(Review *review, const JsNode *creation, const JsNode *target) {
    Arena *arena = review->arena;
    const JsNode *options = js_unwrap(script_argument(creation)), *shown = only_shown(arena, options);
    const Component *component = project_component(arena, review->document, shown ? shown : options);
    const Node *root = NULL;
    for (uint32_t i = 0; component && !root && i < component->parts.len; i++)
        root = component->parts.items[i]->conduct->root;
    Str selector = project_string(arena, review->document, target);
    const Attribute *id = ATTRIBUTE(root, "id");
    if (id && STR_STARTS(selector, "#") && str_equal(id->text, str_from(selector, 1)))
        REVIEW_FIND(review, RULE_MOUNT_CONTAINER, CHANGE, target, selector, STR("a second element with that id"));
    else
        REVIEW_FIND(review, RULE_MOUNT_CONTAINER, DEPENDS, target,
                    selector.ptr ? selector : source_of(review->document, target), STR("the root element"));
}

bool has_root(Arena *arena, const Document *document) {
    for (uint32_t i = 0; document && i < document->links->constructions.len; i++)
        if (root_of(arena, document, document->links->constructions.items[i]).target) return true;
    return false;
}

static void review_roots(Review *review) {
    const Document *document = review->document;
    for (uint32_t i = 0; i < document->links->constructions.len; i++) {
        const JsNode *creation = document->links->constructions.items[i];
        Root root = root_of(review->arena, document, creation);
        if (!root.target) continue;
        review_add(review, &(Finding){&RULE_ROOT_INSTANCE,
                                      CHANGE,
                                      {creation->span.start, creation->first->span.end},
                                      .node = creation});
        check_container(review, creation, root.target);
    }
    const JsNode *application =
        has_root(review->arena, review->before) ? application_of(review->arena, document) : NULL;
    if (application)
        check_container(review, application, script_argument(mount_in_page(review->arena, document, STR("mount"))));
}

/* ---- Mending ---- */

static bool is_plugin_option(const JsNode *entry) {
    static const Str NAMES[] = {STR_INIT("router"), STR_INIT("store"),   STR_INIT("i18n"),
                                STR_INIT("pinia"),  STR_INIT("vuetify"), STR_INIT("apolloProvider")};
    return entry->kind == JS_PROPERTY && STR_IN(js_key_text(entry), NAMES);
}

static bool leaves_options(const JsNode *entry) {
    return is_plugin_option(entry) || STR_IS(js_key_text(entry), "el") || STR_IS(js_key_text(entry), "propsData");
}

static bool has_comment_in(const Document *document, Span span) {
    for (uint32_t i = 0; i < document->program.comments.len; i++)
        if (document->program.comments.items[i].start >= span.start &&
            document->program.comments.items[i].end <= span.end)
            return true;
    return false;
}

/* Without the wrapper the component is the root itself, which code that walks from one to the other would notice. */
static bool needs_wrapper(Arena *arena, const Document *document, const JsNode *shown) {
    const Component *component = project_component(arena, document, shown);
    if (component && component_accesses(arena, component, STR("$parent")).len) return true;
    DocumentVec beside = *document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++) {
        JsNodeVec accesses = program_accesses(&beside.items[i]->program, STR("$children"));
        for (uint32_t j = 0; j < accesses.len; j++) {
            const JsNode *object = access_object(accesses.items[j]);
            if (object && object->kind != JS_THIS &&
                (beside.items[i] == document || STR_IS(js_key_text(object), "$root")))
                return true;
        }
    }
    return false;
}

/* Whether the options say nothing but which component to show. */
static const JsNode *sole_component(Arena *arena, const Document *document, const JsNode *options) {
    const JsNode *shown = only_shown(arena, options);
    size_t kept = 0;
    JS_EACH(entry, options, JS_ROLE_ITEM) kept += !leaves_options(entry);
    bool is_sole = shown && kept == (only_rendered(options) ? 1U : 2U) && !script_entry(options, STR("propsData"));
    return is_sole && !has_comment_in(document, options->span) && !needs_wrapper(arena, document, shown) ? shown : NULL;
}

/* `const render = h => h(App)` has done its work. */
static void drop_render_function(Change *change, const Document *document, const JsNode *options) {
    const JsName *name = js_name_of(script_entry_value(script_entry(options, STR("render"))));
    const JsNode *statement = name && name->references.len == 1 ? name->declaration->parent->parent : NULL;
    if (js_is(statement, JS_VARIABLES) && statement->role == JS_ROLE_ITEM && !statement->first->next)
        change_erase_lines(change, document, statement->span);
}

static void mend_options(Change *change, const Document *document, const JsNode *options) {
    const JsNode *shown = sole_component(change_arena(change), document, options);
    if (shown) {
        change_replace(change, document, options->span, shown->text);
        drop_render_function(change, document, options);
        return;
    }
    JS_EACH(entry, options, JS_ROLE_ITEM) if (leaves_options(entry)) change_remove_entry(change, document, entry);
    const JsNode *data = script_entry_value(script_entry(options, STR("data")));
    const JsNode *props = script_entry_value(script_entry(options, STR("propsData")));
    if (data && js_is(project_origin(change_arena(change), document, data).node, JS_OBJECT))
        change_wrap(change, document, data->span,
                    data->parent->flags & JS_SHORTHAND ? STR("data: () => ")
                    : data->kind == JS_OBJECT          ? STR("() => (")
                                                       : STR("() => "),
                    data->kind == JS_OBJECT ? STR(")") : STR(""));
    if (props)
        change_insert(change, document, options->span.end,
                      STR_CAT(change_arena(change), STR(", "), source_of(document, props)));
}

static Str plugin_calls(Change *change, const Document *document, const JsNode *options) {
    Arena *arena = change_arena(change);
    Str calls = STR("");
    if (package_shares_application(arena, document))
        calls = STR_CAT(arena, STR(".use("), change_use_helper(change, document, &HELPER_SHARE_APP), STR(")"));
    JS_EACH(entry, options, JS_ROLE_ITEM) {
        if (is_plugin_option(entry))
            calls = STR_CAT(arena, calls, STR(".use("), source_of(document, script_entry_value(entry)), STR(")"));
    }
    return calls;
}

/* The variable that only holds the instance until it is mounted, or NULL. */
static const JsName *holder_until_mount(const JsNode *creation, const Root *root) {
    const JsName *name = name_given_to(creation);
    bool only_mounts =
        name && name->references.len == 1 && method_call(name->references.items[0], STR("$mount")) == root->mount;
    return only_mounts && name->declaration->parent->parent->parent->kind != JS_EXPORT ? name : NULL;
}

/* The statement that mounts a variable right after its declaration, if nothing reads it any earlier; or NULL. */
static const JsNode *mounting_statement(const JsNode *creation, const Root *root) {
    const JsName *name = name_given_to(creation);
    const JsNode *statement = name ? statement_of(root->mount) : NULL;
    if (!statement || js_with_casts(creation) != creation || creation->parent->next ||
        creation->parent->parent->next != statement || !name->references.len ||
        method_call(name->references.items[0], STR("$mount")) != root->mount)
        return NULL;
    for (uint32_t i = 1; i < name->references.len; i++) {
        /* A declared function can be called before the place where it stands, as by a hook. */
        for (const JsNode *node = name->references.items[i]; node != statement->parent && node; node = node->parent)
            if (node->flags & JS_DECLARATION || node->kind == JS_SPECIFIER) return NULL;
    }
    return statement;
}

/* `const app = new Vue({ el })`, where nothing reads `app`, would take the name that the application needs. */
static void drop_unused_variable(Change *change, const Document *document, const JsNode *instance) {
    const JsName *name = name_given_to(instance);
    const JsNode *statement = name && !name->references.len ? name->declaration->parent->parent : NULL;
    if (statement && statement->role == JS_ROLE_ITEM && !statement->first->next && statement->op != JS_OP_VAR &&
        js_with_casts(instance) == instance && change_operand_span(document, instance).start == instance->span.start)
        change_erase(change, document, (Span){statement->span.start, instance->span.start});
}

static Refusal mend_root(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *creation = finding->node;
    Root root = root_of(arena, document, creation);
    if (vue_source(arena, document, creation->first) == VUE_GLOBAL) return NOT_IMPORTED;
    bool is_apart =
        root.mount && root.mount != method_call(creation, STR("$mount")) && !holder_until_mount(creation, &root);
    const JsNode *mounting = is_apart ? mounting_statement(creation, &root) : NULL;
    if (is_apart && !mounting) return "the instance is used before it is mounted, and Vue 3 has none until then";
    if (root.mount && js_unwrap(root.mount->first)->flags & JS_COMPUTED) return NO_REWRITE;
    if (!root.options && js_is(script_follow(script_argument(creation)), JS_OBJECT))
        return "its options are put together elsewhere";
    change_replace(change, document, (Span){creation->span.start, creation->first->span.end},
                   IMPORT_FROM_VUE(change, document, "createApp"));
    if (!root.mount || root.mount == method_call(creation, STR("$mount")))
        drop_unused_variable(change, document, root.mount ? root.mount : creation);
    if (root.options) mend_options(change, document, root.options);
    Str calls = plugin_calls(change, document, root.options);
    if (mounting) change_erase_lines(change, document, mounting->span);
    if (root.mount && !mounting)
        change_replace(change, document, js_unwrap(root.mount->first)->last->span, STR("mount"));
    else
        calls = STR_CAT(arena, calls, STR(".mount("), source_of(document, root.target), STR(")"));
    if (calls.len) change_insert(change, document, creation->span.end, calls);
    return NULL;
}

const RuleFamily FAMILY_SCRIPT_ROOT = {RULES(&RULE_ROOT_INSTANCE, &RULE_MOUNT_CONTAINER), review_roots};
