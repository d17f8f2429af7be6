/* Code that stands outside a component and may still run with its instance: a function that it imports, a mixin for
 * all, a function on the prototype, or a directive. */
#include "tools/migrate/project/instance.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/rules/interface/mends.h"

typedef struct {
    Arena *arena;
    Str prop, event;
} Model;

typedef bool (*IsLent)(Arena *arena, const Document *document, const JsNode *object);

static bool touches(const Model *model, const Document *document, IsLent is_lent) {
    JsNodeVec reads = program_accesses(&document->program, model->prop);
    for (uint32_t i = 0; i < reads.len; i++)
        if (is_lent(model->arena, document, access_object(reads.items[i]))) return true;
    JsNodeVec emissions = program_accesses(&document->program, STR("$emit"));
    for (uint32_t i = 0; i < emissions.len; i++) {
        Str event = js_string_text(script_argument(access_call(emissions.items[i])));
        if ((!event.ptr || str_equal(event, model->event)) &&
            is_lent(model->arena, document, access_object(emissions.items[i])))
            return true;
    }
    return false;
}

static bool is_this(Arena *arena, const Document *document, const JsNode *object) {
    (void)arena, (void)document;
    return js_is(script_follow(object), JS_THIS);
}

static bool is_ownerless_this(Arena *arena, const Document *document, const JsNode *object) {
    if (!is_this(arena, document, object)) return false;
    const JsNode *owner = script_this_owner(script_follow(object));
    if (!owner || js_is(owner->parent, JS_CLASS)) return false;
    const Component *component = project_instance(arena, document, object).component;
    return !component || component->is_vue != FACT_YES;
}

/* `vnode.context` of Vue 2, and `binding.instance` that --fix makes of it. */
static bool is_directive_owner(Arena *arena, const Document *document, const JsNode *object) {
    (void)arena, (void)document;
    Str key = js_key_text(script_follow(object));
    return STR_IS(key, "context") || STR_IS(key, "instance");
}

static bool imports_touch(const Model *model, const Document *document) {
    for (uint32_t i = 0; i < document->program.imports.len; i++) {
        const Document *module = project_import(model->arena, document, document->program.imports.items[i].specifier);
        if (module && touches(model, module, is_ownerless_this)) return true;
    }
    return false;
}

static bool global_mixins_touch(const Model *model, const Document *document) {
    JsNodeVec calls = program_accesses(&document->program, STR("mixin"));
    for (uint32_t i = 0; i < calls.len; i++) {
        const Component *mixin =
            project_component(model->arena, document, script_argument(access_call(calls.items[i])));
        for (uint32_t j = 0; mixin && j < mixin->parts.len; j++)
            if (touches(model, mixin->parts.items[j]->document, is_this)) return true;
    }
    return false;
}

static bool prototype_touches(const Model *model, const duovue_project *project) {
    const Map *members = &project->shared.on_prototype;
    for (uint32_t i = 0; i < members->len; i++) {
        const SiteVec *values = members->items[i].value;
        for (uint32_t j = 0; j < values->len; j++) {
            Origin value = project_origin(model->arena, values->items[j].document, values->items[j].node);
            if (js_is_function(value.node) && touches(model, value.document, is_this)) return true;
        }
    }
    return false;
}

bool lent_code_touches_model(Arena *arena, const Component *child, Str prop, Str event) {
    const Model model = {arena, prop, event};
    const duovue_project *project = child->document->project;
    for (uint32_t i = 0; i < child->parts.len; i++)
        if (imports_touch(&model, child->parts.items[i]->document)) return true;
    for (uint32_t i = 0; i < project->documents.len; i++) {
        const Document *document = project->documents.items[i];
        if (touches(&model, document, is_directive_owner) || global_mixins_touch(&model, document)) return true;
    }
    return prototype_touches(&model, project);
}
