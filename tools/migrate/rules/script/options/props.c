/* Props: their defaults, their names, and writing to them. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/project/composition.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/rules/script/options/topic.h"

/* ---- Defaults ---- */

typedef struct {
    const Component *component;
    const Member *prop;
    const JsNode *factory;
    JsNodeVec uses; /* of `this` */
} Default;

static bool mentions(const JsNode *root, Str name) {
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (js_is_named(node, name) && node->role != JS_ROLE_KEY) return true;
    return false;
}

/* Both versions fill in the props in the order of their declaration, after those of the mixins. */
static bool is_earlier_prop(const Default *preset, Str name) {
    const Component *owner = NULL;
    const Member *other = component_member(preset->component, MEMBER_PROP, name, &owner);
    if (!other || owner != preset->component) return other;
    const Map *props = &owner->definition->members[MEMBER_PROP];
    return map_find(props, name) < map_find(props, preset->prop->name);
}

/* The key of an injection that has no default, or STR_NONE. */
static Str injected_key(const Component *component, Str name) {
    const Member *inject = component_member(component, MEMBER_INJECT, name, NULL);
    if (!inject || inject->node->kind == JS_FIELD) return STR_NONE;
    return inject->value ? js_string_text(inject->value) : inject->name;
}

static void add_props_parameter(Change *change, const Document *document, const JsNode *factory) {
    const JsNode *type = js_child(factory, JS_ROLE_TYPE), *after = type ? type : factory->last;
    size_t close = str_find_last_byte(str_slice(document->text, 0, after->span.start), ')');
    change_insert(change, document, (uint32_t)close,
                  document->program.is_typescript ? STR("props: any") : STR("props"));
}

static Str current_instance(Change *change, const Document *document) {
    return STR_CAT(change_arena(change), IMPORT_FROM_VUE(change, document, "getCurrentInstance"),
                   document->program.is_typescript ? STR("()!") : STR("()"));
}

static void declare_globals(Change *change, const Document *document, const JsNode *factory, const Map *names) {
    Arena *arena = change_arena(change);
    Str list = names->items[0].key;
    for (uint32_t i = 1; i < names->len; i++) list = STR_CAT(arena, list, STR(", "), names->items[i].key);
    uint32_t at = factory->last->first->span.start;
    Str getter = current_instance(change, document);
    const char *format = starts_line(document->text, at) ? "const { %0 } = %1.appContext.config.globalProperties;\n"
                                                         : "const { %0 } = %1.appContext.config.globalProperties; ";
    change_insert(change, document, at, CHANGE_CODE(change, document, at, format, list, getter));
}

static Refusal mend_default(Change *change, const Finding *finding) {
    const Default *preset = finding->detail;
    const Document *document = finding->document;
    const JsNode *factory = preset->factory;
    if (js_child(factory, JS_ROLE_PARAMETER) || factory != preset->prop->default_value) return NO_REWRITE;
    Map globals = {0};
    bool reads_props = false;
    for (uint32_t i = 0; i < preset->uses.len; i++) {
        const JsNode *this = js_with_casts(preset->uses.items[i]), *member = this->parent;
        Str name = this->role == JS_ROLE_OBJECT && !(member->flags & JS_COMPUTED) ? js_key_text(member) : STR_NONE;
        if (!name.ptr || js_is_written(member) || access_call(member))
            return "it needs the instance, which does not exist yet";
        if (script_function_around(this) != factory) return "it reads the instance later, in a function";
        Str key = injected_key(preset->component, name);
        if (is_earlier_prop(preset, name) && !mentions(factory, STR("props"))) {
            change_replace(change, document, change_operand_span(document, this), STR("props"));
            reads_props = true;
        } else if (STR_IS(name, "_uid") || STR_IS(name, "$")) {
            Str uid = STR_IS(name, "_uid") ? STR(".uid") : STR("");
            change_replace(change, document, member->span,
                           STR_CAT(change_arena(change), current_instance(change, document), uid));
        } else if (key.ptr) {
            Str inject = IMPORT_FROM_VUE(change, document, "inject");
            change_replace(change, document, member->span,
                           STR_CAT(change_arena(change), inject, STR("("),
                                   change_string(change, document, member->span.start, key), STR(")")));
        } else if (map_find(&document->project->shared.on_prototype, name) && !mentions(factory, name)) {
            change_erase(change, document, (Span){member->span.start, member->last->span.start});
            map_add(change_arena(change), &globals, name);
        } else {
            return "it reads what is neither an earlier prop, an injection nor a global property of the project";
        }
    }
    if (reads_props) add_props_parameter(change, document, factory);
    if (globals.len) declare_globals(change, document, factory, &globals);
    return NULL;
}

static const Rule RULE_PROP_DEFAULT_THIS = {
    .info = {.name = "prop-default-this",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "The default of a prop uses `this`",
             .explanation = "Vue 3 calls the function without an instance, so it throws when the prop is not passed. "
                            "The function gets the other props as its argument, and may call `inject`.",
             .language = "js",
             .before = "export default { props: { low: Number, high: { default() { return this.low + 10 } } } }",
             .after = "export default { props: { low: Number, high: { default(props) { return props.low + 10 } } } }"},
    .vue2 = "calls the default of `{0}` on the instance",
    .vue3 = "calls it without one",
    .help = "take the props as a parameter, or use `inject`",
    .mend = mend_default,
    .flags = VUE3_ONLY,
};

static void review_default(Review *review, const Component *component, const Member *prop) {
    const JsNode *factory = script_follow(prop->default_value);
    if (!js_is(factory, JS_FUNCTION) && !js_is(factory, JS_METHOD)) return;
    /* The default of a function is the function itself. */
    if (JS_IS_NAMED(script_entry_value(script_entry(script_follow(prop->value), STR("type"))), "Function")) return;
    Default preset = {component, prop, factory, {0}};
    for (const JsNode *node = factory; node; node = js_next(node, factory))
        if (node->kind == JS_THIS && script_this_owner(node) == factory) VEC_PUSH(review->arena, &preset.uses, node);
    if (!preset.uses.len) return;
    review_add(review,
               &(Finding){&RULE_PROP_DEFAULT_THIS, CHANGE, .subjects = {prop->name}, .node = preset.uses.items[0],
                          .detail = memcpy(ARENA_NEW(review->arena, Default), &preset, sizeof preset)});
}

/* ---- Names and writes ---- */

static const Rule RULE_PROP_NAME = {
    .info = {.name = "prop-name",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "The name of a prop starts with `$`",
             .explanation = "Vue 3 keeps such names for itself. It drops the declaration, and treats what the parent "
                            "passes as an attribute.",
             .language = "js",
             .before = "export default { props: { $format: Function } }",
             .after = "export default { props: { format: Function } }"},
    .vue2 = "declares the prop `{0}`",
    .vue3 = "ignores it",
    .help = "rename it, here and in the parents",
    .refusal = "it takes a new name",
};

static const Rule RULE_PROP_WRITE = {
    .info = {.name = "prop-write",
             .topic = TOPIC_OPTIONS,
             .severity = CHANGE,
             .summary = "A component assigns to its own prop",
             .explanation = "Vue 2 warns, and keeps the new value until the parent renders again. Vue 3 refuses it, "
                            "and in a script that throws a `TypeError`.",
             .language = "js",
             .before = "export default { props: ['open'], methods: { close() { this.open = false } } }",
             .after = "export default { props: ['open'], emits: ['update:open'], methods: { close() { "
                      "this.$emit('update:open', false) } } }"},
    .vue2 = "changes the prop `{0}`",
    .vue3 = "refuses to",
    .help = "emit an event, or keep a copy in `data`",
    .refusal = "it takes a decision on which component owns the value",
};

static void review_writes(Review *review, const Component *component, const Component *declarer) {
    const Document *document = review->document;
    const Map *props = declarer->definition ? &declarer->definition->members[MEMBER_PROP] : NULL;
    for (uint32_t i = 0; props && i < props->len; i++) {
        Str name = props->items[i].key;
        JsNodeVec accesses = definition_accesses(&document->program, component->definition, name);
        for (uint32_t j = 0; j < accesses.len; j++) {
            const JsNode *access = accesses.items[j];
            if (access->kind == JS_PROPERTY || !js_is_written(access)) continue;
            bool is_own = access->kind == JS_IDENTIFIER
                              ? component == document->links->component && !document->is_functional
                              : definition_of_instance(&document->program, access->first) == component->definition;
            /* Those come before a prop of the same name. */
            bool is_hidden = component_member(component, MEMBER_SETUP, name, NULL) ||
                             component_member(component, MEMBER_DATA, name, NULL) ||
                             component_member(component, MEMBER_COMPUTED, name, NULL);
            bool is_in_setup = component == declarer && is_of_setup_props(&document->program, access);
            if ((is_own && !is_hidden) || is_in_setup) REVIEW_FIND(review, RULE_PROP_WRITE, CHANGE, access, name);
        }
    }
}

static void review(Review *review) {
    const Component *hosted = review->document->host != review->document ? review->document->links->component : NULL;
    for (uint32_t i = 0; hosted && i < hosted->parts.len; i++) review_writes(review, hosted, hosted->parts.items[i]);
    EACH_OWN_COMPONENT(component, review->document) {
        const Map *props = &component->definition->members[MEMBER_PROP];
        for (uint32_t i = 0; i < props->len; i++) {
            const Member *prop = props->items[i].value;
            const JsNode *key = js_child(prop->node, JS_ROLE_KEY);
            review_default(review, component, prop);
            if (STR_STARTS(prop->name, "$"))
                REVIEW_FIND(review, RULE_PROP_NAME, CHANGE, key ? key : prop->node, prop->name);
        }
        ComponentVec family = component_family(review->arena, component);
        for (uint32_t i = 0; i < family.len; i++) review_writes(review, component, family.items[i]);
    }
}

const RuleFamily FAMILY_SCRIPT_PROPS = {RULES(&RULE_PROP_DEFAULT_THIS, &RULE_PROP_NAME, &RULE_PROP_WRITE), review};
