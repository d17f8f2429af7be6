/* Vue 2's `h`: the parameter of `render`, `$createElement`, and the arguments that both take. */
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/project/instance.h"
#include "tools/migrate/rules/script/render/render.h"

static const Rule RULE_RENDER_ARGUMENT = {
    .info = {.name = "render-argument",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "`render` is not given `h`, and `$createElement` is gone",
             .explanation =
                 "Vue 3's `h` is imported. It takes flat props in place of a data object, a component in place "
                 "of its name, and functions for a component's children.\n\nWhere a call's arguments are only "
                 "known at run time, or `h` is handed to other code, `--fix` uses `createElement` from the "
                 "helper module, which takes the arguments of Vue 2.",
             .language = "js",
             .before = "export default { render(h) { return h('img', { attrs: { alt: 'Logo' } }) } }",
             .after = "import { h } from 'vue'\nexport default { render() { return h('img', { alt: 'Logo' }) } }"},
    .vue2 = "has the function that makes vnodes in `{0}`",
    .vue3 = "does not, so calling it throws",
    .help = "import `h` from `vue`, and flatten the data objects that it is given",
    .mend = mend_factory,
    .flags = VUE3_ONLY,
};

static const Rule RULE_VNODE_DATA = {
    .info =
        {.name = "vnode-data",
         .topic = TOPIC_RENDER,
         .severity = CHANGE,
         .summary = "`h` takes flat props",
         .explanation = "Vue 2 sorts a vnode's data into `attrs`, `props`, `on` and the like. Vue 3 takes one flat "
                        "object, and sets those groups as attributes that say `[object Object]`.",
         .language = "js",
         .before =
             "import { h } from 'vue'\nexport const link = go => h('a', { attrs: { href: '#' }, on: { click: go } })",
         .after = "import { h } from 'vue'\nexport const link = go => h('a', { href: '#', onClick: go })"},
    .vue2 = "reads `{0}` of the data object",
    .vue3 = "takes it for an attribute or a prop of that name",
    .help = "put attributes and props straight into the object, and write `onClick` for `on: { click }`",
    .mend = mend_factory,
    .flags = VUE3_ONLY,
};

static const Rule RULE_COMPONENT_BY_NAME = {
    .info =
        {.name = "component-by-name",
         .topic = TOPIC_RENDER,
         .severity = CHANGE,
         .summary = "`h` does not look up a component's name",
         .explanation = "To Vue 3's `h` every string is the name of an element, `transition` and `router-link` too.",
         .language = "js",
         .before = "import { h } from 'vue'\nexport const page = () => h('router-view')",
         .after =
             "import { h, resolveComponent } from 'vue'\nexport const page = () => h(resolveComponent('router-view'))"},
    .vue2 = "renders the component `{0}`",
    .vue3 = "renders an element of that name",
    .help = "pass the component itself, or what `resolveComponent` gives for its name",
    .mend = mend_factory,
    .flags = VUE3_ONLY,
};

/* ---- What an imported `h` is given ---- */

static const JsNode *old_entry_of(const VnodeCall *call) {
    return call->data ? old_data_entry(script_follow(call->data), call->kind == TAG_IS_ELEMENT) : NULL;
}

static bool names_component(const VnodeCall *call) {
    return call->kind == TAG_IS_BUILT_IN || call->kind == TAG_IS_NAME;
}

static bool has_entry(const VnodeCall *call, Str key) {
    return call->data && script_entry(script_follow(call->data), key);
}

/* ---- Declining ---- */

static bool has_scoped_style(const Document *document) {
    for (uint32_t i = 0; i < document->styles.len; i++)
        if (document->styles.items[i].is_scoped) return true;
    return false;
}

static bool needs_instance(const VnodeCall *call) {
    if (call->tag && call->kind != TAG_IS_ELEMENT && call->kind != TAG_IS_COMPONENT && call->kind != TAG_IS_BUILT_IN)
        return true;
    return call->data && (script_follow(call->data)->kind != JS_OBJECT || has_entry(call, STR("ref")) ||
                          has_entry(call, STR("directives")));
}

/* Vue 3 ties a vnode to a component only if it is made while that renders. */
static bool must_stay_bound(Arena *arena, const Document *document, const Factory *factory) {
    for (uint32_t i = 0; factory->kind == FACTORY_MEMBER && i < factory->uses.len; i++) {
        const JsNode *use = factory->uses.items[i], *node = call_of(use);
        VnodeCall call = node ? read_vnode_call(arena, document, node) : (VnodeCall){0};
        if (node && !needs_instance(&call) && !has_scoped_style(document)) continue;
        if (!project_receiver(arena, document, factory->node).is_own || !runs_while_rendering(arena, document, use))
            return true;
    }
    return false;
}

static bool has_new_entry(const JsNode *data) {
    JS_EACH_CHILD(entry, data)
    if (entry->kind != JS_SPREAD && !is_data_key(js_key_text(entry))) return true;
    return false;
}

bool is_registered_by_parent(Arena *arena, const Component *component, Str tag) {
    for (uint32_t i = 0; i < component->tag_uses.len; i++)
        if (project_registered(arena, component->tag_uses.items[i].document, MEMBER_COMPONENT, tag).is_local ==
            FACT_YES)
            return true;
    return false;
}

static Refusal use_refusal(Arena *arena, const Document *document, const Factory *factory, const JsNode *use) {
    const JsNode *node = call_of(use);
    VnodeCall call = node ? read_vnode_call(arena, document, node) : (VnodeCall){0};
    if (js_is_written(use) || use->kind == JS_PROPERTY) return NO_REWRITE;
    if (has_entry(&call, STR("hook")) || has_entry(&call, STR("is"))) return "the data object has `hook` or `is`";
    if (factory->kind == FACTORY_IMPORT)
        return old_entry_of(&call) && has_new_entry(script_follow(call.data))
                   ? "the data object mixes the forms of both versions"
                   : NULL;
    bool looks_in_parent =
        factory->component && is_functional(factory->component) && call.name.ptr && call.kind == TAG_IS_UNKNOWN;
    return looks_in_parent && is_registered_by_parent(arena, factory->component, call.name)
               ? "it renders a component that its parent registers"
               : NULL;
}

static const JsNode *declarator_of(const Factory *factory) {
    const JsNode *node = factory->node;
    return node->kind == JS_PROPERTY ? node->parent->parent : js_with_casts(node)->parent;
}

static Refusal parameter_refusal(Arena *arena, const Factory *factory) {
    const JsNode *hook = definition_member(factory->component->definition, MEMBER_HOOK, STR("render"))->value;
    if (js_name_of(hook) && js_name_of(hook)->references.len > 1) return "the render function is also used elsewhere";
    if (factory->node && !js_name_of(factory->node)) return NO_REWRITE;
    if (is_functional(factory->component)) return functional_refusal(arena, factory->component);
    JS_EACH(other, factory->render, JS_ROLE_PARAMETER)
    if (other != factory->node && (!js_name_of(other) || js_name_of(other)->references.len))
        return "it reads a second parameter";
    return NULL;
}

static Refusal factory_refusal(Arena *arena, const Document *document, const Factory *factory) {
    Refusal refusal = factory->kind == FACTORY_PARAMETER ? parameter_refusal(arena, factory) : NULL;
    if (must_stay_bound(arena, document, factory)) {
        if (factory->node->kind != JS_MEMBER) return NO_REWRITE;
    } else if (factory->kind == FACTORY_MEMBER && variable_holding(factory->node)) {
        const JsNode *declarator = declarator_of(factory);
        if (declarator->kind != JS_DECLARATOR || declarator->parent->first->next ||
            declarator->parent->parent->kind != JS_BLOCK)
            return NO_REWRITE;
    }
    for (uint32_t i = 0; !refusal && i < factory->uses.len; i++)
        refusal = use_refusal(arena, document, factory, factory->uses.items[i]);
    return refusal;
}

/* ---- Mending ---- */

static bool lacks_parentheses(const Document *document, const JsNode *function) {
    const JsNode *first = js_child(function, JS_ROLE_PARAMETER);
    return !str_has_byte(str_slice(document->text, function->span.start, first->span.start), '(');
}

static void erase_parameters(Change *change, const Document *document, const JsNode *function) {
    Span span = js_child(function, JS_ROLE_PARAMETER)->span;
    JS_EACH(parameter, function, JS_ROLE_PARAMETER) span.end = parameter->span.end;
    uint32_t next = (uint32_t)html_skip_space(document->text, span.end);
    if (document->text.ptr[next] == ',') span.end = next + 1;
    change_replace(change, document, span, lacks_parentheses(document, function) ? STR("()") : STR(""));
}

static void erase_relay(Change *change, const Document *document, const JsNode *relay) {
    const JsNode *next = js_find_role(relay->next, relay->role);
    uint32_t index = index_in_role(relay);
    if (next)
        change_erase(change, document, (Span){relay->span.start, change_operand_span(document, next).start});
    else if (index)
        change_erase(change, document,
                     (Span){change_operand_span(document, child_at(relay->parent, relay->role, index - 1)).end,
                            relay->span.end});
    else if (relay->role == JS_ROLE_PARAMETER)
        erase_parameters(change, document, relay->parent);
    else
        change_erase(change, document, (Span){relay->span.start, relay->parent->span.end - 1});
}

static void erase_source(Change *change, const Document *document, const Factory *factory) {
    for (uint32_t i = 0; i < factory->relays.len; i++) erase_relay(change, document, factory->relays.items[i]);
    if (factory->kind == FACTORY_PARAMETER) {
        if (is_functional(factory->component))
            make_ordinary(change, factory->component);
        else
            erase_parameters(change, document, factory->render);
    } else if (factory->kind == FACTORY_MEMBER && variable_holding(factory->node)) {
        if (factory->node->kind == JS_PROPERTY && factory->node->parent->first->next)
            change_remove_entry(change, document, factory->node);
        else
            change_erase_lines(change, document, declarator_of(factory)->parent->span);
    }
}

/* Only the helper sorts children into the slots that they name. */
static bool names_slots(Arena *arena, const Document *document, const FactoryVec *factories) {
    for (const Factory *factory = factories->items; factory < factories->items + factories->len; factory++) {
        for (uint32_t i = 0; i < factory->uses.len; i++) {
            const JsNode *node = call_of(factory->uses.items[i]);
            VnodeCall call = node ? read_vnode_call(arena, document, node) : (VnodeCall){0};
            if (has_entry(&call, STR("slot"))) return true;
        }
    }
    return false;
}

static void mend_use(Change *change, const Document *document, const Factory *factory, const JsNode *use,
                     bool has_named_slots) {
    Arena *arena = change_arena(change);
    const JsNode *node = call_of(use);
    VnodeCall call = node ? read_vnode_call(arena, document, node) : (VnodeCall){0};
    bool sorts_slots =
        has_named_slots && ((call.children && call.kind != TAG_IS_ELEMENT) || has_entry(&call, STR("slot")));
    bool is_imported = factory->kind == FACTORY_IMPORT;
    if (is_imported && !old_entry_of(&call) && !names_component(&call) &&
        !(sorts_slots && document->generation == GENERATION_VUE2))
        return;
    if (!node || sorts_slots || !can_flatten(arena, document, &call)) {
        replace_expression(change, document, use, change_use_helper(change, document, &HELPER_CREATE_ELEMENT));
        return;
    }
    if (!is_imported)
        replace_expression(change, document, use,
                           call.tag ? IMPORT_FROM_VUE(change, document, "h")
                                    : IMPORT_FROM_VUE(change, document, "createCommentVNode"));
    flatten_call(change, document, &call);
}

static void bind_to_instance(Change *change, const Document *document, const JsNode *access) {
    Str helper = change_use_helper(change, document, &HELPER_CREATE_ELEMENT_FOR);
    change_wrap(change, document, access->span, STR_CAT(change_arena(change), helper, STR("(")), STR(")"));
    change_erase(change, document, (Span){change_operand_span(document, access->first).end, access->span.end});
}

static Refusal refusal_of(Change *change, const Document *document, const Factory *factory) {
    void **memo = change_memo(change, &RULE_RENDER_ARGUMENT, factory);
    if (!*memo) {
        Refusal refusal = factory_refusal(change_arena(change), document, factory);
        *memo = (void *)(refusal ? refusal : "");
    }
    return *(Refusal)*memo ? *memo : NULL;
}

Refusal mend_factory(Change *change, const Finding *finding) {
    Arena *arena = change_arena(change);
    const Document *document = finding->document;
    const Factory *own = finding->detail;
    Refusal refusal = refusal_of(change, document, own);
    if (refusal || change_is_shared(change, &RULE_RENDER_ARGUMENT, document)) return refusal;
    const FactoryVec *all = own->all;
    FactoryVec mended = {0};
    for (const Factory *factory = all->items; factory < all->items + all->len; factory++) {
        if (refusal_of(change, document, factory)) continue;
        if (must_stay_bound(arena, document, factory))
            bind_to_instance(change, document, factory->node);
        else
            VEC_PUSH(arena, &mended, *factory);
    }
    /* The old names go first, so that the imports can have them. */
    for (uint32_t i = 0; i < mended.len; i++) erase_source(change, document, &mended.items[i]);
    bool has_named_slots = names_slots(arena, document, all);
    for (const Factory *factory = mended.items; factory < mended.items + mended.len; factory++)
        for (uint32_t i = 0; i < factory->uses.len; i++)
            mend_use(change, document, factory, factory->uses.items[i], has_named_slots);
    return NULL;
}

/* ---- The review ---- */

static void review_imported_call(Review *review, const Factory *factory, const JsNode *node) {
    VnodeCall call = read_vnode_call(review->arena, review->document, node);
    const JsNode *entry = old_entry_of(&call);
    if (entry)
        review_add(review, &(Finding){&RULE_VNODE_DATA, CHANGE, .subjects = {js_key_text(entry)}, .node = entry->first,
                                      .detail = factory});
    if (names_component(&call))
        review_add(review, &(Finding){&RULE_COMPONENT_BY_NAME, CHANGE, .subjects = {call.name}, .node = call.tag,
                                      .detail = factory});
}

static void review_factory(Review *review, const Factory *factory) {
    for (uint32_t i = 0; i < factory->uses.len; i++) {
        const JsNode *call = call_of(factory->uses.items[i]);
        if (!call) continue;
        Flow *flow = ARENA_NEW(review->arena, Flow);
        *flow = flow_of_vnode(review->arena, review->document, call);
        report_vnode_fields(review, flow);
        if (factory->kind == FACTORY_IMPORT) review_imported_call(review, factory, call);
    }
    if (factory->component && is_functional(factory->component)) {
        report_functional(review, factory);
    } else if (factory->kind != FACTORY_IMPORT && factory->uses.len) {
        Str name = factory->kind == FACTORY_MEMBER ? STR("$createElement") : factory->node->text;
        review_add(review, &(Finding){&RULE_RENDER_ARGUMENT, CHANGE, .subjects = {name}, .node = factory->node,
                                      .detail = factory});
    }
}

static void review(Review *review) {
    const FactoryVec *factories = find_factories(review->arena, review->document);
    for (uint32_t i = 0; i < factories->len; i++) review_factory(review, &factories->items[i]);
}

const RuleFamily FAMILY_SCRIPT_CREATE_ELEMENT = {
    RULES(&RULE_RENDER_ARGUMENT, &RULE_VNODE_DATA, &RULE_COMPONENT_BY_NAME), review};
