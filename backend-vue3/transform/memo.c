/* v-memo. With a v-for, the loop does the work, and what is made here only takes up a cache slot, as in Vue. */
#include "backend-vue3/transform/steps.h"
#include "backend-vue3/transform/vnode.h"

static const Vue3Prop *memo_of(const Vue3Element *element) {
    return vue3_find_directive(element, VUE3_BIT(VUE3_V_MEMO), VUE3_WITH_VALUE);
}

bool vue3_enter_memo(const Vue3Context *context, Vue3Element *element) {
    if (element->memo_seen || context->options.in_ssr || !memo_of(element)) return false;
    element->memo_seen = true;
    return true;
}

void vue3_exit_memo(Vue3Context *context, Vue3Element *element, const Vue3Parent *wrapper) {
    Vue3Node *code = element->code ? element->code : wrapper->code;
    if (!code || code->kind != VUE3_VNODE) return;
    if (element->type != VUE3_COMPONENT) vue3_make_block(context, as_vnode(code));
    Vue3Node *render = &vue3_function(context, NULL, code, SPAN_NONE)->node;
    Vue3Node *index = vue3_number_text(context, VUE3_RAW, context->cache_count++);
    element->code =
        VUE3_CALL_OF(context, HELPER_WITH_MEMO, memo_of(element)->exp, render, VUE3_RAW_CODE("_cache"), index);
}
