/* What calls and `new` give: the project's functions, and those of the language, Vue and vue-i18n. */
#include "core/script/module.h"
#include "tools/migrate/project/inference/inference.h"

enum { BYTES_PER_STATEMENT = 16 };

typedef struct {
    Str name;
    unsigned kinds;
} Result;

static const Result FUNCTIONS[] = {
    {STR_INIT("String"), VALUE_TEXT},        {STR_INIT("encodeURIComponent"), VALUE_TEXT},
    {STR_INIT("encodeURI"), VALUE_TEXT},     {STR_INIT("decodeURIComponent"), VALUE_TEXT},
    {STR_INIT("Boolean"), VALUE_BOOLEAN},    {STR_INIT("isNaN"), VALUE_BOOLEAN},
    {STR_INIT("Number"), VALUE_NUMERIC},     {STR_INIT("parseInt"), VALUE_NUMERIC},
    {STR_INIT("parseFloat"), VALUE_NUMERIC}, {STR_INIT("Array"), VALUE_ARRAY},
};

static const Result METHODS[] = {
    {STR_INIT("$t"), VALUE_TEXT},
    {STR_INIT("$tc"), VALUE_TEXT},
    {STR_INIT("$n"), VALUE_TEXT},
    {STR_INIT("$d"), VALUE_TEXT},
    {STR_INIT("toString"), VALUE_TEXT},
    {STR_INIT("toFixed"), VALUE_STRING},
    {STR_INIT("toLocaleString"), VALUE_TEXT},
    {STR_INIT("toLocaleDateString"), VALUE_STRING},
    {STR_INIT("toISOString"), VALUE_STRING},
    {STR_INIT("toLowerCase"), VALUE_TEXT},
    {STR_INIT("toUpperCase"), VALUE_TEXT},
    {STR_INIT("trim"), VALUE_TEXT},
    {STR_INIT("replace"), VALUE_TEXT},
    {STR_INIT("replaceAll"), VALUE_TEXT},
    {STR_INIT("substring"), VALUE_TEXT},
    {STR_INIT("substr"), VALUE_TEXT},
    {STR_INIT("charAt"), VALUE_TEXT},
    {STR_INIT("padStart"), VALUE_TEXT},
    {STR_INIT("join"), VALUE_TEXT},
    {STR_INIT("stringify"), VALUE_TEXT},
    {STR_INIT("$te"), VALUE_BOOLEAN},
    {STR_INIT("includes"), VALUE_BOOLEAN},
    {STR_INIT("some"), VALUE_BOOLEAN},
    {STR_INIT("every"), VALUE_BOOLEAN},
    {STR_INIT("test"), VALUE_BOOLEAN},
    {STR_INIT("startsWith"), VALUE_BOOLEAN},
    {STR_INIT("endsWith"), VALUE_BOOLEAN},
    {STR_INIT("isArray"), VALUE_BOOLEAN},
    {STR_INIT("hasOwnProperty"), VALUE_BOOLEAN},
    {STR_INIT("indexOf"), VALUE_NUMERIC},
    {STR_INIT("findIndex"), VALUE_NUMERIC},
    {STR_INIT("getTime"), VALUE_NUMERIC},
    {STR_INIT("map"), VALUE_ARRAY},
    {STR_INIT("filter"), VALUE_ARRAY},
    {STR_INIT("split"), VALUE_ARRAY},
    {STR_INIT("sort"), VALUE_ARRAY},
    {STR_INIT("reverse"), VALUE_ARRAY},
    {STR_INIT("flatMap"), VALUE_ARRAY},
    {STR_INIT("splice"), VALUE_ARRAY},
};

static unsigned result_in(const Result *results, size_t count, Str name) {
    for (size_t i = 0; i < count; i++)
        if (str_equal(results[i].name, name)) return results[i].kinds;
    return 0;
}

static bool is_global(const JsNode *node, Str name) { return js_is_named(node, name) && !js_name_of(node); }

static bool is_translator(Arena *arena, const Document *document, const JsNode *callee) {
    const JsName *name = js_name_of(callee);
    const JsNode *key = name ? name->declaration->parent : callee;
    if (!STR_IS(js_key_text(key), "t") && !STR_IS(js_key_text(key), "tc")) return false;
    const JsNode *object = access_object(key);
    if (STR_IS(script_imported_name(object), "$i18n") || STR_IS(js_key_text(object), "i18n")) return true;
    if (!document) return false;
    Str maker = script_called(project_origin(arena, document, object).node);
    return STR_IS(maker, "useI18n") || STR_IS(maker, "VueI18n");
}

/* What the callee's name tells where the project does not define it, or 0. */
static unsigned known_result(Arena *arena, const Document *document, const JsNode *callee) {
    static const Str LISTING[] = {STR_INIT("keys"), STR_INIT("values"), STR_INIT("entries"), STR_INIT("from")};
    if (is_translator(arena, document, callee)) return VALUE_TEXT;
    if (callee->kind == JS_IDENTIFIER && !js_name_of(callee)) {
        /* In a template, require() gives the address of a picture. */
        if (STR_IS(callee->text, "require"))
            return !document || program_in_template(&document->program, callee) ? VALUE_TEXT : 0;
        if (STR_STARTS(callee->text, "$")) return result_in(METHODS, COUNT_OF(METHODS), callee->text);
        return result_in(FUNCTIONS, COUNT_OF(FUNCTIONS), callee->text);
    }
    Str name = js_key_text(callee);
    if (callee->kind != JS_MEMBER || (js_is(js_unwrap(callee->first), JS_THIS) && !STR_STARTS(name, "$"))) return 0;
    if (is_global(callee->first, STR("Math")) || is_global(callee->first, STR("Date"))) return VALUE_NUMERIC;
    if (is_global(callee->first, STR("Object")) || is_global(callee->first, STR("Array")))
        if (STR_IN(name, LISTING)) return VALUE_ARRAY;
    return result_in(METHODS, COUNT_OF(METHODS), name);
}

static bool always_returns(const JsNode *statement) {
    for (;;) {
        switch (statement ? statement->kind : JS_EMPTY) {
        case JS_RETURN:
        case JS_THROW: return true;
        case JS_BLOCK:
        case JS_CASE:
        case JS_SWITCH:
            statement = statement->first ? statement->last : NULL;
            if (js_is(statement, JS_CASE) && js_child(statement, JS_ROLE_TEST)) return false;
            break;
        case JS_IF:
            if (!always_returns(statement->first->next)) return false;
            statement = js_child(statement, JS_ROLE_ELSE);
            break;
        default: return false;
        }
    }
}

Known infer_result(Inference *inference, const Document *document, const JsNode *function, const Step *path) {
    if (function->flags & (JS_ASYNC | JS_GENERATOR)) return known_inside(VALUE_OTHER_OBJECT, path);
    Known known = infer_type(inference, document, js_child(function, JS_ROLE_TYPE), path);
    if (known_tells(known)) return known;
    const JsNode *body = js_child(function, JS_ROLE_BODY);
    if (!js_is(body, JS_BLOCK)) return infer(inference, document, body, path);
    if (!inference_afford(inference, (body->span.end - body->span.start) / BYTES_PER_STATEMENT))
        return known_unknown(path);
    Visit visit = {function, path, NULL};
    if (!inference_enter(inference, &visit)) return known_nothing();
    known = always_returns(body) ? known_nothing() : known_perhaps(known_inside(VALUE_UNDEFINED, path));
    for (const JsNode *node = body; node; node = node->kind < JS_PROGRAM ? js_skip(node, body) : js_next(node, body)) {
        if (node->kind != JS_RETURN) continue;
        known = known_either(known, node->first ? infer(inference, document, node->first, path)
                                                : known_inside(VALUE_UNDEFINED, path));
    }
    inference_leave(inference);
    return known;
}

Known infer_filter(Inference *inference, const Document *document, Str name, const Step *path) {
    Origin origin = {0};
    if (document && document->links && name.ptr)
        origin = project_registered(inference->arena, document, MEMBER_FILTER, name).origin;
    const Step *call = STEP(STEP_CALL, path);
    return origin.node ? infer(inference, origin.document, origin.node, call) : known_unknown(call);
}

/* The name under which Vue exports the callee, or STR_NONE. Nuxt and others import these without a word. */
static Str vue_function(Arena *arena, const Document *document, const JsNode *callee) {
    if (!document || (callee->kind != JS_IDENTIFIER && !STR_IS(js_key_text(callee), "observable"))) return STR_NONE;
    if (callee->kind == JS_IDENTIFIER && !js_name_of(callee))
        return program_in_template(&document->program, callee) ? STR_NONE : callee->text;
    Origin origin = project_origin(arena, document, callee);
    bool is_vue = STR_IS(origin.package, "vue") || STR_IS(origin.package, "#imports") ||
                  STR_ENDS(origin.package, "/composition-api");
    return !is_vue ? STR_NONE : STR_IS(origin.export, "default.observable") ? STR("reactive") : origin.export;
}

static Known infer_ref(Inference *inference, const Document *document, const JsNode *call, Str maker,
                       const Step *path) {
    /* A ref in a reactive object is unwrapped, so without a step it may be either. */
    if (!step_is(path, STEP_UNWRAP) && !STEP_IS_KEY(path, "value")) return known_unknown(path);
    path = path->next;
    const JsNode *argument = script_argument(call);
    Known known = infer_type(inference, document, script_type_argument(call), path);
    if (known_tells(known)) return argument ? known : known_either(known, known_inside(VALUE_UNDEFINED, path));
    if (!STR_IS(maker, "computed"))
        return argument ? infer(inference, document, argument, path) : known_inside(VALUE_UNDEFINED, path);
    const JsNode *getter = script_entry_value(script_entry(argument, STR("get")));
    return infer(inference, document, getter ? getter : argument, STEP(STEP_CALL, path));
}

static bool infer_vue_call(Inference *inference, const Document *document, const JsNode *call, const Step *path,
                           Known *known) {
    static const Str PASSING[] = {STR_INIT("reactive"), STR_INIT("shallowReactive"), STR_INIT("readonly"),
                                  STR_INIT("markRaw"), STR_INIT("toRaw")};
    Str name = vue_function(inference->arena, document, js_unwrap(call->first));
    const JsNode *argument = script_argument(call);
    if (!name.ptr) return false;
    const Step *inner = without_unwrap(path);
    const Definition *around = definition_around(&document->program, call);
    if (STR_IS(name, "ref") || STR_IS(name, "shallowRef") || STR_IS(name, "computed")) {
        *known = infer_ref(inference, document, call, name, path);
    } else if (STR_IN(name, PASSING)) {
        *known = infer(inference, document, argument, path);
    } else if (STR_IS(name, "toRefs") && step_is(inner, STEP_KEY) &&
               (step_is(inner->next, STEP_UNWRAP) || STEP_IS_KEY(inner->next, "value"))) {
        *known = infer(inference, document, argument, KEY(inner->key, inner->next->next));
    } else if (script_props_call(call)) {
        *known = infer_props(inference, project_component_of(document, around), inner);
    } else if (STR_IS(name, "getCurrentInstance") && STEP_IS_KEY(inner, "proxy")) {
        *known = infer_on_instance(inference, (Instance){FACT_YES, project_component_of(document, around), false, {0}},
                                   inner->next);
    } else {
        return false;
    }
    return true;
}

/* The methods of an array that pass its items on. */
static bool infer_array_call(Inference *inference, const Document *document, const JsNode *call, const Step *path,
                             Known *known) {
    static const Str KEEPING[] = {STR_INIT("filter"), STR_INIT("slice"), STR_INIT("sort"), STR_INIT("reverse")};
    static const Str TAKING[] = {STR_INIT("find"), STR_INIT("findLast"), STR_INIT("pop"), STR_INIT("shift"),
                                 STR_INIT("at")};
    const JsNode *callee = js_unwrap(call->first);
    if (callee->kind != JS_MEMBER || js_is(js_unwrap(callee->first), JS_THIS)) return false;
    Str name = js_key_text(callee);
    path = without_unwrap(path);
    bool is_item = step_is(path, STEP_ITEM), is_part = STR_IS(name, "slice") || STR_IS(name, "concat");
    if (STR_IS(name, "freeze") && is_global(callee->first, STR("Object"))) {
        *known = infer(inference, document, script_argument(call), path);
    } else if (STR_IS(name, "map") && is_item) {
        *known = infer(inference, document, script_argument(call), STEP(STEP_CALL, path->next));
    } else if (STR_IN(name, KEEPING) && is_item) {
        *known = infer(inference, document, callee->first, path);
    } else if (is_part && !path) {
        *known = known_only(infer(inference, document, callee->first, NULL), VALUE_ARRAY | VALUE_TEXT);
    } else if (STR_IN(name, TAKING) && infer(inference, document, callee->first, NULL).values.evident & VALUE_ARRAY) {
        *known = known_either(infer(inference, document, callee->first, STEP(STEP_ITEM, path)),
                              known_perhaps(known_inside(VALUE_UNDEFINED, path)));
    } else {
        return false;
    }
    return true;
}

/* The call that is given the component, in createInstance(X) and in createApp(X).use(a).mount(el); otherwise NULL. */
static const JsNode *instance_maker(const JsNode *call) {
    if (STR_IS(script_called(call), "createInstance") && call->first->kind == JS_IDENTIFIER) return call;
    if (!STR_IS(script_called(call), "mount")) return NULL;
    do call = script_follow(js_child(js_unwrap(call->first), JS_ROLE_OBJECT));
    while (STR_IS(script_called(call), "use") && call->first->kind == JS_MEMBER && call->first->first->kind == JS_CALL);
    return STR_IS(script_called(call), "createApp") ? call : NULL;
}

Known infer_call(Inference *inference, const Document *document, const JsNode *call, const Step *path) {
    const JsNode *maker = document ? instance_maker(call) : NULL;
    if (maker) {
        const Component *made = project_component(inference->arena, document, script_argument(maker));
        return infer_on_instance(inference, (Instance){FACT_YES, made, false, {document, .node = call}}, path);
    }
    const JsNode *callee = js_unwrap(call->first);
    Known known;
    /* Vue 2 compiles `a | f` to _f("f")(a). */
    if (!document && callee->kind == JS_CALL && JS_IS_NAMED(callee->first, "_f"))
        return infer_filter(inference, inference->loose->template, js_string_text(script_argument(callee)), path);
    if (infer_vue_call(inference, document, call, path, &known) ||
        infer_array_call(inference, document, call, path, &known))
        return known;
    known = infer(inference, document, callee, STEP(STEP_CALL, path));
    if (known.values.possible && known_tells(known)) return known;
    unsigned kinds = known_result(inference->arena, document, callee);
    if (kinds) return known_inside(kinds, path);
    /* Finding no function says nothing, unless this is a function's call of itself. */
    return known.values.possible || (inference->cycles && callee->kind != JS_MEMBER)
               ? known
               : known_unknown(STEP(STEP_CALL, path));
}

Known infer_new(Inference *inference, const Document *document, const JsNode *node, const Step *path) {
    Known made = known_inside(is_global(node->first, STR("Array")) ? VALUE_ARRAY : VALUE_OTHER_OBJECT, path);
    if (!document) return made;
    Arena *arena = inference->arena;
    Fact is_vue = project_is_vue(arena, document, node->first);
    const Component *component =
        project_component(arena, document, is_vue == FACT_YES ? script_argument(node) : node->first);
    Origin maker = project_origin(arena, document, node->first);
    bool is_extended = STR_IS(script_called(maker.node), "extend") && js_is(js_unwrap(maker.node->first), JS_MEMBER) &&
                       project_is_vue(arena, maker.document, js_unwrap(maker.node->first)->first) == FACT_YES;
    if (is_vue == FACT_YES || is_extended || (component && component->is_vue == FACT_YES))
        return infer_on_instance(inference,
                                 (Instance){FACT_YES, component, false, {.document = document, .node = node}}, path);
    if (maker.package.len) return path ? known_foreign(path) : made;
    if (!path && (is_vue == FACT_UNKNOWN || component)) made.instance.is_instance = FACT_UNKNOWN;
    return made;
}
