#include "backend-vue3/parse/props.h"

#include "backend-vue3/expression/expression.h"
#include "backend-vue3/parse/loop.h"
#include "core/base/unicode.h"
#include "core/html/whitespace.h"

static const Problem DUPLICATE_ATTRIBUTE = {"duplicate-attribute", 2, "`{}` is given twice; remove one", false};
static const Problem MISSING_VALUE = {"missing-attribute-value", 13, "put a value after the `=`, or remove it", false};
static const Problem BAD_NAME_CHARACTER = {
    "attribute-name-character", 17,
    "a quote or `<` cannot be part of an attribute's name; look for a missing `=`, quote or `>` before it", false};
static const Problem BAD_VALUE_CHARACTER = {"unquoted-value-character", 18,
                                            "a value with this character in it needs quotes around it", false};
static const Problem MISSING_DIRECTIVE_NAME = {"missing-directive-name", 26, "write a directive's name after `v-`",
                                               false};
static const Problem UNCLOSED_ARGUMENT = {"unclosed-dynamic-argument", 27,
                                          "close the argument with `]`; it cannot hold spaces, `/`, `>` or `=`", false};

static void report_at(Vue3Context *context, const Problem *problem, size_t offset) {
    report(context->compilation, problem, span_of(offset, offset));
}

/* A part of the name. A hook may have made the name longer than the place it was written in. */
static Span name_part(const HtmlAttribute *attribute, size_t start, size_t end) {
    Span name = attribute->token.name;
    return span_of(name.start + start < name.end ? name.start + start : name.end,
                   name.start + end < name.end ? name.start + end : name.end);
}

static inline BlockTest is_bad_in_name(Block block) { return (block == '"') | (block == '\'') | (block == '<'); }
static inline BlockTest is_bad_in_value(Block block) { return is_bad_in_name(block) | (block == '=') | (block == '`'); }

static void check_plain_name(Vue3Context *context, const HtmlAttribute *attribute) {
    for (size_t at = 1; (at = str_scan(attribute->name, at, is_bad_in_name)) < attribute->name.len; at++)
        report_at(context, &BAD_NAME_CHARACTER, name_part(attribute, at, at).start);
}

static void check_unquoted_value(Vue3Context *context, Span value) {
    Str text = str_slice(context->compilation->source, 0, value.end);
    for (size_t at = value.start; (at = str_scan(text, at, is_bad_in_value)) < text.len; at++)
        report_at(context, &BAD_VALUE_CHARACTER, at);
}

typedef struct {
    Str name;         /* null for a plain attribute */
    size_t arg_start; /* the argument runs from here to `end`; equal when there is none */
    size_t end;       /* of all before the modifiers */
    Vue3PropKind kind;
    bool arg_unclosed;
} DirectiveHead;

static inline BlockTest ends_name(Block block) { return (block == ':') | (block == '.'); }
static inline BlockTest shapes_argument(Block block) { return (block == '.') | (block == '[') | (block == ']'); }

static DirectiveHead split_directive(Str raw) {
    DirectiveHead head = {.arg_start = 1};
    switch (raw.ptr[0]) {
    case ':':
    case '.': head.name = STR("bind"), head.kind = VUE3_V_BIND; break;
    case '@': head.name = STR("on"), head.kind = VUE3_V_ON; break;
    case '#': head.name = STR("slot"), head.kind = VUE3_V_SLOT; break;
    default:
        if (!STR_STARTS(raw, "v-")) return head;
        head.arg_start = str_scan(raw, 2, ends_name);
        head.name = str_slice(raw, 2, head.arg_start);
        head.kind = vue3_directive_kind(head.name);
        head.arg_start += head.arg_start < raw.len && raw.ptr[head.arg_start] == ':';
    }
    for (head.end = head.arg_start; (head.end = str_scan(raw, head.end, shapes_argument)) < raw.len; head.end++) {
        char c = raw.ptr[head.end];
        if (c == '.' && !head.arg_unclosed) break;
        if (c != '.') head.arg_unclosed = c == '[';
    }
    return head;
}

static Vue3Node *read_argument(Vue3Context *context, const HtmlAttribute *attribute, DirectiveHead head) {
    Str text = str_slice(attribute->name, head.arg_start, head.end);
    Span span = name_part(attribute, head.arg_start, head.end);
    if (text.ptr[0] != '[') {
        /* An open bracket takes the character that ended the name along. */
        Str next = {context->compilation->source.ptr + attribute->token.name.end, 1};
        return vue3_string(context, head.arg_unclosed ? STR_CAT(context->arena, text, next) : text, span);
    }
    /* The last character goes, even where the bracket closed before it. */
    if (!head.arg_unclosed) do
            text.len--;
        while (utf8_is_continuation(text.ptr[text.len]));
    return vue3_expression(context, str_from(text, 1), span, VUE3_AS_EXPRESSION);
}

static void add_modifier(Vue3Context *context, Vue3Prop *prop, Vue3Node *modifier) {
    if (!prop->modifiers) prop->modifiers = vue3_empty_array(context);
    VEC_PUSH(context->arena, prop->modifiers, modifier);
}

static void read_modifiers(Vue3Context *context, const HtmlAttribute *attribute, size_t dot, Vue3Prop *prop) {
    Str raw = attribute->name;
    if (prop->kind == VUE3_V_SLOT) {
        /* A slot has no modifiers: the dots belong to its name. */
        if (!prop->arg) return;
        as_expression(prop->arg)->content = STR_CAT(context->arena, vue3_content(prop->arg), str_from(raw, dot));
        prop->arg->span.end = attribute->token.name.end;
        return;
    }
    for (size_t end; dot < raw.len; dot = end) {
        end = str_find_byte(raw, '.', dot + 1);
        if (end == STR_NOT_FOUND) end = raw.len;
        add_modifier(context, prop,
                     vue3_string(context, str_slice(raw, dot + 1, end), name_part(attribute, dot + 1, end)));
    }
}

static Vue3Syntax syntax_of(Vue3PropKind kind, Str value) {
    if (kind == VUE3_V_FOR) return VUE3_UNPARSED;
    if (kind == VUE3_V_SLOT) return VUE3_AS_PARAMS;
    return kind == VUE3_V_ON && str_has_byte(value, ';') ? VUE3_AS_STATEMENTS : VUE3_AS_EXPRESSION;
}

static void read_directive(Vue3Context *context, const HtmlAttribute *attribute, DirectiveHead head, Vue3Prop *prop) {
    prop->kind = head.kind;
    prop->name = head.name;
    prop->raw_name = attribute->name;
    if (attribute->name.ptr[0] == '.') add_modifier(context, prop, VUE3_CODE(context, "prop"));
    if (head.end > head.arg_start) prop->arg = read_argument(context, attribute, head);
    if (head.end < attribute->name.len) read_modifiers(context, attribute, head.end, prop);
    if (!attribute->value.ptr || attribute->token.end == DUOVUE_NO_OFFSET) return;
    prop->exp =
        vue3_expression(context, attribute->value, attribute->token.value, syntax_of(prop->kind, attribute->value));
    if (prop->kind == VUE3_V_FOR) prop->loop = vue3_read_loop(context, attribute->value, attribute->token.value);
}

static void read_plain(Vue3Context *context, const HtmlAttribute *attribute, Vue3Prop *prop) {
    prop->name = attribute->name;
    prop->value = attribute->value;
    if (STR_IS(prop->name, "class") && prop->value.len)
        prop->value = str_trim(html_condense(context->arena, prop->value));
    const duovue_attribute *token = &attribute->token;
    if (token->quote == DUOVUE_UNQUOTED && token->end == token->value.start)
        report_at(context, &MISSING_VALUE, token->end);
}

static Span quoted_value_span(const duovue_attribute *token) {
    bool quoted = token->quote >= DUOVUE_SINGLE_QUOTED;
    return span_of(token->value.start - quoted, token->value.end + quoted);
}

/* v-pre also holds for the directives written before it. */
static void demote_directives(Vue3Element *element) {
    for (uint32_t i = 0; i < element->props.len; i++) {
        Vue3Prop *prop = element->props.items[i];
        if (prop->kind == VUE3_ATTRIBUTE) continue;
        bool has_text = prop->exp && vue3_content(prop->exp).len;
        *prop = (Vue3Prop){.span = prop->span,
                           .name_span = prop->name_span,
                           .value_span = has_text ? prop->value_span : span_of(prop->span.end, prop->span.end),
                           .name = prop->raw_name,
                           .value = prop->exp ? vue3_content(prop->exp) : STR_NONE};
        element->prop_names |= str_filter_bit(prop->name);
    }
    element->prop_kinds = element->props.len ? VUE3_BIT(VUE3_ATTRIBUTE) : 0;
}

/* Whether the newest prop repeats a name. Earlier ones enter the map only now, since it is seldom asked. */
static bool repeats_name(Vue3PropReader *reader, const Vue3Props *props) {
    bool is_new = true;
    for (; reader->seen_count < props->len; reader->seen_count++) {
        const Vue3Prop *prop = props->items[reader->seen_count];
        is_new = map_add(reader->context->arena, &reader->seen_names, prop->raw_name.ptr ? prop->raw_name : prop->name);
    }
    return !is_new;
}

static void read_prop(Vue3PropReader *reader, const HtmlAttribute *attribute, Vue3Element *element) {
    Vue3Context *context = reader->context;
    const duovue_attribute *token = &attribute->token;
    DirectiveHead head = split_directive(attribute->name);
    if (!head.name.ptr) check_plain_name(context, attribute);
    bool is_cut_off = token->name.end == context->compilation->source.len;
    if (head.name.ptr && !head.name.len && !reader->verbatim && !(is_cut_off && STR_IS(attribute->name, "v-")))
        report_at(context, &MISSING_DIRECTIVE_NAME, token->name.start);
    if (is_cut_off) return;

    Vue3Prop *prop = ARENA_NEW(context->arena, Vue3Prop);
    prop->span = span_of(token->name.start, token->end);
    prop->name_span = token->name;
    prop->value_span = quoted_value_span(token);
    if (head.name.len && !reader->verbatim)
        read_directive(context, attribute, head, prop);
    else
        read_plain(context, attribute, prop);
    /* A directive without a name is the attribute `v-`, whatever follows that. */
    if (head.name.ptr && !head.name.len && !reader->verbatim) prop->name.len = strlen("v-");
    if (head.arg_unclosed) report_at(context, &UNCLOSED_ARGUMENT, token->name.end);
    if (token->quote == DUOVUE_UNQUOTED) check_unquoted_value(context, token->value);

    if (prop->kind == VUE3_V_PRE) {
        reader->verbatim = true;
        demote_directives(element);
        return;
    }
    element->has_valueless_bind |= prop->kind == VUE3_V_BIND && !prop->exp;
    uint64_t earlier_names = element->prop_names;
    vue3_add_prop(context, element, prop);
    bool is_renamed = prop->kind == VUE3_ATTRIBUTE && prop->name.len != attribute->name.len;
    if (element->prop_names == earlier_names && !is_renamed && repeats_name(reader, &element->props))
        REPORT(context->compilation, &DUPLICATE_ATTRIBUTE, span_of(token->name.start, token->name.start),
               attribute->name);
}

void vue3_read_props(Vue3PropReader *reader, const duovue_tag *tag, Vue3Element *element) {
    Vue3Context *context = reader->context;
    read_attributes(context->compilation, DUOVUE_DIALECT_VUE3, tag, &reader->attributes);
    uint32_t count = reader->attributes.len;
    if (!count) return;
    element->props = (Vue3Props){ARENA_ARRAY(context->arena, Vue3Prop *, count), 0, count};
    map_clear(&reader->seen_names);
    reader->seen_count = 0;
    for (uint32_t i = 0; i < count; i++) read_prop(reader, &reader->attributes.items[i], element);
}
