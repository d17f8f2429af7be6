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
    return pair->new->kind == TAG_COMPONENT ? side_child(pair->diff, &pair->diff->new, pair->new) : NULL;
}

const Child *pair_old_child(Pair *pair) {
    return pair->old->kind == TAG_COMPONENT ? side_child(pair->diff, &pair->diff->old, pair->old) : NULL;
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
    return !pair->is_component ? STR_NONE : pair->new->name.is_literal ? pair->new->name.text : STR("component");
}

void pair_add(Pair *pair, Finding *finding) {
    if (pair->ignored) return;
    finding->component = component_name(pair);
    diff_add(pair->diff, finding);
}

void pair_settle(Pair *pair, Fact differs, Finding *finding) {
    if (differs == FACT_NO) return;
    finding->severity = differs == FACT_YES ? CHANGE : DEPENDS;
    if (differs == FACT_YES) finding->decided_by = pair_child(pair);
    pair_add(pair, finding);
}

/* ---- What is rendered ---- */

/* One version takes the name for an element's, and the other looks for a component first. */
static void check_contested(Pair *pair) {
    const Tag *old = pair->old, *new = pair->new;
    if (old->contested == new->contested) return;
    const Child *child =
        side_child(pair->diff, old->contested ? &pair->diff->old : &pair->diff->new, old->contested ? old : new);
    /* Vue 2 lacks many SVG names, which nobody gives a component. */
    bool likely = new->contested ? ascii_is_upper(new->written.ptr[0]) : STR_IS(old->written, "search");
    if (!child && !likely) return;
    Str element = STR("always renders an element"),
        component = STR("renders the component of that name, if there is one");
    diff_add(pair->diff,
             &(Finding){&RULE_RESERVED_TAG,
                        child ? CHANGE : DEPENDS,
                        new->span,
                        {new->written, old->contested ? component : element, old->contested ? element : component},
                        .decided_by = child});
}

static Str describe_target(Arena *arena, const Tag *tag) {
    if (tag->kind == TAG_OUTLET) return STR_CAT(arena, STR("the slot `"), tag->name.text, STR("`"));
    if (tag->kind == TAG_DYNAMIC) return STR_CAT(arena, STR("the component that `"), tag->name.text, STR("` gives"));
    return STR_CAT(arena, tag->kind == TAG_ELEMENT ? STR("the element <") : STR("the component <"), tag->name.text,
                   STR(">"));
}

static void compare_targets(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *old = pair->old, *new = pair->new;
    bool same_name = old->name.is_literal && new->name.is_literal &&str_equal(old->name.text, new->name.text);
    if (old->kind == new->kind && (same_name || !old->name.is_literal || !new->name.is_literal)) {
        if (!same_name) compare_expressions(diff, old->name, new->name, READ_AS_VALUE, new->span);
        check_contested(pair);
        if (new->kind == TAG_COMPONENT && child_loads_lazily(side_self(diff, &diff->new), new->name.text))
            FIND(diff, RULE_ASYNC_COMPONENT, CHANGE, new->span, new->written);
        if (new->kind == TAG_DYNAMIC || new->kind == TAG_BUILT_IN) check_built_in_by_name(pair);
        return;
    }
    pair->retargeted = true;
    if (same_name && new->kind == TAG_BUILT_IN)
        FIND(diff, RULE_RESERVED_TAG, CHANGE, new->span, new->written, STR("renders the component of that name"),
             STR("renders its own built-in component"));
    else
        FIND(diff, RULE_STRUCTURE_DIFFERS, CHANGE, new->span, describe_target(diff->arena, old),
             describe_target(diff->arena, new));
}

/* ---- Keys and refs ---- */

static void compare_reserved(Pair *pair, const Binding *old, const Binding *new, duovue_severity severity) {
    Diff *diff = pair->diff;
    if (old && new)
        compare_expressions(diff, old->value, new->value, READ_AS_VALUE, new->span);
    else if (old || new)
        FIND(diff, RULE_ATTRIBUTE_DIFFERS, severity,
             new ? new->span : diff_place_of_old(diff, old->span, pair->new->span), (old ? old : new)->name,
             old ? STR("sets") : STR("does not set"), new ? STR("sets") : STR("does not set"));
}

static void compare_keys(Pair *pair) {
    const Binding *old = pair->old->key, *new = pair->new->key;
    if (pair->new->kind == TAG_OUTLET) return;
    if (old && !new && (pair->frame->keys_moved || (pair->frame->is_branch && old->value.is_literal))) return;
    compare_reserved(pair, old, new, old ? CHANGE : DEPENDS);
}

/* ---- The whole ---- */

static bool has_interface(const Tag *tag) { return tag->bindings.len || tag->listeners.len || tag->directives.len; }

static void compare_interfaces(Pair *pair) {
    const Tag *old = pair->old, *new = pair->new;
    if (pair->is_component) {
        compare_built_ins(pair);
        compare_router_tags(pair);
    }
    if (has_interface(old) || has_interface(new) || pair->old_bindings.len) {
        compare_v_models(pair);
        compare_bindings(pair);
        compare_listeners(pair);
        compare_directives(pair);
    }
    if (new->traits & TAG_CONTROL) check_changing_type(pair);
    /* Vue 3 keys a slot's content by its name. */
    if (new->kind == TAG_OUTLET && !new->name.is_literal &&new->children->has_state)
        FIND(pair->diff, RULE_BRANCH_REUSE, DEPENDS, new->span, new->written);
    compare_spreads(pair);
    compare_classes_and_styles(pair);
    compare_keys(pair);
    compare_reserved(pair, old->ref, new->ref, CHANGE);
}

static void compare_content(Pair *pair) {
    const Tag *old = pair->old, *new = pair->new;
    if (new->kind == TAG_ELEMENT) check_nesting(pair);
    const Binding *inline_template = old->inline_template ? model_binding(new, STR("inline-template")) : NULL;
    if (inline_template) FIND(pair->diff, RULE_INLINE_TEMPLATE, CHANGE, inline_template->span, new->written);
    if (old->inline_template) return;
    if (model_is_component(old) && model_is_component(new)) {
        compare_slots(pair);
        return;
    }
    if (!old->children->nodes.len && !new->children->nodes.len && !pair->retargeted && !(new->traits &TAG_PREFORMATTED))
        return;
    /* These replace the children, and Vue 3 refuses them unless they are blank. */
    if ((model_binding(old, STR("innerHTML")) || model_binding(old, STR("textContent"))) && !new->children->nodes.len)
        return;
    /* The text of a <textarea> is only its default. */
    if (is_named(new, TAG_ELEMENT, STR("textarea")) && !new->children->nodes.len && !old->children->nodes.len &&
        (model_directive(new, DIRECTIVE_MODEL) || model_binding(new, STR("value"))))
        return;
    compare_lists(pair->diff, frame_of_content(pair, model_content(old), model_content(new), new->span));
}

Frame *frame_of_content(Pair *pair, const ModelList *old, const ModelList *new, Span span) {
    Frame *inside = frame_inside(pair->diff, pair->frame, old, new, span);
    inside->parent = pair->new;
    inside->is_root &= pair->new->kind == TAG_BUILT_IN;
    inside->is_branch = inside->keys_moved = false;
    if (pair->new->kind != TAG_BUILT_IN) inside->view = NULL;
    if (pair->is_component)
        inside->wrapped = is_named(pair->new, TAG_BUILT_IN, STR("transition")) ||
                          is_named(pair->new, TAG_BUILT_IN, STR("keep-alive"));
    inside->is_flattened = false;
    inside->keyed_rows = &pair->has_keyed_rows;
    set_whitespace_context(inside, pair->new);
    set_nesting_context(inside, pair->new);
    return inside;
}

void compare_tags(Diff *diff, Frame *frame, const ModelNode *old, const ModelNode *new) {
    if (compare_turned_view(diff, frame, old, new)) return;
    const Tag *after = frame->view ? view_in_place_of(diff->arena, frame->view, new->tag) : new->tag;
    /* In the arena, so that deep nesting takes little stack. */
    Pair *pair = ARENA_ARRAY(diff->arena, Pair, 1);
    *pair = (Pair){diff,
                   frame,
                   old->tag,
                   after,
                   new->span,
                   model_is_component(after),
                   is_ignored_component(diff, after),
                   .old_bindings = old->tag->bindings,
                   .new_bindings = after->bindings,
                   .old_listeners = old->tag->listeners,
                   .new_listeners = after->listeners};
    if (is_rebuilt_link(pair)) return;
    compare_targets(pair);
    if (!pair->retargeted) compare_interfaces(pair);
    compare_content(pair);
}
