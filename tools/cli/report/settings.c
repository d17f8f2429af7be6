#include "tools/cli/report/settings.h"

#include <jansson.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/base/position.h"
#include "core/base/unicode.h"
#include "tools/cli/compiler_flags.h"
#include "tools/cli/frame.h"
#include "tools/cli/inputs.h"
#include "tools/files/boundary.h"
#include "tools/files/files.h"
#include "tools/files/paths.h"
#include "tools/protocol/parse.h"

#define SETTINGS_NAME "duovue.json"

enum { SETTINGS_VERSION = 1 };

const Option SETTINGS_FLAGS[] = {
    {"config", OPTION_TEXT, offsetof(SettingsFlags, file), "FILE", .help = "read this, not the nearest " SETTINGS_NAME},
    {"ignore-config", OPTION_FLAG, offsetof(SettingsFlags, skip), .help = "read no " SETTINGS_NAME},
    {"allow-commands", OPTION_FLAG, offsetof(SettingsFlags, allow_commands),
     .help = "let that file's \"preprocess\" run commands"},
    {0}};

static const Str COMMANDS[] = {STR_INIT("compile"), STR_INIT("check"), STR_INIT("diff")};
/* These count from the file's folder. */
static const Str PATH_KEYS[] = {STR_INIT("paths"), STR_INIT("before"), STR_INIT("baseline"), STR_INIT("project")};
/* The file comes with a checkout, which may be a stranger's, so it cannot choose to write or grant itself trust. */
static const Str COMMAND_LINE_ONLY[] = {
    STR_INIT("out"),         STR_INIT("fix"),           STR_INIT("dry-run"),        STR_INIT("update-baseline"),
    STR_INIT("config"),      STR_INIT("ignore-config"), STR_INIT("allow-commands"), STR_INIT("stdin-filename"),
    STR_INIT("follow-links")};

typedef struct {
    CommandLine *line;
    SettingsFlags *flags;
    Str path, text;
    Str section; /* the command whose object is being read; absent at the top level */
    /* The first fault. */
    Str fault;
    Span place;
} Settings;

/* ---- Faults ---- */

static size_t string_end(Str text, size_t at) {
    for (at++; at < text.len && text.ptr[at] != '"'; at++) at += text.ptr[at] == '\\';
    return at + 1;
}

static bool string_is(Arena *arena, Str literal, Str value) {
    return str_equal(str_of(json_string_value(protocol_parse(arena, literal, JSON_DECODE_ANY, NULL))), value);
}

/* Jansson keeps no places, so a key is looked for again in the text, which is known to be valid. */
static Span place_of_key(const Settings *settings, Str key) {
    Str text = settings->text;
    int depth = 0, wanted_depth = settings->section.ptr ? 2 : 1;
    bool in_section = !settings->section.ptr;
    for (size_t at = 0; at < text.len; at++) {
        depth += (text.ptr[at] == '{') - (text.ptr[at] == '}');
        if (text.ptr[at] != '"') continue;
        Span span = span_of(at, string_end(text, at));
        at = span.end - 1;
        if (!STR_STARTS(str_trim_start(str_from(text, span.end)), ":")) continue;
        if (depth == wanted_depth && in_section && string_is(settings->line->arena, str_span(text, span), key))
            return span;
        if (depth < wanted_depth)
            in_section = string_is(settings->line->arena, str_span(text, span), settings->section);
    }
    return span_of(0, 1);
}

static void fail(Settings *settings, Span place, Str message) {
    if (settings->fault.ptr) return;
    settings->fault = str_copy(settings->line->arena, message);
    settings->place = place;
}

static void fail_key(Settings *settings, Str key, const char *complaint) {
    if (settings->fault.ptr) return;
    fail(settings, place_of_key(settings, key),
         STR_CAT(settings->line->arena, STR("\""), key, STR("\" "), str_of(complaint)));
}

static _Noreturn void exit_with_fault(const Settings *settings) {
    Arena *arena = settings->line->arena;
    Locator locator = locator_new(arena, settings->text);
    Position start = locate(&locator, settings->place.start), end = locate(&locator, settings->place.end);
    FrameSource source = {settings->path, settings->text, terminal_has_color(STREAM_ERR)};
    Buf message = buf_new(arena, 512);
    put_headline(&message, &source, start, STYLE_RED, STR("error"), settings->fault, STR("bad-settings"));
    put_frame(&message, &source, start, end, STYLE_RED);
    terminal_write(STREAM_ERR, buf_str(&message));
    terminal_close();
    exit(EXIT_TROUBLE);
}

/* ---- Values ---- */

/* Globs count from the working directory, but the file's are written from its own folder. So it also gets
 * the spelling that leads there, and the one that starts inside the working directory. */
static void respell_exclusion(Settings *settings, Str glob) {
    Arena *arena = settings->line->arena;
    Str folder = path_folder(settings->path);
    if (!folder.len || !glob.len || !str_has_byte(str_slice(glob, 0, glob.len - 1), '/')) return;
    glob = path_without_dot(glob);
    options_apply_setting(settings->line, STR("exclude"), path_join(arena, folder, glob));
    Str here = path_from_folder(arena, path_real_folder(arena, folder), STR("./"));
    if (glob.len > here.len && str_starts_with(glob, here))
        options_apply_setting(settings->line, STR("exclude"), STR_CAT(arena, STR("./"), str_from(glob, here.len)));
}

static bool was_given(const Settings *settings, const char *flag) {
    return map_find(&settings->line->given, str_of(flag));
}

/* Whether this run writes to the paths of a key. */
static bool is_written(const Settings *settings, Str key) {
    if (STR_IS(key, "baseline")) return was_given(settings, "update-baseline") && !was_given(settings, "baseline");
    return STR_IS(key, "paths") && was_given(settings, "fix") && !was_given(settings, "dry-run") &&
           !settings->line->operands.len;
}

static const char *apply_text(Settings *settings, Str key, Str value) {
    Arena *arena = settings->line->arena;
    if (STR_IS(key, "exclude")) respell_exclusion(settings, value);
    if (STR_IN(key, PATH_KEYS) && value.len) value = path_join(arena, path_folder(settings->path), value);
    if (is_written(settings, key) && value.len &&
        !boundary_holds(arena, boundary_of(arena, path_folder(settings->path)), value))
        return "leads outside the project, so nothing is written there; name the path on the command line instead";
    if (!STR_IS(key, "paths")) return options_apply_setting(settings->line, key, value);
    VEC_PUSH(arena, &settings->flags->paths, value);
    return value.len ? NULL : "takes no empty path";
}

static Str text_of(const json_t *string) { return str_of(json_string_value(string)); }

static const char *apply_list(Settings *settings, Str key, const json_t *value) {
    if (json_is_string(value)) return apply_text(settings, key, text_of(value));
    const char *wrong_type = "takes a list of strings", *fault = json_is_array(value) ? NULL : wrong_type;
    for (size_t i = 0; !fault && i < json_array_size(value); i++) {
        const json_t *item = json_array_get(value, i);
        fault = json_is_string(item) ? apply_text(settings, key, text_of(item)) : wrong_type;
    }
    return fault;
}

/* Returns NULL, or what is wrong. */
static const char *apply_value(Settings *settings, Str key, OptionKind kind, const json_t *value) {
    Buf text = buf_new(settings->line->arena, 32);
    if (kind == OPTION_LIST) return apply_list(settings, key, value);
    if (kind == OPTION_FLAG || kind == OPTION_TOGGLE) {
        if (!json_is_boolean(value)) return "takes true or false";
        buf_put(&text, json_is_true(value) ? STR("true") : STR("false"));
    } else if (kind == OPTION_PAIR) {
        Str open = text_of(json_array_get(value, 0)), close = text_of(json_array_get(value, 1));
        if (json_array_size(value) != 2 || !open.len || !close.len || str_has_byte(open, ' '))
            return "takes a list of two strings, without spaces";
        buf_printf(&text, "%s %s", open.ptr, close.ptr);
    } else if (json_is_integer(value) && kind != OPTION_TEXT) {
        buf_put_int(&text, json_integer_value(value));
    } else if (json_is_string(value)) {
        buf_put(&text, text_of(value));
    } else {
        return kind == OPTION_NUMBER ? "takes a whole number" : "takes a string";
    }
    return apply_text(settings, key, buf_str(&text));
}

/* ---- Keys ---- */

static bool names_one_side(Str key) { return STR_STARTS(key, "vue2-") || STR_STARTS(key, "vue3-"); }

/* What means the same to every command, and so may stand at the top level. */
static bool is_shared(Str key) {
    const OptionGroup groups[] = {{.options = INPUT_FLAGS},
                                  {.options = TEMPLATE_FLAGS},
                                  {.options = TEMPLATE_FLAGS, .prefix = "vue2-"},
                                  {.options = TEMPLATE_FLAGS, .prefix = "vue3-"},
                                  {.options = VUE2_TEMPLATE_FLAGS},
                                  {.options = VUE3_TEMPLATE_FLAGS}};
    return options_find(&(CommandLine){.groups = groups, .group_count = COUNT_OF(groups)}, key);
}

static const char *apply_key(Settings *settings, Str key, const json_t *value) {
    bool top_level = !settings->section.ptr;
    if (top_level && (STR_IS(key, "version") || STR_IS(key, "$schema"))) return NULL;
    if (top_level && STR_IN(key, COMMANDS)) return json_is_object(value) ? NULL : "takes an object of options";
    if (top_level && STR_IS(key, "paths")) return apply_list(settings, key, value);
    if (STR_IN(key, COMMAND_LINE_ONLY)) return "can only be given on the command line";
    if (STR_IS(key, "preprocess") && !settings->flags->allow_commands)
        return "runs commands; add --allow-commands if you trust this file, or else --ignore-config";

    const Option *option = options_find(settings->line, key);
    if (top_level && !is_shared(key))
        return option ? "belongs to one command; put it in that command's object, as in \"diff\": { ... }"
                      : "is no option that the commands share; keys are the names of flags, as in \"custom-element\"";
    if (option) return apply_value(settings, key, option->kind, value);
    return top_level ? NULL : "is no option of this command; keys are the names that its --help lists";
}

/* A key for one side comes after the key for both, whatever their order in the file. */
static void apply_object(Settings *settings, json_t *object) {
    for (int one_side = 0; one_side < 2; one_side++) {
        const char *name = NULL;
        json_t *value = NULL;
        json_object_foreach(object, name, value) {
            if (names_one_side(str_of(name)) != one_side) continue;
            const char *complaint = apply_key(settings, str_of(name), value);
            if (complaint) fail_key(settings, str_of(name), complaint);
        }
    }
}

static void apply_document(Settings *settings, json_t *root) {
    const json_t *version = json_object_get(root, "version");
    if (!version) {
        fail(settings, span_of(0, 1), STR("the settings must be an object that has \"version\": 1"));
    } else if (json_integer_value(version) != SETTINGS_VERSION) {
        fail_key(settings, STR("version"), "must be the number 1; a later one needs a later duovue");
    } else {
        apply_object(settings, root);
        settings->section = str_of(settings->line->command);
        apply_object(settings, json_object_get(root, settings->line->command));
    }
}

static void read_settings(Settings *settings) {
    size_t invalid = utf8_find_invalid(settings->text);
    if (invalid != STR_NOT_FOUND) {
        fail(settings, span_of(invalid, invalid + 1), STR("this is not UTF-8; save the file as UTF-8"));
        return;
    }
    json_error_t error;
    json_t *root = protocol_parse(settings->line->arena, settings->text, JSON_REJECT_DUPLICATES, &error);
    if (!root) {
        size_t at = error.position > 0 ? (size_t)error.position - 1 : 0;
        fail(settings, span_of(at, at + 1),
             STR_CAT(settings->line->arena, STR("not valid JSON: "), str_of(error.text)));
        return;
    }
    apply_document(settings, root);
}

/* In the working directory or above it, but not above the root of a repository. */
static Str find_settings(Arena *arena) {
    Str here = path_real_folder(arena, STR("")), folder = STR("");
    for (size_t i = 0; i < here.len; i++) {
        if (here.ptr[i] != '/') continue;
        Str path = path_join(arena, folder, STR(SETTINGS_NAME));
        if (!access(path.ptr, F_OK)) return path;
        if (!access(path_join(arena, folder, STR(".git")).ptr, F_OK)) break;
        folder = STR_CAT(arena, folder, STR("../"));
    }
    return STR_NONE;
}

void settings_load(CommandLine *line, SettingsFlags *flags) {
    if (flags->skip) return;
    Settings settings = {line, flags, .path = flags->file.ptr ? flags->file : find_settings(line->arena)};
    if (!settings.path.ptr) return;
    const char *fault = was_given(&settings, "follow-links") ? NULL : boundary_check_path(line->arena, settings.path);
    if (fault) cli_die("%s: %s", settings.path.ptr, fault);
    int error = file_read(line->arena, settings.path.ptr, false, &settings.text);
    if (error) cli_die("%s: %s", settings.path.ptr, strerror(error));
    settings.text = file_without_bom(settings.text);
    read_settings(&settings);
    if (settings.fault.ptr) exit_with_fault(&settings);
    if (!line->operands.len) line->operands = flags->paths;
}
