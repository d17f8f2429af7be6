/* duovue_migrate, on a project in memory. Each part is a file: its name, a line feed, and its text. */
#include "tools/dev/fuzz/invariants.h"

enum { MOST_FILES = 12 };

static bool is_plain_path(Str path) {
    for (size_t i = 0; i < path.len; i++)
        if (!ascii_is_word(path.ptr[i]) && !(i && strchr("./-", path.ptr[i]) && path.ptr[i])) return false;
    return path.len && path.len < 64 && str_find(path, STR(".."), 0) == STR_NOT_FOUND;
}

static void require_findings(duovue_findings findings) {
    for (size_t i = 0; i < findings.count; i++) require_finding(&findings.items[i], findings.items[i].text);
}

static size_t count_unreadable(duovue_findings findings) {
    size_t count = 0;
    for (size_t i = 0; i < findings.count; i++) count += !strcmp(findings.items[i].rule->name, "unreadable-script");
    return count;
}

void fuzz_one(FuzzInput *input) {
    duovue_given_file files[MOST_FILES];
    duovue_migration migration = {DUOVUE_REWRITE, .given_files = files, .threads = 1};
    migration.options.both = choose_flag(input);
    for (Str part; migration.given_file_count < MOST_FILES && (part = take_part(input)).ptr;) {
        size_t end = str_find_byte(part, '\n', 0);
        if (end != STR_NOT_FOUND && is_plain_path(str_slice(part, 0, end)))
            files[migration.given_file_count++] = (duovue_given_file){str_slice(part, 0, end), str_from(part, end + 1)};
    }
    duovue_report *report = duovue_migrate(&migration);
    REQUIRE(report->status == DUOVUE_OK);
    for (const duovue_file_report *file = report->files; file < report->files + report->file_count; file++) {
        require_findings(file->findings);
        require_findings(file->rest);
        REQUIRE(count_unreadable(file->rest) <= count_unreadable(file->findings));
    }
    for (size_t i = 0; i < report->rewritten_count; i++) {
        const duovue_rewritten_file *file = &report->rewritten[i];
        require_edits(input->arena, file->old_text.ptr ? file->old_text : STR(""), file->edits, file->edit_count,
                      file->text);
    }
    duovue_report_free(report);
}
