/* The components of a project, with their mixins, their uses and the names that they are registered under. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_COMPONENT_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_COMPONENT_H

#include "tools/migrate/project/origin.h"

typedef struct Component Component;
typedef VEC(const Component *) ComponentVec;
typedef struct Conduct Conduct;
typedef struct Passage Passage;

/* A tag that renders a component. */
typedef struct {
    const Document *document; /* the one with the markup */
    const Node *tag;
} TagUse;

typedef enum {
    USE_RENDER,      /* handed to h(), or a JSX tag: `node` is that call or element */
    USE_ROUTE,       /* `node` is the route's `component` entry */
    USE_CONSTRUCTED, /* `node` is the `new` expression */
    USE_DYNAMIC,     /* a <component :is> may render it: `node` is that expression */
    USE_PUBLISHED,   /* a library exports it, or registers it for its users; `node` may be NULL */
    USE_UNKNOWN      /* handed to code that cannot be followed: `node` is the reference */
} CodeUseKind;

/* Another place where it is handed on. Registering it, and mixing it in, are no uses. */
typedef struct {
    CodeUseKind kind;
    const Document *document;
    const JsNode *node;
} CodeUse;

struct Component {
    const Document *document;
    const Definition *definition; /* NULL for a template without a script */
    const Document *template;     /* the one with its markup, or NULL */
    Str name;                     /* its `name` option, or STR_NONE */
    Fact is_vue;                  /* unknown for an object that has the shape, but is not seen to be used as one */
    ComponentVec parts;           /* itself, then its mixins and bases at any depth, the strongest first */
    bool is_whole;                /* every mixin was found */
    ComponentVec heirs;           /* those that have it among their parts, but for itself */
    VEC(TagUse) tag_uses;
    VEC(CodeUse) code_uses;
    const Conduct *conduct; /* see child.h */
    const Passage *passage; /* see passage.h */
};

/* The component that an expression defines or names, or NULL. It sees through Vue.extend, loaders and the like. */
const Component *project_component(Arena *arena, const Document *document, const JsNode *node);
const Component *project_component_of(const Document *document, const Definition *definition);
/* In any of its parts. `component` may be null. So may `owner`, which gets the part. */
const Member *component_member(const Component *component, MemberKind kind, Str name, const Component **owner);
Fact component_has(const Component *component, MemberKind kind, Str name);
/* The same two for whatever the instance has under a name: a prop, data, a method and so on. */
const Member *instance_member(const Component *component, Str name, const Component **owner);
Fact instance_has(const Component *component, Str name);
/* The entry of an option, such as `model`, in the strongest part that has it. */
const JsNode *component_option(const Component *component, Str name, const Component **owner);

/* What a tag or a directive's or filter's name stands for. */
typedef struct {
    const Component *component; /* of the project */
    Origin origin;              /* its definition, or the package that it is imported from */
    Fact is_custom_element;
    Fact is_local;    /* the template's component or a mixin of it registers the name */
    bool is_global;   /* or else, the project registers it for all */
    bool is_lazy;     /* as a bare function that loads the component, which only Vue 2 takes */
    bool is_property; /* a filter that is set on `$filters`, as Vue 3 has them */
    Str name;         /* as it is registered */
    Origin loader;    /* when it is lazy, the expression that the registration is given */
} Registered;

/* False for a name that Vue 2 keeps for an element, whatever is registered under it. */
bool project_may_be_component(Str tag);
/* `kind` is MEMBER_COMPONENT, MEMBER_DIRECTIVE or MEMBER_FILTER; `name` is as written. Local, then global. */
Registered project_registered(Arena *arena, const Document *template, MemberKind kind, Str name);

#endif
