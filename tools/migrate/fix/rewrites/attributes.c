/* Attributes: their order, their names and how their values are read. */
#include "core/html/entities.h"
#include "tools/migrate/fix/rewriters.h"

/* Keeps the text that Vue 2 passed on, which matters where it ends up in v-html or in a URL. */
Refusal rewrite_entities(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute) return NO_REWRITE;
    Str text = attribute->text;
    for (size_t at = 0, next; (at = str_find_byte(text, '&', at)) != STR_NOT_FOUND; at = next) {
        next = str_find_byte(text, '&', at + 1);
        if (next == STR_NOT_FOUND) next = text.len;
        Str piece = str_slice(text, at, next),
            decoded = decode_entities(rewrite->arena, piece, ENTITIES_VUE3_ATTRIBUTE);
        if (str_equal(decoded, decode_entities(rewrite->arena, piece, ENTITIES_VUE2_ATTRIBUTE))) continue;
        if (is_html_space(decoded.ptr[0])) return "a line break or a tab was plainly meant, and Vue 3 gives it";
        edit_insert(rewrite, attribute->value.start + (uint32_t)at + 1, STR("amp;"));
    }
    return NULL;
}

/* Of several with one name, fixed or bound, Vue 2 uses the last. */
Refusal rewrite_duplicate(Rewrite *rewrite) {
    const Attribute *found = rewrite->attribute;
    if (!found) return NO_REWRITE;
    const Node *node = rewrite->node;
    Str other = markup_is_bound(found) ? str_from(found->key, 1) : STR_CAT(rewrite->arena, STR(":"), found->key);
    const Attribute *same = markup_attribute(node, found->key);
    const Attribute *twin = same->namesake ? NULL : markup_attribute(node, other);
    if (twin) {
        EDIT_REMOVE(rewrite, node, twin < same ? twin : same);
        return NULL;
    }
    if (same->namesake != found) return "an earlier one of that name has to go first";
    for (; same->namesake; same = same->namesake) EDIT_REMOVE(rewrite, node, same);
    return NULL;
}

/* ---- Order ---- */

/* Whether it can clash with a key of a bound object. Classes, styles and listeners are merged instead. */
static bool can_be_overridden(const Rewrite *rewrite, const Attribute *attribute) {
    static const Str APART[] = {STR_INIT("class"), STR_INIT("style"), STR_INIT("key"), STR_INIT("ref"), STR_INIT("is")};
    Str key = attribute->key;
    if (STR_STARTS(key, "@") || STR_STARTS(key, "#")) return false;
    if (STR_STARTS(key, "v-")) return STR_STARTS(key, "v-model") && markup_is_component(rewrite->node);
    return !STR_IN(markup_is_bound(attribute) ? str_from(key, 1) : key, APART);
}

/* Under Vue 2 the object's style wins over a fixed one, and the parent's listeners run after the tag's own. */
static bool must_precede(const Attribute *attribute, const Attribute *object) {
    return STR_IS(attribute->key, "style") ||
           (STR_STARTS(attribute->key, "@") && str_find(object->text, STR("$attrs"), 0) != STR_NOT_FOUND);
}

Refusal rewrite_object_order(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    const Attribute *object = rewrite->attribute, *first = node->attributes;
    if (!object || markup_attribute(node, object->key)->namesake) return NO_REWRITE;
    while (first < object && !can_be_overridden(rewrite, first)) first++;
    const Attribute *barrier = first;
    while (barrier < object && !must_precede(barrier, object)) barrier++;
    if (first < object && barrier == object) edit_move_before(rewrite, node, object, first);
    for (; barrier < object && first < object; first++)
        if (can_be_overridden(rewrite, first)) edit_move_after(rewrite, node, first, object);
    return NULL;
}

/* For `class` and `style`, after their own binding or after a bound object. */
Refusal rewrite_fixed_first(Rewrite *rewrite) {
    const Attribute *bound = rewrite->attribute;
    if (!bound) return NO_REWRITE;
    Str name = markup_is_bound(bound)                                 ? str_from(bound->key, 1)
               : rule_of(rewrite->finding->rule) == &RULE_STYLE_ORDER ? STR("style")
                                                                      : STR("class");
    const Attribute *fixed = markup_attribute(rewrite->node, name);
    if (!fixed || fixed <= bound) return NO_REWRITE;
    edit_move_before(rewrite, rewrite->node, fixed, bound);
    return NULL;
}

/* ---- Bindings ---- */

Refusal rewrite_object_array(Rewrite *rewrite) {
    Code code = rewrite_code(rewrite);
    const JsNode *array = code_parse(rewrite->arena, code);
    if (!js_is(array, JS_ARRAY) || !array->first || !code.attribute) return NO_REWRITE;
    bool is_padded = is_html_space(code.text.ptr[array->span.start + 1]);
    edit_open_quotes(rewrite, code.attribute);
    edit_replace(rewrite, code_span(code, array->span.start, array->span.start + 1), is_padded ? STR("{") : STR("{ "));
    JS_EACH_CHILD(item, array) {
        if (item->kind == JS_SPREAD || item->kind == JS_HOLE || item->flags & JS_PARENTHESIZED) return NO_REWRITE;
        edit_insert(rewrite, code.start + item->span.start, STR("..."));
    }
    edit_replace(rewrite, code_span(code, array->span.end - 1, array->span.end), is_padded ? STR("}") : STR(" }"));
    edit_close_quotes(rewrite, code.attribute);
    return NULL;
}

Refusal rewrite_prop_name(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || !markup_is_bound(attribute)) return "the keys of the object are not known";
    Str name = str_camelize(rewrite->arena, rewrite_text(rewrite, attribute->argument));
    edit_replace(rewrite, attribute->argument, STR_IS(name, "innerHtml") ? STR("innerHTML") : name);
    return NULL;
}

Refusal rewrite_enumerated(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute;
    if (!attribute || markup_is_bound(attribute)) return "it depends on the values at run time";
    if (attribute->text.len) return "Vue 2 took this value for true, which may not be what was meant";
    edit_replace(rewrite, (Span){attribute->modifiers.end, attribute->span.end}, STR("=\"true\""));
    return NULL;
}
