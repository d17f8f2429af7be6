/* The stages of a Vue 2 compilation, in order. */
#ifndef DUOVUE_BACKEND_VUE2_PASSES_H
#define DUOVUE_BACKEND_VUE2_PASSES_H

#include "backend-vue2/tree.h"

/* Generated code nests many times deeper than its template. So that the module form can parse it on a small
 * stack, the generator puts these bytes, which UTF-8 never has, around an expression every so many levels. */
#define VUE2_PIECE_START '\xFE'
#define VUE2_PIECE_END '\xFF'

/* The bodies of the render functions, each `with(this){return ...}`. */
typedef struct {
    Str render;
    StrVec static_renders;
} Vue2Code;

typedef struct {
    /* Errors are for people, and get their true spans. Otherwise they are placed as the official ones are:
     * some a little early, and some nowhere. */
    bool exact_places;
    bool locate_parts; /* fill the spans of text parts */
} Vue2Reading;

typedef enum { VUE2_CHECK_AS_VUE_DOES, VUE2_CHECK_ALL, VUE2_CHECK_ALL_AS_TYPESCRIPT } Vue2Checking;

/* Whether the options' bindings are those of a <script setup>. */
static inline bool vue2_uses_setup(const duovue_options *options) {
    return options->bindings && options->bindings->script_setup != DUOVUE_OFF;
}

/* Returns NULL when there is no root element. */
Vue2Element *vue2_parse(Compilation *compilation, Vue2Reading reading);
/* Marks the subtrees that never change. */
void vue2_optimize(Vue2Element *root);
/* Marks the subtrees that can be strings, and groups them. */
void vue2_optimize_for_ssr(Arena *arena, Vue2Element *root);
Vue2Code vue2_generate(Compilation *compilation, Vue2Element *root, bool ssr);
/* Reports the expressions that Vue's own check finds not to be JavaScript. If there is no error, it returns the
 * doubts that `checking` asks for: faults which that check passes over, and which the code may not even use. */
DiagnosticVec vue2_check_expressions(Compilation *compilation, const Vue2Element *root, Vue2Checking checking);
/* The strict form, as the source of a module without its exports. */
Str vue2_write_module(Compilation *compilation, const Vue2Element *root, const Vue2Code *code);
Str vue2_dump_tree(Compilation *compilation, const Vue2Element *root);

#endif
