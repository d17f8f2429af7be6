/* `$attrs` and `$listeners` in a component that has a render function. */
#include "tools/migrate/project/child.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/script/render/render.h"

/* The component's own accesses of a member, but for those that only read one key. */
static JsNodeVec whole_uses(Arena *arena, const Component *component, Str name) {
    const Program *program = &component->document->program;
    JsNodeVec uses = {0}, accesses = program_accesses(program, name);
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i], *object = access_object(access);
        if (object && definition_of_instance(program, object) == component->definition &&
            (access->kind != JS_MEMBER || !member_of(access)))
            VEC_PUSH(arena, &uses, access);
    }
    return uses;
}

static void wrap_results(Change *change, const Component *component, bool inherits) {
    const Document *document = component->document;
    const JsNode *body = js_child(render_function_of(component), JS_ROLE_BODY);
    Str opening = STR_CAT(change_arena(change), change_use_helper(change, document, &HELPER_AS_ROOT), STR("("));
    for (const JsNode *node = body; node; node = node->kind < JS_PROGRAM ? js_skip(node, body) : js_next(node, body)) {
        if (node->kind != JS_RETURN || !node->first || node->first->kind == JS_NULL) continue;
        Span result = change_operand_span(document, node->first);
        /* As a wrapper of more than the result, it opens before the wrappers of other changes. */
        change_wrap(change, document, (Span){result.start, node->span.end + 1}, opening, STR(""));
        change_wrap(change, document, (Span){node->span.start, result.end}, STR(""),
                    inherits ? STR(", this.$attrs, true)") : STR(", this.$attrs)"));
    }
}

static Refusal obstacle_in(const Component *component, const JsNodeVec *attrs, const JsNodeVec *listeners) {
    const JsNodeVec *both[] = {attrs, listeners};
    if (render_function_of(component)->kind == JS_ARROW) return NO_REWRITE;
    if (component->heirs.len || child_inherits_attrs(component) == FACT_UNKNOWN)
        return "it shares its instance with code that may pass them on too";
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        for (uint32_t j = 0; j < both[i]->len; j++) {
            const JsNode *access = both[i]->items[j];
            if (access->kind != JS_MEMBER || js_is_written(access)) return NO_REWRITE;
            if (str_equal(script_called(access->parent), str_of(HELPER_AS_ROOT.name)) ||
                STR_IS(script_called(access->parent), LISTENERS_IN) ||
                STR_IS(script_called(access->parent), ATTRIBUTES_IN))
                return "the component already takes `$attrs` apart";
        }
    }
    return NULL;
}

Refusal mend_render_forwarding(Change *change, const Component *component) {
    Arena *arena = change_arena(change);
    const Document *document = component->document;
    if (change_is_shared(change, &HELPER_AS_ROOT, component)) return NULL;
    JsNodeVec attrs = whole_uses(arena, component, STR("$attrs")),
              listeners = whole_uses(arena, component, STR("$listeners"));
    Refusal refusal = obstacle_in(component, &attrs, &listeners);
    if (refusal) return refusal;
    if (listeners.len && keeps_listened_events(arena, component) == FACT_YES)
        return "`emits` takes a listener out of `$attrs`";
    for (uint32_t i = 0; i < attrs.len; i++)
        change_wrap(change, document, attrs.items[i]->span,
                    STR_CAT(arena, change_use_helper(change, document, &HELPER_ATTRIBUTES_IN), STR("(")), STR(")"));
    for (uint32_t i = 0; i < listeners.len; i++) {
        change_wrap(change, document, listeners.items[i]->span,
                    STR_CAT(arena, change_use_helper(change, document, &HELPER_LISTENERS_IN), STR("(")), STR(")"));
        change_replace(change, document, listeners.items[i]->last->span, STR("$attrs"));
    }
    bool inherits = child_inherits_attrs(component) == FACT_YES;
    if (inherits && !listeners.len) return NULL;
    wrap_results(change, component, inherits);
    /* Otherwise the listeners would land on the root as well. */
    return inherits
               ? change_add_option(change, component, STR("inheritAttrs"), OPTION_WHOLE, "inheritAttrs: false", NULL)
               : NULL;
}

static Refusal mend_attrs(Change *change, const Finding *finding) {
    return mend_render_forwarding(change, finding->detail);
}

static const Rule RULE_ATTRS_IN_DATA = {
    .info = {.name = "attrs-in-data",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "A render function passes `$attrs` on as attributes",
             .explanation = "Under Vue 3 `$attrs` also holds the parent's class, style and listeners. They go along to "
                            "the inner vnode, and with `inheritAttrs: false` the class and style leave the root.",
             .language = "js",
             .before = "export default { inheritAttrs: false, render(h) { return h('p', [h('input', { attrs: "
                       "this.$attrs })]) } }",
             .after = "import { h } from 'vue'\nexport default { inheritAttrs: false, render() { const { class: names, "
                      "...rest } = "
                      "this.$attrs; return h('p', { class: names }, [h('input', rest)]) } }"},
    .vue2 = "passes on only attributes",
    .vue3 = "passes on the class, the style and the listeners too",
    .help = "take the class and the style out of `$attrs`, and give them to the root",
    .mend = mend_attrs,
    .flags = VUE3_ONLY,
};

static bool is_in_attrs(const JsNode *access) {
    const JsNode *holder = access->parent->kind == JS_SPREAD ? access->parent->parent : access;
    if (js_is(holder->parent, JS_JSX_CONTAINER)) return STR_IS(js_key_text(holder->parent->parent), "attrs");
    return js_is(holder->parent, JS_PROPERTY) && STR_IS(js_key_text(holder->parent), "attrs");
}

static void review(Review *review) {
    if (!program_accesses(&review->document->program, STR("$attrs")).len) return;
    EACH_OWN_COMPONENT(component, review->document) {
        if (!render_function_of(component) || component->template) continue;
        JsNodeVec uses = whole_uses(review->arena, component, STR("$attrs"));
        for (uint32_t i = 0; i < uses.len; i++)
            if (is_in_attrs(uses.items[i]))
                review_add(review, &(Finding){&RULE_ATTRS_IN_DATA, CHANGE, .node = uses.items[i], .detail = component});
    }
}

const RuleFamily FAMILY_SCRIPT_RENDER_FORWARDING = {RULES(&RULE_ATTRS_IN_DATA), review};
