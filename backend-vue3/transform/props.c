/* An element's attributes and directives as one props expression, with the patch flags that say what can change. */
#include "backend-vue3/ssr/ssr.h"
#include "backend-vue3/transform/steps.h"

typedef struct {
    Vue3Context *context;
    Vue3Element *element;
    unsigned flags;
    Vue3Properties *pending; /* the properties since the last spread */
    Vue3Nodes merged;        /* the objects and spreads before them */
    Map *dynamic_names;
    Vue3BuiltProps built;
    bool has_ref_or_hook, has_class, has_style, needs_hydration, has_dynamic_key;
} Builder;

static bool is_component(const Builder *builder) { return builder->flags & VUE3_PROPS_OF_COMPONENT; }

/* ---- Objects ---- */

static void merge_values(Vue3Context *context, Vue3Property *first, Vue3Node *value) {
    if (first->value->kind == VUE3_ARRAY)
        VEC_PUSH(context->arena, as_list(first->value), value);
    else
        first->value = &VUE3_ARRAY_OF(context, first->value, value)->node;
}

static bool names_may_repeat(const Vue3Properties *properties) {
    uint64_t seen = 0, repeated = 0;
    for (uint32_t i = 0; i < properties->len; i++) {
        const Vue3Node *key = properties->items[i].key;
        uint64_t bit = key->is_static ? str_filter_bit(vue3_content(key)) : 0;
        repeated |= seen & bit;
        seen |= bit;
    }
    return repeated;
}

/* Of two properties with one name, classes, styles and listeners add up; otherwise the first wins. */
static void merge_repeated(Vue3Context *context, Vue3Properties *properties) {
    Map *places = &context->scratch->property_names;
    map_clear(places);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < properties->len; i++) {
        Vue3Property property = properties->items[i];
        if (property.key->is_static) {
            Str name = vue3_content(property.key);
            bool is_new = false;
            MapEntry *place = map_entry(context->arena, places, name, &is_new);
            if (!is_new) {
                if (STR_IS(name, "class") || STR_IS(name, "style") || vue3_is_listener_name(name))
                    merge_values(context, &properties->items[place->number], property.value);
                continue;
            }
            place->number = kept;
        }
        properties->items[kept++] = property;
    }
    properties->len = kept;
}

static Vue3Node *take_pending(Builder *builder) {
    Vue3Properties *pending = builder->pending;
    if (names_may_repeat(pending)) merge_repeated(builder->context, pending);
    Vue3Object *object = VUE3_NEW(builder->context, Vue3Object, VUE3_OBJECT, builder->element->node.span);
    /* The object keeps the items, and the list moves on to the room after them. */
    object->properties = (Vue3Properties){pending->items, pending->len, pending->len};
    *pending = (Vue3Properties){pending->items + pending->len, 0, pending->cap - pending->len};
    return &object->node;
}

static void close_object(Builder *builder) {
    if (builder->pending->len) VEC_PUSH(builder->context->arena, &builder->merged, take_pending(builder));
}

static void mark_ref_in_loop(Builder *builder, const Vue3Prop *origin) {
    Vue3Context *context = builder->context;
    if (context->for_depth)
        vue3_add_property(context, builder->pending, origin, VUE3_STRING(context, "ref_for"),
                          VUE3_CODE(context, "true"));
}

/* ---- Patch flags ---- */

static bool is_vnode_hook(Str name) {
    static const Str hooks[] = {STR_INIT("onVnodeBeforeMount"),   STR_INIT("onVnodeMounted"),
                                STR_INIT("onVnodeBeforeUpdate"),  STR_INIT("onVnodeUpdated"),
                                STR_INIT("onVnodeBeforeUnmount"), STR_INIT("onVnodeUnmounted")};
    return STR_STARTS(name, "onVnode") && STR_IN(name, hooks);
}

static void note_listener(Builder *builder, Str name) {
    bool may_be_element = !is_component(builder) || (builder->flags & VUE3_PROPS_OF_DYNAMIC_COMPONENT);
    if (is_vnode_hook(name))
        builder->has_ref_or_hook = true;
    else if (may_be_element && !str_equal_ascii_nocase(name, STR("onclick")) && !STR_IS(name, "onUpdate:modelValue"))
        builder->needs_hydration = true;
}

static void note_property(Builder *builder, const Vue3Property *property) {
    if (!property->key->is_static) {
        builder->has_dynamic_key = true;
        return;
    }
    Str name = vue3_content(property->key);
    Vue3Node *value = property->value;
    bool is_ref = STR_IS(name, "ref");
    builder->has_ref_or_hook |= is_ref;
    if (vue3_is_listener_name(name)) {
        note_listener(builder, name);
        if (value->kind == VUE3_CALL) value = as_call(value)->args.items[0];
    }
    if (is_ref || value->kind == VUE3_CACHE || vue3_constancy(builder->context, value) || STR_IS(name, "key")) return;

    bool is_class = STR_IS(name, "class"), is_style = STR_IS(name, "style");
    builder->has_class |= is_class;
    builder->has_style |= is_style;
    if (is_component(builder) || !(is_class || is_style))
        map_add(builder->context->arena, builder->dynamic_names, name);
}

static void settle_flags(Builder *builder) {
    Vue3BuiltProps *built = &builder->built;
    if (builder->has_dynamic_key) {
        built->patch_flag |= PATCH_FULL_PROPS;
    } else {
        if (builder->has_class && !is_component(builder)) built->patch_flag |= PATCH_CLASS;
        if (builder->has_style && !is_component(builder)) built->patch_flag |= PATCH_STYLE;
        if (builder->dynamic_names->len) built->patch_flag |= PATCH_PROPS;
        if (builder->needs_hydration) built->patch_flag |= PATCH_NEED_HYDRATION;
    }
    built->needs_patch =
        !(built->patch_flag & ~PATCH_NEED_HYDRATION) && (builder->has_ref_or_hook || built->directives.len);
    if (built->needs_patch && !built->wants_block) built->patch_flag |= PATCH_NEED_PATCH;
}

static Vue3Node *dynamic_names_code(Vue3Context *context, const Map *names) {
    Buf *out = vue3_begin_text(context);
    buf_put_char(out, '[');
    for (uint32_t i = 0; i < names->len; i++) {
        if (i) BUF_PUT(out, ", ");
        buf_put_json(out, names->items[i].key);
    }
    buf_put_char(out, ']');
    return vue3_raw(context, vue3_keep_text(context));
}

/* ---- Attributes and directives ---- */

static void add_attribute(Builder *builder, const Vue3Prop *attribute) {
    Vue3Context *context = builder->context;
    bool has_value = attribute->value.ptr;
    if (STR_IS(attribute->name, "is") &&
        (vue3_is_dynamic_component_tag(builder->element->tag) || STR_STARTS(attribute->value, "vue:")))
        return;
    Span span = has_value ? attribute->value_span : attribute->span;
    Vue3Node *value = vue3_string(context, has_value ? attribute->value : STR(""), span);
    if (STR_IS(attribute->name, "ref")) {
        builder->has_ref_or_hook = true;
        mark_ref_in_loop(builder, attribute);
        if (has_value && context->options.inline_render &&
            vue3_may_be_ref(vue3_binding_kind(context, attribute->value))) {
            vue3_add_property(context, builder->pending, attribute, VUE3_STRING(context, "ref_key"), value);
            value = vue3_code(context, attribute->value, span, VUE3_NOT_CONSTANT);
        }
    }
    vue3_add_property(context, builder->pending, attribute, vue3_string(context, attribute->name, attribute->name_span),
                      value);
}

/* v-bind or v-on without an argument. */
static void add_spread(Builder *builder, const Vue3Prop *directive) {
    Vue3Context *context = builder->context;
    bool is_bind = directive->kind == VUE3_V_BIND;
    builder->has_dynamic_key = true;
    if (!directive->exp) {
        report(context->compilation, is_bind ? &vue3_bind_without_value : &vue3_on_without_value, directive->span);
        return;
    }
    Vue3Node *spread = directive->exp;
    close_object(builder);
    if (is_bind) {
        mark_ref_in_loop(builder, directive);
        close_object(builder);
    } else {
        Vue3Node *args[] = {spread, VUE3_RAW_CODE("true")};
        spread = &vue3_call(context, HELPER_TO_HANDLERS, args, is_component(builder) ? 1 : 2)->node;
        spread->span = directive->span;
    }
    VEC_PUSH(context->arena, &builder->merged, spread);
}

static void add_binding(Builder *builder, Vue3Prop *directive) {
    if (directive->arg->is_static) {
        Str name = vue3_content(directive->arg);
        if (STR_IS(name, "is") && vue3_is_dynamic_component_tag(builder->element->tag)) return;
        if (STR_IS(name, "key")) builder->built.wants_block = true;
    }
    if (directive->modifiers && vue3_has_modifier(directive, STR("prop")))
        builder->built.patch_flag |= PATCH_NEED_HYDRATION;
    vue3_transform_bind(builder->context, directive, builder->pending);
}

/* What must run before the children are updated needs a block around them. */
static void require_block_if_parent(Builder *builder, bool has_children) {
    if (has_children) builder->built.wants_block = builder->built.requires_block = true;
}

static void add_listener(Builder *builder, Vue3Prop *directive, bool has_children) {
    Vue3Context *context = builder->context;
    Str event = vue3_content(directive->arg);
    if (directive->arg->is_static && STR_STARTS(event, "vue:") &&
        STR_IS(str_camelize(context->arena, event), "vue:beforeUpdate"))
        require_block_if_parent(builder, has_children);
    vue3_transform_on(context, builder->element, directive, builder->pending);
}

static void add_named_directive(Builder *builder, Vue3Prop *directive, bool has_children) {
    Vue3Context *context = builder->context;
    Vue3Element *element = builder->element;
    switch (directive->kind) {
    case VUE3_V_BIND: add_binding(builder, directive); break;
    case VUE3_V_ON: add_listener(builder, directive, has_children); break;
    case VUE3_V_MODEL:
    case VUE3_V_SHOW:
        if (context->ssr)
            vue3_ssr_directive(context, element, directive, builder->pending);
        else if (directive->kind == VUE3_V_MODEL)
            vue3_transform_model(context, element, directive, builder->pending);
        else
            vue3_transform_show(context, directive);
        break;
    case VUE3_V_HTML:
    case VUE3_V_TEXT:
        if (!context->ssr) vue3_transform_content(context, element, directive, builder->pending);
        break;
    case VUE3_V_SLOT:
        if (!is_component(builder)) report(context->compilation, &vue3_misplaced_slot, directive->span);
        break;
    case VUE3_V_CUSTOM: require_block_if_parent(builder, has_children); break;
    default: break;
    }
    if (directive->runtime || directive->kind == VUE3_V_CUSTOM)
        VEC_PUSH(context->arena, &builder->built.directives, directive);
}

static void add_directive(Builder *builder, Vue3Prop *directive, bool has_children) {
    bool is_on = directive->kind == VUE3_V_ON, as_markup = builder->flags & VUE3_PROPS_AS_MARKUP;
    if (is_on && as_markup) return;
    if (!directive->arg && (is_on || directive->kind == VUE3_V_BIND)) {
        add_spread(builder, directive);
        return;
    }
    if (directive->kind == VUE3_V_BIND && vue3_is_static_named(directive->arg, STR("ref")))
        mark_ref_in_loop(builder, directive);
    bool stands_alone = is_on && !directive->arg->is_static;
    if (stands_alone) close_object(builder);
    Vue3Properties *pending = builder->pending;
    uint32_t first = pending->len;
    add_named_directive(builder, directive, has_children);
    for (uint32_t i = first; i < pending->len && !as_markup; i++) note_property(builder, &pending->items[i]);
    if (stands_alone) close_object(builder);
}

/* ---- Normalizing ---- */

static bool is_array_like(const Vue3Node *value) {
    return value->kind == VUE3_ARRAY ||
           (value->kind == VUE3_SIMPLE && STR_STARTS(str_trim_start(vue3_content(value)), "["));
}

static Vue3Node *normalize_object(const Builder *builder, Vue3Object *object) {
    Vue3Context *context = builder->context;
    if (!builder->has_dynamic_key && !vue3_may_have_prop(builder->element, STR("class")) &&
        !vue3_may_have_prop(builder->element, STR("style")))
        return &object->node;
    Vue3Property *class = NULL, *style = NULL;
    for (uint32_t i = 0; i < object->properties.len; i++) {
        Vue3Property *property = &object->properties.items[i];
        if (!property->key->is_static && !property->key->is_handler_key)
            return VUE3_CALL_OF(context, HELPER_NORMALIZE_PROPS, &object->node);
        if (vue3_is_static_named(property->key, STR("class"))) class = property;
        if (vue3_is_static_named(property->key, STR("style"))) style = property;
    }
    if (class && !class->value->is_static) class->value = VUE3_CALL_OF(context, HELPER_NORMALIZE_CLASS, class->value);
    if (style && (builder->has_style || is_array_like(style->value)))
        style->value = VUE3_CALL_OF(context, HELPER_NORMALIZE_STYLE, style->value);
    return &object->node;
}

static Vue3Node *props_expression(Builder *builder) {
    Vue3Context *context = builder->context;
    if (builder->merged.len) close_object(builder);
    if (builder->merged.len > 1) {
        Vue3Call *merge = vue3_call(context, HELPER_MERGE_PROPS, NULL, 0);
        merge->args = builder->merged;
        merge->node.span = builder->element->node.span;
        return &merge->node;
    }
    if (!builder->merged.len && !builder->pending->len) return NULL;
    Vue3Node *props = builder->merged.len ? builder->merged.items[0] : take_pending(builder);
    if (context->options.in_ssr || props->kind == VUE3_CALL) return props;
    if (props->kind == VUE3_OBJECT) return normalize_object(builder, as_object(props));
    Vue3Call *normalize = vue3_call(context, HELPER_NORMALIZE_PROPS, VUE3_NODES(props));
    normalize->args.items[0] = VUE3_CALL_OF(context, HELPER_GUARD_REACTIVE_PROPS, props);
    return &normalize->node;
}

Vue3BuiltProps vue3_build_props(Vue3Context *context, Vue3Element *element, Vue3Props props, unsigned flags) {
    Vue3Scratch *scratch = context->scratch;
    Builder builder = {context, element, flags, .pending = &scratch->properties,
                       .dynamic_names = &scratch->dynamic_names};
    enum { FRESH_PROPERTIES = 64 };
    if (UNLIKELY(builder.pending->cap < props.len)) {
        uint32_t cap = props.len + FRESH_PROPERTIES;
        *builder.pending = (Vue3Properties){ARENA_ARRAY(context->arena, Vue3Property, cap), 0, cap};
    }
    map_clear(builder.dynamic_names);
    bool has_children = element->children->len;
    for (uint32_t i = 0; i < props.len; i++) {
        if (props.items[i]->kind == VUE3_ATTRIBUTE)
            add_attribute(&builder, props.items[i]);
        else
            add_directive(&builder, props.items[i], has_children);
    }
    settle_flags(&builder);
    builder.built.props = props_expression(&builder);
    if (builder.dynamic_names->len) builder.built.dynamic_props = dynamic_names_code(context, builder.dynamic_names);
    return builder.built;
}
