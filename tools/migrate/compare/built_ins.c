/* Transitions and <keep-alive>. */
#include "tools/migrate/compare/compare.h"

Binding *find_binding(Arena *arena, const BindingVec *bindings, Str kebab) {
    for (uint32_t i = 0; i < bindings->len; i++)
        if (str_equal(str_hyphenate(arena, bindings->items[i].name), kebab)) return &bindings->items[i];
    return NULL;
}

void remove_binding(BindingVec *bindings, const Binding *binding) {
    uint32_t index = (uint32_t)(binding - bindings->items);
    VEC_REMOVE(bindings, index);
}

/* ---- Transition classes ---- */

/* The class selectors in the file that have `-enter` or `-leave` in them. */
static const Map *transition_selectors(Diff *diff) {
    if (diff->transition_selectors) return diff->transition_selectors;
    Map *selectors = diff->transition_selectors = ARENA_NEW(diff->arena, Map);
    Str text = diff->newer.source.sfc;
    for (size_t at = str_find(text, STR("<style"), 0); (at = str_find_byte(text, '.', at)) != STR_NOT_FOUND;) {
        size_t start = ++at;
        while (at < text.len && (ascii_is_word(text.ptr[at]) || text.ptr[at] == '-')) at++;
        Str name = str_slice(text, start, at);
        if (str_find(name, STR("-enter"), 0) != STR_NOT_FOUND || str_find(name, STR("-leave"), 0) != STR_NOT_FOUND)
            map_add(diff->arena, selectors, name);
    }
    return selectors;
}

/* Whether the file's styles use the class that a phase starts with under Vue 2, and not Vue 3's. */
static Fact styles_need_old_class(Diff *diff, Str name, Str phase) {
    const Map *selectors = transition_selectors(diff);
    Str start = STR_CAT(diff->arena, name, STR("-"), phase);
    if (map_find(selectors, STR_CAT(diff->arena, start, STR("-from")))) return FACT_NO;
    if (map_find(selectors, start)) return FACT_YES;
    bool styled_here = map_find(selectors, STR_CAT(diff->arena, name, STR("-enter-active"))) ||
                       map_find(selectors, STR_CAT(diff->arena, name, STR("-leave-active")));
    return styled_here ? FACT_NO : FACT_UNKNOWN;
}

/* Returns whether the tag names the phase's first class itself. */
static bool compare_class_props(Pair *pair, Str phase, Str default_class) {
    Arena *arena = pair->diff->arena;
    Str old_name = STR_CAT(arena, phase, STR("-class")), new_name = STR_CAT(arena, phase, STR("-from-class"));
    Binding *older = find_binding(arena, &pair->old_bindings, old_name);
    const Binding *stale = find_binding(arena, &pair->new_bindings, old_name);
    const Binding *renamed = find_binding(arena, &pair->new_bindings, new_name);
    if (stale && !renamed) FIND_ON(pair, RULE_TRANSITION_CLASS_PROP, CHANGE, stale->span, old_name, new_name);
    if (!renamed) return older;
    if (find_binding(arena, &pair->old_bindings, new_name)) return true;
    if (older)
        older->name = renamed->name;
    else
        VEC_PUSH(arena, &pair->old_bindings,
                 (Binding){renamed->name, expr_literal(default_class), .span = pair->older->span});
    if (stale) remove_binding(&pair->new_bindings, stale);
    return true;
}

static void compare_transition_classes(Pair *pair) {
    Diff *diff = pair->diff;
    const Binding *named = model_binding(pair->newer, STR("name")), *css = model_binding(pair->newer, STR("css"));
    Str name = named ? expr_folded(diff->arena, named->value).text : STR("v");
    Str enter = STR_CAT(diff->arena, name, STR("-enter"));
    bool sets_enter = compare_class_props(pair, STR("enter"), enter);
    bool sets_leave = compare_class_props(pair, STR("leave"), STR_CAT(diff->arena, name, STR("-leave")));
    compare_class_props(pair, STR("appear"), enter);
    if (css && STR_IS(css->value.text, "false")) return;
    Fact enters = sets_enter ? FACT_NO : styles_need_old_class(diff, name, STR("enter"));
    /* Styles seldom use the class that leaving starts with, so it counts only where it is seen. */
    bool leaves = !sets_leave && enters != FACT_YES && styles_need_old_class(diff, name, STR("leave")) == FACT_YES;
    SETTLE(pair, leaves ? FACT_YES : enters, RULE_TRANSITION_CLASS_NAME, named ? named->span : pair->newer->span,
           leaves ? STR_CAT(diff->arena, name, STR("-leave")) : enter);
}

/* ---- Transitions and <keep-alive> ---- */

static void compare_group_wrapper(Pair *pair) {
    if (model_binding(pair->older, STR("tag"))) return;
    if (model_binding(pair->newer, STR("tag")))
        VEC_PUSH(pair->diff->arena, &pair->old_bindings,
                 (Binding){STR("tag"), expr_literal(STR("span")), .span = pair->older->span});
    else
        FIND_ON(pair, RULE_TRANSITION_GROUP_WRAPPER, pair->newer->spreads.len ? DEPENDS : CHANGE, pair->newer->span,
                NO_SUBJECT);
}

/* A root <transition> around a fixed child can only have been toggled from outside. */
static void check_root_transition(Pair *pair) {
    const Tag *child = model_sole_tag(model_content(pair->newer));
    if (pair->frame->is_root && !pair->frame->view && child && child->kind != TAG_DYNAMIC &&
        child->kind != TAG_OUTLET && !child->key && !model_directive(child, DIRECTIVE_SHOW) &&
        !is_named(child, TAG_COMPONENT, STR("router-view")))
        FIND_ON(pair, RULE_TRANSITION_AS_ROOT, DEPENDS, pair->newer->span, NO_SUBJECT);
}

static void check_wrapped_view(Pair *pair) {
    const ModelList *content = model_content(pair->newer);
    if (content->nodes.len == 1 && content->nodes.items[0]->kind == MODEL_CHOICE)
        content = content->nodes.items[0]->branches.items[0].body;
    const Tag *child = model_sole_tag(content);
    if (child && is_named(child, TAG_COMPONENT, STR("router-view")) && !is_ignored_component(pair->diff, child))
        FIND(pair->diff, RULE_ROUTER_VIEW_WRAPPER, CHANGE, child->span, pair->newer->written);
}

/* Whether Vue 2 drops some of a built-in component's content. */
static bool loses_content(const ModelList *list, bool takes_one, bool drops_text) {
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        if ((node->kind == MODEL_TEXT && drops_text) || (takes_one && (i || node->kind == MODEL_LOOP))) return true;
        if (node->kind == MODEL_LOOP && loses_content(node->rows, takes_one, drops_text)) return true;
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            if (loses_content(node->branches.items[j].body, takes_one, drops_text)) return true;
    }
    return false;
}

/* Vue 2 keys only some fixed elements by itself. */
static bool lacks_key(const ModelList *list) {
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        const Tag *tag = node->kind == MODEL_TAG ? node->tag : NULL;
        if (tag && tag->kind != TAG_OUTLET && !tag->key && !tag->spreads.len &&
            (model_has_data(tag) || !model_sole_tag(tag->children)))
            return true;
        if (node->kind == MODEL_LOOP && lacks_key(node->rows)) return true;
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            if (lacks_key(node->branches.items[j].body)) return true;
    }
    return false;
}

static bool is_wrapper_prop(Arena *arena, const Tag *tag, Str name) {
    static const Str KEEPING[] = {STR_INIT("include"), STR_INIT("exclude"), STR_INIT("max")};
    static const Str MOVING[] = {STR_INIT("name"), STR_INIT("appear"),   STR_INIT("css"),      STR_INIT("mode"),
                                 STR_INIT("type"), STR_INIT("duration"), STR_INIT("persisted")};
    if (STR_IS(tag->name.text, "keep-alive")) return STR_IN(name, KEEPING);
    name = str_hyphenate(arena, name);
    return STR_IN(name, MOVING) ||
           (STR_ENDS(name, "-class") &&
            (STR_STARTS(name, "enter") || STR_STARTS(name, "leave") || STR_STARTS(name, "appear")));
}

/* Vue 2 empties the data of these two, once it has taken out their props and listeners. */
static void check_wrapper_attributes(Pair *pair) {
    const Tag *tag = pair->newer;
    const Binding *all[] = {tag->static_class, tag->bound_class, tag->static_style, tag->bound_style, tag->ref},
                  *first = NULL;
    for (size_t i = 0; !first && i < COUNT_OF(all); i++) first = all[i];
    for (uint32_t i = 0; !first && i < tag->bindings.len; i++)
        if (!is_wrapper_prop(pair->diff->arena, tag, tag->bindings.items[i].name)) first = &tag->bindings.items[i];
    const Directive *directive =
        tag->directives.len && tag->directives.items[0].kind != DIRECTIVE_ONCE ? tag->directives.items : NULL;
    const Binding *doubtful = tag->spreads.len                          ? tag->spreads.items
                              : tag->key && !tag->key->value.is_literal ? tag->key
                                                                        : NULL;
    if (first)
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, CHANGE, first->span, first->name);
    else if (directive)
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, CHANGE, directive->span,
             STR_CAT(pair->diff->arena, STR("v-"), directive->name));
    else if (tag->listeners.len && STR_IS(tag->name.text, "keep-alive"))
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, DEPENDS, tag->listeners.items[0].span,
             tag->listeners.items[0].written);
    else if (doubtful)
        FIND(pair->diff, RULE_WRAPPER_ATTRIBUTE, DEPENDS, doubtful->span,
             doubtful->name.ptr ? doubtful->name : STR("KEY"));
}

static bool is_built_in_name(Arena *arena, Str name) {
    name = str_hyphenate(arena, name);
    return STR_IS(name, "transition") || STR_IS(name, "transition-group") || STR_IS(name, "keep-alive");
}

/* Vue 3 imports its built-in components where a tag names them, and registers none. */
void check_built_in_by_name(Pair *pair) {
    Arena *arena = pair->diff->arena;
    const Tag *tag = pair->newer;
    static const Str IMPORTED[] = {STR_INIT("Transition"),       STR_INIT("transition"), STR_INIT("TransitionGroup"),
                                   STR_INIT("transition-group"), STR_INIT("KeepAlive"),  STR_INIT("keep-alive")};
    bool is_looked_up =
        tag->kind == TAG_BUILT_IN && !STR_IN(tag->written, IMPORTED) && is_built_in_name(arena, tag->name.text);
    Str name = is_looked_up ? tag->name.text : STR_NONE;
    const JsNode *root =
        tag->kind == TAG_DYNAMIC && !expr_is_path(tag->name.text) ? expr_parse(arena, tag->name.text) : NULL;
    for (const JsNode *node = root; node && !name.ptr;) {
        if (node->kind == JS_STRING && is_built_in_name(arena, node->text)) name = node->text;
        bool chooses = node->kind == JS_CONDITIONAL || (node->kind == JS_BINARY && node->op <= JS_OP_AND);
        node = chooses && node->role != JS_ROLE_TEST ? js_next(node, root) : js_skip(node, root);
    }
    if (name.ptr) FIND(pair->diff, RULE_BUILT_IN_BY_NAME, CHANGE, tag->span, name);
}

void compare_built_ins(Pair *pair) {
    const Tag *tag = pair->newer;
    if (pair->frame->wrapped && child_has_trait(pair_child(pair), FILE_USES_PARENT))
        FIND_ON(pair, RULE_WRAPPED_PARENT, DEPENDS, tag->span, tag->written);
    if (tag->kind != TAG_BUILT_IN) return;
    VEC_DETACH(pair->diff->arena, &pair->old_bindings);
    VEC_DETACH(pair->diff->arena, &pair->new_bindings);
    if (STR_STARTS(tag->name.text, "transition")) compare_transition_classes(pair);
    if (STR_IS(tag->name.text, "transition")) check_root_transition(pair);
    if (STR_IS(tag->name.text, "transition-group"))
        compare_group_wrapper(pair);
    else
        check_wrapped_view(pair);
    if (STR_IS(tag->name.text, "keep-alive") || STR_IS(tag->name.text, "transition")) check_wrapper_attributes(pair);
    bool is_group = STR_IS(tag->name.text, "transition-group");
    if (pair->diff->has_errors || !is_built_in_name(pair->diff->arena, tag->name.text)) return;
    if (loses_content(model_content(tag), !is_group, STR_STARTS(tag->name.text, "transition")) ||
        (is_group && lacks_key(model_content(pair->older))))
        FIND(pair->diff, RULE_WRAPPER_CONTENT, CHANGE, tag->span, tag->written);
}
