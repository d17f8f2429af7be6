/* Dumps the nodes that the template's author wrote. */
#include "backend-vue3/dump/dump.h"

#include "backend-vue3/dump/dumper.h"

static void put_position(Dumper *dumper, uint32_t offset) {
    Position position = locate(&dumper->locator, offset);
    BUF_PUT(&dumper->out, "{\"offset\":");
    buf_put_int(&dumper->out, position.utf16_offset);
    dump_number(dumper, "line", position.line);
    dump_number(dumper, "column", position.column);
    dump_close(dumper);
}

void dump_open(Dumper *dumper, int type, Span span) {
    BUF_PUT(&dumper->out, "{\"type\":");
    buf_put_int(&dumper->out, type);
    if (span.start == DUOVUE_NO_OFFSET || span.end == DUOVUE_NO_OFFSET) return;
    BUF_PUT(&dumper->out, ",\"loc\":{\"start\":");
    put_position(dumper, span.start);
    dump_key(dumper, "end");
    put_position(dumper, span.end);
    dump_close(dumper);
}

static void put_attribute(Dumper *dumper, const Vue3Prop *attribute) {
    dump_open(dumper, DUMP_ATTRIBUTE, attribute->span);
    dump_string(dumper, "name", attribute->name);
    if (attribute->value.ptr) {
        dump_key(dumper, "value");
        dump_open(dumper, VUE3_TEXT, attribute->value_span);
        dump_string(dumper, "content", attribute->value);
        dump_close(dumper);
    }
    dump_close(dumper);
}

static void put_directive(Dumper *dumper, const Vue3Prop *directive) {
    const Vue3List *modifiers = directive->modifiers;
    dump_open(dumper, DUMP_DIRECTIVE, directive->span);
    dump_string(dumper, "name", directive->name);
    if (directive->raw_name.len) dump_string(dumper, "rawName", directive->raw_name);
    dump_code_field(dumper, "arg", directive->arg);
    dump_code_field(dumper, "exp", directive->exp);
    dump_code_list(dumper, "modifiers", modifiers ? modifiers->items : NULL, modifiers ? modifiers->len : 0);
    dump_close(dumper);
}

static void put_prop(Dumper *dumper, const Vue3Prop *prop) {
    if (prop->kind == VUE3_ATTRIBUTE)
        put_attribute(dumper, prop);
    else
        put_directive(dumper, prop);
}

static void put_element_fields(Dumper *dumper, const Vue3Element *element) {
    dump_string(dumper, "tag", element->tag);
    dump_number(dumper, "ns", element->ns);
    dump_number(dumper, "tagType", element->type);
    if (element->self_closing) dump_boolean(dumper, "isSelfClosing", true);
    dump_open_array(dumper, "props");
    for (uint32_t i = 0; i < element->props.len; i++) {
        dump_item(dumper);
        put_prop(dumper, element->props.items[i]);
    }
    dump_close_array(dumper);
}

static void put_branch_fields(Dumper *dumper, const Vue3Branch *branch) {
    dump_code_field(dumper, "condition", branch->condition);
    dump_boolean(dumper, "isTemplateIf", branch->element->type == VUE3_TEMPLATE);
    if (!branch->user_key) return;
    dump_key(dumper, "userKey");
    put_prop(dumper, branch->user_key);
}

static void put_loop_fields(Dumper *dumper, const Vue3Loop *loop) {
    dump_code_field(dumper, "source", loop->source);
    dump_code_field(dumper, "valueAlias", loop->value);
    dump_code_field(dumper, "keyAlias", loop->key);
    dump_code_field(dumper, "objectIndexAlias", loop->index);
}

static void put_child(Dumper *dumper, const Vue3Node *node) {
    Vue3Kind kind = node->kind;
    if (kind != VUE3_ELEMENT && kind != VUE3_IF && kind != VUE3_BRANCH && kind != VUE3_FOR && kind != VUE3_TEXT_CALL) {
        dump_code(dumper, node);
        return;
    }
    dump_open(dumper, kind, node->span);
    if (kind == VUE3_TEXT_CALL) {
        dump_code_field(dumper, "content", as_wrapper(node)->content);
        dump_code_field(dumper, "codegenNode", as_wrapper(node)->code);
    } else {
        if (kind == VUE3_ELEMENT)
            put_element_fields(dumper, as_element(node));
        else if (kind == VUE3_BRANCH)
            put_branch_fields(dumper, as_branch(node));
        else if (kind == VUE3_FOR)
            put_loop_fields(dumper, as_for(node)->loop);
        dump_children(dumper, kind == VUE3_IF ? "branches" : "children", as_parent(node)->children);
        if (dumper->shows_code && kind != VUE3_BRANCH) dump_code_field(dumper, "codegenNode", as_parent(node)->code);
    }
    dump_close(dumper);
}

void dump_children(Dumper *dumper, const char *key, const Vue3List *children) {
    dump_open_array(dumper, key);
    for (uint32_t i = 0; i < children->len; i++) {
        dump_item(dumper);
        put_child(dumper, children->items[i]);
    }
    dump_close_array(dumper);
}

static void put_helpers(Dumper *dumper, const char *key, bool of_server) {
    const Vue3Helpers *helpers = &dumper->context->helpers;
    dump_open_array(dumper, key);
    for (size_t i = 0; i < helpers->len; i++) {
        if (vue3_is_ssr_helper(helpers->order[i]) != of_server) continue;
        dump_item(dumper);
        buf_put_json(&dumper->out, vue3_helper_name(helpers->order[i]));
    }
    dump_close_array(dumper);
}

static void put_names(Dumper *dumper, const char *key, const Map *names) {
    dump_open_array(dumper, key);
    for (uint32_t i = 0; i < names->len; i++) {
        dump_item(dumper);
        buf_put_json(&dumper->out, names->items[i].key);
    }
    dump_close_array(dumper);
}

static void put_imports(Dumper *dumper, const Map *imports) {
    dump_open_array(dumper, "imports");
    for (uint32_t i = 0; i < imports->len; i++) {
        dump_item(dumper);
        BUF_PUT(&dumper->out, "{\"path\":");
        buf_put_json(&dumper->out, imports->items[i].key);
        dump_code_field(dumper, "exp", imports->items[i].value);
        dump_close(dumper);
    }
    dump_close_array(dumper);
}

static void put_hoists(Dumper *dumper, const Vue3Nodes *hoists) {
    dump_open_array(dumper, "hoists");
    for (uint32_t i = 0; i < hoists->len; i++) {
        const Vue3Node *hoist = hoists->items[i];
        if (hoist && hoist->kind == VUE3_RAW)
            hoist = vue3_code(dumper->context, as_text(hoist)->content, SPAN_NONE, VUE3_NOT_CONSTANT);
        dump_item(dumper);
        dump_code(dumper, hoist);
    }
    dump_close_array(dumper);
}

Str vue3_dump(Vue3Context *context) {
    Str source = context->compilation->source;
    Dumper dumper = {context, buf_new(context->arena, source.len), locator_as_vue_counts(context->arena, source),
                     !context->options.in_ssr};
    dump_open(&dumper, VUE3_ROOT, span_of(0, source.len));
    dump_children(&dumper, "children", context->root->children);
    dumper.shows_code = true;
    dump_code_field(&dumper, "codegenNode", context->root->code);
    put_helpers(&dumper, "helpers", false);
    if (context->options.in_ssr) put_helpers(&dumper, "ssrHelpers", true);
    put_names(&dumper, "components", &context->components);
    put_names(&dumper, "directives", &context->directives);
    put_imports(&dumper, context->imports);
    put_hoists(&dumper, &context->hoists);
    dump_number(&dumper, "cached", context->cache_count);
    dump_number(&dumper, "temps", context->temp_count);
    dump_close(&dumper);
    return buf_finish(&dumper.out);
}
