#include "core/base/buf.h"
#include "core/js/parser.h"
#include "core/js/scope.h"
#include "tests/unit/support/check.h"

typedef struct {
    unsigned wanted, unwanted;
    Buf names;
} Filter;

static void collect(void *user, const JsIdentifier *identifier) {
    Filter *filter = user;
    if ((identifier->flags & (filter->wanted | filter->unwanted)) == filter->wanted)
        buf_put(&filter->names, identifier->node->text);
}

/* The names that have all of some flags and none of others, run together. */
static Str names_with(Arena *arena, Str code, duovue_dialect rules, unsigned wanted, unsigned unwanted) {
    Filter filter = {wanted, unwanted, buf_new(arena, 16)};
    const JsNode *root = js_parse(arena, code, JS_FORM_PROGRAM, JS_TYPESCRIPT).root;
    assert_non_null(root);
    js_walk_identifiers(arena, root, rules, collect, &filter);
    return buf_str(&filter.names);
}

static void finds_free_names_by_each_versions_rules(void **state) {
    static const char *const CASES[][3] = {
        /* code, under Vue 3, under Vue 2 */
        {"a.b[c]({ d: e, f, [g]: 1, h() {} }, arguments)", "acefg", "acefg"},
        {"f((a, { b, c: [d = e] }, ...g) => a + b + d + g + h, a)", "feha", "feha"},
        {"f(() => { a; let a; function b() {} class C {} b(C); { var d } d })", "fd", "fd"},
        {"f(function g() { g })", "fg", "fg"},
        {"for (const a of b) a; a", "ba", "baa"},
        {"{ for (var a in b); a }", "b", "ba"},
        {"try {} catch ({ a }) { a }", "", "aa"},
        {"switch (a) { case 1: let b; b }", "a", "ab"},
        {"[a, ...b] = c; ({ d, e: f } = g)", "acdfg", "acdfg"},
        {"let { a } = b", "b", "ab"},
        {"a as B<C>; (d satisfies E); f((g: H): I => g); enum J { k = l }", "adf", "af"},
        {"a: for (;;) break a; class B extends C { d = e; [f]() { new.target } }", "Cef", "Cef"},
        {"a => a; a", "", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Str code = str_of(CASES[i][0]);
        assert_same_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_REFERENCE, JS_ID_LOCAL),
                         str_of(CASES[i][1]));
        assert_same_text(names_with(*state, code, DUOVUE_DIALECT_VUE2, JS_ID_REFERENCE, JS_ID_LOCAL),
                         str_of(CASES[i][2]));
    }
}

static void tells_how_each_name_is_used(void **state) {
    Str code = STR("a = b++, [c, { d: e }] = f, new g.h(i, j(k)), l?.m, { n }");
    assert_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_ASSIGNED, 0), "a");
    assert_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_UPDATED, 0), "b");
    assert_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_DESTRUCTURED, JS_ID_STATIC_KEY), "ce");
    assert_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_IN_NEW, 0), "ghi");
    assert_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_ACCESSED, 0), "ghijk");
    assert_text(names_with(*state, code, DUOVUE_DIALECT_VUE3, JS_ID_SHORTHAND | JS_ID_REFERENCE, 0), "n");
}

static void lists_the_names_that_parameters_bind(void **state) {
    JsNodeVec names = {0};
    Str code = STR("{ a, b: [c, , ...d] = e }: F, g: H");
    js_bound_names(*state, js_parse(*state, code, JS_FORM_ARROW_PARAMETERS, JS_TYPESCRIPT).root, &names);
    assert_int_equal(names.len, 4);
    for (uint32_t i = 0; i < names.len; i++) assert_same_text(names.items[i]->text, ((Str){&"acdg"[i], 1}));
    assert_text(str_span(code, names.items[3]->span), "g: H");
}

static void walks_a_long_chain(void **state) {
    enum { LINKS = 100000 };
    Buf code = buf_new(*state, 16);
    BUF_PUT(&code, "new a");
    for (int i = 0; i < LINKS; i++) BUF_PUT(&code, ".b");
    assert_int_equal(names_with(*state, buf_str(&code), DUOVUE_DIALECT_VUE3, JS_ID_IN_NEW, 0).len, LINKS + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(finds_free_names_by_each_versions_rules),
        ARENA_TEST(tells_how_each_name_is_used),
        ARENA_TEST(lists_the_names_that_parameters_bind),
        ARENA_TEST(walks_a_long_chain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
