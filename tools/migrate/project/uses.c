/* Finds where each component is rendered, or handed to other code. */
#include "tools/migrate/project/evaluate.h"

enum { MOST_HOPS = 4, MOST_WRAPPERS = 6, LONGEST_NAME = 64 };

typedef struct {
    Graph *graph;
    Arena *arena;
    const Document *document;
} Scan;

static void add_use(const Scan *scan, const Component *component, CodeUseKind kind, const JsNode *node) {
    if (!component) return;
    Component *used = (Component *)component;
    if (used->code_uses.len && VEC_LAST(&used->code_uses).node == node && VEC_LAST(&used->code_uses).kind == kind)
        return;
    if (kind == USE_RENDER || kind == USE_ROUTE || kind == USE_CONSTRUCTED) component_confirm(component);
    VEC_PUSH(scan->arena, &used->code_uses, (CodeUse){kind, scan->document, node});
}

static void use_all_local(const Scan *scan, const Component *parent, CodeUseKind kind, const JsNode *node) {
    for (uint32_t i = 0; parent && i < parent->parts.len; i++) {
        const Map *names = &parent->parts.items[i]->conduct->registered[registered_index(MEMBER_COMPONENT)];
        for (uint32_t j = 0; j < names->len; j++)
            add_use(scan, ((const Registered *)names->items[j].value)->component, kind, node);
    }
}

static void use_all_global(const Scan *scan, CodeUseKind kind) {
    const Map *names = &scan->graph->globals[registered_index(MEMBER_COMPONENT)];
    for (uint32_t i = 0; i < names->len; i++) {
        const GlobalVec *globals = names->items[i].value;
        for (uint32_t j = 0; j < globals->len; j++) {
            const Package *package = globals->items[j].registrar->links->package;
            if (kind != USE_PUBLISHED)
                add_use(scan, globals->items[j].registered.component, kind, NULL);
            else if (package && package->is_library)
                add_use(&(Scan){scan->graph, scan->arena, globals->items[j].registrar},
                        globals->items[j].registered.component, kind, NULL);
        }
    }
}

static const Component *named_by(const Scan *scan, const JsNode *string) {
    Str name = js_string_value(scan->arena, string);
    if (!name.len || name.len > LONGEST_NAME || !project_may_be_component(name)) return NULL;
    return project_registered(scan->arena, scan->document, MEMBER_COMPONENT, name).component;
}

/* ---- Templates ---- */

/* Uses the components that an expression spells out, and says whether it can give no others. */
static bool use_choices(const Scan *scan, const JsNode *choice, const JsNode *code) {
    bool is_closed = true;
    for (choice = js_unwrap(choice); js_is(choice, JS_CONDITIONAL); choice = js_unwrap(choice->last)) {
        add_use(scan, named_by(scan, choice->first->next), USE_DYNAMIC, code);
        is_closed &= choice->first->next->kind == JS_STRING;
    }
    add_use(scan, named_by(scan, choice), USE_DYNAMIC, code);
    return is_closed && js_is(choice, JS_STRING);
}

/* A name that is worked out may be any local one, or one that a string of the file spells. */
static void use_any_named(const Scan *scan, const JsNode *code) {
    const Component *self = scan->document->links->component;
    use_all_local(scan, self, USE_DYNAMIC, code);
    for (const JsNode *node = code; node; node = js_next(node, code))
        add_use(scan, named_by(scan, node), USE_DYNAMIC, code);
    EACH_SCRIPT_NODE(node, scan->document->host) {
        bool is_own_name = node->role == JS_ROLE_VALUE && self && self->definition &&
                           node->parent->parent == self->definition->options;
        if (node->kind == JS_STRING && node->role != JS_ROLE_SOURCE && !is_own_name)
            add_use(scan, named_by(scan, node), USE_DYNAMIC, code);
    }
}

/* A computed property or data that gives a loader to `:is`. */
static void note_chosen_loaders(const Scan *scan, const JsNode *code) {
    const Component *self = scan->document->links->component, *owner = NULL;
    if (code->kind != JS_IDENTIFIER || js_name_of(code)) return;
    const Member *member = component_member(self, MEMBER_COMPUTED, code->text, &owner);
    if (!member) member = component_member(self, MEMBER_DATA, code->text, &owner);
    for (const JsNode *node = member ? member->value : NULL; node; node = js_next(node, member->value)) {
        bool is_given = member->kind == MEMBER_DATA
                            ? node == member->value
                            : node->parent->kind == JS_RETURN && script_function_around(node) == member->value;
        Origin loader = {owner->document, .node = node};
        if (is_given && origin_is_loader(scan->arena, loader)) note_loader(scan->graph, loader);
    }
}

static void use_tag(const Scan *scan, const Node *tag, Str name) {
    Map *tags = &scan->document->links->tags;
    Registered *registered = map_get(tags, name);
    if (!registered) {
        registered = ARENA_NEW(scan->arena, Registered);
        *registered = project_registered(scan->arena, scan->document, MEMBER_COMPONENT, name);
        map_set(scan->arena, tags, name, registered);
    }
    Component *component = (Component *)registered->component;
    if (component) VEC_PUSH(scan->arena, &component->tag_uses, (TagUse){scan->document, tag});
}

/* What the slot of a <router-view> gives is a route's page, and has its use there. */
static bool shows_page(const Node *tag, const JsNode *code) {
    if (!JS_IS_NAMED(code, "Component") || !js_name_of(code)) return false;
    for (unsigned steps = 0; steps < MOST_WRAPPERS && (tag = tag->parent); steps++)
        if (IS_TAG(tag, "router-view") || IS_TAG(tag, "RouterView")) return true;
    return false;
}

static void scan_markup(const Scan *scan) {
    const NodeVec *nodes = &scan->document->markup->nodes;
    bool has_open_choice = false;
    for (uint32_t i = 0; i < nodes->len; i++) {
        const Node *tag = nodes->items[i];
        if (tag->kind != NODE_ELEMENT || tag->verbatim) continue;
        const Attribute *fixed = ATTRIBUTE(tag, "is"), *bound = ATTRIBUTE(tag, ":is");
        const JsNode *code = document_code(scan->document, bound);
        if (shows_page(tag, code)) continue;
        if (code) note_chosen_loaders(scan, code);
        if (code && !use_choices(scan, code, code) && !has_open_choice) {
            has_open_choice = true;
            use_any_named(scan, code);
        }
        Str name = fixed ? fixed->text : tag->tag;
        if (STR_STARTS(name, "vue:")) name = str_from(name, strlen("vue:"));
        /* Vue 2 takes <Switch> and <Text> for elements of SVG. */
        bool is_vue3_name = scan->document->generation == GENERATION_VUE3 && name.len && ascii_is_upper(name.ptr[0]);
        if (!bound && (is_vue3_name || project_may_be_component(name))) use_tag(scan, tag, name);
    }
}

/* ---- Scripts ---- */

static bool renders(const JsNode *call) {
    static const Str NAMES[] = {STR_INIT("h"), STR_INIT("createElement"), STR_INIT("$createElement"),
                                STR_INIT("createVNode")};
    if (call->kind != JS_CALL) return false;
    const JsNode *callee = js_unwrap(call->first);
    if (callee->kind == JS_MEMBER && JS_IS_NAMED(callee->first, "document")) return false;
    if (STR_IN(script_called(call), NAMES)) return true;
    const JsName *name = js_name_of(callee);
    if (!name || name->kind != JS_NAME_PARAMETER || !js_is_function(name->declaration->parent)) return false;
    const JsNode *function = name->declaration->parent,
                 *holder = function->kind == JS_METHOD ? function : function->parent;
    return STR_IS(js_key_text(holder), "render") ||
           (holder->kind == JS_DECLARATOR && JS_IS_NAMED(holder->first, "render"));
}

static void follow_use(const Scan *scan, const Component *component, const JsNode *node, int hops);

static void follow_references(const Scan *scan, const Component *component, const JsNode *declaration, int hops) {
    const JsName *name = js_name_of(declaration);
    if (!name || hops == MOST_HOPS) add_use(scan, component, USE_UNKNOWN, declaration);
    for (uint32_t i = 0; name && hops < MOST_HOPS && i < name->references.len; i++)
        follow_use(scan, component, name->references.items[i], hops + 1);
}

static void note_export(const Scan *scan, const Component *component, const JsNode *node) {
    const Package *package = scan->document->links->package;
    if (package && package->is_library && scan->document->kind == DOCUMENT_SCRIPT)
        add_use(scan, component, USE_PUBLISHED, node);
}

static bool is_exported(const JsNode *node) {
    const JsNode *holder = js_with_casts(node)->parent;
    if (holder->kind == JS_DECLARATOR) holder = holder->parent->parent;
    return holder->kind == JS_EXPORT || holder->kind == JS_EXPORT_DEFAULT;
}

/* The name of the option that an expression is the value of, or an item in. */
static Str option_around(const JsNode *node) {
    return node->role == JS_ROLE_VALUE && node->parent->kind == JS_PROPERTY ? js_key_text(node->parent) : STR_NONE;
}

static bool is_route(const JsNode *object) {
    return script_entry(object, STR("path")) || script_entry(object, STR("children"));
}

static void use_in_table(const Scan *scan, const Component *component, const JsNode *node, const JsNode *table) {
    Str own = option_around(node), outer = option_around(js_with_casts(table));
    if ((STR_IS(own, "component") && is_route(table)) ||
        (STR_IS(outer, "components") && is_route(js_with_casts(table)->parent->parent)))
        add_use(scan, component, USE_ROUTE, node->parent);
    else if (STR_IS(own, "extends") || STR_IS(outer, "mixins") || STR_IS(outer, "components"))
        return;
    else if (is_exported(table) && (!scan->document->links->importers.len || script_entry(table, STR("install"))))
        note_export(scan, component, node);
    else
        add_use(scan, component, USE_UNKNOWN, node);
}

static void use_as_argument(const Scan *scan, const Component *component, const JsNode *node, int hops) {
    static const Str HARMLESS[] = {STR_INIT("component"), STR_INIT("use"),          STR_INIT("mixin"),
                                   STR_INIT("mixins"),    STR_INIT("Mixins"),       STR_INIT("Component"),
                                   STR_INIT("Options"),   STR_INIT("defineOptions")};
    const JsNode *call = node->parent;
    Str name = script_called(call);
    if (call->kind == JS_NEW ? project_is_vue(scan->arena, scan->document, call->first) == FACT_YES
                             : STR_IS(name, "createApp") || STR_IS(name, "createInstance"))
        add_use(scan, component, USE_CONSTRUCTED, call);
    else if (node == script_argument(call) && renders(call))
        add_use(scan, component, USE_RENDER, call);
    else if (STR_IN(name, HARMLESS))
        return;
    else if (project_component(scan->arena, scan->document, call) == component)
        follow_use(scan, component, call, hops);
    else
        add_use(scan, component, USE_UNKNOWN, node);
}

static void use_as_object(const Scan *scan, const Component *component, const JsNode *member, int hops) {
    const JsNode *whole = member->role == JS_ROLE_CALLEE ? member->parent : member;
    bool is_assigned = member->role == JS_ROLE_LEFT && member->parent->kind == JS_ASSIGNMENT;
    const Component *inner = is_assigned ? NULL : project_component(scan->arena, scan->document, whole);
    /* What extends it is its heir, with uses of its own. */
    if (inner && (whole == member || inner == component)) follow_use(scan, inner, whole, hops);
    if (!inner && (STR_IS(js_key_text(member), "then") || STR_IS(js_key_text(member), "catch")))
        add_use(scan, component, USE_UNKNOWN, member->first);
}

/* An export, or an assignment such as `Button.Group = Group`. Whoever takes it from there has uses of their own. */
static bool passes_on(const Scan *scan, const Component *component, const JsNode *holder) {
    if (holder->kind == JS_EXPORT || holder->kind == JS_EXPORT_DEFAULT || holder->kind == JS_SPECIFIER) return true;
    if (holder->kind != JS_ASSIGNMENT || holder->first->kind != JS_MEMBER) return false;
    return JS_IS_NAMED(holder->first->first, "module") ||
           project_component(scan->arena, scan->document, holder->first) == component;
}

/* A statement, a comparison, or a spread that mixes it into other options. */
static bool keeps_nothing(const Scan *scan, const JsNode *holder) {
    if (holder->kind == JS_SPREAD) return address_get(&scan->document->links->definitions, holder->parent);
    return holder->kind == JS_EXPRESSION_STATEMENT || holder->kind == JS_UNARY || holder->kind == JS_PROGRAM ||
           (holder->kind == JS_BINARY && holder->op > JS_OP_AND);
}

/* `node` is an expression whose value is the component. */
static void follow_use(const Scan *scan, const Component *component, const JsNode *node, int hops) {
    Arena *arena = scan->arena;
    if (address_get(&scan->graph->registering, node) || program_in_template(&scan->document->program, node)) return;
    node = js_with_casts(node);
    const JsNode *parent = node->parent;
    if (!parent || parent->kind >= JS_ENUM || node->role == JS_ROLE_EXTENDS || node->role == JS_ROLE_TEST) return;
    const JsNode *function =
        parent->kind == JS_RETURN || node->role == JS_ROLE_BODY ? script_function_around(node) : NULL;
    if (function && project_component(arena, scan->document, function) == component) {
        follow_use(scan, component, function, hops);
    } else if (passes_on(scan, component, parent)) {
        note_export(scan, component, node);
    } else if (parent->kind == JS_DECLARATOR) {
        if (is_exported(node)) note_export(scan, component, node);
        follow_references(scan, component, parent->first, hops);
    } else if (node->role == JS_ROLE_CALLEE && parent->kind != JS_CALL) {
        add_use(scan, component, parent->kind == JS_JSX ? USE_RENDER : USE_CONSTRUCTED, parent);
    } else if (node->role == JS_ROLE_CALLEE || parent->kind == JS_AWAIT) {
        follow_use(scan, component, parent, hops);
    } else if (node->role == JS_ROLE_ARGUMENT) {
        use_as_argument(scan, component, node, hops);
    } else if (node->role == JS_ROLE_OBJECT) {
        use_as_object(scan, component, parent, hops);
    } else if (parent->kind == JS_PROPERTY || parent->kind == JS_ARRAY) {
        use_in_table(scan, component, node, parent->kind == JS_ARRAY ? parent : parent->parent);
    } else if (!keeps_nothing(scan, parent)) {
        add_use(scan, component, USE_UNKNOWN, node);
    }
}

/* A module or a table that holds components. One that is taken whole may have any of them rendered. */
static void follow_table(const Scan *scan, const JsNode *reference, Origin table) {
    reference = js_with_casts(reference);
    if (reference->role == JS_ROLE_OBJECT && js_key_text(reference->parent).ptr) {
        const Component *component = project_component(scan->arena, scan->document, reference->parent);
        if (component) follow_use(scan, component, reference->parent, 0);
        return;
    }
    const Program *program = &scan->document->program;
    bool registers = program_accesses(program, STR("component")).len || program_accesses(program, STR("use")).len ||
                     reference->parent->kind == JS_SPREAD || STR_IS(option_around(reference), "components");
    if (table.node || registers || reference->parent->kind >= JS_SPECIFIER) return;
    RowVec rows = evaluate_rows(scan->graph, (Value){.origin = table}, NULL);
    for (uint32_t i = 0; i < rows.len; i++)
        add_use(scan, component_at(scan->arena, rows.items[i].value.origin), USE_UNKNOWN, reference);
}

static void scan_specifier(const Scan *scan, const JsNode *specifier) {
    const JsNode *local = js_child(specifier, JS_ROLE_RIGHT);
    bool is_import = specifier->parent->kind == JS_IMPORT;
    Origin origin = project_origin(scan->arena, scan->document, is_import ? local : specifier);
    const Component *component = specifier->op == JS_OP_NAMESPACE ? NULL : component_at(scan->arena, origin);
    if (!is_import) note_export(scan, component, specifier);
    const JsName *name = is_import && origin.document ? js_name_of(local) : NULL;
    if (name && component) follow_references(scan, component, local, 0);
    for (uint32_t i = 0;
         name && !component && (!origin.node || origin.node->kind == JS_OBJECT) && i < name->references.len; i++)
        follow_table(scan, name->references.items[i], origin);
}

static void scan_imports(const Scan *scan) {
    const Program *program = &scan->document->program;
    for (uint32_t i = 0; i < program->imports.len; i++) {
        const JsNode *node = program->imports.items[i].node;
        if (!project_import(scan->arena, scan->document, program->imports.items[i].specifier)) continue;
        const Component *loaded = node->kind == JS_CALL ? project_component(scan->arena, scan->document, node) : NULL;
        if (loaded) follow_use(scan, loaded, node, 0);
        JS_EACH(specifier, node, JS_ROLE_ITEM) scan_specifier(scan, specifier);
    }
}

/* Files that are loaded by a pattern may be rendered anywhere, unless they are listed to be registered. */
static void scan_patterns(const Scan *scan, const JsNode *call) {
    const JsNode *specifier = script_argument(call);
    bool loads = call->first->kind == JS_IMPORT_CALLEE || JS_IS_NAMED(call->first, "require");
    DocumentVec files = {0};
    if (loads && !js_string_value(scan->arena, specifier).ptr)
        files = graph_imports_like(scan->arena, scan->document, specifier);
    EACH_DOCUMENT(file, files) {
        if (files.len == 1 && file->links->component) follow_use(scan, file->links->component, call, 0);
        if (files.len > 1) add_use(scan, file->links->component, USE_DYNAMIC, call);
    }
    bool is_registered =
        address_get(&scan->graph->listings, call) && program_accesses(&scan->document->program, STR("component")).len;
    const RowVec *rows = is_registered ? NULL : listed_files(scan->graph, scan->document, call);
    for (uint32_t i = 0; rows && i < rows->len; i++)
        add_use(scan, rows->items[i].value.origin.document->links->component, USE_UNKNOWN, call);
}

static bool constructs(const Scan *scan, const JsNode *creation) {
    Origin callee = project_origin(scan->arena, scan->document, creation->first);
    if (js_is_function(callee.node)) return false;
    const Component *component = component_at(scan->arena, callee);
    const JsNode *base =
        STR_IS(script_called(callee.node), "extend") ? js_child(callee.node->first, JS_ROLE_OBJECT) : NULL;
    return (component && component->is_vue == FACT_YES) ||
           project_is_vue(scan->arena, scan->document, creation->first) == FACT_YES ||
           (base && project_is_vue(scan->arena, callee.document, base) == FACT_YES);
}

/* `h(Page)`, where Page only loads the component. */
static void note_rendered_loader(const Scan *scan, const JsNode *call) {
    if (!js_is(script_argument(call), JS_IDENTIFIER) || !renders(call)) return;
    Origin origin = project_origin(scan->arena, scan->document, script_argument(call));
    if (js_is_function(origin.node) && component_at(scan->arena, origin)) note_loader(scan->graph, origin);
}

static void scan_calls(const Scan *scan) {
    const Program *program = &scan->document->program;
    for (uint32_t i = 0; i < program->calls.len; i++) {
        const JsNode *node = program->calls.items[i];
        if (node->kind == JS_CALL) scan_patterns(scan, node);
        if (node->kind == JS_CALL) note_rendered_loader(scan, node);
        if (node->kind == JS_NEW && constructs(scan, node))
            VEC_PUSH(scan->arena, &scan->document->links->constructions, node);
        if (node->kind == JS_CALL && js_is(script_argument(node), JS_STRING) && renders(node))
            add_use(scan, named_by(scan, script_argument(node)), USE_RENDER, node);
    }
    for (uint32_t i = 0; i < program->jsx.len; i++) {
        const JsNode *node = program->jsx.items[i];
        Str tag = js_is(node->first, JS_JSX_NAME) ? node->first->text : STR_NONE;
        if (tag.len && project_may_be_component(tag))
            add_use(scan, project_registered(scan->arena, scan->document, MEMBER_COMPONENT, tag).component, USE_RENDER,
                    node);
    }
}

/* Says whether it has a template that could not be read. */
static bool scan_definitions(const Scan *scan) {
    const Document *document = scan->document;
    bool has_unread = false;
    for (uint32_t i = 0; i < document->links->components.len; i++) {
        const Component *component = document->links->components.items[i];
        const Definition *definition = component->definition;
        if (definition && definition->style != DEFINITION_SETUP) follow_use(scan, component, definition->node, 0);
        if (definition && definition->node->flags & JS_DECLARATION && js_child(definition->node, JS_ROLE_NAME))
            follow_references(scan, component, js_child(definition->node, JS_ROLE_NAME), 0);
        bool is_unread = component == document->links->component && document->has_unread_template;
        if (definition && component->is_vue == FACT_YES && definition_option(definition, STR("template")))
            is_unread = true;
        if (is_unread) use_all_local(scan, component, USE_UNKNOWN, NULL);
        has_unread |= is_unread && document->kind == DOCUMENT_COMPONENT;
    }
    return has_unread;
}

void link_uses(Graph *graph) {
    Scan scan = {graph, .arena = graph->arena};
    const Document *unread = NULL;
    EACH_DOCUMENT(document, graph->documents) {
        scan.document = document;
        if (document->markup) scan_markup(&scan);
        if (document->links->is_test) continue;
        scan_imports(&scan);
        if (scan_definitions(&scan)) unread = document;
        scan_calls(&scan);
    }
    use_all_global(&scan, USE_PUBLISHED);
    scan.document = unread;
    if (unread) use_all_global(&scan, USE_UNKNOWN);
}
