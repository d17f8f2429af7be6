/* Listeners for `hook:` events, which become calls of Vue 3's functions for the hooks. */
#include "tools/migrate/rules/script/instance/events.h"

static const struct {
    Str event, function;
    bool repeats;
} HOOKS[] = {
    {STR_INIT("hook:beforeMount"), STR_INIT("onBeforeMount"), false},
    {STR_INIT("hook:mounted"), STR_INIT("onMounted"), false},
    {STR_INIT("hook:beforeUpdate"), STR_INIT("onBeforeUpdate"), true},
    {STR_INIT("hook:updated"), STR_INIT("onUpdated"), true},
    {STR_INIT("hook:beforeDestroy"), STR_INIT("onBeforeUnmount"), false},
    {STR_INIT("hook:destroyed"), STR_INIT("onUnmounted"), false},
};

/* Vue 2 called the listener on the instance, and Vue 3 calls it on nothing. */
static bool may_use_this(Arena *arena, const Document *document, const JsNode *listener) {
    if (listener->kind == JS_MEMBER && project_receiver(arena, document, listener).is_instance == FACT_YES)
        return false;
    const JsNode *function = project_origin(arena, document, listener).node;
    if (!js_is_function(function)) return true;
    for (const JsNode *node = function; function->kind != JS_ARROW && node; node = js_next(node, function))
        if (node->kind == JS_THIS) return true;
    return false;
}

Refusal mend_hook_listener(Change *change, const EventSite *site) {
    Arena *arena = change_arena(change);
    const Document *document = site->document;
    const JsNode *call = access_call(site->access), *event = script_argument(call),
                 *listener = event ? event->next : NULL;
    const JsNode *object = access_object(site->access);
    Str method = js_key_text(site->access);
    size_t hook = 0;
    while (hook < COUNT_OF(HOOKS) && !str_equal(HOOKS[hook].event, site->events.items[0])) hook++;
    if (hook == COUNT_OF(HOOKS) || site->events.len > 1 || site->names_others || !listener || listener->next)
        return NO_REWRITE;
    if (STR_IS(method, "$off") || (HOOKS[hook].repeats && STR_IS(method, "$once")))
        return "a hook of Vue 3 cannot be taken off again";
    JsNodeVec removals = program_accesses(&document->program, STR("$off"));
    for (uint32_t i = 0; i < removals.len; i++) {
        EventSite removal = event_site(arena, document, removals.items[i]);
        if (str_in(HOOKS[hook].event, removal.events.items, removal.events.len))
            return "a hook of Vue 3 cannot be taken off again";
    }
    if (site->receiver.is_instance != FACT_YES || call->parent->kind != JS_EXPRESSION_STATEMENT ||
        call->flags & JS_CHAINED ||
        (object->kind != JS_THIS && object->kind != JS_IDENTIFIER && object->kind != JS_MEMBER))
        return NO_REWRITE;

    Str instance = str_span(document->text, change_operand_span(document, site->access->first));
    Str function = change_import(change, document, STR("vue"), HOOKS[hook].function, HOOKS[hook].function);
    Span span = change_operand_span(document, listener);
    bool binds = may_use_this(arena, document, js_unwrap(listener));
    if (binds && listener->kind != JS_FUNCTION && listener->kind != JS_IDENTIFIER && listener->kind != JS_MEMBER)
        return NO_REWRITE;
    change_replace(change, document, (Span){call->span.start, span.start}, STR_CAT(arena, function, STR("(")));
    change_replace(change, document, (Span){span.end, call->span.end},
                   CHANGE_CODE(change, document, span.end, binds ? ".bind(%0), %0.$)" : ", %0.$)", instance));
    return NULL;
}
