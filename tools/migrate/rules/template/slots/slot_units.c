#include "tools/migrate/rules/template/slots/slot_units.h"

#include "tools/migrate/model/expression.h"

static bool same_slot(const SlotUse *a, const SlotUse *b) {
    return a->dynamic == b->dynamic && a->loose == b->loose && str_equal(a->name, b->name);
}

static SlotUse use_of_children(const Round *round, const Node *wrapper, SlotUse loose) {
    SlotUse shared = loose;
    bool is_first = true;
    for (const Node *child = wrapper->first; (child = markup_skip_blanks(round->markup, child)); child = child->next) {
        SlotUse use = slot_use_of(round, child);
        bool stays_inside = use.scope || use.modern || (use.dynamic && ATTRIBUTE(child, "v-for"));
        if (use.mixed || stays_inside || (!is_first && !same_slot(&use, &shared))) {
            loose.mixed = true;
            return loose;
        }
        shared = (SlotUse){use.name, .node = wrapper, .dynamic = use.dynamic, .loose = use.loose};
        is_first = false;
    }
    return shared;
}

SlotUse slot_use_of(const Round *round, const Node *node) {
    if (node->verbatim) return (SlotUse){STR("default"), .node = node, .loose = true};
    bool is_template = IS_TAG(node, "template");
    SlotUse use = {STR("default"), FIXED_OR_BOUND(node, "slot"), .scope = ATTRIBUTE(node, "slot-scope"), .node = node};
    if (is_template && ATTRIBUTE(node, "scope")) use.scope = ATTRIBUTE(node, "scope");
    if (use.scope && !use.scope->text.len) use.scope = NULL;
    for (uint32_t i = 0; is_template && i < node->attribute_count; i++) {
        Str key = node->attributes[i].key;
        if (!STR_STARTS(key, "#") && !STR_IS(key, "v-slot")) continue;
        if (STR_STARTS(key, "#")) use.name = str_from(key, 1);
        use.modern = true;
        return use;
    }
    if (use.target && use.target->text.len) {
        Expr name = markup_is_bound(use.target) ? expr_folded(round->arena, expr_code(use.target->text, NULL))
                                                : expr_literal(use.target->text);
        use.dynamic = !name.is_literal;
        if (name.text.len) use.name = use.dynamic ? str_trim_html(name.text) : name.text;
    }
    use.loose = !use.target && !use.scope;
    return use.loose && is_template ? use_of_children(round, node, use) : use;
}

typedef struct {
    SlotUnit *first;       /* of the units that use the name in any branch */
    SlotUnit *head, *tail; /* of those that start with it */
} Users;

static Users *users_of(const Round *round, Map *names, const SlotUse *use) {
    Str key = use->dynamic ? STR_CAT(round->arena, STR("["), use->name) : use->name;
    MapEntry *entry = map_entry(round->arena, names, key, NULL);
    if (!entry->value) entry->value = ARENA_NEW(round->arena, Users);
    return entry->value;
}

static void note_use(const Round *round, Map *names, SlotUnit *unit, const SlotUse *use, bool may_repeat) {
    Users *users = users_of(round, names, use);
    if (users->first && (users->first != unit || !may_repeat)) unit->shared = users->first->shared = true;
    if (!users->first) users->first = unit;
}

static void note_uses_inside(const Round *round, Map *names, SlotUnit *unit, const Node *wrapper) {
    for (const Node *child = wrapper->first; (child = markup_skip_blanks(round->markup, child)); child = child->next) {
        SlotUse use = slot_use_of(round, child);
        if (!use.loose) note_use(round, names, unit, &use, false);
    }
}

static SlotUnit *read_unit(const Round *round, const Node *first, Map *names) {
    SlotUnit *unit = ARENA_NEW(round->arena, SlotUnit);
    *unit = (SlotUnit){first, .use = slot_use_of(round, first), .uniform = true, .is_default = true};
    for (const Node *branch = first; branch; branch = markup_next_branch(round->markup, branch)) {
        SlotUse use = branch == first ? unit->use : slot_use_of(round, branch);
        unit->last = branch;
        unit->uniform &= same_slot(&use, &unit->use);
        unit->is_default &= !use.dynamic && STR_IS(use.name, "default") && !use.mixed;
        unit->scoped |= use.scope || use.modern;
        unit->mixed |= use.mixed;
        round_state(round, branch->parent)->has_bound_slots |= use.dynamic;
        round_state(round, branch)->slot_unit = unit;
        if (use.mixed)
            note_uses_inside(round, names, unit, branch);
        else
            note_use(round, names, unit, &use, true);
    }
    Users *users = users_of(round, names, &unit->use);
    *(users->tail ? &users->tail->next : &users->head) = unit;
    users->tail = unit;
    unit->head = users->head;
    unit->head->entangled |= !unit->uniform || unit->scoped || unit->mixed;
    return unit;
}

SlotUnit *slot_unit_of(const Round *round, const Node *child) {
    Map names = {0};
    const Node *next = round_state(round, child)->slot_unit ? NULL : child->parent->first;
    while ((next = markup_skip_blanks(round->markup, next))) next = read_unit(round, next, &names)->last->next;
    return round_state(round, child)->slot_unit;
}

/* ---- Emptiness ---- */

static bool surely_renders(const Markup *markup, const Node *node) {
    if (markup_condition(node) || ATTRIBUTE(node, "v-for") || IS_TAG(node, "slot")) return false;
    if (!IS_TAG(node, "template")) return true;
    for (const Node *child = node->first; (child = markup_skip_blanks(markup, child)); child = child->next)
        if (surely_renders(markup, child)) return true;
    return false;
}

static bool chain_may_pile_up(const Markup *markup, const Node *branch);

static bool content_may_pile_up(const Markup *markup, const Node *template) {
    const Node *first = markup_skip_blanks(markup, template->first);
    for (const Node *child = first; child; child = markup_skip_blanks(markup, child->next))
        if (surely_renders(markup, child)) return false;
    if (!first) return false;
    bool repeats = ATTRIBUTE(template, "v-for");
    return repeats || markup_skip_blanks(markup, markup_last_branch(markup, first)->next) ||
           chain_may_pile_up(markup, first);
}

static bool chain_may_pile_up(const Markup *markup, const Node *branch) {
    for (; branch; branch = markup_next_branch(markup, branch)) {
        if (ATTRIBUTE(branch, "v-for") && ATTRIBUTE(branch, "v-if")) return true;
        if (IS_TAG(branch, "template") && content_may_pile_up(markup, branch)) return true;
    }
    return false;
}

bool slot_may_pile_up_blanks(const Markup *markup, const SlotUnit *unit, bool with_later_units) {
    if (!with_later_units || !unit->next) return chain_may_pile_up(markup, unit->first);
    for (; unit; unit = unit->next)
        if (surely_renders(markup, unit->first)) return false;
    return true;
}
