/* Joins neighbouring texts and interpolations, and makes vnodes of those that cannot be set as textContent. */
#include "backend-vue3/transform/steps.h"

static bool is_text(const Vue3Node *node) { return node->kind == VUE3_TEXT || node->kind == VUE3_INTERPOLATION; }

static Vue3Node *join(Vue3Context *context, Vue3Node *const *texts, uint32_t count) {
    Vue3List *sum = VUE3_NEW(context, Vue3List, VUE3_COMPOUND, texts[0]->span);
    Vue3Node *plus = VUE3_RAW_CODE(" + ");
    sum->len = sum->cap = 2 * count - 1;
    sum->items = ARENA_ARRAY(context->arena, Vue3Node *, sum->len);
    for (uint32_t i = 0; i < sum->len; i++) sum->items[i] = i % 2 ? plus : texts[i / 2];
    return &sum->node;
}

/* Returns whether there is any text. */
static bool join_neighbours(Vue3Context *context, Vue3List *children) {
    Vue3Node **items = children->items;
    uint32_t kept = 0;
    bool has_text = false;
    for (uint32_t start = 0, end; start < children->len; start = end) {
        end = start + 1;
        if (is_text(items[start])) {
            has_text = true;
            while (end < children->len && is_text(items[end])) end++;
        }
        items[kept++] = end - start > 1 ? join(context, items + start, end - start) : items[start];
    }
    children->len = kept;
    return has_text;
}

/* A directive of the user's may add children, which setting textContent would wipe out. */
static bool takes_text_content(const Vue3Parent *parent) {
    enum { KNOWN = VUE3_BIT(VUE3_V_SLOT) - 1 };
    if (parent->node.kind == VUE3_ROOT) return true;
    if (!vue3_is_element(&parent->node, VUE3_PLAIN)) return false;
    const Vue3Element *element = as_element(&parent->node);
    return !(element->prop_kinds & ~(uint32_t)KNOWN) && !STR_IS(element->tag, "template");
}

static Vue3Node *text_call(Vue3Context *context, Vue3Node *text) {
    Vue3Node *args[2] = {text};
    bool is_default = text->kind == VUE3_TEXT && STR_IS(as_text(text)->content, " ");
    size_t count = is_default ? 0 : 1;
    if (!vue3_constancy(context, text))
        args[count++] = context->options.production ? VUE3_RAW_CODE("1") : VUE3_RAW_CODE("1 /* TEXT */");
    Vue3Node *node = vue3_wrapper(context, VUE3_TEXT_CALL, text, text->span);
    as_wrapper(node)->code = &vue3_call(context, HELPER_CREATE_TEXT, args, count)->node;
    return node;
}

void vue3_transform_text(Vue3Context *context, Vue3Parent *parent) {
    Vue3List *children = parent->children;
    if (!join_neighbours(context, children) || (children->len == 1 && takes_text_content(parent))) return;
    for (uint32_t i = 0; i < children->len; i++) {
        Vue3Node *child = children->items[i];
        if (is_text(child) || child->kind == VUE3_COMPOUND) children->items[i] = text_call(context, child);
    }
}
