/* What a component's scripts declare about it, read without running them. */
#ifndef DUOVUE_CORE_SCRIPT_COMPONENT_H
#define DUOVUE_CORE_SCRIPT_COMPONENT_H

#include "core/base/fact.h"
#include "core/script/script.h"

/* A component under the name that templates know it by, or a mixin. */
typedef struct {
    Str name;     /* as written; STR_NONE for a mixin, or for app.component(X.name, X) */
    Str source;   /* the specifier that it is imported from, lazily or not; STR_NONE if that is not known */
    Str imported; /* "default", or the name of the export */
} Registration;

typedef VEC(Registration) RegistrationVec;

typedef struct {
    ScriptError error; /* with one, nothing is known */
    bool found;        /* the options or <script setup> were found, or there is no script; else nothing is known */
    Str name;          /* STR_NONE if there is none */

    NameSet props;
    NameSet emits;      /* declared by `emits`, defineEmits or defineModel */
    bool has_emits;     /* there is such a declaration */
    NameSet emitted;    /* passed to $emit or emit in the scripts; see script_add_emitted for the template */
    NameSet filters;    /* local ones */
    NameSet members;    /* data, computed, methods, inject and what setup gives */
    Fact has_model;     /* Vue 2's `model` option */
    Str model_prop;     /* "value" unless `model` says otherwise; STR_NONE if it cannot be read */
    Str model_event;    /* "input", likewise */
    Fact inherit_attrs; /* FACT_YES by default */
    Fact functional;
    Fact uses_listeners; /* the scripts mention $listeners, or a functional component's listeners */
    Fact uses_attrs;     /* they mention $attrs, useAttrs or a context's attrs */

    /* The `mixins`, `extends`, base class and spread options that are defined elsewhere. The facts above leave out
     * whatever these add, so they are whole only if there is none. */
    RegistrationVec mixins;
    RegistrationVec components; /* `components`, and with <script setup> whatever is imported */
    bool components_complete;
} ComponentFacts;

/* Reads a .vue file's scripts, or a .js or .ts file given as the plain one. The facts live in the arena. */
ComponentFacts script_read_component(Arena *arena, const Scripts *scripts);
/* Reads the component or mixin that a module exports under a name. */
ComponentFacts script_read_export(Arena *arena, ScriptBlock block, Str name);

struct JsNode;
/* Adds the events that the $emit calls in a tree send, such as a handler of the template. */
void script_add_emitted(Arena *arena, const struct JsNode *root, NameSet *emitted);

/* What a module does for other components. */
typedef struct {
    ScriptError error;
    RegistrationVec components; /* Vue.component('x', X) and app.component('x', X) */
    Map filters;                /* the names in Vue.filter('x', f) */
    /* What it passes on, as an index.js does: `name` is the exported name, "default", or "*" for export *. */
    RegistrationVec exports;
} ModuleFacts;

ModuleFacts script_read_module(Arena *arena, ScriptBlock block);

#endif
