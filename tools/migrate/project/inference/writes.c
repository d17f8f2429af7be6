/* What code puts into a variable or a member, or into something that it holds. */
#include "tools/migrate/project/inference/inference.h"

/* What a native control's v-model writes. */
static Known infer_control(const Document *document, const Node *tag, const Attribute *model, const Step *path) {
    const Attribute *type = ATTRIBUTE(tag, "type");
    bool is_input = IS_TAG(tag, "input") && !ATTRIBUTE(tag, ":type");
    if ((!is_input && !IS_TAG(tag, "textarea")) || (type && STR_IS(type->text, "radio")) || without_unwrap(path))
        return known_unknown(path);
    if (type && STR_IS(type->text, "checkbox"))
        return FIXED_OR_BOUND(tag, "true-value") || FIXED_OR_BOUND(tag, "false-value")
                   ? known_unknown(path)
                   : known_perhaps(known_exactly(VALUE_BOOLEAN));
    Span number = markup_modifier(document->markup, model, STR("number"));
    return known_exactly(number.end > number.start ? VALUE_TEXT | VALUE_NUMERIC : VALUE_TEXT);
}

static Known infer_bound_back(Site use, const Step *path) {
    const Node *tag = NULL;
    const Attribute *attribute = attribute_of_code(use.document, use.node, &tag);
    if (!attribute) return known_nothing();
    if (STR_STARTS(attribute->key, "v-model")) return infer_control(use.document, tag, attribute, path);
    Span sync = markup_modifier(use.document->markup, attribute, STR("sync"));
    return sync.end > sync.start ? known_unknown(path) : known_nothing();
}

static Known infer_added(Inference *inference, const Document *document, const JsNode *member, const Step *path) {
    Str method = js_key_text(member);
    const JsNode *argument = script_argument(access_call(member));
    if (STR_IS(method, "splice"))
        argument = argument && argument->next ? argument->next->next : NULL;
    else if (!STR_IS(method, "push") && !STR_IS(method, "unshift") && !STR_IS(method, "fill"))
        return known_nothing();
    Known known = known_nothing();
    for (; argument; argument = argument->next) {
        bool spreads = argument->kind == JS_SPREAD;
        known = known_either(
            known, infer(inference, document, spreads ? argument->first : argument, spreads ? path : path->next));
    }
    return known;
}

/* The use is a call's first argument. */
static Known infer_merged(Inference *inference, Site use, const Step *path) {
    static const Str MERGING[] = {STR_INIT("assign"), STR_INIT("merge"), STR_INIT("extend"), STR_INIT("defaults")};
    Str callee = script_called(use.node->parent);
    if (STR_IN(callee, MERGING)) return known_unknown(path);
    if (!STR_IS(callee, "$set") && !STR_IS(callee, "set")) return known_nothing();
    const JsNode *key = use.node->next;
    Str name = js_string_text(key);
    if (!key || (name.ptr && path->kind == STEP_KEY && !str_equal(name, path->key) && !str_has_byte(name, '.')))
        return known_nothing();
    Known known = infer(inference, use.document, key->next, path->next);
    return name.ptr || path->kind == STEP_ITEM ? known : known_perhaps(known);
}

Known infer_written(Inference *inference, Site use, const Step *path) {
    for (bool is_sure = true;;) {
        const JsNode *node = js_with_casts(use.node), *parent = node->parent;
        const Step *inner = without_unwrap(path);
        Known known = known_nothing();
        if (js_is_written(node)) {
            known = infer_target(inference, use.document, node, path);
        } else if (!parent) {
            known = infer_bound_back(use, path);
        } else if (node->role == JS_ROLE_ARGUMENT) {
            if (inner && script_argument(parent) == node)
                known = infer_merged(inference, (Site){use.document, node}, inner);
        } else if (node->role == JS_ROLE_OBJECT && parent->kind == JS_MEMBER && path) {
            Str key = parent->last->kind == JS_NUMBER ? STR_NONE : js_key_text(parent);
            bool unwraps = path != inner && STR_IS(key, "value");
            bool matches = inner && inner->kind != STEP_CALL &&
                           (!key.ptr || inner->kind == STEP_ITEM || str_equal(key, inner->key));
            if (access_call(parent)) {
                if (step_is(inner, STEP_ITEM)) known = infer_added(inference, use.document, parent, inner);
            } else if (unwraps || (matches && !(key.ptr && STR_IS(key, "length")))) {
                is_sure &= unwraps || key.ptr || inner->kind == STEP_ITEM;
                path = unwraps ? inner : inner->next;
                use.node = parent;
                continue;
            }
        }
        return is_sure ? known : known_perhaps(known);
    }
}

Known infer_written_by_key(Inference *inference, const Document *document, const Step *path) {
    const Document *files[] = {document, document->template == document ? NULL : document->template};
    Known known = known_nothing();
    Visit visit = {document, path, NULL};
    if (!inference_enter(inference, &visit)) return known;
    for (size_t file = 0; file < COUNT_OF(files) && files[file]; file++) {
        JsNodeVec accesses = program_accesses(&files[file]->program, path->key);
        for (uint32_t i = 0; i < accesses.len; i++) {
            const JsNode *access = accesses.items[i];
            if (!inference_step(inference)) {
                known = known_either(known, known_unknown(path));
                break;
            }
            if (access->kind == JS_MEMBER && !js_is(access_object(access), JS_THIS))
                known = known_either(known, infer_written(inference, (Site){files[file], access}, path->next));
        }
    }
    inference_leave(inference);
    return known_perhaps(known);
}
