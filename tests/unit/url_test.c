#include "core/url/assets.h"
#include "core/url/url.h"
#include "tests/unit/support/check.h"

static void urls_split_as_in_node(void **state) {
    Url url = url_parse(*state, STR(" HTTPS://me:pw@CDN.test:8080\\a b/c.png?v='1'#top\n"));
    assert_text(url_origin(*state, &url), "https://cdn.test:8080");
    assert_text(url.pathname, "/a%20b/c.png");
    assert_text(url.path, "/a%20b/c.png?v=%271%27");
    assert_text(url.hash, "#top");

    url = url_parse(*state, STR("http://cdn.test?v"));
    assert_text(url.path, "/?v");
    url = url_parse(*state, STR("//cdn.test"));
    assert_text(url_origin(*state, &url), "//cdn.test");
    assert_null(url.path.ptr);
    url = url_parse(*state, STR("//[::1]:80"));
    assert_text(url.host, "[::1]:80");
    assert_text(url.path, "/");
    url = url_parse(*state, STR("//a:b/c"));
    assert_text(url.path, "/:b/c");
    url = url_parse(*state, STR("#icon"));
    assert_null(url.path.ptr);
    assert_text(url_origin(*state, &url), "");
}

static void decoding_leaves_malformed_text_alone(void **state) {
    assert_text(url_decode(*state, STR("a%20%C3%a9")), "a é");
    assert_text(url_decode(*state, STR("a%20%")), "a%20%");
    assert_text(url_decode(*state, STR("%zz%20")), "%zz%20");
    assert_text(url_decode(*state, STR("%C3%20")), "%C3%20");
    assert_text(url_decode(*state, STR("%ED%A0%80")), "%ED%A0%80");
}

static void paths_join_as_in_posix(void **state) {
    assert_text(url_join_path(*state, STR("/a/b/"), STR("./../c//d/")), "/a/c/d/");
    assert_text(url_join_path(*state, STR("/a"), STR("../../b")), "/b");
    assert_text(url_join_path(*state, STR("a"), STR("../../b/../../c")), "../../c");
    assert_text(url_join_path(*state, STR("a"), STR("..")), ".");
    assert_text(url_join_path(*state, STR(""), STR("./")), "./");
    assert_text(url_join_path(*state, STR("/"), STR("..")), "/");
}

static void srcset_splits_at_commas_and_spaces(void **state) {
    SrcsetCandidateVec candidates = srcset_split(*state, STR("\n a.png  1x extra,\\n b.png\\t2x\\n,"));
    assert_int_equal(candidates.len, 3);
    assert_text(candidates.items[0].url, "a.png");
    assert_text(candidates.items[0].descriptor, "1x");
    assert_text(candidates.items[1].url, "b.png");
    assert_text(candidates.items[1].descriptor, "2x");
    assert_text(candidates.items[2].url, "");
}

static void own_attributes_extend_vue2_and_replace_vue3(void **state) {
    (void)state;
    const duovue_asset_attribute own[] = {{STR("*"), STR("icon")}, {STR("video"), STR_NONE}};
    const duovue_asset_options standard = {0};
    const duovue_asset_options custom = {.attributes = own, .attribute_count = COUNT_OF(own)};
    assert_true(asset_is_url_attribute(&standard, DUOVUE_DIALECT_VUE2, STR("audio"), STR("src")));
    assert_false(asset_is_url_attribute(&standard, DUOVUE_DIALECT_VUE3, STR("audio"), STR("src")));
    assert_true(asset_is_url_attribute(&custom, DUOVUE_DIALECT_VUE2, STR("img"), STR("src")));
    assert_false(asset_is_url_attribute(&custom, DUOVUE_DIALECT_VUE3, STR("img"), STR("src")));
    assert_false(asset_is_url_attribute(&custom, DUOVUE_DIALECT_VUE2, STR("video"), STR("poster")));
    assert_true(asset_is_url_attribute(&custom, DUOVUE_DIALECT_VUE3, STR("video"), STR("icon")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(urls_split_as_in_node),
        ARENA_TEST(decoding_leaves_malformed_text_alone),
        ARENA_TEST(paths_join_as_in_posix),
        ARENA_TEST(srcset_splits_at_commas_and_spaces),
        ARENA_TEST(own_attributes_extend_vue2_and_replace_vue3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
