#include "tools/migrate/edit/template/verify.h"
#include "tools/migrate/rules/template/compiling/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"
#include "tools/migrate/rules/template/text/checks.h"

/* ---- Matching ---- */

static uint32_t source_of(const Draft *draft, const Tracked *finding) {
    uint32_t offset = finding->found.start.offset;
    return draft && offset != DUOVUE_NO_OFFSET ? draft_source(draft, offset) : offset;
}

static Str key_by_place(Arena *arena, const Tracked *finding, const Draft *draft) {
    uint64_t *key = ARENA_ARRAY(arena, uint64_t, 2);
    key[0] = (uint64_t)source_of(draft, finding) << 2 | finding->found.severity;
    key[1] = (uintptr_t)finding->found.rule;
    return (Str){(const char *)key, 2 * sizeof *key};
}

/* For a finding that an edit moved to a neighbour, or whose place depends on how the files were compared. */
static Str key_by_wording(Arena *arena, const Tracked *finding, const Draft *draft) {
    (void)draft;
    const duovue_finding *found = &finding->found;
    return STR_CAT(arena, str_of(found->rule->name), str_of(duovue_severity_name(found->severity)), found->vue2,
                   found->vue3);
}

/* A rewrite can make a finding less grave, and then it is still the same one. */
static Str key_by_place_alone(Arena *arena, const Tracked *finding, const Draft *draft) {
    Tracked any = *finding;
    any.found.severity = DUOVUE_SEVERITY_COSMETIC;
    return key_by_place(arena, &any, draft);
}

typedef Str (*KeyOfFinding)(Arena *arena, const Tracked *finding, const Draft *draft);

Tracked **match_findings(Arena *arena, const TrackedVec *old, const TrackedVec *new, const Draft *draft) {
    static const KeyOfFinding KEYS[] = {key_by_place, key_by_place_alone, key_by_wording};
    Tracked **matches = arena_alloc_zeroed(arena, new->len * sizeof *matches);
    bool *taken = arena_alloc_zeroed(arena, old->len);
    uint32_t *next_alike = ARENA_ARRAY(arena, uint32_t, old->len); /* indexes plus 1, as in the map */
    uint32_t unmatched = new->len;
    for (size_t pass = 0; unmatched && pass < COUNT_OF(KEYS); pass++) {
        Map firsts = {0};
        for (uint32_t i = old->len; i--;) {
            if (taken[i]) continue;
            MapEntry *entry = map_entry(arena, &firsts, KEYS[pass](arena, &old->items[i], NULL), NULL);
            next_alike[i] = (uint32_t)entry->number;
            entry->number = i + 1;
        }
        for (uint32_t i = 0; i < new->len; i++) {
            MapEntry *entry = matches[i] ? NULL : map_find(&firsts, KEYS[pass](arena, &new->items[i], draft));
            if (!entry || !entry->number) continue;
            size_t index = entry->number - 1;
            if (old->items[index].found.severity < new->items[i].found.severity) continue;
            entry->number = next_alike[index];
            matches[i] = &old->items[index];
            taken[index] = true;
            unmatched--;
        }
    }
    return matches;
}

/* ---- Blame ---- */

static bool is_suspect(const Trial *trial, const Rewrite *rewrite) {
    return rewrite->state == REWRITE_TRYING || rewrite->blamed_in == trial->attempt;
}

/* What is known of one place in an attempt, so that many findings there cost no more than one. */
typedef struct {
    Trial *trial;
    RewriteVec suspects;
    Map searched;
    bool is_explained; /* a place was reached whose rewrites have been dealt with */
} Search;

static void add_suspects(Search *search, const RewriteVec *rewrites) {
    for (uint32_t i = 0; i < rewrites->len; i++)
        if (is_suspect(search->trial, rewrites->items[i]))
            VEC_PUSH(search->trial->round->arena, &search->suspects, rewrites->items[i]);
}

static void add_suspects_of(Search *search, const Node *node) {
    const NodeState *state = round_state(search->trial->round, node);
    add_suspects(search, &state->rewrites);
    add_suspects(search, &state->holders);
}

/* Returns whether the search is over. */
static bool search_in(Search *search, const Node *node, bool among_children) {
    Arena *arena = search->trial->round->arena;
    uint32_t key[] = {node->span.start, (uint32_t)node->kind << 1 | among_children};
    MapEntry *entry = map_entry(arena, &search->searched, str_copy(arena, (Str){(char *)key, sizeof key}), NULL);
    enum { NOT_SEARCHED, HAS_NONE, HAS_SUSPECTS };
    if (entry->number) return search->is_explained = entry->number == HAS_SUSPECTS;
    if (!among_children) add_suspects_of(search, node);
    for (const Node *child = among_children ? node->first : NULL; child; child = child->next)
        add_suspects_of(search, child);
    entry->number = search->suspects.len ? HAS_SUSPECTS : HAS_NONE;
    return search->suspects.len;
}

static const Node *element_beside(const Node *node, bool forwards) {
    enum { FARTHEST = 4 };
    for (int i = 0; i < FARTHEST && (node = forwards ? node->next : node->previous); i++)
        if (node->kind == NODE_ELEMENT) return node;
    return NULL;
}

/* The nearest rewrites: of the attribute, the tag, its neighbours, its children, and so on outwards. */
static void find_suspects(Search *search, uint32_t offset) {
    const Node *node = markup_node_at(search->trial->round->markup, offset);
    const Attribute *attribute = markup_attribute_at(node, offset);
    if (attribute) add_suspects(search, &search->trial->round->at_attributes[attribute->index]);
    if (search->suspects.len || search_in(search, node, false)) return;
    for (int forwards = 0; forwards < 2; forwards++) {
        const Node *neighbour = element_beside(node, forwards);
        if (neighbour && search_in(search, neighbour, false)) return;
    }
    for (; node; node = node->parent)
        if (search_in(search, node, false) || search_in(search, node, true)) return;
}

static void refuse(Trial *trial, Rewrite *rewrite, Refusal refusal) {
    rewrite->blamed_in = trial->attempt;
    rewrite->state = REWRITE_REFUSED;
    rewrite->refusal = refusal;
}

/* One suspect is guilty. Of several, half are put off, so that later attempts tell them apart. */
static void blame(Trial *trial, RewriteVec *suspects, const Tracked *finding, Str key) {
    Arena *arena = trial->round->arena;
    for (uint32_t i = 0; i < suspects->len; i++)
        if (suspects->items[i]->blamed_in == trial->attempt) return;
    uint32_t count = 0;
    for (uint32_t i = 0; i < suspects->len; i++) {
        if (suspects->items[i]->blamed_in != trial->attempt) suspects->items[count++] = suspects->items[i];
        suspects->items[i]->blamed_in = trial->attempt;
    }
    for (uint32_t i = (count + 1) / 2; i < count; i++) suspects->items[i]->state = REWRITE_WAITING;
    if (count != 1) return;
    Str reason = STR_CAT(arena, STR("the rewrite would bring a new finding, "), str_of(finding->found.rule->name));
    refuse(trial, suspects->items[0], str_copy(arena, reason).ptr);
    map_set(arena, &trial->convictions, key, suspects->items[0]);
}

static void blame_for(Search *search, const Draft *draft, const Tracked *finding, bool *has_blamed_all) {
    Trial *trial = search->trial;
    Arena *arena = trial->round->arena;
    Str key = key_by_place(arena, finding, draft);
    /* The finding is still there without the rewrite that was blamed for it. */
    Rewrite *innocent = map_get(&trial->convictions, key);
    if (innocent && innocent->state == REWRITE_REFUSED && innocent->blamed_in + 1 == trial->attempt)
        innocent->state = REWRITE_WAITING;

    search->suspects.len = 0;
    search->is_explained = false;
    find_suspects(search, source_of(draft, finding));
    if (search->is_explained || (!search->suspects.len && *has_blamed_all)) return;
    bool is_anywhere = !search->suspects.len;
    if (is_anywhere) add_suspects(search, &trial->rewrites);
    *has_blamed_all |= is_anywhere;
    blame(trial, &search->suspects, finding, key);
}

/* ---- The verdict ---- */

static Rewrite *repair_being_tried(const Trial *trial) {
    for (uint32_t i = 0; i < trial->rewrites.len; i++)
        if (trial->rewrites.items[i]->state == REWRITE_TRYING && trial->rewrites.items[i]->repairs)
            return trial->rewrites.items[i];
    return NULL;
}

static uint32_t count_unexplained(const TrackedVec *findings) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < findings->len; i++) {
        const Rule *rule = rule_of(findings->items[i].found.rule);
        count += rule == &RULE_MALFORMED_MARKUP || rule == &RULE_STRUCTURE_DIFFERS || rule == &RULE_TEXT_DIFFERS;
    }
    return count;
}

/* Findings of named rules may appear, since markup that is misread hides them. Others may not. */
static bool judge_repair(Trial *trial, Rewrite *repair, const TrackedVec *findings, Tracked *const *matches) {
    bool passes = count_unexplained(findings) < count_unexplained(&trial->round->findings);
    for (uint32_t i = 0; i < findings->len; i++) {
        const duovue_rule *rule = findings->items[i].found.rule;
        passes &= matches[i] || !(rule_of(rule)->flags & CATCH_ALL || rule_of(rule) == &RULE_MALFORMED_MARKUP ||
                                  rule_of(rule) == &RULE_UNREADABLE_TEMPLATE);
    }
    if (!passes) refuse(trial, repair, "writing the markup out as Vue 2 reads it does not give the same nodes");
    return passes;
}

bool trial_judge(Trial *trial, const Draft *draft, const TrackedVec *findings, Tracked *const *matches) {
    trial->attempt++;
    Rewrite *repair = repair_being_tried(trial);
    if (repair) return judge_repair(trial, repair, findings, matches);

    Search search = {.trial = trial};
    bool passes = true, has_blamed_all = false;
    for (uint32_t i = 0; i < findings->len; i++) {
        Rewrite *rewrite = matches[i] ? matches[i]->rewrite : NULL;
        if (!rewrite || rewrite->state != REWRITE_TRYING) continue;
        refuse(trial, rewrite, "the comparison still finds it after the rewrite");
        passes = false;
    }
    for (uint32_t i = 0; i < findings->len; i++) {
        if (matches[i]) continue;
        blame_for(&search, draft, &findings->items[i], &has_blamed_all);
        passes = false;
    }
    return passes;
}
