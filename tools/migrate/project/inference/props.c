/* What a prop can be: by its declaration, or else by what the component's parents pass. */
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/inference/inference.h"

static const struct {
    Str name;
    unsigned kinds;
} CONSTRUCTORS[] = {{STR_INIT("String"), VALUE_TEXT},         {STR_INIT("Number"), VALUE_NUMERIC},
                    {STR_INIT("Boolean"), VALUE_BOOLEAN},     {STR_INIT("Array"), VALUE_ARRAY},
                    {STR_INIT("Object"), VALUE_OTHER_OBJECT}, {STR_INIT("Date"), VALUE_OTHER_OBJECT},
                    {STR_INIT("Function"), VALUE_FUNCTION}};

static unsigned kinds_of_constructor(const JsNode *type) {
    for (size_t i = 0; i < COUNT_OF(CONSTRUCTORS); i++)
        if (js_is_named(js_unwrap(type), CONSTRUCTORS[i].name)) return CONSTRUCTORS[i].kinds;
    return VALUE_ANY;
}

static unsigned kinds_of_type(const JsNode *type) {
    if (!js_is(type, JS_ARRAY) || !type->first) return kinds_of_constructor(type);
    unsigned kinds = 0;
    JS_EACH_CHILD(item, type) kinds |= item->kind == JS_NULL ? VALUE_NULL : kinds_of_constructor(item);
    return kinds;
}

/* The T of `Object as PropType<T>` and of `Object as () => T`. */
static const JsNode *cast_type(const JsNode *type) {
    const JsNode *cast = type ? js_with_casts(type) : NULL;
    if (!js_is(cast, JS_AS)) return NULL;
    return cast->last->kind == JS_TYPE_SIGNATURE ? js_child(cast->last, JS_ROLE_TYPE)
                                                 : script_type_argument(cast->last);
}

static const Attribute *passed_attribute(Arena *arena, const Node *tag, Str name, bool is_bound) {
    Str prefix = is_bound ? STR(":") : STR("");
    const Attribute *attribute = markup_attribute(tag, STR_CAT(arena, prefix, name));
    return attribute ? attribute : markup_attribute(tag, STR_CAT(arena, prefix, str_hyphenate(arena, name)));
}

static bool is_model_prop(const Component *component, TagUse use, Str name) {
    Str prop = STR("modelValue"), event;
    if (use.document->generation != GENERATION_VUE3) child_model(component, &prop, &event);
    return str_equal(name, prop);
}

static Known infer_passed_at(Inference *inference, const Component *component, TagUse use, Str name, const Step *path) {
    const Attribute *bound = passed_attribute(inference->arena, use.tag, name, true);
    if (bound) return infer(inference, use.document, document_code(use.document, bound), path);
    const Attribute *fixed = passed_attribute(inference->arena, use.tag, name, false);
    if (fixed) return known_inside(fixed->text.len ? VALUE_STRING : VALUE_EMPTY_STRING, path);
    const Attribute *model = ATTRIBUTE(use.tag, "v-model");
    if (model && is_model_prop(component, use, name))
        return known_either(infer(inference, use.document, document_code(use.document, model), path),
                            known_unknown(path));
    /* The root of a component gets that one's attributes too. */
    bool is_root = use.tag->parent->kind == NODE_ROOT;
    if (is_root || ATTRIBUTE(use.tag, "v-bind") || model) return known_unknown(path);
    return known_inside(VALUE_UNDEFINED, path);
}

static Known infer_passed(Inference *inference, const Component *component, Str name, const Step *path) {
    Known known = known_nothing();
    bool is_open = !component->tag_uses.len || component->code_uses.len || component->heirs.len;
    for (uint32_t i = 0; i < component->tag_uses.len; i++) {
        if (!inference_step(inference)) return known_either(known, known_unknown(path));
        unsigned aside = inference_set_aside(inference, component->tag_uses.len - i);
        known = known_either(known, infer_passed_at(inference, component, component->tag_uses.items[i], name, path));
        inference->steps -= aside;
    }
    return is_open ? known_either(known, known_unknown(path)) : known;
}

Known infer_props(Inference *inference, const Component *component, const Step *path) {
    path = without_unwrap(path);
    const Component *owner = NULL;
    const Member *prop = step_is(path, STEP_KEY) ? component_member(component, MEMBER_PROP, path->key, &owner) : NULL;
    if (!prop) return known_inside(VALUE_OTHER_OBJECT, path);
    path = without_unwrap(path->next);
    Origin options = project_origin(inference->arena, owner->document, prop->value);
    const JsNode *type = options.node, *preset = prop->default_value;
    bool is_required = js_is(prop->node, JS_TYPE_PROPERTY) && !(prop->node->flags & JS_OPTIONAL);
    const Document *document = owner->document;
    if (js_is(options.node, JS_OBJECT)) {
        document = options.document;
        type = script_entry_value(script_entry(options.node, STR("type")));
        preset = script_entry_value(script_entry(options.node, STR("default")));
        is_required = js_is(script_entry_value(script_entry(options.node, STR("required"))), JS_TRUE);
    }
    unsigned kinds = kinds_of_type(type);
    Known known = prop->type ? infer_type(inference, owner->document, prop->type, path)
                             : infer_type(inference, document, cast_type(type), path);
    if (!known_tells(known) && kinds != VALUE_ANY && !path) known = known_exactly(kinds);
    if (kinds == VALUE_OTHER_OBJECT && known.instance.is_instance == FACT_NO && !path)
        known.instance.is_instance = FACT_UNKNOWN;
    if (!known_tells(known)) {
        known = infer_passed(inference, component, prop->name, path);
        if (path)
            return known_either(known, preset
                                           ? known_perhaps(infer(inference, document, preset,
                                                                 js_is_function(preset) ? STEP(STEP_CALL, path) : path))
                                           : known_nothing());
        if (preset) known = known_only(known, ~VALUE_UNDEFINED);
    } else if (!preset && !is_required && !path) {
        /* Vue makes false of a Boolean that is not passed. */
        bool casts = (kinds != VALUE_ANY || js_is(prop->node, JS_TYPE_PROPERTY)) && known.values.possible & VALUE_FALSE;
        if (!casts) known = known_either(known, known_perhaps(known_exactly(VALUE_UNDEFINED)));
    }
    if (!preset || path) return known;
    bool is_factory = js_is_function(script_follow(preset)) && kinds != VALUE_FUNCTION;
    Known given = infer(inference, document, preset, is_factory ? STEP(STEP_CALL, NULL) : NULL);
    return known_tells(given) ? known_either(known, given) : known;
}
