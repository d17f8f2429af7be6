/* The components that one side of a comparison knows. */
#include "core/base/glob.h"
#include "tools/migrate/compare/diff.h"

const Component *side_self(Diff *diff, Side *side) {
    if (!side->self_sought) side->self = project_component_at(diff->arena, side->given->project, side->given->path);
    side->self_sought = true;
    return side->self;
}

const Component *side_child(Diff *diff, Side *side, const Tag *tag) {
    if (!side->given->project || !tag->name.is_literal || tag->kind == TAG_OUTLET) return NULL;
    const MapEntry *known = map_find(&side->children, tag->name.text);
    if (known) return known->value;
    const Component *child = project_child(diff->arena, side->given->project, side_self(diff, side),
                                       str_hyphenate(diff->arena, tag->name.text));
    map_set(diff->arena, &side->children, tag->name.text, (void *)child);
    return child;
}

bool is_ignored_component(const Diff *diff, const Tag *tag) {
    uint32_t count = (uint32_t)diff->options->ignored_component_count;
    if (!count || !model_is_component(tag)) return false;
    StrVec globs = {(Str *)diff->options->ignored_components, count, count};
    Str kebab = tag->name.is_literal ? tag->name.text : tag->written;
    return name_matches_any_glob(tag->written, &globs) || name_matches_any_glob(kebab, &globs) ||
           name_matches_any_glob(str_capitalize(diff->arena, str_camelize(diff->arena, kebab)), &globs);
}
