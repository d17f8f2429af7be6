/* A template as it is written, nested as Vue 2 nests it. The backends' trees regroup branches and slots and drop
 * what they do not render; a rewrite needs every byte in its place. Spans count in the file. */
#ifndef DUOVUE_TOOLS_MIGRATE_FIX_MARKUP_H
#define DUOVUE_TOOLS_MIGRATE_FIX_MARKUP_H

#include "core/compilation.h"

typedef struct Rewrite Rewrite;
typedef VEC(Rewrite *) RewriteVec;

typedef struct Attribute Attribute;
struct Attribute {
    Str key;        /* the name in its short form, without modifiers: `title`, `:title`, `@click`, `#head`, `v-if` */
    Str text;       /* the value as written; null when there is none */
    Span span;      /* all of it */
    Span value;     /* inside the quotes */
    Span argument;  /* of v-bind, v-on, v-slot and v-model */
    Span modifiers; /* with their dots; it ends where the name does */
    duovue_quote quote;
    const Attribute *namesake; /* the next one with this key, once markup_attribute has been asked */
    RewriteVec rewrites;       /* those that began here */
};

typedef enum { NODE_ROOT, NODE_ELEMENT, NODE_TEXT, NODE_COMMENT } NodeKind;

typedef enum {
    ENDS_AS_WRITTEN,
    ENDS_BY_SIBLING, /* as <li> does at the next one */
    ENDS_WITH_PARENT
} NodeEnding;

typedef struct SlotUnit SlotUnit;

typedef struct Node Node;
struct Node {
    NodeKind kind;
    NodeEnding ending;
    Str tag;
    Span span;
    Span start_tag, end_tag; /* the end tag is empty where none is written */
    Attribute *attributes;
    uint32_t attribute_count;
    Map by_key;
    Node *parent, *first, *last, *previous, *next;
    bool verbatim;     /* under v-pre, or the content of a raw element */
    bool preformatted; /* in a <pre> */

    RewriteVec rewrites; /* those that began here */
    RewriteVec holders;  /* for each rewriter, its first rewrite that wraps, unwraps or moves this */
    SlotUnit *slot_unit; /* built on first use */
    bool converts_apart; /* its children are known to be safe to turn into slots one by one */
};

typedef VEC(Node *) NodeVec;

typedef struct {
    Arena *arena;
    Str text;
    Node root;
    NodeVec nodes;        /* in order of position */
    VEC(Span) stray_ends; /* end tags that close nothing */
    VEC(Span) skipped;    /* what Vue 2 passes over, such as <![CDATA[ ]]> */
} Markup;

/* Reads `range` of the compilation's source. */
Markup *markup_read(Compilation *compilation, Span range);

/* The innermost node around an offset, or the root. */
Node *markup_node_at(Markup *markup, uint32_t offset);
/* Each returns NULL when there is none. `node` may be null. */
const Attribute *markup_attribute_at(const Node *node, uint32_t offset);
const Attribute *markup_attribute(const Markup *markup, Node *node, Str key);
#define ATTRIBUTE(markup, node, literal) markup_attribute((markup), (node), STR(literal))
/* `name` or `:name`. */
#define FIXED_OR_BOUND(markup, node, literal) \
    (ATTRIBUTE(markup, node, ":" literal) ? ATTRIBUTE(markup, node, ":" literal) : ATTRIBUTE(markup, node, literal))
/* The modifier with its dot, or an empty span. */
Span markup_modifier(const Markup *markup, const Attribute *attribute, Str name);

static inline bool markup_is(const Node *node, Str tag) { return node && str_equal(node->tag, tag); }
#define IS_TAG(node, literal) markup_is((node), STR(literal))
static inline bool markup_is_bound(const Attribute *attribute) { return STR_STARTS(attribute->key, ":"); }
static inline bool span_is_empty(Span span) { return span.start == span.end; }

bool markup_is_component(const Markup *markup, Node *node);
/* Whether it is whitespace or a comment. */
bool markup_is_blank(const Markup *markup, const Node *node);
/* The first of `node` and its later siblings that is not blank, or NULL. */
Node *markup_skip_blanks(const Markup *markup, Node *node);
/* The one child that is not blank, or NULL. */
Node *markup_sole_child(const Markup *markup, const Node *node);

/* Its v-if, v-else-if or v-else, or NULL. */
const Attribute *markup_condition(const Markup *markup, Node *node);
/* The v-else-if or v-else that follows a branch, or NULL. */
Node *markup_next_branch(const Markup *markup, Node *branch);
Node *markup_last_branch(const Markup *markup, Node *branch);

#endif
