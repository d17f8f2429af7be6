/* What Vue 2 kept on its constructor for all instances, and Vue 3 keeps on each application. */
#include <stdlib.h>

#include "tools/migrate/rules/script/application/global_api.h"

static Refusal mend_registration(Change *change, const Finding *finding);
static Refusal mend_setting(Change *change, const Finding *finding);

static const Rule RULE_GLOBAL_REGISTRATION = {
    .info = {.name = "global-registration",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`Vue.use`, `Vue.component` and their kin belong to the application",
             .explanation = "`use`, `component`, `directive`, `mixin` and `config` are now members of what `createApp` "
                            "returns, and `Vue.prototype` is its `config.globalProperties`. A plugin's `install` is "
                            "handed that application. `Vue.filter` is gone: `--fix` keeps global filters in the "
                            "property `$filters`.\n\nA module that registers things when it is imported cannot reach "
                            "the application. `--fix` makes it export a function, which the entry file calls.",
             .before = "import Vue from 'vue'\n\nVue.prototype.$greeting = 'Hello'",
             .after = "app.config.globalProperties.$greeting = 'Hello'",
             .language = "js"},
    .vue2 = "has `{0}` for all instances",
    .vue3 = "throws, since there is no `{0}`",
    .help = "use `{1}`",
    .mend = mend_registration,
    .flags = VUE3_ONLY,
};

static const Rule RULE_REMOVED_SETTING = {
    .info = {.name = "removed-setting",
             .topic = TOPIC_APPLICATION,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A setting of `Vue.config` is gone",
             .explanation = "`productionTip`, `devtools`, `silent`, `async` and `keyCodes` have no counterpart in an "
                            "application's `config`. `ignoredElements` has become the compiler's option "
                            "`isCustomElement`, which a build passes to its Vue plugin or loader.",
             .before = "import Vue from 'vue'\n\nVue.config.ignoredElements = [/^ion-/]",
             .after = "// vite.config.js\nvue({ template: { compilerOptions: { isCustomElement: tag => "
                      "tag.startsWith('ion-') } } })",
             .language = "js"},
    .vue2 = "has the setting `{0}`",
    .vue3 = "has no such setting",
    .help = "{1}",
    .mend = mend_setting,
    .flags = VUE3_ONLY,
};

static const struct {
    Str name, successor;
} MEMBERS[] = {
    {STR_INIT("prototype"), STR_INIT("app.config.globalProperties")},
    {STR_INIT("filter"), STR_INIT("app.config.globalProperties.$filters")},
    {STR_INIT("config"), STR_INIT("app.config")},
    {STR_INIT("use"), STR_INIT("app.use")},
    {STR_INIT("component"), STR_INIT("app.component")},
    {STR_INIT("directive"), STR_INIT("app.directive")},
    {STR_INIT("mixin"), STR_INIT("app.mixin")},
};

static Str key_taken(const JsNode *node) { return member_taken(node) ? js_key_text(member_taken(node)) : STR_NONE; }

static bool is_removed_setting(const JsNode *site) {
    static const Str REMOVED[] = {STR_INIT("productionTip"), STR_INIT("devtools"), STR_INIT("silent"),
                                  STR_INIT("async"),         STR_INIT("keyCodes"), STR_INIT("ignoredElements")};
    return STR_IS(js_key_text(site), "config") && STR_IN(key_taken(site), REMOVED);
}

static int compare_places(const void *a, const void *b) {
    uint32_t left = (*(const JsNode *const *)a)->span.start, right = (*(const JsNode *const *)b)->span.start;
    return (left > right) - (left < right);
}

JsNodeVec registration_sites(Arena *arena, const Document *document) {
    JsNodeVec sites = {0};
    for (size_t i = 0; i < COUNT_OF(MEMBERS); i++) {
        JsNodeVec members = vue_members(arena, document, MEMBERS[i].name);
        for (uint32_t j = 0; j < members.len; j++)
            if (!STR_IS(key_taken(members.items[j]), "$isServer")) VEC_PUSH(arena, &sites, members.items[j]);
    }
    if (sites.len) qsort((void *)sites.items, sites.len, sizeof(JsNode *), compare_places);
    return sites;
}

/* `if (window.Vue) window.Vue.use(plugin)` runs only in a page that loads Vue by a script tag. */
static bool is_for_script_tag(const JsNode *site) { return js_unwrap(site->first)->kind == JS_MEMBER; }

static void review_site(Review *review, const JsNode *site) {
    Str name = js_key_text(site), setting = key_taken(site);
    VueSource source = vue_source(review->arena, review->document, site->first);
    if (is_removed_setting(site)) {
        /* On an application, the tip's switch does nothing and harms nothing. */
        if (source == VUE_PARAMETER && STR_IS(setting, "productionTip")) return;
        REVIEW_FIND(review, RULE_REMOVED_SETTING, CHANGE, member_taken(site), setting,
                    STR_IS(setting, "ignoredElements")
                        ? STR("give the compiler `isCustomElement` in the build settings")
                    : STR_IS(setting, "keyCodes") ? STR("name the keys in the listeners' modifiers")
                                                  : STR("remove it"));
        return;
    }
    if (source == VUE_PARAMETER && !STR_IS(name, "prototype") && !STR_IS(name, "filter")) return;
    size_t i = 0;
    while (!str_equal(MEMBERS[i].name, name)) i++;
    REVIEW_FIND(review, RULE_GLOBAL_REGISTRATION, source == VUE_GLOBAL && is_for_script_tag(site) ? DEPENDS : CHANGE,
                site, STR_CAT(review->arena, STR("Vue."), name), MEMBERS[i].successor);
}

static void review_registrations(Review *review) {
    JsNodeVec sites = registration_sites(review->arena, review->document);
    for (uint32_t i = 0; i < sites.len; i++) review_site(review, sites.items[i]);
}

/* ---- Mending ---- */

static Refusal mend_setting(Change *change, const Finding *finding) {
    Str name = js_key_text(finding->node);
    if (STR_IS(name, "ignoredElements")) return "it takes a change to the build settings";
    const JsNode *assignment = finding->node->parent, *statement = statement_of(assignment);
    bool is_plain = assignment->kind == JS_ASSIGNMENT && finding->node->role == JS_ROLE_LEFT && statement;
    for (const JsNode *node = assignment; node && is_plain; node = js_next(node, assignment))
        is_plain = node->kind != JS_CALL && (node == assignment || node->kind != JS_ASSIGNMENT);
    if (!is_plain || !(STR_IS(name, "productionTip") || STR_IS(name, "devtools"))) return NO_REWRITE;
    change_erase_lines(change, finding->document, statement->span);
    return NULL;
}

static bool is_vue_member(Str name) {
    static const Str OWN[] = {STR_INIT("$emit"),   STR_INIT("$on"),          STR_INIT("$off"),
                              STR_INIT("$once"),   STR_INIT("$mount"),       STR_INIT("$destroy"),
                              STR_INIT("$watch"),  STR_INIT("$nextTick"),    STR_INIT("$set"),
                              STR_INIT("$delete"), STR_INIT("$forceUpdate"), STR_INIT("_init"),
                              STR_INIT("_render"), STR_INIT("_update"),      STR_INIT("__patch__")};
    return STR_IN(name, OWN);
}

static bool has_getter_on_this(const JsNode *site) {
    if (site->role != JS_ROLE_ARGUMENT || !STR_STARTS(script_called(site->parent), "definePropert")) return false;
    for (const JsNode *node = site->parent; node; node = js_next(node, site->parent))
        if (node->kind == JS_THIS) return true;
    return false;
}

static bool is_result_dropped(const JsNode *call) {
    const JsNode *holder = js_with_casts(call)->parent;
    return holder->kind == JS_EXPRESSION_STATEMENT || (holder->kind == JS_ARROW && holder->role == JS_ROLE_ARGUMENT);
}

Refusal refuse_registration(Arena *arena, const Document *document, const JsNode *site) {
    static const Str SETTINGS[] = {STR_INIT("errorHandler"), STR_INIT("warnHandler"), STR_INIT("performance"),
                                   STR_INIT("optionMergeStrategies")};
    Str name = js_key_text(site);
    const JsNode *call = access_call(site),
                 *second = call && script_argument(call) ? script_argument(call)->next : NULL;
    if (vue_source(arena, document, site->first) == VUE_GLOBAL) return NOT_IMPORTED;
    if (STR_IS(name, "config")) return STR_IN(key_taken(site), SETTINGS) ? NULL : "an application has no such setting";
    if (STR_IS(name, "prototype")) {
        if (is_vue_member(key_taken(site))) return "Vue 3 does not let its own methods be replaced or borrowed";
        return has_getter_on_this(site) ? "a getter of a global property does not get the instance as `this`" : NULL;
    }
    if (!call || script_argument(call) == NULL || script_argument(call)->kind == JS_SPREAD) return NO_REWRITE;
    if (STR_IS(name, "use") || STR_IS(name, "mixin") || !second) return NULL;
    return is_result_dropped(call) ? NULL : "its result is used, and under Vue 3 that is the application";
}

/* Whether the module itself calls the code while it loads, which is before there is an application. */
static bool runs_while_loading(const JsNode *node, int hops) {
    const JsNode *function = script_function_around(node);
    if (!function) return true;
    if (!hops) return false;
    if (js_with_casts(function)->role == JS_ROLE_CALLEE) return runs_while_loading(function->parent, hops - 1);
    const JsName *name =
        function->flags & JS_DECLARATION ? js_name_of(js_child(function, JS_ROLE_NAME)) : name_given_to(function);
    for (uint32_t i = 0; name && i < name->references.len; i++)
        if (name->references.items[i]->role == JS_ROLE_CALLEE &&
            runs_while_loading(name->references.items[i], hops - 1))
            return true;
    return false;
}

bool reads_global_property(const JsNode *site) {
    const JsNode *property = member_taken(site);
    return STR_IS(js_key_text(site), "prototype") && property && !js_is_written(property) &&
           !runs_while_loading(site, 2) && !is_vue_member(js_key_text(property));
}

static bool is_plain_name(Str name) {
    for (size_t i = 0; i < name.len; i++)
        if (!ascii_is_word(name.ptr[i]) && name.ptr[i] != '$') return false;
    return name.len && !ascii_is_digit(name.ptr[0]);
}

/* Vue.filter('a', f) becomes table.a = f. */
static void move_filter(Change *change, const Document *document, const JsNode *site, Str table) {
    Arena *arena = change_arena(change);
    const JsNode *call = access_call(site), *name = script_argument(call), *filter = name->next;
    Str key = name->kind == JS_STRING && is_plain_name(name->text)
                  ? STR_CAT(arena, STR("."), name->text)
                  : STR_CAT(arena, STR("["), source_of(document, name), STR("]"));
    if (!filter) {
        change_replace(change, document, call->span, STR_CAT(arena, table, key));
        return;
    }
    Span value = change_operand_span(document, filter);
    bool is_body = call->role == JS_ROLE_BODY;
    change_replace(change, document, (Span){call->span.start, value.start},
                   STR_CAT(arena, is_body ? STR("{ ") : STR(""), table, key, STR(" = ")));
    change_replace(change, document, (Span){value.end, call->span.end},
                   is_body ? CHANGE_CODE(change, document, value.end, "%0 }",
                                         CHANGE_CODE(change, document, value.end, ";", STR_NONE))
                           : STR(""));
}

/* The statement that holds a site, in the block where the application is known. */
static const JsNode *outer_statement(const JsNode *site) {
    const JsName *vue = js_name_of(js_unwrap(site->first));
    const JsNode *scope =
        vue && vue->kind == JS_NAME_PARAMETER ? js_child(vue->declaration->parent, JS_ROLE_BODY) : NULL;
    while (site->parent != scope && site->parent->parent) site = site->parent;
    return site;
}

/* Whether no other code of the package has global filters. */
static bool is_only_source(Arena *arena, const Document *document, const JsNode *site) {
    DocumentVec beside = *document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++) {
        JsNodeVec others = vue_members(arena, beside.items[i], STR("filter")),
                  tables = program_accesses(&beside.items[i]->program, STR("$filters"));
        for (uint32_t j = 0; j < others.len; j++)
            if (js_name_of(js_unwrap(others.items[j]->first)) != js_name_of(js_unwrap(site->first))) return false;
        for (uint32_t j = 0; j < tables.len; j++)
            if (js_is_written(tables.items[j])) return false;
    }
    return true;
}

void move_to_application(Change *change, const Document *document, JsNodeVec sites, Str application, Str level) {
    Arena *arena = change_arena(change);
    Str properties = STR_CAT(arena, application, STR(".config.globalProperties")),
        filters = STR_CAT(arena, properties, STR(".$filters"));
    bool has_filters = false;
    for (uint32_t i = 0; i < sites.len; i++) {
        const JsNode *site = sites.items[i];
        Str name = js_key_text(site);
        if (STR_IS(name, "filter") && !has_filters && script_argument(access_call(site))->next) {
            uint32_t at = outer_statement(site)->span.start;
            change_insert(change, document, at,
                          CHANGE_CODE(change, document, at,
                                      is_only_source(arena, document, site) ? "%0 = {};\n%1" : "%0 = { ...%0 };\n%1",
                                      filters, level));
            has_filters = true;
        }
        if (STR_IS(name, "filter"))
            move_filter(change, document, site, filters);
        else if (STR_IS(name, "prototype"))
            change_replace(change, document, site->span, properties);
        else
            change_replace(change, document, change_operand_span(document, site->first), application);
    }
}

bool is_obsolete_plugin(Arena *arena, const Document *document, const JsNode *site) {
    static const Str PACKAGES[] = {STR_INIT("vue-router"), STR_INIT("vuex"),       STR_INIT("vue-i18n"),
                                   STR_INIT("pinia"),      STR_INIT("vue-apollo"), STR_INIT("@vue/composition-api")};
    const JsNode *call = STR_IS(js_key_text(site), "use") ? access_call(site) : NULL, *plugin = script_argument(call);
    if (!plugin || plugin->next || !statement_of(call)) return false;
    Origin origin = project_origin(arena, document, plugin);
    return STR_IN(origin.package, PACKAGES) &&
           (STR_IS(origin.export, "default") || STR_IS(origin.export, "PiniaVuePlugin"));
}

static void drop_plugin(Change *change, const Document *document, const JsNode *call) {
    change_erase_lines(change, document, statement_of(call)->span);
    const JsName *name = js_name_of(script_argument(call));
    const JsNode *specifier =
        name && name->kind == JS_NAME_IMPORT && name->references.len == 1 ? name->declaration->parent : NULL;
    if (specifier) change_remove_entry(change, document, specifier);
}

static Refusal mend_registration(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const JsNode *site = finding->node;
    Refusal refusal = refuse_registration(arena, document, site);
    if (refusal) return refusal;
    if (vue_source(arena, document, site->first) == VUE_PARAMETER) return mend_in_plugin(change, document, site);
    if (is_in_nuxt(document)) return IN_NUXT;
    if (document->links->is_test) return "a test sets up the application that it mounts";
    if (!is_obsolete_plugin(arena, document, site)) return mend_in_entry(change, document, site);
    drop_plugin(change, document, access_call(site));
    return NULL;
}

const RuleFamily FAMILY_SCRIPT_REGISTRATIONS = {RULES(&RULE_GLOBAL_REGISTRATION, &RULE_REMOVED_SETTING),
                                                review_registrations};
