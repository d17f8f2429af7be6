/* Server rendering: what the traversal, the props builder and the writer call while `context->ssr` is set. */
#ifndef DUOVUE_BACKEND_VUE3_SSR_SSR_H
#define DUOVUE_BACKEND_VUE3_SSR_SSR_H

#include "backend-vue3/generate/writer.h"

/* Runs on every node, the root and branches included, once v-if and v-for have wrapped it and its expressions are
 * processed. The scope of its v-slot opens next, and asset URLs follow. */
void vue3_ssr_enter(Vue3Context *context, Vue3Node *node);
/* Runs after an element's children, when the scope of its v-slot has closed. */
void vue3_ssr_exit(Vue3Context *context, Vue3Element *element);
/* Adds the properties that a v-model or a v-show stands for. */
void vue3_ssr_directive(Vue3Context *context, Vue3Element *element, Vue3Prop *directive, Vue3Properties *out);
/* Runs after the traversal, and gives the root its code. */
void vue3_ssr_finish(Vue3Context *context);

/* Writes the kinds from VUE3_TEMPLATE_LITERAL to VUE3_RETURN. */
void vue3_ssr_write(Vue3Writer *writer, const Vue3Node *node);

#endif
