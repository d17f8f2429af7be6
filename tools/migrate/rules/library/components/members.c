/* The props, events and slots of a library's tag: which still have their old spelling, and which were moved by hand. */
#include "tools/migrate/rules/library/components/translation.h"

static const Rule RULE_LIBRARY_RENAMED = {
    .info = {.name = "library-renamed",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor spells this differently",
             .explanation = "The manifest names a component library whose release for Vue 3 has renamed this prop, "
                            "event, slot or value. The old spelling is passed, and nothing reads it.",
             .before = "<el-dialog :visible.sync=\"asking\">Sure?</el-dialog>",
             .after = "<el-dialog v-model=\"asking\">Sure?</el-dialog>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "{2}",
    .rewrite = rewrite_library_member,
    .flags = VUE3_ONLY,
};

static const Rule RULE_LIBRARY_CHANGED = {
    .info = {.name = "library-changed",
             .topic = TOPIC_COMPONENT_LIBRARIES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The library's successor has dropped or changed this",
             .explanation =
                 "The library's release for Vue 3 lacks this prop, event or slot, or gives it another meaning, "
                 "and no mere respelling does what it did. It is a `depends` where only some values have "
                 "changed, and the source does not show which are passed.",
             .before = "<el-button icon=\"el-icon-search\">Find</el-button>",
             .after = "<el-button :icon=\"Search\">Find</el-button>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "{2}",
    .refusal = "no respelling is known to do the same",
};

/* ---- Wording ---- */

static Str spelled(Arena *arena, Str member, Expr value) {
    bool shows_value = value.is_literal && value.text.len;
    return shows_value ? STR_CAT(arena, STR("`"), member, STR("=\""), value.text, STR("\"`"))
                       : STR_CAT(arena, STR("`"), member, STR("`"));
}

static Str new_spelling(Arena *arena, const Use *use, bool is_two_way) {
    const Fate *fate = &use->fate;
    if (is_two_way)
        return STR_IS(fate->member, "model-value") ? STR("`v-model`")
                                                   : STR_CAT(arena, STR("`v-model:"), fate->member, STR("`"));
    bool is_new_value = fate->flag_value.ptr || str_equal(fate->member, use->member);
    if (is_new_value && !fate->value.is_literal)
        return STR_CAT(arena, STR("`:"), fate->member, STR("=\""), fate->value.text, STR("\"`"));
    return spelled(arena, fate->member, is_new_value ? fate->value : (Expr){0});
}

static void report_use(const Translation *translation, const Use *use, duovue_severity severity, bool is_two_way) {
    Arena *arena = translation->arena;
    const LibraryTag *tag = translation->tag;
    const Fate *fate = &use->fate;
    bool is_renamed = fate->kind == FATE_RENAMED, is_there = library_has(tag, use->member) & IN_NEW;
    Str now = fate->by_arguments            ? STR_CAT(arena, STR(" passes "), fate->advice)
              : fate->is_ambiguous          ? STR(" gives it another meaning")
              : !is_there                   ? STR(" does not have it")
              : fate->kind == FATE_DOUBTFUL ? STR(" does not take every value that it did")
                                            : STR(" does not take this value");
    Str help = is_renamed           ? STR_CAT(arena, STR("write "), new_spelling(arena, use, is_two_way))
               : fate->by_arguments ? STR("change what the handler does with its arguments")
               : fate->advice.ptr   ? fate->advice
               : fate->kind == FATE_DOUBTFUL && is_there
                   ? STR_CAT(arena, STR("check the values against the manual of "), tag->new_title)
                   : STR_CAT(arena, STR("see what the upgrade guide of "), tag->new_title, STR(" puts in its place"));
    FIND_ON(translation->pair, *(is_renamed ? &RULE_LIBRARY_RENAMED : &RULE_LIBRARY_CHANGED), severity, use->span,
            STR_CAT(arena, STR("<"), tag->old_name, STR("> of "), tag->old_title,
                    tag->library ? STR(" has `") : STR(" is given `"), use->member, STR("`")),
            STR_CAT(arena, tag->new_title, now), help);
}

/* ---- Pairing ---- */

// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be parenthesized
#define EACH_USE(use, uses) for (Use *use = (uses).items; use && use != (uses).items + (uses).len; use++)
// NOLINTEND(bugprone-macro-parentheses)

static Map by_member(Arena *arena, UseVec uses) {
    Map found = {0};
    EACH_USE(use, uses) if (use->member.ptr) map_set(arena, &found, use->member, use);
    return found;
}

static void keep(Use *use) { use->fate = (Fate){FATE_KEPT, .member = use->is_model ? use->fate.member : use->member}; }

/* A spelling that both generations have is the old one only where it was there before, and nothing has replaced it. */
static void settle_ambiguous(const Translation *translation, Uses *uses) {
    Map olds = {0}, news = {0};
    EACH_USE(use, uses->news) {
        if (!use->fate.is_ambiguous) continue;
        if (!news.len)
            olds = by_member(translation->arena, uses->olds), news = by_member(translation->arena, uses->news);
        Use *older = map_get(&olds, use->member);
        bool is_replaced =
            use->fate.kind == FATE_RENAMED && !use->fate.flag_value.ptr && map_find(&news, use->fate.member);
        if (translation->was_old && older && !is_replaced) continue;
        if (older && (!translation->was_old || map_find(&olds, use->fate.member))) keep(older);
        keep(use);
    }
}

static void pair_uses(Arena *arena, Uses *uses) {
    Map waiting = {0}; /* the first old use of each spelling; the others follow by `twin` */
    for (uint32_t i = uses->olds.len; i--;) {
        Use *use = &uses->olds.items[i];
        if (!use->member.ptr) continue;
        MapEntry *entry = map_entry(arena, &waiting, use->fate.member, NULL);
        use->twin = entry->value;
        entry->value = use;
    }
    EACH_USE(use, uses->news) {
        MapEntry *entry = use->member.ptr ? map_find(&waiting, use->fate.member) : NULL;
        if (!entry || !entry->value) continue;
        use->twin = entry->value;
        entry->value = use->twin->twin;
        use->twin->twin = use;
    }
    EACH_USE(use, uses->olds) if (use->twin && use->twin->twin != use) use->twin = NULL;
    /* Of several flags that have become one prop, any one may be kept. */
    Map taken = {0};
    EACH_USE(use, uses->olds) {
        MapEntry *entry = use->fate.flag_value.ptr && use->fate.kind == FATE_RENAMED
                              ? map_entry(arena, &taken, use->fate.member, NULL)
                              : NULL;
        Use *first = entry ? entry->value : NULL;
        if (first && !use->twin && first->twin) first->is_dropped = first->twin->is_dropped = use->is_dropped = true;
        if (entry && !first) entry->value = use;
    }
}

/* Where the old event of v-model still exists, the new one does as well in its place. */
static void follow_model_event(Translation *translation) {
    Str prop, event;
    library_old_model(translation->tag, &prop, &event);
    Use *heard = NULL;
    EACH_USE(use, translation->events.news)
    if (!use->twin && STR_IS(use->fate.member, "@update:model-value")) heard = use;
    EACH_USE(use, translation->events.olds) {
        if (!heard || use->twin || !use->member.ptr || !str_equal(str_from(use->member, 1), event)) continue;
        use->fate = (Fate){FATE_RENAMED, .member = heard->fate.member};
        use->twin = heard;
        heard->twin = use;
        return;
    }
}

/* ---- Judging ---- */

static bool is_lost(const Use *use) { return use->fate.kind == FATE_CHANGED || use->fate.kind == FATE_DOUBTFUL; }

static bool has_additions(const Translation *translation) {
    const Uses *all[] = {&translation->props, &translation->events, &translation->slots};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        EACH_USE(use, all[i]->news) if (use->member.ptr && !use->twin) return true;
    return false;
}

static bool is_edited(const Translation *translation, const Use *newer) {
    return newer->twin && newer->twin->fate.value.text.ptr && newer->fate.value.text.ptr &&
           !same_meaning(translation->pair->diff, newer->twin->fate.value, newer->fate.value);
}

static void judge_leftover(Translation *translation, Use *use) {
    Use *write_back = use->twin ? use->twin->write_back : NULL;
    if (write_back && write_back->twin) write_back = NULL;
    /* A prop that is bound both ways cannot have been a plain attribute. */
    if (!translation->tag->library && (write_back || use->is_two_way) &&
        !library_has(translation->tag, use->fate.member))
        use->fate.kind = FATE_CHANGED;
    bool is_doubtful = use->fate.kind == FATE_DOUBTFUL;
    if (use->fate.kind == FATE_CHANGED && use->fate.is_ambiguous && !translation->pair->diff->same_file) {
        if (is_edited(translation, use) || (use->is_model && has_additions(translation))) return;
        /* The script may have been changed to suit. */
        is_doubtful = translation->is_moved && !use->fate.value.is_literal;
    }
    if (use->fate.kind == FATE_DOUBTFUL && (!translation->was_old || !use->twin || is_edited(translation, use))) return;
    if (use->fate.kind == FATE_RENAMED || is_lost(use))
        report_use(translation, use, is_doubtful ? DEPENDS : CHANGE, write_back || use->is_two_way);
    else if (write_back && write_back->fate.kind == FATE_CHANGED)
        report_use(translation, write_back, CHANGE, false);
    else
        return;
    /* That finding stands for the `.sync` too, unless it is kept from the report. */
    if (write_back && !translation->pair->ignored && use->fate.kind != FATE_DOUBTFUL) write_back->is_dropped = true;
}

static void drop_with_twin(Use *use) {
    use->is_dropped = true;
    if (use->twin) use->twin->is_dropped = true;
}

static bool is_string_of(const JsNode *node, Str value) { return str_equal(js_string_text(node), value); }

/* A flag's new value can be chosen in many ways. */
static bool chooses_flag_value(Arena *arena, const Use *older) {
    const Use *newer = older->twin;
    return older->fate.flag_value.ptr && !older->fate.value.is_literal && newer && newer->fate.kind == FATE_KEPT &&
           !newer->fate.value.is_literal &&
           expr_has_node(arena, newer->fate.value.text, is_string_of, older->fate.flag_value);
}

/* Leaves out of the comparison what has no known counterpart. Returns whether any of that was taken away. */
static bool drop_lost(Translation *translation, Uses *uses, bool has_new) {
    bool has_losses = false;
    EACH_USE(use, uses->olds) {
        if (use->is_dropped) continue;
        if (use->fate.kind == FATE_NEEDLESS ||
            (use->fate.kind == FATE_DOUBTFUL && use->twin && is_edited(translation, use->twin)) ||
            chooses_flag_value(translation->arena, use)) {
            drop_with_twin(use);
        } else if (use->fate.kind == FATE_CHANGED && (!use->twin || is_edited(translation, use->twin))) {
            has_losses = true;
            drop_with_twin(use);
            if (!use->twin && !has_new && !translation->is_replaced && !use->writes_back) {
                Use gone = *use;
                gone.span = translation->pair->newer->span;
                report_use(translation, &gone, DEPENDS, false);
            }
        } else if (!use->twin && use->member.ptr && translation->is_replaced) {
            use->is_dropped = true;
        }
    }
    return has_losses;
}

/* What only the successor has sets its looks, or else stands in for what was taken away. */
static void drop_additions(const Translation *translation, Uses *uses, bool has_losses) {
    EACH_USE(use, uses->news) {
        if (!use->member.ptr || use->twin) continue;
        unsigned has = library_has(translation->tag, use->fate.member);
        bool sets_looks = has == IN_NEW && use->fate.value.is_literal;
        use->is_dropped |= use->fate.kind == FATE_NEEDLESS || sets_looks || (has_losses && has & IN_NEW);
    }
}

void judge_uses(Translation *translation) {
    Uses *all[] = {&translation->props, &translation->events, &translation->slots};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        settle_ambiguous(translation, all[i]);
        pair_uses(translation->arena, all[i]);
    }
    follow_model_event(translation);
    for (size_t i = 0; i < COUNT_OF(all); i++) EACH_USE(use, all[i]->news) judge_leftover(translation, use);
    bool has_new = has_additions(translation), has_losses = translation->is_replaced;
    for (size_t i = 0; i < COUNT_OF(all); i++) has_losses |= drop_lost(translation, all[i], has_new);
    for (size_t i = 0; i < COUNT_OF(all); i++) drop_additions(translation, all[i], has_losses);
}

const RuleFamily FAMILY_LIBRARY_MEMBERS = {.rules = RULES(&RULE_LIBRARY_RENAMED, &RULE_LIBRARY_CHANGED)};
