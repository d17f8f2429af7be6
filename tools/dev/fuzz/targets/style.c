/* The scanner of style sheets. */
#include "core/css/sheet.h"
#include "tools/dev/fuzz/invariants.h"

static void require_inside(Span inner, Span outer) {
    REQUIRE(outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end);
}

static void require_selectors(const CssSheet *sheet, const CssSelector *list, Span within) {
    CSS_EACH_SELECTOR(selector, list) {
        require_inside(selector->span, within);
        REQUIRE(selector->last);
        CSS_EACH_PART(part, selector) {
            require_inside(part->span, sheet->span);
            if (css_is_own_part(selector, part)) require_selectors(sheet, part->arguments, part->span);
        }
    }
}

void fuzz_one(FuzzInput *input) {
    static const Str LANGUAGES[] = {STR_INIT("scss"), STR_INIT("css"), STR_INIT("less"), STR_INIT("sass"),
                                    STR_INIT("stylus")};
    CssSheet sheet = css_scan(input->arena, input->text, span_of(0, input->text.len), CHOOSE(input, LANGUAGES));
    CSS_EACH_NODE(node, &sheet) {
        require_inside(node->span, node->parent ? node->parent->span : sheet.span);
        require_inside(node->value, node->span);
        REQUIRE(!node->next || node->span.end <= node->next->span.start);
        require_selectors(&sheet, node->selectors, node->value);
    }
    for (uint32_t i = 0; i < sheet.comments.len; i++)
        require_inside(sheet.comments.items[i], span_of(i ? sheet.comments.items[i - 1].end : 0, sheet.span.end));
}
