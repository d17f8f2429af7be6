/* Parsing, as the expression module's files share it. */
#ifndef DUOVUE_BACKEND_VUE3_EXPRESSION_SYNTAX_H
#define DUOVUE_BACKEND_VUE3_EXPRESSION_SYNTAX_H

#include "backend-vue3/expression/expression.h"
#include "core/js/parser.h"

/* Reports a syntax error at `span` and returns NULL. */
const JsNode *vue3_parse_script(Vue3Context *context, Str text, JsForm form, JsSyntax syntax, Span span);

#endif
