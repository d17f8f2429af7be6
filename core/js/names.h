/* The language's own bindings: which declaration each identifier of a tree refers to. scope.h has Vue's rules,
 * which generated code must follow. */
#ifndef DUOVUE_CORE_JS_NAMES_H
#define DUOVUE_CORE_JS_NAMES_H

#include "core/js/ast.h"

typedef enum { JS_NAME_VARIABLE, JS_NAME_FUNCTION, JS_NAME_CLASS, JS_NAME_PARAMETER, JS_NAME_IMPORT } JsNameKind;

typedef struct {
    const JsNode *declaration; /* the identifier that declares it; its parents tell how */
    const JsNode *scope;       /* the program, function, block or loop that it lives in */
    JsNodeVec references;      /* in source order, without the declaration */
    JsNameKind kind;
    bool is_reassigned;
} JsName;

/* What a declaring or referring identifier is bound to. NULL for a global, a key, and any other node. */
const JsName *js_name_of(const JsNode *identifier);

#endif
