/* Located messages for machines: SARIF 2.1.0 logs, and GitHub's workflow commands. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_ANNOTATIONS_H
#define DUOVUE_TOOLS_CLI_REPORT_ANNOTATIONS_H

#include "core/base/buf.h"

typedef enum { ANNOTATE_SARIF, ANNOTATE_GITHUB } AnnotationFormat;
typedef enum { LEVEL_NOTE, LEVEL_WARNING, LEVEL_ERROR, LEVEL_COUNT } AnnotationLevel;

typedef struct {
    Str path;
    const char *rule;
    AnnotationLevel level;
    Str message; /* may have several lines */
    duovue_position start, end;
    Str key;                         /* what identifies it within its file, wherever its lines move */
    const duovue_rule *explained_by; /* null unless it is a finding */
} Annotation;

typedef VEC(Annotation) AnnotationVec;

/* One run's output. Zero it, but for its format. */
typedef struct {
    AnnotationFormat format;
    AnnotationVec levels[LEVEL_COUNT];
} AnnotationLog;

AnnotationLevel annotation_level_of(duovue_severity severity);
/* Safe on any thread. It keeps nothing of the diagnostic or of `text`, which its positions count in. */
Annotation annotation_of_diagnostic(Arena *arena, Str path, Str text, const duovue_diagnostic *diagnostic, bool is_tip);

/* Copies the annotation. Within a level, add first what matters most: a service keeps only so many. */
void annotation_log_add(AnnotationLog *log, Arena *arena, const Annotation *annotation);
/* Writes the log to standard output, gravest first. `totals` is a sentence on the whole run, and `complete` says that
 * every input could be read. */
void annotation_log_write(const AnnotationLog *log, Arena *arena, Str totals, bool complete);

#endif
