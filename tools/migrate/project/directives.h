/* The custom directives that a project defines, and what their hooks read of Vue 2's arguments. */
#ifndef DUOVUE_TOOLS_MIGRATE_PROJECT_DIRECTIVES_H
#define DUOVUE_TOOLS_MIGRATE_PROJECT_DIRECTIVES_H

#include "tools/migrate/project/graph.h"

typedef enum { HOOK_BIND, HOOK_INSERTED, HOOK_UPDATE, HOOK_COMPONENT_UPDATED, HOOK_UNBIND, OLD_HOOKS } OldHook;
extern const Str OLD_HOOK_NAMES[OLD_HOOKS];

/* A hook, or a function that one hands its arguments to. */
typedef struct {
    const Document *document;
    const JsNode *node;
    const JsNode *binding, *vnode; /* the parameters that take them, or NULL */
    bool is_hook;
} HookFunction;

/* A field that only Vue 2 has. */
typedef struct {
    const HookFunction *function;
    const JsNode *node; /* a member, or a pattern's property */
    Str field;          /* STR_NONE where a vnode is handed to code that cannot be followed */
    bool is_of_vnode;
} HookRead;

typedef struct {
    const Document *document;
    const Attribute *attribute;
} DirectiveUse;

typedef struct {
    Origin origin;
    const JsNode *table;            /* the object whose keys name the hooks; NULL for a function */
    const JsNode *hooks[OLD_HOOKS]; /* the entries that no hook of Vue 3 stands in for */
    Fact is_directive;              /* unknown for an exported object that only has such keys */
    bool is_whole;                  /* all of its hooks were found */
    VEC(HookRead) reads;
    VEC(DirectiveUse) uses;
} CustomDirective;
typedef VEC(const CustomDirective *) CustomDirectiveVec;

typedef struct DirectiveIndex DirectiveIndex;
const DirectiveIndex *index_directives(Arena *arena, const DocumentVec *documents);

/* Those that a document defines, or has a function of. */
CustomDirectiveVec document_directives(const Document *document);
/* What a name, without `v-`, stands for in a template. NULL unless the project defines it. */
const CustomDirective *project_directive(Arena *arena, const Document *template, Str name);

/* Whether only the truth of an expression is used. */
bool is_only_tested(const JsNode *node);

#endif
