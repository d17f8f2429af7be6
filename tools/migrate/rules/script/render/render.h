/* What the rules on render functions, slots and vnodes share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_RENDER_RENDER_H
#define DUOVUE_TOOLS_MIGRATE_RULES_SCRIPT_RENDER_RENDER_H

#include "tools/migrate/edit/change.h"

#define TOPIC_RENDER "Render functions"

extern const Helper HELPER_CREATE_ELEMENT, HELPER_CREATE_ELEMENT_FOR, HELPER_FLAT_PROPS, HELPER_SLOT_NODES,
    HELPER_ROOT_NODE, HELPER_TAG_OF, HELPER_TEXT_OF, HELPER_COMPONENT_OPTIONS_OF, HELPER_FUNCTIONAL_CONTEXT,
    HELPER_AS_ROOT, HELPER_AS_ELEMENT, HELPER_CHILD_NODES_OF;

/* ---- Shapes of code (code.c) ---- */

/* The component's own `render`, if it is a function of this file. */
const JsNode *render_function_of(const Component *component);
bool is_functional(const Component *component);
/* The call whose callee an expression is, or NULL. */
const JsNode *call_of(const JsNode *callee);
/* The member access whose object an expression is, or NULL. */
const JsNode *member_of(const JsNode *object);
uint32_t index_in_role(const JsNode *node);
const JsNode *child_at(const JsNode *node, JsRole role, uint32_t index);
/* The name that a declarator or a pattern's entry gives to a value, or NULL. */
const JsName *variable_holding(const JsNode *value);
/* The method of the same component, or the function of this file, that a call calls; or NULL. */
const JsNode *function_called(const Document *document, const JsNode *call);
/* Each expression that names a function, or reads a computed property. False if there may be others. */
bool find_mentions(Arena *arena, const Document *document, const JsNode *function, JsNodeVec *mentions);
/* Whether the code only runs while its component renders. */
bool runs_while_rendering(Arena *arena, const Document *document, const JsNode *node);
/* Puts other code in the place of an expression, which may be a shorthand entry. */
void replace_expression(Change *change, const Document *document, const JsNode *node, Str code);
void replace_key(Change *change, const Document *document, const JsNode *entry, Str name);
/* `click` gives `onClick`. STR_NONE for a name with one of Vue 2's prefixes, such as `~`. */
Str listener_key(Arena *arena, Str event, bool is_on_element);
/* The export of Vue 3 that a name such as `keep-alive` stands for, or STR_NONE. */
Str built_in_named(Arena *arena, Str tag);

/* ---- Where the nodes of a slot go (flow.c) ---- */

enum {
    FLOW_TESTED = 1 << 0,
    FLOW_CALLED = 1 << 1,   /* as Vue 3 wants it */
    FLOW_RENDERED = 1 << 2, /* as the children of a vnode */
    FLOW_ROOT = 1 << 3,     /* as the result of `render` */
    FLOW_LISTED = 1 << 4,   /* it is read as an array */
    FLOW_COUNTED = 1 << 5,  /* in a way that the whitespace between the nodes takes part in */
    FLOW_LOST = 1 << 6      /* it goes where it cannot be followed */
};

typedef struct {
    unsigned uses;
    JsNodeVec fields;   /* the accesses of fields that only Vue 2's vnodes have */
    JsNodeVec children; /* those of `children`, which Vue 3 has in another form */
} Flow;

Flow flow_of_nodes(Arena *arena, const Document *document, const JsNode *list);
Flow flow_of_vnode(Arena *arena, const Document *document, const JsNode *vnode);
/* Adds the reads of single slots in a table such as `$slots`. False if the table is also used whole. */
bool find_slot_reads(Arena *arena, const JsNode *table, JsNodeVec *reads);
/* Whether the fields ask for what only a mounted vnode has. */
bool reads_mounted_nodes(const Flow *flow);

#define COUNTS_WHITESPACE "Vue 3 keeps less whitespace between the nodes of a slot, so they count differently"

void report_vnode_fields(Review *review, const Flow *flow);
bool can_mend_vnode_fields(const Flow *flow);
Refusal mend_vnode_field(Change *change, const Document *document, const JsNode *access);
/* For the finding of a template's expression, which has no node. */
Refusal mend_slots_in_template(Change *change, const Finding *finding);

/* ---- Vue 2's `h` (factories.c) ---- */

typedef enum { FACTORY_PARAMETER, FACTORY_MEMBER, FACTORY_IMPORT, FACTORY_OF_JSX } FactoryKind;

typedef struct Factory Factory;
typedef VEC(Factory) FactoryVec;

struct Factory {
    FactoryKind kind;
    const JsNode *node;         /* the parameter, the access of `$createElement` or the imported name */
    const Component *component; /* that has the parameter */
    const JsNode *render;
    JsNodeVec uses;        /* the expressions that have it for their value */
    JsNodeVec relays;      /* arguments and parameters that only hand it to the component's own functions */
    const FactoryVec *all; /* those of its file */
};

const FactoryVec *find_factories(Arena *arena, const Document *document);

/* ---- Its calls (calls.c, flatten.c) ---- */

typedef enum { TAG_IS_UNKNOWN, TAG_IS_ELEMENT, TAG_IS_BUILT_IN, TAG_IS_NAME, TAG_IS_COMPONENT } VnodeKind;

typedef struct {
    const JsNode *node, *tag, *data, *children; /* `data` may turn out to be the children at run time */
    VnodeKind kind;
    Str name;               /* of a tag that is a string */
    const Component *child; /* if it is the project's */
} VnodeCall;

VnodeCall read_vnode_call(Arena *arena, const Document *document, const JsNode *node);
/* The first entry of a data object that only Vue 2 understands, or NULL. */
const JsNode *old_data_entry(const JsNode *data, bool is_for_element);
bool is_data_key(Str key);
/* Whether Vue 3's own `h` can be made to do the same. */
bool can_flatten(Arena *arena, const Document *document, const VnodeCall *call);
void flatten_call(Change *change, const Document *document, const VnodeCall *call);

/* ---- Mending them (create_element.c, functional.c) ---- */

/* One change mends all factories of a file, which lets them share the name `h`. */
Refusal mend_factory(Change *change, const Finding *finding);
void report_functional(Review *review, const Factory *factory);
Refusal functional_refusal(Arena *arena, const Component *component);
/* What holds for functional templates too. */
Refusal dormant_options_refusal(const Component *component);
Refusal context_use_refusal(Arena *arena, const Document *document, Str name, const JsNode *use);
bool is_registered_by_parent(Arena *arena, const Component *component, Str tag);
/* It leaves the render function without parameters. */
/* Marks a functional component for the helpers that stand for `$parent` and `$children`, if its package reads those. */
Refusal keep_out_of_family(Change *change, const Component *component);
void make_ordinary(Change *change, const Component *component);

/* Sends `$attrs` and `$listeners` where Vue 2 sent them, in a component with a render function. */
Refusal mend_render_forwarding(Change *change, const Component *component);

#endif
