/* Turns the compilers' diagnostics into findings. */
#include "core/base/buf.h"
#include "tools/migrate/compare/diff.h"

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
        diff->has_errors |= finding.severity == DUOVUE_SEVERITY_ERROR;
        diff_add_in_file(diff, &finding);
    }
}

void grade_old_errors(Diff *diff) {
    for (uint32_t i = 0; !diff->old_is_broken && i < diff->findings.len; i++)
        if (diff->findings.items[i].rule == &RULE_VUE2_ERROR) diff->findings.items[i].severity = DUOVUE_SEVERITY_ERROR;
    diff->old_is_broken = true;
}
