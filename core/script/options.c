/* Reads a component's options object. */
#include "core/script/facts.h"

const JsNode *script_property(Arena *arena, const JsNode *object, Str name) {
    const JsNode *value = NULL;
    if (!js_is(object, JS_OBJECT)) return NULL;
    JS_EACH_CHILD(property, object) {
        if (property->kind == JS_PROPERTY && str_equal(js_key_name(arena, property), name)) value = property->last;
    }
    return value;
}

/* Vuex's helpers give the names that their last argument lists. */
static bool is_store_helper(Str name) {
    static const Str HELPERS[] = {STR_INIT("mapState"), STR_INIT("mapGetters"), STR_INIT("mapActions"),
                                  STR_INIT("mapMutations"), STR_INIT("mapWritableState")};
    return STR_IN(name, HELPERS);
}

void script_read_names(FactReader *reader, const JsNode *list, NameSet *names) {
    ScriptModule *module = &reader->module;
    list = script_resolve(module, list);
    if (is_store_helper(script_callee(list))) list = script_resolve(module, list->last);
    if (!js_is(list, JS_OBJECT) && !js_is(list, JS_ARRAY)) {
        names->complete = false;
        return;
    }
    JS_EACH_CHILD(item, list) {
        if (!script_step(module)) {
            names->complete = false;
            return;
        }
        const JsNode *computed = list->kind == JS_ARRAY ? item : item->flags & JS_COMPUTED ? item->first : NULL;
        if (item->kind == JS_SPREAD)
            script_read_names(reader, item->first, names);
        else if (computed)
            name_set_add(module->arena, names, js_string_value(module->arena, script_resolve(module, computed)));
        else
            name_set_add(module->arena, names, js_key_name(module->arena, item));
        script_step_back(module);
    }
}

static Fact read_flag(FactReader *reader, const JsNode *value) {
    value = script_resolve(&reader->module, value);
    return value->kind == JS_TRUE ? FACT_YES : value->kind == JS_FALSE ? FACT_NO : FACT_UNKNOWN;
}

static Str read_string(FactReader *reader, const JsNode *value) {
    return js_string_value(reader->module.arena, script_resolve(&reader->module, value));
}

static void read_model(FactReader *reader, const JsNode *model) {
    ComponentFacts *facts = &reader->facts;
    model = script_resolve(&reader->module, model);
    bool readable = model->kind == JS_OBJECT;
    JS_EACH_CHILD(item, model) readable &= item->kind == JS_PROPERTY && !(item->flags & JS_COMPUTED);
    const JsNode *prop = script_property(reader->module.arena, model, STR("prop"));
    const JsNode *event = script_property(reader->module.arena, model, STR("event"));
    facts->has_model = FACT_YES;
    facts->model_prop = !readable ? STR_NONE : prop ? read_string(reader, prop) : STR("value");
    facts->model_event = !readable ? STR_NONE : event ? read_string(reader, event) : STR("input");
}

static void read_components(FactReader *reader, const JsNode *components) {
    ScriptModule *module = &reader->module;
    components = script_resolve(module, components);
    if (components->kind != JS_OBJECT) {
        reader->facts.components_complete = false;
        return;
    }
    JS_EACH_CHILD(item, components) {
        if (!script_step(module)) {
            reader->facts.components_complete = false;
            return;
        }
        if (item->kind == JS_SPREAD) {
            read_components(reader, item->first);
        } else {
            Str name = js_key_name(module->arena, item);
            reader->facts.components_complete &= name.ptr != NULL;
            VEC_PUSH(module->arena, &reader->facts.components,
                     script_registration(module, name, item->kind == JS_METHOD ? item : item->last));
        }
        script_step_back(module);
    }
}

/* A definition that is read twice adds nothing, and reading it once keeps the work linear. */
static bool is_first_visit(FactReader *reader, const JsNode *node) {
    Str address = str_copy(reader->module.arena, (Str){(const char *)&node, sizeof node});
    return map_add(reader->module.arena, &reader->visited, address);
}

static void read_mixins(FactReader *reader, const JsNode *mixins) {
    const JsNode *list = script_resolve(&reader->module, mixins);
    if (list->kind != JS_ARRAY) {
        VEC_PUSH(reader->module.arena, &reader->facts.mixins, (Registration){0});
        return;
    }
    if (is_first_visit(reader, list)) JS_EACH_CHILD(mixin, list) script_read_definition(reader, mixin);
}

static void read_own_option(FactReader *reader, Str name, const JsNode *value) {
    ComponentFacts *facts = &reader->facts;
    if (STR_IS(name, "name")) facts->name = read_string(reader, value);
    if (STR_IS(name, "props")) script_read_names(reader, value, &facts->props);
    if (STR_IS(name, "filters")) script_read_names(reader, value, &facts->filters);
    if (STR_IS(name, "model")) read_model(reader, value);
    if (STR_IS(name, "inheritAttrs")) facts->inherit_attrs = read_flag(reader, value);
    if (STR_IS(name, "functional")) facts->functional = read_flag(reader, value);
    if (STR_IS(name, "components")) read_components(reader, value);
    if (STR_IS(name, "computed") || STR_IS(name, "methods") || STR_IS(name, "inject"))
        script_read_names(reader, value, &facts->members);
    if (STR_IS(name, "data") || STR_IS(name, "setup"))
        script_read_names(reader, script_returned(script_resolve(&reader->module, value)), &facts->members);
    if (STR_IS(name, "emits")) {
        facts->has_emits = true;
        script_read_names(reader, value, &facts->emits);
    }
}

/* What is inherited comes first, so that the component's own options override it. */
static void read_options(FactReader *reader, const JsNode *options) {
    ScriptModule *module = &reader->module;
    const JsNode *base = script_property(module->arena, options, STR("extends"));
    const JsNode *mixins = script_property(module->arena, options, STR("mixins"));
    if (base) script_read_definition(reader, base);
    if (mixins) read_mixins(reader, mixins);
    JS_EACH_CHILD(option, options) {
        Str name = js_key_name(module->arena, option);
        if (name.ptr)
            read_own_option(reader, name, option->kind == JS_METHOD ? option : option->last);
        else
            script_read_definition(reader, option->kind == JS_SPREAD ? option->first : option);
    }
}

static bool is_vue(const FactReader *reader, const JsNode *node) {
    node = js_unwrap(node);
    const ScriptImport *import = node->kind == JS_IDENTIFIER ? map_get(&reader->module.imports, node->text) : NULL;
    return JS_IS_NAMED(node, "Vue") || (import && STR_IS(import->source, "vue") && STR_IS(import->imported, "default"));
}

/* False if the call may add more than what its arguments say. */
static bool read_call(FactReader *reader, const JsNode *call) {
    static const Str WRAPPERS[] = {STR_INIT("defineComponent"), STR_INIT("defineNuxtComponent"), STR_INIT("component"),
                                   STR_INIT("markRaw"), STR_INIT("freeze")};
    Str name = script_called_name(reader->module.arena, call);
    if (STR_IS(name, "mixins") || STR_IS(name, "Mixins")) {
        JS_EACH(mixin, call, JS_ROLE_ARGUMENT) script_read_definition(reader, mixin);
        return true;
    }
    bool extends = STR_IS(name, "extend") && call->first->kind == JS_MEMBER;
    if (extends) script_read_definition(reader, call->first->first);
    if (!(extends || STR_IN(name, WRAPPERS)) || !script_argument(call)) return false;
    script_read_definition(reader, call->last);
    return true;
}

void script_read_definition(FactReader *reader, const JsNode *definition) {
    ScriptModule *module = &reader->module;
    const JsNode *node = script_resolve(module, definition);
    if (is_vue(reader, node) || !is_first_visit(reader, node)) return;
    bool understood = false;
    if (script_step(module)) {
        if (node->kind == JS_OBJECT) read_options(reader, node);
        if (node->kind == JS_CLASS) script_read_class(reader, node);
        understood = node->kind == JS_OBJECT || node->kind == JS_CLASS || read_call(reader, node);
        script_step_back(module);
    }
    if (!understood) VEC_PUSH(module->arena, &reader->facts.mixins, script_registration(module, STR_NONE, node));
}
