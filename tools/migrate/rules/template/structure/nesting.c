/* Vue 3 hands large fixed parts to the browser's parser as HTML, which mends nesting that HTML forbids. */
#include "core/html/nesting.h"
#include "tools/migrate/model/memo.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/template/structure/checks.h"

static const Rule RULE_IMPLIED_TBODY = {
    .info =
        {.name = "implied-tbody",
         .topic = TOPIC_STRUCTURE,
         .severity = DUOVUE_SEVERITY_DEPENDS,
         .summary = "A fixed table may gain a `<tbody>`",
         .explanation =
             "Vue 3 turns a large part that has no bindings into a string of HTML, and the browser's parser puts rows "
             "that stand right in a `<table>` into a `<tbody>`. Selectors such as `table > tr` then stop matching.",
         .before = "<div><table><tr><td id=\"a\"></td><td id=\"b\"></td><td id=\"c\"></td><td id=\"d\"></td><td "
                   "id=\"e\"></td></tr></table></div>",
         .after = "<div><table><tbody><tr><td id=\"a\"></td><td id=\"b\"></td><td id=\"c\"></td><td id=\"d\"></td><td "
                  "id=\"e\"></td></tr></tbody></table></div>"},
    .vue2 = "puts the rows right in the <table>",
    .vue3 = "wraps them in a <tbody>, if the fixed part is large enough",
    .help = "write the <tbody>",
    .flags = EITHER_WAY,
};

static const Rule RULE_REPARSED_MARKUP = {
    .info = {.name = "reparsed-markup",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_DEPENDS,
             .summary = "Nesting that HTML forbids may be rearranged",
             .explanation = "Vue 2 builds any tree. Vue 3 turns a large part that has no bindings into a string of "
                            "HTML, and the browser's parser then moves or drops a block inside a `<p>`, a link inside "
                            "a link, or a cell outside a table.",
             .before = "<div><a href=\"/a\"><a href=\"/b\"></a><i id=\"a\"></i><i id=\"b\"></i><i id=\"c\"></i><i "
                       "id=\"d\"></i></a></div>",
             .after = "<div><a href=\"/b\"></a><a href=\"/a\"><i id=\"a\"></i><i id=\"b\"></i><i id=\"c\"></i><i "
                      "id=\"d\"></i></a></div>"},
    .vue2 = "puts <{0}> inside <{1}>",
    .vue3 = "lets the browser move or drop it, if the fixed part is large enough",
    .help = "nest the elements as HTML allows",
    .flags = EITHER_WAY,
};

static bool is_fixed(Diff *diff, const ModelNode *node);

static bool has_fixed_content(Diff *diff, const Tag *tag) {
    const ModelList *list = tag->children;
    if (!list->has_data) return true;
    const MapEntry *known = memo_find(&diff->fixed_lists, list);
    if (known) return known->number;
    bool fixed = true;
    for (uint32_t i = 0; fixed && i < list->nodes.len; i++) fixed = is_fixed(diff, list->nodes.items[i]);
    memo_entry(diff->arena, &diff->fixed_lists, list)->number = fixed;
    return fixed;
}

static bool is_fixed(Diff *diff, const ModelNode *node) {
    for (uint32_t i = 0; node->kind == MODEL_TEXT && i < node->parts.len; i++)
        if (!expr_is_constant(diff->arena, node->parts.items[i].value)) return false;
    if (node->kind != MODEL_TAG) return node->kind == MODEL_TEXT;
    const Tag *tag = node->tag;
    if (tag->kind != TAG_ELEMENT || tag->listeners.len || tag->spreads.len || tag->ref) return false;
    for (uint32_t i = 0; i < tag->bindings.len; i++)
        if (!expr_is_constant(diff->arena, tag->bindings.items[i].value)) return false;
    return has_fixed_content(diff, tag);
}

static int nesting_kind_of(const Tag *tag) {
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
    int kind = tag->kind == TAG_ELEMENT ? nesting_kind_of(tag) : NESTING_KINDS;
    if (kind < NESTING_KINDS) inside->open[kind] = inside;
}

/* The content of the element that the parser would not leave the tag in, or NULL. */
static Frame *breached_by(Frame *frame, const Tag *tag) {
    if (!html_can_nest(frame->parent->name.text, tag->name.text)) return frame;
    if (frame->open[NESTING_PARAGRAPH] && tag->traits & TAG_BLOCK && !STR_IS(tag->name.text, "br"))
        return frame->open[NESTING_PARAGRAPH];
    int kind = nesting_kind_of(tag);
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
    if (!has_fixed_content(pair->diff, content->parent)) return;
    /* Where Vue 2 ends the <p> itself, the two trees differ and that has been said. */
    if (content->older->nodes.len != content->newer->nodes.len) return;
    bool is_row = STR_IS(tag->name.text, "tr") && STR_IS(parent->name.text, "table");
    FIND(pair->diff, *(is_row ? &RULE_IMPLIED_TBODY : &RULE_REPARSED_MARKUP), DEPENDS, tag->span, tag->written,
         content->parent->written);
}

const RuleFamily FAMILY_TEMPLATE_NESTING = {.rules = RULES(&RULE_IMPLIED_TBODY, &RULE_REPARSED_MARKUP)};
