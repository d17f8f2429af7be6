#include "core/base/buf.h"
#include "tests/unit/support/check.h"
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/store.h"

/* Paths and texts by turns. */
#define PROJECT(...) linked(*state, (const char *const[]){__VA_ARGS__, NULL})

static duovue_project *linked(Arena *arena, const char *const *files) {
    duovue_compiler *compiler = duovue_compiler_new();
    duovue_project *project = duovue_project_new();
    for (; *files; files += 2)
        assert_int_equal(duovue_project_add(project, compiler, str_of(files[0]), str_of(files[1])), DUOVUE_OK);
    duovue_compiler_free(compiler);
    project_make_ready(arena, project);
    return project;
}

static const Document *document(const duovue_project *project, const char *path) {
    return project_document(project, str_of(path));
}

static void takes_the_generation_from_the_nearest_manifest(void **state) {
    static const struct {
        const char *manifest;
        Generation generation;
    } CASES[] = {
        {"{\"dependencies\":{\"vue\":\"~2.6.14\"}}", GENERATION_VUE2},
        {"{\"dependencies\":{\"vue\":\"npm:@vue/compat@^3.4\"}}", GENERATION_VUE3},
        {"{\"peerDependencies\":{\"vue\":\">=2.5\"}}", GENERATION_VUE2},
        {"{\"peerDependencies\":{\"vue\":\"^2.6 || ^3\"}}", GENERATION_VUE3},
        {"{\"peerDependencies\":{\"vue\":\"^2.6 || ^3\"},\"devDependencies\":{\"vue\":\"2.7.0\"}}", GENERATION_VUE2},
        {"{\"dependencies\":{\"nuxt\":\"^2.17\"}}", GENERATION_VUE2},
        {"{\"dependencies\":{\"vue\":\"catalog:\",\"vue-template-compiler\":\"catalog:\"}}", GENERATION_VUE2},
        {"{\"dependencies\":{\"vue\":\"workspace:*\"}}", GENERATION_VUE3},
        {"{", GENERATION_VUE3},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        duovue_project *project =
            PROJECT("../package.json", "{\"dependencies\":{\"nuxt\":\"3.9.0\"}}", "app/package.json", CASES[i].manifest,
                    "app/src/A.vue", "<template><p/></template>");
        assert_int_equal(document(project, "app/src/A.vue")->generation, CASES[i].generation);
        duovue_project_free(project);
    }
}

static void knows_the_syntax_of_vue3(void **state) {
    duovue_project *project = PROJECT(
        "A.vue", "<template><a-b v-model:c='d'/></template>", "b.js", "import { createApp } from 'vue'", "C.vue",
        "<template><p>v-model:c <!-- @vue:mounted --></p></template><script>// defineModel()</script>");
    assert_int_equal(document(project, "A.vue")->generation, GENERATION_VUE3);
    assert_int_equal(document(project, "b.js")->generation, GENERATION_VUE3);
    assert_int_equal(document(project, "C.vue")->generation, GENERATION_UNDECIDED);
    duovue_project_free(project);
}

static void reads_what_the_build_does_with_whitespace(void **state) {
    static const char CLI_3[] = "{\"devDependencies\":{\"@vue/cli-service\":\"^3.12\"}}",
                      CLI_5[] = "{\"devDependencies\":{\"@vue/cli-service\":\"~5.0.8\"}}";
    duovue_project *project =
        PROJECT("a/package.json", CLI_3, "b/package.json", CLI_5, "c/package.json", CLI_5, "c/vue.config.js",
                "tap(options => { options.compilerOptions.whitespace = 'preserve' })", "d/package.json", "{}");
    const Package *const *packages = project->packages.items;
    assert_true(packages[0]->drops_whitespace);
    assert_text(packages[1]->builder, "Vue CLI 5");
    assert_int_equal(packages[1]->whitespace, DUOVUE_WHITESPACE_CONDENSE);
    assert_int_equal(packages[2]->whitespace, DUOVUE_WHITESPACE_PRESERVE);
    assert_int_equal(packages[3]->whitespace, DUOVUE_WHITESPACE_DEFAULT);
    duovue_project_free(project);
}

static void tells_custom_elements(void **state) {
    static const char *const ELEMENTS[] = {"ion-item", "x-one", "old-list", "own-card", "new-tab", "just-this"};
    duovue_project *project = PROJECT(
        "package.json", "{\"dependencies\":{\"@ionic/core\":\"6\"}}", "A.vue", "<template><p/></template>", "main.js",
        "Vue.config.ignoredElements = ['x-one', /^old-/]; window.customElements.define('own-card', Card)",
        "vite.config.js", "vue({ isCustomElement: tag => tag.startsWith('new-') || tag === 'just-this' })");
    const Document *template = document(project, "A.vue");
    for (size_t i = 0; i < COUNT_OF(ELEMENTS); i++)
        assert_int_equal(project_registered(*state, template, MEMBER_COMPONENT, str_of(ELEMENTS[i])).is_custom_element,
                         FACT_YES);
    assert_int_equal(project_registered(*state, template, MEMBER_COMPONENT, STR("x-two")).is_custom_element, FACT_NO);
    duovue_project_free(project);

    project = PROJECT("A.vue", "<script>Vue.config.ignoredElements = listed()</script>");
    assert_int_equal(
        project_registered(*state, document(project, "A.vue"), MEMBER_COMPONENT, STR("x-two")).is_custom_element,
        FACT_UNKNOWN);
    duovue_project_free(project);
}

static Str uses_in(Arena *arena, const char *script) {
    static const char *const KINDS[] = {"render", "route", "constructed", "dynamic", "published", "unknown"};
    Str user = STR_CAT(arena, STR("import Vue from 'vue'; import Kid from './Kid.vue';"), str_of(script));
    duovue_project *project = linked(arena, (const char *const[]){"Kid.vue", "<template><p/></template>", "user.jsx",
                                                                  str_copy(arena, user).ptr, NULL});
    const Component *kid = document(project, "Kid.vue")->links->component;
    Buf out = buf_new(arena, 0);
    for (uint32_t i = 0; i < kid->code_uses.len; i++) buf_printf(&out, "%s ", KINDS[kid->code_uses.items[i].kind]);
    duovue_project_free(project);
    return buf_str(&out);
}

static void sorts_the_uses_in_code(void **state) {
    assert_text(uses_in(*state, "Vue.component(Kid.name, Kid); export default { components: { Kid }, mixins: [Kid] }"),
                "");
    assert_text(uses_in(*state, "[Kid].forEach(each => Vue.component('a-kid', each))"), "");
    assert_text(uses_in(*state, "export default { render: make => [make(Kid), <Kid/>] }"), "render render ");
    assert_text(uses_in(*state, "Vue.component('a-kid', Kid); export default { render: h => h('a-kid') }"), "render ");
    assert_text(uses_in(*state, "route([{ path: '/', component: () => import('./Kid.vue') }])"), "route ");
    assert_text(uses_in(*state, "const Made = Vue.extend(Kid); new Made()"), "constructed ");
    assert_text(uses_in(*state, "modal.open({ component: Kid })"), "unknown ");
    assert_text(uses_in(*state, "import(`./${name}.vue`).then(show)"), "unknown ");
}

static void reads_what_a_child_does_from_its_trees(void **state) {
    static const char KID[] =
        "<template><!-- $slots.old --><p :class='{ big: $attrs.big }' @click='$emit(on ? \"up\" : \"down\")'>"
        "<b v-if='$slots.head'/></p></template>"
        "<script>import bus from './bus'; import { SAVED } from './events'\n"
        "export default { created() { const vm = this; vm.$emit(SAVED); bus.$emit('far'); '$listeners' } }</script>";
    duovue_project *project = PROJECT("events.js", "export const SAVED = 'saved'", "Kid.vue", KID);
    const Component *kid = document(project, "Kid.vue")->links->component;
    assert_int_equal(child_emits(kid, STR("saved")), FACT_YES);
    assert_int_equal(child_emits(kid, STR("down")), FACT_YES);
    assert_int_equal(child_emits(kid, STR("far")), FACT_NO);
    assert_int_equal(child_tests_slot(kid, STR("head"), false), FACT_YES);
    assert_int_equal(child_tests_slot(kid, STR("old"), false), FACT_NO);
    assert_false(child_has_trait(kid, FILE_USES_LISTENERS));
    assert_text(child_root(kid), "p");
    duovue_project_free(project);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(takes_the_generation_from_the_nearest_manifest),
        ARENA_TEST(knows_the_syntax_of_vue3),
        ARENA_TEST(reads_what_the_build_does_with_whitespace),
        ARENA_TEST(tells_custom_elements),
        ARENA_TEST(sorts_the_uses_in_code),
        ARENA_TEST(reads_what_a_child_does_from_its_trees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
