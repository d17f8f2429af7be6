#include "tools/migrate/edit/template/foreign.h"

/* The offset of the next line that starts with the marker, or STR_NOT_FOUND. */
static size_t find_marker(Str text, Str marker, size_t at) {
    for (; (at = find_rare(text, marker, at)) != STR_NOT_FOUND; at += marker.len)
        if (!at || text.ptr[at - 1] == '\n' || text.ptr[at - 1] == '\r') break;
    return at;
}

Refusal merge_conflict_in(Str text) {
    size_t conflict = find_marker(text, STR("<<<<<<<"), 0);
    if (conflict != STR_NOT_FOUND && find_marker(text, STR(">>>>>>>"), conflict) != STR_NOT_FOUND)
        return "the file has the markers of a merge conflict";
    return NULL;
}

Refusal server_code_in(const Markup *markup) {
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        if (node->kind == NODE_COMMENT) continue;
        Str text = str_span(markup->text, node->kind == NODE_TEXT ? node->span : node->start_tag);
        for (size_t at = 0; (at = find_rare(text, STR("<?"), at)) != STR_NOT_FOUND; at++) {
            Str rest = str_from(text, at + strlen("<?"));
            if (STR_STARTS(rest, "=") || (rest.len >= 3 && str_equal_ascii_nocase(str_slice(rest, 0, 3), STR("php"))))
                return "the template has PHP in it, so it is not what Vue compiles";
        }
    }
    return NULL;
}

Refusal foreign_text_in(const Document *document) {
    Refusal refusal = merge_conflict_in(document->text);
    return refusal || !document->markup ? refusal : server_code_in(document->markup);
}
