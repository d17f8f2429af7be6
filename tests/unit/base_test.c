#include "core/base/buf.h"
#include "core/base/map.h"
#include "core/base/position.h"
#include "core/base/unicode.h"
#include "core/html/entities.h"
#include "core/loop_syntax.h"
#include "tests/unit/support/check.h"

static void names_convert_as_in_vue(void **state) {
    Arena *arena = *state;
    assert_text(str_camelize(arena, STR("a-b--c-1-é-")), "aB-C1-é-");
    assert_text(str_hyphenate(arena, STR("MyHTMLBox:UpÉ")), "my-h-t-m-l-box:upé");
    assert_text(str_capitalize(arena, STR("ßa")), "SSa");
    assert_text(str_capitalize(arena, STR("𐐨a")), "𐐨a");
}

static void case_changes_as_in_javascript(void **state) {
    Arena *arena = *state;
    assert_text(str_lower(arena, STR("ΟΔΟΣ Σ ΑΣ.Α \u212A İ")), "οδος σ ασ.α k i̇");
    assert_text(str_upper(arena, STR("straße ﬁn ẞ İ")), "STRASSE FIN ẞ İ");
}

static void trim_uses_javascript_whitespace(void **state) {
    (void)state;
    assert_text(str_trim(STR("\u00A0\v\uFEFF a\xC2\x85\u3000\u2028")), "a\xC2\x85");
    assert_text(str_trim_html(STR("\f\va \r\n")), "\va");
}

static void invalid_utf8_is_located(void **state) {
    (void)state;
    assert_true(utf8_find_invalid(STR("0123456789012345678901234567890123456789 é😀")) == STR_NOT_FOUND);
    assert_int_equal(utf8_find_invalid(STR("0123456789012345678901234567890123456789\xE9 ")), 40);
    assert_int_equal(utf8_find_invalid(STR("é\xED\xA0\x80")), 2);
    assert_int_equal(utf8_find_invalid(STR("a\xF0\x9F\x98")), 1);
}

static void text_is_escaped(void **state) {
    Buf buf = buf_new(*state, 0);
    buf_put_json(&buf, STR("long enough for words: \"\\\n\x1B\x7F/é\0"));
    buf_put_html(&buf, STR("<a href='b'>&\"é"));
    buf_put_int(&buf, INT64_MIN);
    assert_text(buf_finish(&buf), "\"long enough for words: \\\"\\\\\\n\\u001b\x7F/é\\u0000\""
                                  "&lt;a href=&#39;b&#39;&gt;&amp;&quot;é-9223372036854775808");
}

static void outgrow_the_output_limit(void *arena) {
    Buf buf = buf_new(arena, 0);
    buf_reserve(&buf, DUOVUE_MAX_OUTPUT_BYTES + 1);
}

static void output_is_limited(void **state) {
    assert_int_equal(arena_guard(*state, outgrow_the_output_limit, *state), DUOVUE_LIMIT);
}

static Str decimal(Arena *arena, int64_t number) {
    Buf buf = buf_new(arena, 0);
    buf_put_int(&buf, number);
    return buf_str(&buf);
}

static void maps_keep_their_order_as_they_grow(void **state) {
    Arena *arena = *state;
    Map map = {0};
    for (int i = 0; i < 2000; i++) map_entry(arena, &map, decimal(arena, 999 - i % 1000), NULL)->number++;
    assert_int_equal(map.len, 1000);
    assert_text(map.items[0].key, "999");
    assert_null(map_find(&map, STR("1000")));
    map_add(arena, &map, STR("4294967295"));
    map_add(arena, &map, STR("01"));
    map_add(arena, &map, STR("4294967294"));
    map_order_like_object(arena, &map);
    for (int i = 0; i < 1000; i++) {
        assert_ptr_equal(map_find(&map, decimal(arena, i)), &map.items[i]);
        assert_int_equal(map.items[i].number, 2);
    }
    assert_text(map.items[1000].key, "4294967294");
    assert_text(map.items[1002].key, "01");
}

static void positions_count_utf16_units(void **state) {
    Buf text = buf_new(*state, 0);
    for (int i = 0; i < 300; i++) BUF_PUT(&text, "é😀\r\n");
    for (int i = 0; i < 300; i++) BUF_PUT(&text, "字");
    Locator locator = locator_new(*state, buf_str(&text));
    Position last = locate(&locator, (uint32_t)text.len + 2);
    Position early = locate(&locator, 8 * 100 + 6);
    assert_true(last.line == 301 && last.column == 303 && last.utf16_offset == 5 * 300 + 302);
    assert_true(early.line == 101 && early.column == 4 && early.utf16_offset == 503);
    assert_int_equal(locate(&locator, DUOVUE_NO_OFFSET).line, 0);
}

static void entities_follow_each_version(void **state) {
    Arena *arena = *state;
    Str text = STR("&lt;&copy=&notit;&#x80;&#0;&#xD800;&#99999999999&nvlt;&#10;&#x;&");
    assert_text(decode_entities(arena, text, ENTITIES_VUE3_TEXT), "<©=¬it;€\uFFFD\uFFFD\uFFFD<\u20D2\n&#x;&");
    assert_text(decode_entities(arena, STR("&copy=&copy;&copy &notit;"), ENTITIES_VUE3_ATTRIBUTE), "&copy=©© &notit;");
    assert_text(decode_entities(arena, STR("&amp;lt;&copy;&#10;"), ENTITIES_VUE2_ATTRIBUTE), "&lt;&copy;&#10;");
    assert_text(decode_entities(arena, STR("&#9;&#10;"), ENTITIES_VUE2_ATTRIBUTE_NEWLINES), "\t\n");
}

static void loops_split_by_their_look(void **state) {
    (void)state;
    LoopSyntax loop;
    assert_true(split_loop(STR(" ({ a, b }, key, i )  of\nlist in c"), &loop));
    assert_text(loop.value, "{ a, b }");
    assert_text(loop.key, " key");
    assert_text(loop.index, " i");
    assert_text(loop.source, "list in c");
    assert_false(split_loop(STR("a inside b"), &loop));
    assert_false(split_loop(STR("a in"), &loop));
}

/* Line feeds surround the text, so a window that looks past either end shows. */
static void check_windows(Arena *arena, size_t skew, size_t len, size_t feed) {
    _Alignas(BLOCK_BYTES) char bytes[8 * BLOCK_BYTES];
    memset(bytes, '\n', sizeof bytes);
    Str text = {memset(bytes + skew, 'a', len), len};
    bytes[skew + feed] = '\n';
    assert_int_equal(str_scan(text, 0, block_is_line_feed), feed);
    assert_int_equal(str_skip_byte(text, 'a', 0), feed);
    if (feed < len) assert_int_equal(str_skip_byte(text, '\n', feed), feed + 1);
    Locator locator = locator_new(arena, text);
    for (size_t at = len + 1; at-- > 0;) {
        Position position = locate(&locator, (uint32_t)at);
        assert_int_equal(position.line, at > feed ? 2 : 1);
        assert_int_equal(position.column, at > feed ? at - feed : at + 1);
    }
}

static void windows_work_at_every_alignment(void **state) {
    for (size_t skew = 0; skew < BLOCK_BYTES; skew++)
        for (size_t len = 0; len <= 2 * WINDOW_BYTES + 1; len++)
            for (size_t feed = 0; feed <= len; feed++) check_windows(*state, skew, len, feed);
}

static void integers_keep_their_zeros(void **state) {
    assert_text(decimal(*state, 0), "0");
    assert_text(decimal(*state, -10), "-10");
    assert_text(decimal(*state, 1000), "1000");
    assert_text(decimal(*state, 20003040), "20003040");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(names_convert_as_in_vue),
        ARENA_TEST(case_changes_as_in_javascript),
        ARENA_TEST(trim_uses_javascript_whitespace),
        ARENA_TEST(invalid_utf8_is_located),
        ARENA_TEST(text_is_escaped),
        ARENA_TEST(output_is_limited),
        ARENA_TEST(maps_keep_their_order_as_they_grow),
        ARENA_TEST(positions_count_utf16_units),
        ARENA_TEST(windows_work_at_every_alignment),
        ARENA_TEST(integers_keep_their_zeros),
        ARENA_TEST(entities_follow_each_version),
        ARENA_TEST(loops_split_by_their_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
