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

static void index_values(ScriptModule *module, const JsNode *program) {
    JS_EACH(statement, program, JS_ROLE_ITEM) {
        const JsNode *declaration = script_declaration(statement);
        const JsNode *name = declaration->flags & JS_DECLARATION ? js_child(declaration, JS_ROLE_NAME) : NULL;
        if (name) map_set(module->arena, &module->values, name->text, (void *)declaration);
        if (declaration->kind != JS_VARIABLES) continue;
        JS_EACH_CHILD(declarator, declaration) {
            if (declarator->first->kind == JS_IDENTIFIER)
                map_set(module->arena, &module->values, declarator->first->text, declarator->first->next);
        }
    }
}

const JsNode *script_resolve(ScriptModule *module, const JsNode *node) {
    if (!module->has_values) {
        index_values(module, module->plain);
        index_values(module, module->setup);
        module->has_values = true;
    }
    node = js_unwrap(node);
    for (unsigned hops = 0; hops < MAX_STEP_DEPTH && js_is(node, JS_IDENTIFIER); hops++) {
        const JsNode *value = map_get(&module->values, node->text);
        size_t size = value ? value->span.end - value->span.start : 0;
        if (!value || size > module->fuel) break;
        module->fuel -= size;
        node = js_unwrap(value);
    }
    return node;
}

/* The value in `module.exports = value`, or NULL. */
static const JsNode *commonjs_export(const JsNode *statement) {
    const JsNode *assignment = statement->kind == JS_EXPRESSION_STATEMENT ? statement->first : NULL;
    if (!js_is(assignment, JS_ASSIGNMENT) || assignment->first->kind != JS_MEMBER) return NULL;
    const JsNode *target = assignment->first;
    return JS_IS_NAMED(target->first, "module") && JS_IS_NAMED(target->last, "exports") ? assignment->last : NULL;
}

static const JsNode *named_export(const JsNode *export, Str name) {
    if (js_child(export, JS_ROLE_SOURCE)) return NULL;
    JS_EACH(specifier, export, JS_ROLE_ITEM) if (str_equal(specifier->last->text, name)) return specifier->first;
    const JsNode *declaration = js_child(export, JS_ROLE_VALUE);
    if (js_is_named(js_child(declaration, JS_ROLE_NAME), name)) return declaration;
    if (!js_is(declaration, JS_VARIABLES)) return NULL;
    JS_EACH_CHILD(declarator, declaration) if (js_is_named(declarator->first, name)) return declarator->first;
    return NULL;
}

const JsNode *script_export(ScriptModule *module, Str name) {
    JS_EACH(statement, module->plain, JS_ROLE_ITEM) {
        const JsNode *value = NULL;
        if (statement->kind == JS_EXPORT)
            value = named_export(statement, name);
        else if (STR_IS(name, "default"))
            value = statement->kind == JS_EXPORT_DEFAULT ? statement->first : commonjs_export(statement);
        if (value) return value;
    }
    return NULL;
}
