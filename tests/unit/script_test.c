#include "core/base/buf.h"
#include "core/js/parser.h"
#include "core/script/bindings.h"
#include "core/script/component.h"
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
static Str describe_set(Arena *arena, NameSet set) {
    Buf out = buf_new(arena, 16);
    for (uint32_t i = 0; i < set.names.len; i++)
        buf_printf(&out, "%s%.*s", i ? " " : "", STR_ARG(set.names.items[i].key));
    if (!set.complete) buf_put_char(&out, '?');
    return buf_str(&out);
}
#define assert_set(set, expected) assert_text(describe_set(*state, (set)), expected)

static Str describe_registrations(Arena *arena, RegistrationVec list) {
    Buf out = buf_new(arena, 16);
    for (uint32_t i = 0; i < list.len; i++)
        buf_printf(&out, "%s%.*s=%.*s#%.*s", i ? " " : "", STR_ARG(list.items[i].name), STR_ARG(list.items[i].source),
                   STR_ARG(list.items[i].imported));
    return buf_str(&out);
}
#define assert_registrations(list, expected) assert_text(describe_registrations(*state, (list)), expected)

static ComponentFacts facts_of(Arena *arena, const char *plain, const char *setup) {
    Scripts scripts = scripts_of(plain, setup);
    return script_read_component(arena, &scripts);
}

static void reads_options(void **state) {
    ComponentFacts facts = facts_of(
        *state,
        "import A from './A.vue'; import { B as C, bus } from 'lib'; import m from './m'\n"
        "const shared = { b: 1 }, PICK = 'pick'\n"
        "const X = Vue.extend({ name: 'x', mixins: [m, { props: ['a'] }], props: { ...shared, c: 1 }, emits: ['d'],\n"
        "  model: { prop: 'c' }, inheritAttrs: false, filters: { e() {} }, data: () => ({ f: 1 }),\n"
        "  computed: { ...mapState('s', ['g']) }, components: { A, 'c-c': C, D: () => import('./D.vue'), E: {} },\n"
        "  methods: { h(i) { this.$emit(i ? 'j' : PICK, this.$listeners); bus.$emit('k'); this.$parent.$emit('l') } } "
        "})\n"
        "export default X",
        NULL);
    assert_text(facts.name, "x");
    assert_set(facts.props, "a b c");
    assert_set(facts.emits, "d");
    assert_set(facts.emitted, "j pick");
    assert_set(facts.filters, "e");
    assert_set(facts.members, "f g h");
    assert_text(facts.model_prop, "c");
    assert_text(facts.model_event, "input");
    assert_true(facts.has_emits && facts.has_model == FACT_YES && facts.inherit_attrs == FACT_NO);
    assert_true(facts.uses_listeners == FACT_YES && facts.uses_attrs == FACT_NO && facts.functional == FACT_NO);
    assert_registrations(facts.mixins, "=./m#default");
    assert_registrations(facts.components, "A=./A.vue#default c-c=lib#B D=./D.vue#default E=#");
}

static void says_what_it_cannot_know(void **state) {
    ComponentFacts facts = facts_of(*state,
                                    "module.exports = { props: { a: 1, ...more() }, model: m, inheritAttrs: f(),\n"
                                    "  components: all, ...rest, setup(props, { emit }) { use(emit) } }",
                                    NULL);
    assert_set(facts.props, "a?");
    assert_set(facts.emitted, "?");
    assert_true(!facts.model_prop.ptr && facts.inherit_attrs == FACT_UNKNOWN && !facts.components_complete);
    assert_int_equal(facts.mixins.len, 1);
    assert_false(facts_of(*state, "let a", NULL).found);
    assert_non_null(facts_of(*state, "export default {", NULL).error.message);
    assert_set(facts_of(*state, NULL, NULL).props, "");
}

static void survives_circular_names(void **state) {
    assert_set(facts_of(*state, "const a = { ...a, ...a, b: 1 }; export default { props: a }", NULL).props, "b?");
    assert_false(facts_of(*state, NULL, "type A = A & A & { b: 1 }; defineProps<A>()").props.complete);
    assert_set(facts_of(*state, "const a = { mixins: [a], props: ['b'] }; export default a", NULL).props, "b");
}

static void reads_script_setup(void **state) {
    ComponentFacts facts =
        facts_of(*state, NULL,
                 "import A from './A.vue'; import type { P } from './p'\n"
                 "const B = defineAsyncComponent({ loader: () => import('./B.vue') })\n"
                 "defineOptions({ name: 'x' }); defineProps<P & { a: 1 }>(); defineModel('b')\n"
                 "const send = defineEmits<{ (e: 'c' | 'd'): void; f: [] }>(); send('c', useAttrs())");
    assert_text(facts.name, "x");
    assert_set(facts.props, "a b?");
    assert_set(facts.emits, "update:b c d f");
    assert_set(facts.emitted, "update:b c");
    assert_int_equal(facts.uses_attrs, FACT_YES);
    assert_registrations(facts.components, "A=./A.vue#default B=./B.vue#default");
    script_add_emitted(*state, js_parse(*state, STR("$emit('g')"), JS_FORM_PROGRAM, 0).root, &facts.emitted);
    assert_set(facts.emitted, "update:b c g");
}

static void reads_a_class(void **state) {
    ComponentFacts facts = facts_of(*state,
                                    "import M from './m'\n"
                                    "@Component({ props: ['a'] }) export default class X extends Mixins(M) {\n"
                                    "  @Prop() b!: 1; @Model('c') d!: 1; @PropSync('e') f!: 1; @Emit() gH() {} }",
                                    NULL);
    assert_text(facts.name, "X");
    assert_set(facts.props, "a b d e");
    assert_set(facts.emitted, "update:e g-h");
    assert_set(facts.members, "f gH");
    assert_text(facts.model_event, "c");
    assert_registrations(facts.mixins, "=./m#default");
}

static void reads_a_module(void **state) {
    ScriptBlock block = {STR("import A from './A.vue'; import * as ui from 'ui'\n"
                             "Vue.component('a', A); app.component('b', ui.B); Vue.filter('c', f); list.filter(f)\n"
                             "Vue.component('d', require('./D.vue').default)\n"
                             "export { A }; export { default as E } from './E.vue'; export * from './more'\n"
                             "export const mixin = { props: ['g'] }; export default A"),
                         STR_NONE};
    ModuleFacts facts = script_read_module(*state, block);
    assert_registrations(facts.components, "a=./A.vue#default b=ui#B d=./D.vue#default");
    assert_registrations(facts.exports, "A=./A.vue#default E=./E.vue#default *=./more#* default=./A.vue#default");
    assert_set(((NameSet){facts.filters, true}), "c");
    assert_set(script_read_export(*state, block, STR("mixin")).props, "g");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(classifies_imports_and_declarations),
        ARENA_TEST(classifies_macros),
        ARENA_TEST(reads_the_plain_script_beside_setup),
        ARENA_TEST(locates_a_script_that_does_not_parse),
        ARENA_TEST(reads_options),
        ARENA_TEST(says_what_it_cannot_know),
        ARENA_TEST(survives_circular_names),
        ARENA_TEST(reads_script_setup),
        ARENA_TEST(reads_a_class),
        ARENA_TEST(reads_a_module),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
