/* Code that asks for one of the parent's listeners, which is nearly always to know whether there is one. */
#include "tools/migrate/rules/interface/mends.h"

static const Helper HELPER_LISTENER_OF = {
    .name = "listenerOf",
    .code = "/** What Vue 2 had in `$listeners[event]`, whether or not the event is declared. */\n"
            "export function listenerOf(vm, event) {\n"
            "\treturn vm.$.vnode.props?.[toHandlerKey(camelize(String(event)))];\n"
            "}",
    .from_vue = (const char *const[]){"camelize", "toHandlerKey", NULL}};

static Refusal mend_computed_read(Change *change, const Document *document, const JsNode *access,
                                  const JsNode *member) {
    if (program_in_template(&document->program, access) || member->flags & JS_OPTIONAL) return NO_REWRITE;
    Span instance = access->first->span, key = change_operand_span(document, member->last);
    Str helper = change_use_helper(change, document, &HELPER_LISTENER_OF);
    change_insert(change, document, instance.start, STR_CAT(change_arena(change), helper, STR("(")));
    change_replace(change, document, (Span){instance.end, key.start}, STR(", "));
    change_replace(change, document, (Span){key.end, member->span.end}, STR(")"));
    return NULL;
}

Refusal mend_listener_read(Change *change, const Component *child, const Document *document, const JsNode *access) {
    Arena *arena = change_arena(change);
    const JsNode *member = access_key_read(access);
    if (access->flags & (JS_COMPUTED | JS_PARENTHESIZED) || js_with_casts(access) != access) return NO_REWRITE;
    if (!member) {
        change_erase(change, document, (Span){access->span.start, access_guarded(access)->span.start});
        return NULL;
    }
    const JsNode *use = js_with_casts(member);
    if (js_is_written(member) || (access->kind == JS_MEMBER && access->first->flags & JS_PARENTHESIZED))
        return NO_REWRITE;
    if (use->role == JS_ROLE_CALLEE || use->role == JS_ROLE_OBJECT)
        return "under Vue 3 it may be an array of listeners";
    Str event = js_key_name(arena, member);
    if (!event.len) return mend_computed_read(change, document, access, member);
    Str key = STR_CAT(arena, STR("on"), str_capitalize(arena, str_camelize(arena, event)));
    bool is_name = true;
    for (size_t i = 0; i < key.len; i++) is_name &= ascii_is_word(key.ptr[i]);
    /* A listener of a declared event is only found among what the parent passed. */
    bool is_in_attrs = !child->heirs.len && emits_either_spelling(arena, child, event) == FACT_NO &&
                       child_declares_event(arena, child, event) == FACT_NO;
    Str read =
        is_name ? key : STR_CAT(arena, STR("["), change_string(change, document, member->span.start, key), STR("]"));
    Str table = !is_in_attrs ? STR("$.vnode.props?.") : is_name ? STR("$attrs.") : STR("$attrs");
    change_replace(change, document, (Span){access_name_span(access).start, member->span.end},
                   STR_CAT(arena, table, read));
    return NULL;
}
