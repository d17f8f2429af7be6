/* Makes a component of each definition and each .vue file, and gives it its mixins. */
#include "tools/migrate/project/index.h"
#include "tools/migrate/project/instance.h"

/* Past this a component is not whole. A chain of mixins would otherwise take the square of its length. */
enum { MOST_PARTS = 128 };

typedef struct {
    Component component;
    ComponentVec mixins; /* the weakest first */
    bool lacks_mixin;
    const void *listed_for;
} Linked;

static Linked *linked(const Component *component) { return (Linked *)component; }

void component_confirm(const Component *component) {
    if (component) linked(component)->component.is_vue = FACT_YES;
    for (uint32_t i = 0; component && i < component->parts.len; i++)
        linked(component->parts.items[i])->component.is_vue = FACT_YES;
}

static Component *add_component(Graph *graph, Document *document, const Definition *definition) {
    Arena *arena = graph->arena;
    Component *component = &ARENA_NEW(arena, Linked)->component;
    *component = (Component){document, definition, .conduct = ARENA_NEW(arena, Conduct)};
    VEC_PUSH(arena, &graph->project->components, component);
    VEC_PUSH(arena, &document->links->components, component);
    if (!definition) return component;
    address_set(arena, &document->links->definitions, definition->node, component);
    if (definition->options) address_set(arena, &document->links->definitions, definition->options, component);
    return component;
}

static void add_components(Graph *graph, Document *document) {
    Component *own = NULL;
    for (uint32_t i = 0; i < document->program.definitions.len; i++) {
        const Definition *definition = document->program.definitions.items[i];
        Component *component = add_component(graph, document, definition);
        if (definition->is_default_export || definition->style == DEFINITION_SETUP) own = component;
    }
    if (document->kind == DOCUMENT_COMPONENT) {
        if (!own) own = add_component(graph, document, NULL);
        own->is_vue = FACT_YES;
        own->template = document->template;
        if (document->template) document->template->links->component = own;
    }
    if (own) document->links->component = own;
}

static void add_mixin(Graph *graph, Linked *heir, const Component *mixin) {
    if (mixin) VEC_PUSH(graph->arena, &heir->mixins, mixin);
    heir->lacks_mixin |= !mixin;
}

static void read_mixin(Graph *graph, Linked *heir, const JsNode *expression) {
    Arena *arena = graph->arena;
    const Document *document = heir->component.document;
    Origin origin = project_origin(arena, document, expression);
    if (js_is(origin.node, JS_ARRAY)) {
        JS_EACH(item, origin.node, JS_ROLE_ITEM)
        add_mixin(graph, heir, project_component(arena, origin.document, item));
    } else if (project_is_vue(arena, document, expression) != FACT_YES) {
        add_mixin(graph, heir, component_at(arena, origin));
    }
}

/* Code may add options to the object afterwards, as in `mixin.data = ...`. */
static void read_patches(Linked *heir, const JsNode *options) {
    static const Str OPTIONS[] = {
        [MEMBER_PROP] = STR_INIT("props"),           [MEMBER_DATA] = STR_INIT("data"),
        [MEMBER_COMPUTED] = STR_INIT("computed"),    [MEMBER_METHOD] = STR_INIT("methods"),
        [MEMBER_INJECT] = STR_INIT("inject"),        [MEMBER_SETUP] = STR_INIT("setup"),
        [MEMBER_EMIT] = STR_INIT("emits"),           [MEMBER_FILTER] = STR_INIT("filters"),
        [MEMBER_COMPONENT] = STR_INIT("components"), [MEMBER_DIRECTIVE] = STR_INIT("directives"),
        [MEMBER_WATCHER] = STR_INIT("watch")};
    const JsNode *holder = js_with_casts(options)->parent;
    const JsName *name = js_is(holder, JS_DECLARATOR) ? js_name_of(holder->first) : NULL;
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *target = name->references.items[i];
        Str option = target->role == JS_ROLE_OBJECT ? js_key_text(target->parent) : STR_NONE;
        while (target->role == JS_ROLE_OBJECT) target = target->parent;
        if (!option.len || !js_is_written(target)) continue;
        heir->lacks_mixin |= STR_IS(option, "mixins") || STR_IS(option, "extends");
        for (size_t kind = 0; kind < COUNT_OF(OPTIONS); kind++)
            if (str_equal(option, OPTIONS[kind])) conduct_of(&heir->component)->patched |= 1U << kind;
    }
}

/* A .vue file may take its options from elsewhere, by `src` or by exporting what it imports. */
static void read_borrowed(Graph *graph, Linked *heir) {
    const Document *document = heir->component.document;
    const Program *program = &document->program;
    if (document->script_src.ptr)
        add_mixin(graph, heir,
                  component_at(graph->arena, origin_of_module(graph->arena, document, document->script_src)));
    else if (map_find(&program->exports, STR("default")))
        add_mixin(graph, heir, project_component(graph->arena, document, map_get(&program->exports, STR("default"))));
    heir->lacks_mixin |= document->is_unreadable;
}

static bool is_made_by_vue(Arena *arena, const Document *document, const JsNode *maker) {
    const JsNode *callee = maker ? js_unwrap(maker->first) : NULL;
    if (!js_is(callee, JS_MEMBER) || maker->kind == JS_NEW) return maker;
    return project_is_vue(arena, document, callee->first) == FACT_YES || STR_STARTS(script_called(maker), "define") ||
           STR_STARTS(script_called(maker), "create");
}

static void read_component(Graph *graph, Linked *heir) {
    Arena *arena = graph->arena;
    Component *component = &heir->component;
    const Definition *definition = component->definition;
    const Program *program = &component->document->program;
    heir->lacks_mixin = program->plain.error || program->setup.error;
    if (!definition) {
        read_borrowed(graph, heir);
        return;
    }
    for (uint32_t i = 0; i < definition->mixins.len; i++) read_mixin(graph, heir, definition->mixins.items[i]);
    component->name = project_string(arena, component->document, json_value(definition->options, STR("name")));
    if (definition->style == DEFINITION_CLASS && !component->name.ptr && js_child(definition->node, JS_ROLE_NAME))
        component->name = js_child(definition->node, JS_ROLE_NAME)->text;
    if (definition->style != DEFINITION_OPTIONS || is_made_by_vue(arena, component->document, definition->maker))
        component->is_vue = FACT_YES;
    if (definition->style == DEFINITION_OPTIONS) read_patches(heir, definition->node);
}

static void list_parts(Arena *arena, Component *heir, Linked *part) {
    if (part->listed_for == heir) return;
    heir->is_whole &= !part->lacks_mixin && heir->parts.len < MOST_PARTS;
    if (heir->parts.len == MOST_PARTS) return;
    part->listed_for = heir;
    VEC_PUSH(arena, &heir->parts, &part->component);
    if (&part->component != heir) VEC_PUSH(arena, &part->component.heirs, heir);
    for (uint32_t i = part->mixins.len; i-- && heir->parts.len < MOST_PARTS;)
        list_parts(arena, heir, linked(part->mixins.items[i]));
    heir->is_whole &= heir->parts.len < MOST_PARTS;
}

void link_components(Graph *graph) {
    const ComponentVec *all = &graph->project->components;
    EACH_DOCUMENT(document, graph->project->documents) add_components(graph, document);
    link_statics(graph);
    for (uint32_t i = 0; i < all->len; i++) read_component(graph, linked(all->items[i]));
    for (uint32_t i = 0; i < all->len; i++) {
        Component *component = &linked(all->items[i])->component;
        conduct_of(component)->writes_blindly = part_writes_blindly(graph->arena, component);
        component->is_whole = true;
        list_parts(graph->arena, component, linked(component));
        for (uint32_t j = 1; component->definition && component->definition->maker && j < component->parts.len; j++)
            if (component->parts.items[j]->is_vue == FACT_YES) component->is_vue = FACT_YES;
        if (!component->definition && component->parts.len > 1) component->name = component->parts.items[1]->name;
    }
    for (uint32_t i = 0; i < all->len; i++)
        if (all->items[i]->is_vue == FACT_YES) component_confirm(all->items[i]);
}
