/* Lowers the Vue 3 backend's transformed tree. */
#include "tools/migrate/model/from_vue3.h"
#include "backend-vue3/transform/transform.h"
#include "backend-vue3/vue3.h"
#include "core/base/unicode.h"
#include "tools/migrate/model/builder.h"

typedef struct {
    Arena *arena;
    Vue3Context *context;
    Model model;
    const Tag *host; /* whose children are being lowered */
} Lowering;

static void lower_list(Lowering *lowering, const Vue3List *children, Place place);

static void note_leftover(Lowering *lowering, LeftoverKind kind, Span span, Str subject) {
    VEC_PUSH(lowering->arena, &lowering->model.leftovers,
             (Leftover){kind, span, .subject = subject, .host = lowering->host});
}

static Span name_span(const Vue3Element *element) {
    return span_of(element->start_tag.start, element->start_tag.start + 1 + element->tag.len);
}

/* ---- Slots ---- */

static void lower_v_slot(Lowering *lowering, const Vue3Element *element, const Vue3Prop *slot, Place place) {
    const Scope *scope = scope_new(lowering->arena, place.scope, written_expr(slot->exp, NULL).text);
    Place inside = {builder_new(lowering->arena), .scope = scope};
    lower_list(lowering, element->children, inside);
    builder_add_fill(place.list, written_expr(slot->arg, place.scope), scope, inside.list, slot->span);
}

/* Vue 2's slot attributes, which Vue 3 passes on as any others. */
typedef struct {
    const Vue3Prop *target, *scope;
    bool is_inert; /* on a <template> that Vue 3 takes for an element */
} OldSlot;

static OldSlot old_slot_of(const Vue3Element *element, Place place) {
    if (!place.in_component || !element->props.len) return (OldSlot){0};
    OldSlot slot = {vue3_find_prop(element, STR("slot"), VUE3_EVEN_EMPTY),
                    vue3_find_prop(element, STR("slot-scope"), VUE3_WITH_VALUE),
                    element->type == VUE3_PLAIN && STR_IS(element->tag, "template")};
    if (!slot.scope && STR_IS(element->tag, "template"))
        slot.scope = vue3_find_prop(element, STR("scope"), VUE3_WITH_VALUE);
    if (slot.scope && slot.scope->kind != VUE3_ATTRIBUTE) slot.scope = NULL;
    return slot;
}

static Place enter_old_slot(Lowering *lowering, OldSlot slot, Place place) {
    const Scope *scope = slot.scope ? scope_new(lowering->arena, place.scope, slot.scope->value) : place.scope;
    return (Place){builder_new(lowering->arena), scope, .filling = true};
}

static void leave_old_slot(Lowering *lowering, OldSlot slot, Place inside, Place place) {
    Expr name = slot.target ? written_value(slot.target, place.scope) : (Expr){0};
    if (slot.scope) note_leftover(lowering, LEFTOVER_SLOT_SCOPE, slot.scope->span, slot.scope->value);
    if (slot.target) {
        Str subject = name.text.len ? name.text : STR("default");
        note_leftover(lowering, LEFTOVER_SLOT, slot.target->span, subject);
        VEC_LAST(&lowering->model.leftovers).is_harmless =
            name.is_literal && STR_IS(subject, "default") && !slot.is_inert;
    }
    Fill *fill = builder_add_fill(place.list, name, slot.scope ? inside.scope : NULL, inside.list,
                                  slot.target  ? slot.target->span
                                  : slot.scope ? slot.scope->span
                                               : SPAN_NONE);
    fill->is_leftover = true;
}

/* ---- Tags ---- */

static void name_component(Lowering *lowering, const Vue3Element *element, const Vue3Prop *is, Tag *tag,
                           const Scope *scope) {
    tag->name = is ? written_value(is, scope) : expr_literal(element->tag);
    if (is && tag->name.is_literal && STR_STARTS(tag->name.text, "vue:"))
        tag->name.text = str_from(tag->name.text, strlen("vue:"));
    else if (is && !STR_IS(element->tag, "component") && !STR_IS(element->tag, "Component"))
        note_leftover(lowering, LEFTOVER_IS, is->span, tag->name.text);
    tag_classify(lowering->arena, tag, lowering->context->compilation->options);
    tag->contested = tag->kind == TAG_ELEMENT && !is;
    if (!is && vue3_builtin_component(element->tag)) tag->kind = TAG_BUILT_IN;
}

static void lower_tag(Lowering *lowering, const Vue3Element *element, Place place) {
    Tag *tag = ARENA_NEW(lowering->arena, Tag);
    tag->written = element->tag;
    tag->span = name_span(element);
    tag->name = expr_literal(element->tag);
    tag->verbatim = element->verbatim;
    const Vue3Prop *is = vue3_choosing_prop(element);
    if (is || element->type == VUE3_COMPONENT) name_component(lowering, element, is, tag, place.scope);
    if (element->type == VUE3_SLOT_OUTLET) {
        tag->kind = TAG_OUTLET;
        tag->name = expr_literal(STR("default"));
    }
    if (element->props.len) vue3_lower_props(lowering->context, element, is, tag, place);
    Place inside = {builder_new(lowering->arena), place.scope, .in_component = model_is_component(tag)};
    const Vue3Prop *slot = vue3_find_directive(element, VUE3_BIT(VUE3_V_SLOT), VUE3_EVEN_EMPTY);
    const Tag *outer = lowering->host;
    lowering->host = tag;
    if (slot && inside.in_component)
        lower_v_slot(lowering, element, slot, inside);
    else
        lower_list(lowering, element->children, inside);
    lowering->host = outer;
    builder_add_tag(place.list, tag, inside.list, element->node.span);
}

/* A <template> that has no directive to make it a fragment is an element, whose content no browser shows. */
static bool is_inert_template(const Vue3Element *element, Place place) {
    if (element->type != VUE3_PLAIN || !STR_IS(element->tag, "template")) return false;
    if (!place.filling && vue3_find_prop(element, STR("slot"), VUE3_EVEN_EMPTY)) return false;
    return !element->verbatim;
}

static void lower_element(Lowering *lowering, const Vue3Element *element, Place place) {
    lowering->model.has_once |= element->prop_kinds & VUE3_BIT(VUE3_V_ONCE);
    OldSlot slot = old_slot_of(element, place);
    Place inside = slot.target || slot.scope ? enter_old_slot(lowering, slot, place) : place;
    if (element->type == VUE3_TEMPLATE || is_inert_template(element, inside)) {
        if (element->type != VUE3_TEMPLATE && !inside.filling)
            note_leftover(lowering, LEFTOVER_TEMPLATE, name_span(element), STR_NONE);
        lower_list(lowering, element->children,
                   (Place){inside.list, inside.scope, .in_component = inside.in_component});
    } else {
        lower_tag(lowering, element, inside);
    }
    if (slot.target || slot.scope) leave_old_slot(lowering, slot, inside, place);
    if (slot.target) VEC_LAST(&lowering->model.leftovers).is_on_template = STR_IS(element->tag, "template");
}

/* ---- Control flow ---- */

static void note_once(Lowering *lowering, LeftoverKind kind, const Vue3Node *node) {
    if (node->kind != VUE3_ELEMENT) return;
    const Vue3Prop *once = vue3_find_directive(as_element(node), VUE3_BIT(VUE3_V_ONCE), VUE3_EVEN_EMPTY);
    if (once) note_leftover(lowering, kind, once->span, STR_NONE);
}

/* The children of a branch or a loop, which are those of its element when that is a <template>. */
static void lower_wrapped(Lowering *lowering, const Vue3Element *element, const Vue3List *children, bool is_keyed,
                          Place place) {
    lowering->model.has_once |= element->prop_kinds & VUE3_BIT(VUE3_V_ONCE);
    bool loops =
        children->len && VEC_LAST(children)->kind == VUE3_FOR && as_for(VEC_LAST(children))->element == element;
    if (element->type == VUE3_TEMPLATE && is_keyed && children->len == 1)
        note_once(lowering, LEFTOVER_ONCE, children->items[0]);
    OldSlot slot = element->type == VUE3_TEMPLATE && !loops ? old_slot_of(element, place) : (OldSlot){0};
    if (!slot.target && !slot.scope) {
        if (element->type == VUE3_TEMPLATE && !loops) place.filling = false;
        lower_list(lowering, children, place);
        return;
    }
    Place inside = enter_old_slot(lowering, slot, place);
    lower_list(lowering, children, (Place){inside.list, .scope = inside.scope});
    leave_old_slot(lowering, slot, inside, place);
    if (slot.target) VEC_LAST(&lowering->model.leftovers).is_on_template = STR_IS(element->tag, "template");
}

static void lower_branches(Lowering *lowering, const Vue3If *source, Place place) {
    ModelNode *choice = choice_new(lowering->arena, source->node.span);
    for (uint32_t i = 0; i < source->children->len; i++) {
        const Vue3Branch *branch = as_branch(source->children->items[i]);
        if (branch->element->type == VUE3_TEMPLATE)
            note_once(lowering, i ? LEFTOVER_THAWED : LEFTOVER_FROZEN, &branch->element->node);
        Place inside = place_inside(lowering->arena, place, place.scope);
        lower_wrapped(lowering, branch->element, branch->children, true, inside);
        choice_add_branch(lowering->arena, choice, written_expr(branch->condition, place.scope),
                          branch->directive->span, inside.list);
    }
    builder_add_choice(place.list, choice);
}

/* With `slot-scope`, Vue 2 tests v-if inside the slot. */
static void lower_choice(Lowering *lowering, const Vue3If *source, Place place) {
    const Vue3Branch *first = as_branch(source->children->items[0]);
    OldSlot slot = old_slot_of(first->element, place);
    bool loops = first->children->len && first->children->items[0]->kind == VUE3_FOR &&
                 as_for(first->children->items[0])->element == first->element;
    if (!slot.scope || loops || !STR_IS(slot.scope->name, "slot-scope")) {
        lower_branches(lowering, source, place);
        return;
    }
    Place inside = enter_old_slot(lowering, slot, place);
    lower_branches(lowering, source, inside);
    leave_old_slot(lowering, slot, inside, place);
}

static Loop *loop_of(Lowering *lowering, const Vue3Prop *directive, const Scope *scope) {
    const Vue3Loop *source = directive->loop;
    Loop *loop = ARENA_NEW(lowering->arena, Loop);
    loop->source = written_expr(source->source, scope);
    loop->span = directive->span;
    loop->scope = scope_of_loop(lowering->arena, scope, written_expr(source->value, NULL).text,
                                written_expr(source->key, NULL).text, written_expr(source->index, NULL).text);
    return loop;
}

static void lower_loop(Lowering *lowering, const Vue3For *source, Place place) {
    Loop *loop = loop_of(lowering, source->directive, place.scope);
    const Vue3Prop *key = vue3_find_prop(source->element, STR("key"), VUE3_WITH_VALUE);
    loop->on_template = source->element->type == VUE3_TEMPLATE;
    if (key) {
        Binding *binding = ARENA_ARRAY(lowering->arena, Binding, 1);
        *binding = (Binding){STR("key"), written_value(key, loop->scope), .span = key->span};
        loop->key = binding;
    }
    Place inside = place_inside(lowering->arena, place, loop->scope);
    lower_wrapped(lowering, source->element, source->children, key, inside);
    builder_add_loop(place.list, loop, inside.list, source->element->node.span);
}

static const Vue3Prop *template_slot(const Vue3Node *node) {
    if (!node || !vue3_is_element(node, VUE3_TEMPLATE)) return NULL;
    return vue3_find_directive(as_element(node), VUE3_BIT(VUE3_V_SLOT), VUE3_EVEN_EMPTY);
}

static const Vue3Prop *branch_directive(const Vue3Node *node, uint32_t kinds) {
    return template_slot(node) ? vue3_find_directive(as_element(node), kinds, VUE3_EVEN_EMPTY) : NULL;
}

/* A <template v-slot> keeps its v-if and v-for, of which only the first counts. Returns the index of the last
 * child that belongs to its chain. */
static uint32_t lower_slot_template(Lowering *lowering, const Vue3List *siblings, uint32_t index, Place place) {
    const Vue3Element *element = as_element(siblings->items[index]);
    if (!(element->prop_kinds & VUE3_BRANCH_BITS)) {
        const Vue3Prop *directive = vue3_find_directive(element, VUE3_BIT(VUE3_V_FOR), VUE3_WITH_VALUE);
        Loop *loop = directive && directive->loop ? loop_of(lowering, directive, place.scope) : NULL;
        Place inside = loop ? place_inside(lowering->arena, place, loop->scope) : place;
        lower_v_slot(lowering, element, template_slot(&element->node), inside);
        if (loop) builder_add_loop(place.list, loop, inside.list, element->node.span);
        return index;
    }
    ModelNode *choice = choice_new(lowering->arena, element->node.span);
    uint32_t kinds = VUE3_BRANCH_BITS;
    for (uint32_t next = index; next < siblings->len; next++) {
        const Vue3Node *node = siblings->items[next];
        if (!node || vue3_is_comment_or_whitespace(node->kind == VUE3_TEXT_CALL ? as_wrapper(node)->content : node))
            continue;
        const Vue3Prop *directive = branch_directive(node, kinds);
        if (!directive) break;
        Place inside = place_inside(lowering->arena, place, place.scope);
        lower_v_slot(lowering, as_element(node), template_slot(node), inside);
        choice_add_branch(lowering->arena, choice, written_expr(directive->exp, place.scope), directive->span,
                          inside.list);
        kinds &= ~VUE3_BIT(VUE3_V_IF);
        index = next;
    }
    builder_add_choice(place.list, choice);
    return index;
}

static void lower_node(Lowering *lowering, const Vue3Node *node, Place place) {
    switch (node->kind) {
    case VUE3_ELEMENT: lower_element(lowering, as_element(node), place); break;
    case VUE3_IF: lower_choice(lowering, as_if(node), place); break;
    case VUE3_FOR: lower_loop(lowering, as_for(node), place); break;
    case VUE3_TEXT: builder_add_text(place.list, expr_literal(as_text(node)->content), node->span); break;
    case VUE3_TEXT_CALL: lower_node(lowering, as_wrapper(node)->content, place); break;
    case VUE3_COMPOUND: lower_list(lowering, as_list(node), place); break;
    case VUE3_INTERPOLATION: {
        Expr value = written_expr(as_wrapper(node)->content, place.scope);
        if (value.text.len) builder_add_text(place.list, value, node->span);
        break;
    }
    case VUE3_COMMENT:
        place.list->list.has_comments = true;
        VEC_PUSH(lowering->arena, &lowering->model.comments,
                 (TextPart){expr_literal(as_text(node)->content), node->span});
        break;
    default: break;
    }
}

static void lower_list(Lowering *lowering, const Vue3List *children, Place place) {
    for (uint32_t i = 0; i < children->len; i++) {
        if (template_slot(children->items[i]))
            i = lower_slot_template(lowering, children, i, place);
        else if (children->items[i])
            lower_node(lowering, children->items[i], place);
    }
}

Model model_from_vue3(Compilation *compilation) {
    Lowering lowering = {.arena = compilation->arena, .context = vue3_analyze(compilation)};
    ListBuilder *roots = builder_new(compilation->arena);
    lower_list(&lowering, lowering.context->root->children, (Place){.list = roots});
    lowering.model.roots = *builder_finish(roots);
    return lowering.model;
}
