/* v-for: a fragment whose children come from renderList. */
#include "backend-vue3/transform/steps.h"
#include "backend-vue3/transform/vnode.h"

static const Problem for_without_value = {"for-without-value", 31, "give v-for a value such as \"item in list\"",
                                          false};
static const Problem key_below_template_for = {"key-below-template-for", 33,
                                               "move this key to the <template> that has the v-for", false};

/* What the code made before the children are traversed leaves for the code made after. */
typedef struct {
    Vue3Call *render_list;
    Vue3Property key; /* its value is null when there is none */
    Vue3Node *memo;
    bool is_stable; /* the source never changes, so neither do the items */
} LoopCode;

void vue3_process_loop(Vue3Context *context, Vue3Loop *loop) {
    if (loop->is_processed) return;
    loop->is_processed = true;
    vue3_process_expression(context, loop->source, VUE3_AS_EXPRESSION);
    if (loop->key) vue3_process_expression(context, loop->key, VUE3_AS_PARAMS);
    if (loop->index) vue3_process_expression(context, loop->index, VUE3_AS_PARAMS);
    if (loop->value) vue3_process_expression(context, loop->value, VUE3_AS_PARAMS);
}

void vue3_declare_loop(Vue3Context *context, const Vue3Loop *loop) {
    vue3_scope_declare_params(context, loop->value);
    vue3_scope_declare_params(context, loop->key);
    vue3_scope_declare_params(context, loop->index);
}

Vue3List *vue3_loop_params(Vue3Context *context, const Vue3Loop *loop, Vue3Node *extra) {
    Vue3List *params = VUE3_ARRAY_OF(context, loop->value, loop->key, loop->index, extra);
    while (params->len && !VEC_LAST(params)) params->len--;
    for (uint32_t i = 0; i < params->len; i++)
        if (!params->items[i]) params->items[i] = vue3_code(context, (Str){"___", i + 1}, SPAN_NONE, VUE3_NOT_CONSTANT);
    return params;
}

static LoopCode begin_code(Vue3Context *context, Vue3For *node) {
    Vue3Element *element = node->element;
    Vue3Node *source = node->loop->source;
    bool is_template = element->type == VUE3_TEMPLATE;
    LoopCode code = {.render_list = vue3_call(context, HELPER_RENDER_LIST, VUE3_NODES(source)),
                     .is_stable = source->kind == VUE3_SIMPLE && source->constancy};

    /* A <template> is not visited again, so what is needed of it is processed here. */
    const Vue3Prop *memo = vue3_find_directive(element, VUE3_BIT(VUE3_V_MEMO), VUE3_WITH_VALUE);
    if (memo && !context->options.in_ssr) code.memo = memo->exp;
    if (code.memo && is_template) vue3_process_expression(context, code.memo, VUE3_AS_EXPRESSION);

    const Vue3Prop *key = vue3_find_prop(element, STR("key"), VUE3_EVEN_EMPTY);
    if (key) code.key = (Vue3Property){VUE3_STRING(context, "key"), key->exp, key};
    if (key && key->kind == VUE3_ATTRIBUTE && key->value.ptr)
        code.key.value = vue3_string(context, key->value, SPAN_NONE);
    if (key && key->exp && (is_template || code.memo)) {
        vue3_process_expression(context, key->exp, VUE3_AS_EXPRESSION);
        element->key_processed = code.memo;
    }

    int flag = code.is_stable ? PATCH_STABLE_FRAGMENT : key ? PATCH_KEYED_FRAGMENT : PATCH_UNKEYED_FRAGMENT;
    Vue3VNode *fragment = vue3_fragment(context, NULL, &code.render_list->node, flag, element->node.span);
    fragment->disables_tracking = !code.is_stable;
    node->code = &fragment->node;
    return code;
}

static void check_child_keys(Vue3Context *context, const Vue3List *children) {
    for (uint32_t i = 0; i < children->len; i++) {
        if (children->items[i]->kind != VUE3_ELEMENT) continue;
        const Vue3Prop *key = vue3_find_prop(as_element(children->items[i]), STR("key"), VUE3_WITH_VALUE);
        if (!key) continue;
        report(context->compilation, &key_below_template_for, key->span);
        return;
    }
}

/* The items of a stable loop are tracked by the fragment; otherwise each is a block. */
static void settle_block(Vue3Context *context, Vue3Node *item, bool is_stable) {
    if (item->kind != VUE3_VNODE) {
        /* Vue trades helpers for a v-once or v-memo too, as if it were a plain element. */
        vue3_drop_vnode_helpers(context, false, false);
        vue3_use_vnode_helpers(context, !is_stable, false);
        return;
    }
    Vue3VNode *vnode = as_vnode(item);
    vue3_set_block(context, vnode, !is_stable || vnode->requires_block);
    if (!vnode->is_block && vnode->needs_patch) vnode->patch_flag |= PATCH_NEED_PATCH;
}

static Vue3Node *item_code(Vue3Context *context, const Vue3For *node, const LoopCode *code) {
    const Vue3Property *key = code->key.value ? &code->key : NULL;
    const Vue3List *children = node->children;
    if (children->len != 1 || children->items[0]->kind != VUE3_ELEMENT)
        return &vue3_fragment(context, key, &node->element->children->node, PATCH_STABLE_FRAGMENT, SPAN_NONE)->node;

    const Vue3Element *only = as_element(children->items[0]);
    if (!only->code) return VUE3_RAW_CODE("null");
    if (key && node->element->type == VUE3_TEMPLATE) vue3_inject_key(context, only->code, *key);
    if (only->type != VUE3_SLOT_OUTLET) settle_block(context, only->code, code->is_stable);
    return only->code;
}

/* The body of a callback that hands back the cached item while its v-memo values stay the same. */
static Vue3Node *memo_body(Vue3Context *context, const LoopCode *code, Vue3Node *item) {
    Vue3Node *key_test = VUE3_RAW_CODE("");
    if (code->key.value)
        key_test =
            VUE3_COMPOUND_OF(context, VUE3_RAW_CODE(" && _cached.key === ("), code->key.value, VUE3_RAW_CODE(")"));
    vue3_use(context, HELPER_IS_MEMO_SAME);
    Vue3Node *statements[] = {
        VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("const _memo = ("), code->memo, VUE3_RAW_CODE(")")),
        VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("if (_cached && _cached.el"), key_test,
                         VUE3_RAW_CODE(" && _isMemoSame(_cached, _memo)) return _cached")),
        VUE3_COMPOUND_OF(context, VUE3_RAW_CODE("const _item = "), item),
        VUE3_CODE(context, "_item.memo = _memo"),
        VUE3_CODE(context, "return _item"),
    };
    return &vue3_list(context, VUE3_BLOCK, statements, COUNT_OF(statements))->node;
}

/* Not inlined, to keep its locals off the stack of the recursion. */
__attribute__((noinline)) static void finish_code(Vue3Context *context, const Vue3For *node, const LoopCode *code) {
    if (node->element->type == VUE3_TEMPLATE) check_child_keys(context, node->children);
    Vue3Node *item = item_code(context, node, code);
    Vue3List *params = vue3_loop_params(context, node->loop, code->memo ? VUE3_CODE(context, "_cached") : NULL);
    Vue3Function *callback = vue3_function(context, &params->node, code->memo ? NULL : item, SPAN_NONE);
    Vue3Nodes *args = &code->render_list->args;
    VEC_PUSH(context->arena, args, &callback->node);
    callback->newline = !code->memo;
    if (!code->memo) return;
    callback->body = memo_body(context, code, item);
    VEC_PUSH(context->arena, args, VUE3_CODE(context, "_cache"));
    VEC_PUSH(context->arena, args, vue3_number_text(context, VUE3_SIMPLE, context->cache_count++));
}

/* Takes every v-for off the element, and returns the last that is well formed, or NULL. */
static Vue3Prop *take_loop(Vue3Context *context, Vue3Element *element) {
    Vue3Prop *last = NULL;
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->loop)
            last = prop;
        else if (prop->kind == VUE3_V_FOR)
            report(context->compilation, prop->exp ? &vue3_malformed_for : &for_without_value, prop->span);
    }
    vue3_drop_directives(element, VUE3_BIT(VUE3_V_FOR));
    return last;
}

bool vue3_transform_for(Vue3Context *context, Vue3Element *element, Vue3Siblings *siblings) {
    Vue3Prop *directive = take_loop(context, element);
    if (!directive) return false;
    Vue3For *node = VUE3_NEW(context, Vue3For, VUE3_FOR, directive->span);
    node->children = element->type == VUE3_TEMPLATE ? element->children : VUE3_ARRAY_OF(context, &element->node);
    node->loop = directive->loop;
    node->element = element;
    node->directive = directive;
    *vue3_current_child(siblings) = &node->node;

    uint32_t mark = vue3_scope_mark(context);
    vue3_process_loop(context, node->loop);
    vue3_declare_loop(context, node->loop);
    context->for_depth++;
    LoopCode code = context->ssr ? (LoopCode){0} : begin_code(context, node);
    vue3_traverse_block(context, &node->parent);
    context->for_depth--;
    vue3_scope_restore(context, mark);
    if (code.render_list) finish_code(context, node, &code);
    return true;
}
