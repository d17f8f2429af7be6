/* Warns of elements that a browser would move when it parses server-rendered markup. */
#include "core/html/nesting.h"
#include "backend-vue3/transform/steps.h"

static const Problem invalid_nesting = {
    "invalid-nesting", DUOVUE_NO_CODE,
    "HTML does not allow <{}> directly inside <{}>, so hydration can fail; change one of the two", true};

void vue3_check_nesting(Vue3Context *context, const Vue3Element *parent, const Vue3Element *child) {
    if (!html_can_nest(parent->tag, child->tag) && !STR_IS(parent->tag, "template"))
        REPORT(context->compilation, &invalid_nesting, child->node.span, child->tag, parent->tag);
}
