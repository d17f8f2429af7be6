/* Making nodes, and asking simple things about them. */
#ifndef DUOVUE_BACKEND_VUE3_NODES_H
#define DUOVUE_BACKEND_VUE3_NODES_H

#include "backend-vue3/context.h"

static inline void *vue3_node_new(Vue3Context *context, size_t size, Vue3Kind kind, Span span) {
    Vue3Node *node = arena_alloc_zeroed(context->arena, size);
    node->kind = kind;
    node->span = span;
    return node;
}
#define VUE3_NEW(context, Type, kind, span) ((Type *)vue3_node_new((context), sizeof(Type), (kind), (span)))

/* Expands to an array of nodes and its length. */
#define VUE3_NODES(...) (Vue3Node *const[]){__VA_ARGS__}, COUNT_OF(((Vue3Node *const[]){__VA_ARGS__}))

static inline Vue3Node **vue3_copy_nodes(Vue3Context *context, Vue3Node *const *nodes, size_t count) {
    return count ? memcpy(ARENA_ARRAY(context->arena, Vue3Node *, count), nodes, count * sizeof(Vue3Node *)) : NULL;
}

/* The items are copied. */
static inline Vue3List *vue3_list(Vue3Context *context, Vue3Kind kind, Vue3Node *const *items, size_t count) {
    Vue3List *list = VUE3_NEW(context, Vue3List, kind, SPAN_NONE);
    list->items = vue3_copy_nodes(context, items, count);
    list->len = list->cap = (uint32_t)count;
    return list;
}
#define VUE3_ARRAY_OF(context, ...) vue3_list((context), VUE3_ARRAY, VUE3_NODES(__VA_ARGS__))
#define VUE3_COMPOUND_OF(context, ...) (&vue3_list((context), VUE3_COMPOUND, VUE3_NODES(__VA_ARGS__))->node)

static inline Vue3List *vue3_empty_array(Vue3Context *context) { return vue3_list(context, VUE3_ARRAY, NULL, 0); }

/* A VUE3_TEXT, VUE3_COMMENT or VUE3_RAW. */
static inline Vue3Node *vue3_text(Vue3Context *context, Vue3Kind kind, Str content, Span span) {
    Vue3Text *text = VUE3_NEW(context, Vue3Text, kind, span);
    text->content = content;
    return &text->node;
}

static inline Vue3Node *vue3_raw(Vue3Context *context, Str code) {
    return vue3_text(context, VUE3_RAW, code, SPAN_NONE);
}
/* No step changes a VUE3_RAW, so all uses of a literal share one. */
#define VUE3_RAW_CODE(literal) \
    __extension__({ \
        static const Vue3Text shared_ = {{VUE3_RAW, .span = {DUOVUE_NO_OFFSET, DUOVUE_NO_OFFSET}}, STR_INIT(literal)}; \
        (Vue3Node *)&shared_.node; \
    })

static inline Vue3Node *vue3_wrapper(Vue3Context *context, Vue3Kind kind, Vue3Node *content, Span span) {
    Vue3Wrapper *wrapper = VUE3_NEW(context, Vue3Wrapper, kind, span);
    wrapper->content = content;
    return &wrapper->node;
}

/* A VUE3_SIMPLE that is written as it stands. */
static inline Vue3Node *vue3_code(Vue3Context *context, Str code, Span span, Vue3Constancy constancy) {
    Vue3Expression *expression = VUE3_NEW(context, Vue3Expression, VUE3_SIMPLE, span);
    expression->content = code;
    expression->node.constancy = constancy;
    return &expression->node;
}
#define VUE3_CODE(context, literal) vue3_code((context), STR(literal), SPAN_NONE, VUE3_NOT_CONSTANT)

/* A static VUE3_SIMPLE, which is written as a string. */
static inline Vue3Node *vue3_string(Vue3Context *context, Str value, Span span) {
    Vue3Node *node = vue3_code(context, value, span, VUE3_CAN_STRINGIFY);
    node->is_static = true;
    return node;
}
#define VUE3_STRING(context, literal) vue3_string((context), STR(literal), SPAN_NONE)

/* Also uses the helper. The arguments are copied. */
static inline Vue3Call *vue3_call(Vue3Context *context, Vue3Helper helper, Vue3Node *const *args, size_t count) {
    Vue3Call *call = VUE3_NEW(context, Vue3Call, VUE3_CALL, SPAN_NONE);
    call->helper = helper ? vue3_use(context, helper) : HELPER_NONE;
    call->args = (Vue3Nodes){vue3_copy_nodes(context, args, count), (uint32_t)count, (uint32_t)count};
    return call;
}
/* C leaves open the order in which the arguments are evaluated, so at most one of them may use a helper. */
#define VUE3_CALL_OF(context, helper, ...) (&vue3_call((context), (helper), VUE3_NODES(__VA_ARGS__))->node)

/* Does not use the helper. */
static inline Vue3Node *vue3_helper_node(Vue3Context *context, Vue3Helper helper) {
    Vue3Call *name = VUE3_NEW(context, Vue3Call, VUE3_HELPER, SPAN_NONE);
    name->helper = helper;
    return &name->node;
}

/* The properties are copied. */
static inline Vue3Object *vue3_object(Vue3Context *context, const Vue3Property *properties, size_t count) {
    Vue3Object *object = VUE3_NEW(context, Vue3Object, VUE3_OBJECT, SPAN_NONE);
    Vue3Property *copy = ARENA_ARRAY(context->arena, Vue3Property, count);
    if (count) memcpy(copy, properties, count * sizeof(Vue3Property));
    object->properties = (Vue3Properties){copy, (uint32_t)count, (uint32_t)count};
    return object;
}

static inline Vue3Function *vue3_function(Vue3Context *context, Vue3Node *params, Vue3Node *returns, Span span) {
    Vue3Function *function = VUE3_NEW(context, Vue3Function, VUE3_FUNCTION, span);
    function->params = params;
    function->returns = returns;
    return function;
}

static inline Vue3Conditional *vue3_conditional(Vue3Context *context, Vue3Node *test, Vue3Node *consequent,
                                                Vue3Node *alternate, bool newline) {
    Vue3Conditional *conditional = VUE3_NEW(context, Vue3Conditional, VUE3_CONDITIONAL, SPAN_NONE);
    conditional->test = test;
    conditional->consequent = consequent;
    conditional->alternate = alternate;
    conditional->newline = newline;
    return conditional;
}

static inline void vue3_add_prop(Vue3Context *context, Vue3Element *element, Vue3Prop *prop) {
    VEC_PUSH(context->arena, &element->props, prop);
    element->prop_kinds |= VUE3_BIT(prop->kind);
    element->prop_names |= str_filter_bit(prop->arg ? as_expression(prop->arg)->content : prop->name);
}

/* Turns the element's attribute into `:name="exp"`. */
void vue3_bind_attribute(Vue3Context *context, Vue3Element *element, Vue3Prop *attribute, Vue3Node *exp);

/* ---- Questions ---- */

static inline bool vue3_is_static(const Vue3Node *node) { return node && node->is_static; }
/* What Vue's tree holds as a compound expression. */
static inline bool vue3_is_compound(const Vue3Node *node) {
    return node->kind == VUE3_COMPOUND || node->kind == VUE3_REWRITTEN;
}
/* Of a VUE3_SIMPLE or VUE3_REWRITTEN. */
static inline Str vue3_content(const Vue3Node *expression) { return as_expression(expression)->content; }

static inline bool vue3_is_static_named(const Vue3Node *node, Str name) {
    return vue3_is_static(node) && str_equal(vue3_content(node), name);
}

static inline bool vue3_is_element(const Vue3Node *node, Vue3TagType type) {
    return node->kind == VUE3_ELEMENT && as_element(node)->type == type;
}

static inline bool vue3_is_call(const Vue3Node *node, Vue3Helper helper) {
    return node && node->kind == VUE3_CALL && as_call(node)->helper == helper;
}

static inline bool vue3_has(const Vue3Element *element, Vue3PropKind kind) {
    return element->prop_kinds & VUE3_BIT(kind);
}

typedef enum { VUE3_WITH_VALUE, VUE3_EVEN_EMPTY } Vue3Lookup;

/* The first directive of one of these kinds, given as VUE3_BITs, or NULL. */
static inline Vue3Prop *vue3_find_directive(const Vue3Element *element, uint32_t kinds, Vue3Lookup lookup) {
    if (!(element->prop_kinds & kinds)) return NULL;
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if ((VUE3_BIT(prop->kind) & kinds) && (prop->exp || lookup == VUE3_EVEN_EMPTY)) return prop;
    }
    return NULL;
}

/* False when the element surely has no attribute or v-bind of that name. */
static inline bool vue3_may_have_prop(const Vue3Element *element, Str name) {
    return element->prop_names & str_filter_bit(name);
}

Vue3Prop *vue3_search_props(const Vue3Element *element, Str name, Vue3Lookup lookup);

/* The first attribute or v-bind of that name, or NULL. */
static inline Vue3Prop *vue3_find_prop(const Vue3Element *element, Str name, Vue3Lookup lookup) {
    return vue3_may_have_prop(element, name) ? vue3_search_props(element, name, lookup) : NULL;
}

/* Whether a v-bind has no argument, or a dynamic one. */
bool vue3_has_dynamic_key_binding(const Vue3Element *element);
bool vue3_is_whitespace_text(const Vue3Node *node);
static inline bool vue3_is_comment_or_whitespace(const Vue3Node *node) {
    return node->kind == VUE3_COMMENT || vue3_is_whitespace_text(node);
}
/* Vue's loose test, which lets through keywords and nearly everything outside ASCII. */
bool vue3_is_simple_identifier(Str text);
/* Whether a prop of that name is a listener, as onClick. */
static inline bool vue3_is_listener_name(Str name) {
    return name.len > 2 && name.ptr[0] == 'o' && name.ptr[1] == 'n' && !ascii_is_lower(name.ptr[2]);
}
/* The kind of the directive `v-NAME`. */
Vue3PropKind vue3_directive_kind(Str name);

#endif
