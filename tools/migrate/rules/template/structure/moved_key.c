#include "tools/migrate/rules/template/structure/moved_key.h"

#include "core/base/buf.h"
#include "core/loop_syntax.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/structure/checks.h"

#define EACH_PART(row) for (const Node *node = (row)->first; node && node != (row)->last->next; node = node->next)

static const Attribute *key_of(const Row *row, const Node *node) {
    return node == row->looping ? ATTRIBUTE(node, ":key") : row_key_of(node);
}

/* ---- What a key follows ---- */

/* The names in a key. `'a' + row.id` and `row.id + '-b'` change together, so one can stand for both. */
static Map data_of(Arena *arena, const Attribute *key) {
    const JsNode *root = key ? code_parse(arena, code_of_value(key)) : NULL;
    Map names = {0};
    if (key && !root) map_add(arena, &names, key->text);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind == JS_IDENTIFIER || (node->kind == JS_STRING && node->role == JS_ROLE_KEY))
            map_add(arena, &names, node->text);
    return names;
}

/* `index` need not be among them, and may be null. */
static bool holds_all(const Map *these, const Map *those, Str index) {
    for (uint32_t i = 0; i < those->len; i++)
        if (!map_find(these, those->items[i].key) && !str_equal(those->items[i].key, index)) return false;
    return true;
}

static bool is_declared_by_a_loop(Arena *arena, const Node *node, Str name) {
    for (; node; node = node->parent)
        if (ATTRIBUTE(node, "v-for") && loop_declares_any(arena, ATTRIBUTE(node, "v-for"), name)) return true;
    return false;
}

/* Whether it reads the component's own state, as a key does that is there to make something anew. */
static bool reads_state(const Rewrite *rewrite, const Row *row) {
    const Component *self = rewrite->round->self;
    Map names = {0};
    if (!code_add_names(rewrite->arena, row->key->text, &names)) return true;
    for (uint32_t i = 0; i < names.len; i++) {
        Str name = names.items[i].key;
        if (!is_declared_by_a_loop(rewrite->arena, row->looping, name) &&
            component_has(self, MEMBER_PROP, name) != FACT_YES && component_has(self, MEMBER_METHOD, name) != FACT_YES)
            return true;
    }
    return false;
}

/* Whether the user would notice if the node were made anew. */
static Fact holds_state(const Round *round, const Node *node) {
    if (node->kind != NODE_ELEMENT) return FACT_NO;
    if (platform_tag(node->tag) & TAG_CONTROL) return FACT_YES;
    Fact holds = IS_TAG(node, "slot") ? FACT_UNKNOWN : FACT_NO;
    if (markup_is_component(node))
        holds = component_holds_state(
            project_registered(round->arena, round->template, MEMBER_COMPONENT, node->tag).component);
    for (const Node *child = node->first; child && holds != FACT_YES; child = child->next)
        holds = fact_or(holds, holds_state(round, child));
    return holds;
}

/* ---- Guards ---- */

/* Whether the chain that the node starts has a key with the same data in each case. */
static bool is_always_keyed(const Rewrite *rewrite, const Row *row, const Node *node) {
    if (!markup_condition(node)) return true;
    if (!ATTRIBUTE(node, "v-if")) return false;
    Map data = data_of(rewrite->arena, key_of(row, node));
    while ((node = markup_next_branch(rewrite->markup, node))) {
        Map other = data_of(rewrite->arena, key_of(row, node));
        if (!other.len || other.len != data.len || !holds_all(&data, &other, STR_NONE)) return false;
        if (ATTRIBUTE(node, "v-else")) return true;
    }
    return false;
}

typedef struct {
    Map entered; /* values whose members are read whatever the data */
    Map doubted; /* values that are looked at themselves, or handed to a function that may */
} Reads;

enum { LONGEST_VALUE = 256 };

static bool may_be_skipped(const JsNode *node) {
    if (!node->parent || node == node->parent->first) return false;
    return node->parent->kind == JS_CONDITIONAL || (node->parent->kind == JS_BINARY && node->parent->op <= JS_OP_AND);
}

static bool add_reads(Arena *arena, const Attribute *condition, bool is_reached, Reads *reads) {
    if (!condition || !condition->text.len) return true;
    const JsNode *root = code_parse(arena, code_of_value(condition));
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        is_reached &= !may_be_skipped(node) && !js_is_function(node);
        bool is_value = node->kind == JS_MEMBER || (node->kind == JS_IDENTIFIER &&
                                                    (node->role != JS_ROLE_KEY || node->parent->flags & JS_COMPUTED));
        if (!is_value || node->span.end - node->span.start > LONGEST_VALUE) continue;
        bool is_entered = node->role == JS_ROLE_OBJECT && !(node->parent->flags & JS_OPTIONAL);
        if (is_reached || !is_entered)
            map_add(arena, is_entered ? &reads->entered : &reads->doubted, str_span(condition->text, node->span));
    }
    return root;
}

/* A row itself is taken to be there unless a condition asks. */
static bool may_throw(Arena *arena, const Row *row, const Reads *reads, const JsNode *node) {
    if (node->kind != JS_MEMBER)
        return node->kind == JS_CALL || node->kind == JS_NEW || node->kind == JS_TAGGED_TEMPLATE;
    Str object = str_span(row->key->text, node->first->span);
    if (node->flags & JS_OPTIONAL || (object.len <= LONGEST_VALUE && map_find(&reads->entered, object))) return false;
    return node->first->kind != JS_IDENTIFIER || map_find(&reads->doubted, object) ||
           !loop_declares_any(arena, ATTRIBUTE(row->looping, "v-for"), object);
}

static Str with_optional_members(Arena *arena, const Row *row, const Reads *reads, const JsNode *member) {
    Str text = row->key->text, rest = STR("");
    for (; member->kind == JS_MEMBER; member = member->first)
        rest = STR_CAT(arena, may_throw(arena, row, reads, member) ? STR("?.") : STR("."),
                       str_span(text, member->first->next->span), rest);
    return STR_CAT(arena, str_span(text, member->span), rest);
}

static Str as_operand(Arena *arena, const Attribute *attribute) {
    const JsNode *root = code_parse(arena, code_of_value(attribute));
    Str text = str_trim_html(attribute->text);
    bool is_loose = root->kind == JS_CONDITIONAL || root->kind == JS_SEQUENCE || root->kind == JS_ASSIGNMENT;
    return is_loose ? STR_CAT(arena, STR("("), text, STR(")")) : text;
}

/* Whether a hidden row may have the key of a shown one. Vue 3 then keeps a stale row when the list is reordered. */
static bool may_repeat(Arena *arena, const Row *row, const JsNode *key, const Attribute *condition, Str index) {
    Map data = data_of(arena, row->key);
    if (!condition || key->kind == JS_IDENTIFIER || (index.ptr && map_find(&data, index))) return false;
    if (!condition->text.len) return true;
    /* Rows with one key are shown or hidden together when the condition reads no more of them than the key. */
    Map tested = data_of(arena, condition);
    return loop_declares_any(arena, ATTRIBUTE(row->looping, "v-for"), condition->text) &&
           !holds_all(&data, &tested, STR_NONE);
}

/* Vue 2 computes a key only where its conditions hold. */
static Refusal guard_key(Rewrite *rewrite, Row *row, const Node *keying, Str index) {
    static const char REFUSAL[] =
        "the key would also be computed for the rows that v-if leaves out, where it may throw or repeat";
    Arena *arena = rewrite->arena;
    const Attribute *outer = row->looping == keying ? NULL : ATTRIBUTE(row->looping, "v-if"), *own = NULL;
    Reads reads = {0};
    bool is_read = add_reads(arena, outer, true, &reads), is_plain_if = !outer;
    for (const Node *branch = is_always_keyed(rewrite, row, keying) ? NULL : keying; branch;
         branch = branch->previous) {
        const Attribute *condition = markup_condition(branch);
        if (!own) own = condition;
        bool opens_chain = condition && STR_IS(condition->key, "v-if");
        is_read &= add_reads(arena, condition, opens_chain && !outer, &reads);
        if (opens_chain) break;
        is_plain_if = false;
    }
    if (!outer && !own) return NULL;
    const JsNode *root = code_parse(arena, code_of_value(row->key)), *risk = root;
    if (!root || root->kind == JS_PROGRAM || !is_read) return REFUSAL;
    while (risk && !may_throw(arena, row, &reads, risk)) risk = js_next(risk, root);
    bool repeats = may_repeat(arena, row, root, outer, index) || may_repeat(arena, row, root, own, index);
    if (!risk && !repeats) return NULL;
    EACH_PART(row) {
        if (node != keying && key_of(row, node)) return REFUSAL;
    }
    Str text = str_trim_html(row->key->text);
    const Attribute *sole = is_plain_if ? own : own ? NULL : outer;
    if (!repeats && expr_is_path(text) && text.len <= LONGEST_VALUE)
        row->guarded = with_optional_members(arena, row, &reads, root);
    else if (sole && sole->text.len && sole->quote == row->key->quote && sole->quote != DUOVUE_UNQUOTED)
        row->guarded =
            STR_CAT(arena, as_operand(arena, sole), STR(" ? "), as_operand(arena, row->key), STR(" : undefined"));
    return row->guarded.ptr ? NULL : REFUSAL;
}

Expr key_without_guard(Arena *arena, Expr key) {
    const JsNode *root = key.is_literal ? NULL : expr_parse(arena, key.text);
    if (js_is(root, JS_CONDITIONAL) && JS_IS_NAMED(root->first->next->next, "undefined"))
        return expr_code(str_span(key.text, root->first->next->span), key.scope);
    if (!js_is(root, JS_MEMBER)) return key;
    Buf plain = buf_new(arena, key.text.len);
    for (size_t i = 0; i < key.text.len; i++)
        if (key.text.ptr[i] != '?') buf_put_char(&plain, key.text.ptr[i]);
    return expr_is_path(str_trim_html(buf_str(&plain))) ? expr_code(buf_str(&plain), key.scope) : key;
}

/* ---- Choosing ---- */

/* One that is always there, then one that reads more than the index, then the one that changes least. */
static const Node *keying_part(const Rewrite *rewrite, const Row *row, Str index) {
    const Node *best = NULL;
    uint64_t best_rank = 0;
    EACH_PART(row) {
        if (!key_of(row, node)) continue;
        if (node == row->looping) return node;
        if (!loop_declares_any(rewrite->arena, ATTRIBUTE(row->looping, "v-for"), key_of(row, node)->text)) continue;
        Map data = data_of(rewrite->arena, key_of(row, node));
        uint64_t rank = (uint64_t)is_always_keyed(rewrite, row, node) << 33 |
                        (uint64_t)!holds_all(&(Map){0}, &data, index) << 32 | (UINT32_MAX - data.len);
        if (rank <= best_rank) continue;
        best = node;
        best_rank = rank;
    }
    return best;
}

Refusal settle_row_key(Rewrite *rewrite, Row *row) {
    Arena *arena = rewrite->arena;
    const Attribute *loop = ATTRIBUTE(row->looping, "v-for");
    LoopSyntax syntax;
    Str index = split_loop(loop->text, &syntax) && syntax.key.len ? str_trim_html(syntax.key) : STR_NONE;
    const Node *keying = keying_part(rewrite, row, index);
    if (!keying) return "no one key inside the <template> tells its rows apart";
    const Attribute *own = row->looping == row->first ? NULL : ATTRIBUTE(row->looping, ":key");
    row->key = own ? own : key_of(row, keying);
    Refusal refusal = own ? NULL : guard_key(rewrite, row, keying, index);
    if (refusal) return refusal;

    Map data = data_of(arena, row->key);
    bool may_change = row->guarded.ptr || reads_state(rewrite, row);
    /* The rows that take another branch may all give it one value. */
    bool is_partial = !own && !is_always_keyed(rewrite, row, keying) && !holds_all(&(Map){0}, &data, index);
    const Node *last_branch = markup_last_branch(rewrite->markup, keying);
    EACH_PART(row) {
        const Attribute *key = key_of(row, node);
        Map other = data_of(arena, key);
        bool is_alternative = row->guarded.ptr && node->index > keying->index && node->index <= last_branch->index;
        Fact loses = holds_all(&other, &data, STR_NONE) || is_alternative ? FACT_NO : holds_state(rewrite->round, node);
        if (loses == FACT_YES || (loses == FACT_UNKNOWN && may_change))
            return "on the <template> a change of the key would also wipe the state of what stands beside it";
        if (!key || node == row->looping) continue;
        if (holds_all(&data, &other, holds_state(rewrite->round, node) == FACT_YES ? STR_NONE : index))
            EDIT_REMOVE(rewrite, node, key);
        else if (!markup_condition(node) || is_partial)
            return "the keys inside the <template> follow different data, and it can have only one";
    }
    return NULL;
}

void put_row_key(Rewrite *rewrite, uint32_t at, const Row *row) {
    const Attribute *key = row->key;
    if (!row->guarded.ptr) {
        edit_copy(rewrite, at, key->span);
        return;
    }
    edit_copy(rewrite, at, (Span){key->span.start, key->value.start});
    edit_insert_for(rewrite, at, row->guarded, key->value.start);
    edit_copy(rewrite, at, (Span){key->value.end, key->span.end});
}
