/* `duovue explain`: the rules, from the same source as docs/rules.md. */
#include "tools/cli/diff/prose.h"
#include "tools/cli/options.h"

enum { DEFAULT_COLUMNS = 100, NAME_INDENT = 2 };

typedef struct {
    Buf out;
    bool color;
    size_t columns;
} Page;

static void put_listing(Page *page) {
    size_t widest = 0;
    for (size_t i = 0; i < duovue_rule_count(); i++)
        if (strlen(duovue_rule_at(i)->name) > widest) widest = strlen(duovue_rule_at(i)->name);
    for (size_t i = 0; i < duovue_rule_count(); i++) {
        const duovue_rule *rule = duovue_rule_at(i);
        if (!i || strcmp(rule->topic, duovue_rule_at(i - 1)->topic) != 0) {
            if (i) buf_put_char(&page->out, '\n');
            put_styled(&page->out, page->color, STYLE_BOLD, str_of(rule->topic));
            buf_put_char(&page->out, '\n');
        }
        buf_printf(&page->out, "%*s%-*s  ", NAME_INDENT, "", (int)widest, rule->name);
        put_wrapped(&page->out, str_of(rule->summary), NAME_INDENT + widest + 2, page->columns);
    }
}

static void put_example(Page *page, Str title, Str example) {
    if (!example.len) return;
    buf_put_char(&page->out, '\n');
    put_styled(&page->out, page->color, STYLE_CYAN, title);
    buf_put_char(&page->out, '\n');
    while (example.len) {
        BUF_PUT(&page->out, "    ");
        put_wrapped(&page->out, take_line(&example), 0, 0);
    }
}

static const char *place_of(const duovue_rule *rule) {
    Str language = str_of(rule->language);
    if (STR_IS(language, "js")) return ", in scripts";
    if (STR_IS(language, "css")) return ", in styles";
    return STR_IS(language, "json") ? ", in package.json" : "";
}

static void put_rule(Page *page, const duovue_rule *rule) {
    Buf *out = &page->out;
    put_styled(out, page->color, STYLE_BOLD, str_of(rule->name));
    BUF_PUT(out, " (usually ");
    put_styled(out, page->color, severity_style(rule->severity), str_of(duovue_severity_name(rule->severity)));
    buf_printf(out, "%s)\n", place_of(rule));
    put_wrapped(out, str_of(rule->summary), 0, page->columns);
    buf_put_char(out, '\n');
    for (Str text = str_of(rule->explanation); text.len;) put_wrapped(out, take_line(&text), 0, page->columns);
    put_example(page, STR("Before, for Vue 2:"), str_of(rule->before));
    put_example(page, STR("After, for Vue 3:"), str_of(rule->after));
}

static _Noreturn void refuse_name(Arena *arena, Str name) {
    Buf similar = buf_new(arena, 128);
    for (size_t i = 0; name.len && i < duovue_rule_count(); i++) {
        const char *candidate = duovue_rule_at(i)->name;
        if (strcasestr(candidate, name.ptr)) buf_printf(&similar, "%s%s", similar.len ? ", " : "", candidate);
    }
    if (similar.len)
        cli_die("there is no rule '%s'; these have it in their name: %.*s", name.ptr, STR_ARG(buf_str(&similar)));
    cli_die("there is no rule '%s'; `duovue explain` lists them", name.ptr);
}

ExitStatus command_explain(Arena *arena, int argc, char **argv) {
    CommandLine line = {.usage = "Usage: duovue explain [RULE...]\n"
                                 "Explains a rule of `duovue diff`, with an example before and after.\n"
                                 "Without a RULE, lists them all.\n",
                        .examples = "  duovue explain\n  duovue explain native-key-listener\n"};
    options_parse(&line, arena, argc, argv);
    int columns = terminal_columns(STREAM_OUT);
    Page page = {buf_new(arena, 4096), terminal_has_color(STREAM_OUT), columns ? (size_t)columns : DEFAULT_COLUMNS};
    if (!line.operands.len) put_listing(&page);
    for (size_t i = 0; i < line.operands.len; i++) {
        const duovue_rule *rule = duovue_rule_named(line.operands.items[i]);
        if (!rule) refuse_name(arena, line.operands.items[i]);
        if (i) buf_put_char(&page.out, '\n');
        put_rule(&page, rule);
    }
    terminal_write(STREAM_OUT, buf_str(&page.out));
    return EXIT_CLEAN;
}
