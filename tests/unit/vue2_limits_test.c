/* The deepest templates that the limits allow compile in every Vue 2 mode, on a small stack. */
#include <pthread.h>

#include "core/base/buf.h"
#include "tests/unit/support/check.h"

/* Frames are several times larger under the sanitizers and without optimization. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__) || !defined(__OPTIMIZE__)
enum { STACK_BYTES = 8 << 20 };
#else
enum { STACK_BYTES = 512 << 10 };
#endif

typedef struct {
    duovue_compiler *compiler;
    Str source;
    duovue_options options;
    const duovue_result *result;
} Job;

static void *compile(void *data) {
    Job *job = data;
    job->result = duovue_compile(job->compiler, job->source, &job->options);
    return NULL;
}

/* The module form must have prefixed `free`, and not `bound`, which the outermost element declares. */
static void compiles_in_every_mode(Str source) {
    const duovue_options *modes[] = {
        &(duovue_options){.target = DUOVUE_VUE2, .emit_ast = true}, &(duovue_options){.target = DUOVUE_VUE2_SSR},
        &(duovue_options){.target = DUOVUE_VUE2_MODULE}, &(duovue_options){.target = DUOVUE_VUE2_MODULE, .ssr = true}};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        Job job = {duovue_compiler_new(), source, *modes[i], NULL};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, &attributes, compile, &job), 0);
        pthread_join(thread, NULL);
        assert_int_equal(job.result->status, DUOVUE_OK);
        if (modes[i]->target == DUOVUE_VUE2_MODULE)
            assert_contains(job.result->code, "(_vm.free+bound)");
        else
            assert_contains(job.result->code, "(free+bound)");
        duovue_compiler_free(job.compiler);
    }
    pthread_attr_destroy(&attributes);
}

static void nest(Arena *arena, Str open, Str close, size_t elements_per_level) {
    size_t levels = (DUOVUE_MAX_ELEMENT_DEPTH - 2) / elements_per_level;
    size_t parentheses = DUOVUE_MAX_EXPRESSION_DEPTH - 8;
    Buf source = buf_new(arena, 0);
    BUF_PUT(&source, "<div><div v-for='bound in list'>");
    for (size_t i = 0; i < levels; i++) buf_put(&source, open);
    BUF_PUT(&source, "{{");
    buf_put_repeated(&source, '(', parentheses);
    BUF_PUT(&source, "free+bound");
    buf_put_repeated(&source, ')', parentheses);
    BUF_PUT(&source, "}}");
    for (size_t i = 0; i < levels; i++) buf_put(&source, close);
    BUF_PUT(&source, "</div></div>");
    compiles_in_every_mode(buf_str(&source));
}

static void nested_elements(void **state) { nest(*state, STR("<b :a='c'>"), STR("</b>"), 1); }
static void nested_loops(void **state) { nest(*state, STR("<b v-for='a in a' v-if='a'>"), STR("</b>"), 1); }
static void nested_outlets(void **state) { nest(*state, STR("<slot v-for='a in a' v-if='a'>"), STR("</slot>"), 1); }

static void nested_scoped_slots(void **state) {
    nest(*state, STR("<x-a v-slot='{ a }' v-for='b in a' :key='b' v-if='b' v-bind='b' v-on='b' :[c]='d'>"),
         STR("</x-a>"), 1);
    nest(*state, STR("<x-a><template v-for='b in a' #[b]='{ a }' v-if='b'>"), STR("</template></x-a>"), 2);
}

static void long_chain_of_branches(void **state) {
    Buf source = buf_new(*state, 0);
    BUF_PUT(&source, "<div><div v-for='bound in list'><p v-if='a'/>");
    for (int i = 0; i < 20000; i++) BUF_PUT(&source, "<p v-else-if='b'/>");
    BUF_PUT(&source, "<p v-else>{{free+bound}}</p></div></div>");
    compiles_in_every_mode(buf_str(&source));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(nested_elements),     ARENA_TEST(nested_loops),           ARENA_TEST(nested_outlets),
        ARENA_TEST(nested_scoped_slots), ARENA_TEST(long_chain_of_branches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
