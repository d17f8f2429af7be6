/* What rewriters ask about the file as a whole. */
#include "tools/migrate/edit/template/rewrite.h"

bool round_mentions(Round *round, Str text) {
    bool is_new = false;
    MapEntry *entry = map_entry(round->arena, &round->mentions, text, &is_new);
    Str file = round->component;
    Span template = file.ptr == round->markup->text.ptr ? round->markup->root.span : (Span){0};
    if (is_new)
        entry->number = str_find(str_slice(file, 0, template.start), text, 0) != STR_NOT_FOUND ||
                        str_find(file, text, template.end) != STR_NOT_FOUND;
    return entry->number;
}

bool round_finds(const Round *round, const Rule *rule, Span span) {
    const TrackedVec *findings = &round->findings;
    if (!findings->len) return false;
    const Tracked *finding = findings->items;
    for (uint32_t count = findings->len; count > 1; count -= count / 2)
        if (finding[count / 2].found.start.offset < span.start) finding += count / 2;
    for (; finding <= &VEC_LAST(findings) && finding->found.start.offset < span.end; finding++)
        if (finding->found.start.offset >= span.start && rule_of(finding->found.rule) == rule) return true;
    return false;
}

/* ---- Files that are already written for Vue 3 ---- */

static bool is_vue3_attribute(const Node *node, const Attribute *attribute) {
    Str key = attribute->key;
    if (STR_STARTS(key, "v-model:")) return markup_is_component(node);
    if (STR_IS(key, "is")) return STR_STARTS(attribute->text, "vue:");
    if (markup_is_bound(attribute) && !attribute->text.ptr) return true;
    if (STR_IS(key, ":key")) return IS_TAG(node, "template") && ATTRIBUTE(node, "v-for");
    return STR_STARTS(key, "@vue:") || STR_ENDS(key, "-from-class");
}

static bool has_vue3_markup(const Markup *markup) {
    const Node *root = markup_skip_blanks(markup, markup->root.first);
    if (root && root->ending == ENDS_AS_WRITTEN &&
        (IS_TAG(root, "slot") || markup_skip_blanks(markup, markup_last_branch(markup, root)->next)))
        return true;
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        for (uint32_t j = 0; !node->verbatim && j < node->attribute_count; j++)
            if (is_vue3_attribute(node, &node->attributes[j])) return true;
    }
    return false;
}

bool round_looks_migrated(Round *round) {
    static const Str SIGNS[] = {STR_INIT("update:modelValue"), STR_INIT("defineModel"),    STR_INIT("defineOptions"),
                                STR_INIT("defineSlots"),       STR_INIT("beforeUnmount("), STR_INIT(" unmounted(")};
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (round_mentions(round, SIGNS[i])) return true;
    return has_vue3_markup(round->markup);
}
