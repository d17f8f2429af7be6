/* The compilers' diagnostics, and what Vue 2 passed over in silence. */
#include "core/base/buf.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/built_ins/checks.h"
#include "tools/migrate/rules/template/compiling/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/models/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Refusal rewrite_statement_handler(Rewrite *rewrite);
static Refusal rewrite_vue3_error(Rewrite *rewrite);

const Rule RULE_UNREADABLE_TEMPLATE = {
    .info = {.name = "unreadable-template",
             .topic = TOPIC_COMPILING,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "The template cannot be read",
             .explanation =
                 "The file is not UTF-8, its blocks are broken, it passes a size or depth limit, or its template is in "
                 "another language or file and nothing was given to load it. Nothing in it is compared.",
             .before = "<template lang=\"pug\">p Hello</template>",
             .after = "<template><p>Hello</p></template>"},
    .vue2 = "not compared",
    .vue3 = "{0}",
    .help = "mend the file, then compare again",
    .refusal = "the template cannot be read",
};

const Rule RULE_VUE2_ERROR = {
    .info =
        {.name = "vue2-error",
         .topic = TOPIC_COMPILING,
         .severity = DUOVUE_SEVERITY_ERROR,
         .summary = "Vue 2 does not compile the template",
         .explanation =
             "Vue 2's development build reports an error here. Its production build skips these checks and renders "
             "what it can, and that is what the rest of the template is compared with. When two trees are "
             "compared, a complaint about the old one is graded `depends` unless its code does not parse.\n\nA file "
             "that has already been migrated gets this finding too. Compare it with its old version instead.",
         .before = "<div><p id=\"{{ id }}\">Hello</p></div>",
         .after = "<div><p :id=\"id\">Hello</p></div>"},
    .vue2 = "fails to compile: {0}",
    .vue3 = "may read this differently",
    .help = "mend the template; if it is already written for Vue 3, compare it with its old version",
    .flags = EITHER_WAY,
};

static const Rule RULE_VUE3_ERROR = {
    .info = {.name = "vue3-error",
             .topic = TOPIC_COMPILING,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Vue 3 does not compile the template",
             .explanation = "Vue 3 refuses things that Vue 2 passed over in silence: a directive without a value, a "
                            "branch after `v-else`, content next to `v-html`, loose children beside a `#default` slot.",
             .before = "<div><p v-text=\"label\">Loading</p></div>",
             .after = "<div><p v-text=\"label\"></p></div>"},
    .vue2 = "renders what it can",
    .vue3 = "fails to compile: {0}",
    .help = "do as the message says",
    .rewrite = rewrite_vue3_error,
};

static const Rule RULE_INVALID_EXPRESSION = {
    .info = {.name = "invalid-expression",
             .topic = TOPIC_COMPILING,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "Code that Vue 3 cannot parse",
             .explanation = "Vue 3 parses every expression as JavaScript. A filter named like a keyword is none, and a "
                            "handler is taken for statements only if it has a semicolon.",
             .before = "<div><button @click=\"if (ready) go()\">Go</button></div>",
             .after = "<div><button @click=\"if (ready) go();\">Go</button></div>"},
    .vue2 = "pastes the code into the render function",
    .vue3 = "fails to compile: {0}",
    .help = "end a statement with `;`, or move the code to a method",
    .rewrite = rewrite_statement_handler,
};

/* A few bytes of broken markup can give several errors, and each finding takes a kilobyte. */
enum { MOST_ERRORS = 5000 };

static const Rule *rule_for_vue3(int code) {
    enum { LAST_SYNTAX_ERROR = 27, SAME_KEY = 29, KEY_PLACEMENT = 33, INVALID_EXPRESSION = 46 };
    if (code >= 0 && code <= LAST_SYNTAX_ERROR) return &RULE_MALFORMED_MARKUP;
    if ((code >= 41 && code <= 45) || (code >= 58 && code <= 61)) return &RULE_INVALID_V_MODEL;
    if (code == SAME_KEY) return &RULE_DUPLICATE_BRANCH_KEY;
    if (code == KEY_PLACEMENT) return &RULE_TEMPLATE_KEY;
    return code == INVALID_EXPRESSION ? &RULE_INVALID_EXPRESSION : &RULE_VUE3_ERROR;
}

static Str with_count_of_others(Arena *arena, Str message, uint32_t others) {
    Buf text = buf_new(arena, message.len);
    buf_printf(&text, "%u more errors are not listed; the last is: %.*s", others, STR_ARG(message));
    return buf_str(&text);
}

void report_diagnostics(Diff *diff, Side *side, bool in_file) {
    const Compilation *compilation = &side->compilation;
    bool is_old = side == &diff->older;
    for (uint32_t i = 0; i < compilation->errors.len; i++) {
        /* The last one is always listed, since it says why a compilation was abandoned. */
        uint32_t skipped = i == MOST_ERRORS ? compilation->errors.len - 1 - i : 0;
        i += skipped;
        const Diagnostic *error = &compilation->errors.items[i];
        Str message = skipped ? with_count_of_others(diff->arena, error->message, skipped) : error->message;
        bool unreadable = in_file || (compilation->abandoned && i + 1 == compilation->errors.len) ||
                          STR_ENDS(str_of(error->problem->name), "-limit");
        Finding finding = {unreadable ? &RULE_UNREADABLE_TEMPLATE
                           : is_old   ? &RULE_VUE2_ERROR
                                      : rule_for_vue3(error->problem->code),
                           DUOVUE_SEVERITY_ERROR,
                           error->span,
                           {message},
                           .side = is_old && !diff->same_file ? DUOVUE_DIALECT_VUE2 : DUOVUE_DIALECT_VUE3};
        if (finding.span.start == DUOVUE_NO_OFFSET) finding.span.start = 0;
        if (finding.span.end == DUOVUE_NO_OFFSET || finding.span.end < finding.span.start)
            finding.span.end = finding.span.start;
        if (!in_file)
            finding.span = (Span){template_source_file_offset(diff->arena, &side->source, finding.span.start),
                                  template_source_file_offset(diff->arena, &side->source, finding.span.end)};
        /* Vue 2's production build renders past its complaints, and no edit of the new tree can end them. */
        if (is_old && !diff->same_file && !unreadable) finding.severity = DEPENDS;
        diff->has_errors |= finding.severity == DUOVUE_SEVERITY_ERROR && !(is_old && diff->is_migrated);
        diff_add_in_file(diff, &finding);
    }
}

void grade_old_errors(Diff *diff) {
    for (uint32_t i = 0; !diff->old_is_broken && i < diff->findings.len; i++)
        if (diff->findings.items[i].rule == &RULE_VUE2_ERROR) diff->findings.items[i].severity = DUOVUE_SEVERITY_ERROR;
    diff->old_is_broken = true;
}

/* Vue 3 takes a handler for statements only if it has a semicolon. */
static Refusal rewrite_statement_handler(Rewrite *rewrite) {
    const Attribute *listener = rewrite_listener(rewrite);
    if (!listener) return NO_REWRITE;
    Str code = str_trim_html(listener->text);
    if (!js_is(code_parse(rewrite->arena, code_of_value(listener)), JS_PROGRAM) || !code.len) return NO_REWRITE;
    edit_open_quotes(rewrite, listener);
    edit_insert(rewrite, (uint32_t)(code.ptr + code.len - rewrite->markup->text.ptr), STR(";"));
    edit_close_quotes(rewrite, listener);
    return NULL;
}

static Refusal drop_replaced_content(Rewrite *rewrite, const Node *node) {
    if (!node->first || span_is_empty(node->end_tag)) return NO_REWRITE;
    if (node->first != node->last || node->first->kind != NODE_TEXT)
        return "Vue 2 never showed the markup inside this tag, and only you can tell whether it is still wanted";
    edit_erase(rewrite, node->first->span);
    return NULL;
}

static Refusal rewrite_vue3_error(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *node = rewrite->node;
    const Attribute *attribute = rewrite->attribute;
    if (!attribute) return rewrite_single_child(rewrite);
    if (STR_IS(attribute->key, "v-text") || STR_IS(attribute->key, "v-html"))
        return attribute->text.len ? drop_replaced_content(rewrite, node) : NO_REWRITE;
    bool is_empty = !attribute->text.len;
    bool did_nothing = STR_STARTS(attribute->key, "@") ? span_is_empty(attribute->modifiers)
                                                       : STR_IS(attribute->key, "v-if") && !IS_TAG(node, "template") &&
                                                             !markup_next_branch(markup, node);
    if (!is_empty || !did_nothing) return "Vue 2 ignored this, and only you can tell whether it is still wanted";
    /* A child can ask whether it has a listener, as those do that then look clickable. */
    if (STR_STARTS(attribute->key, "@") && markup_is_component(node))
        edit_replace(rewrite, (Span){attribute->modifiers.end, attribute->span.end}, STR("=\"() => {}\""));
    else
        EDIT_REMOVE(rewrite, node, attribute);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_COMPILE_ERRORS = {
    .rules = RULES(&RULE_UNREADABLE_TEMPLATE, &RULE_VUE2_ERROR, &RULE_VUE3_ERROR, &RULE_INVALID_EXPRESSION)};
