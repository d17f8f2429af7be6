/* The invariants of both backends. */
#include "tools/dev/fuzz/invariants.h"

static size_t count_of_byte(Str text, char byte) {
    size_t count = 0;
    for (size_t at = 0; (at = str_find_byte(text, byte, at)) != STR_NOT_FOUND; at++) count++;
    return count;
}

static void require_map(const duovue_result *result) {
    Str mappings = result->map->mappings;
    REQUIRE(count_of_byte(mappings, ';') <= count_of_byte(result->code, '\n') + count_of_byte(result->preamble, '\n'));
    for (size_t i = 0; i < mappings.len; i++)
        REQUIRE(ascii_is_word(mappings.ptr[i]) || str_has_byte(STR("+/,;"), mappings.ptr[i]));
    for (size_t i = 0; i < result->map->name_count; i++) REQUIRE(is_utf8(result->map->names[i]));
}

static void require_result(const duovue_file_result *file) {
    const duovue_result *result = &file->result;
    REQUIRE(result->status != DUOVUE_NO_MEMORY);
    REQUIRE((result->status == DUOVUE_OK) == !result->error_count);
    if (result->status == DUOVUE_OK && file->has_template) REQUIRE(result->code.len);
    if (result->status > DUOVUE_ERRORS) REQUIRE(!result->code.ptr);
    if (result->status == DUOVUE_LIMIT)
        REQUIRE(str_find(result->errors[result->error_count - 1].message, STR("limit"), 0) != STR_NOT_FOUND);
    REQUIRE(is_utf8(result->code) && is_utf8(result->preamble));
    for (size_t i = 0; i < result->static_render_fn_count; i++) REQUIRE(is_utf8(result->static_render_fns[i]));
    require_diagnostics(file->text, result->errors, result->error_count);
    require_diagnostics(file->text, result->tips, result->tip_count);
    if (result->map) require_map(result);
    /* Reading a very large tree would slow the search for nothing. */
    if (result->ast.ptr && result->ast.len < 128 << 10) require_json(result->ast);
}

static duovue_file_result compile(duovue_compiler *compiler, Str text, const duovue_options *options, bool is_file) {
    if (is_file) return *duovue_compile_file(compiler, &(duovue_file){.source = text}, options, options->production);
    return (duovue_file_result){*duovue_compile(compiler, text, options), .has_template = true, .text = text};
}

void require_sound_compilation(FuzzInput *input, duovue_dialect dialect) {
    bool is_file = choose_flag(input), twice = choose(input, 4) == 3;
    duovue_options options = choose_options(input, dialect);
    duovue_file_result first = compile(input->compiler, input->text, &options, is_file);
    require_result(&first);
    if (!twice) return;

    /* Asking for the tree or the map changes no code. */
    options.emit_ast = true;
    options.vue3.source_map = first.result.map ? DUOVUE_OFF : DUOVUE_ON;
    duovue_file_result second = compile(input->second, input->text, &options, is_file);
    require_result(&second);
    REQUIRE(first.result.status == second.result.status && first.result.error_count == second.result.error_count);
    REQUIRE(str_equal(first.result.code, second.result.code));
}
