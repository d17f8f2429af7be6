/* The components that one side of a comparison knows. */
#include "core/base/glob.h"
#include "tools/migrate/compare/diff.h"
#include "tools/migrate/project/store.h"

const Document *template_of_side(Arena *arena, const duovue_diff_side *side) {
    if (!side->project) return NULL;
    project_make_ready(arena, side->project);
    const Document *document = project_document(side->project, project_normal_path(arena, side->path));
    return document && document->template ? document->template : document;
}

bool is_in_vue3_project(const Document *template) {
    const Package *package = template ? template->links->package : NULL;
    return package && package->generation == GENERATION_VUE3 && template->generation == GENERATION_VUE3;
}

void diff_find_documents(Diff *diff) {
    diff->older.template = template_of_side(diff->arena, diff->older.given);
    diff->newer.template = template_of_side(diff->arena, diff->newer.given);
    diff->is_migrated = is_in_vue3_project(diff->older.template);
}

const Component *side_self(const Side *side) { return side->template ? side->template->links->component : NULL; }

const Markup *side_markup(const Side *side) {
    const Document *template = side->template;
    if (template && template->markup && str_equal(template->text, side->source.file)) return template->markup;
    Compilation compilation = side->compilation;
    compilation.source = side->source.file;
    return markup_read_within_limits(&compilation, side->source.span);
}

const Component *side_child(Diff *diff, Side *side, const Tag *tag) {
    if (!side->given->project || !tag->name.is_literal || tag->kind == TAG_OUTLET) return NULL;
    const MapEntry *known = map_find(&side->children, tag->name.text);
    if (known) return known->value;
    const Component *child =
        project_child(diff->arena, side->given->project, side_self(side), str_hyphenate(diff->arena, tag->name.text));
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
