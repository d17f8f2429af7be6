/* Answers from a library's table the questions that other rules ask of a child's source. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/library/components/translation.h"
#include "tools/migrate/rules/template/events/checks.h"

bool library_takes(Pair *pair, const Binding *binding) {
    /* Both generations put v-text and v-html on the root element. */
    if (binding->channel >= CHANNEL_TEXT) return pair->library->library;
    if (binding->dynamic) return false;
    return library_has(pair->library, binding->name) || !pair->library->new_line.ptr ||
           library_fate(pair->diff->arena, pair->library, binding->name, binding->value, '\'').kind != FATE_KEPT;
}

Str library_receiver(const Pair *pair) {
    return pair->library ? library_marked(pair->library->new_line, '>') : STR_NONE;
}

void check_library_listener(Pair *pair, const Listener *older, const Listener *newer) {
    Diff *diff = pair->diff;
    const LibraryTag *tag = pair->library;
    Str event = newer->written;
    unsigned has = library_has(tag, STR_CAT(diff->arena, STR("@"), str_hyphenate(diff->arena, event)));
    bool forwards = library_has(tag, STR("!forwards"));
    if (!older->native && newer->options & (LISTEN_CAPTURE | LISTEN_PASSIVE) &&
        (has & IN_NEW || !forwards || !platform_event(event))) {
        report_option_on_component(pair, newer);
        return;
    }
    if (!tag->new_line.ptr || !platform_event(event)) return;
    if (older->native) {
        /* The successor's own event of that name carries a value. Its other such events carry the DOM's. */
        if (has & IN_NEW && (STR_IS(event, "input") || STR_IS(event, "change") || STR_IS(event, "select")))
            FIND_ON(pair, RULE_NATIVE_LISTENER, CHANGE, newer->span, event);
        return;
    }
    if (!tag->library) {
        if (!has) FIND_ON(pair, RULE_LISTENER_FALLTHROUGH, DEPENDS, newer->span, event);
        return;
    }
    bool was_heard = !tag->old_line.ptr || has & IN_OLD || forwards;
    bool has_control = library_has(tag, STR("model-value")) & IN_NEW;
    uint32_t reaching = EVENT_BUBBLES | EVENT_ON_ANY | (has_control ? EVENT_FROM_CONTROL : 0);
    if (!was_heard && (has & IN_NEW || platform_event(event) & reaching) &&
        side_generation(&diff->older, tag->library) == IN_OLD)
        FIND_ON(pair, RULE_LISTENER_FALLTHROUGH, CHANGE, newer->span, event);
}

Fact library_tag_tests_slot(Arena *arena, const LibraryTag *tag, Str name) {
    if (!tag || !tag->library) return FACT_UNKNOWN;
    if (library_has(tag, STR_CAT(arena, STR("!#"), name))) return FACT_YES;
    return library_has(tag, STR_CAT(arena, STR("?#"), name)) ? FACT_UNKNOWN : FACT_NO;
}

Fact library_tests_slot(Pair *pair, const Slot *slot) {
    return slot->name.is_literal ? library_tag_tests_slot(pair->diff->arena, pair->library, slot->name.text)
                                 : FACT_UNKNOWN;
}

static bool tag_holds_state(Diff *diff, const Tag *tag, int depth);

static bool list_holds_state(Diff *diff, const ModelList *list, int depth) {
    enum { DEEPEST = 12 };
    for (uint32_t i = 0; list->has_state && i < list->nodes.len; i++) {
        const ModelNode *node = list->nodes.items[i];
        if (depth > DEEPEST || node->kind == MODEL_FILL) return true;
        if (node->kind == MODEL_TAG && tag_holds_state(diff, node->tag, depth + 1)) return true;
        if (node->kind == MODEL_LOOP && list_holds_state(diff, node->rows, depth + 1)) return true;
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            if (list_holds_state(diff, node->branches.items[j].body, depth + 1)) return true;
    }
    return false;
}

static bool tag_holds_state(Diff *diff, const Tag *tag, int depth) {
    if (tag->kind == TAG_ELEMENT) return tag->traits & TAG_CONTROL || list_holds_state(diff, tag->children, depth);
    const LibraryTag *known = diff_library_tag(diff, tag);
    if (!known || !known->library || library_has(known, STR("!stateful"))) return true;
    for (uint32_t i = 0; i < tag->slots.len; i++)
        if (list_holds_state(diff, tag->slots.items[i].body, depth)) return true;
    return false;
}

bool may_hold_state(Diff *diff, const Tag *tag) { return tag_holds_state(diff, tag, 0); }
