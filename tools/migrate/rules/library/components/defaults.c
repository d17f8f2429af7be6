/* Props of a library's tag whose default has changed. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/library/components/translation.h"

static Refusal rewrite_default(Rewrite *rewrite);

static const Rule RULE_LIBRARY_DEFAULT = {
    .info = {.name = "library-default",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor has another default",
             .explanation =
                 "The tag leaves a prop to its default, and the library's release for Vue 3 behaves differently "
                 "without it.",
             .before = "<v-slider v-model=\"seats\"></v-slider>",
             .after = "<v-slider v-model=\"seats\" step=\"1\"></v-slider>"},
    .vue2 = "takes `{0}=\"{1}\"` unless it is given",
    .vue3 = "{2} has another default",
    .help = "write {0}=\"{1}\"",
    .rewrite = rewrite_default,
    .flags = EITHER_WAY,
};

void translate_defaults(Translation *translation) {
    Arena *arena = translation->arena;
    Tag *older = translation->older;
    const Tag *newer = translation->newer;
    EACH_MOVE(move, translation->tag) {
        if (move->kind != MOVE_DEFAULT || !translation->was_old || find_binding(arena, &older->bindings, move->member))
            continue;
        const Binding *given = find_binding(arena, &newer->bindings, move->member);
        if (given) {
            VEC_DETACH(arena, &older->bindings);
            VEC_PUSH(arena, &older->bindings, *given);
        } else {
            FIND_ON(translation->pair, RULE_LIBRARY_DEFAULT, newer->spreads.len ? DEPENDS : CHANGE, newer->span,
                    move->member, move->value, translation->tag->new_title);
        }
    }
}

static Refusal rewrite_default(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    const LibraryTag *tag = library_tag_at(rewrite, node);
    if (!tag) return NO_REWRITE;
    if (ATTRIBUTE(node, "v-bind")) return "the bound object may have that prop";
    edit_hold(rewrite, node);
    EACH_MOVE(move, tag) {
        if (move->kind != MOVE_DEFAULT || markup_attribute(node, move->member) ||
            markup_attribute(node, STR_CAT(rewrite->arena, STR(":"), move->member)))
            continue;
        edit_add_attribute(rewrite, node, STR_CAT(rewrite->arena, move->member, STR("=\""), move->value, STR("\"")));
    }
    return NULL;
}

const RuleFamily FAMILY_LIBRARY_DEFAULTS = {.rules = RULES(&RULE_LIBRARY_DEFAULT)};
