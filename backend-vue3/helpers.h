/* The runtime functions that generated code imports. They are listed in the order of first use, and one whose
 * last use is withdrawn loses its place. */
#ifndef DUOVUE_BACKEND_VUE3_HELPERS_H
#define DUOVUE_BACKEND_VUE3_HELPERS_H

#include "core/base/buf.h"

#define VUE3_HELPERS(X) \
    X(FRAGMENT, "Fragment") \
    X(TELEPORT, "Teleport") \
    X(SUSPENSE, "Suspense") \
    X(KEEP_ALIVE, "KeepAlive") \
    X(BASE_TRANSITION, "BaseTransition") \
    X(TRANSITION, "Transition") \
    X(TRANSITION_GROUP, "TransitionGroup") \
    X(OPEN_BLOCK, "openBlock") \
    X(CREATE_BLOCK, "createBlock") \
    X(CREATE_ELEMENT_BLOCK, "createElementBlock") \
    X(CREATE_VNODE, "createVNode") \
    X(CREATE_ELEMENT_VNODE, "createElementVNode") \
    X(CREATE_COMMENT, "createCommentVNode") \
    X(CREATE_TEXT, "createTextVNode") \
    X(CREATE_STATIC, "createStaticVNode") \
    X(RESOLVE_COMPONENT, "resolveComponent") \
    X(RESOLVE_DYNAMIC_COMPONENT, "resolveDynamicComponent") \
    X(RESOLVE_DIRECTIVE, "resolveDirective") \
    X(WITH_DIRECTIVES, "withDirectives") \
    X(RENDER_LIST, "renderList") \
    X(RENDER_SLOT, "renderSlot") \
    X(CREATE_SLOTS, "createSlots") \
    X(TO_DISPLAY_STRING, "toDisplayString") \
    X(MERGE_PROPS, "mergeProps") \
    X(NORMALIZE_CLASS, "normalizeClass") \
    X(NORMALIZE_STYLE, "normalizeStyle") \
    X(NORMALIZE_PROPS, "normalizeProps") \
    X(GUARD_REACTIVE_PROPS, "guardReactiveProps") \
    X(TO_HANDLERS, "toHandlers") \
    X(CAMELIZE, "camelize") \
    X(TO_HANDLER_KEY, "toHandlerKey") \
    X(SET_BLOCK_TRACKING, "setBlockTracking") \
    X(PUSH_SCOPE_ID, "pushScopeId") \
    X(POP_SCOPE_ID, "popScopeId") \
    X(WITH_CTX, "withCtx") \
    X(UNREF, "unref") \
    X(IS_REF, "isRef") \
    X(WITH_MEMO, "withMemo") \
    X(IS_MEMO_SAME, "isMemoSame") \
    X(MODEL_RADIO, "vModelRadio") \
    X(MODEL_CHECKBOX, "vModelCheckbox") \
    X(MODEL_TEXT, "vModelText") \
    X(MODEL_SELECT, "vModelSelect") \
    X(MODEL_DYNAMIC, "vModelDynamic") \
    X(WITH_MODIFIERS, "withModifiers") \
    X(WITH_KEYS, "withKeys") \
    X(V_SHOW, "vShow") \
    X(SSR_INTERPOLATE, "ssrInterpolate") \
    X(SSR_RENDER_VNODE, "ssrRenderVNode") \
    X(SSR_RENDER_COMPONENT, "ssrRenderComponent") \
    X(SSR_RENDER_SLOT, "ssrRenderSlot") \
    X(SSR_RENDER_SLOT_INNER, "ssrRenderSlotInner") \
    X(SSR_RENDER_CLASS, "ssrRenderClass") \
    X(SSR_RENDER_STYLE, "ssrRenderStyle") \
    X(SSR_RENDER_ATTRS, "ssrRenderAttrs") \
    X(SSR_RENDER_ATTR, "ssrRenderAttr") \
    X(SSR_RENDER_DYNAMIC_ATTR, "ssrRenderDynamicAttr") \
    X(SSR_RENDER_LIST, "ssrRenderList") \
    X(SSR_INCLUDE_BOOLEAN_ATTR, "ssrIncludeBooleanAttr") \
    X(SSR_LOOSE_EQUAL, "ssrLooseEqual") \
    X(SSR_LOOSE_CONTAIN, "ssrLooseContain") \
    X(SSR_RENDER_DYNAMIC_MODEL, "ssrRenderDynamicModel") \
    X(SSR_GET_DYNAMIC_MODEL_PROPS, "ssrGetDynamicModelProps") \
    X(SSR_RENDER_TELEPORT, "ssrRenderTeleport") \
    X(SSR_RENDER_SUSPENSE, "ssrRenderSuspense") \
    X(SSR_GET_DIRECTIVE_PROPS, "ssrGetDirectiveProps")

#define VUE3_HELPER_CONSTANT(constant, name) HELPER_##constant,
typedef enum __attribute__((packed)) { HELPER_NONE, VUE3_HELPERS(VUE3_HELPER_CONSTANT) HELPER_COUNT } Vue3Helper;
#undef VUE3_HELPER_CONSTANT

/* Ready to use when zeroed. */
typedef struct {
    uint32_t uses[HELPER_COUNT];
    Vue3Helper order[HELPER_COUNT]; /* those in use */
    uint8_t len;
} Vue3Helpers;

/* Padded, so that writing one is a copy of fixed size. */
typedef struct {
    char text[31];
    uint8_t len;
} Vue3HelperAlias;

extern const Vue3HelperAlias vue3_helper_aliases[HELPER_COUNT];

/* "_openBlock" and "openBlock". */
static inline Str vue3_helper_alias(Vue3Helper helper) {
    return (Str){vue3_helper_aliases[helper].text, vue3_helper_aliases[helper].len};
}
static inline Str vue3_helper_name(Vue3Helper helper) { return str_from(vue3_helper_alias(helper), 1); }

static inline void vue3_put_helper_text(Buf *out, Str alias_or_name) {
    enum { SIZE = sizeof vue3_helper_aliases->text - 1 };
    memcpy(buf_reserve(out, SIZE), alias_or_name.ptr, SIZE);
    out->len += alias_or_name.len;
}
static inline void vue3_put_alias(Buf *out, Vue3Helper helper) { vue3_put_helper_text(out, vue3_helper_alias(helper)); }
static inline void vue3_put_helper_name(Buf *out, Vue3Helper helper) {
    vue3_put_helper_text(out, vue3_helper_name(helper));
}

/* Those come from the server renderer. */
static inline bool vue3_is_ssr_helper(Vue3Helper helper) { return helper >= HELPER_SSR_INTERPOLATE; }

static inline void vue3_helpers_add(Vue3Helpers *helpers, Vue3Helper helper) {
    if (UNLIKELY(!helpers->uses[helper]++)) helpers->order[helpers->len++] = helper;
}

void vue3_helpers_remove(Vue3Helpers *helpers, Vue3Helper helper);
void vue3_helpers_merge(Vue3Helpers *helpers, const Vue3Helpers *more);

/* The built-in component that a tag names, HELPER_TELEPORT to HELPER_TRANSITION_GROUP, or HELPER_NONE. */
Vue3Helper vue3_builtin_component(Str tag);

#endif
