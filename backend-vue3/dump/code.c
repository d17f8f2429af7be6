/* Dumps expressions and the nodes that the transforms made. */
#include "backend-vue3/dump/dumper.h"

void dump_code_field(Dumper *dumper, const char *key, const Vue3Node *node) {
    if (!node) return;
    dump_key(dumper, key);
    dump_code(dumper, node);
}

void dump_code_list(Dumper *dumper, const char *key, Vue3Node *const *nodes, size_t count) {
    dump_open_array(dumper, key);
    for (size_t i = 0; i < count; i++) {
        dump_item(dumper);
        dump_code(dumper, nodes[i]);
    }
    dump_close_array(dumper);
}

static void put_items(Dumper *dumper, const char *key, const Vue3Node *list) {
    dump_code_list(dumper, key, as_list(list)->items, as_list(list)->len);
}

/* A field that Vue gives either one node or a plain array of them. */
static void put_node_or_items(Dumper *dumper, const char *key, const Vue3Node *node) {
    if (node && node->kind == VUE3_ARRAY)
        put_items(dumper, key, node);
    else
        dump_code_field(dumper, key, node);
}

static void put_simple_fields(Dumper *dumper, Str content, bool is_static, Vue3Constancy constancy) {
    dump_string(dumper, "content", content);
    dump_boolean(dumper, "isStatic", is_static);
    dump_number(dumper, "constType", constancy);
}

static void put_code_between(Dumper *dumper, Str code) {
    if (!code.len) return;
    dump_item(dumper);
    buf_put_json(&dumper->out, code);
}

static void put_rewritten_fields(Dumper *dumper, const Vue3Expression *expression) {
    const Vue3Script *script = expression->script;
    uint32_t start = expression->node.span.start;
    size_t done = 0;
    dump_open_array(dumper, "children");
    for (uint32_t i = 0; script && i < script->identifier_count; i++) {
        const Vue3Identifier *identifier = &script->identifiers[i];
        put_code_between(dumper, str_slice(expression->content, done, identifier->rewritten.start));
        done = identifier->rewritten.end;
        dump_item(dumper);
        Span span = span_of(start + identifier->written.start, start + identifier->written.end);
        dump_open(dumper, VUE3_SIMPLE, start == DUOVUE_NO_OFFSET ? SPAN_NONE : span);
        put_simple_fields(dumper, str_span(expression->content, identifier->rewritten), false,
                          identifier->is_constant ? VUE3_CAN_STRINGIFY : VUE3_NOT_CONSTANT);
        dump_close(dumper);
    }
    put_code_between(dumper, str_from(expression->content, done));
    dump_close_array(dumper);
}

/* Vue holds the code between two nodes as one string. */
static void put_compound_fields(Dumper *dumper, const Vue3List *pieces) {
    dump_open_array(dumper, "children");
    for (uint32_t i = 0; i < pieces->len;) {
        dump_item(dumper);
        if (pieces->items[i]->kind != VUE3_RAW) {
            dump_code(dumper, pieces->items[i++]);
            continue;
        }
        buf_put_char(&dumper->out, '"');
        for (; i < pieces->len && pieces->items[i]->kind == VUE3_RAW; i++)
            buf_put_json_content(&dumper->out, as_text(pieces->items[i])->content);
        buf_put_char(&dumper->out, '"');
    }
    dump_close_array(dumper);
}

static void put_vnode_fields(Dumper *dumper, const Vue3VNode *vnode) {
    if (vnode->tag)
        dump_code_field(dumper, "tag", vnode->tag);
    else
        dump_string(dumper, "tag", STR_CAT(dumper->out.arena, STR("\""), vnode->element->tag, STR("\"")));
    dump_code_field(dumper, "props", vnode->props);
    put_node_or_items(dumper, "children", vnode->children);
    if (vnode->patch_flag) dump_number(dumper, "patchFlag", vnode->patch_flag);
    dump_code_field(dumper, "dynamicProps", vnode->dynamic_props);
    if (vnode->directives) dump_code_field(dumper, "directives", &vnode->directives->node);
    dump_boolean(dumper, "isBlock", vnode->is_block);
    dump_boolean(dumper, "disableTracking", vnode->disables_tracking);
    dump_boolean(dumper, "isComponent", vnode->is_component);
}

static void put_call_fields(Dumper *dumper, const Vue3Call *call) {
    dump_string(dumper, "callee", call->helper ? vue3_helper_name(call->helper) : call->callee);
    dump_code_list(dumper, "arguments", call->args.items, call->args.len);
}

static void put_object_fields(Dumper *dumper, const Vue3Properties *properties) {
    dump_open_array(dumper, "properties");
    for (uint32_t i = 0; i < properties->len; i++) {
        dump_item(dumper);
        dump_open(dumper, DUMP_PROPERTY, SPAN_NONE);
        dump_code_field(dumper, "key", properties->items[i].key);
        dump_code_field(dumper, "value", properties->items[i].value);
        dump_close(dumper);
    }
    dump_close_array(dumper);
}

static void put_function_fields(Dumper *dumper, const Vue3Function *function) {
    put_node_or_items(dumper, "params", function->params);
    put_node_or_items(dumper, "returns", function->returns);
    dump_code_field(dumper, "body", function->body);
    dump_boolean(dumper, "isSlot", function->is_slot);
}

/* A v-else-if chain nests without bound, so its links are opened in a loop. */
static void put_conditional_fields(Dumper *dumper, const Vue3Conditional *link) {
    size_t opened = 0;
    for (;; opened++) {
        dump_code_field(dumper, "test", link->test);
        dump_code_field(dumper, "consequent", link->consequent);
        if (!link->alternate || link->alternate->kind != link->node.kind) break;
        link = as_conditional(link->alternate);
        dump_key(dumper, "alternate");
        dump_open(dumper, link->node.kind, link->node.span);
    }
    dump_code_field(dumper, "alternate", link->alternate);
    buf_put_repeated(&dumper->out, '}', opened);
}

static void put_cache_fields(Dumper *dumper, const Vue3Cache *cache) {
    dump_number(dumper, "index", cache->index);
    dump_code_field(dumper, "value", cache->value);
    dump_boolean(dumper, "needPauseTracking", cache->is_once);
    dump_boolean(dumper, "needArraySpread", cache->is_spread);
}

static void put_fields(Dumper *dumper, const Vue3Node *node) {
    switch (node->kind) {
    case VUE3_TEXT:
    case VUE3_COMMENT: dump_string(dumper, "content", as_text(node)->content); break;
    case VUE3_SIMPLE: put_simple_fields(dumper, vue3_content(node), node->is_static, node->constancy); break;
    case VUE3_REWRITTEN: put_rewritten_fields(dumper, as_expression(node)); break;
    case VUE3_INTERPOLATION: dump_code_field(dumper, "content", as_wrapper(node)->content); break;
    case VUE3_COMPOUND: put_compound_fields(dumper, as_list(node)); break;
    case VUE3_VNODE: put_vnode_fields(dumper, as_vnode(node)); break;
    case VUE3_CALL: put_call_fields(dumper, as_call(node)); break;
    case VUE3_OBJECT: put_object_fields(dumper, &as_object(node)->properties); break;
    case VUE3_ARRAY:
    case VUE3_TEMPLATE_LITERAL: put_items(dumper, "elements", node); break;
    case VUE3_FUNCTION: put_function_fields(dumper, as_function(node)); break;
    case VUE3_CONDITIONAL:
    case VUE3_IF_STATEMENT: put_conditional_fields(dumper, as_conditional(node)); break;
    case VUE3_CACHE: put_cache_fields(dumper, as_cache(node)); break;
    case VUE3_BLOCK: put_items(dumper, "body", node); break;
    case VUE3_SEQUENCE: put_items(dumper, "expressions", node); break;
    case VUE3_ASSIGNMENT:
        dump_code_field(dumper, "left", as_list(node)->items[0]);
        dump_code_field(dumper, "right", as_list(node)->items[1]);
        break;
    /* A slot's vnode branch has nodes of its own, which stand nowhere else. */
    case VUE3_RETURN: dump_children(dumper, "returns", as_list(as_wrapper(node)->content)); break;
    default: dump_boolean(dumper, "ref", true);
    }
}

void dump_code(Dumper *dumper, const Vue3Node *node) {
    if (!node) {
        BUF_PUT(&dumper->out, "null");
    } else if (node->kind == VUE3_RAW) {
        buf_put_json(&dumper->out, as_text(node)->content);
    } else if (node->kind == VUE3_HELPER) {
        buf_put_json(&dumper->out, vue3_helper_name(as_call(node)->helper));
    } else {
        dump_open(dumper, node->kind == VUE3_REWRITTEN ? VUE3_COMPOUND : node->kind, node->span);
        put_fields(dumper, node);
        dump_close(dumper);
    }
}
