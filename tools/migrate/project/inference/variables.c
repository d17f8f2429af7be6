/* What names stand for: variables, parameters, imports, globals and the template's own. */
#include "tools/migrate/project/inference/inference.h"
#include "tools/migrate/project/store.h"

static unsigned position_of(const JsNode *parameter) {
    unsigned position = 0;
    for (const JsNode *other = js_child(parameter->parent, JS_ROLE_PARAMETER); other != parameter; other = other->next)
        position += !JS_IS_NAMED(other, "this");
    return position;
}

/* The item or the index of a v-for. */
static Known infer_alias(Inference *inference, const Document *document, const JsNode *alias, const Step *path) {
    const Attribute *loop = attribute_of_code(document, alias, NULL);
    const JsNode *list = loop && STR_IS(loop->key, "v-for") ? document_code(document, loop) : NULL;
    if (!list) return known_unknown(path);
    Values listed = infer(inference, document, list, NULL).values;
    if (alias == alias->parent->first)
        return values_are(listed, VALUE_NUMERIC) ? known_inside(VALUE_NUMBER, path)
                                                 : infer(inference, document, list, STEP(STEP_ITEM, path));
    bool is_index = position_of(alias) > 1 || !(listed.possible & VALUE_OTHER_OBJECT);
    return is_index ? known_inside(VALUE_NUMERIC, path) : known_perhaps(known_inside(VALUE_NUMERIC | VALUE_TEXT, path));
}

static Known infer_parameter(Inference *inference, const Document *document, const JsNode *parameter,
                             const Step *path) {
    static const Str ITERATING[] = {STR_INIT("forEach"), STR_INIT("map"),  STR_INIT("filter"),   STR_INIT("some"),
                                    STR_INIT("every"),   STR_INIT("find"), STR_INIT("findIndex")};
    static const Str DIRECTIVE_HOOKS[] = {STR_INIT("bind"), STR_INIT("inserted"), STR_INIT("update"),
                                          STR_INIT("componentUpdated"), STR_INIT("unbind")};
    const JsNode *function = parameter->parent;
    if (!js_is_function(function)) return known_unknown(path);
    if (!function->parent) return infer_alias(inference, document, parameter, path);
    const JsNode *entry = function->kind == JS_METHOD ? function : js_with_casts(function)->parent;
    unsigned position = position_of(parameter);
    Str key = js_key_text(entry);
    path = without_unwrap(path);
    if (js_is(entry, JS_CALL) && entry->first->kind == JS_MEMBER && STR_IN(js_key_text(entry->first), ITERATING) &&
        script_argument(entry) == function && !position)
        return infer(inference, document, entry->first->first, STEP(STEP_ITEM, path));
    const Component *component = project_component_of(document, definition_at(entry->parent));
    bool is_context = component && position == 1 && (STR_IS(key, "render") || STR_IS(key, "setup"));
    if (component && !position && STR_IS(key, "setup")) return infer_props(inference, component, path);
    if (is_context && STEP_IS_KEY(path, "props")) return infer_props(inference, component, path->next);
    bool is_vnode = position >= 2 && STR_IN(key, DIRECTIVE_HOOKS);
    if ((is_context && (STEP_IS_KEY(path, "parent") || STEP_IS_KEY(path, "root"))) ||
        (is_vnode && STEP_IS_KEY(path, "context")))
        return infer_on_instance(inference, (Instance){.is_instance = FACT_YES}, path->next);
    return known_unknown(path);
}

static Known infer_given(Inference *inference, const Document *document, const JsNode *target, const Step *path) {
    const JsNode *parent = target->parent;
    if (target->role == JS_ROLE_PARAMETER) return infer_parameter(inference, document, target, path);
    switch (parent->kind) {
    case JS_ASSIGNMENT: return infer(inference, document, parent, path);
    case JS_UPDATE: return known_inside(VALUE_NUMERIC, path);
    case JS_FOR_IN: return known_inside(VALUE_TEXT, path);
    case JS_FOR_OF: return infer(inference, document, target->next, STEP(STEP_ITEM, path));
    case JS_DECLARATOR:
        if (target->next) return infer(inference, document, target->next, path);
        if (parent->parent->role == JS_ROLE_LEFT && parent->parent->parent->kind != JS_FOR)
            return infer_target(inference, document, parent->parent, path);
        return parent->parent->flags & JS_AMBIENT ? known_unknown(path)
                                                  : known_perhaps(known_inside(VALUE_UNDEFINED, path));
    case JS_DEFAULTED:
        return known_either(known_only(infer_target(inference, document, parent, path),
                                       without_unwrap(path) ? VALUE_ANY : ~VALUE_UNDEFINED),
                            infer(inference, document, target->next, path));
    case JS_PROPERTY: {
        Str key = js_key_text(parent);
        return infer_target(inference, document, parent->parent, key.ptr ? KEY(key, path) : STEP(STEP_ITEM, path));
    }
    case JS_ARRAY_PATTERN: return known_perhaps(infer_target(inference, document, parent, STEP(STEP_ITEM, path)));
    case JS_REST:
        return known_inside(js_is(parent->parent, JS_OBJECT_PATTERN) ? VALUE_OTHER_OBJECT : VALUE_ARRAY, path);
    default: return known_unknown(path);
    }
}

Known infer_target(Inference *inference, const Document *document, const JsNode *target, const Step *path) {
    Known known = infer_type(inference, document, js_child(target, JS_ROLE_TYPE), path);
    if (known_tells(known) && target->flags & JS_OPTIONAL)
        return known_either(known, known_inside(VALUE_UNDEFINED, path));
    if (known_tells(known) || !inference_step(inference)) return known;
    inference->depth++;
    known = infer_given(inference, document, js_with_casts(target), path);
    inference->depth--;
    return known;
}

static Known infer_import(Inference *inference, const Document *document, const JsNode *identifier, const Step *path) {
    const JsNode *specifier = js_name_of(identifier)->declaration->parent;
    const Document *module =
        document->links ? project_import(inference->arena, document, specifier->parent->last->text) : NULL;
    Str name = specifier->op ? js_operator_text(specifier->op) : specifier->first->text;
    const JsNode *exported = module ? map_get(&module->program.exports, name) : NULL;
    /* By its name where it has one, so that what its module writes to it counts. */
    if (exported && js_is(exported->parent, JS_DECLARATOR)) exported = exported->parent->first;
    if (js_is(exported, JS_SPECIFIER)) exported = js_name_of(exported->first) ? exported->first : NULL;
    if (exported && module->kind == DOCUMENT_SCRIPT) return infer(inference, module, exported, path);
    Origin origin = project_origin(inference->arena, document, identifier);
    if (!origin.node && origin.document && step_is(path, STEP_KEY)) {
        origin = project_member(inference->arena, origin, path->key);
        path = path->next;
    }
    if (origin.package.len) return known_foreign(path);
    return origin.node && origin.node != identifier ? infer(inference, origin.document, origin.node, path)
                                                    : known_unknown(path);
}

static Known infer_variable(Inference *inference, const Document *document, const JsName *name, const Step *path) {
    const JsNode *declaration = name->declaration;
    if (declaration->role == JS_ROLE_NAME && declaration->parent->kind != JS_DECLARATOR)
        return name->is_reassigned ? known_unknown(path) : infer(inference, document, declaration->parent, path);
    Visit visit = {name, path, NULL};
    if (!inference_enter(inference, &visit)) return known_nothing();
    Known known = infer_target(inference, document, declaration, path);
    bool is_typed = declaration->first && known_tells(known) && known.instance.is_instance != FACT_UNKNOWN;
    bool is_written = false;
    for (uint32_t i = 0; !is_typed && (path || name->is_reassigned) && i < name->references.len; i++) {
        if (!inference_step(inference)) {
            known = known_either(known, known_unknown(path));
            break;
        }
        is_written |= js_is_written(name->references.items[i]);
        Known written = infer_written(inference, (Site){document, name->references.items[i]}, path);
        if (declaration->first && known_tells(known)) written.values = known.values;
        known = known_either(known, written);
    }
    inference_leave(inference);
    /* It is declared twice. */
    return name->is_reassigned && !is_written && !is_typed ? known_either(known, known_unknown(path)) : known;
}

/* Loose code does not tell which of the template's scopes it is in, so all that have the name count. */
static Known infer_loose_local(Inference *inference, const Document *template, Str text, const Step *path) {
    enum { MOST_SCOPES = 256 };
    if (!template || template->program.scopes.len > MOST_SCOPES) return known_unknown(path);
    Known known = known_nothing();
    unsigned evident = VALUE_ANY;
    for (uint32_t i = 0; i < template->program.scopes.len; i++) {
        const JsName *name = program_scope_name(&template->program, i, text);
        if (!name) continue;
        Known one = infer_variable(inference, template, name, path);
        evident &= one.values.evident;
        known = known_either(known, one);
    }
    known.values.evident &= evident;
    return known.values.possible ? known : known_unknown(path);
}

static Known infer_global(Inference *inference, const Document *document, Str name, const Step *path) {
    path = without_unwrap(path);
    bool is_window = STR_IS(name, "window") || STR_IS(name, "globalThis"), is_shared = false;
    const Step *from_window = is_window ? path : KEY(name, path);
    if (STEP_IS_KEY(from_window, "$nuxt"))
        return infer_on_instance(inference, (Instance){.is_instance = FACT_YES}, from_window->next);
    if (!document->project || !step_is(from_window, STEP_KEY)) return known_unknown(path);
    Known known = infer_shared(inference, &document->project->shared.on_window, from_window, &is_shared);
    return is_shared ? known : known_unknown(path);
}

static Known infer_bound(Inference *inference, const Document *document, const JsNode *identifier, const Step *path) {
    const JsName *name = js_name_of(identifier);
    if (name->kind == JS_NAME_IMPORT) return infer_import(inference, document, identifier, path);
    const Definition *own =
        name->kind == JS_NAME_PARAMETER ? definition_of_instance(&document->program, identifier) : NULL;
    return own ? infer_on_instance(inference, own_instance(document, own), path)
               : infer_variable(inference, document, name, path);
}

Known infer_name(Inference *inference, const Document *document, const JsNode *identifier, const Step *path) {
    if (document && identifier->flags & JS_BOUND) return infer_bound(inference, document, identifier, path);
    if (STR_IS(identifier->text, "undefined")) return known_inside(VALUE_UNDEFINED, path);
    if (document && !program_in_template(&document->program, identifier))
        return infer_global(inference, document, identifier->text, path);
    const Document *template = home_of(inference, document);
    const LooseCode *loose = document ? NULL : inference->loose;
    if (loose && template && script_function_around(identifier)) return known_unknown(path);
    if (loose && loose->is_local && loose->is_local(loose->scope, identifier->text))
        return infer_loose_local(inference, template, identifier->text, path);
    Instance instance = own_instance(template, NULL);
    if (!template || !template->host->is_functional)
        return infer_on_instance(inference, instance, KEY(identifier->text, path));
    if (STR_IS(identifier->text, "parent"))
        return infer_on_instance(inference, (Instance){.is_instance = FACT_YES}, path);
    return STR_IS(identifier->text, "props") ? infer_props(inference, instance.component, path) : known_unknown(path);
}
