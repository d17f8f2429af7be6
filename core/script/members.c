/* Reads the members of an options object. */
#include "core/script/reading.h"

enum { MAX_SPREAD_DEPTH = 16 };

Str string_of(Reading *reading, const JsNode *node) { return js_string_value(reading->arena, script_follow(node)); }

bool is_hook_name(Str name) {
    static const Str HOOKS[] = {STR_INIT("beforeCreate"),  STR_INIT("created"),       STR_INIT("beforeMount"),
                                STR_INIT("mounted"),       STR_INIT("beforeUpdate"),  STR_INIT("updated"),
                                STR_INIT("activated"),     STR_INIT("deactivated"),   STR_INIT("beforeDestroy"),
                                STR_INIT("destroyed"),     STR_INIT("beforeUnmount"), STR_INIT("unmounted"),
                                STR_INIT("errorCaptured"), STR_INIT("renderTracked"), STR_INIT("renderTriggered"),
                                STR_INIT("render"),        STR_INIT("serverPrefetch")};
    return STR_IN(name, HOOKS);
}

/* A table of texts or of states may have the keys `created` and `destroyed` too. */
static bool is_plain_value(const JsNode *value) {
    value = script_follow(value);
    return js_is(value, JS_OBJECT) || js_is(value, JS_TEMPLATE) ||
           (value && value->kind >= JS_STRING && value->kind <= JS_NULL);
}

bool is_spelled_vue(const JsNode *node) {
    node = script_follow(node);
    const JsName *name = js_name_of(node);
    const JsNode *specifier = name && name->kind == JS_NAME_IMPORT ? name->declaration->parent : NULL;
    if (specifier && specifier->op && STR_IS(specifier->parent->last->text, "vue")) return true;
    if (STR_IS(script_called(node), "require")) return STR_IS(js_string_text(script_argument(node)), "vue");
    return STR_IS(script_imported_name(node), "Vue");
}

static void claim_function(Reading *reading, const JsNode *node) {
    node = script_follow(node);
    if (js_is_function(node)) ((JsNode *)node)->note = reading->definition;
}

void claim(Reading *reading, const JsNode *node) {
    node = script_follow(node);
    if (js_is(node, JS_OBJECT) && !node->note) ((JsNode *)node)->note = reading->definition;
    /* Wrappers such as debounce pass `this` on. */
    claim_function(reading, js_is(node, JS_CALL) ? script_argument(node) : node);
}

static void claim_entry(Reading *reading, const JsNode *object, Str name) {
    const JsNode *value = script_entry_value(script_entry(object, name));
    if (!js_is(script_follow(value), JS_OBJECT)) claim(reading, value);
}

static void claim_value(Reading *reading, Member *member) {
    const JsNode *value = script_follow(member->value);
    switch (member->kind) {
    case MEMBER_PROP:
        member->default_value = script_entry_value(script_entry(value, STR("default")));
        if (js_is(value, JS_OBJECT)) claim(reading, value);
        claim_function(reading, member->default_value);
        break;
    case MEMBER_COMPUTED:
    case MEMBER_METHOD:
    case MEMBER_WATCHER:
    case MEMBER_HOOK:
        claim(reading, value);
        claim_entry(reading, value, member->kind == MEMBER_WATCHER ? STR("handler") : STR("get"));
        claim_entry(reading, value, STR("set"));
        break;
    case MEMBER_COMPONENT:
        if (value) VEC_PUSH(reading->scratch, &reading->inner, value);
        break;
    default: break;
    }
}

Member *add_member(Reading *reading, MemberKind kind, Str name, const JsNode *node, const JsNode *value) {
    Member *member = ARENA_NEW(reading->arena, Member);
    if (kind == MEMBER_PROP) name = str_camelize(reading->arena, name);
    *member = (Member){.name = name, .kind = kind, .node = node, .value = value};
    claim_value(reading, member);
    if (!name.ptr) {
        reading->definition->incomplete |= 1U << kind;
        return member;
    }
    /* The list is built backwards; see settle_members. */
    MapEntry *entry = map_entry(reading->scratch, &reading->definition->members[kind], name, NULL);
    member->next = entry->value;
    entry->value = member;
    return member;
}

static bool is_store_helper(Str name) {
    static const Str HELPERS[] = {STR_INIT("mapState"), STR_INIT("mapGetters"), STR_INIT("mapActions"),
                                  STR_INIT("mapMutations"), STR_INIT("mapWritableState")};
    return STR_IN(name, HELPERS);
}

static void add_entry(Reading *reading, MemberKind kind, Str name, const JsNode *entry, const JsNode *value) {
    if ((kind != MEMBER_WATCHER && kind != MEMBER_HOOK) || !js_is(value, JS_ARRAY)) {
        add_member(reading, kind, name, entry, value);
        return;
    }
    JS_EACH_CHILD(handler, value) add_member(reading, kind, name, entry, js_unwrap(handler));
}

void add_listed(Reading *reading, MemberKind kind, const JsNode *list) {
    list = script_follow(list);
    if (STR_IS(script_called(list), "toRefs")) list = script_follow(script_argument(list));
    if (STR_IS(script_called(list), "reactive")) list = script_follow(script_argument(list));
    /* A store's helper gives the names that its last argument lists, with values of its own. */
    bool is_mapped = is_store_helper(script_called(list));
    if (is_mapped) list = script_follow(list->last);
    size_t size = list ? list->span.end - list->span.start : 0;
    if (!list || (list->kind != JS_OBJECT && list->kind != JS_ARRAY) || size > reading->fuel ||
        reading->depth == MAX_SPREAD_DEPTH) {
        reading->definition->incomplete |= 1U << kind;
        return;
    }
    reading->fuel -= size;
    reading->depth++;
    claim(reading, list);
    JS_EACH_CHILD(item, list) {
        if (item->kind == JS_SPREAD) {
            add_listed(reading, kind, item->first);
        } else if (list->kind == JS_ARRAY) {
            add_member(reading, kind, string_of(reading, item), item, NULL);
        } else {
            Str name = item->flags & JS_COMPUTED ? string_of(reading, item->first) : js_key_name(reading->arena, item);
            if (is_mapped) claim_function(reading, script_entry_value(item));
            add_entry(reading, kind, name, item, is_mapped ? NULL : script_entry_value(item));
        }
    }
    reading->depth--;
}

void read_data(Reading *reading, MemberKind kind, const JsNode *value) {
    value = script_follow(value);
    if (js_is_function(value)) value = script_returned(value);
    /* Whatever else holds the object may add to it. */
    const JsName *name = js_name_of(value);
    if (name && name->references.len > 1) reading->definition->incomplete |= 1U << kind;
    add_listed(reading, kind, value);
}

void add_mixin(Reading *reading, const JsNode *mixin) {
    VEC_PUSH(reading->arena, &reading->definition->mixins, js_unwrap(mixin));
    VEC_PUSH(reading->scratch, &reading->inner, mixin);
}

void add_base(Reading *reading, const JsNode *base) {
    if (!base || is_spelled_vue(base)) return;
    const JsNode *call = script_follow(base);
    if (!str_equal_ascii_nocase(script_called(call), STR("mixins"))) {
        add_mixin(reading, base);
        return;
    }
    JS_EACH(mixin, call, JS_ROLE_ARGUMENT) if (!is_spelled_vue(mixin)) add_mixin(reading, mixin);
}

static void read_model(Reading *reading, const JsNode *entry) {
    DefinitionModel *model = &reading->definition->model;
    const JsNode *object = script_follow(script_entry_value(entry));
    bool is_readable = js_is(object, JS_OBJECT);
    if (is_readable) JS_EACH_CHILD(item, object) is_readable &= js_key_text(item).ptr != NULL;
    *model = (DefinitionModel){.node = entry};
    if (!is_readable) return;
    const JsNode *prop = script_entry(object, STR("prop")), *event = script_entry(object, STR("event"));
    model->prop = prop ? string_of(reading, script_entry_value(prop)) : STR("value");
    model->event = event ? string_of(reading, script_entry_value(event)) : STR("input");
}

/* The options that list members, by the members' kind. */
static const Str LISTS[MEMBER_KINDS] = {
    [MEMBER_PROP] = STR_INIT("props"),          [MEMBER_COMPUTED] = STR_INIT("computed"),
    [MEMBER_METHOD] = STR_INIT("methods"),      [MEMBER_INJECT] = STR_INIT("inject"),
    [MEMBER_EMIT] = STR_INIT("emits"),          [MEMBER_FILTER] = STR_INIT("filters"),
    [MEMBER_WATCHER] = STR_INIT("watch"),       [MEMBER_COMPONENT] = STR_INIT("components"),
    [MEMBER_DIRECTIVE] = STR_INIT("directives")};

static void read_option(Reading *reading, const JsNode *entry, Str name) {
    /* Vue, the router and Nuxt call these before there is an instance. */
    static const Str WITHOUT_THIS[] = {STR_INIT("setup"),      STR_INIT("beforeRouteEnter"), STR_INIT("asyncData"),
                                       STR_INIT("middleware"), STR_INIT("validate"),         STR_INIT("layout")};
    const JsNode *value = script_entry_value(entry);
    for (unsigned kind = 0; kind < MEMBER_KINDS; kind++) {
        if (!LISTS[kind].ptr || !str_equal(name, LISTS[kind])) continue;
        add_listed(reading, kind, value);
        return;
    }
    if (!STR_IN(name, WITHOUT_THIS)) claim_function(reading, value);
    if (is_hook_name(name) && !is_plain_value(value)) add_entry(reading, MEMBER_HOOK, name, entry, value);
    if (STR_IS(name, "data") || STR_IS(name, "asyncData")) read_data(reading, MEMBER_DATA, value);
    if (STR_IS(name, "model")) read_model(reading, entry);
    if (STR_IS(name, "setup") && !js_is_function(script_returned(script_follow(value))))
        read_data(reading, MEMBER_SETUP, value);
}

void read_options(Reading *reading, const JsNode *options) {
    ((JsNode *)options)->note = reading->definition;
    const JsNode *mixins = script_entry_value(script_entry(options, STR("mixins"))), *list = script_follow(mixins);
    add_base(reading, script_entry_value(script_entry(options, STR("extends"))));
    if (js_is(list, JS_ARRAY) && list->span.end - list->span.start <= reading->fuel) {
        reading->fuel -= list->span.end - list->span.start;
        JS_EACH_CHILD(mixin, list) add_mixin(reading, mixin);
    } else if (mixins) {
        add_mixin(reading, mixins);
    }
    JS_EACH_CHILD(entry, options) {
        Str name = js_key_text(entry);
        if (name.ptr)
            read_option(reading, entry, name);
        else if (entry->kind == JS_SPREAD)
            add_mixin(reading, entry->first);
        else
            reading->definition->incomplete = ~0U;
    }
}
