#include "tools/cli/report/sarif.h"

#include <inttypes.h>

#include "core/base/json.h"
#include "core/base/map.h"
#include "core/base/unicode.h"
#include "tools/cli/cli.h"
#include "tools/cli/terminal.h"
#include "tools/files/paths.h"

/* GitHub keeps 5,000 results of a run, and rejects a run with more than 25,000. */
enum { MOST_RESULTS = 5000, LONGEST_DESCRIPTION = 1000 };

static const char *const LEVELS[] = {"note", "warning", "error"};

/* In a SARIF message, braces make placeholders and `[a](b)` makes a link. */
static void put_message(Buf *buf, Str text) {
    bool looks_like_link = str_find(text, STR("]("), 0) != STR_NOT_FOUND;
    if (looks_like_link || str_has_byte(text, '{') || str_has_byte(text, '}')) {
        Buf literal = buf_new(buf->arena, 2 * text.len);
        for (size_t i = 0; i < text.len; i++) {
            char c = text.ptr[i];
            if (c == '{' || c == '}') buf_put_char(&literal, c);
            if (looks_like_link && (c == '[' || c == ']')) buf_put_char(&literal, '\\');
            buf_put_char(&literal, c);
        }
        text = buf_str(&literal);
    }
    BUF_PUT(buf, "{\"text\":");
    json_put_text(buf, text);
    buf_put_char(buf, '}');
}

static bool is_plain_in_uri(unsigned char byte) {
    return ascii_is_word(byte) || byte == '/' || byte == '.' || byte == '-' || byte == '~' || byte == '@';
}

/* FNV-1a. Code scanning follows an alert from run to run by this number, so it must not change. */
static uint64_t stable_hash(Str text) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < text.len; i++) hash = (hash ^ (unsigned char)text.ptr[i]) * 0x100000001B3U;
    return hash;
}

/* GitHub reads no other fingerprint than this one. `seen` tells apart the results that read alike. */
static void put_fingerprint(Buf *buf, const Annotation *annotation, Map *seen) {
    Str identity = STR_CAT(buf->arena, path_without_dot(annotation->path), STR("\t"), annotation->key);
    buf_printf(buf, ",\"partialFingerprints\":{\"primaryLocationLineHash\":\"%016" PRIx64 ":%zu\"}",
               stable_hash(identity), ++map_entry(buf->arena, seen, identity, NULL)->number);
}

static void put_result(Buf *buf, const Annotation *annotation, Map *seen) {
    BUF_PUT(buf, "\n{\"ruleId\":");
    json_put_text(buf, str_of(annotation->rule));
    JSON_PUT_TEXT(buf, "level", str_of(LEVELS[annotation->level]));
    BUF_PUT(buf, ",\"message\":");
    put_message(buf, annotation->message);
    put_fingerprint(buf, annotation, seen);
    BUF_PUT(buf, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    if (STR_STARTS(annotation->path, "/")) BUF_PUT(buf, "file://");
    put_percent_encoded(buf, path_without_dot(annotation->path), is_plain_in_uri);
    BUF_PUT(buf, "\"},\"region\":{\"startLine\":");
    /* GitHub needs a line, even for what concerns the whole file. */
    buf_put_int(buf, annotation->start.line ? annotation->start.line : 1);
    if (annotation->start.line) JSON_PUT_NUMBER(buf, "startColumn", annotation->start.column);
    if (annotation->start.line && annotation->end.line) {
        JSON_PUT_NUMBER(buf, "endLine", annotation->end.line);
        JSON_PUT_NUMBER(buf, "endColumn", annotation->end.column);
    }
    BUF_PUT(buf, "}}}]}");
}

static Str shortened(Arena *arena, Str text) {
    if (text.len <= LONGEST_DESCRIPTION) return text;
    size_t end = LONGEST_DESCRIPTION;
    while (utf8_is_continuation(text.ptr[end])) end--;
    return STR_CAT(arena, str_slice(text, 0, end), STR("..."));
}

static void put_rule(Buf *buf, Str name, Str summary, Str description, Str help, AnnotationLevel level) {
    buf_put(buf, buf->ptr[buf->len - 1] == '[' ? STR("\n{\"id\":") : STR(",\n{\"id\":"));
    json_put_text(buf, name);
    BUF_PUT(buf, ",\"shortDescription\":");
    put_message(buf, summary);
    BUF_PUT(buf, ",\"fullDescription\":");
    put_message(buf, shortened(buf->arena, description));
    BUF_PUT(buf, ",\"help\":");
    put_message(buf, help);
    buf_printf(buf, ",\"defaultConfiguration\":{\"level\":\"%s\"}}", LEVELS[level]);
}

static void put_rule_of_diff(Buf *buf, const duovue_rule *rule) {
    Str explanation = str_of(rule->explanation);
    Str help = STR_CAT(buf->arena, explanation, STR("\n\nVue 2:\n"), str_of(rule->before), STR("\n\nVue 3:\n"),
                       str_of(rule->after));
    put_rule(buf, str_of(rule->name), str_of(rule->summary), explanation, help, annotation_level_of(rule->severity));
}

/* A compiler's error has no text but its name and its messages, so the first of those stands as an example. */
static void put_rule_of_message(Buf *buf, const Annotation *example) {
    Buf words = buf_new(buf->arena, 64);
    for (const char *c = example->rule; *c; c++) buf_put_char(&words, *c == '-' ? ' ' : *c);
    words.ptr[0] = ascii_upper(words.ptr[0]);
    Str description = STR_CAT(buf->arena, buf_str(&words), STR(", as in: "), example->message);
    put_rule(buf, str_of(example->rule), buf_str(&words), description, description, example->level);
}

static void put_rules(Buf *buf, AnnotationVec annotations) {
    Map described = {0};
    for (size_t i = 0; i < annotations.len; i++) {
        const Annotation *annotation = &annotations.items[i];
        if (!map_add(buf->arena, &described, str_of(annotation->rule))) continue;
        if (annotation->explained_by)
            put_rule_of_diff(buf, annotation->explained_by);
        else
            put_rule_of_message(buf, annotation);
    }
}

static Str describe_omission(Arena *arena, AnnotationVec annotations) {
    size_t counts[LEVEL_COUNT] = {0};
    for (size_t i = MOST_RESULTS; i < annotations.len; i++) counts[annotations.items[i].level]++;
    Buf note = buf_new(arena, 256);
    buf_printf(&note, "the SARIF log holds the gravest %d of %u results, since GitHub keeps no more; left out",
               MOST_RESULTS, annotations.len);
    for (int level = LEVEL_ERROR, written = 0; level >= 0; level--)
        if (counts[level])
            buf_printf(&note, "%s %zu %s%s", written++ ? "," : ":", counts[level], LEVELS[level],
                       counts[level] == 1 ? "" : "s");
    return buf_str(&note);
}

void sarif_write(Arena *arena, AnnotationVec annotations, bool complete) {
    AnnotationVec kept = annotations;
    if (kept.len > MOST_RESULTS) kept.len = MOST_RESULTS;
    Buf out = buf_new(arena, 4096);
    BUF_PUT(&out, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\",\"runs\":[{"
                  "\"tool\":{\"driver\":{\"name\":\"duovue\",\"version\":\"" DUOVUE_VERSION "\",\"rules\":[");
    put_rules(&out, kept);
    BUF_PUT(&out, "]}},\"columnKind\":\"utf16CodeUnits\",\"results\":[");
    Map seen = {0};
    for (size_t i = 0; i < kept.len; i++) {
        if (i) buf_put_char(&out, ',');
        put_result(&out, &kept.items[i], &seen);
    }
    buf_printf(&out, "\n],\"invocations\":[{\"executionSuccessful\":%s", complete ? "true" : "false");
    Str omission = kept.len < annotations.len ? describe_omission(arena, annotations) : STR_NONE;
    if (omission.ptr) {
        BUF_PUT(&out, ",\"toolExecutionNotifications\":[{\"level\":\"warning\",\"message\":");
        put_message(&out, omission);
        BUF_PUT(&out, "}]");
    }
    BUF_PUT(&out, "}]}]}\n");
    terminal_write(STREAM_OUT, buf_str(&out));
    if (omission.ptr && !terminal_failed()) cli_error("%.*s", STR_ARG(omission));
}
