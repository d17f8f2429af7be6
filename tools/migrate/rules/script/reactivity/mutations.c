/* An array is traced by the member or variable that holds it. One that is a property of something else is traced by
 * its key, in the files that hold that something. */
#include "tools/migrate/rules/script/reactivity/mutations.h"

#include "tools/migrate/project/store.h"

enum { MOST_STEPS = 4000, DEEPEST = 24 };

typedef struct {
    Arena *arena;
    Mutations found;
    Map seen;
    unsigned steps, depth;
} Search;

static void scan_use(Search *search, Site use);
static void trace_value(Search *search, Site value, Str key);
static void trace_member(Search *search, const Component *component, Str name, Str key, bool with_sources);

Str mutating_method(const JsNode *array) {
    static const Str METHODS[] = {STR_INIT("push"),   STR_INIT("pop"),  STR_INIT("shift"),  STR_INIT("unshift"),
                                  STR_INIT("splice"), STR_INIT("sort"), STR_INIT("reverse")};
    array = js_with_casts(array);
    Str name = array->role == JS_ROLE_OBJECT && access_call(array->parent) ? js_key_text(array->parent) : STR_NONE;
    return STR_IN(name, METHODS) ? name : STR_NONE;
}

Str own_member_name(const Document *document, const JsNode *node) {
    node = js_unwrap(node);
    if (js_is(node, JS_IDENTIFIER))
        return !js_name_of(node) && program_in_template(&document->program, node) ? node->text : STR_NONE;
    bool is_own = js_is(node, JS_MEMBER) && definition_of_instance(&document->program, node->first);
    return is_own ? js_key_text(node) : STR_NONE;
}

const Component *component_around(Site site) {
    const Program *program = &site.document->program;
    if (program_in_template(program, site.node)) return site.document->links->component;
    return project_component_of(site.document, definition_around(program, site.node));
}

static bool is_done(Search *search) {
    if (search->steps++ < MOST_STEPS && search->depth < DEEPEST) return false;
    search->found.is_open = true;
    return true;
}

static bool is_new(Search *search, const void *subject, Str name, Str key) {
    Str id = STR_CAT(search->arena, (Str){(const char *)&subject, sizeof subject}, name, STR("."), key);
    return !is_done(search) && map_add(search->arena, &search->seen, id);
}

/* ---- Where it goes ---- */

static void scan_variable(Search *search, const Document *document, const JsNode *identifier) {
    const JsName *name = js_name_of(js_is(identifier, JS_DEFAULTED) ? identifier->first : identifier);
    if (!name || !is_new(search, name, STR_NONE, STR_NONE)) return;
    for (uint32_t i = 0; i < name->references.len; i++) scan_use(search, (Site){document, name->references.items[i]});
}

/* The function that runs a node, leaving aside the callbacks of forEach and its kin. */
static const JsNode *running_function(const JsNode *node) {
    const JsNode *function = script_function_around(node);
    while (function && function->role == JS_ROLE_ARGUMENT &&
           (STR_IS(script_called(function->parent), "forEach") || STR_IS(script_called(function->parent), "map")))
        function = script_function_around(function);
    return function;
}

/* An array that was replaced a moment ago has set off its watchers already. */
static bool is_just_replaced(Site use) {
    const JsNode *function = running_function(use.node);
    if (use.node->kind != JS_MEMBER || !function) return false;
    Str text = str_span(use.document->text, use.node->span);
    for (const JsNode *node = use.node; node != function; node = node->parent) {
        if (node->parent->kind != JS_BLOCK) continue;
        bool is_replaced = false;
        unsigned budget = MOST_STEPS;
        for (const JsNode *inner = node->parent->first; inner != node && budget--;
             inner = js_next(inner, node->parent)) {
            if (inner->kind == JS_AWAIT)
                is_replaced &= js_is(inner->parent, JS_ASSIGNMENT) &&
                               str_equal(str_span(use.document->text, inner->parent->first->span), text);
            if (inner->kind == JS_ASSIGNMENT && inner->parent->parent == node->parent)
                is_replaced |= str_equal(str_span(use.document->text, inner->first->span), text);
        }
        if (is_replaced) return true;
    }
    return false;
}

static void note(Site *slot, Site use) {
    if (!slot->node && !is_just_replaced(use)) *slot = use;
}

static void scan_argument(Search *search, Site use, const JsNode *argument) {
    static const Str OF_LODASH[] = {STR_INIT("remove"), STR_INIT("pull"), STR_INIT("pullAll"), STR_INIT("pullAt")};
    const JsNode *call = argument->parent;
    Str name = script_called(call);
    bool is_first = script_argument(call) == argument;
    Origin callee = project_origin(search->arena, use.document, call->first);
    bool is_vues =
        STR_IS(callee.package, "vue") && (STR_IS(name, "set") || STR_IS(name, "delete") || STR_IS(name, "del"));
    if (is_first && (is_vues || STR_IS(name, "$set") || STR_IS(name, "$delete"))) note(&search->found.setting, use);
    if (is_first && STR_STARTS(callee.package, "lodash") && STR_IN(name, OF_LODASH)) note(&search->found.mutation, use);
    const Component *owner = NULL;
    Str own = own_member_name(use.document, call->first);
    const Member *method = own.ptr ? component_member(component_around(use), MEMBER_METHOD, own, &owner) : NULL;
    if (method) callee = (Origin){.document = owner->document, .node = script_follow(method->value)};
    const JsNode *parameter = js_is_function(callee.node) ? js_child(callee.node, JS_ROLE_PARAMETER) : NULL;
    for (const JsNode *other = script_argument(call); parameter && other != argument; other = other->next)
        parameter = js_find_role(parameter->next, JS_ROLE_PARAMETER);
    if (parameter) scan_variable(search, callee.document, parameter);
}

static void scan_binding(Search *search, Site use) {
    const Node *tag = NULL;
    const Attribute *attribute = attribute_of_code(use.document, use.node, &tag);
    if (!attribute || !project_may_be_component(tag->tag)) return;
    Str prop = STR_IS(attribute->key, "v-model") ? STR("value")
               : markup_is_bound(attribute)      ? str_from(attribute->key, 1)
                                                 : STR_NONE;
    if (!prop.ptr) return;
    Registered child = project_registered(search->arena, use.document, MEMBER_COMPONENT, tag->tag);
    Site own = search->found.mutation;
    if (child.component) trace_member(search, child.component, str_camelize(search->arena, prop), STR_NONE, false);
    if (!own.node && search->found.mutation.node) search->found.by_child = search->found.mutation;
    search->found.mutation = own;
    /* That is how this package documents the prop. */
    if (STR_IS(child.origin.package, "vuedraggable") && STR_IS(prop, "list")) note(&search->found.mutation, use);
}

static void scan_returned(Search *search, Site use) {
    const JsNode *function = script_function_around(use.node);
    if (!function || !function->parent) return;
    const JsNode *entry = function->kind == JS_METHOD ? function : function->parent;
    if (STR_IS(js_key_text(entry), "get") && entry->parent->kind == JS_OBJECT) entry = entry->parent->parent;
    const Component *component = component_around(use);
    if (component_member(component, MEMBER_COMPUTED, js_key_text(entry), NULL))
        trace_member(search, component, js_key_text(entry), STR_NONE, false);
}

static void scan_parent(Search *search, Site use, const JsNode *node) {
    const JsNode *parent = node->parent;
    switch (parent->kind) {
    case JS_MEMBER:
        if (mutating_method(node).ptr) note(&search->found.mutation, use);
        bool is_index = parent->flags & JS_COMPUTED || STR_IS(js_key_text(parent), "length");
        if (node->role == JS_ROLE_OBJECT && is_index && js_is_written(parent)) note(&search->found.index_write, use);
        if (node->role == JS_ROLE_OBJECT && js_is_written(parent)) note(&search->found.key_write, use);
        break;
    case JS_CALL:
        if (node->role == JS_ROLE_ARGUMENT) scan_argument(search, use, node);
        break;
    case JS_DECLARATOR: scan_variable(search, use.document, parent->first); break;
    case JS_ASSIGNMENT:
        if (node->role == JS_ROLE_RIGHT) {
            Str own = own_member_name(use.document, parent->first);
            if (own.ptr) trace_member(search, component_around(use), own, STR_NONE, false);
            scan_variable(search, use.document, parent->first);
        }
        break;
    case JS_PROPERTY: {
        const Component *component = component_around(use), *owner = NULL;
        const Member *data = component_member(component, MEMBER_DATA, js_key_text(parent), &owner);
        if (data && data->node == parent) trace_member(search, component, data->name, STR_NONE, false);
        break;
    }
    case JS_RETURN: scan_returned(search, use); break;
    case JS_BINARY:
    case JS_CONDITIONAL:
        if (node->role != JS_ROLE_TEST && parent->op <= JS_OP_OR) scan_use(search, (Site){use.document, parent});
        break;
    default: break;
    }
}

static void scan_use(Search *search, Site use) {
    if (is_done(search)) return;
    search->depth++;
    const JsNode *node = js_with_casts(use.node);
    if (node->kind == JS_PROPERTY)
        scan_variable(search, use.document, node->last);
    else if (node->parent)
        scan_parent(search, use, node);
    else
        scan_binding(search, use);
    search->depth--;
}

static void scan_key(Search *search, const Document *document, Str key) {
    if (!document || !key.ptr || !is_new(search, document, STR_NONE, key)) return;
    JsNodeVec accesses = program_accesses(&document->program, key);
    for (uint32_t i = 0; i < accesses.len; i++)
        if (accesses.items[i]->kind != JS_IDENTIFIER && !own_member_name(document, accesses.items[i]).ptr)
            scan_use(search, (Site){document, accesses.items[i]});
}

/* ---- Where it comes from ---- */

/* A mutation of Vuex takes the state as its first parameter, and is an entry of an object. */
static bool is_of_state(const JsNode *access) {
    const JsNode *root = access;
    while (js_is(root, JS_MEMBER)) root = js_unwrap(root->first);
    const JsName *name = js_name_of(root);
    const JsNode *function = name && name->kind == JS_NAME_PARAMETER ? name->declaration->parent : NULL;
    if (!js_is_function(function) || js_child(function, JS_ROLE_PARAMETER) != name->declaration) return false;
    return !function->note && (function->kind == JS_METHOD || js_is(function->parent, JS_PROPERTY));
}

static void scan_store(Search *search, const duovue_project *project, Str key) {
    if (!key.ptr || !is_new(search, project, STR_NONE, key)) return;
    bool is_seen = false;
    for (uint32_t i = 0; i < project->shared.stores.len; i++) {
        const Document *document = project->shared.stores.items[i];
        JsNodeVec accesses = program_accesses(&document->program, key);
        for (uint32_t j = 0; j < accesses.len; j++) {
            if (!is_of_state(accesses.items[j])) continue;
            is_seen = true;
            scan_use(search, (Site){document, accesses.items[j]});
        }
    }
    search->found.is_open |= !is_seen;
}

static Str last_part(Str path, char separator) {
    size_t at = str_find_last_byte(path, separator);
    return at == STR_NOT_FOUND ? path : str_from(path, at + 1);
}

static void trace_name(Search *search, Site value, Str key) {
    const JsName *name = js_name_of(value.node);
    if (!name || !is_new(search, name, STR("from"), key)) return;
    if (!key.ptr || STR_IS(key, "value")) {
        for (uint32_t i = 0; key.ptr && i < name->references.len; i++) {
            const JsNode *member = name->references.items[i]->parent;
            if (STR_IS(js_key_text(member), "value")) scan_use(search, (Site){value.document, member});
        }
        if (key.ptr) trace_member(search, value.document->links->component, value.node->text, STR_NONE, false);
        if (!key.ptr) scan_variable(search, value.document, value.node);
    }
    const JsNode *holder = name->declaration->parent;
    if (holder->kind == JS_DECLARATOR) trace_value(search, (Site){value.document, name->declaration->next}, key);
    if (!STR_IS(key, "value")) scan_key(search, value.document, key);
    if (name->kind != JS_NAME_IMPORT) return;
    Origin origin = project_origin(search->arena, value.document, value.node);
    if (origin.node && STR_IS(script_called(origin.node), "Store")) scan_store(search, value.document->project, key);
    scan_key(search, origin.document, key);
    if (!key.ptr && origin.node && js_is(origin.node->parent, JS_DECLARATOR))
        scan_variable(search, origin.document, origin.node->parent->first);
}

/* With a `key`, the array is a property of the value, at any depth. */
static void trace_value(Search *search, Site value, Str key) {
    const JsNode *node = js_unwrap(value.node);
    if (!node || is_done(search)) return;
    search->depth++;
    Str own = own_member_name(value.document, node);
    if (own.ptr) {
        trace_member(search, component_around(value), own, key, true);
    } else if (node->kind == JS_MEMBER) {
        Str inner = key.ptr ? key : last_part(js_key_text(node), '/');
        if (!STR_IS(inner, "value"))
            scan_key(search, value.document, inner), scan_key(search, value.document->host, inner);
        if (inner.ptr) trace_value(search, (Site){value.document, node->first}, inner);
    } else if (node->kind == JS_IDENTIFIER) {
        trace_name(search, (Site){value.document, node}, key);
    } else if (node->kind == JS_CONDITIONAL || (node->kind == JS_BINARY && node->op <= JS_OP_AND)) {
        JS_EACH_CHILD(part, node)
        if (part->role != JS_ROLE_TEST) trace_value(search, (Site){value.document, part}, key);
    }
    search->depth--;
}

static void trace_parents(Search *search, const Component *component, Str prop, Str key) {
    search->found.is_open |= component->code_uses.len || (!component->tag_uses.len && !component->heirs.len);
    Str camel = STR_CAT(search->arena, STR(":"), prop), kebab = str_hyphenate(search->arena, camel);
    const Component *owner = NULL;
    Str model = component_option(component, STR("model"), &owner) ? owner->definition->model.prop
                : component->definition                           ? component->definition->model.prop
                                                                  : STR_NONE;
    for (uint32_t i = 0; i < component->tag_uses.len && !is_done(search); i++) {
        const TagUse *use = &component->tag_uses.items[i];
        const Attribute *bound = markup_attribute(use->tag, camel);
        if (!bound) bound = markup_attribute(use->tag, kebab);
        if (!bound && (str_equal(prop, model) || STR_IS(prop, "modelValue"))) bound = ATTRIBUTE(use->tag, "v-model");
        search->found.is_open |= !bound && ATTRIBUTE(use->tag, "v-bind");
        trace_value(search, (Site){use->document, document_code(use->document, bound)}, key);
    }
}

static void trace_computed(Search *search, const Component *owner, const Member *computed, Str key) {
    const JsNode *getter = script_entry_value(script_entry(computed->value, STR("get")));
    if (!getter) getter = computed->value;
    if (js_is_function(getter)) {
        trace_value(search, (Site){owner->document, script_returned(getter)}, key);
        return;
    }
    if (getter) return;
    /* A store's helper gives it. */
    const JsNode *mapped = script_entry_value(computed->node);
    Str source = js_is_function(mapped) ? js_key_text(script_returned(mapped)) : js_string_text(mapped);
    scan_store(search, owner->document->project, key.ptr ? key : last_part(source.ptr ? source : computed->name, '/'));
}

static void trace_sources(Search *search, const Component *component, Str name, Str key) {
    const Component *owner = NULL;
    const Member *member = NULL;
    if (component_member(component, MEMBER_PROP, name, NULL))
        trace_parents(search, component, name, key);
    else if ((member = component_member(component, MEMBER_COMPUTED, name, &owner)))
        trace_computed(search, owner, member, key);
    else if ((member = component_member(component, MEMBER_SETUP, name, &owner)))
        trace_value(search, (Site){owner->document, member->value}, key.ptr ? key : STR("value"));
    else if ((member = component_member(component, MEMBER_DATA, name, &owner)))
        trace_value(search, (Site){owner->document, member->value}, key);
}

static void trace_member(Search *search, const Component *component, Str name, Str key, bool with_sources) {
    if (!component || !is_new(search, component, with_sources ? name : STR_CAT(search->arena, name, STR("!")), key))
        return;
    if (STR_IS(name, "$store")) scan_store(search, component->document->project, key);
    if (STR_STARTS(name, "$")) return;
    search->depth++;
    scan_key(search, component->document, key);
    scan_key(search, component->template, key);
    SiteVec uses = component_accesses(search->arena, component, name);
    for (uint32_t i = 0; i < uses.len; i++) {
        const JsNode *use = uses.items[i].node;
        if (!key.ptr) scan_use(search, uses.items[i]);
        if (with_sources && use->role == JS_ROLE_LEFT && use->parent->kind == JS_ASSIGNMENT)
            trace_value(search, (Site){uses.items[i].document, use->next}, key);
    }
    for (uint32_t i = 0; with_sources && i <= component->heirs.len && !is_done(search); i++)
        trace_sources(search, i ? component->heirs.items[i - 1] : component, name, key);
    search->depth--;
}

Mutations mutations_of_path(Arena *arena, const Component *component, Str path) {
    Search search = {.arena = arena};
    size_t dot = str_find_byte(path, '.', 0);
    bool is_nested = dot != STR_NOT_FOUND;
    trace_member(&search, component, is_nested ? str_slice(path, 0, dot) : path,
                 is_nested ? last_part(path, '.') : STR_NONE, true);
    return search.found;
}

Mutations mutations_of_value(Arena *arena, Site value) {
    Search search = {.arena = arena};
    /* watch() takes a ref, or a function that gives the value. */
    const JsNode *node = js_unwrap(value.node);
    if (js_is_function(node))
        trace_value(&search, (Site){value.document, script_returned(node)}, STR_NONE);
    else
        trace_value(&search, value, STR("value"));
    return search.found;
}
