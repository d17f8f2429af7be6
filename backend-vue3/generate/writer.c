/* How each kind of node is written. */
#include "backend-vue3/generate/mapper.h"
#include "backend-vue3/problems.h"
#include "backend-vue3/scratch.h"
#include "backend-vue3/ssr/ssr.h"
#include "backend-vue3/transform/vnode.h"

static void put(Vue3Writer *writer, Str text) { buf_put(&writer->out, text); }
static void put_char(Vue3Writer *writer, char c) { buf_put_char(&writer->out, c); }

void vue3_mark_pure(Vue3Writer *writer) {
    if (UNLIKELY(writer->pure))
        put(writer, writer->context->options.hoist_to_module ? STR("/*#__PURE__*/") : STR("/*@__PURE__*/"));
}

/* Up to and including the opening parenthesis, which is what the node's span is mapped to. */
static void open_call(Vue3Writer *writer, Vue3Helper helper, const Vue3Node *node) {
    vue3_mark_pure(writer);
    vue3_map_start(writer, node);
    if (helper)
        vue3_put_alias(&writer->out, helper);
    else
        put(writer, as_call(node)->callee);
    put_char(writer, '(');
    vue3_map_end(writer, node);
}

static void write_string(Vue3Writer *writer, Str value, const Vue3Node *node) {
    vue3_map_start(writer, node);
    buf_put_json(&writer->out, value);
    vue3_map_end(writer, node);
}

static void write_simple(Vue3Writer *writer, const Vue3Node *node) {
    if (node->is_static) {
        write_string(writer, vue3_content(node), node);
        return;
    }
    vue3_map_start(writer, node);
    put(writer, vue3_content(node));
    vue3_map_end(writer, node);
}

static void write_comment(Vue3Writer *writer, const Vue3Text *comment) {
    vue3_mark_pure(writer);
    vue3_map_start(writer, &comment->node);
    VUE3_PUT(writer, "_createCommentVNode(");
    buf_put_json(&writer->out, comment->content);
    put_char(writer, ')');
    vue3_map_end(writer, &comment->node);
}

/* ---- Lists and objects ---- */

void vue3_write_list(Vue3Writer *writer, Vue3Node *const *nodes, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (i) VUE3_PUT(writer, ", ");
        vue3_write(writer, nodes[i]);
    }
}

static void write_lines(Vue3Writer *writer, const Vue3List *list, bool with_commas) {
    for (uint32_t i = 0; i < list->len; i++) {
        if (i && with_commas) put_char(writer, ',');
        if (i) vue3_newline(writer);
        vue3_write(writer, list->items[i]);
    }
}

static bool fits_one_line(const Vue3List *array) {
    const uint32_t short_kinds = 1U << VUE3_RAW | 1U << VUE3_SIMPLE | 1U << VUE3_REWRITTEN | 1U << VUE3_TEXT |
                                 1U << VUE3_INTERPOLATION | 1U << VUE3_COMPOUND;
    if (array->len > 3) return false;
    for (uint32_t i = 0; i < array->len; i++)
        if (!(short_kinds >> array->items[i]->kind & 1)) return false;
    return true;
}

static void write_array(Vue3Writer *writer, const Vue3List *array) {
    put_char(writer, '[');
    if (fits_one_line(array)) {
        vue3_write_list(writer, array->items, array->len);
    } else {
        vue3_indent(writer);
        write_lines(writer, array, true);
        vue3_deindent(writer);
    }
    put_char(writer, ']');
}

static void write_key(Vue3Writer *writer, const Vue3Node *key) {
    bool is_simple = key->kind == VUE3_SIMPLE;
    if (is_simple) vue3_map_start(writer, key);
    if (key->is_static) {
        vue3_put_key(&writer->out, vue3_content(key));
    } else {
        put_char(writer, '[');
        if (is_simple)
            put(writer, vue3_content(key));
        else
            vue3_write(writer, key);
        put_char(writer, ']');
    }
    if (is_simple) vue3_map_end(writer, key);
    VUE3_PUT(writer, ": ");
}

static void write_object(Vue3Writer *writer, const Vue3Object *object) {
    const Vue3Property *properties = object->properties.items;
    uint32_t count = object->properties.len;
    if (!count) {
        vue3_map_start(writer, &object->node);
        VUE3_PUT(writer, "{}");
        vue3_map_end(writer, &object->node);
    } else if (count == 1 && properties[0].value->kind == VUE3_SIMPLE) {
        VUE3_PUT(writer, "{ ");
        write_key(writer, properties[0].key);
        write_simple(writer, properties[0].value);
        VUE3_PUT(writer, " }");
    } else {
        writer->indent++;
        for (uint32_t i = 0; i < count; i++) {
            put_char(writer, i ? ',' : '{');
            vue3_newline(writer);
            write_key(writer, properties[i].key);
            vue3_write(writer, properties[i].value);
        }
        vue3_deindent(writer);
        put_char(writer, '}');
    }
}

/* ---- Vnodes ---- */

static void write_patch_flag(Vue3Writer *writer, int flag) {
    static const Str names[] = {STR_INIT("TEXT"),
                                STR_INIT("CLASS"),
                                STR_INIT("STYLE"),
                                STR_INIT("PROPS"),
                                STR_INIT("FULL_PROPS"),
                                STR_INIT("NEED_HYDRATION"),
                                STR_INIT("STABLE_FRAGMENT"),
                                STR_INIT("KEYED_FRAGMENT"),
                                STR_INIT("UNKEYED_FRAGMENT"),
                                STR_INIT("NEED_PATCH"),
                                STR_INIT("DYNAMIC_SLOTS"),
                                STR_INIT("DEV_ROOT_FRAGMENT")};
    const Vue3Options *options = &writer->context->options;
    buf_put_int(&writer->out, flag);
    if (options->production) return;
    VUE3_PUT(writer, " /* ");
    if (flag == PATCH_HOISTED) put(writer, options->hoist_to_module ? STR("HOISTED") : STR("CACHED"));
    for (int rest = flag; rest > 0; rest &= rest - 1) {
        if (rest != flag) VUE3_PUT(writer, ", ");
        put(writer, names[__builtin_ctz((unsigned)rest)]);
    }
    VUE3_PUT(writer, " */");
}

static void write_argument(Vue3Writer *writer, const Vue3Node *argument) {
    VUE3_PUT(writer, ", ");
    if (argument)
        vue3_write(writer, argument);
    else
        VUE3_PUT(writer, "null");
}

static void write_vnode_arguments(Vue3Writer *writer, const Vue3VNode *vnode) {
    if (vnode->tag) {
        vue3_write(writer, vnode->tag);
    } else {
        buf_put_json(&writer->out, vnode->element->tag);
    }
    bool has_flag = vnode->patch_flag || vnode->dynamic_props, has_children = has_flag || vnode->children;
    if (has_children || vnode->props) write_argument(writer, vnode->props);
    if (has_children) write_argument(writer, vnode->children);
    if (vnode->patch_flag) {
        VUE3_PUT(writer, ", ");
        write_patch_flag(writer, vnode->patch_flag);
    } else if (has_flag) {
        write_argument(writer, NULL);
    }
    if (vnode->dynamic_props) write_argument(writer, vnode->dynamic_props);
}

static void write_vnode(Vue3Writer *writer, const Vue3VNode *vnode) {
    if (vnode->directives) VUE3_PUT(writer, "_withDirectives(");
    if (vnode->is_block && vnode->disables_tracking)
        VUE3_PUT(writer, "(_openBlock(true), ");
    else if (vnode->is_block)
        VUE3_PUT(writer, "(_openBlock(), ");
    open_call(writer, vue3_vnode_helper(writer->context, vnode->is_block, vnode->is_component), &vnode->node);
    write_vnode_arguments(writer, vnode);
    put_char(writer, ')');
    if (vnode->is_block) put_char(writer, ')');
    if (!vnode->directives) return;
    VUE3_PUT(writer, ", ");
    write_array(writer, vnode->directives);
    put_char(writer, ')');
}

/* ---- Other code ---- */

static void write_function(Vue3Writer *writer, const Vue3Function *function) {
    const Vue3Node *params = function->params;
    bool has_braces = function->newline || function->body;
    if (function->is_slot) VUE3_PUT(writer, "_withCtx(");
    vue3_map_start(writer, &function->node);
    put_char(writer, '(');
    vue3_map_end(writer, &function->node);
    if (params && params->kind == VUE3_ARRAY)
        vue3_write_list(writer, as_list(params)->items, as_list(params)->len);
    else if (params)
        vue3_write(writer, params);
    VUE3_PUT(writer, ") => ");
    if (has_braces) {
        put_char(writer, '{');
        vue3_indent(writer);
    }
    if (function->returns && function->newline) VUE3_PUT(writer, "return ");
    if (function->returns || function->body) vue3_write(writer, function->returns ? function->returns : function->body);
    if (has_braces) {
        vue3_deindent(writer);
        put_char(writer, '}');
    }
    if (function->is_slot) put_char(writer, ')');
}

static void break_or_space(Vue3Writer *writer, bool breaks) {
    if (breaks)
        vue3_newline(writer);
    else
        put_char(writer, ' ');
}

/* A loop, since a chain of branches nests as deep as it is long. */
static void write_conditional(Vue3Writer *writer, const Vue3Node *node) {
    uint32_t indent = writer->indent;
    for (; node->kind == VUE3_CONDITIONAL; node = as_conditional(node)->alternate) {
        const Vue3Conditional *link = as_conditional(node);
        bool is_name = link->test->kind == VUE3_SIMPLE && vue3_is_simple_identifier(vue3_content(link->test));
        if (!is_name) put_char(writer, '(');
        vue3_write(writer, link->test);
        if (!is_name) put_char(writer, ')');
        writer->indent += link->newline;
        break_or_space(writer, link->newline);
        VUE3_PUT(writer, "? ");
        writer->indent++;
        vue3_write(writer, link->consequent);
        writer->indent--;
        break_or_space(writer, link->newline);
        VUE3_PUT(writer, ": ");
    }
    writer->indent++;
    vue3_write(writer, node);
    writer->indent = indent;
}

static void write_cache_slot(Vue3Writer *writer, const Vue3Cache *cache) {
    VUE3_PUT(writer, "_cache[");
    buf_put_int(&writer->out, cache->index);
    put_char(writer, ']');
}

static void write_cache_store(Vue3Writer *writer, const Vue3Cache *cache) {
    write_cache_slot(writer, cache);
    VUE3_PUT(writer, " = ");
    vue3_write(writer, cache->value);
}

static void write_untracked_store(Vue3Writer *writer, const Vue3Cache *cache) {
    vue3_indent(writer);
    VUE3_PUT(writer, "_setBlockTracking(-1, true),");
    vue3_newline(writer);
    put_char(writer, '(');
    write_cache_store(writer, cache);
    VUE3_PUT(writer, ").cacheIndex = ");
    buf_put_int(&writer->out, cache->index);
    put_char(writer, ',');
    vue3_newline(writer);
    VUE3_PUT(writer, "_setBlockTracking(1),");
    vue3_newline(writer);
    write_cache_slot(writer, cache);
    vue3_deindent(writer);
}

static void write_cache(Vue3Writer *writer, const Vue3Cache *cache) {
    if (cache->is_spread) VUE3_PUT(writer, "[...(");
    write_cache_slot(writer, cache);
    VUE3_PUT(writer, " || (");
    if (cache->is_once)
        write_untracked_store(writer, cache);
    else
        write_cache_store(writer, cache);
    put_char(writer, ')');
    if (cache->is_spread) VUE3_PUT(writer, ")]");
}

static void write_call(Vue3Writer *writer, const Vue3Call *call) {
    open_call(writer, call->helper, &call->node);
    vue3_write_list(writer, call->args.items, call->args.len);
    put_char(writer, ')');
}

/* Only a <template> that nothing took apart has no code, such as a slot of a component that takes no slots. */
static void write_stray_template(Vue3Writer *writer, const Vue3Node *node) {
    Compilation *compilation = writer->context->compilation;
    if (!compilation->errors.len) report(compilation, &vue3_misplaced_slot, node->span);
    VUE3_PUT(writer, "null");
}

void vue3_write(Vue3Writer *writer, const Vue3Node *node) {
    switch (node->kind) {
    case VUE3_ELEMENT:
    case VUE3_IF:
    case VUE3_FOR:
        if (as_parent(node)->code)
            vue3_write(writer, as_parent(node)->code);
        else
            write_stray_template(writer, node);
        break;
    case VUE3_TEXT_CALL: vue3_write(writer, as_wrapper(node)->code); break;
    case VUE3_TEXT: write_string(writer, as_text(node)->content, node); break;
    case VUE3_COMMENT: write_comment(writer, as_text(node)); break;
    case VUE3_RAW: put(writer, as_text(node)->content); break;
    case VUE3_HELPER: vue3_put_alias(&writer->out, as_call(node)->helper); break;
    case VUE3_SIMPLE: write_simple(writer, node); break;
    case VUE3_REWRITTEN:
        if (writer->mapper)
            vue3_write_mapped_identifiers(writer, as_expression(node));
        else
            put(writer, vue3_content(node));
        break;
    case VUE3_INTERPOLATION:
        vue3_mark_pure(writer);
        VUE3_PUT(writer, "_toDisplayString(");
        vue3_write(writer, as_wrapper(node)->content);
        put_char(writer, ')');
        break;
    case VUE3_COMPOUND:
        for (uint32_t i = 0; i < as_list(node)->len; i++) vue3_write(writer, as_list(node)->items[i]);
        break;
    case VUE3_VNODE: write_vnode(writer, as_vnode(node)); break;
    case VUE3_CALL: write_call(writer, as_call(node)); break;
    case VUE3_OBJECT: write_object(writer, as_object(node)); break;
    case VUE3_ARRAY: write_array(writer, as_list(node)); break;
    case VUE3_FUNCTION: write_function(writer, as_function(node)); break;
    case VUE3_CONDITIONAL: write_conditional(writer, node); break;
    case VUE3_CACHE: write_cache(writer, as_cache(node)); break;
    case VUE3_BLOCK: write_lines(writer, as_list(node), false); break;
    case VUE3_ROOT:
    case VUE3_BRANCH: break;
    default: vue3_ssr_write(writer, node);
    }
}
