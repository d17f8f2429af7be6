/* Collects the findings of a comparison. */
#include "tools/migrate/compare/diff.h"
#include "tools/migrate/review/suppressions.h"

void diff_add_in_file(Diff *diff, Finding *finding) {
    /* Verifying a rewrite takes them all. */
    if (diff->is_migrated && !diff->options->keep_unexplained && !is_left_over(finding->rule, finding->severity))
        return;
    finding->part = diff->current;
    if (!is_rule_disabled(diff->options, &finding->rule->info)) findings_add(diff->arena, &diff->findings, finding);
}

void diff_add(Diff *diff, Finding *finding) {
    diff->unexplained += (finding->rule->flags & CATCH_ALL) != 0;
    if (finding->rule->flags & CATCH_ALL && diff->has_errors && !diff->options->keep_unexplained) return;
    TemplateSource *source = &diff->newer.source;
    Span span =
        finding->span.end > source->text.len || finding->span.start > finding->span.end ? (Span){0} : finding->span;
    Str trimmed = str_trim_html(str_span(source->text, span));
    if (trimmed.len) span.start = (uint32_t)(trimmed.ptr - source->text.ptr);
    span.end = span.start + (uint32_t)trimmed.len;
    finding->span = (Span){template_source_file_offset(diff->arena, source, span.start),
                           template_source_file_offset(diff->arena, source, span.end)};
    finding->side = DUOVUE_DIALECT_VUE3;
    diff_add_in_file(diff, finding);
}

Span diff_place_of_old(Diff *diff, Span older, Span fallback) {
    if (!diff->same_file || older.start == DUOVUE_NO_OFFSET || older.end == DUOVUE_NO_OFFSET) return fallback;
    uint32_t base = diff->newer.source.span.start;
    return (Span){template_source_file_offset(diff->arena, &diff->older.source, older.start) - base,
                  template_source_file_offset(diff->arena, &diff->older.source, older.end) - base};
}

/* The comments are read from the markup, so they work when the build drops them. Most templates have none. */
static void apply_suppressions(Diff *diff, duovue_finding *findings, size_t count) {
    const TemplateSource *source = &diff->newer.source;
    size_t comment = find_rare(source->text, STR("!--"), 0);
    if (comment == STR_NOT_FOUND || str_find(source->text, STR("duovue-disable"), comment) == STR_NOT_FOUND) return;
    const Markup *markup = side_markup(&diff->newer);
    if (markup) suppress_in_markup(diff->arena, markup, findings, count);
}

void diff_publish(Diff *diff, duovue_diff_result *result) {
    PublicFindingVec all =
        findings_publish(diff->arena, &diff->findings, diff->older.source.file, diff->newer.source.file);
    if (!all.len) return;
    apply_suppressions(diff, all.items, all.len);
    size_t kept = 0;
    for (size_t i = 0; i < all.len; i++)
        if (!all.items[i].suppressed || diff->options->keep_suppressed) all.items[kept++] = all.items[i];
    result->findings = all.items;
    result->finding_count = kept;
}
