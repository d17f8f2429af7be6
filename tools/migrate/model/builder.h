/* The steps that both lowerings share. */
#ifndef DUOVUE_TOOLS_MIGRATE_MODEL_BUILDER_H
#define DUOVUE_TOOLS_MIGRATE_MODEL_BUILDER_H

#include "tools/migrate/model/expression.h"

/* Nodes are copied out of no more nested branches and loops than this, so that memory stays in step with input. */
enum { MOST_COPIES = 6 };

/* Joins adjacent texts, and moves the whitespace at their ends into gaps. */
typedef struct {
    Arena *arena;
    ModelList list;
    TextPartVec pending;
} ListBuilder;

/* Builders live in the arena, which keeps the frames of the recursion small. */
static inline ListBuilder *builder_new(Arena *arena) {
    ListBuilder *builder = ARENA_NEW(arena, ListBuilder);
    builder->arena = arena;
    return builder;
}

/* Those that take another builder finish it. */
void builder_add_text(ListBuilder *builder, Expr value, Span span);
ModelNode *builder_add_node(ListBuilder *builder, ModelKind kind, Span span);
void builder_add_choice(ListBuilder *builder, const ModelNode *choice);
void builder_add_loop(ListBuilder *builder, const Loop *loop, ListBuilder *rows, Span span);
Fill *builder_add_fill(ListBuilder *builder, Expr name, const Scope *scope, ListBuilder *content, Span span);
void builder_add_tag(ListBuilder *builder, Tag *tag, ListBuilder *children, Span span);
void builder_add_gap(ListBuilder *builder, Gap gap);
/* These copy what is built already. A node comes without its gap. */
void builder_add_copy(ListBuilder *builder, const ModelNode *node);
void builder_add_list(ListBuilder *builder, const ModelList *list);
/* Makes one chain of the v-ifs so far, for a parent that renders only its first child. */
void builder_chain_choices(ListBuilder *builder);
/* Call it once. */
const ModelList *builder_finish(ListBuilder *builder);

ModelNode *choice_new(Arena *arena, Span span);
/* Adds a branch that is taken when those before it in `choice` are not. */
void choice_add_branch(Arena *arena, ModelNode *choice, Expr test, Span span, ListBuilder *body);

/* Where a lowering puts what it makes. */
typedef struct {
    ListBuilder *list;
    const Scope *scope;
    bool in_component; /* among a component's children, where `slot` counts */
    bool scoped;       /* in an entry of Vue 2's `scopedSlots` */
    bool filling;      /* the element's own `slot` has been dealt with */
} Place;

/* The same place, inside a branch or a loop. */
static inline Place place_inside(Arena *arena, Place place, const Scope *scope) {
    place.list = builder_new(arena);
    place.scope = scope;
    return place;
}

const Scope *scope_new(Arena *arena, const Scope *parent, Str parameters);
const Scope *scope_of_loop(Arena *arena, const Scope *parent, Str value, Str key, Str index);

/* Sets the kind of a tag whose `name` the runtime looks up. `custom` tells which are custom elements. */
void tag_classify(Arena *arena, Tag *tag, const duovue_options *custom);
/* The listener of .sync or v-model, which assigns `value` to `target`. `cast` is v-model's modifiers, or null. */
Listener listener_writing_back(Arena *arena, Str event, Expr target, Str value, const StrVec *cast, Span span);

/* Sorts a component's children into its slots. */
void distribute_slots(Arena *arena, Tag *tag, const ModelList *children);

#endif
