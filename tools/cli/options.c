#include "tools/cli/options.h"

#include <getopt.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "tools/cli/terminal.h"

enum { HELP_COLUMN = 34, OPERAND = 1, FIRST_LONG_OPTION = 256 };

static bool is_switch(const Option *option) { return option->kind == OPTION_FLAG || option->kind == OPTION_TOGGLE; }

static const Option *find_in_group(const OptionGroup *group, Str name) {
    Str prefix = str_of(group->prefix);
    if (!str_starts_with(name, prefix)) return NULL;
    for (const Option *option = group->options; option->name; option++)
        if (str_equal(str_from(name, prefix.len), str_of(option->name))) return option;
    return NULL;
}

const Option *options_find(const CommandLine *line, Str name) {
    const Option *option = NULL;
    for (size_t i = 0; !option && i < line->group_count; i++) option = find_in_group(&line->groups[i], name);
    return option;
}

void options_refuse(const CommandLine *line, const char *format, ...) {
    char message[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cli_die("%s (see `duovue %s --help`)", message, line->command);
}

/* ---- Values ---- */

static const char *store_choice(Arena *arena, const Option *option, Str value, int *field) {
    Buf expected = buf_new(arena, 64);
    BUF_PUT(&expected, "takes ");
    int number = option->first;
    for (Str rest = str_of(option->argument); rest.ptr; number++) {
        size_t bar = str_find_byte(rest, '|', 0);
        Str word = bar == STR_NOT_FOUND ? rest : str_slice(rest, 0, bar);
        if (str_equal(word, value)) {
            *field = number;
            return NULL;
        }
        if (number > option->first) buf_put(&expected, bar == STR_NOT_FOUND ? STR(" or ") : STR(", "));
        buf_put(&expected, word);
        rest = bar == STR_NOT_FOUND ? STR_NONE : str_from(rest, bar + 1);
    }
    buf_put_char(&expected, '\0');
    return expected.ptr;
}

static const char *store_pair(Str value, Str *pair) {
    size_t gap = str_find_byte(value, str_has_byte(value, ' ') ? ' ' : ',', 1);
    if (gap == STR_NOT_FOUND || gap + 1 == value.len) return "takes two strings, with a space or a comma between them";
    pair[0] = str_slice(value, 0, gap);
    pair[1] = str_from(value, gap + 1);
    return NULL;
}

static const char *store_number(Str value, int *field) {
    char *end;
    long number = strtol(value.ptr, &end, 10);
    if (*end || number < 1 || number > INT_MAX) return "takes a whole number, from 1 up";
    *field = (int)number;
    return NULL;
}

/* The value is followed by a NUL. Returns NULL, or what is wrong. */
static const char *store(Arena *arena, const Option *option, Str value, void *field) {
    bool on = STR_IS(value, "true");
    if (is_switch(option) && !on && !STR_IS(value, "false")) return "takes true or false";
    if (!value.len) return "needs a value that is not empty";
    switch (option->kind) {
    case OPTION_FLAG: *(bool *)field = on; break;
    case OPTION_TOGGLE: *(duovue_toggle *)field = on ? DUOVUE_ON : DUOVUE_OFF; break;
    case OPTION_TEXT: *(Str *)field = value; break;
    case OPTION_LIST: VEC_PUSH(arena, (StrVec *)field, value); break;
    case OPTION_PAIR: return store_pair(value, field);
    case OPTION_NUMBER: return store_number(value, field);
    case OPTION_CHOICE: return store_choice(arena, option, value, field);
    }
    return NULL;
}

static bool is_given(const CommandLine *line, const void *field) {
    for (uint32_t i = 0; i < line->given_fields.len; i++)
        if (line->given_fields.items[i] == field) return true;
    return false;
}

static const char *apply(CommandLine *line, Str name, Str value, bool is_setting) {
    for (size_t i = 0; i < line->group_count; i++) {
        const Option *option = find_in_group(&line->groups[i], name);
        if (!option) continue;
        void *field = (char *)line->groups[i].target + option->offset;
        Str overruled[2] = {0}; /* the largest field: such a setting is still checked */
        if (option->kind != OPTION_LIST && !is_setting) VEC_PUSH(line->arena, &line->given_fields, field);
        const char *fault = store(line->arena, option, value, is_setting && is_given(line, field) ? overruled : field);
        if (fault) return fault;
    }
    return NULL;
}

const char *options_apply_setting(CommandLine *line, Str name, Str value) {
    if (!options_find(line, name)) return "is not an option";
    return apply(line, name, str_copy(line->arena, value), true);
}

/* ---- Help ---- */

static void put_option_help(Buf *buf, const OptionGroup *group, const Option *option) {
    size_t start = buf->len;
    buf_printf(buf, "  --%s%s%s", option->kind == OPTION_TOGGLE ? "[no-]" : "", group->prefix ? group->prefix : "",
               option->name);
    if (option->argument) buf_printf(buf, option->implied ? "[=%s]" : " %s", option->argument);
    if (buf->len - start + 2 > HELP_COLUMN) {
        buf_put_char(buf, '\n');
        start = buf->len;
    }
    buf_put_repeated(buf, ' ', HELP_COLUMN - (buf->len - start));
    buf_printf(buf, "%s\n", option->help);
}

static _Noreturn void show_help(const CommandLine *line) {
    Buf buf = buf_new(line->arena, 4096);
    buf_put(&buf, str_of(line->usage));
    for (size_t i = 0; i < line->group_count; i++) {
        const OptionGroup *group = &line->groups[i];
        if (!group->title) continue;
        if (*group->title) buf_printf(&buf, "\n%s:\n", group->title);
        for (const Option *option = group->options; option->name; option++) put_option_help(&buf, group, option);
    }
    if (line->examples) buf_printf(&buf, "\nExamples:\n%s", line->examples);
    terminal_write(STREAM_OUT, buf_str(&buf));
    exit(terminal_close() ? EXIT_CLEAN : EXIT_TROUBLE);
}

/* ---- Parsing ---- */

typedef VEC(struct option) LongOptionVec;

static void add_long_option(Arena *arena, LongOptionVec *list, Str name, int has_arg) {
    VEC_PUSH(arena, list,
             (struct option){str_copy(arena, name).ptr, has_arg, NULL, FIRST_LONG_OPTION + (int)list->len});
}

static const struct option *long_options(const CommandLine *line) {
    Arena *arena = line->arena;
    LongOptionVec list = {0};
    Map listed = {0};
    for (size_t i = 0; i < line->group_count; i++) {
        for (const Option *option = line->groups[i].options; option->name; option++) {
            Str name = STR_CAT(arena, str_of(line->groups[i].prefix), str_of(option->name));
            if (!map_add(arena, &listed, name)) continue;
            int has_arg = option->implied ? optional_argument : required_argument;
            add_long_option(arena, &list, name, is_switch(option) ? no_argument : has_arg);
            if (is_switch(option)) add_long_option(arena, &list, STR_CAT(arena, STR("no-"), name), no_argument);
        }
    }
    VEC_PUSH(arena, &list, (struct option){"help", no_argument, NULL, 'h'});
    VEC_PUSH(arena, &list, (struct option){0});
    return list.items;
}

static void take_option(CommandLine *line, const char *long_name, const char *argument) {
    Str name = {long_name, strlen(long_name)};
    const Option *option = options_find(line, name);
    if (!option) {
        name = str_from(name, sizeof "no-" - 1);
        argument = "false";
    } else if (!argument) {
        argument = is_switch(option) ? "true" : option->implied;
    }
    map_add(line->arena, &line->given, name);
    const char *fault = apply(line, name, str_of(argument), false);
    if (fault) options_refuse(line, "--%s %s", name.ptr, fault);
}

void options_parse(CommandLine *line, Arena *arena, int argc, char **argv) {
    line->arena = arena;
    line->command = argv[0];
    const struct option *table = long_options(line);
    optind = 0;
    for (int found, at = 1; (found = getopt_long(argc, argv, "-:h", table, NULL)) != -1; at = optind) {
        if (found == OPERAND)
            VEC_PUSH(arena, &line->operands, str_of(optarg));
        else if (found >= FIRST_LONG_OPTION)
            take_option(line, table[found - FIRST_LONG_OPTION].name, optarg);
        else if (found == 'h')
            show_help(line);
        else if (found == ':')
            options_refuse(line, "%s needs a value", argv[at]);
        else if (optopt >= FIRST_LONG_OPTION)
            options_refuse(line, "--%s takes no value", table[optopt - FIRST_LONG_OPTION].name);
        else
            options_refuse(line, "%s is not an option of %s", argv[at], line->command);
    }
    for (; optind < argc; optind++) VEC_PUSH(arena, &line->operands, str_of(argv[optind]));
}
