/* A component's parsed scripts, with their top-level names indexed. */
#ifndef DUOVUE_CORE_SCRIPT_MODULE_H
#define DUOVUE_CORE_SCRIPT_MODULE_H

#include "core/js/parser.h"
#include "core/script/script.h"
#include "core/script/shapes.h"

typedef struct {
    Str source;
    Str imported; /* "default", "*", or the name of the export */
    bool type_only;
} ScriptImport;

typedef struct {
    Arena *arena;
    const JsNode *plain, *setup; /* either may be NULL */
    Map imports;                 /* from a local name to its ScriptImport */
    Map types;                   /* from a name to a JsNodeVec of its declarations */
    size_t fuel;
    unsigned depth;
} ScriptModule;

ScriptError script_parse(Arena *arena, const Scripts *scripts, ScriptModule *module);
/* For scripts that are parsed already. Either may be null. */
ScriptModule script_module(Arena *arena, const JsNode *plain, const JsNode *setup);
/* How a script with that `lang` or extension is parsed. */
JsSyntax script_syntax(Str lang);

/* Names can refer to each other in circles, or fan out without end. So whatever follows names brackets each step
 * with this pair, and gives up when script_step says no. */
bool script_step(ScriptModule *module);
static inline void script_step_back(ScriptModule *module) { module->depth--; }

/* The statement itself, or what it exports. */
static inline const JsNode *script_declaration(const JsNode *statement) {
    bool exports = statement->kind == JS_EXPORT && statement->first && statement->first->role == JS_ROLE_VALUE;
    return exports ? statement->first : statement;
}

/* The name of the function that `node` calls, if it is a call of a plain name; otherwise STR_NONE. */
static inline Str script_callee(const JsNode *node) {
    bool named = js_is(node, JS_CALL) && !(node->flags & JS_CHAINED) && node->first->kind == JS_IDENTIFIER;
    return named ? node->first->text : STR_NONE;
}

/* The defineProps call that `node` is, or that its withDefaults wraps; otherwise NULL. */
const JsNode *script_props_call(const JsNode *node);
/* The prop that a defineModel call declares. */
Str script_model_name(Arena *arena, const JsNode *call);

/* Add the keys of an object type, and the events of a defineEmits type. */
void script_type_keys(ScriptModule *module, const JsNode *type, NameSet *keys);
void script_type_events(ScriptModule *module, const JsNode *type, NameSet *events);

#endif
