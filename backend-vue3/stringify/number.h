/* JavaScript's conversions between numbers and text. They do not depend on the locale. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_NUMBER_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_NUMBER_H

#include "core/base/buf.h"

/* As String(number). */
void number_put(Buf *out, double number);
/* As Number(text). */
double number_from_text(Arena *arena, Str text);
/* As number >>> 0. */
uint32_t number_to_uint32(double number);

#endif
