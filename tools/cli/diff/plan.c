#include "tools/cli/diff/plan.h"

#include <stdlib.h>

#include "tools/files/files.h"

static void count_finding(Totals *totals, const duovue_finding *found) {
    if (found->suppressed) {
        totals->suppressed++;
    } else if (found->in_baseline) {
        totals->in_baseline++;
    } else {
        totals->open[found->severity]++;
        totals->fixable += found->fixed;
    }
}

Totals totals_of(const duovue_report *report, bool after_rewrite) {
    Totals totals = {0};
    for (size_t i = 0; i < report->file_count; i++) {
        const duovue_file_report *file = &report->files[i];
        totals.templates += file->is_template && file->presence == DUOVUE_IN_BOTH;
        totals.only_before += file->is_template && file->presence == DUOVUE_ONLY_BEFORE;
        totals.only_after += file->is_template && file->presence == DUOVUE_ONLY_AFTER;
        duovue_findings findings = after_rewrite ? file->rest : file->findings;
        for (size_t k = 0; k < findings.count; k++) count_finding(&totals, &findings.items[k]);
    }
    totals.compared = totals.templates + report->script_count + report->style_count;
    return totals;
}

WorkKind work_kind(const duovue_finding *found) {
    if (found->fixed) return WORK_AUTOMATIC;
    bool in_manifest = STR_IS(str_from(found->path, path_folder(found->path).len), "package.json");
    return in_manifest && found->component.len ? WORK_PACKAGE : WORK_MANUAL;
}

size_t count_files(UseVec uses) {
    size_t count = 0;
    for (size_t i = 0; i < uses.len; i++) count += !i || uses.items[i].file != uses.items[i - 1].file;
    return count;
}

static int compare_causes(const void *left, const void *right) {
    const Cause *a = left, *b = right;
    if (a->uses.len != b->uses.len) return a->uses.len > b->uses.len ? -1 : 1;
    if (a->severity != b->severity) return a->severity > b->severity ? -1 : 1;
    int order = str_compare(a->subject, b->subject);
    if (!order) order = strcmp(a->rule->name, b->rule->name);
    return order ? order : (int)a->kind - (int)b->kind;
}

static Cause cause_of(const duovue_finding *found) {
    WorkKind kind = work_kind(found);
    return (Cause){kind, found->rule, .subject = kind == WORK_PACKAGE ? found->component : found->decided_by};
}

static MapEntry *entry_for(Map *map, Buf *key, const Cause *cause) {
    key->len = 0;
    buf_put_char(key, (char)cause->kind);
    buf_put(key, str_of(cause->rule->name));
    buf_put_char(key, ' ');
    if (cause->subject.ptr) buf_put(key, cause->subject);
    MapEntry *entry = map_find(map, buf_str(key));
    return entry ? entry : map_entry(key->arena, map, str_copy(key->arena, buf_str(key)), NULL);
}

/* Without `sizes`, which counts the uses of each cause, only the rule counts. */
static CauseVec group(Arena *arena, UseVec uses, Map *sizes) {
    Map groups = {0};
    Buf key = buf_new(arena, 256);
    for (size_t i = 0; i < uses.len; i++) {
        const duovue_finding *found = uses.items[i].found;
        Cause cause = sizes ? cause_of(found) : (Cause){.rule = found->rule};
        /* A child with one use settles no more than that finding does. */
        if (cause.subject.ptr && cause.kind != WORK_PACKAGE && entry_for(sizes, &key, &cause)->number == 1)
            cause.subject = STR_NONE;
        MapEntry *entry = entry_for(&groups, &key, &cause);
        if (!entry->value) entry->value = memcpy(ARENA_NEW(arena, Cause), &cause, sizeof cause);
        Cause *joined = entry->value;
        VEC_PUSH(arena, &joined->uses, uses.items[i]);
        if (found->severity > joined->severity) joined->severity = found->severity;
    }
    CauseVec causes = {0};
    for (size_t i = 0; i < groups.len; i++) VEC_PUSH(arena, &causes, *(Cause *)groups.items[i].value);
    if (causes.len) qsort(causes.items, causes.len, sizeof(Cause), compare_causes);
    return causes;
}

CauseVec causes_of(Arena *arena, UseVec uses) {
    Map sizes = {0};
    Buf key = buf_new(arena, 256);
    for (size_t i = 0; i < uses.len; i++) {
        Cause cause = cause_of(uses.items[i].found);
        if (cause.subject.ptr) entry_for(&sizes, &key, &cause)->number++;
    }
    return group(arena, uses, &sizes);
}

CauseVec causes_by_rule(Arena *arena, UseVec uses) { return group(arena, uses, NULL); }
