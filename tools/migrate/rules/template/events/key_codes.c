/* Key codes as modifiers. They become a test in the handler, since no name stands for exactly one code. */
#include "core/base/buf.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal rewrite_key_codes(Rewrite *rewrite);

static const Rule RULE_KEY_CODE = {
    .info = {.name = "key-code",
             .topic = TOPIC_EVENTS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Key codes are no longer modifiers",
             .explanation =
                 "Vue 3 compares a modifier with `event.key`, so a number never matches, or matches the digit. "
                 "A name is not quite its code: `.s` fails on a Cyrillic layout, and `.enter` also takes the Enter "
                 "that confirms IME input. So `--fix` tests `$event.keyCode` in the handler.",
             .before = "<div><input @keyup.13=\"send\"></div>",
             .after = "<div><input @keyup.enter=\"send\"></div>"},
    .vue2 = "runs for the key with code {0}",
    .vue3 = "waits for a key named \"{0}\"",
    .help = "{1}",
    .rewrite = rewrite_key_codes,
};

int key_code_of(Str modifier) {
    int code = 0;
    for (size_t i = 0; i < modifier.len && i < 4 && ascii_is_digit(modifier.ptr[i]); i++)
        code = code * 10 + modifier.ptr[i] - '0';
    return code;
}

Str key_named_by_code(Arena *arena, Str event, int code) {
    static const char *const NAMES[] = {
        [8] = "backspace", [9] = "tab",      [13] = "enter",     [19] = "pause",  [20] = "caps-lock", [27] = "esc",
        [32] = "space",    [33] = "page-up", [34] = "page-down", [35] = "end",    [36] = "home",      [37] = "left",
        [38] = "up",       [39] = "right",   [40] = "down",      [45] = "insert", [46] = "delete"};
    enum { F1 = 112, F12 = 123 };
    /* There it is the code of a character. */
    if (STR_IS(event, "keypress") && code != '\r' && code != ' ')
        return code < 128 && ascii_is_word((char)code) ? str_copy(arena, (Str){&(char){ascii_lower((char)code)}, 1})
                                                       : STR_NONE;
    if (code < (int)COUNT_OF(NAMES)) return str_of(NAMES[code]);
    Buf name = buf_new(arena, 4);
    if (ascii_is_upper(code) || ascii_is_digit(code)) buf_put_char(&name, ascii_lower((char)code));
    if (code >= F1 && code <= F12) buf_printf(&name, "f%d", code - F1 + 1);
    return name.len ? buf_str(&name) : STR_NONE;
}

static Str first_code(const Listener *listener) {
    for (uint32_t i = 0; i < listener->keys.len; i++)
        if (key_code_of(listener->keys.items[i])) return listener->keys.items[i];
    return STR_NONE;
}

bool explain_by_key_code(Diff *diff, const Listener *older, const Listener *newer) {
    Str code = first_code(newer);
    if (!code.ptr || !first_code(older).ptr) return false;
    if (diff->is_migrated && code.len == 1) return true;
    Str name = key_named_by_code(diff->arena, newer->event, key_code_of(code));
    FIND(diff, RULE_KEY_CODE, CHANGE, newer->span, code,
         name.ptr ? STR_CAT(diff->arena, STR("test `$event.keyCode` in the handler, or write `."), name, STR("`"))
                  : STR("test `$event.keyCode` in the handler"));
    return true;
}

/* ---- Reading a test in a handler ---- */

/* The name in `$event.name`, or STR_NONE. */
static Str event_member(Arena *arena, const JsNode *node) {
    return js_is(node, JS_MEMBER) && JS_IS_NAMED(node->first, "$event") ? js_key_name(arena, node) : STR_NONE;
}

static bool add_tested_key(Arena *arena, Str field, const JsNode *value, StrVec *keys) {
    if (STR_IS(field, "keyCode") && value->kind == JS_NUMBER)
        VEC_PUSH(arena, keys, value->text);
    else if (STR_IS(field, "key") && value->kind == JS_STRING && !key_code_of(value->text) &&
             !STR_IS(value->text, "Delete"))
        VEC_PUSH(arena, keys, STR_IS(value->text, " ") ? STR("space") : str_hyphenate(arena, value->text));
    else
        return false;
    return true;
}

/* The modifiers for `$event.key === 'Enter'`, `$event.keyCode === 13` or `[13, 27].includes($event.keyCode)`. */
static bool read_key_test(Arena *arena, const JsNode *test, StrVec *keys) {
    if (test->kind == JS_BINARY && (test->op == JS_OP_STRICT_EQUAL || test->op == JS_OP_EQUAL))
        return add_tested_key(arena, event_member(arena, test->first), test->first->next, keys);
    const JsNode *callee = test->kind == JS_CALL ? test->first : NULL;
    if (!js_is(callee, JS_MEMBER) || callee->first->kind != JS_ARRAY || !STR_IS(js_key_name(arena, callee), "includes"))
        return false;
    JS_EACH_CHILD(item, callee->first) {
        if (!add_tested_key(arena, event_member(arena, callee->next), item, keys)) return false;
    }
    return keys->len;
}

static const struct {
    Str modifier, method;
} ACTIONS[] = {{STR_INIT("prevent"), STR_INIT("preventDefault")}, {STR_INIT("stop"), STR_INIT("stopPropagation")}};

static bool has_guard(const Listener *listener, Str name) {
    return str_in(name, listener->guards.items, listener->guards.len);
}

/* Makes a guard of a call such as `$event.preventDefault()`, if that was a modifier of the old listener. */
static bool lift_action(Arena *arena, const Listener *older, const JsNode *step, Listener *rest) {
    Str method = step->kind == JS_CALL ? event_member(arena, step->first) : STR_NONE;
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        Str guard = ACTIONS[i].modifier;
        if (!str_equal(method, ACTIONS[i].method) || !has_guard(older, guard) || has_guard(rest, guard)) continue;
        VEC_PUSH(arena, &rest->guards, guard);
        return true;
    }
    return false;
}

static bool passes_keys(Arena *arena, const Listener *listener, StrVec keys, const StrVec *expected) {
    StrVec through =
        keys_through(arena, &(Listener){.event = listener->event, .keys = keys, .checks_keys = true}, true);
    return same_words(arena, &through, expected);
}

bool lift_key_test(Arena *arena, const Listener *older, const Listener *newer, Listener *rest) {
    const JsNode *root = newer->is_called ? NULL : expr_parse(arena, newer->handler.text);
    StrVec tested = {0};
    if (!js_is(root, JS_BINARY) || root->op != JS_OP_AND || !read_key_test(arena, root->first, &tested)) return false;
    Listener before = *older;
    before.checks_keys = true;
    StrVec olds = keys_through(arena, &before, true);
    if (!passes_keys(arena, newer, tested, &olds)) return false;
    if (newer->keys.len && (first_code(newer).ptr || !passes_keys(arena, newer, newer->keys, &olds))) return false;
    /* Vue 2 filters before it runs `stop` and `prevent`, which would now run for every key. */
    if (has_guard(newer, STR("stop")) || has_guard(newer, STR("prevent"))) return false;

    *rest = *newer;
    rest->keys = (StrVec){0};
    VEC_DETACH(arena, &rest->guards);
    const JsNode *action = root->first->next, *step = action->kind == JS_SEQUENCE ? action->first : action;
    while (step && lift_action(arena, older, step, rest)) step = step->next;
    const JsNode *argument = js_is(step, JS_CALL) && !step->next ? js_child(step, JS_ROLE_ARGUMENT) : NULL;
    rest->is_called = older->is_called && JS_IS_NAMED(argument, "$event") && !argument->next;
    Buf code = buf_new(arena, newer->handler.text.len);
    for (; step; step = step->next) {
        buf_put(&code, str_span(newer->handler.text, (rest->is_called ? step->first : step)->span));
        if (step->next) BUF_PUT(&code, "; ");
    }
    rest->handler.text = buf_finish(&code);
    return true;
}

/* ---- Writing one ---- */

typedef struct {
    StrVec codes;
    StrVec steps; /* what runs once the test has passed */
    Buf kept;     /* the modifiers that stay */
} KeyTest;

/* The name that the key has on every layout, or STR_NONE. Beside the test, it keeps two listeners of one event apart.
 */
static Str lasting_name(Arena *arena, Str event, Str digits) {
    int code = key_code_of(digits);
    Str name = key_named_by_code(arena, event, code);
    return name.len > 1 && code != ' ' && !STR_IS(name, "delete") ? name : STR_NONE;
}

static Refusal read_modifier(Rewrite *rewrite, Str modifier, KeyTest *test) {
    static const Str TESTS[] = {STR_INIT("ctrl"), STR_INIT("shift"), STR_INIT("alt"),
                                STR_INIT("meta"), STR_INIT("exact"), STR_INIT("self")};
    Arena *arena = rewrite->arena;
    if (key_code_of(modifier)) {
        for (size_t i = 0; i < modifier.len; i++)
            if (!ascii_is_digit(modifier.ptr[i]) || modifier.ptr[0] == '0') return NO_REWRITE;
        if (modifier.len == 1 && rewrite->round->is_for_vue3) return FOR_VUE3;
        VEC_PUSH(arena, &test->codes, modifier);
        return NULL;
    }
    for (size_t i = 0; i < COUNT_OF(ACTIONS); i++) {
        if (!str_equal(modifier, ACTIONS[i].modifier)) continue;
        VEC_PUSH(arena, &test->steps, STR_CAT(arena, STR("$event."), ACTIONS[i].method, STR("()")));
        return NULL;
    }
    /* Left alone, Vue 3 would take it for the name of a key. */
    if (STR_IS(modifier, "native") && markup_is_component(rewrite->node))
        return rewrite->round->options->both ? "Vue 2 needs the `.native`, which Vue 3 would take for a key" : NULL;
    bool is_option = STR_IS(modifier, "capture") || STR_IS(modifier, "passive");
    if (!is_option && (!STR_IN(modifier, TESTS) || test->steps.len))
        return "its other modifiers cannot be combined with a test in the handler";
    buf_put(&test->kept, STR_CAT(arena, STR("."), modifier));
    return NULL;
}

/* Adds the handler to the steps, as expressions. `is_call` tells whether the last one is a call. */
static Refusal read_handler(Arena *arena, const Attribute *listener, KeyTest *test, bool *is_call) {
    Str text = str_trim_html(listener->text);
    *is_call = true;
    if (!text.len) return NULL;
    const JsNode *root = code_parse(arena, (Code){.text = text});
    if (!root) return NO_REWRITE;
    if (expr_is_path(text) || js_is_function(root)) {
        VEC_PUSH(arena, &test->steps,
                 js_is_function(root) ? STR_CAT(arena, STR("("), text, STR(")($event)"))
                                      : STR_CAT(arena, text, STR("($event)")));
        return NULL;
    }
    bool is_list = root->kind == JS_PROGRAM;
    size_t done = 0;
    for (const JsNode *step = is_list ? root->first : root; step; step = step->next) {
        if (is_list && step->kind != JS_EXPRESSION_STATEMENT)
            return "the handler has statements, so the test has to be written by hand";
        const JsNode *value = is_list ? step->first : step;
        if (value->flags & JS_PARENTHESIZED || value->kind == JS_MEMBER) return NO_REWRITE;
        VEC_PUSH(arena, &test->steps, str_span(text, value->span));
        *is_call = value->kind == JS_CALL;
        if (str_trim_html(str_slice(text, done, step->span.start)).len)
            return "the handler has a comment, which would be lost";
        done = step->span.end;
    }
    return done < text.len ? "the handler has a comment, which would be lost" : NULL;
}

static Str listed(Arena *arena, const StrVec *items) {
    Buf out = buf_new(arena, 32);
    for (uint32_t i = 0; i < items->len; i++) buf_put(&out, STR_CAT(arena, i ? STR(", ") : STR(""), items->items[i]));
    return buf_finish(&out);
}

static Str names_to_keep(const Rewrite *rewrite, const Attribute *listener, const StrVec *codes) {
    Str names = STR("");
    if (!markup_attribute(rewrite->node, listener->key)->namesake) return names;
    for (uint32_t i = 0; i < codes->len; i++) {
        Str name = lasting_name(rewrite->arena, str_from(listener->key, 1), codes->items[i]);
        if (!name.ptr) return STR("");
        names = STR_CAT(rewrite->arena, names, STR("."), name);
    }
    return names;
}

static Refusal rewrite_key_codes(Rewrite *rewrite) {
    enum { MOST_MODIFIERS = 16 };
    Arena *arena = rewrite->arena;
    const Attribute *listener = rewrite_listener(rewrite);
    if (!listener) return NO_REWRITE;
    KeyTest test = {.kept = buf_new(arena, 16)};
    Str modifiers = rewrite_text(rewrite, listener->modifiers);
    for (size_t start = 1, end, count = 0; start < modifiers.len; start = end + 1) {
        end = str_find_byte(modifiers, '.', start);
        if (end == STR_NOT_FOUND) end = modifiers.len;
        Refusal refusal =
            count++ == MOST_MODIFIERS ? NO_REWRITE : read_modifier(rewrite, str_slice(modifiers, start, end), &test);
        if (refusal) return refusal;
    }
    bool is_call;
    Refusal refusal = read_handler(arena, listener, &test, &is_call);
    if (refusal || !test.codes.len || !test.steps.len) return refusal ? refusal : NO_REWRITE;

    Str codes = listed(arena, &test.codes), steps = listed(arena, &test.steps);
    Str quote = listener->quote == DUOVUE_SINGLE_QUOTED ? STR("'") : STR("\"");
    Str condition = test.codes.len > 1 ? STR_CAT(arena, STR("["), codes, STR("].includes($event.keyCode)"))
                                       : STR_CAT(arena, STR("$event.keyCode === "), codes);
    if (test.steps.len > 1 || !is_call) steps = STR_CAT(arena, STR("("), steps, STR(")"));
    edit_replace(rewrite, (Span){listener->modifiers.start, listener->span.end},
                 STR_CAT(arena, buf_str(&test.kept), names_to_keep(rewrite, listener, &test.codes), STR("="), quote,
                         condition, STR(" && "), steps, quote));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_KEY_CODES = {.rules = RULES(&RULE_KEY_CODE)};
