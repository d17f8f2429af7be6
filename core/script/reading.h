/* What the files that finish a program share. */
#ifndef DUOVUE_CORE_SCRIPT_READING_H
#define DUOVUE_CORE_SCRIPT_READING_H

#include "core/script/definition.h"

struct SnippetScope {
    const JsNode *arrow; /* has the names as its parameters */
    const SnippetScope *outer;
    Map names;
};

typedef struct {
    Arena *arena, *scratch;
    Program *program;
    Map plain_names, setup_names; /* of JsName: what each script declares at its top */
    JsNodeVec candidates;         /* the objects, classes and calls that may define a component, in source order */
    Definition *definition;       /* the one being read */
    JsNodeVec inner;              /* what it names as its mixins and components */
    size_t fuel;                  /* names can refer to each other in circles, so only so many entries are read */
    unsigned depth;
} Reading;

/* ---- definitions.c ---- */

void find_definitions(Reading *reading);

/* ---- members.c: each adds to the definition being read ---- */

/* Without a name, the kind becomes incomplete and the member belongs to nothing. */
Member *add_member(Reading *reading, MemberKind kind, Str name, const JsNode *node, const JsNode *value);
/* The entries of an object, or the strings of an array. */
void add_listed(Reading *reading, MemberKind kind, const JsNode *list);
void add_mixin(Reading *reading, const JsNode *mixin);
/* What a class or X.extend() derives from. */
void add_base(Reading *reading, const JsNode *base);
void read_data(Reading *reading, MemberKind kind, const JsNode *value);
void read_options(Reading *reading, const JsNode *options);
/* Notes that a function, or an object of them, belongs to the definition. */
void claim(Reading *reading, const JsNode *node);
Str string_of(Reading *reading, const JsNode *node);
bool is_hook_name(Str name);
bool is_spelled_vue(const JsNode *node);

/* ---- class_members.c, setup_members.c ---- */

/* The decorator that makes a class a component, or NULL. */
const JsNode *component_decorator(const JsNode *class);
void read_class(Reading *reading, const JsNode *class);
void read_setup(Reading *reading);

#endif
