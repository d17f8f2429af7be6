/* v-show, which is all runtime. */
#include "backend-vue3/transform/steps.h"

void vue3_transform_show(Vue3Context *context, Vue3Prop *directive) {
    if (!directive->exp) report(context->compilation, &vue3_show_without_value, directive->span);
    directive->runtime = vue3_use(context, HELPER_V_SHOW);
}
