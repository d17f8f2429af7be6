#include "backend-vue3/helpers.h"

#define ALIAS(constant, name) [HELPER_##constant] = {"_" name, sizeof(name)},
const Vue3HelperAlias vue3_helper_aliases[HELPER_COUNT] = {VUE3_HELPERS(ALIAS)};

void vue3_helpers_remove(Vue3Helpers *helpers, Vue3Helper helper) {
    if (!helpers->uses[helper] || --helpers->uses[helper]) return;
    size_t at = 0;
    while (helpers->order[at] != helper) at++;
    helpers->len--;
    memmove(helpers->order + at, helpers->order + at + 1, (helpers->len - at) * sizeof(Vue3Helper));
}

void vue3_helpers_merge(Vue3Helpers *helpers, const Vue3Helpers *more) {
    for (size_t i = 0; i < more->len; i++) {
        Vue3Helper helper = more->order[i];
        vue3_helpers_add(helpers, helper);
        helpers->uses[helper] += more->uses[helper] - 1;
    }
}

Vue3Helper vue3_builtin_component(Str tag) {
    if (tag.len < 8) return HELPER_NONE;
    if (STR_IS(tag, "Teleport") || STR_IS(tag, "teleport")) return HELPER_TELEPORT;
    if (STR_IS(tag, "Suspense") || STR_IS(tag, "suspense")) return HELPER_SUSPENSE;
    if (STR_IS(tag, "KeepAlive") || STR_IS(tag, "keep-alive")) return HELPER_KEEP_ALIVE;
    if (STR_IS(tag, "BaseTransition") || STR_IS(tag, "base-transition")) return HELPER_BASE_TRANSITION;
    if (STR_IS(tag, "Transition") || STR_IS(tag, "transition")) return HELPER_TRANSITION;
    if (STR_IS(tag, "TransitionGroup") || STR_IS(tag, "transition-group")) return HELPER_TRANSITION_GROUP;
    return HELPER_NONE;
}
