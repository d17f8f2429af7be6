/* The render model: what a compiled template does at run time, in terms that fit both versions of Vue.
 *
 * Spellings that behave alike lower to the same model. `slot="a"` and `#a` both fill a Slot, `.sync` and
 * `v-model:a` are both a Binding and a Listener, and a <template> that renders nothing of its own is gone.
 * Spans count in the text that the side compiled. Nothing writes to a model once it is built; see memo.h. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_MODEL_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_MODEL_H

#include "core/compilation.h"

/* ---- Expressions ---- */

/* The parameters of a loop or a slot. Vue 2 makes each a plain function, so `this` is lost inside. */
typedef struct Scope Scope;
struct Scope {
    const Scope *parent;
    Str parameters;
    Map paths; /* for each name, a Str that tells where in the arguments it is found */
};

/* Absent when `text.ptr` is null. */
typedef struct {
    Str text;
    const Scope *scope;
    bool is_literal; /* `text` is a string's value, not code */
} Expr;

static inline Expr expr_literal(Str text) { return (Expr){text.ptr ? text : STR(""), NULL, true}; }
static inline Expr expr_code(Str text, const Scope *scope) { return (Expr){text.ptr ? text : STR(""), scope, false}; }

/* ---- What a tag passes ---- */

typedef enum {
    CHANNEL_ATTRIBUTE,
    CHANNEL_PROPERTY,
    CHANNEL_EITHER, /* Vue 3: the property if the element has one of that name */
    CHANNEL_TEXT,   /* v-text */
    CHANNEL_HTML    /* v-html */
} Channel;

typedef struct {
    Str name; /* an expression when `dynamic`; null for a whole object */
    Expr value;
    Span span;
    uint8_t channel;
    bool dynamic;
    bool shadows; /* another binding of this name lost to it */
    bool two_way; /* from .sync or v-model, which add a listener that writes back */
} Binding;

typedef VEC(Binding) BindingVec;

enum { LISTEN_CAPTURE = 1 << 0, LISTEN_ONCE = 1 << 1, LISTEN_PASSIVE = 1 << 2 };

typedef struct {
    Str written; /* the name in the template; an expression when `dynamic` */
    Str event;   /* what an element then listens for */
    Expr handler;
    Span span;
    StrVec guards; /* modifiers such as stop and ctrl, in the order that they run */
    StrVec keys;   /* key modifiers, as written */
    uint8_t options;
    bool dynamic;
    bool native;      /* it has that modifier, whatever the side makes of it */
    bool checks_keys; /* `keys` are applied */
    bool is_called;   /* the handler's value is called; otherwise it is run as statements */
    bool writes_back; /* see Binding's `two_way` */
    bool is_renamed;  /* a comparison's copy, with the name that the child had for the event before */
} Listener;

typedef VEC(Listener) ListenerVec;

typedef enum { DIRECTIVE_CUSTOM, DIRECTIVE_SHOW, DIRECTIVE_MODEL, DIRECTIVE_ONCE, DIRECTIVE_MEMO } DirectiveKind;

typedef struct {
    DirectiveKind kind;
    Str name;
    Expr argument, value;
    StrVec modifiers;
    Span span;
} Directive;

typedef VEC(Directive) DirectiveVec;

/* ---- Nodes ---- */

typedef struct ModelNode ModelNode;

/* Whitespace is kept apart from content, so that it never upsets the alignment. */
typedef struct {
    Str text;
    Span span;
} Gap;

typedef struct {
    VEC(ModelNode *) nodes;
    Gap trailing;
    bool always_renders; /* it gives a node whatever the data */
    bool has_fills;      /* there is a MODEL_FILL in it, or in its branches and loops */
    bool has_state;      /* there is a component or a form control in it, at any depth */
    bool has_data;       /* something in it, at any depth, is bound or decided at run time */
    bool has_comments;
    uint8_t unwrapped; /* how often some of its nodes have been copied out of a branch */
} ModelList;

typedef struct {
    Expr value;
    Span span;
} TextPart;

typedef VEC(TextPart) TextPartVec;

/* One test of a v-if chain. It stands alone, because a chain's branches may fill different slots. */
typedef struct Condition Condition;
struct Condition {
    Expr test; /* absent for v-else */
    Span span;
    const Condition *previous;
    const Scope *row; /* the last loop that it was asked about, and the answer */
    bool uses_row;
    uint32_t index;
};

typedef struct {
    const Condition *condition;
    const ModelList *body;
} Branch;

typedef struct {
    Expr source;
    const Scope *scope;
    Span span;
    const Binding *key; /* Vue 3: that of the tag with the v-for, which alone keys the rows */
    bool on_template;
} Loop;

typedef VEC(const Scope *) ScopeVec;

/* After the bound name of a v-slot, it gives what `slot` does for a name that is missing. */
#define OR_DEFAULT_SLOT "??`default`"

/* All that a component gets under one slot name. */
typedef struct {
    Expr name;
    Span span;
    const ModelList *body;
    ScopeVec scopes;
    VEC(const Condition *) implied; /* tests that only ask whether there is content, and are left out of the body */
    bool hollow;                    /* it can be passed while its content renders nothing */
    bool guarded;                   /* a v-if decides whether it is passed */
} Slot;

typedef enum { TAG_ELEMENT, TAG_COMPONENT, TAG_DYNAMIC, TAG_BUILT_IN, TAG_OUTLET } TagKind;

typedef struct {
    TagKind kind;
    Str written;
    Expr name;       /* of the element, the component in kebab case, or the outlet's slot */
    Span span;       /* the start tag's name */
    uint32_t traits; /* of an element; see platform_tag */
    BindingVec bindings;
    BindingVec spreads, listener_spreads; /* v-bind and v-on of a whole object */
    const Binding *static_class, *bound_class, *static_style, *bound_style, *key, *ref;
    Map declarations; /* of the static style; each value points to a Str */
    ListenerVec listeners;
    DirectiveVec directives;
    const ModelList *children; /* of an element, or an outlet's fallback */
    VEC(Slot) slots;
    bool contested;      /* an element, unless a component is registered under its name */
    bool has_attributes; /* Vue 2: other than those of control flow */
    bool inline_template;
    bool verbatim; /* under v-pre */
} Tag;

typedef struct {
    Expr name;
    const Scope *scope;
    const ModelList *content;
    bool replaces; /* a scoped slot of Vue 2, which hides other content of its name */
    bool is_leftover;
} Fill;

typedef enum {
    MODEL_TEXT,
    MODEL_TAG,
    MODEL_CHOICE,
    MODEL_LOOP,
    MODEL_FILL /* content for a slot; gone once its component is built, unless it is nested past MOST_COPIES */
} ModelKind;

struct ModelNode {
    ModelKind kind;
    Span span;
    Gap gap; /* the whitespace before it */
    union {
        TextPartVec parts;
        Tag *tag;
        VEC(Branch) branches;
        struct {
            const Loop *loop;
            const ModelList *rows;
        };
        const Fill *fill;
    };
};

/* Vue 2 syntax that Vue 3 gives no meaning. It is lowered as Vue 2 reads it, and noted, so that it makes
 * one finding and what is inside it can still be compared. */
typedef enum {
    LEFTOVER_TEMPLATE,
    LEFTOVER_SLOT,
    LEFTOVER_SLOT_SCOPE,
    LEFTOVER_IS,
    LEFTOVER_ONCE,   /* on a <template>'s only child, which the official compiler throws on */
    LEFTOVER_THAWED, /* on a <template v-else> */
    LEFTOVER_FROZEN  /* v-once on a <template v-if> */
} LeftoverKind;

typedef struct {
    LeftoverKind kind;
    Span span;
    Str subject;
    bool is_harmless; /* the content goes where it went */
    bool is_on_template;
    const Tag *host; /* the nearest tag around it, or NULL */
} Leftover;

typedef struct {
    ModelList roots;
    TextPartVec comments; /* those that render */
    VEC(Leftover) leftovers;
    bool has_once; /* Vue 3: there is a v-once */
} Model;

/* Each analyzes the compilation's source, and leaves the diagnostics in the compilation. `custom` are the
 * options that tell which tags are custom elements. */
Model model_from_vue2(Compilation *compilation, const duovue_options *custom);
Model model_from_vue3(Compilation *compilation);

static inline bool model_is_component(const Tag *tag) { return tag->kind != TAG_ELEMENT && tag->kind != TAG_OUTLET; }

/* The tag that is all of a list, or NULL. */
static inline const Tag *model_sole_tag(const ModelList *list) {
    return list->nodes.len == 1 && list->nodes.items[0]->kind == MODEL_TAG ? list->nodes.items[0]->tag : NULL;
}

bool model_always_renders(const ModelNode *node);
bool model_has_state(const Tag *tag);
bool model_has_data(const Tag *tag);
/* Each of these returns NULL when there is none. */
const Binding *model_binding(const Tag *tag, Str name);
const Directive *model_directive(const Tag *tag, DirectiveKind kind);
/* An element's children, or a component's default slot. */
const ModelList *model_content(const Tag *tag);

#endif
