/* A rewrite is the edits that mend one finding, or several that belong together. They are kept or dropped as one. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_REWRITE_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_TEMPLATE_REWRITE_H

#include "core/js/ast.h"
#include "tools/migrate/document/markup.h"
#include "tools/migrate/edit/draft.h"
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/rule.h"

typedef Refusal (*Rewriter)(Rewrite *rewrite);

#define FOR_VUE3 "the file is already written for Vue 3, so this may be meant as it stands"

/* A finding of the text as it stands. */
typedef struct {
    duovue_finding found;
    duovue_finding *original; /* the same in the file as it was given, or null */
    Rewrite *rewrite;         /* the one that is to mend it */
} Tracked;

typedef VEC(Tracked) TrackedVec;

typedef VEC(Rewrite *) RewriteVec;
typedef struct SlotUnit SlotUnit;

/* What one round keeps about a node. */
typedef struct {
    RewriteVec rewrites;       /* those that began here */
    RewriteVec holders;        /* for each rewriter, its first rewrite that wraps, unwraps or moves this */
    SlotUnit *slot_unit;       /* built on first use */
    bool converts_apart;       /* its children are known to be safe to turn into slots one by one */
    const struct Scope *scope; /* of the names around it, once `has_scope` */
    bool has_scope;
    bool has_bound_slots;
    uint32_t slots_compared; /* pairs of its children, which is bounded */
    Fact hides_fallback;     /* under Vue 2, doubled spaces fill its default slot; unknown until that is asked */
} NodeState;

/* What the rewriters of one round share. */
typedef struct {
    Arena *arena;
    const Markup *markup;
    const duovue_fix_options *options;
    TrackedVec findings; /* in order of position */
    bool is_for_vue3;
    const Document *template;  /* in the new project, before any round; NULL for a bare one in no project */
    const Component *self;     /* the template's component in the new project, or NULL */
    NodeState *nodes;          /* by index */
    RewriteVec *at_attributes; /* by index, the rewrites that began there */
    Map selected;              /* the answers of styles_select_by */
} Round;

static inline NodeState *round_state(const Round *round, const Node *node) { return &round->nodes[node->index]; }

/* Whether a finding of that rule starts in the span. */
bool round_finds(const Round *round, const Rule *rule, Span span);

typedef enum { REWRITE_WAITING, REWRITE_TRYING, REWRITE_REFUSED } RewriteState;

struct Rewrite {
    /* For the rewriter to read. */
    Round *round;
    const Markup *markup;
    Arena *arena;
    const duovue_finding *finding;
    const Node *node;           /* where the finding starts */
    const Attribute *attribute; /* null when that is not in one */
    bool second_try;
    bool tight; /* line breaks that it leaves between tags would render as spaces, or did on the first try */

    /* For it to set. */
    EditVec edits;
    bool has_second_try; /* should verification fail, it has another way */
    bool repairs;        /* it mends how the markup is read, which brings out the findings that were hidden */

    Rewriter rewriter;
    RewriteState state;
    Refusal refusal;
    uint32_t blamed_in; /* the number of the last attempt that it was a suspect in */
};

static inline Str rewrite_text(const Rewrite *rewrite, Span span) { return str_span(rewrite->markup->text, span); }

/* Whether the file's styles have a selector on that attribute, such as `[slot=top]`. `document` may be null. */
bool styles_select_by(const Rewrite *rewrite, const Document *document, Str attribute);

/* ---- Edits. Those at one offset come out in the order of the calls. ---- */

void edit_replace(Rewrite *rewrite, Span span, Str text);
static inline void edit_erase(Rewrite *rewrite, Span span) { edit_replace(rewrite, span, STR_NONE); }
static inline void edit_insert(Rewrite *rewrite, uint32_t at, Str text) { edit_replace(rewrite, (Span){at, at}, text); }
/* For text that takes the place of what is at `source`. */
void edit_insert_for(Rewrite *rewrite, uint32_t at, Str text, uint32_t source);
void edit_copy(Rewrite *rewrite, uint32_t at, Span source);
/* Puts a space and a copy of the attribute, if there is one. */
void edit_copy_attribute(Rewrite *rewrite, uint32_t at, const Attribute *attribute);

/* Removes attributes of one element, and the whitespace that they leave over. Any may be null. */
void edit_remove_attributes(Rewrite *rewrite, const Node *node, const Attribute **attributes, size_t count);
#define EDIT_REMOVE(rewrite, node, ...) \
    edit_remove_attributes((rewrite), (node), (const Attribute *[]){__VA_ARGS__}, \
                           COUNT_OF(((const Attribute *[]){__VA_ARGS__})))
/* Each moves an attribute past the target, with the spacing that the tag uses. */
void edit_move_after(Rewrite *rewrite, const Node *node, const Attribute *moved, const Attribute *target);
void edit_move_before(Rewrite *rewrite, const Node *node, const Attribute *moved, const Attribute *target);
/* Adds `text` after the last attribute, with the spacing that the tag uses. */
void edit_add_attribute(Rewrite *rewrite, const Node *node, Str text);
/* Gives an unquoted value the quotes that edits inside it may need. Call it before those, and the other after. */
void edit_open_quotes(Rewrite *rewrite, const Attribute *attribute);
void edit_close_quotes(Rewrite *rewrite, const Attribute *attribute);
/* A string literal that can stand in the attribute's value, or in text if `attribute` is null. */
Str string_literal_in(Arena *arena, const Attribute *attribute, Str content);

/* Says that the element is wrapped, unwrapped or moved. Only one rewrite at a time may do so, and other findings
 * of the same rewriter on it are taken to be mended with it. */
void edit_hold(Rewrite *rewrite, const Node *node);
/* NULL when there is none. */
Rewrite *holder_of(const Round *round, const Node *node, Rewriter rewriter);
/* Removes an element's tags, with their lines if they stand alone. */
void edit_unwrap(Rewrite *rewrite, const Node *node);
/* The span with its whole lines, if nothing else is on them. */
Span span_with_own_lines(Str text, Span span);

/* ---- Code ---- */

typedef struct {
    Str text;
    uint32_t start;
    const Attribute *attribute; /* null for an interpolation */
} Code;

/* The expression or handler that the finding is in. Its text is null when there is none. */
Code rewrite_code(const Rewrite *rewrite);
static inline Code code_of_value(const Attribute *attribute) {
    return (Code){attribute->text, attribute->value.start, attribute};
}
/* The tree of an expression, or else of statements. NULL if it does not parse, or if entities in it would make
 * its spans wrong. */
const JsNode *code_parse(Arena *arena, Code code);
static inline Span code_span(Code code, uint32_t start, uint32_t end) {
    return (Span){code.start + start, code.start + end};
}
/* What code that stands on a node can give. */
Values rewrite_values(const Rewrite *rewrite, const Node *node, Str code);
/* Adds the names that the code looks up, which are not those that it declares, to a set. False if it does not parse. */
bool code_add_names(Arena *arena, Str text, Map *names);
/* Whether the code looks up one of the names. Code that does not parse may. */
bool code_uses_any(Arena *arena, Str text, const Map *names);
/* Whether it looks up one of the variables of a v-for. */
bool loop_declares_any(Arena *arena, const Attribute *loop, Str code);

#endif
