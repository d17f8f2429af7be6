/* The class and style of a component that does not inherit attributes. */
#include "tools/migrate/rules/interface/mends.h"
#include "tools/migrate/rules/script/render/render.h"
#include "tools/migrate/rules/template/attributes/checks.h"

enum { MOST_ROOTS_DEEP = 4 };

/* One that --fix has converted says that it is written for Vue 3. */
static bool has_functional_template(const Component *child) {
    return child->document->is_functional ||
           (component_option(child, STR("compatConfig"), NULL) && child->passage->inherits == FACT_NO);
}

/* A functional component decided on the class of its own tag, but not on that of the component whose root it is. */
static Difference lost_in_functional(const Component *child, int depth) {
    const Program *program = &child->document->program;
    bool may_bind = program_accesses(program, STR("data")).len || program_accesses(program, STR("$attrs")).len;
    return (Difference){!depth ? FACT_NO : may_bind ? FACT_UNKNOWN : FACT_YES, child};
}

/* Whether its render function may give back the content of its slot as it is. */
static bool may_return_slot(const Component *child) {
    const JsNode *render = render_function_of(child);
    for (const JsNode *node = render; node; node = js_next(node, render)) {
        const JsNode *value = node->kind == JS_RETURN ? js_unwrap(node->first) : NULL;
        Str name = js_is(value, JS_MEMBER) ? js_key_text(value) : script_called(value);
        if ((STR_IS(name, "default") || STR_IS(name, "children")) && script_function_around(node) == render)
            return true;
    }
    return false;
}

/* The first component, from root to root, that keeps the class or the style from its root. */
static Difference lost_on_the_way(const Component *child, Cargo cargo, int depth) {
    const Passage *passage = child && depth < MOST_ROOTS_DEEP ? child->passage : NULL;
    if (!passage || passage->inherits == FACT_UNKNOWN) return (Difference){.differs = FACT_NO};
    if (has_functional_template(child)) return lost_in_functional(child, depth);
    const Reach *reach = &passage->reach[cargo];
    if (passage->inherits == FACT_NO && !passage->has_plain_roots)
        return (Difference){depth && child->definition && may_return_slot(child) ? FACT_YES : FACT_UNKNOWN, child};
    for (uint32_t i = 0; i < passage->roots.len; i++) {
        const Node *root = passage->roots.items[i];
        if (!reach_has(reach, root))
            return (Difference){reach->is_open && ATTRIBUTE(root, "v-bind") ? FACT_UNKNOWN : FACT_YES, child};
        Difference inner = lost_on_the_way(tag_component(passage->template, root), cargo, depth + 1);
        if (inner.differs != FACT_NO) return inner;
    }
    return (Difference){.differs = FACT_NO};
}

static Refusal mend_class(Change *change, const Finding *finding) {
    Gift site = finding_site(finding);
    const Component *child = tag_component(site.document, site.tag),
                    *cause = lost_on_the_way(child, CARGO_CLASS, 0).cause;
    if (!cause) cause = lost_on_the_way(child, CARGO_STYLE, 0).cause;
    if (cause && has_functional_template(cause))
        return "the root was a functional component, which would then take the class of its own tags too";
    return mend_forwarding(change, cause);
}

static const Rule RULE_CLASS_FALLTHROUGH = {
    .info = {.name = "class-fallthrough",
             .topic = TOPIC_ATTRIBUTES,
             .severity = DUOVUE_SEVERITY_CHANGE,
             .summary = "`inheritAttrs: false` now holds for class and style",
             .explanation =
                 "Vue 2 puts them on a component's root element whatever it says. Under Vue 3 they are in `$attrs`, "
                 "and go where that is bound, or nowhere. This is reported only when the child is known.",
             .before = "<div><text-field class=\"wide\"></text-field></div>",
             .after = "<div><div class=\"wide\"><text-field></text-field></div></div>"},
    .vue2 = "puts `{0}` on the child's root element",
    .vue3 = "puts it in the child's `$attrs`, since the child has `inheritAttrs: false`",
    .help = "bind `$attrs.class` and `$attrs.style` on the root of the child",
    .mend = mend_class,
    .flags = EITHER_WAY,
};

void check_class_destination(Pair *pair) {
    const Tag *tag = pair->newer;
    const Binding *all[] = {tag->static_class, tag->bound_class, tag->static_style, tag->bound_style}, *first = NULL;
    for (size_t i = 0; !first && i < COUNT_OF(all); i++) first = all[i];
    for (uint32_t i = 0; !first && i < tag->bindings.len; i++)
        if (tag->bindings.items[i].channel == CHANNEL_PROPERTY) first = &tag->bindings.items[i];
    Map keys = {0};
    const Binding *spread = !first && tag->spreads.len ? tag->spreads.items : NULL;
    Binding in_object = {STR("class"), .span = spread ? spread->span : tag->span};
    if (spread) literal_keys(pair->diff->arena, spread->value, &keys);
    if (map_find(&keys, STR("style"))) in_object.name = STR("style");
    if (map_find(&keys, in_object.name)) first = &in_object;
    if (!first) return;
    Cargo cargo = STR_IS(first->name, "style") ? CARGO_STYLE : CARGO_CLASS;
    Difference lost = lost_on_the_way(pair_child(pair), cargo, 0);
    const Binding *style = tag->static_style ? tag->static_style : tag->bound_style;
    if (lost.differs == FACT_NO && style) {
        first = style;
        lost = lost_on_the_way(pair_child(pair), CARGO_STYLE, 0);
    }
    SETTLE_BY(pair, lost, RULE_CLASS_FALLTHROUGH, first->span, first->name);
}

const RuleFamily FAMILY_TEMPLATE_CLASS_FALLTHROUGH = {.rules = RULES(&RULE_CLASS_FALLTHROUGH)};
