/* What a project tells about values and instances. Each case marks its expression with probe(). */
#include "core/base/buf.h"
#include "tests/unit/support/check.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/project/values.h"

typedef struct {
    const char *template, *script, *expected;
} Case;

static const char *const OTHER_FILES[][2] = {
    {"bus.js", "import Vue from 'vue'; import mitt from 'mitt'; export const bus = new Vue(), other = mitt();"
               "Vue.prototype.$bus = bus; Vue.prototype.$other = other; window.hub = new Vue(); export const SIZE = 2"},
    {"types.ts",
     "export interface Row { done?: boolean; cells: Array<{ text: string }> } export enum Size { A = 'a' }"},
    {"mixin.js", "export default { data: () => ({ busy: false }), methods: { start() { this.label = 1 } } }"},
    {"Child.vue", "<template><p/></template><script>export default { provide() { return { form: this } } }</script>"},
};

typedef Str (*Describe)(Arena *arena, const Document *document, const JsNode *node);

static bool holds(void **state, const Case *example, Describe describe) {
    Arena *arena = *state;
    duovue_compiler *compiler = duovue_compiler_new();
    duovue_project *project = duovue_project_new();
    bool is_setup = STR_STARTS(str_of(example->script), "/*setup*/");
    Str text =
        STR_CAT(arena, STR("<template><div>"), str_of(example->template), STR("</div></template><script lang=\"ts\""),
                is_setup ? STR(" setup>") : STR(">"), str_of(example->script), STR("</script>"));
    assert_int_equal(duovue_project_add(project, compiler, STR("A.vue"), text), DUOVUE_OK);
    for (size_t i = 0; i < COUNT_OF(OTHER_FILES); i++)
        duovue_project_add(project, compiler, str_of(OTHER_FILES[i][0]), str_of(OTHER_FILES[i][1]));
    project_make_ready(arena, project);
    const Document *document = project_document(project, STR("A.vue"));
    Buf out = buf_new(arena, 64);
    JsNodeVec probes[] = {program_accesses(&document->program, STR("probe")),
                          program_globals(&document->program, STR("probe"))};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        for (uint32_t j = 0; j < probes[i].len; j++) {
            JS_EACH(argument, probes[i].items[j]->parent, JS_ROLE_ARGUMENT) {
                if (out.len) buf_put_char(&out, ' ');
                buf_put(&out, describe(arena, document, argument));
            }
        }
    }
    bool is_right = str_equal(buf_str(&out), str_of(example->expected));
    if (!is_right) print_error("%.*s\ngives %.*s, not %s\n", STR_ARG(text), STR_ARG(buf_str(&out)), example->expected);
    duovue_project_free(project);
    duovue_compiler_free(compiler);
    return is_right;
}

/* A letter for each kind: a capital if it is evident. With `*`, anything is possible. */
static Str describe_values(Arena *arena, const Document *document, const JsNode *node) {
    static const char LETTERS[] = "tfluzneshac";
    Values values = project_values(arena, document, node);
    Buf out = buf_new(arena, sizeof LETTERS);
    for (unsigned bit = 0; LETTERS[bit]; bit++) {
        if (values.evident & 1U << bit)
            buf_put_char(&out, ascii_upper(LETTERS[bit]));
        else if (values.possible & 1U << bit && values.possible != VALUE_ANY)
            buf_put_char(&out, LETTERS[bit]);
    }
    if (values.possible == VALUE_ANY) buf_put_char(&out, '*');
    return buf_str(&out);
}

/* True, False, nuLl, Undefined, Zero, Number, Empty, String, Hash, Array, Code. */
static void values_come_from_declarations_and_writes(void **state) {
    static const Case CASES[] = {
        {"{{ probe(isOpen, a.length, $t('a'), String(a), a.toFixed(), t('a'), !a) }}", "", "* ZN ES ES S * TF"},
        {"{{ probe(a, b, c, d, e) }}",
         "export default { props: { a: Boolean, b: String, c: { type: [Number], default: null }, d: { type: Array, "
         "required: true }, e: null } }",
         "TF uES LZN A *"},
        {"<input v-model='c'><x :d.sync='d' @e='e = !e' />{{ probe(a, b, c, d, e, n) }}",
         "export default { data: () => ({ a: '', b: false, c: null, d: 1, e: null, n: 0 }), methods: { f(x) { this.a = "
         "'a'; this.b = x; this.n = this.n + 1 } } }",
         "ES F* LES N* TFL Zn"},
        {"{{ probe(a) }}", "export default { data: () => ({ a: '' }), methods: { f(k) { this[k] = false } } }", "E*"},
        {"{{ probe(a) }}",
         "export default { data: () => ({ a: '' }), methods: { f(o) { Object.assign(this.$data, o) } } }", "E*"},
        {"{{ probe(a, b, c(), d) }}",
         "export default { computed: { a() { return this.x > 1 }, b() { if (this.a) return 'b' }, d: { get() { return "
         "this.d } } }, methods: { c: () => [] } }",
         "TF uS A *"},
        {"<p v-for='(row, i) in rows'>{{ probe(row.on, i, form.name, form.other, empty[0].a) }}</p>",
         "export default { data: () => ({ rows: [{ on: true }], form: { name: 'a' }, empty: [] }), methods: { f(r) { "
         "this.rows.push({ on: false }); r.name = 1 } } }",
         "TF ZN nS * *"},
        {"{{ probe(busy, label) }}",
         "import m from './mixin'; export default { mixins: [m], data: () => ({ label: 'a' }) }", "F NS"},
        {"{{ probe(row.done, row.cells[0].text, size, count) }}",
         "import { Row, Size } from './types'; @Component export default class extends Vue { @Prop() row!: Row; size: "
         "Size = f(); get count(): number { return f() } }",
         "TFU ES S ZN"},
        {"{{ probe(a, b, on, c, SIZE) }}",
         "/*setup*/ import { ref, computed, reactive } from 'vue'; import { SIZE } from './bus'; const props = "
         "defineProps<{ on?: boolean }>();"
         "const a = ref(''), b = computed(() => props.on), { t } = useI18n(), c = t('c'); a.value = null",
         "LE TF TF ES N"},
        {"{{ probe(a, b) }}",
         "export default { setup() { const state = reactive({ a: 0 }); state.a = 'a'; return { ...toRefs(state), b: "
         "ref<boolean>() } } }",
         "Zs TFU"},
    };
    size_t wrong = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) wrong += !holds(state, &CASES[i], describe_values);
    assert_int_equal(wrong, 0);
}

static Str describe_instance(Arena *arena, const Document *document, const JsNode *node) {
    Instance instance = project_instance(arena, document, node);
    if (instance.is_instance != FACT_YES) return instance.is_instance == FACT_NO ? STR("no") : STR("?");
    if (instance.is_own) return STR("own");
    return instance.component       ? instance.component->document->path
           : instance.creation.node ? instance.creation.document->path
                                    : STR("yes");
}

static void instances_are_followed(void **state) {
    static const Case CASES[] = {
        {"{{ probe($parent, $root, this, other) }}", "", "yes yes own ?"},
        {"",
         "import { bus, other } from './bus'; import $ from 'jquery'; export default { created(a) { const vm = this;"
         "probe(vm, bus, other, this.$bus, this.$other, window.hub, hub, $, $('a'), a, new Map(), this.$el) } }",
         "own bus.js no bus.js no bus.js bus.js no no ? no no"},
        {"<Child ref='a' /><p ref='b' /><el-form ref='c' />",
         "import Child from './Child.vue'; export default { components: { Child }, inject: ['form'], mounted() {"
         "probe(this.$refs.a, this.$refs.b, this.$refs.c, this.$refs.d, this.form, this.$children[0]);"
         "let up = this.$parent; while (up) up = up.$parent; this.$children.forEach(child => probe(up, child)) } }",
         "Child.vue no yes ? Child.vue yes yes yes"},
        {"",
         "import Vue from 'vue'; import Child from './Child.vue'; const Made = Vue.extend(Child); let one;"
         "function make() { return new Made().$mount() } one = make();"
         "export default { data: () => ({ popup: null }), created() { this.popup = new Vue(); probe(one, this.popup) } "
         "};"
         "class Chart { draw() { probe(this) } } Vue.prototype.$f = function () { probe(this) }",
         "Child.vue A.vue no yes"},
    };
    size_t wrong = 0;
    for (size_t i = 0; i < COUNT_OF(CASES); i++) wrong += !holds(state, &CASES[i], describe_instance);
    assert_int_equal(wrong, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {ARENA_TEST(values_come_from_declarations_and_writes),
                                       ARENA_TEST(instances_are_followed)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
