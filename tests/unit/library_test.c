#include "core/base/buf.h"
#include "tests/unit/support/check.h"

static const duovue_file_result *compile_file(void **state, duovue_target target, Str source) {
    static duovue_options options;
    options = (duovue_options){.target = target};
    return duovue_compile_file(*state, &(duovue_file){.source = source}, &options, true);
}

static void assert_error(const duovue_result *result, const char *name, uint32_t line, uint32_t column) {
    assert_true(result->error_count > 0);
    assert_string_equal(result->errors[0].name, name);
    assert_int_equal(result->errors[0].start.line, line);
    assert_int_equal(result->errors[0].start.column, column);
}

static void blocks_end_at_their_own_end_tag(void **state) {
    Str file = STR("<!-- <template> --><template a='&amp;' b>"
                   "<template v-if=\"'</template>'\"><template/></template><!-- </template> -->"
                   "<textarea></template></textarea><p v-pre>{{</p></template>"
                   "<script>'</template>'</script><i18n/><docs><p></docs>");
    for (duovue_dialect dialect = DUOVUE_DIALECT_VUE2; dialect <= DUOVUE_DIALECT_VUE3; dialect++) {
        const duovue_blocks *split = duovue_split(*state, file, dialect);
        assert_int_equal(split->status, DUOVUE_OK);
        assert_int_equal(split->block_count, 4);
        assert_true(STR_ENDS(str_span(file, split->blocks[0].content), "{{</p>"));
        assert_text(split->blocks[0].attributes[0].value, "&");
        assert_null(split->blocks[0].attributes[1].value.ptr);
        assert_text(str_span(file, split->blocks[1].content), "'</template>'");
        assert_text(split->blocks[2].type, "i18n");
        assert_text(str_span(file, split->blocks[3].content), "<p>");
    }
    assert_int_equal(duovue_split(*state, STR("<script>a"), DUOVUE_DIALECT_VUE3)->status, DUOVUE_ERRORS);
}

static void hidden_template_tags_do_not_move_its_end(void **state) {
    static const char *const INSIDE[] = {"<!-- <template> -->",
                                         "<!-- </template> -->",
                                         "<template/>",
                                         "<p a='<template>'/>",
                                         "<p a='</template>'/>",
                                         "<template-a></template-a>",
                                         "<TEMPLATE></template >",
                                         ""};
    static const char *const AFTER[] = {"<script>'</template>'</script>",
                                        "<script></template></script>",
                                        "<!-- </template> -->",
                                        "<docs><template></template></docs>",
                                        "<style>/*</template>*/</style><script></script>",
                                        ""};
    enum { KINDS = COUNT_OF(INSIDE) };
    Arena arena = {0};
    for (size_t i = 0; i < (size_t)KINDS * KINDS * COUNT_OF(AFTER) * 2; i++) {
        Str content = STR_CAT(&arena, str_of(INSIDE[i / 2 % KINDS]), str_of(INSIDE[i / 2 / KINDS % KINDS]));
        Str file =
            STR_CAT(&arena, STR("<template>"), content, STR("</template>"), str_of(AFTER[i / 2 / KINDS / KINDS]));
        const duovue_blocks *split = duovue_split(*state, file, i % 2 ? DUOVUE_DIALECT_VUE2 : DUOVUE_DIALECT_VUE3);
        assert_int_equal(split->status, DUOVUE_OK);
        assert_same_text(str_span(file, split->blocks[0].content), content);
    }
    arena_free(&arena);
}

static void vue2_templates_are_deindented(void **state) {
    Str file = STR("\xEF\xBB\xBF<template>\r\n  <p>\r\n    a\r\n\r\n  <b :c='d e'/></p>\r\n</template>");
    const duovue_result *result = &compile_file(state, DUOVUE_VUE2, file)->result;
    assert_contains(result->code, "_v(\"\\n  a\\n\\n\")");
    assert_int_equal(result->errors[0].start.line, 5);
    assert_int_equal(result->errors[0].start.column, 6);
}

static void faults_of_a_file_are_named(void **state) {
    assert_error(&compile_file(state, DUOVUE_VUE3, STR(""))->result, "no-blocks", 1, 1);
    assert_error(&compile_file(state, DUOVUE_VUE2, STR("\n<TEMPLATE></TEMPLATE>"))->result, "misspelled-block", 2, 1);
    assert_error(&compile_file(state, DUOVUE_VUE3, STR("<template/>\n <template/>"))->result, "duplicate-block", 2, 2);
    assert_error(&compile_file(state, DUOVUE_VUE3, STR("<template functional/>"))->result, "functional-template", 1, 1);
    assert_error(&compile_file(state, DUOVUE_VUE2, STR("<template>\n<p>caf\xE9"))->result, "not-utf8", 2, 7);
    assert_error(&compile_file(state, DUOVUE_VUE2, STR("<\0t\0"))->result, "not-utf8", 1, 1);
    assert_error(&compile_file(state, DUOVUE_VUE2, STR("<template lang=pug>p</template>"))->result,
                 "unsupported-template", 1, 1);
    assert_error(&compile_file(state, DUOVUE_VUE3, STR("<template/><script setup>\nfoo bar</script>"))->result,
                 "script-syntax", 2, 5);

    assert_error(&compile_file(state, DUOVUE_VUE3, STR("<template>\n<p>{{ a</p></template>"))->result,
                 "unclosed-interpolation", 2, 4);

    const duovue_result *result = &compile_file(state, DUOVUE_VUE3, STR("<template>\n<template></template>"))->result;
    assert_error(result, "unclosed-block", 1, 1);
    assert_string_equal(result->errors[1].name, "missing-end-tag");
    assert_int_equal(result->errors[1].start.line, 2);
}

static void a_file_without_a_template_is_no_fault(void **state) {
    const duovue_file_result *compiled = compile_file(state, DUOVUE_VUE3, STR("<script>export default {}</script>"));
    assert_int_equal(compiled->result.status, DUOVUE_OK);
    assert_false(compiled->has_template);
}

static void the_script_shapes_the_code(void **state) {
    Str file = STR("<template><p>{{ a }}</p></template><script setup lang=ts>let a: number</script>");
    const duovue_file_result *compiled = compile_file(state, DUOVUE_VUE2, file);
    assert_true(compiled->typescript && compiled->result.target == DUOVUE_VUE2_MODULE);
    assert_contains(compiled->result.code, "_setup.a");
    assert_contains(compile_file(state, DUOVUE_VUE3_MODULE, file)->result.code, "$setup.a");
}

static bool load_heading(void *user, Str src, Str lang, Str content, Str *text) {
    (void)user, (void)src;
    assert_text(lang, "pug");
    assert_text(content, "\nh1 a\n");
    *text = STR("<h1>a</h1>\n<p/>");
    return true;
}

static void a_loader_supplies_other_languages(void **state) {
    duovue_file file = {.source = STR("<template lang='pug'>\n  h1 a\n</template>"), .loader = load_heading};
    const duovue_file_result *compiled = duovue_compile_file(*state, &file, &(duovue_options){0}, false);
    assert_contains(compiled->result.code, "'h1'");
    assert_text(compiled->text, "<h1>a</h1>\n<p/>");
    assert_int_equal(compiled->result.errors[0].start.line, 2);
}

static bool edit_attributes(void *user, duovue_element *element) {
    (void)user;
    size_t count = duovue_element_attribute_count(element);
    for (size_t i = 0; i < count; i++) {
        Str name = duovue_element_attribute_name(element, i);
        if (STR_IS(name, "drop")) duovue_element_drop_attribute(element, i);
        if (STR_IS(name, "src")) duovue_element_set_attribute_code(element, i, STR("url"));
        if (STR_IS(name, "old"))
            duovue_element_set_attribute(element, i, STR(":renamed"), duovue_element_attribute_value(element, i));
    }
    duovue_element_set_attribute(element, count, STR("v-for"), STR("row in many.rows.of.a.long.name"));
    assert_null(duovue_element_attribute_name(element, count + 1).ptr);
    return !STR_IS(duovue_element_tag(element), "refused");
}

static void the_hook_edits_attributes_for_both_backends(void **state) {
    Str template = STR("<img drop old='a&lt;b' src=x>");
    duovue_options options = {.element_hook = edit_attributes};
    assert_text(duovue_compile(*state, template, &options)->code,
                "with(this){return _l((many.rows.of.a.long.name),function(row){"
                "return _c('img',{attrs:{\"renamed\":a<b,\"src\":url}})})}");
    options.target = DUOVUE_VUE3_MODULE;
    Str code = duovue_compile(*state, template, &options)->code;
    assert_contains(code, "_renderList(_ctx.many.rows.of.a.long.name, (row)");
    assert_contains(code, "renamed: _ctx.a<_ctx.b,\n      src: _ctx.url\n");

    const duovue_result *result = duovue_compile(*state, STR("<p> <refused/></p>"), &options);
    assert_int_equal(result->status, DUOVUE_REFUSED);
    assert_error(result, "element-refused", 1, 5);
}

static void unusable_options_are_refused(void **state) {
    assert_int_equal(duovue_compile(*state, STR("<p/>"), &(duovue_options){.target = 9})->status, DUOVUE_REFUSED);
    duovue_options options = {.delimiters = {STR("["), STR("")}};
    assert_string_equal(duovue_compile(*state, STR("<p/>"), &options)->errors[0].name, "bad-delimiters");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMPILER_TEST(blocks_end_at_their_own_end_tag),
        COMPILER_TEST(hidden_template_tags_do_not_move_its_end),
        COMPILER_TEST(vue2_templates_are_deindented),
        COMPILER_TEST(faults_of_a_file_are_named),
        COMPILER_TEST(a_file_without_a_template_is_no_fault),
        COMPILER_TEST(the_script_shapes_the_code),
        COMPILER_TEST(a_loader_supplies_other_languages),
        COMPILER_TEST(the_hook_edits_attributes_for_both_backends),
        COMPILER_TEST(unusable_options_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
