/* What the files that gather a component's facts share. */
#ifndef DUOVUE_CORE_SCRIPT_FACTS_H
#define DUOVUE_CORE_SCRIPT_FACTS_H

#include "core/script/component.h"
#include "core/script/module.h"

typedef struct {
    ScriptModule module;
    ComponentFacts facts;
    Map visited; /* the addresses of the definitions read so far */
    Str emitter; /* the variable that holds what defineEmits gives */
} FactReader;

/* Options, a call that wraps them, or a class. What is defined elsewhere becomes a mixin. */
void script_read_definition(FactReader *reader, const JsNode *definition);
void script_read_class(FactReader *reader, const JsNode *class);
/* Adds the keys of an object or the strings of an array. */
void script_read_names(FactReader *reader, const JsNode *list, NameSet *names);
/* Notes the events sent, and the uses of attributes and listeners, anywhere under `root`. */
void script_read_uses(FactReader *reader, const JsNode *root);

/* Where the component that `value` stands for is imported from. */
Registration script_registration(ScriptModule *module, Str name, const JsNode *value);

/* The last name of a call's callee: `b` for a.b() and for b(). Otherwise STR_NONE. */
static inline Str script_called_name(Arena *arena, const JsNode *node) {
    if (!js_is(node, JS_CALL)) return STR_NONE;
    return node->first->kind == JS_MEMBER ? js_key_name(arena, node->first) : script_callee(node);
}

/* The value of the last property with that name in an object, or NULL. */
const JsNode *script_property(Arena *arena, const JsNode *object, Str name);

#endif
