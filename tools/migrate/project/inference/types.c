/* What TypeScript's types say. */
#include "tools/migrate/project/inference/inference.h"

static const struct {
    Str name;
    unsigned kinds;
} PLAIN_TYPES[] = {
    {STR_INIT("string"), VALUE_TEXT},          {STR_INIT("String"), VALUE_TEXT},
    {STR_INIT("number"), VALUE_NUMERIC},       {STR_INIT("Number"), VALUE_NUMERIC},
    {STR_INIT("boolean"), VALUE_BOOLEAN},      {STR_INIT("Boolean"), VALUE_BOOLEAN},
    {STR_INIT("undefined"), VALUE_UNDEFINED},  {STR_INIT("void"), VALUE_UNDEFINED},
    {STR_INIT("Function"), VALUE_FUNCTION},    {STR_INIT("Date"), VALUE_OTHER_OBJECT},
    {STR_INIT("Promise"), VALUE_OTHER_OBJECT}, {STR_INIT("Map"), VALUE_OTHER_OBJECT},
    {STR_INIT("Set"), VALUE_OTHER_OBJECT},
};

static Known infer_array_type(Inference *inference, const Document *document, const JsNode *item, const Step *path) {
    path = without_unwrap(path);
    return step_is(path, STEP_ITEM) ? infer_type(inference, document, item, path->next)
                                    : known_inside(VALUE_ARRAY, path);
}

/* The types of the language and of Vue. */
static Known infer_built_in(Inference *inference, const Document *document, const JsNode *type, const Step *path) {
    static const Str WRAPPING[] = {STR_INIT("Readonly"), STR_INIT("Required"), STR_INIT("NonNullable")};
    Str name = script_imported_name(type->first);
    const JsNode *argument = script_type_argument(type);
    const Step *inner = without_unwrap(path);
    for (size_t i = 0; i < COUNT_OF(PLAIN_TYPES); i++)
        if (str_equal(PLAIN_TYPES[i].name, name)) return known_inside(PLAIN_TYPES[i].kinds, path);
    if (STR_IS(name, "Array") || STR_IS(name, "ReadonlyArray"))
        return infer_array_type(inference, document, argument, path);
    if (STR_IN(name, WRAPPING)) return infer_type(inference, document, argument, path);
    if (STR_IS(name, "Record") && argument)
        return inner ? infer_type(inference, document, argument->next, inner->next) : known_exactly(VALUE_OTHER_OBJECT);
    bool is_ref = STR_IS(name, "Ref") || STR_IS(name, "ComputedRef") || STR_IS(name, "WritableComputedRef");
    if (is_ref && (step_is(path, STEP_UNWRAP) || STEP_IS_KEY(path, "value")))
        return infer_type(inference, document, argument, path->next);
    if (STR_STARTS(name, "HTML") && !js_name_of(type->first))
        return inner ? known_foreign(inner) : known_exactly(VALUE_OTHER_OBJECT);
    return known_unknown(path);
}

static Known infer_reference(Inference *inference, const Document *document, const JsNode *type, const Step *path) {
    if (js_find_role(type->first->next, JS_ROLE_NAME)) return known_unknown(path);
    const JsName *name = js_name_of(type->first);
    if (name && name->kind == JS_NAME_TYPE) return infer_type(inference, document, name->declaration->parent, path);
    if (!name || !document) return infer_built_in(inference, document, type, path);
    Origin origin = project_origin(inference->arena, document, type->first);
    const JsName *exported = js_name_of(origin.node);
    if (exported && exported->kind == JS_NAME_TYPE) origin.node = exported->declaration->parent;
    const Component *component = origin.document ? project_component(inference->arena, document, type->first) : NULL;
    if ((component && component->is_vue == FACT_YES) ||
        project_is_vue(inference->arena, document, type->first) == FACT_YES)
        return infer_on_instance(inference, (Instance){.is_instance = FACT_YES, .component = component}, path);
    if (origin.node) return infer_type(inference, origin.document, origin.node, path);
    return infer_built_in(inference, document, type, path);
}

/* An object type, an interface's body or a class. Returns whether it has the key. */
static bool infer_declared(Inference *inference, const Document *document, const JsNode *body, const Step *path,
                           Known *known) {
    JS_EACH(member, body, JS_ROLE_ITEM) {
        bool is_index = member->kind == JS_TYPE_OTHER && js_child(member, JS_ROLE_PARAMETER);
        if (!is_index && (path->kind != STEP_KEY || !str_equal(js_key_text(member), path->key))) continue;
        if (member->kind == JS_METHOD)
            *known = infer(inference, document, member, member->op ? STEP(STEP_CALL, path->next) : path->next);
        else
            *known = infer_type(inference, document, js_child(member, JS_ROLE_TYPE), path->next);
        if (member->flags & JS_OPTIONAL) *known = known_either(*known, known_inside(VALUE_UNDEFINED, path->next));
        if (!is_index) return true;
    }
    return known_tells(*known);
}

static Known infer_object_type(Inference *inference, const Document *document, const JsNode *type, const Step *path) {
    const JsNode *body = type->kind == JS_INTERFACE ? type->last : type;
    bool is_derived = js_child(type, JS_ROLE_EXTENDS);
    if (!path) {
        if (!body->first && !is_derived) return known_unknown(NULL);
        Known known = known_exactly(js_is(body->first, JS_TYPE_SIGNATURE) ? VALUE_FUNCTION : VALUE_OTHER_OBJECT);
        /* An interface may describe a part of an instance. */
        if (type->kind != JS_CLASS || is_derived) known.instance.is_instance = FACT_UNKNOWN;
        return known;
    }
    Known known = known_unknown(path);
    if (infer_declared(inference, document, body, path, &known)) return known;
    JS_EACH(base, type, JS_ROLE_EXTENDS) if (!known_tells(known)) known = infer_type(inference, document, base, path);
    return known;
}

static Known infer_union(Inference *inference, const Document *document, const JsNode *type, const Step *path) {
    Known known = known_nothing();
    JS_EACH(item, type, JS_ROLE_ITEM) {
        if (!inference_step(inference)) return known_either(known, known_unknown(path));
        const JsNode *value = type->kind == JS_ENUM ? item->first->next : NULL;
        known = known_either(known, type->kind != JS_ENUM ? infer_type(inference, document, item, path)
                                    : value               ? infer(inference, document, value, path)
                                                          : known_inside(VALUE_NUMERIC, path));
    }
    return known;
}

static Known infer_type_form(Inference *inference, const Document *document, const JsNode *type, const Step *path) {
    Known known = known_unknown(path);
    const Step *inner = without_unwrap(path);
    switch (type->kind) {
    case JS_TYPE_REFERENCE: return infer_reference(inference, document, type, path);
    case JS_TYPE_ALIAS: return infer_type(inference, document, type->last, path);
    case JS_TYPE_LITERAL:
        return type->first->kind == JS_TEMPLATE ? known_inside(VALUE_TEXT, path)
                                                : infer(inference, document, type->first, path);
    case JS_ENUM:
    case JS_TYPE_UNION: return infer_union(inference, document, type, path);
    case JS_TYPE_INTERSECTION:
        JS_EACH_CHILD(part, type) if (!known_tells(known)) known = infer_type(inference, document, part, path);
        return known;
    case JS_CLASS:
    case JS_INTERFACE:
    case JS_TYPE_OBJECT: return infer_object_type(inference, document, type, inner);
    case JS_TYPE_SIGNATURE:
        return step_is(inner, STEP_CALL) ? infer_type(inference, document, js_child(type, JS_ROLE_TYPE), inner->next)
                                         : known_inside(VALUE_FUNCTION, inner);
    case JS_TYPE_OTHER:
        return type->first && type->first->role == JS_ROLE_OBJECT && !type->first->next
                   ? infer_array_type(inference, document, type->first, path)
                   : known;
    default: return known;
    }
}

Known infer_type(Inference *inference, const Document *document, const JsNode *type, const Step *path) {
    if (!type || !inference_step(inference)) return (Known){{VALUE_ANY, 0, VALUE_ANY}, {0}};
    inference->depth++;
    Known known = infer_type_form(inference, document, type, path);
    inference->depth--;
    return known;
}
