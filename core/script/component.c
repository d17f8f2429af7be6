/* Gathers a component's facts from its definition and from <script setup>. */
#include "core/js/scope.h"
#include "core/script/facts.h"

static void read_macro(FactReader *reader, const JsNode *value, const JsNode *target) {
    Arena *arena = reader->module.arena;
    ComponentFacts *facts = &reader->facts;
    const JsNode *props = script_props_call(value), *call = props ? props : value;
    const JsNode *argument = script_argument(call), *type = script_type_argument(call);
    Str macro = script_callee(call);
    if (props && argument) script_read_names(reader, argument, &facts->props);
    if (props && type) script_type_keys(&reader->module, type, &facts->props);
    if (STR_IS(macro, "defineOptions") && argument) script_read_definition(reader, argument);
    if (STR_IS(macro, "defineEmits")) {
        facts->has_emits = true;
        if (argument) script_read_names(reader, argument, &facts->emits);
        if (type) script_type_events(&reader->module, type, &facts->emits);
        if (js_is(target, JS_IDENTIFIER)) reader->emitter = target->text;
    }
    if (STR_IS(macro, "defineModel")) {
        Str name = script_model_name(arena, call), event = STR_CAT(arena, STR("update:"), name);
        facts->has_emits = true;
        name_set_add(arena, &facts->props, name);
        name_set_add(arena, &facts->emits, event);
        name_set_add(arena, &facts->emitted, event);
    }
}

static void read_setup_statement(FactReader *reader, const JsNode *statement, JsNodeVec *declared) {
    ScriptModule *module = &reader->module;
    if (statement->kind == JS_EXPRESSION_STATEMENT) read_macro(reader, js_unwrap(statement->first), NULL);
    if (statement->flags & JS_DECLARATION || statement->kind == JS_ENUM)
        VEC_PUSH(module->arena, declared, js_child(statement, JS_ROLE_NAME));
    if (statement->kind != JS_VARIABLES) return;
    js_bound_names(module->arena, statement, declared);
    JS_EACH_CHILD(declarator, statement) read_macro(reader, js_unwrap(declarator->first->next), declarator->first);
}

/* A template sees every top-level name, and any of them may be a component. */
static void read_setup(FactReader *reader) {
    ScriptModule *module = &reader->module;
    ComponentFacts *facts = &reader->facts;
    JsNodeVec declared = {0};
    JS_EACH(statement, module->plain, JS_ROLE_ITEM) {
        read_setup_statement(reader, script_declaration(statement), &declared);
    }
    JS_EACH(statement, module->setup, JS_ROLE_ITEM) read_setup_statement(reader, statement, &declared);
    for (uint32_t i = 0; i < module->imports.len; i++) {
        Str name = module->imports.items[i].key;
        const ScriptImport *import = module->imports.items[i].value;
        if (import->type_only) continue;
        name_set_add(module->arena, &facts->members, name);
        VEC_PUSH(module->arena, &facts->components, (Registration){name, import->source, import->imported});
    }
    for (uint32_t i = 0; i < declared.len; i++) {
        Registration lazy = script_registration(module, declared.items[i]->text, declared.items[i]);
        name_set_add(module->arena, &facts->members, lazy.name);
        if (lazy.source.ptr) VEC_PUSH(module->arena, &facts->components, lazy);
    }
}

static ComponentFacts facts_of_empty_options(void) {
    const NameSet none = {.complete = true};
    return (ComponentFacts){.found = true,
                            .props = none,
                            .emits = none,
                            .emitted = none,
                            .filters = none,
                            .members = none,
                            .has_model = FACT_NO,
                            .model_prop = STR("value"),
                            .model_event = STR("input"),
                            .inherit_attrs = FACT_YES,
                            .functional = FACT_NO,
                            .uses_listeners = FACT_NO,
                            .uses_attrs = FACT_NO,
                            .components_complete = true};
}

static ComponentFacts read_facts(Arena *arena, const Scripts *scripts, Str export_name) {
    FactReader reader = {.facts = facts_of_empty_options()};
    ScriptModule *module = &reader.module;
    ScriptError error = script_parse(arena, scripts, module);
    if (error.message) return (ComponentFacts){.error = error};
    const JsNode *definition = script_export(module, export_name);
    if (!definition && !module->setup && module->plain && module->plain->first) return (ComponentFacts){0};
    if (definition) script_read_definition(&reader, definition);
    if (module->setup) read_setup(&reader);
    /* A module with named exports often holds several components, and then the rest is not about this one. */
    script_read_uses(&reader, STR_IS(export_name, "default") ? module->plain : script_resolve(module, definition));
    script_read_uses(&reader, module->setup);
    return reader.facts;
}

ComponentFacts script_read_component(Arena *arena, const Scripts *scripts) {
    return read_facts(arena, scripts, STR("default"));
}

ComponentFacts script_read_export(Arena *arena, ScriptBlock block, Str name) {
    return read_facts(arena, &(Scripts){.plain = block}, name);
}
