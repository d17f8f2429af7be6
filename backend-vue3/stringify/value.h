/* The JavaScript values that a constant expression can have, with the language's conversions. */
#ifndef DUOVUE_BACKEND_VUE3_STRINGIFY_VALUE_H
#define DUOVUE_BACKEND_VUE3_STRINGIFY_VALUE_H

#include "core/base/buf.h"
#include "core/base/map.h"

typedef enum {
    VALUE_UNKNOWN, /* only running the code would tell; never found inside an array or object */
    VALUE_UNDEFINED,
    VALUE_NULL,
    VALUE_BOOLEAN,
    VALUE_NUMBER,
    VALUE_STRING,
    VALUE_ARRAY,
    VALUE_OBJECT,
    VALUE_OPAQUE /* a function, regular expression or BigInt that is the whole expression; `string` is its text */
} ValueKind;

typedef struct Value Value;
typedef VEC(Value) ValueVec;

struct Value {
    ValueKind kind;
    bool is_hole; /* of an array's item */
    union {
        bool boolean;
        double number;
        Str string;
        ValueVec *items;
        Map *members; /* to Value, in the order that JavaScript lists the keys */
    };
};

static inline Value value_of_kind(ValueKind kind) { return (Value){.kind = kind}; }
static inline Value value_boolean(bool boolean) { return (Value){VALUE_BOOLEAN, .boolean = boolean}; }
static inline Value value_number(double number) { return (Value){VALUE_NUMBER, .number = number}; }
static inline Value value_string(Str string) { return (Value){VALUE_STRING, .string = string}; }
static inline bool value_is_nullish(Value value) { return value.kind == VALUE_UNDEFINED || value.kind == VALUE_NULL; }

void value_set_member(Arena *arena, Map *members, Str key, Value value);

bool value_is_truthy(Value value);
double value_to_number(Arena *arena, Value value);
Str value_to_string(Arena *arena, Value value);
/* Arrays and objects become strings. */
Value value_to_primitive(Arena *arena, Value value);
/* As Vue's toDisplayString. */
Str value_to_display_string(Arena *arena, Value value);

#endif
