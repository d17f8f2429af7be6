#include "core/base/buf.h"
#include "core/js/parser.h"
#include "core/script/bindings.h"
#include "tests/unit/support/check.h"

static Scripts scripts_of(const char *plain, const char *setup) {
    return (Scripts){{str_of(plain), STR("ts")}, {str_of(setup), STR("ts")}};
}

static Str describe_bindings(Arena *arena, duovue_dialect dialect, const char *plain, const char *setup) {
    static const char *const KINDS[] = {"",         "data",      "props", "aliased", "let",    "const",
                                        "reactive", "maybe-ref", "ref",   "options", "literal"};
    Scripts scripts = scripts_of(plain, setup);
    duovue_bindings bindings;
    assert_null(script_bindings(arena, &scripts, dialect, &bindings).message);
    Buf out = buf_new(arena, 64);
    for (size_t i = 0; i < bindings.count; i++) {
        const duovue_binding *binding = &bindings.items[i];
        buf_printf(&out, "%s%.*s:%s", i ? " " : "", STR_ARG(binding->name), KINDS[binding->kind]);
        if (binding->prop.ptr) buf_printf(&out, "(%.*s)", STR_ARG(binding->prop));
    }
    return buf_str(&out);
}

/* The expected kinds are those of compileScript in Vue 3.5 and 2.7. */
static void classifies_imports_and_declarations(void **state) {
    const char *setup = "import { ref as r, reactive, computed } from 'vue'\n"
                        "import A from './A.vue'; import b, * as c from 'b'; import type { D } from 'd'\n"
                        "const e = r(1), f = reactive({}), g = computed(b), h = -1 as number, i = b || c, j = (b, [])\n"
                        "let k; const { l, m: [n] = [], ...o } = b; function p() {} class Q {} enum R { s = 1 }\n"
                        "declare const t: D";
    assert_text(describe_bindings(*state, DUOVUE_DIALECT_VUE3, NULL, setup),
                "r:const reactive:const computed:const A:const b:maybe-ref c:const e:ref f:reactive g:ref h:literal "
                "i:maybe-ref j:const k:let l:maybe-ref n:maybe-ref o:const p:const Q:const R:literal");
    assert_text(describe_bindings(*state, DUOVUE_DIALECT_VUE2, NULL, setup),
                "r:const reactive:const computed:const A:const b:maybe-ref c:const e:ref f:reactive g:maybe-ref "
                "h:maybe-ref i:maybe-ref j:const k:let l:maybe-ref n:maybe-ref o:const p:const Q:const R:const");
}

static void classifies_macros(void **state) {
    assert_text(describe_bindings(*state, DUOVUE_DIALECT_VUE3, NULL,
                                  "const { a, b: c = 1, ...d } = defineProps(['a', 'b'])\n"
                                  "const e = defineModel('f'), g = defineEmits([]); defineModel()"),
                "a:props b:props c:aliased(b) d:reactive f:props modelValue:props e:ref g:const");
    assert_text(describe_bindings(*state, DUOVUE_DIALECT_VUE3, "interface A { a: 1; x: 1 } type X = 'x'",
                                  "interface B extends Omit<A, X> { b(): void } interface B { 'c': 1 }\n"
                                  "const { b } = withDefaults(defineProps<Partial<B> & Pick<A, 'x'>>(), {})"),
                "a:props b:const c:props x:props");
}

static void reads_the_plain_script_beside_setup(void **state) {
    assert_text(describe_bindings(*state, DUOVUE_DIALECT_VUE3,
                                  "export const a = 1\n"
                                  "export default { props: ['b'], data() { return { c: 1 } }, methods: { d() {} } }",
                                  "const e = 1"),
                "b:props c:data d:options a:literal e:const");
}

static void locates_a_script_that_does_not_parse(void **state) {
    Scripts scripts = scripts_of("let a", "const b = <div/>");
    duovue_bindings bindings;
    ScriptError error = script_bindings(*state, &scripts, DUOVUE_DIALECT_VUE3, &bindings);
    assert_true(error.message && error.in_setup && error.offset == 14 && !bindings.count);
    scripts.setup.lang = STR("tsx");
    assert_null(script_bindings(*state, &scripts, DUOVUE_DIALECT_VUE3, &bindings).message);
    assert_int_equal(bindings.count, 2);
}

/* The names, and then a question mark if there may be more. */
int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(classifies_imports_and_declarations),
        ARENA_TEST(classifies_macros),
        ARENA_TEST(reads_the_plain_script_beside_setup),
        ARENA_TEST(locates_a_script_that_does_not_parse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
