/* The state of one Vue 3 compilation, from the tree builder to the code generator. */
#ifndef DUOVUE_BACKEND_VUE3_CONTEXT_H
#define DUOVUE_BACKEND_VUE3_CONTEXT_H

#include "backend-vue3/tree.h"
#include "core/compilation.h"

/* The options with the target's defaults filled in. */
typedef struct {
    bool production;
    bool comments;
    bool preserve_whitespace;
    bool module_mode;
    bool prefix_identifiers;
    bool hoist_static;
    bool hoist_to_module;
    bool stringify_static;
    bool cache_handlers;
    bool slotted;
    bool hmr;
    bool source_map;
    bool keeps_identifiers; /* of every expression, for a source map or the tree dump */
    bool inline_render;
    bool is_ts;
    bool in_ssr; /* the whole compilation is for the server, its vnode branches included */
    bool assets;
    Str scope_id;  /* a null `ptr` for none */
    Str self_name; /* the component's own name, from the file's */
} Vue3Options;

/* The variables that v-for and v-slot have put in scope. */
typedef struct {
    StrVec names;  /* outermost first */
    Map outermost; /* name to its first place in `names`, plus 1; 0 once out of scope */
} Vue3Scope;

typedef struct {
    Compilation *compilation;
    Arena *arena;
    Vue3Options options;
    Vue3Parent *root;
    VEC(Span) end_tag_tails; /* in order: what follows the name and one more character, in the end tags that have it */

    /* What the code needs declared before it. */
    Vue3Helpers helpers;
    Map components, directives; /* sets of names; a component that may be this one ends in `__self` */
    Map *imports;               /* path to the expression that names it */
    Vue3Nodes hoists;           /* null where one was withdrawn */
    uint32_t cache_count, temp_count;

    /* Where the traversal is. */
    bool ssr;            /* it runs the SSR transforms, not the vnode ones */
    bool in_slot_branch; /* it makes the vnode branch of an SSR slot */
    bool in_once;
    uint32_t for_depth, slot_depth;
    Vue3Scope *scope;
    Vue3Props stray_slots; /* each v-slot on a <template> that is not a component's child */
    /* Set before each child is entered, and not restored after it. While a parent's children are traversed, those
     * that were removed leave null items. */
    Vue3Parent *parent, *grandparent;

    struct Vue3Scratch *scratch;
} Vue3Context;

/* Resolves the options, and reports those that contradict each other. */
void vue3_context_init(Vue3Context *context, Compilation *compilation);

static inline Vue3Helper vue3_use(Vue3Context *context, Vue3Helper helper) {
    vue3_helpers_add(&context->helpers, helper);
    return helper;
}

/* Uses the helper and gives the name that code calls it by. */
static inline Str vue3_use_alias(Vue3Context *context, Vue3Helper helper) {
    return vue3_helper_alias(vue3_use(context, helper));
}

static inline bool vue3_is_custom_element(const Vue3Context *context, Str tag) {
    const duovue_options *options = context->compilation->options;
    return options->vue3.is_custom_element && options->vue3.is_custom_element(options->user, tag);
}

static inline duovue_binding_kind vue3_binding_kind(Vue3Context *context, Str name) {
    if (!context->compilation->options->bindings) return DUOVUE_BINDING_NONE;
    const duovue_binding *binding = compilation_binding(context->compilation, name);
    return binding ? binding->kind : DUOVUE_BINDING_NONE;
}

typedef struct {
    Vue3Expression name;
    uint32_t index; /* in the context's `hoists` */
} Vue3HoistReference;

/* Moves code to a module-level constant, and gives the VUE3_SIMPLE that names it, a Vue3HoistReference. */
Vue3Node *vue3_hoist(Vue3Context *context, Vue3Node *code);
/* Wraps code so that it is evaluated once for each component instance. */
Vue3Cache *vue3_cache(Vue3Context *context, Vue3Node *code);

#endif
