/* Where two sources give one name, the later wins: macros, the plain script's options, imports, the plain script's
 * declarations, and those of <script setup>. */
#include "core/script/bindings.h"

#include "core/script/module.h"

typedef struct {
    ScriptModule module;
    bool vue3;
    Map index; /* from a name to its place in `bindings` */
    VEC(duovue_binding) bindings;
} Reader;

/* The name's binding, which is of no kind at first. */
static duovue_binding *binding_of(Reader *reader, Str name) {
    bool added = false;
    MapEntry *entry = map_entry(reader->module.arena, &reader->index, name, &added);
    if (added) {
        entry->number = reader->bindings.len;
        VEC_PUSH(reader->module.arena, &reader->bindings, (duovue_binding){.name = name});
    }
    return &reader->bindings.items[entry->number];
}

static void bind(Reader *reader, Str name, duovue_binding_kind kind) {
    if (name.ptr) *binding_of(reader, name) = (duovue_binding){.name = name, .kind = kind};
}

static void bind_prop(Reader *reader, Str name) {
    duovue_binding *binding = binding_of(reader, name);
    if (!binding->kind) binding->kind = DUOVUE_BINDING_PROPS;
}

/* The keys of an object, or the strings of an array. */
static void bind_listed(Reader *reader, const JsNode *list, duovue_binding_kind kind) {
    if (!js_is(list, JS_ARRAY) && !js_is(list, JS_OBJECT)) return;
    Arena *arena = reader->module.arena;
    JS_EACH_CHILD(item, list) {
        if (list->kind == JS_OBJECT) bind(reader, js_key_name(arena, item), kind);
        if (item->kind == JS_STRING) bind(reader, js_string_value(arena, item), kind);
    }
}

static void bind_option(Reader *reader, const JsNode *option) {
    Str name = js_key_name(reader->module.arena, option);
    if (option->kind == JS_PROPERTY) {
        if (STR_IS(name, "props")) bind_listed(reader, option->last, DUOVUE_BINDING_PROPS);
        if (STR_IS(name, "inject") || STR_IS(name, "computed") || STR_IS(name, "methods"))
            bind_listed(reader, option->last, DUOVUE_BINDING_OPTIONS);
    } else if (STR_IS(name, "data") || STR_IS(name, "setup")) {
        JS_EACH_CHILD(statement, option->last) {
            if (statement->kind == JS_RETURN && js_is(statement->first, JS_OBJECT))
                bind_listed(reader, statement->first,
                            STR_IS(name, "data") ? DUOVUE_BINDING_DATA : DUOVUE_BINDING_SETUP_MAYBE_REF);
        }
    }
}

static void bind_options(Reader *reader) {
    JS_EACH(statement, reader->module.plain, JS_ROLE_ITEM) {
        if (statement->kind == JS_EXPORT_DEFAULT && statement->first->kind == JS_OBJECT)
            JS_EACH_CHILD(option, statement->first) bind_option(reader, option);
    }
}

/* Vue 3 compiles `const { a, b: c } = defineProps()` away, so that both names read the props. */
static void bind_destructured_props(Reader *reader, const JsNode *pattern) {
    JS_EACH(property, pattern, JS_ROLE_ITEM) {
        if (property->kind == JS_REST) {
            bind(reader, property->first->text, DUOVUE_BINDING_SETUP_REACTIVE_CONST);
            continue;
        }
        const JsNode *local = property->last->kind == JS_DEFAULTED ? property->last->first : property->last;
        Str prop = js_key_name(reader->module.arena, property);
        if (local->kind != JS_IDENTIFIER || !prop.ptr) continue;
        if (str_equal(prop, local->text))
            bind_prop(reader, prop);
        else
            *binding_of(reader, local->text) = (duovue_binding){local->text, DUOVUE_BINDING_PROPS_ALIASED, prop};
    }
}

static void bind_macro(Reader *reader, const JsNode *value, const JsNode *pattern) {
    value = js_unwrap(value);
    if (reader->vue3 && STR_IS(script_callee(value), "defineModel"))
        bind(reader, script_model_name(reader->module.arena, value), DUOVUE_BINDING_PROPS);
    const JsNode *call = script_props_call(value);
    if (!call) return;
    bind_listed(reader, script_argument(call), DUOVUE_BINDING_PROPS);
    NameSet typed = {0};
    script_type_keys(&reader->module, script_type_argument(call), &typed);
    for (uint32_t i = 0; i < typed.names.len; i++) bind_prop(reader, typed.names.items[i].key);
    if (reader->vue3 && call == value && js_is(pattern, JS_OBJECT_PATTERN)) bind_destructured_props(reader, pattern);
}

static void bind_macros(Reader *reader) {
    JS_EACH(statement, reader->module.setup, JS_ROLE_ITEM) {
        if (statement->kind == JS_EXPRESSION_STATEMENT) bind_macro(reader, statement->first, NULL);
        if (statement->kind == JS_VARIABLES)
            JS_EACH_CHILD(declarator, statement) bind_macro(reader, declarator->first->next, declarator->first);
    }
}

static void bind_imports(Reader *reader) {
    for (uint32_t i = 0; i < reader->module.imports.len; i++) {
        const MapEntry *entry = &reader->module.imports.items[i];
        const ScriptImport *import = entry->value;
        bool from_vue = STR_IS(import->source, "vue");
        if (import->type_only) continue;
        bool constant = from_vue || STR_IS(import->imported, "*") ||
                        (STR_IS(import->imported, "default") && STR_ENDS(import->source, ".vue"));
        bind(reader, entry->key, constant ? DUOVUE_BINDING_SETUP_CONST : DUOVUE_BINDING_SETUP_MAYBE_REF);
    }
}

/* The name that Vue exports the called function under. Vue 2 takes an unknown name at its word. */
static Str vue_function(const Reader *reader, Str callee) {
    const ScriptImport *import = callee.ptr ? map_get(&reader->module.imports, callee) : NULL;
    if (import && STR_IS(import->source, "vue")) return import->imported;
    return reader->vue3 ? STR_NONE : callee;
}

static bool makes_ref(const Reader *reader, Str callee) {
    static const Str MAKERS[] = {STR_INIT("ref"),       STR_INIT("computed"), STR_INIT("shallowRef"),
                                 STR_INIT("customRef"), STR_INIT("toRef"),    STR_INIT("useTemplateRef")};
    Str name = vue_function(reader, callee);
    return reader->vue3 ? STR_IN(name, MAKERS) || STR_IS(callee, "defineModel") : STR_IS(name, "ref");
}

static bool is_constant_macro(const Reader *reader, Str callee) {
    return STR_IS(callee, "defineProps") || STR_IS(callee, "withDefaults") || STR_IS(callee, "defineEmits") ||
           (reader->vue3 && STR_IS(callee, "defineSlots"));
}

/* Literals, and operators on them. */
static bool is_literal(const JsNode *root) {
    for (const JsNode *node = root; node;) {
        bool is_type = node->role == JS_ROLE_TYPE || node->role == JS_ROLE_TYPE_ARGUMENTS;
        switch (is_type || js_is_cast(node) ? JS_NULL : node->kind) {
        case JS_STRING:
        case JS_NUMBER:
        case JS_BIGINT:
        case JS_TRUE:
        case JS_FALSE:
        case JS_NULL:
        case JS_TEMPLATE:
        case JS_TEMPLATE_TEXT:
        case JS_UNARY:
        case JS_BINARY:
        case JS_CONDITIONAL:
        case JS_SEQUENCE: break;
        default: return false;
        }
        node = is_type ? js_skip(node, root) : js_next(node, root);
    }
    return true;
}

static bool is_never_ref(const Reader *reader, const JsNode *value) {
    while (value->kind == JS_SEQUENCE) value = value->last;
    switch (value->kind) {
    case JS_BINARY: return value->op > JS_OP_AND;
    case JS_CALL: return STR_IS(vue_function(reader, script_callee(value)), "reactive");
    case JS_TEMPLATE:
    case JS_TAGGED_TEMPLATE:
    case JS_ARRAY:
    case JS_OBJECT:
    case JS_FUNCTION:
    case JS_ARROW:
    case JS_CLASS:
    case JS_UNARY:
    case JS_UPDATE: return true;
    default: return value->kind >= JS_STRING && value->kind <= JS_NULL;
    }
}

static duovue_binding_kind constant_kind(const Reader *reader, const JsNode *value, bool hoists) {
    Str callee = script_callee(value);
    if (hoists && is_literal(value)) return DUOVUE_BINDING_LITERAL_CONST;
    if (STR_IS(callee, "defineProps") || STR_IS(vue_function(reader, callee), "reactive"))
        return DUOVUE_BINDING_SETUP_REACTIVE_CONST;
    if (is_constant_macro(reader, callee) || is_never_ref(reader, value)) return DUOVUE_BINDING_SETUP_CONST;
    return makes_ref(reader, callee) ? DUOVUE_BINDING_SETUP_REF : DUOVUE_BINDING_SETUP_MAYBE_REF;
}

/* `kind` is for the pattern's own names, and `nested_kind` for those of patterns inside it. */
static void bind_pattern(Reader *reader, const JsNode *pattern, duovue_binding_kind kind,
                         duovue_binding_kind nested_kind) {
    JS_EACH(item, pattern, JS_ROLE_ITEM) {
        const JsNode *target = item->kind == JS_PROPERTY ? item->last : item;
        if (target->kind == JS_DEFAULTED || target->kind == JS_REST) target = target->first;
        bool constant_rest = item->kind == JS_REST && kind != DUOVUE_BINDING_SETUP_LET;
        if (target->kind == JS_IDENTIFIER)
            bind(reader, target->text, constant_rest ? DUOVUE_BINDING_SETUP_CONST : kind);
        else
            bind_pattern(reader, target, nested_kind, nested_kind);
    }
}

static void bind_declarator(Reader *reader, const JsNode *declarator, bool hoists) {
    const JsNode *target = declarator->first, *value = reader->vue3 ? js_unwrap(target->next) : target->next;
    bool constant = declarator->parent->op == JS_OP_CONST && value;
    Str callee = script_callee(value);
    if (target->kind == JS_IDENTIFIER) {
        bind(reader, target->text, constant ? constant_kind(reader, value, hoists) : DUOVUE_BINDING_SETUP_LET);
    } else if (!STR_IS(callee, "defineProps")) {
        duovue_binding_kind kind = constant ? DUOVUE_BINDING_SETUP_MAYBE_REF : DUOVUE_BINDING_SETUP_LET;
        bind_pattern(reader, target, constant && is_constant_macro(reader, callee) ? DUOVUE_BINDING_SETUP_CONST : kind,
                     kind);
    }
}

static bool is_literal_enum(const JsNode *declaration) {
    JS_EACH(member, declaration, JS_ROLE_ITEM) if (!is_literal(member->first->next)) return false;
    return true;
}

/* `hoists`: whether Vue 3 keeps this script's literal constants outside setup(). */
static void bind_declarations(Reader *reader, const JsNode *program, bool hoists) {
    JS_EACH(statement, program, JS_ROLE_ITEM) {
        const JsNode *declaration = script_declaration(statement);
        if (declaration->flags & JS_AMBIENT) continue;
        if (declaration->kind == JS_VARIABLES)
            JS_EACH_CHILD(declarator, declaration) bind_declarator(reader, declarator, hoists);
        if (declaration->flags & JS_DECLARATION || declaration->kind == JS_ENUM) {
            bool literal = reader->vue3 && declaration->kind == JS_ENUM && is_literal_enum(declaration);
            bind(reader, js_child(declaration, JS_ROLE_NAME)->text,
                 literal ? DUOVUE_BINDING_LITERAL_CONST : DUOVUE_BINDING_SETUP_CONST);
        }
    }
}

ScriptError script_bindings(Arena *arena, const Scripts *scripts, duovue_dialect dialect, duovue_bindings *bindings) {
    Reader reader = {.vue3 = dialect == DUOVUE_DIALECT_VUE3};
    *bindings = (duovue_bindings){0};
    ScriptError error = script_parse(arena, scripts, &reader.module);
    if (error.message) return error;
    if (reader.vue3) bind_macros(&reader);
    bind_options(&reader);
    if (!reader.vue3) bind_macros(&reader);
    if (reader.module.setup) {
        bind_imports(&reader);
        bind_declarations(&reader, reader.module.plain, reader.vue3);
        bind_declarations(&reader, reader.module.setup, reader.vue3 && !reader.module.plain);
    }
    *bindings = (duovue_bindings){reader.bindings.items, reader.bindings.len,
                                  reader.module.setup ? DUOVUE_DEFAULT : DUOVUE_OFF};
    return error;
}
