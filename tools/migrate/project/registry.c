/* The names that components, directives and filters are registered under, in one component or for all. */
#include "core/html/elements.h"
#include "core/js/scope.h"
#include "tools/migrate/project/evaluate.h"

static const struct {
    MemberKind kind;
    Str method, option;
} KINDS[] = {{MEMBER_COMPONENT, STR_INIT("component"), STR_INIT("components")},
             {MEMBER_DIRECTIVE, STR_INIT("directive"), STR_INIT("directives")},
             {MEMBER_FILTER, STR_INIT("filter"), STR_INIT("filters")}};

void note_loader(Graph *graph, Origin loader) {
    if (!loader.node || address_get(&graph->loaders, loader.node)) return;
    address_set(graph->arena, &graph->loaders, loader.node, loader.node);
    VEC_PUSH(graph->arena, &loader.document->links->loaders, loader.node);
}

static Registered registered_value(Graph *graph, Str name, Value value, MemberKind kind) {
    if (value.source.node) address_set(graph->arena, &graph->registering, value.source.node, value.source.node);
    Registered registered = registered_from(graph->arena, value.origin, kind);
    registered.name = name.len || !registered.component ? name : registered.component->name;
    registered.is_lazy |= value.is_loader;
    if (registered.is_lazy) note_loader(graph, registered.loader = value.source);
    return registered;
}

/* ---- In one component ---- */

static void add_local(Graph *graph, const Component *component, MemberKind kind, Str name, Value value) {
    Registered *registered = ARENA_NEW(graph->arena, Registered);
    *registered = registered_value(graph, name, value, kind);
    registered->is_local = FACT_YES;
    map_set(graph->arena, &conduct_of(component)->registered[registered_index(kind)], str_hyphenate(graph->arena, name),
            registered);
}

static void read_option(Graph *graph, const Component *component, MemberKind kind, Str option) {
    const JsNode *table = json_value(component->definition->options, option);
    bool is_whole = true;
    RowVec rows = table ? evaluate_rows(graph, evaluate(graph, component->document, table), &is_whole) : (RowVec){0};
    for (uint32_t i = 0; i < rows.len; i++) {
        if (rows.items[i].key.text.ptr)
            add_local(graph, component, kind, rows.items[i].key.text, rows.items[i].value);
        else
            registered_value(graph, STR_NONE, rows.items[i].value, kind);
        is_whole &= rows.items[i].key.text.ptr != NULL;
    }
    if (!is_whole) conduct_of(component)->unread_registrations |= 1U << kind;
}

static bool is_shown(Arena *arena, const Document *template, Str name) {
    Str key = str_hyphenate(arena, name);
    for (uint32_t i = 0; template && template->markup && i < template->markup->nodes.len; i++) {
        const Node *tag = template->markup->nodes.items[i];
        if (tag->kind != NODE_ELEMENT) continue;
        if (project_may_be_component(tag->tag) && str_equal(str_hyphenate(arena, tag->tag), key)) return true;
        const JsNode *code = document_code(template, ATTRIBUTE(tag, ":is"));
        for (const JsNode *node = code; node; node = js_next(node, code))
            if (node->kind == JS_IDENTIFIER && node->role != JS_ROLE_CALLEE && str_equal(node->text, name)) return true;
    }
    return false;
}

static bool is_called_or_passed(const JsName *name) {
    for (uint32_t i = 0; name && i < name->references.len; i++)
        if (name->references.items[i]->role == JS_ROLE_CALLEE || name->references.items[i]->role == JS_ROLE_ARGUMENT)
            return true;
    return false;
}

/* A template sees each name at the top of <script setup>: `vFocus` as a directive, and others as components. */
static void read_setup_name(Graph *graph, const Component *component, const JsNode *identifier) {
    Arena *arena = graph->arena;
    Str name = identifier->text;
    Value value = {.origin = project_origin(arena, component->document, identifier)};
    if (js_is_function(value.origin.node)) value.source = value.origin;
    if (name.len > 1 && name.ptr[0] == 'v' && ascii_is_upper(name.ptr[1]))
        add_local(graph, component, MEMBER_DIRECTIVE, str_from(name, 1), value);
    bool is_component = ascii_is_upper(name.ptr[0]) || component_at(arena, value.origin);
    /* A function that imports a component may be there to be called, or for defineAsyncComponent. */
    if (is_component && origin_is_loader(arena, value.origin) &&
        (!ascii_is_upper(name.ptr[0]) || is_called_or_passed(js_name_of(identifier))))
        is_component = is_shown(arena, component->template, name);
    if (is_component) add_local(graph, component, MEMBER_COMPONENT, name, value);
}

static void read_setup(Graph *graph, const Component *component, const JsNode *script) {
    JS_EACH(statement, script, JS_ROLE_ITEM) {
        if ((statement->kind != JS_IMPORT && statement->kind != JS_VARIABLES) || statement->flags & JS_TYPE_ONLY)
            continue;
        JS_EACH(item, statement, JS_ROLE_ITEM) {
            JsNodeVec names = {0};
            if (item->kind == JS_DECLARATOR) js_bound_names(graph->arena, item->first, &names);
            if (item->kind == JS_SPECIFIER && !(item->flags & JS_TYPE_ONLY))
                read_setup_name(graph, component, item->last);
            for (uint32_t i = 0; i < names.len; i++) read_setup_name(graph, component, names.items[i]);
        }
    }
}

static void read_component(Graph *graph, const Component *component) {
    const Definition *definition = component->definition;
    for (size_t i = 0; definition && i < COUNT_OF(KINDS); i++)
        read_option(graph, component, KINDS[i].kind, KINDS[i].option);
    if (definition && definition->style == DEFINITION_SETUP) {
        read_setup(graph, component, component->document->program.plain.root);
        read_setup(graph, component, component->document->program.setup.root);
    }
    if (!component->name.len || component->document->links->is_test) return;
    /* The options that a .vue file borrows have its name too. */
    if (component->heirs.len == 1 && !component->heirs.items[0]->definition) return;
    bool is_new = false;
    MapEntry *entry = map_entry(graph->arena, &graph->named, str_hyphenate(graph->arena, component->name), &is_new);
    entry->value = is_new ? (void *)component : NULL;
}

/* ---- For all ---- */

void register_global(Graph *graph, MemberKind kind, Str name, Global global) {
    Arena *arena = graph->arena;
    MapEntry *entry = map_entry(arena, &graph->globals[registered_index(kind)], str_hyphenate(arena, name), NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, GlobalVec);
    global.registered.is_global = true;
    global.registered.is_local = FACT_NO;
    VEC_PUSH(arena, (GlobalVec *)entry->value, global);
}

static void read_calls(Graph *graph, const Document *document, MemberKind kind, Str method) {
    JsNodeVec accesses = program_accesses(&document->program, method);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *name = script_argument(access_call(accesses.items[i])),
                     *object = access_object(accesses.items[i]);
        if (!name || !name->next || !object) continue;
        /* Arrays have a `filter` too. Whatever has the other two may be Vue 3's application. */
        Fact is_vue = project_is_vue(graph->arena, document, object);
        if (kind == MEMBER_FILTER && is_vue != FACT_YES && (is_vue == FACT_NO || name->kind != JS_STRING)) continue;
        RowVec pairs = evaluate_pairs(graph, document, name, name->next);
        for (uint32_t j = 0; j < pairs.len; j++) {
            Row pair = pairs.items[j];
            Global global = {document, registered_value(graph, pair.key.text, pair.value, kind)};
            if (global.registered.name.len) register_global(graph, kind, global.registered.name, global);
        }
    }
}

static void add_filter_properties(Graph *graph, const Document *document, RowVec rows) {
    for (uint32_t i = 0; i < rows.len; i++) {
        Global global = {document, registered_value(graph, rows.items[i].key.text, rows.items[i].value, MEMBER_FILTER)};
        global.registered.is_property = true;
        if (global.registered.name.len) register_global(graph, MEMBER_FILTER, global.registered.name, global);
    }
}

/* `$filters = { a }` and `$filters.a = a`, on the properties that all instances have. */
static void read_filter_properties(Graph *graph, const Document *document) {
    JsNodeVec accesses = program_accesses(&document->program, STR("$filters"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *table = accesses.items[i], *target = table->role == JS_ROLE_OBJECT ? table->parent : table;
        if (!access_object(table) || target->role != JS_ROLE_LEFT || target->parent->kind != JS_ASSIGNMENT) continue;
        RowVec rows = {0};
        if (target == table)
            rows = evaluate_rows(graph, evaluate(graph, document, target->next), NULL);
        else if (target->flags & JS_COMPUTED)
            rows = evaluate_pairs(graph, document, target->last, target->next);
        else
            VEC_PUSH(graph->arena, &rows,
                     (Row){{.text = js_key_text(target)}, evaluate(graph, document, target->next)});
        add_filter_properties(graph, document, rows);
    }
}

static void add_global_members(Graph *graph, const Component *mixin) {
    for (size_t kind = 0; mixin->definition && kind < MEMBER_KINDS; kind++) {
        const Map *members = &mixin->definition->members[kind];
        for (uint32_t i = 0; i < members->len; i++) {
            MapEntry *entry = map_entry(graph->arena, &graph->global_members[kind], members->items[i].key, NULL);
            if (!entry->value) entry->value = (void *)mixin;
        }
    }
}

/* What a mixin for all registers holds for all. */
static void read_global_mixins(Graph *graph, const Document *document) {
    JsNodeVec accesses = program_accesses(&document->program, STR("mixin"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const Component *mixin =
            project_component(graph->arena, document, script_argument(access_call(accesses.items[i])));
        component_confirm(mixin);
        for (uint32_t j = 0; mixin && j < mixin->parts.len; j++) {
            add_global_members(graph, mixin->parts.items[j]);
            for (size_t k = 0; k < COUNT_OF(KINDS); k++) {
                const Map *names = &mixin->parts.items[j]->conduct->registered[registered_index(KINDS[k].kind)];
                for (uint32_t n = 0; n < names->len; n++)
                    register_global(graph, KINDS[k].kind, names->items[n].key,
                                    (Global){document, *(Registered *)names->items[n].value});
            }
        }
    }
}

void link_registrations(Graph *graph) {
    const ComponentVec *all = &graph->project->components;
    for (uint32_t i = 0; i < all->len; i++) read_component(graph, all->items[i]);
    EACH_DOCUMENT(document, graph->documents) {
        if (document->links->is_test) continue;
        for (size_t i = 0; i < COUNT_OF(KINDS); i++) read_calls(graph, document, KINDS[i].kind, KINDS[i].method);
        read_filter_properties(graph, document);
        read_global_mixins(graph, document);
    }
}

/* ---- Looking up ---- */

static bool is_within(const Package *package, const Package *outer) {
    while (package && package != outer) package = package->outer;
    return package == outer;
}

/* How near a registration stands to a template; zero if it is another application's. */
static size_t nearness(const Document *template, const Document *registrar) {
    const Package *own = template->links->package, *other = registrar->links->package;
    bool is_related = is_within(own, other) || is_within(other, own) || package_dependency(own, other->name) ||
                      package_dependency(other, own->name);
    size_t shared = 0;
    while (shared < template->path.len && shared < registrar->path.len &&
           template->path.ptr[shared] == registrar->path.ptr[shared])
        shared++;
    return is_related ? 1 + folder_of(str_slice(template->path, 0, shared)).len : 0;
}

static bool are_alike(const Registered *a, const Registered *b) {
    if (a->component || b->component) return a->component == b->component;
    return a->origin.node == b->origin.node && origin_is(a->origin, b->origin.package, b->origin.export);
}

/* The nearest registration counts. Where those disagree, all that is known is that the name is taken. */
static Registered global_for(const Document *template, const GlobalVec *globals) {
    Registered found = {0};
    size_t nearest = 0;
    for (uint32_t i = 0; globals && i < globals->len; i++) {
        size_t near = nearness(template, globals->items[i].registrar);
        if (near > nearest)
            found = globals->items[i].registered, nearest = near;
        else if (near && near == nearest && !are_alike(&found, &globals->items[i].registered))
            found = (Registered){.is_global = true};
    }
    return found;
}

static Registered local_for(Arena *arena, const Component *self, MemberKind kind, Str name) {
    size_t dot = kind == MEMBER_COMPONENT ? str_find_byte(name, '.', 0) : STR_NOT_FOUND;
    Str key = str_hyphenate(arena, dot == STR_NOT_FOUND ? name : str_slice(name, 0, dot));
    bool is_whole = self && self->is_whole;
    for (uint32_t i = 0; self && i < self->parts.len; i++) {
        const Conduct *conduct = self->parts.items[i]->conduct;
        const Registered *local = map_get(&conduct->registered[registered_index(kind)], key);
        if (local && dot == STR_NOT_FOUND) return *local;
        /* <Form.Item>, in <script setup> */
        if (local) {
            Origin origin = project_member(arena, local->origin, str_from(name, dot + 1));
            return (Registered){component_at(arena, origin), origin, FACT_NO, .is_local = FACT_YES};
        }
        is_whole &= !((conduct->unread_registrations | conduct->patched) & 1U << kind);
    }
    return (Registered){.is_local = is_whole ? FACT_NO : FACT_UNKNOWN};
}

static bool names_itself(Arena *arena, const Component *self, Str key) {
    if (!self) return false;
    bool goes_by_file = !self->name.len && self->definition && self->definition->style == DEFINITION_SETUP;
    return str_equal(
        str_hyphenate(arena, goes_by_file ? without_extension(file_name_of(self->document->path)) : self->name), key);
}

static Registered look_up(Arena *arena, const Document *template, MemberKind kind, Str name) {
    const Graph *graph = template->project->graph;
    const Component *self = template->links->component;
    Registered local = local_for(arena, self, kind, name);
    if (local.is_local == FACT_YES) return local;
    Str key = str_hyphenate(arena, name);
    Registered found = global_for(template, map_get(&graph->globals[registered_index(kind)], key));
    found.is_local = local.is_local;
    found.is_custom_element = FACT_NO;
    if (kind != MEMBER_COMPONENT) return found;
    /* A component's own name comes before the global ones. A class's name is lost to minifiers, so none rely on it. */
    if (names_itself(arena, self, key) &&
        !(found.is_global && self->definition && self->definition->style == DEFINITION_CLASS))
        return (Registered){
            self, {.document = self->document}, FACT_NO, FACT_YES, .is_global = found.component == self};
    if (found.is_global) return found;
    found.is_custom_element = graph_is_custom_element(graph, name);
    /* Registrations that cannot be followed go by the `name` option. A name of one word is too likely to be a
     * library's as well. */
    const Component *named =
        str_has_byte(key, '-') && found.is_custom_element != FACT_YES ? map_get(&graph->named, key) : NULL;
    if (named && named->is_vue == FACT_YES && nearness(template, named->document)) found.component = named;
    return found;
}

bool project_may_be_component(Str tag) { return !(element_traits(tag) & (ELEMENT_VUE2_HTML | ELEMENT_VUE2_SVG)); }

Registered project_registered(Arena *arena, const Document *template, MemberKind kind, Str name) {
    if (!template || !template->links) return (Registered){0};
    const Registered *known = kind == MEMBER_COMPONENT ? map_get(&template->links->tags, name) : NULL;
    return known ? *known : look_up(arena, template, kind, name);
}
