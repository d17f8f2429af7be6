#include "tools/migrate/edit/template/rewriters.h"

#include "tools/migrate/project/child.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/template/compiling/checks.h"
#include "tools/migrate/rules/template/events/checks.h"
#include "tools/migrate/rules/template/expressions/checks.h"

Refusal rewriters_refuse(const duovue_fix_options *options, const duovue_finding *finding) {
    const Rule *rule = rule_of(finding->rule);
    if (!rule->rewrite) return rule->refusal ? rule->refusal : BY_DESIGN;
    if (rule->flags & IF_CERTAIN && finding->severity < DUOVUE_SEVERITY_CHANGE) return rule->refusal;
    if (finding->suppressed || is_rule_disabled(&options->diff, finding->rule)) return "it is switched off";
    if (rule->flags & VUE3_ONLY && options->both) return "the rewrite would not work under Vue 2";
    return NULL;
}

bool round_finds(const Round *round, const Rule *rule, Span span) {
    const TrackedVec *findings = &round->findings;
    if (!findings->len) return false;
    const Tracked *finding = findings->items;
    for (uint32_t count = findings->len; count > 1; count -= count / 2)
        if (finding[count / 2].found.start.offset < span.start) finding += count / 2;
    for (; finding <= &VEC_LAST(findings) && finding->found.start.offset < span.end; finding++)
        if (finding->found.start.offset >= span.start && rule_of(finding->found.rule) == rule) return true;
    return false;
}

/* ---- Proposing ---- */

static void run_rewriter(Rewrite *rewrite) {
    rewrite->edits.len = 0;
    rewrite->refusal = rewrite->rewriter(rewrite);
    if (!rewrite->refusal && !rewrite->edits.len) rewrite->refusal = NO_REWRITE;
    rewrite->state = rewrite->refusal ? REWRITE_REFUSED : REWRITE_WAITING;
}

void rewriters_try_again(Rewrite *rewrite) {
    if (rewrite->state != REWRITE_REFUSED || !rewrite->has_second_try || rewrite->second_try) return;
    rewrite->second_try = rewrite->tight = true;
    run_rewriter(rewrite);
}

static Rewrite *propose(Round *round, RewriteVec *rewrites, Rewriter rewriter, const duovue_finding *finding,
                        uint32_t offset) {
    const Markup *markup = round->markup;
    const Node *node = markup_node_at(markup, offset);
    const Attribute *attribute = markup_attribute_at(node, offset);
    if (rewriter == rewrite_malformed_markup && !attribute) rewriter = rewrite_markup_as_read;
    if (rewriter == rewrite_markup_as_read) {
        node = &markup->root;
        attribute = NULL;
    }
    Rewrite *holder = holder_of(round, node, rewriter);
    if (holder) return holder;

    Rewrite *rewrite = ARENA_ARRAY(round->arena, Rewrite, 1);
    *rewrite = (Rewrite){round, markup, round->arena, finding, node, attribute, .rewriter = rewriter};
    rewrite->tight = build_keeps_spaces(round->options);
    run_rewriter(rewrite);
    if (rewrite->refusal) return rewrite;
    VEC_PUSH(round->arena, rewrites, rewrite);
    VEC_PUSH(round->arena, &round_state(round, node)->rewrites, rewrite);
    if (attribute) VEC_PUSH(round->arena, &round->at_attributes[attribute->index], rewrite);
    return rewrite;
}

static bool is_known_component(const Round *round, const Node *node) {
    Arena *arena = round->arena;
    const duovue_diff_side *side = &round->options->diff.vue3;
    if (!markup_is_component(node) || FIXED_OR_BOUND(node, "is")) return false;
    Str name = str_hyphenate(arena, node->tag);
    return STR_IS(name, "router-link") || library_tag_of(arena, round->template, name) ||
           project_child(arena, side->project, project_component_at(arena, side->project, side->path), name);
}

/* Vue 3 ignores `.native`. Where the child is known to make it harmless there is no finding, and it can just go. */
static void propose_harmless_natives(Round *round, RewriteVec *rewrites) {
    if (round->options->both || is_rule_disabled(&round->options->diff, &RULE_NATIVE_LISTENER.info)) return;
    const Markup *markup = round->markup;
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        for (uint32_t j = 0; !node->verbatim && j < node->attribute_count; j++) {
            const Attribute *attribute = &node->attributes[j];
            if (!STR_STARTS(attribute->key, "@") || span_is_empty(markup_modifier(markup, attribute, STR("native"))))
                continue;
            if (is_known_component(round, node) && !round_finds(round, &RULE_NATIVE_LISTENER, attribute->span) &&
                !round_finds(round, &RULE_NATIVE_KEY_LISTENER, attribute->span))
                propose(round, rewrites, rewrite_native, NULL, attribute->span.start);
        }
    }
}

RewriteVec rewriters_propose(Round *round) {
    RewriteVec rewrites = {0};
    for (uint32_t i = 0; i < round->findings.len; i++) {
        Tracked *tracked = &round->findings.items[i];
        duovue_finding *found = &tracked->found;
        const Rule *rule = rule_of(found->rule);
        found->not_fixed = rewriters_refuse(round->options, found);
        bool is_meant = is_in_vue3_project(round->template) ? !is_left_over(rule, found->severity)
                                                            : round->is_for_vue3 && rule->flags & EITHER_WAY;
        if (!found->not_fixed && is_meant) found->not_fixed = FOR_VUE3;
        if (!found->not_fixed) tracked->rewrite = propose(round, &rewrites, rule->rewrite, found, found->start.offset);
    }
    propose_harmless_natives(round, &rewrites);
    return rewrites;
}
