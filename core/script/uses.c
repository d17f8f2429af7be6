/* Finds the events that code sends, and whether it touches its attributes and listeners. */
#include "core/script/facts.h"

typedef struct {
    Arena *arena;
    ScriptModule *module; /* NULL in a template */
    Str emitter;
    NameSet *emitted;
} Sender;

static bool is_member_key(const JsNode *name) { return name->role == JS_ROLE_KEY && name->parent->kind == JS_MEMBER; }

/* The names that code usually gives to its instance, or to the context of setup(). */
static bool is_self(const JsNode *node) {
    static const Str ALIASES[] = {STR_INIT("vm"),  STR_INIT("self"),    STR_INIT("that"),  STR_INIT("_this"),
                                  STR_INIT("me"),  STR_INIT("_self"),   STR_INIT("proxy"), STR_INIT("instance"),
                                  STR_INIT("ctx"), STR_INIT("context"), STR_INIT("_vm")};
    node = js_unwrap(node);
    return node->kind == JS_THIS || (node->kind == JS_IDENTIFIER && STR_IN(node->text, ALIASES));
}

static void add_event(const Sender *sender, const JsNode *event) {
    for (event = js_unwrap(event); js_is(event, JS_CONDITIONAL); event = js_unwrap(event->last))
        name_set_add(sender->arena, sender->emitted, js_string_value(sender->arena, event->first->next));
    if (sender->module && js_is(event, JS_IDENTIFIER)) {
        /* Only a name in capitals is surely the top-level constant, and not a local variable. */
        bool capitals = true;
        for (size_t i = 0; i < event->text.len; i++) capitals &= !ascii_is_lower(event->text.ptr[i]);
        if (capitals) event = script_resolve(sender->module, event);
    }
    name_set_add(sender->arena, sender->emitted, js_string_value(sender->arena, event));
}

static void note_sender(const Sender *sender, const JsNode *name) {
    if (!STR_IS(name->text, "$emit") && !STR_IS(name->text, "emit") && !str_equal(name->text, sender->emitter)) return;
    const JsNode *function = name;
    if (is_member_key(name)) {
        function = name->parent;
        const JsNode *owner = js_unwrap(function->first);
        if (!is_self(owner)) {
            /* An imported bus, a parent or a child sends its own events. An unknown variable may be this instance. */
            if (owner->kind != JS_IDENTIFIER) return;
            if (!sender->module || !map_find(&sender->module->imports, owner->text)) sender->emitted->complete = false;
            return;
        }
    } else if (name->role == JS_ROLE_NAME || name->role == JS_ROLE_PARAMETER || name->role == JS_ROLE_KEY ||
               (js_is(name->parent, JS_PROPERTY) && name->parent->parent->kind == JS_OBJECT_PATTERN)) {
        if (name->role == JS_ROLE_KEY && name->parent->parent->kind == JS_OBJECT_PATTERN &&
            !(name->parent->flags & JS_SHORTHAND))
            sender->emitted->complete = false;
        return;
    }
    /* Whoever is handed the function may send anything. */
    add_event(sender, function->role == JS_ROLE_CALLEE ? script_argument(function->parent) : NULL);
}

void script_add_emitted(Arena *arena, const JsNode *root, NameSet *emitted) {
    Sender sender = {arena, NULL, STR("emits"), emitted};
    for (const JsNode *node = root; node; node = js_next(node, root))
        if (node->kind == JS_IDENTIFIER) note_sender(&sender, node);
}

/* context.name, or { name } among parameters. */
static bool is_taken_from_context(const JsNode *name) {
    if (is_member_key(name)) return name->parent->first->kind == JS_IDENTIFIER && is_self(name->parent->first);
    return name->role == JS_ROLE_KEY && name->parent->parent->kind == JS_OBJECT_PATTERN;
}

static void note_use(ComponentFacts *facts, const JsNode *name) {
    Str text = name->text;
    if (STR_IS(text, "$listeners") || STR_IS(text, "useListeners") ||
        (STR_IS(text, "listeners") && is_taken_from_context(name)))
        facts->uses_listeners = FACT_YES;
    if (STR_IS(text, "$attrs") || STR_IS(text, "useAttrs") || (STR_IS(text, "attrs") && is_taken_from_context(name)))
        facts->uses_attrs = FACT_YES;
    /* A functional component's `data` holds both. */
    if (facts->functional == FACT_NO || !STR_IS(text, "data") || !is_taken_from_context(name)) return;
    if (facts->uses_listeners == FACT_NO) facts->uses_listeners = FACT_UNKNOWN;
    if (facts->uses_attrs == FACT_NO) facts->uses_attrs = FACT_UNKNOWN;
}

void script_read_uses(FactReader *reader, const JsNode *root) {
    Sender sender = {reader->module.arena, &reader->module, reader->emitter, &reader->facts.emitted};
    for (const JsNode *node = root; node; node = node->kind >= JS_ENUM ? js_skip(node, root) : js_next(node, root)) {
        if (node->kind != JS_IDENTIFIER) continue;
        note_sender(&sender, node);
        note_use(&reader->facts, node);
    }
}
