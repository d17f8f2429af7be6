#include "tools/migrate/project/directives.h"

#include "tools/migrate/project/store.h"

enum { MOST_FUNCTIONS = 64, MOST_STEPS = 4, NO_POSITION = -1 };

const Str OLD_HOOK_NAMES[OLD_HOOKS] = {STR_INIT("bind"), STR_INIT("inserted"), STR_INIT("update"),
                                       STR_INIT("componentUpdated"), STR_INIT("unbind")};
static const Str NEW_HOOK_NAMES[] = {STR_INIT("created"),      STR_INIT("beforeMount"), STR_INIT("mounted"),
                                     STR_INIT("beforeUpdate"), STR_INIT("updated"),     STR_INIT("beforeUnmount"),
                                     STR_INIT("unmounted")};

struct DirectiveIndex {
    Map by_node;     /* of CustomDirective, by the address of its definition */
    Map by_document; /* of CustomDirectiveVec, by path */
};

typedef struct {
    Arena *arena;
    DirectiveIndex *index;
    CustomDirective *directive;
    VEC(const HookFunction *) functions;
    bool reads_binding; /* as only a directive would */
} Reading;

static Str address_key(const JsNode *const *node) { return (Str){(const char *)node, sizeof(void *)}; }

bool is_only_tested(const JsNode *node) {
    while (js_is(node->parent, JS_BINARY) && (node->parent->op == JS_OP_AND || node->parent->op == JS_OP_OR)) {
        if (node->parent->op == JS_OP_AND && node->role == JS_ROLE_LEFT &&
            js_is(node->parent->parent, JS_EXPRESSION_STATEMENT))
            return true;
        node = node->parent;
    }
    if (js_is(node->parent, JS_UNARY)) return node->parent->op == JS_OP_NOT;
    return node->role == JS_ROLE_TEST && node->parent->kind != JS_SWITCH && node->parent->kind != JS_CASE;
}

/* ---- What the hooks read ---- */

static const JsNode *parameter_at(const JsNode *function, int position) {
    JS_EACH(parameter, function, JS_ROLE_PARAMETER) {
        if (JS_IS_NAMED(parameter, "this") || position--) continue;
        return parameter->kind == JS_DEFAULTED ? parameter->first : parameter;
    }
    return NULL;
}

/* As in `binding.instance || vnode.context`. */
static bool is_fallback(const JsNode *access) {
    static const Str SUCCESSORS[] = {STR_INIT("instance"), STR_INIT("el"), STR_INIT("dir"), STR_INIT("props"),
                                     STR_INIT("component")};
    const JsNode *parent = access->parent;
    if (!js_is(parent, JS_BINARY) || (parent->op != JS_OP_OR && parent->op != JS_OP_NULLISH)) return false;
    return STR_IN(js_key_text(js_unwrap(access->role == JS_ROLE_LEFT ? access->next : parent->first)), SUCCESSORS);
}

static void note_field(Reading *reading, const HookFunction *function, const JsNode *access, bool is_of_vnode) {
    static const Str KEPT[] = {STR_INIT("value"), STR_INIT("oldValue"), STR_INIT("arg"), STR_INIT("modifiers")};
    static const Str OF_BINDING[] = {STR_INIT("expression"), STR_INIT("name"), STR_INIT("rawName"), STR_INIT("oldArg"),
                                     STR_INIT("def")};
    static const Str OF_VNODE[] = {STR_INIT("context"),
                                   STR_INIT("elm"),
                                   STR_INIT("componentInstance"),
                                   STR_INIT("componentOptions"),
                                   STR_INIT("child"),
                                   STR_INIT("data"),
                                   STR_INIT("tag"),
                                   STR_INIT("text"),
                                   STR_INIT("parent")};
    Str field = js_key_text(access);
    reading->reads_binding |=
        is_of_vnode ? STR_IS(field, "context") : STR_IN(field, KEPT) || STR_IS(field, "expression");
    if ((is_of_vnode ? STR_IN(field, OF_VNODE) : STR_IN(field, OF_BINDING)) && !is_fallback(access))
        VEC_PUSH(reading->arena, &reading->directive->reads, (HookRead){function, access, field, is_of_vnode});
}

static void read_function(Reading *reading, Origin origin, int binding, int vnode, bool is_hook);

static bool refers_to(const JsNode *node, const JsNode *parameter) {
    node = script_follow(node);
    const JsName *name = js_is(node, JS_IDENTIFIER) ? js_name_of(node) : NULL;
    return name && name->declaration == parameter;
}

/* Returns false when the callee is not a function of the project. */
static bool read_call(Reading *reading, const HookFunction *function, const JsNode *call) {
    const JsNode *callee = js_unwrap(call->first), *table = reading->directive->table;
    bool has_receiver = js_is(callee, JS_MEMBER) && STR_IS(js_key_text(callee), "call");
    if (has_receiver) callee = js_unwrap(callee->first);
    Str owner = js_is(callee, JS_MEMBER) ? js_key_text(js_unwrap(callee->first)) : STR_NONE;
    if ((STR_IS(owner, "def") || STR_IS(owner, "dir")) && script_entry(table, js_key_text(callee))) return true;
    Origin origin = project_origin(reading->arena, function->document, callee);
    if (!js_is_function(origin.node)) return js_is(callee, JS_MEMBER) && JS_IS_NAMED(callee->first, "console");
    int binding = NO_POSITION, vnode = NO_POSITION, position = -has_receiver;
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) {
        if (function->binding && refers_to(argument, function->binding)) binding = position;
        if (function->vnode && refers_to(argument, function->vnode)) vnode = position;
        position++;
    }
    read_function(reading, origin, binding, vnode, false);
    return true;
}

static void read_target(Reading *reading, const HookFunction *function, const JsNode *target, bool is_vnode,
                        unsigned steps) {
    if (js_is(target, JS_OBJECT_PATTERN))
        JS_EACH(property, target, JS_ROLE_ITEM) note_field(reading, function, property, is_vnode);
    const JsName *name = js_is(target, JS_IDENTIFIER) && steps < MOST_STEPS ? js_name_of(target) : NULL;
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *use = name->references.items[i];
        while (js_is_cast(use->parent)) use = use->parent;
        const JsNode *parent = use->parent;
        bool is_lost = parent->kind == JS_PROPERTY || (parent->kind == JS_ASSIGNMENT && use->role == JS_ROLE_RIGHT);
        if (parent->kind == JS_MEMBER && use->role == JS_ROLE_OBJECT)
            note_field(reading, function, parent, is_vnode);
        else if (parent->kind == JS_DECLARATOR)
            read_target(reading, function, parent->first, is_vnode, steps + 1);
        else if (use->role == JS_ROLE_ARGUMENT)
            is_lost = !read_call(reading, function, parent);
        if (is_lost && is_vnode)
            VEC_PUSH(reading->arena, &reading->directive->reads, (HookRead){function, use, STR_NONE, true});
    }
}

static void note_document(Reading *reading, const Document *document) {
    MapEntry *entry = map_entry(reading->arena, &reading->index->by_document, document->path, NULL);
    if (!entry->value) entry->value = ARENA_NEW(reading->arena, CustomDirectiveVec);
    CustomDirectiveVec *all = entry->value;
    if (!all->len || VEC_LAST(all) != reading->directive) VEC_PUSH(reading->arena, all, reading->directive);
}

static void read_function(Reading *reading, Origin origin, int binding, int vnode, bool is_hook) {
    HookFunction wanted = {origin.document, origin.node, parameter_at(origin.node, binding),
                           parameter_at(origin.node, vnode), is_hook};
    for (uint32_t i = 0; i < reading->functions.len; i++) {
        const HookFunction *known = reading->functions.items[i];
        if (known->node == wanted.node &&
            (known->is_hook || (known->binding == wanted.binding && known->vnode == wanted.vnode)))
            return;
    }
    if (reading->functions.len == MOST_FUNCTIONS) return;
    HookFunction *function = ARENA_NEW(reading->arena, HookFunction);
    *function = wanted;
    VEC_PUSH(reading->arena, &reading->functions, function);
    note_document(reading, origin.document);
    read_target(reading, function, function->binding, false, 0);
    read_target(reading, function, function->vnode, true, 0);
    if (is_hook) read_target(reading, function, parameter_at(origin.node, vnode + 1), true, 0);
}

/* ---- Definitions ---- */

static bool has_stand_in(const JsNode *table, OldHook hook) {
#define HAS(name) script_entry(table, STR(name))
    switch (hook) {
    case HOOK_BIND: return HAS("beforeMount") || HAS("created") || (HAS("mounted") && !HAS("inserted"));
    case HOOK_INSERTED: return HAS("mounted");
    case HOOK_UPDATE: return HAS("beforeUpdate") || (HAS("updated") && !HAS("componentUpdated"));
    case HOOK_COMPONENT_UPDATED: return HAS("updated");
    default: return HAS("unmounted") || HAS("beforeUnmount");
    }
#undef HAS
}

static bool is_descriptor_call(const JsNode *node) {
    return js_is(node, JS_CALL) && STR_IS(script_called(node), "defineProperties");
}

/* Looks through a factory, and through Object.freeze. */
static Origin definition_of(Arena *arena, Origin origin) {
    for (unsigned steps = 0; steps < MOST_STEPS && js_is(origin.node, JS_CALL) && !is_descriptor_call(origin.node);
         steps++) {
        Origin factory = project_origin(arena, origin.document, origin.node->first);
        if (STR_IS(script_called(origin.node), "freeze"))
            origin = project_origin(arena, origin.document, script_argument(origin.node));
        else
            origin = js_is_function(factory.node)
                         ? project_origin(arena, factory.document, script_returned(factory.node))
                         : (Origin){0};
    }
    return origin;
}

static const JsNode *table_of(const JsNode *node) {
    if (is_descriptor_call(node) && script_argument(node)) node = script_argument(node)->next;
    return js_is(node, JS_OBJECT) ? node : NULL;
}

static void read_table(Reading *reading) {
    CustomDirective *directive = reading->directive;
    JS_EACH_CHILD(entry, directive->table) {
        Str key = js_key_text(entry);
        directive->is_whole &= key.len > 0;
        if (!STR_IN(key, OLD_HOOK_NAMES) && !STR_IN(key, NEW_HOOK_NAMES)) continue;
        const JsNode *value = script_entry_value(entry);
        if (directive->table != directive->origin.node) value = script_entry_value(script_entry(value, STR("value")));
        Origin hook = project_origin(reading->arena, directive->origin.document, value);
        if (js_is_function(hook.node))
            read_function(reading, hook, 1, 2, true);
        else
            directive->is_whole = false;
    }
    for (OldHook hook = 0; hook < OLD_HOOKS; hook++)
        if (!has_stand_in(directive->table, hook))
            directive->hooks[hook] = script_entry(directive->table, OLD_HOOK_NAMES[hook]);
}

static bool has_shape(const JsNode *table) {
    if (!table) return false;
    return script_entry(table, STR("bind")) || script_entry(table, STR("inserted")) ||
           script_entry(table, STR("componentUpdated"));
}

static CustomDirective *add_directive(Arena *arena, DirectiveIndex *index, Origin origin, bool is_registered) {
    origin = definition_of(arena, origin);
    const JsNode *table = table_of(origin.node);
    if (is_registered ? !table && !js_is_function(origin.node) : !has_shape(table)) return NULL;
    CustomDirective *directive = map_get(&index->by_node, address_key(&origin.node));
    if (directive) return directive;
    directive = ARENA_NEW(arena, CustomDirective);
    *directive = (CustomDirective){.origin = origin, .table = table, .is_whole = true};
    map_set(arena, &index->by_node, address_key(&directive->origin.node), directive);
    Reading reading = {.arena = arena, .index = index, .directive = directive};
    note_document(&reading, origin.document);
    if (table)
        read_table(&reading);
    else
        read_function(&reading, origin, 1, 2, true);
    bool has_own_word =
        directive->hooks[HOOK_COMPONENT_UPDATED] || (directive->hooks[HOOK_INSERTED] && directive->hooks[HOOK_UNBIND]);
    if (is_registered || has_own_word)
        directive->is_directive = FACT_YES;
    else
        directive->is_directive = reading.reads_binding ? FACT_UNKNOWN : FACT_NO;
    return directive;
}

static void add_registered(Arena *arena, DirectiveIndex *index, const Document *document) {
    const Program *program = &document->program;
    JsNodeVec accesses = program_accesses(program, STR("directive"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *name = script_argument(access_call(accesses.items[i]));
        if (!name || !name->next) continue;
        Origin origin = project_origin(arena, document, name->next);
        /* AngularJS and others have a method of that name too, but take a function. */
        bool is_vue = table_of(definition_of(arena, origin).node) ||
                      project_is_vue(arena, document, access_object(accesses.items[i])) == FACT_YES;
        if (is_vue) add_directive(arena, index, origin, true);
    }
    for (uint32_t i = 0; i < program->definitions.len; i++) {
        const Map *members = &program->definitions.items[i]->members[MEMBER_DIRECTIVE];
        for (uint32_t j = 0; j < members->len; j++)
            add_directive(arena, index,
                          project_origin(arena, document, ((const Member *)members->items[j].value)->value), true);
    }
}

static void add_uses(Arena *arena, DirectiveIndex *index, const Document *template) {
    static const Str BUILT_IN[] = {STR_INIT("v-if"),    STR_INIT("v-else-if"), STR_INIT("v-else"), STR_INIT("v-for"),
                                   STR_INIT("v-model"), STR_INIT("v-show"),    STR_INIT("v-bind"), STR_INIT("v-on"),
                                   STR_INIT("v-html"),  STR_INIT("v-text")};
    for (uint32_t i = 0; i < template->markup->nodes.len; i++) {
        const Node *node = template->markup->nodes.items[i];
        for (const Attribute *each = node->attributes; each != node->attributes + node->attribute_count; each++) {
            size_t colon = STR_STARTS(each->key, "v-") ? str_find_byte(each->key, ':', 0) : 0;
            Str key = colon == STR_NOT_FOUND ? each->key : str_slice(each->key, 0, colon);
            if (!key.len || STR_IN(key, BUILT_IN)) continue;
            Origin origin = project_registered(arena, template, MEMBER_DIRECTIVE, str_from(key, strlen("v-"))).origin;
            CustomDirective *directive = add_directive(arena, index, origin, true);
            if (directive) VEC_PUSH(arena, &directive->uses, (DirectiveUse){template, each});
        }
    }
}

const DirectiveIndex *index_directives(Arena *arena, const DocumentVec *documents) {
    DirectiveIndex *index = ARENA_NEW(arena, DirectiveIndex);
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i], *template = document->template;
        add_registered(arena, index, document);
        if (template && template->host == document && template->markup) add_uses(arena, index, template);
    }
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        const Map *exports = &document->program.exports;
        for (uint32_t j = 0; document->kind == DOCUMENT_SCRIPT && j < exports->len; j++) {
            Origin origin = project_export(arena, document, exports->items[j].key);
            if (table_of(origin.node)) add_directive(arena, index, origin, false);
        }
    }
    return index;
}

CustomDirectiveVec document_directives(const Document *document) {
    const CustomDirectiveVec *all = map_get(&document->project->directives->by_document, document->path);
    return all ? *all : (CustomDirectiveVec){0};
}

const CustomDirective *project_directive(Arena *arena, const Document *template, Str name) {
    Origin origin = definition_of(arena, project_registered(arena, template, MEMBER_DIRECTIVE, name).origin);
    return map_get(&template->project->directives->by_node, address_key(&origin.node));
}
