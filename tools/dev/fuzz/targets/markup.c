/* The tokenizer and the block splitter. */
#include "tools/dev/fuzz/invariants.h"

typedef struct {
    Str text;
    uint32_t reached; /* the end of the last token */
    bool obeys_tags;
} Tokens;

static void require_inside(Str text, Span inner, Span outer) {
    require_span(text, inner);
    REQUIRE(inner.start >= outer.start && inner.end <= outer.end);
}

static void take_token(Tokens *tokens, Span span) {
    require_span(tokens->text, span);
    REQUIRE(span.start >= tokens->reached);
    tokens->reached = span.end;
}

static duovue_scan on_end(void *user, const duovue_tag *tag) {
    Tokens *tokens = user;
    take_token(tokens, tag->span);
    /* Vue 2 ends a raw element with its start tag's name. */
    require_inside(tokens->text, tag->name, span_of(0, tag->span.end));
    return 0;
}

/* Any tag can ask for any scan, by the first letter of its name. */
static duovue_scan on_start(void *user, const duovue_tag *tag) {
    const Tokens *tokens = user;
    on_end(user, tag);
    REQUIRE(tag->name.start == tag->span.start + 1 && tag->name.end > tag->name.start);
    Span rest = {tag->name.end, tag->span.end};
    for (size_t i = 0; i < tag->attribute_count; i++) {
        const duovue_attribute *attribute = &tag->attributes[i];
        require_inside(tokens->text, attribute->name, rest);
        rest.start = attribute->name.end;
        if (attribute->quote != DUOVUE_NO_VALUE) require_inside(tokens->text, attribute->value, rest);
        REQUIRE(attribute->end <= rest.end || (tag->unfinished && i + 1 == tag->attribute_count));
    }
    return tokens->obeys_tags ? tokens->text.ptr[tag->name.start] % (DUOVUE_SCAN_STOP + 1) : 0;
}

static void on_chars(void *user, Span text, duovue_chars_kind kind) {
    Tokens *tokens = user;
    if (kind == DUOVUE_CHARS_UNPARSED) {
        REQUIRE(text.end == tokens->text.len);
        /* Vue 3 gives the last character of `</a ` twice. */
        if (tokens->reached == text.end && text.end - text.start <= UTF8_MAX_BYTES) tokens->reached = text.start;
    }
    take_token(tokens, text);
}

static void on_wrapped(void *user, Span whole, Span inner) {
    Tokens *tokens = user;
    take_token(tokens, whole);
    require_inside(tokens->text, inner, whole);
}

static void on_error(void *user, int code, uint32_t offset) {
    const Tokens *tokens = user;
    REQUIRE(code >= 0 && offset <= tokens->text.len);
}

static void tokenize_input(FuzzInput *input, duovue_dialect dialect) {
    static const duovue_token_handlers HANDLERS = {on_start, on_end, on_chars, on_wrapped, on_wrapped, on_error};
    Tokens tokens = {input->text, .obeys_tags = choose_flag(input)};
    duovue_status status =
        duovue_tokenize(input->compiler, input->text, dialect, choose_delimiters(input), &HANDLERS, &tokens);
    REQUIRE(status == (is_utf8(input->text) ? DUOVUE_OK : DUOVUE_REFUSED));
}

static void split_input(FuzzInput *input, duovue_dialect dialect) {
    const duovue_blocks *result = duovue_split(input->compiler, input->text, dialect);
    REQUIRE((result->status == DUOVUE_OK) == !result->error_count);
    require_diagnostics(input->text, result->errors, result->error_count);
    Tokens tokens = {.text = input->text};
    for (size_t i = 0; i < result->block_count; i++) {
        const duovue_block *block = &result->blocks[i];
        REQUIRE(block->type.len && is_utf8(block->type));
        take_token(&tokens, block->start_tag);
        take_token(&tokens, block->content);
        for (size_t k = 0; k < block->attribute_count; k++)
            REQUIRE(is_utf8(block->attributes[k].name) && is_utf8(block->attributes[k].value));
    }
}

void fuzz_one(FuzzInput *input) {
    bool is_file = choose_flag(input);
    (is_file ? split_input : tokenize_input)(input, choose_dialect(input));
}
