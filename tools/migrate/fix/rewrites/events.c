/* Listeners: their names, their modifiers and the form of their handlers. */
#include "tools/migrate/compare/compare.h"
#include "tools/migrate/fix/rewriters.h"

static const Attribute *listener_of(const Rewrite *rewrite) {
    return rewrite->attribute && STR_STARTS(rewrite->attribute->key, "@") ? rewrite->attribute : NULL;
}

Refusal rewrite_native(Rewrite *rewrite) {
    const Attribute *listener = listener_of(rewrite);
    if (!listener) return NO_REWRITE;
    Attribute rest = *listener;
    for (Span found; !span_is_empty(found = markup_modifier(rewrite->markup, &rest, STR("native")));) {
        edit_erase(rewrite, found);
        rest.modifiers.start = found.end;
    }
    return NULL;
}

Refusal rewrite_hook(Rewrite *rewrite) {
    static const struct {
        Str old, new;
    } HOOKS[] = {{STR_INIT("hook:beforeMount"), STR_INIT("vue:beforeMount")},
                 {STR_INIT("hook:mounted"), STR_INIT("vue:mounted")},
                 {STR_INIT("hook:beforeUpdate"), STR_INIT("vue:beforeUpdate")},
                 {STR_INIT("hook:updated"), STR_INIT("vue:updated")},
                 {STR_INIT("hook:beforeDestroy"), STR_INIT("vue:beforeUnmount")},
                 {STR_INIT("hook:destroyed"), STR_INIT("vue:unmounted")}};
    const Attribute *listener = listener_of(rewrite);
    if (!listener) return NO_REWRITE;
    if (!span_is_empty(listener->modifiers)) return "Vue 3's hook events take no modifiers";
    for (size_t i = 0; i < COUNT_OF(HOOKS); i++) {
        if (!str_equal(rewrite_text(rewrite, listener->argument), HOOKS[i].old)) continue;
        edit_replace(rewrite, listener->argument, HOOKS[i].new);
        return NULL;
    }
    return "Vue 3 has no event for this hook";
}

/* A digit would read as a key code again, and `.delete` lets Backspace through as well. */
static Str modifier_for_code(Arena *arena, Str digits) {
    enum { DELETE = 46 };
    int code = 0;
    for (size_t i = 0; i < digits.len; i++) {
        if (i > 2 || !ascii_is_digit(digits.ptr[i])) return STR_NONE;
        code = code * 10 + digits.ptr[i] - '0';
    }
    return ascii_is_digit(code) || code == DELETE ? STR_NONE : key_named_by_code(arena, code);
}

/* Only for a lone modifier: `.prevent` beside it would then apply to every key. */
static Refusal test_code_in_handler(Rewrite *rewrite, const Attribute *listener, Str digits) {
    Code code = code_of_value(listener);
    const JsNode *root = code_parse(rewrite->arena, code);
    bool is_path = root && expr_is_path(str_trim_html(code.text));
    if (listener->modifiers.end - listener->modifiers.start != 1 + digits.len || (!is_path && !js_is(root, JS_CALL)) ||
        root->flags & JS_PARENTHESIZED)
        return "no modifier stands for just that key";
    edit_erase(rewrite, listener->modifiers);
    edit_open_quotes(rewrite, listener);
    edit_insert(rewrite, code.start + root->span.start,
                STR_CAT(rewrite->arena, STR("$event.keyCode === "), digits, STR(" && ")));
    if (is_path) edit_insert(rewrite, code.start + root->span.end, STR("($event)"));
    edit_close_quotes(rewrite, listener);
    return NULL;
}

Refusal rewrite_key_codes(Rewrite *rewrite) {
    const Attribute *listener = listener_of(rewrite);
    if (!listener) return NO_REWRITE;
    Str name = str_slice(rewrite->markup->text, 0, listener->modifiers.end);
    for (size_t start = listener->modifiers.start + 1, end; start < name.len; start = end + 1) {
        end = str_find_byte(name, '.', start);
        if (end == STR_NOT_FOUND) end = name.len;
        if (!ascii_is_digit(name.ptr[start])) continue;
        if (end - start == 1 && rewrite->round->looks_migrated) return LOOKS_MIGRATED;
        Str key = modifier_for_code(rewrite->arena, str_slice(name, start, end));
        if (!key.ptr) return test_code_in_handler(rewrite, listener, str_slice(name, start, end));
        edit_replace(rewrite, span_of(start, end), key);
    }
    return NULL;
}

Refusal rewrite_right_click(Rewrite *rewrite) {
    const Attribute *listener = listener_of(rewrite);
    if (!listener || !STR_IS(listener->key, "@click")) return NO_REWRITE;
    edit_replace(rewrite, listener->argument, STR("contextmenu"));
    edit_erase(rewrite, markup_modifier(rewrite->markup, listener, STR("right")));
    return NULL;
}

/* ---- Handlers ---- */

/* Vue 3 takes a handler for statements only if it has a semicolon. */
Refusal rewrite_statement_handler(Rewrite *rewrite) {
    const Attribute *listener = listener_of(rewrite);
    if (!listener) return NO_REWRITE;
    Str code = str_trim_html(listener->text);
    if (!js_is(code_parse(rewrite->arena, code_of_value(listener)), JS_PROGRAM) || !code.len) return NO_REWRITE;
    edit_open_quotes(rewrite, listener);
    edit_insert(rewrite, (uint32_t)(code.ptr + code.len - rewrite->markup->text.ptr), STR(";"));
    edit_close_quotes(rewrite, listener);
    return NULL;
}

Refusal rewrite_handler_arguments(Rewrite *rewrite) {
    const Attribute *listener = listener_of(rewrite);
    Code code = listener ? code_of_value(listener) : (Code){0};
    const JsNode *root = code_parse(rewrite->arena, code);
    if (!root || js_is_function(root)) return NO_REWRITE;
    Map names = {0};
    code_add_names(rewrite->arena, code.text, &names);
    if (map_find(&names, STR("args"))) return "the name `args` is taken, so you have to choose one";
    Str trimmed = str_trim_html(code.text);
    uint32_t start = code.start + (uint32_t)(trimmed.ptr - code.text.ptr);
    bool needs_braces = root->kind == JS_PROGRAM || root->kind == JS_SEQUENCE;
    edit_open_quotes(rewrite, listener);
    edit_insert(rewrite, start, needs_braces ? STR("(...args) => { ") : STR("(...args) => "));
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        if (node->kind == JS_FUNCTION || node->kind == JS_METHOD) return NO_REWRITE;
        if (node->kind != JS_IDENTIFIER || (node->role == JS_ROLE_KEY && !(node->parent->flags & JS_COMPUTED)))
            continue;
        Span span = code_span(code, node->span.start, node->span.end);
        if (STR_IS(node->text, "arguments")) edit_replace(rewrite, span, STR("args"));
        if (STR_IS(node->text, "$event")) edit_replace(rewrite, span, STR("args[0]"));
    }
    if (needs_braces) edit_insert(rewrite, start + (uint32_t)trimmed.len, STR(" }"));
    edit_close_quotes(rewrite, listener);
    return NULL;
}

/* Whether the tag is the root of a component whose script, which is at hand, cannot turn inheritance off. */
static bool inherits_attributes(Rewrite *rewrite) {
    Round *round = rewrite->round;
    return rewrite->node->parent->kind == NODE_ROOT && rewrite->finding->severity < DUOVUE_SEVERITY_CHANGE &&
           round_mentions(round, STR("export default {")) && !round_mentions(round, STR("inheritAttrs")) &&
           !round_mentions(round, STR("mixins")) && !round_mentions(round, STR("extends"));
}

/* Under Vue 3 the parent's listeners come with `$attrs`, or fall through to the root. */
Refusal rewrite_listeners_object(Rewrite *rewrite) {
    const Attribute *attribute = rewrite->attribute, *object = ATTRIBUTE(rewrite->node, "v-bind");
    bool is_spread =
        attribute && STR_IS(attribute->key, "v-on") && STR_IS(str_trim_html(attribute->text), "$listeners");
    if (!is_spread || (!(object && STR_IS(str_trim_html(object->text), "$attrs")) && !inherits_attributes(rewrite)))
        return "where the parent's listeners should go depends on `inheritAttrs` and `emits`";
    EDIT_REMOVE(rewrite, rewrite->node, attribute);
    return NULL;
}
