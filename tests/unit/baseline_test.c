#include "tests/unit/support/check.h"
#include "tools/migrate/report/baseline.h"

#define HEADER "# duovue baseline 1\n"

static Str rewritten(Arena *arena, Str text) {
    Baseline baseline = {0};
    assert_null(baseline_parse(&baseline, arena, text).message);
    return baseline_text(&baseline, arena);
}

static void assert_fault(Arena *arena, Str text, uint32_t line, Str words) {
    BaselineFault fault = baseline_parse(&(Baseline){0}, arena, text);
    assert_int_equal(fault.line, line);
    check_text_contains(str_of(fault.message), words, __FILE__, __LINE__);
}

static Str key_of(Arena *arena, const char *rule, Str marked) {
    return baseline_key(arena, rule, marked, (duovue_position){0}, (duovue_position){.offset = (uint32_t)marked.len});
}

static void sorts_and_keeps_repeats(void **state) {
    assert_text(rewritten(*state, STR(HEADER "b.vue\tr\tx\n\n# a note\na.vue\ts\na.vue\tr\ty\nb.vue\tr\tx")),
                HEADER "a.vue\tr\ty\na.vue\ts\nb.vue\tr\tx\nb.vue\tr\tx\n");
}

static void reads_a_file_that_windows_saved(void **state) {
    assert_text(rewritten(*state, STR("\xEF\xBB\xBF# duovue baseline 1\r\na.vue\tr\tx \r\n")), HEADER "a.vue\tr\tx\n");
}

static void locates_each_fault(void **state) {
    assert_fault(*state, STR("{}\n"), 1, STR("no duovue baseline"));
    assert_fault(*state, STR("# duovue baseline 2\n"), 1, STR("later duovue"));
    assert_fault(*state, STR("\xFF\xFE#\0 \0"), 1, STR("UTF-8"));
    assert_fault(*state, STR(HEADER "a.vue\tr\na.vue r x\n"), 3, STR("tabs"));
    assert_fault(*state, STR(HEADER "<<<<<<< HEAD\n"), 2, STR("merge conflict"));
}

static void keys_ignore_layout_and_content(void **state) {
    assert_text(key_of(*state, "r", STR("<a\r\n\t  v-if=\"x > 1\"> text </a>")), "r\t<a v-if=\"x > 1\">");
    assert_text(key_of(*state, "r", STR(" \n ")), "r");
    assert_text(baseline_key_rule(key_of(*state, "rule", STR("a\tb"))), "rule");
}

static void any_path_and_excerpt_survive_a_round_trip(void **state) {
    static const Str pieces[] = {STR_INIT("a"),  STR_INIT(" "),   STR_INIT("\t"),      STR_INIT("\n"), STR_INIT("\r"),
                                 STR_INIT("#"),  STR_INIT("%41"), STR_INIT("<<<<<<<"), STR_INIT("é"),  STR_INIT("\xFF"),
                                 STR_INIT("\0"), STR_INIT("\""),  STR_INIT("\x1B")};
    uint64_t seed = 1;
    for (int round = 0; round < 2000; round++) {
        Buf text = buf_new(*state, 0);
        for (size_t left = 1 + random_below(&seed, round % 2 ? 4 : 120); left; left--)
            buf_put(&text, pieces[random_below(&seed, COUNT_OF(pieces))]);
        Str path = buf_str(&text), key = key_of(*state, "rule", path);
        Baseline written = {0}, read = {0};
        BaselineFile *file = baseline_file(&written, *state, path);
        VEC_PUSH(*state, &file->keys, key);
        assert_null(baseline_parse(&read, *state, baseline_text(&written, *state)).message);
        file = baseline_file(&read, *state, path);
        assert_int_equal(file->keys.len, 1);
        assert_same_text(file->keys.items[0], key);
    }
}

static void append_piece(void *json, Str piece) { buf_put(json, piece); }

static void the_public_calls_mark_update_and_write_a_report(void **state) {
    duovue_finding found = {duovue_rule_named(STR("sync-modifier")),
                            DUOVUE_SEVERITY_CHANGE,
                            .start = {3, 3, 1, 4},
                            .end = {14, 14, 1, 15},
                            .path = STR("a.vue"),
                            .text = STR("<x :a.sync=\"b\">")};
    duovue_finding findings[] = {found, found};
    duovue_file_report file = {found.path, .is_template = true, .findings = {findings, 2}};
    duovue_report report = {.files = &file, .file_count = 1};
    duovue_baseline *baseline =
        duovue_baseline_read(STR(HEADER "a.vue\tsync-modifier\t:a.sync=\"b\"\na.vue\tfilter\tc | d\n"), STR(""));
    duovue_baseline_options options = {.update = true, .least_accepted = DUOVUE_SEVERITY_ERROR};
    assert_int_equal(duovue_baseline_apply(baseline, &(duovue_migration){0}, &report, &options), DUOVUE_OK);
    assert_true(findings[0].in_baseline && !findings[1].in_baseline);
    assert_int_equal(baseline->mended_count, 1);
    assert_text(baseline->text, HEADER "a.vue\tsync-modifier\t:a.sync=\"b\"\n");
    duovue_baseline_free(baseline);

    Buf json = buf_new(*state, 0);
    file.findings.count = 1;
    assert_int_equal(duovue_report_json(&report, &(duovue_json_options){append_piece, .user = &json}), DUOVUE_OK);
    assert_text(buf_str(&json),
                "{\"version\":1,\"files\":[\n{\"path\":\"a.vue\",\"findings\":[{\"rule\":\"sync-modifier\","
                "\"severity\":\"change\",\"line\":1,\"column\":4,\"endLine\":1,\"endColumn\":15,\"vue2\":\"\","
                "\"vue3\":\"\",\"help\":\"\",\"baseline\":true}]}\n]}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(sorts_and_keeps_repeats),
        ARENA_TEST(reads_a_file_that_windows_saved),
        ARENA_TEST(locates_each_fault),
        ARENA_TEST(keys_ignore_layout_and_content),
        ARENA_TEST(any_path_and_excerpt_survive_a_round_trip),
        ARENA_TEST(the_public_calls_mark_update_and_write_a_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
