/* Text and comments: whitespace, entities and interpolations. */
#include "backend-vue2/parse/parse.h"
#include "core/base/unicode.h"
#include "core/html/entities.h"
#include "core/html/whitespace.h"

static Vue2Text *append(Vue2Builder *builder, Str text, Span span) {
    Vue2Text *node = ARENA_ARRAY(builder->arena, Vue2Text, 1);
    *node = (Vue2Text){.node = {.span = span, .type = VUE2_TEXT}, .text = text};
    VEC_PUSH(builder->arena, &builder->parent->children, &node->node);
    return node;
}

void vue2_add_comment(Vue2Builder *builder, Span whole, Span text) {
    append(builder, str_span(builder->compilation->source, text), whole)->node.is_comment = true;
}

static bool keeps_blank(const Vue2Builder *builder, Str blank) {
    const duovue_options *options = builder->compilation->options;
    if (!builder->parent->children.len) return false;
    if (options->whitespace == DUOVUE_WHITESPACE_CONDENSE)
        return !str_has_byte(blank, '\n') && !str_has_byte(blank, '\r');
    return options->whitespace == DUOVUE_WHITESPACE_PRESERVE || toggle_or(options->vue2.preserve_whitespace, true);
}

static void add_literal_part(Vue2Builder *builder, Str text, size_t start, size_t end) {
    if (start < end) VEC_PUSH(builder->arena, &builder->parts, (Vue2TextPart){.text = str_slice(text, start, end)});
}

static void split_into_parts(Vue2Builder *builder, Vue2Text *node) {
    const Vue2Delimiters *delimiters = &builder->delimiters;
    Str text = node->text;
    size_t at = 0;
    builder->parts.len = 0;
    for (Span found; vue2_find_interpolation(delimiters, text, at, &found); at = found.end) {
        add_literal_part(builder, text, at, found.start);
        Str written = str_trim(str_slice(text, found.start + delimiters->open.len, found.end - delimiters->close.len));
        VEC_PUSH(builder->arena, &builder->parts,
                 (Vue2TextPart){.text = vue2_apply_filters(builder->arena, written), .written = written});
    }
    if (!at) return;
    add_literal_part(builder, text, at, text.len);
    node->node.type = VUE2_INTERPOLATED_TEXT;
    node->part_count = builder->parts.len;
    node->parts = ARENA_ARRAY(builder->arena, Vue2TextPart, node->part_count);
    memcpy(node->parts, builder->parts.items, node->part_count * sizeof *node->parts);
}

/* Parts are found in decoded text, so their spans come from finding them again in the source. */
static bool locate_parts(const Vue2Builder *builder, Vue2Text *node) {
    Str source = str_slice(builder->compilation->source, 0, node->node.span.end);
    size_t at = node->node.span.start;
    Span next;
    bool has_next = vue2_find_interpolation(&builder->delimiters, source, at, &next);
    for (uint32_t i = 0; i < node->part_count; i++) {
        Vue2TextPart *part = &node->parts[i];
        if (!part->written.ptr) {
            part->span = span_of(at, has_next ? next.start : source.len);
            continue;
        }
        if (!has_next) return false;
        part->span = next;
        at = next.end;
        has_next = vue2_find_interpolation(&builder->delimiters, source, at, &next);
    }
    return !has_next;
}

void vue2_add_text(Vue2Builder *builder, Span span, bool placed) {
    const Vue2Element *parent = builder->parent;
    Str text = str_span(builder->compilation->source, span);
    if (builder->in_pre_tag || js_skip_space(builder->compilation->source, span.start) < span.end) {
        if (parent->tag_id != VUE2_TAG_SCRIPT && parent->tag_id != VUE2_TAG_STYLE)
            text = decode_entities(builder->arena, text, ENTITIES_VUE2_TEXT);
        if (!builder->in_pre_tag && builder->compilation->options->whitespace == DUOVUE_WHITESPACE_CONDENSE)
            text = html_condense(builder->arena, text);
    } else {
        text = keeps_blank(builder, text) ? STR(" ") : STR("");
    }

    bool lone_space = STR_IS(text, " ");
    if (!text.len || (lone_space && parent->children.len && vue2_is_lone_space(VEC_LAST(&parent->children)))) return;
    Vue2Text *node = append(builder, text, span);
    node->node.unplaced = !placed;
    if (lone_space || builder->in_v_pre) return;
    split_into_parts(builder, node);
    if (builder->locate_parts && !locate_parts(builder, node))
        for (uint32_t i = 0; i < node->part_count; i++) node->parts[i].span = span;
}
