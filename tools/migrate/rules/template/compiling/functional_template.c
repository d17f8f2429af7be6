/* <template functional>, which Vue 3 refuses. */
#include "tools/migrate/model/platform.h"
#include "tools/migrate/rules/script/render/render.h"
#include "tools/migrate/rules/template/compiling/checks.h"

static JsNodeVec uses_of(Arena *arena, const Document *template, Str name) {
    JsNodeVec uses = {0}, accesses = program_accesses(&template->program, name);
    for (uint32_t i = 0; i < accesses.len; i++)
        if (accesses.items[i]->kind == JS_IDENTIFIER) VEC_PUSH(arena, &uses, accesses.items[i]);
    return uses;
}

/* ---- The names of the context ---- */

static const Str CONTEXT[] = {STR_INIT("props"),    STR_INIT("data"),       STR_INIT("listeners"),
                              STR_INIT("slots"),    STR_INIT("injections"), STR_INIT("scopedSlots"),
                              STR_INIT("children"), STR_INIT("parent")};

/* Whether a bare name would be the prop. The alias of a v-for or a slot might hide it. */
static bool can_be_bare(const Document *template, const JsNode *member, Str name) {
    static const Str RESERVED[] = {STR_INIT("class"), STR_INIT("default"), STR_INIT("for"),    STR_INIT("new"),
                                   STR_INIT("in"),    STR_INIT("switch"),  STR_INIT("delete"), STR_INIT("static"),
                                   STR_INIT("case"),  STR_INIT("public")};
    return name.len && ascii_is_letter(name.ptr[0]) && !platform_name(name) && !STR_IN(name, CONTEXT) &&
           !STR_IN(name, RESERVED) && !template->program.scopes.len && !script_function_around(member);
}

static Refusal mend_props(Change *change, const Component *component) {
    const Document *template = component->template;
    Arena *arena = change_arena(change);
    JsNodeVec uses = uses_of(arena, template, STR("props"));
    bool declares = component_option(component, STR("props"), NULL);
    if (uses.len && !declares && uses_of(arena, template, STR("data")).len) return "its attributes are its props too";
    for (uint32_t i = 0; i < uses.len; i++) {
        const JsNode *member = member_of(uses.items[i]);
        Str name = member && !(member->flags & JS_COMPUTED) ? js_key_text(member) : STR_NONE;
        if (!declares) {
            Refusal refusal = name.ptr
                                  ? change_add_option(change, component, STR("props"), OPTION_IN_ARRAY, "'%0'", &name)
                                  : "it takes any attribute for a prop";
            if (refusal) return refusal;
        }
        bool is_bare = can_be_bare(template, member, name) &&
                       (!declares || component_has(component, MEMBER_PROP, name) == FACT_YES);
        replace_expression(change, template, is_bare ? member : uses.items[i], is_bare ? name : STR("$props"));
    }
    return NULL;
}

static Refusal mend_name(Change *change, const Component *component, Str name) {
    const Document *template = component->template;
    Arena *arena = change_arena(change);
    JsNodeVec uses = uses_of(arena, template, name);
    bool is_renamed = STR_IS(name, "parent") || STR_IS(name, "scopedSlots");
    for (uint32_t i = 0; i < uses.len; i++) {
        Refusal refusal = STR_IS(name, "children") ? "it reads `children`"
                                                   : context_use_refusal(arena, template, name, uses.items[i]);
        if (refusal) return refusal;
        if (is_renamed)
            replace_expression(change, template, uses.items[i],
                               STR_IS(name, "parent") ? STR("$parent") : STR("$slots"));
    }
    if (!uses.len || is_renamed) return NULL;
    if (component_has(component, MEMBER_PROP, name) == FACT_YES) return "a prop has a name of the context";
    /* Vue 3 has these in other forms, so the component gets members that give the old ones. */
    Str arguments[] = {name, change_use_helper(change, component->document, &HELPER_FUNCTIONAL_CONTEXT)};
    if (STR_IS(name, "slots"))
        return change_add_option(change, component, STR("methods"), OPTION_IN_OBJECT,
                                 "%0() {\n\treturn %1(this).%0();\n}", arguments);
    return change_add_option(change, component, STR("computed"), OPTION_IN_OBJECT, "%0() {\n\treturn %1(this).%0;\n}",
                             arguments);
}

/* ---- The rest ---- */

static Refusal markup_refusal(Arena *arena, const Component *component) {
    const NodeVec *nodes = &component->template->markup->nodes;
    for (uint32_t i = 0; i < nodes->len; i++) {
        const Node *tag = nodes->items[i];
        if (tag->kind != NODE_ELEMENT) continue;
        if (FIXED_OR_BOUND(tag, "ref")) return "its refs belong to its parent";
        if (project_may_be_component(tag->tag) && is_registered_by_parent(arena, component, tag->tag) &&
            project_registered(arena, component->template, MEMBER_COMPONENT, tag->tag).is_local != FACT_YES)
            return "it renders a component that its parent registers";
    }
    return component->template->program.has_broken_snippet ? NO_REWRITE : NULL;
}

static Refusal erase_functional(Change *change, const Document *host) {
    for (const duovue_block *block = host->blocks; block < host->blocks + host->block_count; block++) {
        for (size_t i = 0; STR_IS(block->type, "template") && i < block->attribute_count; i++) {
            Str name = block->attributes[i].name;
            if (!STR_IS(name, "functional") || block->attributes[i].value.ptr) continue;
            Span span = span_of((size_t)(name.ptr - host->text.ptr), (size_t)(name.ptr - host->text.ptr) + name.len);
            while (is_html_space(host->text.ptr[span.start - 1])) span.start--;
            change_erase(change, host, span);
            return NULL;
        }
    }
    return NO_REWRITE;
}

static Refusal mend_functional_template(Change *change, const Finding *finding) {
    const Component *component = finding->document->links->component;
    if (!component || !component->template) return NO_REWRITE;
    const JsNode *option = component_option(component, STR("functional"), NULL);
    const JsNode *inherits = component_option(component, STR("inheritAttrs"), NULL);
    Refusal refusal = dormant_options_refusal(component);
    if (!refusal) refusal = markup_refusal(change_arena(change), component);
    if (!refusal) refusal = erase_functional(change, component->document);
    if (!refusal) refusal = mend_props(change, component);
    for (size_t i = 1; !refusal && i < COUNT_OF(CONTEXT); i++) refusal = mend_name(change, component, CONTEXT[i]);
    if (!refusal) refusal = keep_out_of_family(change, component);
    if (refusal) return refusal;
    if (option) change_remove_entry(change, component->document, option);
    /* An ordinary component of Vue 2 would have had the class on its root. This one must not be taken for such. */
    refusal =
        change_add_option(change, component, STR("compatConfig"), OPTION_WHOLE, "compatConfig: { MODE: 3 }", NULL);
    if (refusal || js_is(script_entry_value(inherits), JS_FALSE)) return refusal;
    return change_add_option(change, component, STR("inheritAttrs"), OPTION_WHOLE, "inheritAttrs: false", NULL);
}

static const Rule RULE_FUNCTIONAL_TEMPLATE = {
    .info = {.name = "functional-template",
             .topic = TOPIC_COMPILING,
             .severity = DUOVUE_SEVERITY_ERROR,
             .summary = "`<template functional>` is gone",
             .explanation = "Vue 3 has no functional templates, and its ordinary components are as fast. The names "
                            "`props`, `data`, `listeners`, `slots` and `parent` no longer come from a context.",
             .before = "<template functional><p>{{ props.label }}</p></template>",
             .after = "<template><p>{{ $props.label }}</p></template>"},
    .vue2 = "renders the template from a context object",
    .vue3 = "refuses the `functional` attribute",
    .help = "remove `functional`, and write `$props` for `props` and `$attrs` for `data.attrs` and `listeners`",
    .mend = mend_functional_template,
    .flags = VUE3_ONLY,
};

void report_functional_template(Diff *diff) {
    Span span = diff->newer.source.loaded ? (Span){0} : diff->newer.source.start_tag;
    diff_add_in_file(diff,
                     &(Finding){&RULE_FUNCTIONAL_TEMPLATE, DUOVUE_SEVERITY_ERROR, span, .side = DUOVUE_DIALECT_VUE3});
}

const RuleFamily FAMILY_TEMPLATE_FUNCTIONAL = {.rules = RULES(&RULE_FUNCTIONAL_TEMPLATE)};
