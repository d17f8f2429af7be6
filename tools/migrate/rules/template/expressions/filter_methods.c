/* Makes methods of a component's own filters, together with every template that uses them. */
#include "tools/migrate/edit/change.h"
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/project/passage.h"
#include "tools/migrate/rules/template/expressions/filters.h"

typedef struct {
    Change *change;
    Arena *arena;
    const Component *owner;
} Move;

static const Map *filters_of(const Component *part) { return component_registrations(part, MEMBER_FILTER); }

static const Registered *own_filter(Arena *arena, const Component *part, Str name) {
    return map_get(filters_of(part), str_hyphenate(arena, str_trim_html(name)));
}

/* Vue 2 applies filters in interpolations and bindings only. */
static Vue2Pipeline pipeline_of(Arena *arena, const Document *template, const JsNode *code) {
    Str text = str_span(template->text, code->span);
    if (code->flags & JS_PARENTHESIZED || !str_has_byte(text, '|')) return (Vue2Pipeline){0};
    const Attribute *attribute =
        markup_attribute_at(markup_node_at(template->markup, code->span.start), code->span.start);
    bool applies = !attribute || markup_is_bound(attribute) || STR_IS(attribute->key, "v-bind");
    return applies ? vue2_split_filters(arena, text) : (Vue2Pipeline){0};
}

static bool is_shadowed(const JsNode *code, Str name) {
    for (const JsNode *node = code; node; node = js_next(node, code))
        if (js_is_named(node, name) && js_name_of(node)) return true;
    return false;
}

static Refusal call_in_code(const Move *move, const Document *template, const JsNode *code) {
    Vue2Pipeline pipeline = pipeline_of(move->arena, template, code);
    StrVec callees = {0};
    for (uint32_t i = 0; i < pipeline.filters.len; i++) {
        const Registered *filter = own_filter(move->arena, move->owner, pipeline.filters.items[i].name);
        if (!filter) continue;
        if (callees.len < i || !pipeline.input.len || is_shadowed(code, filter->name)) return NO_REWRITE;
        VEC_PUSH(move->arena, &callees, filter->name);
    }
    EditVec edits = filters_as_calls(move->arena, template->text, &pipeline, callees);
    for (uint32_t i = 0; i < edits.len; i++)
        change_replace(move->change, template, edits.items[i].span, edits.items[i].text);
    return NULL;
}

static Refusal call_in_template(const Move *move, const Component *user) {
    const Document *template = user->template;
    const Document *host = user->document;
    bool is_unread = user == host->links->component && (host->unparsed_template || host->load_failure.ptr);
    if (is_unread || (user->definition && definition_option(user->definition, STR("template")))) return NO_REWRITE;
    if (template && (template->program.has_broken_snippet || template->is_functional)) return NO_REWRITE;
    Refusal refusal = NULL;
    for (uint32_t i = 0; template && !refusal && i < template->program.snippets.len; i++)
        refusal = call_in_code(move, template, template->program.snippets.items[i]);
    return refusal;
}

static bool can_be_method(const Move *move, const ComponentVec *family, Str name) {
    if (!is_filter_identifier(name) || name.ptr[0] == '$' || name.ptr[0] == '_') return false;
    for (uint32_t i = 0; i < family->len; i++) {
        const Component *kin = family->items[i];
        if (kin != move->owner && own_filter(move->arena, kin, name)) return false;
        for (MemberKind kind = MEMBER_PROP; kind <= MEMBER_SETUP; kind++)
            if (component_member(kin, kind, name, NULL)) return false;
    }
    return !component_accesses(move->arena, move->owner, name).len;
}

/* `Component.filters` and `Component.options.filters` need the option where it is. */
static bool reads_option(const Move *move, const Document *document) {
    JsNodeVec reads = program_accesses(&document->program, STR("filters"));
    for (uint32_t i = 0; i < reads.len; i++) {
        const JsNode *object = access_object(reads.items[i]);
        if (STR_IS(js_key_text(object), "options")) object = access_object(object);
        if (object && project_component(move->arena, document, object) == move->owner) return true;
    }
    return false;
}

static bool can_all_be_methods(const Move *move) {
    ComponentVec family = component_family(move->arena, move->owner);
    const Map *filters = filters_of(move->owner);
    for (uint32_t i = 0; i < filters->len; i++)
        if (!can_be_method(move, &family, ((const Registered *)filters->items[i].value)->name)) return false;
    SiteVec options = component_accesses(move->arena, move->owner, STR("$options"));
    for (uint32_t i = 0; i < options.len; i++) {
        Str key = js_key_text(access_key_read(options.items[i].node));
        if (!key.ptr || STR_IS(key, "filters")) return false;
    }
    const DocumentVec *importers = &move->owner->document->links->importers;
    for (uint32_t i = 0; i < importers->len; i++)
        if (reads_option(move, importers->items[i])) return false;
    return !(move->owner->conduct->unread_registrations & 1U << MEMBER_FILTER);
}

static Refusal move_option(const Move *move) {
    const Document *document = move->owner->document;
    const Definition *definition = move->owner->definition;
    const JsNode *entry = definition_option(definition, STR("filters")), *table = script_entry_value(entry);
    const JsNode *methods = script_entry_value(definition_option(definition, STR("methods")));
    JS_EACH(other, definition->options, JS_ROLE_ITEM) if (other->kind == JS_SPREAD) return NO_REWRITE;
    if (!js_is(entry, JS_PROPERTY) || (methods && methods->kind != JS_OBJECT)) return NO_REWRITE;
    if (!methods) {
        change_replace(move->change, document, entry->first->span,
                       entry->flags & JS_SHORTHAND ? STR("methods: filters") : STR("methods"));
        return NULL;
    }
    Str code = STR_CAT(move->arena, STR("..."), str_span(document->text, table->span));
    if (table->kind == JS_OBJECT) {
        Str tail = str_trim_html(str_slice(document->text, table->last->span.end, table->span.end - 1));
        if (tail.len > strlen(",")) return NO_REWRITE;
        code = str_trim_html(str_slice(document->text, table->span.start + 1, table->last->span.end));
    }
    change_remove_entry(move->change, document, entry);
    change_add_entry(move->change, document, methods, "%0", &code);
    return NULL;
}

static const Component *owner_at(Arena *arena, const Document *template, Span span) {
    const JsNodeVec *snippets = &template->program.snippets;
    const Component *self = template->links->component;
    for (uint32_t i = 0; self && i < snippets->len && snippets->items[i]->span.start < span.end; i++) {
        Vue2Pipeline pipeline = snippets->items[i]->span.end > span.start
                                    ? pipeline_of(arena, template, snippets->items[i])
                                    : (Vue2Pipeline){0};
        for (uint32_t j = 0; pipeline.filters.len && j < self->parts.len; j++)
            if (own_filter(arena, self->parts.items[j], pipeline.filters.items[0].name)) return self->parts.items[j];
    }
    return NULL;
}

/* What this leaves, the template's own rewrite calls through `$options.filters`. */
Refusal mend_own_filters(Change *change, const Finding *finding) {
    Move move = {change, change_arena(change), owner_at(change_arena(change), finding->document, finding->span)};
    if (!move.owner || move.owner->definition->style == DEFINITION_SETUP) return NO_REWRITE;
    if (change_is_shared(change, finding->rule, move.owner)) return NULL;
    const Package *package = move.owner->document->links->package;
    bool has_unseen_heirs = package && package->is_library && !move.owner->template;
    Refusal refusal = !has_unseen_heirs && can_all_be_methods(&move) ? call_in_template(&move, move.owner) : NO_REWRITE;
    for (uint32_t i = 0; !refusal && i < move.owner->heirs.len; i++)
        refusal = call_in_template(&move, move.owner->heirs.items[i]);
    return refusal ? refusal : move_option(&move);
}
