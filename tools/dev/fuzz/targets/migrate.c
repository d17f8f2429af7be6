/* duovue_diff and duovue_fix, with a project. The parts are the file, its other version, a child component and a
 * module. */
#include "tools/dev/fuzz/invariants.h"

static void require_findings(const duovue_diff_result *result) {
    REQUIRE(result->status != DUOVUE_NO_MEMORY);
    bool has_error = false;
    for (size_t i = 0; i < result->finding_count; i++) {
        const duovue_finding *finding = &result->findings[i];
        has_error |= finding->severity == DUOVUE_SEVERITY_ERROR;
        require_finding(finding, finding->side == DUOVUE_DIALECT_VUE2 ? result->vue2_text : result->vue3_text);
        if (i && finding[-1].side == finding->side) REQUIRE(finding[-1].start.offset <= finding->start.offset);
    }
    REQUIRE(result->status <= DUOVUE_ERRORS || has_error);
}

/* With a byte order mark and CRLF. */
static Str as_windows_saves(Arena *arena, Str text) {
    StrVec parts = {0};
    VEC_PUSH(arena, &parts, STR("\xEF\xBB\xBF"));
    for (size_t end; (end = str_find_byte(text, '\n', 0)) != STR_NOT_FOUND; text = str_from(text, end + 1))
        VEC_PUSH(arena, &parts, STR_CAT(arena, str_slice(text, 0, end), STR("\r\n")));
    VEC_PUSH(arena, &parts, text);
    return str_join(arena, parts.items, parts.len);
}

static void require_same_on_windows(FuzzInput *input, duovue_file file, const duovue_diff_options *options,
                                    const duovue_diff_result *plain) {
    if (plain->status != DUOVUE_OK || str_has_byte(file.source, '\r') || STR_STARTS(file.source, "\xEF\xBB\xBF"))
        return;
    /* There Vue 2 drops a first LF but keeps a first CRLF, which is a finding of its own. */
    Str lower = str_lower(input->arena, file.source);
    if (str_find(lower, STR("<pre"), 0) != STR_NOT_FOUND || str_find(lower, STR("<textarea"), 0) != STR_NOT_FOUND)
        return;
    file.source = as_windows_saves(input->arena, file.source);
    const duovue_diff_result *saved = duovue_diff(input->second, &file, NULL, options);
    REQUIRE(saved->status == DUOVUE_OK && saved->finding_count == plain->finding_count);
    for (size_t i = 0; i < plain->finding_count; i++) {
        const duovue_finding *a = &plain->findings[i], *b = &saved->findings[i];
        REQUIRE(a->rule == b->rule && a->start.line == b->start.line && a->start.column == b->start.column);
    }
}

static void compare_with_itself(FuzzInput *input, duovue_file file, const duovue_diff_options *options) {
    const duovue_diff_result *result = duovue_diff(input->compiler, &file, NULL, options);
    require_findings(result);
    if (choose_flag(input)) require_same_on_windows(input, file, options, result);
}

/* As Vue 2 reads the file: the two versions can disagree on where a block ends. */
static bool edits_one_template_block(FuzzInput *input, const duovue_fix_result *result) {
    const duovue_blocks *split = duovue_split(input->second, result->old_text, DUOVUE_DIALECT_VUE2);
    Span edited = {result->edits[0].span.start, result->edits[result->edit_count - 1].span.end};
    for (size_t i = 0; i < split->block_count; i++) {
        const duovue_block *block = &split->blocks[i];
        if (STR_IS(block->type, "template") && edited.start >= block->start_tag.start &&
            edited.end <= block->content.end)
            return true;
    }
    return false;
}

static void fix_file(FuzzInput *input, duovue_file file, const duovue_diff_options *diff) {
    static const Str FILTERS_VIA[] = {{0}, STR_INIT("$filters"), STR_INIT("this")};
    duovue_fix_options options = {*diff, .both = choose_flag(input)};
    options.filters_via = CHOOSE(input, FILTERS_VIA);
    const duovue_fix_result *result = duovue_fix(input->compiler, &file, &options);
    require_findings(&result->before);
    require_findings(&result->after);
    require_edits(input->arena, result->old_text, result->edits, result->edit_count, result->text);
    if (!result->edit_count) return;
    REQUIRE(str_equal(result->old_text, file.source));
    REQUIRE(file.bare || edits_one_template_block(input, result));
    file.source = result->text;
    REQUIRE(!duovue_fix(input->second, &file, &options)->edit_count);
}

static duovue_project *read_project(FuzzInput *input, Str parent) {
    static const Str PATHS[] = {STR_INIT("src/App.vue"), STR_INIT("src/XA.vue"), STR_INIT("src/index.ts")};
    duovue_project *project = duovue_project_new();
    Str source = parent;
    for (size_t i = 0; i < COUNT_OF(PATHS) && source.ptr; i++, source = take_part(input))
        REQUIRE(duovue_project_add(project, input->compiler, PATHS[i], source) == DUOVUE_OK);
    return project;
}

static duovue_diff_side choose_side(FuzzInput *input, const duovue_project *project, const Str *delimiters) {
    duovue_diff_side side = {.project = project, .path = STR("src/App.vue")};
    side.options.whitespace = (duovue_whitespace)choose(input, 3);
    side.options.comments = (duovue_toggle)choose(input, 3);
    side.options.production = choose_flag(input);
    if (delimiters) memcpy(side.options.delimiters, delimiters, sizeof side.options.delimiters);
    return side;
}

void fuzz_one(FuzzInput *input) {
    duovue_file before = {.bare = !choose_flag(input)}, after = before;
    before.source = take_part(input);
    after.source = take_part(input);
    duovue_project *project = input->text.ptr ? read_project(input, before.source) : NULL;
    const Str *delimiters = choose_delimiters(input);
    duovue_diff_options options = {.keep_suppressed = true, .ignored_components = &STR("el-*")};
    options.ignored_component_count = choose(input, 2);
    options.vue2 = choose_side(input, project, delimiters);
    options.vue3 = choose_side(input, project, delimiters);

    if (after.source.len)
        require_findings(duovue_diff(input->compiler, &before, &after, &options));
    else if (choose_flag(input))
        compare_with_itself(input, before, &options);
    else
        fix_file(input, before, &options);
    duovue_project_free(project);
}
