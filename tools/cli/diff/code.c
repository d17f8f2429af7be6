/* What both sides compile to, laid out for reading. */
#include "tools/cli/diff/formats.h"
#include "tools/cli/diff/prose.h"
#include "tools/cli/report/json.h"
#include "tools/cli/report/layout.h"

enum {
    STACKED_WIDTH = 100,
    PAGE_WIDTH = 72,
    SIDE_BY_SIDE_COLUMNS = 120, /* the narrowest terminal that has room for both */
    WIDEST_COLUMN = 120,
    DIVIDER_WIDTH = 3
};

#define NO_CODE "(no code)"

typedef struct {
    Str vue2, vue3; /* absent for a side that gives none */
} BothCodes;

/* Errors are among the findings. Only generating the code can pass the output limit, so that is told here. */
static const duovue_result *compile_side(Job *job, const Source *source, duovue_options options, duovue_target target) {
    options.target = target;
    options.filename = source->input->path;
    const duovue_file_result *file = duovue_compile_file(job->compiler, &source->file, &options, true);
    if (file->result.status == DUOVUE_NO_MEMORY) arena_abandon(job->scratch, DUOVUE_NO_MEMORY);
    const duovue_diagnostic *last =
        file->result.error_count ? &file->result.errors[file->result.error_count - 1] : NULL;
    if (last && !strcmp(last->name, "output-limit"))
        cli_put_error(&job->err, "%s: %.*s", source->input->path.ptr, STR_ARG(last->message));
    return file->has_template && file->result.status == DUOVUE_OK ? &file->result : NULL;
}

static Str vue2_code(const Reporting *run, Job *job, const Source *source, size_t width) {
    const duovue_result *result = compile_side(job, source, run->flags->vue2.options, DUOVUE_VUE2);
    if (!result) return STR_NONE;
    Buf code = buf_new(job->scratch, 2 * result->code.len);
    layout_code(&code, result->code, LAYOUT_DENSE, width);
    for (size_t i = 0; result->target == DUOVUE_VUE2 && i < result->static_render_fn_count; i++) {
        buf_printf(&code, "\n\n/* staticRenderFns[%zu] */\n", i);
        layout_code(&code, result->static_render_fns[i], LAYOUT_DENSE, width);
    }
    return str_trim_html(buf_str(&code));
}

static Str vue3_code(const Reporting *run, Job *job, const Source *source, size_t width) {
    const duovue_result *result = compile_side(job, source, run->flags->vue3.options, DUOVUE_VUE3_MODULE);
    if (!result) return STR_NONE;
    Buf code = buf_new(job->scratch, 2 * result->code.len);
    /* With a line for each helper, the import would push the render function off the screen. */
    Str body = result->code;
    if (STR_STARTS(body, "import {")) put_wrapped(&code, take_line(&body), 0, 0);
    layout_code(&code, body, LAYOUT_INDENTED, width);
    return str_trim_html(buf_str(&code));
}

static BothCodes compile_both(const Reporting *run, Job *job, const Comparison *comparison, size_t width) {
    if (!comparison->after_source.ptr) return (BothCodes){0};
    Input before_input = {.path = comparison->before_path}, after_input = {.path = comparison->path};
    Source before, after;
    source_open(&before, job, &before_input, &run->flags->input, comparison->before_source);
    source_open(&after, job, &after_input, &run->flags->input, comparison->after_source);
    return (BothCodes){vue2_code(run, job, &before, width), vue3_code(run, job, &after, width)};
}

static void put_code_json(Buf *out, Str code) {
    if (code.ptr) {
        json_put_text(out, code);
    } else {
        BUF_PUT(out, "null");
    }
}

void put_codes_json(Buf *out, const Reporting *run, Job *job, const Comparison *comparison) {
    BothCodes codes = compile_both(run, job, comparison, PAGE_WIDTH);
    BUF_PUT(out, ",\"vue2\":");
    put_code_json(out, codes.vue2);
    BUF_PUT(out, ",\"vue3\":");
    put_code_json(out, codes.vue3);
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
    Column left = {.rest = codes.vue2}, right = {.rest = codes.vue3};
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

void put_codes(Buf *out, const Reporting *run, Job *job, const Comparison *comparison) {
    bool side_by_side = run->columns >= SIDE_BY_SIDE_COLUMNS;
    size_t width = side_by_side ? (run->columns - DIVIDER_WIDTH) / 2 : run->columns ? run->columns : STACKED_WIDTH;
    if (width > WIDEST_COLUMN) width = WIDEST_COLUMN;
    BothCodes codes = compile_both(run, job, comparison, width);
    if (!codes.vue2.ptr) codes.vue2 = STR(NO_CODE);
    if (!codes.vue3.ptr) codes.vue3 = STR(NO_CODE);

    put_styled(out, run->color, STYLE_BOLD, comparison->path);
    BUF_PUT(out, "\n\n");
    if (side_by_side) {
        put_side_by_side(out, run, codes, width);
    } else {
        put_stacked(out, run, STR("Vue 2"), codes.vue2);
        put_stacked(out, run, STR("Vue 3"), codes.vue3);
    }
}
