#include "tools/migrate/model/builder.h"

#include "core/base/buf.h"
#include "core/html/elements.h"
#include "core/js/parser.h"
#include "tools/migrate/model/expression.h"
#include "tools/migrate/model/platform.h"

/* ---- Queries ---- */

bool model_always_renders(const ModelNode *node) {
    if (node->kind == MODEL_TAG) return node->tag->kind != TAG_OUTLET || node->tag->children->always_renders;
    if (node->kind != MODEL_CHOICE) return node->kind == MODEL_TEXT;
    const Condition *last = VEC_LAST(&node->branches).condition;
    if (last->test.text.ptr || last->index + 1 != node->branches.len) return false;
    for (uint32_t i = 0; i < node->branches.len; i++)
        if (!node->branches.items[i].body->always_renders) return false;
    return true;
}

bool model_has_state(const Tag *tag) {
    return tag->kind != TAG_ELEMENT || tag->children->has_state || tag->traits & TAG_CONTROL;
}

bool model_has_data(const Tag *tag) {
    bool has_data = tag->children->has_data || tag->spreads.len || tag->listeners.len || tag->bound_class ||
                    tag->bound_style || tag->kind == TAG_OUTLET || tag->kind == TAG_DYNAMIC;
    for (uint32_t i = 0; !has_data && i < tag->bindings.len; i++) has_data = !tag->bindings.items[i].value.is_literal;
    for (uint32_t i = 0; !has_data && i < tag->directives.len; i++) has_data = tag->directives.items[i].value.text.ptr;
    for (uint32_t i = 0; !has_data && i < tag->slots.len; i++) has_data = tag->slots.items[i].body->has_data;
    return has_data;
}

const Binding *model_binding(const Tag *tag, Str name) {
    for (uint32_t i = 0; i < tag->bindings.len; i++) {
        const Binding *binding = &tag->bindings.items[i];
        if (!binding->dynamic && str_equal(binding->name, name)) return binding;
    }
    return NULL;
}

const Directive *model_directive(const Tag *tag, DirectiveKind kind) {
    for (uint32_t i = 0; i < tag->directives.len; i++)
        if (tag->directives.items[i].kind == kind) return &tag->directives.items[i];
    return NULL;
}

const ModelList *model_content(const Tag *tag) {
    for (uint32_t i = 0; i < tag->slots.len; i++) {
        const Slot *slot = &tag->slots.items[i];
        if (slot->name.is_literal && STR_IS(slot->name.text, "default")) return slot->body;
    }
    return tag->children;
}

/* ---- Text ---- */

void builder_add_text(ListBuilder *builder, Expr value, Span span) {
    value = expr_folded(builder->arena, value);
    if (value.is_literal && !value.text.len) return;
    builder->list.has_data |= !value.is_literal;
    VEC_PUSH(builder->arena, &builder->pending, (TextPart){value, span});
}

static void join_literals(Arena *arena, TextPartVec *parts) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < parts->len;) {
        TextPart part = parts->items[i++];
        if (part.value.is_literal && i < parts->len && parts->items[i].value.is_literal) {
            Buf text = buf_new(arena, 2 * part.value.text.len);
            buf_put(&text, part.value.text);
            for (; i < parts->len && parts->items[i].value.is_literal; i++) buf_put(&text, parts->items[i].value.text);
            part.value.text = buf_finish(&text);
            part.span.end = parts->items[i - 1].span.end;
        }
        parts->items[kept++] = part;
    }
    parts->len = kept;
}

static Gap take_leading_gap(TextPartVec *parts) {
    TextPart *part = parts->items;
    if (!part->value.is_literal) return (Gap){0};
    Str text = part->value.text;
    size_t end = 0;
    while (end < text.len && is_html_space(text.ptr[end])) end++;
    part->value.text = str_from(text, end);
    if (end == text.len) *parts = (TextPartVec){parts->items + 1, parts->len - 1, parts->cap - 1};
    return (Gap){str_slice(text, 0, end), part->span};
}

static Gap take_trailing_gap(TextPartVec *parts) {
    TextPart *part = &VEC_LAST(parts);
    if (!part->value.is_literal) return (Gap){0};
    Str text = part->value.text;
    size_t start = text.len;
    while (start && is_html_space(text.ptr[start - 1])) start--;
    part->value.text = str_slice(text, 0, start);
    if (!start) parts->len--;
    return (Gap){str_from(text, start), part->span};
}

static ModelNode *push_node(ListBuilder *builder, ModelKind kind, Span span, Gap gap) {
    ModelNode *node = ARENA_ARRAY(builder->arena, ModelNode, 1);
    *node = (ModelNode){.kind = kind, .span = span, .gap = gap};
    VEC_PUSH(builder->arena, &builder->list.nodes, node);
    return node;
}

/* Makes a node of the pending text, and returns the whitespace after it. */
static Gap flush_text(ListBuilder *builder) {
    if (!builder->pending.len) return (Gap){0};
    join_literals(builder->arena, &builder->pending);
    TextPartVec parts = builder->pending;
    Gap gap = take_leading_gap(&parts);
    if (!parts.len) {
        builder->pending.len = 0;
        return gap;
    }
    Gap after = take_trailing_gap(&parts);
    push_node(builder, MODEL_TEXT, (Span){parts.items[0].span.start, VEC_LAST(&parts).span.end}, gap)->parts = parts;
    builder->list.always_renders = true;
    builder->pending = (TextPartVec){0};
    return after;
}

const ModelList *builder_finish(ListBuilder *builder) {
    builder->list.trailing = flush_text(builder);
    return &builder->list;
}

ModelNode *builder_add_node(ListBuilder *builder, ModelKind kind, Span span) {
    Gap gap = flush_text(builder);
    return push_node(builder, kind, span, gap);
}

void builder_add_gap(ListBuilder *builder, Gap gap) { builder_add_text(builder, expr_literal(gap.text), gap.span); }

static void note_content(ModelList *list, const ModelList *inner) {
    list->has_fills |= inner->has_fills;
    list->has_state |= inner->has_state;
}

static void note_node(ModelList *list, const ModelNode *node) {
    list->always_renders |= model_always_renders(node);
    list->has_state |= node->kind == MODEL_TAG && model_has_state(node->tag);
    list->has_fills |= node->kind == MODEL_FILL;
    list->has_data = list->has_data || node->kind != MODEL_TAG || model_has_data(node->tag);
    if (node->kind == MODEL_LOOP) note_content(list, node->rows);
    for (uint32_t i = 0; node->kind == MODEL_CHOICE && i < node->branches.len; i++)
        note_content(list, node->branches.items[i].body);
}

void builder_add_copy(ListBuilder *builder, const ModelNode *node) {
    if (node->kind == MODEL_TEXT) {
        for (uint32_t i = 0; i < node->parts.len; i++)
            builder_add_text(builder, node->parts.items[i].value, node->parts.items[i].span);
        return;
    }
    ModelNode *copy = builder_add_node(builder, node->kind, node->span);
    Gap gap = copy->gap;
    *copy = *node;
    copy->gap = gap;
    note_node(&builder->list, node);
}

void builder_add_list(ListBuilder *builder, const ModelList *list) {
    for (uint32_t i = 0; i < list->nodes.len; i++) {
        builder_add_gap(builder, list->nodes.items[i]->gap);
        builder_add_copy(builder, list->nodes.items[i]);
    }
    builder_add_gap(builder, list->trailing);
}

/* ---- Control flow ---- */

ModelNode *choice_new(Arena *arena, Span span) {
    ModelNode *choice = ARENA_NEW(arena, ModelNode);
    choice->kind = MODEL_CHOICE;
    choice->span = span;
    return choice;
}

static void push_branch(Arena *arena, ModelNode *choice, Expr test, Span span, const ModelList *body) {
    Condition *condition = ARENA_ARRAY(arena, Condition, 1);
    uint32_t index = choice->branches.len;
    *condition = (Condition){test, span, index ? VEC_LAST(&choice->branches).condition : NULL, .index = index};
    VEC_PUSH(arena, &choice->branches, (Branch){condition, body});
}

void choice_add_branch(Arena *arena, ModelNode *choice, Expr test, Span span, ListBuilder *body) {
    push_branch(arena, choice, test, span, builder_finish(body));
}

void builder_add_choice(ListBuilder *builder, const ModelNode *choice) {
    const Branch *first = choice->branches.items;
    /* `<template v-if="true">` is the short way to keep a fragment under Vue 3. */
    bool unwraps = choice->branches.len == 1 && !first->condition->index &&
                   STR_IS(first->condition->test.text, "true") && first->body->unwrapped < MOST_COPIES;
    if (!unwraps) {
        builder_add_copy(builder, choice);
        return;
    }
    builder_add_list(builder, first->body);
    if (builder->list.unwrapped <= first->body->unwrapped) builder->list.unwrapped = first->body->unwrapped + 1;
}

static bool is_open_choice(const ModelNode *node) {
    return node->kind == MODEL_CHOICE && VEC_LAST(&node->branches).condition->test.text.ptr;
}

void builder_chain_choices(ListBuilder *builder) {
    ModelList *list = &builder->list;
    uint32_t taken = 1;
    for (; taken < list->nodes.len && is_open_choice(list->nodes.items[0]); taken++) {
        const ModelNode *next = list->nodes.items[taken];
        if (next->kind != MODEL_CHOICE) break;
        for (uint32_t i = 0; i < next->branches.len; i++) {
            const Branch *branch = &next->branches.items[i];
            push_branch(builder->arena, list->nodes.items[0], branch->condition->test, branch->condition->span,
                        branch->body);
        }
    }
    if (taken == 1) return;
    memmove((void *)(list->nodes.items + 1), (void *)(list->nodes.items + taken),
            (list->nodes.len - taken) * sizeof(ModelNode *));
    list->nodes.len -= taken - 1;
}

static void add_plain_loop(ListBuilder *builder, const Loop *loop, const ModelList *rows, Span span) {
    builder_add_copy(builder, &(ModelNode){MODEL_LOOP, span, .loop = loop, .rows = rows});
}

/* A lone v-if that does not look at the row gives the same inside the loop as outside, where it is put. */
static const Branch *row_independent_branch(Arena *arena, const Loop *loop, const ModelList *rows) {
    if (rows->nodes.len != 1 || rows->trailing.text.len) return NULL;
    const ModelNode *node = rows->nodes.items[0];
    if (node->kind != MODEL_CHOICE || node->branches.len != 1 || node->gap.text.len) return NULL;
    const Branch *branch = node->branches.items;
    /* It is asked again for each slot that the loop fills. */
    Condition *condition = (Condition *)branch->condition;
    if (condition->index) return NULL;
    if (condition->row != loop->scope) condition->uses_row = expr_uses_scope(arena, condition->test, loop->scope);
    condition->row = loop->scope;
    return condition->uses_row ? NULL : branch;
}

void builder_add_loop(ListBuilder *builder, const Loop *loop, ListBuilder *rows, Span span) {
    const Branch *branch = row_independent_branch(builder->arena, loop, builder_finish(rows));
    if (!branch) {
        add_plain_loop(builder, loop, &rows->list, span);
        return;
    }
    ListBuilder *inner = builder_new(builder->arena);
    add_plain_loop(inner, loop, branch->body, span);
    ModelNode *choice = choice_new(builder->arena, span);
    VEC_PUSH(builder->arena, &choice->branches, (Branch){branch->condition, builder_finish(inner)});
    builder_add_choice(builder, choice);
}

Fill *builder_add_fill(ListBuilder *builder, Expr name, const Scope *scope, ListBuilder *content, Span span) {
    if (!name.is_literal && STR_ENDS(name.text, OR_DEFAULT_SLOT)) name.text.len -= strlen(OR_DEFAULT_SLOT);
    ModelNode *node = builder_add_node(builder, MODEL_FILL, span);
    Fill *fill = ARENA_ARRAY(builder->arena, Fill, 1);
    *fill = (Fill){name.text.len ? expr_folded(builder->arena, name) : expr_literal(STR("default")), scope,
                   .content = builder_finish(content)};
    node->fill = fill;
    builder->list.has_fills = true;
    return fill;
}

/* ---- Tags ---- */

void builder_add_tag(ListBuilder *builder, Tag *tag, ListBuilder *children, Span span) {
    static const ModelList EMPTY;
    if (tag->kind == TAG_ELEMENT) tag->traits = platform_tag(tag->name.text);
    tag->children = model_is_component(tag) ? &EMPTY : builder_finish(children);
    if (model_is_component(tag)) distribute_slots(builder->arena, tag, builder_finish(children));
    ModelNode *node = builder_add_node(builder, MODEL_TAG, span);
    node->tag = tag;
    note_node(&builder->list, node);
}

const Scope *scope_new(Arena *arena, const Scope *parent, Str parameters) {
    Scope *scope = ARENA_NEW(arena, Scope);
    scope->parent = parent;
    scope->parameters = str_trim_html(parameters);
    if (scope->parameters.len)
        scope_index_function(arena, scope,
                             js_parse(arena, scope->parameters, JS_FORM_ARROW_PARAMETERS, JS_TYPESCRIPT).root);
    return scope;
}

const Scope *scope_of_loop(Arena *arena, const Scope *parent, Str value, Str key, Str index) {
    if (!key.len && !index.len) return scope_new(arena, parent, value);
    return scope_new(
        arena, parent,
        STR_CAT(arena, value.len ? value : STR("_"), STR(","), key.len ? key : STR("__"), STR(","), index));
}

void tag_classify(Arena *arena, Tag *tag, const duovue_options *custom) {
    static const Str BUILT_IN[] = {STR_INIT("transition"), STR_INIT("transition-group"), STR_INIT("keep-alive")};
    tag->name = expr_folded(arena, tag->name);
    Str name = tag->name.text;
    if (!tag->name.is_literal) {
        tag->kind = TAG_DYNAMIC;
    } else if (element_traits(name) & (ELEMENT_VUE2_HTML | ELEMENT_VUE2_SVG | ELEMENT_VUE3_NATIVE) ||
               platform_tag(name) & TAG_OBSOLETE ||
               (custom->vue3.is_custom_element && custom->vue3.is_custom_element(custom->user, name))) {
        tag->kind = TAG_ELEMENT;
    } else {
        tag->name.text = str_hyphenate(arena, name);
        tag->kind = STR_IN(tag->name.text, BUILT_IN) ? TAG_BUILT_IN : TAG_COMPONENT;
    }
}

Listener listener_writing_back(Arena *arena, Str event, Expr target, Str value, const StrVec *cast, Span span) {
    if (cast && str_in(STR("trim"), cast->items, cast->len)) value = STR_CAT(arena, value, STR(".trim()"));
    if (cast && str_in(STR("number"), cast->items, cast->len)) value = STR_CAT(arena, STR("_n("), value, STR(")"));
    Expr handler = expr_code(STR_CAT(arena, target.text, STR(" = "), value), target.scope);
    return (Listener){.written = event, .event = event, .handler = handler, .span = span, .writes_back = true};
}
