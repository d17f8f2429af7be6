/* A program's names, indexes and definitions. */
#include "core/base/buf.h"
#include "core/script/definition.h"
#include "tests/unit/support/check.h"

typedef struct {
    const char *code, *expected;
} Case;

/* The script stands after a prefix, so that a span that does not count in the file shows. */
static Program *program_of(Arena *arena, const char *code, const char *lang, bool is_setup) {
    Program *program = ARENA_NEW(arena, Program);
    program->text = STR_CAT(arena, STR("<script>"), str_of(code));
    program_add_script(arena, program, span_of(8, program->text.len), str_of(lang), is_setup);
    if (!(is_setup ? program->setup : program->plain).root) fail_msg("does not parse: %s", code);
    program_finish(arena, program);
    return program;
}

static void put_word(Buf *out, Str word) {
    if (out->len) buf_put_char(out, ' ');
    buf_put(out, word);
}

static Str texts_of(Arena *arena, const Program *program, JsNodeVec nodes) {
    Buf out = buf_new(arena, 64);
    for (uint32_t i = 0; i < nodes.len; i++) put_word(&out, str_span(program->text, nodes.items[i]->span));
    return buf_str(&out);
}

/* For each `a`: the number of the `a` that declares it, `!` if that is reassigned, or `-` if it is bound to none. */
static Str bindings_of_a(Arena *arena, const JsNode *root) {
    JsNodeVec all = {0};
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (JS_IS_NAMED(node, "a")) VEC_PUSH(arena, &all, node);
    Buf out = buf_new(arena, 64);
    for (uint32_t i = 0; i < all.len; i++) {
        const JsName *name = js_name_of(all.items[i]);
        uint32_t declaring = 0;
        while (name && all.items[declaring] != name->declaration) declaring++;
        buf_put_char(&out, name ? (char)('0' + declaring) : '-');
        if (name && name->is_reassigned && declaring == i) buf_put_char(&out, '!');
    }
    return buf_str(&out);
}

static void names_follow_the_language(void **state) {
    static const Case CASES[] = {
        {"a; { var a } a", "111"},
        {"a; { let a; a } a", "-11-"},
        {"function f() { if (x) { var a = 1 } return a } a", "00-"},
        {"a(); function a() {}", "11"},
        {"(function a() { a }); a", "00-"},
        {"(function a(a) { a })", "011"},
        {"x = class a { m() { a } }; a", "00-"},
        {"try {} catch ({ a }) { a } a", "-11-"},
        {"for (const a of b) a; a", "00-"},
        {"let a; x.a; x[a]; ({ a: 1, a }); a: for (;;) break a", "0-0--0--"},
        {"let a; [a] = b", "0!0"},
        {"let a; ({ b = a } = c); a.b = 1", "000"},
        {"let a; (a as any)++", "0!0"},
        {"var a = 1; var a = 2", "0!0"},
        {"import a from 'b'; let c: a.d; export { a as e }; export { a as f } from 'g'", "000-"},
        {"interface a {} const a = 1; a", "111"},
        {"class C { constructor(private a) { a } }", "00"},
        {"const a = 1; <a a={a}><a.b /></a>", "000"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Program *program = program_of(*state, CASES[i].code, "tsx", false);
        assert_same_text(bindings_of_a(*state, program->plain.root), str_of(CASES[i].expected));
    }
}

static void jsx_has_its_parts(void **state) {
    const Program *program = program_of(*state, "<A.b c-d='e' f={g} {...h} i>j {k}{/* l */}<m /></A.b>", "", false);
    assert_text(texts_of(*state, program, program->jsx), "<A.b c-d='e' f={g} {...h} i>j {k}{/* l */}<m /></A.b> <m />");
    Buf out = buf_new(*state, 64);
    JS_EACH_CHILD(part, program->jsx.items[0])
    put_word(&out, STR_CAT(*state, str_span(program->text, part->span), STR("|")));
    assert_text(buf_str(&out), "A.b| c-d='e'| f={g}| {...h}| i| j | {k}| {/* l */}| <m />|");
    assert_text(texts_of(*state, program, program_globals(program, STR("A"))), "A");
    assert_int_equal(program_globals(program, STR("m")).len, 0);
}

static void comments_are_listed_once(void **state) {
    const Program *program =
        program_of(*state, "let /*a*/ x = f</*b*/ y; '//c'; <p>//d</p>; async // e\n", "tsx", false);
    Buf out = buf_new(*state, 64);
    for (uint32_t i = 0; i < program->comments.len; i++)
        put_word(&out, str_span(program->text, program->comments.items[i]));
    assert_text(buf_str(&out), "/*a*/ /*b*/ // e");
}

static Span span_in(Str text, const char *part) {
    size_t start = str_find(text, str_of(part), 0);
    return span_of(start, start + strlen(part));
}

static void accesses_span_template_and_script(void **state) {
    Arena *arena = *state;
    Program program = {.text = STR("x.y | x; (x, i); x + z; if (z) x()<s>a.x.x; a['x']; a[x]; let { x: b } = c")};
    program_add_script(arena, &program, span_in(program.text, "a.x.x; a['x']; a[x]; let { x: b } = c"), STR(""), false);
    program_add_snippet(arena, &program, span_in(program.text, "x.y | x"), false, NULL);
    const SnippetScope *scope = program_open_scope(arena, &program, span_in(program.text, "(x, i)"), NULL);
    const JsNode *sum = program_add_snippet(arena, &program, span_in(program.text, "x + z"), false, scope);
    assert_int_equal(program_add_snippet(arena, &program, span_in(program.text, "if (z) x()"), true, scope)->kind,
                     JS_PROGRAM);
    program_finish(arena, &program);
    JsNodeVec accesses = program_accesses(&program, STR("x"));
    assert_text(texts_of(arena, &program, accesses), "x a.x a.x.x a['x'] x: b");
    assert_true(JS_IS_NAMED(access_object(VEC_LAST(&accesses)), "c"));
    assert_int_equal(js_name_of(sum->first)->references.len, 2);
    assert_true(program_in_template(&program, sum));
    assert_int_equal(program_accesses(&program, STR("z")).len, 2);
}

static void imports_and_exports_are_listed(void **state) {
    const Program *program =
        program_of(*state,
                   "import 'a'; export * from 'b'; export { c as d } from 'c'; require('d'); import('e'); (require => "
                   "require('f'));"
                   "export const g = 1, { h } = i; export function j() {} module.exports = k; exports.l = 2",
                   "", false);
    Buf out = buf_new(*state, 64);
    for (uint32_t i = 0; i < program->imports.len; i++) put_word(&out, program->imports.items[i].specifier);
    for (uint32_t i = 0; i < program->exports.len; i++) {
        const MapEntry *entry = &program->exports.items[i];
        put_word(&out,
                 STR_CAT(*state, entry->key, STR("="), str_span(program->text, ((const JsNode *)entry->value)->span)));
    }
    assert_text(buf_str(&out), "a b c d e d=c as d g=1 h=h j=function j() {} default=k l=2");
    assert_int_equal(program->star_exports.len, 1);
}

static Str outline(Arena *arena, const Program *program) {
    static const char *const KINDS[MEMBER_KINDS] = {"prop",  "data", "computed", "method",    "inject",
                                                    "setup", "emit", "filter",   "component", "directive",
                                                    "watch", "hook", "sent"};
    Buf out = buf_new(arena, 64);
    for (uint32_t i = 0; i < program->definitions.len; i++) {
        const Definition *definition = program->definitions.items[i];
        put_word(&out, definition->is_default_export ? STR("DEFAULT")
                       : definition->maker           ? STR("MADE")
                       : definition->has_vue_shape   ? STR("SHAPE")
                                                     : STR("MAYBE"));
        for (unsigned kind = 0; kind < MEMBER_KINDS; kind++) {
            for (uint32_t j = 0; j < definition->members[kind].len; j++)
                for (const Member *member = definition->members[kind].items[j].value; member; member = member->next)
                    put_word(&out, STR_CAT(arena, str_of(KINDS[kind]), STR(":"), member->name,
                                           member->default_value ? STR("=") : STR("")));
            if (definition->incomplete & 1U << kind) put_word(&out, STR_CAT(arena, str_of(KINDS[kind]), STR("?")));
        }
        if (definition->model.node)
            put_word(&out, STR_CAT(arena, definition->model.prop, STR("@"), definition->model.event));
        if (definition->mixins.len)
            put_word(&out, STR_CAT(arena, STR("+"), texts_of(arena, program, definition->mixins)));
    }
    return buf_str(&out);
}

static void definitions_are_found(void **state) {
    static const Case CASES[] = {
        {"export default { props: ['a-b'], data: () => ({ c: 1 }), watch: { 'c.d': [f, g] }, created() {} }",
         "DEFAULT prop:aB data:c watch:c.d watch:c.d hook:created"},
        {"const p = { a: { default: 1 } }; export default Vue.extend({ props: { ...p, ...q }, model: { prop: 'a' } })",
         "DEFAULT prop:a= prop? a@input"},
        {"export default { computed: { ...mapState('m', ['a']), ...mapGetters({ b: 'c' }) }, methods: { data() {} } }",
         "DEFAULT computed:a computed:b method:data"},
        {"const m = { name: 'm' }; export default { extends: B, mixins: [m, n], ...o }", "MAYBE DEFAULT +B m n o"},
        {"export default { components: { A: { props: ['a'] }, B } }", "DEFAULT component:A component:B MAYBE prop:a"},
        {"Vue.component('a', { props: ['a'] }); new Vue({ data: { b: 1 } }); B.extend({})",
         "MADE prop:a MADE data:b MADE +B"},
        {"export const m = { destroyed() {} }; f({ destroyed() {} }); f({ data() { return {} }, methods: {} })",
         "MAYBE hook:destroyed SHAPE"},
        {"h('a', { props: { a: 1 }, on: {} }); x = { path: '/', components: {}, props: {} }; $.extend({}, a)", ""},
        {"export default { data() { const d = { a: 1 }; d.b = 2; return d } }", "DEFAULT data:a data?"},
        {"@Component({ filters: { f } }) export default class extends Mixins(A, B) { @Prop({ default: 1 }) a!: number;"
         "@PropSync('b') c; @Model('change') d; e = 1; $refs!: any; get g() {} @Watch('e') @Emit() onE() {} mounted() "
         "{} }",
         "DEFAULT prop:a= prop:b prop:d data:e computed:c computed:g method:onE filter:f watch:e hook:mounted "
         "sent:update:b sent:on-e d@change +A B"},
        {"import V from 'vue'; class A extends V { @VModel() a } class B extends Other {}",
         "SHAPE prop:value computed:a sent:input"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_same_text(outline(*state, program_of(*state, CASES[i].code, "ts", false)), str_of(CASES[i].expected));
    const Program *setup = program_of(
        *state,
        "import A from 'a'; import type B from 'b'; interface P { c?: string; d: B }"
        "const e = withDefaults(defineProps<P>(), { c: '' }); defineEmits<{ (e: 'f'): void }>(); defineModel('g')",
        "ts", true);
    assert_text(outline(*state, setup), "DEFAULT prop:c= prop:d prop:g setup:A setup:e emit:f emit:update:g");
}

static void instances_are_told_from_other_objects(void **state) {
    const Program *program = program_of(
        *state,
        "function shared() { this.yes } function other() { this.no }"
        "export default { props: { a: { default() { this.yes } } }, data: vm => ({ b: vm.yes }), filters: { f() { "
        "this.no } },"
        "computed: { c: vm => vm.yes, d: () => this.no, e: { get() { this.yes }, set(v) { v.no } } },"
        "watch: { a: { handler() { this.yes } } }, beforeRouteEnter(to, from, next) { this.no; next(vm => vm.yes) },"
        "methods: { shared, g: debounce(function () { this.yes }), h(p) { const self = this; p.no;"
        "f(() => this.yes, function () { this.no; self.yes }, function () { this.yes }.bind(this), { m() { this.no } "
        "});"
        "this.$nextTick(function () { this.yes }) } } };"
        "@Component class C extends Vue { a = this.yes; static b = this.no; get c() { this.yes } } class D { m() { "
        "this.no } }",
        "", false);
    JsNodeVec yes = program_accesses(program, STR("yes")), no = program_accesses(program, STR("no"));
    assert_int_equal(yes.len, 14);
    assert_int_equal(no.len, 10);
    for (uint32_t i = 0; i < yes.len; i++)
        assert_non_null(definition_of_instance(program, access_object(yes.items[i])));
    for (uint32_t i = 0; i < no.len; i++) assert_null(definition_of_instance(program, access_object(no.items[i])));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(names_follow_the_language),
        ARENA_TEST(jsx_has_its_parts),
        ARENA_TEST(comments_are_listed_once),
        ARENA_TEST(accesses_span_template_and_script),
        ARENA_TEST(imports_and_exports_are_listed),
        ARENA_TEST(definitions_are_found),
        ARENA_TEST(instances_are_told_from_other_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
