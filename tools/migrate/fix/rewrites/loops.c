/* v-for: its order with v-if, and where its key goes. */
#include "core/loop_syntax.h"
#include "tools/migrate/fix/rewriters.h"

static const char GUARDED_KEY[] = "the key would also be computed for the rows that v-if leaves out, and may throw";

/* ---- Keys ---- */

typedef struct {
    Map entered; /* values whose members are read */
    Map tested;  /* values that are looked at themselves, as a test for null does */
} Reads;

static bool add_reads(Arena *arena, const Attribute *attribute, Reads *reads) {
    enum { LONGEST = 256 };
    const JsNode *root = code_parse(arena, code_of_value(attribute));
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        bool is_value =
            node->kind == JS_MEMBER || node->kind == JS_CALL ||
            (node->kind == JS_IDENTIFIER && (node->role != JS_ROLE_KEY || node->parent->flags & JS_COMPUTED));
        if (!is_value || node->role == JS_ROLE_ARGUMENT || node->span.end - node->span.start > LONGEST) continue;
        bool is_entered = node->role == JS_ROLE_OBJECT && !(node->parent->flags & JS_OPTIONAL);
        map_add(arena, is_entered ? &reads->entered : &reads->tested, str_span(attribute->text, node->span));
    }
    return root;
}

/* Vue 2 computes a key only where the condition holds. One that reads `row.id` is safe without it unless the
 * condition asks whether there is a row; one that reads deeper, only if the condition reads as deep. */
static bool is_safe_without(Arena *arena, const Attribute *key, const Attribute *condition) {
    if (!condition || !condition->text.len) return true;
    Reads of_key = {0}, of_condition = {0};
    if (!add_reads(arena, key, &of_key) || !add_reads(arena, condition, &of_condition)) return false;
    for (uint32_t i = 0; i < of_key.entered.len; i++) {
        Str value = of_key.entered.items[i].key;
        bool is_deep = str_has_byte(value, '.') || str_has_byte(value, '[') || str_has_byte(value, '(');
        if (map_find(&of_condition.tested, value) || (is_deep && !map_find(&of_condition.entered, value))) return false;
    }
    return true;
}

/* The names in a key. `'a' + row.id` and `row.id + '-b'` change together, so one can stand for both. */
static Map data_of(Arena *arena, const Attribute *key) {
    const JsNode *root = code_parse(arena, code_of_value(key));
    Map names = {0};
    if (!root) map_add(arena, &names, key->text);
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind == JS_IDENTIFIER || (node->kind == JS_STRING && node->role == JS_ROLE_KEY))
            map_add(arena, &names, node->text);
    return names;
}

/* Whether the key changes only when one with that data does. */
static bool follows_data(Arena *arena, const Attribute *key, const Map *data) {
    Map own = data_of(arena, key);
    for (uint32_t i = 0; i < own.len; i++)
        if (!map_find(data, own.items[i].key)) return false;
    return true;
}

/* A key that tells the rows of the <template> around the node apart. */
static const Attribute *row_key_of(const Node *node) {
    return ATTRIBUTE(node, "v-for") ? NULL : ATTRIBUTE(node, ":key");
}

/* Of the children that are always there, the one whose key reads the most; else the first with a key. */
static const Node *keying_child(Arena *arena, const Node *template) {
    const Node *best = NULL;
    uint32_t most = 0;
    for (const Node *child = template->first; child; child = child->next) {
        const Attribute *key = row_key_of(child);
        uint32_t count = key && !markup_condition(child) ? 1 + data_of(arena, key).len : 0;
        if (!key || (best && count <= most)) continue;
        best = child;
        most = count;
    }
    return best;
}

Refusal rewrite_row_key(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    bool is_on_child = rewrite->attribute && !STR_IS(rewrite->attribute->key, "v-for");
    const Node *template = is_on_child ? rewrite->node->parent : rewrite->node;
    if (!IS_TAG(template, "template") || !ATTRIBUTE(template, "v-for")) return NO_REWRITE;
    edit_hold(rewrite, template);
    for (const Node *child = template->first; child; child = child->next)
        if (row_key_of(child)) edit_hold(rewrite, child);
    const Node *keying = keying_child(rewrite->arena, template);
    if (!keying) return "no one key inside the <template> tells its rows apart";
    const Attribute *key = row_key_of(keying), *own = ATTRIBUTE(template, ":key");
    for (const Node *before = keying; before; before = before->previous) {
        const Attribute *condition = markup_condition(before);
        if (!own && !is_safe_without(rewrite->arena, key, condition)) return GUARDED_KEY;
        if (!markup_is_blank(markup, before) && (!condition || STR_IS(condition->key, "v-if"))) break;
    }
    if (!own && !is_safe_without(rewrite->arena, key, ATTRIBUTE(template, "v-if"))) return GUARDED_KEY;

    Map data = data_of(rewrite->arena, own ? own : key);
    for (const Node *child = template->first; child; child = child->next) {
        const Attribute *other = row_key_of(child);
        if (other && follows_data(rewrite->arena, other, &data))
            EDIT_REMOVE(rewrite, child, other);
        else if (other && !markup_condition(child))
            return "the keys inside the <template> follow different data, and it can have only one";
    }
    if (own) return NULL;
    edit_add_attribute(rewrite, template, STR(""));
    edit_copy(rewrite, VEC_LAST(&rewrite->edits).span.start, key->span);
    return NULL;
}

/* ---- v-if with v-for ---- */

/* `v-if="rows.length"` with a v-else: under Vue 2 that branch could never show. */
static bool only_tests_the_list(Arena *arena, const Attribute *loop, const Attribute *condition) {
    LoopSyntax syntax;
    Map names = {0};
    if (!split_loop(loop->text, &syntax) || loop_declares_any(arena, loop, condition->text)) return false;
    code_add_names(arena, syntax.source, &names);
    return code_uses_any(arena, condition->text, &names);
}

Refusal rewrite_if_with_for(Rewrite *rewrite) {
    const Markup *markup = rewrite->markup;
    const Node *node = rewrite->node;
    const Attribute *loop = ATTRIBUTE(node, "v-for"), *condition = ATTRIBUTE(node, "v-if");
    if (!loop || !condition) return NO_REWRITE;
    if (only_tests_the_list(rewrite->arena, loop, condition))
        return "the other branch seems meant for an empty list, where only Vue 3 shows it";
    if (FIXED_OR_BOUND(node, "slot") || ATTRIBUTE(node, "slot-scope")) return "its slot has to be rewritten first";
    const Attribute *key = ATTRIBUTE(node, ":key");
    if (key && rewrite->round->options->both) return KEYS_DIFFER_BY_VERSION;
    if (key && !is_safe_without(rewrite->arena, key, condition)) return GUARDED_KEY;

    uint32_t at = node->span.start;
    edit_hold(rewrite, node);
    edit_insert(rewrite, at, STR("<template"));
    edit_copy_attribute(rewrite, at, loop);
    edit_copy_attribute(rewrite, at, key);
    edit_insert(rewrite, at, STR(">"));
    EDIT_REMOVE(rewrite, node, loop, key);
    Map data = key ? data_of(rewrite->arena, key) : (Map){0};
    for (const Node *branch = node; (branch = markup_next_branch(markup, branch));) {
        const Attribute *other = key ? row_key_of(branch) : NULL;
        if (other && follows_data(rewrite->arena, other, &data)) EDIT_REMOVE(rewrite, branch, other);
        edit_hold(rewrite, branch);
    }
    edit_insert(rewrite, markup_last_branch(markup, node)->span.end, STR("</template>"));
    return NULL;
}

/* ---- A variable named _ctx ---- */

Refusal rewrite_reserved_variable(Rewrite *rewrite) {
    static const Str OLD = STR_INIT("_ctx"), NEW = STR_INIT("ctx");
    Span span = rewrite->node->span;
    Str text = str_slice(rewrite->markup->text, 0, span.end);
    for (size_t at = span.start; (at = str_find(text, NEW, at)) != STR_NOT_FOUND; at += NEW.len) {
        size_t start = at, end = at + NEW.len;
        while (ascii_is_word(text.ptr[start - 1]) || text.ptr[start - 1] == '$') start--;
        while (end < text.len && (ascii_is_word(text.ptr[end]) || text.ptr[end] == '$')) end++;
        Str word = str_slice(text, start, end);
        if (str_equal(word, NEW)) return "the name `ctx` is taken, so you have to choose one";
        if (str_equal(word, OLD) && text.ptr[start - 1] != '.') edit_erase(rewrite, span_of(start, at));
        at = end - NEW.len;
    }
    return NULL;
}
