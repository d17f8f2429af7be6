/* Finds where a file gets Vue 2's `h` from, and what it does with it. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/rules/script/render/render.h"

/* Relays are looked up in a list, so a file with more hands the helper on instead. */
enum { MOST_RELAYS = 256 };

static void add_references(Arena *arena, JsNodeVec *uses, const JsName *name) {
    for (uint32_t i = 0; name && i < name->references.len; i++) VEC_PUSH(arena, uses, name->references.items[i]);
}

static bool holds(const JsNodeVec *nodes, const JsNode *node) {
    for (uint32_t i = 0; i < nodes->len; i++)
        if (nodes->items[i] == node) return true;
    return false;
}

/* ---- Relays ---- */

/* The parameter that takes an argument, in a function of the same file; or NULL. */
static const JsNode *parameter_for(const Document *document, const JsNode *argument) {
    if (argument->role != JS_ROLE_ARGUMENT || argument->parent->kind != JS_CALL || argument->flags & JS_PARENTHESIZED)
        return NULL;
    JS_EACH(earlier, argument->parent, JS_ROLE_ARGUMENT)
    if (earlier->kind == JS_SPREAD) return NULL;
    const JsNode *parameter =
        child_at(function_called(document, argument->parent), JS_ROLE_PARAMETER, index_in_role(argument));
    return js_name_of(parameter) && !js_name_of(parameter)->is_reassigned ? parameter : NULL;
}

static bool is_mentioned_elsewhere(const Document *document, const JsNode *function, uint32_t known) {
    Str key = function->note ? js_key_text(function->kind == JS_METHOD ? function : function->parent) : STR_NONE;
    const DocumentVec *documents = &document->project->documents;
    uint32_t count = 0;
    for (uint32_t i = 0; key.ptr && i < documents->len; i++)
        count += program_accesses(&documents->items[i]->program, key).len;
    return count > known;
}

static bool gets_only_relays(Arena *arena, const Factory *factory, const JsNode *parameter) {
    const Document *document = factory->component->document;
    JsNodeVec mentions = {0};
    if (!find_mentions(arena, document, parameter->parent, &mentions)) return false;
    for (uint32_t i = 0; i < mentions.len; i++)
        if (!holds(&factory->relays, child_at(call_of(mentions.items[i]), JS_ROLE_ARGUMENT, index_in_role(parameter))))
            return false;
    return !is_mentioned_elsewhere(document, parameter->parent, mentions.len);
}

/* Where the component only hands `h` to its own functions, these can use the import instead. */
static void follow_relays(Arena *arena, Factory *factory) {
    const Document *document = factory->component->document;
    if (factory->component->heirs.len || program_globals(&document->program, STR("arguments")).len) return;
    Factory followed = *factory;
    followed.uses = (JsNodeVec){0};
    JsNodeVec waiting = {0};
    add_references(arena, &waiting, js_name_of(factory->node));
    for (uint32_t i = 0; i < waiting.len; i++) {
        const JsNode *parameter = parameter_for(document, waiting.items[i]);
        VEC_PUSH(arena, parameter ? &followed.relays : &followed.uses, waiting.items[i]);
        if (followed.relays.len > MOST_RELAYS || parameter == factory->node) return;
        if (!parameter || holds(&followed.relays, parameter)) continue;
        VEC_PUSH(arena, &followed.relays, parameter);
        add_references(arena, &waiting, js_name_of(parameter));
    }
    for (uint32_t i = 0; i < followed.relays.len; i++) {
        const JsNode *relay = followed.relays.items[i];
        if (relay->role == JS_ROLE_PARAMETER && !gets_only_relays(arena, &followed, relay)) return;
    }
    *factory = followed;
}

/* ---- Sources ---- */

/* Vue 3 passes the instance there, and other things than components have a `render`. */
static bool takes_factory(const Component *component, const JsNode *parameter) {
    const JsName *name = js_name_of(parameter);
    if (is_functional(component)) return true;
    if (!name) return false;
    bool has_usual_name = JS_IS_NAMED(parameter, "h") || JS_IS_NAMED(parameter, "createElement"), is_called = false;
    for (uint32_t i = 0; i < name->references.len; i++) {
        const JsNode *reference = name->references.items[i];
        is_called |= call_of(reference) != NULL;
        if (reference->parent->kind == JS_BINARY && reference->parent->op > JS_OP_AND) return false;
    }
    if (has_usual_name) return true;
    return component->is_vue == FACT_YES && (is_called || component->document->generation == GENERATION_VUE2);
}

static void find_parameters(Arena *arena, const Document *document, FactoryVec *factories) {
    const ComponentVec *components = &document->links->components;
    for (uint32_t i = 0; i < components->len; i++) {
        const Component *component = components->items[i];
        const JsNode *render =
            component->is_vue != FACT_NO && component->document == document ? render_function_of(component) : NULL;
        const JsNode *parameter = js_child(render, JS_ROLE_PARAMETER);
        if (!render || !takes_factory(component, parameter)) continue;
        Factory factory = {FACTORY_PARAMETER, parameter, component, .render = render};
        add_references(arena, &factory.uses, js_name_of(parameter));
        follow_relays(arena, &factory);
        VEC_PUSH(arena, factories, factory);
    }
}

static void find_members(Arena *arena, const Document *document, FactoryVec *factories) {
    JsNodeVec accesses = program_accesses(&document->program, STR("$createElement"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (program_in_template(&document->program, access) ||
            project_receiver(arena, document, access).is_instance == FACT_NO)
            continue;
        Factory factory = {FACTORY_MEMBER, .node = access};
        if (variable_holding(access))
            add_references(arena, &factory.uses, variable_holding(access));
        else
            VEC_PUSH(arena, &factory.uses, access);
        VEC_PUSH(arena, factories, factory);
    }
}

/* Vue 2's JSX plugin declares `h` in each method that has JSX. */
static void find_undeclared(Arena *arena, const Document *document, FactoryVec *factories) {
    JsNodeVec uses = program_globals(&document->program, STR("h"));
    if (uses.len && document->program.jsx.len && document->generation == GENERATION_VUE2 &&
        definition_around(&document->program, uses.items[0]))
        VEC_PUSH(arena, factories, (Factory){FACTORY_OF_JSX, uses.items[0], .uses = uses});
}

static void find_imports(Arena *arena, const Document *document, FactoryVec *factories) {
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const ProgramImport *import = &document->program.imports.items[i];
        if (import->node->kind != JS_IMPORT || !STR_IS(import->specifier, "vue")) continue;
        JS_EACH(specifier, import->node, JS_ROLE_ITEM) {
            if (!JS_IS_NAMED(js_child(specifier, JS_ROLE_LEFT), "h")) continue;
            Factory factory = {FACTORY_IMPORT, .node = specifier->last};
            add_references(arena, &factory.uses, js_name_of(specifier->last));
            VEC_PUSH(arena, factories, factory);
        }
    }
}

const FactoryVec *find_factories(Arena *arena, const Document *document) {
    FactoryVec *factories = ARENA_NEW(arena, FactoryVec);
    find_parameters(arena, document, factories);
    find_members(arena, document, factories);
    find_undeclared(arena, document, factories);
    find_imports(arena, document, factories);
    for (uint32_t i = 0; i < factories->len; i++) factories->items[i].all = factories;
    return factories;
}
