/* Moves a project's `$on`, `$off` and `$once` to helpers. A listener only hears what is sent through the helper, so it
 * moves only together with each `$emit` that it may hear. */
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/directives.h"
#include "tools/migrate/project/store.h"
#include "tools/migrate/rules/script/instance/events.h"

/* ---- Reading a site ---- */

static void add_events(Arena *arena, EventSite *site, const JsNode *name, int depth) {
    enum { DEEPEST = 8 };
    name = js_unwrap(name);
    Str event = project_string(arena, site->document, name);
    if (event.ptr) {
        VEC_PUSH(arena, &site->events, event);
    } else if (depth < DEEPEST && (js_is(name, JS_CONDITIONAL) || js_is(name, JS_ARRAY))) {
        JS_EACH_CHILD(part, name)
        if (part->role != JS_ROLE_TEST) add_events(arena, site, part, depth + 1);
    } else {
        site->names_others = true;
    }
}

/* The call `f.call(...)`, `f.apply(...)` or `f.bind(...)` that an access is the `f` of, or NULL. */
static const JsNode *indirect_call(const JsNode *access) {
    static const Str WAYS[] = {STR_INIT("call"), STR_INIT("apply"), STR_INIT("bind")};
    return access->role == JS_ROLE_OBJECT && STR_IN(js_key_text(access->parent), WAYS) ? access_call(access->parent)
                                                                                       : NULL;
}

EventSite event_site(Arena *arena, const Document *document, const JsNode *access) {
    EventSite site = {document, access, .receiver = project_receiver(arena, document, access)};
    const JsNode *indirect = indirect_call(access), *name = script_argument(indirect ? indirect : access_call(access));
    if (indirect && name) name = STR_IS(js_key_text(access->parent), "apply") ? NULL : name->next;
    /* `$off()` without a name takes every listener off, and hears nothing. */
    if (name || !access_call(access)) add_events(arena, &site, name, 0);
    return site;
}

/* ---- Who hears whom ---- */

typedef struct {
    EventSite site;
    Refusal refusal; /* why it cannot be rewritten, or for a listener, cannot be moved */
    bool is_moved;
} Party;

typedef VEC(Party *) PartyVec;

typedef struct {
    Change *change;
    Arena *arena;
    PartyVec listeners, senders;
    PartyVec blind_senders; /* those that name other events */
    Map senders_by_event;   /* of PartyVec */
    const Document *unread; /* one that may send events, but could not be parsed */
    Map by_access;          /* the listeners, by the address of their node */
} Survey;

static bool is_root(const JsNode *object) {
    return JS_IS_NAMED(object, "$root") || (js_is(object, JS_MEMBER) && STR_IS(js_key_text(object), "$root"));
}

static bool is_never_root(const Component *component) {
    if (!component || !component->template || component->heirs.len) return false;
    for (uint32_t i = 0; i < component->code_uses.len; i++)
        if (component->code_uses.items[i].kind == USE_CONSTRUCTED) return false;
    return true;
}

static bool may_be_one_instance(Arena *arena, const EventSite *a, const EventSite *b) {
    const Component *first = a->receiver.component, *second = b->receiver.component;
    if (is_root(access_object(a->access))) return is_root(access_object(b->access)) || !is_never_root(second);
    if (is_root(access_object(b->access))) return !is_never_root(first);
    if (!first || !second) return true;
    ComponentVec family = component_family(arena, first);
    for (uint32_t i = 0; i < family.len; i++)
        if (family.items[i] == second) return true;
    /* A mixin that is added to every component has no heirs. */
    return (!first->template && !first->heirs.len && !first->tag_uses.len) ||
           (!second->template && !second->heirs.len && !second->tag_uses.len);
}

static PartyVec senders_for(const Survey *survey, const EventSite *listener) {
    PartyVec found = {0};
    for (uint32_t i = 0; i <= listener->events.len; i++) {
        const PartyVec *senders = i < listener->events.len
                                      ? map_get(&survey->senders_by_event, listener->events.items[i])
                                  : listener->names_others ? &survey->senders
                                                           : &survey->blind_senders;
        for (uint32_t j = 0; senders && j < senders->len; j++)
            if (may_be_one_instance(survey->arena, listener, &senders->items[j]->site))
                VEC_PUSH(survey->arena, &found, senders->items[j]);
    }
    return found;
}

/* ---- What can be rewritten ---- */

static Refusal refusal_of_site(Survey *survey, const EventSite *site) {
    const Document *document = site->document;
    const JsNode *access = site->access, *call = access_call(access) ? access_call(access) : indirect_call(access);
    const Component *component = document->links->component;
    Refusal refusal = change_protection(survey->change, document);
    if (refusal) return refusal;
    if (!call || access->kind == JS_PROPERTY || (!access_call(access) && !script_argument(call)))
        return "it is not called in place";
    if (call->flags & JS_CHAINED) return "the object may be absent";
    if (!program_in_template(&document->program, access)) return NULL;
    if (!component || document->is_functional) return "the template has no instance to give the helper to";
    return component->document->program.setup.root ? NULL : option_refusal(component, STR("methods"), OPTION_IN_OBJECT);
}

static void add_sender(Survey *survey, Party *party) {
    Arena *arena = survey->arena;
    VEC_PUSH(arena, &survey->senders, party);
    if (party->site.names_others) VEC_PUSH(arena, &survey->blind_senders, party);
    for (uint32_t i = 0; i < party->site.events.len; i++) {
        MapEntry *entry = map_entry(arena, &survey->senders_by_event, party->site.events.items[i], NULL);
        if (!entry->value) entry->value = ARENA_NEW(arena, PartyVec);
        VEC_PUSH(arena, (PartyVec *)entry->value, party);
    }
}

static void survey_document(Survey *survey, const Document *document) {
    static const Str NAMES[] = {STR_INIT("$emit"), STR_INIT("$on"), STR_INIT("$once"), STR_INIT("$off")};
    Arena *arena = survey->arena;
    for (const Str *name = NAMES; name < NAMES + COUNT_OF(NAMES); name++) {
        JsNodeVec accesses = program_accesses(&document->program, *name);
        for (uint32_t i = 0; i < accesses.len; i++) {
            EventSite site = event_site(arena, document, accesses.items[i]);
            if (site.receiver.is_instance == FACT_NO || is_bus_creation(arena, site.receiver.creation) ||
                js_is_written(site.access) || (name == NAMES && is_only_tested(site.access)))
                continue;
            if (site.events.len && STR_STARTS(site.events.items[0], "hook:")) continue;
            if (name != NAMES && site.receiver.is_instance == FACT_UNKNOWN && !deals_with_vue(document)) continue;
            Party *party = ARENA_NEW(arena, Party);
            party->site = site;
            if (name == NAMES) {
                add_sender(survey, party);
            } else {
                VEC_PUSH(arena, &survey->listeners, party);
                map_set(arena, &survey->by_access, (Str){(const char *)&party->site.access, sizeof(JsNode *)}, party);
            }
        }
    }
}

/* By `emit` of setup, or by a decorator. */
static bool is_sent_otherwise(Arena *arena, const EventSite *listener) {
    if (!listener->receiver.component) return false;
    ComponentVec family = component_family(arena, listener->receiver.component);
    for (uint32_t i = 0; i < family.len; i++) {
        for (uint32_t j = 0; j < listener->events.len; j++) {
            for (const Emission *sent = map_get(&family.items[i]->conduct->emitted, listener->events.items[j]); sent;
                 sent = sent->next) {
                Str callee = js_is(sent->call, JS_CALL) ? script_called(sent->call) : STR_NONE;
                if (!STR_IS(callee, "$emit") && !STR_IS(callee, EMIT_HELPER)) return true;
            }
        }
    }
    return false;
}

static bool is_foreign_ref(const EventSite *site) {
    const JsNode *object = script_follow(access_object(site->access));
    const JsNode *holder = js_is(object, JS_MEMBER) ? access_object(object) : NULL;
    return !site->receiver.component && js_is(holder, JS_MEMBER) && STR_IS(js_key_text(holder), "$refs");
}

static Refusal refusal_of_listener(Survey *survey, const EventSite *site) {
    Arena *arena = survey->arena;
    Refusal refusal = refusal_of_site(survey, site);
    if (refusal || program_in_template(&site->document->program, site->access)) return refusal ? refusal : NO_REWRITE;
    if (STR_IS(js_key_text(site->access), "$off")) return NULL;
    if (survey->unread)
        return str_copy(arena,
                        STR_CAT(arena, survey->unread->shown, STR(" cannot be read whole, and may send the event")))
            .ptr;
    if (is_foreign_ref(site)) return "the component is not one of the project's, so its events cannot be followed";
    if (site->names_others && !site->receiver.component && !is_root(access_object(site->access)))
        return "neither the event's name nor its sender is known";
    if (is_sent_otherwise(arena, site)) return "the event is also sent by other means than `$emit`";
    PartyVec senders = senders_for(survey, site);
    for (uint32_t i = 0; i < senders.len; i++) {
        Party *sender = senders.items[i];
        if (!sender->refusal) sender->refusal = refusal_of_site(survey, &sender->site);
        if (sender->refusal)
            return str_copy(arena, STR_CAT(arena, STR("an `$emit` in "), sender->site.document->shown,
                                           STR(" must change with it, and "), str_of(sender->refusal)))
                .ptr;
    }
    for (uint32_t i = 0; i < senders.len; i++) senders.items[i]->is_moved = true;
    return NULL;
}

static const Survey *survey_package(Change *change, const Document *user) {
    Survey **memo = (Survey **)change_memo(change, &ON_EVENT, user->links->package);
    if (*memo) return *memo;
    Survey *survey = *memo = ARENA_NEW(change_arena(change), Survey);
    *survey = (Survey){change, .arena = change_arena(change)};
    const DocumentVec *documents = &user->project->documents;
    for (uint32_t i = 0; i < documents->len; i++) {
        const Document *document = documents->items[i];
        if (document->links->package != user->links->package || is_helper_module(document)) continue;
        /* Where there is no tree, the text can at least show that nothing is sent. */
        if (!document_is_read_whole(document) && str_find(document->text, STR("$emit"), 0) != STR_NOT_FOUND)
            survey->unread = document;
        survey_document(survey, document);
        if (document->template && document->template != document) survey_document(survey, document->template);
    }
    for (uint32_t i = 0; i < survey->listeners.len; i++)
        survey->listeners.items[i]->refusal = refusal_of_listener(survey, &survey->listeners.items[i]->site);
    return survey;
}

/* ---- Rewriting ---- */

static void rewrite_indirect(Change *change, const EventSite *site, Str name) {
    Arena *arena = change_arena(change);
    const Document *document = site->document;
    const JsNode *call = indirect_call(site->access), *receiver = script_argument(call), *list = receiver->next;
    Str way = js_key_text(site->access->parent);
    change_replace(change, document, (Span){call->span.start, change_operand_span(document, receiver).start},
                   STR_CAT(arena, name, STR_IS(way, "bind") ? STR(".bind(null, ") : STR("(")));
    if (STR_IS(way, "apply") && list)
        change_wrap(change, document, change_operand_span(document, list), STR("..."), STR_NONE);
}

static Refusal rewrite_site(Change *change, const EventSite *site, const Helper *helper) {
    const Document *document = site->document;
    Str name = STR_NONE;
    Refusal refusal = reach_helper(change, document, site->access, helper, &name);
    if (refusal) return refusal;
    const JsNode *call = access_call(site->access), *first = script_argument(call);
    if (!call) {
        rewrite_indirect(change, site, name);
        return NULL;
    }
    uint32_t inside = (uint32_t)str_find_byte(document->text, '(', change_operand_span(document, call->first).end) + 1;
    bool is_spaced = is_html_space(document->text.ptr[inside]);
    pass_receiver(change, document, site->access, name, inside, !first ? STR("") : is_spaced ? STR(",") : STR(", "));
    return NULL;
}

Refusal mend_listener(Change *change, const Finding *finding) {
    const Survey *survey = survey_package(change, finding->document);
    const Party *own = map_get(&survey->by_access, (Str){(const char *)&finding->node, sizeof(JsNode *)});
    if (!own || own->refusal) return own ? own->refusal : NO_REWRITE;
    if (change_is_shared(change, &ON_EVENT, survey)) return NULL;
    Refusal refusal = NULL;
    for (uint32_t i = 0; !refusal && i < survey->listeners.len; i++) {
        const Party *listener = survey->listeners.items[i];
        Str method = js_key_text(listener->site.access);
        if (!listener->refusal)
            refusal = rewrite_site(change, &listener->site,
                                   STR_IS(method, "$on")    ? &ON_EVENT
                                   : STR_IS(method, "$off") ? &OFF_EVENT
                                                            : &ONCE_EVENT);
    }
    for (uint32_t i = 0; !refusal && i < survey->senders.len; i++)
        if (survey->senders.items[i]->is_moved)
            refusal = rewrite_site(change, &survey->senders.items[i]->site, &EMIT_EVENT);
    return refusal;
}
