/* Fails each allocation in turn: ours, PCRE2's and Jansson's. Each time the call must say so or give its usual
 * result, the compiler must work again afterwards, and nothing may leak. */

/* Whatever the flavor, this program's arenas ask malloc for each block. */
#undef ARENA_CHUNK_BYTES
#define ARENA_CHUNK_BYTES 0
#include "core/base/arena.c" // NOLINT(bugprone-suspicious-include)

#include "tests/unit/support/check.h"
#include "tools/protocol/answer.h"
#include "tools/protocol/request.h"

static struct {
    long until_failure; /* negative for none */
    bool stays_failed, has_failed;
    long live_blocks;
} heap = {.until_failure = -1};

static bool fails(void) {
    if (heap.until_failure > 0) heap.until_failure--;
    if (heap.until_failure) return false;
    heap.has_failed = true;
    if (!heap.stays_failed) heap.until_failure = -1;
    return true;
}

static void *counted(void *block) {
    heap.live_blocks += block != NULL;
    return block;
}

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void __real_free(void *block);
void *__wrap_malloc(size_t size) { return fails() ? NULL : counted(__real_malloc(size)); }
void *__wrap_calloc(size_t count, size_t size) { return fails() ? NULL : counted(__real_calloc(count, size)); }

void __wrap_free(void *block) {
    heap.live_blocks -= block != NULL;
    __real_free(block);
}

/* ---- Trials ---- */

typedef struct {
    duovue_compiler *compiler;
    duovue_options options;
    Buf *result; /* has room for all that is put in it */
} Trial;

/* Describes its result, or returns false if it was told that memory ran out. */
typedef bool (*Operation)(const Trial *trial);

static bool attempt(Operation operation, Trial *trial) {
    trial->result->len = 0;
    if (!trial->compiler) trial->compiler = duovue_compiler_new();
    return trial->compiler && operation(trial);
}

/* With a `stride` above 1, only a part of the allocations is failed. It must be odd, for both ways to get turns. */
static void fail_allocations(Arena *arena, Operation operation, duovue_options options, long stride) {
    Buf expected = buf_new(arena, 1 << 18), actual = buf_new(arena, 1 << 18);
    Trial first = {NULL, options, &expected};
    assert_true(attempt(operation, &first) && expected.len);
    duovue_compiler_free(first.compiler);

    long blocks_before = heap.live_blocks, refusals = 0;
    heap.has_failed = true;
    for (long turn = 2; heap.has_failed; turn += stride) {
        Trial trial = {NULL, options, &actual};
        heap.has_failed = false;
        heap.stays_failed = turn % 2;
        heap.until_failure = turn / 2;
        bool answered = attempt(operation, &trial);
        heap.until_failure = -1;
        refusals += !answered;
        if (!answered) assert_true(heap.has_failed && attempt(operation, &trial));
        assert_same_text(buf_str(&actual), buf_str(&expected));
        duovue_compiler_free(trial.compiler);
        assert_int_equal(heap.live_blocks, blocks_before);
    }
    assert_true(refusals > 4);
}

static void fail_each_allocation(Arena *arena, Operation operation, duovue_options options) {
    fail_allocations(arena, operation, options, 1);
}

/* ---- Operations ---- */

static const Str PARENT = STR_INIT(
    "<template>\n<div :class='{ a }' style='b: c'>\n"
    "  <x-child v-model='d' :e.sync='f' @click.native.stop='g++' v-slot='{ h }'>{{ h | i }} &amp;</x-child>\n"
    "  <template v-for='(j, k) in l'><img v-if='j' :key='k' src='./m.png'><p v-else>n</p></template>\n"
    "  <p><b>o</b></p><input v-model.trim='p.q'><!-- r -->\n"
    "</div>\n</template>\n"
    "<script setup lang='ts'>\nimport XChild from './Child.vue'\ndefineProps<{ a: string }>()\nlet g = 0\n</script>\n"
    "<style scoped>p { color: v-bind(a) }</style>\n");
static const Str CHILD = STR_INIT("<template><input @input='$emit(\"input\")'></template>\n"
                                  "<script>export default { props: ['value', 'e'] }</script>");
static const Str MODULE =
    STR_INIT("import Child from './Child.vue'; Vue.component('x-other', Child); export { Child }");
static const Str BROKEN = STR_INIT("<template><p :a='b c' v-else>é<b></p></template><template></template><script>");

static bool describe_compiled(const Trial *trial, Str source) {
    const duovue_result *result =
        &duovue_compile_file(trial->compiler, &(duovue_file){.source = source}, &trial->options, false)->result;
    if (result->status == DUOVUE_NO_MEMORY) {
        assert_true(result->error_count == 1 && !result->code.ptr);
        return false;
    }
    protocol_put_result(trial->result, result, (MapSource){STR(""), STR("")}, true);
    buf_put(trial->result, result->ast);
    return true;
}

static bool compile_sound_file(const Trial *trial) { return describe_compiled(trial, PARENT); }
static bool compile_broken_file(const Trial *trial) { return describe_compiled(trial, BROKEN); }

static bool split_and_tokenize(const Trial *trial) {
    for (duovue_dialect dialect = DUOVUE_DIALECT_VUE2; dialect <= DUOVUE_DIALECT_VUE3; dialect++) {
        const duovue_blocks *blocks = duovue_split(trial->compiler, BROKEN, dialect);
        if (blocks->status == DUOVUE_NO_MEMORY) return false;
        buf_printf(trial->result, "%zu %zu ", blocks->block_count, blocks->error_count);
        duovue_status status =
            duovue_tokenize(trial->compiler, PARENT, dialect, NULL, &(duovue_token_handlers){0}, NULL);
        if (status == DUOVUE_NO_MEMORY) return false;
        assert_int_equal(status, DUOVUE_OK);
    }
    return true;
}

static duovue_project *read_project(duovue_compiler *compiler) {
    duovue_project *project = duovue_project_new();
    if (project && duovue_project_add(project, compiler, STR("Parent.vue"), PARENT) == DUOVUE_OK &&
        duovue_project_add(project, compiler, STR("Child.vue"), CHILD) == DUOVUE_OK &&
        duovue_project_add(project, compiler, STR("main.js"), MODULE) == DUOVUE_OK)
        return project;
    duovue_project_free(project);
    return NULL;
}

static duovue_diff_options within(const duovue_project *project) {
    duovue_diff_side side = {.project = project, .path = STR("Parent.vue")};
    return (duovue_diff_options){.vue2 = side, .vue3 = side};
}

static bool diff_in_project(const Trial *trial) {
    duovue_project *project = read_project(trial->compiler);
    if (!project) return false;
    duovue_diff_options options = within(project);
    const duovue_diff_result *result = duovue_diff(trial->compiler, &(duovue_file){.source = PARENT}, NULL, &options);
    for (size_t i = 0; i < result->finding_count; i++) {
        const duovue_finding *finding = &result->findings[i];
        buf_printf(trial->result, "%s %d %u %.*s\n", finding->rule->name, finding->severity, finding->start.offset,
                   STR_ARG(finding->decided_by));
    }
    duovue_project_free(project);
    return result->status != DUOVUE_NO_MEMORY;
}

static bool fix_in_project(const Trial *trial) {
    duovue_project *project = read_project(trial->compiler);
    if (!project) return false;
    duovue_fix_options options = {within(project), .filters_via = STR("$filters")};
    const duovue_fix_result *result = duovue_fix(trial->compiler, &(duovue_file){.source = PARENT}, &options);
    duovue_project_free(project);
    if (result->before.status == DUOVUE_NO_MEMORY) return false;
    assert_true(result->edit_count);
    buf_printf(trial->result, "%zu %.*s", result->after.finding_count, STR_ARG(result->text));
    return true;
}

static void put_piece(void *result, Str piece) { buf_put(result, piece); }

static bool migrate_project(const Trial *trial) {
    static const duovue_given_file FILES[] = {
        {STR_INIT("package.json"), STR_INIT("{ \"dependencies\": { \"vue\": \"^2.7.0\", \"element-ui\": \"^2\" } }")},
        {STR_INIT("main.js"), STR_INIT("import Vue from 'vue'\nimport App from './App.vue'\n"
                                       "Vue.filter('a', b => b)\nnew Vue({ render: h => h(App) }).$mount('#c')")},
        {STR_INIT("App.vue"),
         STR_INIT("<template><p><child v-model='d' @click.native='e'><b slot='f'>{{ d | a }}</b></child>"
                  "<el-dialog :visible.sync='d' /></p></template>\n<script>\nimport Child from './Child.vue'\n"
                  "export default { components: { Child }, data: () => ({ d: [] }), watch: { d() {} },\n"
                  "  destroyed() { this.$on('g', () => this.$delete(this.d, this.$children.length)) } }\n</script>\n"
                  "<style scoped>p /deep/ b { top: 0 }</style>")},
        {STR_INIT("Child.vue"),
         STR_INIT("<script>export default { props: ['value'], render(h) { return h('i', { on: { click: () => "
                  "this.$emit('input') } }, this.$slots.f) } }</script>")}};
    duovue_report *report =
        duovue_migrate(&(duovue_migration){DUOVUE_REWRITE, .given_files = FILES, COUNT_OF(FILES), .threads = 1});
    bool answered = report->status == DUOVUE_OK &&
                    duovue_report_json(report, &(duovue_json_options){put_piece, .user = trial->result}) == DUOVUE_OK;
    assert_true(!answered || report->rewritten_count > 1);
    for (size_t i = 0; i < report->rewritten_count; i++) buf_put(trial->result, report->rewritten[i].text);
    duovue_report_free(report);
    return answered;
}

static bool answer_request(const Trial *trial) {
    Arena arena = {0};
    Str answer =
        protocol_answer(trial->compiler, &arena,
                        STR("{\"target\":\"vue3\",\"template\":\"<x-a :b='c'/>\",\"options\":{\"mode\":\"module\","
                            "\"isCustomElement\":[\"a-name-that-is-too-long-for-one-buffer\",\"x-*\"],"
                            "\"bindingMetadata\":{\"c\":\"props\"}}}"));
    buf_put(trial->result, answer);
    arena_free(&arena);
    return !STR_STARTS(buf_str(trial->result), "{\"errors\":[{\"name\":\"out-of-memory\"");
}

/* ---- Tests ---- */

static void compiling_in_every_target(void **state) {
    for (duovue_target target = DUOVUE_VUE2; target <= DUOVUE_VUE3_MODULE; target++) {
        duovue_options options = {.target = target, .emit_ast = true, .vue3.source_map = DUOVUE_ON};
        fail_each_allocation(*state, compile_sound_file, options);
    }
}

static void compiling_with_errors(void **state) {
    fail_each_allocation(*state, compile_broken_file, (duovue_options){.target = DUOVUE_VUE2});
    fail_each_allocation(*state, compile_broken_file, (duovue_options){.target = DUOVUE_VUE3_MODULE});
}

static void scanning(void **state) { fail_each_allocation(*state, split_and_tokenize, (duovue_options){0}); }
static void comparing(void **state) { fail_each_allocation(*state, diff_in_project, (duovue_options){0}); }
static void fixing(void **state) { fail_each_allocation(*state, fix_in_project, (duovue_options){0}); }
static void migrating(void **state) { fail_allocations(*state, migrate_project, (duovue_options){0}, 37); }
static void answering(void **state) { fail_each_allocation(*state, answer_request, (duovue_options){0}); }

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(compiling_in_every_target),
        ARENA_TEST(compiling_with_errors),
        ARENA_TEST(scanning),
        ARENA_TEST(comparing),
        ARENA_TEST(fixing),
        ARENA_TEST(migrating),
        ARENA_TEST(answering),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
