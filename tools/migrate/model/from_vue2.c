/* Lowers the Vue 2 backend's finished tree, in the order of its code generator. */
#include <stdlib.h>

#include "backend-vue2/syntax.h"
#include "backend-vue2/vue2.h"
#include "core/base/unicode.h"
#include "tools/migrate/model/builder.h"

typedef struct {
    Arena *arena;
    const duovue_options *custom;
    Model model;
} Lowering;

static void lower_element(Lowering *lowering, const Vue2Element *element, Place place);

static Expr expr_of(Vue2Value value, const Scope *scope) {
    if (!vue2_has(value)) return (Expr){0};
    return value.is_string ? expr_literal(value.text) : expr_code(value.text, scope);
}

static Span span_of_value(Vue2Value value) { return vue2_attribute_span(value.source); }

/* ---- Bindings ---- */

static const Binding *single_binding(Arena *arena, Str name, const Vue2Value *present, const Scope *scope) {
    if (!present) return NULL;
    Vue2Value value = *present;
    Binding *binding = ARENA_ARRAY(arena, Binding, 1);
    *binding = (Binding){.name = name, .value = expr_of(value, scope), .span = span_of_value(value)};
    return binding;
}

static bool is_binding_attribute(const Vue2Attribute *source) {
    return STR_STARTS(source->name, ":") || STR_STARTS(source->name, "v-bind");
}

/* Of two with one name, the later wins. */
static void lower_props(Arena *arena, const Vue2PropVec *props, Channel channel, Tag *tag, Place place) {
    Map seen = {0};
    for (uint32_t i = 0; i < props->len; i++) {
        const Vue2Prop *prop = &props->items[i];
        const Vue2Attribute *source = prop->value.source;
        if (channel == CHANNEL_PROPERTY && !(source && is_binding_attribute(source))) continue;
        if (place.filling && STR_IS(prop->name, "slot")) continue;
        /* The type that v-model reads from a bound object is no binding of its own. */
        if (source && source->synthetic && tag->spreads.len && STR_ENDS(prop->value.text, ").type")) continue;
        Binding binding = {prop->name,
                           prop->value.is_string ? expr_literal(prop->value.text)
                                                 : expr_code(prop->value.text, place.scope),
                           span_of_value(prop->value), channel, .dynamic = prop->dynamic};
        if (tag->kind == TAG_OUTLET && !prop->dynamic) binding.name = str_camelize(arena, binding.name);
        binding.two_way = source && find_rare(source->name, STR(".sync"), 0) != STR_NOT_FOUND;
        MapEntry *entry = props->len > 1 && !prop->dynamic ? map_entry(arena, &seen, binding.name, NULL) : NULL;
        if (entry && entry->number) {
            binding.shadows = true;
            tag->bindings.items[entry->number - 1] = binding;
            continue;
        }
        VEC_PUSH(arena, &tag->bindings, binding);
        if (entry) entry->number = tag->bindings.len;
    }
}

static void lower_spread(Arena *arena, const Vue2Directive *directive, BindingVec *spreads, const Scope *scope) {
    if (!directive) return;
    Binding spread = {.value = expr_code(directive->source->value, scope),
                      .span = vue2_attribute_span(directive->source)};
    spread.channel = directive->modifiers.flags & VUE2_MODIFIER_PROP ? CHANNEL_PROPERTY : CHANNEL_ATTRIBUTE;
    spread.two_way = directive->modifiers.flags & VUE2_MODIFIER_SYNC;
    VEC_PUSH(arena, spreads, spread);
}

/* ---- Listeners ---- */

static Listener listener_of(Arena *arena, const Vue2Handler *handler, const Scope *scope) {
    enum {
        BUTTONS = VUE2_MODIFIER_LEFT | VUE2_MODIFIER_RIGHT,
        GUARDS = BUTTONS | VUE2_MODIFIER_MIDDLE | VUE2_MODIFIER_STOP | VUE2_MODIFIER_PREVENT | VUE2_MODIFIER_SELF |
                 VUE2_MODIFIER_CTRL | VUE2_MODIFIER_SHIFT | VUE2_MODIFIER_ALT | VUE2_MODIFIER_META | VUE2_MODIFIER_EXACT
    };
    uint32_t flags = handler->modifiers.flags;
    Listener listener = {handler->event, handler->event, expr_code(handler->code, scope),
                         vue2_attribute_span(handler->source), .dynamic = handler->dynamic};
    listener.native = flags & VUE2_MODIFIER_NATIVE;
    listener.is_called = vue2_handler_shape(handler->code) <= VUE2_HANDLER_FUNCTION;
    if (!handler->modifiers.len) return listener;
    if (STR_IS(handler->event, "click") && flags & (VUE2_MODIFIER_RIGHT | VUE2_MODIFIER_MIDDLE))
        listener.event = flags & VUE2_MODIFIER_RIGHT ? STR("contextmenu") : STR("mouseup");
    listener.options = (flags & VUE2_MODIFIER_CAPTURE ? LISTEN_CAPTURE : 0) |
                       (flags & VUE2_MODIFIER_ONCE ? LISTEN_ONCE : 0) |
                       (flags & VUE2_MODIFIER_PASSIVE ? LISTEN_PASSIVE : 0);
    listener.checks_keys = handler->dynamic || STR_STARTS(handler->event, "key");
    for (uint32_t i = 0; i < handler->modifiers.len; i++) {
        Vue2Modifier modifier = handler->modifiers.items[i];
        if (modifier.flag & handler->spent_modifiers) continue;
        bool is_guard = modifier.flag & GUARDS && !(modifier.flag & BUTTONS && listener.checks_keys);
        StrVec *list = is_guard ? &listener.guards : &listener.keys;
        VEC_PUSH(arena, list, modifier.name);
    }
    return listener;
}

static void lower_events(Arena *arena, const Map *events, Tag *tag, const Scope *scope) {
    for (uint32_t i = 0; i < events->len; i++) {
        const Vue2Event *event = events->items[i].value;
        for (const Vue2Handler *handler = event->first; handler; handler = handler->next)
            if (handler->origin == VUE2_FROM_V_ON) VEC_PUSH(arena, &tag->listeners, listener_of(arena, handler, scope));
    }
}

static int by_position(const void *a, const void *b) {
    uint32_t first = ((const Listener *)a)->span.start, second = ((const Listener *)b)->span.start;
    return (first > second) - (first < second);
}

static void lower_listeners(Arena *arena, const Vue2Element *element, Tag *tag, const Scope *scope) {
    lower_events(arena, &element->events, tag, scope);
    lower_events(arena, &element->native_events, tag, scope);
    for (uint32_t i = 0; i < tag->bindings.len; i++) {
        const Binding *binding = &tag->bindings.items[i];
        if (!binding->two_way) continue;
        Str event = STR_CAT(arena, STR("update:"), binding->name);
        VEC_PUSH(arena, &tag->listeners,
                 listener_writing_back(arena, event, binding->value, STR("$event"), NULL, binding->span));
    }
    for (uint32_t i = 1; i < tag->listeners.len; i++) {
        if (by_position(&tag->listeners.items[i - 1], &tag->listeners.items[i]) <= 0) continue;
        qsort(tag->listeners.items, tag->listeners.len, sizeof(Listener), by_position);
        break;
    }
}

/* ---- Directives ---- */

static void lower_directive(Arena *arena, const Vue2Directive *source, Tag *tag, const Scope *scope) {
    Span span = vue2_attribute_span(source->source);
    Expr value = source->source->value.len ? expr_code(source->source->value, scope) : (Expr){0};
    Directive directive = {DIRECTIVE_CUSTOM, source->name, .value = value, .span = span};
    switch (source->kind) {
    case VUE2_DIRECTIVE_TEXT:
    case VUE2_DIRECTIVE_HTML: {
        bool is_text = source->kind == VUE2_DIRECTIVE_TEXT;
        Binding binding = {is_text ? STR("textContent") : STR("innerHTML"), value, span,
                           .channel = is_text ? CHANNEL_TEXT : CHANNEL_HTML};
        if (value.text.ptr) VEC_PUSH(arena, &tag->bindings, binding);
        return;
    }
    case VUE2_DIRECTIVE_SHOW: directive.kind = DIRECTIVE_SHOW; break;
    case VUE2_DIRECTIVE_MODEL: directive.kind = DIRECTIVE_MODEL; break;
    case VUE2_DIRECTIVE_CUSTOM: break;
    default: return;
    }
    if (source->argument.len)
        directive.argument =
            source->dynamic_argument ? expr_code(source->argument, scope) : expr_literal(source->argument);
    for (uint32_t i = 0; i < source->modifiers.len; i++)
        VEC_PUSH(arena, &directive.modifiers, source->modifiers.items[i].name);
    VEC_PUSH(arena, &tag->directives, directive);
}

/* ---- Tags ---- */

static void name_tag(const Lowering *lowering, const Vue2Element *element, Tag *tag, const Scope *scope) {
    if (element->tag_id == VUE2_TAG_SLOT) {
        bool named = element->slots && vue2_has(element->slots->name);
        tag->kind = TAG_OUTLET;
        tag->name =
            named ? expr_folded(lowering->arena, expr_of(element->slots->name, scope)) : expr_literal(STR("default"));
        return;
    }
    if ((element->reserved || element->verbatim) && !element->component) {
        tag->name = expr_literal(element->tag);
        return;
    }
    tag->name = element->component ? expr_of(*element->component, scope) : expr_literal(element->tag);
    tag_classify(lowering->arena, tag, lowering->custom);
    tag->contested = tag->kind == TAG_ELEMENT && !element->component;
}

static void lower_data(Arena *arena, const Vue2Element *element, Tag *tag, Place place) {
    const Scope *scope = place.scope;
    lower_spread(arena, element->bound_object, &tag->spreads, scope);
    lower_props(arena, &element->attrs, CHANNEL_ATTRIBUTE, tag, place);
    lower_props(arena, &element->dynamic_attrs, CHANNEL_ATTRIBUTE, tag, place);
    if (tag->kind == TAG_OUTLET) {
        const Vue2Attribute *object = vue2_attribute(element, VUE2_ATTR_V_BIND);
        if (object && object->value.len)
            VEC_PUSH(arena, &tag->spreads,
                     (Binding){.value = expr_code(object->value, scope), .span = vue2_attribute_span(object)});
        return;
    }
    lower_props(arena, &element->dom_props, CHANNEL_PROPERTY, tag, place);
    lower_spread(arena, element->listener_object, &tag->listener_spreads, scope);
    lower_listeners(arena, element, tag, scope);
    for (uint32_t i = 0; i < element->directives.len; i++)
        lower_directive(arena, &element->directives.items[i], tag, scope);
    tag->static_class = single_binding(arena, STR("class"), element->static_class, scope);
    tag->bound_class = single_binding(arena, STR("class"), element->class_binding, scope);
    tag->static_style = single_binding(arena, STR("style"), element->static_style, scope);
    tag->bound_style = single_binding(arena, STR("style"), element->style_binding, scope);
    if (tag->static_style) tag->declarations = vue2_parse_style(arena, element->static_style->text);
    tag->key = single_binding(arena, STR("key"), element->key, scope);
    tag->ref = single_binding(arena, STR("ref"), element->ref, scope);
}

static void lower_text(Lowering *lowering, const Vue2Text *text, Place place) {
    if (text->node.is_comment) {
        VEC_PUSH(lowering->arena, &lowering->model.comments, (TextPart){expr_literal(text->text), text->node.span});
        return;
    }
    if (!text->part_count) builder_add_text(place.list, expr_literal(text->text), text->node.span);
    for (uint32_t i = 0; i < text->part_count; i++) {
        const Vue2TextPart *part = &text->parts[i];
        if (part->written.ptr)
            builder_add_text(place.list, expr_code(part->text, place.scope), part->span);
        else
            builder_add_text(place.list, expr_literal(part->text), text->node.span);
    }
}

static void lower_children(Lowering *lowering, const Vue2Element *element, Place place) {
    for (uint32_t i = 0; i < element->children.len; i++) {
        const Vue2Node *child = element->children.items[i];
        if (child->type == VUE2_ELEMENT)
            lower_element(lowering, vue2_element(child), place);
        else
            lower_text(lowering, vue2_text(child), place);
    }
}

static void lower_tag(Lowering *lowering, const Vue2Element *element, Place place) {
    Arena *arena = lowering->arena;
    Tag *tag = ARENA_NEW(arena, Tag);
    tag->written = element->tag;
    tag->span = span_of(element->start_tag.start, element->start_tag.start + 1 + element->tag.len);
    tag->inline_template = element->inline_template;
    tag->verbatim = element->verbatim;
    tag->has_attributes = !element->plain;
    name_tag(lowering, element, tag, place.scope);
    if (element->attribute_count) lower_data(arena, element, tag, place);
    if (element->once) VEC_PUSH(arena, &tag->directives, (Directive){DIRECTIVE_ONCE, STR("once"), .span = tag->span});
    ListBuilder *children = builder_new(arena);
    Place inside = {children, place.scope, .in_component = model_is_component(tag)};
    if (!element->inline_template) lower_children(lowering, element, inside);
    inside.scoped = true;
    for (uint32_t i = 0; inside.in_component && vue2_has_scoped_slots(element) && i < element->slots->scoped.len; i++)
        lower_element(lowering, element->slots->scoped.items[i].value, inside);
    if (tag->kind == TAG_BUILT_IN && !STR_IS(tag->name.text, "transition-group")) builder_chain_choices(children);
    builder_add_tag(place.list, tag, children, element->node.span);
}

/* ---- Slots and control flow ---- */

/* The parts of an element that are still to be lowered. */
enum { WITH_LOOP = 1, WITH_CHOICE = 2 };

static void lower_layers(Lowering *lowering, const Vue2Element *element, Place place, unsigned layers);

static void lower_choice(Lowering *lowering, const Vue2Element *element, Place place, unsigned layers) {
    /* <input v-model :type> became three branches, of which the last is the input as written. */
    uint32_t first = element->synthetic && element->tag_id == VUE2_TAG_INPUT && element->branches.len >= 3 ? 2 : 0;
    const Vue2Branch *branches = element->branches.items;
    if (first && !vue2_has(branches[first].condition)) {
        lower_layers(lowering, branches[first].element, place, 0);
        return;
    }
    ModelNode *choice = choice_new(lowering->arena, element->node.span);
    for (uint32_t i = first; i < element->branches.len; i++) {
        Place inside = place_inside(lowering->arena, place, place.scope);
        lower_layers(lowering, branches[i].element, inside, i == first ? layers : WITH_LOOP | WITH_CHOICE);
        choice_add_branch(lowering->arena, choice, expr_of(branches[i].condition, place.scope),
                          span_of_value(branches[i].condition), inside.list);
        if (!vue2_has(branches[i].condition)) break;
    }
    builder_add_choice(place.list, choice);
}

static void lower_loop(Lowering *lowering, const Vue2Element *element, Place place, unsigned layers) {
    Arena *arena = lowering->arena;
    const Vue2For *source = element->loop;
    Loop *loop = ARENA_NEW(arena, Loop);
    loop->source = expr_code(source->list, place.scope);
    loop->span = vue2_attribute_span(source->source);
    loop->scope = scope_of_loop(arena, place.scope, source->alias, source->iterator1, source->iterator2);
    Place inside = place_inside(arena, place, loop->scope);
    lower_layers(lowering, element, inside, layers);
    builder_add_loop(place.list, loop, inside.list, element->node.span);
}

static void lower_body(Lowering *lowering, const Vue2Element *element, Place place) {
    bool renders_template = element->verbatim || (vue2_has_slot_target(element) && !place.filling);
    if (element->tag_id != VUE2_TAG_TEMPLATE || renders_template) {
        lower_tag(lowering, element, place);
        return;
    }
    place.filling = false;
    lower_children(lowering, element, place);
}

static void lower_fill(Lowering *lowering, const Vue2Element *element, Place place, unsigned layers) {
    Vue2Slots slots = element->slots ? *element->slots : (Vue2Slots){0};
    Place inside = {builder_new(lowering->arena), place.scope, .filling = true};
    const Scope *scope = NULL;
    if (place.scoped)
        inside.scope = scope = scope_new(lowering->arena, place.scope,
                                         STR_IS(slots.scope.text, VUE2_EMPTY_SCOPE) ? STR_NONE : slots.scope.text);
    lower_layers(lowering, element, inside, layers);
    Span span = span_of_value(vue2_has(slots.target) ? slots.target : slots.scope);
    Fill *fill = builder_add_fill(place.list, expr_of(slots.target, place.scope), scope, inside.list,
                                  span.start == DUOVUE_NO_OFFSET ? element->start_tag : span);
    fill->replaces = place.scoped;
}

/* A loop goes around its v-if, and both go around a slot. For a scoped slot v-if is outermost, unless the
 * slot is written with `slot-scope`, which takes it inside. */
static void lower_layers(Lowering *lowering, const Vue2Element *element, Place place, unsigned layers) {
    bool loops = layers & WITH_LOOP && vue2_loops(element), chooses = layers & WITH_CHOICE && element->branches.len;
    bool takes_choice = place.scoped && vue2_attribute_value(element, VUE2_ATTR_SLOT_SCOPE).len;
    if (chooses && !takes_choice && (place.scoped || !loops))
        lower_choice(lowering, element, place, layers & ~WITH_CHOICE);
    else if (loops)
        lower_loop(lowering, element, place, layers & ~WITH_LOOP);
    else if (place.scoped || (place.in_component && vue2_has_slot_target(element)))
        lower_fill(lowering, element, place, layers);
    else
        lower_body(lowering, element, place);
}

static void lower_element(Lowering *lowering, const Vue2Element *element, Place place) {
    lower_layers(lowering, element, place, WITH_LOOP | WITH_CHOICE);
}

Model model_from_vue2(Compilation *compilation, const duovue_options *custom) {
    Lowering lowering = {.arena = compilation->arena, .custom = custom};
    const Vue2Element *root = vue2_analyze(compilation);
    ListBuilder *roots = builder_new(compilation->arena);
    if (root && !root->forbidden) lower_element(&lowering, root, (Place){.list = roots});
    lowering.model.roots = *builder_finish(roots);
    return lowering.model;
}
