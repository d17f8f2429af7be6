/* Answers, and how they combine. */
#include "tools/migrate/project/inference/inference.h"

enum { MOST_STEPS = 600, DEEPEST = 48 };

Known known_exactly(unsigned kinds) { return (Known){{kinds, kinds, 0}, {.is_instance = FACT_NO}}; }

Known known_unknown(const Step *path) {
    /* Only Vue gives these names to properties. */
    static const Str INSTANCES[] = {STR_INIT("$parent"), STR_INIT("$root"), STR_INIT("componentInstance"),
                                    STR_INIT("__vue__")};
    const Step *last = NULL;
    bool is_instance = false;
    for (; (path = without_unwrap(path)); last = path, path = path->next)
        is_instance = path->kind == STEP_KEY ? STR_IN(path->key, INSTANCES)
                                             : path->kind == STEP_ITEM && STEP_IS_KEY(last, "$children");
    if (STEP_IS_KEY(last, "length")) return known_exactly(VALUE_NUMERIC);
    if (is_instance)
        return (Known){{VALUE_OTHER_OBJECT | VALUE_NULLISH, VALUE_OTHER_OBJECT, 0}, {.is_instance = FACT_YES}};
    return (Known){{VALUE_ANY, 0, step_is(last, STEP_CALL) ? 0 : VALUE_ANY}, {.is_instance = FACT_UNKNOWN}};
}

Known known_foreign(const Step *path) {
    Known known = known_unknown(path);
    if (known.instance.is_instance == FACT_UNKNOWN) known.instance.is_instance = FACT_NO;
    return known;
}

static Instance either_instance(Instance a, Instance b) {
    if (a.is_instance == FACT_NO) return b;
    if (b.is_instance == FACT_NO) return a;
    if (a.is_instance != b.is_instance) return a.is_instance == FACT_YES ? a : b;
    if (a.component != b.component) a.component = NULL;
    if (a.creation.node != b.creation.node) a.creation = (Origin){0};
    return a;
}

Known known_either(Known a, Known b) {
    Values values = {a.values.possible | b.values.possible, a.values.evident | b.values.evident,
                     a.values.direct | b.values.direct};
    return (Known){values, either_instance(a.instance, b.instance)};
}

Known known_only(Known known, unsigned kinds) {
    known.values = (Values){known.values.possible & kinds, known.values.evident & kinds, known.values.direct & kinds};
    if (!(kinds & VALUE_OTHER_OBJECT)) known.instance = (Instance){.is_instance = FACT_NO};
    return known;
}

Known known_perhaps(Known known) {
    known.values.evident = 0;
    if (known.instance.is_instance == FACT_YES) known.instance = (Instance){0};
    return known;
}

Known known_inside(unsigned kinds, const Step *path) {
    path = without_unwrap(path);
    if (!path) return known_exactly(kinds);
    /* Taking anything from these throws, or is guarded. */
    if (!(kinds & ~(VALUE_NULLISH | VALUE_BOOLEAN))) return known_nothing();
    return kinds & VALUE_OBJECT ? known_unknown(path) : known_foreign(path);
}

static bool same_path(const Step *a, const Step *b) {
    while (a && b && a->kind == b->kind && str_equal(a->key, b->key)) a = a->next, b = b->next;
    return !a && !b;
}

bool inference_enter(Inference *inference, Visit *visit) {
    for (const Visit *outer = inference->visits; outer; outer = outer->outer) {
        if (outer->subject != visit->subject || !same_path(outer->path, visit->path)) continue;
        inference->cycles++;
        return false;
    }
    visit->outer = inference->visits;
    inference->visits = visit;
    return true;
}

bool inference_afford(Inference *inference, size_t count) {
    enum { ITEMS_PER_STEP = 16 };
    if (count / ITEMS_PER_STEP >= MOST_STEPS - inference->steps) return false;
    inference->steps += (unsigned)(count / ITEMS_PER_STEP);
    return true;
}

unsigned inference_set_aside(Inference *inference, size_t sources) {
    enum { LEAST_SHARE = 60 };
    unsigned left = MOST_STEPS - inference->steps, share = (unsigned)(left / sources);
    if (share < LEAST_SHARE) share = LEAST_SHARE;
    unsigned aside = left > share ? left - share : 0;
    inference->steps += aside;
    return aside;
}

bool inference_step(Inference *inference) {
    if (inference->steps == MOST_STEPS || inference->depth >= DEEPEST) return false;
    inference->steps++;
    return true;
}
