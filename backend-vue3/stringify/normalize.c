#include "backend-vue3/stringify/normalize.h"

#include "backend-vue3/transform/transform.h"
#include "core/base/unicode.h"

static Str truthy_keys(Arena *arena, const Map *members) {
    Buf names = buf_new(arena, 32);
    for (uint32_t i = 0; i < members->len; i++) {
        if (!value_is_truthy(*(const Value *)members->items[i].value)) continue;
        buf_put(&names, members->items[i].key);
        buf_put_char(&names, ' ');
    }
    return buf_finish(&names);
}

static void put_classes(Buf *out, Value value) {
    if (value.kind == VALUE_ARRAY) {
        for (uint32_t i = 0; i < value.items->len; i++) put_classes(out, value.items->items[i]);
    } else if (value.kind == VALUE_STRING || value.kind == VALUE_OBJECT) {
        Str names = str_trim(value.kind == VALUE_STRING ? value.string : truthy_keys(out->arena, value.members));
        if (names.len && out->len) buf_put_char(out, ' ');
        buf_put(out, names);
    }
}

Str vue3_class_text(Arena *arena, Value value) {
    Buf out = buf_new(arena, 32);
    put_classes(&out, value);
    return buf_finish(&out);
}

static bool has_vendor_prefix(Str name) {
    return STR_STARTS(name, "webkit-") || STR_STARTS(name, "moz-") || STR_STARTS(name, "ms-");
}

Str vue3_declarations_text(Vue3Context *context, const Map *declarations) {
    Buf out = buf_new(context->arena, 64);
    for (uint32_t i = 0; i < declarations->len; i++) {
        Str name = declarations->items[i].key;
        const Str *value = declarations->items[i].value;
        if (!value) continue;
        if (!STR_STARTS(name, "--")) name = str_hyphenate(context->arena, name);
        if (has_vendor_prefix(name) && !context->options.hoist_to_module) buf_put_char(&out, '-');
        buf_put(&out, name);
        buf_put_char(&out, ':');
        buf_put(&out, *value);
        buf_put_char(&out, ';');
    }
    return buf_finish(&out);
}

/* A value that cannot be written still hides an earlier one, so it is kept as null. */
static void collect_declarations(Vue3Context *context, Value value, Map *declarations) {
    Arena *arena = context->arena;
    if (value.kind == VALUE_ARRAY) {
        for (uint32_t i = 0; i < value.items->len; i++)
            collect_declarations(context, value.items->items[i], declarations);
    } else if (value.kind == VALUE_STRING) {
        Map parsed = vue3_parse_style(context, value.string);
        for (uint32_t i = 0; i < parsed.len; i++)
            map_set(arena, declarations, parsed.items[i].key, parsed.items[i].value);
    } else if (value.kind == VALUE_OBJECT) {
        for (uint32_t i = 0; i < value.members->len; i++) {
            const Value *member = value.members->items[i].value;
            Str *text = NULL;
            if (member->kind == VALUE_STRING || member->kind == VALUE_NUMBER) {
                text = ARENA_NEW(arena, Str);
                *text = value_to_string(arena, *member);
            }
            map_set(arena, declarations, value.members->items[i].key, text);
        }
    }
}

Str vue3_style_text(Vue3Context *context, Value value) {
    /* Vue 3.4 loses a style that is a string. */
    if (value.kind == VALUE_STRING) return context->options.hoist_to_module ? STR("") : value.string;
    Map declarations = {0};
    collect_declarations(context, value, &declarations);
    map_order_like_object(context->arena, &declarations);
    return vue3_declarations_text(context, &declarations);
}
