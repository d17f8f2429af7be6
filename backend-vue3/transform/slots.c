/* A component's children as an object of slot functions, with createSlots for those under v-if or v-for. */
#include "backend-vue3/transform/steps.h"

static const Problem mixed_slots = {"mixed-slots", 37,
                                    "the component has a v-slot of its own; move that to a <template #default>", false};
static const Problem repeated_slot = {"repeated-slot", 38, "the slot \"{}\" is filled already; merge the two templates",
                                      false};
static const Problem content_beside_default_slot = {
    "content-beside-default-slot", 39, "this would be dropped; move it into the template of the default slot", false};

typedef struct {
    Vue3Context *context;
    Vue3SlotMaker make;
    void *user;
    Vue3Properties fixed;
    Vue3List *computed;          /* null until there is one */
    Vue3Conditional *open_chain; /* the last link of the latest v-if chain */
    uint32_t branch_count;
    Map names;
    bool is_dynamic;
} Slots;

static Vue3Prop *directive_of(const Vue3Element *element, Vue3PropKind kind) {
    return vue3_find_directive(element, VUE3_BIT(kind), VUE3_WITH_VALUE);
}

static Vue3Prop *slot_directive(const Vue3Element *element) {
    return vue3_find_directive(element, VUE3_BIT(VUE3_V_SLOT), VUE3_EVEN_EMPTY);
}

static bool has_outlet(const Vue3List *children) {
    for (uint32_t i = 0; i < children->len; i++) {
        const Vue3Node *child = children->items[i];
        if (child->kind == VUE3_ELEMENT) {
            Vue3Element *element = as_element(child);
            if (!element->outlets_known)
                element->has_outlet = element->type == VUE3_SLOT_OUTLET || has_outlet(element->children);
            element->outlets_known = true;
            if (element->has_outlet) return true;
        } else if (child->kind == VUE3_IF || child->kind == VUE3_BRANCH || child->kind == VUE3_FOR) {
            if (has_outlet(as_parent(child)->children)) return true;
        }
    }
    return false;
}

/* Slots that close over a template variable must be rendered again with their parent. Without prefixing, the
 * variables are not tracked, and any enclosing scope counts. */
static bool closes_over_scope(Vue3Context *context, const Vue3Element *element) {
    if (context->ssr || !context->options.prefix_identifiers) return context->slot_depth || context->for_depth;
    const Vue3Prop *own = slot_directive(element);
    if (own && (vue3_uses_scope(context, own->arg) || vue3_uses_scope(context, own->exp))) return true;
    return vue3_uses_scope(context, &element->children->node);
}

static Vue3Node *slot_name(Slots *slots, const Vue3Prop *directive) {
    if (!directive->arg) return VUE3_STRING(slots->context, "default");
    slots->is_dynamic |= !directive->arg->is_static;
    return directive->arg;
}

/* ---- Slots under v-if and v-for ---- */

static Vue3Node *descriptor(Slots *slots, Vue3Property slot, bool is_branch) {
    Vue3Context *context = slots->context;
    Vue3Property properties[3] = {{VUE3_STRING(context, "name"), slot.key, slot.origin},
                                  {VUE3_STRING(context, "fn"), slot.value, slot.origin}};
    if (is_branch) {
        Vue3Node *number = vue3_number_text(context, VUE3_SIMPLE, slots->branch_count++);
        properties[2] =
            (Vue3Property){VUE3_STRING(context, "key"), vue3_string(context, vue3_content(number), SPAN_NONE), NULL};
    }
    return &vue3_object(context, properties, is_branch ? 3 : 2)->node;
}

static void add_computed(Slots *slots, Vue3Node *code) {
    if (!slots->computed) slots->computed = vue3_empty_array(slots->context);
    VEC_PUSH(slots->context->arena, slots->computed, code);
}

static Vue3Node *branch(Slots *slots, Vue3Node *condition, Vue3Property slot) {
    Vue3Node *code = descriptor(slots, slot, true);
    if (!condition) return code;
    slots->open_chain = vue3_conditional(slots->context, condition, code, VUE3_CODE(slots->context, "undefined"), true);
    return &slots->open_chain->node;
}

static void add_else(Slots *slots, const Vue3Prop *directive, Vue3Property slot, const Vue3Node *previous) {
    const uint32_t openers = VUE3_BIT(VUE3_V_IF) | VUE3_BIT(VUE3_V_ELSE_IF);
    Vue3Conditional *last = slots->open_chain;
    if (last && previous && vue3_is_element(previous, VUE3_TEMPLATE) &&
        vue3_find_directive(as_element(previous), openers, VUE3_WITH_VALUE))
        last->alternate = branch(slots, directive->exp, slot);
    else
        report(slots->context->compilation, &vue3_else_without_if, directive->span);
}

static void add_loop(Slots *slots, const Vue3Prop *directive, Vue3Property slot) {
    Vue3Context *context = slots->context;
    if (!directive->loop) {
        report(context->compilation, &vue3_malformed_for, directive->span);
        return;
    }
    vue3_process_loop(context, directive->loop);
    Vue3List *params = vue3_loop_params(context, directive->loop, NULL);
    Vue3Function *callback = vue3_function(context, &params->node, descriptor(slots, slot, false), SPAN_NONE);
    callback->newline = true;
    add_computed(slots, VUE3_CALL_OF(context, HELPER_RENDER_LIST, directive->loop->source, &callback->node));
}

/* ---- All slots ---- */

static void add_fixed(Slots *slots, Vue3Element *template, Vue3Property slot) {
    Vue3Context *context = slots->context;
    if (slot.key->is_static && !map_add(context->arena, &slots->names, vue3_content(slot.key))) {
        REPORT(context->compilation, &repeated_slot, slot.origin->span, vue3_content(slot.key));
        return;
    }
    if (slot.origin->arg) template->slot = as_function(slot.value);
    VEC_PUSH(context->arena, &slots->fixed, slot);
}

/* `previous` is the nearest sibling that is not a comment or whitespace, or null. */
static void add_template(Slots *slots, Vue3Element *template, const Vue3Node *previous) {
    const Vue3Prop *directive = slot_directive(template);
    Vue3Prop *v_for = directive_of(template, VUE3_V_FOR);
    Vue3Property slot = {.key = slot_name(slots, directive), .origin = directive};
    slot.value =
        slots->make(slots->context, slots->user, directive->exp, v_for, template->children, template->node.span);

    const Vue3Prop *v_if = directive_of(template, VUE3_V_IF);
    const Vue3Prop *v_else =
        vue3_find_directive(template, VUE3_BIT(VUE3_V_ELSE_IF) | VUE3_BIT(VUE3_V_ELSE), VUE3_EVEN_EMPTY);
    slots->is_dynamic |= v_if || v_for;
    if (v_if)
        add_computed(slots, branch(slots, v_if->exp, slot));
    else if (v_else)
        add_else(slots, v_else, slot, previous);
    else if (v_for)
        add_loop(slots, v_for, slot);
    else
        add_fixed(slots, template, slot);
}

static void add_default(Slots *slots, const Vue3Element *element, Vue3List *children) {
    Vue3Context *context = slots->context;
    Vue3Node *function = slots->make(context, slots->user, NULL, NULL, children, element->node.span);
    vue3_add_property(context, &slots->fixed, NULL, VUE3_STRING(context, "default"), function);
}

/* Whatever stands between the templates is the default slot. */
static void add_templates(Slots *slots, const Vue3Element *element) {
    Vue3Context *context = slots->context;
    Vue3List *loose = vue3_empty_array(context);
    const Vue3Node *previous = NULL;
    bool has_content = false;
    for (uint32_t i = 0; i < element->children->len; i++) {
        Vue3Node *child = element->children->items[i];
        bool is_filler = vue3_is_comment_or_whitespace(child);
        if (vue3_is_slot_template(child)) {
            add_template(slots, as_element(child), previous);
        } else if (child->kind != VUE3_COMMENT) {
            VEC_PUSH(context->arena, loose, child);
            has_content |= !is_filler;
        }
        if (!is_filler) previous = child;
    }
    if (!has_content) return;
    if (map_find(&slots->names, STR("default")))
        report(context->compilation, &content_beside_default_slot, loose->items[0]->span);
    else
        add_default(slots, element, loose);
}

static const Vue3Element *first_template(const Vue3List *children) {
    for (uint32_t i = 0; i < children->len; i++)
        if (vue3_is_slot_template(children->items[i])) return as_element(children->items[i]);
    return NULL;
}

static Vue3Node *stability_flag(const Slots *slots, const Vue3Element *element) {
    Str flag = slots->is_dynamic               ? STR("2 /* DYNAMIC */")
               : has_outlet(element->children) ? STR("3 /* FORWARDED */")
                                               : STR("1 /* STABLE */");
    if (slots->context->options.production) flag.len = 1;
    return vue3_code(slots->context, flag, SPAN_NONE, VUE3_NOT_CONSTANT);
}

Vue3Node *vue3_build_slots(Vue3Context *context, Vue3Element *element, Vue3SlotMaker make, void *user,
                           bool *is_dynamic) {
    vue3_use(context, HELPER_WITH_CTX);
    Slots slots = {context, make, user, .is_dynamic = closes_over_scope(context, element)};
    const Vue3Prop *own = slot_directive(element);
    const Vue3Element *template = first_template(element->children);
    if (own) {
        Vue3Node *function = make(context, user, own->exp, NULL, element->children, element->node.span);
        vue3_add_property(context, &slots.fixed, own, slot_name(&slots, own), function);
        if (template) report(context->compilation, &mixed_slots, slot_directive(template)->span);
    } else if (template) {
        add_templates(&slots, element);
    } else {
        add_default(&slots, element, element->children);
    }
    vue3_add_property(context, &slots.fixed, NULL, VUE3_STRING(context, "_"), stability_flag(&slots, element));
    if (is_dynamic) *is_dynamic = slots.is_dynamic;

    Vue3Object *object = VUE3_NEW(context, Vue3Object, VUE3_OBJECT, element->node.span);
    object->properties = slots.fixed;
    return slots.computed ? VUE3_CALL_OF(context, HELPER_CREATE_SLOTS, &object->node, &slots.computed->node)
                          : &object->node;
}
