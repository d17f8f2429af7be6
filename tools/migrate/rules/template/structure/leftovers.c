/* Vue 2 syntax for tags that Vue 3 gives no meaning, or another. */
#include "core/html/elements.h"
#include "tools/migrate/edit/template/rewrite.h"
#include "tools/migrate/rules/template/slots/checks.h"
#include "tools/migrate/rules/template/structure/checks.h"

static Refusal rewrite_bare_template(Rewrite *rewrite);
static Refusal rewrite_is(Rewrite *rewrite);

const Rule RULE_BARE_TEMPLATE = {
    .info = {.name = "bare-template",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "A `<template>` without a directive hides its content",
             .explanation =
                 "Vue 2 renders the children of any `<template>`. Vue 3 does so only with `v-if`, `v-for` or `v-slot`; "
                 "otherwise it makes a real `<template>` element, whose content browsers do not show.",
             .before = "<div><template><p>Hello</p></template></div>",
             .after = "<div><p>Hello</p></div>"},
    .vue2 = "renders the children in its place",
    .vue3 = "renders a <template> element, whose content does not show",
    .help = "remove the <template> tags and keep what is between them",
    .rewrite = rewrite_bare_template,
};

static const Rule RULE_IS_ATTRIBUTE = {
    .info = {.name = "is-attribute",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`is` only works on `<component>`",
             .explanation =
                 "On any other tag Vue 3 leaves `is` to the browser, as the mark of a customized built-in element.",
             .before = "<table><tr is=\"order-row\"></tr></table>",
             .after = "<table><tr is=\"vue:order-row\"></tr></table>"},
    .vue2 = "renders the component that `{0}` names",
    .vue3 = "renders the tag as it is written, with an `is` attribute",
    .help = "use <component>, or write `vue:` before a fixed name",
    .rewrite = rewrite_is,
    .flags = EITHER_WAY,
};

static const Rule RULE_INLINE_TEMPLATE = {
    .info = {.name = "inline-template",
             .topic = TOPIC_STRUCTURE,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`inline-template` is gone",
             .explanation = "Vue 2 compiles the tag's content as the template of the child. Vue 3 passes it as a slot, "
                            "where names refer to the parent.",
             .before = "<div><cart-total inline-template><p>{{ total }}</p></cart-total></div>",
             .after = "<div><cart-total v-slot=\"{ total }\"><p>{{ total }}</p></cart-total></div>"},
    .vue2 = "uses the content as the template of <{0}>",
    .vue3 = "passes the content as a slot",
    .help = "move the content into the component, or have it pass its state to a slot",
    .refusal = IN_SCRIPT,
};

/* Under Vue 3 `slot` is still how a web component is given content, also through a component that wraps one. */
static bool is_plainly_for_a_slot(Diff *diff, const Leftover *leftover) {
    if (leftover->is_on_template) return true;
    const Component *child = leftover->host ? side_child(diff, &diff->newer, leftover->host) : NULL;
    const Markup *markup = child && child->template ? child->template->markup : NULL;
    for (uint32_t i = 0; markup && i < markup->nodes.len; i++) {
        const Attribute *name =
            IS_TAG(markup->nodes.items[i], "slot") ? ATTRIBUTE(markup->nodes.items[i], "name") : NULL;
        if (name && str_equal(name->text, leftover->subject)) return true;
    }
    return false;
}

void report_leftovers(Diff *diff) {
    static const Rule *const BY_KIND[] = {[LEFTOVER_TEMPLATE] = &RULE_BARE_TEMPLATE,
                                          [LEFTOVER_SLOT] = &RULE_SLOT_ATTRIBUTE,
                                          [LEFTOVER_SLOT_SCOPE] = &RULE_SLOT_SCOPE,
                                          [LEFTOVER_IS] = &RULE_IS_ATTRIBUTE,
                                          [LEFTOVER_ONCE] = &RULE_V_ONCE_IN_TEMPLATE};
    for (uint32_t i = 0; i < diff->newer.model.leftovers.len; i++) {
        const Leftover *leftover = &diff->newer.model.leftovers.items[i];
        if (leftover->kind == LEFTOVER_SLOT && diff->is_migrated && !is_plainly_for_a_slot(diff, leftover)) continue;
        if (leftover->kind == LEFTOVER_FROZEN)
            report_frozen_choice(diff, leftover->span);
        else if (leftover->kind == LEFTOVER_THAWED)
            FIND(diff, RULE_V_ONCE_REACH, CHANGE, leftover->span, STR("freezes this branch"),
                 STR("keeps it up to date"));
        else
            FIND(diff, *BY_KIND[leftover->kind],
                 leftover->is_harmless ? DEPENDS : BY_KIND[leftover->kind]->info.severity, leftover->span,
                 leftover->subject);
    }
}

void check_inline_template(Pair *pair) {
    const Tag *older = pair->older, *newer = pair->newer;
    const Binding *inline_template = older->inline_template ? model_binding(newer, STR("inline-template")) : NULL;
    if (inline_template) FIND(pair->diff, RULE_INLINE_TEMPLATE, CHANGE, inline_template->span, newer->written);
}

static Refusal rewrite_bare_template(Rewrite *rewrite) {
    const Node *node = rewrite->node;
    if (!IS_TAG(node, "template")) return NO_REWRITE;
    if (is_in_vue3_project(rewrite->round->template)) return FOR_VUE3;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        Str key = node->attributes[i].key;
        if (!STR_IS(key, "class") && !STR_IS(key, "key") && !STR_IS(key, ":key"))
            return "Vue 2 ignored this tag's attributes, which were meant to do something";
    }
    if (node->parent->kind == NODE_ROOT) return "Vue 2 has no <template> at the root";
    for (const Node *child = node->first; child; child = child->next) {
        uint32_t traits = element_traits(child->tag);
        if (IS_TAG(node->parent, "p") ? traits & ELEMENT_VUE2_CLOSES_P
                                      : traits & ELEMENT_VUE2_LEFT_OPEN && markup_is(node->parent, child->tag))
            return "without it, HTML would end the parent at this content";
    }
    edit_unwrap(rewrite, node);
    return NULL;
}

static void rename_tag(Rewrite *rewrite, const Node *node, Str name) {
    edit_hold(rewrite, node);
    edit_replace(rewrite, span_of(node->start_tag.start + 1, node->start_tag.start + 1 + node->tag.len), name);
    if (!span_is_empty(node->end_tag))
        edit_replace(rewrite, span_of(node->end_tag.start + 2, node->end_tag.start + 2 + node->tag.len), name);
    else if (!STR_ENDS(rewrite_text(rewrite, node->start_tag), "/>"))
        edit_insert(rewrite, node->start_tag.end, STR_CAT(rewrite->arena, STR("</"), name, STR(">")));
}

/* <component> works under both versions. `vue:` keeps the tag, which a template in the page's own HTML needs. */
static Refusal rewrite_is(Rewrite *rewrite) {
    const Attribute *is = rewrite->attribute;
    if (!is || !is->text.len) return NO_REWRITE;
    bool keeps_tag = !markup_is_bound(is) && !rewrite->round->options->both &&
                     element_traits(rewrite->node->tag) & ELEMENT_VUE3_NATIVE && !IS_TAG(rewrite->node, "template") &&
                     !(element_traits(is->text) & ELEMENT_VUE3_NATIVE) && !STR_STARTS(is->text, "transition");
    if (keeps_tag)
        edit_insert(rewrite, is->value.start, STR("vue:"));
    else
        rename_tag(rewrite, rewrite->node, STR("component"));
    return NULL;
}

const RuleFamily FAMILY_TEMPLATE_LEFTOVERS = {
    .rules = RULES(&RULE_BARE_TEMPLATE, &RULE_IS_ATTRIBUTE, &RULE_INLINE_TEMPLATE)};
