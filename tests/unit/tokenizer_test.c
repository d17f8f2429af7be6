#include "core/base/buf.h"
#include "tests/unit/support/check.h"

typedef struct {
    Str source;
    Arena arena;
    Buf events;
    uint32_t reached; /* the furthest start of an event so far */
} Recorder;

static void record(Recorder *recorder, const char *label, Span span) {
    assert_true(span.start <= span.end && span.end <= recorder->source.len);
    buf_printf(&recorder->events, "%s(%.*s)", label, STR_ARG(str_span(recorder->source, span)));
}

static void note_progress(Recorder *recorder, Span span) {
    assert_true(span.start >= recorder->reached);
    recorder->reached = span.start;
}

static duovue_scan on_start(void *user, const duovue_tag *tag) {
    Recorder *recorder = user;
    note_progress(recorder, tag->span);
    record(recorder, tag->unfinished ? "unfinished" : tag->self_closing ? "empty" : "start", tag->name);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        record(recorder, "name", tag->attributes[i].name);
        if (tag->attributes[i].quote != DUOVUE_NO_VALUE) record(recorder, "value", tag->attributes[i].value);
    }
    Str name = str_span(recorder->source, tag->name);
    if (STR_IS(name, "stop")) return DUOVUE_SCAN_STOP;
    if (STR_IS(name, "pre")) return DUOVUE_SCAN_VERBATIM | DUOVUE_SCAN_SKIP_NEWLINE;
    return STR_IS(name, "raw") ? DUOVUE_SCAN_RAW : 0;
}

static duovue_scan on_end(void *user, const duovue_tag *tag) {
    note_progress(user, tag->span);
    record(user, "end", tag->name);
    return 0;
}

static void on_chars(void *user, Span text, duovue_chars_kind kind) {
    note_progress(user, text);
    record(user, (const char *[]){"text", "raw", "cdata", "rest"}[kind], text);
}

static void on_comment(void *user, Span whole, Span text) {
    note_progress(user, whole);
    record(user, "comment", text);
}

static void on_interpolation(void *user, Span whole, Span expression) {
    note_progress(user, whole);
    record(user, "show", expression);
}

static void on_error(void *user, int code, uint32_t offset) {
    buf_printf(&((Recorder *)user)->events, "error(%d@%u)", code, offset);
}

/* A null `expected` only checks that the events are in order and inside the source. */
static void expect_with(duovue_compiler *compiler, duovue_dialect dialect, const Str *delimiters, Str source,
                        const char *expected) {
    static const duovue_token_handlers HANDLERS = {on_start, on_end, on_chars, on_comment, on_interpolation, on_error};
    Recorder recorder = {.source = source};
    recorder.events = buf_new(&recorder.arena, 0);
    assert_int_equal(duovue_tokenize(compiler, source, dialect, delimiters, &HANDLERS, &recorder), DUOVUE_OK);
    if (expected) assert_same_text(buf_str(&recorder.events), str_of(expected));
    arena_free(&recorder.arena);
}

static void expect(void **state, const char *source, const char *vue2, const char *vue3) {
    expect_with(*state, DUOVUE_DIALECT_VUE2, NULL, str_of(source), vue2);
    expect_with(*state, DUOVUE_DIALECT_VUE3, NULL, str_of(source), vue3 ? vue3 : vue2);
}

static void tags_and_attributes(void **state) {
    expect(state, "<a b c='d' e = \"f>\" g=h>i</a ><j/>",
           "start(a)name(b)name(c)value(d)name(e)value(f>)name(g)value(h)text(i)end(a)empty(j)", NULL);
    expect(state, "<a :[b + c]=\"d\">", "start(a)name(:[b + c])value(d)", "start(a)name(:[b)name(+)name(c])value(d)");
    expect(state, "<a b\u00A0c>", "start(a)name(b)name(c)", "start(a)name(b\u00A0c)");
    expect(state, "<a b=c?d=e>f", "text(=e>f)", "start(a)name(b)value(c?d=e)text(f)");
    expect(state, "<a b='c", "text(='c)", "unfinished(a)name(b)value(c)error(9@7)");
}

static void interpolations(void **state) {
    expect(state, "{{ a<b }}>", "text({{ a)start(b)name(}})", "show( a<b )text(>)");
    expect(state, "a{b{{ c", "text(a{b{{ c)", "text(a{b)rest({{ c)error(25@3)");
    expect(state, "<pre>\n{{ a }}</pre>", "start(pre)text({{ a }})end(pre)", NULL);
    expect_with(*state, DUOVUE_DIALECT_VUE3, (const Str[]){STR("【"), STR("】")}, STR("{{a}}、【b】"),
                "text({{a}}、)show(b)");
}

static void comments_and_declarations(void **state) {
    expect(state, "<!-- a --><!-->", "comment( a )comment(--)", "comment( a )comment()");
    expect(state, "<![CDATA[a>b]]>c", "text(c)", "cdata(a>b)text(c)");
    expect(state, "<!DOCTYPE html>a<!DOCTYPE b><i>", "text(a<!DOCTYPE b>)start(i)", "text(a)start(i)");
    expect(state, "<?a?></1></>", "text(<?a?></1>)rest(</>)", "error(21@1)comment(1)error(14@11)");
    expect(state, "a<!-- b", "text(a)rest(<!-- b)", "text(a)comment( b)error(7@7)");
}

static void scan_modes(void **state) {
    expect(state, "<raw><b>{{c}}</RAWS></raw>", "start(raw)raw(<b>{{c}})end(raw)end(raw)",
           "start(raw)raw(<b>)show(c)raw(</RAWS>)end(raw)");
    expect(state, "<raw>a<b>", "start(raw)end(raw)rest(a<b>)", "start(raw)raw(a<b>)");
    expect(state, "<stop>a<b>", "start(stop)", NULL);
}

static void bad_text_is_refused(void **state) {
    duovue_token_handlers none = {0};
    assert_int_equal(duovue_tokenize(*state, STR("<a>\xFF"), DUOVUE_DIALECT_VUE2, NULL, &none, NULL), DUOVUE_REFUSED);
    assert_int_equal(duovue_tokenize(*state, STR("<a><!---->{{b}}</a><"), DUOVUE_DIALECT_VUE3, NULL, &none, NULL),
                     DUOVUE_OK);
}

static void any_mix_of_pieces_gives_ordered_events(void **state) {
    static const char *const PIECES[] = {"<",  ">",  "</", "/", "a",    "raw",   "pre",       " ",     "=", "\"",
                                         "'",  "{{", "}}", "é", "<!--", "-->",   "<![CDATA[", "]]>",   "!", "?",
                                         ":[", "]",  "\n", "&", "<a",   "<raw>", "</raw>",    "\u00A0"};
    uint64_t seed = 1;
    Arena arena = {0};
    for (int round = 0; round < 5000; round++) {
        Buf text = buf_new(&arena, 0);
        for (uint32_t n = random_below(&seed, 14); n; n--)
            buf_put(&text, str_of(PIECES[random_below(&seed, COUNT_OF(PIECES))]));
        expect_with(*state, DUOVUE_DIALECT_VUE2, NULL, buf_str(&text), NULL);
        expect_with(*state, DUOVUE_DIALECT_VUE3, NULL, buf_str(&text), NULL);
        arena_reset(&arena);
    }
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        COMPILER_TEST(tags_and_attributes),       COMPILER_TEST(interpolations),
        COMPILER_TEST(comments_and_declarations), COMPILER_TEST(scan_modes),
        COMPILER_TEST(bad_text_is_refused),       COMPILER_TEST(any_mix_of_pieces_gives_ordered_events),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
