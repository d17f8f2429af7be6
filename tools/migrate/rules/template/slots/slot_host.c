#include "tools/migrate/rules/template/slots/slot_host.h"

#include "core/html/elements.h"

static Registered registered(const Rewrite *rewrite, Str name) {
    if (!rewrite->round->template) return (Registered){.is_custom_element = FACT_NO};
    return project_registered(rewrite->arena, rewrite->round->template, MEMBER_COMPONENT, name);
}

static bool may_name_element(const Rewrite *rewrite, Str name) {
    if (element_traits(name) & ELEMENT_VUE3_NATIVE) return true;
    Registered found = registered(rewrite, name);
    return !found.component && found.is_local != FACT_YES && found.is_custom_element != FACT_NO;
}

static bool may_give_element(const Rewrite *rewrite, const Node *host, const Attribute *is) {
    const JsNode *root = code_parse(rewrite->arena, code_of_value(is));
    for (const JsNode *node = root; node;) {
        bool chooses = node->kind == JS_CONDITIONAL || (node->kind == JS_BINARY && node->op <= JS_OP_AND);
        bool is_outcome = node->role != JS_ROLE_TEST;
        if (is_outcome && !chooses &&
            (node->kind == JS_STRING
                 ? may_name_element(rewrite, node->text)
                 : rewrite_values(rewrite, host, str_span(is->text, node->span)).possible & VALUE_STRING))
            return true;
        node = chooses && is_outcome ? js_next(node, root) : js_skip(node, root);
    }
    return !root;
}

Refusal slot_host_refusal(const Rewrite *rewrite, const SlotUnit *unit) {
    const Node *host = unit->first->parent;
    const Attribute *is = FIXED_OR_BOUND(host, "is");
    const Document *template = rewrite->round->template;
    Str name = is ? is->text : host->tag;
    const Component *child = is && markup_is_bound(is) ? NULL : registered(rewrite, name).component;
    /* Vue 2 leaves `slot` on the element, where styles can see it. */
    if (styles_select_by(rewrite, template, STR("slot")) ||
        styles_select_by(rewrite, child ? child->document : NULL, STR("slot")))
        return "a style selects by the `slot` attribute";
    /* An element never rendered a named slot that has parameters. */
    if (unit->use.scope && !unit->is_default && !unit->use.dynamic && is) return NULL;
    if (is && (markup_is_bound(is) ? may_give_element(rewrite, host, is) : may_name_element(rewrite, name)))
        return "`is` may give an element, which would drop the content of a v-slot";
    if (!is && !(element_traits(name) & ELEMENT_VUE3_NATIVE) && may_name_element(rewrite, name))
        return "the parent may be a web component, which needs `slot` as it is, and `isCustomElement` in the build";
    return NULL;
}
