/* A function that is handed Vue 2's constructor is handed the application under Vue 3. */
#include "tools/migrate/rules/script/application/global_api.h"

static bool is_among(JsNodeVec sites, const JsNode *member) {
    for (uint32_t i = 0; i < sites.len; i++)
        if (sites.items[i] == member) return true;
    return false;
}

/* Other rules know the parameter by its name, and a shorthand property would change its key. */
static bool can_rename(const Document *document, const JsName *parameter, JsNodeVec sites) {
    static const Str OF_OTHER_RULES[] = {STR_INIT("extend"),    STR_INIT("nextTick"), STR_INIT("observable"),
                                         STR_INIT("set"),       STR_INIT("delete"),   STR_INIT("util"),
                                         STR_INIT("prototype"), STR_INIT("filter")};
    if (!str_equal_ascii_nocase(parameter->declaration->text, STR("vue")) &&
        !STR_IS(parameter->declaration->text, "_Vue"))
        return false;
    const JsNode *function = parameter->declaration->parent;
    for (const JsNode *node = function; node; node = js_next(node, function))
        if (JS_IS_NAMED(node, "app") && js_name_of(node)) return false;
    for (uint32_t i = 0; i < parameter->references.len; i++) {
        const JsNode *reference = parameter->references.items[i], *member = member_taken(reference);
        if (reference->parent->flags & JS_SHORTHAND || reference->parent->kind == JS_NEW) return false;
        if (member && STR_IN(js_key_text(member), OF_OTHER_RULES) && !is_among(sites, member)) return false;
    }
    return !program_globals(&document->program, STR("app")).len;
}

static void rename_parameter(Change *change, const Document *document, const JsName *parameter, JsNodeVec sites) {
    const JsNode *declaration = parameter->declaration;
    Str type = js_child(declaration, JS_ROLE_TYPE)
                   ? STR_CAT(change_arena(change), STR(": "), IMPORT_FROM_VUE(change, document, "App"))
                   : STR("");
    change_replace(change, document, declaration->span, STR_CAT(change_arena(change), STR("app"), type));
    for (uint32_t i = 0; i < parameter->references.len; i++)
        if (!is_among(sites, member_taken(parameter->references.items[i])))
            change_replace(change, document, parameter->references.items[i]->span, STR("app"));
}

static bool has_own_application(Arena *arena, const Document *document) {
    DocumentVec beside = *document->links->neighbours;
    for (uint32_t i = 0; i < beside.len; i++)
        if (has_root(arena, beside.items[i]) || application_of(arena, beside.items[i])) return true;
    return false;
}

/* A library has no entry file to do this. */
static void share_application(Change *change, const Document *document, const JsNode *body, Str application) {
    Arena *arena = change_arena(change);
    if (!js_is(body, JS_BLOCK) || has_own_application(arena, document) || !package_shares_application(arena, document))
        return;
    uint32_t at = body->first->span.start;
    change_insert(change, document, at,
                  CHANGE_CODE(change, document, at, "%0(%1);\n", change_use_helper(change, document, &HELPER_SHARE_APP),
                              application));
}

/* A parameter is passed on by another plugin, and the global's call is never reached under Vue 3. */
static bool hands_on_other_value(Arena *arena, const Document *document, const JsNode *call) {
    const JsNode *argument = js_unwrap(script_argument(call));
    const JsName *name = js_name_of(argument);
    if (!argument || (name && name->kind == JS_NAME_PARAMETER)) return false;
    VueSource source = vue_source(arena, document, argument);
    return source == VUE_IMPORTED || STR_IS(js_key_text(argument), "constructor") ||
           STR_IS(js_key_text(argument), "_base");
}

/* Whether code calls the function itself with a constructor, where `use` would give it the application. */
static bool is_called_with_constructor(Change *change, const Document *document, const JsNode *function) {
    Arena *arena = change_arena(change);
    const JsName *name = function->kind == JS_METHOD        ? NULL
                         : js_child(function, JS_ROLE_NAME) ? js_name_of(js_child(function, JS_ROLE_NAME))
                                                            : name_given_to(function);
    for (uint32_t i = 0; name && i < name->references.len; i++)
        if (hands_on_other_value(arena, document, access_call(name->references.items[i]))) return true;
    static const char QUESTION;
    void **memo = change_memo(change, &QUESTION, document->links->neighbours);
    if (!*memo) {
        JsNodeVec *called = *memo = ARENA_NEW(arena, JsNodeVec);
        for (uint32_t i = 0; i < document->links->neighbours->len; i++) {
            const Document *user = document->links->neighbours->items[i];
            JsNodeVec accesses = program_accesses(&user->program, STR("install"));
            for (uint32_t j = 0; j < accesses.len; j++)
                if (hands_on_other_value(arena, user, access_call(accesses.items[j])))
                    VEC_PUSH(arena, called, project_origin(arena, user, accesses.items[j]).node);
        }
    }
    const JsNodeVec *called = *memo;
    return is_among(*called, function);
}

Refusal mend_in_plugin(Change *change, const Document *document, const JsNode *site) {
    Arena *arena = change_arena(change);
    const JsName *parameter = js_name_of(js_unwrap(site->first));
    if (!parameter || parameter->kind != JS_NAME_PARAMETER) return "it reaches `Vue` through another name";
    const JsNode *body = js_child(parameter->declaration->parent, JS_ROLE_BODY);
    if (!body) return "the parameter may have another value than the application";
    if (is_called_with_constructor(change, document, parameter->declaration->parent))
        return "code also calls the plugin by hand, with a constructor in place of the application";
    JsNodeVec sites = {0};
    for (uint32_t i = 0; i < parameter->references.len; i++) {
        const JsNode *member = member_taken(parameter->references.items[i]),
                     *inner = member ? member_taken(member) : NULL;
        Str name = member ? js_key_text(member) : STR_NONE;
        bool moves = (STR_IS(name, "prototype") && !(inner && STR_IS(js_key_text(inner), "$isServer"))) ||
                     (STR_IS(name, "filter") && body->kind == JS_BLOCK);
        if (moves && !refuse_registration(arena, document, member)) VEC_PUSH(arena, &sites, member);
    }
    if (!is_among(sites, site)) return NO_REWRITE;
    if (change_is_shared(change, &HELPER_SHARE_APP, parameter)) return NULL;
    bool renames = can_rename(document, parameter, sites);
    Str application = renames ? STR("app") : parameter->declaration->text;
    share_application(change, document, body, application);
    if (renames) rename_parameter(change, document, parameter, sites);
    move_to_application(change, document, sites, application, STR(""));
    return NULL;
}
