/* <slot> outlets, and the scoped slots that a component is given. */
#include "backend-vue2/generate/generator.h"
#include "core/base/unicode.h"

static void put_slot_name(Buf *out, Vue2Value name) {
    if (vue2_has(name))
        vue2_put_value(out, name);
    else
        BUF_PUT(out, "\"default\"");
}

static const Vue2Slots *slots_of(const Vue2Element *element) {
    static const Vue2Slots NONE;
    return element->slots ? element->slots : &NONE;
}

static duovue_vue2_runtime runtime_of(const Vue2Generator *generator) {
    return generator->compilation->options->vue2.runtime;
}

/* ---- Outlets ---- */

static void add_slot_props(Arena *arena, Vue2PropVec *props, const Vue2PropVec *attrs) {
    for (uint32_t i = 0; i < attrs->len; i++) {
        Vue2Prop prop = attrs->items[i];
        prop.name = str_camelize(arena, prop.name);
        VEC_PUSH(arena, props, prop);
    }
}

static void put_outlet_props(Buf *out, const Vue2Element *outlet) {
    Vue2PropVec props = {0};
    add_slot_props(out->arena, &props, &outlet->attrs);
    add_slot_props(out->arena, &props, &outlet->dynamic_attrs);
    Str object = vue2_attribute_value(outlet, VUE2_ATTR_V_BIND);
    if (!props.len && !object.len) return;
    buf_put(out, outlet->children.len ? STR(",") : STR(",null,"));
    if (props.len)
        vue2_put_props(out, &props);
    else
        BUF_PUT(out, "null");
    if (object.len) VUE2_PUT(out, STR(","), object);
}

void vue2_emit_outlet(Vue2Generator *generator, Vue2Element *element) {
    Buf *out = &generator->out;
    BUF_PUT(out, "_t(");
    put_slot_name(out, slots_of(element)->name);
    if (element->children.len) {
        bool is_lazy = runtime_of(generator) == DUOVUE_RUNTIME_2_6_13;
        buf_put(out, is_lazy ? STR(",function(){return ") : STR(","));
        vue2_emit_children(generator, element, vue2_emit_element, false);
        if (is_lazy) buf_put_char(out, '}');
    }
    put_outlet_props(out, element);
    buf_put_char(out, ')');
}

/* ---- Scoped slots ---- */

static bool has_parameters(const Vue2Element *element) {
    return vue2_has_slot_scope(element) && !STR_IS(element->slots->scope.text, VUE2_EMPTY_SCOPE);
}

static void emit_template_content(Vue2Generator *generator, const Vue2Element *slot, bool conditional) {
    Buf *out = &generator->out;
    if (conditional) VUE2_PUT(out, STR("("), slot->branches.items[0].condition.text, STR(")?"));
    if (slot->children.len)
        vue2_emit_children(generator, slot, vue2_emit_element, false);
    else
        BUF_PUT(out, "undefined");
    if (conditional) BUF_PUT(out, ":undefined");
}

static void emit_scoped_slot(Vue2Generator *generator, Vue2Element *slot) {
    Buf *out = &generator->out;
    /* With slot-scope, v-if goes inside the function, where it sees the parameters. */
    bool legacy = vue2_attribute_value(slot, VUE2_ATTR_SLOT_SCOPE).len;
    if (vue2_condition_pending(slot) && !legacy) {
        vue2_emit_branches(generator, slot, emit_scoped_slot, STR("null"));
        return;
    }
    if (vue2_loop_pending(slot)) {
        vue2_emit_loop(generator, slot, emit_scoped_slot, STR("_l"));
        return;
    }

    /* A v-else branch may be no scoped slot itself. */
    Str parameters = has_parameters(slot)        ? slot->slots->scope.text
                     : vue2_has_slot_scope(slot) ? STR("")
                                                 : STR("undefined");
    BUF_PUT(out, "{key:");
    put_slot_name(out, slots_of(slot)->target);
    VUE2_PUT(out, STR(",fn:function("), parameters, STR("){return "));
    if (slot->tag_id == VUE2_TAG_TEMPLATE)
        emit_template_content(generator, slot, legacy && slot->branches.len);
    else
        vue2_emit_element(generator, slot);
    buf_put(out, parameters.len ? STR("}}") : STR("},proxy:true}"));
}

static bool contains_outlet(const Vue2Element *element) {
    if (element->tag_id == VUE2_TAG_SLOT) return true;
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Element *child = vue2_element(element->children.items[i]);
        if (child && contains_outlet(child)) return true;
    }
    return false;
}

typedef enum {
    SLOTS_STABLE,
    SLOTS_KEYED,   /* under v-if, where one instance may be reused with other slots */
    SLOTS_UNSTABLE /* they can change without the component knowing */
} SlotStability;

static SlotStability stability_of(const Vue2Element *owner) {
    const Map *slots = &owner->slots->scoped;
    for (uint32_t i = 0; i < slots->len; i++) {
        const Vue2Element *slot = slots->items[i].value;
        if (slot->slots->dynamic_target || slot->branches.len || vue2_loops(slot) || contains_outlet(slot))
            return SLOTS_UNSTABLE;
    }
    SlotStability stability = SLOTS_STABLE;
    for (const Vue2Element *element = owner; element; element = element->parent) {
        if (vue2_loops(element) || (element != owner && has_parameters(element))) return SLOTS_UNSTABLE;
        if (element->branches.len) stability = SLOTS_KEYED;
    }
    return stability;
}

/* djb2 with XOR, backwards over UTF-16 units. */
static uint32_t content_hash(Str code) {
    uint32_t hash = 5381;
    for (size_t at = code.len; at--;) {
        uint32_t unit = (unsigned char)code.ptr[at];
        if (unit >= 0x80) {
            char byte = code.ptr[at];
            if (utf8_is_continuation(byte) || byte == VUE2_PIECE_START || byte == VUE2_PIECE_END) continue;
            size_t next = at;
            unit = utf8_next(code, &next);
        }
        if (unit > 0xFFFF) {
            hash = hash * 33 ^ (0xDC00 | (unit & 0x3FF));
            unit = 0xD800 | (unit - 0x10000) >> 10;
        }
        hash = hash * 33 ^ unit;
    }
    return hash;
}

void vue2_emit_scoped_slots(Vue2Generator *generator, const Vue2Element *owner) {
    Buf *out = &generator->out;
    const Map *slots = &owner->slots->scoped;
    BUF_PUT(out, "scopedSlots:_u([");
    size_t start = out->len;
    for (uint32_t i = 0; i < slots->len; i++) {
        if (i) buf_put_char(out, ',');
        emit_scoped_slot(generator, slots->items[i].value);
    }
    SlotStability stability = stability_of(owner);
    if (stability != SLOTS_STABLE && runtime_of(generator) == DUOVUE_RUNTIME_2_6_0) {
        /* This runtime has no keys for slots, and takes its flag second. */
        BUF_PUT(out, "],true),");
        return;
    }
    switch (stability) {
    case SLOTS_STABLE: buf_put_char(out, ']'); break;
    case SLOTS_UNSTABLE: BUF_PUT(out, "],null,true"); break;
    case SLOTS_KEYED: {
        uint32_t hash = content_hash(str_from(buf_str(out), start));
        BUF_PUT(out, "],null,false,");
        buf_put_int(out, hash);
    }
    }
    BUF_PUT(out, "),");
}
