/* `functional: true`. Such a component becomes an ordinary one that puts no attributes on its root. */
#include "tools/migrate/edit/manner.h"
#include "tools/migrate/model/platform.h"
#include "tools/migrate/project/helper_names.h"
#include "tools/migrate/rules/script/render/render.h"

static const Rule RULE_FUNCTIONAL_OPTION = {
    .info = {.name = "functional-option",
             .topic = TOPIC_RENDER,
             .severity = CHANGE,
             .summary = "`functional: true` is ignored",
             .explanation =
                 "Vue 3 makes an ordinary component of it. Its `render` gets neither `h` nor a context, and the "
                 "attributes, class and listeners that it is given land on its root.",
             .language = "js",
             .before =
                 "export default { functional: true, props: ['text'], render: (h, { props }) => h('b', props.text) }",
             .after = "import { h } from 'vue'\nexport default { inheritAttrs: false, props: ['text'], render() { "
                      "return h('b', this.text) } }"},
    .vue2 = "calls `render` with `h` and a context",
    .vue3 = "calls it with neither, and puts the attributes on the root",
    .help = "write `inheritAttrs: false` in its place, import `h`, and read props and slots from `this`",
    .mend = mend_factory,
    .flags = VUE3_ONLY,
};

void report_functional(Review *review, const Factory *factory) {
    const JsNode *entry = definition_option(factory->component->definition, STR("functional"));
    review_add(review, &(Finding){&RULE_FUNCTIONAL_OPTION, CHANGE, .node = entry, .detail = factory});
}

/* ---- The context ---- */

typedef struct {
    Str name;           /* such as `props`; STR_NONE where the context is used whole */
    const JsNode *node; /* the expression that has its value */
    bool is_alias;      /* a declaration inside the function gave it a name */
} ContextUse;

typedef VEC(ContextUse) ContextUseVec;

static void add_pattern(Arena *arena, ContextUseVec *uses, const JsNode *pattern, bool is_alias) {
    JS_EACH(entry, pattern, JS_ROLE_ITEM) {
        const JsName *name = entry->kind == JS_PROPERTY ? variable_holding(entry) : NULL;
        if (!name)
            VEC_PUSH(arena, uses,
                     (ContextUse){entry->kind == JS_PROPERTY ? js_key_text(entry) : STR_NONE, entry, true});
        for (uint32_t i = 0; name && i < name->references.len; i++)
            VEC_PUSH(arena, uses,
                     (ContextUse){js_key_text(entry), name->references.items[i], is_alias || name->is_reassigned});
    }
}

static ContextUseVec uses_of_context(Arena *arena, const JsNode *parameter) {
    ContextUseVec uses = {0};
    const JsName *name = js_name_of(parameter);
    if (js_is(parameter, JS_OBJECT_PATTERN)) add_pattern(arena, &uses, parameter, false);
    for (uint32_t i = 0; name && i < name->references.len; i++) {
        const JsNode *reference = name->references.items[i], *member = member_of(reference);
        if (reference->parent->kind == JS_DECLARATOR && reference->parent->first->kind == JS_OBJECT_PATTERN)
            add_pattern(arena, &uses, reference->parent->first, true);
        else
            VEC_PUSH(arena, &uses, (ContextUse){js_key_text(member), member ? member : reference, false});
    }
    return uses;
}

static Refusal nodes_refusal(Arena *arena, const Document *document, const JsNode *nodes) {
    Flow flow = flow_of_nodes(arena, document, nodes);
    if (flow.fields.len || flow.children.len) return "it reads fields of the vnodes that it is given";
    if (flow.uses & FLOW_LOST) return "its children go where they cannot be followed";
    return flow.uses & FLOW_COUNTED ? COUNTS_WHITESPACE : NULL;
}

static Refusal slots_refusal(Arena *arena, const Document *document, const JsNode *table) {
    JsNodeVec reads = {0};
    Refusal refusal =
        table && find_slot_reads(arena, table, &reads) ? NULL : "its slots go where they cannot be followed";
    for (uint32_t i = 0; !refusal && i < reads.len; i++) refusal = nodes_refusal(arena, document, reads.items[i]);
    return refusal;
}

/* As `$t` and `$store` are. */
static bool is_shared_by_instances(Str name) {
    static const Str OWN[] = {STR_INIT("$emit"),   STR_INIT("$refs"),  STR_INIT("$slots"), STR_INIT("$el"),
                              STR_INIT("$parent"), STR_INIT("$attrs"), STR_INIT("$props"), STR_INIT("$options"),
                              STR_INIT("$data"),   STR_INIT("$watch"), STR_INIT("$style"), STR_INIT("$forceUpdate")};
    return STR_STARTS(name, "$") && !STR_IN(name, OWN) && !platform_name(name);
}

/* Vue 3 merges the fixed and the bound class, and likewise the styles. */
static Refusal data_refusal(const Program *program, const JsNode *data) {
    static const Str KEPT[] = {STR_INIT("attrs"), STR_INIT("on"), STR_INIT("staticClass"), STR_INIT("style"),
                               STR_INIT("scopedSlots")};
    const JsNode *member = member_of(data);
    Str key = js_key_text(member);
    if (!member || js_is_written(member) || STR_IN(key, KEPT)) return NULL;
    bool reads_both = STR_IS(key, "class") ? program_accesses(program, STR("staticClass")).len ||
                                                 js_is(member->parent->parent, JS_ASSIGNMENT)
                                           : STR_IS(key, "staticStyle") && program_accesses(program, STR("style")).len;
    return reads_both ? NULL : "it reads a part of `data` that Vue 3 does not keep apart";
}

Refusal context_use_refusal(Arena *arena, const Document *document, Str name, const JsNode *use) {
    if (STR_IS(name, "children")) return nodes_refusal(arena, document, use);
    if (STR_IS(name, "slots")) return slots_refusal(arena, document, call_of(use));
    if (STR_IS(name, "data")) return data_refusal(&document->program, use);
    if (STR_IS(name, "parent"))
        return is_shared_by_instances(js_key_text(member_of(use)))
                   ? NULL
                   : "`parent` is the owner of the template, which `$parent` need not be";
    return name.ptr ? NULL : "its context goes where it cannot be followed";
}

Refusal dormant_options_refusal(const Component *component) {
    static const Str DORMANT[] = {STR_INIT("data"), STR_INIT("watch"), STR_INIT("provide"), STR_INIT("setup")};
    const Definition *definition = component->definition;
    for (uint32_t i = 0; i < component->tag_uses.len; i++)
        if (FIXED_OR_BOUND(component->tag_uses.items[i].tag, "ref"))
            return "a parent has a `ref` on it, which would become its instance";
    if (!definition) return NULL;
    bool has_dormant = definition->members[MEMBER_HOOK].len > (render_function_of(component) != NULL);
    for (size_t i = 0; i < COUNT_OF(DORMANT); i++) has_dormant |= definition_option(definition, DORMANT[i]) != NULL;
    return has_dormant || definition->mixins.len || component->heirs.len
               ? "it has options that only an ordinary component would run"
               : NULL;
}

Refusal functional_refusal(Arena *arena, const Component *component) {
    const JsNode *render = render_function_of(component), *context = child_at(render, JS_ROLE_PARAMETER, 1);
    const Member *hook = definition_member(component->definition, MEMBER_HOOK, STR("render"));
    bool is_bare = context && !js_name_of(context) && context->kind != JS_OBJECT_PATTERN;
    if (is_bare || (render->kind == JS_ARROW && js_child(hook->node, JS_ROLE_VALUE) != render)) return NO_REWRITE;
    for (const JsNode *node = render; render->kind == JS_ARROW && node; node = js_next(node, render))
        if (node->kind == JS_THIS && script_this_owner(node) == script_this_owner(render))
            return "it reads the `this` around it";
    ContextUseVec uses = uses_of_context(arena, context);
    Refusal refusal = dormant_options_refusal(component);
    for (uint32_t i = 0; !refusal && i < uses.len; i++)
        refusal = context_use_refusal(arena, component->document, uses.items[i].name, uses.items[i].node);
    return refusal;
}

/* ---- Mending ---- */

/* The member of the instance that has the same, or STR_NONE. It takes the place of `*replaced`. */
static Str plain_member(Arena *arena, const Component *component, const ContextUse *use, const JsNode **replaced) {
    const JsNode *member = member_of(use->node), *render = render_function_of(component);
    const JsNode *owner = script_this_owner(use->node);
    Str key = member && !(member->flags & JS_COMPUTED) ? js_key_text(member) : STR_NONE;
    *replaced = use->node;
    if (use->is_alias || owner != (render->kind == JS_ARROW ? script_this_owner(render) : render)) return STR_NONE;
    if (STR_IS(use->name, "children"))
        return flow_of_nodes(arena, component->document, use->node).uses == FLOW_RENDERED ? STR("$slots.default?.()")
                                                                                          : STR_NONE;
    if (STR_IS(use->name, "scopedSlots")) return STR("$scopedSlots");
    bool is_props = STR_IS(use->name, "props");
    if (is_props && !definition_option(component->definition, STR("props"))) return STR_NONE;
    if (is_props && (component_has(component, MEMBER_PROP, key) != FACT_YES || !ascii_is_letter(key.ptr[0])))
        return STR("$props");
    *replaced = member;
    return is_props || STR_IS(use->name, "injections") || STR_IS(use->name, "parent") ? key : STR_NONE;
}

static bool use_instance(Change *change, const Component *component, const ContextUseVec *uses) {
    Arena *arena = change_arena(change);
    const JsNode *replaced = NULL;
    for (uint32_t i = 0; i < uses->len; i++)
        if (!plain_member(arena, component, &uses->items[i], &replaced).ptr) return false;
    for (uint32_t i = 0; i < uses->len; i++) {
        Str name = plain_member(arena, component, &uses->items[i], &replaced);
        replace_expression(change, component->document, replaced, STR_CAT(arena, STR("this."), name));
    }
    return true;
}

static Str context_declaration(Change *change, const Document *document, const JsNode *context) {
    const JsNode *type = js_child(context, JS_ROLE_TYPE);
    Str pattern = str_span(document->text, context->span);
    if (type)
        pattern = str_trim_html(str_slice(
            pattern, 0, str_find_last_byte(str_slice(pattern, 0, type->span.start - context->span.start), ':')));
    return CHANGE_CODE(change, document, context->span.start, "const %0 = %1(this);", pattern,
                       change_use_helper(change, document, &HELPER_FUNCTIONAL_CONTEXT));
}

/* An arrow has no `this`, so it becomes a method. */
static void rewrite_head(Change *change, const Component *component, Str declaration) {
    const Document *document = component->document;
    const JsNode *render = render_function_of(component), *body = js_child(render, JS_ROLE_BODY);
    const JsNode *first = js_child(render, JS_ROLE_PARAMETER), *last = first;
    JS_EACH(parameter, render, JS_ROLE_PARAMETER) last = parameter;
    Span code = change_operand_span(document, body);
    uint32_t at = render->span.start;
    if (render->kind != JS_ARROW) {
        if (first)
            change_erase(change, document,
                         (Span){first->span.start, (uint32_t)str_find_byte(document->text, ')', last->span.end)});
    } else {
        change_replace(change, document, (Span){render->parent->first->span.end, code.start}, STR("() "));
    }
    if (body->kind != JS_BLOCK) {
        Str opening =
            CHANGE_CODE(change, document, at, declaration.ptr ? "{\n\t%0\n\treturn " : "{\n\treturn ", declaration);
        change_wrap(change, document, (Span){code.start, render->span.end}, opening,
                    change_format(change, document, at, ";\n}", NULL));
    } else if (declaration.ptr) {
        bool is_one_line = !starts_line(document->text, body->first->span.start);
        Str line = is_one_line ? STR_CAT(change_arena(change), STR(" "), declaration,
                                         STR_ENDS(declaration, ";") ? STR("") : STR(";"))
                               : CHANGE_CODE(change, document, body->first->span.start, "\n%0", declaration);
        change_insert(change, document, body->span.start + 1, line);
    }
}

Refusal keep_out_of_family(Change *change, const Component *component) {
    DocumentVec beside = *component->document->links->neighbours;
    void **is_walked = change_memo(change, WAS_FUNCTIONAL, component->document->links->neighbours);
    static const bool ANSWERS[] = {false, true};
    for (uint32_t i = 0; !*is_walked && i < beside.len; i++) {
        const Program *program = &beside.items[i]->program;
        if (program_accesses(program, STR("$parent")).len || program_accesses(program, STR("$children")).len)
            *is_walked = (void *)&ANSWERS[true];
    }
    if (!*is_walked) *is_walked = (void *)&ANSWERS[false];
    return *(const bool *)*is_walked
               ? change_add_option(change, component, STR(WAS_FUNCTIONAL), OPTION_WHOLE, WAS_FUNCTIONAL ": true", NULL)
               : NULL;
}

void make_ordinary(Change *change, const Component *component) {
    const Document *document = component->document;
    const JsNode *context = child_at(render_function_of(component), JS_ROLE_PARAMETER, 1);
    const JsNode *entry = definition_option(component->definition, STR("functional"));
    const JsNode *inherits = definition_option(component->definition, STR("inheritAttrs"));
    ContextUseVec uses = uses_of_context(change_arena(change), context);
    if (inherits) change_remove_entry(change, document, inherits);
    change_replace(change, document, entry->span, STR("inheritAttrs: false"));
    keep_out_of_family(change, component);
    rewrite_head(change, component,
                 use_instance(change, component, &uses) ? STR_NONE : context_declaration(change, document, context));
}

const RuleFamily FAMILY_SCRIPT_FUNCTIONAL = {.rules = RULES(&RULE_FUNCTIONAL_OPTION)};
