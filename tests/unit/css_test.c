#include "core/base/buf.h"
#include "core/css/sheet.h"
#include "tests/unit/support/check.h"

static void put_selectors(Buf *out, const CssSelector *list);

static void put_parts(Buf *out, const CssPart *part) {
    if (!part) return;
    put_parts(out, part->previous);
    if (part->kind == CSS_CLASS || part->kind == CSS_ID) buf_put_char(out, part->kind == CSS_ID ? '#' : '.');
    buf_put(out, part->name);
    if (!part->has_parentheses) return;
    BUF_PUT(out, "(");
    put_selectors(out, part->arguments);
    BUF_PUT(out, ")");
}

static void put_selectors(Buf *out, const CssSelector *list) {
    CSS_EACH_SELECTOR(selector, list) {
        put_parts(out, selector->last);
        if (selector->next) BUF_PUT(out, ",");
    }
}

static void put_nodes(Buf *out, Str text, const CssNode *first) {
    for (const CssNode *node = first; node; node = node->next) {
        if (node->kind == CSS_RULE)
            put_selectors(out, node->selectors);
        else
            buf_printf(out, "%s%.*s=%.*s", node->kind == CSS_AT_RULE ? "@" : "", STR_ARG(node->name),
                       STR_ARG(str_span(text, node->value)));
        buf_put_char(out, node->has_block ? '{' : ';');
        put_nodes(out, text, node->first);
        if (node->has_block) BUF_PUT(out, "}");
    }
}

static CssSheet scan(Arena *arena, const char *lang, Str text) {
    return css_scan(arena, text, span_of(0, text.len), str_of(lang));
}

static Str outline(Arena *arena, const char *lang, const char *source) {
    Buf out = buf_new(arena, 1);
    put_nodes(&out, str_of(source), scan(arena, lang, str_of(source)).first);
    return buf_finish(&out);
}

static void plain_css_is_split_into_statements(void **state) {
    assert_text(outline(*state, "", "@import 'a;b';\n.a > b:not(.c, #d), [e='{,'] { color : red; top:0 }"),
                "@import='a;b';.a>b:not(.c,#d),[e='{,']{color=red;top=0;}");
    assert_text(outline(*state, "css", "@media (min-width: 1px) { a /* } */ b { c: url(//x/a;b'}) } }"),
                "@media=(min-width: 1px){a b{c=url(//x/a;b'});}}");
    assert_text(outline(*state, "css", "@keyframes a { from { top: 0 } } .md\\:flex {}"),
                "@keyframes=a{{top=0;}}.md:flex{}");
    assert_text(outline(*state, "css", ".a >>> .b, .a /deep/ .c, .a::v-deep .d {}"),
                ".a>>>.b,.a/deep/.c,.a::v-deep .d{}");
}

static void nesting_is_followed(void **state) {
    assert_text(outline(*state, "scss", ".a, .b { &-c, > .d { .e & { f: 1 } } }"),
                ".a,.b{.a-c,.b-c,.a>.d,.b>.d{.e .a-c,.e .b-c,.e .a>.d,.e .b>.d{f=1;}}}");
    assert_text(outline(*state, "scss", ".a { a:hover { font: { size: 1px } } @media x { &.b:not(&-c) {} } }"),
                ".a{.a a:hover{font={size=1px;}}@media=x{.a.b:not(.a-c){}}}");
    assert_text(outline(*state, "scss", ".a { @at-root .b { .c {} } @at-root { .d {} } #{&}-e {} }"),
                ".a{.b{.b .c{}}@at-root={.d{}}.a-e{}}");
}

static void what_is_computed_is_a_wildcard(void **state) {
    assert_text(outline(*state, "scss", "@mixin m($n) { .#{$n}-enter, &-b { a: #{'}'} } }"),
                "@mixin=m($n){* .*-enter,*-b{a=#{'}'};}}");
    assert_text(outline(*state, "less", "@p: ~'a'; .m(@a; @b: {c: d}) when (@a) { .@{p}-x {} } .b { .m(1; 2); .c; }"),
                "@p=~'a';@mixin=.m(@a; @b: {c: d}) when (@a){* .*-x{}}.b{@include=.m(1; 2);@include=.c;}");
}

static void indentation_makes_blocks(void **state) {
    assert_text(outline(*state, "sass",
                        "=m\r\n  a: b\r\n// c\r\n  d\r\n.a,\r\n.b\r\n  +m\r\n\r\n  &-c\r\n    e: f\r\n  g: h\r\n"),
                "@mixin=m{a=b;}.a,.b{@include=m;.a-c,.b-c{e=f;}g=h;}");
    assert_text(
        outline(*state, "stylus", ".a\nb\n  display flex\n  top: 0\n  .{n}-c { left 0 }\n  m(1)\n.d\n{\n  e f\n}"),
        ".a,b{display=flex;top=0;.a .*-c,b .*-c{left=0;}@include=m(1);}.d{e=f;}");
}

static void comments_are_listed_once(void **state) {
    Str text = STR("<style>/* a */ .b, // c\n.d { e: '/* no */' url(//no) /* f */ }</style>");
    CssSheet sheet = css_scan(*state, text, span_of(strlen("<style>"), text.len - strlen("</style>")), STR("scss"));
    assert_int_equal(sheet.comments.len, 3);
    assert_text(str_span(text, sheet.comments.items[0]), "/* a */");
    assert_text(str_span(text, sheet.comments.items[1]), "// c");
    assert_text(str_span(text, sheet.comments.items[2]), "/* f */");
}

static void faults_stay_where_they_are(void **state) {
    assert_text(outline(*state, "css", "} .a { b: calc(1 } .c { d: 'e\n; } .f {"), ".a{b=calc(1;}.c{d='e;}.f{}");
}

static void depth_and_multiplying_lists_are_bounded(void **state) {
    static const struct {
        Str text;
        int count;
    } SHAPES[] = {{STR_INIT("a{"), CSS_MAX_DEPTH + 1}, {STR_INIT(":not("), 2 * CSS_MAX_DEPTH},
                  {STR_INIT("a "), CSS_MAX_PARTS},     {STR_INIT("a,b,c,d{"), 16},
                  {STR_INIT("a{& & & &{"), 16},        {STR_INIT("&:not(&){"), 16}};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        Buf text = buf_new(*state, 1);
        for (int count = 0; count < SHAPES[i].count; count++) buf_put(&text, SHAPES[i].text);
        BUF_PUT(&text, "a{}");
        assert_true(scan(*state, "scss", buf_str(&text)).is_partial);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(plain_css_is_split_into_statements),
        ARENA_TEST(nesting_is_followed),
        ARENA_TEST(what_is_computed_is_a_wildcard),
        ARENA_TEST(indentation_makes_blocks),
        ARENA_TEST(comments_are_listed_once),
        ARENA_TEST(faults_stay_where_they_are),
        ARENA_TEST(depth_and_multiplying_lists_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
