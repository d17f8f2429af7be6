#include "tools/migrate/rules/interface/hearing.h"

#include "tools/migrate/rules/interface/probe.h"
#include "tools/migrate/rules/library/components/checks.h"

Fact emits_either_spelling(Arena *arena, const Component *child, Str event) {
    return fact_or(child_emits(child, event), fact_or(child_emits(child, str_camelize(arena, event)),
                                                      child_emits(child, str_hyphenate(arena, event))));
}

const Component *version_beside(const Component *old, const Component *component) {
    const Document *document = old ? project_document(old->document->project, component->document->path) : NULL;
    bool is_paired = document && document->links->component && component == component->document->links->component;
    return is_paired ? document->links->component : component;
}

const LibraryTag *successor_of_tag(Arena *arena, const Document *template, const Node *tag) {
    const LibraryTag *known = library_tag_of(arena, template, str_hyphenate(arena, tag->tag));
    return known && known->library && known->new_line.ptr ? known : NULL;
}

/* ---- Listeners on components ---- */

static Fact sounds_in(Probe *probe, const Component *child, int depth);

static Fact sounds_at(Probe *probe, const Document *template, const Node *tag, int depth) {
    if (!markup_is_component(tag)) return fires_on_element(probe, template, tag);
    const Component *inner = tag_component(template, tag);
    const LibraryTag *known = inner ? NULL : successor_of_tag(probe->arena, template, tag);
    /* A tag is listened to for what it emits. */
    if (!inner && (tag_listener(probe->arena, tag, probe->event, NULL) || (known && successor_emits(probe, known))))
        return FACT_YES;
    Fact sounds = inner ? sounds_in(probe, inner, depth + 1) : fires_on_stranger(probe);
    if (sounds != FACT_UNKNOWN || !needs_source(probe)) return sounds;
    Fact holds = holds_source(probe, template, tag, 0);
    return known || holds == FACT_YES ? holds : sounds;
}

/* A <transition> at the root takes these for its hooks. */
static bool is_transition_hook(const Probe *probe, const Passage *passage) {
    Str event = str_hyphenate(probe->arena, probe->event);
    if (!passage->in_transition || passage->inherits == FACT_NO) return false;
    if (STR_STARTS(event, "before-") || STR_STARTS(event, "after-"))
        event = str_from(event, str_find_byte(event, '-', 0) + 1);
    if (STR_ENDS(event, "-cancelled")) event.len -= strlen("-cancelled");
    return STR_IS(event, "enter") || STR_IS(event, "leave") || STR_IS(event, "appear");
}

static Fact sounds_in(Probe *probe, const Component *child, int depth) {
    if (is_spent(probe, depth)) return FACT_UNKNOWN;
    bool is_vue3 = probe->dialect == DUOVUE_DIALECT_VUE3;
    Fact sounds = is_vue3 ? emits_either_spelling(probe->arena, child, probe->event) : child_emits(child, probe->event);
    if (sounds == FACT_UNKNOWN && probe->needs_evidence) sounds = FACT_NO;
    if (is_vue3 && child_declares_event(probe->arena, child, probe->event) == FACT_YES) return sounds;
    const Passage *passage = child->passage;
    const Reach *reach = is_vue3 ? &passage->reach[CARGO_LISTENERS] : &passage->forwarded;
    if (reach->is_open && fires_on_stranger(probe) != FACT_NO) sounds = fact_or(sounds, FACT_UNKNOWN);
    for (uint32_t i = 0; i < reach->tags.len && sounds != FACT_YES; i++)
        sounds = fact_or(sounds, sounds_at(probe, passage->template, reach->tags.items[i], depth));
    return sounds;
}

Fact component_sounds(Arena *arena, const Component *child, Str event, duovue_dialect dialect) {
    return child ? sounds_in(&(Probe){arena, event, platform_event(event), .dialect = dialect}, child, 0)
                 : FACT_UNKNOWN;
}

Fact tag_sounds(Arena *arena, const Document *template, const Node *tag, Str event) {
    Probe probe = probe_for(arena, event);
    return sounds_at(&probe, template, tag, 0);
}

static bool was_forwarded_to(const Passage *old, const Passage *passage, const Node *tag) {
    if (old == passage) return reach_has(&old->forwarded, tag);
    for (uint32_t i = 0; i < old->forwarded.tags.len; i++) {
        const Node *was = old->forwarded.tags.items[i];
        if (str_equal(was->tag, tag->tag) && passage_has_root(old, was) == passage_has_root(passage, tag)) return true;
    }
    return false;
}

static Difference strays_in(Probe *probe, const Component *old, const Component *child, int depth) {
    Fact declared = child_declares_event(probe->arena, child, probe->event);
    if (declared == FACT_YES) return (Difference){.differs = FACT_NO};
    if (is_spent(probe, depth)) return (Difference){FACT_UNKNOWN, child};
    const Passage *passage = child->passage;
    const Reach *reach = &passage->reach[CARGO_LISTENERS];
    bool is_certain = declared == FACT_NO && passage->inherits != FACT_UNKNOWN && !old->passage->forwarded.is_open;
    Difference worst = {reach->is_open ? fires_on_stranger(probe) : FACT_NO, child};
    if (worst.differs == FACT_YES && (passage->inherits != FACT_YES || old->passage->forwarded.tags.len))
        worst.differs = FACT_UNKNOWN;
    for (uint32_t i = 0; i < reach->tags.len; i++) {
        const Node *tag = reach->tags.items[i];
        const Component *inner = tag_component(passage->template, tag);
        if (!was_forwarded_to(old->passage, passage, tag))
            take_graver(&worst, (Difference){sounds_at(probe, passage->template, tag, depth), child});
        else if (inner)
            take_graver(&worst, strays_in(probe, version_beside(old, inner), inner, depth + 1));
    }
    if (is_transition_hook(probe, passage)) worst = (Difference){FACT_YES, child};
    if (!is_certain && worst.differs == FACT_YES) worst.differs = FACT_UNKNOWN;
    return worst;
}

Difference stray_events(Arena *arena, const Component *old, const Component *child, Str event) {
    Probe probe = probe_for(arena, event);
    if (!child) return (Difference){.differs = probe.traits ? FACT_UNKNOWN : FACT_NO};
    Difference difference = strays_in(&probe, old ? old : child, child, 0);
    /* A migration by hand may leave it to the DOM to send what the child used to emit. */
    bool is_replaced =
        old && child_emits(old, event) == FACT_YES && emits_either_spelling(arena, child, event) == FACT_NO;
    if (is_replaced && difference.differs == FACT_YES) difference.differs = FACT_UNKNOWN;
    return difference;
}

/* ---- Values ---- */

static Fact takes(Probe *probe, const Component *child, Str name, int depth) {
    if (!child || is_spent(probe, depth)) return FACT_UNKNOWN;
    const Passage *passage = child->passage;
    const Reach *reach = probe->dialect == DUOVUE_DIALECT_VUE3 ? &passage->reach[CARGO_ATTRIBUTES] : &passage->bound;
    Fact taken = fact_or(child_has_prop(probe->arena, child, name), reach->is_open ? FACT_UNKNOWN : FACT_NO);
    for (uint32_t i = 0; i < reach->tags.len && taken != FACT_YES; i++) {
        const Node *tag = reach->tags.items[i];
        taken = fact_or(taken, markup_is_component(tag)
                                   ? takes(probe, tag_component(passage->template, tag), name, depth + 1)
                                   : fact_of(platform_tag(tag->tag) & TAG_CONTROL && STR_IS(name, "value")));
    }
    return taken;
}

Fact component_takes(Arena *arena, const Component *child, Str name, duovue_dialect dialect) {
    return takes(&(Probe){arena, .dialect = dialect}, child, name, 0);
}
