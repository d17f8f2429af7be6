/* A child with a render function of its own calls its slots for vnodes, so each slot has a second branch that makes
 * them. It is compiled from a copy of the content, and so content is compiled once more for each component around it.
 */
#include "backend-vue3/ssr/server.h"

static const Problem too_many_branches = {
    "output-limit", DUOVUE_NO_CODE,
    "the server code for these nested components would pass the output limit; move some into a component of their own",
    false};

/* ---- The size of all branches ---- */

/* An estimate of what the generator writes. A node or a prop counts for more than its code, so that the copies
 * cannot fill the memory either. */
enum { LINES_OF_SLOTS = 5, INDENT_PER_COMPONENT = 5, BYTES_PER_PIECE = 96 };

static void add_branch_size(Vue3Context *context, const Vue3List *nodes, uint64_t components, uint64_t *size) {
    for (uint32_t i = 0; i < nodes->len; i++) {
        const Vue3Node *node = nodes->items[i];
        if (node->kind != VUE3_ELEMENT) {
            *size += components * (BYTES_PER_PIECE + node->span.end - node->span.start);
        } else {
            const Vue3Element *element = as_element(node);
            bool has_slots =
                element->type == VUE3_COMPONENT && element->children->len && !vue3_builtin_component(element->tag);
            uint64_t indentation = components * INDENT_PER_COMPONENT * (has_slots ? LINES_OF_SLOTS : 1);
            uint64_t pieces = 1 + (uint64_t)element->props.len;
            *size += components *
                     (indentation + pieces * BYTES_PER_PIECE + element->start_tag.end - element->start_tag.start);
            add_branch_size(context, element->children, components + has_slots, size);
        }
        if (*size > DUOVUE_MAX_OUTPUT_BYTES)
            abandon_with(context->compilation, DUOVUE_LIMIT, &too_many_branches, node->span);
    }
}

void ssr_check_branch_size(Vue3Context *context) {
    uint64_t size = 0;
    add_branch_size(context, context->root->children, 0, &size);
}

/* ---- Copying what the transforms change in place ---- */

static void *copy_bytes(Arena *arena, const void *original, size_t size) {
    return original ? memcpy(arena_alloc(arena, size), original, size) : NULL;
}
#define COPY(arena, original) ((__typeof__(original))copy_bytes((arena), (original), sizeof(*(original))))

static Vue3Node *copy_expression(Arena *arena, const Vue3Node *original) {
    if (!original) return NULL;
    Vue3Expression *copy = COPY(arena, as_expression(original));
    copy->script = COPY(arena, copy->script);
    return &copy->node;
}

static Vue3Prop *copy_prop(Arena *arena, Vue3Prop *original) {
    Vue3Prop *copy = COPY(arena, original);
    copy->arg = copy_expression(arena, copy->arg);
    copy->exp = copy_expression(arena, copy->exp);
    Vue3Loop *loop = copy->loop = COPY(arena, copy->loop);
    if (loop) {
        loop->source = copy_expression(arena, loop->source);
        loop->value = copy_expression(arena, loop->value);
        loop->key = copy_expression(arena, loop->key);
        loop->index = copy_expression(arena, loop->index);
    }
    return copy;
}

static Vue3List *copy_children(Vue3Context *context, const Vue3List *original);

static Vue3Node *copy_node(Vue3Context *context, Vue3Node *original) {
    Arena *arena = context->arena;
    if (original->kind == VUE3_INTERPOLATION)
        return vue3_wrapper(context, VUE3_INTERPOLATION, copy_expression(arena, as_wrapper(original)->content),
                            original->span);
    if (original->kind != VUE3_ELEMENT) return original;

    Vue3Element *copy = COPY(arena, as_element(original));
    Vue3Prop **props = ARENA_ARRAY(arena, Vue3Prop *, copy->props.len);
    for (uint32_t i = 0; i < copy->props.len; i++) props[i] = copy_prop(arena, copy->props.items[i]);
    copy->props = (Vue3Props){props, copy->props.len, copy->props.len};
    copy->children = copy_children(context, copy->children);
    return &copy->node;
}

static Vue3List *copy_children(Vue3Context *context, const Vue3List *original) {
    Vue3List *copy = vue3_list(context, VUE3_ARRAY, original->items, original->len);
    for (uint32_t i = 0; i < copy->len; i++) copy->items[i] = copy_node(context, copy->items[i]);
    return copy;
}

static Vue3Element *bare_element(Vue3Context *context, Str tag, Vue3TagType type, Vue3List *children, Span span) {
    Vue3Element *element = VUE3_NEW(context, Vue3Element, VUE3_ELEMENT, span);
    element->tag = tag;
    element->type = type;
    element->children = children;
    element->start_tag = element->end_tag = SPAN_NONE;
    return element;
}

Vue3Element *ssr_copy_component(Vue3Context *context, const Vue3Element *element) {
    Vue3List *children = copy_children(context, element->children);
    Vue3Element *copy = bare_element(context, element->tag, VUE3_COMPONENT, children, element->node.span);
    Vue3Prop *slot = vue3_find_directive(element, VUE3_BIT(VUE3_V_SLOT), VUE3_EVEN_EMPTY);
    if (slot) vue3_add_prop(context, copy, copy_prop(context->arena, slot));
    return copy;
}

/* ---- Compiling the copy ---- */

/* The branch counts its own uses of helpers, so withdrawing one cannot unlist a helper that is used outside it. */
static void transform_as_vnodes(Vue3Context *context, Vue3Element *wrapper) {
    Vue3Parent *root = VUE3_NEW(context, Vue3Parent, VUE3_ROOT, SPAN_NONE);
    root->children = VUE3_ARRAY_OF(context, &wrapper->node);

    Vue3Context outer = *context;
    context->root = root;
    context->parent = context->grandparent = NULL;
    context->helpers = (Vue3Helpers){0};
    context->ssr = false;
    context->in_slot_branch = true;
    vue3_traverse(context);

    vue3_helpers_merge(&outer.helpers, &context->helpers);
    context->root = outer.root;
    context->parent = outer.parent;
    context->grandparent = outer.grandparent;
    context->helpers = outer.helpers;
    context->ssr = true;
    context->in_slot_branch = false;
}

static Vue3Node *make_branch(Vue3Context *context, void *branches, Vue3Node *params, Vue3Prop *v_for,
                             Vue3List *children, Span span) {
    /* A <template> around the content brings the slot's variables into scope. */
    Vue3Element *wrapper = bare_element(context, STR("template"), VUE3_TEMPLATE, children, SPAN_NONE);
    if (params || v_for) {
        Vue3Prop slot = {.kind = VUE3_V_SLOT, .span = SPAN_NONE, .name = STR("slot"), .exp = params};
        vue3_add_prop(context, wrapper, COPY(context->arena, &slot));
    }
    if (v_for) vue3_add_prop(context, wrapper, v_for);
    transform_as_vnodes(context, wrapper);
    VEC_PUSH(context->arena, (Vue3Nodes *)branches, vue3_wrapper(context, VUE3_RETURN, &children->node, SPAN_NONE));
    return &vue3_function(context, NULL, NULL, span)->node;
}

/* In a branch, Vue takes the members of Object.prototype for template variables: a slot that calls toString() is
 * dynamic there. */
static void declare_inherited_names(Vue3Context *context) {
    static const Str NAMES[] = {STR_INIT("constructor"),
                                STR_INIT("hasOwnProperty"),
                                STR_INIT("isPrototypeOf"),
                                STR_INIT("toLocaleString"),
                                STR_INIT("propertyIsEnumerable"),
                                STR_INIT("toString"),
                                STR_INIT("valueOf"),
                                STR_INIT("__proto__")};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) vue3_scope_declare(context, NAMES[i]);
}

Vue3Nodes ssr_vnode_branches(Vue3Context *context, Vue3Element *copy) {
    Vue3Nodes branches = {0};
    uint32_t mark = vue3_scope_mark(context);
    declare_inherited_names(context);
    vue3_build_slots(context, copy, make_branch, &branches, NULL);
    vue3_scope_restore(context, mark);
    return branches;
}
