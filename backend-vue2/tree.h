/* The Vue 2 template tree. Whatever was made from an attribute points at it, and so at its spans. */
#ifndef DUOVUE_BACKEND_VUE2_TREE_H
#define DUOVUE_BACKEND_VUE2_TREE_H

#include "core/compilation.h"

typedef struct Vue2Attribute Vue2Attribute;
typedef struct Vue2Element Vue2Element;
typedef struct Vue2Handler Vue2Handler;

/* ---- Attributes as written ---- */

/* The attribute names that the compiler asks for. */
typedef enum {
    VUE2_ATTR_OTHER,
    /* Each of these is followed by its `:name` and `v-bind:name` spellings. */
    VUE2_ATTR_KEY = 1,
    VUE2_ATTR_REF = 4,
    VUE2_ATTR_SLOT = 7,
    VUE2_ATTR_NAME = 10,
    VUE2_ATTR_IS = 13,
    VUE2_ATTR_CLASS = 16,
    VUE2_ATTR_STYLE = 19,
    VUE2_ATTR_TYPE = 22,
    VUE2_ATTR_VALUE = 25,
    VUE2_ATTR_TRUE_VALUE = 28,
    VUE2_ATTR_FALSE_VALUE = 31,
    /* These have one spelling, with no argument and no other modifier. */
    VUE2_ATTR_SCOPE = 34,
    VUE2_ATTR_SLOT_SCOPE,
    VUE2_ATTR_INLINE_TEMPLATE,
    VUE2_ATTR_V_PRE,
    VUE2_ATTR_V_FOR,
    VUE2_ATTR_V_IF,
    VUE2_ATTR_V_ELSE_IF,
    VUE2_ATTR_V_ELSE,
    VUE2_ATTR_V_ONCE,
    VUE2_ATTR_V_MODEL,
    VUE2_ATTR_V_SHOW,
    VUE2_ATTR_V_HTML,
    VUE2_ATTR_V_TEXT,
    VUE2_ATTR_V_BIND,
    VUE2_ATTR_V_BIND_PROP
} Vue2AttributeId;

/* Added to an id for its other spellings. */
enum { VUE2_COLON = 1, VUE2_V_BIND = 2 };

/* What an attribute's name starts with. */
typedef enum {
    VUE2_PREFIX_NONE,
    VUE2_PREFIX_BIND, /* `:` or `v-bind:` */
    VUE2_PREFIX_ON,   /* `@` or `v-on:` */
    VUE2_PREFIX_SLOT, /* `#`, `v-slot:`, or all of `v-slot` */
    VUE2_PREFIX_V     /* any other `v-` */
} Vue2Prefix;

/* What a text holds. One look at an attribute's value spares each later stage its own search. */
enum {
    VUE2_HOLDS_BAR = 1 << 0,
    VUE2_HOLDS_PARENTHESIS = 1 << 1,
    VUE2_HOLDS_BRACE = 1 << 2,
    VUE2_HOLDS_SEMICOLON_OR_SLASH = 1 << 3,
    VUE2_HOLDS_JSON_ESCAPE = 1 << 4, /* a control character, a double quote or a backslash */
    VUE2_HOLDS_NON_ASCII = 1 << 5,
    VUE2_HOLDS_SPACE = 1 << 6,
    VUE2_HOLDS_CODE_TO_PARSE = 1 << 7 /* a directive's value that is neither empty nor a simple operand */
};

struct Vue2Attribute {
    Str name;
    Str value;              /* decoded; empty when there is none */
    duovue_attribute token; /* the spans of the name and the value */
    Vue2Attribute *next_known;
    uint32_t place_start; /* where errors about it start */
    uint8_t id;           /* a Vue2AttributeId */
    uint8_t prefix;       /* a Vue2Prefix */
    uint8_t holds;        /* VUE2_HOLDS_ flags, of the value */
    bool taken : 1;       /* read for a purpose of its own, so not an ordinary attribute or directive */
    bool shadowed : 1;    /* a later one has the same name, or it is the v-for of an input's later branch */
    bool is_code : 1;     /* a hook made the value an expression, which counts as constant */
    bool repeated : 1;    /* an earlier one has the same name, and is the next to be taken */
    bool synthetic : 1;   /* made by the compiler; `token` is that of its cause */
};

static inline Span vue2_attribute_span(const Vue2Attribute *attribute) {
    return attribute ? (Span){attribute->token.name.start, attribute->token.end} : SPAN_NONE;
}

static inline Span vue2_written_place(const Vue2Attribute *attribute) {
    return attribute ? (Span){attribute->place_start, attribute->token.end} : SPAN_NONE;
}

/* ---- What attributes become ---- */

/* A string or an expression. Absent when `text` is empty and it is not a string. */
typedef struct {
    Str text; /* an expression's filters are already calls, `_f("name")(input)`; see vue2_split_filters */
    const Vue2Attribute *source;
    bool is_string;
    bool needs_no_escape; /* known to be so; it is only a shortcut */
} Vue2Value;

static inline bool vue2_has(Vue2Value value) { return value.is_string || value.text.len; }

/* An entry of `attrs` or `domProps`. */
typedef struct {
    Str name; /* an expression when `dynamic` */
    Vue2Value value;
    bool dynamic;
} Vue2Prop;

typedef VEC(Vue2Prop) Vue2PropVec;

enum {
    VUE2_MODIFIER_CAPTURE = 1 << 0,
    VUE2_MODIFIER_ONCE = 1 << 1,
    VUE2_MODIFIER_PASSIVE = 1 << 2,
    VUE2_MODIFIER_NATIVE = 1 << 3,
    VUE2_MODIFIER_STOP = 1 << 4,
    VUE2_MODIFIER_PREVENT = 1 << 5,
    VUE2_MODIFIER_SELF = 1 << 6,
    VUE2_MODIFIER_CTRL = 1 << 7,
    VUE2_MODIFIER_SHIFT = 1 << 8,
    VUE2_MODIFIER_ALT = 1 << 9,
    VUE2_MODIFIER_META = 1 << 10,
    VUE2_MODIFIER_LEFT = 1 << 11,
    VUE2_MODIFIER_MIDDLE = 1 << 12,
    VUE2_MODIFIER_RIGHT = 1 << 13,
    VUE2_MODIFIER_EXACT = 1 << 14,
    VUE2_MODIFIER_PROP = 1 << 15,
    VUE2_MODIFIER_CAMEL = 1 << 16,
    VUE2_MODIFIER_SYNC = 1 << 17,
    VUE2_MODIFIER_LAZY = 1 << 18,
    VUE2_MODIFIER_NUMBER = 1 << 19,
    VUE2_MODIFIER_TRIM = 1 << 20
};

typedef struct {
    Str name;
    uint32_t flag; /* its VUE2_MODIFIER_ flag, or 0 */
} Vue2Modifier;

/* Without repeats, in the order of a JavaScript object's keys. */
typedef struct {
    Vue2Modifier *items;
    uint32_t len;
    uint32_t flags;
} Vue2Modifiers;

typedef enum { VUE2_FROM_V_ON, VUE2_FROM_SYNC, VUE2_FROM_MODEL } Vue2HandlerOrigin;

struct Vue2Handler {
    Str code;  /* see vue2_handler_shape */
    Str event; /* before modifiers renamed or marked it; an expression when `dynamic` */
    Vue2Modifiers modifiers;
    uint32_t spent_modifiers; /* those that went into the event's name or list, and so guard nothing */
    Vue2HandlerOrigin origin;
    bool dynamic;
    const Vue2Attribute *source;
    Vue2Handler *next; /* for the same event, in calling order */
};

/* A value of an element's `events`. Its key is the name as emitted, such as `~!click`. */
typedef struct {
    Vue2Handler *first, *last;
} Vue2Event;

typedef enum {
    VUE2_DIRECTIVE_CUSTOM,
    VUE2_DIRECTIVE_SHOW,
    VUE2_DIRECTIVE_MODEL,
    VUE2_DIRECTIVE_TEXT,
    VUE2_DIRECTIVE_HTML,
    VUE2_DIRECTIVE_BIND, /* without an argument */
    VUE2_DIRECTIVE_ON,   /* without an argument */
    VUE2_DIRECTIVE_CLOAK
} Vue2DirectiveKind;

/* Its expression is `source->value`, to which filters do not apply. */
typedef struct {
    Str name;
    Str argument; /* an expression when `dynamic_argument`; a null `ptr` when there is no colon */
    Vue2Modifiers modifiers;
    const Vue2Attribute *source;
    Vue2DirectiveKind kind;
    bool dynamic_argument;
    bool at_runtime; /* it is listed in the vnode's `directives` */
} Vue2Directive;

typedef struct {
    Str list; /* what is looped over */
    Str alias;
    Str iterator1, iterator2; /* a null `ptr` when not written */
    const Vue2Attribute *source;
} Vue2For;

typedef struct {
    Vue2Value condition; /* absent for v-else, though it has the `source` */
    Vue2Element *element;
} Vue2Branch;

/* ---- Nodes ---- */

typedef enum { VUE2_ELEMENT = 1, VUE2_INTERPOLATED_TEXT = 2, VUE2_TEXT = 3 } Vue2NodeType;

/* The first member of Vue2Element and Vue2Text. */
typedef struct {
    Span span;       /* as in the official tree: an element that another tag ends runs to the end of that tag */
    uint8_t type;    /* a Vue2NodeType */
    bool is_comment; /* a kind of VUE2_TEXT */
    bool marked;     /* the optimizer has decided `is_static` */
    bool is_static;
    bool unplaced; /* errors about it have no position, as the official ones have none */
} Vue2Node;

typedef VEC(Vue2Node *) Vue2NodeVec;

typedef struct {
    Str text;    /* literal text, or the expression with its filters as calls */
    Str written; /* an expression before that, trimmed; a null `ptr` for literal text */
    /* With the delimiters. Only vue2_analyze fills it, with the whole node's span where entities hide
     * the delimiters. */
    Span span;
} Vue2TextPart;

typedef struct {
    Vue2Node node;
    Str text; /* decoded, and condensed as the options say */
    Vue2TextPart *parts;
    uint32_t part_count; /* 0 unless interpolated */
} Vue2Text;

/* The tags that the compiler treats specially. They are matched with their case. */
typedef enum {
    VUE2_TAG_OTHER,
    VUE2_TAG_TEMPLATE,
    VUE2_TAG_SLOT,
    VUE2_TAG_INPUT,
    VUE2_TAG_TEXTAREA,
    VUE2_TAG_SELECT,
    VUE2_TAG_OPTION,
    VUE2_TAG_PROGRESS,
    VUE2_TAG_VIDEO,
    VUE2_TAG_P,
    VUE2_TAG_PRE,
    VUE2_TAG_SCRIPT,
    VUE2_TAG_STYLE,
    VUE2_TAG_MATH
} Vue2TagId;

typedef enum { VUE2_NAMESPACE_HTML, VUE2_NAMESPACE_SVG, VUE2_NAMESPACE_MATH } Vue2Namespace;

typedef enum {
    VUE2_END_TAG,     /* its own end tag */
    VUE2_END_NONE,    /* void or self-closing */
    VUE2_END_IMPLIED, /* by a start tag that cannot be inside it */
    VUE2_END_MISSING, /* by an ancestor's end tag or the end of input, which is an error */
    VUE2_END_STRAY    /* the element was made from a lone </p> or </br>, which both tag spans cover */
} Vue2Ending;

/* Where an element goes in its parent component, and the slots that it passes as a component. */
typedef struct {
    Vue2Value target; /* from `slot` or v-slot */
    Vue2Value scope;  /* the parameters; present for every v-slot, with VUE2_EMPTY_SCOPE for none */
    Vue2Value name;   /* of a <slot> outlet */
    /* Each value is a Vue2Element that is not among the children, keyed by the code of its target. For
     * v-slot on the component itself it is a synthetic <template> that took over the children. */
    Map scoped;
    bool dynamic_target;
} Vue2Slots;

#define VUE2_EMPTY_SCOPE "_empty_"

struct Vue2Element {
    Vue2Node node;
    Str tag;
    Span start_tag, end_tag; /* without an end tag, `end_tag` is empty and stands where the element ends */
    Vue2Element *parent;
    Vue2NodeVec children;

    Vue2Attribute *attributes;
    Vue2Attribute *known; /* the last one of each id */
    uint64_t known_ids;   /* a bit for each of those */
    uint32_t attribute_count;
    uint32_t traits; /* ELEMENT_ flags */

    /* Of v-for and v-if on one element, the loop is the outer. */
    const Vue2For *loop;
    const Vue2Attribute *alternative; /* v-else-if or v-else */
    VEC(Vue2Branch) branches; /* with v-if: this element, then the siblings chained to it, which are no children */

    /* Each is null when absent. */
    const Vue2Value *key, *ref;
    const Vue2Value *component;                    /* from `is` */
    const Vue2Value *static_class, *class_binding; /* the former with its whitespace condensed */
    const Vue2Value *static_style, *style_binding; /* the former as written; see vue2_parse_style */

    Vue2PropVec attrs, dynamic_attrs, dom_props;
    Map events, native_events; /* of Vue2Event */
    VEC(Vue2Directive) directives;
    const Vue2Directive *model;           /* v-model on a component */
    const Vue2Directive *bound_object;    /* v-bind="object" */
    const Vue2Directive *listener_object; /* v-on="object" */
    Vue2Slots *slots;                     /* null when it has nothing to do with slots */

    uint8_t prefixes;  /* a bit for each Vue2Prefix among its attributes */
    uint8_t tag_id;    /* a Vue2TagId */
    uint8_t namespace; /* a Vue2Namespace */
    uint8_t ending;    /* a Vue2Ending */
    uint8_t ssr_shape; /* see ssr/ssr.h */
    uint8_t emitted;   /* the generator's notes */
    bool reserved;     /* an HTML or SVG tag, so no component unless it has `is` */
    /* A slot's wrapper, or one of the three branches that <input v-model :type> becomes. It has the
     * spans of the element that it came from. */
    bool synthetic;
    bool plain;    /* it has no data object */
    bool pre;      /* v-pre; after generation, also what is inside */
    bool verbatim; /* it has or is inside v-pre, so its attributes are only text */
    bool once;
    bool forbidden;    /* <style> or <script>, which is left out of its parent */
    bool exact_places; /* see Vue2Reading */
    bool has_bindings;
    bool has_code_to_parse; /* in one of its attributes */
    bool ref_in_for;
    bool inline_template;
    bool static_root, static_in_for, root_marked;
};

static inline Vue2Element *vue2_element(const Vue2Node *node) {
    return node->type == VUE2_ELEMENT ? (Vue2Element *)node : NULL;
}

static inline const Vue2Text *vue2_text(const Vue2Node *node) {
    return node->type == VUE2_ELEMENT ? NULL : (const Vue2Text *)node;
}

/* The last attribute of that id, whether taken or not, or NULL. */
static inline Vue2Attribute *vue2_attribute(const Vue2Element *element, unsigned id) {
    if (!(element->known_ids >> id & 1)) return NULL;
    Vue2Attribute *attribute = element->known;
    while (attribute->id != id) attribute = attribute->next_known;
    return attribute;
}

/* Its value, or the empty string. */
static inline Str vue2_attribute_value(const Vue2Element *element, unsigned id) {
    const Vue2Attribute *attribute = vue2_attribute(element, id);
    return attribute ? attribute->value : STR_NONE;
}

/* Where the official compiler places an error about that attribute. */
static inline Span vue2_attribute_place(const Vue2Element *element, unsigned id) {
    return element->node.unplaced ? SPAN_NONE : vue2_written_place(vue2_attribute(element, id));
}

/* Vue finds a v-model's place only if it has no modifiers. */
static inline Span vue2_model_place(const Vue2Element *element, const Vue2Attribute *model) {
    return element->exact_places ? vue2_attribute_span(model) : vue2_attribute_place(element, VUE2_ATTR_V_MODEL);
}

static inline Span vue2_node_place(const Vue2Node *node) { return node->unplaced ? SPAN_NONE : node->span; }
static inline Span vue2_start_place(const Vue2Node *node) {
    return (Span){vue2_node_place(node).start, DUOVUE_NO_OFFSET};
}

/* A v-for with nothing after `in` is read, but makes no loop. */
static inline bool vue2_loops(const Vue2Element *element) { return element->loop && element->loop->list.len; }

/* What a v-else-if asks. It is absent for v-else. */
static inline Vue2Value vue2_alternative_condition(const Vue2Element *element) {
    const Vue2Attribute *source = element->alternative;
    return (Vue2Value){.text = source && source->id == VUE2_ATTR_V_ELSE_IF ? source->value : STR_NONE,
                       .source = source};
}

static inline bool vue2_maybe_component(const Vue2Element *element) { return !element->reserved || element->component; }

static inline bool vue2_has_slot_scope(const Vue2Element *element) {
    return element->slots && vue2_has(element->slots->scope);
}

static inline bool vue2_has_slot_target(const Vue2Element *element) {
    return element->slots && vue2_has(element->slots->target);
}

static inline bool vue2_has_scoped_slots(const Vue2Element *element) {
    return element->slots && element->slots->scoped.len;
}

#endif
