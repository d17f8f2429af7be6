#include "core/html/nesting.h"

#include "core/base/words.h"

/* Each rule pairs some parents with some children. ONLY_ parents take no other children, NEEDS_ children go in no
 * other parents, and CLOSES_ pairs never nest. */
enum {
    ONLY_METADATA = 1 << 0,
    ONLY_OPTIONS = 1 << 1,
    ONLY_CHOICES = 1 << 2,
    ONLY_SECTIONS = 1 << 3,
    ONLY_ROWS = 1 << 4,
    ONLY_CELLS = 1 << 5,
    ONLY_COLUMNS = 1 << 6,
    NEEDS_HTML = 1 << 7,
    NEEDS_LIST = 1 << 8,
    NEEDS_FIGURE = 1 << 9,
    NEEDS_DETAILS = 1 << 10,
    NEEDS_MAP = 1 << 11,
    CLOSES_P = 1 << 12,
    CLOSES_SVG = 1 << 13,
    ONLY_TEXT = 1 << 14,
    ONLY_RULES = (NEEDS_HTML - 1) | ONLY_TEXT,
    NEEDS_RULES = CLOSES_P - NEEDS_HTML,
    /* Outside the pairs. The first marks those whose every valid parent has an ONLY_ rule. */
    NEEDS_OWN_PARENT = 1 << 15,
    NOT_IN_ITSELF = 1 << 16,
    HEADING = 1 << 17,
    CHILD_SHIFT = 18
};
#define PARENT(rule) (rule)
#define CHILD(rule) ((uint32_t)(rule) << CHILD_SHIFT)
#include "core/html/nesting.words.inc"

bool html_can_nest(Str parent_tag, Str child_tag) {
    uint32_t parent = word_value(&nesting_rules, parent_tag), child = word_value(&nesting_rules, child_tag);
    uint32_t child_rules = child >> CHILD_SHIFT, shared = parent & child_rules;
    if (parent & ONLY_RULES) return shared & ONLY_RULES;
    if (child & NEEDS_OWN_PARENT) return false;
    if (child_rules & NEEDS_RULES) return shared & NEEDS_RULES;
    if (shared & (CLOSES_P | CLOSES_SVG) || parent & child & HEADING) return false;
    return !(child & NOT_IN_ITSELF) || !str_equal(parent_tag, child_tag);
}
