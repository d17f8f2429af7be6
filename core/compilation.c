#include "core/compilation.h"

#include "core/base/buf.h"
#include "core/base/unicode.h"

enum { LONGEST_SUBJECT = 120 };

#define QUOTED(text) #text
#define TEXT_OF(number) QUOTED(number)

static const Problem ELEMENTS_TOO_DEEP = {
    "element-depth-limit", DUOVUE_NO_CODE,
    "elements are nested past the limit of " TEXT_OF(
        DUOVUE_MAX_ELEMENT_DEPTH) " levels; look for missing end tags, or move a part into a component",
    false};
static const Problem EXPRESSION_TOO_DEEP = {"expression-depth-limit", DUOVUE_NO_CODE,
                                            "the expression is nested past the limit of " TEXT_OF(
                                                DUOVUE_MAX_EXPRESSION_DEPTH) " levels; move a part into the script",
                                            false};

static void put_subject(Buf *message, Str subject) {
    if (subject.len <= LONGEST_SUBJECT) {
        buf_put(message, subject);
        return;
    }
    size_t end = LONGEST_SUBJECT;
    while (end && utf8_is_continuation(subject.ptr[end])) end--;
    buf_put(message, str_slice(subject, 0, end));
    BUF_PUT(message, "...");
}

static Str fill_in(Arena *arena, Str pattern, const Str *subjects, size_t count) {
    if (!count) return pattern;
    Buf message = buf_new(arena, pattern.len + count * LONGEST_SUBJECT);
    for (size_t i = 0, gap; i < count && (gap = str_find(pattern, STR("{}"), 0)) != STR_NOT_FOUND; i++) {
        buf_put(&message, str_slice(pattern, 0, gap));
        put_subject(&message, subjects[i]);
        pattern = str_from(pattern, gap + 2);
    }
    buf_put(&message, pattern);
    return buf_finish(&message);
}

void report_subjects(Compilation *compilation, const Problem *problem, Span span, const Str *subjects, size_t count) {
    Str message = fill_in(compilation->arena, str_of(problem->message), subjects, count);
    DiagnosticVec *list = problem->is_tip ? &compilation->tips : &compilation->errors;
    VEC_PUSH(compilation->arena, list, (Diagnostic){problem, message, span});
}

void abandon_with(Compilation *compilation, duovue_status status, const Problem *problem, Span span) {
    report(compilation, problem, span);
    compilation->abandoned = true;
    arena_abandon(compilation->arena, status);
}

void exceed_element_depth(Compilation *compilation, Span span) {
    abandon_with(compilation, DUOVUE_LIMIT, &ELEMENTS_TOO_DEEP, span);
}

void exceed_expression_depth(Compilation *compilation, Span span) {
    abandon_with(compilation, DUOVUE_LIMIT, &EXPRESSION_TOO_DEEP, span);
}

const duovue_binding *compilation_binding(Compilation *compilation, Str name) {
    const duovue_bindings *bindings = compilation->options->bindings;
    if (!bindings) return NULL;
    if (!compilation->bindings.len)
        for (size_t i = 0; i < bindings->count; i++)
            map_entry(compilation->arena, &compilation->bindings, bindings->items[i].name, NULL)->number = i;
    const MapEntry *entry = map_find(&compilation->bindings, name);
    return entry ? &bindings->items[entry->number] : NULL;
}
