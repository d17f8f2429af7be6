#include "tools/migrate/fix/rewrites/slot_units.h"

#include "tools/migrate/model/expression.h"

static bool same_slot(const SlotUse *a, const SlotUse *b) {
    return a->dynamic == b->dynamic && a->loose == b->loose && str_equal(a->name, b->name);
}

static SlotUse use_of_children(const Markup *markup, Node *wrapper, SlotUse loose) {
    SlotUse shared = loose;
    bool is_first = true;
    for (Node *child = wrapper->first; (child = markup_skip_blanks(markup, child)); child = child->next) {
        SlotUse use = slot_use_of(markup, child);
        bool stays_inside = use.scope || use.modern || (use.dynamic && ATTRIBUTE(markup, child, "v-for"));
        if (use.mixed || stays_inside || (!is_first && !same_slot(&use, &shared))) {
            loose.mixed = true;
            return loose;
        }
        shared = (SlotUse){use.name, .dynamic = use.dynamic, .loose = use.loose};
        is_first = false;
    }
    return shared;
}

SlotUse slot_use_of(const Markup *markup, Node *node) {
    bool is_template = IS_TAG(node, "template");
    SlotUse use = {STR("default"), FIXED_OR_BOUND(markup, node, "slot"),
                   .scope = ATTRIBUTE(markup, node, "slot-scope")};
    if (is_template && ATTRIBUTE(markup, node, "scope")) use.scope = ATTRIBUTE(markup, node, "scope");
    if (use.scope && !use.scope->text.len) use.scope = NULL;
    for (uint32_t i = 0; is_template && i < node->attribute_count; i++) {
        Str key = node->attributes[i].key;
        if (!STR_STARTS(key, "#") && !STR_IS(key, "v-slot")) continue;
        if (STR_STARTS(key, "#")) use.name = str_from(key, 1);
        use.modern = true;
        return use;
    }
    if (use.target && use.target->text.len) {
        Expr name = markup_is_bound(use.target) ? expr_folded(markup->arena, expr_code(use.target->text, NULL))
                                                : expr_literal(use.target->text);
        use.dynamic = !name.is_literal;
        if (name.text.len) use.name = use.dynamic ? str_trim_html(name.text) : name.text;
    }
    use.loose = !use.target && !use.scope;
    return use.loose && is_template ? use_of_children(markup, node, use) : use;
}

typedef struct {
    SlotUnit *first;       /* of the units that use the name in any branch */
    SlotUnit *head, *tail; /* of those that start with it */
} Users;

static Users *users_of(const Markup *markup, Map *names, const SlotUse *use) {
    Str key = use->dynamic ? STR_CAT(markup->arena, STR("["), use->name) : use->name;
    MapEntry *entry = map_entry(markup->arena, names, key, NULL);
    if (!entry->value) entry->value = ARENA_NEW(markup->arena, Users);
    return entry->value;
}

static SlotUnit *read_unit(const Markup *markup, Node *first, Map *names) {
    SlotUnit *unit = ARENA_NEW(markup->arena, SlotUnit);
    *unit = (SlotUnit){first, .use = slot_use_of(markup, first), .uniform = true, .is_default = true};
    for (Node *branch = first; branch; branch = markup_next_branch(markup, branch)) {
        SlotUse use = branch == first ? unit->use : slot_use_of(markup, branch);
        unit->last = branch;
        unit->uniform &= same_slot(&use, &unit->use);
        unit->is_default &= !use.dynamic && STR_IS(use.name, "default") && !use.mixed;
        unit->scoped |= use.scope || use.modern;
        unit->mixed |= use.mixed;
        branch->slot_unit = unit;
        Users *users = users_of(markup, names, &use);
        if (!users->first) users->first = unit;
        if (users->first != unit) unit->shared = users->first->shared = true;
    }
    Users *users = users_of(markup, names, &unit->use);
    *(users->tail ? &users->tail->next : &users->head) = unit;
    users->tail = unit;
    unit->head = users->head;
    unit->head->entangled |= !unit->uniform || unit->scoped || unit->mixed;
    return unit;
}

SlotUnit *slot_unit_of(const Markup *markup, Node *child) {
    Map names = {0};
    Node *next = child->slot_unit ? NULL : child->parent->first;
    while ((next = markup_skip_blanks(markup, next))) next = read_unit(markup, next, &names)->last->next;
    return child->slot_unit;
}
