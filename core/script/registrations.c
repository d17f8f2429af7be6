/* Where components come from, and what a module registers or passes on. */
#include "core/script/facts.h"

/* The specifier in import('x') or require('x'), or STR_NONE. */
static Str loaded_source(Arena *arena, const JsNode *call) {
    bool loads = js_is(call, JS_CALL) && (call->first->kind == JS_IMPORT_CALLEE || JS_IS_NAMED(call->first, "require"));
    return loads ? js_string_value(arena, script_argument(call)) : STR_NONE;
}

/* What a lazy component loads: through defineAsyncComponent, a `loader` or `component` option, and a function. */
static const JsNode *through_lazy_wrappers(ScriptModule *module, const JsNode *value) {
    if (STR_IS(script_callee(value), "defineAsyncComponent")) {
        value = script_resolve(module, script_argument(value));
        if (js_is(value, JS_OBJECT)) value = script_property(module->arena, value, STR("loader"));
    }
    if (!js_is_function(value)) return value;
    value = script_returned(value);
    return js_is(value, JS_OBJECT) ? script_property(module->arena, value, STR("component")) : value;
}

Registration script_registration(ScriptModule *module, Str name, const JsNode *value) {
    value = through_lazy_wrappers(module, script_resolve(module, value));
    Str member = js_is(value, JS_MEMBER) ? js_key_name(module->arena, value) : STR_NONE;
    if (member.ptr) value = js_unwrap(value->first);
    Str source = loaded_source(module->arena, value);
    if (source.ptr) return (Registration){name, source, member.ptr ? member : STR("default")};
    const ScriptImport *import = js_is(value, JS_IDENTIFIER) ? map_get(&module->imports, value->text) : NULL;
    if (!import || STR_IS(import->imported, "*") != (member.ptr != NULL)) return (Registration){.name = name};
    return (Registration){name, import->source, member.ptr ? member : import->imported};
}

static void read_global(ScriptModule *module, const JsNode *call, ModuleFacts *facts) {
    const JsNode *name = script_argument(call);
    if (call->first->kind != JS_MEMBER || !name || !name->next) return;
    Str method = script_called_name(module->arena, call), text = js_string_value(module->arena, js_unwrap(name));
    if (STR_IS(method, "component"))
        VEC_PUSH(module->arena, &facts->components, script_registration(module, text, name->next));
    if (STR_IS(method, "filter") && text.ptr) map_add(module->arena, &facts->filters, text);
}

static void pass_on(ScriptModule *module, Registration export, ModuleFacts *facts) {
    if (export.source.ptr) VEC_PUSH(module->arena, &facts->exports, export);
}

static void read_export(ScriptModule *module, const JsNode *export, ModuleFacts *facts) {
    Str source = js_string_value(module->arena, js_child(export, JS_ROLE_SOURCE));
    JS_EACH(specifier, export, JS_ROLE_ITEM) {
        if ((export->flags | specifier->flags) & JS_TYPE_ONLY) continue;
        const JsNode *left = js_child(specifier, JS_ROLE_LEFT), *right = js_child(specifier, JS_ROLE_RIGHT);
        Str name = right ? right->text : STR("*");
        if (source.ptr)
            pass_on(module, (Registration){name, source, left ? left->text : STR("*")}, facts);
        else
            pass_on(module, script_registration(module, name, left), facts);
    }
    if (!js_is(export->first, JS_VARIABLES)) return;
    JS_EACH_CHILD(declarator, export->first) {
        if (declarator->first->kind == JS_IDENTIFIER)
            pass_on(module, script_registration(module, declarator->first->text, declarator->first), facts);
    }
}

ModuleFacts script_read_module(Arena *arena, ScriptBlock block) {
    ScriptModule module;
    ModuleFacts facts = {.error = script_parse(arena, &(Scripts){.plain = block}, &module)};
    if (!module.plain) return facts;
    for (const JsNode *node = module.plain; node; node = js_next(node, module.plain)) {
        if (node->kind == JS_CALL) read_global(&module, node, &facts);
        if (node->kind == JS_EXPORT && node->parent == module.plain) read_export(&module, node, &facts);
        if (node->kind == JS_EXPORT_DEFAULT)
            pass_on(&module, script_registration(&module, STR("default"), node->first), &facts);
    }
    return facts;
}
