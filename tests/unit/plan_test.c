#include "tests/unit/support/check.h"
#include "tools/cli/diff/plan.h"
#include "tools/cli/report/patch.h"

static void groups_by_child_and_by_package(void **state) {
    const duovue_rule *rule = duovue_rule_at(0);
    const duovue_finding findings[] = {
        {rule, .path = STR("a.vue"), .decided_by = STR("Once.vue")},
        {rule, .path = STR("a.vue"), .component = STR("x-y")},
        {rule, .path = STR("a.vue"), .decided_by = STR("Often.vue")},
        {rule, .path = STR("b.vue"), .decided_by = STR("Often.vue")},
        {rule, .path = STR("b.vue"), .decided_by = STR("Often.vue")},
        {rule, .path = STR("web/package.json"), .component = STR("vuex")},
    };
    UseVec uses = {0};
    for (size_t i = 0; i < COUNT_OF(findings); i++) VEC_PUSH(*state, &uses, (Use){&findings[i], i / 3});
    CauseVec causes = causes_of(*state, uses);
    Buf text = buf_new(*state, 0);
    for (const Cause *cause = causes.items; cause < causes.items + causes.len; cause++)
        buf_printf(&text, "%s '%.*s' %u in %zu; ", cause->kind == WORK_PACKAGE ? "package" : "manual",
                   STR_ARG(cause->subject), cause->uses.len, count_files(cause->uses));
    assert_text(buf_str(&text), "manual 'Often.vue' 3 in 2; manual '' 2 in 1; package 'vuex' 1 in 1; ");
}

static void a_patch_adds_a_file(void **state) {
    Buf text = buf_new(*state, 0);
    patch_put(&text, *state, &(Patch){STR("src/new.js"), .new_text = STR("a\nb\n")});
    assert_text(buf_str(&text), "--- /dev/null\n+++ b/src/new.js\n@@ -0,0 +1,2 @@\n+a\n+b\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(groups_by_child_and_by_package), ARENA_TEST(a_patch_adds_a_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
