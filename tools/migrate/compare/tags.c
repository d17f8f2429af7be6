/* Compares two tags: what they render, then each part of their interface, then their content. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/interface/checks.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/attributes/checks.h"
#include "tools/migrate/rules/template/built_ins/checks.h"
#include "tools/migrate/rules/template/models/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Str describe_target(Arena *arena, const Tag *tag) {
    if (tag->kind == TAG_OUTLET) return STR_CAT(arena, STR("the slot `"), tag->name.text, STR("`"));
    if (tag->kind == TAG_DYNAMIC) return STR_CAT(arena, STR("the component that `"), tag->name.text, STR("` gives"));
    return STR_CAT(arena, tag->kind == TAG_ELEMENT ? STR("the element <") : STR("the component <"), tag->name.text,
                   STR(">"));
}

/* Whether two names stand for one component, as when its import or its file was renamed. */
static bool is_renamed(Pair *pair) {
    const Diff *diff = pair->diff;
    if (diff->same_file || pair->older->kind != TAG_COMPONENT || pair->newer->kind != TAG_COMPONENT) return false;
    const Component *old = pair_old_child(pair), *new = pair_child(pair);
    if (old && new)
        return old == old->document->links->component &&
               new == new->document->links->component &&str_equal(old->document->path, new->document->old_path.ptr
                                                                                           ? new->document->old_path
                                                                                           : new->document->path);
    Origin before =
               project_registered(diff->arena, diff->older.template, MEMBER_COMPONENT, pair->older->written).origin,
           after = project_registered(diff->arena, diff->newer.template, MEMBER_COMPONENT, pair->newer->written).origin;
    return before.package.len && origin_is(after, before.package, before.export);
}

static void compare_targets(Pair *pair) {
    Diff *diff = pair->diff;
    const Tag *older = pair->older, *newer = pair->newer;
    bool same_name = older->name.is_literal && newer->name.is_literal && str_equal(older->name.text, newer->name.text);
    same_name = same_name || is_renamed(pair);
    if (older->kind == newer->kind && (same_name || !older->name.is_literal || !newer->name.is_literal)) {
        if (!same_name) compare_expressions(diff, older->name, newer->name, READ_AS_VALUE, newer->span);
        check_contested(pair);
        check_async_component(pair);
        if (newer->kind == TAG_DYNAMIC || newer->kind == TAG_BUILT_IN) check_built_in_by_name(pair);
        return;
    }
    pair->retargeted = true;
    if (same_name && newer->kind == TAG_BUILT_IN)
        report_built_in_name(diff, newer);
    else
        FIND(diff, RULE_STRUCTURE_DIFFERS, CHANGE, newer->span, describe_target(diff->arena, older),
             describe_target(diff->arena, newer));
}

static void compare_reserved(Pair *pair, const Binding *older, const Binding *newer, duovue_severity severity) {
    Diff *diff = pair->diff;
    if (older && newer)
        compare_expressions(diff, older->value, newer->value, READ_AS_VALUE, newer->span);
    else if (older)
        pair_add_loss(pair, &RULE_ATTRIBUTE_DIFFERS, older->span, fact_of(older == pair->older->key),
                      (Str[]){older->name, STR("sets"), STR("does not set")});
    else if (newer)
        FIND(diff, RULE_ATTRIBUTE_DIFFERS, severity, newer->span, newer->name, STR("does not set"), STR("sets"));
}

static void compare_keys(Pair *pair) {
    const Binding *older = pair->older->key, *newer = pair->newer->key;
    if (pair->newer->kind == TAG_OUTLET) return;
    if (older && !newer && (pair->frame->keys_moved || (pair->frame->is_branch && older->value.is_literal))) return;
    compare_reserved(pair, older, newer, older ? CHANGE : DEPENDS);
}

static bool has_interface(const Tag *tag) { return tag->bindings.len || tag->listeners.len || tag->directives.len; }

static void compare_interfaces(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    if (pair->is_component) {
        compare_built_ins(pair);
        compare_router_tags(pair);
    }
    if (has_interface(older) || has_interface(newer) || pair->old_bindings.len) {
        compare_v_models(pair);
        if (pair->is_component) check_given_values(pair);
        compare_bindings(pair);
        compare_listeners(pair);
        compare_directives(pair);
    }
    if (newer->traits & TAG_CONTROL) check_changing_type(pair);
    check_forwarded_outlet(pair);
    check_outlet_reuse(pair);
    compare_spreads(pair);
    compare_classes_and_styles(pair);
    compare_keys(pair);
    compare_reserved(pair, older->ref, newer->ref, CHANGE);
}

static void compare_content(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    if (newer->kind == TAG_ELEMENT) check_nesting(pair);
    check_inline_template(pair);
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

void compare_tags(Diff *diff, Frame *frame, const ModelNode *older, const ModelNode *newer) {
    if (compare_turned_view(diff, frame, older, newer)) return;
    const Tag *after = frame->view ? view_in_place_of(diff->arena, frame->view, newer->tag) : newer->tag;
    /* In the arena, so that deep nesting takes little stack. */
    Pair *pair = ARENA_ARRAY(diff->arena, Pair, 1);
    *pair = (Pair){diff, frame, .span = newer->span, model_is_component(after), is_ignored_component(diff, after)};
    pair_set_tags(pair, older->tag, after);
    take_out_forwarding(pair);
    if (!diff->same_file) spell_out_synced_object(pair);
    translate_library_tags(pair);
    /* A prop that only the library's successor has is not compared. */
    pair->has_gained = pair->library && pair->new_bindings.len < after->bindings.len;
    if (is_rebuilt_link(pair)) return;
    compare_targets(pair);
    if (!pair->retargeted) compare_interfaces(pair);
    compare_content(pair);
}
