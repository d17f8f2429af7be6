/* What checks ask about two tags, and how they report on them. */
#include "tools/migrate/compare/pair.h"
#include "tools/migrate/compare/edits.h"

void pair_set_tags(Pair *pair, const Tag *older, const Tag *newer) {
    pair->older = older, pair->old_bindings = older->bindings, pair->old_listeners = older->listeners;
    pair->newer = newer, pair->new_bindings = newer->bindings, pair->new_listeners = newer->listeners;
}

bool passed_listeners_on(Pair *pair) {
    return child_has_trait(pair_old_child(pair), FILE_USES_LISTENERS) ||
           child_has_trait(pair_child(pair), FILE_USES_LISTENERS);
}

Binding *find_binding(Arena *arena, const BindingVec *bindings, Str kebab) {
    for (uint32_t i = 0; i < bindings->len; i++)
        if (str_equal(str_hyphenate(arena, bindings->items[i].name), kebab)) return &bindings->items[i];
    return NULL;
}

void remove_binding(BindingVec *bindings, const Binding *binding) {
    uint32_t index = (uint32_t)(binding - bindings->items);
    VEC_REMOVE(bindings, index);
}

const Component *pair_child(Pair *pair) {
    return pair->newer->kind == TAG_COMPONENT ? side_child(pair->diff, &pair->diff->newer, pair->newer) : NULL;
}

const Component *pair_old_child(Pair *pair) {
    return pair->older->kind == TAG_COMPONENT ? side_child(pair->diff, &pair->diff->older, pair->older) : NULL;
}

Str component_name(const Pair *pair) {
    return !pair->is_component ? STR_NONE : pair->newer->name.is_literal ? pair->newer->name.text : STR("component");
}

void pair_add(Pair *pair, Finding *finding) {
    if (pair->ignored || (pair->is_foreign && finding->severity == DEPENDS)) return;
    finding->component = component_name(pair);
    diff_add(pair->diff, finding);
}

void pair_settle(Pair *pair, Fact differs, Finding *finding) {
    pair_settle_by(pair, (Difference){differs, differs == FACT_YES ? pair_child(pair) : NULL}, finding);
}

void pair_settle_by(Pair *pair, Difference difference, Finding *finding) {
    if (difference.differs == FACT_NO) return;
    finding->severity = difference.differs == FACT_YES ? CHANGE : DEPENDS;
    if (difference.differs == FACT_YES) finding->decided_by = child_path(difference.cause);
    pair_add(pair, finding);
}

void pair_add_loss(Pair *pair, const Rule *rule, Span older, Fact is_missed, const Str subjects[3]) {
    Diff *diff = pair->diff;
    Finding finding = {rule, CHANGE, diff_place_of_old(diff, older, pair->newer->span),
                       .subjects = {subjects[0], subjects[1], subjects[2]}};
    Loss loss = {is_missed == FACT_NO ? LOST_NOTHING : LOST_ATTRIBUTE, older,
                 is_missed == FACT_YES ? NULL : &pair->has_gained};
    diff_add_loss(diff, loss, &finding);
}
