#include "core/script/module.h"

/* Following a name costs fuel for each byte of its value, so a script is read only so many times over. */
enum { MAX_STEP_DEPTH = 64, FUEL_PER_BYTE = 16 };

bool script_step(ScriptModule *module) {
    if (!module->fuel || module->depth == MAX_STEP_DEPTH) return false;
    module->fuel--;
    module->depth++;
    return true;
}

static void index_import(ScriptModule *module, const JsNode *declaration) {
    Str source = js_string_value(module->arena, declaration->last);
    JS_EACH(specifier, declaration, JS_ROLE_ITEM) {
        ScriptImport *import = ARENA_NEW(module->arena, ScriptImport);
        import->source = source;
        import->imported = specifier->op ? js_operator_text(specifier->op) : specifier->first->text;
        import->type_only = (declaration->flags | specifier->flags) & JS_TYPE_ONLY;
        MapEntry *entry = map_entry(module->arena, &module->imports, specifier->last->text, NULL);
        if (!entry->value) entry->value = import;
    }
}

static void index_type(ScriptModule *module, const JsNode *declaration) {
    MapEntry *entry = map_entry(module->arena, &module->types, declaration->first->text, NULL);
    if (!entry->value) entry->value = ARENA_NEW(module->arena, JsNodeVec);
    JsNodeVec *declarations = entry->value;
    VEC_PUSH(module->arena, declarations, declaration);
}

static void index_script(ScriptModule *module, const JsNode *root) {
    if (!root) return;
    module->fuel += (size_t)(root->span.end - root->span.start) * FUEL_PER_BYTE;
    JS_EACH_CHILD(statement, root) {
        const JsNode *declaration = script_declaration(statement);
        if (declaration->kind == JS_IMPORT) index_import(module, declaration);
        if (declaration->kind == JS_INTERFACE || declaration->kind == JS_TYPE_ALIAS) index_type(module, declaration);
    }
}

ScriptModule script_module(Arena *arena, const JsNode *plain, const JsNode *setup) {
    ScriptModule module = {.arena = arena, .plain = plain, .setup = setup};
    index_script(&module, plain);
    index_script(&module, setup);
    return module;
}

JsSyntax script_syntax(Str lang) {
    JsSyntax syntax = JS_MODULE | JS_TOLERANT;
    if (STR_IS(lang, "ts") || STR_IS(lang, "mts") || STR_IS(lang, "cts")) return syntax | JS_TYPESCRIPT;
    return syntax | JS_WITH_JSX | (STR_ENDS(lang, "tsx") ? JS_TYPESCRIPT : 0);
}

static JsParse parse_block(Arena *arena, ScriptBlock block) {
    return block.text.ptr ? js_parse(arena, block.text, JS_FORM_PROGRAM, script_syntax(block.lang)) : (JsParse){0};
}

ScriptError script_parse(Arena *arena, const Scripts *scripts, ScriptModule *module) {
    JsParse plain = parse_block(arena, scripts->plain), setup = parse_block(arena, scripts->setup);
    *module = script_module(arena, plain.root, setup.root);
    const JsParse *faulty = plain.error ? &plain : &setup;
    return (ScriptError){faulty->error, faulty->error && !plain.error, faulty->error_offset, faulty->too_deep};
}

const JsNode *script_props_call(const JsNode *node) {
    if (STR_IS(script_callee(node), "withDefaults")) node = script_argument(node);
    return STR_IS(script_callee(node), "defineProps") ? node : NULL;
}

Str script_model_name(Arena *arena, const JsNode *call) {
    Str name = js_string_value(arena, js_unwrap(script_argument(call)));
    return name.ptr ? name : STR("modelValue");
}
