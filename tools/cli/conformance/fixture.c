#include "tools/cli/conformance/fixture.h"

#include "core/base/map.h"
#include "core/base/unicode.h"
#include "tools/files/files.h"
#include "tools/protocol/options.h"
#include "tools/protocol/parse.h"

typedef struct {
    Arena *arena;
    Str topic;
    Str rest;
    uint32_t line; /* of the line last taken */
    FixtureRunVec *runs;
    Map names;
    /* Of the case being read. */
    Str name, template;
    FixtureRun *run;
} Reader;

static Str take_line(Reader *reader) {
    size_t end = str_find_byte(reader->rest, '\n', 0);
    Str line = str_slice(reader->rest, 0, end == STR_NOT_FOUND ? reader->rest.len : end);
    reader->rest = str_from(reader->rest, line.len + (end != STR_NOT_FOUND));
    reader->line++;
    return STR_ENDS(line, "\r") ? str_slice(line, 0, line.len - 1) : line;
}

/* Passes over blank lines and comments. Returns false at the end of the file. */
static bool find_line(Reader *reader) {
    while (reader->rest.len) {
        Reader ahead = *reader;
        Str line = take_line(&ahead);
        if (!STR_STARTS(line, "#") && str_trim_html(line).len) return true;
        *reader = ahead;
    }
    return false;
}

static json_t *parse(Arena *arena, Str json) {
    return protocol_parse(arena, json, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
}

/* Like every reader below, returns NULL or what is wrong. */
static const char *put_quoted_line(Buf *text, Str quoted) {
    Str line = protocol_string(parse(text->arena, quoted));
    buf_put(text, line);
    return line.ptr ? NULL : "a JSON string must follow the quote and the space";
}

static const char *read_text(Reader *reader, Str *field) {
    if (field->ptr) return "this keyword is repeated";
    Buf text = buf_new(reader->arena, 64);
    uint32_t keyword_line = reader->line;
    size_t count = 0;
    while (find_line(reader) && (reader->rest.ptr[0] == '|' || reader->rest.ptr[0] == '"')) {
        Str line = take_line(reader);
        if (count++) buf_put_char(&text, '\n');
        if (STR_IS(line, "|")) continue;
        if (!STR_STARTS(line, "| ") && !STR_STARTS(line, "\" ")) return "a space must follow the bar or the quote";
        const char *fault = NULL;
        if (STR_STARTS(line, "|"))
            buf_put(&text, str_from(line, 2));
        else
            fault = put_quoted_line(&text, str_from(line, 2));
        if (fault) return fault;
    }
    *field = buf_finish(&text);
    if (!count) reader->line = keyword_line;
    return count ? NULL : "lines of text must follow this keyword";
}

static bool read_number(Str word, int64_t *number) {
    *number = FIXTURE_NO_NUMBER;
    if (!word.ptr || !word.len || word.len > 10) return false;
    if (STR_IS(word, "-")) return true;
    *number = 0;
    for (size_t i = 0; i < word.len; i++) {
        if (!ascii_is_digit(word.ptr[i])) return false;
        *number = *number * 10 + (word.ptr[i] - '0');
    }
    return true;
}

static const char *read_place(Reader *reader, Str value, FixturePlaceVec *places) {
    size_t space = str_find_byte(value, ' ', 0);
    FixturePlace place;
    if (space == STR_NOT_FOUND || !read_number(str_slice(value, 0, space), &place.code) ||
        !read_number(str_from(value, space + 1), &place.start))
        return "a code and an offset must follow, each a number or `-`";
    VEC_PUSH(reader->arena, places, place);
    return NULL;
}

static const char *read_names(Reader *reader, Str value, StrVec *names) {
    const json_t *json = parse(reader->arena, value);
    names->len = 0;
    bool sound = json_is_array(json);
    for (size_t i = 0; sound && i < json_array_size(json); i++) {
        VEC_PUSH(reader->arena, names, protocol_string(json_array_get(json, i)));
        sound = VEC_LAST(names).ptr;
    }
    return sound ? NULL : "a JSON array of strings must follow";
}

static const char *read_options(Arena *arena, Str value, Str *options) {
    if (options->ptr) return "this keyword is repeated";
    const json_t *json = parse(arena, value);
    *options = json_is_object(json) ? value : STR_NONE;
    return options->ptr ? NULL : "a JSON object must follow";
}

static const char *end_case(const Reader *reader) {
    return reader->name.ptr && !reader->run ? "the case before this has no `target`" : NULL;
}

static const char *start_case(Reader *reader, Str name) {
    const char *fault = end_case(reader);
    if (fault) return fault;
    if (!name.len) return "a name must follow `case`";
    if (!map_add(reader->arena, &reader->names, name)) return "an earlier case has this name";
    reader->name = STR_CAT(reader->arena, reader->topic, STR("/"), name);
    reader->template = STR_NONE;
    reader->run = NULL;
    return NULL;
}

static const char *start_run(Reader *reader, Str target) {
    duovue_target known;
    if (!reader->template.ptr) return "a `case` and its `template` must come before `target`";
    if (!protocol_find_target(target, &known)) return "there is no such target";
    VEC_PUSH(reader->arena, reader->runs,
             (FixtureRun){.name = reader->name, .line = reader->line, .template = reader->template, .target = target});
    reader->run = &VEC_LAST(reader->runs);
    return NULL;
}

static const char *read_bare_keyword(Reader *reader, Str keyword) {
    FixtureAnswer *expected = &reader->run->expected;
    if (STR_IS(keyword, "render")) return read_text(reader, &expected->render);
    if (STR_IS(keyword, "code")) return read_text(reader, &expected->code);
    if (STR_IS(keyword, "preamble")) return read_text(reader, &expected->preamble);
    if (STR_IS(keyword, "mappings")) return read_text(reader, &expected->mappings);
    if (STR_IS(keyword, "static-render-fn")) {
        VEC_PUSH(reader->arena, &expected->static_render_fns, STR_NONE);
        return read_text(reader, &VEC_LAST(&expected->static_render_fns));
    }
    reader->run->production |= STR_IS(keyword, "production");
    return STR_IS(keyword, "production") || STR_IS(keyword, "throws") ? NULL
                                                                      : "this is no keyword, or it lacks its value";
}

static const char *read_keyword(Reader *reader, Str line) {
    size_t space = str_find_byte(line, ' ', 0);
    Str keyword = space == STR_NOT_FOUND ? line : str_slice(line, 0, space);
    Str value = space == STR_NOT_FOUND ? STR_NONE : str_from(line, space + 1);
    if (STR_IS(keyword, "case")) return start_case(reader, value);
    if (STR_IS(line, "template") && reader->name.ptr) return read_text(reader, &reader->template);
    if (STR_IS(keyword, "target")) return start_run(reader, value);

    FixtureRun *run = reader->run;
    if (!run) return "expected `case`, `template` or `target`, in that order";
    if (!value.ptr) return read_bare_keyword(reader, keyword);
    if (STR_IS(keyword, "options")) return read_options(reader->arena, value, &run->options);
    if (STR_IS(keyword, "error")) return read_place(reader, value, &run->expected.errors);
    if (STR_IS(keyword, "tip")) return read_place(reader, value, &run->expected.tips);
    if (STR_IS(keyword, "names")) return read_names(reader, value, &run->expected.names);
    run->diverges |= STR_IS(keyword, "diverges");
    return STR_IS(keyword, "diverges") ? NULL : "this is no keyword, or it takes no value";
}

static FixtureFault check_encoding(Str text) {
    if (text.len > DUOVUE_MAX_SOURCE_BYTES) return (FixtureFault){"the file passes the limit of 64 MiB", 1};
    size_t invalid = utf8_find_invalid(text);
    if (invalid == STR_NOT_FOUND) return (FixtureFault){0};
    FixtureFault fault = {"this is not UTF-8; save the file as UTF-8", 1};
    for (size_t i = 0; i < invalid; i++) fault.line += text.ptr[i] == '\n';
    return fault;
}

static const char *check_header(Str line) {
    if (STR_IS(line, "duovue fixtures 1")) return NULL;
    if (str_has_byte(line, '\r')) return "the lines end in a lone CR; save the file with LF or CRLF";
    return STR_STARTS(line, "duovue fixtures ") ? "this duovue reads only version 1 of the format"
                                                : "the first line must be `duovue fixtures 1`";
}

FixtureFault fixture_read(Arena *arena, Str topic, Str text, FixtureRunVec *runs) {
    FixtureFault encoding = check_encoding(text);
    if (encoding.message) return encoding;
    Reader reader = {.arena = arena, .topic = topic, .rest = file_without_bom(text), .runs = runs};
    const char *fault = check_header(str_trim_end(take_line(&reader)));
    while (!fault && find_line(&reader)) fault = read_keyword(&reader, str_trim_end(take_line(&reader)));
    return (FixtureFault){fault ? fault : end_case(&reader), reader.line};
}
