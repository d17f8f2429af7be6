/* Reads <script setup>: its macros, and the names that its template sees. */
#include "core/script/module.h"
#include "core/script/reading.h"

static void add_typed(Reading *reading, MemberKind kind, const JsNode *type, const JsNode *defaults) {
    ScriptModule module = script_module(reading->arena, reading->program->plain.root, reading->program->setup.root);
    NameSet names = {.complete = true};
    (kind == MEMBER_PROP ? script_type_keys : script_type_events)(&module, type, &names);
    if (!names.complete) reading->definition->incomplete |= 1U << kind;
    Map members = {0};
    for (uint32_t i = 0; i < names.names.len; i++) {
        const MapEntry *entry = &names.names.items[i];
        Member *member = add_member(reading, kind, entry->key, entry->value, NULL);
        member->type = js_child(member->node, JS_ROLE_TYPE);
        map_set(reading->scratch, &members, entry->key, member);
    }
    JS_EACH(entry, js_is(defaults, JS_OBJECT) ? defaults : NULL, JS_ROLE_ITEM) {
        Member *member = map_get(&members, js_key_text(entry));
        if (member) member->default_value = script_entry_value(entry);
    }
}

static void read_declared(Reading *reading, MemberKind kind, const JsNode *call, const JsNode *defaults) {
    if (script_argument(call)) add_listed(reading, kind, script_argument(call));
    if (script_type_argument(call)) add_typed(reading, kind, script_type_argument(call), defaults);
}

static void read_model_macro(Reading *reading, const JsNode *call) {
    Str name = script_model_name(reading->arena, call);
    const JsNode *options = js_is(js_unwrap(call->last), JS_OBJECT) ? js_unwrap(call->last) : NULL;
    add_member(reading, MEMBER_PROP, name, call, options)->type = script_type_argument(call);
    add_member(reading, MEMBER_EMIT, STR_CAT(reading->arena, STR("update:"), name), call, NULL);
}

/* `seen` has a bit for each kind whose macro was read: Vue refuses a second. */
static void read_macro(Reading *reading, const JsNode *value, unsigned *seen) {
    value = js_unwrap(value);
    const JsNode *props = script_props_call(value), *argument = script_argument(value);
    Str macro = script_callee(value);
    if (props || STR_IS(macro, "defineEmits")) {
        MemberKind kind = props ? MEMBER_PROP : MEMBER_EMIT;
        const JsNode *defaults = props && props != value ? script_follow(props->next) : NULL;
        if (!(*seen & 1U << kind)) read_declared(reading, kind, props ? props : value, defaults);
        *seen |= 1U << kind;
    } else if (STR_IS(macro, "defineModel")) {
        read_model_macro(reading, value);
    } else if (STR_IS(macro, "defineOptions") && js_is(argument, JS_OBJECT)) {
        if (!reading->definition->options) reading->definition->options = argument;
        read_options(reading, argument);
    }
}

static void add_top_names(Reading *reading, const Map *names) {
    for (uint32_t i = 0; i < names->len; i++) {
        const JsName *name = names->items[i].value;
        const JsNode *identifier = name->declaration, *declaration = identifier->parent;
        bool is_type_import =
            name->kind == JS_NAME_IMPORT && (declaration->flags | declaration->parent->flags) & JS_TYPE_ONLY;
        if (name->kind == JS_NAME_TYPE || is_type_import) continue;
        add_member(reading, MEMBER_SETUP, identifier->text, declaration, identifier)->type =
            js_child(identifier, JS_ROLE_TYPE);
    }
}

void read_setup(Reading *reading) {
    unsigned seen = 0;
    JS_EACH_CHILD(statement, reading->program->setup.root) {
        if (statement->kind == JS_EXPRESSION_STATEMENT) read_macro(reading, statement->first, &seen);
        if (statement->kind == JS_VARIABLES)
            JS_EACH_CHILD(declarator, statement) read_macro(reading, declarator->first->next, &seen);
    }
    add_top_names(reading, &reading->setup_names);
    add_top_names(reading, &reading->plain_names);
}
