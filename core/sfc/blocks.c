#include "core/sfc/blocks.h"

#include "core/html/elements.h"
#include "core/html/entities.h"
#include "core/html/patterns.h"
#include "core/html/tokenizer.h"

/* An element whose end is found by counting tags of its name. */
typedef struct {
    Str name;
    size_t depth;
} Enclosure;

typedef struct {
    Compilation *compilation;
    duovue_dialect dialect;
    BlockVec blocks;
    Enclosure block;
    Enclosure verbatim;   /* the outermost v-pre element, where `{{` hides no tags */
    uint32_t last_closer; /* the last end tag with the open block's name, or 0 */
    bool may_leap;
    uint32_t landing; /* where a leap over the template's content ends, or 0 */
    bool has_debris;  /* since then, text or an end tag stood between the blocks */
} Splitter;

static const Problem UNCLOSED_BLOCK = {
    "unclosed-block", DUOVUE_NO_CODE,
    "this <{}> block never ends; add its end tag, or close a quote, comment or element that is open inside it", false};

const duovue_block_attribute *block_attribute(const duovue_block *block, Str name) {
    for (size_t i = block->attribute_count; i-- > 0;)
        if (str_equal(block->attributes[i].name, name)) return &block->attributes[i];
    return NULL;
}

Str template_language(const duovue_block *block) {
    Str lang = block_attribute_value(block, STR("lang"));
    return str_equal_ascii_nocase(lang, STR("html")) ? STR_NONE : lang;
}

static duovue_block read_block(const Splitter *splitter, const duovue_tag *tag) {
    Arena *arena = splitter->compilation->arena;
    Str source = splitter->compilation->source;
    EntityRules rules = splitter->dialect == DUOVUE_DIALECT_VUE2 ? ENTITIES_VUE2_ATTRIBUTE : ENTITIES_VUE3_ATTRIBUTE;
    duovue_block_attribute *attributes = ARENA_ARRAY(arena, duovue_block_attribute, tag->attribute_count);
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const duovue_attribute *token = &tag->attributes[i];
        Str value = token->quote == DUOVUE_NO_VALUE ? STR_NONE : str_span(source, token->value);
        attributes[i] = (duovue_block_attribute){str_span(source, token->name), decode_entities(arena, value, rules)};
    }
    return (duovue_block){str_span(source, tag->name), attributes, tag->attribute_count, tag->span,
                          span_of(tag->span.end, tag->span.end)};
}

static duovue_scan markup_scan(const Splitter *splitter) { return splitter->verbatim.depth ? DUOVUE_SCAN_VERBATIM : 0; }

static duovue_scan content_scan(const Splitter *splitter, Str name) {
    char initial = ascii_lower(name.ptr[0]);
    if ((initial != 's' && initial != 't') || !(element_traits(name) & ELEMENT_VUE2_RAW)) return markup_scan(splitter);
    if (splitter->dialect == DUOVUE_DIALECT_VUE3 && name.ptr[0] != initial) return markup_scan(splitter);
    return DUOVUE_SCAN_RAW | (initial == 's' ? DUOVUE_SCAN_VERBATIM : markup_scan(splitter));
}

/* Tokenizing a template only to find its end would double the cost of compiling it. So its end tag is found
 * by counting `<template` and `</template`, wherever they stand. Returns 0 unless the count ends at the last
 * of them. One that a comment or a string hides can still mislead it, into the middle of a later block; the
 * rest of that block then shows as debris. */
static uint32_t count_to_template_end(Compilation *compilation, size_t at) {
    size_t depth = 1;
    uint32_t closer = 0;
    while (pattern_match(compilation, PATTERN_FIND_TEMPLATE_TAG, compilation->source, at)) {
        if (!depth) return 0;
        Span name = group_span(compilation->patterns, GROUP_MATCH);
        depth = compilation->source.ptr[name.start - 1] == '/' ? depth - 1 : depth + 1;
        closer = name.start - 2;
        at = name.end;
    }
    return depth ? 0 : closer;
}

static duovue_scan open_block(Splitter *splitter, const duovue_tag *tag) {
    duovue_block block = read_block(splitter, tag);
    VEC_PUSH(splitter->compilation->arena, &splitter->blocks, block);
    if (tag->self_closing || element_traits(block.type) & ELEMENT_VUE3_VOID) return 0;
    splitter->block = (Enclosure){block.type, 1};
    splitter->verbatim.depth = 0;
    splitter->last_closer = 0;
    bool is_html = STR_IS(block.type, "template") && !template_language(&block).ptr;
    if (is_html && splitter->may_leap) {
        splitter->may_leap = false;
        splitter->landing = count_to_template_end(splitter->compilation, tag->span.end);
        if (splitter->landing) return DUOVUE_SCAN_STOP;
    }
    /* Vue 2 reads every block as markup; Vue 3, only an HTML template. */
    if (splitter->dialect == DUOVUE_DIALECT_VUE2) return content_scan(splitter, block.type);
    return is_html ? 0 : DUOVUE_SCAN_RAW | DUOVUE_SCAN_VERBATIM;
}

static bool has_v_pre(Str source, const duovue_tag *tag) {
    for (size_t i = 0; i < tag->attribute_count; i++)
        if (STR_IS(str_span(source, tag->attributes[i].name), "v-pre")) return true;
    return false;
}

static bool encloses_like(const Enclosure *enclosure, Str name) {
    return enclosure->depth && name.len == enclosure->name.len && str_equal_ascii_nocase(name, enclosure->name);
}

static duovue_scan on_start(void *user, const duovue_tag *tag) {
    Splitter *splitter = user;
    if (!splitter->block.depth) return open_block(splitter, tag);
    if (tag->self_closing) return markup_scan(splitter);
    Str source = splitter->compilation->source;
    Str name = str_span(source, tag->name);
    splitter->block.depth += encloses_like(&splitter->block, name);
    splitter->verbatim.depth += encloses_like(&splitter->verbatim, name);
    if (!splitter->verbatim.depth && has_v_pre(source, tag) && !(element_traits(name) & ELEMENT_VUE3_VOID))
        splitter->verbatim = (Enclosure){name, 1};
    return content_scan(splitter, name);
}

static duovue_scan on_end(void *user, const duovue_tag *tag) {
    Splitter *splitter = user;
    Str name = str_span(splitter->compilation->source, tag->name);
    splitter->has_debris |= splitter->landing && !splitter->block.depth;
    splitter->verbatim.depth -= encloses_like(&splitter->verbatim, name);
    if (encloses_like(&splitter->block, name) && tag->span.end > tag->span.start) {
        splitter->last_closer = tag->span.start;
        if (--splitter->block.depth == 0) VEC_LAST(&splitter->blocks).content.end = tag->span.start;
    }
    return splitter->block.depth ? markup_scan(splitter) : 0;
}

static void on_chars(void *user, Span text, duovue_chars_kind kind) {
    Splitter *splitter = user;
    (void)kind;
    if (splitter->landing && !splitter->block.depth)
        splitter->has_debris |= html_skip_space(splitter->compilation->source, text.start) < text.end;
}

static size_t find_last(Str text, Str needle, size_t from) {
    size_t last = STR_NOT_FOUND;
    for (size_t found; (found = str_find(text, needle, from)) != STR_NOT_FOUND; from = found + 1) last = found;
    return last;
}

/* A fault inside a template can hide its end tag. The template then runs to the last likely one, where its
 * backend can say what the fault is. */
static void recover_unclosed_block(Splitter *splitter) {
    Compilation *compilation = splitter->compilation;
    duovue_block *block = &VEC_LAST(&splitter->blocks);
    size_t closer = splitter->last_closer ? splitter->last_closer
                                          : find_last(compilation->source, STR("</template"), block->content.start);
    bool likely = STR_IS(block->type, "template") && closer != STR_NOT_FOUND;
    block->content.end = (uint32_t)(likely ? closer : compilation->source.len);
    REPORT(compilation, &UNCLOSED_BLOCK, block->start_tag, block->type);
}

static void read_from(Splitter *splitter, size_t start) {
    static const duovue_token_handlers HANDLERS = {.start = on_start, .end = on_end, .chars = on_chars};
    Compilation *compilation = splitter->compilation;
    tokenize(compilation,
             &(TokenizeRequest){.dialect = splitter->dialect,
                                .range = span_of(start, compilation->source.len),
                                .delimiters = compilation->options ? compilation->options->delimiters : NULL,
                                .handlers = &HANDLERS,
                                .user = splitter});
}

BlockVec split_blocks(Compilation *compilation, duovue_dialect dialect) {
    Splitter splitter = {.compilation = compilation, .dialect = dialect, .may_leap = true};
    read_from(&splitter, 0);
    if (splitter.landing) read_from(&splitter, splitter.landing);
    if (splitter.landing && (splitter.has_debris || splitter.block.depth)) {
        splitter = (Splitter){.compilation = compilation, .dialect = dialect};
        read_from(&splitter, 0);
    }
    if (splitter.block.depth) recover_unclosed_block(&splitter);
    return splitter.blocks;
}
