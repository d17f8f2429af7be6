/* duovue: compiles Vue 2 and Vue 3 templates, and compares how they behave.
 *
 * Text is UTF-8, passed as pointer and length, and may hold NUL. A zeroed options struct means the
 * official compiler's defaults. Whatever a call returns belongs to the compiler that made it and lasts
 * until that compiler's next call; it may point into the source and options, so keep those as long.
 * A compiler serves one thread at a time. Any number of compilers can run at once. */
#ifndef DUOVUE_H
#define DUOVUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define DUOVUE_VERSION "0.1.0"
#define DUOVUE_API __attribute__((visibility("default")))

/* Input past one of these gives DUOVUE_LIMIT and a located error. */
#define DUOVUE_MAX_SOURCE_BYTES ((size_t)64 << 20)
#define DUOVUE_MAX_OUTPUT_BYTES ((size_t)256 << 20)
#define DUOVUE_MAX_ELEMENT_DEPTH 512
#define DUOVUE_MAX_EXPRESSION_DEPTH 256

/* ---- Basics ---- */

/* Not NUL-terminated. A null `ptr` means "not given", which differs from empty. */
typedef struct {
    const char *ptr;
    size_t len;
} duovue_string;

/* Byte offsets; `end` is exclusive. */
typedef struct {
    uint32_t start, end;
} duovue_span;

#define DUOVUE_NO_OFFSET UINT32_MAX

/* Lines and columns count from 1, and columns count UTF-16 units, as editors and SARIF do.
 * Where there is no place, `offset` is DUOVUE_NO_OFFSET and `line` is 0. */
typedef struct {
    uint32_t offset, utf16_offset, line, column;
} duovue_position;

typedef enum {
    DUOVUE_OK,
    DUOVUE_ERRORS,   /* the template has errors; the code is what the official compiler gives then */
    DUOVUE_LIMIT,    /* the input passes a limit; there is no code */
    DUOVUE_REFUSED,  /* not UTF-8, unusable options, or a hook said no; there is no code */
    DUOVUE_NO_MEMORY /* there is no code */
} duovue_status;

#define DUOVUE_NO_CODE (-1)

typedef struct {
    const char *name; /* stable, such as "missing-end-tag" */
    int code;         /* Vue 3's number for this fault, or DUOVUE_NO_CODE */
    duovue_string message;
    duovue_position start, end;
} duovue_diagnostic;

typedef enum { DUOVUE_DIALECT_VUE2 = 2, DUOVUE_DIALECT_VUE3 = 3 } duovue_dialect;

/* Holds the memory and compiled patterns that calls reuse. */
typedef struct duovue_compiler duovue_compiler;

/* Returns NULL when out of memory. */
DUOVUE_API duovue_compiler *duovue_compiler_new(void);
DUOVUE_API void duovue_compiler_free(duovue_compiler *compiler);
DUOVUE_API const char *duovue_version(void);

/* ---- Element hook ---- */

typedef struct duovue_element duovue_element;

/* Runs on each start tag before a backend reads its attributes. Returning false refuses the template.
 * Names are as written (`:title`, `@click.stop`), and values have their entities decoded. */
typedef bool (*duovue_element_hook)(void *user, duovue_element *element);

DUOVUE_API duovue_string duovue_element_tag(const duovue_element *element);
DUOVUE_API size_t duovue_element_attribute_count(const duovue_element *element);
DUOVUE_API duovue_string duovue_element_attribute_name(const duovue_element *element, size_t index);
/* The `ptr` is null for an attribute written without a value. */
DUOVUE_API duovue_string duovue_element_attribute_value(const duovue_element *element, size_t index);
/* Replaces an attribute, or adds one when `index` equals the count. Both strings are copied. */
DUOVUE_API void duovue_element_set_attribute(duovue_element *element, size_t index, duovue_string name,
                                             duovue_string value);
/* Makes a JavaScript expression the value of a plain attribute, as bundlers do with asset URLs. Unlike a
 * binding, it leaves a Vue 2 element static. */
DUOVUE_API void duovue_element_set_attribute_code(duovue_element *element, size_t index, duovue_string code);
/* Takes effect when the hook returns, so indexes stay valid while it runs. */
DUOVUE_API void duovue_element_drop_attribute(duovue_element *element, size_t index);

/* ---- Compiling ---- */

typedef enum {
    DUOVUE_VUE2,        /* vue-template-compiler's compile */
    DUOVUE_VUE2_SSR,    /* its ssrCompile */
    DUOVUE_VUE2_MODULE, /* Vue 2.7's compileTemplate */
    DUOVUE_VUE3,        /* @vue/compiler-dom's compile */
    DUOVUE_VUE3_SSR,    /* @vue/compiler-ssr's compile */
    DUOVUE_VUE3_MODULE  /* Vue 3's compileTemplate */
} duovue_target;

/* For options whose default depends on the target. */
typedef enum { DUOVUE_DEFAULT, DUOVUE_OFF, DUOVUE_ON } duovue_toggle;

typedef enum { DUOVUE_WHITESPACE_DEFAULT, DUOVUE_WHITESPACE_PRESERVE, DUOVUE_WHITESPACE_CONDENSE } duovue_whitespace;

typedef enum { DUOVUE_MODE_DEFAULT, DUOVUE_MODE_FUNCTION, DUOVUE_MODE_MODULE } duovue_mode;

/* The Vue 2 runtime that the code is for. They differ in what their slot helpers take. */
typedef enum {
    DUOVUE_RUNTIME_2_6_13, /* and every later one */
    DUOVUE_RUNTIME_2_6_7,  /* to 2.6.12 */
    DUOVUE_RUNTIME_2_6_0   /* to 2.6.6 */
} duovue_vue2_runtime;

typedef enum {
    DUOVUE_HOIST_CACHE, /* static subtrees live in `_cache`, as in Vue 3.5 */
    DUOVUE_HOIST_MODULE /* they are module-level constants, as in Vue 3.4 */
} duovue_hoist;

typedef enum {
    DUOVUE_BINDING_NONE,
    DUOVUE_BINDING_DATA,
    DUOVUE_BINDING_PROPS,
    DUOVUE_BINDING_PROPS_ALIASED,
    DUOVUE_BINDING_SETUP_LET,
    DUOVUE_BINDING_SETUP_CONST,
    DUOVUE_BINDING_SETUP_REACTIVE_CONST,
    DUOVUE_BINDING_SETUP_MAYBE_REF,
    DUOVUE_BINDING_SETUP_REF,
    DUOVUE_BINDING_OPTIONS,
    DUOVUE_BINDING_LITERAL_CONST
} duovue_binding_kind;

typedef struct {
    duovue_string name;
    duovue_binding_kind kind;
    duovue_string prop; /* the prop's own name, for DUOVUE_BINDING_PROPS_ALIASED */
} duovue_binding;

/* Vue 2's `bindings` and Vue 3's `bindingMetadata`. */
typedef struct {
    const duovue_binding *items;
    size_t count;
    duovue_toggle script_setup; /* `__isScriptSetup` */
} duovue_bindings;

/* An attribute that holds an asset's URL. The tag `*` stands for every tag. */
typedef struct {
    duovue_string tag, attribute;
} duovue_asset_attribute;

/* `transformAssetUrls`, for the two module targets. */
typedef struct {
    duovue_toggle enabled;                    /* by default off for Vue 2, on for Vue 3 */
    const duovue_asset_attribute *attributes; /* null for the standard ones; a null `attribute` clears a tag */
    size_t attribute_count;
    duovue_string base;
    bool include_absolute;
} duovue_asset_options;

/* Each field is the official option of the same name, unless its comment says more. */
typedef struct {
    duovue_target target;
    bool production; /* the production build of the official compiler, and `isProd` */
    duovue_whitespace whitespace;
    duovue_toggle comments;
    duovue_string delimiters[2];
    const duovue_bindings *bindings;
    duovue_string scope_id;
    duovue_string filename;
    bool is_ts;
    bool ssr; /* module targets: `optimizeSSR` and `ssr` */
    duovue_asset_options assets;
    bool emit_ast; /* also give the backend's tree as JSON */
    duovue_element_hook element_hook;
    void *user; /* passed to every hook */

    struct {
        duovue_toggle preserve_whitespace;
        duovue_toggle optimize;
        bool decode_newlines;          /* shouldDecodeNewlines */
        bool decode_newlines_for_href; /* shouldDecodeNewlinesForHref */
        bool functional;               /* isFunctional */
        uint8_t runtime;               /* a duovue_vue2_runtime; no official option */
    } vue2;

    struct {
        duovue_mode mode;
        duovue_toggle prefix_identifiers;
        duovue_toggle hoist_static;
        duovue_toggle cache_handlers;
        duovue_toggle stringify_static; /* off keeps static subtrees as vnodes */
        duovue_toggle slotted;
        duovue_toggle hmr;
        duovue_toggle source_map;
        duovue_hoist hoist;
        bool inline_render; /* inline */
        bool optimize_imports;
        duovue_string runtime_module_name, runtime_global_name, ssr_runtime_module_name;
        duovue_string ssr_css_vars; /* the object expression that @vue/compiler-ssr takes */
        /* What stands before the template in its file, so that the source map points into the file. */
        uint32_t lines_before, columns_before;
        bool (*is_custom_element)(void *user, duovue_string tag);
    } vue3;
} duovue_options;

/* The parts of a version 3 source map that depend on the template. */
typedef struct {
    duovue_string mappings;
    const duovue_string *names;
    size_t name_count;
} duovue_source_map;

typedef struct {
    duovue_status status;
    duovue_target target; /* what was emitted */
    duovue_string code;   /* for DUOVUE_VUE2 and DUOVUE_VUE2_SSR, the body of `render` */
    const duovue_string *static_render_fns;
    size_t static_render_fn_count;
    duovue_string preamble;       /* Vue 3's inline mode */
    const duovue_string *helpers; /* the runtime helpers that Vue 3 code uses, in order */
    size_t helper_count;
    const duovue_source_map *map; /* null unless asked for */
    duovue_string ast;            /* null unless asked for */
    const duovue_diagnostic *errors;
    size_t error_count;
    const duovue_diagnostic *tips;
    size_t tip_count;
} duovue_result;

/* Compiles a bare template. Never returns NULL. */
DUOVUE_API const duovue_result *duovue_compile(duovue_compiler *compiler, duovue_string source,
                                               const duovue_options *options);

/* ---- Files ---- */

typedef struct {
    duovue_string name, value; /* the value's `ptr` is null when there is none */
} duovue_block_attribute;

/* A root element of a .vue file. */
typedef struct {
    duovue_string type; /* "template", "script", "style" or a custom name */
    const duovue_block_attribute *attributes;
    size_t attribute_count;
    duovue_span start_tag, content;
} duovue_block;

typedef struct {
    duovue_status status;
    const duovue_block *blocks;
    size_t block_count;
    const duovue_diagnostic *errors;
    size_t error_count;
} duovue_blocks;

/* Splits a .vue file as that version of Vue does. Never returns NULL. */
DUOVUE_API const duovue_blocks *duovue_split(duovue_compiler *compiler, duovue_string source, duovue_dialect dialect);

/* Supplies the HTML of a template that has `src`, or a `lang` other than html. `src` and `lang` are
 * null when absent. On success it sets `text` to the HTML and returns true; otherwise it may set `text`
 * to the reason. The text is copied before the loader is called again or the call returns. */
typedef bool (*duovue_template_loader)(void *user, duovue_string src, duovue_string lang, duovue_string content,
                                       duovue_string *text);

/* A file as it was saved. A byte order mark is skipped. */
typedef struct {
    duovue_string source;
    bool bare;                     /* the whole file is the template, as in .html */
    duovue_template_loader loader; /* without one, such a template is an error */
    void *user;                    /* passed to the loader */
} duovue_file;

typedef struct {
    duovue_result result;
    bool has_template;
    bool functional;
    bool typescript;
    duovue_string text;   /* what positions count in: the file without its BOM, or `loaded` */
    duovue_string loaded; /* the loader's HTML, or null */
} duovue_file_result;

/* Compiles a file's template so that it works with the file's script and styles: `lang="ts"`,
 * `functional` and `<script setup>` bindings come from the file. With `setup_as_module`, a Vue 2
 * `<script setup>` file gets the module form, the only one that reaches its bindings.
 * Never returns NULL. */
DUOVUE_API const duovue_file_result *duovue_compile_file(duovue_compiler *compiler, const duovue_file *file,
                                                         const duovue_options *options, bool setup_as_module);

/* ---- Comparing ---- */

/* In rising order. */
typedef enum {
    DUOVUE_SEVERITY_COSMETIC, /* whitespace or comments */
    DUOVUE_SEVERITY_DEPENDS,  /* differs only for some values, or with some child components */
    DUOVUE_SEVERITY_CHANGE,   /* behaves differently, with ordinary data */
    DUOVUE_SEVERITY_ERROR     /* one side does not compile */
} duovue_severity;

/* "cosmetic", "depends", "change" or "error". */
DUOVUE_API const char *duovue_severity_name(duovue_severity severity);

/* A kind of difference. Rules are constants, so their addresses identify them. */
typedef struct {
    const char *name;         /* stable, such as "native-key-listener" */
    const char *topic;        /* a heading, shared by neighbouring rules */
    duovue_severity severity; /* the usual one; each finding has its own */
    const char *summary;      /* one line */
    const char *explanation;  /* Markdown paragraphs, not wrapped */
    const char *before;       /* an example for Vue 2 that has the difference */
    const char *after;        /* an example for Vue 3 that does what was meant */
    const char *language;     /* of both: "js", "css", "json", or null for "vue" */
} duovue_rule;

DUOVUE_API size_t duovue_rule_count(void);
/* Each returns NULL when there is no such rule. */
DUOVUE_API const duovue_rule *duovue_rule_at(size_t index);
DUOVUE_API const duovue_rule *duovue_rule_named(duovue_string name);

/* What a project's scripts declare: props, emits, model, inheritAttrs and registrations. It settles
 * findings that depend on a child component. Add every file first, from any number of threads; then any
 * number of threads may compare with it. The order of adding does not change the answers. */
typedef struct duovue_project duovue_project;

/* Returns NULL when out of memory. */
DUOVUE_API duovue_project *duovue_project_new(void);
DUOVUE_API void duovue_project_free(duovue_project *project);
/* Reads a .vue file or, with any other ending, a JavaScript or TypeScript module, and keeps what it needs
 * of both strings. Paths use `/` and share one base, so that relative imports can be followed. A file
 * that cannot be understood teaches nothing and is no error: the result is DUOVUE_OK or DUOVUE_NO_MEMORY. */
DUOVUE_API duovue_status duovue_project_add(duovue_project *project, duovue_compiler *compiler, duovue_string path,
                                            duovue_string source);

typedef struct {
    /* How this side is built. Of these, `whitespace`, `comments`, `delimiters`, `production`, the element
     * hook, `vue2` and `vue3.is_custom_element` count. */
    duovue_options options;
    const duovue_project *project; /* may be null */
    duovue_string path;            /* the file's path in `project` */
} duovue_diff_side;

typedef struct {
    duovue_diff_side vue2, vue3;
    /* Globs of components whose interface is not to be judged, such as `el-*`. A tag matches as written,
     * in kebab case or in Pascal case. Errors, and what is inside their slots, are still reported. */
    const duovue_string *ignored_components;
    size_t ignored_component_count;
    const duovue_rule *const *disabled_rules;
    size_t disabled_rule_count;
    bool keep_suppressed; /* also list the findings that comments suppress, marked as such */
    /* Also list the differences that may only follow from a compile error, and grade every edit that is not proved
     * equal as a change. */
    bool keep_unexplained;
} duovue_diff_options;

typedef struct {
    const duovue_rule *rule;
    duovue_severity severity;
    duovue_dialect side; /* the positions count in this side's file */
    duovue_position start, end;
    duovue_string vue2, vue3; /* what happens under each */
    duovue_string help;       /* how to mend it */
    duovue_string component;  /* the component concerned, in kebab case, or null */
    duovue_string decided_by; /* the path of the child whose script settled the severity, or null */
    /* By `<!-- duovue-disable-next-line RULE... -->`, or between `<!-- duovue-disable RULE... -->` and
     * `<!-- duovue-enable RULE... -->`. No RULE means all of them, and a reason may follow `--`. */
    bool suppressed;
    bool fixed;            /* only from duovue_fix: the new text does not have it */
    const char *not_fixed; /* only from duovue_fix: why it is left, or null */
    /* Only in a duovue_report: the file that the positions count in, and its text without a byte order mark. It is
     * the file that lists the finding, or else the template which that loads, or its version in the old tree. */
    duovue_string path, text;
    /* For a finding in a Pug template, which is placed in the Pug: the HTML that it covers. Otherwise null. */
    duovue_string marked;
    bool in_baseline; /* set by duovue_baseline_apply */
} duovue_finding;

typedef struct {
    /* DUOVUE_OK when both sides were compared. With DUOVUE_ERRORS a compiler complained, and the sides were
     * compared as far as they could be. With DUOVUE_LIMIT or DUOVUE_REFUSED, a finding says why they were not. */
    duovue_status status;
    bool has_template;
    const duovue_finding *findings; /* in order of position, those of the Vue 3 side first */
    size_t finding_count;
    /* The text that each side's positions count in: the file without its BOM, or a loader's HTML. */
    duovue_string vue2_text, vue3_text;
} duovue_diff_result;

/* Compares `before`, as Vue 2, with `after`, as Vue 3. With a null `after`, `before` is both sides, and
 * every finding counts in the Vue 3 side. Never returns NULL. */
DUOVUE_API const duovue_diff_result *duovue_diff(duovue_compiler *compiler, const duovue_file *before,
                                                 const duovue_file *after, const duovue_diff_options *options);

/* ---- Fixing ---- */

typedef struct {
    duovue_diff_options diff; /* findings that are disabled or suppressed are left, but still verify the rest */
    bool both;                /* only the rewrites that also work under Vue 2.7 */
    /* With `$filters`, `a | b` becomes `$filters.b(a)`. `this` gives `b(a)`. With null, only the filters that
     * the project defines are rewritten. */
    duovue_string filters_via;
    /* For a report that only wants `fixed`: saves the comparison that makes sure a second run changes nothing, and
     * tries no rewrite in a file with over 2,000 findings. */
    bool marks_only;
} duovue_fix_options;

typedef struct {
    duovue_span span; /* in the old text, counting its byte order mark */
    duovue_string text;
} duovue_edit;

typedef struct {
    duovue_diff_result before; /* what duovue_diff gives, with `fixed` or `not_fixed` on each finding */
    duovue_diff_result after;  /* the findings that are left, with their places in the new text */
    /* The file before and after, with its byte order mark. When `loaded`, they are what the loader gave for
     * `<template src>`, and the component itself stays as it is. A template with a `lang` is never rewritten. */
    duovue_string old_text, text;
    bool loaded;
    const duovue_edit *edits; /* from `old_text` to `text`, in order; none when nothing changes */
    size_t edit_count;
} duovue_fix_result;

/* Rewrites a Vue 2 template for Vue 3. A rewrite is kept only if comparing the old text, as Vue 2, with the new
 * one, as Vue 3, shows its finding gone and nothing new. When `before.status` is DUOVUE_NO_MEMORY, nothing else
 * is set. Never returns NULL. */
DUOVUE_API const duovue_fix_result *duovue_fix(duovue_compiler *compiler, const duovue_file *file,
                                               const duovue_fix_options *options);

/* ---- Whole projects ---- */

/* A file that is given in memory, such as standard input. Its path tells its kind, or else its text does. */
typedef struct {
    duovue_string path, source;
} duovue_given_file;

/* Turns a template with a `lang` into HTML, on any thread. It returns true and sets `text` to the HTML, or returns
 * false and may set `text` to the reason. The library releases `text->ptr` with free(). */
typedef bool (*duovue_preprocessor)(void *user, duovue_string path, duovue_string lang, duovue_string source,
                                    duovue_string *text);

typedef enum {
    DUOVUE_JUDGE,   /* only find the differences */
    DUOVUE_MARK,    /* also tell which of them a rewrite would mend */
    DUOVUE_REWRITE, /* also give the rewritten files */
} duovue_task;

typedef struct {
    duovue_task task;
    /* The files and folders to judge. The rest of the package that each belongs to is read too. */
    const duovue_string *paths;
    size_t path_count;
    const duovue_given_file *given_files; /* are judged too */
    size_t given_file_count;
    duovue_string before;                 /* the old version of the one path, or null */
    const duovue_string *project_folders; /* more folders that are only read */
    size_t project_folder_count;
    const duovue_string *excludes; /* globs, as `--exclude` takes them */
    size_t exclude_count;
    bool follow_links; /* also out of the repository */
    /* Whether to complete an earlier duovue_report_write that was killed. Otherwise that is a fault. */
    bool finishes_writing;
    unsigned threads; /* 0 for every core. Hooks in the options are called on each of them. */
    duovue_preprocessor preprocess;
    void *user;                 /* passed to `preprocess` */
    duovue_fix_options options; /* without projects and paths */
} duovue_migration;

typedef struct {
    const duovue_finding *items; /* in order of position; suppressed ones only with `keep_suppressed` */
    size_t count;
} duovue_findings;

typedef enum { DUOVUE_IN_BOTH, DUOVUE_ONLY_BEFORE, DUOVUE_ONLY_AFTER } duovue_presence;

typedef struct {
    duovue_string path;
    duovue_string old_path; /* with `before`, the file that it was compared with */
    duovue_presence presence;
    bool is_template; /* a .vue file or a bare template, and not a script, a style sheet or a manifest */
    bool is_partial;  /* a side did not compile or parse, which can hide other findings */
    bool is_rewritten;
    /* Each with its byte order mark: the file as it stands, the one at `old_path`, and the file once rewritten. */
    duovue_string source, old_source, new_source;
    duovue_findings findings; /* of the files as they stand, each with `fixed` or `not_fixed` unless only judged */
    duovue_findings rest;     /* what is left after the rewrite, with its places in the new text */
} duovue_file_report;

typedef struct {
    duovue_string path, real_path;
    duovue_string old_text, text; /* with their byte order marks; `old_text` is null for a file that is added */
    const duovue_edit *edits;
    size_t edit_count;
} duovue_rewritten_file;

/* What was found out about a package that has judged files. */
typedef struct {
    duovue_string manifest; /* the path of its package.json */
    int vue;                /* 2, 3, or 0 when that is not known */
    duovue_string builder;  /* such as "Vue CLI 5", or null */
    duovue_whitespace vue2_whitespace;
    bool is_half_migrated; /* it depends on Vue 2, but has a file that only Vue 3 can run */
} duovue_package_report;

typedef struct {
    duovue_status status; /* DUOVUE_OK, DUOVUE_REFUSED when there are `faults`, or DUOVUE_NO_MEMORY */
    /* Every judged file, sorted by path. */
    const duovue_file_report *files;
    size_t file_count;
    size_t script_count, style_count; /* how many of the files are scripts, and style sheets */
    size_t unread_count;              /* the files that could not be read, each of which is among the faults */
    const duovue_rewritten_file *rewritten;
    size_t rewritten_count;
    const duovue_package_report *packages;
    size_t package_count;
    const duovue_string *faults; /* messages about paths that could not be searched, read or written */
    size_t fault_count;
} duovue_report;

/* Reads a project from the disk, and judges its templates, scripts, styles and manifests. It runs none of them,
 * and writes nothing. Never returns NULL. */
DUOVUE_API duovue_report *duovue_migrate(const duovue_migration *migration);
/* Writes the rewritten files, all of them or none. If it fails, it returns false and adds to the report's faults. */
DUOVUE_API bool duovue_report_write(duovue_report *report);
DUOVUE_API void duovue_report_free(duovue_report *report);

/* ---- Baselines ---- */

/* The findings that a project accepts for now. */
typedef struct {
    const char *fault; /* why the text is no baseline, or null */
    uint32_t fault_line;
    size_t mended_count; /* the entries that were looked for and matched no finding */
    duovue_string text;  /* after an update, the file's new content */
} duovue_baseline;

/* Takes the content of a baseline file, or a null `text` for a new one, and the folder that holds it, which its
 * paths count from. Both are copied. Returns NULL when out of memory. */
DUOVUE_API duovue_baseline *duovue_baseline_read(duovue_string text, duovue_string folder);
DUOVUE_API void duovue_baseline_free(duovue_baseline *baseline);

typedef struct {
    bool rest;   /* take each file's `rest`, not its `findings` */
    bool update; /* drop what is mended, and accept each finding of `least_accepted` or graver */
    duovue_severity least_accepted;
} duovue_baseline_options;

/* Sets `in_baseline` on the findings of the migration's report. Returns DUOVUE_OK, DUOVUE_REFUSED for a baseline with
 * a fault, DUOVUE_LIMIT or DUOVUE_NO_MEMORY. */
DUOVUE_API duovue_status duovue_baseline_apply(duovue_baseline *baseline, const duovue_migration *migration,
                                               duovue_report *report, const duovue_baseline_options *options);

/* ---- Findings as JSON ---- */

typedef struct {
    void (*write)(void *user, duovue_string piece); /* takes the text, in order */
    /* May be null. Gives more members for a file's object, each with a comma before it. */
    duovue_string (*more_members)(void *user, const duovue_file_report *file);
    void *user;
    bool rest;           /* write each file's `rest`, not its `findings` */
    bool with_marks;     /* `fixable` */
    bool with_reasons;   /* `notFixed` */
    bool with_positions; /* `side`, and `start` and `end` as objects, in place of `line`, `column` and so on */
} duovue_json_options;

/* The first writes what `duovue diff --format json` prints, and the second one array of findings. Suppressed findings
 * are left out. Each returns DUOVUE_OK, DUOVUE_LIMIT or DUOVUE_NO_MEMORY. */
DUOVUE_API duovue_status duovue_report_json(const duovue_report *report, const duovue_json_options *options);
DUOVUE_API duovue_status duovue_findings_json(duovue_findings findings, const duovue_json_options *options);

/* ---- Tokenizer ---- */

typedef enum { DUOVUE_NO_VALUE, DUOVUE_UNQUOTED, DUOVUE_SINGLE_QUOTED, DUOVUE_DOUBLE_QUOTED } duovue_quote;

typedef struct {
    duovue_span name;
    duovue_span value; /* inside the quotes, entities not decoded */
    uint32_t end;      /* past the closing quote */
    duovue_quote quote;
} duovue_attribute;

typedef struct {
    duovue_span span, name;
    const duovue_attribute *attributes; /* valid during the callback */
    size_t attribute_count;
    bool self_closing;
    /* Vue 3: the input ends inside this tag, so it makes no element. If that cuts the last attribute
     * short, its `end` is DUOVUE_NO_OFFSET. */
    bool unfinished;
} duovue_tag;

/* How to scan what follows a tag. The tokenizer keeps no element stack, so the callbacks decide.
 * The flags combine; zero is ordinary markup. */
enum {
    DUOVUE_SCAN_RAW = 1,          /* text, up to an end tag with this start tag's name */
    DUOVUE_SCAN_VERBATIM = 2,     /* no interpolations */
    DUOVUE_SCAN_SKIP_NEWLINE = 4, /* drop one line feed, if it comes next */
    DUOVUE_SCAN_STOP = 8          /* end here */
};
typedef unsigned duovue_scan;

typedef enum {
    DUOVUE_CHARS_TEXT,
    DUOVUE_CHARS_RAW,     /* the content of a raw element */
    DUOVUE_CHARS_CDATA,   /* Vue 3: the content of a CDATA section */
    DUOVUE_CHARS_UNPARSED /* the rest of the input, when it is broken markup */
} duovue_chars_kind;

/* Any callback may be null. Without `start`, script, style and textarea are not raw. */
typedef struct {
    duovue_scan (*start)(void *user, const duovue_tag *tag);
    duovue_scan (*end)(void *user, const duovue_tag *tag);
    void (*chars)(void *user, duovue_span text, duovue_chars_kind kind);
    void (*comment)(void *user, duovue_span whole, duovue_span text);
    /* Vue 3 only: Vue 2 finds interpolations later, in decoded text. */
    void (*interpolation)(void *user, duovue_span whole, duovue_span expression);
    /* Vue 3 only, with its numeric code. */
    void (*error)(void *user, int code, uint32_t offset);
} duovue_token_handlers;

/* `delimiters` is null, or the two strings that open and close an interpolation. */
DUOVUE_API duovue_status duovue_tokenize(duovue_compiler *compiler, duovue_string source, duovue_dialect dialect,
                                         const duovue_string *delimiters, const duovue_token_handlers *handlers,
                                         void *user);

#ifdef __cplusplus
}
#endif

#endif
