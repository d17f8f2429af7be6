/* Whitespace counts where inline content may stand on both sides of it. */
#include "core/base/unicode.h"
#include "tools/migrate/edit/change.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/style/spaces.h"
#include "tools/migrate/rules/template/text/checks.h"

static Refusal mend_joined_words(Change *change, const Finding *finding);

static const Rule RULE_PREFORMATTED_TEXT = {
    .info = {.name = "preformatted-text",
             .topic = TOPIC_TEXT,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "Whitespace differs inside `<pre>` or `<textarea>`",
             .explanation = "Vue 2 takes the template's indentation off every line of a `.vue` file, also where "
                            "whitespace shows. Vue 3 keeps it. A line break right after the start tag is dropped by "
                            "both, but by Vue 2 only if it is LF and not CRLF.",
             .before = "<template>\n  <pre>one\n  two</pre>\n</template>",
             .after = "<template>\n  <pre>one\ntwo</pre>\n</template>"},
    .vue2 = "takes out the template's indentation, trims differently, and keeps a leading CRLF",
    .vue3 = "shows the whitespace as it is written",
    .help = "start the lines at the margin, or bind the text",
    .flags = EITHER_WAY,
};

static const Rule RULE_WHITESPACE_BETWEEN = {
    .info = {.name = "whitespace-between",
             .topic = TOPIC_TEXT,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "A space between inline content comes or goes",
             .explanation =
                 "By default Vue 2 turns whitespace between tags into one space. Vue 3 removes it if it has a line "
                 "break, so inline elements on separate lines touch, and a row of them cannot wrap. It also drops "
                 "the whitespace between an interpolation and its parent's tag, as in `<b> {{ unit }}</b>`.\n\nIt is a "
                 "`change` where words run together, and `--fix` then keeps the space. That is not so when the "
                 "project's styles, or the classes of Bootstrap, Bulma, Tailwind or Vuetify, make a block, a flex row "
                 "or a margin there. Under a computed class, or inside a component whose layout is not known, it "
                 "`depends`.\n\nIf your Vue 2 build already has `whitespace: 'condense'`, most of these go away.",
             .before = "<p>\n  <b>Name</b>\n  <i>required</i>\n</p>",
             .after = "<p>\n  <b>Name</b> <i>required</i>\n</p>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "put both on one line, add `{{ ' ' }}` or a margin, or build with `whitespace: 'preserve'`",
    .mend = mend_joined_words,
    .refusal = "whether it shows depends on the styles",
    .flags = EITHER_WAY,
};

static const Rule RULE_WHITESPACE_IN_TEXT = {
    .info = {.name = "whitespace-in-text",
             .topic = TOPIC_TEXT,
             .severity = DUOVUE_SEVERITY_COSMETIC,
             .summary = "Runs of whitespace in a text are collapsed",
             .explanation = "Vue 3 makes one space of each run. That shows under `white-space: pre`, `pre-line` or "
                            "`pre-wrap`, and in `textContent`.",
             .before = "<p style=\"white-space: pre-line\">One\nTwo</p>",
             .after = "<p style=\"white-space: pre-line\">{{ 'One\\nTwo' }}</p>"},
    .vue2 = "{0}",
    .vue3 = "{1}",
    .help = "where the whitespace matters, bind the text as a string",
    .refusal = "whether it shows depends on the styles",
    .flags = EITHER_WAY,
};

void check_indented_value(Diff *diff, const Binding *newer) {
    static const Str LISTS[] = {STR_INIT("d"),     STR_INIT("points"),    STR_INIT("srcset"),
                                STR_INIT("sizes"), STR_INIT("transform"), STR_INIT("values")};
    bool indented = str_find(newer->value.text, STR("\n "), 0) != STR_NOT_FOUND ||
                    str_find(newer->value.text, STR("\n\t"), 0) != STR_NOT_FOUND;
    if (indented && diff->older.source.deindented && !STR_IN(newer->name, LISTS))
        FIND(diff, RULE_WHITESPACE_IN_TEXT, COSMETIC, newer->span,
             STR("takes the template's indentation out of this value"), STR("keeps it"));
}

void report_wide_space(Diff *diff, Span span) {
    FIND(diff, RULE_WHITESPACE_IN_TEXT, COSMETIC, span, STR("drops this space"), STR("keeps it"));
}

/* For a gap: inline content may come right before it, and right after it. For a node: it may start, and end,
 * with inline content, and it may take no room. */
enum { INLINE_FIRST = 1, INLINE_LAST = 2, INLINE_BOTH = 3, MAY_VANISH = 4 };

static unsigned edges_of_node(Diff *diff, const ModelNode *node);

static unsigned edges_of_list(Diff *diff, const ModelList *list) {
    unsigned edges = MAY_VANISH;
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        unsigned next = edges_of_node(diff, list->nodes.items[i]);
        if (edges & MAY_VANISH) edges |= next & INLINE_FIRST;
        edges = next & MAY_VANISH ? edges | (next & INLINE_LAST) : (edges & INLINE_FIRST) | (next & INLINE_LAST);
    }
    return edges;
}

static Str declared_style(const Tag *tag, Str property) {
    const Str *value = map_get(&tag->declarations, property);
    return value ? *value : STR_NONE;
}

static uint32_t box_of(const Tag *tag) {
    Str display = declared_style(tag, STR("display"));
    if (!display.len) return tag->traits;
    if (STR_IS(display, "none")) return TAG_INVISIBLE;
    bool lays_out = STR_ENDS(display, "flex") || STR_ENDS(display, "grid");
    return (lays_out ? TAG_TEXTLESS : 0) | (STR_IS(display, "inline")       ? 0
                                            : STR_STARTS(display, "inline") ? TAG_BOX
                                                                            : TAG_BLOCK);
}

static unsigned edges_of_tag(Diff *diff, const Tag *tag) {
    if (is_named(tag, TAG_BUILT_IN, STR("transition")) || is_named(tag, TAG_BUILT_IN, STR("keep-alive")))
        return edges_of_list(diff, model_content(tag));
    uint32_t box = box_of(tag);
    const Component *child = !box && tag->kind == TAG_COMPONENT ? side_child(diff, &diff->newer, tag) : NULL;
    if (child) box = platform_tag(child_root(child));
    if (box & TAG_INVISIBLE) return MAY_VANISH;
    bool may_vanish = tag->kind == TAG_OUTLET || model_directive(tag, DIRECTIVE_SHOW);
    return (box & TAG_BLOCK ? 0 : INLINE_BOTH) | (may_vanish ? MAY_VANISH : 0);
}

static unsigned edges_of_node(Diff *diff, const ModelNode *node) {
    if (node->kind == MODEL_TAG) return edges_of_tag(diff, node->tag);
    if (node->kind == MODEL_LOOP) return edges_of_list(diff, node->rows) | MAY_VANISH;
    if (node->kind != MODEL_CHOICE) return INLINE_BOTH;
    unsigned edges = model_always_renders(node) ? 0 : MAY_VANISH;
    for (uint32_t i = 0; i < node->branches.len; i++) edges |= edges_of_list(diff, node->branches.items[i].body);
    return edges;
}

static bool has_gap(const ModelList *list, uint32_t index) {
    return (index < list->nodes.len ? list->nodes.items[index]->gap : list->trailing).text.len;
}

static const uint8_t *neighbours_of(Diff *diff, Frame *frame);

static unsigned outer_neighbours(Diff *diff, const Frame *frame) {
    if (frame->edges != EDGES_INHERITED) return frame->edges == EDGES_OPEN ? INLINE_BOTH : 0;
    Frame *outer = frame->outer;
    const uint8_t *around = neighbours_of(diff, outer) + outer->index;
    return (has_gap(outer->newer, outer->index) ? 0 : around[0] & INLINE_FIRST) |
           (has_gap(outer->newer, outer->index + 1) ? 0 : around[1] & INLINE_LAST);
}

/* For each gap of the Vue 3 list. Most lists never need it. */
static const uint8_t *neighbours_of(Diff *diff, Frame *frame) {
    if (frame->neighbours) return frame->neighbours;
    const ModelList *list = frame->newer;
    uint32_t count = list->nodes.len;
    unsigned outer = outer_neighbours(diff, frame);
    uint8_t *gaps = ARENA_ARRAY(diff->arena, uint8_t, 2 * (size_t)count + 1), *nodes = gaps + count + 1;
    gaps[0] = outer & INLINE_FIRST;
    for (uint32_t i = 0; i < count; i++) {
        nodes[i] = edges_of_node(diff, list->nodes.items[i]);
        gaps[i + 1] = nodes[i] & INLINE_LAST ? INLINE_FIRST : nodes[i] & MAY_VANISH && !has_gap(list, i) ? gaps[i] : 0;
    }
    gaps[count] |= outer & INLINE_LAST;
    for (uint32_t i = count; i-- > 0;)
        gaps[i] |= nodes[i] & INLINE_FIRST                          ? INLINE_LAST
                   : nodes[i] & MAY_VANISH && !has_gap(list, i + 1) ? gaps[i + 1] & INLINE_LAST
                                                                    : 0;
    return frame->neighbours = gaps;
}

void set_whitespace_context(Frame *inside, const Tag *tag) {
    uint32_t box = box_of(tag);
    Str mode = declared_style(tag, STR("white-space"));
    if (mode.len) inside->styled = STR_STARTS(mode, "pre") || STR_IS(mode, "break-spaces");
    inside->preformatted |= tag->traits & TAG_PREFORMATTED;
    if (tag->kind == TAG_OUTLET || tag->kind == TAG_BUILT_IN) return;
    inside->textless = box & TAG_TEXTLESS;
    inside->edges = model_is_component(tag) ? EDGES_OPEN : box & (TAG_BLOCK | TAG_BOX) ? EDGES_CLOSED : EDGES_INHERITED;
}

static bool same_but_for_line_ends(Str older, Str newer) {
    size_t i = 0, j = 0;
    for (;; i++, j++) {
        while (i < older.len && older.ptr[i] == '\r') i++;
        while (j < newer.len && newer.ptr[j] == '\r') j++;
        if (i == older.len || j == newer.len || older.ptr[i] != newer.ptr[j]) return i == older.len && j == newer.len;
    }
}

static void report_run(Diff *diff, const Frame *frame, Span span) {
    if (frame->preformatted)
        FIND(diff, RULE_PREFORMATTED_TEXT, CHANGE, span, NO_SUBJECT);
    else
        FIND(diff, RULE_WHITESPACE_IN_TEXT, COSMETIC, span,
             STR("keeps the line breaks and runs of spaces in this text"), STR("makes each of them one space"));
}

static void report_space(Diff *diff, Span span, bool vue2_has_it, Str component, SpaceRole role) {
    if (role == SPACE_NEVER_SHOWS) return;
    Str has = STR("renders a space here"), lacks = STR("renders no space here");
    if (role > SPACE_PARTS_NO_WORDS) lacks = STR("renders no space here, so the words run together");
    diff_add(diff, &(Finding){&RULE_WHITESPACE_BETWEEN,
                              role == SPACE_PARTS_WORDS      ? CHANGE
                              : role == SPACE_MAY_PART_WORDS ? DEPENDS
                                                             : COSMETIC,
                              span,
                              {vue2_has_it ? has : lacks, vue2_has_it ? lacks : has},
                              .component = component});
}

/* Indentation that shrinks to a space is no news, unless whitespace is preserved. */
static bool run_matters(const Frame *frame, Str older, Str newer) {
    if (same_but_for_line_ends(older, newer)) return false;
    return frame->preformatted || frame->styled || (older.len && newer.len && !str_has_byte(older, '\n'));
}

/* The element that starts after the whitespace at an offset, or whose start tag the offset is in. */
static const Node *element_after(const Markup *markup, uint32_t offset) {
    const Node *node = markup_node_at(markup, offset);
    if (markup_is_blank(markup, node)) node = markup_skip_blanks(markup, node);
    if (!node || node->kind != NODE_ELEMENT) return NULL;
    while (is_bare_wrapper(node->parent) && markup_skip_blanks(markup, node->parent->first) == node)
        node = node->parent;
    return node;
}

static bool keeps_blanks(const duovue_options *vue2) {
    return vue2->whitespace ? vue2->whitespace == DUOVUE_WHITESPACE_PRESERVE
                            : vue2->vue2.preserve_whitespace != DUOVUE_OFF;
}

/* For a space that Vue 3 loses before a node, or after the last one. A draft that is being rewritten is in no project,
 * so it is judged by its original. */
static SpaceRole role_of_gap(Diff *diff, Gap older, Span near, bool is_after) {
    Side *sides[] = {&diff->newer, &diff->older};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        const Document *template = sides[i]->template;
        if (!template || !template->markup || template->text.len != sides[i]->source.file.len) continue;
        uint32_t offset =
            template_source_file_offset(diff->arena, &sides[i]->source, i ? older.span.start : near.start);
        const Node *node = markup_node_at(template->markup, offset);
        if (node->kind == NODE_TEXT && !markup_is_blank(template->markup, node))
            return space_beside_text(diff->arena, (Element){template, node}, is_after,
                                     keeps_blanks(&diff->older.options));
        node = is_after ? NULL : element_after(template->markup, offset);
        return node ? space_before(diff->arena, (Element){template, node}) : SPACE_PARTS_NO_WORDS;
    }
    return SPACE_PARTS_NO_WORDS;
}

/* Where a space can be written out for a finding, or 0. */
static uint32_t place_for_space(const Markup *markup, uint32_t offset) {
    const Node *node = markup_node_at(markup, offset);
    if (node->kind == NODE_TEXT && !markup_is_blank(markup, node)) {
        Str words = str_trim_html(str_span(markup->text, node->span));
        uint32_t start = (uint32_t)(words.ptr - markup->text.ptr);
        return node->verbatim ? 0 : offset <= start ? start : start + (uint32_t)words.len;
    }
    const Node *right = element_after(markup, offset), *left = right ? right->previous : NULL;
    while (left && markup_is_blank(markup, left)) left = left->previous;
    return left && !right->parent->verbatim ? left->span.end : 0;
}

static Refusal mend_joined_words(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    if (finding->severity == COSMETIC) return RULE_WHITESPACE_BETWEEN.refusal;
    uint32_t place = document->markup ? place_for_space(document->markup, finding->span.start) : 0;
    if (!place || change_options(change)->diff.vue3.options.delimiters[0].len) return NO_REWRITE;
    change_insert(change, document, place, STR("{{ ' ' }}"));
    return NULL;
}

void compare_gaps(Diff *diff, Frame *frame, Gap older, Gap newer, uint32_t index) {
    if ((!older.text.len && !newer.text.len) || frame->textless) return;
    const ModelList *list = frame->newer;
    const ModelNode *near = !list->nodes.len ? NULL : list->nodes.items[index - (index == list->nodes.len)];
    Span span = !near ? frame->span : near->kind == MODEL_TAG ? near->tag->span : near->span;
    if (near && near->kind != MODEL_TAG && near->kind != MODEL_TEXT) span.end = span.start + 1;
    if (run_matters(frame, older.text, newer.text)) {
        report_run(diff, frame, span);
    } else if (!older.text.len != !newer.text.len && neighbours_of(diff, frame)[index] == INLINE_BOTH) {
        const Tag *tag = near && near->kind == MODEL_TAG && near->tag->kind == TAG_COMPONENT ? near->tag : NULL;
        if (!tag && (!index || index == list->nodes.len) && frame->parent && frame->parent->kind == TAG_COMPONENT)
            tag = frame->parent;
        if (tag && is_ignored_component(diff, tag)) return;
        bool is_after = index == list->nodes.len;
        SpaceRole role = older.text.len && near ? role_of_gap(diff, older, span, is_after) : SPACE_PARTS_NO_WORDS;
        /* A text may lose a space at each end, and each takes an edit. */
        if (is_after && role > SPACE_PARTS_NO_WORDS) span.start = span.end - 1;
        report_space(diff, span, older.text.len, tag ? tag->name.text : STR_NONE, role);
    }
}

bool is_wide_space(const ModelNode *node) {
    return node->kind == MODEL_TEXT && node->parts.len == 1 && node->parts.items[0].value.is_literal &&
           !str_trim_start(node->parts.items[0].value.text).len;
}

TextDifference text_difference(const Frame *frame, Str older, Str newer) {
    TextDifference worst = TEXT_SAME;
    if (str_equal(older, newer)) return worst;
    for (size_t i = 0, j = 0;; i++, j++) {
        Str old_run = str_slice(older, i, js_skip_space(older, i)),
            new_run = str_slice(newer, j, js_skip_space(newer, j));
        bool between_words = i && i + old_run.len < older.len;
        if (!old_run.len != !new_run.len)
            worst = TEXT_SPACES_DIFFER;
        else if (!worst &&
                 (between_words ? !same_but_for_line_ends(old_run, new_run) : run_matters(frame, old_run, new_run)))
            worst = TEXT_RUNS_DIFFER;
        i += old_run.len;
        j += new_run.len;
        if (i == older.len && j == newer.len) return worst;
        if (i == older.len || j == newer.len || older.ptr[i] != newer.ptr[j]) return TEXT_DIFFERS;
    }
}

void report_text_spaces(Diff *diff, const Frame *frame, TextDifference worst, bool vue2_has_more, Span span) {
    if (worst == TEXT_SPACES_DIFFER && !frame->preformatted)
        report_space(diff, span, vue2_has_more, STR_NONE, SPACE_PARTS_NO_WORDS);
    else if (worst)
        report_run(diff, frame, span);
}

const RuleFamily FAMILY_TEMPLATE_WHITESPACE = {
    .rules = RULES(&RULE_PREFORMATTED_TEXT, &RULE_WHITESPACE_BETWEEN, &RULE_WHITESPACE_IN_TEXT)};
