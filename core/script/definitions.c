/* Finds the objects and classes of a program that may define a component. The `note` of a definition's node, of its
 * maker, and of the lists and functions that belong to it is that Definition. */
#include <stdlib.h>

#include "core/script/reading.h"

enum { FUEL_PER_BYTE = 16, SURE_SHAPE = 2, MANY_DEFINITIONS = 32 };

typedef enum { A_FLAG, AN_OBJECT, A_LIST, AN_ARRAY, A_FUNCTION, A_STRING } Shape;

/* How much each option says that its object is a component's. */
static const struct {
    Str name;
    Shape shape;
    int weight;
} SIGNS[] = {
    {STR_INIT("data"), A_FUNCTION, 1},
    {STR_INIT("props"), A_LIST, 1},
    {STR_INIT("methods"), AN_OBJECT, 1},
    {STR_INIT("computed"), AN_OBJECT, 2},
    {STR_INIT("watch"), AN_OBJECT, 1},
    {STR_INIT("mixins"), AN_ARRAY, 2},
    {STR_INIT("components"), AN_OBJECT, 1},
    {STR_INIT("template"), A_STRING, 1},
    {STR_INIT("render"), A_FUNCTION, 1},
    {STR_INIT("setup"), A_FUNCTION, 1},
    {STR_INIT("filters"), AN_OBJECT, 1},
    {STR_INIT("directives"), AN_OBJECT, 1},
    {STR_INIT("inject"), A_LIST, 1},
    {STR_INIT("provide"), A_FUNCTION, 1},
    {STR_INIT("emits"), A_LIST, 2},
    {STR_INIT("functional"), A_FLAG, 1},
    {STR_INIT("inheritAttrs"), A_FLAG, 2},
    {STR_INIT("el"), A_STRING, 1},
    /* Those of a route and of a vnode's data. */
    {STR_INIT("path"), A_STRING, -2},
    {STR_INIT("attrs"), AN_OBJECT, -2},
    {STR_INIT("on"), AN_OBJECT, -2},
};

static bool has_shape(const JsNode *value, Shape shape) {
    value = script_follow(value);
    switch (shape) {
    case AN_OBJECT: return js_is(value, JS_OBJECT) || STR_STARTS(script_called(value), "map");
    case A_LIST: return js_is(value, JS_OBJECT) || js_is(value, JS_ARRAY);
    case AN_ARRAY: return js_is(value, JS_ARRAY);
    case A_FUNCTION: return js_is_function(value);
    case A_STRING: return js_is(value, JS_STRING) || js_is(value, JS_TEMPLATE);
    default: return js_is(value, JS_TRUE) || js_is(value, JS_FALSE);
    }
}

/* Vue passes nothing to these, where a store passes its state to a mutation of the same name. */
static bool is_hook(Str name, const JsNode *value) {
    bool takes_arguments = STR_STARTS(name, "render") || STR_IS(name, "errorCaptured");
    value = script_follow(value);
    return js_is_function(value) && is_hook_name(name) && (takes_arguments || !js_child(value, JS_ROLE_PARAMETER));
}

static int weigh(const JsNode *object) {
    int weight = 0;
    bool has_hook = false;
    JS_EACH_CHILD(entry, object) {
        Str name = js_key_text(entry);
        size_t i = 0;
        while (i < COUNT_OF(SIGNS) && !str_equal(SIGNS[i].name, name)) i++;
        if (i < COUNT_OF(SIGNS))
            weight += has_shape(script_entry_value(entry), SIGNS[i].shape) ? SIGNS[i].weight : 0;
        else
            has_hook |= is_hook(name, script_entry_value(entry));
    }
    return weight + has_hook;
}

/* The options that a call or a `new` seems to make a component of, or NULL. */
static const JsNode *options_given(const JsNode *call) {
    static const Str FUNCTIONS[] = {STR_INIT("defineComponent"),     STR_INIT("defineNuxtComponent"),
                                    STR_INIT("defineCustomElement"), STR_INIT("createApp"),
                                    STR_INIT("createSSRApp"),        STR_INIT("createInstance")};
    const JsNode *argument = js_is(call, JS_CALL) || js_is(call, JS_NEW) ? script_argument(call) : NULL;
    if (!argument) return NULL;
    Str name = script_called(call);
    bool is_method = js_unwrap(call->first)->kind == JS_MEMBER;
    if (call->kind == JS_NEW) return is_spelled_vue(call->first) ? argument : NULL;
    if (is_method && STR_IS(name, "component")) return argument->next;
    bool takes_one = is_method && !argument->next && (STR_IS(name, "extend") || STR_IS(name, "mixin"));
    return takes_one || STR_IN(name, FUNCTIONS) ? argument : NULL;
}

static Definition *begin(Reading *reading, DefinitionStyle style, const JsNode *node) {
    Definition *definition = reading->definition = ARENA_NEW(reading->arena, Definition);
    definition->style = style;
    definition->node = node;
    definition->has_vue_shape = true;
    definition->model = (DefinitionModel){NULL, STR("value"), STR("input")};
    ((JsNode *)node)->note = definition;
    VEC_PUSH(reading->arena, &reading->program->definitions, definition);
    return definition;
}

/* Moves the members out of the scratch memory, and puts those of one name in source order. */
static void settle_members(Reading *reading) {
    for (unsigned kind = 0; kind < MEMBER_KINDS; kind++) {
        Map *members = &reading->definition->members[kind];
        *members = map_frozen_copy(reading->arena, members);
        for (uint32_t i = 0; i < members->len; i++) {
            Member *first = NULL;
            for (Member *member = members->items[i].value, *earlier = NULL; member; member = earlier) {
                earlier = (Member *)member->next;
                member->next = first;
                first = member;
            }
            members->items[i].value = first;
        }
    }
}

static void set_maker(Definition *definition, const JsNode *maker) {
    if (!definition->maker) definition->maker = maker;
    if (maker && (maker->kind == JS_CALL || maker->kind == JS_NEW)) ((JsNode *)maker)->note = definition;
}

static void read_made(Reading *reading, const JsNode *options, const JsNode *maker) {
    reading->definition->options = options;
    set_maker(reading->definition, maker);
    if (maker && STR_IS(script_called(maker), "extend"))
        add_base(reading, js_child(js_unwrap(maker->first), JS_ROLE_OBJECT));
    read_options(reading, options);
}

/* The object that a value is, or that the maker which it is takes. NULL if there is none. */
static const JsNode *options_of(const JsNode *value, const JsNode **maker) {
    value = script_follow(value);
    const JsNode *given = options_given(value);
    *maker = given ? value : NULL;
    if (given) value = script_follow(given);
    return js_is(value, JS_OBJECT) ? value : NULL;
}

static Definition *define_options(Reading *reading, const JsNode *value) {
    const JsNode *maker = NULL, *options = options_of(value, &maker);
    if (!options) return NULL;
    Definition *definition = (Definition *)definition_at(options);
    if (options->note) {
        if (definition) set_maker(definition, maker);
        return definition;
    }
    definition = begin(reading, DEFINITION_OPTIONS, options);
    definition->has_vue_shape = weigh(options) >= SURE_SHAPE;
    read_made(reading, options, maker);
    settle_members(reading);
    return definition;
}

static Definition *define_class(Reading *reading, const JsNode *class) {
    if (class->note) return (Definition *)class->note;
    const JsNode *decorator = component_decorator(class), *base = js_child(class, JS_ROLE_EXTENDS);
    bool derives = base && (is_spelled_vue(base) || str_equal_ascii_nocase(script_called(base), STR("mixins")));
    if (!decorator && !derives) return NULL;
    Definition *definition = begin(reading, DEFINITION_CLASS, class);
    definition->has_vue_shape = derives || (base && decorator);
    set_maker(definition, decorator);
    read_class(reading, class);
    settle_members(reading);
    return definition;
}

static Definition *define(Reading *reading, const JsNode *value) {
    value = script_follow(value);
    return js_is(value, JS_CLASS) ? define_class(reading, value) : define_options(reading, value);
}

static Definition *define_setup(Reading *reading, const JsNode *exported) {
    Definition *definition = begin(reading, DEFINITION_SETUP, reading->program->setup.root);
    const JsNode *maker = NULL, *options = options_of(exported, &maker);
    if (options) read_made(reading, options, maker);
    if (exported && !options) add_mixin(reading, exported);
    read_setup(reading);
    settle_members(reading);
    return definition;
}

static void define_inner(Reading *reading) {
    while (reading->inner.len) define(reading, reading->inner.items[--reading->inner.len]);
}

/* A mixin with one option stands alone: in a variable, an export or a function's result, or as a route's component. */
static bool stands_alone(const JsNode *object) {
    const JsNode *parent = js_with_casts(object)->parent;
    const JsName *name = parent->kind == JS_DECLARATOR ? js_name_of(parent->first) : NULL;
    if (name && !script_function_around(object)) return true;
    if (name && name->references.len) parent = js_with_casts(VEC_LAST(&name->references))->parent;
    switch (parent->kind) {
    case JS_RETURN:
    case JS_ARROW: return !script_function_around(script_function_around(object));
    case JS_PROPERTY: return STR_IS(js_key_text(parent), "component");
    default: return false;
    }
}

/* The default export of a module may be anything, such as a route, whose `components` are its named views. */
static bool is_something_else(const Program *program, const JsNode *exported) {
    bool is_whole_file = program->plain.span.end - program->plain.span.start == program->text.len;
    exported = script_follow(exported);
    return is_whole_file && js_is(exported, JS_OBJECT) && weigh(exported) <= 0 &&
           has_shape(script_entry_value(script_entry(exported, STR("path"))), A_STRING);
}

static int compare_definitions(const void *left, const void *right) {
    uint32_t a = (*(const Definition *const *)left)->node->span.start;
    uint32_t b = (*(const Definition *const *)right)->node->span.start;
    return (a > b) - (a < b);
}

void find_definitions(Reading *reading) {
    Program *program = reading->program;
    reading->fuel = program->text.len * FUEL_PER_BYTE;
    const JsNode *exported = map_get(&program->exports, STR("default"));
    if (js_is(exported, JS_SPECIFIER)) exported = js_child(exported, JS_ROLE_LEFT);
    if (is_something_else(program, exported)) exported = NULL;
    Definition *main = program->setup.root ? define_setup(reading, exported) : define(reading, exported);
    if (main) main->is_default_export = true;
    program->default_definition = main;
    define_inner(reading);

    const JsNodeVec *candidates = &reading->candidates;
    for (uint32_t i = 0; i < candidates->len; i++) {
        if (candidates->items[i]->kind != JS_OBJECT) define(reading, candidates->items[i]);
        define_inner(reading);
    }
    for (uint32_t i = 0; i < candidates->len; i++) {
        const JsNode *node = candidates->items[i];
        int weight = node->kind == JS_OBJECT && !node->note ? weigh(node) : 0;
        if (weight >= SURE_SHAPE || (weight > 0 && stands_alone(node))) define(reading, node);
        define_inner(reading);
    }
    if (program->definitions.len > 1)
        qsort((void *)program->definitions.items, program->definitions.len, sizeof(void *), compare_definitions);
}

const Definition *definition_at(const JsNode *node) {
    if (js_is(node, JS_CALL) || js_is(node, JS_NEW) || js_is(node, JS_CLASS)) return node->note;
    const Definition *definition = js_is(node, JS_OBJECT) ? node->note : NULL;
    return definition && definition->options == node ? definition : NULL;
}

const Definition *definition_around(const Program *program, const JsNode *node) {
    if (program_in_template(program, node)) return program->default_definition;
    for (; node; node = script_chain_top(node)->parent) {
        bool may_belong = node->kind == JS_OBJECT || node->kind == JS_CLASS || node->kind == JS_PROGRAM;
        if ((may_belong || js_is_function(node)) && node->note) return node->note;
    }
    return NULL;
}

static uint32_t count_ending_by(JsNodeVec nodes, uint32_t offset) {
    uint32_t low = 0;
    for (uint32_t high = nodes.len; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (nodes.items[middle]->span.end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

JsNodeVec definition_accesses(const Program *program, const Definition *definition, Str name) {
    JsNodeVec all = program_accesses(program, name);
    if (!all.len || !definition || definition->is_default_export || program->definitions.len <= MANY_DEFINITIONS)
        return all;
    uint32_t start = count_ending_by(all, definition->node->span.start),
             count = count_ending_by(all, definition->node->span.end) - start;
    return (JsNodeVec){all.items + start, count, count};
}
