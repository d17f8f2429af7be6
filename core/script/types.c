/* The names that the types given to defineProps and defineEmits declare. Only the file's own types are known. */
#include "core/script/module.h"

/* What is wanted of a type. */
typedef enum {
    WANT_KEYS,
    WANT_EVENTS, /* keys, and the first parameter of each call signature */
    WANT_STRINGS /* the members of a union of string literals */
} Want;

static void collect(ScriptModule *module, const JsNode *type, Want want, NameSet *names);

static void add(ScriptModule *module, NameSet *names, Str name, const JsNode *declaration) {
    if (name.ptr)
        map_set(module->arena, &names->names, name, (void *)declaration);
    else
        names->complete = false;
}

/* Pick<T, K> and Omit<T, K>. */
static void collect_filtered(ScriptModule *module, const JsNode *type, Want want, bool picks, NameSet *names) {
    NameSet all = {.complete = true}, listed = {.complete = true};
    collect(module, type->next, WANT_STRINGS, &listed);
    if (!picks) collect(module, type, want, &all);
    const NameSet *candidates = picks ? &listed : &all;
    names->complete &= listed.complete && all.complete;
    if (!picks && !listed.complete) return;
    for (uint32_t i = 0; i < candidates->names.len; i++) {
        Str name = candidates->names.items[i].key;
        if (!script_step(module)) {
            names->complete = false;
            return;
        }
        if (picks || !map_find(&listed.names, name)) add(module, names, name, candidates->names.items[i].value);
        script_step_back(module);
    }
}

static void collect_reference(ScriptModule *module, const JsNode *reference, Want want, NameSet *names) {
    static const Str KEEPING_KEYS[] = {STR_INIT("Partial"), STR_INIT("Required"), STR_INIT("Readonly")};
    Str name = js_find_role(reference->first->next, JS_ROLE_NAME) ? STR_NONE : reference->first->text;
    const JsNodeVec *declarations = map_get(&module->types, name);
    const JsNode *argument = map_find(&module->imports, name) ? NULL : script_type_argument(reference);
    if (declarations) {
        for (uint32_t i = 0; i < declarations->len && module->fuel; i++)
            collect(module, declarations->items[i], want, names);
        names->complete &= module->fuel > 0;
    } else if (argument && STR_IN(name, KEEPING_KEYS)) {
        collect(module, argument, want, names);
    } else if (argument && argument->next && (STR_IS(name, "Pick") || STR_IS(name, "Omit"))) {
        collect_filtered(module, argument, want, STR_IS(name, "Pick"), names);
    } else {
        names->complete = false;
    }
}

static void collect(ScriptModule *module, const JsNode *type, Want want, NameSet *names) {
    if (!type || !script_step(module)) {
        names->complete = false;
        return;
    }
    switch (type->kind) {
    case JS_TYPE_REFERENCE: collect_reference(module, type, want, names); break;
    case JS_TYPE_ALIAS: collect(module, type->last, want, names); break;
    case JS_INTERFACE:
    case JS_TYPE_OBJECT:
    case JS_TYPE_UNION:
    case JS_TYPE_INTERSECTION:
        for (const JsNode *part = type->first; part && (module->fuel || names->complete); part = part->next)
            if (part->role != JS_ROLE_NAME && part->role != JS_ROLE_TYPE_PARAMETERS) collect(module, part, want, names);
        break;
    case JS_TYPE_PROPERTY:
        add(module, names, want == WANT_STRINGS ? STR_NONE : js_key_name(module->arena, type), type);
        break;
    case JS_TYPE_SIGNATURE:
        if (want == WANT_EVENTS)
            collect(module, js_child(js_child(type, JS_ROLE_PARAMETER), JS_ROLE_TYPE), WANT_STRINGS, names);
        break;
    case JS_TYPE_LITERAL:
        add(module, names, want == WANT_STRINGS ? js_string_value(module->arena, type->first) : STR_NONE, type);
        break;
    default: names->complete = false;
    }
    script_step_back(module);
}

void script_type_keys(ScriptModule *module, const JsNode *type, NameSet *keys) {
    collect(module, type, WANT_KEYS, keys);
}

void script_type_events(ScriptModule *module, const JsNode *type, NameSet *events) {
    collect(module, type, WANT_EVENTS, events);
}
