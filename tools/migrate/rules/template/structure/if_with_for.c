/* v-if and v-for on one tag. */
#include "core/loop_syntax.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/structure/checks.h"
#include "tools/migrate/rules/template/structure/moved_key.h"

static Refusal rewrite_if_with_for(Rewrite *rewrite);

static const Rule RULE_V_IF_WITH_V_FOR = {
    .info = {.name = "v-if-with-v-for",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`v-if` now runs before `v-for`",
             .explanation =
                 "On one tag, Vue 2 loops first and tests each row. Vue 3 tests first, when the row's variables do not "
                 "exist yet. A condition that does not use the row, and has no `v-else`, gives the same either way.",
             .before = "<ul><li v-for=\"task in tasks\" v-if=\"task.open\" :key=\"task.id\">{{ task.name }}</li></ul>",
             .after = "<ul><template v-for=\"task in tasks\" :key=\"task.id\"><li v-if=\"task.open\">{{ task.name "
                      "}}</li></template></ul>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "move v-for and the key to a <template> around the tag",
    .rewrite = rewrite_if_with_for,
};

void report_swapped_loop(Diff *diff, const Loop *loop, const Branch *before, const Branch *after) {
    if (expr_uses_scope(diff->arena, before->condition->test, loop->scope))
        FIND(diff, RULE_V_IF_WITH_V_FOR, CHANGE, after->condition->span, STR("tests v-if for each row"),
             STR("tests v-if once, before the loop, where the row's variables do not exist"));
    else if (!diff->is_migrated)
        FIND(diff, RULE_V_IF_WITH_V_FOR, CHANGE, after->condition->span,
             STR("renders the other branch once for each row, and not at all for an empty list"),
             STR("renders the other branch once"));
}

/* `v-if="rows.length"` with a v-else: under Vue 2 that branch could never show. */
static bool only_tests_the_list(Arena *arena, const Attribute *loop, const Attribute *condition) {
    LoopSyntax syntax;
    Map names = {0};
    if (!split_loop(loop->text, &syntax) || loop_declares_any(arena, loop, condition->text)) return false;
    code_add_names(arena, syntax.source, &names);
    return code_uses_any(arena, condition->text, &names);
}

static Refusal rewrite_if_with_for(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *node = rewrite->node;
    const Attribute *loop = ATTRIBUTE(node, "v-for"), *condition = ATTRIBUTE(node, "v-if");
    if (!loop || !condition) return NO_REWRITE;
    if (rewrite->round->is_for_vue3 && !loop_declares_any(rewrite->arena, loop, condition->text)) return FOR_VUE3;
    if (only_tests_the_list(rewrite->arena, loop, condition))
        return "the other branch seems meant for an empty list, where only Vue 3 shows it";
    if (FIXED_OR_BOUND(node, "slot") || ATTRIBUTE(node, "slot-scope")) return "its slot has to be rewritten first";
    const Attribute *key = ATTRIBUTE(node, ":key");
    if (key && rewrite->round->options->both) return KEYS_DIFFER_BY_VERSION;
    uint32_t at = node->span.start;
    Row row = {node, node, .last = markup_last_branch(markup, node)};
    for (const Node *branch = node; branch; branch = markup_next_branch(markup, branch)) edit_hold(rewrite, branch);
    Refusal refusal = key ? settle_row_key(rewrite, &row) : NULL;
    if (refusal) return refusal;

    edit_insert(rewrite, at, STR("<template"));
    edit_copy_attribute(rewrite, at, loop);
    if (key) {
        edit_insert(rewrite, at, STR(" "));
        put_row_key(rewrite, at, &row);
    }
    edit_insert(rewrite, at, STR(">"));
    EDIT_REMOVE(rewrite, node, loop, key);
    edit_insert(rewrite, row.last->span.end, STR("</template>"));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_IF_WITH_FOR = {.rules = RULES(&RULE_V_IF_WITH_V_FOR)};
