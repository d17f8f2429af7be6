#include "backend-vue3/stringify/value.h"

#include <math.h>

#include "backend-vue3/stringify/number.h"

void value_set_member(Arena *arena, Map *members, Str key, Value value) {
    Value *stored = ARENA_NEW(arena, Value);
    *stored = value;
    map_set(arena, members, key, stored);
}

bool value_is_truthy(Value value) {
    switch (value.kind) {
    case VALUE_BOOLEAN: return value.boolean;
    case VALUE_NUMBER: return value.number != 0 && !isnan(value.number);
    case VALUE_STRING: return value.string.len != 0;
    default: return value.kind >= VALUE_ARRAY;
    }
}

double value_to_number(Arena *arena, Value value) {
    switch (value.kind) {
    case VALUE_NULL: return 0;
    case VALUE_BOOLEAN: return value.boolean;
    case VALUE_NUMBER: return value.number;
    default: return number_from_text(arena, value_to_string(arena, value));
    }
}

static void put_string(Buf *out, Value value) {
    switch (value.kind) {
    case VALUE_UNKNOWN:
    case VALUE_UNDEFINED: BUF_PUT(out, "undefined"); break;
    case VALUE_NULL: BUF_PUT(out, "null"); break;
    case VALUE_BOOLEAN: buf_put(out, value.boolean ? STR("true") : STR("false")); break;
    case VALUE_NUMBER: number_put(out, value.number); break;
    case VALUE_OPAQUE:
    case VALUE_STRING: buf_put(out, value.string); break;
    case VALUE_OBJECT: BUF_PUT(out, "[object Object]"); break;
    case VALUE_ARRAY:
        for (uint32_t i = 0; i < value.items->len; i++) {
            if (i) buf_put_char(out, ',');
            if (!value_is_nullish(value.items->items[i])) put_string(out, value.items->items[i]);
        }
        break;
    }
}

Str value_to_string(Arena *arena, Value value) {
    if (value.kind == VALUE_STRING) return value.string;
    Buf out = buf_new(arena, 32);
    put_string(&out, value);
    return buf_finish(&out);
}

Value value_to_primitive(Arena *arena, Value value) {
    bool is_primitive = value.kind != VALUE_ARRAY && value.kind != VALUE_OBJECT;
    return is_primitive ? value : value_string(value_to_string(arena, value));
}

static void put_json_line(Buf *out, size_t depth) {
    buf_put_char(out, '\n');
    buf_put_repeated(out, ' ', 2 * depth);
}

static void put_json(Buf *out, Value value, size_t depth);

static void put_json_container(Buf *out, Value value, size_t depth) {
    bool is_array = value.kind == VALUE_ARRAY;
    uint32_t count = is_array ? value.items->len : value.members->len;
    bool is_empty = true;
    buf_put_char(out, is_array ? '[' : '{');
    for (uint32_t i = 0; i < count; i++) {
        const Value *item = is_array ? &value.items->items[i] : value.members->items[i].value;
        if (!is_array && item->kind == VALUE_UNDEFINED) continue;
        if (!is_empty) buf_put_char(out, ',');
        is_empty = false;
        put_json_line(out, depth + 1);
        if (!is_array) {
            buf_put_json(out, value.members->items[i].key);
            BUF_PUT(out, ": ");
        }
        put_json(out, *item, depth + 1);
    }
    if (!is_empty) put_json_line(out, depth);
    buf_put_char(out, is_array ? ']' : '}');
}

static void put_json(Buf *out, Value value, size_t depth) {
    if (value.kind == VALUE_ARRAY || value.kind == VALUE_OBJECT)
        put_json_container(out, value, depth);
    else if (value.kind == VALUE_STRING)
        buf_put_json(out, value.string);
    else if (value_is_nullish(value) || (value.kind == VALUE_NUMBER && !isfinite(value.number)))
        BUF_PUT(out, "null");
    else
        put_string(out, value);
}

Str value_to_display_string(Arena *arena, Value value) {
    if (value_is_nullish(value)) return STR("");
    if (value.kind != VALUE_ARRAY && value.kind != VALUE_OBJECT) return value_to_string(arena, value);
    Buf out = buf_new(arena, 64);
    put_json(&out, value, 0);
    return buf_finish(&out);
}
