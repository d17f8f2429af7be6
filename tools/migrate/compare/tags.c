/* Compares two tags: what they render, then each part of their interface, then their content. */
#include "core/base/glob.h"
#include "tools/migrate/compare/compare.h"

/* ---- Children ---- */

const Child *side_self(Diff *diff, Side *side) {
    if (!side->self_sought) side->self = project_component_at(diff->arena, side->given->project, side->given->path);
    side->self_sought = true;
    return side->self;
}

const Child *side_child(Diff *diff, Side *side, const Tag *tag) {
    if (!side->given->project || !tag->name.is_literal || tag->kind == TAG_OUTLET) return NULL;
    const MapEntry *known = map_find(&side->children, tag->name.text);
    if (known) return known->value;
    const Child *child = project_child(diff->arena, side->given->project, side_self(diff, side),
                                       str_hyphenate(diff->arena, tag->name.text));
    map_set(diff->arena, &side->children, tag->name.text, (void *)child);
    return child;
}

const Child *pair_child(Pair *pair) {
    return pair->newer->kind == TAG_COMPONENT ? side_child(pair->diff, &pair->diff->newer, pair->newer) : NULL;
}

const Child *pair_old_child(Pair *pair) {
    return pair->older->kind == TAG_COMPONENT ? side_child(pair->diff, &pair->diff->older, pair->older) : NULL;
}

bool is_ignored_component(const Diff *diff, const Tag *tag) {
    uint32_t count = (uint32_t)diff->options->ignored_component_count;
    if (!count || !model_is_component(tag)) return false;
    StrVec globs = {(Str *)diff->options->ignored_components, count, count};
    Str kebab = tag->name.is_literal ? tag->name.text : tag->written;
    return name_matches_any_glob(tag->written, &globs) || name_matches_any_glob(kebab, &globs) ||
           name_matches_any_glob(str_capitalize(diff->arena, str_camelize(diff->arena, kebab)), &globs);
}

Str component_name(const Pair *pair) {
    return !pair->is_component ? STR_NONE : pair->newer->name.is_literal ? pair->newer->name.text : STR("component");
}

void pair_add(Pair *pair, Finding *finding) {
    if (pair->ignored) return;
    finding->component = component_name(pair);
    diff_add(pair->diff, finding);
}

void pair_settle(Pair *pair, Fact differs, Finding *finding) {
    if (differs == FACT_NO) return;
    finding->severity = differs == FACT_YES ? CHANGE : DEPENDS;
    if (differs == FACT_YES) finding->decided_by = child_path(pair_child(pair));
    pair_add(pair, finding);
}

/* ---- What is rendered ---- */

/* One version takes the name for an element's, and the other looks for a component first. */
static void check_contested(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    if (older->contested == newer->contested) return;
    const Child *child = side_child(pair->diff, older->contested ? &pair->diff->older : &pair->diff->newer,
                                    older->contested ? older : newer);
    /* Vue 2 lacks many SVG names, which nobody gives a component. */
    bool likely = newer->contested ? ascii_is_upper(newer->written.ptr[0]) : STR_IS(older->written, "search");
    if (!child && !likely) return;
    Str element = STR("always renders an element"),
        component = STR("renders the component of that name, if there is one");
    diff_add(pair->diff, &(Finding){&RULE_RESERVED_TAG,
                                    child ? CHANGE : DEPENDS,
                                    newer->span,
                                    {newer->written, older->contested ? component : element,
                                     older->contested ? element : component},
                                    .decided_by = child_path(child)});
}

static Str describe_target(Arena *arena, const Tag *tag) {
    if (tag->kind == TAG_OUTLET) return STR_CAT(arena, STR("the slot `"), tag->name.text, STR("`"));
    if (tag->kind == TAG_DYNAMIC) return STR_CAT(arena, STR("the component that `"), tag->name.text, STR("` gives"));
    return STR_CAT(arena, tag->kind == TAG_ELEMENT ? STR("the element <") : STR("the component <"), tag->name.text,
                   STR(">"));
}

static void compare_targets(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    bool same_name = older->name.is_literal && newer->name.is_literal && str_equal(older->name.text, newer->name.text);
    if (older->kind == newer->kind && (same_name || !older->name.is_literal || !newer->name.is_literal)) {
        if (!same_name) compare_expressions(diff, older->name, newer->name, READ_AS_VALUE, newer->span);
        check_contested(pair);
        if (newer->kind == TAG_COMPONENT && child_loads_lazily(side_self(diff, &diff->newer), newer->name.text))
            FIND(diff, RULE_ASYNC_COMPONENT, CHANGE, newer->span, newer->written);
        if (newer->kind == TAG_DYNAMIC || newer->kind == TAG_BUILT_IN) check_built_in_by_name(pair);
        return;
    }
    pair->retargeted = true;
    if (same_name && newer->kind == TAG_BUILT_IN)
        FIND(diff, RULE_RESERVED_TAG, CHANGE, newer->span, newer->written, STR("renders the component of that name"),
             STR("renders its own built-in component"));
    else
        FIND(diff, RULE_STRUCTURE_DIFFERS, CHANGE, newer->span, describe_target(diff->arena, older),
             describe_target(diff->arena, newer));
}

/* ---- Keys and refs ---- */

static void compare_reserved(Pair *pair, const Binding *older, const Binding *newer, duovue_severity severity) {
    Diff *diff = pair->diff;
    if (older && newer)
        compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    else if (older || newer)
        FIND(diff, RULE_ATTRIBUTE_DIFFERS, severity,
             newer ? newer->span : diff_place_of_old(diff, older->span, pair->newer->span),
             (older ? older : newer)->name, older ? STR("sets") : STR("does not set"),
             newer ? STR("sets") : STR("does not set"));
}

static void compare_keys(Pair *pair) {
    const Binding *older = pair->older->key, *newer = pair->newer->key;
    if (pair->newer->kind == TAG_OUTLET) return;
    if (older && !newer && (pair->frame->keys_moved || (pair->frame->is_branch && older->value.is_literal))) return;
    compare_reserved(pair, older, newer, older ? CHANGE : DEPENDS);
}

/* ---- The whole ---- */

static bool has_interface(const Tag *tag) { return tag->bindings.len || tag->listeners.len || tag->directives.len; }

static void compare_interfaces(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    if (pair->is_component) {
        compare_built_ins(pair);
        compare_router_tags(pair);
    }
    if (has_interface(older) || has_interface(newer) || pair->old_bindings.len) {
        compare_v_models(pair);
        compare_bindings(pair);
        compare_listeners(pair);
        compare_directives(pair);
    }
    if (newer->traits & TAG_CONTROL) check_changing_type(pair);
    const Binding *target = newer->kind == TAG_OUTLET ? model_binding(older, STR("slot")) : NULL;
    if (target && model_binding(newer, STR("slot")))
        FIND(pair->diff, RULE_STRUCTURE_DIFFERS, DEPENDS, newer->span,
             STR("a <template> with that `slot`, around the content"), STR("the content alone"));
    /* Vue 3 keys a slot's content by its name. */
    if (newer->kind == TAG_OUTLET && !newer->name.is_literal && newer->children->has_state)
        FIND(pair->diff, RULE_BRANCH_REUSE, DEPENDS, newer->span, newer->written);
    compare_spreads(pair);
    compare_classes_and_styles(pair);
    compare_keys(pair);
    compare_reserved(pair, older->ref, newer->ref, CHANGE);
}

static void compare_content(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    if (newer->kind == TAG_ELEMENT) check_nesting(pair);
    const Binding *inline_template = older->inline_template ? model_binding(newer, STR("inline-template")) : NULL;
    if (inline_template) FIND(pair->diff, RULE_INLINE_TEMPLATE, CHANGE, inline_template->span, newer->written);
    if (older->inline_template) return;
    if (model_is_component(older) && model_is_component(newer)) {
        compare_slots(pair);
        return;
    }
    if (!older->children->nodes.len && !newer->children->nodes.len && !pair->retargeted &&
        !(newer->traits & TAG_PREFORMATTED))
        return;
    /* These replace the children, and Vue 3 refuses them unless they are blank. */
    if ((model_binding(older, STR("innerHTML")) || model_binding(older, STR("textContent"))) &&
        !newer->children->nodes.len)
        return;
    /* The text of a <textarea> is only its default. */
    if (is_named(newer, TAG_ELEMENT, STR("textarea")) && !newer->children->nodes.len && !older->children->nodes.len &&
        (model_directive(newer, DIRECTIVE_MODEL) || model_binding(newer, STR("value"))))
        return;
    compare_lists(pair->diff, frame_of_content(pair, model_content(older), model_content(newer), newer->span));
}

Frame *frame_of_content(Pair *pair, const ModelList *older, const ModelList *newer, Span span) {
    Frame *inside = frame_inside(pair->diff, pair->frame, older, newer, span);
    inside->parent = pair->newer;
    inside->is_root &= pair->newer->kind == TAG_BUILT_IN;
    inside->is_branch = inside->keys_moved = false;
    if (pair->newer->kind != TAG_BUILT_IN) inside->view = NULL;
    if (pair->is_component)
        inside->wrapped = is_named(pair->newer, TAG_BUILT_IN, STR("transition")) ||
                          is_named(pair->newer, TAG_BUILT_IN, STR("keep-alive"));
    inside->is_flattened = false;
    inside->in_choice |= pair->newer->kind == TAG_DYNAMIC || (pair->newer->key && !pair->newer->key->value.is_literal);
    inside->keyed_rows = &pair->has_keyed_rows;
    set_whitespace_context(inside, pair->newer);
    set_nesting_context(inside, pair->newer);
    return inside;
}

void compare_tags(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    if (compare_turned_view(diff, frame, older, newer)) return;
    const Tag *after = frame->view ? view_in_place_of(diff->arena, frame->view, newer->tag) : newer->tag;
    /* In the arena, so that deep nesting takes little stack. */
    Pair *pair = ARENA_ARRAY(diff->arena, Pair, 1);
    *pair = (Pair){diff,
                   frame,
                   older->tag,
                   after,
                   newer->span,
                   model_is_component(after),
                   is_ignored_component(diff, after),
                   .old_bindings = older->tag->bindings,
                   .new_bindings = after->bindings,
                   .old_listeners = older->tag->listeners,
                   .new_listeners = after->listeners};
    if (is_rebuilt_link(pair)) return;
    compare_targets(pair);
    if (!pair->retargeted) compare_interfaces(pair);
    compare_content(pair);
}
