#include "tools/migrate/compare/edits.h"

#include "tools/migrate/model/memo.h"

void diff_add_loss(Diff *diff, Loss loss, Finding *finding) {
    Loss *kept = ARENA_NEW(diff->arena, Loss);
    *kept = loss;
    finding->detail = kept;
    diff_add(diff, finding);
}

static bool is_unexplained(const Finding *finding) {
    return finding->rule->flags & CATCH_ALL && finding->severity == CHANGE;
}

bool has_unexplained_edits(const Diff *diff) {
    if (diff->same_file || diff->options->keep_unexplained) return false;
    if (str_equal(diff->older.source.text, diff->newer.source.text)) return false;
    for (uint32_t i = 0; i < diff->findings.len; i++)
        if (diff->findings.items[i].rule->flags & CATCH_ALL) return true;
    return false;
}

/* ---- What each template has, wherever it stands ---- */

typedef struct {
    const Markup *markup;
    Map attributes, keys, values; /* how often each is written: a whole attribute, its name and its value */
    Map tags;                     /* the same, by name in kebab case */
    uint32_t node_count;          /* of those that are not blank */
} Inventory;

typedef struct {
    Diff *diff;
    Inventory old, new;
} Grading;

static Str whole_text(Arena *arena, const Attribute *attribute) {
    return STR_CAT(arena, attribute->key, STR("="), str_trim_html(attribute->text));
}

static Inventory inventory_of(Arena *arena, const Side *side) {
    Inventory all = {.markup = side_markup(side)};
    for (uint32_t i = 0; all.markup && i < all.markup->nodes.len; i++) {
        const Node *node = all.markup->nodes.items[i];
        all.node_count += !markup_is_blank(all.markup, node) && !IS_TAG(node, "template");
        if (node->kind == NODE_ELEMENT) map_entry(arena, &all.tags, str_hyphenate(arena, node->tag), NULL)->number++;
        for (const Attribute *each = node->attributes; each < node->attributes + node->attribute_count; each++) {
            map_entry(arena, &all.attributes, whole_text(arena, each), NULL)->number++;
            map_entry(arena, &all.keys, each->key, NULL)->number++;
            map_entry(arena, &all.values, str_trim_html(each->text), NULL)->number++;
        }
    }
    return all;
}

static bool has_fewer(const Map *old, const Map *new, Str key) {
    const MapEntry *before = map_find(old, key), *after = map_find(new, key);
    return before && (!after || after->number < before->number);
}

/* ---- Losses ---- */

/* Whether a member that the attribute uses has left the script too, which shows that it was meant to go. */
static bool was_retired(const Grading *grading, const Attribute *attribute) {
    const Diff *diff = grading->diff;
    const Document *template = diff->older.template;
    if (!template || template->markup != grading->old.markup) return false;
    const JsNode *code = document_code(template, attribute);
    for (const JsNode *part = code; part; part = js_next(part, code))
        if (part->kind == JS_IDENTIFIER && part->role != JS_ROLE_KEY && !js_name_of(part) &&
            instance_member(side_self(&diff->older), part->text, NULL) &&
            instance_has(side_self(&diff->newer), part->text) != FACT_YES)
            return true;
    return false;
}

static bool is_attribute_lost(const Grading *grading, const Attribute *attribute) {
    const Inventory *old = &grading->old, *new = &grading->new;
    if (!attribute || !has_fewer(&old->keys, &new->keys, attribute->key)) return false;
    Str value = str_trim_html(attribute->text);
    return has_fewer(&old->attributes, &new->attributes, whole_text(grading->diff->arena, attribute)) &&
           (!value.len || has_fewer(&old->values, &new->values, value)) && !was_retired(grading, attribute);
}

static bool has_same_script(const Diff *diff) {
    const TemplateSource *old = &diff->older.source, *new = &diff->newer.source;
    return str_equal(str_slice(old->file, 0, old->span.start), str_slice(new->file, 0, new->span.start)) &&
           str_equal(str_from(old->file, old->span.end), str_from(new->file, new->span.end));
}

/* Whether content has gone while none has come, and nothing else in the file shows that this was meant. */
static bool has_only_shrunk(const Grading *grading) {
    const Inventory *old = &grading->old, *new = &grading->new;
    for (const MapEntry *tag = new->tags.items; tag < new->tags.items + new->tags.len; tag++)
        if (!STR_IS(tag->key, "template") && has_fewer(&new->tags, &old->tags, tag->key)) return false;
    return new->node_count < old->node_count &&has_same_script(grading->diff);
}

static bool is_plainly_lost(const Grading *grading, const Loss *loss, bool has_shrunk) {
    if (!loss || !loss->kind || (loss->is_replaced && *loss->is_replaced)) return false;
    if (loss->kind == LOST_SURELY || !grading->old.markup || !grading->new.markup) return true;
    if (loss->kind == LOST_NODE) return has_shrunk;
    TemplateSource *source = &grading->diff->older.source;
    if (loss->older.start > source->text.len) return false;
    uint32_t offset = template_source_file_offset(grading->diff->arena, source, loss->older.start);
    const Node *node = markup_node_at(grading->old.markup, offset);
    return is_attribute_lost(grading, markup_attribute_at(node, offset));
}

/* ---- What the new template shows by itself ---- */

static Str place_key(Arena *arena, const Finding *finding) {
    return STR_CAT(arena, (Str){(const char *)&finding->span.start, sizeof finding->span.start},
                   str_of(finding->rule->info.name));
}

static Str wording_key(Arena *arena, const Finding *finding) {
    return STR_CAT(arena, place_key(arena, finding), finding->subjects[0], STR("\n"), finding->subjects[1]);
}

/* Whether it is on an attribute that the old template had, and so was written for Vue 2. Unknown if it is on none. */
static Fact is_carried_over(const Grading *grading, const Finding *finding) {
    const Node *node = grading->new.markup ? markup_node_at(grading->new.markup, finding->span.start) : NULL;
    const Attribute *attribute = markup_attribute_at(node, finding->span.start);
    if (!attribute) return FACT_UNKNOWN;
    Arena *arena = grading->diff->arena;
    return fact_of(map_find(&grading->old.attributes, whole_text(arena, attribute)) &&
                   map_find(&grading->old.tags, str_hyphenate(arena, node->tag)));
}

static void add_leftovers(const Grading *grading, const Diff *alone, const Map *known) {
    Diff *diff = grading->diff;
    for (uint32_t i = 0; i < alone->findings.len; i++) {
        Finding *found = &alone->findings.items[i];
        bool is_paired = memo_number(&diff->paired, found->part);
        if (found->side != DUOVUE_DIALECT_VUE3 || found->rule->flags & CATCH_ALL || !found->part || is_paired ||
            map_find(known, place_key(diff->arena, found)))
            continue;
        if (is_left_over(found->rule, found->severity) || is_carried_over(grading, found) == FACT_YES)
            diff_add_in_file(diff, found);
    }
}

static const Wording *edited(Arena *arena, const Finding *finding) {
    Wording *wording = ARENA_NEW(arena, Wording);
    *wording = finding->wording ? *finding->wording : (Wording){finding->rule->vue2, finding->rule->vue3, NULL};
    wording->help = "this was edited, and cannot be proved equal: check that it does what you mean";
    return wording;
}

void grade_edits(Diff *diff, const Diff *alone) {
    Arena *arena = diff->arena;
    Grading grading = {diff, inventory_of(arena, &diff->older), inventory_of(arena, &diff->newer)};
    bool has_shrunk = has_only_shrunk(&grading);
    Map misread = {0}, known = {0};
    for (uint32_t i = 0; i < alone->findings.len; i++)
        if (is_unexplained(&alone->findings.items[i]))
            map_add(arena, &misread, wording_key(arena, &alone->findings.items[i]));
    for (Finding *found = diff->findings.items; found < diff->findings.items + diff->findings.len; found++) {
        map_add(arena, &known, place_key(arena, found));
        if (!is_unexplained(found) || is_plainly_lost(&grading, found->detail, has_shrunk)) continue;
        if (map_find(&misread, wording_key(arena, found)) && is_carried_over(&grading, found) != FACT_NO) continue;
        found->severity = DEPENDS;
        found->wording = edited(arena, found);
    }
    add_leftovers(&grading, alone, &known);
}
