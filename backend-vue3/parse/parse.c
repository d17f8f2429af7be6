#include "backend-vue3/parse/parse.h"

#include "backend-vue3/expression/expression.h"
#include "backend-vue3/parse/element_kind.h"
#include "backend-vue3/parse/props.h"
#include "backend-vue3/parse/whitespace.h"
#include "core/base/buf.h"
#include "core/base/unicode.h"
#include "core/html/elements.h"
#include "core/html/entities.h"
#include "core/html/tokenizer.h"

typedef struct {
    Vue3Element *element; /* null for the root */
    Str lower_tag;        /* filled in when an end tag does not match exactly */
    uint32_t first_child; /* in the builder's `children` */
    Vue3Namespace content_ns;
    bool begins_verbatim;
} OpenElement;

typedef struct {
    Vue3Context *context;
    Str source;
    VEC(OpenElement) open;
    Vue3Nodes children; /* of every open element, outermost first */
    Vue3PropReader props;
    Vue3Text *growing_text; /* the node whose content is `grown` */
    Buf grown;
    uint32_t pre_depth;
    bool in_foreign; /* no element is raw in SVG or MathML */
    Vue3ContentKind content;
} Builder;

static const Problem CDATA_IN_HTML = {
    "cdata-in-html", 1, "a CDATA section works only in SVG or MathML; write its text with entities", false};
static const Problem STRAY_END_TAG = {"stray-end-tag", 23,
                                      "no <{}> is open here; remove this end tag, or add its start tag", false};
static const Problem MISSING_END_TAG = {"missing-end-tag", 24, "this <{}> is never closed; add its end tag", false};

static const Problem TOKEN_PROBLEMS[] = {
    {"unfinished-tag", TOKEN_EOF_BEFORE_TAG_NAME,
     "the template ends where a tag's name should be; write `&lt;` for a plain `<`", false},
    {"unclosed-cdata", TOKEN_EOF_IN_CDATA, "a CDATA section is still open here; close it with `]]>`", false},
    {"unclosed-comment", TOKEN_EOF_IN_COMMENT, "a comment is still open here; close it with `-->`", false},
    {"unclosed-tag", TOKEN_EOF_IN_TAG, "the template ends inside a tag; look for a missing quote or `>`", false},
    {"missing-end-tag-name", TOKEN_MISSING_END_TAG_NAME, "name the element that this end tag closes", false},
    {"equals-before-name", TOKEN_EQUALS_BEFORE_NAME, "write an attribute's name before this `=`", false},
    {"processing-instruction", TOKEN_PROCESSING_INSTRUCTION,
     "`<?` works only in SVG or MathML; remove it, or write `&lt;?`", false},
    {"stray-slash", TOKEN_STRAY_SLASH, "a `/` in a tag belongs right before the `>`, or inside quotes", false},
    {"unclosed-interpolation", TOKEN_UNCLOSED_INTERPOLATION,
     "this interpolation is never closed; add its closing delimiter", false},
};

static Span point(size_t offset) { return span_of(offset, offset); }

static bool in_html(const Builder *builder) {
    const Vue3Element *parent = VEC_LAST(&builder->open).element;
    return !parent || parent->ns == VUE3_HTML;
}

static bool is_html_tag(const Vue3Element *element, Str tag) {
    return element->ns == VUE3_HTML && str_equal(element->tag, tag);
}

static duovue_scan next_scan(const Builder *builder) {
    bool verbatim = builder->props.verbatim || builder->content == VUE3_RAW_CONTENT;
    return (builder->content == VUE3_MARKUP_CONTENT ? 0 : DUOVUE_SCAN_RAW) | (verbatim ? DUOVUE_SCAN_VERBATIM : 0);
}

static void add_child(Builder *builder, Vue3Node *child) {
    VEC_PUSH(builder->context->arena, &builder->children, child);
}

/* Moves the innermost open element's children into a list of their own. */
static Vue3List *take_children(Builder *builder) {
    uint32_t first = VEC_LAST(&builder->open).first_child;
    size_t count = builder->children.len - first;
    if (!count) return vue3_empty_array(builder->context);
    Vue3Node **children = builder->children.items + first;
    if (builder->content == VUE3_MARKUP_CONTENT)
        count = vue3_settle_whitespace(builder->context, children, count, builder->pre_depth);
    builder->children.len = first;
    return vue3_list(builder->context, VUE3_ARRAY, children, count);
}

static void drop_leading_newline(const Vue3List *children) {
    if (!children->len || children->items[0]->kind != VUE3_TEXT) return;
    Str *text = &as_text(children->items[0])->content;
    *text = str_from(*text, STR_STARTS(*text, "\r\n") ? 2 : STR_STARTS(*text, "\n"));
}

static void close_element(Builder *builder, size_t end) {
    OpenElement open = VEC_LAST(&builder->open);
    Vue3Element *element = open.element;
    element->node.span.end = (uint32_t)end;
    element->children = take_children(builder);
    builder->open.len--;
    bool is_pre = is_html_tag(element, STR("pre"));
    if (is_pre || is_html_tag(element, STR("textarea"))) drop_leading_newline(element->children);
    builder->pre_depth -= is_pre;
    if (open.begins_verbatim) builder->props.verbatim = false;
    /* So inside a foreignObject, elements are raw again only after the first one has closed. */
    if (builder->in_foreign && in_html(builder)) builder->in_foreign = false;
}

static duovue_scan on_start(void *user, const duovue_tag *tag) {
    Builder *builder = user;
    Vue3Context *context = builder->context;
    if (builder->open.len > DUOVUE_MAX_ELEMENT_DEPTH) exceed_element_depth(context->compilation, tag->span);
    Vue3Element *element = VUE3_NEW(context, Vue3Element, VUE3_ELEMENT, tag->span);
    element->tag = str_span(builder->source, tag->name);
    element->start_tag = tag->span;
    element->end_tag = SPAN_NONE;
    element->self_closing = tag->self_closing;
    element->ns =
        vue3_element_namespace(element->tag, VEC_LAST(&builder->open).element, VEC_LAST(&builder->open).content_ns);
    bool was_verbatim = builder->props.verbatim;
    vue3_read_props(&builder->props, tag, element);
    if (tag->unfinished) return 0;

    uint32_t traits = element_traits(element->tag);
    element->verbatim = builder->props.verbatim;
    if (!element->verbatim) element->type = vue3_tag_type(context, element, traits);
    add_child(builder, &element->node);
    VEC_PUSH(context->arena, &builder->open,
             (OpenElement){.element = element,
                           .first_child = builder->children.len,
                           .content_ns = vue3_content_namespace(element),
                           .begins_verbatim = builder->props.verbatim && !was_verbatim});
    builder->pre_depth += is_html_tag(element, STR("pre"));
    bool is_void = traits & ELEMENT_VUE3_VOID;
    if (!is_void && !tag->self_closing && !builder->in_foreign && builder->source.ptr[tag->span.end - 1] == '>')
        builder->content = vue3_content_kind(element->tag);
    builder->in_foreign |= !is_void && element->ns != VUE3_HTML;
    if (is_void || tag->self_closing) close_element(builder, tag->span.end);
    return next_scan(builder);
}

/* The place in `open` of the innermost element of this name, or 0. */
static uint32_t find_open(Builder *builder, Str name) {
    uint32_t place = builder->open.len - 1;
    if (!place || str_equal(builder->open.items[place].element->tag, name)) return place;
    Str lower = str_lower(builder->context->arena, name);
    for (; place; place--) {
        OpenElement *open = &builder->open.items[place];
        if (!open->lower_tag.ptr) open->lower_tag = str_lower(builder->context->arena, open->element->tag);
        if (str_equal(open->lower_tag, lower)) break;
    }
    return place;
}

static void report_unclosed(Builder *builder) {
    const Vue3Element *element = VEC_LAST(&builder->open).element;
    REPORT(builder->context->compilation, &MISSING_END_TAG, point(element->start_tag.start), element->tag);
}

static duovue_scan on_end(void *user, const duovue_tag *tag) {
    Builder *builder = user;
    Str name = str_span(builder->source, tag->name);
    uint32_t place = find_open(builder, name);
    bool is_exact = place && str_equal(builder->open.items[place].element->tag, name);
    if (!is_exact && element_traits(name) & ELEMENT_VUE3_VOID) return next_scan(builder);
    if (!place) {
        REPORT(builder->context->compilation, &STRAY_END_TAG, point(tag->span.start), name);
        return next_scan(builder);
    }
    if (place < builder->open.len - 1) report_unclosed(builder);
    while (place < builder->open.len - 1) close_element(builder, tag->span.start);
    VEC_LAST(&builder->open).element->end_tag = tag->span;
    if (tag->span.end > tag->name.end + 2)
        VEC_PUSH(builder->context->arena, &builder->context->end_tag_tails, span_of(tag->name.end + 1, tag->span.end));
    close_element(builder, tag->span.end);
    builder->content = VUE3_MARKUP_CONTENT;
    return next_scan(builder);
}

static void add_text(Builder *builder, Str content, Span span) {
    bool has_sibling = builder->children.len > VEC_LAST(&builder->open).first_child;
    if (!has_sibling || VEC_LAST(&builder->children)->kind != VUE3_TEXT) {
        add_child(builder, vue3_text(builder->context, VUE3_TEXT, content, span));
        return;
    }
    Vue3Text *text = as_text(VEC_LAST(&builder->children));
    if (text != builder->growing_text) {
        builder->growing_text = text;
        builder->grown = buf_new(builder->context->arena, text->content.len + content.len);
        buf_put(&builder->grown, text->content);
    }
    buf_put(&builder->grown, content);
    text->content = buf_str(&builder->grown);
    text->node.span.end = span.end;
}

static void on_chars(void *user, Span span, duovue_chars_kind kind) {
    Builder *builder = user;
    Str content = str_span(builder->source, span);
    if (kind == DUOVUE_CHARS_CDATA && in_html(builder)) {
        report(builder->context->compilation, &CDATA_IN_HTML, point(span.start - strlen("<![CDATA[")));
        return;
    }
    if (kind == DUOVUE_CHARS_TEXT || (kind == DUOVUE_CHARS_RAW && builder->content == VUE3_ESCAPABLE_CONTENT))
        content = decode_entities(builder->context->arena, content, ENTITIES_VUE3_TEXT);
    add_text(builder, content, span);
}

/* Vue assumes `<!--` and `-->` around the text of `</1>`, and so takes in two UTF-16 units on each side. */
static Span as_if_comment(Str source, Span tag) {
    size_t start = tag.start, end = tag.end;
    while (utf16_length(str_slice(source, start, tag.start)) < 2) {
        if (!start) return tag;
        while (utf8_is_continuation(source.ptr[--start])) continue;
    }
    while (utf16_length(str_slice(source, tag.end, end)) < 2) {
        if (end == source.len) return tag;
        utf8_next(source, &end);
    }
    return span_of(start, end);
}

static void on_comment(void *user, Span whole, Span text) {
    Builder *builder = user;
    if (!builder->context->options.comments) return;
    if (builder->source.ptr[whole.start + 1] == '/')
        whole = as_if_comment(builder->source, span_of(text.start - strlen("</"), whole.end));
    add_child(builder, vue3_text(builder->context, VUE3_COMMENT, str_span(builder->source, text), whole));
}

static void on_interpolation(void *user, Span whole, Span inside) {
    Builder *builder = user;
    Vue3Context *context = builder->context;
    Str written = str_trim_html(str_span(builder->source, inside));
    size_t start = (size_t)(written.ptr - builder->source.ptr);
    Vue3Node *expression = vue3_expression(context, decode_entities(context->arena, written, ENTITIES_VUE3_TEXT),
                                           span_of(start, start + written.len), VUE3_AS_EXPRESSION);
    add_child(builder, vue3_wrapper(context, VUE3_INTERPOLATION, expression, whole));
}

static void on_error(void *user, int code, uint32_t offset) {
    Builder *builder = user;
    if (code == TOKEN_PROCESSING_INSTRUCTION && !in_html(builder)) return;
    for (size_t i = 0; i < COUNT_OF(TOKEN_PROBLEMS); i++)
        if (TOKEN_PROBLEMS[i].code == code) report(builder->context->compilation, &TOKEN_PROBLEMS[i], point(offset));
}

Vue3Parent *vue3_parse(Vue3Context *context) {
    static const duovue_token_handlers HANDLERS = {on_start, on_end, on_chars, on_comment, on_interpolation, on_error};
    Compilation *compilation = context->compilation;
    Builder builder = {.context = context, .source = compilation->source, .props = {.context = context}};
    Span everything = span_of(0, builder.source.len);
    VEC_PUSH(context->arena, &builder.open, (OpenElement){0});
    tokenize(compilation, &(TokenizeRequest){.dialect = DUOVUE_DIALECT_VUE3,
                                             .range = everything,
                                             .delimiters = compilation->options->delimiters,
                                             .handlers = &HANDLERS,
                                             .user = &builder});
    while (builder.open.len > 1) {
        report_unclosed(&builder);
        close_element(&builder, everything.end);
    }
    builder.content = VUE3_MARKUP_CONTENT;
    Vue3Parent *root = VUE3_NEW(context, Vue3Parent, VUE3_ROOT, everything);
    root->children = take_children(&builder);
    return root;
}
