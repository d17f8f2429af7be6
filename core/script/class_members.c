/* Reads a class component, as vue-class-component, vue-property-decorator and vuex-class define it. */
#include "core/script/reading.h"

static Str decorator_name(const JsNode *decorator) {
    return decorator->kind == JS_CALL ? script_called(decorator) : script_imported_name(decorator);
}

const JsNode *component_decorator(const JsNode *class) {
    JS_EACH(decorator, class, JS_ROLE_DECORATOR) {
        Str name = decorator_name(decorator);
        if (STR_IS(name, "Component") || STR_IS(name, "Options")) return decorator;
    }
    return NULL;
}

static const JsNode *next_argument(const JsNode *argument) { return argument ? argument->next : NULL; }

static void add_typed(Reading *reading, MemberKind kind, Str name, const JsNode *member, const JsNode *value) {
    add_member(reading, kind, name, member, js_unwrap(value))->type = js_child(member, JS_ROLE_TYPE);
}

/* A prop behind a computed property, which sends an event when it is set. */
static void add_synced(Reading *reading, const JsNode *decorator, Str prop, Str event, const JsNode *options) {
    const JsNode *member = decorator->parent;
    add_typed(reading, MEMBER_PROP, prop, member, options);
    add_typed(reading, MEMBER_COMPUTED, js_key_name(reading->arena, member), member, NULL);
    add_member(reading, MEMBER_SENT, event, decorator, NULL);
}

/* Returns whether the decorator settles what kind of member it is. */
static bool read_decorator(Reading *reading, const JsNode *decorator, Str key) {
    static const Str COMPUTING[] = {STR_INIT("Ref"), STR_INIT("State"), STR_INIT("Getter"), STR_INIT("InjectReactive")};
    const JsNode *member = decorator->parent, *argument = script_argument(decorator), *second = next_argument(argument);
    Str name = decorator_name(decorator), first = string_of(reading, argument);
    if (STR_IS(name, "Prop")) {
        add_typed(reading, MEMBER_PROP, key, member, argument);
    } else if (STR_IS(name, "Model")) {
        add_typed(reading, MEMBER_PROP, key, member, second);
        reading->definition->model = (DefinitionModel){decorator, key, argument ? first : key};
    } else if (STR_IS(name, "ModelSync")) {
        Str event = second ? string_of(reading, second) : key;
        add_synced(reading, decorator, first, event, next_argument(second));
        reading->definition->model = (DefinitionModel){decorator, first, event};
    } else if (STR_IS(name, "PropSync")) {
        add_synced(reading, decorator, first, first.ptr ? STR_CAT(reading->arena, STR("update:"), first) : first,
                   second);
    } else if (STR_IS(name, "VModel")) {
        add_synced(reading, decorator, STR("value"), STR("input"), argument);
    } else if (STR_IS(name, "Inject") || STR_IN(name, COMPUTING)) {
        add_typed(reading, STR_IS(name, "Inject") ? MEMBER_INJECT : MEMBER_COMPUTED, key, member, NULL);
    } else if (STR_IS(name, "Action") || STR_IS(name, "Mutation")) {
        add_typed(reading, MEMBER_METHOD, key, member, NULL);
    } else {
        if (STR_IS(name, "Watch")) add_member(reading, MEMBER_WATCHER, first, decorator, member);
        if (STR_IS(name, "Emit"))
            add_member(reading, MEMBER_SENT, argument ? first : str_hyphenate(reading->arena, key), decorator, NULL);
        return false;
    }
    return true;
}

static void read_member(Reading *reading, const JsNode *member) {
    Str key = js_key_name(reading->arena, member);
    bool is_settled = false;
    JS_EACH(decorator, member, JS_ROLE_DECORATOR) is_settled |= read_decorator(reading, decorator, key);
    if (is_settled) return;
    if (member->kind == JS_FIELD) {
        /* Without a value, a field only gives a type, unless an unknown decorator makes something of it. */
        const JsNode *value = js_child(member, JS_ROLE_VALUE);
        if (value || js_child(member, JS_ROLE_DECORATOR))
            add_typed(reading, value ? MEMBER_DATA : MEMBER_COMPUTED, key, member, value);
        if (js_is(value, JS_CALL)) claim(reading, value);
    } else if (STR_IS(key, "data") || STR_IS(key, "constructor")) {
        claim(reading, member);
        if (STR_IS(key, "data")) read_data(reading, MEMBER_DATA, member);
    } else {
        MemberKind kind = member->op ? MEMBER_COMPUTED : is_hook_name(key) ? MEMBER_HOOK : MEMBER_METHOD;
        add_typed(reading, kind, key, member, member);
    }
}

void read_class(Reading *reading, const JsNode *class) {
    Definition *definition = reading->definition;
    add_base(reading, js_child(class, JS_ROLE_EXTENDS));
    const JsNode *argument = script_argument(definition->maker), *options = script_follow(argument);
    if (js_is(options, JS_OBJECT)) {
        definition->options = options;
        read_options(reading, options);
    } else if (argument) {
        add_mixin(reading, argument);
    }
    JS_EACH(member, class, JS_ROLE_ITEM) {
        bool is_keyed = member->kind == JS_FIELD || member->kind == JS_METHOD;
        if (is_keyed && !(member->flags & (JS_STATIC | JS_AMBIENT))) read_member(reading, member);
    }
}
