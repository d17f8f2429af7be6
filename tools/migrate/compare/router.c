/* The components of Vue Router, which goes from version 3 to 4 with Vue. */
#include "tools/migrate/compare/compare.h"

/* ---- Links ---- */

bool is_router_link(Pair *pair) {
    return (is_named(pair->newer, TAG_COMPONENT, STR("router-link")) ||
            is_named(pair->newer, TAG_COMPONENT, STR("nuxt-link"))) &&
           !pair_child(pair);
}

bool is_rebuilt_link(Pair *pair) {
    if (pair->diff->same_file || !is_router_link(pair) || !str_equal(pair->older->name.text, pair->newer->name.text))
        return false;
    const Binding *custom = model_binding(pair->newer, STR("custom")), *older = model_binding(pair->older, STR("to")),
                  *newer = model_binding(pair->newer, STR("to"));
    bool was_styled = model_binding(pair->older, STR("tag")) || model_binding(pair->older, STR("event"));
    if (!custom || !was_styled || !older || !newer) return false;
    compare_expressions(pair->diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    FIND_ON(pair, RULE_ROUTER_LINK_PROP, DEPENDS, custom->span, STR("tag"));
    return true;
}

static void check_router_link(Pair *pair) {
    static const Str REMOVED[] = {STR_INIT("tag"), STR_INIT("event"), STR_INIT("exact"), STR_INIT("exact-path"),
                                  STR_INIT("append")};
    Arena *arena = pair->diff->arena;
    for (size_t i = 0; i < COUNT_OF(REMOVED); i++) {
        const Binding *older = find_binding(arena, &pair->old_bindings, REMOVED[i]),
                      *newer = find_binding(arena, &pair->new_bindings, REMOVED[i]);
        bool is_default =
            older && older->value.is_literal && (STR_IS(older->value.text, "a") || STR_IS(older->value.text, "click"));
        /* Vue Router 4 matches by route record, which often gives what `exact` did. */
        bool is_exact = STR_STARTS(REMOVED[i], "exact");
        if (older && (newer || is_exact) && (newer || !is_default))
            FIND_ON(pair, RULE_ROUTER_LINK_PROP, is_default || is_exact ? DEPENDS : CHANGE,
                    newer ? newer->span : pair->newer->span, REMOVED[i]);
        if (older && (newer || is_exact || is_default)) remove_binding(&pair->old_bindings, older);
        if (older && newer) remove_binding(&pair->new_bindings, newer);
    }
    const Slot *slot = pair->older->slots.len ? pair->older->slots.items : NULL;
    if (!slot || !slot->scopes.len || !slot->scopes.items[0]->parameters.len ||
        model_binding(pair->older, STR("custom")))
        return;
    const Binding *custom = find_binding(arena, &pair->new_bindings, STR("custom"));
    if (custom)
        remove_binding(&pair->new_bindings, custom);
    else
        FIND_ON(pair, RULE_ROUTER_LINK_SLOT, CHANGE, pair->newer->span, NO_SUBJECT);
}

/* ---- Views ---- */

static bool is_view(const Tag *tag) { return is_named(tag, TAG_COMPONENT, STR("router-view")); }

/* The slot of a view that gets the page to render, or NULL. */
static const Slot *page_slot(const Tag *view) {
    const Slot *slot = view->slots.len == 1 ? view->slots.items : NULL;
    return slot && slot->scopes.len && slot->scopes.items[0]->parameters.len ? slot : NULL;
}

bool compare_turned_view(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    const Slot *slot = is_view(newer->tag) && !frame->view &&
                               (older->tag->kind == TAG_BUILT_IN || (is_view(older->tag) && !page_slot(older->tag)))
                           ? page_slot(newer->tag)
                           : NULL;
    if (!slot) return false;
    ModelNode *wrapper = ARENA_NEW(diff->arena, ModelNode);
    *wrapper = *older;
    wrapper->gap = (Gap){0};
    ModelList *list = ARENA_NEW(diff->arena, ModelList);
    VEC_PUSH(diff->arena, &list->nodes, wrapper);
    Frame *inside = frame_inside(diff, frame, list, slot->body, newer->tag->span);
    inside->view = newer->tag;
    compare_lists(diff, inside);
    return true;
}

const Tag *view_in_place_of(Arena *arena, const Tag *view, const Tag *tag) {
    if (tag->kind != TAG_DYNAMIC || !expr_uses_scope(arena, tag->name, page_slot(view)->scopes.items[0])) return tag;
    Tag *merged = ARENA_NEW(arena, Tag);
    *merged = *tag;
    merged->kind = view->kind;
    merged->name = view->name;
    VEC_DETACH(arena, &merged->bindings);
    VEC_DETACH(arena, &merged->listeners);
    for (uint32_t i = 0; i < view->bindings.len; i++) VEC_PUSH(arena, &merged->bindings, view->bindings.items[i]);
    for (uint32_t i = 0; i < view->listeners.len; i++) VEC_PUSH(arena, &merged->listeners, view->listeners.items[i]);
    if (!merged->static_class) merged->static_class = view->static_class;
    if (!merged->bound_class) merged->bound_class = view->bound_class;
    return merged;
}

void compare_router_tags(Pair *pair) {
    const Tag *tag = pair->newer;
    if (is_router_link(pair)) {
        VEC_DETACH(pair->diff->arena, &pair->old_bindings);
        VEC_DETACH(pair->diff->arena, &pair->new_bindings);
        check_router_link(pair);
    } else if (is_view(tag) && !pair->frame->view && !pair_child(pair) && !page_slot(tag)) {
        if (model_content(tag)->nodes.len) FIND_ON(pair, RULE_ROUTER_VIEW_CONTENT, CHANGE, tag->span, NO_SUBJECT);
        if (tag->ref) FIND_ON(pair, RULE_ROUTER_VIEW_REF, CHANGE, tag->ref->span, NO_SUBJECT);
    }
}
