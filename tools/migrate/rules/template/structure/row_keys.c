/* Where the key of a loop's rows goes. */
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/expressions/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"
#include "tools/migrate/rules/template/structure/moved_key.h"

const Rule RULE_TEMPLATE_KEY = {
    .info = {.name = "template-key",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "The key of a `<template v-for>` is on its child",
             .explanation = "Vue 2 cannot key a `<template>`, so the key went on the tags inside it. Vue 3 wants it on "
                            "the `<template>`.",
             .before = "<dl><template v-for=\"row in rows\"><dt :key=\"row.id\">{{ row.name }}</dt></template></dl>",
             .after = "<dl><template v-for=\"row in rows\" :key=\"row.id\"><dt>{{ row.name }}</dt></template></dl>"},
    .vue2 = "keys the rows by this tag",
    .vue3 = "fails to compile: {0}",
    .help = "move the key to the <template>",
    .rewrite = rewrite_row_key,
    .flags = VUE3_ONLY,
};

static const Rule RULE_ROW_KEY = {
    .info =
        {.name = "row-key",
         .topic = TOPIC_STRUCTURE,
         .severity = DUOVUE_SEVERITY_CHANGE,
         .summary = "A key inside a `<template v-for>` no longer keys the row",
         .explanation =
             "Vue 3 compiles a key on a `v-if` child of a `<template v-for>`, but matches the rows by "
             "position. When the list is reordered, components and form controls are made anew, and lose their state.",
         .before =
             "<div><template v-for=\"user in users\"><input v-if=\"user.active\" :key=\"user.id\"></template></div>",
         .after =
             "<div><template v-for=\"user in users\" :key=\"user.id\"><input v-if=\"user.active\"></template></div>"},
    .vue2 = "moves each row with its key, `{0}`",
    .vue3 = "matches the rows by position",
    .help = "move the key to the <template>",
    .rewrite = rewrite_row_key,
    .flags = VUE3_ONLY | EITHER_WAY,
};

static const Rule RULE_SHARED_KEYS = {
    .info = {.name = "shared-keys",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Two lists under one parent no longer share their keys",
             .explanation = "Vue 2 puts all the children of an element in one list, so equal keys in two loops clash: "
                            "rows are mixed up or lose their state. Vue 3 keeps each loop apart.",
             .before =
                 "<p><tag-counter v-for=\"tag in tags\" :key=\"tag\"/><i v-for=\"tag in tags\" :key=\"tag\"/></p>",
             .after = "<p><tag-counter v-for=\"tag in tags\" :key=\"tag\"/><i v-for=\"tag in tags\" "
                      ":key=\"`label-${tag}`\"/></p>"},
    .vue2 = "mixes these rows up with others of the same key",
    .vue3 = "keeps each list apart",
    .help = "nothing: Vue 3 does what was meant",
    .flags = EITHER_WAY,
};

enum { MOST_KEYS_TRIED = 16 };

typedef struct {
    uint32_t tried;
    const Binding *first;
    bool has_state;
    bool is_direct; /* one is on a tag outside any v-if */
    bool matches;   /* one of them means what the Vue 3 key does */
} RowKeys;

static void find_row_keys(Diff *diff, const ModelList *rows, const Binding *newer, RowKeys *keys) {
    for (uint32_t i = 0; i < rows->nodes.len; i++) {
        const ModelNode *node = rows->nodes.items[i];
        for (uint32_t j = 0; node->kind == MODEL_CHOICE && j < node->branches.len; j++)
            find_row_keys(diff, node->branches.items[j].body, newer, keys);
        if (node->kind != MODEL_TAG || !node->tag->key || node->tag->key->value.is_literal) continue;
        if (!keys->first) keys->first = node->tag->key;
        keys->has_state |= model_has_state(node->tag);
        if (newer && !keys->matches && keys->tried++ < MOST_KEYS_TRIED)
            keys->matches = same_meaning(diff, node->tag->key->value, newer->value) ||
                            same_meaning(diff, key_without_guard(diff->arena, node->tag->key->value),
                                         key_without_guard(diff->arena, newer->value));
    }
}

/* Whether a key goes with its row when the list is reordered. One that is made of the index does not. */
static Fact follows_row(Arena *arena, Expr key, const Scope *loop) {
    const JsNode *root = expr_parse(arena, key.text), *joined = root;
    Fact follows = expr_uses_scope(arena, key, loop) ? FACT_YES : FACT_UNKNOWN;
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        bool is_part = node == joined;
        if (is_part) {
            bool joins = node->kind == JS_TEMPLATE || (node->kind == JS_BINARY && node->op == JS_OP_ADD);
            joined = joins ? js_next(node, root) : js_skip(node, root);
        }
        const Str *path =
            node->kind == JS_IDENTIFIER && node->role != JS_ROLE_KEY ? scope_path(loop, node->text) : NULL;
        if (!path || (!STR_IS(*path, ".1") && !STR_IS(*path, ".2"))) continue;
        if (is_part) return FACT_NO;
        follows = FACT_UNKNOWN;
    }
    return follows;
}

void compare_row_keys(Diff *diff, const Loop *older, const ModelList *old_rows, const Loop *newer) {
    RowKeys keys = {0};
    find_row_keys(diff, old_rows, newer->key, &keys);
    if (!keys.first || keys.matches) return;
    for (uint32_t i = 0; diff->newer.compilation.errors.len && i < old_rows->nodes.len; i++)
        keys.is_direct |= old_rows->nodes.items[i]->kind == MODEL_TAG && old_rows->nodes.items[i]->tag->key;
    if (newer->key) {
        FIND(diff, RULE_EXPRESSION_DIFFERS, old_rows->nodes.len > 1 ? DEPENDS : CHANGE, newer->key->span,
             keys.first->value.text, newer->key->value.text);
        return;
    }
    /* A key right under the <template> is a compile error. */
    Fact moves = keys.is_direct ? FACT_NO : follows_row(diff->arena, keys.first->value, older->scope);
    if (moves != FACT_NO)
        FIND(diff, RULE_ROW_KEY, keys.has_state && moves == FACT_YES ? CHANGE : DEPENDS, newer->span,
             keys.first->value.text);
}

/* A key with a prefix of its own was made not to clash. */
void check_shared_keys(Diff *diff, Frame *frame, const ModelList *old_rows, Span span) {
    const Tag *row = model_sole_tag(old_rows);
    if (!row || !row->key || !frame->keyed_rows || !expr_is_path(str_trim_html(row->key->value.text))) return;
    if (*frame->keyed_rows || frame->is_flattened) FIND(diff, RULE_SHARED_KEYS, DEPENDS, span, NO_SUBJECT);
    *frame->keyed_rows = true;
}

Refusal rewrite_row_key(Rewrite *rewrite) {
    bool is_on_child = rewrite->attribute && !STR_IS(rewrite->attribute->key, "v-for");
    const Node *template = is_on_child ? rewrite->node->parent : rewrite->node;
    if (!IS_TAG(template, "template") || !ATTRIBUTE(template, "v-for")) return NO_REWRITE;
    edit_hold(rewrite, template);
    for (const Node *child = template->first; child; child = child->next)
        if (row_key_of(child)) edit_hold(rewrite, child);
    Row row = {template, template->first, .last = template->last};
    Refusal refusal = settle_row_key(rewrite, &row);
    if (refusal || ATTRIBUTE(template, ":key")) return refusal;
    edit_add_attribute(rewrite, template, STR(""));
    put_row_key(rewrite, VEC_LAST(&rewrite->edits).span.start, &row);
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_ROW_KEYS = {.rules = RULES(&RULE_TEMPLATE_KEY, &RULE_ROW_KEY, &RULE_SHARED_KEYS)};
