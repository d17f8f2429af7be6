/* One input, read and ready for the library, with a loader for `<template src>` and `--preprocess`. */
#ifndef DUOVUE_TOOLS_CLI_SOURCE_H
#define DUOVUE_TOOLS_CLI_SOURCE_H

#include "tools/cli/inputs.h"
#include "tools/cli/pool.h"
#include "tools/files/template_file.h"

typedef struct {
    duovue_file file; /* its loader points at this struct, so do not move it */
    Str text;         /* the file without its byte order mark */
    Str loaded_path;  /* after a load, what to call the loaded HTML in messages */
    const Input *input;
    const InputFlags *flags;
    Job *job;
} Source;

/* Refuses a `--preprocess` value that is not LANG=COMMAND. */
void source_check_flags(const InputFlags *flags, const CommandLine *line);

/* Pipes a template through the command that `--preprocess` gives for its language. Returns false, with the reason in
 * `*text`, if there is none or it fails. What the command says goes to `err`. */
bool source_preprocess(Arena *arena, const InputFlags *flags, Str path, Str lang, Str *text, Buf *err);

/* Reads the file into the job's scratch arena. On failure it puts the reason in `job->err`, raises
 * `job->status` and returns false. */
bool source_read(Source *source, Job *job, const Input *input, const InputFlags *flags);
/* The same for a file that has been read. */
void source_open(Source *source, Job *job, const Input *input, const InputFlags *flags, Str bytes);

#endif
