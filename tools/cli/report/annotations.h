/* Located messages for machines: SARIF 2.1.0 logs, and GitHub's workflow commands. */
#ifndef DUOVUE_TOOLS_CLI_REPORT_ANNOTATIONS_H
#define DUOVUE_TOOLS_CLI_REPORT_ANNOTATIONS_H

#include "core/base/buf.h"

typedef enum { ANNOTATE_SARIF, ANNOTATE_GITHUB } AnnotationFormat;
typedef enum { LEVEL_NOTE, LEVEL_WARNING, LEVEL_ERROR } AnnotationLevel;

typedef struct {
    Str path;
    const char *rule;
    AnnotationLevel level;
    Str message; /* may have several lines */
    duovue_position start, end;
} Annotation;

/* One run's output. Zero it, but for its format. */
typedef struct {
    AnnotationFormat format;
    bool describes_rules; /* the annotations are those of `duovue diff` */
    bool started;
} AnnotationLog;

/* Appends to one file's part of the output. Safe on any thread. */
void annotation_put(Buf *part, AnnotationFormat format, const Annotation *annotation);
void annotation_put_diagnostic(Buf *part, AnnotationFormat format, Str path, const duovue_diagnostic *diagnostic,
                               bool is_tip);

/* On the main thread: begin, then join each part just before it is written, then end. The first and last
 * write to standard output themselves. `complete` says that every input could be read. */
void annotation_log_begin(AnnotationLog *log, Arena *arena);
void annotation_log_join(AnnotationLog *log, Buf *part);
void annotation_log_end(AnnotationLog *log, bool complete);

AnnotationLevel annotation_level_of(duovue_severity severity);

#endif
