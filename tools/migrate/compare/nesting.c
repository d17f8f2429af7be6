/* Vue 3 hands large fixed parts to the browser's parser as HTML, which mends nesting that HTML forbids. */
#include "backend-vue3/transform/steps.h"
#include "tools/migrate/compare/compare.h"

static bool is_fixed(Arena *arena, const ModelNode *node);

static bool has_fixed_content(Arena *arena, const Tag *tag) {
    ModelList *list = (ModelList *)tag->children;
    for (uint32_t i = 0; list->has_data && !list->reads_data && i < list->nodes.len; i++)
        list->reads_data = !is_fixed(arena, list->nodes.items[i]);
    /* What was bound has turned out constant, and is not looked at again. */
    if (list->has_data && !list->reads_data) list->has_data = false;
    return !list->reads_data;
}

static bool is_fixed(Arena *arena, const ModelNode *node) {
    for (uint32_t i = 0; node->kind == MODEL_TEXT && i < node->parts.len; i++)
        if (!expr_is_constant(arena, node->parts.items[i].value)) return false;
    if (node->kind != MODEL_TAG) return node->kind == MODEL_TEXT;
    const Tag *tag = node->tag;
    if (tag->kind != TAG_ELEMENT || tag->listeners.len || tag->spreads.len || tag->ref) return false;
    for (uint32_t i = 0; i < tag->bindings.len; i++)
        if (!expr_is_constant(arena, tag->bindings.items[i].value)) return false;
    return has_fixed_content(arena, tag);
}

static int kind_of(const Tag *tag) {
    static const Str NAMES[] = {[NESTING_PARAGRAPH] = STR_INIT("p"),
                                [NESTING_LINK] = STR_INIT("a"),
                                [NESTING_BUTTON] = STR_INIT("button"),
                                [NESTING_FORM] = STR_INIT("form")};
    int kind = 0;
    while (kind < NESTING_KINDS && !str_equal(tag->name.text, NAMES[kind])) kind++;
    return kind;
}

void set_nesting_context(Frame *inside, const Tag *tag) {
    inside->is_reparsed = false;
    int kind = tag->kind == TAG_ELEMENT ? kind_of(tag) : NESTING_KINDS;
    if (kind < NESTING_KINDS) inside->open[kind] = inside;
}

/* The content of the element that the parser would not leave the tag in, or NULL. */
static Frame *breached_by(Frame *frame, const Tag *tag) {
    if (!vue3_can_nest(frame->parent->name.text, tag->name.text)) return frame;
    if (frame->open[NESTING_PARAGRAPH] && tag->traits & TAG_BLOCK && !STR_IS(tag->name.text, "br"))
        return frame->open[NESTING_PARAGRAPH];
    int kind = kind_of(tag);
    return kind < NESTING_KINDS ? frame->open[kind] : NULL;
}

void check_nesting(Pair *pair) {
    const Tag *tag = pair->newer, *parent = pair->frame->parent;
    if (STR_IS(tag->name.text, "annotation-xml") && model_binding(tag, STR("encoding")) && tag->children->nodes.len)
        FIND(pair->diff, RULE_STRUCTURE_DIFFERS, DEPENDS, tag->span, STR("MathML elements"), STR("HTML elements"));
    if (tag->verbatim && STR_IS(tag->name.text, "template"))
        FIND(pair->diff, RULE_BARE_TEMPLATE, DEPENDS, tag->span, NO_SUBJECT);
    Frame *content = parent && parent->kind == TAG_ELEMENT ? breached_by(pair->frame, tag) : NULL;
    if (!content || content->is_reparsed) return;
    content->is_reparsed = true;
    if (!has_fixed_content(pair->diff->arena, content->parent)) return;
    /* Where Vue 2 ends the <p> itself, the two trees differ and that has been said. */
    if (content->older->nodes.len != content->newer->nodes.len) return;
    bool is_row = STR_IS(tag->name.text, "tr") && STR_IS(parent->name.text, "table");
    FIND(pair->diff, *(is_row ? &RULE_IMPLIED_TBODY : &RULE_REPARSED_MARKUP), DEPENDS, tag->span, tag->written,
         content->parent->written);
}
