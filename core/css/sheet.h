/* A style sheet in CSS, SCSS, Sass, Less or Stylus, scanned into rules, at-rules and declarations. Nothing is
 * evaluated: nesting is followed, and a name that depends on a variable or on a mixin's caller is marked as dynamic. */
#ifndef DUOVUE_CORE_CSS_SHEET_H
#define DUOVUE_CORE_CSS_SHEET_H

#include "core/base/str.h"

enum {
    CSS_MAX_DEPTH = 64,    /* of blocks, and of a selector's parentheses */
    CSS_MAX_PARTS = 512,   /* of one selector, with its outer rules */
    CSS_PARTS_PER_BYTE = 2 /* nested lists multiply, so a sheet may have only so many selectors and parts */
};

typedef enum { CSS_PLAIN, CSS_SCSS, CSS_LESS, CSS_SASS, CSS_STYLUS } CssSyntax;

typedef enum {
    CSS_TYPE, /* a tag name, or `*` */
    CSS_CLASS,
    CSS_ID,
    CSS_ATTRIBUTE,
    CSS_PSEUDO,     /* named with its colons */
    CSS_COMBINATOR, /* named " ", ">", "+", "~", ">>>" or "/deep/" */
    CSS_UNKNOWN     /* a placeholder, an interpolation, or whatever includes a mixin */
} CssPartKind;

typedef struct CssPart CssPart;
typedef struct CssSelector CssSelector;
typedef struct CssNode CssNode;

/* Parts are linked from right to left, so a nested selector shares those of its parent. */
struct CssPart {
    const CssPart *previous;
    const CssSelector *arguments; /* of a pseudo-class that takes selectors */
    Str name;                     /* without `.` or `#`; whole for `&-suffix`; `*` stands for what is dynamic */
    Span span;                    /* of `&-suffix`, only that */
    uint32_t weight;              /* the parts up to this one, with those in their arguments */
    CssPartKind kind;
    bool is_dynamic;
    bool is_suffixed;
    bool has_parentheses;
};

/* One item of a selector list, joined with one selector of the rule around it. */
struct CssSelector {
    const CssSelector *next; /* those with the same span are adjacent */
    const CssPart *last;
    Span span; /* the item as written: the parts outside it come from outer rules */
    bool has_ampersand;
};

/* Every syntax's way to define and to use a mixin gives an at-rule named "mixin" or "include". */
typedef enum { CSS_RULE, CSS_AT_RULE, CSS_DECLARATION } CssKind;

struct CssNode {
    const CssNode *parent, *first, *next;
    const CssSelector *selectors; /* of a rule */
    Str name;                     /* a property or variable, or an at-rule's name without `@` */
    Span value;                   /* a selector list, a declaration's value, or what follows an at-rule's name */
    Span span;                    /* with its block or semicolon */
    CssKind kind;
    bool has_block;
};

typedef struct {
    Str text;
    Span span;
    CssSyntax syntax;
    const CssNode *first;
    VEC(Span) comments; /* with their marks */
    bool is_partial;    /* it passed a limit, and the rest was not read */
} CssSheet;

/* `lang` is css, scss, sass, less, stylus, styl, postcss or empty. Spans count in `text`. It never fails. */
CssSheet css_scan(Arena *arena, Str text, Span span, Str lang);

/* The next node in source order, or NULL after the last inside `root`. A null `root` is the whole sheet. */
static inline const CssNode *css_next(const CssNode *node, const CssNode *root) {
    if (node->first) return node->first;
    while (node != root && !node->next) node = node->parent;
    return node == root ? NULL : node->next;
}

static inline bool css_is_own_part(const CssSelector *selector, const CssPart *part) {
    return part->span.start >= selector->span.start && part->span.end <= selector->span.end;
}

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define CSS_EACH_NODE(node, sheet) for (const CssNode *node = (sheet)->first; node; node = css_next(node, NULL))
#define CSS_EACH_CHILD(child, node) for (const CssNode *child = (node)->first; child; child = child->next)
#define CSS_EACH_SELECTOR(selector, list) \
    for (const CssSelector *selector = (list); selector; selector = selector->next)
#define CSS_EACH_PART(part, selector) for (const CssPart *part = (selector)->last; part; part = part->previous)
// NOLINTEND(bugprone-macro-parentheses)

/* Whether a rule, or one inside an at-rule, is written with `&-suffix`. */
bool css_has_suffix(const CssNode *node);

#endif
