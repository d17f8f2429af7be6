/* The class and style of a component that does not inherit attributes. */
#include "tools/migrate/rules/template/attributes/checks.h"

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
    .refusal = IN_CHILD,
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
    const Component *child = first ? pair_child(pair) : NULL;
    if (child_inherits_attrs(child) != FACT_NO || child_has_trait(child, FILE_ROOT_TAKES_ATTRS)) return;
    bool is_certain = child_has_trait(child, FILE_HAS_TEMPLATE) && !child_has_trait(child, FILE_ROOT_TAKES_OBJECT);
    SETTLE(pair, is_certain ? FACT_YES : FACT_UNKNOWN, RULE_CLASS_FALLTHROUGH, first->span, first->name);
}

const RuleFamily FAMILY_TEMPLATE_CLASS_FALLTHROUGH = {.rules = RULES(&RULE_CLASS_FALLTHROUGH)};
