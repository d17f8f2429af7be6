/* How a handler is run, and what it is given. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/events/checks.h"

static Refusal rewrite_handler_arguments(Rewrite *rewrite);

static const Rule RULE_HANDLER_FORM = {
    .info =
        {.name = "handler-form",
         .topic = TOPIC_EVENTS,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A handler is called by one version and only evaluated by the other",
         .explanation =
             "Vue 2 calls a handler that is a plain path or starts like a function, and runs anything else as a "
             "statement. Vue 3 parses it, so it also calls `a?.b`, `a[b.c]`, `async () => {}` and names outside ASCII.",
         .before = "<div><button @click=\"actions?.save\">Save</button></div>",
         .after = "<div><button @click=\"actions?.save()\">Save</button></div>"},
    .vue2 = "{1} `{0}`",
    .vue3 = "{2} it",
    .help = "write the call out if it is meant, and remove the listener if not",
    .refusal = MAY_BE_MEANT,
    .flags = EITHER_WAY,
};

static const Rule RULE_HANDLER_ARGUMENTS = {
    .info =
        {.name = "handler-arguments",
         .topic = TOPIC_EVENTS,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "`arguments` is no longer the handler's",
         .explanation =
             "Vue 3 makes an arrow function of an inline handler, so `arguments` does not hold what the event passed.",
         .before = "<div><date-range @pick=\"save(arguments[0], arguments[1])\"></date-range></div>",
         .after = "<div><date-range @pick=\"(from, to) => save(from, to)\"></date-range></div>"},
    .vue2 = "has the event's values in `arguments`",
    .vue3 = "does not",
    .help = "write the handler as an arrow function with parameters",
    .rewrite = rewrite_handler_arguments,
};

bool explain_by_arguments(Diff *diff, const Meanings *meanings, Span span) {
    if (meanings->newer.uses & USES_ARGUMENTS) FIND(diff, RULE_HANDLER_ARGUMENTS, CHANGE, span, NO_SUBJECT);
    return meanings->newer.uses & USES_ARGUMENTS;
}

void report_handler_form(Diff *diff, Expr handler, Reading older, Reading newer, Span span) {
    FIND(diff, RULE_HANDLER_FORM, CHANGE, span, handler.text,
         older == READ_AS_FUNCTION ? STR("calls") : STR("never calls"),
         newer == READ_AS_FUNCTION ? STR("calls") : STR("never calls"));
}

static Refusal rewrite_handler_arguments(Rewrite *rewrite) {
    const Attribute *listener = rewrite_listener(rewrite);
    Code code = listener ? code_of_value(listener) : (Code){0};
    const JsNode *root = code_parse(rewrite->arena, code);
    if (!root || js_is_function(root)) return NO_REWRITE;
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
        if (STR_IS(node->text, "args")) return "the name `args` is taken, so you have to choose one";
        if (STR_IS(node->text, "arguments")) edit_replace(rewrite, span, STR("args"));
        if (STR_IS(node->text, "$event")) edit_replace(rewrite, span, STR("args[0]"));
    }
    if (needs_braces) edit_insert(rewrite, start + (uint32_t)trimmed.len, STR(" }"));
    edit_close_quotes(rewrite, listener);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_HANDLERS = {.rules = RULES(&RULE_HANDLER_FORM, &RULE_HANDLER_ARGUMENTS)};
