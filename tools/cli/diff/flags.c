/* The command line of `duovue diff`. */
#include "tools/cli/diff/flags.h"

#include "tools/cli/source.h"
#include "tools/migrate/model/expression.h"

#define FIELD(name) offsetof(DiffFlags, name)
#define SEVERITY_WORDS "cosmetic|depends|change|error"

static const char USAGE[] = "Usage: duovue diff [OPTION...] PATH...\n"
                            "Shows what a project's templates, scripts and styles will do differently under Vue 3.\n"
                            "With --fix, it rewrites what can be rewritten safely.\n";

static const char EXAMPLES[] = "  duovue diff src                               what changes, and how to mend it\n"
                               "  duovue diff --code src/App.vue                both outputs for one template\n"
                               "  duovue diff --fix .                           migrate the project\n"
                               "  duovue diff --fix --dry-run .                 the same, as a patch\n"
                               "  duovue diff --before ../old/src src           did the migration keep the behaviour?\n"
                               "  duovue diff --format html src > report.html   a page to share\n"
                               "  duovue diff --baseline duovue.baseline src    fail only on new findings\n";

static const Option COMPARING_FLAGS[] = {
    {"before", OPTION_TEXT, FIELD(before), "OLD", .help = "compare OLD, as Vue 2, with PATH, as Vue 3"},
    {"project", OPTION_LIST, FIELD(project_folders), "DIR", .help = "also read this folder, but do not judge it"},
    {"ignore-component", OPTION_LIST, FIELD(ignored_components), "GLOB",
     .help = "do not judge these components' interfaces, such as 'el-*'"},
    {"disable-rule", OPTION_LIST, FIELD(disabled_rules), "RULE", .help = "leave this rule's findings out"},
    {"only-rule", OPTION_LIST, FIELD(only_rules), "RULE", .help = "leave every other rule's findings out"},
    {0}};

static const Option FIXING_FLAGS[] = {
    {"fix", OPTION_CHOICE, FIELD(fix), "vue3|both", .first = FIX_FOR_VUE3, .implied = "vue3",
     .help = "rewrite the files; with both, only in ways that Vue 2.7 takes too"},
    {"dry-run", OPTION_FLAG, FIELD(dry_run), .help = "change no file: print a patch, or mark the findings in --format"},
    {"filters-via", OPTION_TEXT, FIELD(filters_via), "NAME", .help = "call global filters on this, as in '$filters'"},
    {0}};

static const Option REPORTING_FLAGS[] = {
    {"format", OPTION_CHOICE, FIELD(format), "text|json|sarif|github|html", .help = "what to write; text by default"},
    {"code", OPTION_FLAG, FIELD(code), .help = "also show the code that each side compiles to"},
    {"show", OPTION_CHOICE, FIELD(show), SEVERITY_WORDS,
     .help = "list findings from this severity up; sum up the rest"},
    {"list", OPTION_LIST, FIELD(listed_parts), "PART",
     .help = "give in full: all, causes, fixable, manual, packages, a rule or a path"},
    {"fail-on", OPTION_CHOICE, FIELD(fail_on), SEVERITY_WORDS "|never",
     .help = "exit with 1 from this severity up; change by default"},
    {"baseline", OPTION_TEXT, FIELD(baseline), "FILE", .help = "accept the findings that this file lists"},
    {"update-baseline", OPTION_FLAG, FIELD(update_baseline), .help = "write the present findings to that file"},
    {0}};

static Map named_rules(const CommandLine *line, const StrVec *names) {
    Map rules = {0};
    for (size_t i = 0; i < names->len; i++) {
        if (!duovue_rule_named(names->items[i]))
            options_refuse(line, "there is no rule '%s'; `duovue explain` lists them", names->items[i].ptr);
        map_add(line->arena, &rules, names->items[i]);
    }
    return rules;
}

static void choose_rules(DiffFlags *flags, const CommandLine *line) {
    Map disabled = named_rules(line, &flags->disabled_rules), only = named_rules(line, &flags->only_rules);
    const duovue_rule **off = ARENA_ARRAY(line->arena, const duovue_rule *, duovue_rule_count());
    for (size_t i = 0; i < duovue_rule_count(); i++) {
        Str name = str_of(duovue_rule_at(i)->name);
        if (only.len ? !map_find(&only, name) : map_find(&disabled, name) != NULL)
            off[flags->options.disabled_rule_count++] = duovue_rule_at(i);
    }
    flags->options.disabled_rules = off;
}

static void check_fixing(const DiffFlags *flags, const CommandLine *line) {
    if (flags->dry_run && !flags->fix) options_refuse(line, "--dry-run needs --fix");
    if (flags->dry_run && flags->update_baseline) options_refuse(line, "--dry-run writes no baseline");
    if (flags->filters_via.ptr && !expr_is_path(flags->filters_via))
        options_refuse(line, "--filters-via takes a name such as '$filters', in single quotes, or this for methods");
}

static void check_usage(const DiffFlags *flags, const CommandLine *line) {
    if (!flags->paths.len) options_refuse(line, "name a file or a folder to compare");
    if (flags->before.ptr && flags->paths.len > 1)
        options_refuse(line, "--before takes one PATH, whose files are matched with those under OLD");
    if (flags->update_baseline && !flags->baseline.ptr) options_refuse(line, "--update-baseline needs --baseline FILE");
    if (flags->code && (flags->format == FORMAT_SARIF || flags->format == FORMAT_GITHUB))
        options_refuse(line, "--code needs the format text, json or html");
    check_fixing(flags, line);
    source_check_flags(&flags->input, line);
}

static void choose_listing(DiffFlags *flags, bool show_given) {
    StrVec *parts = &flags->listed_parts;
    flags->lists_all = show_given && !parts->len;
    for (uint32_t i = parts->len; i--;) {
        bool is_all = STR_IS(parts->items[i], "all"), is_causes = STR_IS(parts->items[i], "causes");
        flags->lists_all |= is_all;
        flags->lists_causes |= is_causes;
        if (is_all || is_causes) VEC_REMOVE(parts, i);
    }
    if (flags->lists_all) parts->len = 0;
}

void diff_parse_flags(DiffFlags *flags, Arena *arena, int argc, char **argv) {
    enum { NOT_GIVEN = -1 };
    *flags = (DiffFlags){.fail_on = DUOVUE_SEVERITY_CHANGE, .show = NOT_GIVEN};
    const OptionGroup groups[] = {
        {"Comparing", COMPARING_FLAGS, flags, NULL},
        {"Fixing", FIXING_FLAGS, flags, NULL},
        {"Reporting", REPORTING_FLAGS, flags, NULL},
        {"Files", INPUT_FLAGS, &flags->input, NULL},
        {"", SETTINGS_FLAGS, &flags->settings, NULL},
        {"Both sides; for one, write --vue2-NAME or --vue3-NAME", TEMPLATE_FLAGS, &flags->vue2, NULL},
        {NULL, TEMPLATE_FLAGS, &flags->vue3, NULL},
        {NULL, TEMPLATE_FLAGS, &flags->vue2, "vue2-"},
        {NULL, TEMPLATE_FLAGS, &flags->vue3, "vue3-"},
        {"The Vue 2 side", VUE2_TEMPLATE_FLAGS, &flags->vue2, NULL},
        {"The Vue 3 side", VUE3_TEMPLATE_FLAGS, &flags->vue3, NULL},
        {NULL, VUE2_CODE_FLAGS, &flags->vue2, NULL},
        {NULL, VUE3_CODE_FLAGS, &flags->vue3, NULL},
    };
    CommandLine line = {.usage = USAGE, .examples = EXAMPLES, .groups = groups, .group_count = COUNT_OF(groups)};
    options_parse(&line, arena, argc, argv);
    bool paths_given = line.operands.len;
    settings_load(&line, &flags->settings);
    flags->paths = line.operands;
    check_usage(flags, &line);
    /* A format that the command line asks for takes the patch's place. */
    if (flags->dry_run && (flags->format == FORMAT_TEXT || !map_find(&line.given, STR("format"))))
        flags->format = FORMAT_PATCH;

    /* A part of the project is judged as it is within the whole. */
    for (size_t i = 0; paths_given && i < flags->settings.paths.len; i++)
        VEC_PUSH(arena, &flags->project_folders, flags->settings.paths.items[i]);
    choose_listing(flags, flags->show != NOT_GIVEN);
    /* Whatever fails the run is listed. */
    if (flags->show == NOT_GIVEN) flags->show = DUOVUE_SEVERITY_CHANGE;
    if (flags->show > flags->fail_on) flags->show = flags->fail_on;

    compiler_flags_finish(&flags->vue2, &line);
    compiler_flags_finish(&flags->vue3, &line);
    flags->options = (duovue_diff_options){.vue2.options = flags->vue2.options,
                                           .vue3.options = flags->vue3.options,
                                           .ignored_components = flags->ignored_components.items,
                                           .ignored_component_count = flags->ignored_components.len,
                                           .keep_suppressed = true};
    choose_rules(flags, &line);
}
