/* Reads a class component, as vue-class-component and vue-property-decorator define it. */
#include "core/script/facts.h"

static Str decorator_name(const JsNode *decorator) {
    return decorator->kind == JS_IDENTIFIER ? decorator->text : script_callee(decorator);
}

static void set_model(FactReader *reader, Str prop, Str event) {
    reader->facts.has_model = FACT_YES;
    reader->facts.model_prop = prop;
    reader->facts.model_event = event;
    name_set_add(reader->module.arena, &reader->facts.props, prop);
}

/* Returns whether the decorator makes the member a prop. */
static bool read_member_decorator(FactReader *reader, const JsNode *decorator, Str member) {
    Arena *arena = reader->module.arena;
    ComponentFacts *facts = &reader->facts;
    Str name = decorator_name(decorator);
    const JsNode *argument = script_argument(decorator);
    Str first = js_string_value(arena, script_resolve(&reader->module, argument));
    if (STR_IS(name, "Prop")) name_set_add(arena, &facts->props, member);
    if (STR_IS(name, "Model")) set_model(reader, member, argument ? first : member);
    if (STR_IS(name, "Emit")) name_set_add(arena, &facts->emitted, argument ? first : str_hyphenate(arena, member));
    if (STR_IS(name, "PropSync")) {
        name_set_add(arena, &facts->props, first);
        name_set_add(arena, &facts->emitted, first.ptr ? STR_CAT(arena, STR("update:"), first) : first);
    }
    if (STR_IS(name, "VModel")) {
        name_set_add(arena, &facts->props, STR("value"));
        name_set_add(arena, &facts->emitted, STR("input"));
    }
    if (STR_IS(name, "ModelSync")) {
        set_model(reader, first, js_string_value(arena, argument ? argument->next : NULL));
        name_set_add(arena, &facts->emitted, facts->model_event);
    }
    return STR_IS(name, "Prop") || STR_IS(name, "Model");
}

void script_read_class(FactReader *reader, const JsNode *class) {
    Arena *arena = reader->module.arena;
    const JsNode *base = js_child(class, JS_ROLE_EXTENDS), *name = js_child(class, JS_ROLE_NAME);
    if (base) script_read_definition(reader, base);
    if (name) reader->facts.name = name->text;
    JS_EACH(decorator, class, JS_ROLE_DECORATOR) {
        bool defines = STR_IS(decorator_name(decorator), "Component") || STR_IS(decorator_name(decorator), "Options");
        if (!defines) VEC_PUSH(arena, &reader->facts.mixins, (Registration){0});
        if (defines && script_argument(decorator)) script_read_definition(reader, script_argument(decorator));
    }
    JS_EACH(member, class, JS_ROLE_ITEM) {
        if (!js_child(member, JS_ROLE_KEY) || member->flags & JS_STATIC) continue;
        Str key = js_key_name(arena, member);
        bool is_prop = false;
        JS_EACH(decorator, member, JS_ROLE_DECORATOR) is_prop |= read_member_decorator(reader, decorator, key);
        if (STR_IS(key, "data"))
            script_read_names(reader, script_returned(member), &reader->facts.members);
        else if (!is_prop)
            name_set_add(arena, &reader->facts.members, key);
    }
}
