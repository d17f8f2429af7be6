#include "tools/cli/compile_flags.h"

#include "tools/cli/source.h"

#define PATH_HELP \
    "A PATH is a .vue file, a bare template (.html), `-` for standard input, or a folder, which is searched\n" \
    "for .vue files without entering node_modules or dot-folders.\n"

static const char COMPILE_USAGE[] = "Usage: duovue compile --vue 2|3 [OPTION...] PATH...\n\n"
                                    "Turns templates into render functions.\n\n" PATH_HELP;

static const char COMPILE_EXAMPLES[] =
    "  duovue compile --vue 2 src/App.vue\n"
    "  duovue compile --vue 2 --production --whitespace condense --out dist src\n"
    "  duovue compile --vue 3 --source-map --custom-element 'ion-*' --out dist src\n"
    "  duovue compile --vue 3 --strip-attribute 'data-test*' --preprocess pug=pug --out dist src\n"
    "  echo '<div><div>123</div></div>' | duovue compile --vue 3 --hoist module -\n";

static const char CHECK_USAGE[] = "Usage: duovue check --vue 2|3 [OPTION...] PATH...\n\n"
                                  "Reports errors in templates, and emits no code. It also takes compile's options\n"
                                  "for generated code, such as --ssr.\n\n" PATH_HELP;

static const char CHECK_EXAMPLES[] = "  duovue check --vue 2 src\n"
                                     "  duovue check --vue 3 --exclude '*.stories.vue' --format github src\n"
                                     "  duovue check --vue 2 --format sarif src > duovue.sarif\n";

#define FIELD(name) offsetof(CompileFlags, name)
#define VUE_OPTION \
    { \
        "vue", OPTION_CHOICE, FIELD(dialect), "2|3", .help = "the version of Vue; required", \
                                                     .first = DUOVUE_DIALECT_VUE2 \
    }

static const Option COMPILE_OPTIONS[] = {
    VUE_OPTION,
    {"out", OPTION_TEXT, FIELD(out.path), "DIR",
     .help = "write NAME.vue.js files to a mirrored tree, and print no code"},
    {"extension", OPTION_TEXT, FIELD(out.extension), ".EXT", .help = "end those names in this, such as .cjs or .mjs"},
    {"emit", OPTION_CHOICE, FIELD(emit), "function|module|json|ast",
     .help = "CommonJS (Vue 2's default), an ES module (Vue 3's), or data", .first = EMIT_FUNCTION},
    {"mode", OPTION_CHOICE, FIELD(mode), "function|module", .help = "the form that json and ast describe",
     .first = DUOVUE_MODE_FUNCTION},
    {0},
};

static const Option CHECK_OPTIONS[] = {
    VUE_OPTION,
    {"format", OPTION_CHOICE, FIELD(format), "text|sarif|github",
     .help = "messages (default), a SARIF log, or GitHub annotations"},
    {0},
};

static bool was_given(const CommandLine *line, const char *name) { return map_find(&line->given, str_of(name)); }

static void refuse_any_of(const CommandLine *line, const Option *options, int version) {
    for (const Option *option = options; option->name; option++)
        if (was_given(line, option->name)) options_refuse(line, "--%s is only for --vue %d", option->name, version);
}

static duovue_mode choose_mode(CompileFlags *flags, const CommandLine *line) {
    duovue_mode mode = flags->mode;
    if (flags->emit == EMIT_FUNCTION || flags->emit == EMIT_MODULE) {
        if (was_given(line, "mode")) options_refuse(line, "--mode is only for --emit json and --emit ast");
        mode = flags->emit == EMIT_MODULE ? DUOVUE_MODE_MODULE : DUOVUE_MODE_FUNCTION;
    }
    flags->setup_as_module = mode == DUOVUE_MODE_DEFAULT;
    if (mode != DUOVUE_MODE_DEFAULT) return mode;
    return flags->dialect == DUOVUE_DIALECT_VUE2 ? DUOVUE_MODE_FUNCTION : DUOVUE_MODE_MODULE;
}

static void turn_on_by_default(duovue_toggle *toggle) {
    if (*toggle == DUOVUE_DEFAULT) *toggle = DUOVUE_ON;
}

/* Vue 3's function form gets the optimizations of its module form. */
static void choose_vue3_target(duovue_options *options, duovue_mode mode) {
    if (options->vue3.source_map == DUOVUE_DEFAULT) options->vue3.source_map = DUOVUE_OFF;
    if (mode == DUOVUE_MODE_MODULE) {
        options->target = DUOVUE_VUE3_MODULE;
        return;
    }
    options->target = options->ssr ? DUOVUE_VUE3_SSR : DUOVUE_VUE3;
    options->vue3.mode = DUOVUE_MODE_FUNCTION;
    turn_on_by_default(&options->vue3.prefix_identifiers);
    turn_on_by_default(&options->vue3.hoist_static);
    if (options->vue3.prefix_identifiers == DUOVUE_ON) turn_on_by_default(&options->vue3.cache_handlers);
}

static void refuse_conflicts(const CompileFlags *flags, const CommandLine *line, duovue_mode mode, bool is_check) {
    const duovue_options *options = flags->options;
    bool is_module = mode == DUOVUE_MODE_MODULE;
    if (!is_check && !is_module && options->assets.enabled == DUOVUE_ON)
        options_refuse(line, "asset URLs need --emit module");
    if ((is_module || options->ssr) && options->vue3.prefix_identifiers == DUOVUE_OFF)
        options_refuse(line, "--no-prefix-identifiers needs --emit function, without --ssr");
    if (!is_check && options->vue3.inline_render && flags->emit < EMIT_JSON)
        options_refuse(line, "--inline gives no file that loads, so it needs --emit json");

    Str extension = flags->out.extension;
    if (was_given(line, "extension") && !flags->out.path.ptr) options_refuse(line, "--extension needs --out");
    if (extension.ptr && (extension.len < 2 || extension.ptr[0] != '.' || str_has_byte(extension, '/')))
        options_refuse(line, "--extension takes an ending such as .cjs");
    for (uint32_t i = 0; flags->out.path.ptr && !flags->input.stdin_name.ptr && i < flags->paths.len; i++)
        if (STR_IS(flags->paths.items[i], "-")) options_refuse(line, "with --out, `-` needs --stdin-filename");
}

static void finish(CompileFlags *flags, const CommandLine *line, bool is_check) {
    if (!flags->dialect) options_refuse(line, "say which version the templates are for: --vue 2 or --vue 3");
    flags->paths = line->operands;
    if (!flags->paths.len) options_refuse(line, "name the files or folders to %s", line->command);
    source_check_flags(&flags->input, line);

    bool is_vue2 = flags->dialect == DUOVUE_DIALECT_VUE2;
    refuse_any_of(line, is_vue2 ? VUE3_TEMPLATE_FLAGS : VUE2_TEMPLATE_FLAGS, is_vue2 ? 3 : 2);
    refuse_any_of(line, is_vue2 ? VUE3_CODE_FLAGS : VUE2_CODE_FLAGS, is_vue2 ? 3 : 2);
    CompilerFlags *side = is_vue2 ? &flags->vue2 : &flags->vue3;
    compiler_flags_finish(side, line);
    duovue_options *options = &side->options;
    options->emit_ast = flags->emit == EMIT_AST;
    /* No code comes of a check, so any id will do for the styles' variables. */
    if (is_check && options->ssr && !options->scope_id.len) options->scope_id = STR("data-v-0");
    duovue_mode mode = choose_mode(flags, line);
    if (!is_vue2)
        choose_vue3_target(options, mode);
    else if (mode == DUOVUE_MODE_MODULE)
        options->target = DUOVUE_VUE2_MODULE;
    else
        options->target = options->ssr ? DUOVUE_VUE2_SSR : DUOVUE_VUE2;
    flags->options = options;
    refuse_conflicts(flags, line, mode, is_check);
}

void compile_flags_read(CompileFlags *flags, bool is_check, Arena *arena, int argc, char **argv) {
    const OptionGroup groups[] = {
        {"Options", is_check ? CHECK_OPTIONS : COMPILE_OPTIONS, flags, NULL},
        {"", INPUT_FLAGS, &flags->input, NULL},
        {"", SETTINGS_FLAGS, &flags->settings, NULL},
        {"Both versions", TEMPLATE_FLAGS, &flags->vue2, NULL},
        {is_check ? NULL : "", CODE_FLAGS, &flags->vue2, NULL},
        {"Vue 2", VUE2_TEMPLATE_FLAGS, &flags->vue2, NULL},
        {is_check ? NULL : "", VUE2_CODE_FLAGS, &flags->vue2, NULL},
        {"Vue 3", VUE3_TEMPLATE_FLAGS, &flags->vue3, NULL},
        {is_check ? NULL : "", VUE3_CODE_FLAGS, &flags->vue3, NULL},
        {NULL, TEMPLATE_FLAGS, &flags->vue3, NULL},
        {NULL, CODE_FLAGS, &flags->vue3, NULL},
        {NULL, TEMPLATE_FLAGS, &flags->vue2, "vue2-"},
        {NULL, TEMPLATE_FLAGS, &flags->vue3, "vue3-"},
    };
    CommandLine line = {.usage = is_check ? CHECK_USAGE : COMPILE_USAGE,
                        .examples = is_check ? CHECK_EXAMPLES : COMPILE_EXAMPLES,
                        .groups = groups,
                        .group_count = COUNT_OF(groups)};
    options_parse(&line, arena, argc, argv);
    settings_load(&line, &flags->settings);
    finish(flags, &line, is_check);
}
