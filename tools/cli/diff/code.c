#include "tools/cli/diff/code.h"

#include "tools/cli/diff/prose.h"
#include "tools/cli/report/layout.h"
#include "tools/cli/source.h"

enum {
    STACKED_WIDTH = 100,
    SIDE_BY_SIDE_COLUMNS = 120, /* the narrowest terminal that has room for both */
    WIDEST_COLUMN = 120,
    DIVIDER_WIDTH = 3
};

#define NO_CODE "(no code)"

static Str lay_out_vue2(Arena *arena, const duovue_result *result, size_t width) {
    Buf code = buf_new(arena, 2 * result->code.len);
    layout_code(&code, result->code, LAYOUT_DENSE, width);
    for (size_t i = 0; result->target == DUOVUE_VUE2 && i < result->static_render_fn_count; i++) {
        buf_printf(&code, "\n\n/* staticRenderFns[%zu] */\n", i);
        layout_code(&code, result->static_render_fns[i], LAYOUT_DENSE, width);
    }
    return str_trim_html(buf_str(&code));
}

static Str lay_out_vue3(Arena *arena, const duovue_result *result, size_t width) {
    Buf code = buf_new(arena, 2 * result->code.len);
    /* With a line for each helper, the import would push the render function off the screen. */
    Str body = result->code;
    if (STR_STARTS(body, "import {")) put_wrapped(&code, take_line(&body), 0, 0);
    layout_code(&code, body, LAYOUT_INDENTED, width);
    return str_trim_html(buf_str(&code));
}

static Str reason_for_no_code(Arena *arena, const duovue_result *result) {
    if (!result->error_count) return STR("The file has no template.");
    const duovue_diagnostic *error = &result->errors[0];
    Buf reason = buf_new(arena, 128);
    BUF_PUT(&reason, "It does not compile");
    if (error->start.line) buf_printf(&reason, ", for line %u", error->start.line);
    buf_printf(&reason, ": %.*s.", STR_ARG(error->message));
    return buf_finish(&reason);
}

static SideCode compile_side(const Reporting *run, Job *job, duovue_target target, Str path, Str bytes, size_t width) {
    Input input = {.path = str_copy(job->scratch, path)};
    Source source;
    source_open(&source, job, &input, &run->flags->input, bytes);
    duovue_options options = (target == DUOVUE_VUE2 ? &run->flags->vue2 : &run->flags->vue3)->options;
    options.target = target;
    options.filename = path;
    const duovue_file_result *file = duovue_compile_file(job->compiler, &source.file, &options, true);
    const duovue_result *result = &file->result;
    if (result->status == DUOVUE_NO_MEMORY) arena_abandon(job->scratch, DUOVUE_NO_MEMORY);
    /* Errors are among the findings. Only generating the code can pass the output limit, so that is told here. */
    if (result->error_count && !strcmp(result->errors[result->error_count - 1].name, "output-limit"))
        cli_put_error(&job->err, "%s: %.*s", input.path.ptr, STR_ARG(result->errors[result->error_count - 1].message));
    if (!file->has_template || result->status != DUOVUE_OK)
        return (SideCode){.reason = reason_for_no_code(job->scratch, result)};
    return (SideCode){.code = (target == DUOVUE_VUE2 ? lay_out_vue2 : lay_out_vue3)(job->scratch, result, width)};
}

BothCodes compile_both(const Reporting *run, Job *job, const duovue_file_report *file, size_t width) {
    bool has_old = file->old_path.ptr, has_new = run->after_rewrite && file->new_source.ptr;
    SideCode vue2 = compile_side(run, job, DUOVUE_VUE2, has_old ? file->old_path : file->path,
                                 has_old ? file->old_source : file->source, width);
    SideCode vue3 =
        compile_side(run, job, DUOVUE_VUE3_MODULE, file->path, has_new ? file->new_source : file->source, width);
    return (BothCodes){vue2, vue3};
}

/* ---- In a terminal ---- */

typedef struct {
    Str rest;    /* the lines to come */
    Str line;    /* what is left of the present one */
    size_t hang; /* the indent of that remainder */
} Column;

static bool column_is_done(const Column *column) { return !column->rest.len && !column->line.len; }

/* Writes the column's next row, and returns its width. */
static size_t put_row(Buf *out, Column *column, size_t width) {
    size_t indent = column->hang;
    if (!column->line.len) {
        column->line = take_line(&column->rest);
        size_t own = 0;
        while (own < column->line.len && column->line.ptr[own] == ' ') own++;
        column->line = str_from(column->line, own);
        indent = own < width / 2 ? own : width / 2;
        column->hang = indent + 4;
    }
    if (!column->line.len) return 0;
    Str row = str_slice(column->line, 0, visible_prefix(column->line, width - indent));
    size_t space = row.len < column->line.len ? str_find_last_byte(row, ' ') : STR_NOT_FOUND;
    bool at_space = space != STR_NOT_FOUND && space > row.len / 3;
    if (at_space) row.len = space;
    column->line = str_from(column->line, row.len + at_space);
    buf_put_repeated(out, ' ', indent);
    put_visible(out, row);
    return indent + visible_width(row);
}

static void put_side_by_side(Buf *out, const Reporting *run, BothCodes codes, size_t width) {
    put_styled(out, run->color, STYLE_CYAN, STR("Vue 2"));
    buf_put_repeated(out, ' ', width - STR("Vue 2").len);
    put_styled(out, run->color, STYLE_DIM, STR(" │ "));
    put_styled(out, run->color, STYLE_CYAN, STR("Vue 3"));
    buf_put_char(out, '\n');
    Column left = {.rest = codes.vue2.code}, right = {.rest = codes.vue3.code};
    while (!column_is_done(&left) || !column_is_done(&right)) {
        size_t used = put_row(out, &left, width);
        buf_put_repeated(out, ' ', width - used);
        put_styled(out, run->color, STYLE_DIM, STR(" │"));
        buf_put_char(out, ' ');
        if (!put_row(out, &right, width)) out->len--;
        buf_put_char(out, '\n');
    }
    buf_put_char(out, '\n');
}

static void put_stacked(Buf *out, const Reporting *run, Str title, Str code) {
    put_styled(out, run->color, STYLE_CYAN, title);
    buf_put_char(out, '\n');
    put_visible_lines(out, code);
    BUF_PUT(out, "\n\n");
}

void put_codes(Buf *out, const Reporting *run, Job *job, const duovue_file_report *file) {
    bool side_by_side = run->columns >= SIDE_BY_SIDE_COLUMNS;
    size_t width = side_by_side ? (run->columns - DIVIDER_WIDTH) / 2 : run->columns ? run->columns : STACKED_WIDTH;
    if (width > WIDEST_COLUMN) width = WIDEST_COLUMN;
    BothCodes codes = compile_both(run, job, file, width);
    if (!codes.vue2.code.ptr) codes.vue2.code = STR(NO_CODE);
    if (!codes.vue3.code.ptr) codes.vue3.code = STR(NO_CODE);

    put_styled(out, run->color, STYLE_BOLD, file->path);
    BUF_PUT(out, "\n\n");
    if (side_by_side) {
        put_side_by_side(out, run, codes, width);
    } else {
        put_stacked(out, run, STR("Vue 2"), codes.vue2.code);
        put_stacked(out, run, STR("Vue 3"), codes.vue3.code);
    }
}
