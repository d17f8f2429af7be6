/* Members of the instance that Vue 3 lacks, or has in another form. */
#include "tools/migrate/rules/script/instance/members.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/script/render/render.h"
#include "tools/migrate/rules/template/expressions/checks.h"
#include "tools/migrate/rules/template/slots/checks.h"

static Refusal rewrite_removed_members(Rewrite *rewrite);

static const Rule RULE_REMOVED_MEMBER = {
    .info = {.name = "removed-member",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "An instance member that Vue 3 does not have",
             .explanation = "`$set`, `$delete`, `$scopedSlots`, `$children`, `$on`, `$off`, `$once`, `$destroy`, "
                            "`$createElement`, `$vnode`, `$isServer`, `$options.propsData` and private names such as "
                            "`_uid` are undefined.\n\nAssign for `$set`, `delete` for `$delete`, and use `$slots` for "
                            "`$scopedSlots`, `$.uid` for `_uid` and template refs for `$children`.",
             .before = "<div><button @click=\"$set(seen, id, true)\">Mark</button></div>",
             .after = "<div><button @click=\"seen[id] = true\">Mark</button></div>"},
    .vue2 = "has `{0}`",
    .vue3 = "does not have `{0}`, so it is undefined",
    .help = "assign for $set, delete for $delete, use $slots for $scopedSlots, and refs for $children",
    .rewrite = rewrite_removed_members,
    .mend = mend_children_in_template,
    .flags = VUE3_ONLY,
};

static const Rule RULE_SLOTS_ARE_FUNCTIONS = {
    .info = {.name = "slots-are-functions",
             .topic = TOPIC_EXPRESSIONS,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "The members of `$slots` are functions",
             .explanation = "Under Vue 2 `$slots.default` is an array of nodes. Under Vue 3 it is a function that "
                            "gives one, whose `length` is 0. Only testing whether it is there works as before.",
             .before = "<p>{{ $slots.default.length }} items</p>",
             .after = "<p>{{ $slots.default().length }} items</p>"},
    .vue2 = "has an array of nodes in each member of `$slots`",
    .vue3 = "has a function there",
    .help = "call it, as in `$slots.default()`",
    .mend = mend_slots_in_template,
    .flags = VUE3_ONLY | IF_CERTAIN,
};

void check_passed_slot(Pair *pair, const Binding *older, const Binding *newer) {
    if (pair->is_component && STR_STARTS(newer->value.text, "$slots.") && !newer->value.is_literal &&
        expr_is_path(newer->value.text) && str_equal(older->value.text, newer->value.text) &&
        str_find_last_byte(newer->value.text, '.') == strlen("$slots"))
        FIND_ON(pair, RULE_SLOTS_ARE_FUNCTIONS, DEPENDS, newer->span, NO_SUBJECT);
}

void check_splicing(Diff *diff, const Meanings *meanings, Expr older, Expr newer, Span span) {
    if (meanings->older.uses & USES_SPLICING)
        FIND(diff, RULE_EXPRESSION_DIFFERS, DEPENDS, span, older.text, newer.text,
             STR(", which leaves a hole in an array"));
}

void check_members(Diff *diff, const Meanings *meanings, Expr newer, Span span) {
    unsigned uses = meanings->newer.uses;
    if (uses & USES_REMOVED_OF_OTHER && !(uses & USES_REMOVED)) {
        bool of_instance = expr_reads_name(diff->arena, newer.text, STR("$parent")) ||
                           expr_reads_name(diff->arena, newer.text, STR("$root")) ||
                           expr_reads_name(diff->arena, newer.text, STR("$refs"));
        /* An event bus of another make may have the methods, but only Vue 2 has these. */
        static const Str OWN[] = {STR_INIT("$scopedSlots"), STR_INIT("$listeners"), STR_INIT("$children"),
                                  STR_INIT("$vnode")};
        FIND(diff, RULE_REMOVED_MEMBER, of_instance || STR_IN(meanings->newer.removed, OWN) ? CHANGE : DEPENDS, span,
             meanings->newer.removed);
    }
    /* Between two trees the test is as often the mend, put on a <template> that passes the slot on. */
    if (diff->same_file && (uses & (USES_SLOT_TEST | USES_SLOT_NODES)) == USES_SLOT_TEST) check_slot_test(diff, span);
}

bool explain_by_members(Diff *diff, const Meanings *meanings, Span span) {
    unsigned uses = meanings->newer.uses;
    if (uses & USES_REMOVED) FIND(diff, RULE_REMOVED_MEMBER, CHANGE, span, meanings->newer.removed);
    if (uses & USES_SLOT_NODES) FIND(diff, RULE_SLOTS_ARE_FUNCTIONS, CHANGE, span, NO_SUBJECT);
    return uses & (USES_REMOVED | USES_SLOT_NODES);
}

/* `name`, or `this.name`. */
static bool is_instance_member(const JsNode *node, Str name) {
    if (js_is(node, JS_MEMBER) && node->first->kind == JS_THIS && !(node->flags & JS_COMPUTED))
        return js_is_named(node->first->next, name);
    return js_is_named(node, name) && (node->role != JS_ROLE_KEY || node->parent->flags & JS_COMPUTED);
}

static void rename_member(Rewrite *rewrite, Code code, const JsNode *node, Str name) {
    if (node->kind == JS_MEMBER) node = node->first->next;
    edit_replace(rewrite, code_span(code, node->span.start, node->span.end), name);
}

static Refusal rewrite_reactive_call(Rewrite *rewrite, Code code, const JsNode *call, bool sets) {
    if (!is_plain_reactive_call(call, sets)) return NO_REWRITE;
    if (!sets && !is_plain_key(script_argument(call)->next))
        return "on an array `$delete` closes the gap, which `delete` does not";
    EditVec edits = reactive_call_edits(rewrite->arena, code.text, call, sets);
    for (const Edit *edit = edits.items; edit < edits.items + edits.len; edit++)
        edit_replace(rewrite, code_span(code, edit->span.start, edit->span.end), edit->text);
    return NULL;
}

static Refusal rewrite_removed_members(Rewrite *rewrite) {
    Code code = rewrite_code(rewrite);
    const JsNode *root = code_parse(rewrite->arena, code);
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        if (is_instance_member(node, STR("$scopedSlots"))) rename_member(rewrite, code, node, STR("$slots"));
        if (is_instance_member(node, STR("_uid"))) rename_member(rewrite, code, node, STR("$.uid"));
        bool sets = node->kind == JS_CALL && is_instance_member(node->first, STR("$set"));
        if (!sets && (node->kind != JS_CALL || !is_instance_member(node->first, STR("$delete")))) continue;
        if (code.attribute && code.attribute->quote == DUOVUE_UNQUOTED) return NO_REWRITE;
        Refusal refusal = rewrite_reactive_call(rewrite, code, node, sets);
        if (refusal) return refusal;
    }
    return rewrite->edits.len ? NULL : "Vue 3 has nothing in a template to take its place";
}

const RuleFamily FAMILY_TEMPLATE_MEMBERS = {.rules = RULES(&RULE_REMOVED_MEMBER, &RULE_SLOTS_ARE_FUNCTIONS)};
