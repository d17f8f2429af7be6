/* A run in sentences, for every format that people read. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/diff/prose.h"
#include "tools/files/paths.h"

enum { NAMED_PATHS = 3, NAMED_PACKAGES = 3 };

/* A report is shared, and there `.` would say nothing. */
static Str working_folder_name(Arena *arena) {
    Str folder = path_real_folder(arena, STR(""));
    if (folder.len < 2) return STR(".");
    folder.len--;
    return str_from(folder, str_find_last_byte(folder, '/') + 1);
}

Str describe_subject(const Reporting *run) {
    const DiffFlags *flags = run->flags;
    Buf text = buf_new(run->arena, 128);
    if (flags->before.ptr) buf_printf(&text, "%.*s as Vue 2 against ", STR_ARG(flags->before));
    for (size_t i = 0; i < flags->paths.len && i < NAMED_PATHS; i++) {
        Str path = flags->paths.items[i];
        if (i) BUF_PUT(&text, ", ");
        buf_put(&text, STR_IS(path, ".") || STR_IS(path, "./") ? working_folder_name(run->arena) : path);
    }
    if (flags->paths.len > NAMED_PATHS) buf_printf(&text, " and %u more", flags->paths.len - NAMED_PATHS);
    buf_put(&text, flags->before.ptr ? STR(" as Vue 3") : STR(" under Vue 2 and Vue 3"));
    return buf_finish(&text);
}

static Str describe_files(const Reporting *run) {
    size_t templates = run->totals.templates, scripts = run->report->script_count, styles = run->report->style_count;
    Buf text = buf_new(run->arena, 256);
    buf_printf(&text, "Compared %.*s: %zu template%s", STR_ARG(describe_subject(run)), templates, plural(templates));
    if (scripts) buf_printf(&text, "%s%zu script%s", styles ? ", " : " and ", scripts, plural(scripts));
    if (styles) buf_printf(&text, " and %zu style sheet%s", styles, plural(styles));
    buf_put_char(&text, '.');
    return buf_finish(&text);
}

static Str describe_package(Arena *arena, const duovue_package_report *package) {
    Buf text = buf_new(arena, 128);
    buf_printf(&text, "Detected in %.*s: ", STR_ARG(package->manifest));
    if (package->vue)
        buf_printf(&text, "Vue %d", package->vue);
    else
        BUF_PUT(&text, "no version of Vue");
    if (package->builder.ptr) buf_printf(&text, ", built with %.*s", STR_ARG(package->builder));
    if (package->vue == 3)
        BUF_PUT(&text, ".");
    else
        buf_printf(&text, "; Vue 2 %s whitespace.",
                   package->vue2_whitespace == DUOVUE_WHITESPACE_CONDENSE ? "condenses" : "preserves");
    return buf_finish(&text);
}

static void put_option(Buf *text, const char *name, Str value) {
    buf_printf(text, " --%s%s%.*s", name, value.ptr ? " " : "", STR_ARG(value));
}

static void put_options(Buf *text, const char *name, const StrVec *values) {
    for (size_t i = 0; i < values->len; i++) put_option(text, name, values->items[i]);
}

static void put_side_options(Buf *text, int vue, const duovue_options *options) {
    if (options->whitespace)
        buf_printf(text, " --vue%d-whitespace %s", vue,
                   options->whitespace == DUOVUE_WHITESPACE_CONDENSE ? "condense" : "preserve");
    if (options->comments) buf_printf(text, " --%svue%d-comments", options->comments == DUOVUE_ON ? "" : "no-", vue);
    if (options->production) buf_printf(text, " --vue%d-production", vue);
    if (options->delimiters[0].ptr)
        buf_printf(text, " --vue%d-delimiters %.*s,%.*s", vue, STR_ARG(options->delimiters[0]),
                   STR_ARG(options->delimiters[1]));
}

Str describe_options(const Reporting *run) {
    const DiffFlags *flags = run->flags;
    Buf text = buf_new(run->arena, 128);
    if (flags->fix) put_option(&text, flags->fix == FIX_FOR_BOTH ? "fix=both" : "fix", STR_NONE);
    if (flags->dry_run) put_option(&text, "dry-run", STR_NONE);
    if (flags->filters_via.ptr) put_option(&text, "filters-via", flags->filters_via);
    put_options(&text, "only-rule", &flags->only_rules);
    put_options(&text, "disable-rule", &flags->disabled_rules);
    put_options(&text, "ignore-component", &flags->ignored_components);
    put_options(&text, "custom-element", &flags->vue3.custom_elements);
    put_options(&text, "exclude", &flags->input.excludes);
    put_side_options(&text, 2, &flags->vue2.options);
    put_side_options(&text, 3, &flags->vue3.options);
    if (flags->baseline.ptr) put_option(&text, "baseline", flags->baseline);
    return str_trim_html(buf_str(&text));
}

static bool is_half_migrated(const duovue_report *report) {
    for (size_t i = 0; i < report->package_count; i++)
        if (report->packages[i].is_half_migrated) return true;
    return false;
}

StrVec describe_run(const Reporting *run) {
    const duovue_report *report = run->report;
    StrVec sentences = {0};
    VEC_PUSH(run->arena, &sentences, describe_files(run));
    for (size_t i = 0; i < report->package_count && i < NAMED_PACKAGES; i++)
        VEC_PUSH(run->arena, &sentences, describe_package(run->arena, &report->packages[i]));
    if (report->package_count > NAMED_PACKAGES) {
        Buf more = buf_new(run->arena, 64);
        buf_printf(&more, "--format json has all %zu packages.", report->package_count);
        VEC_PUSH(run->arena, &sentences, buf_str(&more));
    }
    if (!run->flags->before.ptr && is_half_migrated(report))
        VEC_PUSH(run->arena, &sentences,
                 STR("Some files are already written for Vue 3, yet this run also reads them as Vue 2. To judge a "
                     "migration, add --before and the folder of the old tree."));
    return sentences;
}

const char *describe_unpaired(const duovue_file_report *file) {
    return file->presence == DUOVUE_ONLY_BEFORE ? "only in the old tree, so not compared"
                                                : "only in the new tree, so judged on its own";
}

Str describe_totals(const Reporting *run) {
    const Totals *totals = &run->totals;
    Buf text = buf_new(run->arena, 128);
    buf_printf(&text, "%zu file%s compared", totals->compared, plural(totals->compared));
    if (run->flags->fix && (run->after_rewrite || !run->flags->dry_run))
        buf_printf(&text, ", %zu %s; left", run->after_rewrite ? run->report->rewritten_count : 0,
                   run->flags->dry_run ? "to rewrite" : "rewritten");
    size_t start = text.len;
    for (int severity = DUOVUE_SEVERITY_ERROR; severity >= 0; severity--)
        if (totals->open[severity])
            buf_printf(&text, "%s %zu %s", text.len > start ? "," : ":", totals->open[severity],
                       duovue_severity_name(severity));
    if (text.len == start) buf_put(&text, totals->in_baseline ? STR(": nothing new") : STR(": no differences"));
    buf_put_char(&text, '.');
    return buf_finish(&text);
}
