/* What one component or mixin declares in one place, read without running it. The project adds its mixins, and
 * decides whether an object that only has the shape of options is one. */
#ifndef DUOVUE_CORE_SCRIPT_DEFINITION_H
#define DUOVUE_CORE_SCRIPT_DEFINITION_H

#include "core/script/program.h"

typedef enum { DEFINITION_OPTIONS, DEFINITION_CLASS, DEFINITION_SETUP } DefinitionStyle;

typedef enum {
    MEMBER_PROP,
    MEMBER_DATA,
    MEMBER_COMPUTED,
    MEMBER_METHOD,
    MEMBER_INJECT,
    MEMBER_SETUP, /* returned by setup(), or declared at the top of <script setup> */
    MEMBER_EMIT,  /* declared by `emits`, defineEmits or defineModel */
    MEMBER_FILTER,
    MEMBER_COMPONENT,
    MEMBER_DIRECTIVE,
    MEMBER_WATCHER, /* named by the path that it watches; @Watch too */
    MEMBER_HOOK,    /* a life cycle hook of either version, or `render` */
    MEMBER_SENT,    /* an event that a decorator sends, such as @Emit or @PropSync */
    MEMBER_KINDS
} MemberKind;

typedef struct Member Member;
struct Member {
    Str name; /* as written, but a prop's is in camel case */
    MemberKind kind;
    const JsNode *node;  /* what declares it: a property, method, field, declarator, array item or type member; for
                          * @Watch and MEMBER_SENT the decorator */
    const JsNode *value; /* its function, initial value, prop options or imported name; may be NULL */
    const JsNode *type;  /* its TypeScript annotation, or NULL */
    const JsNode *default_value; /* a prop's, as written: a function may be a factory. NULL if it has none. */
    const Member *next;          /* the next of this kind and name, as with two watchers of one path */
};

/* The `model` option, or a @Model or @ModelSync decorator. */
typedef struct {
    const JsNode *node; /* the entry or the decorator; NULL if there is none */
    Str prop, event;    /* "value" and "input" unless it names others; STR_NONE where it cannot be read */
} DefinitionModel;

struct Definition {
    DefinitionStyle style;
    const JsNode *node;    /* the object, the class, or the program of <script setup> */
    const JsNode *options; /* the object: for a class that of its decorator, for setup the plain script's; or NULL */
    /* The call, `new` or decorator that takes it, such as X.extend(), X.component() or defineComponent(); or NULL.
     * It is found by its spelling, which does not show that it is Vue's. */
    const JsNode *maker;
    DefinitionModel model;
    bool is_default_export;
    bool has_vue_shape;        /* its keys leave little doubt, such as `methods` beside `props` */
    Map members[MEMBER_KINDS]; /* of Member, by name, in source order. mapState and its kin are read. */
    unsigned incomplete;       /* a bit for each kind that a spread or a computed name may add to */
    JsNodeVec mixins; /* expressions: `extends`, a base class, `mixins`, spread options; the weakest first. Vue itself
                         is left out, and Mixins(A, B) gives A and B. */
};

/* The entry of an option, such as `model`, or NULL. */
static inline const JsNode *definition_option(const Definition *definition, Str name) {
    return script_entry(definition->options, name);
}

static inline const Member *definition_member(const Definition *definition, MemberKind kind, Str name) {
    return map_get(&definition->members[kind], name);
}

/* The definition that an object, a class or a maker is, or NULL. `node` may be any node, or null. */
const Definition *definition_at(const JsNode *node);
/* The innermost definition that a node stands in, or NULL. For the template's code it is the default one. */
const Definition *definition_around(const Program *program, const JsNode *node);
/* Those of program_accesses that may be the definition's. In a file of very many definitions, such as a bundle, they
 * are only those inside it, so that the work stays in proportion. `definition` may be null. */
JsNodeVec definition_accesses(const Program *program, const Definition *definition, Str name);
/* The definition whose instance an expression plainly is, or NULL: `this` in its methods, hooks, watchers and the
 * arrows or bound functions inside those, a name that holds it (`const vm = this`), or the parameter of `data`. */
const Definition *definition_of_instance(const Program *program, const JsNode *node);

#endif
