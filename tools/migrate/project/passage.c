#include "tools/migrate/project/passage.h"

#include "tools/migrate/project/index.h"

/* ---- Tags ---- */

static bool holds(const NodeVec *tags, const Node *tag) {
    for (uint32_t i = 0; i < tags->len; i++)
        if (tags->items[i] == tag) return true;
    return false;
}

bool reach_has(const Reach *reach, const Node *tag) { return holds(&reach->tags, tag); }

bool passage_has_root(const Passage *passage, const Node *tag) { return holds(&passage->roots, tag); }

const Component *tag_component(const Document *template, const Node *tag) {
    const Attribute *is = ATTRIBUTE(tag, "is");
    const Registered *registered = map_get(&template->links->tags, is ? is->text : tag->tag);
    return registered && !ATTRIBUTE(tag, ":is") ? registered->component : NULL;
}

static bool is_same_name(Arena *arena, Str a, Str b) {
    return str_equal(str_camelize(arena, a), str_camelize(arena, b));
}

const Attribute *tag_listener(Arena *arena, const Node *tag, Str event, const Attribute *previous) {
    for (uint32_t i = previous ? (uint32_t)(previous - tag->attributes) + 1 : 0; i < tag->attribute_count; i++) {
        Str key = tag->attributes[i].key;
        if (STR_STARTS(key, "@") && is_same_name(arena, str_from(key, 1), event)) return &tag->attributes[i];
    }
    return NULL;
}

const Attribute *tag_binding(Arena *arena, const Node *tag, Str name) {
    for (uint32_t i = 0; i < tag->attribute_count; i++) {
        Str key = tag->attributes[i].key;
        size_t prefix = STR_STARTS(key, "v-model:") ? strlen("v-model:") : STR_STARTS(key, ":");
        if (is_same_name(arena, str_from(key, prefix), name)) return &tag->attributes[i];
    }
    return NULL;
}

bool attribute_has_modifier(const Document *template, const Attribute *attribute, Str name) {
    return !span_is_empty(markup_modifier(template->markup, attribute, name));
}

const JsNode *access_key_read(const JsNode *access) {
    access = js_with_casts(access);
    return access->role == JS_ROLE_OBJECT && js_is(access->parent, JS_MEMBER) ? access->parent : NULL;
}

static bool is_conjunction(const JsNode *node) { return js_is(node, JS_BINARY) && node->op == JS_OP_AND; }

const JsNode *access_guarded(const JsNode *access) {
    if (!is_conjunction(access->parent) || access->flags & JS_PARENTHESIZED) return NULL;
    const JsNode *left = access->role == JS_ROLE_LEFT ? access : access->parent;
    bool is_guard = left->role == JS_ROLE_LEFT && is_conjunction(left->parent) && !(left->flags & JS_PARENTHESIZED);
    return is_guard && !(left->next->flags & JS_PARENTHESIZED) ? left->next : NULL;
}

bool access_is_whole(const JsNode *access) { return !access_guarded(access) && !access_key_read(access); }

/* ---- Roots ---- */

/* A template with more roots or handovers than this is not followed, which keeps every question about it quick. */
enum { MOST_TAGS = 32, MOST_WRAPPERS = 4 };

static void add_roots(Arena *arena, Passage *passage, const Node *parent, int depth) {
    for (const Node *tag = parent->first; tag; tag = tag->next) {
        if (tag->kind != NODE_ELEMENT) continue;
        Str name = str_hyphenate(arena, tag->tag);
        passage->in_transition |= STR_IS(name, "transition");
        if ((STR_IS(name, "transition") || STR_IS(name, "keep-alive")) && depth < MOST_WRAPPERS)
            add_roots(arena, passage, tag, depth + 1);
        else if (STR_IS(name, "template") || STR_IS(name, "slot") || passage->roots.len == MOST_TAGS)
            passage->has_plain_roots = false;
        else
            VEC_PUSH(arena, &passage->roots, tag);
    }
}

static const Document *template_of(const Component *component) {
    for (uint32_t i = 0; i < component->parts.len; i++) {
        const Component *part = component->parts.items[i];
        if (part->template && part->template->markup) return part->template;
        if (part->definition && definition_member(part->definition, MEMBER_HOOK, STR("render"))) break;
    }
    return NULL;
}

/* ---- Handovers ---- */

typedef struct {
    Arena *arena;
    Passage *passage;
    const Component *part;
    const Document *document;
} Reading;

static void extend(Arena *arena, Reach *reach, const Reach *more) {
    reach->is_open |= more->is_open;
    for (uint32_t i = 0; i < more->tags.len; i++) {
        if (reach->tags.len == MOST_TAGS)
            reach->is_open = true;
        else if (!reach_has(reach, more->tags.items[i]))
            VEC_PUSH(arena, &reach->tags, more->tags.items[i]);
    }
}

static const Attribute *attribute_around(const Document *template, const JsNode *code, const Node **tag) {
    if (!template || !program_in_template(&template->program, code)) return NULL;
    *tag = markup_node_at(template->markup, code->span.start);
    return markup_attribute_at(*tag, code->span.start);
}

static bool takes_object(const Attribute *attribute) {
    return attribute && (STR_IS(attribute->key, "v-bind") || STR_IS(attribute->key, "v-on"));
}

/* The name of the computed property or the method that a node stands in. */
static Str member_around(const Reading *reading, const JsNode *node) {
    const JsNode *owner = script_this_owner(node);
    Str name = owner ? js_key_text(js_key_text(owner).ptr ? owner : owner->parent) : STR_NONE;
    const Definition *definition = reading->part->definition;
    bool is_member = name.ptr && definition &&
                     (definition_member(definition, MEMBER_COMPUTED, name) ||
                      definition_member(definition, MEMBER_METHOD, name) || STR_IS(name, "render"));
    return is_member ? name : STR_NONE;
}

/* The tags that get an access: at once, or through the computed property that it stands in. */
static Reach tags_given(const Reading *reading, const JsNode *access, bool is_whole) {
    const Document *template = reading->passage->template;
    bool in_template = reading->document == template && program_in_template(&template->program, access);
    Str member = in_template ? STR_NONE : member_around(reading, access);
    JsNodeVec uses = {&access, 1, 1};
    if (!in_template) uses = member.ptr && template ? program_accesses(&template->program, member) : (JsNodeVec){0};
    Reach reach = {.is_open = !uses.len};
    for (uint32_t i = 0; i < uses.len; i++) {
        const Node *tag = NULL;
        const Attribute *attribute = attribute_around(template, uses.items[i], &tag);
        if (takes_object(attribute) || (attribute && !is_whole))
            extend(reading->arena, &reach, &(Reach){.tags = {&tag, 1, 1}});
        else
            reach.is_open = true;
    }
    return reach;
}

static bool is_overridden(const JsNode *access, Str key) {
    const JsNode *spread = js_with_casts(access)->parent;
    const JsNode *entry = js_is(spread, JS_SPREAD) ? script_entry(spread->parent, key) : NULL;
    return entry && entry->span.start > spread->span.start;
}

static unsigned cargo_of(const JsNode *access) {
    const JsNode *member = access_key_read(access), *outer = js_with_casts(access);
    if (!access_is_whole(access))
        return STR_IS(js_key_text(member), "class") << CARGO_CLASS | STR_IS(js_key_text(member), "style")
                                                                         << CARGO_STYLE;
    Str helper = outer->role == JS_ROLE_ARGUMENT ? script_called(outer->parent) : STR_NONE;
    if (STR_IS(helper, ATTRIBUTES_IN)) return 1 << CARGO_ATTRIBUTES;
    if (STR_IS(helper, LISTENERS_IN)) return 1 << CARGO_LISTENERS;
    return 1 << CARGO_ATTRIBUTES | 1 << CARGO_LISTENERS | !is_overridden(access, STR("class")) << CARGO_CLASS |
           !is_overridden(access, STR("style")) << CARGO_STYLE;
}

static void read_handover(const Reading *reading, const JsNode *access, bool is_listeners) {
    Arena *arena = reading->arena;
    Passage *passage = reading->passage;
    unsigned cargo = is_listeners ? 0 : cargo_of(access);
    Handover handover = {reading->document,
                         access,
                         .is_listeners = is_listeners,
                         .is_whole = access_is_whole(access),
                         .is_split = !is_listeners && cargo != (1U << CARGO_KINDS) - 1,
                         .in_render = STR_IS(member_around(reading, access), "render")};
    const Node *tag = NULL;
    const Attribute *attribute = reading->document == passage->template && !js_with_casts(access)->parent
                                     ? attribute_around(passage->template, access, &tag)
                                     : NULL;
    if (takes_object(attribute)) {
        handover.tag = tag;
        handover.attribute = attribute;
    }
    VEC_PUSH(arena, &passage->handovers, handover);

    Reach given = tags_given(reading, access, handover.is_whole);
    for (int kind = 0; kind < CARGO_KINDS; kind++)
        if (cargo & 1U << kind) extend(arena, &passage->reach[kind], &given);
    if (cargo & 1 << CARGO_ATTRIBUTES) extend(arena, &passage->bound, &given);
    if (is_listeners ? handover.is_whole : cargo == 1 << CARGO_LISTENERS) extend(arena, &passage->forwarded, &given);
}

static bool is_of_part(const Reading *reading, const JsNode *access) {
    const Program *program = &reading->document->program;
    const JsNode *object = access_object(access);
    if (program_in_template(program, access))
        return reading->document == reading->passage->template && (!object || object->kind == JS_THIS);
    const Definition *definition = object ? definition_of_instance(program, object) : NULL;
    return definition && definition == reading->part->definition;
}

/* Returns whether there is one that takes the whole. */
static bool read_handovers(const Reading *reading, bool is_listeners) {
    JsNodeVec accesses =
        program_accesses(&reading->document->program, is_listeners ? STR("$listeners") : STR("$attrs"));
    bool has_whole = false;
    for (uint32_t i = 0; i < accesses.len; i++) {
        if (!is_of_part(reading, accesses.items[i])) continue;
        read_handover(reading, accesses.items[i], is_listeners);
        has_whole |= !is_listeners ? VEC_LAST(&reading->passage->handovers).is_whole : true;
    }
    return has_whole;
}

static void read_part(Arena *arena, Passage *passage, const Component *part) {
    bool has_read[2] = {false, false};
    for (int is_listeners = 0; is_listeners < 2; is_listeners++) {
        has_read[is_listeners] = read_handovers(&(Reading){arena, passage, part, part->document}, is_listeners);
        if (part->template && part->template != part->document)
            has_read[is_listeners] |= read_handovers(&(Reading){arena, passage, part, part->template}, is_listeners);
    }
    /* The context of setup() and the composables give the same objects. */
    bool hides_attrs = part->conduct->traits & FILE_USES_ATTRS && !has_read[0];
    for (int kind = 0; kind < CARGO_KINDS; kind++) passage->reach[kind].is_open |= hides_attrs;
    passage->bound.is_open |= hides_attrs;
    passage->forwarded.is_open |= part->conduct->traits & FILE_USES_LISTENERS && !has_read[1];
}

static const Passage *read_passage(Arena *arena, const Component *component) {
    Passage *passage = ARENA_NEW(arena, Passage);
    *passage = (Passage){template_of(component), .has_plain_roots = true, .inherits = child_inherits_attrs(component)};
    if (passage->template) add_roots(arena, passage, &passage->template->markup->root, 0);
    passage->has_plain_roots &= passage->roots.len > 0;
    for (uint32_t i = 0; i < component->parts.len; i++) read_part(arena, passage, component->parts.items[i]);
    Reach roots = {passage->roots, !passage->has_plain_roots || passage->inherits == FACT_UNKNOWN};
    for (int kind = 0; kind < CARGO_KINDS && passage->inherits != FACT_NO; kind++)
        extend(arena, &passage->reach[kind], &roots);
    return passage;
}

void link_passages(Graph *graph) {
    EACH_DOCUMENT(document, graph->project->documents) {
        const DocumentLinks *links = document->links;
        for (uint32_t i = 0; i <= links->components.len; i++) {
            Component *component =
                (Component *)(i < links->components.len ? links->components.items[i] : links->component);
            if (component && !component->passage) component->passage = read_passage(graph->arena, component);
        }
    }
}
