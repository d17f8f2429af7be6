/* State, computed properties and watchers that stopped following their sources when they were rewritten. */
#include "tools/migrate/project/values.h"
#include "tools/migrate/rules/migration/slips.h"

static const Rule RULE_LOST_REACTIVITY = {
    .info = {.name = "lost-reactivity",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A member no longer updates",
             .explanation = "`setup` runs once. A prop or a computed property that has become a plain constant, as by "
                            "destructuring `props` or a store, keeps its first value. Data that has become a plain "
                            "variable changes unseen. It is reported by `--before`.",
             .language = "js",
             .before = "const props = defineProps(['count'])\nconst { count } = props",
             .after = "const props = defineProps(['count'])\nconst { count } = toRefs(props)"},
    .vue2 = "keeps `{0}` up to date",
    .vue3 = "{1}",
    .help = "use `ref`, `computed` or `toRefs`",
    .refusal = BY_HAND,
};

static const Rule RULE_LOST_WATCHER = {
    .info = {.name = "lost-watcher",
             .topic = TOPIC_SLIPS,
             .severity = CHANGE,
             .summary = "A rewritten watcher no longer runs as it did",
             .explanation = "`watch` takes a ref or a function. Given the value of a prop or of a ref, it does not "
                            "notice when that is replaced. A watcher may also have lost `immediate` or `deep`. It is "
                            "reported by `--before`.",
             .language = "js",
             .before = "watch(props.id, load)",
             .after = "watch(() => props.id, load)"},
    .vue2 = "watches `{0}`{2}",
    .vue3 = "{1}",
    .help = "watch a function that returns it, with the options that it had",
    .refusal = BY_HAND,
};

/* ---- Sources ---- */

static bool is_props(Arena *arena, const Document *document, const JsNode *node) {
    const JsName *name = js_name_of(node);
    if (name && name->kind == JS_NAME_PARAMETER)
        return name->declaration == js_child(name->scope, JS_ROLE_PARAMETER) &&
               STR_IS(js_key_text(name->scope->kind == JS_METHOD ? name->scope : name->scope->parent), "setup");
    Str called = vue_function_called(arena, document, declared_value(node));
    return STR_IS(called, "defineProps") || STR_IS(called, "withDefaults");
}

/* Whether it is an object whose properties Vue tracks: the props, the route or a store. */
static bool is_tracked(Arena *arena, const Document *document, const JsNode *node) {
    if (is_props(arena, document, node)) return true;
    if (js_is(node, JS_MEMBER) && (STR_IS(js_key_text(node), "state") || STR_IS(js_key_text(node), "getters")))
        return STR_IS(script_called(declared_value(node->first)), "useStore");
    const JsNode *call = js_is(node, JS_CALL) ? node : declared_value(node);
    if (!js_is(call, JS_CALL)) return false;
    Origin maker = project_origin(arena, document, call->first);
    return ORIGIN_IS(maker, "vue-router", "useRoute") || STR_IS(script_called(maker.node), "defineStore");
}

/* Whether it reads a value that can be replaced, while it is evaluated. */
static bool reads_state(Arena *arena, const Document *document, const JsNode *code) {
    for (const JsNode *node = code; node; node = js_is_function(node) ? js_skip(node, code) : js_next(node, code)) {
        if (node->kind != JS_MEMBER || node->role == JS_ROLE_CALLEE) continue;
        const JsNode *object = js_unwrap(node->first);
        if (is_tracked(arena, document, object) ||
            (value_read(object) && holds_ref(arena, document, object) == FACT_YES))
            return true;
    }
    return false;
}

/* ---- Members ---- */

static bool is_ever_assigned(Arena *arena, const Document *document, const Component *self, const JsName *name) {
    for (uint32_t i = 0; i < name->references.len; i++) {
        const JsNode *value = value_read(name->references.items[i]);
        if (!value || js_is_written(value)) return true;
    }
    JsNodeVec uses = own_accesses(arena, document, self, name->declaration->text);
    for (uint32_t i = 0; i < uses.len; i++) {
        const Attribute *attribute = attribute_of_code(document, uses.items[i], NULL);
        if (js_is_written(uses.items[i]) || (attribute && STR_STARTS(attribute->key, "v-model"))) return true;
    }
    return false;
}

static bool is_read_once(Arena *arena, const Document *document, const Component *self, const JsNode *identifier) {
    Str key = STR_NONE;
    const JsNode *whole = destructured_from(identifier, &key), *value = declared_value(identifier);
    if (whole)
        return is_tracked(arena, document, whole) || (whole->kind != JS_CALL && reads_state(arena, document, whole));
    if (!value || js_is_function(value)) return false;
    Str called = vue_function_called(arena, document, value);
    if (STR_IS(called, "ref"))
        return reads_state(arena, document, value) && !is_ever_assigned(arena, document, self, js_name_of(identifier));
    /* Another function may give something that follows its arguments. */
    bool may_follow = value->kind == JS_AWAIT || (value->kind == JS_CALL && value->first->kind == JS_IDENTIFIER &&
                                                  (called.ptr || STR_STARTS(value->first->text, "use")));
    return !may_follow && reads_state(arena, document, value);
}

static bool is_assigned_later(const JsName *name) {
    for (uint32_t i = 0; i < name->references.len; i++) {
        const JsNode *use = name->references.items[i];
        if (js_is_written(use) && script_function_around(use) != script_function_around(name->declaration)) return true;
    }
    return false;
}

/* The argument by which a composable of the project is handed the present value of a prop, or NULL. */
static const JsNode *prop_passed_once(Arena *arena, const Document *document, const Component *self,
                                      const JsNode *call) {
    if (!js_is(call, JS_CALL) || !js_is_function(project_origin(arena, document, call->first).node)) return NULL;
    JS_EACH(argument, call, JS_ROLE_ARGUMENT) {
        const JsNode *read = js_unwrap(argument), *object = read->kind == JS_MEMBER ? js_unwrap(read->first) : NULL;
        if (is_props(arena, document, object) ||
            (js_is(object, JS_IDENTIFIER) && value_read(object) && holds_ref(arena, document, object) == FACT_YES &&
             definition_member(self->definition, MEMBER_PROP, object->text)))
            return read;
    }
    return NULL;
}

static void check_member(Review *review, const Component *self, const Member *member, MemberKind old_kind) {
    Arena *arena = review->arena;
    const Document *document = review->document;
    const JsName *name = js_name_of(member->value);
    if (!name || name->kind != JS_NAME_VARIABLE) return;
    Str key = STR_NONE;
    const JsNode *passed = prop_passed_once(arena, document, self, destructured_from(name->declaration, &key));
    if (passed && (old_kind == MEMBER_COMPUTED || old_kind == MEMBER_METHOD))
        REVIEW_FIND(review, RULE_LOST_REACTIVITY, CHANGE, passed, str_span(document->text, passed->span),
                    STR("hands the composable its first value only"));
    bool is_shown = self->template && own_accesses(arena, self->template, self, member->name).len;
    if (old_kind == MEMBER_DATA && is_shown && is_assigned_later(name))
        REVIEW_FIND(review, RULE_LOST_REACTIVITY, CHANGE, name->declaration, member->name,
                    STR("does not notice when the variable is assigned"));
    if ((old_kind == MEMBER_PROP || old_kind == MEMBER_COMPUTED) &&
        is_read_once(arena, document, self, name->declaration))
        REVIEW_FIND(review, RULE_LOST_REACTIVITY, CHANGE, name->declaration, member->name,
                    STR("keeps its first value"));
}

/* ---- Watchers ---- */

/* What `watch` would call the source: `a.b` for `() => props.a.b` and for `a.value.b`. */
static Str watched_path(Arena *arena, const Document *document, const JsNode *source) {
    enum { LONGEST = 8 };
    const JsNode *node = js_unwrap(js_is_function(source) ? script_returned(source) : source);
    Str path = STR("");
    for (int i = 0; i < LONGEST && js_is(node, JS_MEMBER); i++, node = js_unwrap(node->first))
        if (!STR_IS(js_key_text(node), "value") || holds_ref(arena, document, js_unwrap(node->first)) != FACT_YES)
            path = STR_CAT(arena, STR("."), js_key_text(node), path);
    if (!js_is(node, JS_IDENTIFIER)) return STR_NONE;
    if (is_props(arena, document, node)) return path.len ? str_from(path, 1) : STR_NONE;
    return STR_CAT(arena, STR_IS(script_called(declared_value(node)), "useRoute") ? STR("$route") : node->text, path);
}

static bool has_option(const JsNode *options, Str name) {
    const JsNode *value = script_entry_value(script_entry(script_follow(options), name));
    return value && value->kind != JS_FALSE;
}

static void check_watcher(Review *review, const Component *old, const JsNode *call) {
    Arena *arena = review->arena;
    const Document *document = review->document;
    const JsNode *source = js_unwrap(script_argument(call)),
                 *handler = script_argument(call) ? script_argument(call)->next : NULL;
    Str path = handler ? watched_path(arena, document, source) : STR_NONE;
    const Member *was = path.ptr ? component_member(old, MEMBER_WATCHER, path, NULL) : NULL;
    if (!was || was->next) return;
    const JsNode *before = was->node->role == JS_ROLE_DECORATOR ? was->node->first->last : was->value,
                 *after = handler->next;
    if (source->kind == JS_MEMBER && reads_state(arena, document, source))
        REVIEW_FIND(review, RULE_LOST_WATCHER, has_option(before, STR("deep")) ? DEPENDS : CHANGE, source, path,
                    STR("is given its present value, and does not notice when that is replaced"));
    if (after && !js_is(script_follow(after), JS_OBJECT)) return;
    /* The script may now make the first call itself, and a reactive object is always watched in depth. */
    const JsName *callback = js_name_of(handler);
    if (has_option(before, STR("immediate")) && !has_option(after, STR("immediate")))
        REVIEW_FIND(review, RULE_LOST_WATCHER, callback && callback->references.len > 1 ? DEPENDS : CHANGE, call->first,
                    path, STR("waits for the first change"), STR(", and runs at once"));
    bool is_shallow = js_is_function(source) || holds_ref(arena, document, source) == FACT_YES;
    if (has_option(before, STR("deep")) && !has_option(after, STR("deep")) && is_shallow &&
        component_values(arena, old, path).possible & VALUE_OBJECT)
        REVIEW_FIND(review, RULE_LOST_WATCHER, CHANGE, call->first, path, STR("only notices when it is replaced"),
                    STR(" in depth"));
}

static void check_watchers(Review *review, const Component *old) {
    const JsNodeVec *calls = &review->document->program.calls;
    for (uint32_t i = 0; i < calls->len; i++) {
        const JsNode *call = calls->items[i];
        if (call->kind == JS_CALL && STR_IS(script_called(call), "watch") &&
            STR_IS(vue_function_called(review->arena, review->document, call), "watch"))
            check_watcher(review, old, call);
    }
}

static void review(Review *review) {
    const Component *old = readable_component(review->before),
                    *self = old ? readable_component(review->document) : NULL;
    if (!self || self->document != review->document || !is_edited(review)) return;
    const Map *members = &self->definition->members[MEMBER_SETUP];
    for (uint32_t i = 0; i < members->len; i++) {
        const Member *was = instance_member(old, members->items[i].key, NULL);
        if (was) check_member(review, self, members->items[i].value, was->kind);
    }
    check_watchers(review, old);
}

const RuleFamily FAMILY_MIGRATION_REACTIVITY = {RULES(&RULE_LOST_REACTIVITY, &RULE_LOST_WATCHER), review};
