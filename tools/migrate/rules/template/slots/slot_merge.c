#include "tools/migrate/rules/template/slots/slot_merge.h"

#include "tools/migrate/model/platform.h"

/* A <template> that does nothing but name the slot. */
static bool is_plain_template(const Node *node) {
    return IS_TAG(node, "template") && FIXED_OR_BOUND(node, "slot") && !span_is_empty(node->end_tag) &&
           !markup_condition(node) && !ATTRIBUTE(node, "v-for");
}

static bool is_whitespace(const Markup *markup, const Node *node) {
    return node && node->kind == NODE_TEXT && markup_is_blank(markup, node);
}

static bool has_inline_text(const Markup *markup, const Node *node) {
    if (node->kind != NODE_ELEMENT) return !markup_is_blank(markup, node);
    if (!IS_TAG(node, "template") && (platform_tag(node->tag) || markup_is_component(node))) return false;
    for (const Node *child = node->first; child; child = child->next)
        if (has_inline_text(markup, child)) return true;
    return false;
}

/* Words that had no space between them stay on one line, since a line break would read as a space to keep. */
static void note_words(Rewrite *rewrite, const Node *first, bool *follows_words) {
    bool has_words = false;
    for (const Node *node = first; node && !has_words;
         node = markup_condition(node) ? markup_next_branch(rewrite->markup, node) : NULL)
        has_words = has_inline_text(rewrite->markup, node);
    rewrite->tight |= has_words && *follows_words;
    *follows_words |= has_words;
}

/* Vue 2 gave whitespace between such children to the default slot. Vue 3 drops it if it breaks the line. */
static void close_gap_before(Rewrite *rewrite, const Node *node) {
    const Node *end = node;
    /* In source order, which move_unit relies on. */
    while (node->previous && markup_is_blank(rewrite->markup, node->previous)) node = node->previous;
    for (; node != end; node = node->next) {
        if (node->kind != NODE_TEXT) continue;
        rewrite->has_second_try = true;
        if (rewrite->tight || !str_has_byte(rewrite_text(rewrite, node->span), '\n')) edit_erase(rewrite, node->span);
    }
}

void strip_slot_names(Rewrite *rewrite, const Node *node) {
    const Markup *markup = rewrite->markup;
    const Attribute *target = FIXED_OR_BOUND(node, "slot");
    if (is_plain_template(node)) {
        edit_unwrap(rewrite, node);
    } else if (target) {
        EDIT_REMOVE(rewrite, node, target);
    } else {
        const Node *first = markup_skip_blanks(markup, node->first);
        bool follows_words = false;
        for (const Node *child = first; child; child = markup_skip_blanks(markup, child->next)) {
            const Attribute *condition = markup_condition(child);
            bool stands_alone = !condition || STR_IS(condition->key, "v-if");
            if (stands_alone) note_words(rewrite, child, &follows_words);
            if (stands_alone && child != first) close_gap_before(rewrite, child);
            strip_slot_names(rewrite, child);
        }
    }
}

static void strip_unit(Rewrite *rewrite, const SlotUnit *unit) {
    for (const Node *branch = unit->first; branch; branch = markup_next_branch(rewrite->markup, branch))
        strip_slot_names(rewrite, branch);
}

/* One tag of a plain <template> whose other tag may stay. */
static void erase_tag(Rewrite *rewrite, Span tag, const Node *inner) {
    Span lines = span_with_own_lines(rewrite->markup->text, tag);
    rewrite->has_second_try = true;
    if (lines.end != tag.end && !rewrite->tight) {
        edit_erase(rewrite, lines);
        return;
    }
    edit_erase(rewrite, tag);
    /* Vue 2 trimmed all of that whitespace, also what stands beyond a comment. */
    bool is_start = inner && inner->span.start >= tag.end;
    for (; inner && markup_is_blank(rewrite->markup, inner); inner = is_start ? inner->next : inner->previous)
        if (inner->kind == NODE_TEXT) edit_erase(rewrite, inner->span);
}

/* Copies the unit to `at`, without what stripping it would erase, and removes it from where it was. */
static void move_unit(Rewrite *rewrite, const SlotUnit *unit, uint32_t at) {
    Span span = {unit->first->span.start, unit->last->span.end};
    Span lines = span_with_own_lines(rewrite->markup->text, span);
    /* The unit is held already, so this copy leaves no trace in the markup. */
    Rewrite stripping = *rewrite;
    stripping.edits.items = NULL;
    stripping.edits.len = stripping.edits.cap = 0;
    stripping.tight |= is_plain_template(unit->first);
    strip_unit(&stripping, unit);
    rewrite->has_second_try = true;
    if (lines.end != span.end && !rewrite->tight) {
        bool is_crlf = STR_ENDS(rewrite_text(rewrite, lines), "\r\n");
        edit_copy(rewrite, at, (Span){lines.end - 1 - is_crlf, lines.end});
        edit_copy(rewrite, at, (Span){lines.start, span.start});
    }
    for (uint32_t i = 0; i < stripping.edits.len; i++) {
        const Edit *erasure = &stripping.edits.items[i];
        if (erasure->keeps_text) continue;
        if (erasure->span.start > span.start) edit_copy(rewrite, at, (Span){span.start, erasure->span.start});
        if (erasure->span.end > span.start) span.start = erasure->span.end;
    }
    edit_copy(rewrite, at, span);
    edit_erase(rewrite, lines);
}

static Refusal open_slot(Rewrite *rewrite, const SlotUnit *head) {
    const Node *first = head->first;
    if (is_plain_template(first)) {
        edit_erase(rewrite, head->use.target->span);
        return put_slot_directive(rewrite, head->use.target->span.start, &head->use);
    }
    edit_insert(rewrite, first->span.start, STR("<template "));
    Refusal refusal = put_slot_directive(rewrite, first->span.start, &head->use);
    edit_insert(rewrite, first->span.start, STR(">"));
    return refusal;
}

Refusal merge_slot_units(Rewrite *rewrite, const SlotUnit *head) {
    const Markup *markup = rewrite->markup;
    bool follows_words = false;
    note_words(rewrite, head->first, &follows_words);
    for (const SlotUnit *each = head->next; each; each = each->next) note_words(rewrite, each->first, &follows_words);
    Refusal refusal = open_slot(rewrite, head);
    const SlotUnit *unit = head;
    for (;; unit = unit->next) {
        const Node *node = unit->first;
        bool ends_run = !unit->next || unit->next->first != markup_skip_blanks(markup, unit->last->next);
        if (unit != head) close_gap_before(rewrite, node);
        if (!is_plain_template(node)) {
            strip_unit(rewrite, unit);
        } else {
            if (unit != head) erase_tag(rewrite, node->start_tag, node->first);
            if (!ends_run) erase_tag(rewrite, node->end_tag, node->last);
        }
        if (ends_run) break;
    }
    const Node *last = unit->last;
    bool has_end_tag = is_plain_template(last);
    uint32_t end = !has_end_tag                        ? last->span.end
                   : is_whitespace(markup, last->last) ? last->last->span.start
                                                       : last->end_tag.start;
    while ((unit = unit->next)) move_unit(rewrite, unit, end);
    if (!has_end_tag) edit_insert(rewrite, end, STR("</template>"));
    return refusal;
}
