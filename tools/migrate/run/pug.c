/* Pug gives no source map through a pipe. But it keeps the order of tags, and copies attribute names and expressions.
 * So the elements of the HTML are followed through the lines of the source. What a mixin or an include brought in
 * stands at the last tag that was found. */
#include "tools/migrate/run/pug.h"

#include "core/base/position.h"
#include "core/sfc/blocks.h"
#include "tools/migrate/edit/manner.h"

/* How far ahead a tag is looked for. It keeps the work linear, and a generated tag from jumping to a far namesake. */
enum { FARTHEST_TAG = 8, FARTHEST_WORD = 8192 };

typedef struct {
    Arena *arena;
    Str text;             /* up to the end of the template */
    VEC(uint32_t) starts; /* where a tag may begin */
    uint32_t *of_node;    /* where each node of the markup stands */
} Following;

static bool is_name_byte(char c) { return ascii_is_word(c) || c == '-'; }

/* ---- Where tags begin ---- */

static uint32_t line_end(Str text, uint32_t at) {
    while (!is_line_end_at(text, at)) at++;
    return at;
}

/* From an opening parenthesis, which may close on a later line. */
static uint32_t skip_attributes(Str text, uint32_t at) {
    char quote = 0;
    for (int depth = 0; at < text.len; at++) {
        char c = text.ptr[at];
        if (c == '\\')
            at++;
        else if (quote)
            quote = c == quote ? 0 : quote;
        else if (c == '\'' || c == '"' || c == '`')
            quote = c;
        else if ((depth += (c == '(') - (c == ')')) == 0)
            return at + 1;
    }
    return (uint32_t)text.len;
}

/* Gives the end of a tag's name, classes, id and attributes. */
static uint32_t skip_tag(Str text, uint32_t at) {
    while (at < text.len) {
        if (text.ptr[at] == '(')
            at = skip_attributes(text, at);
        else if (is_name_byte(text.ptr[at]) || text.ptr[at] == '.' || text.ptr[at] == '#')
            at++;
        else
            break;
    }
    return at;
}

/* `a: b` nests a tag on its parent's line, and `#[b]` and `<b>` put one in text. */
static uint32_t read_line(Following *following, uint32_t at) {
    Str text = following->text;
    for (uint32_t end; (end = skip_tag(text, at)) > at; at = skip_blanks(text, end + 1)) {
        VEC_PUSH(following->arena, &following->starts, at);
        at = end;
        if (!STR_STARTS(str_from(text, end), ": ")) break;
    }
    for (; !is_line_end_at(text, at); at++) {
        bool opens = text.ptr[at] == '<' || (text.ptr[at] == '[' && text.ptr[at - 1] == '#');
        if (opens && at + 1 < text.len && text.ptr[at + 1] != '/')
            VEC_PUSH(following->arena, &following->starts, at + 1);
    }
    return at;
}

static void find_starts(Following *following, uint32_t at) {
    Str text = following->text;
    size_t comment_depth = SIZE_MAX;
    while ((at = (uint32_t)html_skip_space(text, at)) < text.len) {
        size_t depth = indentation_at(text, at).len;
        if (depth <= comment_depth) comment_depth = STR_STARTS(str_from(text, at), "//") ? depth : SIZE_MAX;
        at = comment_depth == SIZE_MAX ? read_line(following, at) : line_end(text, at);
    }
}

/* ---- Following the markup ---- */

static bool is_word_at(Str text, size_t at, Str word) {
    return str_starts_with(str_from(text, at), word) &&
           (at + word.len == text.len || !is_name_byte(text.ptr[at + word.len]));
}

static bool is_tag_at(Str text, uint32_t at, Str tag) {
    return is_word_at(text, at, tag) || (STR_IS(tag, "div") && (text.ptr[at] == '.' || text.ptr[at] == '#'));
}

static Str near(const Following *following, uint32_t from) {
    return str_slice(following->text, 0,
                     from + FARTHEST_WORD < following->text.len ? from + FARTHEST_WORD : following->text.len);
}

static void follow_nodes(Following *following, const Markup *markup, uint32_t start) {
    following->of_node = ARENA_ARRAY(following->arena, uint32_t, markup->nodes.len + 1);
    following->of_node[0] = start;
    for (uint32_t i = 0, next = 0, last = start; i < markup->nodes.len; i++) {
        const Node *node = markup->nodes.items[i];
        for (uint32_t tried = next;
             node->kind == NODE_ELEMENT && tried < following->starts.len && tried < next + FARTHEST_TAG; tried++) {
            if (!is_tag_at(following->text, following->starts.items[tried], node->tag)) continue;
            last = following->starts.items[tried];
            next = tried + 1;
            break;
        }
        following->of_node[node->index] = last;
    }
}

/* ---- Placing ---- */

static Span find_attribute(Str text, Span tag, Str name) {
    for (size_t at = tag.start; (at = str_find(str_slice(text, 0, tag.end), name, at)) != STR_NOT_FOUND; at++) {
        char before = text.ptr[at - 1];
        if ((is_html_space(before) || strchr("(,'\"", before)) && is_word_at(text, at, name) &&
            text.ptr[at + name.len] != '.')
            return span_of(at, at + name.len);
    }
    return (Span){0};
}

static Span place_of(const Following *following, const Markup *markup, const duovue_finding *found) {
    const Node *node = markup_node_at(markup, found->start.offset);
    const Attribute *attribute = markup_attribute_at(node, found->start.offset);
    uint32_t start = following->of_node[node->index];
    Str text = near(following, start);
    Span tag = {start, skip_tag(text, start)}, place = {0};
    if (attribute) {
        place = find_attribute(text, tag, str_slice(markup->text, attribute->span.start, attribute->modifiers.end));
    } else if (node->kind == NODE_TEXT) {
        size_t at = found->marked.len ? str_find(text, found->marked, tag.end) : STR_NOT_FOUND;
        if (at != STR_NOT_FOUND) place = span_of(at, at + found->marked.len);
    }
    uint32_t end = line_end(text, start);
    return place.end ? place : (Span){start, tag.end < end ? tag.end : end};
}

static const duovue_block *pug_block(const Document *component) {
    for (const duovue_block *block = component->blocks; block < component->blocks + component->block_count; block++) {
        Str lang = STR_IS(block->type, "template") && !block_attribute(block, STR("src")) ? template_language(block)
                                                                                          : STR_NONE;
        if (STR_IS(lang, "pug") || STR_IS(lang, "jade")) return block;
    }
    return NULL;
}

void place_in_pug(Arena *arena, const Document *component, Str text, const PublicFindingVec *findings) {
    const Document *html = component->template;
    const duovue_block *block = html && html->is_generated && findings->len ? pug_block(component) : NULL;
    if (!block) return;
    /* A rewrite of the script may have moved the template, but has not changed it. */
    Str source = str_span(component->text, block->content);
    size_t start = text.ptr == component->text.ptr ? block->content.start : str_find(text, source, 0);
    if (start == STR_NOT_FOUND) return;
    Following following = {arena, .text = str_slice(text, 0, start + source.len)};
    find_starts(&following, (uint32_t)start);
    follow_nodes(&following, html->markup, (uint32_t)start);
    Locator locator = locator_new(arena, text);
    for (duovue_finding *found = findings->items; found < findings->items + findings->len; found++) {
        if (!str_equal(found->path, html->shown) || found->side != DUOVUE_DIALECT_VUE3 || !found->start.line) continue;
        found->marked =
            str_slice(found->text, found->start.offset, found->end.line ? found->end.offset : found->start.offset);
        Span place = place_of(&following, html->markup, found);
        found->start = locate(&locator, place.start);
        found->end = locate(&locator, place.end);
        found->path = component->shown;
        found->text = text;
    }
}
