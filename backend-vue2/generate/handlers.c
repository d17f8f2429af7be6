/* Listeners, and the guards that their modifiers become. */
#include "backend-vue2/generate/generator.h"

static const struct {
    Str modifier, codes, names;
} KEYS[] = {
    {STR_INIT("esc"), STR_INIT("27"), STR_INIT("[\"Esc\",\"Escape\"]")},
    {STR_INIT("tab"), STR_INIT("9"), STR_INIT("\"Tab\"")},
    {STR_INIT("enter"), STR_INIT("13"), STR_INIT("\"Enter\"")},
    {STR_INIT("space"), STR_INIT("32"), STR_INIT("[\" \",\"Spacebar\"]")},
    {STR_INIT("up"), STR_INIT("38"), STR_INIT("[\"Up\",\"ArrowUp\"]")},
    {STR_INIT("left"), STR_INIT("37"), STR_INIT("[\"Left\",\"ArrowLeft\"]")},
    {STR_INIT("right"), STR_INIT("39"), STR_INIT("[\"Right\",\"ArrowRight\"]")},
    {STR_INIT("down"), STR_INIT("40"), STR_INIT("[\"Down\",\"ArrowDown\"]")},
    {STR_INIT("delete"), STR_INIT("[8,46]"), STR_INIT("[\"Backspace\",\"Delete\",\"Del\"]")},
};

/* The modifiers that are no key. `left` and `right` are both keys and mouse buttons. */
enum {
    NOT_KEYS = VUE2_MODIFIER_STOP | VUE2_MODIFIER_PREVENT | VUE2_MODIFIER_SELF | VUE2_MODIFIER_CTRL |
               VUE2_MODIFIER_SHIFT | VUE2_MODIFIER_ALT | VUE2_MODIFIER_META | VUE2_MODIFIER_MIDDLE | VUE2_MODIFIER_EXACT
};

/* The number that starts the modifier, as parseInt reads it; false if there is none, or it is zero. */
static bool put_key_code_test(Buf *out, Str modifier) {
    bool negative = STR_STARTS(modifier, "-");
    size_t start = negative || STR_STARTS(modifier, "+");
    while (start < modifier.len && modifier.ptr[start] == '0') start++;
    size_t end = start;
    while (end < modifier.len && ascii_is_digit(modifier.ptr[end])) end++;
    if (end == start) return false;
    VUE2_PUT(out, STR("$event.keyCode!=="), negative ? STR("-") : STR(""), str_slice(modifier, start, end));
    return true;
}

static void put_key_test(Buf *out, Str modifier) {
    if (put_key_code_test(out, modifier)) return;
    Str codes = STR("undefined"), names = codes;
    for (size_t i = 0; i < COUNT_OF(KEYS); i++) {
        if (!str_equal(modifier, KEYS[i].modifier)) continue;
        codes = KEYS[i].codes;
        names = KEYS[i].names;
    }
    BUF_PUT(out, "_k($event.keyCode,");
    buf_put_json(out, modifier);
    VUE2_PUT(out, STR(","), codes, STR(",$event.key,"), names, STR(")"));
}

static void put_key_guard(Buf *out, const Vue2Handler *handler) {
    bool any = false;
    for (uint32_t i = 0; i < handler->modifiers.len; i++) {
        const Vue2Modifier *modifier = &handler->modifiers.items[i];
        if (modifier->flag & (NOT_KEYS | handler->spent_modifiers)) continue;
        buf_put(out, any ? STR("&&") : STR("if(!$event.type.indexOf('key')&&"));
        put_key_test(out, modifier->name);
        any = true;
    }
    if (any) BUF_PUT(out, ")return null;");
}

static void put_exact_guard(Buf *out, uint32_t held) {
    static const Vue2Modifier SYSTEM_KEYS[] = {{STR_INIT("ctrl"), VUE2_MODIFIER_CTRL},
                                               {STR_INIT("shift"), VUE2_MODIFIER_SHIFT},
                                               {STR_INIT("alt"), VUE2_MODIFIER_ALT},
                                               {STR_INIT("meta"), VUE2_MODIFIER_META}};
    Str separator = STR("");
    BUF_PUT(out, "if(");
    for (size_t i = 0; i < COUNT_OF(SYSTEM_KEYS); i++) {
        if (held & SYSTEM_KEYS[i].flag) continue;
        VUE2_PUT(out, separator, STR("$event."), SYSTEM_KEYS[i].name, STR("Key"));
        separator = STR("||");
    }
    BUF_PUT(out, ")return null;");
}

static void put_button_guard(Buf *out, Str button) {
    VUE2_PUT(out, STR("if('button' in $event && $event.button !== "), button, STR(")return null;"));
}

static void put_guard(Buf *out, const Vue2Handler *handler, const Vue2Modifier *modifier) {
    switch (modifier->flag & ~handler->spent_modifiers) {
    case VUE2_MODIFIER_STOP: BUF_PUT(out, "$event.stopPropagation();"); break;
    case VUE2_MODIFIER_PREVENT: BUF_PUT(out, "$event.preventDefault();"); break;
    case VUE2_MODIFIER_SELF: BUF_PUT(out, "if($event.target !== $event.currentTarget)return null;"); break;
    case VUE2_MODIFIER_CTRL:
    case VUE2_MODIFIER_SHIFT:
    case VUE2_MODIFIER_ALT:
    case VUE2_MODIFIER_META: VUE2_PUT(out, STR("if(!$event."), modifier->name, STR("Key)return null;")); break;
    case VUE2_MODIFIER_LEFT: put_button_guard(out, STR("0")); break;
    case VUE2_MODIFIER_MIDDLE: put_button_guard(out, STR("1")); break;
    case VUE2_MODIFIER_RIGHT: put_button_guard(out, STR("2")); break;
    case VUE2_MODIFIER_EXACT: put_exact_guard(out, handler->modifiers.flags); break;
    default: break;
    }
}

static void put_handler(Buf *out, const Vue2Handler *handler) {
    Str code = handler->code;
    Vue2HandlerShape shape = vue2_handler_shape(code);
    if (!handler->modifiers.len && (shape == VUE2_HANDLER_PATH || shape == VUE2_HANDLER_FUNCTION)) {
        buf_put(out, code);
        return;
    }
    BUF_PUT(out, "function($event){");
    put_key_guard(out, handler);
    for (uint32_t i = 0; i < handler->modifiers.len; i++) put_guard(out, handler, &handler->modifiers.items[i]);
    switch (shape) {
    case VUE2_HANDLER_PATH: VUE2_PUT(out, STR("return "), code, STR(".apply(null, arguments)")); break;
    case VUE2_HANDLER_FUNCTION: VUE2_PUT(out, STR("return ("), code, STR(").apply(null, arguments)")); break;
    case VUE2_HANDLER_CALL: VUE2_PUT(out, STR("return "), code); break;
    case VUE2_HANDLER_STATEMENTS: buf_put(out, code); break;
    }
    buf_put_char(out, '}');
}

static void put_handlers(Buf *out, const Vue2Event *event) {
    bool several = event->first->next;
    if (several) buf_put_char(out, '[');
    for (const Vue2Handler *handler = event->first; handler; handler = handler->next) {
        put_handler(out, handler);
        if (several) buf_put_char(out, handler->next ? ',' : ']');
    }
    buf_put_char(out, ',');
}

/* Vue loses the mark when an event has several handlers, and takes the expression for a name. */
static bool is_dynamic(const Vue2Event *event) { return event->first->dynamic && !event->first->next; }

void vue2_put_events(Buf *out, const Map *events) {
    const MapEntry *end = events->items + events->len;
    size_t start = out->len;
    bool left_out = false;
    buf_put_char(out, '{');
    for (const MapEntry *entry = events->items; entry < end; entry++) {
        left_out |= is_dynamic(entry->value);
        if (is_dynamic(entry->value)) continue;
        VUE2_PUT(out, STR("\""), entry->key, STR("\":"));
        put_handlers(out, entry->value);
    }
    vue2_close_list(out, '}');
    if (!left_out) return;

    Str named = vue2_cut_output(out, start);
    VUE2_PUT(out, STR("_d("), named, STR(",["));
    for (const MapEntry *entry = events->items; entry < end; entry++) {
        if (!is_dynamic(entry->value)) continue;
        VUE2_PUT(out, entry->key, STR(","));
        put_handlers(out, entry->value);
    }
    vue2_close_list(out, ']');
    buf_put_char(out, ')');
}
