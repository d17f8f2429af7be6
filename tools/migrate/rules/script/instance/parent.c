/* `$parent`, which under Vue 3 no longer passes over Vue's own wrappers. */
#include "tools/migrate/project/style/layout.h"
#include "tools/migrate/rules/library/components/checks.h"
#include "tools/migrate/rules/script/instance/members.h"

static const Helper PARENT_OF = {
    .name = PARENT_HELPER,
    .code = "// What vm.$parent was: the nearest component around vm that is none of those wrappers.\n"
            "export function " PARENT_HELPER "(vm) {\n"
            "\tconst parent = vm && vm.$parent;\n"
            "\treturn parent && isWrapper(parent.$options) ? " PARENT_HELPER "(parent) : parent;\n"
            "}",
    .needs = (const Helper *const[]){&IS_WRAPPER, NULL},
};

static const JsNode *next_parent(const JsNode *access) {
    access = js_with_casts(access);
    return access->role == JS_ROLE_OBJECT && STR_IS(js_key_text(access->parent), "$parent") ? access->parent : NULL;
}

/* Each step of `$parent.$parent` may meet a wrapper. */
static Refusal mend_parent(Change *change, const Finding *finding) {
    const Document *document = finding->document;
    Str name = STR_NONE;
    Refusal refusal = reach_helper(change, document, finding->node, &PARENT_OF, &name);
    for (const JsNode *access = finding->node; !refusal && access; access = next_parent(access))
        pass_receiver(change, document, access, name, access->span.end, STR(")"));
    return refusal;
}

static const Rule RULE_PARENT_IS_WRAPPER = {
    .info = {.name = "parent-is-wrapper",
             .topic = TOPIC_INSTANCE,
             .severity = CHANGE,
             .summary = "`$parent` is now a wrapper, and not the component that the code expects",
             .explanation = "Vue 2 leaves `<transition>`, `<keep-alive>` and `<router-view>` out of the chain of "
                            "parents, and loads an async component in its place. Under Vue 3 each is a parent, which "
                            "has none of the owner's data, methods or refs. In the slot of a dependency's component, "
                            "such as a dialog, this `depends` on whether that has a wrapper around the slot, unless "
                            "its library has a table that tells.",
             .language = "js",
             .before = "this.$parent.close()",
             .after = "this.$emit('close')"},
    .vue2 = "gives the component around the wrapper",
    .vue3 = "gives {0}",
    .help = "reach the owner with provide and inject, or with an event",
    .mend = mend_parent,
    .flags = VUE3_ONLY | EITHER_WAY,
};

/* ---- Where a component stands ---- */

static const Node *component_around(const Node *node) {
    for (node = node->parent; node && node->parent && !markup_is_component(node);) node = node->parent;
    return node && node->parent ? node : NULL;
}

/* It has no instance under Vue 2, and gets one when it is migrated. */
static bool is_or_was_functional(const Component *component) {
    return component && (component->document->is_functional ||
                         js_is(script_entry_value(component_option(component, STR("functional"), NULL)), JS_TRUE) ||
                         component_option(component, STR(WAS_FUNCTIONAL), NULL));
}

static bool is_wrapper(Arena *arena, const Document *template, const Node *node) {
    if (!node) return false;
    Str name = str_hyphenate(arena, node->tag);
    return STR_IS(name, "transition") || STR_IS(name, "keep-alive") ||
           is_or_was_functional(element_component(arena, (Element){template, node}));
}

static bool is_passed_to_wrapper(Arena *arena, const TagUse *use, const Node *host) {
    const Component *component = element_component(arena, (Element){use->document, host});
    const Node *child = use->tag;
    while (child->parent != host) child = child->parent;
    Str slot = ATTRIBUTE(child, "slot") ? ATTRIBUTE(child, "slot")->text : STR("default");
    for (uint32_t i = 0; i < child->attribute_count; i++)
        if (STR_STARTS(child->attributes[i].key, "#")) slot = str_from(child->attributes[i].key, 1);
    if (!component) {
        const LibraryTag *known = library_tag_of(arena, use->document, str_hyphenate(arena, host->tag));
        return known && STR_IS(slot, "default") && library_has(known, STR("!wraps"));
    }
    const Node *outlet = component->template ? template_outlet(component->template, slot) : NULL;
    return outlet && is_wrapper(arena, component->template, component_around(outlet));
}

typedef struct {
    const char *wrapper; /* NULL if there is none */
    const Document *document;
    bool is_unseen; /* it stands in a component whose source is not in the project */
} Placing;

static bool is_unseen_host(Arena *arena, const TagUse *use, const Node *host) {
    return host && !STR_IS(str_hyphenate(arena, host->tag), "transition-group") &&
           !element_component(arena, (Element){use->document, host});
}

static Placing wrapped_use(Arena *arena, const Component *component) {
    Placing possible = {0};
    for (const TagUse *use = component->tag_uses.items; use < component->tag_uses.items + component->tag_uses.len;
         use++) {
        const Node *host = component_around(use->tag);
        if (is_wrapper(arena, use->document, host) || (host && is_passed_to_wrapper(arena, use, host)))
            return (Placing){"the <transition>, <keep-alive> or functional component around it", use->document, false};
        if (project_registered(arena, use->document, MEMBER_COMPONENT, use->tag->tag).is_lazy)
            return (Placing){"the wrapper that loads it", use->document, false};
        if (is_unseen_host(arena, use, host))
            possible = (Placing){"a <transition>, if the component around it has its slot in one", use->document, true};
    }
    for (uint32_t i = 0; i < component->code_uses.len; i++)
        if (component->code_uses.items[i].kind == USE_ROUTE)
            return (Placing){"the <router-view>", component->code_uses.items[i].document, false};
    return possible;
}

static Placing placing_of(Arena *arena, const Component *component) {
    Placing placing = wrapped_use(arena, component);
    for (uint32_t i = 0; !placing.wrapper && i < component->heirs.len; i++)
        placing = wrapped_use(arena, component->heirs.items[i]);
    return placing;
}

/* ---- The review ---- */

/* A loop that climbs until it finds a component passes over the wrappers by itself. */
static bool starts_search(const JsNode *access) {
    while (js_is(access->parent, JS_BINARY) || js_is_cast(access->parent)) access = access->parent;
    const JsName *name = js_is(access->parent, JS_DECLARATOR) ? js_name_of(access->parent->first) : NULL;
    return name && name->is_reassigned;
}

static void review(Review *review) {
    const Document *document = review->document;
    JsNodeVec accesses = program_accesses(&document->program, STR("$parent"));
    const Component *placed = NULL;
    Placing placing = {0};
    for (uint32_t i = 0; i < accesses.len; i++) {
        const JsNode *access = accesses.items[i];
        Instance receiver = project_receiver(review->arena, document, access);
        if (!receiver.is_own || !receiver.component || access->kind == JS_PROPERTY || js_is_written(access) ||
            starts_search(access))
            continue;
        if (receiver.component != placed) placing = placing_of(review->arena, placed = receiver.component);
        if (placing.wrapper)
            review_add(review, &(Finding){&RULE_PARENT_IS_WRAPPER, placing.is_unseen ? DEPENDS : CHANGE,
                                          .subjects = {str_of(placing.wrapper)}, .decided_by = placing.document->path,
                                          .node = access});
    }
}

const RuleFamily FAMILY_SCRIPT_PARENT = {RULES(&RULE_PARENT_IS_WRAPPER), review};
