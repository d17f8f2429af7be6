/* All the code of one file, parsed once and indexed: its scripts, and the expressions of its template. Every span
 * counts in the file's text. Nothing changes after program_finish, so threads can share it. */
#ifndef DUOVUE_CORE_SCRIPT_PROGRAM_H
#define DUOVUE_CORE_SCRIPT_PROGRAM_H

#include "core/base/map.h"
#include "core/js/names.h"
#include "core/js/parser.h"
#include "core/script/shapes.h"

typedef struct Definition Definition;
typedef struct SnippetScope SnippetScope;

typedef struct {
    const JsNode *root; /* NULL when there is no such script, or it does not parse */
    Span span;
    const char *error; /* NULL when all is well; a phrase like JsParse's */
    uint32_t error_offset;
} ScriptTree;

typedef struct {
    Str specifier;
    const JsNode *node; /* a JS_IMPORT, a JS_EXPORT with a source, or a call of require() or import() */
} ProgramImport;

/* Nodes, grouped by a name. */
typedef struct {
    Map groups; /* only its keys are of use to others */
    const JsNode **nodes;
} NodeIndex;

typedef struct {
    Str text;                /* the caller sets it; all else starts zeroed */
    ScriptTree plain, setup; /* a module is `plain`; `setup` sees the names of `plain` */
    bool is_typescript, is_json;
    JsComments comments; /* of the scripts, in source order */
    VEC(ProgramImport) imports;
    Map exports;            /* by name, "default" and `module.exports` too: the value, or the JS_SPECIFIER */
    JsNodeVec star_exports; /* each `export * from` */
    VEC(const Definition *) definitions;  /* in source order */
    const Definition *default_definition; /* the default export's, or that of <script setup>; or NULL */
    JsNodeVec snippets;                   /* the roots of the template's code, in source order */
    JsNodeVec jsx;                        /* the JSX elements */
    JsNodeVec calls;                      /* of the scripts, with `new`, in source order */
    JsNodeVec texts;                      /* strings, the text of template literals, and names in JSX */
    NodeIndex accesses, globals;
    VEC(SnippetScope *) scopes;
    VEC(const SnippetScope *) snippet_scopes; /* one for each snippet */
    bool has_broken_snippet;
} Program;

/* `lang` is js, jsx, ts or tsx, or empty. JavaScript may hold JSX and decorators. Add `plain` first. */
void program_add_script(Arena *arena, Program *program, Span span, Str lang, bool is_setup);
/* Parses JSON, which may have comments, as one expression. The tree is `plain`, and is not indexed. */
void program_add_json(Arena *arena, Program *program, Span span);

/* The names that a v-for or a slot declares for the code inside it. NULL is the template's own scope. */
const SnippetScope *program_open_scope(Arena *arena, Program *program, Span parameters, const SnippetScope *outer);
/* Gives the tree of an expression, or for a handler that is none a JS_PROGRAM. NULL if it does not parse. */
const JsNode *program_add_snippet(Arena *arena, Program *program, Span span, bool is_handler,
                                  const SnippetScope *scope);

/* Binds the names, fills the indexes, imports and exports, and finds the definitions. */
void program_finish(Arena *arena, Program *program);

/* Wherever a property of that name is read or written, in source order: `a.name` and `a['name']` (the JS_MEMBER),
 * `{ name } = a` (the JS_PROPERTY of the pattern), and in the template a free `name` (the JS_IDENTIFIER). */
JsNodeVec program_accesses(const Program *program, Str name);
/* The name under which those are listed that are written under a computed key, as in a[b] = c. */
#define COMPUTED_WRITE "[]"
/* The scripts' references to a name that they do not declare. */
JsNodeVec program_globals(const Program *program, Str name);
/* What the template's scope with that index declares under a name, or NULL. */
const JsName *program_scope_name(const Program *program, uint32_t index, Str name);
bool program_in_template(const Program *program, const JsNode *node);
/* The object of an access, without casts. NULL for the template's free names, and where there is no expression. */
const JsNode *access_object(const JsNode *access);
/* The call whose callee is the access, or NULL. */
const JsNode *access_call(const JsNode *access);

#endif
