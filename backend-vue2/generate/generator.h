/* What the parts of the code generator share. All code goes to one buffer, in the order it is read. */
#ifndef DUOVUE_BACKEND_VUE2_GENERATE_GENERATOR_H
#define DUOVUE_BACKEND_VUE2_GENERATE_GENERATOR_H

#include "backend-vue2/element.h"
#include "backend-vue2/passes.h"

enum { VUE2_PIECE_DEPTH = 16 };

/* What one render function and its static helpers number together. An inline template has its own. */
typedef struct {
    StrVec static_renders;
    uint32_t once_count;
    bool in_pre;
} Vue2Unit;

typedef struct {
    Buf out;
    Compilation *compilation;
    Vue2Unit unit;
    uint32_t depth;
    bool marks_pieces;
} Vue2Generator;

/* These two go around each expression that holds the next level of elements. */
static inline void vue2_descend(Vue2Generator *generator) {
    if (++generator->depth % VUE2_PIECE_DEPTH == 0 && generator->marks_pieces)
        buf_put_char(&generator->out, VUE2_PIECE_START);
}

static inline void vue2_ascend(Vue2Generator *generator) {
    if (generator->depth-- % VUE2_PIECE_DEPTH == 0 && generator->marks_pieces)
        buf_put_char(&generator->out, VUE2_PIECE_END);
}

/* An element is visited once for each thing that goes around it. These say which are written. */
enum { VUE2_DID_STATIC = 1, VUE2_DID_ONCE = 2, VUE2_DID_FOR = 4, VUE2_DID_IF = 8 };

static inline bool vue2_loop_pending(const Vue2Element *element) {
    return vue2_loops(element) && !(element->emitted & VUE2_DID_FOR);
}

static inline bool vue2_condition_pending(const Vue2Element *element) {
    return element->branches.len && !(element->emitted & VUE2_DID_IF);
}

/* A <template> that only groups its children. */
static inline bool vue2_is_bare_template(const Vue2Element *element) {
    return element->tag_id == VUE2_TAG_TEMPLATE && !vue2_has_slot_target(element);
}

typedef void Vue2Emitter(Vue2Generator *generator, Vue2Element *element);

/* elements.c */
Vue2Emitter vue2_emit_element;
/* `with(this){return ...}` */
void vue2_emit_render(Vue2Generator *generator, Vue2Element *root);
void vue2_emit_loop(Vue2Generator *generator, Vue2Element *element, Vue2Emitter *emit_body, Str helper);
void vue2_emit_branches(Vue2Generator *generator, Vue2Element *element, Vue2Emitter *emit_branch, Str otherwise);
/* The element must have children. `with_hint` adds the argument that says how to flatten them. */
void vue2_emit_children(Vue2Generator *generator, const Vue2Element *element, Vue2Emitter *emit_child, bool with_hint);
/* Moves what was written from `start` on out of the buffer. */
Str vue2_cut_output(Buf *out, size_t start);

/* data.c */
void vue2_emit_data(Vue2Generator *generator, Vue2Element *element);
void vue2_put_props(Buf *out, const Vue2PropVec *props);
void vue2_put_style(Buf *out, Str style);

/* handlers.c */
void vue2_put_events(Buf *out, const Map *events);

/* slots.c */
Vue2Emitter vue2_emit_outlet;
void vue2_emit_scoped_slots(Vue2Generator *generator, const Vue2Element *owner);

/* Writes U+2028 and U+2029 from `start` on as escapes, since older engines end a string at them. */
void vue2_escape_line_separators(Buf *out, size_t start);

#endif
