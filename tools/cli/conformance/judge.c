#include "tools/cli/conformance/judge.h"

#include <stdlib.h>

#include "tools/cli/conformance/text_diff.h"
#include "tools/cli/terminal.h"
#include "tools/protocol/options.h"
#include "tools/protocol/parse.h"

enum { SHOWN_COLUMNS = 200 };

void judge_put_request(Buf *buf, const FixtureRun *run) {
    BUF_PUT(buf, "{\"target\":");
    buf_put_json(buf, run->target);
    BUF_PUT(buf, ",\"template\":");
    buf_put_json(buf, run->template);
    BUF_PUT(buf, ",\"options\":");
    buf_put(buf, run->options.ptr ? run->options : STR("{}"));
    buf_put(buf, run->production ? STR(",\"production\":true}\n") : STR(",\"production\":false}\n"));
}

/* ---- Reading the answer ---- */

static Str text_at(const json_t *object, const char *key) { return protocol_string(json_object_get(object, key)); }

static int64_t number_at(const json_t *object, const char *key) {
    const json_t *number = json_object_get(object, key);
    return json_is_integer(number) ? json_integer_value(number) : FIXTURE_NO_NUMBER;
}

static StrVec texts_at(Arena *arena, const json_t *object, const char *key) {
    const json_t *list = json_object_get(object, key);
    StrVec texts = {0};
    for (size_t i = 0; i < json_array_size(list); i++)
        VEC_PUSH(arena, &texts, protocol_string(json_array_get(list, i)));
    return texts;
}

static FixturePlaceVec places_at(Arena *arena, const json_t *object, const char *key) {
    const json_t *list = json_object_get(object, key);
    FixturePlaceVec places = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        VEC_PUSH(arena, &places, (FixturePlace){number_at(item, "code"), number_at(item, "start")});
    }
    return places;
}

static FixtureAnswer read_answer(Arena *arena, const json_t *json) {
    const json_t *map = json_object_get(json, "map");
    return (FixtureAnswer){
        .errors = places_at(arena, json, "errors"),
        .tips = places_at(arena, json, "tips"),
        .render = text_at(json, "render"),
        .code = text_at(json, "code"),
        .preamble = text_at(json, "preamble"),
        .mappings = text_at(map, "mappings"),
        .static_render_fns = texts_at(arena, json, "staticRenderFns"),
        .names = texts_at(arena, map, "names"),
    };
}

/* ---- Comparing: lists become lines of text, so that one diff shows them all ---- */

static int compare_places(const void *first, const void *second) {
    const FixturePlace *a = first, *b = second;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return (a->code > b->code) - (a->code < b->code);
}

static void put_number(Buf *buf, Str label, int64_t number) {
    buf_put(buf, label);
    if (number == FIXTURE_NO_NUMBER)
        BUF_PUT(buf, "none");
    else
        buf_put_int(buf, number);
}

static Str places_as_text(Arena *arena, const FixturePlaceVec *places) {
    if (places->len) qsort(places->items, places->len, sizeof *places->items, compare_places);
    Buf text = buf_new(arena, 0);
    for (uint32_t i = 0; i < places->len; i++) {
        put_number(&text, i ? STR("\ncode ") : STR("code "), places->items[i].code);
        put_number(&text, STR(", start "), places->items[i].start);
    }
    return buf_str(&text);
}

static Str texts_as_text(Arena *arena, const StrVec *texts) {
    Buf text = buf_new(arena, 0);
    for (uint32_t i = 0; i < texts->len; i++) {
        if (i) buf_put_char(&text, '\n');
        buf_put_json(&text, texts->items[i]);
    }
    return buf_str(&text);
}

static void compare(Buf *report, bool color, const char *field, Str expected, Str actual) {
    if (str_equal(expected, actual)) return;
    buf_printf(report, "  %s (- expected, + answered):\n", field);
    put_text_diff(report, color, expected, actual);
}

static void compare_answers(Buf *report, bool color, const FixtureRun *run, const FixtureAnswer *actual) {
    Arena *arena = report->arena;
    const FixtureAnswer *expected = &run->expected;
    compare(report, color, "errors", places_as_text(arena, &expected->errors), places_as_text(arena, &actual->errors));
    if (!STR_ENDS(run->target, "-module"))
        compare(report, color, "tips", places_as_text(arena, &expected->tips), places_as_text(arena, &actual->tips));
    if (expected->render.ptr) {
        compare(report, color, "render", expected->render, actual->render);
        compare(report, color, "staticRenderFns", texts_as_text(arena, &expected->static_render_fns),
                texts_as_text(arena, &actual->static_render_fns));
    }
    if (expected->code.ptr) {
        compare(report, color, "code", expected->code, actual->code);
        compare(report, color, "preamble", expected->preamble, actual->preamble);
    }
    if (expected->mappings.ptr) {
        compare(report, color, "mappings", expected->mappings, actual->mappings);
        compare(report, color, "names", texts_as_text(arena, &expected->names), texts_as_text(arena, &actual->names));
    }
}

static void put_excerpt(Buf *report, Str label, Str text) {
    buf_put(report, label);
    put_visible(report, str_slice(text, 0, visible_prefix(text, SHOWN_COLUMNS)));
    buf_put_char(report, '\n');
}

bool judge_answer(Buf *report, bool color, const FixtureRun *run, Str answer) {
    if (!answer.ptr) {
        BUF_PUT(report, "  there was no answer\n");
        return false;
    }
    size_t before = report->len;
    json_t *json = protocol_parse(report->arena, answer, JSON_ALLOW_NUL, NULL);
    FixtureAnswer actual = read_answer(report->arena, json);
    if (!json_is_object(json))
        put_excerpt(report, STR("  the answer is no JSON object: "), answer);
    else if (!run->diverges)
        compare_answers(report, color, run, &actual);
    else if (!actual.errors.len && !actual.code.len && !actual.render.len)
        BUF_PUT(report, "  the answer has neither code nor an error\n");

    Str first_error = text_at(json_array_get(json_object_get(json, "errors"), 0), "message");
    if (report->len > before && first_error.ptr) put_excerpt(report, STR("  first error answered: "), first_error);
    return report->len == before;
}
