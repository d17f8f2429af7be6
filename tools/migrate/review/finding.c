#include "tools/migrate/review/finding.h"

#include <stdlib.h>

#include "core/base/buf.h"
#include "core/base/position.h"
#include "core/base/unicode.h"

enum { LONGEST_SUBJECT = 100, LONGEST_MESSAGE = 400 };

void findings_add(Arena *arena, FindingVec *findings, const Finding *finding) {
    VEC_PUSH(arena, findings, *finding);
    VEC_LAST(findings).order = findings->len;
}

/* ---- Wording ---- */

/* On one line, and cut short if it is long. */
static void put_subject(Buf *out, Str subject, size_t longest) {
    enum { LONGEST_INPUT = 4096 };
    size_t start = out->len, at = 0;
    char *text = buf_reserve(out, longest + UTF8_MAX_BYTES);
    /* Most are a name, with nothing to fold. */
    for (; at < subject.len && at < longest && (unsigned char)subject.ptr[at] > ' '; at++) text[at] = subject.ptr[at];
    out->len += at;
    for (; at < subject.len && at < LONGEST_INPUT &&
           (out->len - start < longest || utf8_is_continuation(subject.ptr[at]));
         at++) {
        bool is_space = is_html_space(subject.ptr[at]);
        if (out->len - start >= longest + UTF8_MAX_BYTES) break;
        if (!is_space || !at || !is_html_space(subject.ptr[at - 1]))
            text[out->len++ - start] = (char)(is_space ? ' ' : subject.ptr[at]);
    }
    if (at < subject.len) BUF_PUT(out, "...");
}

/* Each {0}, {1} or {2} takes that subject. A text without any is not copied. */
static Str worded(Arena *arena, const char *text, const Finding *finding) {
    Str rest = str_of(text);
    Buf out = {0};
    for (size_t at = 0; (at = str_find_byte(rest, '{', at)) != STR_NOT_FOUND; at++) {
        if (at + 2 >= rest.len || !ascii_is_digit(rest.ptr[at + 1]) || rest.ptr[at + 2] != '}') continue;
        if (!out.ptr) out = buf_new(arena, rest.len + LONGEST_MESSAGE);
        buf_put(&out, str_slice(rest, 0, at));
        put_subject(&out, finding->subjects[rest.ptr[at + 1] - '0'],
                    finding->rule->info.severity == DUOVUE_SEVERITY_ERROR ? LONGEST_MESSAGE : LONGEST_SUBJECT);
        rest = str_from(rest, at + strlen("{0}"));
        at = SIZE_MAX;
    }
    if (!out.ptr) return rest;
    buf_put(&out, rest);
    return buf_finish(&out);
}

static Str shortened(Str name) {
    if (name.len <= LONGEST_SUBJECT) return name;
    for (name.len = LONGEST_SUBJECT; name.len && utf8_is_continuation(name.ptr[name.len]);) name.len--;
    return name;
}

/* ---- Publishing ---- */

static int by_place(const void *first, const void *second) {
    const Finding *a = *(const Finding *const *)first, *b = *(const Finding *const *)second;
    if (a->side != b->side) return a->side == DUOVUE_DIALECT_VUE3 ? -1 : 1;
    if (a->span.start != b->span.start) return a->span.start < b->span.start ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

/* A loop or a condition that serves several slots is compared once for each. */
static bool repeats(const Finding *const *sorted, uint32_t index) {
    enum { FARTHEST = 8 };
    const Finding *finding = sorted[index];
    for (uint32_t back = 1; back <= index && back <= FARTHEST; back++) {
        const Finding *earlier = sorted[index - back];
        if (earlier->span.start != finding->span.start || earlier->side != finding->side) break;
        if (earlier->rule == finding->rule && str_equal(earlier->subjects[0], finding->subjects[0]) &&
            str_equal(earlier->subjects[1], finding->subjects[1]))
            return true;
    }
    return false;
}

PublicFindingVec findings_publish(Arena *arena, FindingVec *found, Str vue2_text, Str vue3_text) {
    uint32_t total = found->len;
    if (!total) return (PublicFindingVec){0};
    const Finding **sorted = ARENA_ARRAY(arena, const Finding *, total);
    for (uint32_t i = 0; i < total; i++) sorted[i] = &found->items[i];
    qsort((void *)sorted, total, sizeof *sorted, by_place);
    Locator older = locator_new(arena, vue2_text), newer = locator_new(arena, vue3_text);
    duovue_finding *findings = ARENA_ARRAY(arena, duovue_finding, total);
    Finding *kept = ARENA_ARRAY(arena, Finding, total);
    uint32_t count = 0;
    for (uint32_t i = 0; i < total; i++) {
        const Finding *finding = sorted[i];
        if (repeats(sorted, i)) continue;
        const Rule *rule = finding->rule;
        Wording wording = finding->wording ? *finding->wording : (Wording){rule->vue2, rule->vue3, rule->help};
        Locator *locator = finding->side == DUOVUE_DIALECT_VUE2 ? &older : &newer;
        kept[count] = *finding;
        findings[count++] = (duovue_finding){.rule = &finding->rule->info,
                                             .severity = finding->severity,
                                             .side = finding->side,
                                             .start = locate(locator, finding->span.start),
                                             .end = locate(locator, finding->span.end),
                                             .vue2 = worded(arena, wording.vue2, finding),
                                             .vue3 = worded(arena, wording.vue3, finding),
                                             .help = worded(arena, wording.help, finding),
                                             .component = shortened(finding->component),
                                             .decided_by = finding->decided_by};
    }
    *found = (FindingVec){kept, count, total};
    return (PublicFindingVec){findings, count, total};
}
