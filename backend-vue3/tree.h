/* The Vue 3 tree. The tree builder makes template nodes, and transforms attach code nodes to them.
 *
 * Every node starts with a Vue3Node named `node`: go up with `&x->node`, and down with as_element() and its like.
 * Lists are shared by pointer, so a later change to an element's children also shows in its code. */
#ifndef DUOVUE_BACKEND_VUE3_TREE_H
#define DUOVUE_BACKEND_VUE3_TREE_H

#include "backend-vue3/helpers.h"

/* The values are Vue's NodeTypes, as far as it has them. */
typedef enum __attribute__((packed)) {
    VUE3_ROOT = 0,              /* Vue3Parent */
    VUE3_ELEMENT = 1,           /* Vue3Element */
    VUE3_TEXT = 2,              /* Vue3Text */
    VUE3_COMMENT = 3,           /* Vue3Text */
    VUE3_SIMPLE = 4,            /* Vue3Expression */
    VUE3_INTERPOLATION = 5,     /* Vue3Wrapper */
    VUE3_COMPOUND = 8,          /* Vue3List: pieces of code, written back to back */
    VUE3_IF = 9,                /* Vue3If */
    VUE3_BRANCH = 10,           /* Vue3Branch */
    VUE3_FOR = 11,              /* Vue3For */
    VUE3_TEXT_CALL = 12,        /* Vue3Wrapper */
    VUE3_VNODE = 13,            /* Vue3VNode */
    VUE3_CALL = 14,             /* Vue3Call */
    VUE3_OBJECT = 15,           /* Vue3Object */
    VUE3_ARRAY = 17,            /* Vue3List; also every list of children */
    VUE3_FUNCTION = 18,         /* Vue3Function */
    VUE3_CONDITIONAL = 19,      /* Vue3Conditional */
    VUE3_CACHE = 20,            /* Vue3Cache */
    VUE3_BLOCK = 21,            /* Vue3List of statements */
    VUE3_TEMPLATE_LITERAL = 22, /* Vue3List */
    VUE3_IF_STATEMENT = 23,     /* Vue3Conditional */
    VUE3_ASSIGNMENT = 24,       /* Vue3List of two */
    VUE3_SEQUENCE = 25,         /* Vue3List */
    VUE3_RETURN = 26,           /* Vue3Wrapper */
    VUE3_REWRITTEN, /* Vue3Expression with its identifiers rewritten, as one string; Vue makes a compound of it */
    VUE3_RAW,       /* Vue3Text: code that has no place in the template; a plain string in Vue's tree */
    VUE3_HELPER     /* Vue3Call without arguments: a helper's name */
} Vue3Kind;

/* Each level allows what the ones before it do. */
typedef enum __attribute__((packed)) {
    VUE3_NOT_CONSTANT,
    VUE3_CAN_SKIP_PATCH,
    VUE3_CAN_CACHE,
    VUE3_CAN_STRINGIFY
} Vue3Constancy;

typedef struct {
    Vue3Kind kind;
    Vue3Constancy constancy; /* of an expression; ask vue3_constancy() about other nodes */
    bool is_static;          /* a VUE3_SIMPLE whose content is a string's value, not code */
    bool is_handler_key : 1;
    bool is_hoisted : 1; /* an element or text call that the hoisting pass took */
    Span span;           /* SPAN_NONE when generated. Source maps cover the spans that are not empty. */
} Vue3Node;

typedef VEC(Vue3Node *) Vue3Nodes;

/* The VEC_ macros work on it. */
typedef struct {
    Vue3Node node;
    uint32_t len, cap;
    Vue3Node **items;
} Vue3List;

typedef struct {
    Vue3Node node;
    Str content;
} Vue3Text;

typedef struct {
    Vue3Node node;
    Vue3Node *content;
    Vue3Node *code; /* VUE3_TEXT_CALL only */
} Vue3Wrapper;

/* ---- Expressions ---- */

/* An identifier in a VUE3_REWRITTEN. */
typedef struct {
    Span written;   /* in the script's `source` */
    Span rewritten; /* in the expression's `content` */
    bool is_constant;
} Vue3Identifier;

/* What is known of an expression that the template's author wrote. */
typedef struct {
    Str source;               /* with entities decoded, before any rewriting */
    const struct JsNode *ast; /* null for a lone identifier, after a syntax error, and without prefixing */
    bool is_name;             /* known to be a lone identifier */
    bool is_invalid;
    uint32_t identifier_count;
    const Vue3Identifier *identifiers; /* kept for source maps, the tree dump and constant expressions */
    const StrVec *declared;            /* the names that a parameter list binds */
} Vue3Script;

typedef struct {
    Vue3Node node;
    uint32_t scope_use; /* a VUE3_REWRITTEN's outermost template variable, as vue3_scope_find() gave it */
    Str content;
    Vue3Script *script; /* null when static or generated */
} Vue3Expression;

/* ---- Attributes and directives ---- */

typedef enum __attribute__((packed)) {
    VUE3_ATTRIBUTE,
    VUE3_V_BIND,
    VUE3_V_ON,
    VUE3_V_MODEL,
    VUE3_V_SHOW,
    VUE3_V_HTML,
    VUE3_V_TEXT,
    VUE3_V_CLOAK,
    VUE3_V_SLOT,
    VUE3_V_IF,
    VUE3_V_ELSE_IF,
    VUE3_V_ELSE,
    VUE3_V_FOR,
    VUE3_V_ONCE,
    VUE3_V_MEMO,
    VUE3_V_PRE, /* never in a finished tree */
    VUE3_V_IS,  /* not built in, but dropped like one */
    VUE3_V_CUSTOM
} Vue3PropKind;

#define VUE3_BIT(prop_kind) (1U << (prop_kind))
#define VUE3_BRANCH_BITS (VUE3_BIT(VUE3_V_IF) | VUE3_BIT(VUE3_V_ELSE_IF) | VUE3_BIT(VUE3_V_ELSE))

/* The parts of a v-for. Each is an expression, and all but `source` may be null. */
typedef struct {
    Vue3Node *source, *value, *key, *index;
    bool is_processed;
} Vue3Loop;

typedef struct {
    Vue3PropKind kind;
    Vue3Helper runtime; /* what runs a built-in directive, once transformed */
    Span span;
    Span name_span;  /* of the whole raw name */
    Span value_span; /* an attribute's value with its quotes */
    Str name;        /* an attribute's name, or a directive's without `v-`, as "bind" */
    Str raw_name;    /* a directive's whole name as written */
    Str value;       /* an attribute's; a null `ptr` when it has none */
    /* Directives only, and null when absent: */
    Vue3Node *arg, *exp;
    Vue3List *modifiers; /* of VUE3_SIMPLE; never empty */
    Vue3Loop *loop;      /* of a well-formed v-for */
} Vue3Prop;

typedef VEC(Vue3Prop *) Vue3Props;

/* ---- Template nodes with children ---- */

typedef struct {
    Vue3Node node;
    Vue3List *children; /* never null */
    Vue3Node *code;     /* what it compiles to, once transformed */
} Vue3Parent;

/* Begins a struct as a Vue3Parent, whose fields can then be named directly. */
#define VUE3_PARENT \
    union { \
        Vue3Parent parent; \
        struct { \
            Vue3Node node; \
            Vue3List *children; \
            Vue3Node *code; \
        }; \
    }

typedef enum __attribute__((packed)) { VUE3_PLAIN, VUE3_COMPONENT, VUE3_SLOT_OUTLET, VUE3_TEMPLATE } Vue3TagType;
typedef enum __attribute__((packed)) { VUE3_HTML, VUE3_SVG, VUE3_MATH_ML } Vue3Namespace;

typedef struct {
    VUE3_PARENT;
    Str tag;
    Vue3Props props;
    Span start_tag, end_tag; /* `end_tag` is SPAN_NONE when there is none */
    uint64_t prop_names;     /* the str_filter_bit of each attribute's name and static argument */
    uint32_t prop_kinds;     /* the VUE3_BIT of each prop */
    Vue3TagType type;
    Vue3Namespace ns;
    bool self_closing : 1;
    bool has_valueless_bind : 1;
    bool verbatim : 1; /* has v-pre, or is inside one */
    /* Notes of the transforms, all zero at first. */
    bool once_seen : 1, memo_seen : 1, key_processed : 1, has_constancy : 1, has_scope_use : 1, outlets_known : 1,
        has_outlet : 1;
    uint32_t scope_use;
    struct Vue3Function *slot; /* what a <template> with a named, unconditional v-slot became */
    void *ssr;                 /* belongs to the SSR transforms */
} Vue3Element;

/* The children are branches. */
typedef struct {
    VUE3_PARENT;
    struct Vue3BranchChain *chain; /* belongs to the v-if transform */
} Vue3If;

/* The children are the element, or its children when it is a <template> with nothing more to wrap it. */
typedef struct {
    VUE3_PARENT;
    Vue3Node *condition; /* null for v-else */
    Vue3Element *element;
    Vue3Prop *directive; /* no longer among the element's props */
    Vue3Prop *user_key;
} Vue3Branch;

/* The children are the element, or its children when it is a <template>. */
typedef struct {
    VUE3_PARENT;
    Vue3Loop *loop;
    Vue3Element *element;
    Vue3Prop *directive; /* no longer among the element's props */
} Vue3For;

/* ---- Code nodes ---- */

enum {
    PATCH_TEXT = 1,
    PATCH_CLASS = 1 << 1,
    PATCH_STYLE = 1 << 2,
    PATCH_PROPS = 1 << 3,
    PATCH_FULL_PROPS = 1 << 4,
    PATCH_NEED_HYDRATION = 1 << 5,
    PATCH_STABLE_FRAGMENT = 1 << 6,
    PATCH_KEYED_FRAGMENT = 1 << 7,
    PATCH_UNKEYED_FRAGMENT = 1 << 8,
    PATCH_NEED_PATCH = 1 << 9,
    PATCH_DYNAMIC_SLOTS = 1 << 10,
    PATCH_DEV_ROOT_FRAGMENT = 1 << 11,
    PATCH_HOISTED = -1
};

typedef struct {
    Vue3Node node;
    int16_t patch_flag;
    bool is_block : 1, disables_tracking : 1, is_component : 1;
    bool needs_patch : 1, requires_block : 1; /* for a v-for that would take its block away */
    Vue3Element *element;                     /* null for a fragment */
    Vue3Node *tag;                            /* null for a plain element, whose own tag is quoted */
    /* Each may be null. A component's children are its slots. */
    Vue3Node *props, *children, *dynamic_props;
    Vue3List *directives; /* an array of arguments for each */
} Vue3VNode;

typedef struct {
    Vue3Node node;
    Vue3Helper helper;
    Str callee; /* when `helper` is HELPER_NONE */
    Vue3Nodes args;
} Vue3Call;

typedef struct {
    Vue3Node *key, *value;
    const Vue3Prop *origin; /* the attribute or directive that gave it, if any; the first, when merged */
} Vue3Property;

typedef VEC(Vue3Property) Vue3Properties;

typedef struct {
    Vue3Node node;
    Vue3Properties properties;
} Vue3Object;

typedef struct Vue3Function {
    Vue3Node node;
    bool newline; /* braces and `return` around `returns` */
    bool is_slot;
    Vue3Node *params; /* null, one node, or a VUE3_ARRAY of them */
    Vue3Node *returns, *body;
} Vue3Function;

typedef struct {
    Vue3Node node;
    bool newline;
    Vue3Node *test, *consequent, *alternate;
} Vue3Conditional;

typedef struct {
    Vue3Node node;
    uint32_t index;
    bool is_once; /* pauses block tracking */
    bool is_spread;
    Vue3Node *value;
} Vue3Cache;

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be parenthesized
#define VUE3_CAST(name, Type) \
    static inline Type *name(const Vue3Node *node) { return (Type *)node; }
// NOLINTEND(bugprone-macro-parentheses)
VUE3_CAST(as_list, Vue3List)
VUE3_CAST(as_text, Vue3Text)
VUE3_CAST(as_wrapper, Vue3Wrapper)
VUE3_CAST(as_expression, Vue3Expression)
VUE3_CAST(as_parent, Vue3Parent)
VUE3_CAST(as_element, Vue3Element)
VUE3_CAST(as_if, Vue3If)
VUE3_CAST(as_branch, Vue3Branch)
VUE3_CAST(as_for, Vue3For)
VUE3_CAST(as_vnode, Vue3VNode)
VUE3_CAST(as_call, Vue3Call)
VUE3_CAST(as_object, Vue3Object)
VUE3_CAST(as_function, Vue3Function)
VUE3_CAST(as_conditional, Vue3Conditional)
VUE3_CAST(as_cache, Vue3Cache)
#undef VUE3_CAST

#endif
