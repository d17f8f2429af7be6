#include "core/base/json.h"
#include "tests/unit/support/check.h"
#include "tools/cli/report/layout.h"

static Str laid_out(Arena *arena, Str code, LayoutStyle style, size_t width) {
    Buf out = buf_new(arena, 16);
    layout_code(&out, code, style, width);
    return buf_str(&out);
}

static Str without_space(Arena *arena, Str text) {
    Buf out = buf_new(arena, text.len);
    for (size_t i = 0; i < text.len; i++)
        if (!is_html_space(text.ptr[i])) buf_put_char(&out, text.ptr[i]);
    return buf_str(&out);
}

static void breaks_only_what_does_not_fit(void **state) {
    Str code =
        STR("with(this){return _c('ul',{attrs:{\"id\":\"a\"}},[_c('li',[_v(\"one\")]),_c('li',[_v(\"two\")])])}");
    assert_text(laid_out(*state, code, LAYOUT_DENSE, 50), "with(this) {\n"
                                                          "  return _c('ul', {attrs: {\"id\": \"a\"}}, [\n"
                                                          "    _c('li', [_v(\"one\")]),\n"
                                                          "    _c('li', [_v(\"two\")])\n"
                                                          "  ])\n"
                                                          "}");
}

static void gives_each_branch_a_line(void **state) {
    Str code = STR("[(first)?_c('p',[_v(\"one\")]):(second)?_c('p',[_v(\"two\")]):_e(),a?b:c]");
    assert_text(laid_out(*state, code, LAYOUT_DENSE, 40), "[\n"
                                                          "  (first)\n"
                                                          "    ? _c('p', [_v(\"one\")])\n"
                                                          "    : (second)\n"
                                                          "    ? _c('p', [_v(\"two\")])\n"
                                                          "    : _e(),\n"
                                                          "  a ? b : c\n"
                                                          "]");
}

static void leaves_literals_and_comments_whole(void **state) {
    Str code = STR("f(\"a,\\\"{\",'b:[',`c,${`,`};`,/[/,]:/g,a/b,c/d,/*,:*/a?.b??c)");
    assert_text(laid_out(*state, code, LAYOUT_DENSE, 200),
                "f(\"a,\\\"{\", 'b:[', `c,${`,`};`, /[/,]:/g, a/b, c/d, /*,:*/a?.b??c)");
}

static void keeps_the_line_breaks_that_end_statements(void **state) {
    assert_text(laid_out(*state, STR("function(){first() // it's\r\n        second()}"), LAYOUT_DENSE, 200),
                "function() {\n  first() // it's\n  second()\n}");
}

static void keeps_indented_lines_and_breaks_the_long_ones(void **state) {
    Str code =
        STR("f([\n  g(\"p\", { first: _ctx.first, second: _ctx.second }, [\n    a\n      ? b\n      : c\n  ])\n])");
    assert_text(laid_out(*state, code, LAYOUT_INDENTED, 40),
                "f([\n  g(\"p\", {\n    first: _ctx.first,\n    second: _ctx.second\n  }, [\n    a\n      ? b\n"
                "      : c\n  ])\n])");
}

static void changes_only_whitespace_in_any_text(void **state) {
    static const char alphabet[] = "(){}[][]{},,;:??\"'`/*$\\ \nabcdefgh.=";
    uint64_t seed = 1;
    for (int round = 0; round < 3000; round++) {
        Buf code = buf_new(*state, 0);
        for (size_t left = random_below(&seed, 200); left; left--)
            buf_put_char(&code, alphabet[random_below(&seed, sizeof alphabet - 1)]);
        Str text = laid_out(*state, buf_str(&code), round % 2 ? LAYOUT_DENSE : LAYOUT_INDENTED, 20);
        assert_same_text(without_space(*state, text), without_space(*state, buf_str(&code)));
    }
}

static void grows_in_proportion_however_deep(void **state) {
    Buf code = buf_new(*state, 0);
    buf_put_repeated(&code, '[', 20000);
    buf_put_repeated(&code, ']', 20000);
    assert_true(laid_out(*state, buf_str(&code), LAYOUT_DENSE, 80).len < 130 * code.len);
}

static void json_is_safe_in_a_script_and_a_terminal(void **state) {
    Buf out = buf_new(*state, 0);
    json_put_text(&out, STR("plain enough text <b></script><!-- \"\\\n\x1B\x7F\xC2\x9B \xFF é\0<"));
    assert_text(buf_str(&out), "\"plain enough text <b>\\u003c/script>\\u003c!-- \\\"\\\\\\n\\u001b\\u007f\\u009b "
                               "\\ufffd é\\u0000<\"");
}

static void json_treats_a_byte_alike_wherever_it_stands(void **state) {
    for (int byte = 0; byte < 256; byte++) {
        Buf alone = buf_new(*state, 0);
        json_put_text(&alone, (Str){(const char[]){(char)byte, '/'}, 2});
        for (size_t at = 0; at < 8; at++) {
            char text[] = "////////////////";
            text[at] = (char)byte;
            Buf out = buf_new(*state, 0);
            json_put_text(&out, (Str){text, sizeof text - 1});
            assert_same_text(str_slice(buf_str(&out), at + 1, at + alone.len - 1),
                             str_slice(buf_str(&alone), 1, alone.len - 1));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(breaks_only_what_does_not_fit),
        ARENA_TEST(gives_each_branch_a_line),
        ARENA_TEST(leaves_literals_and_comments_whole),
        ARENA_TEST(keeps_the_line_breaks_that_end_statements),
        ARENA_TEST(keeps_indented_lines_and_breaks_the_long_ones),
        ARENA_TEST(changes_only_whitespace_in_any_text),
        ARENA_TEST(grows_in_proportion_however_deep),
        ARENA_TEST(json_is_safe_in_a_script_and_a_terminal),
        ARENA_TEST(json_treats_a_byte_alike_wherever_it_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
