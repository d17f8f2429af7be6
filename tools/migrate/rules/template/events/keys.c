/* Key modifiers. Each side's are turned into the set of keys that get through. */
#include "core/base/buf.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal rewrite_key_codes(Rewrite *rewrite);

static const Rule RULE_KEY_CODE = {
    .info = {.name = "key-code",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Key codes are no longer modifiers",
             .explanation =
                 "Vue 3 compares a modifier with `event.key`, so a number never matches, or matches the digit.",
             .before = "<div><input @keyup.13=\"send\"></div>",
             .after = "<div><input @keyup.enter=\"send\"></div>"},
    .vue2 = "runs for the key with code {0}",
    .vue3 = "waits for a key named \"{0}\"",
    .help = "{1}",
    .rewrite = rewrite_key_codes,
};

static const Rule RULE_KEY_ALIAS = {
    .info = {.name = "key-alias",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "`config.keyCodes` is gone",
             .explanation = "A modifier that is not the name of a key worked through `Vue.config.keyCodes`. Vue 3 only "
                            "compares it with `event.key` in kebab case.",
             .before = "<div><input @keyup.save-key=\"save\"></div>",
             .after = "<div><input @keyup.f2=\"save\"></div>"},
    .vue2 = "looks `{0}` up in `config.keyCodes`",
    .vue3 = "waits for a key named \"{0}\"",
    .help = "use the key's own name",
    .refusal = "it depends on `config.keyCodes`",
    .flags = EITHER_WAY,
};

static const Rule RULE_KEY_ON_OTHER_EVENT = {
    .info = {.name = "key-on-other-event",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "A key modifier only filters `keyup`, `keydown` and `keypress`",
             .explanation =
                 "Vue 2 looks at the event that is passed, so it filters a key event that a child emits under another "
                 "name, and throws if something else is passed. Vue 3 goes by the name of the listener.",
             .before = "<div><search-box @typed.enter=\"search\"></search-box></div>",
             .after = "<div><search-box @typed=\"$event.key === 'Enter' && search($event)\"></search-box></div>"},
    .vue2 = "applies `.{1}` whenever `{0}` passes a key event",
    .vue3 = "decides by the name of the listener alone",
    .help = "test `$event.key` in the handler",
    .refusal = IN_CHILD,
    .flags = EITHER_WAY,
};

/* The key code that a modifier is to Vue 2, or 0. */
static int code_of(Str modifier) {
    int code = 0;
    for (size_t i = 0; i < modifier.len && i < 4 && ascii_is_digit(modifier.ptr[i]); i++)
        code = code * 10 + modifier.ptr[i] - '0';
    return code;
}

/* The modifier for the key that has a code, or STR_NONE. */
static Str key_named_by_code(Arena *arena, int code) {
    static const char *const NAMES[] = {
        [8] = "backspace", [9] = "tab",      [13] = "enter",     [19] = "pause",  [20] = "caps-lock", [27] = "esc",
        [32] = "space",    [33] = "page-up", [34] = "page-down", [35] = "end",    [36] = "home",      [37] = "left",
        [38] = "up",       [39] = "right",   [40] = "down",      [45] = "insert", [46] = "delete"};
    enum { F1 = 112, F12 = 123 };
    if (code < (int)COUNT_OF(NAMES)) return str_of(NAMES[code]);
    Buf name = buf_new(arena, 4);
    if (ascii_is_upper(code) || ascii_is_digit(code)) buf_put_char(&name, ascii_lower((char)code));
    if (code >= F1 && code <= F12) buf_printf(&name, "f%d", code - F1 + 1);
    return name.len ? buf_str(&name) : STR_NONE;
}

static void add_key(Arena *arena, StrVec *keys, Str name) {
    if (STR_STARTS(name, "arrow-")) name = str_from(name, strlen("arrow-"));
    VEC_PUSH(arena, keys, STR_IS(name, "escape") ? STR("esc") : name);
}

static StrVec keys_through(Arena *arena, const Listener *listener, bool reads_codes) {
    StrVec keys = {0};
    for (uint32_t i = 0; listener->checks_keys && i < listener->keys.len; i++) {
        Str modifier = listener->keys.items[i];
        int code = code_of(modifier);
        if (code && reads_codes) {
            Str name = key_named_by_code(arena, code);
            add_key(arena, &keys, name.ptr ? name : STR_CAT(arena, STR("code "), modifier));
        } else if (!STR_IS(modifier, "native") && (!code || modifier.len == 1)) {
            add_key(arena, &keys, modifier);
            if (STR_IS(modifier, "delete")) add_key(arena, &keys, STR("backspace"));
        }
    }
    return keys;
}

/* The key that `$event.key === 'Enter'` or `$event.keyCode === 13` lets through, as a listener with that modifier. */
static bool read_key_test(Arena *arena, const JsNode *test, Listener *filter) {
    if (test->kind != JS_BINARY || (test->op != JS_OP_STRICT_EQUAL && test->op != JS_OP_EQUAL)) return false;
    const JsNode *member = test->first, *value = member->next;
    if (member->kind != JS_MEMBER || !JS_IS_NAMED(member->first, "$event")) return false;
    Str field = js_key_name(arena, member);
    if (STR_IS(field, "keyCode") && value->kind == JS_NUMBER)
        VEC_PUSH(arena, &filter->keys, value->text);
    else if (STR_IS(field, "key") && value->kind == JS_STRING && !code_of(value->text) &&
             !STR_IS(value->text, "Delete"))
        VEC_PUSH(arena, &filter->keys, STR_IS(value->text, " ") ? STR("space") : str_hyphenate(arena, value->text));
    return filter->keys.len;
}

bool lift_key_test(Arena *arena, const Listener *older, const Listener *newer, Listener *rest) {
    const JsNode *root = newer->is_called ? NULL : expr_parse(arena, newer->handler.text);
    Listener before = *older, after = {.checks_keys = true};
    before.checks_keys = true;
    if (!js_is(root, JS_BINARY) || root->op != JS_OP_AND || !read_key_test(arena, root->first, &after)) return false;
    StrVec olds = keys_through(arena, &before, true), news = keys_through(arena, &after, true);
    /* Vue 2 filters before it runs `stop` and `prevent`, which would now run for every key. */
    bool acts = str_in(STR("stop"), newer->guards.items, newer->guards.len) ||
                str_in(STR("prevent"), newer->guards.items, newer->guards.len);
    if (acts || !same_words(arena, &olds, &news)) return false;
    *rest = *newer;
    const JsNode *action = root->first->next, *argument = js_child(action, JS_ROLE_ARGUMENT);
    rest->is_called = older->is_called && action->kind == JS_CALL && JS_IS_NAMED(argument, "$event") && !argument->next;
    rest->handler.text = str_span(newer->handler.text, (rest->is_called ? action->first : action)->span);
    return true;
}

static Str first_code(const Listener *listener) {
    for (uint32_t i = 0; i < listener->keys.len; i++)
        if (code_of(listener->keys.items[i])) return listener->keys.items[i];
    return STR_NONE;
}

static void explain_keys(Pair *pair, const Listener *older, const Listener *newer) {
    Diff *diff = pair->diff;
    Str code = first_code(newer);
    if (code.ptr && first_code(older).ptr) {
        Str name = key_named_by_code(diff->arena, code_of(code));
        FIND(diff, RULE_KEY_CODE, CHANGE, newer->span, code,
             name.ptr ? STR_CAT(diff->arena, STR("write `."), name, STR("`"))
                      : STR("test `$event.key` in the handler"));
    } else if (newer->native && newer->keys.len == 1 && !older->keys.len) {
        FIND(diff, RULE_NATIVE_KEY_LISTENER, CHANGE, newer->span, newer->written);
    } else {
        FIND(diff, RULE_LISTENER_DIFFERS, CHANGE, newer->span, newer->written, STR("lets other keys through to"),
             STR("applies these keys to"));
    }
}

void compare_key_filters(Pair *pair, const Listener *older, const Listener *newer) {
    Arena *arena = pair->diff->arena;
    /* Vue 2 looks at the type of whatever is passed, and Vue 3 at the name of the listener. */
    bool may_get_key_event = older->dynamic || (pair->is_component && !older->native && !older->checks_keys);
    if (older->keys.len && may_get_key_event)
        FIND_ON(pair, RULE_KEY_ON_OTHER_EVENT, DEPENDS, newer->span, newer->written, older->keys.items[0]);
    StrVec before = keys_through(arena, older, true), after = keys_through(arena, newer, false);
    bool same_filtering = (older->checks_keys && older->keys.len) == (newer->checks_keys && newer->keys.len);
    if (!same_filtering || !same_words(arena, &before, &after)) {
        explain_keys(pair, older, newer);
        return;
    }
    for (uint32_t i = 0; older->checks_keys && i < older->keys.len; i++)
        if (!code_of(older->keys.items[i]) && !platform_is_key(older->keys.items[i]))
            FIND(pair->diff, RULE_KEY_ALIAS, DEPENDS, newer->span, older->keys.items[i]);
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

static Refusal rewrite_key_codes(Rewrite *rewrite) {
    const Attribute *listener = rewrite_listener(rewrite);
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

const RuleFamily FAMILY_TEMPLATE_KEYS = {.rules = RULES(&RULE_KEY_CODE, &RULE_KEY_ALIAS, &RULE_KEY_ON_OTHER_EVENT)};
