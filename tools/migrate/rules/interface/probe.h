/* What the questions of hearing.h share. */
#ifndef DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_PROBE_H
#define DUOVUE_TOOLS_MIGRATE_RULES_INTERFACE_PROBE_H

#include "tools/migrate/libraries/library.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/interface/hearing.h"

/* One question looks at this many tags at most, however the components nest. */
enum { MOST_PROBE_STEPS = 2000, DEEPEST_PROBE = 8 };

typedef struct {
    Arena *arena;
    Str event;
    uint32_t traits;
    duovue_dialect dialect;
    bool needs_evidence; /* what the source does not show is taken to emit nothing */
    uint32_t steps;
} Probe;

static inline Probe probe_for(Arena *arena, Str event) {
    return (Probe){arena, event, platform_event(event), DUOVUE_DIALECT_VUE3, .needs_evidence = true};
}

static inline bool is_spent(Probe *probe, int depth) {
    return ++probe->steps > MOST_PROBE_STEPS || depth > DEEPEST_PROBE;
}

static inline void take_graver(Difference *worst, Difference other) {
    if (fact_or(worst->differs, other.differs) != worst->differs) *worst = other;
}

static inline bool successor_emits(const Probe *probe, const LibraryTag *tag) {
    return library_has(tag, STR_CAT(probe->arena, STR("@"), str_hyphenate(probe->arena, probe->event))) & IN_NEW;
}

/* ---- dom_events.c ---- */

/* Whether the event only bubbles from forms or from controls. */
bool needs_source(const Probe *probe);
/* Whether there is such an element at or inside a tag. */
Fact holds_source(Probe *probe, const Document *template, const Node *top, int depth);
Fact fires_on_element(Probe *probe, const Document *template, const Node *tag);
/* For a root that the source does not show. */
Fact fires_on_stranger(const Probe *probe);

#endif
