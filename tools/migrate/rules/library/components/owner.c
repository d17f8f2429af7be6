/* Tells whose component a tag renders. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/library/components/translation.h"

unsigned side_generation(const Side *side, const Library *library) {
    return side->template ? library_generation(library, side->template->links->package) : 0;
}

/* A name that the project gives to anything else is not the library's. */
static bool is_left_to(const Library *library, const Registered *registered) {
    if (registered->component || registered->origin.document || registered->is_custom_element == FACT_YES) return false;
    return !registered->origin.package.ptr || library_is_package(library, registered->origin.package);
}

const LibraryTag *library_tag_of(Arena *arena, const Document *document, Str name) {
    if (!document || !document->links->package) return NULL;
    Registered registered = project_registered(arena, document, MEMBER_COMPONENT, name);
    for (const Library *library = LIBRARIES; !registered.component && library->table.ptr; library++) {
        if (!library_generation(library, document->links->package) || !is_left_to(library, &registered)) continue;
        const LibraryTag *tag = library_tag(arena, library, name);
        if (tag) return tag;
    }
    return NULL;
}

const LibraryTag *diff_library_tag(Diff *diff, const Tag *tag) {
    if (tag->kind != TAG_COMPONENT || !tag->name.is_literal || !diff->newer.template) return NULL;
    const MapEntry *known = map_find(&diff->library_tags, tag->name.text);
    if (known) return known->value;
    const LibraryTag *found = library_tag_of(diff->arena, diff->newer.template, tag->name.text);
    map_set(diff->arena, &diff->library_tags, tag->name.text, (void *)found);
    return found;
}

Refusal unknown_interface(const Rewrite *rewrite) {
    Arena *arena = rewrite->arena;
    const Round *round = rewrite->round;
    Tag tag = {TAG_COMPONENT, rewrite->node->tag, .name = expr_literal(str_hyphenate(arena, rewrite->node->tag))};
    if (is_ignored_component(&(Diff){arena, .options = &round->options->diff}, &tag))
        return "the component is ignored, so what it takes under Vue 3 is not known";
    if (library_tag_of(arena, round->template, tag.name.text)) return NULL;
    Registered registered = project_registered(arena, round->template, MEMBER_COMPONENT, tag.written);
    return registered.origin.package.ptr ? "what the package's component takes under Vue 3 is not known" : NULL;
}
