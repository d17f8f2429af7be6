/* Reads what each component's code and template do with events, slots and attributes. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/helper_names.h"
#include "tools/migrate/project/index.h"

typedef struct {
    Arena *arena;
    const Document *document;
} Reading;

/* Code outside any definition, such as a helper function, serves the file's own component. */
static Conduct *conduct_around(const Reading *reading, const JsNode *node) {
    const Document *document = reading->document;
    const Component *component = project_component_of(document, definition_around(&document->program, node));
    if (!component) component = document->links->component;
    if (!component && document->links->components.len == 1) component = document->links->components.items[0];
    return component ? conduct_of(component) : ARENA_NEW(reading->arena, Conduct);
}

static bool is_parameter_of(const JsNode *target, Str function_name) {
    if (target->role != JS_ROLE_PARAMETER) return false;
    const JsNode *function = target->parent, *holder = function->kind == JS_METHOD ? function : function->parent;
    return str_equal(js_key_text(holder), function_name);
}

/* Whether a property is taken from the context that setup() or a functional component's render() is given. */
static bool is_from_context(const JsNode *access) {
    const JsName *name = js_is(access_object(access), JS_IDENTIFIER) ? js_name_of(access_object(access)) : NULL;
    const JsNode *target = name ? name->declaration : access->kind == JS_PROPERTY ? access->parent : NULL;
    return target && (is_parameter_of(target, STR("setup")) || is_parameter_of(target, STR("render")));
}

static Fact is_own_instance(const Reading *reading, const JsNode *object) {
    if (object->kind == JS_THIS || definition_of_instance(&reading->document->program, object)) return FACT_YES;
    /* An imported bus, a parent or a child has its own events. A variable may be this instance. */
    const JsNode *value = script_follow(object);
    if (value->kind == JS_THIS || (value->kind == JS_MEMBER && STR_IS(js_key_text(value), "proxy"))) return FACT_YES;
    const JsName *name = value->kind == JS_IDENTIFIER ? js_name_of(value) : NULL;
    return name && name->kind != JS_NAME_IMPORT ? FACT_UNKNOWN : FACT_NO;
}

static Fact is_own(const Reading *reading, const JsNode *access) {
    const JsNode *object = access_object(access);
    return object ? is_own_instance(reading, object) : access->kind == JS_IDENTIFIER ? FACT_YES : FACT_UNKNOWN;
}

/* ---- Events ---- */

static void add_emission(const Reading *reading, Str event, const JsNode *call, const JsNode *name) {
    Conduct *conduct = conduct_around(reading, call);
    conduct->emits_others |= !event.ptr;
    if (!event.ptr) return;
    Emission *emission = ARENA_NEW(reading->arena, Emission);
    *emission = (Emission){reading->document, call, name, map_get(&conduct->emitted, event)};
    map_set(reading->arena, &conduct->emitted, event, emission);
}

static void add_named(const Reading *reading, const JsNode *call, const JsNode *name) {
    add_emission(reading, project_string(reading->arena, reading->document, name), call, name);
}

static void add_each_named(const Reading *reading, const JsNode *call, const JsNode *name) {
    for (; js_is(name, JS_CONDITIONAL); name = js_unwrap(name->last)) add_named(reading, call, name->first->next);
    if (name) add_named(reading, call, name);
}

/* `sender` is an expression whose value is the function that sends events. */
static void read_sender(const Reading *reading, const JsNode *sender) {
    sender = js_with_casts(sender);
    const JsNode *call = sender->parent,
                 *name = sender->role == JS_ROLE_CALLEE ? js_unwrap(script_argument(call)) : NULL;
    /* Whoever is handed the function may send anything. */
    if (!name) conduct_around(reading, sender)->emits_others = true;
    add_each_named(reading, call, name);
}

static void read_sender_name(const Reading *reading, const JsNode *declaration) {
    const JsName *name = js_is(declaration, JS_IDENTIFIER) ? js_name_of(declaration) : NULL;
    for (uint32_t i = 0; name && i < name->references.len; i++) read_sender(reading, name->references.items[i]);
}

static void read_emit(const Reading *reading, const JsNode *access, Fact is_own_event) {
    if (is_own_event == FACT_UNKNOWN) conduct_around(reading, access)->emits_others = true;
    if (is_own_event == FACT_YES && access->kind == JS_PROPERTY)
        read_sender_name(reading, js_child(access, JS_ROLE_VALUE));
    if (is_own_event == FACT_YES && access->kind != JS_PROPERTY) read_sender(reading, access);
}

static void read_helper_calls(const Reading *reading, JsNodeVec references) {
    for (uint32_t i = 0; i < references.len; i++) {
        const JsNode *call = access_call(references.items[i]), *instance = js_unwrap(script_argument(call));
        Fact own = instance ? is_own_instance(reading, instance) : FACT_NO;
        if (own == FACT_UNKNOWN) conduct_around(reading, call)->emits_others = true;
        if (own == FACT_YES) add_each_named(reading, call, js_unwrap(script_argument(call)->next));
    }
}

static void read_macros(const Reading *reading) {
    Arena *arena = reading->arena;
    const Document *template = reading->document->template;
    JsNodeVec macros = program_globals(&reading->document->program, STR("defineEmits"));
    for (uint32_t i = 0; i < macros.len; i++) {
        const JsNode *holder = js_with_casts(macros.items[i]->parent)->parent;
        if (!js_is(holder, JS_DECLARATOR) || holder->first->kind != JS_IDENTIFIER) continue;
        read_sender_name(reading, holder->first);
        JsNodeVec uses = template ? program_accesses(&template->program, holder->first->text) : (JsNodeVec){0};
        for (uint32_t j = 0; j < uses.len; j++)
            if (uses.items[j]->kind == JS_IDENTIFIER) read_sender(&(Reading){arena, template}, uses.items[j]);
    }
    macros = program_globals(&reading->document->program, STR("defineModel"));
    for (uint32_t i = 0; i < macros.len; i++) {
        const JsNode *call = macros.items[i]->parent;
        Str name = js_string_value(arena, script_argument(call));
        add_emission(reading, STR_CAT(arena, STR("update:"), name.ptr ? name : STR("modelValue")), call, NULL);
        conduct_around(reading, call)->traits |= FILE_DEFINES_MODEL;
    }
}

/* Whether a module of plain functions emits on an instance that it is lent, as `this` or as an argument. */
static bool emits_for_importers(const Document *module) {
    if (!module || !module->links || module->links->components.len) return false;
    /* The calls of the helper are read where they stand. */
    if (map_find(&module->program.exports, STR(EMIT_HELPER))) return false;
    JsNodeVec accesses = program_accesses(&module->program, STR("$emit"));
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *object = script_follow(access_object(accesses.items[i]));
        const JsNode *owner = js_is(object, JS_THIS) ? script_this_owner(object) : NULL;
        const JsName *name = js_is(object, JS_IDENTIFIER) ? js_name_of(object) : NULL;
        if (owner ? !js_is(owner->parent, JS_CLASS) : name && name->kind == JS_NAME_PARAMETER) return true;
    }
    return false;
}

static void read_imported_emissions(const Reading *reading) {
    const Program *program = &reading->document->program;
    for (uint32_t i = 0; i < program->imports.len; i++) {
        const Document *module = project_import(reading->arena, reading->document, program->imports.items[i].specifier);
        if (emits_for_importers(module)) conduct_around(reading, program->imports.items[i].node)->emits_others = true;
    }
}

/* ---- Slots ---- */

static const Attribute *attribute_of(const Reading *reading, const JsNode *code) {
    const Markup *markup = reading->document->markup;
    if (!markup || !program_in_template(&reading->document->program, code)) return NULL;
    return markup_attribute_at(markup_node_at(markup, code->span.start), code->span.start);
}

/* Whether only its truth matters. A use that takes the nodes says nothing of what an empty slot changes. */
static bool is_tested(const Reading *reading, const JsNode *node) {
    node = js_with_casts(node);
    for (; js_is(node->parent, JS_BINARY) && node->parent->op <= JS_OP_AND; node = js_with_casts(node->parent))
        if (node->parent->op == JS_OP_AND && node->role == JS_ROLE_LEFT) return true;
    const JsNode *parent = node->parent;
    const Attribute *attribute = attribute_of(reading, node);
    Str key = attribute ? attribute->key : STR_NONE;
    if (!parent) return STR_IS(key, "v-if") || STR_IS(key, "v-else-if") || STR_IS(key, "v-show");
    if (parent->kind == JS_PROPERTY) return STR_IS(key, ":class");
    return node->role == JS_ROLE_TEST || parent->kind == JS_UNARY || parent->kind == JS_BINARY ||
           STR_IS(script_called(parent), "Boolean");
}

static void read_slots(const Reading *reading, const JsNode *access, bool is_scoped) {
    access = js_with_casts(access);
    const JsNode *slot = access->role == JS_ROLE_OBJECT ? access->parent : NULL;
    Str name = slot ? js_key_text(slot) : STR_NONE;
    unsigned use = is_scoped ? SLOT_BY_SCOPED : slot && is_tested(reading, slot) ? SLOT_TESTED : SLOT_READ;
    map_entry(reading->arena, &conduct_around(reading, access)->slots, name.ptr ? name : STR(""), NULL)->number |= use;
}

/* ---- Scripts and expressions ---- */

static bool has_key_read(const JsNode *access) {
    access = js_with_casts(access);
    return access->role == JS_ROLE_OBJECT && !(access->parent->flags & JS_COMPUTED && access->next->kind != JS_STRING);
}

static void read_access(const Reading *reading, Str name, const JsNode *access) {
    bool is_of_instance = STR_STARTS(name, "$");
    Fact own = is_of_instance ? is_own(reading, access)
                              : fact_of(is_from_context(access) ||
                                        (reading->document->is_functional && access->kind == JS_IDENTIFIER));
    if (is_of_instance) name = str_from(name, 1);
    if (STR_IS(name, "emit")) read_emit(reading, access, own);
    if (own == FACT_NO) return;
    if (STR_IS(name, "slots") || STR_IS(name, "scopedSlots")) read_slots(reading, access, STR_IS(name, "scopedSlots"));
    if (STR_IS(name, "listeners")) conduct_around(reading, access)->traits |= FILE_USES_LISTENERS;
    if (STR_IS(name, "attrs") && !has_key_read(access)) conduct_around(reading, access)->traits |= FILE_USES_ATTRS;
    if (STR_IS(name, "parent") && js_with_casts(access)->role == JS_ROLE_OBJECT)
        conduct_around(reading, access)->traits |= FILE_USES_PARENT;
}

static void read_composables(const Reading *reading) {
    const Program *program = &reading->document->program;
    for (uint32_t i = 0; i < program->imports.len; i++) {
        JS_EACH(specifier, program->imports.items[i].node, JS_ROLE_ITEM) {
            const JsNode *name = js_child(specifier, JS_ROLE_LEFT);
            const JsName *local = JS_IS_NAMED(name, EMIT_HELPER) ? js_name_of(specifier->last) : NULL;
            if (local) read_helper_calls(reading, local->references);
            if (JS_IS_NAMED(name, "useAttrs")) conduct_around(reading, name)->traits |= FILE_USES_ATTRS;
            if (JS_IS_NAMED(name, "useListeners")) conduct_around(reading, name)->traits |= FILE_USES_LISTENERS;
            if (JS_IS_NAMED(name, "useSlots")) map_add(reading->arena, &conduct_around(reading, name)->slots, STR(""));
        }
    }
}

static void read_code(const Reading *reading) {
    static const Str NAMES[] = {
        STR_INIT("$emit"),   STR_INIT("$slots"), STR_INIT("$scopedSlots"), STR_INIT("$listeners"), STR_INIT("$attrs"),
        STR_INIT("$parent"), STR_INIT("emit"),   STR_INIT("slots"),        STR_INIT("listeners"),  STR_INIT("attrs")};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        JsNodeVec accesses = program_accesses(&reading->document->program, NAMES[i]);
        for (uint32_t j = 0; j < accesses.len; j++) read_access(reading, NAMES[i], accesses.items[j]);
    }
    read_helper_calls(reading, program_accesses(&reading->document->program, STR(EMIT_HELPER)));
    read_macros(reading);
    read_imported_emissions(reading);
    read_composables(reading);
}

static void read_definition(const Reading *reading, Conduct *conduct, const Definition *definition) {
    if (definition->style == DEFINITION_SETUP || js_is(definition->node->parent, JS_EXPORT_DEFAULT))
        conduct->traits |= definition->style == DEFINITION_CLASS ? 0 : FILE_SHOWS_PROPS;
    const Map *sent = &definition->members[MEMBER_SENT];
    for (uint32_t i = 0; i < sent->len; i++)
        for (const Member *member = sent->items[i].value; member; member = member->next)
            add_emission(reading, member->name, member->node, NULL);
    conduct->emits_others |=
        definition->incomplete & 1U << MEMBER_SENT || definition_option(definition, STR("template"));
}

/* ---- Markup ---- */

static bool is_live_control(const Node *tag) {
    const Attribute *type = ATTRIBUTE(tag, "type");
    return !ATTRIBUTE(tag, "readonly") && !(type && STR_IS(type->text, "hidden")) && !ATTRIBUTE(tag, "v-if");
}

static void read_markup(const Reading *reading, Conduct *conduct) {
    const Markup *markup = reading->document->markup;
    bool has_seen_control = false;
    conduct->traits |= FILE_HAS_TEMPLATE;
    conduct->emits_others |= reading->document->program.has_broken_snippet;
    for (uint32_t i = 0; i < markup->nodes.len; i++) {
        const Node *tag = markup->nodes.items[i];
        if (tag->kind != NODE_ELEMENT) continue;
        if (!conduct->root) conduct->root = tag;
        if (IS_TAG(tag, "slot") && markup_skip_blanks(markup, tag->first)) conduct->traits |= FILE_HAS_FALLBACK;
        if (has_seen_control || !(platform_tag(tag->tag) & TAG_CONTROL)) continue;
        has_seen_control = true;
        if (is_live_control(tag)) conduct->traits |= FILE_HAS_CONTROL;
    }
}

void link_conduct(Graph *graph) {
    EACH_DOCUMENT(document, graph->documents) {
        Reading reading = {graph->arena, document};
        const DocumentLinks *links = document->links;
        if (links->component || links->components.len) read_code(&reading);
        if (links->component && document->markup) read_markup(&reading, conduct_of(links->component));
        if (links->component && document->has_unread_template) conduct_of(links->component)->emits_others = true;
        for (uint32_t i = 0; i < links->components.len; i++) {
            const Component *component = links->components.items[i];
            if (!component->definition) continue;
            read_definition(&reading, conduct_of(component), component->definition);
        }
    }
}
