#include "backend-vue3/stringify/operators.h"

#include <math.h>

#include "backend-vue3/stringify/number.h"
#include "core/base/unicode.h"

enum { MAX_INDEX_DIGITS = 9, FIRST_SURROGATE = 0xD800, LAST_BMP_CODE_POINT = 0xFFFF, SHIFT_MASK = 31 };

static uint32_t to_bits(Arena *arena, Value value) { return number_to_uint32(value_to_number(arena, value)); }

static Str type_name(Value value) {
    switch (value.kind) {
    case VALUE_UNDEFINED: return STR("undefined");
    case VALUE_BOOLEAN: return STR("boolean");
    case VALUE_NUMBER: return STR("number");
    case VALUE_STRING: return STR("string");
    default: return STR("object");
    }
}

Value value_apply_unary(Arena *arena, JsOperator op, Value operand) {
    switch (op) {
    case JS_OP_NOT: return value_boolean(!value_is_truthy(operand));
    case JS_OP_ADD: return value_number(value_to_number(arena, operand));
    case JS_OP_SUBTRACT: return value_number(-value_to_number(arena, operand));
    case JS_OP_BIT_NOT: return value_number((int32_t)~to_bits(arena, operand));
    case JS_OP_TYPEOF: return value_string(type_name(operand));
    case JS_OP_VOID: return value_of_kind(VALUE_UNDEFINED);
    default: return value_of_kind(VALUE_UNKNOWN);
    }
}

/* Without variables, two arrays or objects are never the same one. */
static bool strictly_equal(Value left, Value right) {
    if (left.kind != right.kind) return false;
    switch (left.kind) {
    case VALUE_BOOLEAN: return left.boolean == right.boolean;
    case VALUE_NUMBER: return left.number == right.number;
    case VALUE_STRING: return str_equal(left.string, right.string);
    default: return value_is_nullish(left);
    }
}

static bool loosely_equal(Arena *arena, Value left, Value right) {
    if (value_is_nullish(left) || value_is_nullish(right)) return value_is_nullish(left) && value_is_nullish(right);
    if (left.kind >= VALUE_ARRAY && right.kind >= VALUE_ARRAY) return false;
    left = value_to_primitive(arena, left);
    right = value_to_primitive(arena, right);
    if (left.kind == right.kind) return strictly_equal(left, right);
    return value_to_number(arena, left) == value_to_number(arena, right);
}

/* Surrogate pairs sort before the last part of the basic plane. */
static double utf16_rank(uint32_t code_point) {
    return code_point > LAST_BMP_CODE_POINT ? FIRST_SURROGATE + code_point / 0x1p21 : code_point;
}

/* Negative, zero or positive; NaN when the two have no order. */
static double compare(Arena *arena, Value left, Value right) {
    left = value_to_primitive(arena, left);
    right = value_to_primitive(arena, right);
    if (left.kind != VALUE_STRING || right.kind != VALUE_STRING) {
        double a = value_to_number(arena, left);
        double b = value_to_number(arena, right);
        return a == b ? 0 : a - b;
    }
    for (size_t i = 0, j = 0; i < left.string.len && j < right.string.len;) {
        double difference = utf16_rank(utf8_next(left.string, &i)) - utf16_rank(utf8_next(right.string, &j));
        if (difference != 0) return difference;
    }
    return (double)left.string.len - (double)right.string.len;
}

static Value add(Arena *arena, Value left, Value right) {
    left = value_to_primitive(arena, left);
    right = value_to_primitive(arena, right);
    if (left.kind == VALUE_STRING || right.kind == VALUE_STRING)
        return value_string(STR_CAT(arena, value_to_string(arena, left), value_to_string(arena, right)));
    return value_number(value_to_number(arena, left) + value_to_number(arena, right));
}

static Value calculate(JsOperator op, double a, double b) {
    uint32_t shift = number_to_uint32(b) & SHIFT_MASK;
    switch (op) {
    case JS_OP_SUBTRACT: return value_number(a - b);
    case JS_OP_MULTIPLY: return value_number(a * b);
    case JS_OP_DIVIDE: return value_number(a / b);
    case JS_OP_REMAINDER: return value_number(fmod(a, b));
    case JS_OP_POWER: return value_number(fabs(a) == 1 && !isfinite(b) ? NAN : pow(a, b));
    case JS_OP_BIT_OR: return value_number((int32_t)(number_to_uint32(a) | number_to_uint32(b)));
    case JS_OP_BIT_XOR: return value_number((int32_t)(number_to_uint32(a) ^ number_to_uint32(b)));
    case JS_OP_BIT_AND: return value_number((int32_t)(number_to_uint32(a) & number_to_uint32(b)));
    case JS_OP_SHIFT_LEFT: return value_number((int32_t)(number_to_uint32(a) << shift));
    case JS_OP_SHIFT_RIGHT: return value_number((int32_t)number_to_uint32(a) >> shift);
    case JS_OP_SHIFT_RIGHT_UNSIGNED: return value_number(number_to_uint32(a) >> shift);
    default: return value_of_kind(VALUE_UNKNOWN);
    }
}

static Value has_key(Value object, Str key) {
    if (object.kind != VALUE_OBJECT || value_is_special_key(key)) return value_of_kind(VALUE_UNKNOWN);
    return value_boolean(map_find(object.members, key) != NULL);
}

Value value_apply_binary(Arena *arena, JsOperator op, Value left, Value right) {
    switch (op) {
    case JS_OP_ADD: return add(arena, left, right);
    case JS_OP_EQUAL: return value_boolean(loosely_equal(arena, left, right));
    case JS_OP_NOT_EQUAL: return value_boolean(!loosely_equal(arena, left, right));
    case JS_OP_STRICT_EQUAL: return value_boolean(strictly_equal(left, right));
    case JS_OP_STRICT_NOT_EQUAL: return value_boolean(!strictly_equal(left, right));
    case JS_OP_LESS: return value_boolean(compare(arena, left, right) < 0);
    case JS_OP_GREATER: return value_boolean(compare(arena, left, right) > 0);
    case JS_OP_LESS_EQUAL: return value_boolean(compare(arena, left, right) <= 0);
    case JS_OP_GREATER_EQUAL: return value_boolean(compare(arena, left, right) >= 0);
    case JS_OP_IN: return has_key(right, value_to_string(arena, left));
    default: return calculate(op, value_to_number(arena, left), value_to_number(arena, right));
    }
}

bool value_is_special_key(Str key) {
    static const Str KEYS[] = {STR_INIT("constructor"),   STR_INIT("hasOwnProperty"),
                               STR_INIT("isPrototypeOf"), STR_INIT("propertyIsEnumerable"),
                               STR_INIT("toJSON"),        STR_INIT("toLocaleString"),
                               STR_INIT("toString"),      STR_INIT("valueOf")};
    return STR_STARTS(key, "__") || STR_IN(key, KEYS);
}

static bool read_index(Str key, size_t *index) {
    if (!key.len || key.len > MAX_INDEX_DIGITS || (key.len > 1 && key.ptr[0] == '0')) return false;
    *index = 0;
    for (size_t at = 0; at < key.len; at++) {
        if (!ascii_is_digit(key.ptr[at])) return false;
        *index = *index * 10 + (size_t)(key.ptr[at] - '0');
    }
    return true;
}

static Value character_at(Str text, size_t index) {
    size_t unit = 0;
    for (size_t at = 0; at < text.len;) {
        size_t start = at;
        bool is_pair = utf8_next(text, &at) > LAST_BMP_CODE_POINT;
        unit += is_pair ? 2 : 1;
        if (unit > index) return is_pair ? value_of_kind(VALUE_UNKNOWN) : value_string(str_slice(text, start, at));
    }
    return value_of_kind(VALUE_UNDEFINED);
}

/* Goes by the look of the names that built-in prototypes have. */
static bool may_name_method(Str key) {
    static const Str VALUES[] = {STR_INIT("true"),   STR_INIT("false"),  STR_INIT("null"),    STR_INIT("undefined"),
                                 STR_INIT("string"), STR_INIT("number"), STR_INIT("boolean"), STR_INIT("object")};
    for (size_t at = 0; at < key.len; at++)
        if (!ascii_is_word(key.ptr[at])) return false;
    return key.len > 1 && (ascii_is_lower(key.ptr[0]) || key.ptr[0] == '_') && !STR_IN(key, VALUES);
}

Value value_member(Value object, Str key) {
    if (object.kind == VALUE_OBJECT) {
        const Value *member = map_get(object.members, key);
        return member ? *member : value_of_kind(value_is_special_key(key) ? VALUE_UNKNOWN : VALUE_UNDEFINED);
    }
    bool is_array = object.kind == VALUE_ARRAY;
    bool has_items = is_array || object.kind == VALUE_STRING;
    if (has_items && STR_IS(key, "length"))
        return value_number(is_array ? object.items->len : (double)utf16_length(object.string));
    size_t index = 0;
    if (!has_items || !read_index(key, &index))
        return value_of_kind(value_is_nullish(object) || may_name_method(key) ? VALUE_UNKNOWN : VALUE_UNDEFINED);
    if (!is_array) return character_at(object.string, index);
    return index < object.items->len ? object.items->items[index] : value_of_kind(VALUE_UNDEFINED);
}

Value value_call_method(Arena *arena, Value receiver, Str name) {
    if (STR_IS(name, "toString") && !value_is_nullish(receiver)) return value_string(value_to_string(arena, receiver));
    if (receiver.kind == VALUE_STRING) {
        if (STR_IS(name, "toUpperCase")) return value_string(str_upper(arena, receiver.string));
        if (STR_IS(name, "toLowerCase")) return value_string(str_lower(arena, receiver.string));
        if (STR_IS(name, "trim")) return value_string(str_trim(receiver.string));
    }
    return value_of_kind(VALUE_UNKNOWN);
}
