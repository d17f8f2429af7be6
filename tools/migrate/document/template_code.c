#include "tools/migrate/document/template_code.h"

#include "core/loop_syntax.h"

typedef struct {
    Arena *arena;
    Document *document;
    Str open, close;
} Reading;

static Span span_in(const Reading *reading, Str part) {
    size_t start = (size_t)(part.ptr - reading->document->text.ptr);
    return span_of(start, start + part.len);
}

static const JsNode *add_code(const Reading *reading, Span span, bool is_handler, const SnippetScope *scope) {
    if (!str_trim_html(str_span(reading->document->text, span)).len) return NULL;
    return program_add_snippet(reading->arena, &reading->document->program, span, is_handler, scope);
}

static const SnippetScope *open_scope(const Reading *reading, Str parameters, const SnippetScope *outer) {
    if (!parameters.len) return outer;
    return program_open_scope(reading->arena, &reading->document->program, span_in(reading, parameters), outer);
}

static void read_text(const Reading *reading, Span span, const SnippetScope *scope) {
    Str text = str_slice(reading->document->text, 0, span.end);
    for (size_t open = span.start; (open = str_find(text, reading->open, open)) != STR_NOT_FOUND;) {
        size_t start = open + reading->open.len, close = str_find(text, reading->close, start);
        if (close == STR_NOT_FOUND) return;
        add_code(reading, span_of(start, close), false, scope);
        open = close + reading->close.len;
    }
}

static bool declares_slot(const Attribute *attribute) {
    return STR_STARTS(attribute->key, "#") || STR_IS(attribute->key, "v-slot");
}

static bool holds_code(const Attribute *attribute) {
    char first = attribute->key.ptr[0];
    return first == ':' || first == '@' || (STR_STARTS(attribute->key, "v-") && !declares_slot(attribute));
}

/* Gives the scope of the element's content. A v-for and a slot-scope reach the tag's other attributes too. */
static const SnippetScope *read_tag(const Reading *reading, const Node *node, const SnippetScope *outer) {
    const Attribute *loop = ATTRIBUTE(node, "v-for"), *slot_scope = ATTRIBUTE(node, "slot-scope"), *slot = NULL;
    if (!slot_scope && IS_TAG(node, "template")) slot_scope = ATTRIBUTE(node, "scope");
    LoopSyntax syntax = {0};
    bool loops = loop && loop->text.len && split_loop(loop->text, &syntax);
    const SnippetScope *scope = loops ? open_scope(reading, syntax.aliases, outer) : outer;
    if (slot_scope) scope = open_scope(reading, slot_scope->text, scope);

    for (const Attribute *attribute = node->attributes; attribute < node->attributes + node->attribute_count;
         attribute++) {
        Str argument = str_span(reading->document->text, attribute->argument);
        if (argument.len > 2 && STR_STARTS(argument, "[") && STR_ENDS(argument, "]"))
            add_code(reading, (Span){attribute->argument.start + 1, attribute->argument.end - 1}, false, scope);
        const JsNode **code = &reading->document->attribute_code[attribute->index];
        if (attribute == loop)
            *code = loops ? add_code(reading, span_in(reading, syntax.source), false, outer) : NULL;
        else if (declares_slot(attribute))
            slot = attribute;
        else if (attribute->key.len && holds_code(attribute))
            *code = add_code(reading, attribute->value, attribute->key.ptr[0] == '@', scope);
    }
    return slot ? open_scope(reading, slot->text, scope) : scope;
}

/* The markup's depth is limited, and so is this recursion. */
static void read_children(const Reading *reading, const Node *parent, const SnippetScope *scope) {
    for (const Node *node = parent->first; node; node = node->next) {
        if (node->verbatim) continue;
        if (node->kind == NODE_TEXT) read_text(reading, node->span, scope);
        if (node->kind == NODE_ELEMENT)
            read_children(reading, node, node->attribute_count ? read_tag(reading, node, scope) : scope);
    }
}

void document_read_template_code(Arena *arena, Document *document, const Str *delimiters) {
    bool is_custom = delimiters && delimiters[0].len && delimiters[1].len;
    Reading reading = {arena, document, is_custom ? delimiters[0] : STR("{{"), is_custom ? delimiters[1] : STR("}}")};
    document->attribute_code = arena_alloc_zeroed(arena, document->markup->attribute_count * sizeof(JsNode *));
    read_children(&reading, &document->markup->root, NULL);
}
