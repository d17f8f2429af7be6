/* Adds to a component's options. */
#include "core/base/buf.h"
#include "tools/migrate/edit/planned.h"

/* The order of Vue's style guide, which the usual ESLint presets enforce. */
static const char *const OPTION_ORDER[] = {
    "el",         "name",          "parent",     "functional",    "delimiters",  "comments",
    "components", "directives",    "filters",    "extends",       "mixins",      "provide",
    "inject",     "inheritAttrs",  "model",      "props",         "propsData",   "emits",
    "expose",     "setup",         "asyncData",  "data",          "fetch",       "head",
    "computed",   "watch",         "watchQuery", "beforeCreate",  "created",     "beforeMount",
    "mounted",    "beforeUpdate",  "updated",    "activated",     "deactivated", "beforeUnmount",
    "unmounted",  "beforeDestroy", "destroyed",  "errorCaptured", "methods",     "template",
    "render"};

/* 0 for an option that has no customary place. */
static size_t rank_of(Str option) {
    for (size_t i = 0; i < COUNT_OF(OPTION_ORDER); i++)
        if (str_equal(str_of(OPTION_ORDER[i]), option)) return i + 1;
    return 0;
}

/* ---- Asking ---- */

static const JsNode *bare_decorator(const JsNode *class) {
    const JsNode *decorator = js_child(class, JS_ROLE_DECORATOR);
    return js_is(decorator, JS_IDENTIFIER) ? decorator : NULL;
}

static bool has_spread(const JsNode *object) {
    JS_EACH_CHILD(entry, object)
    if (entry->kind == JS_SPREAD) return true;
    return false;
}

/* The object of options, or the decorator that would take one. NULL for a component without a script. */
static const JsNode *target_of(const Component *component) {
    const Definition *definition = component->definition;
    return !definition ? NULL : definition->options ? definition->options : bare_decorator(definition->node);
}

Refusal option_refusal(const Component *component, Str option, OptionShape shape) {
    const Document *document = component->document;
    const Definition *definition = component->definition;
    const Program *program = &document->program;
    if (definition ? definition->style == DEFINITION_SETUP : program->setup.root != NULL)
        return "the component has a <script setup>, which takes no options";
    if (!definition && (program->plain.root || program->plain.error || document->script_src.ptr ||
                        document->kind != DOCUMENT_COMPONENT))
        return "the component's options cannot be found";
    const JsNode *target = target_of(component), *entry = script_entry(target, option);
    if (definition && !target) return "the class has no decorator that takes options";
    if (!entry)
        return js_is(target, JS_OBJECT) && has_spread(target) ? "a spread may hold an option that it must add" : NULL;
    bool fits =
        shape != OPTION_WHOLE && js_is(script_entry_value(entry), shape == OPTION_IN_OBJECT ? JS_OBJECT : JS_ARRAY);
    return fits ? NULL : "an option that it must add to is written in another form";
}

Refusal change_add_option(Change *change, const Component *component, Str option, OptionShape shape, const char *format,
                          const Str *arguments) {
    Refusal refusal = option_refusal(component, option, shape);
    if (refusal) return refusal;
    const Document *document = component->document;
    const JsNode *target = target_of(component), *entry = script_entry(target, option);
    if (entry) {
        change_add_entry(change, document, script_entry_value(entry), format, arguments);
        return NULL;
    }
    if (target) change_hold(change, document, (Span){target->span.start + 1, target->span.start + 1});
    change_request(change, document,
                   &(Request){REQUEST_OPTION, target, {format, arguments, NULL}, option, .shape = shape});
    return NULL;
}

/* ---- Writing ---- */

typedef struct {
    const Request *first;
    Map items; /* the Requests, by their code */
} NewOption;

typedef struct {
    const JsNode *node;
    Map options; /* of NewOption, by name */
} Target;

static Str option_code(const Writing *writing, const NewOption *option, const Setting *setting) {
    Arena *arena = writing->arena;
    const Request *first = option->first;
    if (first->shape == OPTION_WHOLE)
        return setting_format(arena, setting, first->entry.format, first->entry.arguments);
    bool is_object = first->shape == OPTION_IN_OBJECT;
    Setting inner = *setting;
    inner.indentation = STR_CAT(arena, setting->indentation, setting->manner.level);
    Buf items = buf_new(arena, 64);
    for (uint32_t i = 0; i < option->items.len; i++) {
        const Request *item = option->items.items[i].value;
        if (i) buf_put(&items, setting_format(arena, &inner, is_object ? ",\n" : ", ", NULL));
        buf_put(&items, setting_format(arena, &inner, item->entry.format, item->entry.arguments));
    }
    return setting_format(arena, setting, is_object ? "%0: {\n\t%1,\n}" : "%0: [%1]",
                          (Str[]){first->name, buf_str(&items)});
}

static void sort_options(Map *options) {
    for (uint32_t i = 1; i < options->len; i++) {
        MapEntry moved = options->items[i];
        uint32_t at = i;
        for (; at && rank_of(options->items[at - 1].key) > rank_of(moved.key); at--)
            options->items[at] = options->items[at - 1];
        options->items[at] = moved;
    }
}

static const JsNode *entry_after(Arena *arena, const JsNode *object, Str option) {
    size_t rank = rank_of(option);
    JS_EACH_CHILD(entry, object)
    if (rank && rank_of(js_key_name(arena, entry)) > rank) return entry;
    return NULL;
}

static void add_to_object(Writing *writing, const Target *target) {
    Arena *arena = writing->arena;
    const PlannedFile *file = writing->file;
    const JsNode *object = target->node;
    Setting setting = setting_at(&file->manner, file->document, (object->first ? object->first : object)->span.start);
    if (!object->first) setting.indentation = STR_CAT(arena, setting.indentation, file->manner.level);
    for (uint32_t i = 0; i < target->options.len; i++) {
        Str *code = ARENA_NEW(arena, Str);
        *code = option_code(writing, target->options.items[i].value, &setting);
        ListEdit *list = writing_list(writing, object);
        VEC_PUSH(arena, &list->added, (NewEntry){"%0", code, entry_after(arena, object, target->options.items[i].key)});
    }
}

static Str new_object(const Writing *writing, const Target *target) {
    Arena *arena = writing->arena;
    const PlannedFile *file = writing->file;
    Setting outer = target->node ? setting_at(&file->manner, file->document, target->node->span.start)
                                 : setting_in_new_script(&file->manner);
    Setting inner = outer;
    inner.indentation = STR_CAT(arena, outer.indentation, file->manner.level);
    Buf entries = buf_new(arena, 64);
    for (uint32_t i = 0; i < target->options.len; i++) {
        if (i) buf_put(&entries, setting_format(arena, &inner, ",\n", NULL));
        buf_put(&entries, option_code(writing, target->options.items[i].value, &inner));
    }
    return setting_format(arena, &outer, "{\n\t%0,\n}", (Str[]){buf_str(&entries)});
}

static Map gather_targets(const Writing *writing) {
    Arena *arena = writing->arena;
    Map targets = {0};
    for (uint32_t i = 0; i < writing->requests.len; i++) {
        const Request *request = writing->requests.items[i];
        if (request->kind != REQUEST_OPTION) continue;
        MapEntry *entry = map_entry(arena, &targets, address_key(&request->node), NULL);
        if (!entry->value) entry->value = ARENA_NEW(arena, Target);
        Target *target = entry->value;
        target->node = request->node;
        entry = map_entry(arena, &target->options, request->name, NULL);
        if (!entry->value) entry->value = ARENA_NEW(arena, NewOption);
        NewOption *option = entry->value;
        if (!option->first) option->first = request;
        map_set(arena, &option->items, new_entry_key(arena, &request->entry), (void *)request);
    }
    return targets;
}

Str write_options(Writing *writing) {
    Map targets = gather_targets(writing);
    Str for_new_script = STR_NONE;
    for (uint32_t i = 0; i < targets.len; i++) {
        Target *target = targets.items[i].value;
        sort_options(&target->options);
        if (!target->node)
            for_new_script = new_object(writing, target);
        else if (target->node->kind == JS_OBJECT)
            add_to_object(writing, target);
        else
            writing_insert(writing, target->node->span.end,
                           STR_CAT(writing->arena, STR("("), new_object(writing, target), STR(")")));
    }
    return for_new_script;
}
