/* What every stage of one template's compilation shares: its input, memory and diagnostics. */
#ifndef DUOVUE_CORE_COMPILATION_H
#define DUOVUE_CORE_COMPILATION_H

#include "core/base/map.h"

typedef struct Patterns Patterns;

/* A kind of fault. Each module lists its own as constants. */
typedef struct {
    const char *name;    /* stable, in kebab case */
    int code;            /* Vue 3's number, or DUOVUE_NO_CODE */
    const char *message; /* says how to mend it; each {} takes the next subject */
    bool is_tip;
} Problem;

typedef struct {
    const Problem *problem;
    Str message;
    Span span; /* either end may be DUOVUE_NO_OFFSET */
} Diagnostic;

typedef VEC(Diagnostic) DiagnosticVec;

typedef struct {
    Arena *arena;
    Patterns *patterns;
    Str source; /* valid UTF-8; every span counts in it */
    const duovue_options *options;
    DiagnosticVec errors, tips;
    Map bindings;   /* an index of options->bindings, built on first use */
    bool abandoned; /* by abandon_with, so the last error says why */
    /* A file's diagnostics are for people, so they need not keep to the official places and blind spots. */
    bool from_file;
    bool scope_unknown; /* the file has scoped styles and no scope id, so server code looks the id up as it runs */
} Compilation;

/* Long subjects are shortened, so messages stay small whatever the input. */
void report_subjects(Compilation *compilation, const Problem *problem, Span span, const Str *subjects, size_t count);

static inline void report(Compilation *compilation, const Problem *problem, Span span) {
    report_subjects(compilation, problem, span, NULL, 0);
}

#define REPORT(compilation, problem, span, ...) \
    report_subjects((compilation), (problem), (span), (const Str[]){__VA_ARGS__}, \
                    COUNT_OF(((const Str[]){__VA_ARGS__})))

/* Each reports its error and abandons the compilation. */
_Noreturn void abandon_with(Compilation *compilation, duovue_status status, const Problem *problem, Span span);
_Noreturn void exceed_element_depth(Compilation *compilation, Span span);
_Noreturn void exceed_expression_depth(Compilation *compilation, Span span);

/* The script binding of that name, or NULL. */
const duovue_binding *compilation_binding(Compilation *compilation, Str name);

static inline bool toggle_or(duovue_toggle toggle, bool fallback) {
    return toggle == DUOVUE_DEFAULT ? fallback : toggle == DUOVUE_ON;
}

#endif
