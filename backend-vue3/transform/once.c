/* v-once: the code is cached, with block tracking paused. */
#include "backend-vue3/transform/steps.h"

bool vue3_enter_once(Vue3Context *context, Vue3Element *element) {
    if (element->once_seen || context->in_once || context->options.in_ssr) return false;
    element->once_seen = true;
    context->in_once = true;
    vue3_use(context, HELPER_SET_BLOCK_TRACKING);
    return true;
}

void vue3_exit_once(Vue3Context *context, Vue3Parent *wrapper) {
    context->in_once = false;
    if (!wrapper->code) return;
    Vue3Cache *cache = vue3_cache(context, wrapper->code);
    cache->is_once = true;
    wrapper->code = &cache->node;
}
