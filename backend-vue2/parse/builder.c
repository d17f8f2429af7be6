/* Builds the tree from the tokenizer's events: which tag opens and closes what, and where it goes. */
#include "backend-vue2/parse/parse.h"
#include "backend-vue2/passes.h"
#include "core/base/unicode.h"
#include "core/base/words.h"
#include "core/html/tokenizer.h"

#include "backend-vue2/words/tags.words.inc"

static const Problem MISSING_END_TAG = {"missing-end-tag", DUOVUE_NO_CODE, "<{}> is never closed; add its end tag",
                                        false};
static const Problem UNREADABLE_END = {
    "malformed-tag", DUOVUE_NO_CODE, "the template ends in markup that cannot be read; complete or remove `{}`", false};
static const Problem SIDE_EFFECT_TAG = {"side-effect-tag", DUOVUE_NO_CODE,
                                        "<{}> is not rendered in a template; move it to a block of its own", false};
static const Problem MANY_ROOTS = {
    "multiple-roots", DUOVUE_NO_CODE,
    "a Vue 2 template has one root element; wrap the roots in one, or chain them with v-if and v-else", false};
static const Problem FRAGMENT_ROOT = {"fragment-root", DUOVUE_NO_CODE,
                                      "<{}> may give several nodes, so it cannot be the root; wrap it in an element",
                                      false};
static const Problem LOOPED_ROOT = {"v-for-on-root", DUOVUE_NO_CODE,
                                    "v-for would give several roots; wrap this element in another", false};
static const Problem TEXT_OUTSIDE_ROOT = {"text-outside-root", DUOVUE_NO_CODE,
                                          "the text `{}` is not rendered; put it inside a root element", false};
static const Problem ELSE_WITHOUT_IF = {"v-else-without-v-if", DUOVUE_NO_CODE,
                                        "{} on <{}> must come right after an element with v-if or v-else-if", false};
static const Problem TEXT_BETWEEN_BRANCHES = {
    "text-between-branches", DUOVUE_NO_CODE,
    "`{}` stands between the branches of a v-if and is not rendered; move it into one, or out of the chain", false};

static Vue2Element *new_element(Vue2Builder *builder, Str tag, uint32_t traits, Span span) {
    Vue2Element *element = ARENA_NEW(builder->arena, Vue2Element);
    element->node.type = VUE2_ELEMENT;
    element->node.span = element->start_tag = span;
    element->tag = tag;
    element->tag_id = (uint8_t)word_value(&TAG_IDS, tag);
    element->traits = traits;
    element->exact_places = builder->exact_places;
    element->reserved = traits & VUE2_RESERVED_TAG;
    element->parent = builder->parent;
    if (builder->parent && builder->parent->namespace)
        element->namespace = builder->parent->namespace;
    else if (traits & ELEMENT_VUE2_SVG)
        element->namespace = VUE2_NAMESPACE_SVG;
    else if (element->tag_id == VUE2_TAG_MATH)
        element->namespace = VUE2_NAMESPACE_MATH;
    return element;
}

/* ---- Roots ---- */

/* One fault of the root tends to cause more, so only the first is told. */
static void report_root_fault(Vue2Builder *builder, const Problem *problem, Span place, Str subject) {
    if (!builder->root_fault_reported) REPORT(builder->compilation, problem, place, subject);
    builder->root_fault_reported = true;
}

static void check_root(Vue2Builder *builder, const Vue2Element *root) {
    if (root->tag_id == VUE2_TAG_SLOT || root->tag_id == VUE2_TAG_TEMPLATE)
        report_root_fault(builder, &FRAGMENT_ROOT, vue2_start_place(&root->node), root->tag);
    if (vue2_attribute(root, VUE2_ATTR_V_FOR))
        report_root_fault(builder, &LOOPED_ROOT, vue2_attribute_place(root, VUE2_ATTR_V_FOR), root->tag);
}

static void add_later_root(Vue2Builder *builder, Vue2Element *element) {
    if (builder->root->branches.len && element->alternative) {
        check_root(builder, element);
        VEC_PUSH(builder->arena, &builder->root->branches, (Vue2Branch){vue2_alternative_condition(element), element});
    } else {
        report_root_fault(builder, &MANY_ROOTS, vue2_start_place(&element->node), element->tag);
    }
}

/* ---- Closing ---- */

static void add_branch(Vue2Builder *builder, Vue2Element *element) {
    Vue2NodeVec *siblings = &builder->parent->children;
    for (; siblings->len && VEC_LAST(siblings)->type != VUE2_ELEMENT; siblings->len--) {
        const Vue2Node *text = VEC_LAST(siblings);
        if (!vue2_is_lone_space(text))
            REPORT(builder->compilation, &TEXT_BETWEEN_BRANCHES, vue2_node_place(text),
                   str_trim(vue2_text(text)->text));
    }
    Vue2Element *previous = siblings->len ? vue2_element(VEC_LAST(siblings)) : NULL;
    if (previous && previous->branches.len) {
        VEC_PUSH(builder->arena, &previous->branches, (Vue2Branch){vue2_alternative_condition(element), element});
    } else {
        const Vue2Attribute *source = element->alternative;
        REPORT(builder->compilation, &ELSE_WITHOUT_IF, vue2_attribute_place(element, source->id), source->name,
               element->tag);
    }
}

static void trim_last_spaces(const Vue2Builder *builder, Vue2NodeVec *children) {
    while (!builder->in_pre_tag && children->len && vue2_is_lone_space(VEC_LAST(children))) children->len--;
}

static void close_element(Vue2Builder *builder, Vue2Element *element) {
    trim_last_spaces(builder, &element->children);
    if (!builder->in_v_pre && !element->synthetic) vue2_read_element(builder, element);

    if (!builder->parent) {
        if (element != builder->root) add_later_root(builder, element);
    } else if (element->alternative && !element->forbidden) {
        add_branch(builder, element);
    } else if (!element->forbidden) {
        /* A scoped slot stays among the children until the parent closes, for a v-else to find. */
        if (vue2_has_slot_scope(element)) vue2_add_scoped_slot(builder, builder->parent, element);
        VEC_PUSH(builder->arena, &builder->parent->children, &element->node);
    }
    if (vue2_has_scoped_slots(element)) {
        vue2_drop_scoped_slot_children(element);
        trim_last_spaces(builder, &element->children);
        map_order_like_object(builder->arena, &element->slots->scoped);
    }

    if (element->pre) builder->in_v_pre = false;
    if (element->tag_id == VUE2_TAG_PRE) builder->in_pre_tag = false;
    if (builder->transform_assets) vue2_transform_assets(builder, element);
}

/* `cause` is the tag that ends it. */
static void pop_element(Vue2Builder *builder, Span cause, Vue2Ending ending) {
    Vue2Element *element = builder->open.items[--builder->open.len].element;
    builder->parent = builder->open.len ? VEC_LAST(&builder->open).element : NULL;
    if (ending == VUE2_END_MISSING) REPORT(builder->compilation, &MISSING_END_TAG, element->start_tag, element->tag);
    element->ending = ending;
    element->end_tag =
        ending == VUE2_END_IMPLIED || ending == VUE2_END_MISSING ? (Span){cause.start, cause.start} : cause;
    element->node.span.end = cause.end;
    close_element(builder, element);
}

/* ---- Opening ---- */

static bool has_side_effects(const Vue2Element *element) {
    if (element->tag_id != VUE2_TAG_SCRIPT) return element->tag_id == VUE2_TAG_STYLE;
    Str type = vue2_attribute_value(element, VUE2_ATTR_TYPE);
    return !type.len || STR_IS(type, "text/javascript");
}

static void open_element(Vue2Builder *builder, Vue2Element *element, bool childless) {
    if (builder->open.len >= DUOVUE_MAX_ELEMENT_DEPTH) exceed_element_depth(builder->compilation, element->start_tag);
    if (has_side_effects(element)) {
        element->forbidden = true;
        REPORT(builder->compilation, &SIDE_EFFECT_TAG, vue2_start_place(&element->node), element->tag);
    }
    Vue2Element *branch = element->tag_id == VUE2_TAG_INPUT ? vue2_split_dynamic_input(builder, element) : NULL;
    if (branch) element = branch;

    if (!builder->in_v_pre && vue2_take(element, VUE2_ATTR_V_PRE)) element->pre = builder->in_v_pre = true;
    if (element->tag_id == VUE2_TAG_PRE) builder->in_pre_tag = true;
    if (builder->in_v_pre)
        vue2_keep_attributes_verbatim(builder, element);
    else if (!branch)
        vue2_read_control_flow(builder, element);

    if (!builder->root) {
        builder->root = element;
        check_root(builder, element);
    }
    if (childless) {
        close_element(builder, element);
    } else {
        builder->parent = element;
        VEC_PUSH(builder->arena, &builder->open, (Vue2OpenElement){element, STR_NONE});
    }
}

/* ---- Events ---- */

static bool skips_first_newline(Str tag) {
    if (tag.len == 3) return ascii_lower(tag.ptr[0]) == 'p' && str_equal_ascii_nocase(tag, STR("pre"));
    return tag.len == 8 && str_equal_ascii_nocase(tag, STR("textarea"));
}

static duovue_scan on_start(void *user, const duovue_tag *tag) {
    Vue2Builder *builder = user;
    Str name = str_span(builder->compilation->source, tag->name);
    uint32_t traits = element_traits(name);
    if (traits & ELEMENT_VUE2_CLOSES_P && builder->parent && builder->parent->tag_id == VUE2_TAG_P)
        pop_element(builder, tag->span, VUE2_END_IMPLIED);
    if (traits & ELEMENT_VUE2_LEFT_OPEN && builder->parent && str_equal(builder->parent->tag, name))
        pop_element(builder, tag->span, VUE2_END_IMPLIED);

    Vue2Element *element = new_element(builder, name, traits, tag->span);
    element->ending = VUE2_END_NONE;
    element->end_tag = (Span){tag->span.end, tag->span.end};
    vue2_read_attributes(builder, element, tag);
    bool childless = traits & ELEMENT_VUE2_VOID || tag->self_closing;
    open_element(builder, element, childless);

    duovue_scan scan = traits & ELEMENT_VUE2_RAW && !childless ? DUOVUE_SCAN_RAW : 0;
    return skips_first_newline(name) ? scan | DUOVUE_SCAN_SKIP_NEWLINE : scan;
}

/* As in a browser, a lone </p> or </br> makes the element. */
static void make_stray_element(Vue2Builder *builder, Str name, Span span) {
    Vue2Element *element = new_element(builder, name, element_traits(name), span);
    element->ending = VUE2_END_STRAY;
    element->end_tag = span;
    open_element(builder, element, true);
}

static Str folded_tag(Vue2Builder *builder, Vue2OpenElement *open) {
    if (!open->folded_tag.ptr) open->folded_tag = str_lower(builder->arena, open->element->tag);
    return open->folded_tag;
}

static duovue_scan on_end(void *user, const duovue_tag *tag) {
    Vue2Builder *builder = user;
    Str name = str_span(builder->compilation->source, tag->name);
    uint32_t depth = builder->open.len;
    if (!builder->parent || !str_equal(builder->parent->tag, name)) {
        Str folded = str_lower(builder->arena, name);
        while (depth && !str_equal(folded_tag(builder, &builder->open.items[depth - 1]), folded)) depth--;
        if (!depth) {
            if (STR_IS(folded, "p") || STR_IS(folded, "br")) make_stray_element(builder, name, tag->span);
            return 0;
        }
    }
    while (builder->open.len > depth) pop_element(builder, tag->span, VUE2_END_MISSING);
    pop_element(builder, tag->span, VUE2_END_TAG);
    return 0;
}

static void on_chars(void *user, duovue_span span, duovue_chars_kind kind) {
    Vue2Builder *builder = user;
    bool placed = kind == DUOVUE_CHARS_TEXT || builder->exact_places;
    if (kind == DUOVUE_CHARS_UNPARSED) builder->range.end = span.start;
    if (builder->parent) {
        /* So a textarea can lose two line feeds: this one, and the one after its start tag. */
        if (kind == DUOVUE_CHARS_RAW && skips_first_newline(builder->parent->tag) &&
            STR_STARTS(str_span(builder->compilation->source, span), "\n"))
            span.start++;
        vue2_add_text(builder, span, placed);
        return;
    }
    Str text = str_trim(str_span(builder->compilation->source, span));
    if (builder->exact_places) span.start = (uint32_t)(text.ptr - builder->compilation->source.ptr);
    if (text.len)
        report_root_fault(builder, &TEXT_OUTSIDE_ROOT, placed ? (Span){span.start, DUOVUE_NO_OFFSET} : SPAN_NONE, text);
    if (kind == DUOVUE_CHARS_UNPARSED)
        REPORT(builder->compilation, &UNREADABLE_END,
               builder->exact_places ? span : ((Span){span.end, DUOVUE_NO_OFFSET}), text);
}

static void on_comment(void *user, duovue_span whole, duovue_span text) {
    Vue2Builder *builder = user;
    if (builder->parent) vue2_add_comment(builder, whole, text);
}

Vue2Element *vue2_parse(Compilation *compilation, Vue2Reading reading) {
    const duovue_options *options = compilation->options;
    size_t start = js_skip_space(compilation->source, 0);
    Vue2Builder builder = {
        .compilation = compilation,
        .arena = compilation->arena,
        .range = span_of(start, start + str_trim_end(str_from(compilation->source, start)).len),
        .delimiters = vue2_delimiters(options),
        .locate_parts = reading.locate_parts,
        .exact_places = reading.exact_places,
        .transform_assets = options->target == DUOVUE_VUE2_MODULE && toggle_or(options->assets.enabled, false),
    };
    duovue_token_handlers handlers = {.start = on_start, .end = on_end, .chars = on_chars};
    if (toggle_or(options->comments, false)) handlers.comment = on_comment;
    tokenize(compilation,
             &(TokenizeRequest){
                 .dialect = DUOVUE_DIALECT_VUE2, .range = builder.range, .handlers = &handlers, .user = &builder});
    while (builder.open.len) pop_element(&builder, (Span){builder.range.end, builder.range.end}, VUE2_END_MISSING);
    return builder.root;
}
