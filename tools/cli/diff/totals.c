/* Counts findings by severity, rule and component, and sums them up in words. */
#include <stdlib.h>

#include "tools/cli/diff/formats.h"
#include "tools/cli/diff/prose.h"

enum { NAMED_COMPONENTS = 4, COUNT_WIDTH = 7, RULE_INDENT = COUNT_WIDTH + 2 };

static void add_finding(SeverityTotal *severity, Arena *arena, const duovue_finding *finding) {
    MapEntry *entry = map_entry(arena, &severity->rules, str_of(finding->rule->name), NULL);
    if (!entry->value) entry->value = ARENA_NEW(arena, RuleTotal);
    RuleTotal *total = entry->value;
    total->rule = finding->rule;
    total->count++;
    severity->count++;
    if (!finding->component.len) return;
    MapEntry *component = map_find(&total->components, finding->component);
    if (!component) component = map_entry(arena, &total->components, str_copy(arena, finding->component), NULL);
    component->number++;
}

void totals_add(Totals *totals, Arena *arena, const Comparison *comparison) {
    totals->unread += comparison->presence == UNREAD;
    totals->compared += comparison->presence == IN_BOTH_TREES;
    totals->only_before += comparison->presence == ONLY_BEFORE;
    totals->only_after += comparison->presence == ONLY_AFTER;
    totals->suppressed += comparison->suppressed;
    const Rewrite *rewrite = &comparison->rewrite;
    totals->fixed.files += rewrite->real_path.ptr != NULL;
    for (size_t i = 0; rewrite->real_path.ptr && i < rewrite->fixed.len; i++)
        add_finding(&totals->fixed, arena, &(duovue_finding){.rule = rewrite->fixed.items[i]});
    bool seen[SEVERITY_COUNT] = {0};
    for (size_t i = 0; i < comparison->findings.len; i++) {
        const duovue_finding *found = &comparison->findings.items[i].found;
        totals->in_baseline += comparison->findings.items[i].in_baseline;
        if (comparison->findings.items[i].in_baseline) continue;
        totals->fixable += found->fixed;
        totals->severities[found->severity].files += !seen[found->severity];
        seen[found->severity] = true;
        add_finding(&totals->severities[found->severity], arena, found);
    }
}

static int compare_counts(const void *left, const void *right) {
    const MapEntry *a = left, *b = right;
    if (a->number != b->number) return a->number > b->number ? -1 : 1;
    return str_compare(a->key, b->key);
}

/* The entries, largest first. `of_rules` says that the values are RuleTotals rather than counts. */
static MapEntry *ranked(Arena *arena, const Map *map, bool of_rules) {
    MapEntry *entries = ARENA_ARRAY(arena, MapEntry, map->len);
    for (size_t i = 0; i < map->len; i++) {
        entries[i] = map->items[i];
        if (of_rules) entries[i].number = ((const RuleTotal *)map->items[i].value)->count;
    }
    qsort(entries, map->len, sizeof *entries, compare_counts);
    return entries;
}

static void put_components(Buf *out, const Reporting *run, const Map *components, size_t indent) {
    const MapEntry *entries = ranked(out->arena, components, false);
    Buf list = buf_new(out->arena, 256);
    for (size_t i = 0; i < components->len && i < NAMED_COMPONENTS; i++)
        buf_printf(&list, "%s<%.*s> %zu", i ? ", " : "on ", STR_ARG(entries[i].key), entries[i].number);
    if (components->len > NAMED_COMPONENTS) buf_printf(&list, ", and %u more", components->len - NAMED_COMPONENTS);
    buf_put_repeated(out, ' ', indent);
    put_wrapped(out, buf_str(&list), indent, run->columns);
}

static size_t widest_rule_name(const Totals *totals) {
    size_t widest = 0;
    for (int severity = 0; severity <= SEVERITY_COUNT; severity++) {
        const Map *rules = severity < SEVERITY_COUNT ? &totals->severities[severity].rules : &totals->fixed.rules;
        for (size_t i = 0; i < rules->len; i++)
            if (rules->items[i].key.len > widest) widest = rules->items[i].key.len;
    }
    return widest;
}

static void put_group(Buf *out, const Reporting *run, const SeverityTotal *total, TextStyle style, const char *name,
                      bool summed_up) {
    size_t name_width = widest_rule_name(&run->totals) + 2;
    put_styled(out, run->color, style, str_of(name));
    buf_printf(out, ": %zu in %zu file%s", total->count, total->files, plural(total->files));
    if (summed_up) buf_printf(out, " (--show %s lists them)", name);
    buf_put_char(out, '\n');

    const MapEntry *rules = ranked(out->arena, &total->rules, true);
    for (size_t i = 0; i < total->rules.len; i++) {
        const RuleTotal *rule = map_get(&total->rules, rules[i].key);
        buf_printf(out, "%*zu  ", COUNT_WIDTH, rule->count);
        put_styled(out, run->color, STYLE_BOLD, rules[i].key);
        buf_put_repeated(out, ' ', name_width - rules[i].key.len);
        put_wrapped(out, str_of(rule->rule->summary), RULE_INDENT + name_width, run->columns);
        if (summed_up && rule->components.len) put_components(out, run, &rule->components, RULE_INDENT + name_width);
    }
    buf_put_char(out, '\n');
}

static void put_count(Buf *out, const char *label, size_t count) {
    if (count) buf_printf(out, "%s: %zu\n", label, count);
}

void put_totals(Buf *out, const Reporting *run) {
    const Totals *totals = &run->totals;
    Buf found = buf_new(out->arena, 128);
    if (totals->fixed.files)
        put_group(out, run, &totals->fixed, STYLE_GREEN, run->flags->dry_run ? "would fix" : "fixed", false);
    for (int severity = DUOVUE_SEVERITY_ERROR; severity >= 0; severity--) {
        size_t count = totals->severities[severity].count;
        if (!count) continue;
        put_group(out, run, &totals->severities[severity], severity_style(severity), duovue_severity_name(severity),
                  severity < run->flags->show);
        buf_printf(&found, "%s%zu %s", found.len ? ", " : "", count, duovue_severity_name(severity));
    }
    if (!found.len) buf_put(&found, totals->in_baseline ? STR("nothing new") : STR("no differences"));

    bool updated = run->flags->update_baseline;
    put_count(out, "Files only in the old tree", totals->only_before);
    put_count(out, "Files only in the new tree", totals->only_after);
    put_count(out, "Files that could not be read", totals->unread);
    put_count(out, "Suppressed by comments", totals->suppressed);
    put_count(out, updated ? "Now in the baseline" : "In the baseline", totals->in_baseline);
    put_count(out, updated ? "Dropped from the baseline" : "Mended since the baseline (--update-baseline drops them)",
              totals->mended);
    put_count(out, "Fixable with --fix", totals->fixable);
    put_style(out, run->color, STYLE_BOLD);
    buf_printf(out, "%zu file%s compared", totals->compared, plural(totals->compared));
    if (run->flags->fix)
        buf_printf(out, ", %zu %s; left", totals->fixed.files, run->flags->dry_run ? "to rewrite" : "rewritten");
    buf_printf(out, ": %.*s.", STR_ARG(buf_str(&found)));
    put_style(out, run->color, STYLE_PLAIN);
    buf_put_char(out, '\n');
}
