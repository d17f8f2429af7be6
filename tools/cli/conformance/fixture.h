/* Reads the .fixture format that fixtures/README.md describes. */
#ifndef DUOVUE_TOOLS_CLI_CONFORMANCE_FIXTURE_H
#define DUOVUE_TOOLS_CLI_CONFORMANCE_FIXTURE_H

#include "core/base/buf.h"

enum { FIXTURE_NO_NUMBER = -1 };

/* An error or a tip, without its wording. */
typedef struct {
    int64_t code, start;
} FixturePlace;

typedef VEC(FixturePlace) FixturePlaceVec;

/* What a compiler answers. Texts that are not listed are absent. */
typedef struct {
    FixturePlaceVec errors, tips;
    Str render, code, preamble, mappings;
    StrVec static_render_fns, names;
} FixtureAnswer;

/* One case under one target. */
typedef struct {
    Str name; /* TOPIC/NAME */
    uint32_t line;
    Str template, target;
    Str options; /* a JSON object, or absent */
    bool production, diverges;
    FixtureAnswer expected;
} FixtureRun;

typedef VEC(FixtureRun) FixtureRunVec;

typedef struct {
    const char *message; /* null when the file is sound */
    uint32_t line;
} FixtureFault;

/* Appends the file's runs, which borrow from `text`. The arena must be guarded. */
FixtureFault fixture_read(Arena *arena, Str topic, Str text, FixtureRunVec *runs);

#endif
