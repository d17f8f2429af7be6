/* Lowers a Vue 3 element's attributes and directives to what the runtime makes of them. */
#include "backend-vue3/transform/steps.h"
#include "core/base/unicode.h"
#include "tools/migrate/model/from_vue3.h"
#include "tools/migrate/model/platform.h"

typedef struct {
    Vue3Context *context;
    Arena *arena;
    const Vue3Element *element;
    Tag *tag;
    const Scope *scope;
    Map names; /* each binding's index plus 1 */
} PropLowering;

const Vue3Prop *vue3_choosing_prop(const Vue3Element *element) {
    if (!element->props.len || element->verbatim || element->type == VUE3_SLOT_OUTLET) return NULL;
    const Vue3Prop *is = vue3_find_prop(element, STR("is"), VUE3_EVEN_EMPTY);
    return is && !STR_IS(element->tag, "template") ? is : NULL;
}

static StrVec modifiers_of(Arena *arena, const Vue3Prop *prop) {
    StrVec names = {0};
    for (uint32_t i = 0; prop->modifiers && i < prop->modifiers->len; i++)
        VEC_PUSH(arena, &names, vue3_content(prop->modifiers->items[i]));
    return names;
}

/* The transforms add to a dynamic argument, so it is read from the directive's name. */
static Expr argument_of(const PropLowering *lowering, const Vue3Prop *prop) {
    if (!prop->arg || prop->arg->is_static) return written_expr(prop->arg, NULL);
    size_t open = str_find_byte(prop->raw_name, '[', 0), close = str_find_last_byte(prop->raw_name, ']');
    bool whole = open != STR_NOT_FOUND && close != STR_NOT_FOUND && open < close;
    return expr_code(whole ? str_slice(prop->raw_name, open + 1, close) : STR(""), lowering->scope);
}

/* ---- Bindings ---- */

static const Binding **reserved_place(Tag *tag, const Binding *binding) {
    if (binding->dynamic || binding->channel != CHANNEL_EITHER) return NULL;
    if (STR_IS(binding->name, "key")) return &tag->key;
    if (tag->kind == TAG_OUTLET || (tag->verbatim && !STR_IS(binding->name, "ref"))) return NULL;
    if (STR_IS(binding->name, "class")) return binding->value.is_literal ? &tag->static_class : &tag->bound_class;
    if (STR_IS(binding->name, "style")) return binding->value.is_literal ? &tag->static_style : &tag->bound_style;
    return STR_IS(binding->name, "ref") ? &tag->ref : NULL;
}

/* Of two with one name, the earlier wins, unless an object is bound between them. */
static void add_binding(PropLowering *lowering, Binding binding) {
    Tag *tag = lowering->tag;
    const Binding **reserved = reserved_place(tag, &binding);
    if (reserved) {
        if (!*reserved) *reserved = memcpy(ARENA_ARRAY(lowering->arena, Binding, 1), &binding, sizeof binding);
        return;
    }
    bool may_repeat = lowering->element->props.len > 1 && !binding.dynamic && binding.channel != CHANNEL_PROPERTY &&
                      binding.channel != CHANNEL_ATTRIBUTE;
    MapEntry *entry = may_repeat ? map_entry(lowering->arena, &lowering->names, binding.name, NULL) : NULL;
    if (entry && entry->number) {
        Binding *earlier = &tag->bindings.items[entry->number - 1];
        if (tag->spreads.len && VEC_LAST(&tag->spreads).span.start > earlier->span.start) *earlier = binding;
        earlier->shadows = true;
        return;
    }
    VEC_PUSH(lowering->arena, &tag->bindings, binding);
    if (entry) entry->number = tag->bindings.len;
}

static void lower_value(PropLowering *lowering, const Vue3Prop *prop, Place place) {
    Tag *tag = lowering->tag;
    Binding binding = {prop->name, written_value(prop, place.scope), prop->span, .channel = CHANNEL_EITHER};
    if (prop->kind == VUE3_V_BIND && !prop->raw_name.ptr) {
        binding.name = STR("style");
        binding.value = expr_literal(prop->value);
    } else if (prop->kind == VUE3_V_BIND) {
        Expr argument = argument_of(lowering, prop);
        binding.name = argument.text;
        binding.dynamic = !argument.is_literal;
        if (vue3_has_modifier(prop, STR("prop"))) binding.channel = CHANNEL_PROPERTY;
        if (vue3_has_modifier(prop, STR("attr"))) binding.channel = CHANNEL_ATTRIBUTE;
        if (STR_STARTS(binding.name, ".") || STR_STARTS(binding.name, "^")) binding.name = str_from(binding.name, 1);
    }
    Str name = binding.dynamic ? STR_NONE : binding.name;
    if (place.filling && (STR_IS(name, "slot") || STR_IS(name, "slot-scope") || STR_IS(name, "slotScope"))) return;
    if (tag->kind != TAG_OUTLET && (STR_IS(name, "ref_for") || STR_IS(name, "ref_key"))) return;
    if (tag->kind == TAG_BUILT_IN && STR_IS(name, "persisted") && !prop->value.ptr) return;
    if (tag->kind == TAG_OUTLET && prop->kind == VUE3_ATTRIBUTE && !prop->value.ptr) return;
    if (tag->kind == TAG_OUTLET && STR_IS(name, "name"))
        tag->name = expr_folded(lowering->arena, binding.value);
    else
        add_binding(lowering, binding);
}

/* ---- Listeners ---- */

/* The runtime reads options off the end of the listener's name, whether a modifier put them there or not. */
static void name_event(Arena *arena, Listener *listener, bool keeps_case) {
    static const struct {
        Str suffix;
        uint8_t option;
    } SUFFIXES[] = {
        {STR_INIT("Once"), LISTEN_ONCE}, {STR_INIT("Passive"), LISTEN_PASSIVE}, {STR_INIT("Capture"), LISTEN_CAPTURE}};
    Str name = keeps_case ? listener->written : str_camelize(arena, listener->written);
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (name.len <= SUFFIXES[i].suffix.len || !str_ends_with(name, SUFFIXES[i].suffix)) continue;
        name.len -= SUFFIXES[i].suffix.len;
        listener->options |= SUFFIXES[i].option;
        i = SIZE_MAX;
    }
    listener->event = keeps_case ? name : str_hyphenate(arena, name);
}

static bool has_capital(Str text) {
    for (size_t i = 0; i < text.len; i++)
        if (ascii_is_upper(text.ptr[i])) return true;
    return false;
}

static void sort_modifier(Arena *arena, Listener *listener, Str name) {
    static const Str GUARDS[] = {STR_INIT("stop"), STR_INIT("prevent"), STR_INIT("self"),
                                 STR_INIT("ctrl"), STR_INIT("shift"),   STR_INIT("alt"),
                                 STR_INIT("meta"), STR_INIT("exact"),   STR_INIT("middle")};
    uint8_t option = STR_IS(name, "once")      ? LISTEN_ONCE
                     : STR_IS(name, "capture") ? LISTEN_CAPTURE
                     : STR_IS(name, "passive") ? LISTEN_PASSIVE
                                               : 0;
    listener->options |= option;
    listener->native |= STR_IS(name, "native");
    if (option) return;
    bool is_button = STR_IS(name, "left") || STR_IS(name, "right");
    StrVec *list = STR_IN(name, GUARDS) || (is_button && !listener->checks_keys) ? &listener->guards : &listener->keys;
    VEC_PUSH(arena, list, name);
}

static void lower_listener(PropLowering *lowering, const Vue3Prop *prop) {
    Arena *arena = lowering->arena;
    Expr argument = argument_of(lowering, prop);
    Listener listener = {argument.text, argument.text, written_value(prop, lowering->scope), prop->span,
                         .dynamic = !argument.is_literal};
    listener.is_called =
        str_trim(listener.handler.text).len && vue3_expression_shape(lowering->context, prop->exp) != VUE3_SHAPE_OTHER;
    if (!listener.dynamic && !model_is_component(lowering->tag))
        name_event(arena, &listener, has_capital(listener.written));
    if (prop->modifiers) {
        listener.checks_keys = listener.dynamic || platform_event(str_lower(arena, listener.written)) & EVENT_KEYBOARD;
        for (uint32_t i = 0; i < prop->modifiers->len; i++)
            sort_modifier(arena, &listener, vue3_content(prop->modifiers->items[i]));
        if (STR_IS(listener.event, "click") && vue3_has_modifier(prop, STR("right")))
            listener.event = STR("contextmenu");
        if (STR_IS(listener.event, "click") && vue3_has_modifier(prop, STR("middle"))) listener.event = STR("mouseup");
    }
    VEC_PUSH(arena, &lowering->tag->listeners, listener);
}

/* ---- Directives ---- */

static void lower_directive(PropLowering *lowering, const Vue3Prop *prop, DirectiveKind kind) {
    Directive directive = {kind,
                           prop->name,
                           argument_of(lowering, prop),
                           written_expr(prop->exp, lowering->scope),
                           modifiers_of(lowering->arena, prop),
                           prop->span};
    if (!directive.value.text.len) directive.value = (Expr){0};
    VEC_PUSH(lowering->arena, &lowering->tag->directives, directive);
}

static void lower_content(PropLowering *lowering, const Vue3Prop *prop) {
    bool is_text = prop->kind == VUE3_V_TEXT;
    if (!prop->exp) return;
    add_binding(lowering,
                (Binding){is_text ? STR("textContent") : STR("innerHTML"), written_value(prop, lowering->scope),
                          prop->span, .channel = is_text ? CHANNEL_TEXT : CHANNEL_HTML});
}

static void lower_spread(PropLowering *lowering, const Vue3Prop *prop) {
    BindingVec *spreads = prop->kind == VUE3_V_BIND ? &lowering->tag->spreads : &lowering->tag->listener_spreads;
    if (!prop->exp) return;
    Binding spread = {.value = written_value(prop, lowering->scope), .span = prop->span};
    spread.two_way = prop->kind == VUE3_V_BIND && vue3_has_modifier(prop, STR("sync"));
    VEC_PUSH(lowering->arena, spreads, spread);
}

static void lower_prop(PropLowering *lowering, const Vue3Prop *prop, Place place) {
    switch (prop->kind) {
    case VUE3_ATTRIBUTE: lower_value(lowering, prop, place); break;
    case VUE3_V_BIND: prop->arg ? lower_value(lowering, prop, place) : lower_spread(lowering, prop); break;
    case VUE3_V_ON: prop->arg ? lower_listener(lowering, prop) : lower_spread(lowering, prop); break;
    case VUE3_V_HTML:
    case VUE3_V_TEXT: lower_content(lowering, prop); break;
    case VUE3_V_MODEL: lower_directive(lowering, prop, DIRECTIVE_MODEL); break;
    case VUE3_V_SHOW: lower_directive(lowering, prop, DIRECTIVE_SHOW); break;
    case VUE3_V_ONCE: lower_directive(lowering, prop, DIRECTIVE_ONCE); break;
    case VUE3_V_MEMO: lower_directive(lowering, prop, DIRECTIVE_MEMO); break;
    case VUE3_V_CUSTOM: lower_directive(lowering, prop, DIRECTIVE_CUSTOM); break;
    default: break;
    }
}

void vue3_lower_props(Vue3Context *context, const Vue3Element *element, const Vue3Prop *is, Tag *tag, Place place) {
    PropLowering lowering = {context, context->arena, element, tag, .scope = place.scope};
    for (uint32_t i = 0; i < element->props.len; i++)
        if (element->props.items[i] != is) lower_prop(&lowering, element->props.items[i], place);
    if (tag->static_style) tag->declarations = vue3_parse_style(context, tag->static_style->value.text);
}
