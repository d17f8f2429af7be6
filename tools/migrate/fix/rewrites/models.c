/* Two-way bindings. */
#include "tools/migrate/fix/rewriters.h"

Refusal rewrite_sync(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return "the keys of the object are not known";
    if (!STR_IS(rewrite_text(rewrite, attribute->modifiers), ".sync"))
        return "v-model would pass the other modifiers to the child";
    edit_replace(rewrite, (Span){attribute->span.start, attribute->argument.start}, STR("v-model:"));
    edit_erase(rewrite, attribute->modifiers);
    return NULL;
}

/* On a form control, Vue 2 ignores an argument and a :value. */
Refusal rewrite_invalid_model(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (attribute && !markup_is_component(rewrite->node)) {
        if (STR_IS(attribute->key, "v-model:value") || STR_IS(attribute->key, "v-model:checked")) {
            edit_erase(rewrite, (Span){attribute->argument.start - 1, attribute->argument.end});
            return NULL;
        }
        if (STR_IS(attribute->key, ":value")) {
            EDIT_REMOVE(rewrite, rewrite->node, attribute);
            return NULL;
        }
    }
    return "it needs something else to write to";
}

/* `010` and `1st` are numbers to Vue 2's cast, and not the same as code. */
static bool is_plain_number(Str text) {
    if (STR_STARTS(text, "-")) text = str_from(text, 1);
    size_t dots = 0;
    for (size_t i = 0; i < text.len; i++)
        if (!ascii_is_digit(text.ptr[i]) && (text.ptr[i] != '.' || dots++ || !i || i + 1 == text.len)) return false;
    return text.len && !(text.len > 1 && text.ptr[0] == '0' && text.ptr[1] != '.');
}

Refusal rewrite_choice_number(Rewrite *rewrite) {
    const Attribute *value = ATTRIBUTE(rewrite->node, "value");
    if (!value || !is_plain_number(value->text)) return NO_REWRITE;
    edit_insert(rewrite, value->span.start, STR(":"));
    return NULL;
}
