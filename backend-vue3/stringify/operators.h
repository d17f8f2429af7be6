/* JavaScript's operators on known values. Each gives VALUE_UNKNOWN for what it does not cover. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_OPERATORS_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_OPERATORS_H

#include "backend-vue3/stringify/value.h"
#include "core/js/ast.h"

Value value_apply_unary(Arena *arena, JsOperator op, Value operand);
/* Not for the operators that short-circuit. */
Value value_apply_binary(Arena *arena, JsOperator op, Value left, Value right);
/* object[key] */
Value value_member(Value object, Str key);
/* receiver[name]() */
Value value_call_method(Arena *arena, Value receiver, Str name);
/* Whether every object has a member of that name, or its meaning is special to JSON or Vue. */
bool value_is_special_key(Str key);

#endif
