/* Renames a component's model to `modelValue` and `update:modelValue`. That takes every mention of the prop and the
 * event, so any way in which the instance or its props get out of sight stops it. */
#include "core/sfc/css_vars.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/rules/interface/mends.h"

typedef struct {
    Change *change;
    Arena *arena;
    const Component *child;
    const Definition *definition;
    Str prop, event;
} Move;

static Move move_of(Change *change, const Component *child) {
    Move move = {change, change_arena(change), child, .definition = child->definition};
    child_model(child, &move.prop, &move.event);
    return move;
}

/* ---- Inside the child ---- */

static const JsName *props_parameter(const Move *move) {
    const JsNode *parameter =
        js_child(script_entry_value(definition_option(move->definition, STR("setup"))), JS_ROLE_PARAMETER);
    return js_is(parameter, JS_IDENTIFIER) ? js_name_of(parameter) : NULL;
}

/* `data` and computed properties get the instance as their argument, as in `({ value }) => value`. */
static bool unpacks_instance(const Document *document, const JsNode *pattern) {
    const JsNode *function = pattern->parent;
    if (!js_is_function(function) || js_child(function, JS_ROLE_PARAMETER) != pattern) return false;
    const Definition *definition = definition_around(&document->program, function);
    if (!definition) return false;
    const JsNode *entry = function->kind == JS_METHOD ? function : function->parent;
    if (STR_IS(js_key_text(entry), "get") && entry->parent->parent) entry = entry->parent->parent;
    const Member *computed = definition_member(definition, MEMBER_COMPUTED, js_key_text(entry));
    return (computed && computed->node == entry) || definition_option(definition, STR("data")) == entry;
}

static bool is_own_access(const Move *move, const Document *document, const JsNode *access) {
    const JsNode *object = access_object(access);
    if (!object && access->kind == JS_PROPERTY)
        return unpacks_instance(document, access->parent) &&
               definition_around(&document->program, access) == move->definition;
    if (!object) return access->kind == JS_IDENTIFIER;
    const JsName *name = js_name_of(object);
    return (name && name == props_parameter(move)) ||
           definition_of_instance(&document->program, object) == move->definition ||
           (object->kind == JS_THIS && program_in_template(&document->program, object));
}

static bool has_fixed_keys(const JsNode *pattern) {
    JS_EACH(entry, pattern, JS_ROLE_ITEM) {
        if (!js_key_text(entry).ptr) return false;
    }
    return js_is(pattern, JS_OBJECT_PATTERN);
}

/* Whether an instance or its props are only asked for members by name. */
static bool stays_in_sight(const JsNode *value, int hops) {
    const JsNode *member = access_key_read(value), *parent = js_with_casts(value)->parent;
    if (member) return js_key_text(member).ptr;
    if (js_is(parent, JS_CALL) && STR_IS(script_called(parent), "bind")) return true;
    if (!js_is(parent, JS_DECLARATOR) || parent->first == value) return false;
    if (parent->first->kind != JS_IDENTIFIER) return has_fixed_keys(parent->first);
    const JsName *alias = js_name_of(parent->first);
    for (uint32_t i = 0; alias && hops && i < alias->references.len; i++)
        if (!stays_in_sight(alias->references.items[i], hops - 1)) return false;
    return alias && hops;
}

static bool tree_keeps_instance(const Move *move, const Document *document, const JsNode *root) {
    for (const JsNode *node = root; node; node = js_next(node, root)) {
        const JsName *name = js_name_of(node);
        bool is_given = name && name->kind == JS_NAME_PARAMETER && name->declaration != node &&
                        (name == props_parameter(move) || definition_of_instance(&document->program, node));
        if ((node->kind == JS_THIS || is_given) && !stays_in_sight(node, 1)) return false;
    }
    return true;
}

static bool document_is_followed(const Move *move, const Document *document) {
    static const Str BY_NAME[] = {STR_INIT("$props"),    STR_INIT("$watch"),    STR_INIT("$on"),
                                  STR_INIT("$once"),     STR_INIT("$vnode"),    STR_INIT("$listeners"),
                                  STR_INIT("propsData"), STR_INIT("listeners"), STR_INIT("modelValue"),
                                  STR_INIT("proxy")};
    const Program *program = &document->program;
    if (program->has_broken_snippet || program->setup.root) return false;
    for (size_t i = 0; i < COUNT_OF(BY_NAME); i++)
        if (program_accesses(program, BY_NAME[i]).len) return false;
    JsNodeVec accesses = program_accesses(program, move->prop);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i], *object = access_object(access);
        bool is_own = is_own_access(move, document, access);
        if (is_own && (!is_editable(move->change, document) || document->host != move->child->document)) return false;
        if (!is_own && js_is(script_follow(object), JS_THIS)) return false;
        if (!is_own && access->kind == JS_PROPERTY && unpacks_instance(document, access->parent)) return false;
    }
    for (uint32_t i = 0; i < program->snippets.len; i++)
        if (!tree_keeps_instance(move, document, program->snippets.items[i])) return false;
    return !program->plain.root || tree_keeps_instance(move, document, program->plain.root);
}

static bool is_watcher_of(const Move *move, Str path) { return str_is_under(path, move->prop, '.'); }

/* The string or the key that names a prop or a watcher. */
static const JsNode *naming_node(const Member *member) {
    const JsNode *node = member->node;
    if (node->kind == JS_CALL) node = script_argument(node);
    if (node && node->kind != JS_STRING) node = node->flags & JS_COMPUTED ? NULL : js_child(node, JS_ROLE_KEY);
    return node;
}

/* @VModel declares `value` and sends `input`. @PropSync('modelValue') does the same under the new names. */
static const JsNode *model_decorator(const Move *move) {
    const Member *sent = definition_member(move->definition, MEMBER_SENT, move->event);
    bool is_one = sent && !sent->next && js_is(sent->node, JS_CALL) && STR_IS(script_called(sent->node), "VModel");
    const JsName *name = is_one ? js_name_of(sent->node->first) : NULL;
    return name && name->kind == JS_NAME_IMPORT && name->references.len == 1 ? sent->node : NULL;
}

static bool is_written_inside(const Move *move, const Member *member) {
    const JsNode *node = naming_node(member);
    Span whole = move->definition->node->span;
    return node && node->span.start >= whole.start && node->span.end <= whole.end;
}

static bool part_is_followed(const Move *move, const Component *part) {
    const Definition *definition = part->definition;
    if (!definition || part->conduct->emits_others ||
        definition->incomplete & (1U << MEMBER_WATCHER | 1U << MEMBER_PROP))
        return false;
    if (map_find(&part->conduct->emitted, STR_CAT(move->arena, STR("update:"), move->prop))) return false;
    const Map *watchers = &definition->members[MEMBER_WATCHER];
    for (uint32_t i = 0; i < watchers->len; i++)
        for (const Member *watcher = watchers->items[i].value; is_watcher_of(move, watchers->items[i].key) && watcher;
             watcher = watcher->next)
            if (part != move->child || !is_written_inside(move, watcher)) return false;
    for (const Emission *emission = map_get(&part->conduct->emitted, move->event); emission; emission = emission->next)
        if (part != move->child || (!js_is(emission->name, JS_STRING) && emission->call != model_decorator(move)) ||
            !is_editable(move->change, emission->document))
            return false;
    for (MemberKind kind = MEMBER_PROP; kind <= MEMBER_SETUP; kind++)
        if (definition_member(definition, kind, STR("modelValue")) ||
            (definition_member(definition, kind, move->prop) && (kind != MEMBER_PROP || part != move->child)))
            return false;
    const JsNode *setup = definition_option(definition, STR("setup"));
    if (setup &&
        (part != move->child || (js_child(script_entry_value(setup), JS_ROLE_PARAMETER) && !props_parameter(move)) ||
         !js_is_function(script_entry_value(setup))))
        return false;
    if (definition->model.node && (part != move->child || !definition_option(definition, STR("model")))) return false;
    return document_is_followed(move, part->document) &&
           (!part->template || part->template == part->document || document_is_followed(move, part->template));
}

static bool has_css_variables(const Move *move) {
    const Document *document = move->child->document;
    Map expressions = {0};
    for (uint32_t i = 0; i < document->styles.len; i++)
        css_vars_find(move->arena, str_span(document->text, document->styles.items[i].sheet.span), &expressions);
    return expressions.len;
}

/* ---- From outside ---- */

/* Whether code that has an instance, which may be the child, leaves its model alone. */
static bool leaves_model_alone(const Move *move, const JsNode *instance) {
    static const Str HARMLESS[] = {STR_INIT("$el"), STR_INIT("$refs"), STR_INIT("$nextTick"), STR_INIT("$options")};
    const JsNode *member = access_key_read(instance), *outer = js_with_casts(instance);
    if (!member)
        return outer->role == JS_ROLE_TEST || js_is(outer->parent, JS_UNARY) ||
               (js_is(outer->parent, JS_BINARY) && outer->parent->op == JS_OP_AND && outer->role == JS_ROLE_LEFT);
    Str key = js_key_text(member);
    if (STR_IS(key, "$emit") || STR_IS(key, "$on") || STR_IS(key, "$off") || STR_IS(key, "$once")) {
        Str event = js_string_text(script_argument(access_call(member)));
        return event.ptr && !str_equal(event, move->event);
    }
    return key.ptr && !str_equal(key, move->prop) &&
           (!STR_STARTS(key, "$") || STR_IS(key, "$parent") || STR_IN(key, HARMLESS));
}

static bool all_leave_model_alone(const Move *move, const Document *document, Str name) {
    JsNodeVec accesses = program_accesses(&document->program, name);
    for (uint32_t i = 0; i < accesses.len; i++)
        if (!leaves_model_alone(move, accesses.items[i])) return false;
    return true;
}

static bool ref_is_harmless(const Move *move, TagUse use) {
    const Attribute *ref = ATTRIBUTE(use.tag, "ref");
    const Component *parent = use.document->links->component;
    if (!ref) return !ATTRIBUTE(use.tag, ":ref");
    /* In setup() a ref is a variable, and a mixin may read it too. */
    if (!parent || parent->parts.len > 1 || component_has(parent, MEMBER_SETUP, ref->text) != FACT_NO) return false;
    const Document *both[] = {use.document, use.document->host};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        JsNodeVec tables = program_accesses(&both[i]->program, STR("$refs"));
        for (uint32_t j = 0; j < tables.len; j++)
            if (!js_key_text(access_key_read(tables.items[j])).ptr) return false;
        if (!all_leave_model_alone(move, both[i], ref->text)) return false;
    }
    return true;
}

static bool is_reached_through_tree(const Move *move) {
    const DocumentVec *documents = &move->child->document->project->documents;
    const Passage *passage = move->child->passage;
    bool holds_components = !passage->template;
    for (uint32_t i = 0; passage->template && i < passage->template->markup->nodes.len; i++) {
        const Node *tag = passage->template->markup->nodes.items[i];
        holds_components |= IS_TAG(tag, "slot") || IS_TAG(tag, "component") ||
                            (tag->kind == NODE_ELEMENT && tag_component(passage->template, tag));
    }
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        if (program_accesses(&document->program, STR("$children")).len ||
            program_accesses(&document->program, STR("componentInstance")).len ||
            (holds_components && !all_leave_model_alone(move, document, STR("$parent"))))
            return true;
    }
    return false;
}

static bool can_move(Change *change, const Component *child) {
    Move move = move_of(change, child);
    const Definition *definition = child->definition;
    if (!definition || !child->is_whole || child->heirs.len || child->code_uses.len ||
        !is_editable(change, child->document))
        return false;
    const Member *prop = definition_member(definition, MEMBER_PROP, move.prop);
    if (!prop || !is_written_inside(&move, prop) || child_emits(child, move.event) != FACT_YES) return false;
    if (STR_STARTS(move.event, "update:") || definition_option(definition, STR("emits"))) return false;
    if (child->document->is_functional || component_option(child, STR("functional"), NULL) ||
        forwards_any_listeners(child))
        return false;
    if (!parents_give(move.arena, child, GIFT_MODEL, STR_NONE).gifts.len) return false;
    const DocumentVec *importers = &child->document->links->importers;
    for (uint32_t i = 0; i < importers->len; i++)
        if (importers->items[i]->links->is_test) return false;
    for (uint32_t i = 0; i < child->parts.len; i++)
        if (!part_is_followed(&move, child->parts.items[i])) return false;
    for (uint32_t i = 0; i < child->tag_uses.len; i++)
        if (!parent_can_follow(change, child->tag_uses.items[i], move.prop, move.event) ||
            !ref_is_harmless(&move, child->tag_uses.items[i]))
            return false;
    return !has_css_variables(&move) && !is_reached_through_tree(&move) &&
           !lent_code_touches_model(move.arena, child, move.prop, move.event);
}

bool model_moves(Change *change, const Component *child) {
    static const char QUESTION = 0;
    static Fact answers[] = {FACT_NO, FACT_YES};
    if (!*change_memo(change, &QUESTION, child)) {
        bool moves = can_move(change, child) && !option_refusal(child, STR("emits"), OPTION_IN_ARRAY);
        *change_memo(change, &QUESTION, child) = &answers[moves];
    }
    return *change_memo(change, &QUESTION, child) == &answers[true];
}

/* ---- Edits ---- */

/* `node` is a name, or a string that starts with the prop's. */
static void rename_prop_at(Change *change, const Document *document, const JsNode *node) {
    Span span = node->span;
    bool is_short = node->parent && node->parent->flags & JS_SHORTHAND;
    if (node->kind == JS_IDENTIFIER) span.end = span.start + (uint32_t)node->text.len;
    if (node->kind == JS_STRING) {
        size_t dot = str_find_byte(node->text, '.', 0);
        span = span_of(span.start + 1, dot == STR_NOT_FOUND ? span.end - 1 : span.start + 1 + dot);
    }
    Str text = !is_short                   ? STR("modelValue")
               : node->role == JS_ROLE_KEY ? STR_CAT(change_arena(change), STR("modelValue: "), node->text)
                                           : STR_CAT(change_arena(change), node->text, STR(": modelValue"));
    change_replace(change, document, span, text);
}

static void rename_accesses(Change *change, const Move *move, const Document *document) {
    JsNodeVec accesses = program_accesses(&document->program, move->prop);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        if (is_own_access(move, document, access))
            rename_prop_at(change, document, access->kind == JS_IDENTIFIER ? access : js_child(access, JS_ROLE_KEY));
    }
}

static void rename_model_option(Change *change, const Move *move) {
    const Document *document = move->child->document;
    const JsNode *entry = definition_option(move->definition, STR("model"));
    static const char OPTION[] = "model: { prop: 'modelValue', event: 'update:modelValue' }";
    if (!change_options(change)->both) {
        if (entry) change_remove_entry(change, document, entry);
    } else if (entry) {
        change_replace(change, document, entry->span, change_format(change, document, entry->span.start, OPTION, NULL));
    } else {
        change_add_option(change, move->child, STR("model"), OPTION_WHOLE, OPTION, NULL);
    }
}

static void replace_decorator(Change *change, const Document *document, const JsNode *call) {
    const JsNode *specifier = js_name_of(call->first)->declaration->parent, *options = script_argument(call);
    Str name = change_import(change, document, js_child(specifier->parent, JS_ROLE_SOURCE)->text, STR("PropSync"),
                             STR("PropSync"));
    change_remove_entry(change, document, specifier);
    change_replace(
        change, document, (Span){call->span.start, options ? options->span.start : call->span.end},
        CHANGE_CODE(change, document, call->span.start, options ? "%0('modelValue', " : "%0('modelValue')", name));
}

void move_model_in_child(Change *change, const Component *child) {
    Move move = move_of(change, child);
    const Document *document = child->document;
    if (model_decorator(&move))
        replace_decorator(change, document, model_decorator(&move));
    else
        rename_prop_at(change, document, naming_node(definition_member(move.definition, MEMBER_PROP, move.prop)));
    rename_accesses(change, &move, document);
    if (child->template && child->template != document) rename_accesses(change, &move, child->template);
    const Map *watchers = &move.definition->members[MEMBER_WATCHER];
    for (uint32_t i = 0; i < watchers->len; i++)
        for (const Member *watcher = watchers->items[i].value; is_watcher_of(&move, watchers->items[i].key) && watcher;
             watcher = watcher->next)
            rename_prop_at(change, document, naming_node(watcher));
    for (const Emission *emission = map_get(&child->conduct->emitted, move.event); emission; emission = emission->next)
        if (emission->name)
            change_replace(change, emission->document,
                           (Span){emission->name->span.start + 1, emission->name->span.end - 1},
                           STR("update:modelValue"));
    rename_model_option(change, &move);
}
