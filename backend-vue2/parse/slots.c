/* Slot content in both syntaxes, and <slot> outlets. */
#include "backend-vue2/parse/parse.h"

static const Problem SCOPE_ATTRIBUTE = {"deprecated-scope", DUOVUE_NO_CODE, "`scope` is deprecated; use v-slot", true};
static const Problem SCOPE_WITH_LOOP = {
    "slot-scope-with-v-for", DUOVUE_NO_CODE,
    "v-for on <{}> runs outside its slot-scope; put the slot on a <template> to make the order plain", true};
static const Problem MIXED_SYNTAXES = {"mixed-slot-syntax", DUOVUE_NO_CODE,
                                       "v-slot cannot be combined with slot or slot-scope; keep only v-slot", false};
static const Problem MISPLACED_TEMPLATE = {"misplaced-v-slot", DUOVUE_NO_CODE,
                                           "<template v-slot> must be a direct child of a component; move it there",
                                           false};
static const Problem SLOT_ON_ELEMENT = {"v-slot-on-element", DUOVUE_NO_CODE,
                                        "<{}> takes no v-slot; put it on a component, or on a <template> inside one",
                                        false};
static const Problem SLOT_BESIDE_OTHERS = {
    "v-slot-beside-named-slots", DUOVUE_NO_CODE,
    "v-slot on a component cannot be combined with slots inside it; move it to a <template> of its own", false};
static const Problem NAMELESS_SHORTHAND = {"nameless-slot-shorthand", DUOVUE_NO_CODE,
                                           "# needs a slot name; write #default for the default slot", false};

static Vue2Slots *slots_of(Vue2Builder *builder, Vue2Element *element) {
    if (!element->slots) element->slots = ARENA_NEW(builder->arena, Vue2Slots);
    return element->slots;
}

static void file_slot(Vue2Builder *builder, Vue2Element *owner, Vue2Value target, Vue2Element *slot) {
    map_set(builder->arena, &slots_of(builder, owner)->scoped, vue2_value_code(builder->arena, target), slot);
}

void vue2_add_scoped_slot(Vue2Builder *builder, Vue2Element *owner, Vue2Element *slot) {
    file_slot(builder, owner, vue2_has_slot_target(slot) ? slot->slots->target : vue2_string(STR("default"), NULL),
              slot);
}

void vue2_drop_scoped_slot_children(Vue2Element *element) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Element *child = vue2_element(element->children.items[i]);
        if (!child || !vue2_has_slot_scope(child)) element->children.items[kept++] = element->children.items[i];
    }
    element->children.len = kept;
}

/* ---- slot, slot-scope and scope ---- */

static void read_scope_attribute(Vue2Builder *builder, Vue2Element *element) {
    bool is_template = element->tag_id == VUE2_TAG_TEMPLATE;
    const Vue2Attribute *scope = is_template ? vue2_take(element, VUE2_ATTR_SCOPE) : NULL;
    if (scope && scope->value.len)
        report(builder->compilation, &SCOPE_ATTRIBUTE, vue2_written_place(scope));
    else
        scope = vue2_take(element, VUE2_ATTR_SLOT_SCOPE);
    if (!scope || !scope->value.len) return;
    if (!is_template && vue2_attribute_value(element, VUE2_ATTR_V_FOR).len)
        REPORT(builder->compilation, &SCOPE_WITH_LOOP, vue2_attribute_place(element, VUE2_ATTR_SLOT_SCOPE),
               element->tag);
    slots_of(builder, element)->scope = vue2_code(scope->value, scope);
}

static void read_slot_attribute(Vue2Builder *builder, Vue2Element *element) {
    Vue2Value target = vue2_take_binding(builder->arena, element, VUE2_ATTR_SLOT, true);
    if (!vue2_has(target)) return;
    Vue2Slots *slots = slots_of(builder, element);
    bool unnamed = target.is_string ? !target.text.len : STR_IS(target.text, "\"\"");
    slots->target = unnamed ? vue2_string(STR("default"), target.source) : target;
    slots->dynamic_target = vue2_bound_attribute(element, VUE2_ATTR_SLOT);
    /* It stays an attribute too, for a custom element's own slots. */
    if (element->tag_id != VUE2_TAG_TEMPLATE && !vue2_has(slots->scope))
        vue2_add_prop(builder->arena, element, &element->attrs, (Vue2Prop){STR("slot"), target, false});
}

/* ---- v-slot ---- */

static const Vue2Attribute *take_v_slot(Vue2Element *element) {
    if (!(element->prefixes & 1 << VUE2_PREFIX_SLOT)) return NULL;
    Vue2Attribute *attribute = element->attributes;
    while (attribute->prefix != VUE2_PREFIX_SLOT) attribute++;
    attribute->taken = true;
    return attribute;
}

static Str slot_name(Str name) {
    size_t prefix = name.ptr[0] == '#' ? 1 : STR("v-slot:").len;
    return str_from(name, prefix < name.len ? prefix : name.len);
}

/* This looks at `is` as written, since a parent has not been read yet. */
static bool receives_slots(const Vue2Element *element) {
    if (vue2_bound_attribute(element, VUE2_ATTR_IS)) return true;
    Str is = vue2_attribute_value(element, VUE2_ATTR_IS);
    return is.len ? !(element_traits(is) & VUE2_RESERVED_TAG) : !element->reserved;
}

static bool needs_escaping(Str name) {
    for (size_t i = 0; i < name.len; i++)
        if ((unsigned char)name.ptr[i] < ' ' || name.ptr[i] == '\\' || name.ptr[i] == '"') return true;
    return false;
}

static void apply_v_slot(Vue2Builder *builder, Vue2Element *slot, const Vue2Attribute *attribute) {
    Vue2Slots *slots = slots_of(builder, slot);
    Str name = slot_name(attribute->name);
    if (STR_IS(attribute->name, "#"))
        report(builder->compilation, &NAMELESS_SHORTHAND, vue2_written_place(attribute));
    else if (!name.len)
        name = STR("default");

    slots->dynamic_target = vue2_unwrap_dynamic(&name);
    if (slots->dynamic_target) slots->target = vue2_code(name, attribute);
    /* Vue puts quotes around the name and escapes nothing. */
    else if (needs_escaping(name))
        slots->target = vue2_code(STR_CAT(builder->arena, STR("\""), name, STR("\"")), attribute);
    else
        slots->target = vue2_string(name, attribute);
    slots->scope = vue2_code(attribute->value.len ? attribute->value : STR(VUE2_EMPTY_SCOPE), attribute);
}

static void wrap_children_in_slot(Vue2Builder *builder, Vue2Element *component, const Vue2Attribute *attribute) {
    Vue2Element *slot = vue2_new_wrapper(builder->arena, component);
    apply_v_slot(builder, slot, attribute);
    file_slot(builder, component, slot->slots->target, slot);
    slot->children = component->children;
    component->children = (Vue2NodeVec){0};
    vue2_drop_scoped_slot_children(slot);
    for (uint32_t i = 0; i < slot->children.len; i++) {
        Vue2Element *child = vue2_element(slot->children.items[i]);
        if (child) child->parent = slot;
    }
}

static void read_v_slot(Vue2Builder *builder, Vue2Element *element, const Vue2Attribute *attribute) {
    Compilation *compilation = builder->compilation;
    bool is_template = element->tag_id == VUE2_TAG_TEMPLATE;
    if (!is_template && !receives_slots(element))
        REPORT(compilation, &SLOT_ON_ELEMENT, vue2_written_place(attribute), element->tag);
    if (vue2_has_slot_target(element) || vue2_has_slot_scope(element))
        report(compilation, &MIXED_SYNTAXES, vue2_node_place(&element->node));
    if (is_template) {
        if (element->parent && !receives_slots(element->parent))
            report(compilation, &MISPLACED_TEMPLATE, vue2_node_place(&element->node));
        apply_v_slot(builder, element, attribute);
    } else {
        if (vue2_has_scoped_slots(element)) report(compilation, &SLOT_BESIDE_OTHERS, vue2_written_place(attribute));
        wrap_children_in_slot(builder, element, attribute);
    }
}

void vue2_read_slots(Vue2Builder *builder, Vue2Element *element) {
    read_scope_attribute(builder, element);
    read_slot_attribute(builder, element);
    const Vue2Attribute *v_slot = take_v_slot(element);
    if (v_slot) read_v_slot(builder, element, v_slot);
    if (element->tag_id == VUE2_TAG_SLOT)
        slots_of(builder, element)->name = vue2_take_binding(builder->arena, element, VUE2_ATTR_NAME, true);
}
