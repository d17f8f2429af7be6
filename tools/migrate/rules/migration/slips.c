#include "tools/migrate/rules/migration/slips.h"

static Str slip_key(Arena *arena, const Finding *finding) {
    return STR_CAT(arena, str_of(finding->rule->info.name), STR(" "), finding->subjects[0]);
}

void review_slips(Review *review, void (*find)(Review *review)) {
    if (!review->old_project) return;
    Arena *arena = review->arena;
    uint32_t kept = review->findings.len;
    find(review);
    if (review->findings.len == kept || !review->before) return;
    Review old = {arena, review->before, .options = review->options};
    find(&old);
    Map known = {0};
    for (uint32_t i = 0; i < old.findings.len; i++) map_add(arena, &known, slip_key(arena, &old.findings.items[i]));
    for (uint32_t i = kept; i < review->findings.len; i++)
        if (!map_find(&known, slip_key(arena, &review->findings.items[i])))
            review->findings.items[kept++] = review->findings.items[i];
    review->findings.len = kept;
}

static bool has_same_text(const Document *old, const Document *new) {
    return old->text.ptr == new->text.ptr || str_equal(old->text, new->text);
}

bool is_edited(const Review *review) {
    const Document *old = review->before, *new = review->document;
    return !old || !has_same_text(old->host, new->host) || !has_same_text(old, new);
}

const Component *readable_component(const Document *document) {
    const Component *component = document && document->links ? document->links->component : NULL;
    if (!component || !component->definition) return NULL;
    const Program *program = &component->document->program;
    return program->plain.error || program->setup.error ? NULL : component;
}

JsNodeVec own_accesses(Arena *arena, const Document *document, const Component *component, Str name) {
    JsNodeVec all = program_accesses(&document->program, name), own = {0};
    for (uint32_t i = 0; i < all.len; i++) {
        const JsNode *access = all.items[i], *object = access_object(access);
        if (access->kind == JS_IDENTIFIER ||
            (object && definition_of_instance(&document->program, object) == component->definition))
            VEC_PUSH(arena, &own, access);
    }
    return own;
}

const JsNode *property_read(const JsNode *object) {
    object = js_with_casts(object);
    return object->role == JS_ROLE_OBJECT && object->parent->kind == JS_MEMBER ? object->parent : NULL;
}

const JsNode *value_read(const JsNode *ref) {
    const JsNode *member = property_read(ref);
    return STR_IS(js_key_text(member), "value") ? member : NULL;
}
