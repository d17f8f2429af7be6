#include "backend-vue3/generate/mapper.h"

#include <stdlib.h>

#include "core/base/position.h"
#include "core/base/unicode.h"

/* Both count from 0, and columns count UTF-16 units. */
typedef struct {
    uint32_t line, column;
} Place;

typedef struct {
    uint32_t offset; /* in the output */
    Place original;
    uint32_t name; /* its index plus 1, or 0 */
} Segment;

struct Vue3Mapper {
    Arena *arena;
    Locator locator;
    Place origin; /* of the template in its file */
    VEC(Segment) segments;
    Map names;
    uint32_t skipped_lines;
};

Vue3Mapper *vue3_mapper_new(Compilation *compilation) {
    enum { SOURCE_BYTES_PER_SEGMENT = 6 };
    Arena *arena = compilation->arena;
    Vue3Mapper *mapper = ARENA_NEW(arena, Vue3Mapper);
    mapper->arena = arena;
    mapper->locator = locator_as_vue_counts(arena, compilation->source);
    mapper->origin = (Place){compilation->options->vue3.lines_before, compilation->options->vue3.columns_before};
    VEC_START(arena, &mapper->segments, (uint32_t)compilation->source.len / SOURCE_BYTES_PER_SEGMENT + 1);
    return mapper;
}

void vue3_map_skip_lines(Vue3Writer *writer, uint32_t count) {
    if (writer->mapper) writer->mapper->skipped_lines += count;
}

/* ---- Encoding ---- */

/* Base64 VLQ. Returns the end of what it wrote. */
static inline char *put_difference(char *at, uint32_t value, uint32_t previous) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    enum { DIGIT_BITS = 5, MORE = 1 << DIGIT_BITS };
    int64_t difference = (int64_t)value - previous;
    uint32_t rest = (uint32_t)llabs(difference) << 1 | (difference < 0);
    for (; UNLIKELY(rest >= MORE * MORE); rest >>= DIGIT_BITS) *at++ = digits[MORE | rest % MORE];
    /* One digit is as likely as two, so both are written and no branch is taken. */
    unsigned has_second = rest >= MORE;
    at[0] = digits[has_second * MORE | rest % MORE];
    at[1] = digits[rest / MORE];
    return at + 1 + has_second;
}

/* A comma within a line, and otherwise a semicolon for each line that has ended. */
static inline char *put_separator(char *at, uint32_t lines, bool is_first) {
    enum { FEW = 8 };
    memset(at, ';', FEW);
    if (UNLIKELY(lines > FEW)) memset(at, ';', lines);
    *at = ",;"[lines != 0];
    return at + lines + (!lines & !is_first);
}

/* Each segment is written as its differences from the one before. */
static Str encode_segments(const Vue3Mapper *mapper, Str code) {
    enum { MOST_BYTES = 48, USUAL_BYTES = 8 };
    Buf out = buf_new(mapper->arena, (size_t)mapper->segments.len * USUAL_BYTES + MOST_BYTES);
    Stretch stretch = stretch_first(code, true);
    Segment last = {0};
    uint32_t line = 1 + mapper->skipped_lines, column = 1, name = 1;
    for (uint32_t i = 0; i < mapper->segments.len; i++) {
        Segment segment = mapper->segments.items[i];
        if (UNLIKELY(!memcmp(&segment, &last, sizeof segment)) && i) continue;
        while (segment.offset - stretch.start.offset >= STRETCH_BYTES) stretch_advance(&stretch, code, true);
        Position generated = stretch_position(&stretch, code, segment.offset);
        uint32_t lines = generated.line - line;
        char *at = put_separator(buf_reserve(&out, MOST_BYTES + lines), lines, !i);
        at = put_difference(at, generated.column - 1, (column - 1) * !lines);
        at = put_difference(at, 0, 0); /* there is one source */
        at = put_difference(at, segment.original.line, last.original.line);
        at = put_difference(at, segment.original.column, last.original.column);
        if (segment.name) {
            at = put_difference(at, segment.name, name);
            name = segment.name;
        }
        out.len = (size_t)(at - out.ptr);
        last = segment;
        line = generated.line;
        column = generated.column;
    }
    return buf_finish(&out);
}

const duovue_source_map *vue3_mapper_finish(Vue3Mapper *mapper, Str code) {
    Str *names = ARENA_ARRAY(mapper->arena, Str, mapper->names.len);
    for (uint32_t i = 0; i < mapper->names.len; i++) names[i] = mapper->names.items[i].key;
    duovue_source_map *map = ARENA_NEW(mapper->arena, duovue_source_map);
    *map = (duovue_source_map){encode_segments(mapper, code), names, mapper->names.len};
    return map;
}

/* ---- Collecting ---- */

static uint32_t name_number(Vue3Mapper *mapper, Str code) {
    if (!STR_STARTS(code, "_ctx.")) return 0;
    Str name = str_from(code, strlen("_ctx."));
    if (!vue3_is_simple_identifier(name)) return 0;
    MapEntry *entry = map_entry(mapper->arena, &mapper->names, name, NULL);
    if (!entry->number) entry->number = mapper->names.len;
    return (uint32_t)entry->number;
}

static inline void add_segment(Vue3Writer *writer, Place original, Str code) {
    Vue3Mapper *mapper = writer->mapper;
    VEC_PUSH(mapper->arena, &mapper->segments,
             (Segment){(uint32_t)writer->out.len, original, name_number(mapper, code)});
}

static inline Place place_in_file(Vue3Mapper *mapper, uint32_t offset) {
    Position position = locate(&mapper->locator, offset);
    uint32_t indent = position.line == 1 ? mapper->origin.column : 0;
    return (Place){position.line - 1 + mapper->origin.line, position.column - 1 + indent};
}

void vue3_add_start_segment(Vue3Writer *writer, const Vue3Node *node) {
    Str code = node->kind == VUE3_SIMPLE && !node->is_static ? vue3_content(node) : STR_NONE;
    add_segment(writer, place_in_file(writer->mapper, node->span.start), code);
}

static int compare_ends(const void *a, const void *b) {
    uint32_t left = ((const Span *)a)->end, right = ((const Span *)b)->end;
    return (left > right) - (left < right);
}

/* The end of a node that Vue has not read yet when it places that end, and whose line breaks it therefore misses: the
 * tail of an end tag, or what a comment such as `</1>` takes in after itself. */
static Span unread_tail(const Vue3Context *context, const Vue3Node *node) {
    uint32_t end = node->span.end;
    if (node->kind == VUE3_COMMENT) {
        Str text = as_text(node)->content;
        size_t text_end = (size_t)(text.ptr - context->compilation->source.ptr) + text.len;
        return span_of(text_end < end ? text_end : end, end);
    }
    const Span *tail = NULL;
    if (context->end_tag_tails.len)
        tail =
            bsearch(&node->span, context->end_tag_tails.items, context->end_tag_tails.len, sizeof(Span), compare_ends);
    return tail ? *tail : span_of(end, end);
}

void vue3_add_end_segment(Vue3Writer *writer, const Vue3Node *node) {
    Span tail = unread_tail(writer->context, node);
    Place place = place_in_file(writer->mapper, tail.start);
    if (tail.start < tail.end)
        place.column += (uint32_t)utf16_length(str_span(writer->context->compilation->source, tail));
    add_segment(writer, place, STR_NONE);
}

/* Vue finds an identifier by moving on from the expression's start, and on the way counts the line breaks of the
 * identifier's own text, not the expression's. Its maps are matched here, flaw and all. */
static Place advance(Place place, Str text, uint32_t units) {
    uint32_t line_start = 0;
    for (size_t at = 0, feed; (feed = str_scan(text, at, block_is_line_feed)) < text.len; at = feed + 1) {
        uint32_t next = line_start + (uint32_t)utf16_length(str_slice(text, at, feed + 1));
        if (next > units) break;
        line_start = next;
        place = (Place){place.line + 1, 0};
    }
    place.column += units - line_start;
    return place;
}

void vue3_write_mapped_identifiers(Vue3Writer *writer, const Vue3Expression *expression) {
    const Vue3Script *script = expression->script;
    uint32_t offset = expression->node.span.start;
    Place base = place_in_file(writer->mapper, offset == DUOVUE_NO_OFFSET ? 0 : offset);
    uint32_t written = 0, read = 0, units = 0;
    for (uint32_t i = 0; i < script->identifier_count; i++) {
        const Vue3Identifier *identifier = &script->identifiers[i];
        Str source = str_span(script->source, identifier->written),
            code = str_span(expression->content, identifier->rewritten);
        if (identifier->written.start > read) {
            units += (uint32_t)utf16_length(str_slice(script->source, read, identifier->written.start));
            read = identifier->written.start;
        }
        buf_put(&writer->out, str_slice(expression->content, written, identifier->rewritten.start));
        add_segment(writer, advance(base, source, units), code);
        buf_put(&writer->out, code);
        add_segment(writer, advance(base, source, units + (uint32_t)utf16_length(source)), STR_NONE);
        written = identifier->rewritten.end;
    }
    buf_put(&writer->out, str_from(expression->content, written));
}
