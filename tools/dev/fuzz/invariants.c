#include "tools/dev/fuzz/invariants.h"

#include "core/base/buf.h"
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

/* From the sanitizers' runtime. It prints where their reports go, which stays open when a target is silenced. */
void __sanitizer_report_error_summary(const char *summary);

void breach(const char *file, int line, const char *condition) {
    char summary[512];
    snprintf(summary, sizeof summary, "BROKEN: %s:%d: %s", file, line, condition);
    __sanitizer_report_error_summary(summary);
    abort();
}

static bool starts_character(Str text, size_t at) { return at >= text.len || !utf8_is_continuation(text.ptr[at]); }

void require_span(Str text, Span span) {
    REQUIRE(span.start <= span.end && span.end <= text.len);
    REQUIRE(starts_character(text, span.start) && starts_character(text, span.end));
}

void require_position(Str text, duovue_position position) {
    REQUIRE((position.offset == DUOVUE_NO_OFFSET) == !position.line);
    /* The official compilers place some faults past the end. */
    if (position.offset > text.len) return;
    Str before = str_slice(text, 0, position.offset), line = before;
    uint32_t number = 1;
    for (size_t i = 0; i < before.len; i++) {
        if (text.ptr[i] != '\n' && (text.ptr[i] != '\r' || STR_STARTS(str_from(text, i), "\r\n"))) continue;
        number++;
        line = str_from(before, i + 1);
    }
    REQUIRE(position.line == number && position.column == utf16_length(line) + 1);
    REQUIRE(position.utf16_offset == utf16_length(before));
}

void require_diagnostics(Str text, const duovue_diagnostic *list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        REQUIRE(list[i].name[0] && list[i].message.len && list[i].message.len < 1024 && is_utf8(list[i].message));
        require_position(text, list[i].start);
        require_position(text, list[i].end);
    }
}

void require_json(Str text) {
    json_error_t error;
    json_t *json = json_loadb(text.ptr, text.len, JSON_ALLOW_NUL | JSON_DECODE_ANY, &error);
    /* These two are Jansson's own limits. */
    REQUIRE(json || json_error_code(&error) == json_error_null_byte_in_key ||
            json_error_code(&error) == json_error_stack_overflow);
    json_decref(json);
}

void require_finding(const duovue_finding *finding, Str text) {
    REQUIRE(duovue_rule_named(str_of(finding->rule->name)) == finding->rule);
    REQUIRE(finding->vue2.len && finding->vue3.len && finding->help.len);
    REQUIRE(is_utf8(finding->vue2) && is_utf8(finding->vue3) && is_utf8(finding->help));
    if (is_utf8(text)) require_span(text, (Span){finding->start.offset, finding->end.offset});
    require_position(text, finding->start);
    require_position(text, finding->end);
}

void require_edits(Arena *arena, Str old_text, const duovue_edit *edits, size_t count, Str new_text) {
    Buf text = buf_new(arena, 0);
    uint32_t reached = 0;
    for (const duovue_edit *edit = edits; edit < edits + count; edit++) {
        require_span(old_text, edit->span);
        REQUIRE(edit->span.start >= reached && is_utf8(edit->text));
        buf_put(&text, str_slice(old_text, reached, edit->span.start));
        buf_put(&text, edit->text);
        reached = edit->span.end;
    }
    buf_put(&text, str_from(old_text, reached));
    REQUIRE(str_equal(buf_str(&text), new_text));
}
