#include "tools/migrate/project/skim.h"

#include "tools/migrate/model/platform.h"

static Str name_at(Str text, size_t start) {
    size_t end = start;
    while (end < text.len && (ascii_is_word(text.ptr[end]) || text.ptr[end] == '-' || text.ptr[end] == ':')) end++;
    return str_slice(text, start, end);
}

static Str word_at(Str text, size_t start) {
    size_t end = start;
    while (end < text.len && ascii_is_word(text.ptr[end])) end++;
    return str_slice(text, start, end);
}

/* The quoted name that `text` starts with, or an empty string. */
static Str quoted_name(Str text) {
    text = str_trim_html(str_slice(text, 0, text.len < 256 ? text.len : 256));
    if (!text.len || (text.ptr[0] != '\'' && text.ptr[0] != '"' && text.ptr[0] != '`')) return STR_NONE;
    Str name = name_at(text, 1);
    return name.len + 1 < text.len && text.ptr[name.len + 1] == text.ptr[0] ? name : STR_NONE;
}

static Str near(Str text, size_t start, size_t end) {
    return str_trim_html(str_slice(text, start, end < text.len ? end : text.len));
}

/* `at` is that of `$slots` or `$scopedSlots`. A use that takes the nodes says nothing of what an empty slot changes. */
static void read_slot_use(Skim *skim, Str text, size_t at, bool is_scoped) {
    enum { CONTEXT = 16 };
    size_t start = at + (is_scoped ? strlen("$scopedSlots.") : strlen("$slots."));
    bool is_quoted = text.ptr[start - 1] == '[';
    Str name = is_quoted ? quoted_name(str_from(text, start)) : word_at(text, start);
    size_t end = start + name.len + (is_quoted && name.len ? strlen("'']") : 0);
    Str before = near(text, at > CONTEXT ? at - CONTEXT : 0, at), after = near(text, end, end + CONTEXT);
    if (STR_ENDS(before, "this.")) before = str_trim_html(str_slice(before, 0, before.len - strlen("this.")));
    bool tests = STR_ENDS(before, "!") || STR_ENDS(before, "Boolean(") || STR_STARTS(after, "!==") ||
                 STR_STARTS(after, "===") || STR_STARTS(after, "? ") || STR_STARTS(after, "&&");
    bool reads = STR_STARTS(after, ".") || STR_STARTS(after, "[") || STR_STARTS(after, "?.");
    tests |= STR_ENDS(before, "if (") || STR_ENDS(before, "&&") || STR_ENDS(before, "||") || STR_ENDS(before, "if=\"");
    map_entry(skim->arena, &skim->file->tested_slots, name, NULL)->number |= is_scoped         ? SLOT_BY_SCOPED
                                                                             : tests && !reads ? SLOT_TESTED
                                                                                               : SLOT_READ;
}

void skim_instance_uses(Skim *skim, Str text, bool is_template) {
    Arena *arena = skim->arena;
    ProjectFile *file = skim->file;
    for (size_t at = 0; (at = str_find_byte(text, '$', at)) != STR_NOT_FOUND; at++) {
        Str rest = str_from(text, at + 1);
        if (STR_STARTS(rest, "listeners")) file->traits |= FILE_USES_LISTENERS;
        if (STR_STARTS(rest, "scopedSlots.") || STR_STARTS(rest, "scopedSlots[")) read_slot_use(skim, text, at, true);
        if (STR_STARTS(rest, "attrs") && !STR_STARTS(rest, "attrs.")) file->traits |= FILE_USES_ATTRS;
        if (STR_STARTS(rest, "parent.")) file->traits |= FILE_USES_PARENT;
        if (STR_STARTS(rest, "slots.") || STR_STARTS(rest, "slots[")) read_slot_use(skim, text, at, false);
        if (!is_template || !STR_STARTS(rest, "emit(")) continue;
        Str event = quoted_name(str_from(rest, strlen("emit(")));
        if (event.len) map_add(arena, &skim->emitted->names, event);
        skim->emitted->complete &= event.len > 0;
    }
}

/* From the `<` at `at` to the next one. */
static Str tag_at(Str text, size_t at) {
    size_t end = str_find_byte(text, '<', at + 1);
    return str_slice(text, at, end == STR_NOT_FOUND ? text.len : end);
}

static bool is_live_control(Str tag) {
    return !contains(tag, STR(" readonly")) && !contains(tag, STR("\"hidden\"")) && !contains(tag, STR("v-if"));
}

static bool has_fallback(Str text, size_t at) {
    Str tag = tag_at(text, at);
    bool is_closed = STR_STARTS(str_from(text, at + tag.len), "</slot");
    return is_closed ? !STR_ENDS(str_trim_html(tag), ">") : !contains(tag, STR("/>"));
}

static unsigned traits_of_tags(Str text) {
    unsigned traits = 0;
    bool seen_control = false;
    for (size_t at = 0; (at = str_find_byte(text, '<', at)) != STR_NOT_FOUND && at + 1 < text.len; at++) {
        char initial = text.ptr[at + 1];
        Str name = initial == 's' || initial == 'i' || initial == 't' ? name_at(text, at + 1) : STR_NONE;
        if (STR_IS(name, "slot") && has_fallback(text, at)) traits |= FILE_HAS_FALLBACK;
        if (seen_control || !name.len || !(platform_tag(name) & TAG_CONTROL)) continue;
        seen_control = true;
        if (is_live_control(tag_at(text, at))) traits |= FILE_HAS_CONTROL;
    }
    return traits;
}

void skim_template(Skim *skim, Str text) {
    ProjectFile *file = skim->file;
    file->traits |= FILE_HAS_TEMPLATE;
    skim_instance_uses(skim, text, true);
    file->traits |= traits_of_tags(text);
    size_t at = str_find_byte(text, '<', 0);
    while (at != STR_NOT_FOUND && STR_STARTS(str_from(text, at), "<!--"))
        at = str_find_byte(text, '<', str_find(text, STR("-->"), at));
    if (at == STR_NOT_FOUND) return;
    file->root = name_at(text, at + 1);
    /* These render no element, so the root is what they hold. */
    bool wraps = str_equal_ascii_nocase(file->root, STR("transition")) || STR_IS(file->root, "keep-alive");
    size_t inner = wraps ? str_find_byte(text, '<', at + 1) : STR_NOT_FOUND;
    Str tag = tag_at(text, inner == STR_NOT_FOUND ? at : inner);
    if (contains(tag, STR("$attrs"))) file->traits |= FILE_ROOT_TAKES_ATTRS;
    if (contains(tag, STR("v-bind="))) file->traits |= FILE_ROOT_TAKES_OBJECT;
}

void skim_lazy_imports(Skim *skim, Str text) {
    if (contains(text, STR("defineAsyncComponent"))) return;
    for (size_t at = 0; (at = str_find(text, STR("=> import("), at)) != STR_NOT_FOUND;) {
        at += strlen("=> import(");
        /* A bundler's comment may come first. */
        size_t open = at;
        while (open < text.len && text.ptr[open] != '\'' && text.ptr[open] != '"' && text.ptr[open] != ')') {
            size_t end = STR_STARTS(str_from(text, open), "/*") ? str_find(text, STR("*/"), open) : open;
            open = end == STR_NOT_FOUND ? text.len : end + 1;
        }
        size_t close =
            open < text.len && text.ptr[open] != ')' ? str_find_byte(text, text.ptr[open], open + 1) : STR_NOT_FOUND;
        if (close != STR_NOT_FOUND) map_add(skim->arena, &skim->file->lazy, str_slice(text, open + 1, close));
        at = open < text.len ? open : text.len;
    }
}
