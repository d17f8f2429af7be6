/* A template as it is written, nested as Vue 2 nests it. The backends' trees regroup branches and slots and drop
 * what they do not render; a rewrite needs every byte in its place. Spans count in the file. Nothing writes to it
 * once it is read, so threads may share it. */
#ifndef DUOVUE_TOOLS_MIGRATE_DOCUMENT_MARKUP_H
#define DUOVUE_TOOLS_MIGRATE_DOCUMENT_MARKUP_H

#include "core/compilation.h"

typedef struct Attribute Attribute;
struct Attribute {
    Str key;        /* the name in its short form, without modifiers: `title`, `:title`, `@click`, `#head`, `v-if` */
    Str text;       /* the value as written; null when there is none */
    Span span;      /* all of it */
    Span value;     /* inside the quotes */
    Span argument;  /* of v-bind, v-on, v-slot and v-model */
    Span modifiers; /* with their dots; it ends where the name does */
    duovue_quote quote;
    uint32_t index;            /* among all attributes of the markup */
    const Attribute *namesake; /* the next one with this key */
};

typedef enum { NODE_ROOT, NODE_ELEMENT, NODE_TEXT, NODE_COMMENT } NodeKind;

typedef enum {
    ENDS_AS_WRITTEN,
    ENDS_BY_SIBLING, /* as <li> does at the next one */
    ENDS_WITH_PARENT
} NodeEnding;

typedef struct Node Node;
struct Node {
    Str tag;
    Span span;
    Span start_tag, end_tag; /* the end tag is empty where none is written */
    const Attribute *attributes;
    const Map *by_key; /* only where there are too many attributes to scan */
    const Node *parent, *first, *last, *previous, *next;
    uint32_t attribute_count;
    uint32_t index; /* the root's is 0, and the others follow in order of position */
    NodeKind kind : 8;
    NodeEnding ending : 8;
    bool verbatim;     /* under v-pre, or the content of a raw element */
    bool preformatted; /* in a <pre> */
};

typedef VEC(const Node *) NodeVec;

typedef struct {
    Str text;
    Node root;
    NodeVec nodes;        /* in order of position */
    VEC(Span) stray_ends; /* end tags that close nothing */
    VEC(Span) skipped;    /* what Vue 2 passes over, such as <![CDATA[ ]]> */
    uint32_t attribute_count;
} Markup;

/* Reads `range` of the compilation's source. */
const Markup *markup_read(Compilation *compilation, Span range);
/* The same, but it gives NULL past a limit, and does not abandon the compilation. */
const Markup *markup_read_within_limits(Compilation *compilation, Span range);

/* The innermost node around an offset, or the root. */
const Node *markup_node_at(const Markup *markup, uint32_t offset);
/* Each returns NULL when there is none. `node` may be null. */
const Attribute *markup_attribute_at(const Node *node, uint32_t offset);
const Attribute *markup_attribute(const Node *node, Str key);
#define ATTRIBUTE(node, literal) markup_attribute((node), STR(literal))
/* `name` or `:name`. */
#define FIXED_OR_BOUND(node, literal) \
    (ATTRIBUTE(node, ":" literal) ? ATTRIBUTE(node, ":" literal) : ATTRIBUTE(node, literal))
/* The modifier with its dot, or an empty span. */
Span markup_modifier(const Markup *markup, const Attribute *attribute, Str name);

static inline bool markup_is(const Node *node, Str tag) { return node && str_equal(node->tag, tag); }
#define IS_TAG(node, literal) markup_is((node), STR(literal))
static inline bool markup_is_bound(const Attribute *attribute) { return STR_STARTS(attribute->key, ":"); }

bool markup_is_component(const Node *node);
/* Whether it is whitespace or a comment. */
bool markup_is_blank(const Markup *markup, const Node *node);
/* The first of `node` and its later siblings that is not blank, or NULL. */
const Node *markup_skip_blanks(const Markup *markup, const Node *node);
/* The one child that is not blank, or NULL. */
const Node *markup_sole_child(const Markup *markup, const Node *node);

/* Its v-if, v-else-if or v-else, or NULL. */
const Attribute *markup_condition(const Node *node);
/* The v-else-if or v-else that follows a branch, or NULL. */
const Node *markup_next_branch(const Markup *markup, const Node *branch);
const Node *markup_last_branch(const Markup *markup, const Node *branch);
/* What stands beside the first root and its branches, or NULL. `markup` may be null. */
const Node *markup_second_root(const Markup *markup);

#endif
