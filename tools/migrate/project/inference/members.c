/* What `this` is, and what the members of an instance can be. */
#include "tools/migrate/project/inference/inference.h"
#include "tools/migrate/project/store.h"

static const Instance SOME_INSTANCE = {.is_instance = FACT_YES};

Instance own_instance(const Document *document, const Definition *definition) {
    const Component *component = NULL;
    if (document && document->links)
        component = definition ? project_component_of(document, definition) : document->links->component;
    return (Instance){!definition ? FACT_YES : component ? component->is_vue : FACT_UNKNOWN, component, true, {0}};
}

static bool is_on_prototype(Arena *arena, const Document *document, const JsNode *function) {
    const JsNode *assignment = js_with_casts(function)->parent;
    const JsNode *prototype = js_is(assignment, JS_ASSIGNMENT) ? access_object(assignment->first) : NULL;
    if (js_is(prototype, JS_MEMBER) && STR_IS(js_key_text(prototype), "globalProperties")) return true;
    if (STR_IS(script_called(prototype), "prototypeOf")) return true;
    return js_is(prototype, JS_MEMBER) && STR_IS(js_key_text(prototype), "prototype") &&
           project_is_vue(arena, document, prototype->first) == FACT_YES;
}

Known infer_this(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    const JsNode *owner = script_this_owner(node);
    if (!owner && (!document || program_in_template(&document->program, node)))
        return infer_on_instance(inference, own_instance(home_of(inference, document), NULL), path);
    if (!document) return known_unknown(path);
    const Definition *definition = definition_of_instance(&document->program, node);
    if (definition) return infer_on_instance(inference, own_instance(document, definition), path);
    if (!owner) return known_foreign(path);
    if (is_on_prototype(inference->arena, document, owner)) return infer_on_instance(inference, SOME_INSTANCE, path);
    /* A store keeps an instance under this name. */
    if (STEP_IS_KEY(path, "_vm")) return infer_on_instance(inference, SOME_INSTANCE, path->next);
    if (!js_is(owner->parent, JS_CLASS)) return known_unknown(path);
    const Component *base = project_component(inference->arena, document, js_child(owner->parent, JS_ROLE_EXTENDS));
    if (base) return infer_on_instance(inference, (Instance){.is_instance = base->is_vue, .component = base}, path);
    if (!path) return known_exactly(VALUE_OTHER_OBJECT);
    Known known = infer_type(inference, document, owner->parent, path);
    if (known_tells(known) || path->kind != STEP_KEY) return known;
    /* Its fields are known by what the class gives them. */
    Known given = known_nothing();
    JS_EACH(field, owner->parent, JS_ROLE_ITEM) {
        const JsNode *value = js_child(field, JS_ROLE_VALUE);
        if (value && str_equal(js_key_text(field), path->key)) given = infer(inference, document, value, path->next);
    }
    Visit visit = {owner->parent, path, NULL};
    if (!inference_enter(inference, &visit)) return known_nothing();
    JsNodeVec accesses = program_accesses(&document->program, path->key);
    for (uint32_t i = 0; i < accesses.len && inference_step(inference); i++)
        if (js_is(access_object(accesses.items[i]), JS_THIS))
            given = known_either(given, infer_written(inference, (Site){document, accesses.items[i]}, path->next));
    inference_leave(inference);
    if (given.values.possible) known.instance = given.instance;
    return known;
}

Known infer_shared(Inference *inference, const Map *table, const Step *path, bool *found) {
    const SiteVec *sites = map_get(table, path->key);
    Known known = known_nothing();
    Visit visit = {sites, path, NULL};
    *found = sites;
    if (!sites || !inference_enter(inference, &visit)) return known;
    for (uint32_t i = 0; i < sites->len; i++) {
        known = known_either(known, infer(inference, sites->items[i].document, sites->items[i].node, path->next));
        if (inference_step(inference)) continue;
        known = known_either(known, known_unknown(path));
        break;
    }
    inference_leave(inference);
    return known;
}

/* What all the code of an instance writes to a member. */
static Known infer_assigned(Inference *inference, const Component *component, Str name, const Step *path) {
    Known known = known_nothing();
    size_t count =
        component->heirs.len + definition_accesses(&component->document->program, component->definition, name).len;
    if (component->template) count += program_accesses(&component->template->program, name).len;
    if (!inference_afford(inference, count)) return known_unknown(path);
    SiteVec uses = component_accesses(inference->arena, component, name);
    for (uint32_t i = 0; i < uses.len; i++) {
        if (!inference_step(inference)) return known_either(known, known_unknown(path));
        if (uses.items[i].node->kind != JS_PROPERTY)
            known = known_either(known, infer_written(inference, uses.items[i], path));
    }
    return component_is_written_blindly(inference->arena, component) ? known_either(known, known_unknown(path)) : known;
}

static Known infer_inject(Inference *inference, const Component *owner, const Member *member, const Step *path) {
    const JsNode *from = script_entry_value(script_entry(member->value, STR("from")));
    Str name = js_string_text(from ? from : member->value);
    bool is_provided = false;
    Known known = infer_shared(inference, &owner->document->project->shared.provided,
                               KEY(name.ptr ? name : member->name, path), &is_provided);
    /* A package may provide it too. */
    return is_provided ? (Known){known_unknown(path).values, known.instance} : known_unknown(path);
}

static Known infer_declared(Inference *inference, const Component *component, const Component *owner,
                            const Member *member, const Step *path) {
    const Document *document = owner->document;
    const JsNode *value = member->value ? js_with_casts(member->value) : NULL;
    switch (member->kind) {
    case MEMBER_PROP: return infer_props(inference, component, KEY(member->name, path));
    case MEMBER_INJECT: return infer_inject(inference, owner, member, path);
    case MEMBER_METHOD: return value ? infer(inference, document, value, path) : known_inside(VALUE_FUNCTION, path);
    case MEMBER_COMPUTED: {
        if (js_is(value, JS_METHOD) && value->op == JS_OP_SET && member->next) value = member->next->value;
        if (!value) return infer_type(inference, document, member->type, path);
        const JsNode *getter = script_entry_value(script_entry(member->value, STR("get")));
        return infer(inference, document, getter ? getter : value, STEP(STEP_CALL, path));
    }
    default: break;
    }
    path = member->kind == MEMBER_SETUP ? STEP(STEP_UNWRAP, path) : path;
    bool is_annotated = js_is(value, JS_AS) || member->type;
    Known known =
        member->type ? infer_type(inference, document, member->type, path) : infer(inference, document, value, path);
    Values typed = known.values;
    is_annotated &= known_tells(known);
    if (is_annotated && known.instance.is_instance != FACT_UNKNOWN) return known;
    if (member->type) known = infer(inference, document, value, path);
    known = known_either(known, infer_assigned(inference, component, member->name, path));
    /* It is an entry of a reactive object. */
    if (member->kind == MEMBER_SETUP && !js_name_of(member->value))
        known = known_either(known, infer_written_by_key(inference, document, KEY(member->name, path)));
    if (is_annotated) known.values = typed;
    return known;
}

/* A mixin's code runs in each of its heirs, which may declare the member anew. */
static Known infer_own_member(Inference *inference, const Component *component, const Step *path, bool *found) {
    static const MemberKind KINDS[] = {MEMBER_SETUP,    MEMBER_PROP,   MEMBER_DATA,
                                       MEMBER_COMPUTED, MEMBER_METHOD, MEMBER_INJECT};
    Known known = known_nothing();
    const Member *own = NULL;
    for (uint32_t i = 0; i <= component->heirs.len; i++) {
        if (!inference_step(inference)) return known_either(known, known_unknown(path));
        const Component *host = i ? component->heirs.items[i - 1] : component, *owner = NULL;
        const Member *member = NULL;
        for (size_t k = 0; !member && k < COUNT_OF(KINDS); k++)
            member = component_member(host, KINDS[k], path->key, &owner);
        if (!member || member == own) continue;
        if (!i) own = member;
        *found = true;
        Visit visit = {member, path->next, NULL};
        if (!inference_enter(inference, &visit)) continue;
        known = known_either(known, infer_declared(inference, host, owner, member, path->next));
        inference_leave(inference);
    }
    return known;
}

static Known infer_template_ref(Inference *inference, const Component *component, const Step *path) {
    const Document *template = component ? component->template : NULL;
    if (!template || !step_is(path, STEP_KEY) || !inference_afford(inference, template->markup->nodes.len))
        return known_unknown(path);
    const Step *rest = step_is(path->next, STEP_ITEM) ? path->next->next : path->next;
    Known known = known_nothing();
    const NodeVec *nodes = &template->markup->nodes;
    for (uint32_t i = 0; i < nodes->len; i++) {
        const Node *tag = nodes->items[i];
        const Attribute *ref = tag->attribute_count ? ATTRIBUTE(tag, "ref") : NULL;
        if (!ref || !str_equal(ref->text, path->key)) continue;
        Instance instance = {.is_instance = FACT_YES};
        if (IS_TAG(tag, "component") || FIXED_OR_BOUND(tag, "is")) {
            instance.is_instance = FACT_UNKNOWN;
        } else if (project_may_be_component(tag->tag)) {
            Registered registered = project_registered(inference->arena, template, MEMBER_COMPONENT, tag->tag);
            instance =
                (Instance){.is_instance = fact_not(registered.is_custom_element), .component = registered.component};
        } else {
            instance.is_instance = FACT_NO;
        }
        known = known_either(known, instance.is_instance == FACT_NO ? known_foreign(rest)
                                                                    : infer_on_instance(inference, instance, rest));
    }
    /* Under a v-for it is an array, and before mounting it is missing. */
    if (!known.values.possible) return known_unknown(path);
    if (!rest) known.values = known_unknown(path).values;
    return known;
}

/* The step that names a filter in `$filters.a` or `$options.filters.a`, which is how filters are called in Vue 3. */
static const Step *filter_step(Arena *arena, const Document *document, const Step *path) {
    bool is_own = STR_IS(path->key, "$options") && STEP_IS_KEY(path->next, "filters");
    const Step *name = is_own ? path->next->next : STR_IS(path->key, "$filters") ? path->next : NULL;
    if (!step_is(name, STEP_KEY) || !step_is(name->next, STEP_CALL)) return NULL;
    Registered filter = project_registered(arena, document, MEMBER_FILTER, name->key);
    return (is_own ? filter.is_local == FACT_YES : filter.is_property) ? name : NULL;
}

Known infer_on_instance(Inference *inference, Instance instance, const Step *path) {
    static const Str INSTANCES[] = {STR_INIT("$parent"), STR_INIT("$root"), STR_INIT("$nuxt")};
    path = without_unwrap(path);
    if (!path) return (Known){{VALUE_OTHER_OBJECT, VALUE_OTHER_OBJECT, 0}, instance};
    if (path->kind != STEP_KEY || !inference_step(inference)) return known_unknown(path);
    const Component *component = instance.component;
    const Step *next = path->next;
    if (STR_IN(path->key, INSTANCES)) return infer_on_instance(inference, SOME_INSTANCE, next);
    if (STR_IS(path->key, "$children")) return next ? known_unknown(path) : known_exactly(VALUE_ARRAY);
    if (STR_IS(path->key, "$vnode") && STEP_IS_KEY(next, "context"))
        return infer_on_instance(inference, SOME_INSTANCE, next->next);
    if (STR_IS(path->key, "$mount") && step_is(next, STEP_CALL))
        return infer_on_instance(inference, instance, next->next);
    if (STR_IS(path->key, "$refs")) return infer_template_ref(inference, component, next);
    if (STR_IS(path->key, "$props")) return infer_props(inference, component, next);
    if (STR_IS(path->key, "$el")) return known_foreign(path);
    const Step *filter = component ? filter_step(inference->arena, component->document, path) : NULL;
    if (filter) return infer_filter(inference, component->document, filter->key, filter->next->next);
    if (STR_IS(path->key, "$data") && next) path = next;
    if (path->kind != STEP_KEY) return known_unknown(path);
    bool is_found = false;
    Known known = component ? infer_own_member(inference, component, path, &is_found) : known_unknown(path);
    if (!is_found && inference->project)
        known = infer_shared(inference, &inference->project->shared.on_prototype, path, &is_found);
    if (is_found) return known;
    /* A property that is only assigned may have other sources too, so its values are not known. */
    if (!component || inference->asks_for_values) return known_unknown(path);
    Visit visit = {component, path, NULL};
    if (!inference_enter(inference, &visit)) return known_nothing();
    Known assigned = infer_assigned(inference, component, path->key, path->next);
    inference_leave(inference);
    known = known_unknown(path);
    if (assigned.values.possible) known.instance = assigned.instance;
    return known;
}
