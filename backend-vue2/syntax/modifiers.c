#include "backend-vue2/syntax.h"
#include "core/base/words.h"

#include "backend-vue2/words/modifiers.words.inc"

Vue2Modifiers vue2_parse_modifiers(Arena *arena, Str *name) {
    if (!str_has_byte(*name, '.')) return (Vue2Modifiers){0};
    /* Dots inside a dynamic argument belong to its expression. */
    size_t first_dot = name->len;
    for (size_t at = name->len; at-- && name->ptr[at] != ']';)
        if (name->ptr[at] == '.') first_dot = at;
    if (first_dot == name->len) return (Vue2Modifiers){0};

    Map names = {0};
    size_t lone_dots = 0;
    for (size_t dot = first_dot, next; dot < name->len; dot = next) {
        next = str_find_byte(*name, '.', dot + 1);
        if (next == STR_NOT_FOUND) next = name->len;
        if (next == dot + 1)
            lone_dots++;
        else
            map_add(arena, &names, str_slice(*name, dot + 1, next));
    }
    name->len = first_dot;
    if (lone_dots) {
        Buf dotted = buf_new(arena, name->len + lone_dots);
        buf_put(&dotted, *name);
        buf_put_repeated(&dotted, '.', lone_dots);
        *name = buf_str(&dotted);
    }

    map_order_like_object(arena, &names);
    Vue2Modifiers modifiers = {ARENA_ARRAY(arena, Vue2Modifier, names.len), names.len, 0};
    for (uint32_t i = 0; i < names.len; i++) {
        Str key = names.items[i].key;
        modifiers.items[i] = (Vue2Modifier){key, word_value(&MODIFIER_FLAGS, key)};
        modifiers.flags |= modifiers.items[i].flag;
    }
    return modifiers;
}
