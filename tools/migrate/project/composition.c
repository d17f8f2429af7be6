#include "tools/migrate/project/composition.h"

Str vue_function_called(Arena *arena, const Document *document, const JsNode *call) {
    static const Str PACKAGES[] = {STR_INIT("vue"), STR_INIT("vue-demi"), STR_INIT("@vue/composition-api"),
                                   STR_INIT("@nuxtjs/composition-api"), STR_INIT("#imports")};
    if (!js_is(call, JS_CALL) || call->first->kind != JS_IDENTIFIER) return STR_NONE;
    if (!js_name_of(call->first)) return call->first->text;
    Origin origin = project_origin(arena, document, call->first);
    return STR_IN(origin.package, PACKAGES) ? origin.export : STR_NONE;
}

const JsNode *declared_value(const JsNode *identifier) {
    const JsName *name = js_name_of(identifier);
    if (!name || name->is_reassigned) return NULL;
    const JsNode *declaration = name->declaration->parent;
    if (name->kind == JS_NAME_FUNCTION) return declaration;
    return declaration->kind == JS_DECLARATOR ? js_unwrap(js_child(declaration, JS_ROLE_VALUE)) : NULL;
}

const JsNode *destructured_from(const JsNode *identifier, Str *key) {
    const JsName *name = js_name_of(identifier);
    const JsNode *property = name && !name->is_reassigned ? name->declaration->parent : NULL;
    if (js_is(property, JS_DEFAULTED)) property = property->parent;
    if (!js_is(property, JS_PROPERTY) || !js_is(property->parent->parent, JS_DECLARATOR)) return NULL;
    *key = js_key_text(property);
    return key->ptr ? js_unwrap(js_child(property->parent->parent, JS_ROLE_VALUE)) : NULL;
}

/* One step: into the composable that returns the name, or the module that exports it. */
static Site step_behind(Arena *arena, Site site) {
    Str key = STR_NONE;
    const JsNode *call = destructured_from(site.node, &key);
    if (js_is(call, JS_CALL)) {
        Origin composable = project_origin(arena, site.document, call->first);
        const JsNode *result = js_is_function(composable.node) ? script_follow(script_returned(composable.node)) : NULL;
        return (Site){composable.document, script_entry_value(script_entry(result, key))};
    }
    if (js_name_of(site.node)->kind != JS_NAME_IMPORT) return (Site){0};
    Origin origin = project_origin(arena, site.document, site.node);
    const JsNode *declarator = origin.node ? js_with_casts(origin.node)->parent : NULL;
    return js_is(declarator, JS_DECLARATOR) ? (Site){origin.document, declarator->first} : (Site){0};
}

Site declaration_behind(Arena *arena, const Document *document, const JsNode *identifier) {
    enum { MOST_STEPS = 8 };
    Site site = {document, identifier};
    for (int i = 0; i < MOST_STEPS && js_name_of(site.node); i++) {
        Site next = step_behind(arena, site);
        if (!js_name_of(next.node)) break;
        site = next;
    }
    return js_name_of(site.node) ? (Site){site.document, js_name_of(site.node)->declaration} : (Site){0};
}

Fact holds_ref(Arena *arena, const Document *document, const JsNode *identifier) {
    static const Str MAKERS[] = {STR_INIT("ref"),      STR_INIT("shallowRef"),    STR_INIT("computed"),
                                 STR_INIT("toRef"),    STR_INIT("customRef"),     STR_INIT("defineModel"),
                                 STR_INIT("useModel"), STR_INIT("useTemplateRef")};
    static const Str OTHERS[] = {STR_INIT("reactive"), STR_INIT("defineProps"), STR_INIT("withDefaults")};
    Site site = declaration_behind(arena, document, identifier);
    Str key = STR_NONE, spreader = script_called(destructured_from(site.node, &key));
    if (STR_IS(spreader, "toRefs") || STR_IS(spreader, "storeToRefs")) return FACT_YES;
    if (STR_IN(spreader, OTHERS)) return FACT_NO;
    if (site.node && js_name_of(site.node)->kind == JS_NAME_PARAMETER) return FACT_UNKNOWN;
    const JsNode *value = declared_value(site.node);
    Str called = vue_function_called(arena, site.document, value);
    if (STR_IN(called, MAKERS)) return FACT_YES;
    bool is_literal = value && (js_is_function(value) || (value->kind >= JS_STRING && value->kind <= JS_OBJECT));
    return is_literal || STR_IN(called, OTHERS) ? FACT_NO : FACT_UNKNOWN;
}

static const JsNode *setup_props_around(const Program *program, const JsNode *node) {
    const Definition *definition = definition_around(program, node);
    return js_child(definition ? script_entry_value(definition_option(definition, STR("setup"))) : NULL,
                    JS_ROLE_PARAMETER);
}

static bool is_member_of(const JsNode *access, const JsNode *parameter) {
    const JsName *name = js_name_of(access_object(access));
    return parameter && (name ? name->declaration == parameter : access->parent == parameter);
}

const JsNode *setup_context_of(const Program *program, const JsNode *access) {
    const JsNode *props = setup_props_around(program, access);
    const JsNode *context = props ? js_find_role(props->next, JS_ROLE_PARAMETER) : NULL;
    return is_member_of(access, context) ? context : NULL;
}

bool is_of_setup_props(const Program *program, const JsNode *access) {
    return is_member_of(access, setup_props_around(program, access));
}
