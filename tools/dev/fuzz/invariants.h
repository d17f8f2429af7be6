/* What must hold for any input. A breach aborts, so that libFuzzer keeps the input. */
#ifndef DUOVUE_TOOLS_DEV_FUZZ_INVARIANTS_H
#define DUOVUE_TOOLS_DEV_FUZZ_INVARIANTS_H

#include "core/base/unicode.h"
#include "tools/dev/fuzz/input.h"

_Noreturn void breach(const char *file, int line, const char *condition);
#define REQUIRE(condition) ((condition) ? (void)0 : breach(__FILE__, __LINE__, #condition))

static inline bool is_utf8(Str text) { return utf8_find_invalid(text) == STR_NOT_FOUND; }

/* In order, inside the text, and not within a character. */
void require_span(Str text, Span span);
/* Its line, column and UTF-16 offset are those of its byte offset. */
void require_position(Str text, duovue_position position);
void require_diagnostics(Str text, const duovue_diagnostic *list, size_t count);
void require_json(Str text);
/* Compiles the input for that version, bare or as a file, and checks the result. */
void require_sound_compilation(FuzzInput *input, duovue_dialect dialect);
/* `text` is what its positions count in. */
void require_finding(const duovue_finding *finding, Str text);
void require_edits(Arena *arena, Str old_text, const duovue_edit *edits, size_t count, Str new_text);

#endif
