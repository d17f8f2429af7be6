/* Tells whose component a tag renders. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/libraries/packages.h"
#include "tools/migrate/rules/library/components/translation.h"

unsigned side_generation(const Side *side, const Library *library) {
    return side->template ? library_generation(library, side->template->links->package) : 0;
}

/* A name that the project gives to anything else is not the library's. */
static bool is_left_to(const Library *library, const Registered *registered) {
    if (registered->origin.document || registered->is_custom_element == FACT_YES) return false;
    return !registered->origin.package.ptr || library_is_package(library, registered->origin.package);
}

const LibraryTag *library_tag_of(Arena *arena, const Document *document, Str name) {
    if (!document || !document->links->package) return NULL;
    Registered registered = project_registered(arena, document, MEMBER_COMPONENT, name);
    if (registered.component) return NULL;
    const LibraryTag *tabled = tabled_tag(arena, document->links->package, name);
    if (tabled && is_left_to(tabled->library, &registered)) return tabled;
    const ForeignTag *foreign = foreign_tag(arena, document, name);
    return foreign ? foreign->described : NULL;
}

const LibraryTag *diff_library_tag(Diff *diff, const Tag *tag) {
    if (tag->kind != TAG_COMPONENT || !tag->name.is_literal || !diff->newer.template) return NULL;
    const MapEntry *known = map_find(&diff->library_tags, tag->name.text);
    if (known) return known->value;
    const LibraryTag *found = library_tag_of(diff->arena, diff->newer.template, tag->name.text);
    map_set(diff->arena, &diff->library_tags, tag->name.text, (void *)found);
    return found;
}

bool is_left_to_manifest(Diff *diff, const Tag *tag) {
    const Document *template = diff->newer.template;
    bool is_named = tag->kind == TAG_COMPONENT && tag->name.is_literal;
    const ForeignTag *foreign = is_named ? foreign_tag(diff->arena, template, tag->name.text) : NULL;
    return foreign && !foreign->described &&
           declaring_package(template->links->package, foreign->package)->manifest->is_judged;
}

bool is_ignored_name(Arena *arena, const duovue_diff_options *options, Str written) {
    Tag tag = {TAG_COMPONENT, written, .name = expr_literal(str_hyphenate(arena, written))};
    return is_ignored_component(&(Diff){arena, .options = options}, &tag);
}

/* An application's tag that nothing in it registers is likely to be a dependency's, whichever that is. */
static bool may_be_foreign(const Package *package, const Registered *registered) {
    if (registered->origin.package.ptr) return true;
    if (!package || package->is_library || registered->component || registered->is_global ||
        registered->is_local == FACT_YES)
        return false;
    for (; package; package = package->outer)
        for (uint32_t i = 0; i < package->dependencies.len; i++)
            if (!is_core_package(package->dependencies.items[i].key)) return true;
    return false;
}

Refusal unknown_interface(const Rewrite *rewrite) {
    Arena *arena = rewrite->arena;
    const Document *template = rewrite->round->template;
    Str written = rewrite->node->tag, name = str_hyphenate(arena, written);
    if (is_ignored_name(arena, &rewrite->round->options->diff, written))
        return "the component is ignored, so what it takes under Vue 3 is not known";
    if (!template || library_tag_of(arena, template, name) || STR_IS(name, "component")) return NULL;
    Registered registered = project_registered(arena, template, MEMBER_COMPONENT, written);
    if (!foreign_tag(arena, template, name) && !may_be_foreign(template->links->package, &registered)) return NULL;
    return "what this component of a dependency takes under Vue 3 is not known";
}
