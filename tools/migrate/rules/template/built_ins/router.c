/* The components of Vue Router, which goes from version 3 to 4 with Vue. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/built_ins/checks.h"

static Refusal rewrite_router_view(Rewrite *rewrite);
static Refusal rewrite_router_link_slot(Rewrite *rewrite);

static const Rule RULE_ROUTER_VIEW_WRAPPER = {
    .info = {.name = "router-view-wrapper",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`<router-view>` cannot be inside `<transition>` or `<keep-alive>`",
             .explanation = "With Vue Router 4 they act on the view itself, not on the page in it, so pages are "
                            "neither animated nor kept.",
             .before = "<div><keep-alive><router-view></router-view></keep-alive></div>",
             .after = "<div><router-view v-slot=\"{ Component }\"><keep-alive><component "
                      ":is=\"Component\"></component></keep-alive></router-view></div>"},
    .vue2 = "applies <{0}> to each page",
    .vue3 = "applies it to the view, which never changes",
    .help = "put <{0}> inside <router-view v-slot=\"{ Component }\">, around <component :is=\"Component\">",
    .rewrite = rewrite_router_view,
    .flags = VUE3_ONLY,
};

static const Rule RULE_ROUTER_VIEW_CONTENT = {
    .info = {.name = "router-view-content",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The content of `<router-view>` replaces the page",
             .explanation = "Vue Router 3 hands it to the page as a slot. Vue Router 4 renders it instead of the page.",
             .before = "<div><router-view><p>Hello</p></router-view></div>",
             .after = "<div><router-view v-slot=\"{ Component }\"><component "
                      ":is=\"Component\"><p>Hello</p></component></router-view></div>"},
    .vue2 = "passes the content to the page",
    .vue3 = "renders the content instead of the page",
    .help = "put it in <component :is=\"Component\">, inside <router-view v-slot=\"{ Component }\">",
    .flags = EITHER_WAY,
};

static const Rule RULE_ROUTER_VIEW_REF = {
    .info = {.name = "router-view-ref",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `ref` on `<router-view>` is no longer the page",
             .explanation = "Vue Router 3 hands the ref on to the page. With Vue Router 4 it is the view itself.",
             .before = "<div><router-view ref=\"page\"></router-view></div>",
             .after = "<div><router-view v-slot=\"{ Component }\"><component :is=\"Component\" "
                      "ref=\"page\"></component></router-view></div>"},
    .vue2 = "points the ref at the page",
    .vue3 = "points it at the view",
    .help = "put it on <component :is=\"Component\">, inside <router-view v-slot=\"{ Component }\">",
    .flags = EITHER_WAY,
};

static const Rule RULE_ROUTER_LINK_PROP = {
    .info =
        {.name = "router-link-prop",
         .topic = TOPIC_BUILT_INS,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`<router-link>` has lost `tag`, `event`, `exact` and `append`",
         .explanation =
             "Vue Router 4 always renders an `<a>` that follows a click, and decides what is active by route record.",
         .before = "<nav><router-link to=\"/\" tag=\"button\">Home</router-link></nav>",
         .after = "<nav><router-link to=\"/\" custom v-slot=\"{ navigate }\"><button "
                  "@click=\"navigate\">Home</button></router-link></nav>"},
    .vue2 = "follows `{0}`, with Vue Router 3",
    .vue3 = "has no such prop, with Vue Router 4",
    .help = "for `tag` and `event`, use `custom` with v-slot; for `exact`, style the exact-active class",
};

static const Rule RULE_ROUTER_LINK_SLOT = {
    .info = {.name = "router-link-slot",
             .topic = TOPIC_BUILT_INS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `<router-link>` with `v-slot` needs `custom`",
             .explanation = "Vue Router 3 renders the content of a scoped slot alone. Vue Router 4 wraps it in an "
                            "`<a>` unless told not to.",
             .before = "<nav><router-link to=\"/\" v-slot=\"{ navigate }\"><button "
                       "@click=\"navigate\">Home</button></router-link></nav>",
             .after = "<nav><router-link to=\"/\" custom v-slot=\"{ navigate }\"><button "
                      "@click=\"navigate\">Home</button></router-link></nav>"},
    .vue2 = "renders only the content",
    .vue3 = "wraps it in an <a>",
    .help = "add `custom`",
    .rewrite = rewrite_router_link_slot,
    .flags = EITHER_WAY,
};

void check_wrapped_view(Pair *pair) {
    const ModelList *content = model_content(pair->newer);
    if (content->nodes.len == 1 && content->nodes.items[0]->kind == MODEL_CHOICE)
        content = content->nodes.items[0]->branches.items[0].body;
    const Tag *child = model_sole_tag(content);
    if (child && is_named(child, TAG_COMPONENT, STR("router-view")) && !is_ignored_component(pair->diff, child))
        FIND(pair->diff, RULE_ROUTER_VIEW_WRAPPER, CHANGE, child->span, pair->newer->written);
}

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
            FIND_ON(pair, RULE_ROUTER_LINK_PROP, is_default || (is_exact && !newer) ? DEPENDS : CHANGE,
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

/* The view moves outside, and gives its place to the page. Its key goes with the page. */
static Refusal rewrite_router_view(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *view = rewrite->node, *outer = view;
    if (!node_is_named(rewrite, view, STR("router-view")) || markup_skip_blanks(markup, view->first)) return NO_REWRITE;
    while (takes_one_child(rewrite, outer->parent) && markup_sole_child(markup, outer->parent) == outer)
        outer = outer->parent;
    uint32_t for_page = (FIXED_OR_BOUND(view, "key") != NULL) + (ATTRIBUTE(view, "class") != NULL);
    if (outer == view || markup_condition(outer) || FIXED_OR_BOUND(outer, "slot") || view->attribute_count > for_page)
        return "its attributes have to be shared out between the view and the page";
    edit_hold(rewrite, outer);
    edit_hold(rewrite, view);
    edit_insert(rewrite, outer->span.start,
                STR_CAT(rewrite->arena, STR("<"), view->tag, STR(" v-slot=\"{ Component }\">")));
    edit_replace(rewrite, span_of(view->span.start + 1, view->span.start + 1 + view->tag.len),
                 STR("component :is=\"Component\""));
    if (!span_is_empty(view->end_tag)) edit_replace(rewrite, view->end_tag, STR("</component>"));
    edit_insert(rewrite, outer->span.end, STR_CAT(rewrite->arena, STR("</"), view->tag, STR(">")));
    return NULL;
}

static Refusal rewrite_router_link_slot(Rewrite *rewrite) {
    edit_add_attribute(rewrite, rewrite->node, STR("custom"));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_ROUTER = {.rules = RULES(&RULE_ROUTER_VIEW_WRAPPER, &RULE_ROUTER_VIEW_CONTENT,
                                                          &RULE_ROUTER_VIEW_REF, &RULE_ROUTER_LINK_PROP,
                                                          &RULE_ROUTER_LINK_SLOT)};
