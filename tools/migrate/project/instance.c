#include "tools/migrate/project/index.h"
#include "tools/migrate/project/inference/inference.h"

static Instance answer(Known known) {
    known.instance.is_own = false;
    if (!known.values.possible) known.instance.is_instance = FACT_UNKNOWN;
    return known.instance;
}

static bool is_template_this(const Document *document, const JsNode *node) {
    return js_is(node, JS_THIS) && !script_this_owner(node) && program_in_template(&document->program, node);
}

Instance project_instance(Arena *arena, const Document *document, const JsNode *node) {
    if (is_template_this(document, js_unwrap(node))) return own_instance(document, NULL);
    const Definition *definition = definition_of_instance(&document->program, node);
    if (definition) return own_instance(document, definition);
    return answer(infer(&(Inference){.arena = arena, .project = document->project}, document, node, NULL));
}

Instance project_receiver(Arena *arena, const Document *document, const JsNode *access) {
    if (access->kind == JS_IDENTIFIER) return own_instance(document, NULL);
    const JsNode *object = access_object(access);
    Instance instance = object ? project_instance(arena, document, object)
                               : answer(infer_target(&(Inference){.arena = arena, .project = document->project},
                                                     document, access->parent, NULL));
    if (instance.is_instance != FACT_UNKNOWN || !js_is(object, JS_THIS)) return instance;
    /* An object that has such a name of its own is not Vue's. */
    const JsNode *owner = script_this_owner(object);
    if (js_is(owner, JS_FUNCTION)) owner = js_with_casts(owner)->parent;
    if (owner && STR_STARTS(js_key_text(access), "$") && script_entry(owner->parent, js_key_text(access)) &&
        !instance.is_own)
        instance.is_instance = FACT_NO;
    return instance;
}

ComponentVec component_family(Arena *arena, const Component *component) {
    if (!component->heirs.len) return component->parts;
    ComponentVec family = {0};
    Map seen = {0};
    for (uint32_t i = 0; i <= component->heirs.len; i++) {
        const ComponentVec *parts = i ? &component->heirs.items[i - 1]->parts : &component->parts;
        for (uint32_t j = 0; j < parts->len; j++) {
            if (address_get(&seen, parts->items[j])) continue;
            address_set(arena, &seen, parts->items[j], parts->items[j]);
            VEC_PUSH(arena, &family, parts->items[j]);
        }
    }
    return family;
}

static bool is_own(const Component *part, const Document *document, const JsNode *node) {
    if (is_template_this(document, node)) return part->template == document;
    return part->definition && definition_of_instance(&document->program, node) == part->definition;
}

static void add_accesses(Arena *arena, SiteVec *sites, const Component *part, const Document *document, Str name) {
    JsNodeVec accesses = definition_accesses(&document->program, part->definition, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i], *object = access_object(access);
        if (STR_IS(js_key_text(object), "$data")) object = access_object(object);
        if (access->kind == JS_IDENTIFIER ? part->template == document : is_own(part, document, object))
            VEC_PUSH(arena, sites, (Site){document, access});
    }
}

static void add_part_accesses(Arena *arena, SiteVec *sites, const Component *part, Str name) {
    add_accesses(arena, sites, part, part->document, name);
    if (part->template && part->template != part->document) add_accesses(arena, sites, part, part->template, name);
}

SiteVec component_accesses(Arena *arena, const Component *component, Str name) {
    SiteVec sites = {0};
    ComponentVec family = component_family(arena, component);
    for (uint32_t i = 0; i < family.len; i++) add_part_accesses(arena, &sites, family.items[i], name);
    return sites;
}

bool part_writes_blindly(Arena *arena, const Component *part) {
    static const Str WRITING[] = {STR_INIT("assign"), STR_INIT("$set"), STR_INIT("merge")};
    const Document *document = part->document;
    SiteVec by_key = {0};
    add_part_accesses(arena, &by_key, part, STR(COMPUTED_WRITE));
    for (size_t w = 0; w < COUNT_OF(WRITING); w++) {
        JsNodeVec calls = definition_accesses(&document->program, part->definition, WRITING[w]);
        for (uint32_t i = 0; i < calls.len; i++) {
            const JsNode *target = js_unwrap(script_argument(access_call(calls.items[i])));
            if (js_is(target, JS_MEMBER) && STR_IS(js_key_text(target), "$data")) target = access_object(target);
            if (is_own(part, document, target)) return true;
        }
    }
    return by_key.len;
}

bool component_is_written_blindly(Arena *arena, const Component *component) {
    ComponentVec family = component_family(arena, component);
    for (uint32_t i = 0; i < family.len; i++)
        if (family.items[i]->conduct->writes_blindly) return true;
    return false;
}

const Attribute *attribute_of_code(const Document *document, const JsNode *node, const Node **tag) {
    if (!document->markup || !program_in_template(&document->program, node)) return NULL;
    const Node *element = markup_node_at(document->markup, node->span.start);
    if (tag) *tag = element;
    return markup_attribute_at(element, node->span.start);
}
