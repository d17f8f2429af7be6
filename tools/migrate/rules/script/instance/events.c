/* The events of an instance, which Vue 3 gives only to the listeners on its tag. */
#include "tools/migrate/rules/script/instance/events.h"

#include "tools/migrate/project/index.h"

bool is_bus_creation(Arena *arena, Origin origin) {
    const JsNode *options = js_is(origin.node, JS_NEW) ? script_argument(origin.node) : NULL;
    return js_is(origin.node, JS_NEW) && (!options || (options->kind == JS_OBJECT && !options->first)) &&
           js_with_casts(origin.node)->role != JS_ROLE_OBJECT &&
           project_is_vue(arena, origin.document, origin.node->first) == FACT_YES;
}

/* ---- Buses ---- */

/* The creations of the instances on which the project uses other members than those for events. */
static const Map *busy_instances(Change *change, const duovue_project *project) {
    static const Str MEMBERS[] = {STR_INIT("$watch"),   STR_INIT("$nextTick"),      STR_INIT("$mount"),
                                  STR_INIT("$destroy"), STR_INIT("$createElement"), STR_INIT("$data"),
                                  STR_INIT("$options"), STR_INIT("$set"),           STR_INIT("$t"),
                                  STR_INIT("$store"),   STR_INIT("$router"),        STR_INIT("_events")};
    Arena *arena = change_arena(change);
    void **memo = change_memo(change, MEMBERS, project);
    if (*memo) return *memo;
    Map *creations = *memo = ARENA_NEW(arena, Map);
    EACH_DOCUMENT(document, project->documents) {
        for (size_t m = 0; m < COUNT_OF(MEMBERS); m++) {
            JsNodeVec accesses = program_accesses(&document->program, MEMBERS[m]);
            for (uint32_t j = 0; j < accesses.len; j++) {
                const JsNode *creation = project_receiver(arena, document, accesses.items[j]).creation.node;
                if (creation) address_set(arena, creations, creation, document);
            }
        }
    }
    return creations;
}

static bool is_more_than_a_bus(Change *change, Origin creation) {
    if (address_get(busy_instances(change, creation.document->project), creation.node)) return true;
    /* Whatever a plugin has put on the prototype can be reached through it too. */
    const JsNode *holder = js_with_casts(creation.node)->parent;
    const JsName *name = js_is(holder, JS_DECLARATOR) ? js_name_of(holder->first) : NULL;
    static const Str EVENTS[] = {STR_INIT("$on"), STR_INIT("$off"), STR_INIT("$once"), STR_INIT("$emit")};
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *use = js_with_casts(name->references.items[i]);
        Str key = use->role == JS_ROLE_OBJECT ? js_key_text(use->parent) : STR_NONE;
        if (STR_STARTS(key, "$") && !STR_IN(key, EVENTS)) return true;
    }
    return false;
}

Refusal mend_bus(Change *change, Origin creation) {
    if (change_is_shared(change, &CREATE_EVENT_BUS, creation.node)) return NULL;
    if (is_more_than_a_bus(change, creation)) return "the instance is used for more than its events";
    Str name = change_use_helper(change, creation.document, &CREATE_EVENT_BUS);
    change_replace(change, creation.document, creation.node->span, STR_CAT(change_arena(change), name, STR("()")));
    return NULL;
}

static Refusal mend_creation(Change *change, const Finding *finding) {
    return mend_bus(change, (Origin){finding->document, .node = finding->node});
}

static const Rule RULE_EVENT_BUS = {
    .info = {.name = "event-bus",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "An empty instance can no longer serve as an event bus",
             .explanation =
                 "Vue 3 has no constructor, and its instances have no `$on`. Any small emitter does the same "
                 "job. `--fix` adds one with the same four methods, so the code that uses the bus stays as it is.",
             .language = "js",
             .before = "export const bus = new Vue()",
             .after = "export const bus = createEventBus()"},
    .vue2 = "makes an instance that passes events on",
    .vue3 = "throws, since `Vue` is no constructor",
    .help = "use an event emitter in its place",
    .mend = mend_creation,
    .flags = VUE3_ONLY,
};

static void find_buses(Review *review) {
    const Document *document = review->document;
    /* The constructions of a test are not listed. */
    if (!document->links->constructions.len && !document->links->is_test) return;
    EACH_SCRIPT_NODE(node, document) {
        if (is_bus_creation(review->arena, (Origin){document, .node = node}))
            REVIEW_FIND(review, RULE_EVENT_BUS, CHANGE, node, NO_SUBJECT);
    }
}

/* ---- Listeners ---- */

static Refusal mend_use(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    EventSite site = event_site(arena, finding->document, finding->node);
    if (is_bus_creation(arena, site.receiver.creation)) return mend_bus(change, site.receiver.creation);
    return site.events.len && STR_STARTS(site.events.items[0], "hook:") ? mend_hook_listener(change, &site)
                                                                        : mend_listener(change, finding);
}

static const Rule RULE_INSTANCE_EVENTS = {
    .info = {.name = "instance-events",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "`$on`, `$off` and `$once` are gone",
             .explanation =
                 "Under Vue 3 only the listeners on a component's tag hear what it emits. Props, `provide` or "
                 "a store are the lasting answer. Until then, `--fix` keeps the listeners in a helper, and "
                 "sends each `$emit` that they may hear through it too. A listener for `hook:beforeDestroy` "
                 "and its like becomes a call of `onBeforeUnmount`.",
             .language = "js",
             .before = "this.$on('reset', this.clear)",
             .after = "watch(() => props.resets, clear)"},
    .vue2 = "has `{0}`",
    .vue3 = "throws, since it has no `{0}`",
    .help = "listen on the component's tag, or use an event emitter",
    .mend = mend_use,
    .flags = VUE3_ONLY,
};

static bool is_helper_bus(Arena *arena, const Document *document, const JsNode *object) {
    Origin origin = project_origin(arena, document, object);
    return js_is(origin.node, JS_CALL) && is_helper(arena, origin.document, origin.node->first, &CREATE_EVENT_BUS);
}

static void check_listener(Review *review, const JsNode *access, Str name) {
    const Document *document = review->document;
    if (program_in_template(&document->program, access) || js_is_written(access)) return;
    Instance receiver = project_receiver(review->arena, document, access);
    if (receiver.is_instance == FACT_NO) return;
    if (receiver.is_instance == FACT_UNKNOWN &&
        ((!deals_with_vue(document) && !definition_around(&document->program, access)) ||
         is_helper_bus(review->arena, document, access_object(access))))
        return;
    bool is_bus = is_bus_creation(review->arena, receiver.creation);
    review_add(review, &(Finding){&RULE_INSTANCE_EVENTS, receiver.is_instance == FACT_YES ? CHANGE : DEPENDS,
                                  .subjects = {name},
                                  .decided_by = is_bus ? receiver.creation.document->path : STR_NONE, .node = access});
}

static void review(Review *review) {
    static const Str NAMES[] = {STR_INIT("$on"), STR_INIT("$once"), STR_INIT("$off")};
    const Document *document = review->document;
    for (const Str *name = NAMES; name < NAMES + COUNT_OF(NAMES); name++) {
        JsNodeVec accesses = program_accesses(&document->program, *name);
        for (uint32_t i = 0; i < accesses.len; i++) check_listener(review, accesses.items[i], *name);
    }
    find_buses(review);
}

const RuleFamily FAMILY_SCRIPT_EVENTS = {RULES(&RULE_INSTANCE_EVENTS, &RULE_EVENT_BUS), review};
