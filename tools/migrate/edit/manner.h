/* How a file writes its code, so that new code can look the same. */
#ifndef DUOVUE_TOOLS_MIGRATE_EDIT_MANNER_H
#define DUOVUE_TOOLS_MIGRATE_EDIT_MANNER_H

#include "core/base/fact.h"
#include "tools/migrate/document/document.h"

/* What the file does not show is unknown or absent. */
typedef struct Manner {
    Str line_end, level;
    Fact double_quotes, semicolons, trailing_commas;
} Manner;

extern const Manner DEFAULT_MANNER;

Manner manner_of(const Document *document);
/* Takes from `other` what is still unknown. Returns whether all is known then. */
bool manner_complete(Manner *manner, const Manner *other);

/* Where new code is to stand. */
typedef struct {
    Manner manner;
    Str indentation;
    char quote;
} Setting;

Setting setting_at(const Manner *manner, const Document *document, uint32_t at);
Setting setting_in_new_script(const Manner *manner);
/* See change_format. */
Str setting_format(Arena *arena, const Setting *setting, const char *format, const Str *arguments);
/* How many arguments a format takes. */
size_t format_argument_count(const char *format);

uint32_t line_start_at(Str text, uint32_t at);
/* The spaces and tabs that begin the offset's line. */
Str indentation_at(Str text, uint32_t at);
/* The offset of the first byte from `at` on that is no space or tab. */
uint32_t skip_blanks(Str text, uint32_t at);
bool starts_line(Str text, uint32_t at);
/* The span with its whole lines, if nothing else is on them, and with a blank line that would then be one too many. */
Span span_of_own_lines(Str text, Span span);
static inline bool is_line_end_at(Str text, uint32_t at) {
    return at >= text.len || text.ptr[at] == '\n' || text.ptr[at] == '\r';
}

#endif
