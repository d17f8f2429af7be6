/* What rewriters ask about style sheets. */
#include "tools/migrate/edit/template/rewrite.h"

static bool selects_by(const Document *document, Str name) {
    for (uint32_t i = 0; i < document->styles.len; i++) {
        CSS_EACH_NODE(node, &document->styles.items[i].sheet) {
            CSS_EACH_SELECTOR(selector, node->selectors) {
                CSS_EACH_PART(part, selector) {
                    Str rest = part->kind == CSS_ATTRIBUTE ? str_trim_html(str_from(part->name, 1)) : STR_NONE;
                    if (str_starts_with(rest, name) && rest.len > name.len && !ascii_is_word(rest.ptr[name.len]) &&
                        rest.ptr[name.len] != '-')
                        return true;
                }
            }
        }
    }
    return false;
}

bool styles_select_by(const Rewrite *rewrite, const Document *document, Str attribute) {
    if (!document) return false;
    MapEntry *entry = map_entry(rewrite->arena, &rewrite->round->selected,
                                STR_CAT(rewrite->arena, attribute, STR(" "), document->path), NULL);
    if (!entry->number) entry->number = fact_of(selects_by(document->host, attribute));
    return entry->number == FACT_YES;
}
