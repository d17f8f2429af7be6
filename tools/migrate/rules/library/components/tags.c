/* A library's tag as a whole: whether the successor has it, and under which name. */
#include "tools/migrate/rules/library/components/translation.h"

static const Rule RULE_LIBRARY_TAG = {
    .info = {.name = "library-tag",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor has no such component",
             .explanation =
                 "The manifest names a component library whose release for Vue 3 has renamed or dropped this "
                 "tag. Vue renders a tag that it cannot resolve as a bare element.",
             .before = "<el-menu><el-submenu index=\"1\"></el-submenu></el-menu>",
             .after = "<el-menu><el-sub-menu index=\"1\"></el-sub-menu></el-menu>"},
    .vue2 = "renders {0}",
    .vue3 = "{1}",
    .help = "{2}",
    .rewrite = rewrite_library_tag,
    .flags = VUE3_ONLY,
};

static bool has_successor(const LibraryTag *tag) { return tag->new_line.ptr && !tag->advice.ptr; }

static void check_tag(const Translation *translation) {
    const LibraryTag *tag = translation->tag;
    Arena *arena = translation->arena;
    const Tag *newer = translation->pair->newer;
    bool is_ambiguous = tag->advice.ptr && tag->new_line.ptr;
    if (translation->is_replaced || (has_successor(tag) && str_equal(newer->name.text, tag->new_name))) return;
    if (is_ambiguous && !translation->was_old) return;
    Str help = has_successor(tag) ? STR_CAT(arena, STR("write <"), tag->new_name, STR(">"))
               : tag->advice.ptr
                   ? tag->advice
                   : STR_CAT(arena, STR("see what the upgrade guide of "), tag->new_title, STR(" puts in its place"));
    FIND_ON(translation->pair, RULE_LIBRARY_TAG, CHANGE, newer->span,
            STR_CAT(arena, STR("<"), tag->old_name, STR("> of "), tag->old_title),
            STR_CAT(arena, tag->new_title,
                    is_ambiguous ? STR(" has another component of that name") : STR(" has no such component")),
            help);
}

static Tag *copy_as(Arena *arena, const Tag *tag, Str name) {
    Tag *copy = copy_tag(arena, tag);
    copy->name.text = name;
    return copy;
}

static void translate_component(Pair *pair) {
    Diff *diff = pair->diff;
    const LibraryTag *now = diff_library_tag(diff, pair->newer),
                     *was = now ? diff_library_tag(diff, pair->older) : NULL;
    if (!was || (pair->ignored && diff->same_file) || side_child(diff, &diff->older, pair->older)) return;
    bool is_same = str_equal(was->new_name, now->new_name);
    bool had_no_namesake = !has_successor(was) || !str_equal(was->old_name, was->new_name);
    if (!is_same && (!had_no_namesake || !has_successor(now))) return;
    Translation translation = {pair,
                               diff->arena,
                               was,
                               copy_as(diff->arena, pair->older, now->new_name),
                               copy_as(diff->arena, pair->newer, now->new_name),
                               .is_replaced = !is_same};
    translation.was_old = !was->library || side_generation(&diff->older, was->library) == IN_OLD;
    translation.is_moved = !was->library || side_generation(&diff->newer, was->library) == IN_NEW;
    check_tag(&translation);
    if (translation.is_replaced) {
        LibraryTag *both = ARENA_NEW(diff->arena, LibraryTag);
        *both = *was;
        both->new_line = now->new_line;
        translation.tag = both;
    }
    pair->library = translation.tag;
    note_slot_parameters(&translation);
    translate_defaults(&translation);
    list_uses(&translation);
    judge_uses(&translation);
    apply_uses(&translation);
    pair_set_tags(pair, translation.older, translation.newer);
}

void translate_library_tags(Pair *pair) {
    const Diff *diff = pair->diff;
    if (!diff->newer.template || !diff->newer.template->links->package) return;
    if (diff->library_objects.len) translate_slot_objects(pair);
    if (pair->newer->static_class || pair->newer->bound_class) translate_classes(pair);
    if (!pair->is_component || side_child(pair->diff, &pair->diff->newer, pair->newer)) return;
    translate_component(pair);
    pair->is_foreign = !pair->library && is_left_to_manifest(pair->diff, pair->newer);
}

const RuleFamily FAMILY_LIBRARY_TAGS = {.rules = RULES(&RULE_LIBRARY_TAG)};
